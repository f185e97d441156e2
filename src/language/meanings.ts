// What the rules in rules/ build their meanings from.

import type { Match } from './rule.ts';
import { named } from './target.ts';
import type { Action, ActionOf, Kind, Option, Target } from './types.ts';

/** Several actions in a row, each with its options. */
export interface Sequence {
  type: 'sequence';
  steps: Option[][];
}

export type Meaning = Option | Sequence;

export function sequence(...steps: (Option | Option[])[]): Sequence {
  return { type: 'sequence', steps: steps.map((step) => [step].flat()) };
}

/** The steps, unless the page has one element with all their words for a name. */
export function unlessNamed(whole: Option[], [first = [], ...rest]: Option[][]): Sequence {
  return sequence([...joining(whole, rest.length), ...first], ...rest);
}

/** The options as names that run on through so many further clauses. */
export function joining(options: Option[], count: number): Option[] {
  return options.map((option) => ({ ...option, joinsNext: true, ...(count > 1 && { joins: count }) }));
}

export function click(name: string): Action {
  return { type: 'click', target: named(name) };
}

/** A button or link that says just what the clause does. */
export function ownWords(m: Match): ActionOf<'visit'> {
  return { type: 'visit', target: named(m.rest(0).text('rest')) };
}

export function toggle(target: Target, on?: boolean): Action {
  return { type: 'toggle', target, on };
}

export function described(name: string, kind: Kind): Target {
  return { phrase: `the ${name} ${kind}`, readings: [{ name, kind, described: true }] };
}

export function anyOfKind(kind: Kind): Target {
  return { phrase: `the ${kind}`, readings: [{ kind }] };
}

export function withKind(target: Target, kind: Kind): Target {
  return { ...target, readings: target.readings.map((reading) => ({ ...reading, kind })) };
}
