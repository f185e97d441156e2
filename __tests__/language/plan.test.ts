import { expect, test } from 'vitest';
import { planStep } from '../../src/language/plan.ts';

const TYPE = 'Type 99 into Seats';

test.each([
  [[`${TYPE} and expect 'Too many'`], false, true],
  [[TYPE, "Expect 'Too many'"], false, true],
  [[TYPE, 'Press Tab', 'Wait 1 second', "Expect 'Too many'"], false, true],
  [[TYPE], true, true],
  [[TYPE], false, false],
  [[TYPE, 'Click Save'], true, false],
  [[`${TYPE} and press Enter`, "Expect 'Saved'"], true, false],
  [[TYPE, "If 'Too many' is shown, click Back"], true, false],
  [[TYPE, 'Book the cheapest flight'], true, false],
])('after the typing in %j, with assertions: %s, a check comes next: %s', (texts, hasAssertions, isCheckNext) => {
  const [step, ...following] = texts.map((text) => ({ text, secret: false, request: undefined }));
  expect(planStep(step, following, String, String, hasAssertions).clauses[0].isCheckNext).toBe(isCheckNext);
});
