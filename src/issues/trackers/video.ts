import type { Attachment } from '../../results/document.ts';
import { messageOf } from '../../shared/errors.ts';
import type { TrackerContext } from '../tracker.ts';
import { Refusal } from './calls.ts';

/** A server may allow less, and then answers 413. */
const MOST_BYTES = 10 * 1024 * 1024;

/** Gives what `send` gives or, if the video could not be attached, a sentence for the issue that says so. */
export async function attachVideo<T>(
  video: Attachment,
  send: () => Promise<T>,
  { signal, warn }: TrackerContext,
): Promise<{ sent: T } | { note: string }> {
  const note = (problem: string): { note: string } => ({
    note: `The video (${(video.bytes.length / 1024 / 1024).toFixed(1)} MB) ${problem}. It is beside the run's report.`,
  });
  const tooLarge = note('is too large to attach');
  if (video.bytes.length > MOST_BYTES) return tooLarge;
  try {
    return { sent: await send() };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof Refusal && error.httpStatus === 413) return tooLarge;
    warn(`could not attach the video: ${messageOf(error)}`);
    return note('could not be attached');
  }
}
