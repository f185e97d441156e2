import { text } from 'node:stream/consumers';
import { afterAll, expect } from 'vitest';
import { serve } from '../support/site.ts';
import { FAILING, inOneRun } from '../support/suite.ts';

const other = await serve({
  '/landing': (_, response) => response.writeHead(200, { 'access-control-allow-origin': '*' }).end('landed'),
});
afterAll(() => other.close());

const testSuite = inOneRun({ args: [...FAILING, '--header', 'x-key: hush-hush'] });

const call = (name, ...args) => `<button onclick='load(...${JSON.stringify(args)})'>${name}</button>`;
const routes = {
  '/': 'Home',
  '/app': `<h1>App</h1><p id="out"></p><p id="line"></p>${call('Load', '/api/rates')} ${call('Leave', '/away')}
    ${call('Save', '/api/save', { method: 'POST', body: '{"name":"Acme"}' })}
    ${call('Cross', `${other.url}/api`, { method: 'PUT', credentials: 'include', headers: { 'x-own': '1' } })}
    <button onclick="navigator.sendBeacon('/api/beacon', 'a=b+c')">Track</button>
    <script>
      onoffline = ononline = () => { line.textContent = navigator.onLine ? 'Connected' : 'Cut off'; };
      async function load(url, options) {
        out.textContent = 'Asking';
        out.textContent = await fetch(url, options).then(
          async (answer) => ['Got', answer.status, answer.headers.get('x-note'), await answer.text()].join(' '),
          () => 'No answer');
      }
    </script>`,
  '/api/rates': (_, response) => response.end('real'),
  '/api/save': async (request, response) => response.end(await text(request)),
  '/api/beacon': (_, response) => response.end(),
  '/away': (_, response) => response.writeHead(302, { location: `${other.url}/landing` }).end(),
};
const rates = (fields) => ({ mock: { url: '/api/rates', ...fields } });
const failuresOf = (cases) => Object.values(cases).flatMap(({ failures }) => failures.map(({ observed }) => observed));

testSuite(
  'mocks answer until their case ends, and other requests keep their headers',
  {
    id: 'answers',
    routes,
    suite: {
      vars: { word: 'down' },
      users: { guest: {} },
      define: { 'Rates answer {status}': [rates({ status: '${status}', body: 'own' })] },
      before_each: [{ mock: { url: '/api/save', method: 'post', status: 201 } }],
      cases: [
        {
          id: 'latest',
          steps: [
            rates({ body: 'first' }),
            'Open /app',
            'Click Load',
            "Expect 'Got 200 first'",
            rates({ status: 500, body: { error: '${word}' } }),
            'Click Load',
          ],
          expect: ['\'Got 500 {"error":"down"}\' is shown', 'No failed requests', 'No console errors'],
        },
        {
          id: 'ended',
          steps: ['Click Load', "Expect 'Got 200 real'", 'Click Leave', "Expect 'landed'", 'Click Save'],
          expect: ["'Got 201' is shown", "A POST request containing 'Acme' was sent to '/api/save'"],
        },
        {
          id: 'abort',
          steps: [rates({ abort: true }), 'Click Load'],
          expect: ["'No answer' is shown", 'No console errors'],
        },
        { id: 'delay', steps: [rates({ delay: 600 }), 'Click Load'], expect: ["'Asking' is shown"] },
        {
          id: 'cross',
          steps: [{ mock: { url: `${other.url}/api`, headers: { 'X-Note': 'seen' }, body: 'far' } }, 'Click Cross'],
          expect: ["'Got 200 seen far' is shown"],
        },
        {
          id: 'guest',
          steps: [
            { as: 'guest', do: 'Rates answer 418' },
            { as: 'guest', do: 'Open /app' },
            { as: 'guest', do: 'Click Load' },
            'Click Load',
          ],
          expect: [{ as: 'guest', assert: "'Got 418 own' is shown" }, "'Got 200 real' is shown"],
        },
        { id: 'error-page', steps: [{ mock: { url: '/gone', status: 500, body: '<h1>Oops</h1>' } }, 'Open /gone'] },
      ],
    },
  },
  ({ cases, site, report }) => {
    expect(failuresOf(cases)).toEqual([]);
    expect(Object.values(cases).map(({ status }) => status)).toEqual(Array(7).fill('passed'));
    const seen = site.requests.filter(({ url }) => url !== '/favicon.ico');
    expect(seen.map(({ url }) => url)).toEqual(['/app', '/api/rates', '/away', '/app', '/api/rates']);
    for (const { headers } of seen) expect([headers['x-key'], headers.traceparent?.length]).toEqual(['hush-hush', 55]);
    expect(other.requests.map(({ url, headers }) => [url, headers['x-key'], headers.traceparent])).toEqual([
      ['/landing', undefined, undefined],
    ]);
    expect(report.warnings.filter((warning) => warning.startsWith('answers'))).toEqual([]);
  },
);

testSuite(
  'offline ends before after_each, and what failed meanwhile was not sent',
  {
    id: 'offline',
    routes,
    suite: {
      after_each: ['Click Load', "Expect 'Got 200 real'"],
      cases: [
        {
          id: 'cut',
          steps: [
            'Open /app',
            rates({ body: 'mocked' }),
            'Click Load',
            'Go offline',
            'Click Load',
            "Expect 'No answer'",
            'Click Save',
          ],
          expect: ["'Cut off' is shown", 'No failed requests', "No request was sent to '/api/save'"],
        },
        {
          id: 'back',
          steps: ['Go offline', 'Go online', { request: { url: '/api/save', body: 'x' } }, 'Click Track'],
          expect: [
            "'Connected' is shown",
            "No request was sent to '/api/rates'",
            "No request was sent to '/api/save'",
            { check: { kind: 'request_sent', url: '**/beacon', method: 'post', contains: 'b c' } },
          ],
        },
      ],
    },
  },
  ({ cases }) => {
    expect(failuresOf(cases)).toEqual([]);
    expect([cases.cut.status, cases.back.status]).toEqual(['passed', 'passed']);
  },
);

testSuite(
  'a simulated failure is not blamed on the server, and request checks can fail',
  {
    id: 'blame',
    routes,
    suite: {
      isolation: 'case',
      cases: [
        { id: 'mocked', steps: [rates({ status: 503 }), 'Open /app', 'Click Load'], expect: ["'Sorry' is shown"] },
        { id: 'offline', steps: ['Open /app', 'Go offline', 'Click Load'], expect: ["'Sorry' is shown"] },
        {
          id: 'sent',
          steps: [{ mock: { url: '/api/typo' } }, 'Open /app', 'Click Save'],
          expect: [
            "A PUT request was sent to '/api/save'",
            "A request containing 'Zeta' was sent to '/api/save'",
            "No POST request was sent to '/api/save'",
          ],
        },
      ],
    },
  },
  ({ cases, site, report }) => {
    for (const { failures, evidence } of [cases.mocked, cases.offline]) {
      expect(failures.map((one) => [one.class, one.request, one.not_filed])).toEqual([
        ['mismatch', undefined, undefined],
      ]);
      expect(evidence.suspects.map(({ url }) => url)).toEqual([`${site.url}/app`]);
    }
    expect(cases.mocked.evidence.requests.at(-1)).toMatchObject({ status: 503, mocked: true });
    expect(cases.sent.status).toBe('failed');
    expect(failuresOf({ sent: cases.sent })).toEqual([
      expect.stringContaining(`the nearest requests were POST ${site.url}/api/save`),
      expect.stringContaining('its body does not contain that'),
      `the page sent POST ${site.url}/api/save`,
    ]);
    expect(report.warnings.filter((warning) => warning.startsWith('blame'))).toEqual([
      expect.stringMatching(/^blame.tripwire.yaml:\d+: no request matched the mock for \/api\/typo\./),
    ]);
  },
);

testSuite(
  "what a service worker passes on from a mock or from being offline is not the app's failure",
  {
    id: 'worker',
    routes: {
      '/': `${routes['/app']}<script>navigator.serviceWorker.register('/worker.js');
        navigator.serviceWorker.oncontrollerchange = () => { line.textContent = 'Controlled'; };</script>`,
      '/worker.js': (_, response) =>
        response
          .writeHead(200, { 'content-type': 'text/javascript' })
          .end('onactivate = () => clients.claim(); onfetch = (event) => event.respondWith(fetch(event.request));'),
    },
    suite: {
      cases: [
        {
          id: 'a',
          steps: [
            "Expect 'Controlled'",
            rates({ status: 500 }),
            'Click Load',
            "Expect 'Got 500'",
            'Go offline',
            'Click Save',
          ],
          expect: ["'No answer' is shown", 'No failed requests', "No request was sent to '/api/save'"],
        },
      ],
    },
  },
  ({ cases }) => expect([cases.a.status, failuresOf(cases)]).toEqual(['passed', []]),
);

const world = `<p id="facts"></p><p id="place"></p><p id="ticks"></p><div role="status" id="toast"></div><p id="late"></p>
  <button onclick="toast.textContent = 'Saved'; setTimeout(() => { toast.textContent = ''; }, 150)">Save</button>
  <label>Filter <input oninput="clearTimeout(window.timer); timer = setTimeout(() => { late.textContent = 'Filtered'; }, 400)"></label>
  <script>
    const year = new Intl.DateTimeFormat('en', { year: 'numeric' }).format();
    const isDark = matchMedia('(prefers-color-scheme: dark)').matches;
    navigator.permissions.query({ name: 'camera' }).then(({ state }) => {
      facts.textContent = [new Date().getFullYear(), year, new Date(0).getUTCFullYear(), isDark, state].join(' ');
    });
    navigator.geolocation.getCurrentPosition(({ coords }) => { place.textContent = 'At ' + coords.latitude; });
    const start = Date.now();
    setTimeout(() => { ticks.textContent = Date.now() > start ? 'Running' : 'Stopped'; }, 20);
  </script>`;

for (const year of [1999, 2099]) {
  const facts = `'${year} ${year} 1970 true granted' is shown`;
  testSuite(
    `in ${year}, the page has the suite's settings and waiting still works`,
    {
      id: `year-${year}`,
      routes: { '/': world },
      suite: {
        clock: `${year}-06-09T10:00:00Z`,
        color_scheme: 'dark',
        permissions: ['camera'],
        geolocation: { latitude: 51.5, longitude: -0.1 },
        users: { guest: {} },
        cases: [
          {
            id: 'settings',
            expect: [facts, "'At 51.5' is shown", "'Running' is shown", { as: 'guest', assert: facts }],
          },
          {
            id: 'toast',
            steps: ['Click Save', 'Wait 0.4 seconds'],
            expect: ["'Saved' is shown", "'Error' is not shown"],
          },
          { id: 'debounce', steps: ["Type 'a' into Filter"], expect: ["'Filtered' is not shown"] },
        ],
      },
    },
    ({ cases }) => {
      expect(failuresOf(cases)).toEqual([expect.stringContaining('Filtered')]);
      expect(Object.values(cases).map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
    },
  );
}
