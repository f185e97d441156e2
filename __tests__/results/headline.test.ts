import { expect, test } from 'vitest';
import { headlineOf } from '../../src/results/headline.ts';

test.each([
  [{ passed: 1 }, {}, '1 case passed'],
  [{ passed: 3 }, {}, 'All 3 cases passed'],
  [{ passed: 1, failed: 2, broken: 1 }, {}, '2 of 4 cases failed, and 1 broke'],
  [{ passed: 3 }, { interrupted: true }, 'The run was stopped'],
  [{ passed: 3 }, { missing_shards: ['2/2'] }, 'The run is incomplete'],
  [{}, {}, 'Nothing was tested'],
])('the heading for %o and %o', (totals, run, text) => {
  expect(headlineOf({ passed: 0, failed: 0, broken: 0, skipped: 0, ...totals }, run).text).toBe(text);
});
