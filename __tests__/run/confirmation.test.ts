import { expect, test } from 'vitest';
import { describeRetry } from '../../src/results/failure-text.ts';
import { confirmationOf } from '../../src/run/confirmation.ts';

const source = (id) => ({ kind: 'step', id, text: `Click ${id}`, line: 4 });
const attempt = (ids, replayedCase) => ({ replayedCase, stops: ids.map((id) => ({ source: source(id) })) });
const after = (...retries) => confirmationOf({ source: source('Pay') }, attempt(['Pay']), retries);

test('any retry that failed at the same place confirms a failure', () => {
  expect(after(attempt(['Open']), attempt(['Total', 'Pay']))).toEqual({ confirmed: true });
});

test('no retry confirms nothing', () => {
  expect(after()).toEqual({ confirmed: false });
});

test('a step with the same id in a replayed case is another place', () => {
  const outcome = after(attempt(['Pay'], 'signup'));
  expect(outcome.confirmed).toBe(false);
  expect(describeRetry(outcome)).toBe(
    "stopped elsewhere, at the step “Click Pay” (line 4), while 'signup' was replayed",
  );
});
