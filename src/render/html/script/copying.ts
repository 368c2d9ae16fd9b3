/** The buttons that `copyButton` makes. They show only once this has run. */
export const COPYING = String.raw`
document.documentElement.classList.add('scripted');
addEventListener('click', async ({ target }) => {
  const button = target.closest('button[data-copy]');
  if (!button) return;
  const { copy, as } = button.dataset;
  let outcome = 'Copied';
  try {
    await navigator.clipboard.writeText(as === 'address' ? new URL(copy, location.href).href : copy);
  } catch {
    outcome = 'Not allowed to copy';
  }
  const announcer = document.getElementById('announcer');
  button.textContent = announcer.textContent = outcome;
  setTimeout(() => {
    button.textContent = 'Copy';
    announcer.textContent = '';
  }, 2000);
});
`;
