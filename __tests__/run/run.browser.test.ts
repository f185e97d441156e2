import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';
import { answer, html, runSuite, statuses } from '../support/suite.ts';

const calls = (url) => `<button onclick="fetch('${url}', { method: 'POST' }).catch(() => {})">Go</button>`;
const goThenExpect = (id, page) => ({
  id,
  steps: [`Open ${page}`, 'Click Go'],
  expect: [{ id: 'a1', assert: "'Done' is shown" }],
});
const CONFIRMED = ['--timeout', '1.5'];

describe('statuses and exit codes', () => {
  const page = { '/': '<h1>Hello</h1>' };

  test('0 when everything holds, starting at the base URL', async () => {
    const run = await runSuite(page, { cases: [{ id: 'a', steps: ["Expect 'Hello'"] }] });
    expect(run.code).toBe(0);
    expect(run.stdout.trimEnd().split('\n').at(-1)).toBe('::tripwire-output:: passed=1 failed=0 broken=0 skipped=0');
    expect(run.report).toMatchObject({ version: 1, model_calls: 0, run: { shard: '1/1' } });
    expect(run.cases.a.steps).toMatchObject([
      { id: 'expect-hello', status: 'passed', resolved_by: 'page', healed: false },
    ]);
  });

  test('1 when a check does not hold; what depends on it is skipped', async () => {
    const cases = [
      { id: 'a', steps: ["Expect 'Bye'"] },
      { id: 'b', depends_on: 'a', steps: ['Reload'] },
      { id: 'c', depends_on: 'b', steps: ['Reload'] },
    ];
    const run = await runSuite(page, { cases });
    expect(run.code).toBe(1);
    expect(statuses(run)).toEqual({ a: 'failed', b: 'skipped', c: 'skipped' });
    expect(run.stdout).toMatch(
      /expected +'Bye' on the page\n +observed +the page shows 'Hello'\n +at +app.tripwire.yaml:6/,
    );
    expect(fs.readFileSync(path.join(run.dir, 'artifacts/junit.xml'), 'utf8')).toContain('<failure');
    const picture = fs.readFileSync(path.join(run.dir, 'artifacts', run.cases.a.evidence.screenshot));
    expect(picture.subarray(1, 4).toString()).toBe('PNG');
  });

  test('2 when a step cannot be carried out, outranking 1; only what the app caused is filed', async () => {
    const cases = [
      { id: 'failed', steps: ["Expect 'Bye'"] },
      { id: 'missing', steps: ['Click Pay'] },
      { id: 'prose', steps: ['Buy whatever is cheapest'] },
      { id: 'vague', expect: ['the greeting is friendly'] },
    ];
    const run = await runSuite(page, { cases }, { args: [...CONFIRMED, '--retries', '0'] });
    expect(run.code).toBe(2);
    expect(statuses(run)).toEqual({ failed: 'failed', missing: 'broken', prose: 'broken', vague: 'broken' });
    const board = JSON.parse((await tracewire(run.dir, ['issues', '--json'])).stdout);
    expect(board.map((issue) => issue.fingerprint).sort()).toEqual([
      'tw:app:failed:expect-bye:mismatch',
      'tw:app:missing:click-pay:step_failed',
    ]);
  });

  test.each([
    [
      'refuses connections',
      async () => {
        const site = await serve({});
        site.close();
        return site;
      },
    ],
    ['answers 503 from its gateway', () => serve({ '/': answer(503) })],
  ])('a deployment that %s is broken and files nothing', async (_, start) => {
    const site = await start();
    const dir = workspace({
      'a.yaml': 'cases: [{ id: a, steps: [Open /], expect: [{ check: { absent_text: [USD] } }] }]',
    });
    const run = await tracewire(dir, ['run', 'a.yaml', '--base-url', site.url, ...CONFIRMED]);
    site.close();
    expect(run.code).toBe(2);
    expect(run.cases.a.failures).toMatchObject([{ not_filed: 'unreachable', issues: [] }]);
    expect(JSON.parse((await tracewire(dir, ['issues', '--json'])).stdout)).toEqual([]);
  });
});

test('each failure class comes from what the browser saw of the app', async () => {
  const other = await serve({
    '/ad': answer(500),
    '/ad.js': answer(200, 'onclick = () => { throw new Error("ad") }', { 'content-type': 'text/javascript' }),
  });
  const pages = {
    server_error: calls('/500'),
    refused: calls('/403'),
    dropped: calls('/drop'),
    page_error: '<button onclick="missing()">Go</button>',
    step_failed: '<button>Stop</button>',
    mismatch: calls('/200'),
    third_party: `<script src="${other.url}/ad.js"></script>${calls(`${other.url}/ad`)}`,
    already_failing: `<script>fetch('/500', { method: 'POST' })</script>${calls('/500')}`,
    ignored: calls('/me'),
    cancelled: `<button onclick="fetch('/hang', { signal: AbortSignal.timeout(50) }).catch(() => {})">Go</button>`,
  };
  const routes = {
    ...Object.fromEntries(Object.entries(pages).map(([id, page]) => [`/${id}`, page])),
    '/': 'Home',
    '/200': answer(200),
    '/403': answer(403),
    '/500': answer(500),
    '/me': answer(401),
    '/drop': (request) => request.socket.destroy(),
    '/hang': () => {},
  };
  const run = await runSuite(routes, {
    ignore_requests: ['/me'],
    cases: Object.keys(pages).map((id) => goThenExpect(id, `/${id}`)),
  });
  other.close();
  expect(Object.values(run.cases).map((c) => c.failures[0].fingerprint)).toEqual([
    'tw:app:server_error:a1:server_error',
    'tw:app:refused:a1:request_failed',
    'tw:app:dropped:a1:request_failed',
    'tw:app:page_error:a1:page_error',
    'tw:app:step_failed:click-go:step_failed',
    ...['mismatch', 'third_party', 'already_failing', 'ignored', 'cancelled'].map((id) => `tw:app:${id}:a1:mismatch`),
  ]);
  expect(run.cases.server_error.failures[0].request).toMatchObject({
    method: 'POST',
    url: `${run.site.url}/500`,
    status: 500,
  });
  expect(run.cases.mismatch.failures[0].request).toMatchObject({ url: `${run.site.url}/200`, status: 200 });
  expect(run.cases.page_error.evidence.page_errors[0]).toContain('missing is not defined');
  expect(run.cases.server_error.evidence.console_errors[0]).toContain('500');
});

describe('retries and sessions', () => {
  const signUp = '<form action="/join"><input name="email" aria-label="Email"><button>Join</button></form>';
  const signUpCase = { id: 'signup', steps: ['Open /', 'Enter ${email}', 'Click Join'] };
  const join = (request, response) =>
    response
      .writeHead(200, { 'set-cookie': `who=${new URL(request.url, 'http://x').searchParams.get('email')}` })
      .end('Joined');
  const fixtures = { email: { gen: 'unique_email', domain: 'shop.test' } };
  const emailsOf = (run) =>
    run.site.requests
      .filter(({ url }) => url.startsWith('/join'))
      .map(({ url }) => decodeURIComponent(url.split('=')[1]));

  test('a pass on the retry is flaky, files nothing, and the suite goes on in that session', async () => {
    let visits = 0;
    const routes = {
      '/': signUp,
      '/join': join,
      '/flaky': html(() => (visits++ ? 'Ready' : 'Oops')),
      '/me': html((request) => request.headers.cookie),
    };
    const cases = [
      signUpCase,
      { id: 'flaky', depends_on: 'signup', steps: ['Open /flaky', "Expect 'Ready'"] },
      { id: 'later', steps: ['Open /me', 'Expect ${email}'] },
    ];
    const run = await runSuite(routes, { fixtures, cases }, { args: CONFIRMED });
    const [first, second] = emailsOf(run);
    expect(run.code).toBe(0);
    expect(run.cases.flaky).toMatchObject({ status: 'passed', flaky: true, failures: [] });
    expect(run.report.totals.flaky).toBe(1);
    expect(second).toMatch(/@shop\.test$/);
    expect(second).not.toBe(first);
    expect(run.cases.later.steps[1].text).toBe(`Expect ${second}`);
    expect(fs.existsSync(path.join(run.dir, '.tracewire/issues'))).toBe(false);
  });

  test("when the retry fails in another way, the first attempt's failure stands", async () => {
    let visits = 0;
    const run = await runSuite(
      { '/': 'Home', '/p': html(() => (visits++ ? 'Nothing' : '<button>Go</button>')) },
      { cases: [goThenExpect('a', '/p')] },
      { args: CONFIRMED },
    );
    expect(run.cases.a).toMatchObject({
      status: 'failed',
      attempts: 2,
      failures: [{ fingerprint: 'tw:app:a:a1:mismatch', confirmed: true }],
    });
  });

  test('with isolation: case, a case shares a session only with those it depends on', async () => {
    const routes = { '/': signUp, '/join': join, '/me': html((request) => request.headers.cookie ?? 'nobody') };
    const cases = [
      { id: 'member', depends_on: 'signup', steps: ['Open /me', 'Expect ${email}'] },
      signUpCase,
      { id: 'stranger', steps: ['Open /me', "Expect 'nobody'"] },
    ];
    const run = await runSuite(routes, { isolation: 'case', fixtures, cases });
    expect(statuses(run)).toEqual({ signup: 'passed', member: 'passed', stranger: 'passed' });
  });
});

test('locale, timezone, viewport and vars reach the browser, and headers only their own origin', async () => {
  const elsewhere = await serve({ '/': answer(200, '{}', { 'access-control-allow-origin': '*' }) });
  const api = await serve({
    '/away': answer(302, '', { location: elsewhere.url, 'access-control-allow-origin': '*' }),
  });
  const page = `<script>document.write([navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone, innerWidth]); fetch('${api.url}/away')</script>`;
  const suite = {
    locale: 'de-DE',
    timezone: 'Europe/Berlin',
    viewport: '390x844',
    vars: { API: '${API_URL}' },
    origins: [{ url: '${API}', headers: { 'x-key': 'k1' } }],
    cases: [{ id: 'a', steps: ["Expect 'de-DE,Europe/Berlin,390'", 'Expect no failed requests'] }],
  };
  const run = await runSuite({ '/': page }, suite, { env: { API_URL: api.url } });
  api.close();
  elsewhere.close();
  expect(run.code).toBe(0);
  expect(api.requests.map(({ headers }) => headers['x-key'])).toEqual(['k1']);
  expect(elsewhere.requests.map(({ headers }) => headers['x-key'])).toEqual([undefined]);
  expect(run.site.requests.some(({ headers }) => headers['x-key'])).toBe(false);
});

test('text from a page cannot redraw the terminal or issue a workflow command', async () => {
  const run = await runSuite(
    { '/': '<pre>\u001b[2J ##[error]boo\n::set-output name=a::b</pre>' },
    { cases: [{ id: 'a', steps: ["Expect 'Fine'"] }] },
  );
  expect(run.stdout).toContain('boo');
  expect(run.stdout).not.toContain('\u001b');
  expect(run.stdout).not.toMatch(/##\[|::set-output/);
});

test('test-url runs sentences, split outside quotes, and gives the same fingerprint on another port', async () => {
  const fingerprints = [];
  for (const _ of [1, 2]) {
    const site = await serve({
      '/form': '<input aria-label="Note" oninput="out.textContent = this.value"><p id="out"></p>',
    });
    const run = await tracewire(workspace(), [
      'test-url',
      `${site.url}/form`,
      "Type 'a; then b' into Note, then expect 'a; then b'; Expect 'c'",
      '--timeout',
      '1',
      '--retries',
      '0',
    ]);
    site.close();
    const [result] = Object.values(run.cases);
    expect(result.steps.map((step) => step.status)).toEqual(['passed', 'passed', 'failed']);
    fingerprints.push(result.failures[0].fingerprint);
  }
  expect(fingerprints[0]).toBe(fingerprints[1]);
});

describe('no false green', () => {
  test('the retry of a case that carries on from the page before it starts on that page too', async () => {
    const cases = [
      { id: 'cart', steps: ['Open /cart'] },
      { id: 'euros', expect: ["'USD' is not shown"] },
    ];
    const run = await runSuite({ '/': 'Home', '/cart': '30 USD' }, { cases }, { args: CONFIRMED });
    expect(run.cases.euros).toMatchObject({ status: 'failed', attempts: 2 });
  });

  test('an app that redirects to another scheme or port is still the app', async () => {
    const moved = await serve({ '/': calls('/500'), '/500': answer(500) });
    const run = await runSuite({ '/': answer(302, '', { location: moved.url }) }, { cases: [goThenExpect('a', '/')] });
    moved.close();
    expect(run.cases.a.failures[0].class).toBe('server_error');
  });

  test('an error page is no pass unless it is expected, and an empty variable checks nothing', async () => {
    const cases = [
      { id: 'bare', steps: ['Open /nope'] },
      { id: 'absent', steps: ['Open /nope', "Expect no 'USD'"] },
      { id: 'expected', steps: ['Open /nope', "Expect 'Not found'", "Expect no 'USD'"] },
      { id: 'empty', steps: ['Open /'], expect: [{ check: { kind: 'visible_text', contains: '${E}' } }] },
    ];
    const run = await runSuite({ '/': 'Home' }, { vars: { E: '${E}' }, cases }, { env: { E: '' } });
    expect(statuses(run)).toEqual({ bare: 'broken', absent: 'failed', expected: 'passed', empty: 'broken' });
  });

  test('a deployment that asks for a login is broken, and files nothing', async () => {
    const run = await runSuite(
      { '/': answer(401, 'Authentication required') },
      { cases: [{ id: 'a', steps: ["Expect no 'USD'"] }] },
    );
    expect(run.cases.a).toMatchObject({ status: 'broken', failures: [{ not_filed: 'login_wall' }] });
  });
});
