/** The impact's lists and its diagram. */
export const IMPACT_STYLES = `
.impact h3 { font-size: inherit; font-weight: 600; }
.impact summary h3 { display: inline; }
.impact ul { display: grid; gap: 0.35rem; margin-top: 0.4rem; padding: 0; list-style: none; font-size: 0.875rem; }
.impact li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; align-items: baseline; }
.impact li > .place { color: var(--muted); font-size: 0.75rem; }
.impact .fold > summary { padding: 0; }
.impact ul + .fold > summary { margin-top: 0.4rem; color: var(--muted); font-size: 0.8125rem; }
.status { padding: 0 0.45rem; border: 1px solid; border-radius: 1rem; font-size: 0.75rem; font-weight: 500; white-space: nowrap; }
[data-status=new] { color: var(--good); }
[data-status=changed] { color: var(--medium); }
[data-status=removed] { color: var(--critical); }

.impact figure { margin-top: 0.9rem; }
.diagram { display: block; max-width: 100%; font: 12px var(--mono); }
.diagram rect { fill: var(--well); stroke: var(--none-fill); }
.diagram [data-role=entry] rect { fill: var(--card); stroke: var(--muted); }
.diagram [data-role=changed] rect { fill: color-mix(in srgb, var(--link) 10%, var(--card)); stroke: var(--link); }
.diagram text { fill: var(--ink); }
.diagram .note { fill: var(--muted); font-size: 11px; }
.diagram path { fill: none; stroke: var(--muted); stroke-width: 1.2; }
.diagram .indirect { stroke-dasharray: 2 3; }
.diagram .tip { fill: var(--muted); stroke: none; }
.diagram.narrow { display: none; }

@media screen and (max-width: 46rem) {
  .impact > div { padding-inline: 0.8rem; }
  .diagram.wide { display: none; }
  .diagram.narrow { display: block; }
}
`;
