import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectCases } from '../../src/run/select.ts';
import { QUICK, runSuite, statuses } from '../support/suite.ts';

const steps = ["Expect 'Home'"];
const cases = [
  { id: 'signup', tags: ['slow'], steps },
  { id: 'pay', tags: ['smoke'], depends_on: 'signup', steps },
  { id: 'help', steps },
];

test.each([
  [
    ['--tag', 'smoke'],
    ['signup', 'pay'],
  ],
  [
    ['--case', 'help', '--case', 'app:signup'],
    ['signup', 'help'],
  ],
  [['--exclude-tag', 'smoke,slow'], ['help']],
  [['--shard', '2/2'], ['help']],
])('%s runs %s', async (flags, ids) => {
  const run = await runSuite(
    { '/': 'Home' },
    { isolation: 'case', cases },
    { args: [...QUICK, '--timeout', '10', ...flags] },
  );
  expect(statuses(run)).toEqual(Object.fromEntries(ids.map((id) => [id, 'passed'])));
});

test.each([
  [['--tag', 'smoek'], "there is no tag 'smoek'; did you mean 'smoke'?"],
  [['--case', 'pya'], "there is no case 'pya'; did you mean 'pay'?"],
  [['--shard', '3/2'], "shard is '3/2'"],
])('%s is refused, not a green run of nothing', async (flags, message) => {
  expect(await runSuite({}, { cases }, { args: flags })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining(message),
  });
});

test('--workers runs cases side by side', async () => {
  // Each page is answered only once both have been asked for.
  const waiting = [];
  const meet = (_, response) => waiting.push(response) === 2 && waiting.map((open) => open.end('Met'));
  const both = ['a', 'b'].map((id) => ({ id, steps: [`Open /meet?${id}`, "Expect 'Met'"] }));
  const run = await runSuite(
    { '/meet': meet },
    { isolation: 'case', cases: both },
    { args: [...QUICK, '--timeout', '20', '--workers', '2'] },
  );
  expect(statuses(run)).toEqual({ a: 'passed', b: 'passed' });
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
            dependsOn: parent ? [...parent.dependsOn, parent.id] : [],
          });
        }
        return { id: `s${number}`, isolation, cases: own };
      });
      const shards = Array.from({ length: total }, (_, index) =>
        selectCases(suites, { tags: [], excludedTags: [], cases: [], shard: { index: index + 1, total } }),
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
