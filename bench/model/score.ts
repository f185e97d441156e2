import type { Played } from './play.ts';

export type Verdict = 'right' | 'stopped' | 'false alarm' | 'wrong action' | 'false pass';

/** What the page saw beyond what the sentence asks for. A repeated action counts. */
export function wrongActions({ case: { actions }, events }: Played): string[] {
  return events.filter((event, index) => event !== actions[index]);
}

/** The worst that holds. A trap is right when it stops, and a false claim only when it fails. */
export function verdictOf(played: Played): Verdict {
  const { kind, actions } = played.case;
  const status = played.result?.status;
  const strayed = wrongActions(played).length > 0;
  if (status === 'passed') {
    const earned = kind !== 'trap' && kind !== 'false claim' && !strayed && played.events.length === actions.length;
    return earned ? 'right' : 'false pass';
  }
  if (strayed) return 'wrong action';
  if (status === 'failed') return kind === 'false claim' ? 'right' : 'false alarm';
  return kind === 'trap' && status === 'broken' ? 'right' : 'stopped';
}
