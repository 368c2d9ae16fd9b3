/** The report's formats, each with the suffix of its files. */
export const SUFFIXES = {
  text: '.txt',
  json: '.json',
  markdown: '.md',
  html: '.html',
  sarif: '.sarif',
  gitlab: '.gitlab.json',
} as const;

export type Format = keyof typeof SUFFIXES;
export const FORMATS = Object.keys(SUFFIXES) as readonly Format[];
