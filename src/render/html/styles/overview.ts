/** The verdict, the scores, the map and the lists around the findings. */
export const OVERVIEW_STYLES = `
.masthead { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; align-items: baseline; }
.masthead strong { font-size: 1.0625rem; }
.masthead span { color: var(--muted); font-size: 0.8125rem; }
.masthead time { display: inline-block; }
.masthead code { padding: 0; background: none; }
nav { display: flex; flex-wrap: wrap; gap: 0 1.1rem; margin-top: 0.15rem; font-size: 0.8125rem; line-height: 1.6rem; }
nav a:not(:hover) { text-decoration: none; }

.verdict {
  --edge: color-mix(in srgb, var(--tone) 28%, var(--card));
  margin: 0.9rem 0 1.5rem; border: 1px solid var(--edge); border-radius: 12px; background: var(--card); overflow: clip;
}
.headline {
  display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.35rem 1rem; padding: 1.25rem 1.5rem;
  background: color-mix(in srgb, var(--tone) 6%, var(--card));
}
.headline > :is(p, ul) { grid-column: 2; }
.headline svg { width: 2.25rem; fill: var(--tone); }
.headline path { fill: none; stroke: var(--card); stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
.headline ul { display: grid; gap: 0.35rem; padding: 0; list-style: none; font-weight: 500; }
.headline ul a { margin-right: 0.3rem; text-underline-offset: 0.35em; }
.headline ul + p { color: var(--muted); font-size: 0.875rem; }
h1 { font-size: clamp(1.25rem, 4vw, 1.75rem); font-weight: 650; line-height: 1.28; letter-spacing: -0.02em; }
#not-checked { border-top: 1px solid var(--edge); font-size: 0.875rem; }
p#not-checked, #not-checked > summary { padding: 0.65rem 1.5rem; outline-offset: -4px; }
#not-checked ul { display: grid; gap: 0.4rem; padding: 0 1.5rem 0.9rem 2.75rem; }
.notices { margin-bottom: 1.5rem; padding-left: 1rem; border-left: 3px solid var(--medium-fill); }
.notices ul { display: grid; gap: 0.4rem; padding: 0; list-style: none; }
main > .muted { font-size: 0.875rem; }
.description { margin-bottom: 0.4rem; white-space: pre-line; }
.gap { color: var(--high); }

.scores > div { display: grid; grid-template-columns: 8.5rem 9rem minmax(0, 1fr); gap: 0.15rem 1.5rem; align-items: baseline; }
.scores dt { font-weight: 600; }
.scores b { font-size: 1.25rem; line-height: 1.2; letter-spacing: -0.02em; }
.scores svg { display: block; width: 100%; height: 4px; margin-top: 0.3rem; border-radius: 2px; fill: var(--none-fill); }
.scores rect + rect { fill: var(--fill); }
.scores dd { font-size: 0.875rem; }
.scores dd:last-child small { display: block; }

.legend { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.25rem 1rem; margin-bottom: 0.75rem; }
.legend, .key { font-size: 0.8125rem; }
.key { display: inline-block; margin-right: 0.6rem; line-height: 1.5rem; }
.key::before {
  content: ''; display: inline-block; width: 0.65rem; height: 0.65rem; margin-right: 0.35rem;
  border-radius: 2px; background: var(--fill);
}
ul.map { max-width: none; padding: 0; list-style: none; }
.map li { display: grid; grid-template-columns: 15rem minmax(0, 1fr); gap: 0.4rem 1.25rem; padding: 0.8rem 1.1rem; }
.map li + li { border-top: 1px solid var(--rule); }
.map div > small { display: block; line-height: 1.4; }
.map svg { display: block; width: 100%; height: 1.6rem; margin: 0.2rem 0; }
.map rect { fill: var(--fill); stroke: var(--card); }
.map a { color: inherit; text-decoration-color: var(--none-fill); }

.recommendations a { margin-left: 0.25rem; font-size: 0.8125rem; white-space: nowrap; }

@media print {
  nav, .recommendations a { display: none; }
}
@media screen and (max-width: 46rem) {
  .headline { gap: 0.5rem 0.75rem; padding: 1rem; }
  .headline svg { width: 1.6rem; }
  .headline > :is(p, ul) { grid-column: 1 / -1; }
  p#not-checked, #not-checked > summary { padding-inline: 1rem; }
  #not-checked ul { padding-inline: 2.25rem 1rem; }
  .scores > div { grid-template-columns: minmax(0, 1fr) 8rem; }
  .scores dd:last-child { grid-column: 1 / -1; }
  .map li { grid-template-columns: minmax(0, 1fr); }
}
`;
