// Finds the control that a sentence names under another name, from memory or with a model. Every veto applies.

import type { Driver } from '../../browser/driver.ts';
import type { Located } from '../../browser/scan.ts';
import type { ElementAction, Scope } from '../../language/types.ts';
import { nth } from '../../matching/choose.ts';
import { areRelated } from '../../matching/meaning.ts';
import { recognise, veto } from '../../matching/vetoes.ts';
import { type ListedControl, listControls } from '../locate/controls.ts';
import { harmOfPick, type PickRequest, refusalOf } from '../model/described-target.ts';
import { type Listing, listChoices, shownName } from '../model/listing.ts';
import type { MaskedModel } from '../model/masked-model.ts';
import { type Pick, pickElement } from '../model/pick.ts';
import type { RememberedTarget } from './memory.ts';

export async function recogniseRenamed(
  driver: Driver,
  action: ElementAction,
  target: RememberedTarget,
  { purpose, generalise }: Listing,
): Promise<{ element: ListedControl; evidence: string[] } | undefined> {
  const inPlace = await listControls(driver, purpose, target.scoped ? scopesOf(action) : [undefined], generalise);
  const leavesScope = inPlace.length === 0 && idNamesScope(target, action);
  const elements = leavesScope ? await listControls(driver, purpose, [undefined], generalise) : inPlace;
  // Inside the named place, it does not matter what elements elsewhere share. Outside it, an equal name alone is no
  // evidence.
  const shared = leavesScope ? ['name' as const] : target.scoped ? [] : target.shared;
  const match = recognise({ name: generalise(nameOf(action, target)), remembered: { ...target, shared } }, elements);
  return match && keepsPosition(match.element, elements, action, target) ? match : undefined;
}

export async function pickRenamed(
  maskedModel: MaskedModel,
  driver: Driver,
  { action, sentence, remembered, listing: anywhere }: PickRequest,
): Promise<Pick | undefined> {
  // A target that is named by position is never given to a model, which cannot know the old order.
  if (action.target.readings.some(({ ordinal }) => ordinal)) return undefined;
  const listing = isInNamedPlace(action, remembered) ? { ...anywhere, scopes: scopesOf(action) } : anywhere;
  const wanted = { name: listing.generalise(nameOf(action, remembered)), remembered };
  const elements = await listChoices(driver, listing);
  const pick = await pickElement(maskedModel, driver, { action, wanted, elements, listing });
  if ('problem' in pick) return pick;
  const { element } = pick;
  const allowed = pick.elements.filter(({ description, inert }) => !inert && !veto(wanted, description));
  const objection =
    veto(wanted, element.description) ??
    (shownName(element) ? undefined : harmOfPick(action, element, `${sentence} ${remembered?.element.name ?? ''}`)) ??
    (hasTwin(element, allowed) ? 'there are several of that name' : undefined);
  return objection ? { problem: refusalOf(element, objection) } : pick;
}

/** What the sentence calls its target. */
function nameOf({ target: { readings } }: ElementAction, remembered: RememberedTarget | undefined): string | undefined {
  const isScoped = remembered ? Boolean(remembered.scoped) : readings.some(({ scope }) => scope?.kind);
  const fitting = readings.filter(({ scope, name }) => name && Boolean(scope) === isScoped);
  return (fitting.find(({ kind, literal }) => kind || literal) ?? fitting[0])?.name;
}

/** "In the row for X" is surely a place. "Pay in full" may be a name. */
export function isInNamedPlace(action: ElementAction, remembered: RememberedTarget | undefined): boolean {
  if (remembered) return Boolean(remembered.scoped);
  return scopesOf(action).some(
    ({ kind, literal, relation, name = '' }) => kind || literal || (relation === 'near' && /^[\p{Lu}\d]/u.test(name)),
  );
}

function scopesOf({ target }: ElementAction): Scope[] {
  return [
    ...new Map(
      target.readings.flatMap(({ scope }) => (scope ? [[JSON.stringify(scope), scope] as const] : [])),
    ).values(),
  ];
}

/** A section may have been renamed too. An id such as "billing-city" still says where its element belongs. */
function idNamesScope({ element: { testId, id, field }, shared }: RememberedTarget, action: ElementAction): boolean {
  const names = scopesOf(action).flatMap(({ name, kind }) => (name && kind !== 'row' ? [name] : []));
  return shared.length === 0 && names.some((name) => areRelated(name, [testId, id, field].join(' ')));
}

/** "The second" must still be the second of its name. */
function keepsPosition(
  element: Located,
  all: Located[],
  action: ElementAction,
  { found_as }: RememberedTarget,
): boolean {
  const ordinal = action.target.readings.find((reading) => reading.ordinal && reading.name === found_as)?.ordinal;
  const namesakes = all.filter(({ name }) => name === element.name);
  return !ordinal || nth(namesakes, ordinal)[0] === element;
}

export function hasTwin(element: Located, all: Located[]): boolean {
  const namesakes = all.filter((other) => other !== element && element.name !== '' && other.name === element.name);
  return namesakes.some(({ destination }) => !destination || destination !== element.destination);
}
