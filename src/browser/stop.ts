import type { NotFiledReason } from '../results/report.ts';

export interface Miss {
  expected: string;
  observed: string;
  hint?: string;
  notFiled?: NotFiledReason;
  /** The grammar may have misread the sentence, so a model may be given it as it was written. */
  isProvisional?: boolean;
}

/** Ends a case: `failed` when a check did not hold, `broken` when a step could not be carried out. */
export class Stop extends Error {
  readonly status: 'failed' | 'broken';
  readonly miss: Miss;

  constructor(status: 'failed' | 'broken', miss: Miss) {
    super(miss.observed);
    this.status = status;
    this.miss = miss;
  }
}

export function broken(expected: string, observed: string, hint?: string): Stop {
  return new Stop('broken', { expected, observed, hint });
}

/** For a check that did not hold. It is the app's failure unless the miss gives a reason not to file it. */
export function stopFor(miss: Miss): Stop {
  return new Stop(miss.notFiled ? 'broken' : 'failed', miss);
}
