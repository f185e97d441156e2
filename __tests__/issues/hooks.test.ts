import { describe, expect, test } from 'vitest';
import { failure, onBoard, report, step, testCase } from '../support/issues/filing.ts';
import { TRACKERS } from '../support/issues/trackers.ts';

const FINGERPRINT = 'tw:checkout:after_each:reset:mismatch';
const source = { kind: 'step', id: 'after_each/reset', text: 'Reset the shop', line: 2, hook: 'after_each' };
const ofHook = (fields) => failure('reset', { fingerprint: FINGERPRINT, source, ...fields });
const withHook = (id, status, failures, fields) =>
  testCase(failures, {
    id,
    title: id,
    steps: [step('Open /'), { ...step(source.text, status), ...source }],
    ...fields,
  });
const good = (id, fields) => withHook(id, 'passed', [], fields);
const bad = (id, fields) => withHook(id, 'failed', [ofHook()], fields);
const skipped = (id) => withHook(id, 'skipped', [], { status: 'skipped' });
const run = (day, cases, branch = 'main') =>
  report({ started_at: new Date(Date.UTC(2031, 2, day)).toISOString(), cases, branch });

describe.each(TRACKERS)('on %s', (_, open) => {
  test("a hook's failure in many cases is one issue with one occurrence for each run, until the hook passes", async () => {
    const tracker = await open();
    const ids = Array.from({ length: 12 }, (_, index) => `case-${index}`);
    const { actions } = await tracker.file(
      run(
        1,
        ids.map((id) => bad(id)),
      ),
    );
    await tracker.file(
      run(
        2,
        ids.map((id) => bad(id)),
      ),
    );

    expect(actions).toEqual(ids.map(() => 'opened'));
    expect(tracker.issues()).toMatchObject([
      {
        title: 'Checkout › after_each: “Reset the shop” failed',
        comments: { length: 1 },
        marker: { fingerprints: [{ fingerprint: FINGERPRINT, count: 2 }] },
      },
    ]);
    await tracker.file(
      run(
        3,
        ids.map((id) => good(id)),
      ),
    );
    expect(tracker.issues()).toMatchObject([{ status: 'closed' }]);
  });
});

async function statusesAfter(...reports) {
  const board = onBoard();
  for (const input of reports) await board.file(input);
  return Object.fromEntries(board.issues().map(({ marker, status }) => [marker.fingerprints[0].case, status]));
}

test.each([
  ['every case was skipped', [skipped('a'), skipped('b')]],
  ['the case that met it was skipped', [skipped('a'), good('b')]],
  ['the case that met it did not run', [good('b')]],
  ['the step did not run', [withHook('a', 'skipped', [failure()]), good('b')]],
  ['it failed in another way', [good('a'), withHook('b', 'broken', [ofHook({ not_filed: 'not_understood' })])]],
  ['it passed only on a retry', [good('a'), good('b', { flaky: true, flaky_failures: [ofHook()] })]],
  ['it failed in a retry', [good('a'), withHook('b', 'passed', [failure('a1', { retry_stopped_at: source })])]],
])("a hook's issue stays open when %s", async (_, cases) => {
  expect(await statusesAfter(run(1, [bad('a'), good('b')]), run(2, cases))).toMatchObject({ after_each: 'open' });
});

test('a case and its hook have an issue each, and each closes by itself', async () => {
  const both = run(1, [withHook('a', 'failed', [failure(), ofHook()])]);
  expect(await statusesAfter(both)).toEqual({ a: 'open', after_each: 'open' });
  expect(await statusesAfter(both, run(2, [withHook('a', 'passed', [failure()])]))).toEqual({
    a: 'open',
    after_each: 'closed',
  });
});

test("a case's issue stays open when its hook stops it", async () => {
  const stop = ofHook({
    fingerprint: 'tw:checkout:before_each:reset:mismatch',
    source: { ...source, hook: 'before_each' },
  });
  const statuses = await statusesAfter(run(1, [testCase([failure()])]), run(2, [testCase([stop])]));
  expect(statuses).toEqual({ pay: 'open', before_each: 'open' });
});

test("a case that only another branch has does not keep a hook's issue open", async () => {
  const red = [run(1, [bad('a')]), run(2, [bad('a'), bad('new')], 'topic')];
  expect(await statusesAfter(...red, run(20, [good('a')]))).toEqual({ after_each: 'closed' });
});

test("a removed row's issue stays open when the other rows pass", async () => {
  const rows = [testCase([failure()], { id: 'price-mug' }), testCase([], { id: 'price-kettle' })];
  expect(await statusesAfter(run(1, rows), run(2, rows.slice(1)))).toEqual({ 'price-mug': 'open' });
});
