import { describe, expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';
import { answer, html, QUICK, runSuite, statuses } from '../support/suite.ts';

const bodyOf = async (request) => Buffer.concat(await request.toArray()).toString();

describe('setup', () => {
  async function runWithLogin(expected) {
    const site = await serve({
      '/': `<button onclick="document.cookie = 'c=1'; localStorage.l = 2; sessionStorage.s = 3; fetch('/login'); this.after('In')">Log in</button>`,
      '/login': answer(200),
      '/me': html(
        (request) =>
          `${request.headers.cookie} <script>document.write(localStorage.l, sessionStorage.s); sessionStorage.clear()</script>`,
      ),
    });
    const member = (id) => ({
      id,
      steps: ['Open /me', "Expect 'c=1 23'", 'Reload', "Expect '2undefined'", 'Open /me?${user}'],
    });
    const dir = workspace({
      'login.tripwire.yaml': JSON.stringify({
        fixtures: { user: 'ada' },
        cases: [{ id: 'login', steps: ["Click 'Log in'", `Expect '${expected}'`] }],
      }),
      'more/a.tripwire.yaml': JSON.stringify({ setup: '../login.tripwire.yaml', cases: [member('a')] }),
      'more/b.tripwire.yaml': JSON.stringify({
        setup: '../login.tripwire.yaml',
        isolation: 'case',
        cases: [member('b'), member('c')],
      }),
    });
    const run = await tracewire(dir, ['run', '.', '--base-url', site.url, ...QUICK, '--timeout', '4']);
    site.close();
    return { ...run, urls: site.requests.map(({ url }) => url) };
  }

  test('signs in once, and every session starts with its cookies, storage and variables', async () => {
    const run = await runWithLogin('In');
    expect(statuses(run)).toEqual({ login: 'passed', a: 'passed', b: 'passed', c: 'passed' });
    expect(run.urls.filter((url) => url === '/login')).toHaveLength(1);
    expect(run.urls.filter((url) => url === '/me?ada')).toHaveLength(3);
  });

  test('when it fails, that is the one failure and the rest are skipped', async () => {
    const run = await runWithLogin('Welcome');
    expect(statuses(run)).toEqual({ login: 'failed', a: 'skipped', b: 'skipped', c: 'skipped' });
    expect(run.code).toBe(1);
  });
});

test('a request seeds data with the session, and a GET is repeated until its capture is found', async () => {
  const seeded = [];
  let polls = 0;
  const routes = {
    '/': html(
      () =>
        '<script>document.cookie = "who=ada"</script><input aria-label="Code" oninput="this.after(\'Got \' + this.value)">',
    ),
    '/seed': async (request, response) => {
      seeded.push([
        request.method,
        request.headers.cookie,
        request.headers['x-key'],
        JSON.parse(await bodyOf(request)),
      ]);
      response.end('{"id": 7}');
    },
    '/mail': (request, response) =>
      answer(200, JSON.stringify({ items: ++polls > 2 ? [{ text: 'Your code is 048213.' }] : [] }))(request, response),
    '/broken': answer(500, 'No database'),
    '/empty': answer(200),
  };
  const suite = `fixtures: { email: 'a+"b@example.com' }
cases:
  - id: code
    steps:
      - Open /
      - request: { url: /seed, headers: { x-key: k }, body: { to: "\${email}", count: 2, zip: 01067, note: "2", on: true } }
        capture: { name: order, json: id }
      - request: { url: "/mail?to=\${email}&order=\${order}" }
        capture: { name: code, json: items.0.text, matches: '\\d{6}' }
      - Enter \${code}
      - Expect 'Got 048213'
  - { id: refused, steps: [{ id: seed, request: { url: /broken, method: post } }] }
  - { id: never, steps: [{ request: { url: /empty }, capture: { name: x, json: a.b } }] }
`;
  const run = await runSuite(routes, suite, { args: [...QUICK, '--timeout', '4'] });
  expect(statuses(run)).toEqual({ code: 'passed', refused: 'broken', never: 'broken' });
  expect(seeded).toEqual([
    ['POST', 'who=ada', 'k', { to: 'a+"b@example.com', count: 2, zip: '01067', note: '2', on: true }],
  ]);
  expect(run.site.requests.filter(({ url }) => url === '/mail?to=a%2B%22b%40example.com&order=7')).toHaveLength(3);
  expect(run.site.requests.filter(({ url }) => url === '/broken')).toHaveLength(1);
  expect(run.cases.refused.failures).toMatchObject([
    { fingerprint: 'tw:app:refused:seed:server_error', observed: "it answered 500: 'No database'" },
  ]);
});

test('a capture reads a labelled value however the page lays it out, and nothing when there are two', async () => {
  const layouts = [
    '<p>Order number: <b>A-1</b> (keep it safe)',
    '<p>Thanks! Your order number is A-1. We will write to you.',
    '<table><tr><th>Date<th>Order number<tr><td>Today<td>A-1</table>',
    '<table><tr><th>Order number<td>A-1</table>',
    '<div><span>Order number</span></div><div>A-1</div>',
    '<label>Order number <input readonly value="A-1"></label>',
    '<p>Order number: A-1<p>Order number: A-2',
  ];
  const routes = Object.fromEntries(layouts.map((layout, index) => [`/${index}`, layout]));
  const cases = layouts.map((_, index) => ({
    id: `c${index}`,
    steps: [{ do: `Open /${index}`, capture: { name: 'order', from: 'the order number' } }, 'Open /?got=${order}'],
  }));
  const run = await runSuite({ '/': 'Home', ...routes }, { cases });
  expect(run.site.requests.map(({ url }) => url).filter((url) => url.includes('got='))).toEqual(
    Array(6).fill('/?got=A-1'),
  );
  expect(run.cases.c6.steps.map(({ status }) => status)).toEqual(['passed', 'broken']);
});
