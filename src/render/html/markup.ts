import { isWebUrl, lineUrl } from '../file-url.js';
import { placeOf } from '../finding-wording.js';
import { visible } from '../terminal-text.js';

/** HTML that is safe as it stands. Anything else that is put into a template is text, and is escaped. */
export class Markup {
  constructor(readonly html: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function htmlOf(content: Content): string {
  if (content instanceof Markup) return content.html;
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return content.map(htmlOf).join('');
  return visible(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template of HTML. Attribute values must be in quotes. Its own indentation is dropped. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, i) => part.replace(/\n\s+/g, '\n') + htmlOf(contents[i])).join(''));
}

/** A sentence in which pairs of backticks mark names. */
export function prose(text: string): Content {
  return text.split(/`([^`\n]+)`/).map((part, i) => (i % 2 === 1 ? markup`<code>${part}</code>` : part));
}

/** Anything but a web address is left unlinked. */
export function link(label: Content, url: string | undefined): Content {
  return isWebUrl(url) ? markup`<a href="${url}" rel="noreferrer">${label}</a>` : label;
}

/** `path:line`, linked where the files can be seen. */
export function place(where: { path: string; line: number }, root?: string): Markup {
  // On a narrow screen it breaks after a folder, not inside the line's number.
  const parts = placeOf(where)
    .split('/')
    .map((part, i) => [i > 0 && markup`/<wbr>`, part]);
  return markup`<span class="place">${link(parts, lineUrl(where, root))}</span>`;
}

export function list(items: readonly Content[]): Content {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

export function dotted(items: readonly Content[]): Content {
  return items.filter(Boolean).map((item, i) => [i > 0 && ' · ', item]);
}

export function folded(label: Content, body: Content): Markup {
  return markup`<details class="fold"><summary>${label}</summary>${body}</details>`;
}

/** `what` completes the button's name for those who cannot see what it stands beside. An address is made absolute. */
export function copyButton(text: string, what: string, as: 'text' | 'address' = 'text'): Markup {
  return markup`<button type="button" data-copy="${text}" data-as="${as}" aria-label="Copy ${what}">Copy</button>`;
}
