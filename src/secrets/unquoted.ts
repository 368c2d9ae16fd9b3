import { MASK, SECRET_NAME } from './masker.js';

/** `password: x`, `ENV API_TOKEN x`, `--password x`, `IDENTIFIED BY 'x'` and `the password is x`. */
const NAMED = new RegExp(
  String.raw`((?:${SECRET_NAME}["'\x60]?[ \t]*(?:[:=]|(?:is|was|to)[ \t])|(?:--|ENV |ARG )[\w-]{0,40}?${SECRET_NAME}[ \t]|(?:IDENTIFIED BY|PASSWORD)[ \t]+(?='))[ \t]*)(?![ \t]|[${'$'}{%]|\*{3})([^\n,;]*\S)`,
  'gi',
);
/** In YAML, the value may be on the lines below, or beside the name in a list of variables. */
const BELOW = new RegExp(
  String.raw`^([ \t]*)(.*${SECRET_NAME}["']?:[ \t]*[|>][+-]?[ \t]*\n)((?:\1[ \t]+\S.*(?:\n|$))+)`,
  'gim',
);
const BESIDE = new RegExp(String.raw`(name:.*${SECRET_NAME}["']?[ \t]*\n[ \t]*value:[ \t]*)\S.*`, 'gi');

/**
 * Hides what follows the name of a secret in text that is not Python, where a value needs no quotes.
 * It hides too much rather than too little, and keeps the number of lines.
 */
export function maskUnquoted(text: string): string {
  return text
    .replace(BELOW, (_, indent: string, name: string, value: string) => indent + name + value.replace(/\S.*/g, MASK))
    .replace(BESIDE, `$1${MASK}`)
    .replace(NAMED, `$1${MASK}`);
}
