import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Listed } from '../../language/types.ts';
import { quote } from '../../shared/text.ts';
import { cannotTell, matchesOf, notOnPage } from './elements.ts';
import type { Observation } from './handler.ts';

/** For a check on the values of one column or list. `part` says what to read of an entry if no column is named. */
export async function observeListed(
  driver: Driver,
  { column, target }: Listed,
  { frames }: PageScan,
  part: 'name' | 'all',
  observe: (values: string[]) => Observation,
): Promise<Observation> {
  const places = target ? (await matchesOf(driver, target, 'area')).elements : undefined;
  if (target && places?.length === 0) return notOnPage(target, false);
  const asked = places?.map(({ frame, id }) => ask(frame, 'listedValues', part, column, id));
  const lists = (await Promise.all(asked ?? frames.map((frame) => ask(frame, 'listedValues', part, column)))).flat();
  const [first, ...others] = lists.map(observe);
  if (!first)
    return cannotTell(column ? `no column or label is called ${quote(column)}` : 'there is no list with entries');
  return others.every(({ holds, isUnsure }) => holds === first.holds && isUnsure === first.isUnsure)
    ? first
    : { ...cannotTell(`${lists.length} lists or columns fit`), hint: 'Say which one is meant' };
}
