import { addMock } from '../engine/mock-step.ts';
import { substitute } from '../language/variables.ts';
import type { WrittenMock } from '../suite/mocks.ts';
import type { Step } from '../suite/types.ts';
import type { AttemptContext } from './attempt.ts';

/**
 * Sets up the mock of `step`, which is `outer` or inside it. Its warning stands unless a request matches it in some
 * attempt, so a hook's mock need not be used by every case.
 */
export async function runMock(mock: WrittenMock, step: Step, outer: Step, context: AttemptContext): Promise<void> {
  const { session, values, faults } = context;
  const target = [mock.method?.toUpperCase(), substitute(mock.url, step.args)].filter(Boolean).join(' ');
  const call = outer === step ? '' : ` (called at ${outer.file}:${outer.line})`;
  const warning = `${step.file}:${step.line}: no request matched the mock for ${target}${call}. A mock must come before its request, and fit the whole URL with its query`;
  await addMock(session.driver, mock, values.lookup, () => faults.withdraw(warning));
  faults.warn(warning);
}
