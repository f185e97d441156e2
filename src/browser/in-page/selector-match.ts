// What the library needs to know of a selector's matches, in one round trip. It is a script of its own, half the size
// of the toolkit, since every document that a passing test touches has to load it.
import type { ElementSnapshot } from '../../matching/description.ts';
import { closest } from './dom.ts';
import { pageIndex } from './page-index.ts';
import { ITEMS, isControl, isDisabled, ROWS } from './roles.ts';
import { Search } from './search.ts';
import { rowOf, snapshotOf, textOfRow } from './snapshot.ts';

export interface SelectorMatch {
  matches: number;
  /** Of the only match. */
  snapshot?: ElementSnapshot;
  /** It is on show and enabled, and so looks as it will when it is acted on. */
  isReady?: boolean;
  /** What has been typed into the page's fields, by whatever means. */
  typed: string[];
}

const TEXT_FIELDS =
  'textarea, input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=checkbox], [type=radio], [type=range], [type=color])';

export function matchOf(matches: Element[]): SelectorMatch {
  const typed = (pageIndex().all(TEXT_FIELDS) as HTMLInputElement[])
    .filter(({ value, defaultValue, type }) => value && (value !== defaultValue || type === 'password'))
    .map(({ value }) => value);
  const [match] = matches;
  if (!match || matches.length > 1) return { matches: matches.length, typed };
  const control = controlFor(match);
  const isReady = match.checkVisibility() && !isDisabled(control);
  return { matches: 1, snapshot: snapshotOfControl(control), isReady, typed };
}

export function snapshotOfControl(control: Element): ElementSnapshot {
  const snapshot = snapshotOf(new Search(), control);
  const item = itemOf(control);
  if (!item) delete snapshot.element.row;
  const readsAlike = (other: Element | null): boolean => other !== null && textOfRow(other) === snapshot.element.row;
  if (item && [item.previousElementSibling, item.nextElementSibling].some(readsAlike)) snapshot.shared.push('row');
  return snapshot;
}

/** Playwright's CSS also enters shadow roots and has words of its own, so finding nothing here settles nothing. */
export function matchOfCss(selector: string): SelectorMatch | undefined {
  try {
    const matches = [...document.querySelectorAll(selector)];
    return matches.length > 0 ? matchOf(matches) : undefined;
  } catch {
    return undefined;
  }
}

/** A selector often ends on a control's label, icon or inner text. */
function controlFor(match: Element): Element {
  const text = match.textContent?.trim();
  const around = closest(match, isControl);
  if (around && (!text || around.textContent?.trim() === text)) return around;
  return match.closest('label')?.control ?? match;
}

/** The element's row. A lone form or section that is only styled as a card is layout, and any redesign rewords it. */
export function itemOf(element: Element): Element | undefined {
  const row = rowOf(element);
  if (!row || row.matches(`${ROWS}, ${ITEMS}, .tile, .product`)) return row;
  const isLayout = row.matches('form, section') || row.querySelectorAll(TEXT_FIELDS).length > 1;
  const hasPeers = [...document.getElementsByClassName(row.classList[0] ?? '')].some(
    (other) => other !== row && other.localName === row.localName && other.checkVisibility(),
  );
  return isLayout && !hasPeers ? undefined : row;
}
