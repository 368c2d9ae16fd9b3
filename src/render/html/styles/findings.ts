/** The filters, the findings, their code and their chains. */
export const FINDING_STYLES = `
#filters > div { display: grid; grid-template-columns: minmax(0, 2fr) repeat(3, minmax(0, 1fr)); gap: 0.5rem; }
#filters :is(input, select) {
  height: 2.25rem; padding: 0 0.65rem; border: 1px solid var(--rule); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; font-size: 0.875rem; text-overflow: ellipsis;
}
#filters input::placeholder { color: var(--muted); }
#filters p { padding-top: 0.5rem; background: var(--page); font-size: 0.875rem; }
#filters.active p { padding-bottom: 0.5rem; }
#filters button { padding: 0; border: 0; background: none; color: var(--link); font: inherit; text-decoration: underline; cursor: pointer; }

.group[open] { margin-bottom: 0.75rem; }
.group h3 { display: inline; margin-right: 0.4rem; font-size: inherit; font-weight: 600; }
.group > .card { overflow: clip; }
.finding { margin-top: -1px; border-top: 1px solid var(--rule); scroll-margin-top: 6rem; }
/* Far down a long list, only what is in view is laid out. */
.finding:nth-child(n + 200) { content-visibility: auto; contain-intrinsic-size: auto 4.25rem; }
.finding > summary {
  display: grid; grid-template: 'severity message arrow' '. about about' / 4.5rem minmax(0, 1fr) auto;
  gap: 0.1rem 0.9rem; align-items: baseline; padding: 0.75rem 1.1rem; outline-offset: -4px;
}
.finding > summary::after { grid-area: arrow; }
.finding:not([open]) > summary:hover { background: var(--well); }
.severity {
  grid-area: severity; padding: 0.1rem 0; border-radius: 1rem; text-align: center; font-size: 0.75rem; font-weight: 600;
  background: color-mix(in srgb, var(--tone) 11%, var(--card)); color: var(--tone);
}
.message { grid-area: message; font-weight: 500; }
.about { grid-area: about; color: var(--muted); font-size: 0.8125rem; }
.match { grid-area: 3 / 2; color: var(--muted); font-size: 0.8125rem; }
.match mark { border-radius: 2px; background: color-mix(in srgb, var(--medium-fill) 35%, var(--card)); color: var(--ink); }
.blocks { color: var(--critical); }
.group:not([data-group=new], [data-group=suppressed]) .finding { --tone: var(--muted); }

.evidence { padding: 0 1.1rem 1.25rem; }
.evidence dl { display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: 0.7rem 1rem; align-items: baseline; }
.evidence dt { color: var(--muted); font-size: 0.8125rem; font-weight: 500; }
.copy { display: flex; gap: 0.6rem; align-items: baseline; }
.copy code { user-select: all; }
.copy small { flex: 1; }
[data-copy] {
  flex: none; min-width: 4rem; min-height: 1.6rem; padding: 0 0.6rem; border: 1px solid var(--rule); border-radius: 6px;
  background: var(--card); color: var(--link); font: inherit; font-size: 0.75rem; font-weight: 500; cursor: pointer; user-select: none;
}
[data-copy]:hover { background: var(--well); }
small + [data-copy] { margin-left: 0.35rem; }
:root:not(.scripted) [data-copy] { display: none; }
[data-outcome=proven] strong { color: var(--critical); }
.reproduction summary { width: fit-content; padding: 0.25rem 0; color: var(--link); }

.code {
  margin: 0.15rem 0 1rem; padding: 0.5rem 0; border: 1px solid var(--rule); border-radius: 8px; background: var(--well);
  font-size: 0.8125rem; line-height: 1.6; white-space: pre-wrap; tab-size: 4;
}
dd .code { margin: 0.5rem 0 0.35rem; }
.code > * { position: relative; display: block; padding: 0 0.75rem 0 8ch; color: inherit; text-decoration: none; }
.code > ::before { content: attr(data-gutter); position: absolute; left: 0; width: 6ch; color: var(--muted); text-align: right; }
.code > :is(mark, del, ins) { background: color-mix(in srgb, var(--tone) 9%, var(--well)); box-shadow: inset 3px 0 var(--tone); }
dd .code > * { padding-left: 5ch; }
dd .code > ::before { width: 3ch; }
/* Selecting a fix takes only the lines that stay. */
.code del { --tone: var(--critical); -webkit-user-select: none; user-select: none; }
.code ins { --tone: var(--good); }
.keyword { color: var(--keyword); }
.string { color: var(--string); }
.literal { color: var(--literal); }
.callable { color: var(--callable); }
.comment { color: var(--muted); font-style: italic; }

.chain { padding: 0; list-style: none; counter-reset: step; }
.chain li { position: relative; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.75rem; padding: 0 0 0.75rem 2.1rem; }
.chain li::before {
  counter-increment: step; content: counter(step); position: absolute; left: 0; top: 0; width: 1.4rem; height: 1.4rem;
  border: 1.5px solid var(--tone); border-radius: 50%; color: var(--tone);
  font-size: 0.7rem; font-weight: 600; line-height: 1.25rem; text-align: center;
}
.chain li:not(:last-child)::after {
  content: ''; position: absolute; left: calc(0.7rem - 1px); top: 1.4rem; bottom: 0; border-left: 2px solid var(--tone); opacity: 0.4;
}
.chain li:last-child { padding-bottom: 0; }
.chain li:last-child::before { background: var(--tone); color: var(--card); }
.chain pre {
  flex-basis: 100%; margin-top: 0.2rem; padding: 0.2rem 0.6rem; border-radius: 6px; background: var(--well);
  font-size: 0.8125rem; white-space: pre-wrap;
}
.chain .place { color: var(--muted); font-size: 0.75rem; }

@media screen and (min-width: 46.01rem) {
  #filters { position: sticky; top: 0; z-index: 1; margin-top: -0.5rem; padding-top: 0.5rem; background: var(--page); }
}
@media screen and (max-width: 46rem) {
  /* The controls would fill the screen, so only the way out of a filter stays in view. */
  #filters { display: contents; }
  #filters.active p { position: sticky; top: 0; z-index: 1; }
  .match { grid-area: 4 / 1 / auto / -1; }
  #filters > div { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  #filters :is(input, [name=path]) { grid-column: 1 / -1; }
  #filters :is(input, select) { height: 2.5rem; font-size: 1rem; }
  .finding > summary { grid-template-areas: 'severity . arrow' 'message message message' 'about about about'; row-gap: 0.3rem; }
  .finding > summary, .evidence { padding-inline: 0.8rem; }
  .evidence dl { display: block; }
  .evidence dt { margin: 0.8rem 0 0.3rem; }
  .code, .chain pre, .output { font-size: 0.72rem; }
  .code > * { padding: 0 0.4rem 0 6ch; }
  .code > ::before { width: 5ch; }
}
@media print {
  #filters :is(input, select, button), [data-copy], .finding > summary::after { display: none; }
  .finding:nth-child(n + 200) { content-visibility: visible; }
  /* Paper cannot be unfolded, so what deserves a reviewer's time is printed in full. */
  [data-group=new] .finding:not([data-severity=low])::details-content { content-visibility: visible; }
}
`;
