// A sentence that names a goal. The remembered plan is replayed, and a model takes over where it no longer fits.

import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import { settle } from '../browser/waiting.ts';
import { keysOf } from '../language/keys.ts';
import { actionOfMove } from '../language/plan.ts';
import { fillIn, variablesIn } from '../language/variables.ts';
import { labelOf } from '../matching/element-label.ts';
import { undoesUnasked } from '../matching/meaning.ts';
import { recognise } from '../matching/vetoes.ts';
import { shortDigest } from '../shared/digest.ts';
import { madeUpShapeOf } from '../shared/passwords.ts';
import type { Values } from '../suite/values.ts';
import { actOn } from './actions/perform.ts';
import type { RememberedMove } from './healing/memory.ts';
import type { StepHealer } from './healing/step-healer.ts';
import { acquire, type ListedControl, listControls } from './locate/controls.ts';
import type { Resolved } from './locate/resolve.ts';
import { isMadeUpPassword } from './model/made-up-password.ts';
import { nextMove } from './model/next-move.ts';

const MOST_MOVES = 10;

type Move = Pick<RememberedMove, 'action' | 'value'> & { element: ListedControl };

export function hasPlanFor(healer: StepHealer, sentence: string): boolean {
  const { remembered, generalise } = healer.settings;
  return remembered?.goal === generalise(sentence) && remembered.plan !== undefined;
}

export async function runGoal(session: Session, healer: StepHealer, sentence: string, values: Values): Promise<void> {
  const run = new GoalRun(session, healer, healer.settings.generalise(sentence), values);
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

  constructor(session: Session, healer: StepHealer, goal: string, values: Values) {
    this.#session = session;
    this.#healer = healer;
    this.goal = goal;
    this.#values = values;
  }

  /** Makes the remembered moves for as long as their elements are there, and says whether that was all of them. */
  async replay(plan: RememberedMove[]): Promise<boolean> {
    const healer = this.#healer;
    for (const known of plan) {
      const elements = await this.#lookAround();
      const match = recognise({ name: undefined, remembered: known }, elements);
      if (!match || known.among !== digestOfRows(match.element, elements, this.goal)) return false;
      const isRenamed = match.element.description.name !== known.element.name;
      if (isRenamed && !healer.settings.mayHeal) return false;
      const element = await this.#make({ ...known, element: match.element }, elements);
      const before = labelOf({ role: element.role, name: known.element.name ?? '' });
      if (isRenamed) healer.substitutions.push({ element, before, evidence: match.evidence });
      healer.reached('memory');
    }
    return true;
  }

  async finishWithModel(): Promise<void> {
    const { maskedModel } = this.#healer.settings;
    if (!maskedModel) throw stop('the page has changed since a model worked this step out, and no model is set');
    for (;;) {
      const elements = await this.#lookAround();
      const move = await nextMove(maskedModel, this.#session.driver, this.goal, this.#log, elements);
      if (move.action === 'stop') throw stop(move.problem, move.isPageAtFault);
      this.#healer.reached(move.resolvedBy);
      if (move.action === 'done') break;
      if (this.made.length === MOST_MOVES) throw stop(`it was not done after ${MOST_MOVES} actions`);
      await this.#make(
        { ...move, value: /^(type|select|press)$/.test(move.action) ? move.value : undefined },
        elements,
      );
    }
    if (this.made.length === 0) throw stop('the model says that it is done, but nothing was done');
  }

  async #lookAround(): Promise<ListedControl[]> {
    const { driver } = this.#session;
    await settle(driver, 'absence', true);
    const address = driver.tabs.current.url();
    if (this.made.length > 0 && !this.#session.isOwn(address)) throw stop(`it led outside the app, to ${address}`);
    return listControls(driver, 'click', [undefined], this.#healer.settings.generalise);
  }

  async #make(chosen: Move, elements: ListedControl[]): Promise<Resolved> {
    const { driver } = this.#session;
    const { action, value = '' } = chosen;
    const isMadeUp =
      action === 'type' &&
      (await isMadeUpPassword(driver, chosen.element, value, this.goal, this.#healer.settings.generalise));
    const move = isMadeUp ? { ...chosen, value: this.#values.addMadeUp(value) } : chosen;
    const line = describeMove(move);
    const isStuck = this.#log.at(-1) === line && this.#log.at(-2) === line;
    const objection = isStuck ? 'it keeps doing so' : objectionTo(move, this.goal, this.#session);
    if (objection) throw stop(`the next action would be to ${line}, but ${objection}`);
    const element = await acquire(
      move.element,
      actionOfMove(move.action, move.element.name, fillIn(move.value ?? '', this.#values.lookup)),
    );
    if (!element?.snapshot) throw stop('the page changed while the next action was being chosen');
    await actOn(driver, element);
    const among = digestOfRows(move.element, elements, this.goal);
    this.made.push({
      action: move.action,
      value: move.value || undefined,
      among,
      ...this.#healer.settings.generalise(element.snapshot),
    });
    this.#log.push(line);
    driver.notes.push(line);
    return element;
  }
}

function describeMove({ action, element, value }: Move): string {
  const { row } = element.description;
  return [action, labelOf(element), row && `in the row "${row}"`, value && `with "${value}"`].filter(Boolean).join(' ');
}

/** "The cheapest" has to be worked out again when any of the rows has changed, not only its own. */
function digestOfRows(chosen: ListedControl, elements: ListedControl[], goal: string): string | undefined {
  if (!chosen.description.row || !/\w{3}est\b|\b(most|least|best|worst|first|last|top|next|only|than)\b/i.test(goal))
    return undefined;
  const rows = elements
    .filter(({ description }) => description.path === chosen.description.path)
    .map(({ description }) => description.row);
  return shortDigest(rows.join('\n'));
}

function objectionTo({ action, element, value = '' }: Move, goal: string, session: Session): string | undefined {
  const roles = {
    click: /./,
    press: /./,
    type: /textbox|combobox/,
    select: /select|combobox/,
    check: /checkbox|radio/,
    uncheck: /checkbox/,
  };
  if (!roles[action].test(element.role)) return 'that cannot be done to it';
  if (element.disabled || element.behindOverlay) return `it is ${element.disabled ? 'disabled' : 'covered'}`;
  if (!session.isOwn(element.frame.url()) && element.frame.url().startsWith('http')) return 'it is outside the app';
  if (element.destination && !session.isOwn(element.destination)) return 'it leads outside the app';
  if (action === 'press' && !/^(Enter|Escape|Tab|Space|Arrow\w+)$/.test(keysOf(value) ?? ''))
    return 'that is no key that it may press';
  // Otherwise a page could talk the model into typing a secret that the step never mentioned.
  const unasked = variablesIn(value).find((name) => !variablesIn(goal).includes(name) && !madeUpShapeOf(name));
  if (unasked) return `the step does not mention \${${unasked}}`;
  if (/\[(redacted|email|phone|card number)( \d+)?\]/.test(value))
    return 'that value is hidden from the model; give it as a variable';
  return action === 'click' || (action === 'press' && element.role !== 'textbox')
    ? undoesUnasked(goal, element.name)
    : undefined;
}
