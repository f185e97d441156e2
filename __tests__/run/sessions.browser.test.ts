import { afterAll, expect } from 'vitest';
import { fixtures, signUpCase, signUpRoutes } from '../support/sign-up.ts';
import { serve } from '../support/site.ts';
import { answer, inOneRun, PASSING, statuses } from '../support/suite.ts';

const elsewhere = await serve({ '/': answer(200, '{}', { 'access-control-allow-origin': '*' }) });
const api = await serve({
  '/away': answer(302, '', { location: elsewhere.url, 'access-control-allow-origin': '*' }),
});
afterAll(() => [api, elsewhere].map((site) => site.close()));

const testSuite = inOneRun({ args: [...PASSING, '--workers', '2'], env: { API_URL: api.url } });

// Each page is answered only once both have been asked for.
const waiting = [];
const meet = (_, response) => waiting.push(response) === 2 && waiting.map((open) => open.end('Met'));
const meeting = ['a', 'b'].map((id) => ({ id, steps: [`Open /meet?${id}`, "Expect 'Met'"] }));

testSuite(
  '--workers runs cases side by side',
  { id: 'workers', routes: { '/meet': meet }, suite: { isolation: 'case', cases: meeting } },
  (run) => {
    expect(statuses(run)).toEqual({ a: 'passed', b: 'passed' });
  },
);

testSuite(
  'with isolation: case, a case shares a session only with those it depends on',
  {
    id: 'isolation',
    routes: signUpRoutes,
    suite: {
      isolation: 'case',
      fixtures,
      cases: [
        { id: 'member', depends_on: 'signup', steps: ['Open /me', 'Expect ${email}'] },
        signUpCase,
        { id: 'stranger', steps: ['Open /me', "Expect 'nobody'"] },
      ],
    },
  },
  (run) => {
    expect(statuses(run)).toEqual({ signup: 'passed', member: 'passed', stranger: 'passed' });
  },
);

const page = `<script>document.write([navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone, innerWidth]); fetch('${api.url}/away')</script>`;
const suite = {
  locale: 'de-DE',
  timezone: 'Europe/Berlin',
  viewport: '390x844',
  vars: { API: '${API_URL}' },
  origins: [{ url: '${API}', headers: { 'x-key': 'k1' } }],
  cases: [{ id: 'a', steps: ["Expect 'de-DE,Europe/Berlin,390'", 'Expect no failed requests'] }],
};

testSuite(
  'locale, timezone, viewport and vars reach the browser, and headers only their own origin',
  { id: 'options', routes: { '/': page }, suite },
  (run) => {
    expect(statuses(run)).toEqual({ a: 'passed' });
    expect(api.requests.map(({ headers }) => headers['x-key'])).toEqual(['k1']);
    expect(elsewhere.requests.map(({ headers }) => headers['x-key'])).toEqual([undefined]);
    expect(run.site.requests.some(({ headers }) => headers['x-key'])).toBe(false);
  },
);
