import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectCases } from '../../src/run/select.ts';
import { UsageError } from '../../src/shared/errors.ts';
import { buildSuite } from '../../src/suite/build.ts';
import { LIMITS } from '../../src/suite/limits.ts';
import { Source } from '../../src/suite/source.ts';

const cases = [
  { id: 'signup', tags: ['slow'], dependsOn: [], steps: [] },
  { id: 'pay', tags: ['smoke'], dependsOn: ['signup'], steps: [] },
  { id: 'help', tags: [], dependsOn: [], steps: [] },
];
const EVERYTHING = { tags: [], excludedTags: [], cases: [], shard: { index: 1, total: 1 } };

function select(selection) {
  const suites = selectCases([{ id: 'app', isolation: 'case', cases }], { ...EVERYTHING, ...selection });
  return suites.flatMap((suite) => suite.cases.map(({ id }) => id));
}

test.each([
  [{}, ['signup', 'pay', 'help']],
  [{ tags: ['smoke'] }, ['signup', 'pay']],
  [{ tags: ['SLOW'] }, ['signup']],
  [{ cases: ['help', 'app:signup'] }, ['signup', 'help']],
  [{ excludedTags: ['smoke', 'slow'] }, ['help']],
  [{ tags: ['smoke'], excludedTags: ['slow'] }, ['signup', 'pay']],
  [{ shard: { index: 2, total: 2 } }, ['help']],
])('%j selects %j', (selection, ids) => {
  expect(select(selection)).toEqual(ids);
});

test.each([
  [{ tags: ['smoek'] }, "there is no tag 'smoek'; did you mean 'smoke'?"],
  [{ cases: ['pya'] }, "there is no case 'pya'; did you mean 'pay'?"],
  [{ tags: ['smoke'], cases: ['help'] }, 'no case is left'],
])('%j is refused, not a green run of nothing', (selection, message) => {
  expect(() => select(selection)).toThrow(UsageError);
  expect(() => select(selection)).toThrow(message);
});

test('shards hold every case once, with its dependencies, and never split a shared session', () => {
  const suite = fc.record({
    isolation: fc.constantFrom('suite', 'case'),
    links: fc.array(fc.option(fc.nat()), { minLength: 1, maxLength: 8 }),
  });
  const property = fc.property(
    fc.array(suite, { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 1, max: 5 }),
    (shapes, total) => {
      const suites = shapes.map(({ isolation, links }, number) => {
        const own = [];
        for (const [index, link] of links.entries()) {
          const parent = link === null ? undefined : own[link % index];
          own.push({
            id: `${number}-${index}`,
            tags: [],
            steps: [],
            dependsOn: parent ? [parent.id] : [],
          });
        }
        return { id: `s${number}`, isolation, cases: own };
      });
      const shards = Array.from({ length: total }, (_, index) =>
        selectCases(suites, { ...EVERYTHING, shard: { index: index + 1, total } }),
      );
      const idsOf = (some) => some.flatMap((one) => one.cases.map(({ id }) => id)).sort();
      expect(idsOf(shards.flat())).toEqual(idsOf(suites));
      for (const part of shards.flat()) {
        expect(idsOf([part])).toEqual(expect.arrayContaining(part.cases.flatMap(({ dependsOn }) => dependsOn)));
        if (part.isolation === 'suite') expect(part.cases).toEqual(suites.find(({ id }) => id === part.id).cases);
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test('the longest chain, written last case first, is ordered and selected whole', () => {
  const ids = Array.from({ length: LIMITS.cases }, (_, index) => `c${index}`);
  const written = ids.map((id, index) => ({ id, depends_on: ids.slice(index + 1, index + 2), steps: ['Reload'] }));
  const source = new Source('app.tripwire.yaml', JSON.stringify({ isolation: 'case', cases: written }));
  const chain = buildSuite(source, { baseUrl: 'http://app.test', env: {} }).cases;
  const [suite] = selectCases([{ id: 'app', isolation: 'case', cases: chain }], { ...EVERYTHING, cases: ['c0'] });
  expect(suite.cases.map(({ id }) => id)).toEqual(ids.toReversed());
});
