// What a plan may not do, whatever the model says.

import type { Session } from '../../browser/session.ts';
import { keysOf } from '../../language/keys.ts';
import { variablesIn } from '../../language/variables.ts';
import { fitOf } from '../../matching/match.ts';
import { showsText } from '../../matching/shown-text.ts';
import { unaskedHarm } from '../../matching/unasked.ts';
import { shapeOfVariable } from '../../shared/unique-values.ts';
import { type Choosable, chosenOf, rowOf } from './listing.ts';
import type { MoveType } from './moves.ts';
import type { Move } from './next-move.ts';

const ROLES: Partial<Record<MoveType, RegExp>> = {
  type: /textbox|combobox/,
  select: /select|combobox|textbox/,
  check: /checkbox|radio/,
  uncheck: /checkbox/,
};

/** Why the move cannot or must not be made, if so. */
export function objectionTo({ action, element, value = '' }: Move, goal: string, session: Session): string | undefined {
  if (!element) return undefined;
  const isToggle = /check$/.test(action) && element.checked !== undefined;
  if (ROLES[action]?.test(element.role) === false && !isToggle) return 'that cannot be done to it';
  if (action === 'drag' && !value) return 'it does not say where to';
  const onlyLooks = action === 'hover' || action === 'scroll';
  if (element.behindOverlay) return 'it is covered';
  if (element.disabled && !onlyLooks) return 'it is disabled';
  if (!session.isOwn(element.frame.url()) && element.frame.url().startsWith('http')) return 'it is outside the app';
  if (element.destination && !session.isOwn(element.destination) && !onlyLooks) return 'it leads outside the app';
  if (action === 'press' && !/^(Enter|Escape|Tab|Space|Arrow\w+)$/.test(keysOf(value) ?? ''))
    return 'that is no key that it may press';
  // Otherwise a page could talk the model into typing a secret that the step never mentioned.
  const unasked = variablesIn(value).find((name) => !variablesIn(goal).includes(name) && !shapeOfVariable(name));
  if (unasked && action !== 'drag') return `the step does not mention \${${unasked}}`;
  return /\[(redacted|email|phone|card number)( \d+)?\]/.test(value)
    ? 'that value is hidden from the model; give it as a variable'
    : undefined;
}

/** Why the move would do harm that the goal does not ask for, if it would. `earlier` has the moves so far, in words. */
export function harmOf({ action, element, value = '' }: Move, goal: string, earlier: string): string | undefined {
  if (!element || /^(hover|scroll|type|uncheck|right_click)$/.test(action)) return undefined;
  const chosen = chosenOf(element);
  const { submits } = element.details ?? {};
  if (action === 'press' && keysOf(value) === 'Enter' && submits !== undefined && element.role !== 'button')
    return unaskedHarm(goal, { name: submits, near: chosen.near, row: chosen.row }, earlier);
  if (action === 'press' && (element.role === 'textbox' || !/^(Enter|Space)$/.test(keysOf(value) ?? '')))
    return undefined;
  // A list of bulk actions may offer "Delete", and a board may have a bin to drop on.
  const name = action === 'select' || action === 'drag' ? value : chosen.name;
  return unaskedHarm(goal, { ...chosen, name, isLink: chosen.isLink || action !== 'click' }, earlier);
}

/** Whether the element has one of the names or, `withPlace`, shows one in its text, its row or its heading. */
export function bearsName(element: Choosable, names: string[], withPlace: boolean): boolean {
  const { name = '', near = '' } = element.description;
  const text = `${name} | ${rowOf(element) ?? ''} | ${near}`;
  return names.some((one) => (withPlace ? showsText(text, one) : fitOf(one, name) !== undefined));
}
