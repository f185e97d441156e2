import type { NotFiledReason } from '../results/report.ts';

/** The PNGs of a `screenshot` check. */
export interface ComparedPictures {
  baseline?: Buffer;
  actual: Buffer;
  difference?: Buffer;
  /** Where `actual` was left as a baseline to be, relative to `--out`. */
  candidate?: string;
}

export interface Miss {
  expected: string;
  observed: string;
  hint?: string;
  notFiled?: NotFiledReason;
  pictures?: ComparedPictures;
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
