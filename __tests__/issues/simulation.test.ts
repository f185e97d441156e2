import { describe, expect, test } from 'vitest';
import { failure, report, testCase } from '../support/issues/filing.ts';
import { Filer } from '../support/issues/simulation/filer.ts';
import { playHistory } from '../support/issues/simulation/history.ts';
import { ACTIONS } from '../support/issues/simulation/people.ts';
import { interleave } from '../support/issues/simulation/scheduler.ts';
import { heldBy, Store } from '../support/issues/simulation/store.ts';

/** `npm run test:simulation` plays 1,000. */
const HISTORIES = Number(process.env.HISTORIES ?? 100);
const SITUATIONS = [
  ...['opened', 'commented', 'reopened', 'error'].map((action) => `outcome: ${action}`),
  'outcome: counted, but it already has a comment from the last day',
  'outcome: this run was already filed',
  'outcome: closed as not planned',
  'outcome: closed as a duplicate',
  'outcome: already fixed, and this commit is older than the fix',
  ...['reopen', 'close', 'clear', 'close_twin', 'release'],
  ...['passed', 'was deleted', 'went stale'].map((ending) => `closed since the branch ${ending}`),
  ...['Replaces', 'Related', 'new failures'].map((words) => `a new issue says ${words}`),
  ...['flaky', 'skipped', 'filtered'].map((mishap) => `a failing case is ${mishap}`),
  ...['lag', 'refusal', 'lost answer', 'lost request', 'kill'].map((fault) => `fault: ${fault}`),
  ...ACTIONS.map(([name]) => `a person ${name}`),
  "a duplicate's failure is taken over",
  "a person's issue is used",
  'a comment after the tenth',
  'a marker is overwritten',
  'a failure is held back',
  'a late report',
  'a report is filed again',
  'shards',
  'a matrix of browsers',
  'several browsers count once',
  'closed once the last browser passed',
];

test(
  `${HISTORIES} histories break no rule, and between them reach every situation`,
  async () => {
    const reached = new Map();
    const reach = (situation) => reached.set(situation, (reached.get(situation) ?? 0) + 1);
    for (let seed = 1; seed <= HISTORIES; seed++) {
      const { violations, log } = await playHistory(seed, reach);
      if (violations.length > 0) expect.fail(`seed ${seed}: ${violations[0]}\n${log()}`);
    }
    expect(SITUATIONS.filter((situation) => (reached.get(situation) ?? 0) < HISTORIES / 100)).toEqual([]);
  },
  HISTORIES * 1200,
);

test('a seed always plays the same history', async () => {
  const logOf = async (seed) => (await playHistory(seed)).log();
  expect(await logOf(7)).toBe(await logOf(7));
  expect(await logOf(7)).not.toBe(await logOf(8));
});

describe('situations too rare to leave to chance', () => {
  const hour = (number) => new Date(Date.UTC(2031, 2, 1, number)).toISOString();
  const caseOf = (id, fails) => testCase(fails ? [failure(id)] : [], { id });
  const run = (number, branch, cases) => report({ started_at: hour(number), branch, cases });
  const red = (number, branch, ...ids) =>
    run(
      number,
      branch,
      ids.map((id) => caseOf(id, true)),
    );
  const green = (number, branch, ...ids) =>
    run(
      number,
      branch,
      ids.map((id) => caseOf(id, false)),
    );
  const statuses = (store) => store.all().map(({ status }) => status);
  const outcomesOf = ({ result }) => [...result.outcomes.values()];

  async function file(store, input, conditions) {
    const filer = new Filer(store, input, conditions);
    await interleave([(clock) => filer.run(clock)], () => 0);
    return filer;
  }

  async function after(...reports) {
    const store = new Store();
    for (const input of reports) await file(store, input);
    return store;
  }

  /** Has `event` happen just before the first call of that name, which meets with the fault that it gives. */
  function before(name, event) {
    const pending = [event];
    return { faultAt: (call) => (call === name ? pending.pop()?.() : undefined) };
  }
  const meanwhile = (name, change) => before(name, () => void change());
  /** A list that shows no issue, so that the filer makes a twin. */
  const blind = { lagOf: () => Infinity };

  test('an issue that is closed just as a failure is recorded in it is reopened', async () => {
    const store = await after(red(1, 'main', 'a'));
    const filer = await file(
      store,
      red(2, 'main', 'a'),
      meanwhile('write', () => store.change(1, { status: 'closed' })),
    );

    expect(outcomesOf(filer)).toMatchObject([{ action: 'reopened' }]);
    expect(store.all()).toMatchObject([{ status: 'open', comments: { length: 1 } }]);
  });

  test('a marker that is overwritten every time ends in an error', async () => {
    const store = await after(red(1, 'main', 'a'));
    const { marker } = store.get(1);
    const faultAt = (call) => void (call === 'refresh' && store.change(1, { marker }));

    expect(outcomesOf(await file(store, red(2, 'main', 'a'), { faultAt }))).toMatchObject([{ action: 'error' }]);
  });

  test('a close whose answer was lost is still explained and reported', async () => {
    const store = await after(red(1, 'main', 'a'));
    const { result } = await file(
      store,
      green(2, 'main', 'a'),
      before('write', () => 'lost answer'),
    );

    expect(result.closed).toHaveLength(1);
    expect(store.get(1).comments).toEqual([expect.stringContaining('Passing again')]);
  });

  test('a green run says so when it could not read an issue to close', async () => {
    const store = await after(red(1, 'main', 'a'));
    const { warnings } = await file(
      store,
      green(2, 'main', 'a'),
      before('refresh', () => 'refusal'),
    );

    expect(warnings).toEqual([expect.stringContaining('could not be read')]);
  });

  test("a twin's later failure on the same branch outlasts a slow pass", async () => {
    const store = await after(red(1, 'main', 'a'));
    await file(store, red(3, 'main', 'a'), blind);
    await file(store, green(2, 'main', 'a'));

    expect(statuses(store)).toEqual(['open', 'duplicate']);
  });

  test('a twin is not closed with a branch that it gained after the plan', async () => {
    const store = await after(red(1, 'main', 'a'));
    await file(store, red(1, 'main', 'a'), blind);
    const { marker } = (await after(red(2, 'topic', 'a'))).get(1);
    await file(
      store,
      green(3, 'main', 'a'),
      meanwhile('read', () => store.change(2, { marker })),
    );

    expect(statuses(store)).toEqual(['open', 'duplicate']);
  });

  test('a filer keeps its own issue when the list shows only a younger twin', async () => {
    const store = new Store();
    const { marker } = (await after(red(2, 'topic', 'a'))).get(1);
    const faultAt = () => void (store.all().length === 1 && store.add({ labelled: true, marker }));
    await file(store, red(1, 'main', 'a'), { faultAt, lagOf: (id) => (id === '1' ? Infinity : 0) });

    expect(statuses(store)).toEqual(['open', 'duplicate']);
  });

  test('of two locked issues one stays open, even where a closed one speaks for the failure', async () => {
    const store = await after(red(1, 'main', 'a'));
    for (const fields of [{ locked: true }, { locked: true }])
      store.add({ labelled: true, marker: store.get(1).marker, ...fields });
    store.change(1, { status: 'not_planned' });
    await file(store, red(2, 'main', 'a'));

    expect(statuses(store)).toEqual(['not_planned', 'open', 'duplicate']);
  });

  test('an issue that gave up its last failing fingerprint is closed by the next pass', async () => {
    const many = Array.from({ length: 11 }, (_, index) => `a${index}`);
    const store = await after(red(1, 'main', ...many), green(2, 'main', ...many.slice(1)));
    store.change(1, { locked: true });
    await file(store, red(3, 'main', 'a0'));
    await file(store, green(4, 'main', ...many));

    expect(statuses(store)).toEqual(['closed', 'closed']);
  });

  test.each([
    ['is a duplicate', { status: 'duplicate', originalId: '2' }],
    ['was closed and locked', { status: 'closed', locked: true }],
  ])('the branches of an issue that %s hold its successor open', async (_, fields) => {
    const store = await after(red(1, 'topic', 'a'), red(2, 'main', 'b'));
    store.change(1, fields);
    await file(store, red(3, 'main', 'a'));
    await file(store, green(4, 'main', 'a', 'b'));

    expect(store.all().at(-1)).toMatchObject({ status: 'open' });
    expect(heldBy(store.all().at(-1))).toContain(failure('a').fingerprint);
  });

  test('a duplicate of a closed twin leads to the original', async () => {
    const store = await after(red(1, 'main', 'a'));
    await file(store, red(2, 'main', 'a'), blind);
    await file(store, red(3, 'main', 'b'));
    store.change(3, { status: 'duplicate', originalId: '2' });

    expect(outcomesOf(await file(store, red(4, 'main', 'b')))).toMatchObject([
      { action: 'commented', url: store.get(1).url },
    ]);
  });

  test("an original that cannot be read is not taken for a person's", async () => {
    const store = await after(red(1, 'main', 'a', 'b'), green(2, 'main', 'a'));
    store.change(2, { status: 'duplicate', originalId: '1' });
    let refreshes = 0;
    const faultAt = (call) => (call === 'refresh' && ++refreshes === 2 ? 'refusal' : undefined);

    expect(outcomesOf(await file(store, red(3, 'main', 'b'), { faultAt }))).toMatchObject([{ action: 'error' }]);
    expect(statuses(store)).toEqual(['closed', 'duplicate']);
  });

  test('a run counts for every failure of an issue, even one that another issue speaks for', async () => {
    const both = (number, branch) => run(number, branch, [testCase([failure('a1'), failure('a2')])]);
    const store = await after(run(1, 'main', [testCase([failure('a1')])]));
    store.add({ labelled: true, status: 'closed', marker: (await after(both(2, 'main'))).get(1).marker });
    store.change(1, { status: 'not_planned' });
    await file(store, both(3, 'topic'));

    expect(store.get(2).marker.fingerprints).toMatchObject([{ count: 2 }, { count: 2 }]);
  });
});
