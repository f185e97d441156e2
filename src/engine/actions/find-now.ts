import type { Driver } from '../../browser/driver.ts';
import { scanPage } from '../../browser/scan.ts';
import type { ElementAction, Reading } from '../../language/types.ts';
import { choose } from '../../matching/choose.ts';
import { Fit } from '../../matching/match.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { acquire } from '../locate/controls.ts';
import type { Resolved } from '../locate/resolve.ts';

/** One look for a usable element that stands in for an action's missing target. */
export async function findNow(
  driver: Driver,
  action: ElementAction,
  readings: Reading[],
  purpose: Purpose,
): Promise<Resolved | undefined> {
  const queries = readings.map((reading): Query => ({ reading, purpose }));
  const choice = choose((await scanPage(driver.tabs.current, queries))?.candidates ?? [], queries);
  if (choice.outcome !== 'found') return undefined;
  const { behindOverlay, disabled, fit } = choice.winner;
  return behindOverlay || disabled || fit > Fit.part ? undefined : acquire(choice.winner, action);
}
