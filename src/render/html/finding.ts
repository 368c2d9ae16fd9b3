import type { Finding, Fix } from '../../domain/finding.js';
import type { Step } from '../../domain/observation.js';
import type { Report } from '../../domain/report.js';
import { capitalised } from '../../support/words.js';
import { checkedSentence, citationLabel, rulesOf, verificationNote } from '../finding-wording.js';
import { reproduceCommand, suppressionAdvice } from '../finding-commands.js';
import { proofNote, reproductionWording } from '../reproduction-wording.js';
import { diff, excerpt, linesOf, listing, rangeOf } from './code.js';
import { type Content, copyButton, dotted, folded, link, type Markup, markup, place, prose } from './markup.js';

export function anchorOf({ fingerprint }: Finding): string {
  return `finding-${fingerprint}`;
}

/** One finding: a line to scan, which opens to the code and the evidence. The filters read its data attributes. */
export function findingCard(report: Report, finding: Finding, open: boolean): Markup {
  const { severity, dimension, path, definition, status, blocking, fix } = finding;
  const about = [
    [place(finding), definition && markup` in <span class="place">${definition}</span>`],
    finding.rule,
    blocking && markup`<strong class="blocks">blocks</strong>`,
    status === 'new' && !finding.counts && 'does not count',
    fix && 'has a checked fix',
    proofNote(finding) ?? (finding.reproduction && 'has a test, not run'),
  ];
  const rows = facts(report, finding).map(
    ([label, text]) => Boolean(text) && markup`<dt>${label}</dt><dd>${text}</dd>`,
  );
  return markup`
    <details class="finding" id="${anchorOf(finding)}" data-severity="${severity}" data-dimension="${dimension}"
      data-path="${path}"${open && markup` open`}>
      <summary>
        <span class="severity">${capitalised(severity)}</span>
        <span class="message">${prose(finding.message)}</span>
        <span class="about">${dotted(about)}</span>
      </summary>
      <div class="evidence">${excerpt(report, finding)}<dl>${rows}</dl></div>
    </details>`;
}

/** The search passes over whatever has the class `label`: words that are the page's, and the same in every finding. */
function facts(report: Report, finding: Finding): [label: string, text: Content][] {
  const { why, trace = [], advice, fix, blocking, dismissal, suppression } = finding;
  // What its test showed has a row of its own.
  const caveat = verificationNote({ ...finding, reproduction: undefined });
  const suppress = blocking && suppressionAdvice(report, finding);
  const address = `#${anchorOf(finding)}`;
  return [
    ['Why it matters', why && prose(why)],
    ['How it is reached', trace.length > 0 && chain(report, trace)],
    ['Fix', advice && prose(advice)],
    ['Checked fix', fix && checkedFix(report, finding, fix)],
    ['Standing', caveat && `${capitalised(caveat)}.`],
    ['Test', reproductionOf(finding)],
    ['Dismissed', dismissal && prose(dismissal)],
    ['Hidden by', suppression && markup`<code>${suppression.comment}</code> on line ${suppression.line}`],
    ['Reproduce', blocking && toCopy(reproduceCommand(report, finding), 'the command')],
    [
      'Suppress',
      suppress && [
        toCopy(suppress.text, 'the suppression'),
        markup`<small class="label">Add it ${prose(suppress.where)}.</small>`,
      ],
    ],
    ['Sources', markup`<small>${sources(finding, report.scope.url)}</small>`],
    [
      'Link',
      markup`<small class="label"><a href="${address}">Link to this finding</a></small> ${copyButton(address, 'the link', 'address')}`,
    ],
  ];
}

function toCopy(text: string, what: string): Markup {
  return markup`<p class="copy label"><code>${text}</code> ${copyButton(text, what)}</p>`;
}

function chain(report: Report, trace: readonly Step[]): Markup {
  const steps = trace.map(
    (step) => markup`
      <li><span>${prose(step.note)}</span> ${place(step, report.scope.url)}
        ${step.code && markup`<pre>${linesOf(report, step.path, [step.code])}</pre>`}</li>`,
  );
  return markup`<ol class="chain">${steps}</ol>`;
}

function checkedFix(report: Report, finding: Finding, fix: Fix): Markup {
  const text = fix.replacement.map((line) => `${line}\n`).join('');
  return markup`${prose(fix.description)}
    ${diff(report, finding, fix)}
    <p class="copy label"><small>${text ? 'Replaces' : 'Deletes'} ${rangeOf(fix)}. ${prose(checkedSentence(fix.checked))}</small>
      ${text && copyButton(text, 'the new lines')}</p>`;
}

/** The test is folded. What became of it, and its failure, are in sight. */
function reproductionOf(finding: Finding): Content {
  const { reproduction } = finding;
  const wording = reproductionWording(finding);
  if (!reproduction || !wording) return false;
  const [test = '', failure] = [reproduction.test, reproduction.failure ?? ''].map((text) =>
    text.replaceAll('\r\n', '\n'),
  );
  return markup`
    <div class="reproduction" data-outcome="${reproduction.outcome ?? 'not-run'}">
      <p class="label"><strong>${wording.title}.</strong> ${prose(wording.explanation)}</p>
      ${failure && markup`<pre class="output">${failure}</pre>`}
      ${folded(markup`<span class="label">The test</span>`, [listing(test), copyButton(test, 'the test')])}
    </div>`;
}

function sources(finding: Finding, url: string | undefined): Content {
  const { citation, cwe } = finding;
  return dotted([
    url && place(finding, url),
    ...rulesOf(finding),
    citation && link(citationLabel(citation), citation.url),
    cwe && link(`CWE-${cwe}`, `https://cwe.mitre.org/data/definitions/${cwe}.html`),
  ]);
}
