import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/site.ts';
import { answer, html, QUICK, runSuite, statuses } from '../support/suite.ts';

const SECRET = 'open-sesame-0123456789';

async function elsewhere(routes) {
  const site = await serve(routes);
  onTestFinished(site.close);
  return site;
}

test('a header reaches its origin in every tab and frame, and no other origin or output', async () => {
  const other = await elsewhere({
    '/landed': 'Landed',
    '/pixel': answer(200, '{}', { 'access-control-allow-origin': '*' }),
  });
  const routes = {
    '/': `<script>fetch('/away').catch(() => {}); fetch('${other.url}/pixel')</script><img src="/away"><iframe src="/frame"></iframe>
      <a href="/tab" target="_blank">More</a>`,
    '/frame': '<img src="/in-frame">',
    '/tab': html(
      ({ headers }) => `<script src="/script"></script><p>You sent ${headers['x-bypass']}</p><a href="/away">Leave</a>`,
    ),
    '/away': answer(302, '', { location: `${other.url}/landed` }),
  };
  const steps = [{ request: { url: '/away' } }, 'Open /', 'Click More', "Expect 'You sent'"];
  const cases = [
    { id: 'shown', steps: [...steps, "Expect no 'You sent'"] },
    { id: 'left', steps: ['Click Leave', "Expect 'Landed'"] },
  ];
  const run = await runSuite(
    routes,
    { cases },
    { args: ['--timeout', '3', '--retries', '0', '--header', `X-Bypass: ${SECRET}`] },
  );

  expect(statuses(run)).toEqual({ shown: 'failed', left: 'passed' });
  expect(run.site.requests.map(({ url }) => url)).toEqual(expect.arrayContaining(['/in-frame', '/tab', '/script']));
  expect(run.site.requests.filter(({ headers }) => headers['x-bypass'] !== SECRET).map(({ url }) => url)).toEqual([]);
  expect(other.requests.filter(({ url }) => url === '/landed')).toHaveLength(4);
  const files = fs.readdirSync(run.dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const written = files.map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
  expect(run.stdout).toContain('You sent [redacted]');
  expect(JSON.stringify([other.requests, run.stdout, run.stderr, written])).not.toContain(SECRET);
});

test("a gate's cookie and password leave the app's own cookies and token alone", async () => {
  const routes = {
    '/': `<script>document.cookie = 'session=mine';
      fetch('/api', { headers: { authorization: 'Bearer mine' } }).then(() => document.write('Done'))</script>`,
    '/api': answer(200),
  };
  const args = [
    ...QUICK,
    '--header',
    `Authorization: Basic ${btoa(`me:${SECRET}`)}`,
    '--header',
    `Cookie: gate=${SECRET}`,
  ];
  const { site } = await runSuite(
    routes,
    { cases: [{ id: 'a', steps: ['Open /', "Expect 'Done'", { request: { url: '/api' } }] }] },
    { args },
  );
  expect(site.requests.filter(({ url }) => url in routes).map(({ headers }) => headers)).toMatchObject([
    { authorization: expect.stringMatching(/^Basic /), cookie: `gate=${SECRET}` },
    { authorization: 'Bearer mine', cookie: `gate=${SECRET}; session=mine` },
    { cookie: `gate=${SECRET}; session=mine` },
  ]);
});

test.each([
  ['basic auth', () => answer(401, 'No', { 'www-authenticate': 'Basic' }), '--header'],
  ['a plain refusal', () => answer(403, 'No'), '--header'],
  ['Vercel', (url) => answer(307, '', { location: `${url}/sso-api?url=x` }), 'vercel-bypass-secret'],
  ['Cloudflare Access', (url) => answer(302, '', { location: `${url}/cdn-cgi/access/login` }), 'CF-Access-Client-Id'],
  ['another login', (url) => answer(302, '', { location: `${url}/login` }), '--header'],
])('%s is one message that names the fix, and never a pass or an issue', async (_, gate, fix) => {
  const login = await elsewhere({ '/sso-api': 'Log in', '/cdn-cgi/access/login': 'Log in', '/login': 'Log in' });
  const cases = ['a', 'b'].map((id) => ({ id, steps: ['Open /', "Expect no 'Error'"] }));
  const run = await runSuite({ '/': gate(login.url) }, { cases }, { args: ['--timeout', '1'] });

  expect([run.code, statuses(run)]).toEqual([2, { a: 'broken', b: 'skipped' }]);
  expect(run.cases.a.failures).toMatchObject([
    { not_filed: 'login_wall', hint: expect.stringContaining(fix), issues: [] },
  ]);
});

test("an app's own sign-in service is no wall", async () => {
  const login = await elsewhere({ '/login': html(({ url }) => `<a href="${url.split('?')[1]}/home">Continue</a>`) });
  const routes = {
    '/': (request, response) =>
      response.writeHead(302, { location: `${login.url}/login?http://${request.headers.host}` }).end(),
    '/home': 'Welcome',
  };
  const run = await runSuite(routes, {
    cases: [{ id: 'a', steps: ['Click Continue', "Expect 'Welcome'", "Expect 'Goodbye'"] }],
  });
  expect(run.cases.a).toMatchObject({ status: 'failed', failures: [{ source: { text: "Expect 'Goodbye'" } }] });
});

test('a header that cannot be sent is refused without being shown', async () => {
  const run = await runSuite({}, { cases: [{ id: 'a', steps: ['Open /'] }] }, { args: [...QUICK, '--header', SECRET] });
  expect([run.code, run.stderr]).toEqual([3, expect.stringMatching(/^header 1 is not of the form/)]);
  expect(run.stderr).not.toContain(SECRET);
});

test('only a failure has pictures of its steps, and a trace only on request and never in its issue', async () => {
  const steps = ['Open /', 'Click Go'];
  const suite = {
    cases: [
      { id: 'good', steps },
      { id: 'bad', steps: [...steps, "Expect 'Never'"] },
    ],
  };
  const page = { '/': '<button onclick="this.after(`Gone`)">Go</button>' };
  const run = await runSuite(page, suite, { args: ['--timeout', '2', '--trace'] });
  const { evidence, failures } = run.cases.bad;

  expect(Object.values(run.cases).map((result) => result.steps.map(({ screenshot }) => Boolean(screenshot)))).toEqual([
    [false, false],
    [true, true, false],
  ]);
  expect(fs.readdirSync(path.join(run.dir, 'artifacts/traces'))).toEqual([path.basename(evidence.trace)]);
  expect(fs.readFileSync(path.join(run.dir, 'artifacts', evidence.trace), 'latin1')).toContain('trace.network');
  expect(fs.readFileSync(path.join(run.dir, failures[0].issues[0].url), 'utf8')).not.toContain('.zip');
  expect((await runSuite(page, suite)).cases.bad.evidence).not.toHaveProperty('trace');
});
