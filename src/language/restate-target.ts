import { quote } from '../shared/text.ts';
import { kindsOfNoun } from './nouns.ts';
import { isProseName } from './prose.ts';
import type { Reading, Relation, Target } from './types.ts';
import { ORDINALS, ordinalOf } from './vocabulary.ts';

const RELATIONS: Record<Relation, string> = {
  in: 'in',
  near: 'next to',
  below: 'below',
  above: 'above',
  left: 'left of',
  right: 'right of',
};

/** The page decides between a target's readings. This is the one that the grammar explains best. */
export function restateTarget({ readings, css, phrase }: Target): string {
  if (css) return `the element ${quote(`css=${css}`)}`;
  const [best] = readings.toSorted((a, b) => plausibility(b) - plausibility(a));
  return best ? restateReading(best) : phrase;
}

function plausibility({ name, kind, noun, literal, ordinal, position, onlyKind, qualifiers, scope }: Reading): number {
  // "The first name field" is seldom one of several name fields.
  const rank = ordinal && /^names?\b/.test(name ?? '') ? -1 : Number(Boolean(ordinal ?? position));
  const own =
    (kind && !onlyKind ? 2 : 0) +
    Number(Boolean(literal)) +
    rank -
    Number(qualifiers !== undefined) / 2 -
    2 * Number(ordinalOf(name) !== undefined);
  // "Radio button" and "confirmation dialog" are one noun each.
  const isSplitNoun = !literal && kindsOfNoun(`${name ?? scope?.noun} ${noun}`).length > 0;
  const isJumbled = isSplitNoun || (name !== undefined && !literal && isProseName(name));
  if (!scope) return own - (isJumbled ? 9 : 0);
  // "Terms of use" is one name, and "Edit next to Oak" a name and a place.
  const isControl = scope.relation === 'in' && /^(button|link|radio|checkbox|icon)$/.test(scope.kind ?? '');
  const isPlace = isControl ? false : scope.kind !== undefined || scope.literal || /^\P{Ll}/u.test(scope.name ?? '');
  return own - (isJumbled ? 9 : 0) + plausibility(scope) + (isPlace ? Number(name !== undefined) : -3);
}

function restateReading({ name, kind, noun, ordinal, qualifiers = [], column, position, scope }: Reading): string {
  const rank = ordinal && (Object.keys(ORDINALS).find((word) => ORDINALS[word] === ordinal) ?? `number ${ordinal}`);
  const words = [rank, ...qualifiers, kind && (noun ?? kind)].filter(Boolean);
  return [
    words.length > 0 && `the ${words.join(' ')}`,
    name !== undefined && quote(name),
    column && `under the column ${quote(column)}`,
    position && `at the ${[position.vertical, position.horizontal].filter(Boolean).join(' ')}`,
    scope && `${RELATIONS[scope.relation]} ${restateReading(scope)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
