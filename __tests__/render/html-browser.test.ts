import { expect, test } from '@jest/globals';
import axe from 'axe-core';
import type { BrowserContextOptions } from 'playwright-core';
import type { Report } from '../../src/domain/report.js';
import { describeInBrowser, focused, overflow, PHONE, reportViewer, shown, unfold } from '../support/html-page.js';
import { findingOf, reportOf } from '../support/report.js';
import { HOSTILE, hostileReport, largeReport, mixedReport } from '../support/sample-reports.js';

/** An impact with a diagram, a proven and an unrun test, and code at a step. Each of their texts ends in `text`. */
function withEverything(report: Report, text = ''): Report {
  const named = (name: string) => ({ name: name + text, path: `shop/views.py${text}`, line: 9 });
  const route = (label: string, via: string[]) => ({
    ...{ label: label + text, kind: 'route' as const, path: 'shop/views.py', line: 9, writes: true },
    ...{ guards: [`login${text}`], via: via.map(named) },
  });
  const source = `def test_total():\r\n    assert total([]) == 0\r\n${text}`;
  const failure = `E   assert None == 0${text}`;
  return {
    ...report,
    project: `acme/shop${text}`,
    findings: [
      ...report.findings,
      findingOf({
        fingerprint: 'proven',
        reproduction: { test: source, outcome: 'proven', failure, reason: `It fails.${text}`, raisedFrom: 'high' },
        trace: [{ path: 'a.py', line: 1, note: 'n', code: `total([])${text}` }],
      }),
      findingOf({ fingerprint: 'unrun', severity: 'high', reproduction: { test: source, folder: `tests${text}` } }),
    ],
    impact: {
      entryPoints: [
        {
          ...route('POST /customers/<customer_id>/orders/<order_id>/refund', ['refund', 'a', 'Cart.settle', 'total']),
          ...{ status: 'changed', lostGuards: [`is_staff${text}`] },
        },
        route('GET /注文注文注文注文注文注文注文注文', ['orders', 'recalculateEveryTotalInTheCart']),
      ],
      changes: [{ ...named('django'), kind: 'dependency', status: 'changed', detail: `4.2 to 5.1${text}` }],
      tests: [named('test_orders')],
      untested: [named('total')],
      readFirst: [{ path: 'shop/cart.py', line: 3, note: `no test reaches it${text}` }],
      totals: { entryPoints: 200, changes: 1, tests: 1, untested: 1 },
    },
  };
}

describeInBrowser('the HTML report in Chromium', () => {
  const { open, incidents } = reportViewer();
  const AT_FIRST = ['injection', 'no-timeout', 'lost-error', 'long-line', 'hushed'];

  test('shows the verdict, the deductions, and what blocks with its chain and fix, without JavaScript', async () => {
    const page = await open(mixedReport(), { javaScriptEnabled: false });
    const texts = (selector: string) => page.locator(`${selector}:visible`).allInnerTexts();
    expect(await texts('h1')).toEqual(['Blocked: 1 critical finding']);
    expect(await page.innerText('#scores')).toMatch(/Security\s+3\.4 of 10\s+−6\.0 for 1 critical/);
    expect(await texts('.chain .place')).toEqual(['shop/urls.py:4', 'shop/views.py:9', 'shop/orders.py:12']);
    expect(await texts('mark')).toEqual(['    run(f"SELECT {order_id}", limit=1)\n']);
    expect(await texts('del')).toEqual(await texts('mark'));
    expect(await texts('ins')).toEqual(['    run("SELECT ?", [order_id], limit=1)\n']);
    expect(await page.innerText('#finding-injection')).toContain('the file parses and the finding is gone');
    expect(await page.isVisible('#filters')).toBe(false);
    expect(await texts('button')).toEqual([]);

    await page.click('[data-group=dismissed] > summary');
    await page.click('#finding-harmless > summary');
    expect(await page.getByText('The value is a constant.').isVisible()).toBe(true);
  });

  test('filters and searches, in folded groups too, and clears again', async () => {
    const page = await open(mixedReport());
    expect(await shown(page)).toEqual(AT_FIRST);
    await page.selectOption('[name=severity]', 'high');
    expect(await shown(page)).toEqual(['no-timeout', 'hushed', 'mended']);
    await page.selectOption('[name=path]', 'shop/pay/bank.py');
    expect(await shown(page)).toEqual(['no-timeout']);
    await page.selectOption('[name=dimension]', 'style');
    expect(await page.innerText('[role=status]')).toBe('Showing 0 of 9 findings.');

    await page.click('[type=reset]');
    expect(await shown(page)).toEqual(AT_FIRST);
    await page.fill('[name=words]', 'cwe-89  VIEWS.py');
    expect(await shown(page)).toEqual(['injection']);
  });

  test('works by keyboard alone', async () => {
    const page = await open(mixedReport());
    await page.keyboard.press('/');
    await page.keyboard.type('pay/bank\n');
    expect(await shown(page)).toEqual(['no-timeout', 'lost-error']);

    const stops = [];
    for (let i = 0; i < 6; i++) {
      await page.keyboard.press('Tab');
      stops.push(await focused(page));
    }
    expect(stops).toEqual(['severity', 'dimension', 'path', '', 'group-new', 'finding-no-timeout']);
    await page.keyboard.press('Enter');
    expect(await page.isVisible('#finding-no-timeout .code')).toBe(true);

    await page.keyboard.press('/');
    await page.keyboard.press('Escape');
    expect(await shown(page)).toEqual(AT_FIRST);
  });

  test('leads from an address, the map and a recommendation to their findings', async () => {
    const page = await open(mixedReport('target'), {}, '#finding-mended');
    expect(await page.isVisible('#finding-mended .code')).toBe(true);
    expect(await page.locator('.map strong').allInnerTexts()).toEqual(['shop', 'shop/pay', '(top level)']);

    await page.getByRole('link', { name: 'manage.py (1)' }).click();
    expect(await shown(page)).toEqual(['long-line']);
    await page.getByRole('link', { name: 'Show the 2 findings' }).click();
    expect(await shown(page)).toEqual(['no-timeout', 'lost-error']);
    await page.getByRole('link', { name: 'Show the finding' }).click();
    expect(await page.isVisible('#finding-old-line .code')).toBe(true);
    expect(await focused(page)).toBe('finding-old-line');
  });

  test.each<[string, Report, BrowserContextOptions]>([
    ['light', mixedReport('target'), { colorScheme: 'light' }],
    ['dark on a phone', mixedReport('target'), { colorScheme: 'dark', ...PHONE }],
    ['clean', reportOf(), {}],
    ['with an impact and tests', withEverything(reportOf()), {}],
    ['with those, dark on a phone', withEverything(reportOf()), { colorScheme: 'dark', ...PHONE }],
  ])('passes an accessibility check and fits the screen: %s', async (_, report, options) => {
    const page = await open(report, options);
    await unfold(page);
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.failureSummary} ${node.html}`)),
    ).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain('color-contrast');
    expect(await overflow(page)).toBe(0);
  });

  test.each([{}, PHONE])('lists the impact, and draws it with each name inside its box: %j', async (options) => {
    const page = await open(withEverything(reportOf()), options);
    const text = await page.innerText('#impact');
    expect(text).toMatch(/200 routes[^]*refund changed no longer requires is_staff[^]*198 more[^]*4\.2 to 5\.1/);
    expect(text).toMatch(
      /No test was seen to reach 1 changed function[^]*Read first\s+no test reaches it\s+shop\/cart\.py:3/,
    );

    const boxes = await page.$$eval('.diagram:visible g', (groups) =>
      groups.map((group) => ({
        name: [...group.querySelectorAll('.name')].map(({ textContent }) => textContent).join(''),
        spill: group.getBoundingClientRect().width - group.querySelector('rect')!.getBoundingClientRect().width,
      })),
    );
    expect(boxes.map(({ name }) => name)).toEqual([
      ...['POST /customers/<…/<order_id>/refund', 'Cart.settle', 'total'],
      ...['GET /注文注文注文注文注文注文注文注文', 'recalculateEveryTotalInTheCart'],
    ]);
    expect(boxes.filter(({ spill }) => spill > 1)).toEqual([]);
  });

  test('gives no score where nothing was found, and says what was and was not looked for', async () => {
    const page = await open(reportOf());
    const text = await page.innerText('main');
    expect(text).toMatch(/Security\s+No new findings\s+Looked for injection.* Did not look for .*no model ran/);
    expect(text).not.toMatch(/10\.0|of 10|Impact/);
  });

  test('folds a reproduction, shows what became of it, and copies it', async () => {
    const page = await open(withEverything(reportOf()), { permissions: ['clipboard-read', 'clipboard-write'] });
    const proven = await page.innerText('#finding-proven .reproduction');
    expect(proven).toMatch(/^Proven by a test.*raised it from high to critical[^]*assert None == 0/);
    expect(proven).not.toContain('def test_total');

    expect(await page.innerText('#finding-unrun .reproduction')).toContain('(not run)');
    await page.click('#finding-unrun .reproduction summary');
    await page.getByRole('button', { name: 'Copy the test' }).click();
    await page.waitForSelector('button:text("Copied")');
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(
      'def test_total():\n    assert total([]) == 0\n',
    );
  });

  test('follows a dark screen, but prints on white with medium findings unfolded', async () => {
    const page = await open(mixedReport(), { colorScheme: 'dark' });
    const look = async () => [
      await page.evaluate('getComputedStyle(document.body).backgroundColor'),
      await page.evaluate('document.querySelector("#finding-lost-error .code").checkVisibility()'),
      await page.isVisible('[name=words]'),
    ];
    expect(await look()).toEqual(['rgb(20, 22, 26)', false, true]);
    await page.emulateMedia({ media: 'print' });
    expect(await look()).toEqual(['rgb(255, 255, 255)', true, false]);
  });

  test.each(['change', 'target'] as const)(
    'keeps hostile text as text, even with no policy to stop it: %s',
    async (kind) => {
      const report = withEverything(hostileReport(), HOSTILE);
      const page = await open({ ...report, scope: { ...report.scope, kind } }, { bypassCSP: true, ...PHONE });
      await unfold(page);
      expect(await page.locator('script').count()).toBe(1);
      expect(await page.locator('img, [onerror], a:not([href^="#"], [href^="https://"])').count()).toBe(0);
      expect(await page.textContent('.notices')).toBe(HOSTILE.replace('\u202e\ud800', '\\u202e\ufffd'));
      expect(await overflow(page)).toBe(0);
    },
  );

  test('has a policy that lets no other script run', async () => {
    const page = await open(reportOf());
    const violation = page.waitForEvent('console');
    await page.$eval('body', (body) => {
      body.append(Object.assign(body.ownerDocument.createElement('script'), { text: 'document.title = "ran"' }));
    });
    await violation;
    expect(await page.title()).not.toBe('ran');
    expect(incidents.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
  });

  test('holds and searches 5,000 findings', async () => {
    const page = await open(largeReport(5000));
    expect(await shown(page)).toHaveLength(5000);
    await page.fill('[name=words]', 'number 4999.');
    expect(await shown(page)).toEqual(['f4999']);
    expect(await page.innerText('[role=status]')).toBe('Showing 1 of 5,000 findings.');
  });
});
