// Compares two PNG pictures.
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import type { Tolerance } from '../../language/check-types.ts';
import { plural } from '../../shared/text.ts';

/** What masks and secrets are painted with. No page is likely to use it. */
export const MASK_COLOR = '#fe01fd';
export const MOST_PIXELS = 50_000_000;
/** On a scale where black and white are 1 apart. The library's 0.1 takes two blues of one palette for the same. */
const COLOR_THRESHOLD = 0.02;
const MASK_PIXEL = Buffer.from(`${MASK_COLOR.slice(1)}ff`, 'hex').readUInt32BE();

export interface Difference {
  /** In words, such as "120 pixels differ". */
  summary: string;
  /** A PNG in which those pixels are red. */
  draw: () => Buffer;
}

/** It throws if the bytes are no PNG that can be read. */
export function decode(png: Buffer): PNG {
  if (png.length < 24 || png.toString('latin1', 1, 4) !== 'PNG') throw new Error('it is not a PNG file');
  if (png.readUInt32BE(16) * png.readUInt32BE(20) > MOST_PIXELS) throw new Error('it is too large');
  return PNG.sync.read(png);
}

/** Undefined if the pictures match. */
export function differenceOf(expected: Buffer, actual: Buffer, tolerance?: Tolerance): Difference | undefined {
  if (expected.equals(actual)) return undefined;
  const [before, after] = [decode(expected), decode(actual)];
  const [width, height] = [Math.max(before.width, after.width), Math.max(before.height, after.height)];
  const [first, second] = [enlarged(before, width, height), enlarged(after, width, height)];
  const output = new PNG({ width, height });
  const count = pixelmatch(first, second, output.data, width, height, {
    threshold: COLOR_THRESHOLD,
    aaColor: [255, 236, 179],
    alpha: 0.25,
    ignoreMask: maskedPixels(first, second, width),
  });
  const draw = (): Buffer => PNG.sync.write(output, { filterType: 2 });
  if (sizeOf(before) !== sizeOf(after))
    return { summary: `the size has changed from ${sizeOf(before)} to ${sizeOf(after)} pixels`, draw };
  const allowed = tolerance && 'share' in tolerance ? Math.floor(tolerance.share * width * height) : tolerance?.pixels;
  if (count <= (allowed ?? 0)) return undefined;
  const limit = allowed ? `, and the tolerance is ${allowed}` : '';
  return {
    summary: `${plural(count, 'pixel')} ${count === 1 ? 'differs' : 'differ'} ${placeOf(output)}${limit}`,
    draw,
  };
}

function sizeOf({ width, height }: PNG): string {
  return `${width}×${height}`;
}

/** What is added is transparent, and so differs from any part of a page. */
function enlarged(picture: PNG, width: number, height: number): Buffer {
  if (picture.width === width && picture.height === height) return picture.data;
  const larger = new PNG({ width, height, fill: true });
  PNG.bitblt(picture, larger, 0, 0, picture.width, picture.height, 0, 0);
  return larger.data;
}

/**
 * A masked text is as wide as its words, so a mask may grow or shrink sideways. One that overlaps no mask of the other
 * picture is a difference, or a mask that came to match half the page would hide it unnoticed.
 */
function maskedPixels(first: Buffer, second: Buffer, width: number): Uint8Array {
  const ignored = new Uint8Array(first.length / 4);
  const masksAt = (at: number): number =>
    Number(first.readUInt32BE(at * 4) === MASK_PIXEL) + Number(second.readUInt32BE(at * 4) === MASK_PIXEL);
  for (let row = 0; row < ignored.length; row += width) {
    for (let at = row; at < row + width; at++) {
      const start = at;
      let isShared = false;
      for (; at < row + width && masksAt(at) > 0; at++) isShared ||= masksAt(at) === 2;
      if (!isShared) continue;
      // On a scaled screen, a mask's edge is blended with the pixels around it.
      const [from, to] = [Math.max(row, start - 1), Math.min(row + width, at + 1)];
      for (const shift of row > 0 ? [-width, 0, width] : [0, width]) ignored.fill(1, from + shift, to + shift);
    }
  }
  return ignored;
}

/** The box around the red pixels. */
function placeOf({ data, width, height }: PNG): string {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (data[at * 4] !== 255 || data[at * 4 + 1] !== 0) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return `in an area of ${right - left + 1}×${bottom - top + 1} at x ${left}, y ${top}`;
}
