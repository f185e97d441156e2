import { expect, test } from 'vitest';
import { iconNamed, iconOfPlainCode, nameAfterPrefix } from '../../src/matching/icons/codes.ts';
import { iconDrawnBy } from '../../src/matching/icons/drawn.ts';
import { wordsForIcon } from '../../src/matching/icons/shapes.ts';
import { fitOfPicture, wantedIcon } from '../../src/matching/icons/wanted.ts';

const said = (icon) => (icon && !icon.isPart ? wordsForIcon(icon) : undefined);

test.each([
  ['fa-angle-down', 'down chevron'],
  ['bi-three-dots-vertical', 'three dots'],
  ['lucide-trash-2', 'bin'],
  ['icon-tabler-x', 'x'],
  ['mdi-expand-more', 'down chevron'],
  ['fa-user-plus', undefined],
  ['fa-2x', undefined],
  ['space-x-2', undefined],
])('the class %s shows %s', (code, words) => {
  expect(said(iconNamed(nameAfterPrefix(code) ?? []))).toBe(words);
});

test.each([
  ['MoreVertIcon', true, 'three dots'],
  ['btn-close', false, 'x'],
  ['add', false, undefined],
  ['gap-x-4', true, undefined],
  ['right-0', true, undefined],
])('the plain code %s (on a picture: %s) shows %s', (code, isOnPicture, words) => {
  expect(said(iconOfPlainCode(code, isOnPicture))).toBe(words);
});

test('a person with a minus is no profile icon', () => {
  expect(iconNamed(['user', 'minus'])).toEqual({ shape: 'minus', isPart: true });
});

/** The pixels within 2.5 of any of the lines, each given as x1, y1, x2, y2. */
function strokes(...lines) {
  const near = (x, y) =>
    lines.some(([x1, y1, x2, y2]) => {
      const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
      const share = Math.max(0, Math.min(1, along));
      return Math.hypot(x - x1 - share * (x2 - x1), y - y1 - share * (y2 - y1)) <= 2.5;
    });
  return Array.from({ length: 64 * 64 }, (_, at) => [at % 64, at >> 6]).filter(([x, y]) => near(x, y));
}

const path = (...numbers) => numbers.slice(2).flatMap((_, at) => (at % 2 ? [] : [numbers.slice(at, at + 4)]));

test.each([
  ['plus', [...path(30, 10, 30, 50), ...path(10, 30, 50, 30)]],
  ['x', [...path(10, 10, 50, 50), ...path(50, 10, 10, 50)]],
  ['minus', path(10, 30, 50, 30)],
  ['check', path(8, 32, 22, 46, 52, 14)],
  ['left chevron', path(36, 14, 20, 30, 36, 46)],
  ['down arrow', [...path(12, 32, 30, 50, 48, 32), ...path(30, 10, 30, 50)]],
  ['hamburger', [16, 30, 44].flatMap((y) => path(10, y, 50, y))],
  ['three dots', [12, 30, 48].flatMap((y) => path(30, y, 30, y))],
  ['x', [...path(4, 4, 58, 4, 58, 58, 4, 58, 4, 4), ...path(18, 18, 44, 44), ...path(44, 18, 18, 44)]],
])('a drawn %s is known', (words, lines) => {
  expect(said(iconDrawnBy(strokes(...lines)))).toBe(words);
});

test.each([
  ['a download sign', [...path(16, 26, 30, 40, 44, 26), ...path(30, 8, 30, 40), ...path(10, 52, 50, 52)]],
  ['lines of falling length', [...path(10, 16, 50, 16), ...path(17, 30, 43, 30), ...path(24, 44, 36, 44)]],
  ['a letter T', [...path(10, 10, 50, 10), ...path(30, 10, 30, 50)]],
  ['an empty box', path(10, 10, 50, 10, 50, 50, 10, 50, 10, 10)],
])('%s is none of the shapes', (_, lines) => {
  expect(iconDrawnBy(strokes(...lines))).toBeUndefined();
});

test.each([
  [{ name: 'arrow pointing left' }, { shape: 'chevron', direction: 'left' }, true],
  [{ name: 'down arrow' }, { shape: 'chevron', direction: 'up' }, false],
  [{ name: 'arrow', position: { horizontal: 'right' } }, { shape: 'chevron', direction: 'left' }, false],
  [{ name: '⋮' }, { shape: 'dots', direction: 'vertical' }, true],
  [{ name: 'trash can' }, { shape: 'x' }, false],
])('%j fits %j: %s', (reading, shown, fits) => {
  expect(fitOfPicture(wantedIcon(reading), shown, reading) !== undefined).toBe(fits);
});

test('a capitalised or quoted word is a name, unless it is called an icon', () => {
  const readings = [
    { name: 'Star' },
    { name: 'star', literal: true },
    { name: 'Star', kind: 'icon' },
    { name: 'star' },
  ];
  expect(readings.map((reading) => wantedIcon(reading).isByLook)).toEqual([false, false, true, true]);
});
