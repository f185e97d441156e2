import { afterAll, expect } from 'vitest';
import { serve } from '../support/site.ts';
import { answer, FAILING, html, inOneRun, statuses } from '../support/suite.ts';

const calls = (url) => `<button onclick="fetch('${url}', { method: 'POST' }).catch(() => {})">Go</button>`;
const goThenExpect = (id, page) => ({
  id,
  steps: [`Open ${page}`, 'Click Go'],
  expect: [{ id: 'a1', assert: "'Done' is shown" }],
});

const other = await serve({
  '/ad': answer(500),
  '/ad.js': answer(200, 'onclick = () => { throw new Error("ad") }', { 'content-type': 'text/javascript' }),
});
const moved = await serve({ '/': calls('/500'), '/500': answer(500) });
afterAll(() => [other, moved].map((site) => site.close()));

const testSuite = inOneRun({ args: [...FAILING, '--file-issues', 'local'], env: { E: '' } });

testSuite(
  'a frozen page costs only its own case, and the session keeps its cookies',
  {
    id: 'frozen',
    routes: {
      // A request that blocks freezes the page as a loop does, without taking a core from the other tests.
      '/': `<script>document.cookie = 'user=ada'</script><button onclick="const call = new XMLHttpRequest(); call.open('GET', '/hang', false); call.send()">Go</button>`,
      '/hang': () => {},
      '/me': html((request) => request.headers.cookie ?? 'Nobody'),
    },
    suite: { cases: [goThenExpect('a', '/'), { id: 'b', steps: ['Open /me', "Expect 'user=ada'"] }] },
  },
  (run) => {
    expect(statuses(run)).toEqual({ a: 'broken', b: 'passed' });
  },
);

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

testSuite(
  'each failure class comes from what the browser saw of the app',
  {
    id: 'app',
    routes,
    suite: {
      isolation: 'case',
      ignore_requests: ['/me'],
      cases: Object.keys(pages).map((id) => goThenExpect(id, `/${id}`)),
    },
  },
  (run) => {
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
    expect(run.cases.step_failed.failures[0]).not.toHaveProperty('request');
    expect(run.cases.page_error.evidence.page_errors[0]).toContain('missing is not defined');
    expect(run.cases.server_error.evidence.console_errors[0]).toContain('500');
  },
);

testSuite(
  'an app that redirects to another scheme or port is still the app',
  {
    id: 'moved',
    routes: { '/': answer(302, '', { location: moved.url }) },
    suite: { cases: [goThenExpect('a', '/')] },
  },
  ({ cases }) => {
    expect(cases.a.failures[0].class).toBe('server_error');
  },
);

testSuite(
  'an error page is no pass unless it is expected, and an empty variable checks nothing',
  {
    id: 'error-pages',
    routes: { '/': 'Home' },
    suite: {
      isolation: 'case',
      vars: { E: '${E}' },
      cases: [
        { id: 'bare', steps: ['Open /nope'] },
        { id: 'absent', steps: ['Open /nope', "Expect no 'USD'"] },
        { id: 'expected', steps: ['Open /nope', "Expect 'Not found'", "Expect no 'USD'"] },
        { id: 'empty', steps: ['Open /'], expect: [{ check: { kind: 'visible_text', contains: '${E}' } }] },
      ],
    },
  },
  (run) => {
    expect(statuses(run)).toEqual({ bare: 'broken', absent: 'failed', expected: 'passed', empty: 'broken' });
  },
);

for (const [name, deployment] of [
  ['refuses connections', { id: 'down', isDown: true }],
  ['answers 503 from its gateway', { id: 'gateway', routes: { '/': answer(503) } }],
]) {
  const suite = { cases: [{ id: 'a', steps: ['Open /'], expect: [{ check: { absent_text: ['USD'] } }] }] };
  testSuite(`a deployment that ${name} is broken and files nothing`, { ...deployment, suite }, ({ cases }) => {
    expect(cases.a).toMatchObject({ status: 'broken', failures: [{ not_filed: 'unreachable', issues: [] }] });
  });
}

testSuite(
  'text from a page cannot redraw the terminal or issue a workflow command',
  {
    id: 'terminal',
    routes: { '/': '<pre>\u001b[2J ##[error]boo\n::set-output name=a::b</pre>' },
    suite: { cases: [{ id: 'a', steps: ["Expect 'Fine'"] }] },
  },
  (run) => {
    expect(run.stdout).toContain('boo');
    expect(run.stdout).not.toContain('\u001b');
    expect(run.stdout).not.toMatch(/##\[|::set-output/);
  },
);
