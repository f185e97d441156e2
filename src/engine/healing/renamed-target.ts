// Finds the control that a sentence names under another name, from memory, a plug-in or a model. Every veto applies.

import type { Driver } from '../../browser/driver.ts';
import type { Located } from '../../browser/scan.ts';
import type { ElementAction, Scope } from '../../language/types.ts';
import { fillIn } from '../../language/variables.ts';
import { nth } from '../../matching/choose.ts';
import { areRelated } from '../../matching/meaning.ts';
import { recognise, veto, type Wanted } from '../../matching/vetoes.ts';
import type { LoadedPlugin } from '../../shared/plugin-types.ts';
import { mapTexts } from '../../shared/text.ts';
import { type ListedControl, listControls } from '../locate/controls.ts';
import { harmOfPick, type PickRequest, refusalOf } from '../model/described-target.ts';
import { type Choosable, type Listing, labelOfChoice, listChoices, shownName } from '../model/listing.ts';
import type { MaskedModel } from '../model/masked-model.ts';
import { type Pick, pickElement } from '../model/pick.ts';
import { type PluginPick, picksOfHealers } from '../plugins/healers.ts';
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
  request: PickRequest,
): Promise<Pick | undefined> {
  const { action } = request;
  if (isByPosition(action)) return undefined;
  const [listing, wanted] = [listingFor(request), wantedBy(request)];
  const elements = await listChoices(driver, listing);
  const pick = await pickElement(maskedModel, driver, { action, wanted, elements, listing });
  if ('problem' in pick) return pick;
  const objection = objectionTo(pick.element, pick.elements, request);
  return objection ? { problem: refusalOf(pick.element, objection) } : pick;
}

/** What each healer of the plug-ins picks, or why that is refused. */
export async function* picksOfPlugins(
  plugins: LoadedPlugin[],
  driver: Driver,
  request: PickRequest,
): AsyncGenerator<PluginPick<Choosable>> {
  const { action, sentence, remembered } = request;
  if (isByPosition(action)) return;
  const { step, settings } = driver;
  const withValues = (text: string): string => settings.redact(step ? fillIn(text, step.lookup) : text);
  const asked = mapTexts({ sentence, remembered: remembered?.element }, withValues, new Set());
  const list = (): Promise<Choosable[]> => listChoices(driver, listingFor(request));
  for await (const pick of picksOfHealers(driver, plugins, { ...asked, list })) {
    if ('problem' in pick) {
      yield pick;
      continue;
    }
    const { plugin, element, elements } = pick;
    const objection =
      objectionTo(element, elements, request) ?? (remembered ? undefined : objectionToFirst(element, request));
    yield objection
      ? { plugin, problem: `The plug-in ${plugin} picked ${labelOfChoice(element)}, but ${objection}` }
      : pick;
  }
}

/** With nothing remembered, only the sentence says what is meant, and a healer need not have read it. */
function objectionToFirst(element: Choosable, { action, sentence }: PickRequest): string | undefined {
  const mayNameRow = scopesOf(action).length > 0 && !isInNamedPlace(action, undefined);
  if (mayNameRow && element.description.row !== undefined) return 'nothing shows that its row is the one that is meant';
  return harmOfPick(action, element, sentence);
}

/** Neither a model nor a plug-in is asked for such a target, since they cannot know the old order. */
function isByPosition({ target }: ElementAction): boolean {
  return target.readings.some(({ ordinal }) => ordinal);
}

function listingFor({ action, remembered, listing }: PickRequest): Listing {
  return isInNamedPlace(action, remembered) ? { ...listing, scopes: scopesOf(action) } : listing;
}

function wantedBy({ action, remembered, listing }: PickRequest): Wanted {
  return { name: listing.generalise(nameOf(action, remembered)), remembered };
}

function objectionTo(element: Choosable, all: Choosable[], request: PickRequest): string | undefined {
  const { action, sentence, remembered } = request;
  const wanted = wantedBy(request);
  const allowed = all.filter(({ description, inert }) => !inert && !veto(wanted, description));
  return (
    veto(wanted, element.description) ??
    (shownName(element) ? undefined : harmOfPick(action, element, `${sentence} ${remembered?.element.name ?? ''}`)) ??
    (hasTwin(element, allowed) ? 'there are several of that name' : undefined)
  );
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
