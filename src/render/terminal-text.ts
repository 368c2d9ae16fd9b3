import wordWrap from 'word-wrap';

/** Control characters, and those that reorder or hide text. */
const UNSEEN = /[^\P{Cc}\t\n]|[\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

export function visible(text: string): string {
  return text.replace(UNSEEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * Makes text safe to print: it cannot move the cursor, and it cannot be a command to the Actions runner,
 * which obeys `::name::` at the start of a line and `##[name]` anywhere. Apply it after any line wrapping.
 */
export function terminalText(text: string): string {
  return visible(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

/** The same, for what must stay on one line, such as a path. */
export function terminalLine(text: string): string {
  return terminalText(text.replaceAll('\n', '\\n'));
}

/** Safe text in lines of at most `width` characters, which follow a prefix that hangs to their left. No word is cut. */
export function wrapped(text: string, width: number, prefix = ''): string {
  const lines = visible(text)
    .split('\n')
    .map((line) => wordWrap(line.trim(), { width: width - prefix.length, indent: '', trim: true }));
  return terminalText(lines.join('\n')).replaceAll('\n', `\n${' '.repeat(prefix.length)}`);
}
