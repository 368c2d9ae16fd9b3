/** Colours, type and the page's frame. Dark colours are for screens only, since paper is white. */
export const THEME = `
:root {
  color-scheme: light;
  --page: #faf9f7; --card: #fff; --well: #f5f4f1; --rule: #e2e0da;
  --ink: #1e2126; --muted: #5b6068; --link: #1f57b8;
  --critical: #b4231f; --high: #a04a00; --medium: #7a5c00; --low: #456082; --good: #1a6d3f;
  --critical-fill: #c9302c; --high-fill: #e8843a; --medium-fill: #ecc551; --low-fill: #9db4d1; --none-fill: #dddbd4;
  --keyword: #8a2f9c; --string: #1a6843; --literal: #964600; --callable: #1f57b8;
  --mono: ui-monospace, 'SF Mono', 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #14161a; --card: #1b1e23; --well: #15171b; --rule: #32363e;
    --ink: #e6e7ea; --muted: #a4aab4; --link: #8db7ff;
    --critical: #ff9188; --high: #f5a763; --medium: #e0c260; --low: #9db7d8; --good: #6fcf97;
    --critical-fill: #f0605a; --high-fill: #e08a43; --medium-fill: #c9aa45; --low-fill: #58739a; --none-fill: #3a3f48;
    --keyword: #dba4f0; --string: #8fd6a8; --literal: #f5b47a; --callable: #8db7ff;
  }
}
[data-severity=critical], [data-verdict=block], [data-band=poor] { --tone: var(--critical); --fill: var(--critical-fill); }
[data-severity=high], [data-verdict=incomplete] { --tone: var(--high); --fill: var(--high-fill); }
[data-severity=medium], [data-verdict=override], [data-band=fair] { --tone: var(--medium); --fill: var(--medium-fill); }
[data-severity=low], [data-verdict=comment] { --tone: var(--low); --fill: var(--low-fill); }
[data-severity=info], [data-severity=none] { --tone: var(--muted); --fill: var(--none-fill); }
[data-verdict=approve], [data-band=good] { --tone: var(--good); --fill: var(--good); }

*, *::before, *::after { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
body {
  max-width: 64rem; margin: 0 auto; padding: 1.5rem clamp(1rem, 4vw, 2rem) 3rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 0.9375rem/1.55 Inter, system-ui, -apple-system, 'Segoe UI', sans-serif;
  -webkit-text-size-adjust: 100%; print-color-adjust: exact;
}
h1, h2, h3, p, pre, dl, dd, ol, ul, figure { margin: 0; }
section { scroll-margin-top: 1rem; }
/* A heading takes the focus only so that Tab goes on from there. */
h2:focus { outline: none; }
h2 { margin: 2.25rem 0 0.75rem; font-size: 1.125rem; font-weight: 600; letter-spacing: -0.01em; }
strong, b { font-weight: 600; }
a { color: var(--link); text-decoration-thickness: 1px; text-underline-offset: 0.2em; }
code, pre, .place { font-family: var(--mono); font-variant-ligatures: none; }
code, .place { font-size: 0.9em; }
code { padding: 0.1em 0.3em; border-radius: 4px; background: color-mix(in srgb, var(--ink) 6%, transparent); }
small, footer { font-size: 0.8125rem; }
small, footer, .muted { color: var(--muted); }
section > ul, section > ol { max-width: 50rem; padding-left: 1.5rem; }
section > :is(ul, ol):not(.card) > li + li { margin-top: 0.5rem; }
li::marker { color: var(--muted); }
footer { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid var(--rule); }
.card { border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
.rows > div { padding: 0.8rem 1.1rem; }
.rows > div + div { border-top: 1px solid var(--rule); }
.output {
  margin: 0.5rem 0; padding: 0.6rem 0.75rem; border: 1px solid var(--rule); border-radius: 8px; background: var(--well);
  font-size: 0.8125rem; white-space: pre-wrap;
}
#announcer { position: fixed; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

summary { cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
.fold > summary { padding: 0.5rem 0; }
.fold > summary::before, .finding > summary::after {
  content: ''; display: inline-block; width: 0.45rem; height: 0.45rem;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
.fold > summary::before { margin: 0 0.65rem 0.12rem 0.15rem; }
.fold[open] > summary::before, .finding[open] > summary::after { rotate: 45deg; }

@media print {
  :root { --page: #fff; font-size: 13px; }
  body { max-width: none; padding: 0; }
  h2, summary { break-after: avoid; }
  li, pre.code, dd, summary, figure, .scores { break-inside: avoid; }
}
`;
