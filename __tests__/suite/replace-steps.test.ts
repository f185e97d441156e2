import { expect, test } from 'vitest';
import { withSteps } from '../../src/suite/add-case.ts';

const change = { index: 0, from: 1, to: 2, steps: ['X', 'Y'], env: {} };

test.each([
  [
    'cases:\n- steps:\n  - A # a\n  # b\n  - do: B\n    secret: true\n  - C\n',
    'cases:\n- steps:\n  - A # a\n  # b\n  - X\n  - Y\n  - C\n',
  ],
  ['cases:\r\n  - steps: [A, B, C] # c\r\n', 'cases:\r\n  - steps: [A, "X","Y", C] # c\r\n'],
])('only the named steps change in %j', (before, after) => {
  expect(withSteps('a.yaml', before, change)).toBe(after);
});

test('steps that another case shares through an anchor are refused', () => {
  const text = 'cases:\n  - steps: &all [A, B]\n  - steps: *all\n';
  expect(() => withSteps('a.yaml', text, change)).toThrow('its steps cannot be replaced');
});
