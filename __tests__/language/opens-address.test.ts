import { expect, test } from 'vitest';
import { opensAddress } from '../../src/language/plan.ts';
import { unfilled } from '../../src/language/variables.ts';

test.each([
  ['Open /app', true],
  ['Open /app and click Load', true],
  ['Click Load and open /app', false],
  ['Open the menu and click Load', false],
])('%s starts at an address: %s', (text, expected) => {
  expect(opensAddress({ text }, unfilled)).toBe(expected);
});
