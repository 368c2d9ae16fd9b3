import { figure } from '../support/words.js';
import { isWebUrl } from './file-url.js';
import { visible } from './terminal-text.js';

/** Breaks up what GitHub would turn into a link. Unlike an empty HTML comment, it is invisible with HTML off too. */
const JOINER = '&#8288;';
const ENTITIES: Readonly<Record<string, string>> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

function oneLine(text: string): string {
  return visible(text).replace(/(?<!\s)\s*\n\s*/g, ' ');
}

/** Text that stays text on GitHub: no markup, HTML, mention, issue reference, emoji code or automatic link. */
export function plain(text: string): string {
  return oneLine(text)
    .replace(/[<>&]/g, (character) => ENTITIES[character] ?? '')
    .replace(/[\\`*_[\]|~$]/g, '\\$&')
    .replace(/@(?=\S)|#(?=[\d#])|:(?=\/\/|:|[\w+-]+:)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${JOINER}`)
    .replace(/^(\s*)([#=+-]|\d+(?=[.)]))/, (_, space: string, mark: string) =>
      /\d/.test(mark) ? `${space}${mark}\\` : `${space}\\${mark}`,
    )
    .trimStart();
}

/** A code span. One that could end a table cell or look like markup in the raw text is spelled out in HTML. */
export function code(text: string): string {
  const line = oneLine(text);
  return /[`|<\\]|@\w|::|##\[|!\[|^\s*$/.test(line) ? `<code>${plain(line)}</code>` : `\`${line}\``;
}

/** A sentence in which pairs of backticks mark names. */
export function prose(text: string): string {
  return text
    .split(/`([^`]+)`/)
    .map((part, i) => (i % 2 === 1 ? code(part) : (/^\s/.test(part) && i > 0 ? ' ' : '') + plain(part)))
    .join('');
}

/** A block whose fence is longer than any run of backticks in it. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${visible(text).replaceAll('##[', '## [')}\n${fence}`;
}

/** `label` is Markdown already. Anything but a web address is left unlinked. */
export function link(label: string, url: string | undefined): string {
  if (!isWebUrl(url)) return label;
  return `[${label}](${url.replace(/[()\\|`]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)})`;
}

export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Blocks of Markdown, without those that are absent. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Nothing, when it has no body. */
export function section(title: string, body: string): string {
  return body && blocks(`### ${title}`, body);
}

/** The first `limit` items, and a last one that counts the rest. */
export function bullets<T>(items: readonly T[], limit: number, line: (item: T) => string): string {
  const lines = [...items.slice(0, limit).map(line), leftOut(items.length - limit)];
  return lines.flatMap((text) => (text ? `- ${text}` : [])).join('\n');
}

export function leftOut(count: number): string {
  return count > 0 ? `${figure(count)} more left out here; the JSON report has them all.` : '';
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
