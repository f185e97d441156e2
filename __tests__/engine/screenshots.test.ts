import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { BaselineFile } from '../../src/engine/screenshots/baseline-file.ts';
import { differenceOf, MASK_COLOR } from '../../src/engine/screenshots/compare.ts';
import { parseAssertion } from '../../src/language/parse.ts';
import { unfilled } from '../../src/language/variables.ts';
import { baselinesFor } from '../../src/run/baselines.ts';
import { bindCheck, checkSchema } from '../../src/suite/checks.ts';
import { restated } from '../support/restated.ts';

/** A white picture of 100×20 pixels, with a box that is 10 high. */
function picture(colour, left, width) {
  const png = new PNG({ width: 100, height: 20 });
  png.data.fill(255);
  for (let y = 5; y < 15; y++)
    png.data.fill(`${colour.slice(1)}ff`, (y * 100 + left) * 4, (y * 100 + left + width) * 4, 'hex');
  return PNG.sync.write(png);
}

test.each([
  [undefined, '160 pixels differ in an area of 28×10 at x 10, y 5'],
  ['159', '160 pixels differ in an area of 28×10 at x 10, y 5, and the tolerance is 159'],
  ['160', undefined],
  ['7.5%', '160 pixels differ in an area of 28×10 at x 10, y 5, and the tolerance is 150'],
  ['8%', undefined],
  ['0.08', undefined],
])('a box that moves, with the tolerance %s', (written, summary) => {
  const { tolerance } = bindCheck(checkSchema.parse({ kind: 'screenshot', name: 'a', tolerance: written }), unfilled);
  expect(differenceOf(picture('#2563eb', 10, 20), picture('#2563eb', 18, 20), tolerance)?.summary).toBe(summary);
});

test.each(['100%', '-1', '1.5', 'low'])('the tolerance %s is refused', (tolerance) => {
  expect(checkSchema.safeParse({ kind: 'screenshot', name: 'a', tolerance }).success).toBe(false);
});

test('another blue differs, and a rounding of the same blue does not', () => {
  expect(differenceOf(picture('#2563eb', 10, 20), picture('#0d6efd', 10, 20))).toBeDefined();
  expect(differenceOf(picture('#2563eb', 10, 20), picture('#2664ea', 10, 20))).toBeUndefined();
});

test('a mask may grow sideways, but may not appear elsewhere', () => {
  expect(differenceOf(picture(MASK_COLOR, 10, 20), picture(MASK_COLOR, 10, 50))).toBeUndefined();
  expect(differenceOf(picture(MASK_COLOR, 10, 20), picture(MASK_COLOR, 50, 20))).toBeDefined();
  expect(differenceOf(picture('#000000', 10, 20), picture(MASK_COLOR, 10, 20))).toBeDefined();
});

const baselines = (settings) =>
  baselinesFor(
    { id: '../a', file: '../tests/a.tripwire.yaml' },
    { context: { browser: () => ({ browserType: () => ({ name: () => 'firefox' }) }) } },
    { settings: { updateScreenshots: true, ...settings }, faults: {} },
  );

test('neither a name nor a suite id leads out of its folder', () => {
  const tail = `tests/..-a.screenshots/my-page-firefox-${process.platform}.png`;
  expect(new BaselineFile(baselines({}), '../..\\My page')).toMatchObject({
    path: `../${tail}`,
    candidate: `baselines/${tail}`,
  });
});

test('a bug report has no baselines, and a replay or an agent writes none', () => {
  expect(baselines({}).writing.updates).toBe(true);
  expect(baselines({ isUntrusted: true })).toBeUndefined();
  expect(baselines({ keepsBaselines: false }).writing).toBeUndefined();
});

test.each([
  ["The page matches the screenshot 'invoice'", undefined],
  ["Expect the page to match the 'invoice' screenshot", undefined],
  ["Verify that the whole page looks like the baseline 'invoice'", undefined],
  ["The header looks like the screenshot 'invoice'", /header/],
  ["The 'Pay' button should match the screenshot 'invoice'", /Pay/],
  ["'css=.total' matches the screenshot named 'invoice'", /\.total/],
])('%s', (sentence, phrase) => {
  expect(restated(sentence)).toBe('expect screenshot invoice');
  const [{ target }] = parseAssertion(sentence, unfilled).checks;
  expect(target?.phrase).toEqual(phrase && expect.stringMatching(phrase));
});

test.each([
  "The page does not match the screenshot 'invoice'",
  "The page no longer matches the screenshot 'invoice'",
  "The header should not look like the screenshot 'invoice'",
  'The page matches the screenshot',
])('%s is not read as a check', (sentence) => {
  expect(parseAssertion(sentence, unfilled)).toBeUndefined();
});
