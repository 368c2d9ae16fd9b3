import { createHash } from 'node:crypto';
import type { Report } from '../../domain/report.js';
import { scoresCaption } from '../score-wording.js';
import { addedSuppressions, dismissedByPeople, isNotable, newFindings } from '../selection.js';
import { conclusion, headline } from '../verdict-wording.js';
import { FOOTER, provenance, specialistLines } from '../wording.js';
import { findingList } from './findings.js';
import { impact } from './impact.js';
import { troubleMap } from './map.js';
import { type Content, folded, list, Markup, markup, prose } from './markup.js';
import { recommendations, scores, summary } from './overview.js';
import { SCRIPT } from './script/script.js';
import { FINDING_STYLES } from './styles/findings.js';
import { IMPACT_STYLES } from './styles/impact.js';
import { OVERVIEW_STYLES } from './styles/overview.js';
import { THEME } from './styles/theme.js';
import { masthead, verdict } from './verdict.js';

const STYLES = THEME + OVERVIEW_STYLES + IMPACT_STYLES + FINDING_STYLES;

interface Section {
  id: string;
  /** In the navigation, and as the heading unless there is a `title`. */
  name: string;
  title?: string;
  body: Content;
}

/** The report as one page, which loads nothing and may run only its own script. */
export function renderHtml(report: Report): string {
  const policy = `default-src 'none'; style-src ${hash(STYLES)}; script-src ${hash(SCRIPT)}; base-uri 'none'; form-action 'none'`;
  const sections = sectionsOf(report).filter(({ body }) => body);
  const links = sections.map(({ id, name }) => markup`<a href="#${id}">${name}</a> `);
  const title = [headline(report).title, report.project, 'Code Broker'].filter(Boolean).join(' · ');
  const { html } = markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title>
      <style>${new Markup(STYLES)}</style>
    </head>
    <body>
      <header>${masthead(report)}${links.length > 1 && markup`<nav aria-label="Sections">${links}</nav>`}</header>
      <main>${verdict(report)}${summary(report)}${sections.map(section)}<p id="announcer" aria-live="polite"></p></main>
      <footer><p>${prose(conclusion(report))}</p><p>${FOOTER} ${provenance(report)}</p></footer>
      <script>${new Markup(SCRIPT)}</script>
    </body>
    </html>\n`;
  // These read as the same text, and keep the Actions runner from seeing a command when the page is printed to a log.
  return html.replaceAll('##[', '##&#91;').replace(/^([^\S\n]*):(?=:)/gm, '$1&#58;');
}

function hash(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

function section({ id, name, title = name, body }: Section): Markup {
  return markup`
    <section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title" tabindex="-1">${title}</h2>${body}</section>`;
}

function sectionsOf(report: Report): Section[] {
  const prompts = report.prompts?.map(({ assessor, system, user }) =>
    folded(assessor, markup`<pre class="output">${system}</pre><pre class="output">${user}</pre>`),
  );
  const findings = { id: 'findings', name: 'Findings', body: findingList(report) };
  const advice = { id: 'recommendations', name: 'Recommendations', body: recommendations(report) };
  const touched = { id: 'impact', name: 'Impact', body: impact(report) };
  const scored = { id: 'scores', name: 'Scores', title: scoresCaption(report), body: scores(report) };
  const map = { id: 'map', name: 'Map', title: 'Where the trouble is', body: troubleMap(report) };
  const isPressing =
    newFindings(report).some(isNotable) || [...addedSuppressions(report), ...dismissedByPeople(report)].length > 0;
  // An author wants what needs mending, or else what the change touches. Someone facing a whole target wants to know where to begin.
  const ofChange = isPressing ? [findings, advice, touched, scored] : [touched, scored, findings, advice];
  return [
    ...(report.scope.kind === 'change' ? ofChange : [scored, map, advice, findings]),
    { id: 'specialists', name: 'Specialists', body: list(specialistLines(report).map(prose)) },
    {
      id: 'prompts',
      name: 'Requests',
      title: 'Requests that were not sent',
      body: Boolean(prompts?.length) && prompts,
    },
  ];
}
