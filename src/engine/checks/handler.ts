import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import type { ComparedPictures } from '../../browser/stop.ts';
import type { CheckOf, SingleCheck } from '../../language/types.ts';
import type { NotFiledReason } from '../../results/report.ts';
/** What one look at the page says about a check. */
export interface Observation {
  holds: boolean;
  observed: string;
  hint?: string;
  /** Waiting cannot change it. */
  isFinal?: boolean;
  /** The page does not settle it, or the words may not mean what they were taken for. It is then no fault of the app. */
  isUnsure?: boolean;
  /** What the check is about is not on the page, so its denial does not hold either. */
  isMissing?: boolean;
  /** It misses so narrowly, as by letter case, that its denial is not proven. */
  isClose?: boolean;
  notFiled?: NotFiledReason;
  pictures?: ComparedPictures;
}

export interface CheckHandler<Kind extends SingleCheck['kind']> {
  /** What the check expects, in words. */
  expectation(check: CheckOf<Kind>): string;
  observe(driver: Driver, check: CheckOf<Kind>, scan: PageScan): Promise<Observation>;
  /** It may hold on a page that has not loaded yet, so it counts only once the page is at rest. */
  needsRest?: boolean;
  /** One look takes long, so it waits for the page's rest, and is not spent on an error page. Set `needsRest` too. */
  isSlow?: boolean;
  /** It says that something is not on the page, which proves nothing on an error page or one that is still loading. */
  claimsAbsence?(check: CheckOf<Kind>): boolean;
  /** When it holds, the page is the intended one, even if it came with an error status. */
  confirmsPage?: boolean;
  /** It counts as soon as it holds, without waiting for the last action's requests. */
  isImmediate?: boolean;
  /** It moves the pointer or scrolls, so it is tried alone, after the other checks. */
  changesPage?: boolean;
}
