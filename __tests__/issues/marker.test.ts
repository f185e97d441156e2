import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { LONGEST_MARKER, packed, readMarker } from '../../src/issues/marker.ts';
import { cleared, firstMarker, mergedWith, reproduced } from '../../src/issues/marker-changes.ts';
import { report } from '../support/issues/filing.ts';

/** Hashes, because text that repeats itself would compress too well. */
const hash = (seed, length) => createHash('sha1').update(String(seed)).digest('hex').slice(0, length);
const minute = (count) => new Date(Date.UTC(2031, 2, 9, 0, count)).toISOString();
const run = (count, branch) =>
  report({ id: hash(`run ${count}`, 36), started_at: minute(count), branch, commit: hash(count, 40) }).run;
const occurrences = (ids, { id: runId }) =>
  ids.map((id) => ({
    fingerprint: `tw:checkout:${id}:${hash(id, 8)}:mismatch`,
    suite: 'checkout',
    case: id,
    runId,
    browser: 'chromium',
  }));
const first = (ids, info) => firstMarker(occurrences(ids, info), { run: info, browsers: [] });
const again = (marker, ids, info) => reproduced(marker, occurrences(ids, info), { run: info, browsers: [] }, true);
const passing = (ids, info) => ({
  run: info,
  findings: [],
  passed: new Map(ids.map((id) => [`checkout:${id}`, new Set(['chromium'])])),
});
const manyIds = (size) => Array.from({ length: size }, (_, index) => `case-${hash(index, 12)}`);

function onBranches(ids, branches) {
  let marker = first(ids, run(0, 'main'));
  for (let count = 1; count <= branches; count++) marker = again(marker, ids, run(count, `feature/${count}`));
  return marker;
}

test('a run that is filed late counts, but does not turn back the time or the commit', () => {
  expect(again(first(['a'], run(5, 'main')), ['a'], run(1, 'main')).fingerprints).toMatchObject([
    { count: 2, last_seen: minute(5), branches: [{ commit: hash(5, 40), last_seen: minute(5) }] },
  ]);
});

test('only the fingerprints that failed again are counted, and a run only once', () => {
  const marker = again(first(['a', 'b'], run(0, 'main')), ['b'], run(1, 'main'));

  expect(marker.fingerprints).toMatchObject([{ count: 1 }, { count: 2 }]);
  expect(again(marker, ['b'], run(1, 'main'))).toBe(marker);
});

test.each([1, 25, 200])('a marker of %i failures fits on many branches, and says when it dropped one', (size) => {
  const marker = onBranches(manyIds(size), 60);

  const [{ count, branches, dropped_branch_seen }] = marker.fingerprints;
  expect(JSON.stringify(packed(marker)).length).toBeLessThanOrEqual(LONGEST_MARKER);
  expect([count, marker.runs.length, branches[0].name]).toEqual([61, 50, 'feature/60']);
  expect(dropped_branch_seen).toBe(minute(60 - branches.length));
});

test('a marker of 200 failures is stored compressed, and read back whole', () => {
  const marker = onBranches(manyIds(200), 2);
  const stored = JSON.parse(JSON.stringify(packed(marker)));

  expect(stored).toEqual({ version: 1, packed: expect.any(String) });
  expect(readMarker(stored)).toEqual({ marker });
  expect(readMarker({ ...stored, packed: stored.packed.slice(0, -100) })).toMatchObject({ fingerprints: 'unknown' });
});

test("a branch that was dropped for room, a twin's too, counts until it is stale", () => {
  const crowded = onBranches(['a'], 30);
  let marker = mergedWith(first(['a'], run(30, 'feature/30')), crowded);
  for (const { name } of marker.fingerprints[0].branches)
    marker = cleared(marker, passing(['a'], run(40, name)), undefined);

  expect(marker).toMatchObject({ fixed: null, fingerprints: [{ branches: [] }] });
  expect(cleared(marker, passing(['a'], run(15 * 24 * 60, 'main')), undefined).fixed).toMatchObject({ branch: 'main' });
});

test("a duplicate's later occurrence replaces an earlier one, and not the other way round", () => {
  const [early, late] = [first(['a'], run(1, 'main')), first(['a'], run(2, 'main'))];

  expect(mergedWith(early, late).fingerprints[0].branches).toEqual(late.fingerprints[0].branches);
  expect(mergedWith(late, early)).toBe(late);
});
