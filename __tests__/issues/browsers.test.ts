import { describe, expect, test } from 'vitest';
import { failure, onBoard, report, step, testCase } from '../support/issues/filing.ts';
import { TRACKERS } from '../support/issues/trackers.ts';

const red = (browser, fields) => testCase([failure()], { browser, ...fields });
const green = (browser, fields) => testCase([], { browser, ...fields });
const run = (day, cases, more) =>
  report({ started_at: new Date(Date.UTC(2031, 2, day)).toISOString(), cases, ...more });
const failsIn = ({ body }) => /Fails in ([^.]*)\./.exec(body)?.[1].match(/chromium|firefox|webkit/g);

async function after(...reports) {
  const board = onBoard();
  let last = {};
  for (const input of reports) last = await board.file(input);
  return { ...last, issues: board.issues(), statuses: board.issues().map(({ status }) => status) };
}

describe.each(TRACKERS)('on %s', (_, open) => {
  test('a failure in two browsers is one issue, which names them and closes once each has passed', async () => {
    const tracker = await open();
    const { actions } = await tracker.file(run(1, [red('chromium'), red('firefox'), green('webkit')]));
    expect(actions).toEqual(['opened', 'opened']);
    expect(tracker.issues()).toMatchObject([{ marker: { fingerprints: [{ count: 1 }] } }]);
    expect(failsIn(tracker.issues()[0])).toEqual(['chromium', 'firefox']);

    await tracker.file(run(2, [green('webkit')]));
    await tracker.file(run(3, [green('firefox')]));
    expect(tracker.issues()).toMatchObject([{ status: 'open', comments: [] }]);
    expect(failsIn(tracker.issues()[0])).toEqual(['chromium']);

    const { filed } = await tracker.file(run(4, [green()]));
    expect(filed.closed_issues).toHaveLength(1);
    expect(tracker.issues()).toMatchObject([{ status: 'closed', body: expect.not.stringContaining('Fails in') }]);
  });
});

test('with Chromium alone, an issue is the same as from a report that names no browser', async () => {
  const filed = async (browser) =>
    (await after(run(1, [red(browser)], { id: 'a' }), run(2, [red(browser)], { id: 'b' }))).issues;
  expect(await filed('chromium')).toEqual(await filed(undefined));
  expect(JSON.stringify(await filed('chromium'))).not.toMatch(/chromium|browsers/i);
});

test.each([
  ['passes', run(2, [green('chromium')])],
  ['passes weeks later', run(30, [green('chromium')])],
  ['passes, and Firefox is flaky', run(2, [green('chromium'), green('firefox', { flaky: true })])],
])("Firefox's failure stays open when Chromium %s", async (_, later) => {
  const { statuses, filed } = await after(run(1, [red('firefox')]), later);
  expect([statuses, filed.closed_issues]).toEqual([['open'], []]);
});

test('a failure that moves to another browser keeps its issue open', async () => {
  const { issues, filed } = await after(run(1, [red()]), run(2, [green('chromium'), red('firefox')]));
  expect(issues).toMatchObject([{ status: 'open', comments: [expect.stringMatching(/Failed in.*firefox/)] }]);
  expect(failsIn(issues[0])).toEqual(['firefox']);
  expect(filed.suites[0].cases[1].failures[0].issues[0].known_on_default_branch).toBeUndefined();
});

test('a browser that crashed is not one in which the case fails', async () => {
  const crashed = testCase([failure('a1', { not_filed: 'browser_crashed' })], { browser: 'firefox', status: 'broken' });
  expect(failsIn((await after(run(1, [red('chromium'), crashed]))).issues[0])).toEqual(['chromium']);
});

test.each([
  ['firefox', 'reopened'],
  ['chromium', 'skipped'],
])("a failure in %s that started before Chromium's pass of the same commit is %s", async (browser, action) => {
  const { actions } = await after(run(1, [red()]), run(3, [green()]), run(2, [red(browser)]));
  expect(actions).toEqual([action]);
});

test('a merged report adds the browser whose run was not filed yet, and only once', async () => {
  const merged = run(1, [red('chromium', { run_id: 'a' }), red('firefox', { run_id: 'b' })], { id: 'a' });
  const { issues } = await after(
    run(1, [red('chromium')], { id: 'a' }),
    merged,
    merged,
    run(1, [red('firefox')], { id: 'b' }),
  );
  expect(issues).toMatchObject([{ comments: { length: 1 }, marker: { fingerprints: [{ count: 2 }] } }]);
  expect(failsIn(issues[0])).toEqual(['chromium', 'firefox']);
});

test('the steps to reproduce are those of the browser that failed', async () => {
  const login = (browser) => green(browser, { id: 'login', steps: [step(`Log in with ${browser}`)] });
  const { issues } = await after(
    run(1, [login('chromium'), login('firefox'), red('firefox', { depends_on: ['login'] })]),
  );
  expect(issues[0].body).toContain('Log in with firefox');
  expect(issues[0].body).not.toContain('chromium');
});

test("a hook's issue closes once the step has passed in each browser, in the cases that met it there", async () => {
  const source = { kind: 'step', id: 'after_each/reset', text: 'Reset', line: 2, hook: 'after_each' };
  const ofHook = failure('reset', { fingerprint: 'tw:checkout:after_each:reset:mismatch', source });
  const hooked = (id, browser, status) =>
    testCase(status === 'failed' ? [ofHook] : [], { id, browser, steps: [{ ...step('Reset', status), ...source }] });
  const reports = [
    run(1, [hooked('a', 'chromium', 'failed'), hooked('b', 'firefox', 'failed')]),
    run(2, [hooked('a', 'chromium', 'passed'), hooked('b', 'chromium', 'passed'), hooked('b', 'firefox', 'failed')]),
    run(3, [hooked('a', 'firefox', 'passed'), hooked('b', 'chromium', 'passed')]),
  ];
  const { issues } = await after(...reports);
  expect(issues).toMatchObject([{ status: 'open', marker: { fingerprints: [{ count: 2 }] } }]);
  expect(failsIn(issues[0])).toEqual(['firefox']);
  expect((await after(...reports, run(4, [hooked('b', 'firefox', 'passed')]))).statuses).toEqual(['closed']);
});
