import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect } from '@jest/globals';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { Report } from '../../src/domain/report.js';
import { render } from '../../src/render/render.js';
import { CHROMIUM, launchBrowser, NO_CHROMIUM } from './browser.js';

export const PHONE = { viewport: { width: 320, height: 640 } };

const runs = Boolean(CHROMIUM || process.env.CI);
if (!runs) process.stderr.write(`The HTML report is not tested in a browser: ${NO_CHROMIUM}.\n`);
export const describeInBrowser = runs ? describe : describe.skip;

/** Starts a browser for the tests of the `describe` that calls it. */
export function reportViewer() {
  let browser: Browser;
  let folder: string;
  /** Requests, errors and violations of the page's policy. No test may cause any. */
  const incidents: string[] = [];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'code-broker-html-'));
    browser = await launchBrowser();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(incidents.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    rmSync(folder, { recursive: true });
    await browser?.close();
  });

  async function open(report: Report, options: BrowserContextOptions = {}, hash = ''): Promise<Page> {
    const file = join(folder, 'report.html');
    writeFileSync(file, await render(report, 'html'));
    const { href } = pathToFileURL(file);
    const page = await browser.newPage({ offline: true, ...options });
    page.setDefaultTimeout(60_000);
    page.on('request', (request) => request.url().startsWith(href) || incidents.push(request.url()));
    page.on('console', (message) => incidents.push(message.text()));
    page.on('pageerror', (error) => incidents.push(error.message));
    await page.goto(href + hash);
    return page;
  }

  return { open, incidents };
}

export const shown = (page: Page) =>
  page.$$eval('.group[open] .finding:not([hidden])', (all) => all.map(({ id }) => id.replace('finding-', '')));
export const focused = (page: Page) =>
  page.evaluate('document.activeElement.name ?? document.activeElement.parentNode.id');
export const unfold = (page: Page) => page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
export const overflow = (page: Page) => page.evaluate('document.documentElement.scrollWidth - innerWidth');
