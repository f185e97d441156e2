import { settle } from '../engine/actions/navigation.ts';
import type { StepResult } from '../results/report.ts';
import { unlessSlow } from '../shared/time.ts';
import { pictureOf, savePicture } from './artifacts.ts';
import type { AttemptContext } from './attempt.ts';

const MOST_PICTURES = 5;
const PATIENCE = 2000;

/** Pictures of the steps that led to a failure. They are taken on its retry, so that no passing case pays for them. */
export class StepScreenshots {
  readonly #steps: StepResult[];
  readonly #pictures = new Map<StepResult, Buffer | undefined>();

  /** The last step that ran has the failure's own picture, and nothing may come between it and its checks. */
  constructor(firstAttempt: StepResult[]) {
    this.#steps = firstAttempt.filter(({ status }) => status !== 'skipped').slice(-MOST_PICTURES - 1, -1);
  }

  readonly take = async ({ id, status }: StepResult, { session }: AttemptContext): Promise<void> => {
    const step = this.#steps.find((known) => known.id === id);
    if (!step || status !== 'passed') return;
    await unlessSlow(PATIENCE, settle(session.driver, 'action')).catch(() => undefined);
    this.#pictures.set(step, await pictureOf(session));
  };

  async save(out: string, name: string): Promise<void> {
    for (const [step, picture] of this.#pictures) step.screenshot = await savePicture(picture, out, name);
  }
}
