import { expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';
import { answer, FAILING, html, PASSING, statuses } from '../support/suite.ts';

async function runWithLogin(expected, args) {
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
  const run = await tracewire(dir, ['run', '.', '--base-url', site.url, ...args]);
  site.close();
  return { ...run, urls: site.requests.map(({ url }) => url) };
}

test.concurrent('a setup signs in once, and every session starts with its cookies, storage and variables', async () => {
  const run = await runWithLogin('In', PASSING);
  expect(statuses(run)).toEqual({ login: 'passed', a: 'passed', b: 'passed', c: 'passed' });
  expect(run.urls.filter((url) => url === '/login')).toHaveLength(1);
  expect(run.urls.filter((url) => url === '/me?ada')).toHaveLength(3);
});

test.concurrent('when a setup fails, that is the one failure and the rest are skipped', async () => {
  const run = await runWithLogin('Welcome', FAILING);
  expect(statuses(run)).toEqual({ login: 'failed', a: 'skipped', b: 'skipped', c: 'skipped' });
  expect(run.code).toBe(1);
});
