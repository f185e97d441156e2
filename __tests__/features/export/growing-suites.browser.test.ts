import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tracewire, workspace } from '../../support/cli.ts';
import { playwright, sharedBrowser, typeErrors } from '../../support/export.ts';
import { serve } from '../../support/site.ts';
import { answer, html } from '../../support/suite.ts';

const HOME = `<label>Pin <input></label><p id="out"></p><p id="place"></p>
<button onclick="fetch('/api').then(async (r) => r.status + ' ' + await r.text(), () => 'down').then((t) => out.append('[' + t + ']'))">Load</button>
<button onclick="setTimeout(() => out.append('Finished'), 3500)">Start</button> <button onclick="console.error('boom')">Break</button>
<script>out.append(new Date().getFullYear(), ' dark=' + matchMedia('(prefers-color-scheme: dark)').matches);
navigator.geolocation.getCurrentPosition(({ coords }) => place.append('at ' + coords.latitude))</script>`;

const FILES = {
  'boss.yaml': `fixtures: { name: { gen: unique_name } }
cases: [{ id: in, steps: ["Open /enter?name=\${name}"] }]`,
  'own.yaml': `define:
  Unlock with {pin}: ["Type \${pin} into Pin"]
  The answer is {text}: ["Expect \${text}"]
  Fetch {status}:
    - mock: { url: "**/api", status: "\${status}", body: { code: "\${status}" } }
    - Click Load`,
  'world.tripwire.yaml': `use: [own.yaml]
clock: 2031-03-09T10:00:00Z
color_scheme: dark
geolocation: { latitude: 51.5, longitude: -0.1 }
users: { boss: { setup: boss.yaml }, twin: { setup: boss.yaml }, guest: {} }
fixtures: { name: mine }
before_each: [Open /]
cases:
  - { id: world, expect: ["'2031 dark=true' is shown", "'at 51.5' is shown"] }
  - id: status
    examples: [{ code: 500 }, { code: 404 }]
    steps: ["Fetch \${code}"]
    expect: ["The answer is '[\${code}'", check: { kind: no_failed_requests }, check: { kind: no_console_errors }]
  - { id: aborted, steps: [{ mock: { url: /api, abort: true } }, Click Load, "Expect '[down]'"] }
  - { id: unmocked, steps: [{ mock: { url: /api, method: POST } }, Click Load, "Expect '[200 real]'"] }
  - id: sent
    steps: [Go offline, Click Load, "Expect '[down]'", No request was sent to '/api', Go online, Click Load]
    expect: [A GET request was sent to '/api', No POST request was sent to '/api']
  - { id: secret, steps: [{ do: Unlock with hunter22, secret: true }, "The Pin field has the value 'from-env'"] }
  - id: users
    steps: [{ as: boss, do: Click Break }]
    expect:
      - "'nobody' is shown"
      - check: { kind: no_console_errors }
      - { as: boss, assert: "'user=\${boss.name}' is shown" }
      - { as: twin, assert: "'user=\${boss.name}' is shown" }
      - { as: guest, assert: "'nobody' is shown" }
      - { as: guest, assert: "'2031 dark=true' is shown" }
  - { id: patient, steps: [Click Start, { do: "Expect 'Finished'", timeout: 30 }] }
  - { id: skipped, skip: not built, steps: [Somehow do what nobody has built so far] }
  - { id: dependent, depends_on: skipped, steps: [Click Nothing] }
  - id: theirs
    steps: [{ as: boss, do: Click Break }]
    expect: [{ as: boss, assert: no errors, check: { kind: no_console_errors } }]`,
  'hooks.tripwire.yaml': `isolation: case
after_each:
  - request: { url: "/cleaned?id=\${id}" }
  - request: { url: /cleaned }
  - Expect 'Never'
cases:
  - id: hurried
    timeout: 1
    steps: [Click Start, "Expect 'Finished'", { request: { url: /api }, capture: { name: id, matches: .+ } }]`,
};

const browser = await sharedBrowser();
afterAll(browser.close);

let [site, dir, stderr, tests] = [];
beforeAll(async () => {
  site = await serve({
    '/': html(({ headers }) => `<p>${headers.cookie ?? 'nobody'}</p>${HOME}`),
    '/enter': ({ url }, response) =>
      response.writeHead(302, { 'set-cookie': `user=${url.split('=')[1]}`, location: '/' }).end(),
    '/api': answer(200, 'real'),
    '/cleaned': answer(200, ''),
  });
  ({ dir, stderr } = await tracewire(workspace(FILES), ['export', '.', '--base-url', site.url]));
  const env = { ...browser.env, STEP_TIMEOUT: '3', TRACEWIRE_SECRET_1: 'from-env' };
  ({ tests } = await playwright(dir, env, ['--workers=2']));
  return site.close;
});

test.each(['world', 'status (500)', 'status (404)', 'aborted', 'unmocked', 'sent', 'secret', 'users', 'patient'])(
  'the case %s passes',
  (title) => expect(tests[title]).toEqual({ status: 'passed' }),
);

test('a skipped case and those that depend on it are skipped', () => {
  expect(tests).toMatchObject({ skipped: { status: 'skipped' }, dependent: { status: 'skipped' } });
});

test("a check sees its own user's errors", () => {
  expect(tests.theirs).toMatchObject({ status: 'failed', error: expect.stringContaining('boom') });
});

test("a case's timeout shortens its waits", () => {
  expect(tests.hurried.error).toMatch(/Timeout \d{3}ms|timeout of 1 s/);
});

test('after_each follows a failure without hiding it, and leaves out a step whose value is missing', () => {
  expect(tests.hurried).toMatchObject({ status: 'failed', error: expect.not.stringContaining('Never') });
  expect(site.requests.map(({ url }) => url).filter((url) => url.startsWith('/cleaned'))).toEqual(['/cleaned']);
});

test('a secret argument is not written out, and nothing else is warned about', () => {
  expect(fs.readFileSync(path.join(dir, 'artifacts/world.spec.ts'), 'utf8') + stderr).not.toContain('hunter22');
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('TRACEWIRE_SECRET_1')]);
});

test('the files type-check', async () => {
  expect(await typeErrors(dir)).toBe('');
});
