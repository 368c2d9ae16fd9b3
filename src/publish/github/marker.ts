import { digestOf } from '../../support/digest.js';
import type { Finding } from '../../domain/finding.js';
import type { Outcome } from '../../render/comments.js';
import type { Refusal } from './dismiss-command.js';

/** What identifies a finding in a later run. Other releases read markers too: add fields, and never change the meaning of one. */
export interface Likeness {
  fingerprint: string;
  /** The checker that reported it, or `model`. */
  by: string;
  /** Digests of its rule, of its file and enclosing definition, of its message, and of each of its lines. */
  rule: string;
  place: string;
  message: string;
  lines: string[];
}

export interface ThreadMark extends Likeness {
  /** The job that posted it, and alone can say what became of it. */
  key: string;
  outcome?: Outcome;
  /** The finding's first and last line when the thread began. The thread itself may be on fewer, or on those of a fix. */
  span?: [number, number];
  /** The finding's severity when the thread began. */
  severity?: Finding['severity'];
}

/** Our reply to one that dismissed nothing. */
export interface Answer {
  reply: number;
  refusal: Refusal;
}

const THREAD_MARKER = /^<!-- code-broker:finding (\{.*?\}) -->\s*/;

export function digest(...parts: unknown[]): string {
  return digestOf(parts).slice(0, 8);
}

export function likenessOf(finding: Finding): Likeness {
  const { fingerprint, rule, path, definition, message, line, endLine, code, sources } = finding;
  const own = code.lines.slice(line - code.firstLine, endLine - code.firstLine + 1);
  return {
    fingerprint,
    by: finding.model ? 'model' : (sources[0]?.checker ?? 'rules'),
    rule: digest(rule),
    place: digest(path, definition),
    message: digest(message),
    // A line such as `)` or `else:` says nothing about which code is meant.
    lines: own.filter((text, i) => i === 0 || /\w\W+\w/.test(text)).map((text) => digest(text.replace(/\s/g, ''))),
  };
}

export function summaryMarker(key: string): string {
  return `<!-- code-broker:summary ${key} -->`;
}

export function answerMarker({ reply, refusal }: Answer): string {
  return `<!-- code-broker:answer ${reply} ${refusal} -->`;
}

export function readAnswer(body: string): Answer | undefined {
  const [, reply, refusal] = /^<!-- code-broker:answer (\d+) ([\w-]+) -->/.exec(body) ?? [];
  return refusal ? { reply: Number(reply), refusal: refusal as Refusal } : undefined;
}

export function withMarker(mark: ThreadMark, text: string): string {
  return `<!-- code-broker:finding ${JSON.stringify(mark)} -->\n${text}`;
}

/** A marker counts only at the very start, where no text that a comment quotes can be. */
export function readMarker(body: string): { mark: ThreadMark; text: string } | undefined {
  const [marker = '', json = ''] = THREAD_MARKER.exec(body) ?? [];
  try {
    const mark = JSON.parse(json) as ThreadMark;
    return Array.isArray(mark.lines) ? { mark, text: body.slice(marker.length) } : undefined;
  } catch {
    return undefined;
  }
}
