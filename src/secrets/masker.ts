import { findCredentials, isLexerToken } from './credentials.js';
import { type Span, Texts } from './texts.js';

export const MASK = '********';

const SECRET_WORD = String.raw`(?:pas+wo?r?d|pass(?:phrase)?|pwd|token|secrete?|credentials?|(?:api|access|private|secret|signing|auth|encryption|license)[_-]?key)`;
/** A name with a secret word as one of its parts: `DB_PASSWORD`, `apiKey`, `secret_2`, but not `bypass` or `tokenizer`. */
export const SECRET_NAME = String.raw`(?:(?<![a-z])${SECRET_WORD}|password|secret|token)(?:[_-][\w-]{0,40}|\d{0,4})`;
const LITERAL = String.raw`[rbu]{0,2}(?<quote>"""|'''|"|')(?<value>(?:(?<="""|''')[^]{1,4000}?|(?:\\.|(?!\k<quote>)[^\\\n]){1,4000}))\k<quote>`;

/** Each pattern marks a secret as its `value` group. */
const PLACES: readonly RegExp[] = [
  // password = "x", password: str = "x", "password": "x", config["password"] = "x", password == "x"
  String.raw`${SECRET_NAME}["']?\]?[ \t]*(?::[ \t]*[\w.[\] |]{1,40}=|[=!:]=|[=:])[ \t]*(?:\(\s*)?${LITERAL}`,
  // os.environ.get("DB_PASSWORD", "x")
  String.raw`(?:get|getenv|setdefault|env|config)\(\s*["'][\w-]{0,40}?${SECRET_NAME}["']\s*,\s*(?:default\s*=\s*)?${LITERAL}`,
  // password = os.environ.get("X") or "x"
  String.raw`${SECRET_NAME}[ \t]*=[^\n=]{1,200}?\sor\s+${LITERAL}`,
  // "host=db password=x", "Uid=me;Pwd=x;": unlike a keyword argument, it follows no comma or bracket
  String.raw`[^\s,(][ ;&?](?:password|pwd)=(?<value>[^\s;&"'{}%$][^\s;&"'{}]{0,200})`,
  // postgres://user:x@host
  String.raw`://[^\s:/@"']{0,100}:(?<value>[^\s/@"'{}%$][^\s/@"'{}]{0,200})@`,
  String.raw`\b(?:Bearer|Basic) (?<value>(?=[a-z]{0,40}[\d._~+/=-])[\w.~+/=-]{16,4000})`,
  String.raw`\b(?<value>eyJ[\w-]{10,2000}\.eyJ[\w-]{10,4000}\.[\w-]{10,2000})`,
  // Google's access and refresh tokens
  String.raw`\b(?<value>ya29\.[\w.-]{20,2000}|1//0[\w-]{30,500})`,
  // DB_PASSWORD=x on a line of its own, as in an environment file
  String.raw`^(?:export )?[\w]{0,40}?${SECRET_NAME}=(?<value>[^\s"'(),]{4,400})$`,
].map((source) => new RegExp(source, 'dgim'));

const ANY_LITERAL = new RegExp(LITERAL, 'gi');

/** Where a value is formatted in. Hiding it would hide an injection, as in `f"WHERE password = '{password}'"`. */
const PLACEHOLDER = /^(?:\{(?:\d|[a-z_.]{1,40})?\}|%(?:\([a-z_]{1,40}\))?s)$/i;

/** The name of a field or header, which code mentions all over, as in `TOKEN_FIELD = "csrf_token"`. */
const FIELD_NAME = new RegExp(String.raw`^(?:[a-z]+[_-])*${SECRET_WORD}(?:[_-][a-z]+)*$`, 'i');
const MAX_FIELD_NAME = 100;

/** Hides secrets in code, messages and prompts. Masked text has the same number of lines. */
export class Masker {
  /** Secrets that are hidden wherever they occur. */
  private readonly anywhere = new Texts();
  /** Secrets that could be ordinary words, hidden only as a whole string literal. */
  private readonly quoted = new Texts();

  /** Remembers values that are known to be secret, so that they are hidden in other places too. */
  learn(values: Iterable<string | undefined>): void {
    for (const value of values) {
      if (!value || value.trim().length < 3 || isFieldName(value) || PLACEHOLDER.test(value)) continue;
      const distinctive = value.length >= 16 || (value.length >= 6 && /[a-z]/i.test(value) && /[^a-z_ ]/i.test(value));
      (distinctive ? this.anywhere : this.quoted).add(value);
    }
  }

  learnFrom(text: string): void {
    this.learn(secretSpans(text).map(([start, end]) => text.slice(start, end)));
  }

  /** For code that a rule found to hold a secret, under a name that does not give it away. */
  learnLiterals(code: string): void {
    if (evidentSpans(code).length > 0) return;
    const isKey = ({ index, 0: literal }: RegExpExecArray): boolean =>
      /[\]:]/.test(code.charAt(index + literal.length));
    this.learn([...code.matchAll(ANY_LITERAL)].filter((match) => !isKey(match)).map(({ groups }) => groups?.value));
  }

  readonly mask = (text: string): string => {
    const evident = evidentSpans(text).filter((span) => !PLACEHOLDER.test(text.slice(...span)));
    return blank(text, [...evident, ...this.learnedSpans(text)]);
  };

  /** For a test that a model wrote: its made-up passwords must stay, or it may not run. Only known secrets are hidden. */
  maskKnown(text: string): string {
    return blank(text, [...credentialSpans(text), ...this.learnedSpans(text)]);
  }

  private learnedSpans(text: string): Span[] {
    const quoted = this.quoted.spansIn(text).filter(([start, end]) => isQuoted(text, start, end));
    return [...this.anywhere.spansIn(text), ...quoted];
  }
}

/** Hides only what the text itself shows to be secret. */
export function maskEvident(text: string): string {
  return blank(text, evidentSpans(text));
}

/** Hides these values however ordinary they look, for a text that is known to be about them. */
export function blanked(text: string, values: readonly string[] = []): string {
  return values.reduce((rest, value) => rest.replaceAll(value, MASK), text);
}

function isFieldName(value: string): boolean {
  return value.length <= MAX_FIELD_NAME && FIELD_NAME.test(value);
}

function evidentSpans(text: string): Span[] {
  return [...secretSpans(text), ...credentialSpans(text)];
}

function credentialSpans(text: string): Span[] {
  const credentials = new Texts();
  for (const { value } of findCredentials(text)) credentials.add(value);
  return credentials.spansIn(text);
}

function secretSpans(text: string): Span[] {
  return PLACES.flatMap((pattern) => [...text.matchAll(pattern)])
    .filter((match) => !isLexerToken(match[0], match.groups?.value ?? ''))
    .flatMap((match) => [match, ...(match.groups?.quote ? continuations(text, match) : [])])
    .map((match) => match.indices?.groups?.value)
    .filter((span) => span !== undefined);
}

/** Python joins literals that follow each other, which is how a long secret is split over lines. */
function continuations(text: string, first: RegExpExecArray): RegExpExecArray[] {
  const next = new RegExp(String.raw`${first[0].includes('(') ? '[\\s+]' : '[ \\t+]'}*${LITERAL}`, 'dgiy');
  next.lastIndex = first.index + first[0].length;
  return [...text.matchAll(next)];
}

function isQuoted(text: string, start: number, end: number): boolean {
  return /["'`]/.test(text.charAt(end)) && text.charAt(start - 1) === text.charAt(end);
}

export function blank(text: string, spans: Span[]): string {
  let result = '';
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (end <= done) continue;
    result += text.slice(done, Math.max(done, start)) + text.slice(Math.max(done, start), end).replace(/[^\n]+/g, MASK);
    done = end;
  }
  return result + text.slice(done);
}
