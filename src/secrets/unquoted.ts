// Outside Python a secret needs no quotes, so the masker's patterns miss it. These find it by what stands before it.
import { blank, SECRET_NAME } from './masker.js';

const NAME = String.raw`(?:${SECRET_NAME}s?|[_-]key|(?<![a-z])(?:dsn|auth))(?![a-z])`;
/** Where a shell or a template puts the real value. */
const NO_REFERENCE = String.raw`(?![ \t]|["']?(?:\$\{|\$\(|\{\{|\$[A-Z_]{2,}["']?$))`;
const ON_COMMAND_LINE = [
  String.raw`--[\w-]{0,40}?${NAME}[ =]${NO_REFERENCE}(?<value>\S+)`,
  String.raw`\bmysql\w*\b[^\n]{0,200}? -p(?<value>\S+)`,
  String.raw`(?:\s-u|--user) [^\s:]{1,100}:${NO_REFERENCE}(?<value>\S+)`,
];

/** Each pattern marks a secret as its `value` group. */
const PLACES = {
  /** The whole value: the rest of the line, the lines indented below it, or the `value` beside its `name`. */
  settings: [
    ...ON_COMMAND_LINE,
    String.raw`${NAME}["']?[ \t]*[:=][ \t]*${NO_REFERENCE}(?![|>][+-]?$)(?<value>\S.*)`,
    String.raw`^(?:ENV|ARG) [\w-]{0,40}?${NAME}[ \t]+${NO_REFERENCE}(?<value>\S.*)`,
    String.raw`^(?<indent>[ \t]*)[^\n]{0,80}?${NAME}["']?[ \t]*[:=][ \t]*[|>[]?[+-]?\n(?<value>(?:\k<indent>[ \t-].*\n?)+)`,
    String.raw`\bname:[^\n]{0,80}?${NAME}["']?\n[ \t]*value:[ \t]*${NO_REFERENCE}(?<value>\S.*)`,
    String.raw`\bvalue:[ \t]*${NO_REFERENCE}(?<value>\S.{0,400})\n[ \t]*name:[^\n]{0,80}?${NAME}`,
  ],
  /** One word, so that the sentence can still be read. */
  prose: [
    ...ON_COMMAND_LINE,
    String.raw`${NAME}["'\x60]?[ \t]*[:=][ \t]*(?<value>\S+)`,
    String.raw`${NAME}(?: \S{1,40}){0,3}? (?:is|was|to|from) (?:now )?(?<value>\S+)`,
    String.raw`${NAME} from \S{1,100} to (?<value>\S+)`,
  ],
  /** A literal alone: a parameter or a condition is the code under review. */
  sql: [String.raw`\b(?:IDENTIFIED(?: WITH \w+)? BY|PASSWORD)\s+(?<value>'[^'\n]*')`],
};

const PATTERNS = new Map(
  Object.entries(PLACES).map(([kind, sources]) => [kind, sources.map((source) => new RegExp(source, 'dgim'))]),
);

export type TextKind = keyof typeof PLACES;

function spansIn(text: string, kind: TextKind): [start: number, end: number][] {
  const matches = (PATTERNS.get(kind) ?? []).flatMap((pattern) => [...text.matchAll(pattern)]);
  return matches.flatMap(({ indices }) => (indices?.groups?.value ? [indices.groups.value] : []));
}

/** It hides too much rather than too little, and keeps the number of lines. */
export function maskUnquoted(text: string, kind: TextKind): string {
  return blank(text, spansIn(text, kind));
}

/** The values that `maskUnquoted` hides in a file of settings, for hiding them in other places too. */
export function unquotedSecrets(text: string): string[] {
  return spansIn(text, 'settings').flatMap((span) => text.slice(...span).match(/[^\s"']+/g) ?? []);
}
