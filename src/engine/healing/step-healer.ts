import type { Driver } from '../../browser/driver.ts';
import type { Located } from '../../browser/scan.ts';
import type { ElementAction, Reading, Scope } from '../../language/types.ts';
import { nth } from '../../matching/choose.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { labelOf } from '../../matching/element-label.ts';
import { areRelated } from '../../matching/meaning.ts';
import type { Purpose, Role } from '../../matching/types.ts';
import { recognise, veto, type Wanted } from '../../matching/vetoes.ts';
import type { StepResult } from '../../results/report.ts';
import { acquire, listControls } from '../locate/controls.ts';
import type { Resolved } from '../locate/resolve.ts';
import type { MaskedModel } from '../model/masked-model.ts';
import { pickElement } from '../model/pick.ts';
import type { RememberedTarget, StepMemory } from './memory.ts';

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

  found(element: Resolved, reading: Reading): void {
    this.#learn(element, reading.scope !== undefined, this.settings.generalise(element.snapshot?.element.name ?? ''));
  }

  async fromMemory<A extends ElementAction>(
    driver: Driver,
    actions: A[],
    purposeOf: (action: A) => Purpose,
  ): Promise<Resolved<A> | undefined> {
    const known = this.settings.mayHeal ? this.recall(actions) : undefined;
    if (!known) return undefined;
    const { action, target } = known;
    const { generalise } = this.settings;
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
    return this.#substitute(match.element, action, target, match.evidence, 'memory');
  }

  async fromModel<A extends ElementAction>(
    driver: Driver,
    action: A,
    purpose: Purpose,
  ): Promise<Resolved<A> | undefined> {
    const { maskedModel, mayHeal, generalise } = this.settings;
    // A target that is named by position is never given to a model, which cannot know the old order.
    if (!maskedModel || !mayHeal || action.target.readings.some(({ ordinal }) => ordinal)) return undefined;
    const target = this.recall([action])?.target;
    const scopes = scopesOf(action);
    // "In the row for X" is surely a place. "Pay in full" may be a name.
    const isScoped = target
      ? Boolean(target.scoped)
      : scopes.some(
          ({ kind, literal, relation, name = '' }) =>
            kind || literal || (relation === 'near' && /^[\p{Lu}\d]/u.test(name)),
        );
    const elements = await listControls(driver, purpose, isScoped ? scopes : [undefined], generalise);
    const wanted = this.#wanted(action, target);
    const pick = await pickElement(maskedModel, driver, { action, wanted, elements });
    if ('problem' in pick) {
      this.problem = pick.problem;
      return undefined;
    }
    const allowed = elements.filter(({ description }) => !veto(wanted, description));
    const objection =
      veto(wanted, pick.element.description) ?? (hasTwin(pick.element, allowed) && 'there are several of that name');
    if (!objection) return this.#substitute(pick.element, action, target, [pick.reason], pick.resolvedBy, isScoped);
    this.problem = `The model picked ${labelOf(pick.element)}, but ${objection}`;
    return undefined;
  }

  #wanted(action: ElementAction, remembered: RememberedTarget | undefined): Wanted {
    const { readings } = action.target;
    const isScoped = remembered ? Boolean(remembered.scoped) : readings.some(({ scope }) => scope?.kind);
    const fitting = readings.filter(({ scope, name }) => name && Boolean(scope) === isScoped);
    const { name } = fitting.find(({ kind, literal }) => kind || literal) ?? fitting[0] ?? {};
    return { name: name && this.settings.generalise(name), remembered };
  }

  async #substitute<A extends ElementAction>(
    found: Located,
    action: A,
    target: RememberedTarget | undefined,
    evidence: string[],
    resolvedBy: StepResult['resolved_by'],
    isScoped = Boolean(target?.scoped),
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
    this.#learn(element, isScoped, target?.found_as);
    this.substitutions.push({ element, before, evidence });
    return element;
  }

  #learn({ action, snapshot }: Resolved, scoped: boolean, foundAs: string | undefined): void {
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
        element: scoped ? anywhere : element,
        shared,
        others,
      },
    ];
  }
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
