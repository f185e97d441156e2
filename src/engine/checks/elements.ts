import type { Driver } from '../../browser/driver.ts';
import type { Readout } from '../../browser/in-page/toolkit.ts';
import { type Located, scanPage } from '../../browser/scan.ts';
import { Stop } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Target } from '../../language/types.ts';
import { bestMatches, nth } from '../../matching/choose.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { quote } from '../../shared/text.ts';
import type { Observation } from './handler.ts';

export interface Matches {
  elements: Located[];
  count: number;
}

/** The visible elements that a check's target means. Unlike an action's target, it may mean several. */
export async function matchesOf(driver: Driver, { css, readings }: Target, purpose: Purpose): Promise<Matches> {
  const page = driver.tabs.current;
  if (css && !(await ask(page.mainFrame(), 'isValidCss', css))) {
    throw new Stop('broken', {
      expected: 'a selector_hint that is CSS or a description',
      observed: `${quote(css)} is not valid CSS`,
      notFiled: 'suite_mistake',
    });
  }
  const queries: Query[] = [
    ...(css ? [{ purpose, css, reading: {} }] : []),
    ...readings.map((reading) => ({ purpose, reading })),
  ];
  const scan = await scanPage(page, queries);
  if (!scan) throw new Error('Execution context was destroyed');
  // "The Save button" is not shown when only the word is.
  const fitting = scan.candidates.filter(
    ({ inert, isKind, transparent, role }) => (isKind || !inert) && !(transparent && role === 'area'),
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
  return (await Promise.all(elements.map(({ frame, id }) => ask(frame, 'read', [id])))).flat();
}

export const NOT_ON_PAGE: Observation = { holds: false, observed: 'it is not on the page' };

/** For a check that is about exactly one element. */
export async function observeOne(
  { elements: [element], count }: Matches,
  observe: (element: Located, readout: Readout) => Observation,
): Promise<Observation> {
  if (!element) return NOT_ON_PAGE;
  if (count > 1) return { holds: false, observed: `${count} elements match`, hint: 'Say which one is meant' };
  const [readout] = (await readAll([element])) as [Readout];
  return observe(element, readout);
}
