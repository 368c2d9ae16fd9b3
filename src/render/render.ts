import type { Format } from '../domain/format.js';
import type { Report } from '../domain/report.js';
import type { MarkdownOptions } from './markdown.js';
import { renderText, type TextOptions } from './text.js';

type RenderOptions = TextOptions & MarkdownOptions;

/** The larger renderers load only when they are asked for, which keeps the start of every other run short. */
const RENDERERS: Record<Format, (report: Report, options: RenderOptions) => string | Promise<string>> = {
  text: renderText,
  json,
  markdown: async (report, options) => (await import('./markdown.js')).renderMarkdown(report, options),
  html: async (report) => (await import('./html/page.js')).renderHtml(report),
  sarif: async (report) => json((await import('./sarif/log.js')).sarifLog(report)),
  gitlab: async (report) => json((await import('./gitlab.js')).codeQualityReport(report)),
};

export async function render(report: Report, format: Format, options: RenderOptions = {}): Promise<string> {
  return RENDERERS[format](report, options);
}

export function json(value: object): string {
  // The escape reads back as the same text, and keeps the Actions runner from seeing a command in a job log.
  return `${JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b')}\n`;
}
