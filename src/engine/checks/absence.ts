import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { placesOf } from '../../language/places.ts';
import { isDefinite } from '../../language/prose.ts';
import type { Check, Reading, Target } from '../../language/types.ts';
import { cannotTell, matchesOf } from './elements.ts';
import type { Observation } from './handler.ts';
/**
 * Why finding no element for the target proves nothing, if it does not: its place is missing too, or the page has
 * something that the words may mean.
 */
export async function doubtAboutAbsence(
  driver: Driver,
  target: Target,
  { frames }: PageScan,
  eventually = false,
): Promise<Observation | undefined> {
  const places = placesOf(target);
  const lookAlikeOf = async (readings: Reading[]): Promise<string | undefined> =>
    (await Promise.all(frames.map((frame) => ask(frame, 'lookAlike', readings)))).find(Boolean);
  let { readings } = target;
  if (places.length > 0 && (await matchesOf(driver, { ...target, readings: places }, 'area')).count === 0) {
    // Something may go away together with its place. It must then be nowhere else either.
    readings = readings.flatMap(({ scope, ...anywhere }) => (scope ? [anywhere] : []));
    if (!eventually || (await matchesOf(driver, { ...target, readings }, 'thing')).count > 0)
      return {
        holds: false,
        observed: 'its place is not on the page',
        isUnsure: !places.some((place) => isDefinite(place, true)) || (await lookAlikeOf(places)) !== undefined,
      };
  }
  const lookAlike = await lookAlikeOf(readings);
  return lookAlike
    ? {
        ...cannotTell(`nothing has that name, but the page has ${lookAlike}`),
        hint: 'Put the name in quotes to mean exactly that name',
      }
    : undefined;
}

/** A native dialog is answered at once, so it counts as shown until a sentence answers it. */
export function showsNativeDialog({ dialogs, stepActedAt }: Driver, { readings }: Target): boolean {
  const isDialog = readings.some(
    ({ kind, noun, name }) => (kind === 'dialog' || noun === 'alert') && name === undefined,
  );
  return isDialog && dialogs.hasUnclaimed(stepActedAt);
}

/** A spinner that is known only by what it does or says, in words. */
export async function unmarkedMatch({ readings }: Target, { frames }: PageScan): Promise<string | undefined> {
  if (!readings.some(({ kind, name, scope, noun }) => kind === 'spinner' && !name && !scope && noun !== 'progress bar'))
    return undefined;
  return (await Promise.all(frames.map((frame) => ask(frame, 'spinner')))).find(Boolean);
}

/** An error, a warning or a spinner may be drawn with none of the known signs, so a model gets a look too. */
export function alsoNeedsJudging(check: Check): boolean {
  if (check.kind === 'all') return check.checks.some(alsoNeedsJudging);
  // "Wait for the spinner to disappear" only waits.
  if ('eventually' in check && check.eventually) return false;
  if (check.kind === 'message') return !check.shown;
  return check.kind === 'element_absent' && check.target.readings.some(({ kind }) => kind === 'spinner');
}
