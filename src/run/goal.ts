// A sentence that names an aim: carried out as it was last time, and by a model from where that no longer works.
import { createHash } from 'node:crypto';
import { settle } from '../browser/actions/navigation.ts';
import { actOn } from '../browser/actions/perform.ts';
import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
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
  const { stage } = session;
  const { advisor, generalise, remembered } = guide.settings;
  const goal = generalise(sentence);
  const made: RememberedMove[] = [];
  const log: string[] = [];
  const stop = (observed: string, isPageAtFault = false): Stop =>
    new Stop('broken', {
      expected: 'the step to be carried out',
      observed,
      notFiled: isPageAtFault ? undefined : 'not_understood',
    });
  const lookAround = async (): Promise<Surveyed[]> => {
    await settle(stage, 'absence', true);
    if (made.length > 0 && !session.isOwn(stage.tabs.current.url()))
      throw stop(`it led outside the app, to ${stage.tabs.current.url()}`);
    return survey(stage, 'click', [undefined], generalise);
  };
  const make = async (move: Move, elements: Surveyed[]): Promise<Resolved> => {
    const line = [
      move.action,
      describeElement(move.element),
      move.element.description.row && `in the row "${move.element.description.row}"`,
      move.value && `with "${move.value}"`,
    ]
      .filter(Boolean)
      .join(' ');
    const objection =
      objectionTo(move, goal, session) ??
      (log.at(-1) === line && log.at(-2) === line ? 'it keeps doing so' : undefined);
    if (objection) throw stop(`the next action would be to ${line}, but ${objection}`);
    const element = await grasp(move.element, actionFor(move, lookup));
    if (!element?.portrait) throw stop('the page changed while the next action was being chosen');
    await actOn(stage, element);
    made.push({
      action: move.action,
      value: move.value || undefined,
      among: rivalsOf(move.element, elements, goal),
      ...generalise(element.portrait),
    });
    log.push(line);
    stage.notes.push(line);
    return element;
  };

  const plan = hasPlanFor(guide, sentence) ? (remembered?.plan ?? []) : [];
  for (const known of plan) {
    const elements = await lookAround();
    const match = recognise(
      { name: undefined, remembered: known },
      elements.map(({ description }) => description),
    );
    const element = elements[match?.index ?? -1];
    const isRenamed = element?.description.name !== known.element.name;
    if (
      !match ||
      !element ||
      (isRenamed && !guide.settings.mayHeal) ||
      known.among !== rivalsOf(element, elements, goal)
    )
      break;
    const used = await make({ ...known, element }, elements);
    const before = describeElement({ role: element.role, name: known.element.name ?? '' });
    if (isRenamed) guide.substitutions.push({ element: used, before, evidence: match.evidence, isOfPlan: true });
    guide.reached('memory');
  }
  for (let isDone = plan.length > 0 && made.length === plan.length; !isDone; ) {
    if (!advisor) throw stop('the page has changed since a model worked this step out, and no model is set');
    const elements = await lookAround();
    const move = await nextMove(advisor, stage, goal, log, elements);
    if (move.action === 'stop') throw stop(move.setback, move.isPageAtFault);
    guide.reached(move.rung);
    isDone = move.action === 'done';
    if (isDone && made.length === 0) throw stop('the model says that it is done, but nothing was done');
    if (!isDone && made.length === MOST_MOVES) throw stop(`it was not done after ${MOST_MOVES} actions`);
    if (move.action !== 'done')
      await make({ ...move, value: /^(type|select|press)$/.test(move.action) ? move.value : undefined }, elements);
  }
  Object.assign(guide.learned, { goal, plan: made });
}

/** "The cheapest" has to be worked out again when any of the rows has changed, not only its own. */
function rivalsOf(chosen: Surveyed, elements: Surveyed[], goal: string): string | undefined {
  if (!chosen.description.row || !/\w{3}est\b|\b(most|least|best|worst|first|last|top|next|only|than)\b/i.test(goal))
    return undefined;
  const rows = elements
    .filter(({ description }) => description.path === chosen.description.path)
    .map(({ description }) => description.row);
  return createHash('sha256').update(rows.join('\n')).digest('hex').slice(0, 12);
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
