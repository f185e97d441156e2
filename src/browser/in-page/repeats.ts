// A long table has the same control in every row. Working out each one's name and layout would take most of a minute.

import type { Reading } from '../../language/types.ts';
import { cached } from '../../shared/cached.ts';
import type { Found } from './find.ts';
import { DIALOGS, FIELDS, ITEMS, ROWS } from './roles.ts';

/** With this many elements or fewer, each is looked at. */
const FEW = 300;
/** After this many alike elements of one list with the same result, the rest are taken to have it too. */
const ENOUGH = 60;

export type Matcher = (element: Element) => Found | undefined;

interface Run {
  count: number;
  last: Found | undefined;
  labels: string;
}

function listOf(element: Element): Element | null {
  return element.closest(`${ROWS}, ${ITEMS}`)?.parentElement ?? element.closest(DIALOGS);
}

/** A match that was not looked at is only ever counted: it comes after enough that were. */
export function sparingRepeats(count: number, { ordinal = 0 }: Reading, matchOf: Matcher): Matcher {
  if (count <= FEW) return matchOf;
  const enough = ENOUGH + Math.abs(ordinal);
  const runs = new Map<Element | null, Map<string, Run>>();
  return (element) => {
    if (element.matches(`${FIELDS}, [aria-labelledby]`) || !element.checkVisibility()) return matchOf(element);
    const look = `${element.localName} ${element.getAttribute('class')} ${element.innerHTML}`;
    const ofList = cached(runs, listOf(element), () => new Map<string, Run>());
    const labels = ['aria-label', 'title', 'value', 'alt'].map((name) => element.getAttribute(name)).join();
    const run = ofList.get(look);
    // Any one row's label may be the name that is looked for, so a miss holds only for the same labels.
    if (run && run.count >= enough && (run.last || run.labels === labels)) return run.last && { ...run.last, element };
    const match = matchOf(element);
    const goesOn = run && run.last?.fit === match?.fit && (!match || match.element === element);
    ofList.set(look, { count: goesOn ? run.count + 1 : 1, last: match, labels });
    return match;
  };
}

/** The first matches, and also the first few of each further sort, such as a dialog's button after a table's. */
export function firstOfEachSort(found: Found[], most: number): Found[] {
  if (found.length <= most) return found;
  const seen = new Map<Element | null, Map<string, number>>();
  const isNew = ({ element, fit, inert }: Found): boolean => {
    const list = listOf(element);
    const counts = seen.get(list) ?? new Map<string, number>();
    const sort = `${element.localName} ${fit} ${inert}`;
    seen.set(list, counts.set(sort, (counts.get(sort) ?? 0) + 1));
    return (counts.get(sort) as number) <= 2;
  };
  const kept = found.filter((match, at) => isNew(match) || at < most);
  return kept.length > most * 2 ? [...kept.slice(0, most), ...kept.slice(-most)] : kept;
}
