// The moves that a model's plan is made of.

import { keysOf } from '../../language/keys.ts';
import { named } from '../../language/target.ts';
import type { ActionOf, ElementAction, Target } from '../../language/types.ts';

export const MOVE_TYPES = [
  'click',
  'type',
  'select',
  'check',
  'uncheck',
  'press',
  'double_click',
  'right_click',
  'hover',
  'drag',
  'scroll',
] as const;

export type MoveType = (typeof MOVE_TYPES)[number];

export function directionOf(value: string | undefined): ActionOf<'scroll'>['to'] | undefined {
  return (['up', 'down', 'top', 'bottom'] as const).find((direction) => direction === value?.trim().toLowerCase());
}

/** A drag's value names the place to drop on. A scroll's is a direction, or else the move scrolls to its element. */
export function actionOfMove(move: MoveType, name: string, value: string): ElementAction | ActionOf<'scroll'> {
  const target = named(name);
  switch (move) {
    case 'click':
    case 'hover':
      return { type: move, target };
    case 'double_click':
      return { type: 'click', target, count: 2 };
    case 'right_click':
      return { type: 'click', target, button: 'right' };
    case 'type':
      return { type: 'fill', target, value };
    case 'select':
      return { type: 'select', target, values: [value] };
    case 'check':
    case 'uncheck':
      return { type: 'toggle', target, on: move === 'check' };
    case 'press':
      return { type: 'press-in', target, keys: keysOf(value) ?? value };
    case 'drag':
      return { type: 'drag', target, onto: placeNamed(value) };
    case 'scroll': {
      const to = directionOf(value);
      return to ? { type: 'scroll', to } : { type: 'reveal', target };
    }
  }
}

/** A place that has no name is given by its id. */
function placeNamed(name: string): Target {
  const [, id, testId] = /^(?:css=(#[\w-]+)|testid=(.+))$/.exec(name) ?? [];
  if (!id && !testId) return named(name);
  const selector = id ? { engine: 'css' as const, value: id } : { engine: 'testid' as const, value: testId ?? '' };
  return { phrase: `'${name}'`, readings: [{ name, literal: true, selector }] };
}
