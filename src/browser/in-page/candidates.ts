// Runs the engine's queries, and reports each match as plain data.

import type { Reading, Scope } from '../../language/types.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { collapse, Fit } from '../../matching/match.ts';
import type { Candidate, Query, Role, SearchResult } from '../../matching/types.ts';
import { visibleStandInOf } from './click-point.ts';
import { ancestry, closest, holds } from './dom.ts';
import { type Found, find } from './find.ts';
import { fieldInfoOf, submitsTypedForm, willType } from './forms.ts';
import { identityOf, identityOfArea } from './identity.ts';
import { wiredLabels } from './labels.ts';
import { recordReactions } from './reactions.ts';
import { firstOfEachSort } from './repeats.ts';
import { found } from './results.ts';
import { isChecked, isControl, isDisabled, isOfKind, roleOf } from './roles.ts';
import { inScope, placesIn } from './scope.ts';
import { Search } from './search.ts';
import { itemOf } from './selector-match.ts';
import { placeInSiteFrame } from './site-frame.ts';
import { descriptionOf, snapshotOf } from './snapshot.ts';
import { editorAround, labelsOfFrame, setFrameLabels } from './stand-ins.ts';
import { markUsed, pageState } from './state.ts';
import { centerOf, elementOnTopOf, isBehind, isInViewport, isVisible } from './visibility.ts';

/** Enough to tell that a name is ambiguous, and to list the elements that have it. */
const MOST_CANDIDATES = 30;
const MOST_LISTED = 300;

export function findCandidates(queries: Query[], lookForLoading: boolean, frameLabels: string[] = []): SearchResult {
  setFrameLabels(frameLabels);
  const search = new Search(lookForLoading);
  const candidates: Candidate[] = [];
  // A call that only asks for the page's state, or only tries some words, keeps the last search's results.
  if (queries.some(({ isTrial }) => !isTrial)) found.length = 0;
  const totals = queries.map((query, index) => {
    const all = find(search, query);
    const { ordinal = 0 } = query.reading;
    const kept =
      ordinal < 0
        ? all.slice(-MOST_CANDIDATES)
        : query.listsAll || ordinal
          ? all.slice(0, query.listsAll ? MOST_LISTED : MOST_CANDIDATES + ordinal)
          : firstOfEachSort(all, MOST_CANDIDATES);
    for (const match of kept)
      candidates.push(
        candidateOf(search, match, query, { id: query.isTrial ? -1 : found.push(match) - 1, query: index }),
      );
    return all.length;
  });
  // A step's only match is about to be remembered, which then needs no further round trip.
  if (queries[0]?.willAct && new Set(found.map((match) => match.element)).size === 1) {
    const only = snapshotOf(search, (found[0] as Found).element);
    for (const candidate of candidates) candidate.snapshot = only;
  }
  return { candidates, totals, state: pageState(lookForLoading ? search.index : undefined) };
}

function candidateOf(
  search: Search,
  match: Found,
  { reading, purpose, listsAll, isCheck, isTrial }: Query,
  place: Pick<Candidate, 'id' | 'query'>,
): Candidate {
  const { element } = match;
  const isArea = 'extent' in match;
  const role: Role = isArea ? 'area' : roleOf(element);
  const isNative = element.matches('input, select, option');
  const shown = closest(element, 'select') ?? element;
  const surface =
    search.visibility(shown) === 'hidden' ? (editorAround(shown) ?? visibleStandInOf(shown) ?? shown) : shown;
  // A file field is given its files directly, so a button that only opens it is the second choice.
  const isKind = purpose === 'file' ? role === 'file' : isArea ? !match.isDoubtful : isOfNamedKind(element, reading);
  return {
    ...place,
    identity: isArea ? identityOfArea(element, !isCheck && !isTrial) : identityOf(element, search.names(element)),
    fit: purpose === 'list' && /button|clickable/.test(role) ? (Math.max(match.fit, Fit.part) as Fit) : match.fit,
    role,
    name: isArea ? '' : collapse(search.names(element).own[0] ?? ''),
    isKind,
    inert: match.inert ?? false,
    hasSameCase: !isArea && showsSameCase(search, element, reading),
    inSiteFrame: isArea ? undefined : placeInSiteFrame(element),
    isFarther: match.isFarther,
    disabled: isDisabled(element),
    behindOverlay: search.visibility(surface) !== 'hidden' && isCovered(search, surface),
    transparent:
      (!isNative && !editorAround(element) && search.visibility(element) === 'transparent') ||
      closest(surface, '[aria-hidden=true]') !== undefined,
    destination: element.matches('a[href]:not([href^="#"], [href=""], [href^="javascript:"], [onclick], [data-method])')
      ? (element as HTMLAnchorElement).href
      : undefined,
    submitsTypedForm: submitsTypedForm(element),
    isNamedByNearbyText: !isArea && reading.name !== undefined && search.names(element).areFromNearbyText === true,
    description: listsAll ? descriptionOf(search, element) : undefined,
    center: listsAll ? centerOf(surface) : undefined,
    info:
      purpose === 'field' || purpose === 'list' || (listsAll && /textbox|select|combobox/.test(role))
        ? fieldInfoOf(element)
        : undefined,
    checked: isChecked(element),
    isMixed: element.matches(
      ':indeterminate[type=checkbox], [aria-checked=mixed], [data-indeterminate=true], span[class*=-checkbox-indeterminate]',
    ),
    isExposed: /checkbox|radio/.test(role) && isNative && elementOnTopOf(element) === element,
  };
}

/** Looking for an overlay is slow over a long table, and needless for what lies on top. */
function isCovered(search: Search, element: Element): boolean {
  const hit = found.length === 1 && isInViewport(element) && !closest(element, '[inert]') && elementOnTopOf(element);
  return !(hit && holds(element, hit)) && isBehind(element, search.overlay);
}

/** Unquoted words in lower case say nothing about case. Nor does a name whose case a style sheet sets. */
function showsSameCase(search: Search, element: Element, { name = '', literal }: Reading): boolean {
  if (!literal && !/\p{Lu}/u.test(name)) return false;
  const bare = (text: string): string => collapse(text).replace(/^\*\s*|[\s*:]+$/g, '');
  const shown = [element, ...wiredLabels(element), ...[...element.children].slice(0, 3)];
  return (
    search.names(element).own.some((own) => bare(own) === bare(name)) ||
    shown.some((part) => getComputedStyle(part).textTransform !== 'none')
  );
}

/** A real button wins over something that only reacts to a click, such as a dialog's title. */
function isOfNamedKind(element: Element, { kind, selector }: Reading): boolean {
  const control = closest(element, isControl) ?? element;
  return (
    !kind ||
    selector !== undefined ||
    (isOfKind(control, kind) && !(kind === 'button' && roleOf(control) === 'clickable'))
  );
}

export function element(id: number): Element {
  markUsed();
  const { element: named, extent } = found[id] as Found;
  if (/textbox|select|combobox/.test(roleOf(named))) willType(named);
  recordReactions();
  return extent?.length === 1 ? (extent[0] as Element) : (extent?.[1] ?? named);
}

/** All that the candidates take up. A section with no element of its own is a heading and what follows it. */
export function extentsOf(ids: number[]): Element[] {
  return ids.map((id) => found[id] as Found).flatMap(({ element: named, extent }) => extent ?? named);
}

export function snapshot(id: number): ElementSnapshot {
  return snapshotOf(new Search(), (found[id] as Found).element);
}

/** The elements of the last search that lie in one of the containers. */
export function foundIn(containers: Element[]): number[] {
  return found.flatMap((match, id) => (containers.some((container) => holds(container, match.element)) ? [id] : []));
}

/** The elements of the last search that are this one, hold it or have it as their label. The innermost is first. */
export function foundAround(part: Element): number[] {
  const around = [part.closest('label')?.control, ...ancestry(part)];
  return around.flatMap((outer) => found.flatMap((match, id) => (match.element === outer ? [id] : [])));
}

/** The elements of the last search that lie in a row of data, and not merely in a box. */
export function foundInItems(): number[] {
  return found.flatMap((match, id) => (itemOf(match.element) ? [id] : []));
}

/** The row or card that a scope names, whose buttons may appear only under the pointer. */
export function placeToHover(scopes: Scope[]): Element | undefined {
  const search = new Search();
  const places = scopes.map((scope) => placesIn(search, scope)).find((some) => some.length === 1);
  return places?.[0]?.element;
}

/** Whether a frame can be seen and, for each scope, whether the frame lies in it. */
export function frameVisibility(
  frame: Element,
  scopes: (Scope | undefined)[],
): { behindOverlay: boolean; inScope: boolean[]; labels: string[] } | undefined {
  if (!isVisible(frame)) return undefined;
  const search = new Search();
  return {
    behindOverlay: isBehind(frame, search.overlay),
    labels: (frame as HTMLIFrameElement).contentDocument?.body?.isContentEditable ? labelsOfFrame(frame) : [],
    inScope: scopes.map((scope) => scope !== undefined && inScope(search, [frame], scope, () => true).length > 0),
  };
}
