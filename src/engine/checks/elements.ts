import type { Driver } from '../../browser/driver.ts';
import type { Readout } from '../../browser/in-page/toolkit.ts';
import { type Located, scanPage } from '../../browser/scan.ts';
import { Stop } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Check, Target } from '../../language/types.ts';
import { bestMatches, nth } from '../../matching/choose.ts';
import { labelOf } from '../../matching/element-label.ts';
import { collapse, Fit } from '../../matching/match.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { quote } from '../../shared/text.ts';
import type { Observation } from './observe.ts';

type ElementCheck = Extract<
  Check,
  { kind: 'element_visible' | 'element_absent' | 'field_value' | 'count' | 'element_state' }
>;

export interface Matches {
  elements: Located[];
  count: number;
}

/** The visible elements that a check's target means. Unlike a step's, it may mean several. */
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
    ({ inert, isKind, faint, role }) => (isKind || !inert) && !(faint && role === 'area'),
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

export async function observeElement(driver: Driver, check: ElementCheck): Promise<Observation> {
  const isAboutBox = check.kind === 'element_state' && /checked/.test(check.is);
  let matches = await matchesOf(
    driver,
    check.target,
    check.kind === 'field_value' ? 'field' : isAboutBox ? 'choose' : check.kind === 'element_state' ? 'click' : 'thing',
  );
  if (check.kind === 'field_value' && matches.count === 0 && check.equals === '')
    matches = await matchesOf(driver, check.target, 'area');
  // Presence must not rest on a control that merely has some of the words, nor absence on text that does.
  if (check.kind === 'element_absent' && matches.elements.every(({ fit, inert }) => inert && fit > Fit.loose))
    matches = { elements: [], count: 0 };
  const { elements, count } = matches;
  const [first] = elements;

  if (check.kind === 'count')
    return { holds: count === check.equals, observed: `there ${count === 1 ? 'is' : 'are'} ${count}` };
  if (check.kind === 'element_absent')
    return { holds: !first, observed: first?.name ? `${labelOf(first)} is shown` : 'it is shown' };
  if (!first) return { holds: false, observed: 'it is not on the page' };
  if (check.kind === 'element_visible') return { holds: true, observed: '' };
  if (count > 1) return { holds: false, observed: `${count} elements match`, hint: 'Say which one is meant' };

  const [readout] = (await readAll([first])) as [Readout];
  if (check.kind === 'field_value') {
    const shown = readout.isSecret ? 'another value' : quote(readout.text);
    return {
      holds: readout.values.some((value) => collapse(value) === collapse(check.equals)),
      observed: readout.text ? `it holds ${shown}` : 'it is empty',
    };
  }
  const states = {
    enabled: first.disabled ? 'disabled' : first.inert ? 'not a control' : 'enabled',
    checked:
      readout.checked === undefined ? 'not something that can be checked' : readout.checked ? 'checked' : 'unchecked',
    focused: readout.focused ? 'focused' : 'not focused',
  };
  const state = isAboutBox ? states.checked : check.is === 'focused' ? states.focused : states.enabled;
  return { holds: state === check.is, observed: `it is ${state}` };
}
