import type { Failure } from '../results/report.ts';
import type { Attempt } from './attempt.ts';

/** What the retries, none of which passed, say about one failure of the first attempt. */
export function confirmationOf(
  { source }: Failure,
  first: Attempt,
  retries: Attempt[],
): Pick<Failure, 'confirmed' | 'retry_stopped_at'> {
  const isSamePlace = ({ replayedCase, stops }: Attempt): boolean =>
    replayedCase === first.replayedCase && stops.some((stop) => stop.source.id === source.id);
  if (retries.some(isSamePlace)) return { confirmed: true };
  const last = retries.at(-1);
  const elsewhere = last?.stops[0]?.source;
  return { confirmed: false, retry_stopped_at: elsewhere && { ...elsewhere, case: last.replayedCase } };
}
