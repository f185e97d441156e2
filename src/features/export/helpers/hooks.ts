// The steps of `after_each`.

import { MissingCapture } from './values.ts';

/** The hook runs however the steps end, and never hides their failure. It leaves out a step whose value they never captured. */
export async function withAfterEach(
  steps: () => Promise<void>,
  hook: (unlessExcused: (error: unknown) => void) => Promise<void>,
): Promise<void> {
  const errors: unknown[] = [];
  await steps().catch((error: unknown) => errors.push(error));
  const unlessExcused = (error: unknown): void => {
    if (errors.length === 0 || !(error instanceof MissingCapture)) throw error;
  };
  await hook(unlessExcused).catch((error: unknown) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}
