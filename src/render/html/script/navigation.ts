/**
 * Keeps the view in the address, as `#target?severity=high`, and what the reader folded or unfolded in the history's
 * entry. So a reload, Back and a link all give the same view. It follows FILTERS, and uses its names.
 */
export const NAVIGATION = String.raw`
let isTyping = false;

function addressed() {
  const [, id, query] = /^#?([^?]*)\??(.*)/.exec(location.hash);
  return { target: document.getElementById(id), view: Object.fromEntries(new URLSearchParams(query)) };
}

function go(id, view, how = 'pushState') {
  const query = String(new URLSearchParams(Object.entries(view).filter(([, value]) => value)));
  history[how](null, '', '#' + id + (query && '?' + query));
}

function remember() {
  const toggled = [...openAtFirst].filter(([details, open]) => details.open !== open);
  history.replaceState(Object.fromEntries(toggled.map(([{ id, open }]) => [id, open])), '');
}

function showView() {
  const isActive = filter(addressed().view);
  for (const { element } of groups) element.open = isActive || openAtFirst.get(element);
}

function show() {
  isTyping = false;
  showView();
  // The reader has been here before, and the browser restores the scroll position.
  if (history.state) {
    for (const [details, open] of openAtFirst) details.open = history.state[details.id] ?? open;
    return;
  }
  const { target } = addressed();
  for (let details = target?.closest('details'); details; details = details.parentElement.closest('details'))
    details.open = true;
  target?.scrollIntoView();
  target?.querySelector(':scope > :is(summary, h2)')?.focus({ preventScroll: true });
  remember();
}

function change(view, how) {
  go('findings', view, how);
  showView();
  remember();
}

addEventListener('click', (event) => {
  // The fold changes only after this event.
  if (event.target.closest('summary')) setTimeout(remember);
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const id = link.getAttribute('href').slice(1);
  const { path, recommendation } = link.dataset;
  // A link to a finding replaces the filters, which might hide it. One to a section keeps them.
  go(id, id.startsWith('finding-') ? { path, recommendation } : addressed().view);
  show();
});
addEventListener('popstate', show);

if (form) {
  form.hidden = false;
  form.addEventListener('input', ({ target }) => {
    // A whole search is one step back, not one for each letter.
    const how = isTyping && target.name === 'words' ? 'replaceState' : 'pushState';
    isTyping = target.name === 'words';
    change({ ...addressed().view, [target.name]: target.value }, how);
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('reset', (event) => {
    event.preventDefault();
    isTyping = false;
    change({});
    form.elements.words.focus();
  });
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey || event.target.matches('input, select')) return;
    event.preventDefault();
    form.elements.words.focus();
  });
  // A browser takes what is under the sticky bar to be in view.
  form.parentElement.addEventListener('focusin', ({ target }) => {
    if (!target.matches('.group :focus-visible')) return;
    const covered = form.lastElementChild.getBoundingClientRect().bottom + 8 - target.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, -covered);
  });
}
show();
`;
