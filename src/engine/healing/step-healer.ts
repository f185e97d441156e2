import type { Driver } from '../../browser/driver.ts';
import { hasAppFailed } from '../../browser/page-status.ts';
import type { Located } from '../../browser/scan.ts';
import type { Stop } from '../../browser/stop.ts';
import { likeliest } from '../../language/likeliest.ts';
import { leavesChoice, ranks } from '../../language/prose.ts';
import type { ElementAction, Reading, Scope } from '../../language/types.ts';
import { fillIn, unfilled } from '../../language/variables.ts';
import { nth } from '../../matching/choose.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { labelOf } from '../../matching/element-label.ts';
import { areRelated } from '../../matching/meaning.ts';
import type { Purpose, Role } from '../../matching/types.ts';
import { recognise, veto, type Wanted } from '../../matching/vetoes.ts';
import type { StepResult } from '../../results/report.ts';
import { acquire, listControls } from '../locate/controls.ts';
import type { Resolved } from '../locate/resolve.ts';
import { harmOfPick, pickDescribed, refusalOf } from '../model/described-target.ts';
import { type Listing, listChoices, shownName } from '../model/listing.ts';
import type { MaskedModel } from '../model/masked-model.ts';
import { isProse, namingOf } from '../model/naming.ts';
import { type Pick, pickElement } from '../model/pick.ts';
import { findAgain, marksOf } from '../model/recall.ts';
import type { Marks, RememberedTarget, StepMemory } from './memory.ts';

export interface HealerSettings {
  remembered: StepMemory | undefined;
  mayHeal: boolean;
  maskedModel: MaskedModel | undefined;
  /** Puts variables' names in place of their values, and takes secrets and hosts out. */
  generalise: <T>(data: T) => T;
}

/** A target that the sentence's words did not find. */
export interface Substitution {
  element: Resolved;
  /** What it was before. Nothing, if the words have never found it. */
  before: string | undefined;
  evidence: string[];
  /** The step's sentence with words that find this element, and those that were replaced before it. */
  reworded?: string;
}

const METHODS: StepResult['resolved_by'][] = ['page', 'memory', 'model', 'vision'];

/**
 * Finds a step's targets when its words do not, from memory or with a model. It also collects what to remember of
 * them.
 */
export class StepHealer {
  readonly settings: HealerSettings;
  readonly learned: StepMemory = {};
  readonly substitutions: Substitution[] = [];
  resolvedBy: StepResult['resolved_by'] = 'page';
  /** Why a model was no help, for the failure's message. */
  problem: string | undefined;
  /** The element that memory or a model gave last. */
  latest: Resolved | undefined;
  /** The target for which no single element was found, if that is why the step stopped. */
  missed: { action: ElementAction; isTie: boolean } | undefined;

  constructor(settings: HealerSettings) {
    this.settings = settings;
  }

  reached(resolvedBy: StepResult['resolved_by']): void {
    if (METHODS.indexOf(resolvedBy) > METHODS.indexOf(this.resolvedBy)) this.resolvedBy = resolvedBy;
  }

  /** What the last passing run did for one of these actions. */
  recall<A extends ElementAction>(actions: A[]): { action: A; target: RememberedTarget } | undefined {
    const { remembered, generalise } = this.settings;
    return actions.flatMap((action) => {
      const target = remembered?.targets?.find(
        (known) => known.action === action.type && known.words === generalise(action.target.phrase),
      );
      return target ? [{ action, target }] : [];
    })[0];
  }

  /**
   * Whether the element was a different control in the last passing run. A loose match may pick one when the real
   * target is gone.
   */
  isKnownAsAnother(actions: ElementAction[], { name }: Located): boolean {
    return this.recall(actions)?.target.others.includes(this.settings.generalise(name)) ?? false;
  }

  /** Whether a model may choose among elements that fit equally well. Not if the words found one last time. */
  mayBreakTie(actions: ElementAction[]): boolean {
    return this.#isOpen(actions) && Boolean(this.settings.maskedModel ?? this.recall(actions));
  }

  /** A model has found nothing for a description either, so the reading is wrong and waiting will not help. */
  hasGivenUp(actions: ElementAction[]): boolean {
    return this.problem !== undefined && isProse(likeliest(actions)) && !this.recall(actions);
  }

  /** Adds what memory and the model made of it to the stop for a missing or ambiguous target. */
  explain(driver: Driver, stop: Stop, actions: ElementAction[], isTie: boolean): Stop {
    const action = likeliest(actions);
    stop.miss.hint = [this.problem, stop.miss.hint].filter(Boolean).join('. ') || undefined;
    if (hasAppFailed(driver)) return stop;
    this.missed = { action, isTie };
    const known = this.recall(actions)?.target;
    const lacksModel = known?.among !== undefined && !this.settings.maskedModel;
    if (lacksModel) stop.miss.hint = 'The page has changed since a model made this choice, and no model is set';
    if (lacksModel || (isProse(action) && !known)) stop.miss.notFiled = 'not_understood';
    return stop;
  }

  #isOpen(actions: ElementAction[]): boolean {
    const known = this.recall(actions);
    return known?.target.found_as === undefined && namingOf(known?.action ?? likeliest(actions)) !== 'named';
  }

  found(element: Resolved, reading: Reading): void {
    this.#learn(element, reading.scope !== undefined, this.settings.generalise(element.snapshot?.element.name ?? ''));
  }

  async fromMemory<A extends ElementAction>(
    driver: Driver,
    actions: A[],
    purposeOf: (action: A) => Purpose,
  ): Promise<Resolved<A> | undefined> {
    const known = this.recall(actions);
    if (!known) return undefined;
    const { action, target } = known;
    const { generalise, mayHeal } = this.settings;
    if (this.#isOpen(actions) && !target.scoped) return this.#chosenBefore(driver, action, target, purposeOf(action));
    if (!mayHeal) return undefined;
    const inPlace = await listControls(
      driver,
      purposeOf(action),
      target.scoped ? scopesOf(action) : [undefined],
      generalise,
    );
    const leavesScope = inPlace.length === 0 && idNamesScope(target, action);
    const elements = leavesScope ? await listControls(driver, purposeOf(action), [undefined], generalise) : inPlace;
    // Inside the named place, it does not matter what elements elsewhere share. Outside it, an equal name alone is no
    // evidence.
    const shared = leavesScope ? ['name' as const] : target.scoped ? [] : target.shared;
    const match = recognise({ ...this.#wanted(action, target), remembered: { ...target, shared } }, elements);
    if (!match || !keepsPosition(match.element, elements, action, target)) return undefined;
    return this.#substitute(driver, match.element, action, target, match.evidence, 'memory');
  }

  /** What a model chose for a description, for as long as the data that it went by is the same. */
  async #chosenBefore<A extends ElementAction>(
    driver: Driver,
    action: A,
    target: RememberedTarget,
    purpose: Purpose,
  ): Promise<Resolved<A> | undefined> {
    const { generalise, maskedModel, mayHeal } = this.settings;
    const { words, among, mark, twin } = target;
    // An earlier release kept no record of what "the cheapest" was compared with.
    if (among === undefined && ranks(words) && maskedModel && target.element.row) return undefined;
    const elements = await listChoices(driver, { purpose, scopes: [undefined], generalise }, target.element);
    const match = await findAgain(target, { words, elements, generalise });
    if (!match || (!mayHeal && match.element.description.name !== target.element.name)) return undefined;
    const evidence = match.evidence.length > 0 ? match.evidence : ['the element that a model picked before'];
    return this.#substitute(driver, match.element, action, target, evidence, 'memory', false, { among, mark, twin });
  }

  async fromModel<A extends ElementAction>(
    driver: Driver,
    action: A,
    purpose: Purpose,
    isTie = false,
  ): Promise<Resolved<A> | undefined> {
    const { maskedModel, mayHeal, generalise } = this.settings;
    if (!maskedModel || !(mayHeal || isProse(action) || leavesChoice(action.target.phrase))) return undefined;
    const remembered = this.recall([action])?.target;
    const sentence = generalise(fillIn(driver.step?.text ?? '', driver.step?.lookup ?? unfilled));
    const listing = { purpose, scopes: [undefined], generalise };
    const described = this.#isOpen([action])
      ? await pickDescribed(maskedModel, driver, { action, sentence, listing, remembered, isTie })
      : undefined;
    if (!described && (isTie || !mayHeal)) return undefined;
    const pick = described ?? (await this.#pickRenamed(driver, maskedModel, action, sentence, listing));
    if (!pick || 'problem' in pick || pick.element.at) {
      // Only a plan can act at a point of a picture.
      this.problem = pick && ('problem' in pick ? pick.problem : 'The model pointed at a part of a picture');
      return undefined;
    }
    const { element, elements, reason, resolvedBy } = pick;
    const isScoped = !described && isInNamedPlace(action, remembered);
    const words = generalise(action.target.phrase);
    const marks = described && (await marksOf(element, { words, elements, generalise }));
    return this.#substitute(driver, element, action, remembered, [reason], resolvedBy, isScoped, marks);
  }

  /** The control that the sentence names, under another name. Every veto applies. */
  async #pickRenamed(
    driver: Driver,
    maskedModel: MaskedModel,
    action: ElementAction,
    sentence: string,
    anywhere: Listing,
  ): Promise<Pick | undefined> {
    // A target that is named by position is never given to a model, which cannot know the old order.
    if (action.target.readings.some(({ ordinal }) => ordinal)) return undefined;
    const target = this.recall([action])?.target;
    const listing = isInNamedPlace(action, target) ? { ...anywhere, scopes: scopesOf(action) } : anywhere;
    const wanted = this.#wanted(action, target);
    const elements = await listChoices(driver, listing);
    const pick = await pickElement(maskedModel, driver, { action, wanted, elements, listing });
    if ('problem' in pick) return pick;
    const { element } = pick;
    const allowed = pick.elements.filter(({ description, inert }) => !inert && !veto(wanted, description));
    const objection =
      veto(wanted, element.description) ??
      (shownName(element) ? undefined : harmOfPick(action, element, `${sentence} ${target?.element.name ?? ''}`)) ??
      (hasTwin(element, allowed) ? 'there are several of that name' : undefined);
    return objection ? { problem: refusalOf(element, objection) } : pick;
  }

  #wanted(action: ElementAction, remembered: RememberedTarget | undefined): Wanted {
    const { readings } = action.target;
    const isScoped = remembered ? Boolean(remembered.scoped) : readings.some(({ scope }) => scope?.kind);
    const fitting = readings.filter(({ scope, name }) => name && Boolean(scope) === isScoped);
    const { name } = fitting.find(({ kind, literal }) => kind || literal) ?? fitting[0] ?? {};
    return { name: name && this.settings.generalise(name), remembered };
  }

  async #substitute<A extends ElementAction>(
    driver: Driver,
    found: Located,
    action: A,
    target: RememberedTarget | undefined,
    evidence: string[],
    resolvedBy: StepResult['resolved_by'],
    isScoped = Boolean(target?.scoped),
    marks: Marks = {},
  ): Promise<Resolved<A> | undefined> {
    if (found.disabled || found.behindOverlay) {
      this.problem = `It now seems to be ${labelOf(found)}, which is ${found.disabled ? 'disabled' : 'covered'}`;
      return undefined;
    }
    const element = await acquire(found, action);
    if (!element) return undefined;
    const before =
      target?.found_as === undefined
        ? undefined
        : labelOf({ role: target.element.role as Role, name: target.found_as });
    this.reached(resolvedBy);
    this.#learn(element, isScoped, target?.found_as, marks);
    this.latest = element;
    // "The cheapest" has not been reworded, and `--update` must not turn it into the name of today's cheapest.
    const isChoice = before === undefined && (marks.among !== undefined || leavesChoice(action.target.phrase));
    if (isChoice) driver.notes.push(`${action.target.phrase} is ${labelOf(found)}: ${evidence.join(', ')}`);
    else this.substitutions.push({ element, before, evidence });
    return element;
  }

  #learn({ action, snapshot }: Resolved, scoped: boolean, foundAs: string | undefined, marks: Marks = {}): void {
    if (!snapshot) return;
    const { generalise } = this.settings;
    const words = generalise(action.target.phrase);
    const { element, shared, others }: ElementSnapshot = generalise(snapshot);
    // Where the sentence names the row, the rest of the row's text is data that may change.
    const { row: _, ...anywhere } = element;
    const earlier = (this.learned.targets ?? []).filter(
      (known) => known.action !== action.type || known.words !== words,
    );
    this.learned.targets = [
      ...earlier,
      {
        action: action.type,
        words,
        scoped: scoped || undefined,
        found_as: foundAs,
        ...marks,
        element: scoped ? anywhere : element,
        shared,
        others,
      },
    ];
  }
}

/** "In the row for X" is surely a place. "Pay in full" may be a name. */
function isInNamedPlace(action: ElementAction, remembered: RememberedTarget | undefined): boolean {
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
