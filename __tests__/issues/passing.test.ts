import { describe, expect, test } from 'vitest';
import { failure, onGitHub, report, testCase } from '../support/issues/filing.ts';
import { TRACKERS } from '../support/issues/trackers.ts';

const day = (number) => new Date(Date.UTC(2031, 2, number)).toISOString();
const commitOf = (number) => String(number).padStart(7, 'a');
const red = (number, branch = 'main', more = {}) =>
  report({ started_at: day(number), commit: commitOf(number), branch, ...more });
const green = (number, branch, more) => red(number, branch, { failures: [], ...more });
const historyWith = (relation, branches) => ({
  history: { relation: async () => relation, branches: async () => branches },
});

describe.each(TRACKERS)('on %s', (_, open) => {
  async function after(...reports) {
    const tracker = await open();
    for (const input of reports) await tracker.file(input);
    return { ...tracker, statuses: () => tracker.issues().map(({ status }) => status) };
  }

  test('a pass closes the issue once, and a regression reopens it', async () => {
    const tracker = await after(red(1));
    const pass = green(2);
    const { filed } = await tracker.file(pass);
    await tracker.file(pass);

    expect(filed.closed_issues).toMatchObject([{ fingerprints: ['tw:checkout:pay:a1:mismatch'] }]);
    expect(tracker.issues()).toMatchObject([
      { status: 'closed', comments: [expect.stringContaining('Passing again')] },
    ]);
    expect((await tracker.file(red(3))).actions).toEqual(['reopened']);
    await tracker.file(pass);
    expect(tracker.statuses()).toEqual(['open']);
  });

  test('it stays open until every branch that failed has passed', async () => {
    const tracker = await after(red(1), red(2, 'topic'), green(3, 'other'), green(4, 'topic'));
    expect(tracker.statuses()).toEqual(['open']);
    await tracker.file(green(5));
    expect(tracker.statuses()).toEqual(['closed']);
  });

  test.each([
    ['a flaky pass', { cases: [testCase([], { flaky: true })] }],
    ['a skipped case', { cases: [testCase([], { status: 'skipped' })] }],
    ['a case that did not run', { cases: [testCase([], { id: 'refund' })] }],
    ['an unreachable deployment', { failures: [failure('a1', { not_filed: 'unreachable' })] }],
    ['a sentence that was not understood', { failures: [failure('a1', { not_filed: 'not_understood' })] }],
    ['another scope', { scope: 'staging' }],
  ])('%s closes nothing', async (_, more) => {
    expect((await after(red(1), green(2, 'main', more))).statuses()).toEqual(['open']);
  });

  test('a branch stops counting once it is deleted or 14 days old, and the default branch passes', async () => {
    const tracker = await after(red(1, 'old'), red(10, 'merged'), green(20, 'topic'));
    await tracker.file(green(14), historyWith(undefined, ['main', 'old']));
    expect(tracker.issues()).toMatchObject([
      { status: 'open', marker: { fingerprints: [{ branches: [{ name: 'old' }] }] } },
    ]);
    await tracker.file(green(16), historyWith(undefined, ['main', 'old']));
    expect(tracker.statuses()).toEqual(['closed']);
  });

  test('an issue that a person reopened is not closed again by the next pass', async () => {
    const tracker = await after(red(1), green(2));
    tracker.setStatus(1, 'open');
    await tracker.file(green(3));
    expect(tracker.statuses()).toEqual(['open']);
  });

  test.each([
    ['a branch from before the fix', red(6, 'topic'), 'before', 'skipped'],
    ['a branch that lacks the fix', red(6, 'topic'), 'apart', 'skipped'],
    ['a commit that had already failed', red(6, 'topic', { commit: commitOf(1) }), undefined, 'skipped'],
    ['a run that started before the fix', red(2), undefined, 'skipped'],
    ['a branch that has the fix', red(6, 'topic'), 'contains', 'reopened'],
    ['a branch of unknown age', red(6, 'topic'), undefined, 'reopened'],
    ['a rollback of the default branch', red(6, 'main', { commit: commitOf(1) }), 'before', 'reopened'],
  ])('after a fix, %s', async (_, input, relation, action) => {
    const tracker = await after(red(1), green(5));
    expect((await tracker.file(input, historyWith(relation))).actions).toEqual([action]);
  });
});

test('a regression is reopened even if its comment is refused, and a close that fails is reported', async () => {
  const { github, file, issues } = await onGitHub();
  await file(red(1));
  github.fail('update', { status: 403 });
  expect((await file(green(2))).filed.unfinished_trackers).toEqual(['github']);

  await file(green(2));
  github.fail('comments', { status: 404, times: Infinity });
  expect([(await file(red(3))).actions, issues()[0].status]).toEqual([['error'], 'open']);
});

test('with no checkout, GitHub is asked about commits and branches', async () => {
  const { github, file, issues } = await onGitHub();
  await file(red(1, 'merged'));
  await file(green(2));
  github.comparisons[`${commitOf(2)}...${commitOf(3)}`] = 'behind';

  expect((await file(red(3, 'topic'))).actions).toEqual(['skipped']);
  expect(issues()).toMatchObject([{ status: 'closed' }]);
});
