// Words for where something lies on the screen.

import { fits, matches } from './pattern.ts';
import type { Token } from './tokens.ts';
import type { Position } from './types.ts';

const SIDES: Record<string, Position> = {
  top: { vertical: 'top' },
  upper: { vertical: 'top' },
  bottom: { vertical: 'bottom' },
  lower: { vertical: 'bottom' },
  left: { horizontal: 'left' },
  leftmost: { horizontal: 'left' },
  right: { horizontal: 'right' },
  rightmost: { horizontal: 'right' },
};
const AROUND_SIDE = /^(very|far|most|hand|side|corner|edge|part)$/;

/** "top right", "upper-left corner", "right-hand side". */
export function positionOf(tokens: Token[]): Position | undefined {
  const words = tokens.flatMap(({ word }) => word.split('-')).filter((word) => !AROUND_SIDE.test(word));
  if (words.length === 0 || !words.every((word) => Object.hasOwn(SIDES, word))) return undefined;
  const position: Position = Object.assign({}, ...words.map((word) => SIDES[word]));
  return Object.keys(position).length === words.length ? position : undefined;
}

/** Whether words such as "the top right of the page" say a position, and so name no place. */
export function isPosition(tokens: Token[]): boolean {
  const end = tokens.findIndex(({ word }) => word === 'of');
  const side = tokens.slice(tokens[0]?.word === 'the' ? 1 : 0, end < 0 ? undefined : end);
  return /^\p{Ll}/u.test(side[0]?.text ?? '') && positionOf(side) !== undefined;
}

export interface Positioned {
  head: Token[];
  position: Position;
  /** What the position is measured in. Without one, it is the screen. */
  place?: Token[];
}

/** "X at the top right", "X in the left corner of the dialog", "X (top right)". */
export function trailingPositions(tokens: Token[]): Positioned[] {
  if (!tokens.some(({ word }) => /^(top|upper|bottom|lower|left|right)/.test(word))) return endsOfRow(tokens);
  const open = tokens.findLastIndex(({ word }) => word === '(');
  const isBracketed = open > 0 && tokens.at(-1)?.word === ')';
  const where = '[the] {side} [(of|in|on) ([the] (page|screen|window|[{app}] (interface|app|application))|{place})]';
  const found = isBracketed
    ? matches(`[at|in|on|to] ${where}`, tokens.slice(open + 1, -1)).map((slots): typeof slots => ({
        ...slots,
        head: tokens.slice(0, open),
      }))
    : matches(`{head} [,] [located|shown] (at|in|on|near|from|to) ${where}`, tokens);
  return found.flatMap(({ head = [], side = [], place }) => {
    const position = positionOf(side);
    const isScreen = place && fits('[the] (page|screen|window|[{app}] (interface|app|application))', place);
    // "To the left of Save" is a relation to a neighbour, and "Back to top" a name.
    const isRelation = place && side.length === 1 && position?.horizontal;
    const isName = !isBracketed && tokens[head.length]?.word === 'to' && !position?.horizontal;
    const isCutShort = /^(,|located|shown)$/.test(head.at(-1)?.word ?? '');
    if (!position || isScreen || isName || isCutShort || (isRelation && tokens[head.length]?.word === 'to')) return [];
    return [{ head, position, place }];
  });
}

/** "X at the end of the row for Tea". */
function endsOfRow(tokens: Token[]): Positioned[] {
  return matches('{head} at the [very|far] (end|start|beginning) of {place}', tokens)
    .filter(({ place = [] }) => place.some(({ word }) => word === 'row' || word === 'line'))
    .map(({ head = [], place = [] }) => ({
      head,
      position: { horizontal: tokens.at(-place.length - 2)?.word === 'end' ? 'right' : 'left' },
      place,
    }));
}

/** "bottom Save button", "top right x". */
export function leadingPosition(tokens: Token[]): Positioned | undefined {
  for (let length = Math.min(3, tokens.length - 1); length > 0; length--) {
    const position = positionOf(tokens.slice(0, length));
    if (position) return { head: tokens.slice(length), position };
  }
  return undefined;
}
