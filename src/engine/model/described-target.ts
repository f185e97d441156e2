// A target that the sentence describes and does not name, such as "the cheapest product". A model chooses it, so
// healing's vetoes, which compare names, have nothing to go by.

import type { Driver } from '../../browser/driver.ts';
import { leavesChoice, namesOfControl, namesOfPlace, ranks, takesAny } from '../../language/prose.ts';
import type { ElementAction, Scope } from '../../language/types.ts';
import { fitOf } from '../../matching/match.ts';
import { unaskedHarm } from '../../matching/unasked.ts';
import { veto } from '../../matching/vetoes.ts';
import type { RememberedTarget } from '../healing/memory.ts';
import { type Choosable, chosenOf, type Listing, labelOfChoice, listChoices, peersOf } from './listing.ts';
import type { MaskedModel } from './masked-model.ts';
import { isGoal, namingOf } from './naming.ts';
import { bearsName } from './objections.ts';
import { type Pick, pickElement } from './pick.ts';
import { isNamed, restsOnAll } from './recall.ts';

export interface PickRequest {
  action: ElementAction;
  /** The step as it was written. */
  sentence: string;
  listing: Listing;
  /** What a model picked for it in the last passing run. */
  remembered: RememberedTarget | undefined;
  /** Several elements fit the words equally well. */
  isTie: boolean;
}

/** Undefined if the sentence names a control that the page does not have, which is a matter for healing. */
export async function pickDescribed(
  maskedModel: MaskedModel,
  driver: Driver,
  request: PickRequest,
): Promise<Pick | undefined> {
  const { action, sentence, listing } = request;
  if (isGoal(action) && namingOf(action) === 'described' && !request.remembered) return { problem: '' };
  const places = listing.generalise(namesOfPlace(action));
  const inPlace = places.length > 0 ? await listChoices(driver, { ...listing, scopes: namedScopes(action) }) : [];
  const all = await listChoices(driver, listing);
  const names = namingOf(action) === 'namesakes' ? namesOfControl(action) : undefined;
  const elements = names ? all.filter((one) => names.some((name) => fitOf(name, one.name) !== undefined)) : all;
  if (names && elements.length === 0) return undefined;
  const wanted = { name: undefined, remembered: undefined };
  const pick = await pickElement(maskedModel, driver, {
    action,
    wanted,
    elements,
    sentence,
    listing: names ? undefined : listing,
  });
  if ('problem' in pick) return pick;
  const { element } = pick;
  const isInPlace =
    places.length === 0 ||
    bearsName(element, places, true) ||
    inPlace.some(({ identity }) => identity.key === element.identity.key);
  const objection = isInPlace ? objectionToPick(element, all, request) : 'it is not in the place that the step names';
  if (objection) return { problem: refusalOf(element, objection) };
  return names ? { ...pick, elements: all } : pick;
}

export function refusalOf(element: Choosable, objection: string): string {
  return `The model picked ${labelOfChoice(element)}, but ${objection}`;
}

function namedScopes({ target }: ElementAction): Scope[] {
  return target.readings.flatMap(({ scope }) => (scope?.name ? [scope] : []));
}

function objectionToPick(
  element: Choosable,
  all: Choosable[],
  { action, sentence, remembered, isTie }: PickRequest,
): string | undefined {
  const isChoice = leavesChoice(action.target.phrase);
  // "Click the bin" with a bin in every row does not say what to delete.
  const harm = harmOfPick(action, element, isTie && !isChoice ? '' : sentence);
  if (harm || !remembered) return harm;
  const { description } = element;
  const { phrase } = action.target;
  if (!restsOnAll(remembered) && !takesAny(phrase) && !ranks(phrase)) {
    const isOtherTwin =
      remembered.mark !== undefined &&
      element.details?.block !== undefined &&
      !isNamed(element, peersOf(element, all), phrase);
    return (
      veto({ name: undefined, remembered }, description) ?? (isOtherTwin ? 'it belongs to another row' : undefined)
    );
  }
  // The data has changed, so another record is meant, but the control must be of the sort that it was.
  const { element: was, others } = remembered;
  const inItsRow = all.filter((one) => was.row !== undefined && one.description.row === was.row);
  if (inItsRow.length > 0 && !inItsRow.some((one) => one.description.name === was.name))
    return 'the control that the step used last time is gone from its row';
  if (description.role === was.role && description.name === was.name) return undefined;
  const isNeighbour = was.row !== undefined && others.includes(description.name ?? '');
  const isSameSort = description.role === was.role && description.path === was.path && !isNeighbour;
  // If every record had a control of that name, another name is another control.
  const wasRepeated = remembered.shared.includes('name') && was.name !== undefined;
  return isSameSort && !wasRepeated ? undefined : 'it is not the sort of control that the step used last time';
}

/** Pointing at a control or typing in it does no harm. */
export function harmOfPick({ type }: ElementAction, element: Choosable, sentence: string): string | undefined {
  return /^(hover|focus|reveal|fill|select|drag)$/.test(type) ? undefined : unaskedHarm(sentence, chosenOf(element));
}
