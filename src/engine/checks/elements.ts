import type { Driver } from '../../browser/driver.ts';
import type { Readout } from '../../browser/in-page/reading.ts';
import { type Located, scanPage } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Reading, Target } from '../../language/types.ts';
import { bestMatches, nth } from '../../matching/choose.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { validateSelectors } from '../locate/selectors.ts';
import type { Observation } from './handler.ts';

export interface Matches {
  elements: Located[];
  count: number;
}

/** The visible elements that a check's target means. Unlike an action's target, it may mean several. */
export async function matchesOf(driver: Driver, { css, readings }: Target, purpose: Purpose): Promise<Matches> {
  const page = driver.tabs.current;
  const all: Reading[] = css ? [{ selector: { engine: 'css', value: css } }, ...readings] : readings;
  await validateSelectors(driver, all);
  const queries = all.map((reading): Query => ({ purpose, reading, isCheck: true }));
  const scan = await scanPage(page, queries);
  if (!scan) throw new Error('Execution context was destroyed');
  // "The Save button" is not shown when only the word is. A heading that is only styled as one still counts.
  const fitting = scan.candidates.filter(
    ({ inert, isKind, transparent, role, query }) =>
      (isKind || !inert || all[query]?.kind === 'heading') && !(transparent && role === 'area'),
  );
  const elements = bestMatches(
    fitting.map((candidate) => ({ ...candidate, behindOverlay: false })),
    queries,
  );
  const query = elements[0]?.query ?? -1;
  const { ordinal } = queries[query]?.reading ?? {};
  if (ordinal) {
    const one = nth(elements, ordinal);
    return { elements: one, count: one.length };
  }
  const isCut = scan.candidates.filter((candidate) => candidate.query === query).length < (scan.totals[query] ?? 0);
  return { elements, count: isCut ? (scan.totals[query] ?? 0) : elements.length };
}

export async function readAll(elements: Located[]): Promise<Readout[]> {
  return (
    await Promise.all(elements.map(({ frame, id, info }) => ask(frame, 'read', [id], info !== undefined)))
  ).flat();
}

export function notOnPage({ isProvisional, phrase }: Target, isSubject = true): Observation {
  return {
    holds: false,
    observed: `${isSubject ? 'it' : phrase} is not on the page`,
    isUnsure: isProvisional,
    isMissing: true,
  };
}

/** Areas that were found by a text alone, and may not be of the kind that was named. */
export function areDoubtful(elements: Located[]): boolean {
  return elements.length > 0 && elements.every(({ role, isKind }) => role === 'area' && !isKind);
}

export const DOUBTFUL = 'the page shows that name, but perhaps not as an element of that kind';

export function cannotTell(observed: string): Observation {
  return { holds: false, observed, isUnsure: true };
}

/** For a check that is about exactly one element. */
export async function observeOne(
  target: Target,
  { elements: [element], count }: Matches,
  observe: (element: Located, readout: Readout) => Observation,
): Promise<Observation> {
  if (!element) return notOnPage(target);
  if (count > 1) return { ...cannotTell(`${count} elements match`), hint: 'Say which one is meant' };
  const [readout] = (await readAll([element])) as [Readout];
  return observe(element, readout);
}
