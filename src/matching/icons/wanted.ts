// Which icon a sentence asks for, and how well a picture fits it.

import type { Reading } from '../../language/types.ts';
import { Fit } from '../match.ts';
import { iconWords } from '../synonyms.ts';
import { ARROWS, type Direction, type Icon, iconOfSign, SHAPE_OF_LOOK } from './shapes.ts';

export interface WantedIcon extends Icon {
  /** The words say what it looks like, as "bin" does. "Delete" says what it is for, and must not contradict its name. */
  isByLook: boolean;
}

const FILLER = /^(the|a|sign|symbol|icon|mark|menu|pointing|facing|to|little|small|tiny|shaped)$/;
const DIRECTIONS: [RegExp, Direction][] = [
  [/^up(wards?)?$/, 'up'],
  [/^(down(wards?)?|dropdown)$/, 'down'],
  [/^(left(wards?)?|back(wards?)?|previous|prev)$/, 'left'],
  [/^(right(wards?)?|forwards?|next)$/, 'right'],
  [/^vertical$/, 'vertical'],
  [/^horizontal$/, 'horizontal'],
];

export function wantedIcon({ name, kind, literal }: Reading): WantedIcon | undefined {
  if (name === undefined || name.length > 40 || (kind && !/^(icon|button|link|image)$/.test(kind))) return undefined;
  const sign = iconOfSign(name);
  if (sign) return { ...sign, isByLook: true };
  const looked = iconByLook(name);
  // "Click Star" and "the 'Plus' button" give a name, which a control called something else does not have.
  if (looked) return { ...looked, isByLook: kind === 'icon' || (!literal && !/^\p{Lu}\p{Ll}*$/u.test(name)) };
  const meant = iconWords(name)
    .map((word) => iconOfSign(word) ?? iconByLook(word))
    .find(Boolean);
  return meant && { ...meant, ...(ARROWS.includes(meant.shape) && { shape: 'arrow' }), isByLook: false };
}

function iconByLook(name: string): Icon | undefined {
  const all = name
    .toLowerCase()
    .replace('drop-down', 'dropdown')
    .split(/(?<=\w)-(?=\w)|\s+/);
  const directions = all.flatMap((word) => DIRECTIONS.find(([words]) => words.test(word))?.[1] ?? []);
  const words = all.filter((word) => !FILLER.test(word) && !DIRECTIONS.some(([words]) => words.test(word)));
  // "Three horizontal lines" are as horizontal as any.
  const shape = SHAPE_OF_LOOK.get(words.join(' ')) ?? iconOfSign(words.join(' '))?.shape;
  const [direction, other] = shape === 'hamburger' ? directions.filter((one) => one !== 'horizontal') : directions;
  if (!shape || other) return undefined;
  const isUpright = direction === 'vertical' || direction === 'horizontal';
  return !direction || (isUpright ? shape === 'dots' : ARROWS.includes(shape)) ? { shape, direction } : undefined;
}

/** Undefined if the picture is something else. */
export function fitOfPicture(wanted: WantedIcon, shown: Icon, { position }: Reading): Fit | undefined {
  const areArrows = ARROWS.includes(wanted.shape) && ARROWS.includes(shown.shape);
  if (wanted.shape !== shown.shape && !(areArrows && wanted.shape !== 'double arrow')) return undefined;
  if (wanted.direction && wanted.direction !== shown.direction && (areArrows || shown.direction)) return undefined;
  // "The right arrow" is also read as "the arrow on the right", but is never one that points elsewhere.
  const side = position?.vertical ? undefined : position?.horizontal;
  if (areArrows && side && !wanted.direction && shown.direction !== side) return undefined;
  // People call a chevron or a triangle an arrow, and mix up those two.
  const isLess =
    shown.isPart || (wanted.shape !== shown.shape && (shown.shape === 'double arrow' || shown.shape === 'arrow'));
  if (!wanted.isByLook) return isLess ? undefined : Fit.within;
  return isLess ? Fit.within : Fit.part;
}
