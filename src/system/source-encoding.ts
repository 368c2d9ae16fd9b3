import iconv from 'iconv-lite';

/** PEP 263: the encoding that a file declares on one of its first two lines. */
const CODING = /^(?:[ \t\f]*(?:#.*)?(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;

/** Python takes these names with any suffix, for Emacs's `latin-1-unix` and the like. */
const SUFFIXED = /^(utf[-_]8|(?:iso[-_])?latin[-_]1|iso[-_]8859[-_]1)[-_].*/i;

/** The encoding of a Python file. Python rejects one that it does not know, and the linters then report that. */
export function encodingOf(content: Buffer): string {
  const declared =
    CODING.exec(content.toString('latin1', 0, 1024))?.[1]
      ?.replace(SUFFIXED, '$1')
      .replace(/^iso.(?=latin)/i, '') ?? '';
  return iconv.encodingExists(declared) ? declared : 'utf8';
}
