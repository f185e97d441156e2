import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';
import { html, PASSING } from '../support/suite.ts';

const nameOf = (request) => (/Firefox/.test(request.headers['user-agent']) ? 'firefox' : 'chromium');

const PHONE = `<meta name="viewport" content="width=device-width"><button>Buy</button><p id="facts"></p><p id="events"></p>
<script>
  const show = () => {
    facts.textContent = [/Pixel 7/.test(navigator.userAgent) ? 'Pixel' : 'Desktop', 'at', devicePixelRatio.toFixed(1), 'wide', innerWidth].join(' ');
  };
  show();
  addEventListener('resize', show);
  const seen = [];
  for (const type of ['touchstart', 'touchend', 'click'])
    addEventListener(type, () => {
      events.textContent = 'Got ' + (seen.push(type), seen.join());
      if (type === 'click') fetch('/seen?' + seen.join());
    });
</script>`;

const SUITES = {
  login: { cases: [{ id: 'login', steps: ['Open /login', "Expect 'Welcome'"] }] },
  shop: {
    setup: 'login.tripwire.yaml',
    cases: [
      { id: 'me', steps: ['Open /me', "Expect 'Own session'", 'Click Save'] },
      { id: 'cart', steps: ['Open /page', { do: "Expect 'In chromium'", timeout: 1 }] },
      { id: 'pay', depends_on: ['cart'], steps: ['Open /me'] },
    ],
  },
  phone: {
    device: 'Pixel 7',
    cases: [
      {
        id: 'phone',
        steps: [
          'Open /phone',
          "Expect 'Pixel at 2.6 wide 412'",
          'Click Buy',
          "Expect 'Got'",
          'Resize the window to 700x500',
          "Expect 'Pixel at 2.6 wide 700'",
        ],
      },
    ],
  },
};
const files = Object.fromEntries(
  Object.entries(SUITES).map(([id, suite]) => [`${id}.tripwire.yaml`, JSON.stringify(suite)]),
);

let run = {};
let site = {};
beforeAll(async () => {
  site = await serve({
    '/': 'Home',
    '/login': html((request) => `<script>document.cookie = 'in=${nameOf(request)}'</script>Welcome`),
    '/me': html(
      (request) =>
        `${request.headers.cookie === `in=${nameOf(request)}` ? 'Own session' : 'Wrong'} <button id="${nameOf(request)}">Save</button>`,
    ),
    '/page': html((request) => `In ${nameOf(request)}`),
    '/phone': PHONE,
    '/seen': '',
  });
  const args = ['run', '.', '--base-url', site.url, ...PASSING, '--browser', 'firefox,chromium', '--workers', '4'];
  run = await tracewire(workspace(files), args, {
    env: { TRACEWIRE_FIREFOX_PATH: process.env.TRACEWIRE_FIREFOX_PATH },
  });
  site.close();
  if (!run.report) throw new Error(run.stderr);
});

const outcomesOf = (suite) =>
  run.report.suites.find(({ id }) => id === suite).cases.map(({ id, browser, status }) => `${id} ${browser} ${status}`);

test('each browser has its own setup, session and dependencies', () => {
  expect(outcomesOf('login')).toEqual(['login firefox passed', 'login chromium passed']);
  expect(outcomesOf('shop')).toEqual([
    'me firefox passed',
    'me chromium passed',
    'cart firefox failed',
    'cart chromium passed',
    'pay firefox skipped',
    'pay chromium passed',
  ]);
  expect(run.code).toBe(1);
});

test('only Chromium writes the memory', () => {
  const memory = fs.readFileSync(path.join(run.dir, '.tracewire/memory/shop/me.json'), 'utf8');
  expect(memory).toContain('chromium');
  expect(memory).not.toContain('firefox');
});

test('a device gives its user agent, scale and size, and taps where the browser can', () => {
  expect(outcomesOf('phone')).toEqual(['phone firefox passed', 'phone chromium passed']);
  const seen = site.requests.map(({ url }) => url).filter((url) => url.startsWith('/seen'));
  expect(seen.sort()).toEqual(['/seen?click', '/seen?touchstart,touchend,click']);
  expect(run.report.warnings).toContainEqual(expect.stringMatching(/in firefox, 'Pixel 7' has .* no touch/));
});

test('a missing browser stops the run before any case', async () => {
  const idle = await serve({});
  const args = ['run', '.', '--base-url', idle.url, ...PASSING, '--browser', 'chromium', '--browser', 'firefox'];
  const { code, stderr } = await tracewire(workspace(files), args, { env: { TRACEWIRE_FIREFOX_PATH: 'nowhere' } });
  idle.close();
  expect([code, idle.requests]).toEqual([3, []]);
  expect(stderr).toContain("TRACEWIRE_FIREFOX_PATH is 'nowhere'");
});
