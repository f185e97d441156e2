import { settle } from '../browser/waiting.ts';
import type { StepResult } from '../results/report.ts';
import { unlessSlow } from '../shared/time.ts';
import { type Destination, saveScreenshot, screenshotOf } from './artifacts.ts';
import type { AttemptContext } from './attempt.ts';

const MOST_PICTURES = 5;
const TIMEOUT_MS = 2000;

/**
 * Screenshots of the steps before a failure. They are taken during the retry, so that passing cases are not slowed
 * down.
 */
export class StepScreenshots {
  readonly #steps: StepResult[];
  readonly #pictures = new Map<StepResult, Buffer | undefined>();

  /** The last step is left out: it has the failure's own screenshot, and its checks must not be delayed. */
  constructor(firstAttempt: StepResult[]) {
    this.#steps = firstAttempt
      .filter(({ status, hook }) => status !== 'skipped' && hook !== 'after_each')
      .slice(-MOST_PICTURES - 1, -1);
  }

  readonly take = async ({ id, status }: StepResult, { session }: AttemptContext): Promise<void> => {
    const step = this.#steps.find((known) => known.id === id);
    if (!step || status !== 'passed') return;
    await unlessSlow(TIMEOUT_MS, settle(session.driver, 'action')).catch(() => undefined);
    this.#pictures.set(step, await screenshotOf(session));
  };

  async save(destination: Destination, name: string): Promise<void> {
    for (const [step, picture] of this.#pictures) step.screenshot = await saveScreenshot(picture, destination, name);
  }
}
