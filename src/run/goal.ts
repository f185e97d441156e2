// A sentence that names an aim: carried out as it was last time, and by a model from where that no longer works.

import { settle } from '../browser/actions/navigation.ts';
import { actOn } from '../browser/actions/perform.ts';
import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import { shortDigest } from '../digest.ts';
import { describeElement } from '../ground/explain.ts';
import type { Guide } from '../ground/guide.ts';
import { recognise } from '../ground/heal.ts';
import { undoesUnasked } from '../ground/meaning.ts';
import type { RememberedMove } from '../ground/memory.ts';
import type { Resolved } from '../ground/resolve.ts';
import { grasp, type Surveyed, survey } from '../ground/survey.ts';
import { nextMove } from '../model/plan.ts';
import { keysOf } from '../steps/keys.ts';
import { named } from '../steps/target.ts';
import type { ElementAction } from '../steps/types.ts';
import { fillIn, type Lookup, variablesIn } from '../steps/variables.ts';

const MOST_MOVES = 10;

type Move = Pick<RememberedMove, 'action' | 'value'> & { element: Surveyed };

export function hasPlanFor(guide: Guide, sentence: string): boolean {
  const { remembered, generalise } = guide.settings;
  return remembered?.goal === generalise(sentence) && remembered.plan !== undefined;
}

export async function pursueGoal(session: Session, guide: Guide, sentence: string, lookup: Lookup): Promise<void> {
  const pursuit = new Pursuit(session, guide, guide.settings.generalise(sentence), lookup);
  const plan = hasPlanFor(guide, sentence) ? guide.settings.remembered?.plan : undefined;
  if (!plan?.length || !(await pursuit.replay(plan))) await pursuit.finishWithModel();
  Object.assign(guide.learned, { goal: pursuit.goal, plan: pursuit.made });
}

/** Unless the page is at fault, a goal that stops is the model's or the sentence's failure, and is not filed. */
function stop(observed: string, isPageAtFault = false): Stop {
  return new Stop('broken', {
    expected: 'the step to be carried out',
    observed,
    notFiled: isPageAtFault ? undefined : 'not_understood',
  });
}

class Pursuit {
  readonly goal: string;
  readonly made: RememberedMove[] = [];
  /** The moves so far in words, for the model. */
  readonly #log: string[] = [];
  readonly #session: Session;
  readonly #guide: Guide;
  readonly #lookup: Lookup;

  constructor(session: Session, guide: Guide, goal: string, lookup: Lookup) {
    this.#session = session;
    this.#guide = guide;
    this.goal = goal;
    this.#lookup = lookup;
  }

  /** Makes the remembered moves for as long as their elements are there, and says whether that was all of them. */
  async replay(plan: RememberedMove[]): Promise<boolean> {
    const guide = this.#guide;
    for (const known of plan) {
      const elements = await this.#lookAround();
      const match = recognise({ name: undefined, remembered: known }, elements);
      if (!match || known.among !== rivalsOf(match.element, elements, this.goal)) return false;
      const isRenamed = match.element.description.name !== known.element.name;
      if (isRenamed && !guide.settings.mayHeal) return false;
      const element = await this.#make({ ...known, element: match.element }, elements);
      const before = describeElement({ role: element.role, name: known.element.name ?? '' });
      if (isRenamed) guide.substitutions.push({ element, before, evidence: match.evidence, isOfPlan: true });
      guide.reached('memory');
    }
    return true;
  }

  async finishWithModel(): Promise<void> {
    const { advisor } = this.#guide.settings;
    if (!advisor) throw stop('the page has changed since a model worked this step out, and no model is set');
    for (;;) {
      const elements = await this.#lookAround();
      const move = await nextMove(advisor, this.#session.stage, this.goal, this.#log, elements);
      if (move.action === 'stop') throw stop(move.setback, move.isPageAtFault);
      this.#guide.reached(move.rung);
      if (move.action === 'done') break;
      if (this.made.length === MOST_MOVES) throw stop(`it was not done after ${MOST_MOVES} actions`);
      await this.#make(
        { ...move, value: /^(type|select|press)$/.test(move.action) ? move.value : undefined },
        elements,
      );
    }
    if (this.made.length === 0) throw stop('the model says that it is done, but nothing was done');
  }

  async #lookAround(): Promise<Surveyed[]> {
    const { stage } = this.#session;
    await settle(stage, 'absence', true);
    const address = stage.tabs.current.url();
    if (this.made.length > 0 && !this.#session.isOwn(address)) throw stop(`it led outside the app, to ${address}`);
    return survey(stage, 'click', [undefined], this.#guide.settings.generalise);
  }

  async #make(move: Move, elements: Surveyed[]): Promise<Resolved> {
    const { stage } = this.#session;
    const line = describeMove(move);
    const isStuck = this.#log.at(-1) === line && this.#log.at(-2) === line;
    const objection = isStuck ? 'it keeps doing so' : objectionTo(move, this.goal, this.#session);
    if (objection) throw stop(`the next action would be to ${line}, but ${objection}`);
    const element = await grasp(move.element, actionFor(move, this.#lookup));
    if (!element?.portrait) throw stop('the page changed while the next action was being chosen');
    await actOn(stage, element);
    const among = rivalsOf(move.element, elements, this.goal);
    this.made.push({
      action: move.action,
      value: move.value || undefined,
      among,
      ...this.#guide.settings.generalise(element.portrait),
    });
    this.#log.push(line);
    stage.notes.push(line);
    return element;
  }
}

function describeMove({ action, element, value }: Move): string {
  const { row } = element.description;
  return [action, describeElement(element), row && `in the row "${row}"`, value && `with "${value}"`]
    .filter(Boolean)
    .join(' ');
}

/** "The cheapest" has to be worked out again when any of the rows has changed, not only its own. */
function rivalsOf(chosen: Surveyed, elements: Surveyed[], goal: string): string | undefined {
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
  const unasked = variablesIn(value).find((name) => !variablesIn(goal).includes(name));
  if (unasked) return `the step does not mention \${${unasked}}`;
  if (/\[(redacted|email|phone|card number)( \d+)?\]/.test(value))
    return 'that value is hidden from the model; give it as a variable';
  return action === 'click' || (action === 'press' && element.role !== 'textbox')
    ? undoesUnasked(goal, element.name)
    : undefined;
}

function actionFor({ action, element, value = '' }: Move, lookup: Lookup): ElementAction {
  const target = named(element.name);
  const filled = fillIn(value, lookup);
  if (action === 'type') return { type: 'fill', target, value: filled };
  if (action === 'select') return { type: 'select', target, values: [filled] };
  if (action === 'press') return { type: 'press-in', target, keys: keysOf(value) ?? value };
  return action === 'click' ? { type: 'click', target } : { type: 'toggle', target, on: action === 'check' };
}
