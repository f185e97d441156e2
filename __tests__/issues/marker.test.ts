import { expect, test } from 'vitest';
import { firstMarker, reproduced } from '../../src/issues/marker.ts';
import { report } from './support.ts';

const identity = (id) => ({ fingerprint: `tw:checkout:pay:${id}:mismatch`, suite: 'checkout', case: 'pay' });
const minute = (count) => new Date(Date.UTC(2031, 2, 9, 0, count)).toISOString();
const run = (count, branch) => report({ started_at: minute(count), branch, commit: `commit-${count}` }).run;

test('a run that is filed late counts, but does not turn back the time or the commit', () => {
  const marker = reproduced(
    firstMarker(null, [identity('a1')], run(5, 'main')),
    [identity('a1').fingerprint],
    run(1, 'main'),
  );

  expect(marker.fingerprints).toMatchObject([
    { count: 2, last_seen: minute(5), branches: [{ commit: 'commit-5', last_seen: minute(5) }] },
  ]);
});

test('only the fingerprints that failed again are counted', () => {
  const marker = firstMarker(null, [identity('a1'), identity('a2')], run(0, 'main'));

  expect(reproduced(marker, [identity('a2').fingerprint], run(1, 'main')).fingerprints).toMatchObject([
    { count: 1 },
    { count: 2 },
  ]);
});

test.each([1, 25])('a marker of %i failures stays small on many branches, and says when it dropped one', (size) => {
  const failing = Array.from({ length: size }, (_, index) => identity(`a${index}`));
  const fingerprints = failing.map(({ fingerprint }) => fingerprint);
  let marker = firstMarker(null, failing, run(0, 'main'));
  for (let count = 1; count <= 200; count++) marker = reproduced(marker, fingerprints, run(count, `feature/${count}`));

  const [{ count, branches, dropped_branch_seen }] = marker.fingerprints;
  expect(JSON.stringify(marker).length).toBeLessThanOrEqual(20_000);
  expect([count, marker.runs.length, branches[0].name]).toEqual([201, 50, 'feature/200']);
  expect(dropped_branch_seen).toBe(minute(200 - branches.length));
});
