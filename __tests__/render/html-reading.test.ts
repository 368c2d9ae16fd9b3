// What a reader does with the page, from the first screen to the fix.
import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Report } from '../../src/domain/report.js';
import { describeInBrowser, PHONE, reportViewer, shown } from '../support/html-page.js';
import { INJECTION, largeReport, mixedReport } from '../support/sample-reports.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const SCREENS = [{ viewport: { width: 1280, height: 720 } }, PHONE];

function blocked(): Report {
  const report = mixedReport();
  const codes = ['path("order", order)', 'find_order(request.GET["id"])', 'run(f"SELECT {order_id}", limit=1)'];
  report.findings[0] = {
    ...INJECTION,
    trace: INJECTION.trace!.map((step, i) => ({ ...step, code: codes[i] })),
    suppressAt: { rule: 'sql-injection', position: 'above-line', line: 11 },
  };
  return { ...report, project: 'acme/shop' };
}

/** Whether the element's top edge is on the screen, with nothing over it. */
function inSight(page: Page, selector: string): Promise<boolean> {
  return page.$eval(selector, (element) => {
    const { left, top, width } = element.getClientRects()[0]!;
    return element.contains(element.ownerDocument.elementFromPoint(left + width / 2, top + 2));
  });
}

/** Presses a button, and returns what it copied. */
async function copied(page: Page, name: string, by: 'mouse' | 'keyboard' = 'mouse'): Promise<string> {
  const button = page.locator(`.finding[open] [aria-label="${name}"]`).last();
  await (by === 'mouse' ? button.click() : button.press('Enter'));
  await button.getByText('Copied').waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}

describeInBrowser('reading the HTML report', () => {
  const { open } = reportViewer();

  test.each(SCREENS)('the first screen has the project, what blocks and what was not checked: %j', async (screen) => {
    const page = await open(blocked(), screen);
    const expected = {
      '.masthead strong': 'acme/shop',
      '.headline li': 'shop/orders.py:12 Request data reaches cursor.execute as SQL.',
      '#not-checked summary': 'Logic was not reviewed: no model ran.',
      '#not-checked li': 'The quota is spent.',
    };
    for (const [selector, text] of Object.entries(expected)) {
      expect(await page.innerText(selector)).toContain(text);
      expect([selector, await inSight(page, selector)]).toEqual([selector, true]);
    }
    await page.click('nav >> text=Scores');
    expect(await inSight(page, '#scores h2')).toBe(true);
    await page.click('.headline li a');
    expect(await inSight(page, '#finding-injection > summary')).toBe(true);
  });

  test('a finding offers its link, which opens it for someone else', async () => {
    const page = await open(blocked(), CLIPBOARD);
    await page.selectOption('[name=severity]', 'low');
    await page.click('#finding-old-line > summary');
    const address = await copied(page, 'Copy the link');
    expect(address).toMatch(/^file:.*report\.html#finding-old-line$/);
    const other = await open(blocked(), {}, new URL(address).hash);
    expect(await inSight(other, '#finding-old-line .code')).toBe(true);
  });

  test('a reload, Back and Forward keep the view', async () => {
    const page = await open(blocked());
    const view = async () => ({
      shown: await shown(page),
      controls: [await page.inputValue('[name=severity]'), await page.inputValue('[name=words]')],
      unfolded: await page.$$eval('.finding[open]', (all) => all.map(({ id }) => id)),
    });
    const first = await view();
    await page.selectOption('[name=severity]', 'high');
    const bySeverity = await view();
    await page.locator('[name=words]').pressSequentially('pay/bank');
    await page.click('#finding-no-timeout > summary');
    await page.waitForFunction('history.state["finding-no-timeout"]');
    const searched = await view();
    expect(searched).toMatchObject({ shown: ['no-timeout'], controls: ['high', 'pay/bank'] });

    await page.reload();
    expect(await view()).toEqual(searched);
    for (const expected of [bySeverity, first]) {
      await page.goBack();
      expect(await view()).toEqual(expected);
    }
    await page.goForward();
    expect(await view()).toEqual(bySeverity);
  });

  test('Back returns from a finding to the link that led there', async () => {
    const page = await open(blocked());
    await page.click('text=Show the 2 findings');
    await page.goBack();
    await page.waitForFunction('!document.querySelector("#filters.active")');
    expect(await inSight(page, '[data-recommendation]')).toBe(true);
  });

  test('an address that names nothing in this report hides nothing', async () => {
    const page = await open(blocked(), {}, '#finding-gone?path=gone.py&recommendation=%22]9&severity=%');
    expect(await shown(page)).toHaveLength(5);
  });

  test.each(SCREENS)("a recommendation's link replaces the filter, and shows the way out: %j", async (screen) => {
    const report = largeReport(40);
    report.recommendations = [{ action: 'Mend.', findings: report.findings.slice(10).map((each) => each.fingerprint) }];
    const page = await open(report, screen);
    await page.selectOption('[name=severity]', 'critical');
    await page.click('text=Show the 30 findings');
    expect(await page.innerText('[role=status]')).toBe('Showing 30 of 40 findings, for recommendation 1.');
    expect([await inSight(page, '#finding-f10 > summary'), await inSight(page, '[type=reset]')]).toEqual([true, true]);
    await page.click('[type=reset]');
    expect(await shown(page)).toHaveLength(40);
  });

  test('counts follow the filter', async () => {
    const page = await open(blocked());
    const counts = () => page.locator('.group:not([hidden]) .tally, option').allTextContents();
    const before = await counts();
    await page.selectOption('[name=severity]', 'high');
    expect(await page.innerText('#group-new .tally')).toBe('1 high');
    expect(await counts()).toEqual(
      expect.arrayContaining(['Security (3)', 'Style (0)', 'shop/pay/bank.py (1)', 'Low (2)']),
    );
    await page.click('[type=reset]');
    expect(await counts()).toEqual(before);
  });

  test('a search passes over labels, and shows the word in each finding that it keeps', async () => {
    const page = await open(blocked());
    for (const label of ['sources', 'matters', 'copy', 'link', 'reproduce', 'your reason']) {
      await page.fill('[name=words]', label);
      expect([label, await shown(page)]).toEqual([label, []]);
    }
    await page.fill('[name=words]', 'CONSTANT');
    expect(await shown(page)).toEqual(['harmless']);
    expect(await page.innerText('#finding-harmless')).toContain('The value is a constant.');
  });

  test.each(['mouse', 'keyboard'] as const)('a fix, a command and a suppression are copied by %s', async (by) => {
    const page = await open(blocked(), CLIPBOARD);
    const fix = `${INJECTION.fix!.replacement.join('\n')}\n`;
    expect(await copied(page, 'Copy the new lines', by)).toBe(fix);
    expect(await copied(page, 'Copy the command', by)).toBe('code-broker review --base aaaaaaaaaaaa');
    expect(await copied(page, 'Copy the suppression', by)).toBe('# code-broker: ignore[sql-injection] your reason');
    expect(await page.innerText('#finding-injection')).toContain('Add it on a line of its own above line 11.');

    await page.evaluate('getSelection().selectAllChildren(document.querySelector("dd .code"))');
    await page.keyboard.press('ControlOrMeta+c');
    expect((await page.evaluate<string>('navigator.clipboard.readText()')).trimEnd()).toBe(fix.trimEnd());
  });

  test.each(SCREENS)('focus stays in sight, tabbing either way: %j', async (screen) => {
    const page = await open(largeReport(16), screen, '#findings?words=fault');
    for (const key of ['Tab', 'Shift+Tab']) {
      for (let i = 0; i < 45; i++) {
        await page.keyboard.press(key);
        expect([key, i, await inSight(page, ':focus')]).toEqual([key, i, true]);
      }
    }
  });

  test('each step of a trace has its code', async () => {
    const report = blocked();
    const page = await open(report);
    expect(await page.locator('.chain li pre').allInnerTexts()).toEqual(
      report.findings[0]!.trace!.map(({ code }) => code),
    );
  });
});
