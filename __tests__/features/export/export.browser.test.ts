import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startShop } from '../../../examples/shop/shop.ts';
import { tracewire, workspace } from '../../support/cli.ts';
import { playwright, sharedBrowser, typeErrors } from '../../support/export.ts';
import { serve } from '../../support/site.ts';
import { answer, html } from '../../support/suite.ts';

const HOSTILE = 'it\'s "x" `y` ${process.exit(7)} \\ \\n */ a\u2028b';
const read = (dir, file) => fs.readFileSync(path.join(dir, 'artifacts', file), 'utf8');

function exported(files, args = [], env = {}) {
  const texts = Object.entries(files).map(([name, file]) => [name, file.cases ? JSON.stringify(file) : file]);
  return tracewire(workspace(Object.fromEntries(texts)), ['export', '.', ...args], { env });
}

const browser = await sharedBrowser();
afterAll(browser.close);

describe('the test fails on the buggy shop and passes on the fixed one', () => {
  let [dir, exporting, before, after] = [];
  beforeAll(async () => {
    const [buggy, fixed] = await Promise.all([true, false].map((bug) => startShop({ port: 0, bug, log: () => {} })));
    const odd = "it's ${process.exit(7)} \\n */ a`b\u2028c";
    const report = fs
      .readFileSync('examples/shop/bug-report.md', 'utf8')
      .replace('in dollars', () => HOSTILE)
      .replace('`correct-horse`', () => `\n   "${odd}"`)
      .replace('charged in EUR.', () => `charged in EUR. It does not show "${odd}".`);
    const suite = fs.readFileSync('examples/shop/checkout.tripwire.yaml', 'utf8');
    exporting = await exported({ 'checkout.tripwire.yaml': suite, 'bug.md': report }, ['--base-url', buggy.url]);
    ({ dir } = exporting);
    await tracewire(dir, ['reproduce', 'bug.md', '--base-url', buggy.url, '--timeout', '4']);
    [before, after] = await Promise.all([
      playwright(dir, { ...browser.env, STEP_TIMEOUT: '4' }, ['--workers=2']),
      // This run launches a browser itself, as the exported config says.
      playwright(dir, { BASE_URL: fixed.url }, ['--workers=1']),
    ]);
    return () => [buggy, fixed].map(({ close }) => close());
  });

  test('from export', () => {
    expect(exporting).toMatchObject({ code: 0, stderr: '' });
    expect([before.code, after.code]).toEqual([1, 0]);
    expect(before.tests['A German customer pays in euros']).toMatchObject({
      at: 'no dollars are shown',
      error: expect.stringContaining(' USD'),
    });
    expect(Object.values(after.tests)).toEqual(Array(4).fill({ status: 'passed' }));
  });

  test('from reproduce, and the text of the report stays text', () => {
    const spec = read(dir, 'reproduction.spec.ts');
    expect(spec).toMatch(/enter\(target\d*, "it's \$\{process\.exit\(7\)\} \\\\n \*\/ a`b/);
    expect(spec).toMatch(/expectNoText\(\["it's \$\{process\.exit\(7\)\} \\\\n \*\/ a`b/);
    expect(spec).not.toContain('\u2028');
    const { title } = JSON.parse(read(dir, 'reproduction.json'));
    expect(title).toContain('${process.exit(7)}');
    expect(before.tests[title]).toMatchObject({ status: 'failed', at: "'EUR' is shown" });
    expect(after.tests[title]).toEqual({ status: 'passed' });
  });
});

const button = (name, event = name) => `<button type="button" onclick="did('${event}')">${name}</button>`;
const row = (id, state) => `<tr><td>${id}<td>${state}<td>${button('Delete', `delete ${id}`)}`;
const RIGHT = `<title>Examples</title><meta charset="utf-8"><h1>Welcome</h1><p id="log"></p>
<script>var did = (event) => log.append('[' + event + '] '); onchange = ({ target: t }) => did(t.files?.[0].name ?? t.checked + t.value)</script>
<a href="/help" target="_blank">Guide</a> <a download="list.csv" href="data:,id,42">Get</a> ${button('Save')} ${button('Save draft')}
<button disabled>Pay</button> <button onclick="did('reset ' + confirm('Sure?'))">Reset</button>
<form onsubmit="did('sent ' + this.n.value); return false"><label>Name <input name="n"></label> <label>Town <input value="York"></label> <button>Send</button></form>
<label>Country <select><option>France<option>Ghana</select></label> <label><input type="checkbox" value="wrap"> Gift wrap</label>
<label>Attachment <input type="file"></label> <iframe srcdoc="<button onclick='parent.did(1)'>Framed</button>"></iframe>
<section><h2>Shipping</h2>${button('Update', 'shipping')}</section><section><h2>Billing</h2>${button('Update', 'billing')}</section>
<table><tr><th>Invoice<th>State<th></tr>${row('INV-12', 'Open')}${row('INV-7', 'Paid')}</table><dl><dt>Total<dd>42.00</dl>
<p>Slide two</p><p>Upload done</p><label>Code <input data-testid="code"></label><section><h2>Cart</h2>Nothing here yet</section>`;
const WRONG = `<title>Other</title><h1>Welcome back</h1><p style="position: absolute; left: -9999px">Saved</p><div id="error-banner">It’s broken</div>
${button('Save draft')} <button>Pay</button> <button>Reset</button> <a download="list.csv" href="data:,id,7">Get</a> ${button('Update')}${button('Update')}
<button onclick="setTimeout(() => this.after('3 USD'), 800)">Load</button> <label>Town <input value="Yorkshire"></label> <p>Name</p>
<label>Country <select><option>France</select></label> <label><input type="checkbox" checked onclick="return false"> Gift wrap</label>
<table>${row('INV-7', 'Open')}</table><dl><dt>Total<dd>142.00</dl><script>console.error('boom'); fetch('/missing')</script>
<table><tr><td colspan="3">No more invoices</table> <a href="/help">Upload done</a> <input data-testid="code" oninput="value = ''">
<div style="overflow: hidden; height: 20px"><p style="margin-top: 40px">Slide two</div><section><h2>Cart</h2><ul><li>Kettle</ul></section>`;

// Each holds on the right page and not on the wrong one. A list is the steps of a case, and an object is a check.
const KINDS = {
  click: ['Click Save', "Expect '[Save]'"],
  type: ['Type Ada into Name and press Enter', "Expect '[sent Ada]'"],
  select: ['Select Ghana from Country', "Expect 'Ghana]'"],
  toggle: ['Uncheck Gift wrap and check Gift wrap', "Expect '[truewrap]'"],
  upload: ['Upload cv.txt to Attachment', "Expect '[cv.txt]'"],
  row: ['Click Delete in the row for INV-12', "Expect '[delete INV-12]'"],
  section: ['Click Update in the Billing section', "Expect '[billing]'"],
  frame: ['Click Framed', "Expect '[1]'"],
  dialog: ['Click Reset and dismiss the dialog', "Expect '[reset false]'"],
  tab: ['Click Guide', 'The URL contains help'],
  'late text': ["Click Load if shown and expect no 'USD'"],
  'curly quotes': ['Expect no "It\'s broken"'],
  'labelled value': ['The total is 42'],
  'whole number': ["Expect '42.00'"],
  'clipped text': ["Expect 'Slide two'"],
  message: ["The message 'Upload done' is shown"],
  'data rows': ['Expect at least 2 rows'],
  'absent from a place': ["The 'Refund' button in the Billing section is not shown"],
  'empty area': ['The cart is empty'],
  'read-back by test id': ["Type 123 into 'testid=code'"],
  title: ["The page title is 'Examples'"],
  url: { kind: 'url', path_is: '/right' },
  visible_text: { kind: 'visible_text', equals: 'Welcome', selector_hint: 'h1' },
  element_visible: { kind: 'element_visible', selector_hint: 'the Save button' },
  element_absent: { kind: 'element_absent', selector_hint: 'the error banner' },
  field_value: { kind: 'field_value', selector_hint: 'Town', equals: 'York' },
  count: { kind: 'count', selector_hint: 'td button', equals: '2' },
  element_state: { kind: 'element_state', selector_hint: 'the Pay button', is: 'disabled' },
  download: { kind: 'download', name: '*.csv', contains: 'id,42' },
  no_console_errors: { kind: 'no_console_errors' },
  no_failed_requests: { kind: 'no_failed_requests' },
};

function casesOn(page) {
  return Object.entries(KINDS).map(([title, kind]) => ({
    title,
    steps: [`Open ${page}`, ...(Array.isArray(kind) ? kind : title === 'download' ? ['Click Get'] : [])],
    expect: Array.isArray(kind) ? undefined : [{ assert: title, check: kind }],
  }));
}

// Each case on the wrong page waits for its time-out, so they are divided among suites that run side by side.
const WRONG_SUITES = 3;

function wrongSuite(number) {
  const cases = casesOn('/wrong').filter((_, at) => at % WRONG_SUITES === number);
  // Quarantine turns a failure into a skip, so the suite's later cases still run, in the same worker.
  return { cases: cases.map((one) => ({ ...one, quarantine: 'meant to fail' })) };
}

const ODD = HOSTILE.replace('${', () => '$${');
const LOGIN = {
  env: { KEY: '${APP_KEY}' },
  fixtures: { pin: 'fixed-pin-1' },
  cases: [
    {
      id: 'login',
      steps: ['Open /login', { do: 'Type ${pin} into Pin', secret: true }, 'Type ${KEY} into Key', 'Click Go'],
    },
  ],
};
const MAIL = {
  request: { url: '/mail', headers: { Authorization: 'Bearer token-3' } },
  capture: { name: 'code', json: 'items.0.text', matches: '\\d{6}' },
};
const APP = {
  suite: HOSTILE,
  setup: 'login.yaml',
  locale: 'de-DE',
  fixtures: { odd: ODD },
  cases: [
    {
      id: 'mail',
      steps: [
        'Open /home',
        "Expect 'user=ada de-DE'",
        { do: 'Type typed-2 into Note', secret: true },
        "Expect no 'typed-2'",
        MAIL,
      ],
    },
    {
      title: HOSTILE,
      steps: ["Type '${code} ${odd}' into Note"],
      expect: [{ assert: ODD, check: { kind: 'field_value', selector_hint: 'Note', equals: `048213 ${ODD}` } }],
    },
    { id: 'flaky', quarantine: 'SHOP-1', steps: ['Open ftp://nowhere'] },
    { id: 'after', depends_on: 'flaky', steps: ['Open /home'] },
  ],
};

const ISOLATED = {
  isolation: 'case',
  cases: [
    { id: 'signs-in', steps: ['Open /enter'] },
    { id: 'dependent', depends_on: 'signs-in', steps: ['Open /home', "Expect 'user=ada'"] },
    { id: 'independent', steps: ['Open /home', "Expect 'nobody'"] },
    { id: 'quarantined', quarantine: 'SHOP-2', steps: ['Open ftp://nowhere'] },
  ],
};
const NEEDS_MODEL = {
  isolation: 'case',
  cases: [
    { id: 'sentence', steps: ['Find the cheapest kettle in the shop and buy it'] },
    { id: 'assertion', steps: ['Open /'], expect: ['the page looks friendly'] },
  ],
};

describe('exported suites', () => {
  let [site, dir, stderr, tests, wrong] = [];
  beforeAll(async () => {
    site = await serve({
      '/': 'Home',
      '/right': RIGHT,
      '/wrong': WRONG,
      '/help': 'Help',
      '/login':
        '<form action="/enter"><label>Pin <input name="pin"></label><label>Key <input name="key"></label><button>Go</button></form>',
      '/enter': answer(302, '', { 'set-cookie': 'user=ada', location: '/home' }),
      '/home': html(
        ({ headers }) =>
          `<p>${headers.cookie ?? 'nobody'} ${headers['accept-language']}</p><label>Note <input></label>`,
      ),
      '/mail': answer(200, '{"items":[{"text":"Your code is 048213"}]}'),
    });
    const files = {
      'right.tripwire.yaml': { cases: casesOn('/right') },
      ...Object.fromEntries(
        Array.from({ length: WRONG_SUITES }, (_, n) => [`wrong-${n}.tripwire.yaml`, wrongSuite(n)]),
      ),
      'cv.txt': 'CV',
      'app.tripwire.yaml': APP,
      'login.yaml': LOGIN,
      'isolated.tripwire.yaml': ISOLATED,
      'unexportable-model.tripwire.yaml': NEEDS_MODEL,
      'unexportable-headers.tripwire.yaml': {
        origins: [{ url: site.url, headers: { 'x-gate': 'gate-5' } }],
        cases: [{ id: 'headers', steps: ['Open /', "Expect no 'Error'"] }],
      },
    };
    ({ dir, stderr } = await exported(files, ['--base-url', site.url], { APP_KEY: 'env-key-4' }));
    const secrets = {
      APP_KEY: 'k',
      TRACEWIRE_SECRET_1: 'p',
      TRACEWIRE_SECRET_2: 'zzz',
      TRACEWIRE_SECRET_3: 'Bearer t',
    };
    [{ tests }, wrong] = await Promise.all([
      playwright(dir, { ...browser.env, ...secrets }, ['(app|isolated|right|unexportable-.*).spec', '--workers=1']),
      playwright(dir, { ...browser.env, STEP_TIMEOUT: '3' }, ['wrong-', `--workers=${WRONG_SUITES}`]),
    ]);
    return site.close;
  });

  test.each(Object.keys(KINDS))('%s passes on one page and fails on another', (title) => {
    expect(tests[title]).toEqual({ status: 'passed' });
    expect(wrong.tests[title]).toMatchObject({ status: 'skipped', at: KINDS[title][0] ?? title });
  });

  test('the files type-check', async () => {
    expect(await typeErrors(dir)).toBe('');
  });

  test('a file holds only the helpers that it uses, with their comments', () => {
    expect(read(dir, 'right.spec.ts')).toMatch(/^\/\*\* .+ \*\/\nasync function upload\(/m);
    expect(read(dir, 'isolated.spec.ts')).not.toMatch(/upload|node:path/);
  });

  test('a setup, requests, captures and odd text are carried over', () => {
    expect(tests).toMatchObject({
      mail: { status: 'passed' },
      [HOSTILE]: { status: 'passed' },
      flaky: { status: 'skipped' },
      after: { status: 'skipped' },
    });
  });

  test('secrets come from the environment', () => {
    expect(read(dir, 'app.spec.ts') + stderr).not.toMatch(/fixed-pin|typed-2|token-3|env-key/);
    expect(stderr).toMatch(
      /login.yaml:1: secret value 1 is not written out; the test reads it from TRACEWIRE_SECRET_1/,
    );
    expect(site.requests.map(({ url }) => url)).toContain('/enter?pin=p&key=k');
    expect(site.requests.find(({ url }) => url === '/mail').headers.authorization).toBe('Bearer t');
  });

  test('an isolated case has its own session, in which the cases that it depends on run first', () => {
    expect(tests).toMatchObject({
      dependent: { status: 'passed' },
      independent: { status: 'passed' },
      quarantined: { status: 'skipped' },
    });
  });

  test('what cannot be exported is warned about, and fails the test', () => {
    expect(stderr.match(/^warning: .*The test fails/gm)).toHaveLength(3);
    expect(read(dir, 'unexportable-headers.spec.ts')).not.toContain('gate-5');
    for (const id of ['sentence', 'assertion', 'headers'])
      expect(tests[id], id).toMatchObject({ status: 'failed', error: expect.stringContaining('Not exported') });
  });
});

test("the user's own files are kept, and one suite never replaces another", async () => {
  const suite = (id) => ({ id, base_url: 'http://127.0.0.1:1', cases: [{ id: 'home', steps: ['Open /'] }] });
  const [kept, refused, twins] = await Promise.all([
    exported({ 'a.tripwire.yaml': suite('a'), 'artifacts/playwright.config.js': 'mine' }),
    exported({ 'a.tripwire.yaml': suite('a'), 'artifacts/a.spec.ts': 'mine' }),
    exported({ 'a.tripwire.yaml': suite('a+b'), 'b.tripwire.yaml': suite('a_b') }),
  ]);
  expect(kept).toMatchObject({ code: 0, stderr: expect.stringContaining('kept') });
  expect(fs.existsSync(path.join(kept.dir, 'artifacts/playwright.config.ts'))).toBe(false);
  expect([refused.code, read(refused.dir, 'a.spec.ts')]).toEqual([3, 'mine']);
  expect(twins).toMatchObject({ code: 3, stderr: expect.stringContaining('a_b.spec.ts') });
});
