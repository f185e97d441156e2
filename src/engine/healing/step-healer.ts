import type { Driver } from '../../browser/driver.ts';
import { hasAppFailed } from '../../browser/page-status.ts';
import type { Located } from '../../browser/scan.ts';
import type { Stop } from '../../browser/stop.ts';
import { likeliest } from '../../language/likeliest.ts';
import { parseSentence } from '../../language/parse.ts';
import { leavesChoice, ranks } from '../../language/prose.ts';
import type { ElementAction, Reading } from '../../language/types.ts';
import { fillIn } from '../../language/variables.ts';
import { sentenceFor, type WrittenStep } from '../../language/write.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { Purpose, Role } from '../../matching/types.ts';
import type { StepResult } from '../../results/report.ts';
import type { LoadedPlugin } from '../../shared/plugin-types.ts';
import { acquire } from '../locate/controls.ts';
import type { Resolved } from '../locate/resolve.ts';
import { pickDescribed } from '../model/described-target.ts';
import { listChoices } from '../model/listing.ts';
import type { MaskedModel } from '../model/masked-model.ts';
import { isProse, namingOf } from '../model/naming.ts';
import { findAgain, marksOf } from '../model/recall.ts';
import type { Marks, RememberedTarget, StepMemory } from './memory.ts';
import { isInNamedPlace, pickRenamed, picksOfPlugins, recogniseRenamed } from './renamed-target.ts';

export interface HealerSettings {
  remembered: StepMemory | undefined;
  mayHeal: boolean;
  plugins?: LoadedPlugin[];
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

const METHODS: StepResult['resolved_by'][] = ['page', 'memory', 'plugin', 'model', 'vision'];

/**
 * Finds a step's targets when its words do not, from memory, a plug-in or a model. It also collects what to remember
 * of them.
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

  /** Why the picks of plug-ins were not taken. */
  readonly #refusals = new Set<string>();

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
    stop.miss.hint = [...this.#refusals, this.problem, stop.miss.hint].filter(Boolean).join('. ') || undefined;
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
    const purpose = purposeOf(action);
    if (this.#isOpen(actions) && !target.scoped) return this.#chosenBefore(driver, action, target, purpose);
    if (!mayHeal) return undefined;
    const match = await recogniseRenamed(driver, action, target, { purpose, scopes: [undefined], generalise });
    if (match) return this.#substitute(driver, match.element, action, target, match.evidence, 'memory');
    // What a model pointed at may have no name or id to be recognised by.
    return target.mark === undefined ? undefined : this.#chosenBefore(driver, action, target, purpose);
  }

  /** What a model chose, for as long as the data that it went by is the same. */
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

  /** A choice such as "the cheapest" has no name for the vetoes to go by, so it is left to a model. */
  async fromPlugins<A extends ElementAction>(
    driver: Driver,
    action: A,
    purpose: Purpose,
  ): Promise<Resolved<A> | undefined> {
    const { plugins = [], mayHeal, generalise } = this.settings;
    if (!mayHeal || isProse(action) || leavesChoice(action.target.phrase)) return undefined;
    const remembered = this.recall([action])?.target;
    const sentence = generalise(sentenceOf(action, driver.step));
    const listing = { purpose, scopes: [undefined], generalise };
    for await (const pick of picksOfPlugins(plugins, driver, { action, sentence, listing, remembered, isTie: false })) {
      if ('problem' in pick) this.#refusals.add(pick.problem);
      else {
        const evidence = [`picked by the plug-in ${pick.plugin}`];
        const isScoped = isInNamedPlace(action, remembered);
        return this.#substitute(driver, pick.element, action, remembered, evidence, 'plugin', isScoped);
      }
    }
    return undefined;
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
    const sentence = generalise(sentenceOf(action, driver.step));
    const listing = { purpose, scopes: [undefined], generalise };
    const request = { action, sentence, listing, remembered, isTie };
    const described = this.#isOpen([action]) ? await pickDescribed(maskedModel, driver, request) : undefined;
    if (!described && (isTie || !mayHeal)) return undefined;
    const pick = described ?? (await pickRenamed(maskedModel, driver, request));
    if (!pick || 'problem' in pick || pick.element.at || pick.element.details?.inside) {
      // Only a plan can act at a point of a picture.
      this.problem = pick && ('problem' in pick ? pick.problem : 'The model pointed at a part of a picture');
      return undefined;
    }
    const { element, elements, reason, resolvedBy } = pick;
    const isScoped = !described && isInNamedPlace(action, remembered);
    const words = generalise(action.target.phrase);
    const chosen = await marksOf(element, { words, elements, generalise });
    const marks = described ? chosen : { mark: isScoped || element.name ? undefined : chosen.mark };
    return this.#substitute(driver, element, action, remembered, [reason], resolvedBy, isScoped, marks);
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

/** The step as it was written or, if it does several things, the one that has this target. */
function sentenceOf(action: ElementAction, step: WrittenStep | undefined): string {
  const isWhole = step && parseSentence(step.text, step.lookup)?.length === 1;
  return isWhole ? fillIn(step.text, step.lookup) : sentenceFor(action, action.target.phrase);
}
