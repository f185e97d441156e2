import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { progressOf } from '../../src/apps/ui/dashboard/progress.ts';
import { inEachBrowser } from '../../src/features/reproduce/browsers.ts';
import { resolveSettings } from '../../src/pipeline-settings.ts';
import { loadSuites } from '../../src/suite/load.ts';
import { updateSuites } from '../../src/suite/update.ts';
import { workspace } from '../support/cli.ts';

const OPTIONS = { baseUrl: 'http://127.0.0.1:1', env: {} };

async function suiteWith(keys) {
  const dir = workspace({ 'a.tripwire.yaml': `${keys}\ncases:\n  - id: a\n    steps:\n      - Click Save\n` });
  return { suites: await loadSuites([dir], OPTIONS), file: path.join(dir, 'a.tripwire.yaml') };
}

test('browsers keep their order and count once, and an unknown one is refused', () => {
  const browsersOf = (...browser) => resolveSettings({ browser }, {}).browsers;
  expect(browsersOf()).toEqual(['chromium']);
  expect(browsersOf('webkit, Firefox', 'webkit')).toEqual(['webkit', 'firefox']);
  expect(() => browsersOf('safari')).toThrow("browser is 'safari'; expected chromium, firefox or webkit");
});

test("a misspelt device gets a suggestion, and a suite's viewport wins over the device's", async () => {
  await expect(suiteWith('device: Pixle 7')).rejects.toThrow(/:1: .*no device 'Pixle 7'; did you mean 'Pixel 7'/);
  const { suites } = await suiteWith('device: pixel 7\nviewport: 500x600');
  expect(suites[0]).toMatchObject({ viewport: { width: 500, height: 600 }, device: { options: { hasTouch: true } } });
});

test.each([
  ['agree', 'passed', 'Click Keep', undefined],
  ['healed differently', 'passed', 'Click Store', 'the browsers did not all heal it'],
  ['did not both heal', 'passed', undefined, 'the browsers did not all heal it'],
  ['did not both pass', 'failed', 'Click Keep', 'did not pass in every browser'],
])('--update, when the browsers %s', async (_, status, reworded, why) => {
  const { suites, file } = await suiteWith('');
  const [{ id }] = suites[0].cases[0].steps;
  const stepTo = (sentence) => ({ id, status: 'passed', healed: Boolean(sentence), reworded: sentence });
  const cases = [
    { id: 'a', browser: 'firefox', status, steps: [stepTo(reworded)] },
    { id: 'a', browser: 'chromium', status: 'passed', steps: [stepTo('Click Keep')] },
  ];
  const { warnings } = await updateSuites({ warnings: [], suites: [{ id: 'a', cases }] }, suites, OPTIONS);
  expect(warnings).toEqual(why ? [expect.stringContaining(why)] : []);
  expect(fs.readFileSync(file, 'utf8')).toContain(why ? 'Click Save' : 'Click Keep');
});

test.each([
  [['not_reproduced', 'reproduced', 'not_reproduced'], 'reproduced', 2],
  [['could_not_tell', 'not_reproduced', 'reproduced'], 'reproduced', 3],
  [['not_reproduced', 'could_not_tell', 'not_reproduced'], 'could_not_tell', 3],
  [['not_reproduced', 'not_reproduced', 'not_reproduced'], 'not_reproduced', 3],
])('a bug report with the verdicts %j is %s', async (verdicts, verdict, tried) => {
  const names = ['chromium', 'firefox', 'webkit'];
  const attemptIn = async (name) => ({ verdict: verdicts[names.indexOf(name)], reason: '' });
  const result = await inEachBrowser(names, new AbortController().signal, attemptIn);
  expect([result.verdict, result.browsers.length]).toEqual([verdict, tried]);
});

test("the live view keeps a case's browsers apart", () => {
  const suite = { id: 's', name: 'S' };
  const [{ cases }] = progressOf([
    {
      type: 'run-started',
      browsers: ['chromium', 'firefox'],
      suites: [{ ...suite, cases: [{ id: 'a', title: 'A' }] }],
    },
    { type: 'step-finished', suite, caseId: 'a', browser: 'firefox', step: { id: 'one' } },
    { type: 'case-retrying', suite, title: 'A', browser: 'firefox' },
    { type: 'case-finished', suite, result: { id: 'a', title: 'A', browser: 'chromium', status: 'passed', steps: [] } },
  ]);
  expect([...cases.values()]).toEqual([
    { id: 'a', title: 'A', browser: 'chromium', steps: [], result: expect.objectContaining({ status: 'passed' }) },
    { id: 'a', title: 'A', browser: 'firefox', steps: [{ id: 'one' }], isRetrying: true },
  ]);
});
