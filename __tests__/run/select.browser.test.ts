import { expect, test } from 'vitest';
import { PASSING, runSuite, statuses } from '../support/suite.ts';

const steps = ["Expect 'Home'"];
// Each flag alone keeps one of the last three out of the second shard.
const cases = [
  { id: 'signup', steps: [...steps, ...steps, ...steps] },
  { id: 'pay', tags: ['smoke'], depends_on: 'signup', steps },
  { id: 'help', tags: ['smoke'], steps },
  { id: 'untagged', steps },
  { id: 'excluded', tags: ['smoke', 'slow'], steps },
  { id: 'unnamed', tags: ['smoke'], steps },
];
const run = (flags) => runSuite({ '/': 'Home' }, { isolation: 'case', cases }, { args: [...PASSING, ...flags] });

test('--tag, --exclude-tag, --case and --shard narrow a run together', async () => {
  const tags = ['--tag', 'smoke', '--exclude-tag', 'flaky,slow'];
  const named = ['--case', 'pay,untagged,excluded', '--case', 'app:help'];
  expect(statuses(await run([...tags, ...named, '--shard', '2/2']))).toEqual({ help: 'passed' });
});

test('an unknown tag exits 3', async () => {
  expect(await run(['--tag', 'smoek'])).toMatchObject({ code: 3, stderr: expect.stringContaining('there is no tag') });
});
