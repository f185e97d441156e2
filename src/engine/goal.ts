// A sentence that names a goal. The remembered plan is replayed, and a model takes over where it no longer fits.

import { scanPage } from '../browser/scan.ts';
import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import { settle } from '../browser/waiting.ts';
import { fillIn } from '../language/variables.ts';
import type { ElementSnapshot } from '../matching/description.ts';
import { labelOf } from '../matching/element-label.ts';
import type { Values } from '../suite/values.ts';
import { actOn } from './actions/perform.ts';
import { pageHandler } from './actions/table.ts';
import { pageText } from './checks/texts.ts';
import type { Marks, RememberedMove } from './healing/memory.ts';
import type { StepHealer } from './healing/step-healer.ts';
import { acquire, listControls } from './locate/controls.ts';
import type { Resolved } from './locate/resolve.ts';
import { type Choosable, type Listing, labelOfChoice, listChoices, rowOf } from './model/listing.ts';
import type { MaskedModel } from './model/masked-model.ts';
import { actionOfMove, directionOf } from './model/moves.ts';
import { type Move, nextMove } from './model/next-move.ts';
import { harmOf, objectionTo } from './model/objections.ts';
import { actAt } from './model/pointing.ts';
import { findAgain, hasDigestOfRows, marksOf } from './model/recall.ts';
import { originOf, shows } from './model/typed-values.ts';

const MOST_MOVES = 25;
/** What memory holds in place of an element for a move that scrolls the page. */
const WHOLE_PAGE: ElementSnapshot = { element: { tag: 'html' }, shared: [], others: [] };

/** Narrows what a plan may do, for a sentence that says more than a goal does. */
export interface Limits {
  /** Why the move is not allowed, if it is not. */
  objectionTo(move: Move): string | undefined;
  /** Why the plan cannot be complete yet, if it cannot. */
  unfinished?(): string | undefined;
}

export function hasPlanFor(healer: StepHealer, sentence: string): boolean {
  const { remembered, generalise } = healer.settings;
  return remembered?.goal === generalise(sentence) && remembered.plan !== undefined;
}

export async function runGoal(
  session: Session,
  healer: StepHealer,
  sentence: string,
  values: Values,
  limits?: Limits,
): Promise<void> {
  const run = new GoalRun(session, healer, healer.settings.generalise(sentence), values, limits);
  const plan = hasPlanFor(healer, sentence) ? healer.settings.remembered?.plan : undefined;
  if (!plan?.length || !(await run.replay(plan))) await run.finishWithModel();
  Object.assign(healer.learned, { goal: run.goal, plan: run.made });
}

/** Unless the page is at fault, a goal that stops is the model's or the sentence's failure, and is not filed. */
function stop(observed: string, isPageAtFault = false): Stop {
  return new Stop('broken', {
    expected: 'the step to be carried out',
    observed,
    notFiled: isPageAtFault ? undefined : 'not_understood',
  });
}

class GoalRun {
  readonly goal: string;
  readonly made: RememberedMove[] = [];
  /** The moves so far in words, for the model. */
  readonly #log: string[] = [];
  readonly #session: Session;
  readonly #healer: StepHealer;
  readonly #values: Values;
  readonly #limits: Limits | undefined;
  readonly #listing: Listing;

  constructor(session: Session, healer: StepHealer, goal: string, values: Values, limits: Limits | undefined) {
    this.#session = session;
    this.#healer = healer;
    this.goal = goal;
    this.#values = values;
    this.#limits = limits;
    this.#listing = { purpose: 'click', scopes: [undefined], generalise: healer.settings.generalise };
  }

  /** Makes the remembered moves for as long as they fit the page, and says whether that was all of them. */
  async replay(plan: RememberedMove[]): Promise<boolean> {
    const healer = this.#healer;
    for (const known of plan) {
      const elements = await this.#lookAround(known);
      if (known.element.tag === WHOLE_PAGE.element.tag) {
        await this.#make({ ...known, element: undefined }, {});
        continue;
      }
      const match = await findAgain(known, { words: this.goal, elements, generalise: healer.settings.generalise });
      if (!match || (known.copied && !shows(await this.#pageText(), known.value ?? ''))) return false;
      const move = { ...known, element: Object.assign(match.element, { at: known.at }) };
      const isRenamed = match.element.description.name !== known.element.name;
      if (isRenamed && (!healer.settings.mayHeal || harmOf(move, this.goal, this.#log.join()))) return false;
      // The limits must know how far the plan has come, in case a model has to go on from here.
      this.#limits?.objectionTo(move);
      const { among, mark, twin, copied } = known;
      const element = await this.#make(move, { among, mark, twin, copied });
      const before = labelOf({ role: match.element.role, name: known.element.name ?? '' });
      if (isRenamed && element) healer.substitutions.push({ element, before, evidence: match.evidence });
      healer.reached('memory');
    }
    healer.reached('memory');
    return true;
  }

  async finishWithModel(): Promise<void> {
    const { maskedModel } = this.#healer.settings;
    if (!maskedModel) throw stop('the page has changed since a model worked this step out, and no model is set');
    const situations: string[] = [];
    for (;;) {
      const elements = await this.#lookAround();
      const page = await maskedModel.read(this.#session.driver);
      const request = { goal: this.goal, done: this.#log, elements, listing: this.#listing, page };
      const answer = await nextMove(maskedModel, this.#session.driver, request);
      if (answer.action === 'stop') throw stop(answer.problem, answer.isPageAtFault);
      this.#healer.reached(answer.resolvedBy);
      if (answer.action === 'done') break;
      if (this.made.length === MOST_MOVES) throw stop(`it was not done after ${MOST_MOVES} actions`);
      const { move, isCopied } = await this.#withValue(answer, maskedModel);
      // Pressing "+" three times is fine, as long as each press changes the page.
      const situation = describeMove(move) + page.text + maskedModel.list(elements, true);
      const isStuck = situations.filter((earlier) => earlier === situation).length === 2;
      situations.push(situation);
      const objection = isStuck
        ? 'it keeps doing so'
        : (harmOf(move, this.goal, this.#log.join()) ?? this.#limits?.objectionTo(move));
      if (objection) throw refusal(move, objection);
      const choice = { words: this.goal, elements: answer.elements, generalise: this.#listing.generalise };
      const marks = move.element && (await marksOf(move.element, choice));
      await this.#make(move, { ...marks, copied: isCopied || undefined });
    }
    if (this.made.length === 0) throw stop('the model says that it is done, but nothing was done');
    const unfinished = this.#limits?.unfinished?.();
    if (unfinished) throw stop(`the model says that it is done, but ${unfinished}`);
  }

  async #lookAround(known?: RememberedMove): Promise<Choosable[]> {
    const { driver } = this.#session;
    await settle(driver, 'absence', true);
    const address = driver.tabs.current.url();
    if (this.made.length > 0 && !this.#session.isOwn(address)) throw stop(`it led outside the app, to ${address}`);
    // That digest is of the list as it was then, which held more controls and nothing else.
    if (known && hasDigestOfRows(known)) return listControls(driver, 'click', [undefined], this.#listing.generalise);
    return listChoices(driver, this.#listing, known?.element);
  }

  async #pageText(): Promise<string> {
    const scan = await scanPage(this.#session.driver.tabs.current, []);
    return this.#healer.settings.generalise(scan ? await pageText(scan) : '');
  }

  /** The model's move with its value as memory keeps it: a made-up password or unique value becomes a variable. */
  async #withValue(answer: Move, maskedModel: MaskedModel): Promise<{ move: Move; isCopied: boolean }> {
    const { action, element, onto, isUnique } = answer;
    if (answer.value === undefined || !element) return { move: answer, isCopied: false };
    if (onto) return { move: { ...answer, value: nameOfPlace(onto) }, isCopied: false };
    const given = [this.goal, ...this.made.map(({ value }) => value), ...(element.details?.options ?? [])];
    const value = maskedModel.unmask(answer.value, given.join('\n'));
    if (action !== 'type') return { move: { ...answer, value }, isCopied: false };
    const origin = originOf(value, element, { goal: this.goal, pageText: await this.#pageText(), isUnique });
    const makeUp = { password: () => this.#values.addMadeUp(value), unique: () => this.#values.addUnique(value) };
    const kept = origin === 'password' || origin === 'unique' ? makeUp[origin]() : value;
    return { move: { ...answer, value: kept }, isCopied: origin === 'copied' };
  }

  /** Makes a move, remembers it, and gives the element that it was made on. */
  async #make(move: Move, marks: Marks & Pick<RememberedMove, 'copied'>): Promise<Resolved | undefined> {
    const { driver } = this.#session;
    const { generalise } = this.#healer.settings;
    const { element: chosen, value } = move;
    const objection = objectionTo(move, this.goal, this.#session);
    if (objection) throw refusal(move, objection);
    const action = actionOfMove(move.action, chosen?.name ?? '', fillIn(value ?? '', this.#values.lookup));
    const made = { action: move.action, value: value || undefined, ...marks };
    let element: Resolved | undefined;
    if (action.type === 'scroll' || !chosen) {
      await pageHandler('scroll')(driver, { type: 'scroll', to: directionOf(value) ?? 'down' }, false);
      this.made.push({ ...made, ...WHOLE_PAGE });
    } else {
      element = await acquire(chosen, action);
      if (!element?.snapshot) throw stop('the page changed while the next action was being chosen');
      const point = chosen.at ?? (/click|hover/.test(action.type) ? chosen.details?.inside : undefined);
      await (point ? actAt(driver, element, point) : actOn(driver, element));
      this.made.push({ ...made, at: chosen.at, ...generalise(element.snapshot) });
    }
    this.#log.push(describeMove(move));
    driver.notes.push(describeMove(move));
    return element;
  }
}

function refusal(move: Move, objection: string): Stop {
  return stop(`the next action would be to ${describeMove(move)}, but ${objection}`);
}

function describeMove({ action, element, value }: Move): string {
  if (!element) return `${action} ${value}`;
  const row = rowOf(element);
  return [
    action,
    labelOfChoice(element),
    row && `in the row "${row}"`,
    value && `${action === 'drag' ? 'onto' : 'with'} "${value}"`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** An area's text changes as things are dropped on it, so its id is the better name. */
function nameOfPlace({ description: { name, id, testId }, role }: Choosable): string {
  if (name && !(role === 'text' && (id ?? testId))) return name;
  return testId ? `testid=${testId}` : id ? `css=#${id}` : '';
}
