// A rating is a row of like pictures, of which the first few are filled.

import { ancestry } from '../dom.ts';
import { visibleText } from '../text.ts';
import { boxOf, isVisible, onSameLine } from '../visibility.ts';
import { iconWords, markupWords } from './parts.ts';

const GLYPHS = /[★☆⭐✩✭✮✯♥♡❤]/u;
const STAR_TEXT = /^([★☆⭐✩✭✮✯♥♡❤\s]*|[a-z_\s]*(star|grade|favorite)[a-z_\s]*|\p{Co})$/u;
const RATING_WORDS = /\b(stars?|rating|rate)\b/;
const MOST_PARTS = 150;

/** The stars from left to right, if the element is a rating. */
export function starsIn(root: Element): Element[] {
  const parts = root.querySelectorAll('*');
  if (parts.length < 3 || parts.length > MOST_PARTS) return [];
  for (const row of [root, ...parts]) {
    const stars = row.childElementCount >= 3 ? starsOfRow(row) : [];
    if (stars.length > 0) return stars;
  }
  return [];
}

export function starsOfRow(row: Element): Element[] {
  if (row.childElementCount > 24) return [];
  const isStar = (child: Element): boolean => {
    const { width, height } = boxOf(child);
    return (
      width >= 8 &&
      width <= height * 2.5 &&
      isVisible(child) &&
      !child.matches('input') &&
      STAR_TEXT.test(visibleText(child)) &&
      !/\b(cancel|clear|reset)\b/.test(markupWords(child))
    );
  };
  const stars = [...row.children].filter(isStar).sort((a, b) => boxOf(a).left - boxOf(b).left);
  const [first] = stars;
  if (!first || stars.length < 3 || stars.length > 10) return [];
  if (!stars.every((star) => star.localName === first.localName && onSameLine(boxOf(star), boxOf(first)))) return [];
  // A toolbar's pictures all differ. A rating has one for full, one for empty and perhaps one for half.
  const shapes = new Set(stars.map(shapeOf));
  const isCalledSo = [...ancestry(row)].slice(0, 2).some((outer) => RATING_WORDS.test(markupWords(outer)));
  const isDrawnSo = stars.every((star) => GLYPHS.test(shapeOf(star)) || RATING_WORDS.test(iconWords(star)));
  const isRepeated = stars.length >= 5 && shapes.size <= 2 && stars.every((star) => star.matches('svg, :has(svg)'));
  return isCalledSo || isDrawnSo || isRepeated ? stars : [];
}

/** How many stars are given: by what the rating says of itself, or else by how they look. */
export function ratingOf(root: Element): number {
  const stars = starsIn(root);
  const inputs = [...root.querySelectorAll<HTMLInputElement>('input[type=radio]')];
  const checked = inputs.find((input) => input.checked);
  const values = inputs.map(({ value }) => Number(value));
  // Values may also be ids, or count from the right.
  if (checked && Math.max(...values) === stars.length) return Number(checked.value);
  const marked = stars.findLastIndex((star) =>
    star.matches('[aria-checked=true], :has([aria-checked=true], :checked)'),
  );
  if (marked >= 0) return marked + 1;
  const looks = stars.map(lookOf);
  if (looks.some((look) => look !== looks[0])) return looks.indexOf(looks.at(-1) as string);
  return stars[0] && isFilled(stars[0]) ? stars.length : 0;
}

function partsOf(star: Element): Element[] {
  return [star, ...star.querySelectorAll('svg, path, polygon, use, img, i, span')].filter(isVisible);
}

function shapeOf(star: Element): string {
  const drawing = (part: Element): string[] => [
    ...['d', 'points', 'href', 'src'].map((name) => part.getAttribute(name) ?? ''),
    getComputedStyle(part, '::before').content,
  ];
  return [visibleText(star), ...partsOf(star).flatMap(drawing)].join();
}

function coloursOf(star: Element): string[] {
  return partsOf(star).map((part) => getComputedStyle(part)[part instanceof SVGElement ? 'fill' : 'color']);
}

function lookOf(star: Element): string {
  const { opacity, backgroundImage, backgroundPosition } = getComputedStyle(star);
  return [shapeOf(star), ...coloursOf(star), opacity, backgroundImage, backgroundPosition].join();
}

/** For stars that all look alike, and so are all filled or all empty. */
function isFilled(star: Element): boolean {
  const words = iconWords(star);
  if (/[☆✩♡]/.test(shapeOf(star)) || /\b(empty|outlined?|border|zero|off|far|regular)\b/.test(words)) return false;
  const [red = 0, green = 0, blue = 0] = (
    coloursOf(star)
      .at(-1)
      ?.match(/[\d.]+/g) ?? []
  ).map(Number);
  const isColourful = Math.max(red, green, blue) - Math.min(red, green, blue) > 60;
  return isColourful || /\b(fill(ed)?|full|active|checked|selected|on)\b/.test(words);
}
