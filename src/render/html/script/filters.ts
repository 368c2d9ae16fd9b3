/** Shows the findings that a view asks for, and counts them. A view is a set of values by the name of their control. */
export const FILTERS = String.raw`
const form = document.getElementById('filters');
const selects = [...document.querySelectorAll('#filters select')];
const groups = [...document.querySelectorAll('.group')].map((element) => ({
  element,
  findings: [...element.querySelectorAll('.finding')],
}));
const findings = groups.flatMap((group) => group.findings);
const openAtFirst = new Map([...document.querySelectorAll('details[id]')].map((details) => [details, details.open]));
const texts = new Map();
const figure = (count) => count.toLocaleString('en');

/** What a finding says, as [folded, unfolded]. Labels, commands and buttons are the page's words, and are left out. */
function textsOf(finding) {
  if (!texts.has(finding)) {
    const copy = finding.cloneNode(true);
    for (const label of copy.querySelectorAll('dt, button, .label, .match')) label.replaceWith('\n');
    texts.set(finding, [copy.firstElementChild.textContent, copy.textContent]);
  }
  return texts.get(finding);
}

/** Quotes the line that has a word which the folded finding does not show. */
function showMatch(finding, words) {
  finding.querySelector('.match')?.remove();
  const word = words.find((each) => !textsOf(finding)[0].toLowerCase().includes(each));
  if (!word) return;
  const line = textsOf(finding)[1].split('\n').find((each) => each.toLowerCase().includes(word)).trim();
  const [start, end] = [0, word.length].map((offset) => line.toLowerCase().indexOf(word) + offset);
  const match = Object.assign(document.createElement('span'), { className: 'match' });
  match.append(
    (start > 50 ? '…' : '') + line.slice(Math.max(0, start - 50), start),
    Object.assign(document.createElement('mark'), { textContent: line.slice(start, end) }),
    line.slice(end, end + 50) + (line.length > end + 50 ? '…' : ''),
  );
  finding.firstElementChild.append(match);
}

function countBy(name, some) {
  const counts = new Map();
  for (const { dataset } of some) counts.set(dataset[name], (counts.get(dataset[name]) ?? 0) + 1);
  return counts;
}

function tally(shown) {
  const counts = countBy('severity', shown);
  const severities = [...form.elements.severity.options].map(({ value }) => value).filter((value) => counts.has(value));
  return new Intl.ListFormat('en-GB').format(severities.map((name) => figure(counts.get(name)) + ' ' + name));
}

/** Returns whether the view filters at all. */
function filter(view) {
  if (!form) return false;
  for (const control of [form.elements.words, ...selects]) {
    const value = view[control.name] ?? '';
    if (control.value !== value) control.value = value;
    // An address from an older report can name a file that this one lacks.
    if (control.selectedIndex === -1) control.value = '';
  }
  const words = form.elements.words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const advice = [...document.querySelectorAll('[data-recommendation]')].find(
    ({ dataset }) => dataset.recommendation === view.recommendation,
  );
  const advised = advice && new Set(advice.dataset.findings.split(' '));
  const chosen = selects.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  const found = findings.filter((finding) => {
    const text = words.length > 0 && textsOf(finding)[1].toLowerCase();
    return (!advised || advised.has(finding.id)) && words.every((word) => text.includes(word));
  });
  const fitting = (except) =>
    found.filter(({ dataset }) => chosen.every(([name, value]) => name === except || dataset[name] === value));

  const shown = new Set(fitting());
  for (const finding of findings) finding.hidden = !shown.has(finding);
  for (const finding of shown) showMatch(finding, words);
  for (const group of groups) {
    const own = group.findings.filter((finding) => shown.has(finding));
    group.element.hidden = own.length === 0;
    group.element.querySelector('.tally').textContent = tally(own);
  }
  // Each choice says how many findings it would leave, given the others.
  for (const { name, options } of selects) {
    const counts = countBy(name, fitting(name));
    for (const option of [...options].slice(1))
      option.text = option.text.replace(/\([\d,]+\)$/, '(' + figure(counts.get(option.value) ?? 0) + ')');
  }

  const isActive = Boolean(advised) || words.length + chosen.length > 0;
  const showing = 'Showing ' + figure(shown.size) + ' of ' + figure(findings.length) + ' findings';
  const reason = advised ? ', for recommendation ' + view.recommendation : '';
  form.querySelector('[role=status]').textContent = isActive ? showing + reason + '.' : '';
  form.querySelector('[type=reset]').hidden = !isActive;
  form.classList.toggle('active', isActive);
  return isActive;
}
`;
