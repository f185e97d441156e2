import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixtures, signUpCase, signUpRoutes } from '../support/sign-up.ts';
import { FAILING, html, inOneRun, runSuite } from '../support/suite.ts';

const RETRYING = [...FAILING, '--retries', '1', '--file-issues', 'local'];

/** A page that is `first` on its first visit, and `later` from then on. */
function changing(first, later) {
  let visits = 0;
  return html(() => (visits++ ? later : first));
}

const emailsOf = (run) =>
  run.site.requests
    .filter(({ url }) => url.startsWith('/join'))
    .map(({ url }) => decodeURIComponent(url.split('=')[1]));

test('a pass on the retry is flaky, files nothing, and the suite goes on in that session', async () => {
  const routes = { ...signUpRoutes, '/flaky': changing('Oops', 'Ready') };
  const cases = [
    signUpCase,
    { id: 'flaky', depends_on: 'signup', steps: ['Open /flaky', "Expect 'Ready'"] },
    { id: 'later', steps: ['Open /me', 'Expect ${email}'] },
  ];
  const run = await runSuite(routes, { fixtures, cases }, { args: RETRYING });
  const [first, second] = emailsOf(run);
  expect(run.code).toBe(0);
  expect(run.cases.flaky).toMatchObject({ status: 'passed', flaky: true, failures: [] });
  expect(run.report.totals.flaky).toBe(1);
  expect(second).toMatch(/@shop\.test$/);
  expect(second).not.toBe(first);
  expect(run.cases.later.steps[1].text).toBe(`Expect ${second}`);
  expect(fs.existsSync(path.join(run.dir, '.tracewire/issues'))).toBe(false);
});

describe('a case that fails twice', () => {
  const testSuite = inOneRun({ args: [...RETRYING, '--trace'] });

  testSuite(
    "files the first attempt's failure, unconfirmed, when the retry fails in another way",
    {
      id: 'app',
      routes: { '/': 'Home', '/p': changing('<button>Go</button>', 'Nothing') },
      suite: {
        cases: [{ id: 'a', steps: ['Open /p', 'Click Go'], expect: [{ id: 'a1', assert: "'Done' is shown" }] }],
      },
    },
    (run) => {
      expect(run.cases.a).toMatchObject({
        status: 'failed',
        attempts: 2,
        failures: [{ fingerprint: 'tw:app:a:a1:mismatch', confirmed: false, retry_stopped_at: { id: 'click-go' } }],
      });
      const [{ issues }] = run.cases.a.failures;
      expect(issues).toMatchObject([{ action: 'opened' }]);
      const texts = [issues[0].url, 'artifacts/junit.xml'].map((file) =>
        fs.readFileSync(path.join(run.dir, file), 'utf8'),
      );
      for (const text of [run.stdout, ...texts]) expect(text).toContain('stopped elsewhere, at the step “Click Go”');
    },
  );

  testSuite(
    'is retried on the page that the case before it left, if it opens none itself',
    {
      id: 'carry-on',
      routes: { '/': 'Home', '/cart': '30 USD' },
      suite: {
        cases: [
          { id: 'cart', steps: ['Open /cart'] },
          { id: 'euros', expect: ["'USD' is not shown"] },
        ],
      },
    },
    ({ cases }) => {
      expect(cases.euros).toMatchObject({ status: 'failed', attempts: 2, failures: [{ confirmed: true }] });
    },
  );

  const steps = ['Open /', 'Click Go'];
  testSuite(
    'has pictures of its steps and, on request, a trace that is not in its issue',
    {
      id: 'pictures',
      routes: { '/': '<button onclick="this.after(`Gone`)">Go</button>' },
      suite: {
        cases: [
          { id: 'good', steps },
          { id: 'bad', steps: [...steps, "Expect 'Never'"] },
        ],
      },
    },
    (run) => {
      const { evidence, failures } = run.cases.bad;

      expect(
        Object.values(run.cases).map((result) => result.steps.map(({ screenshot }) => Boolean(screenshot))),
      ).toEqual([
        [false, false],
        [true, true, false],
      ]);
      const traces = fs.readdirSync(path.join(run.dir, 'artifacts/traces'));
      expect(traces.filter((name) => name.startsWith('pictures'))).toEqual([path.basename(evidence.trace)]);
      expect(fs.readFileSync(path.join(run.dir, 'artifacts', evidence.trace), 'latin1')).toContain('trace.network');
      expect(fs.readFileSync(path.join(run.dir, failures[0].issues[0].url), 'utf8')).not.toContain('.zip');
    },
  );
});
