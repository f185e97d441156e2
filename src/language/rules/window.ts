// The size of the browser's window.

import type { Meaning } from '../meanings.ts';
import type { Rule } from '../rule.ts';

const WINDOW = '[the|your|my] (browser [window]|window|viewport|screen) [size|width|resolution]';
const DEVICES: Record<string, [width: number, height: number]> = {
  mobile: [375, 667],
  phone: [375, 667],
  tablet: [768, 1024],
  desktop: [1280, 800],
};

export const WINDOW_SIZE: Rule<Meaning>[] = [
  {
    pattern: `resize [${WINDOW}] to [a] {size} [px|pixels] [wide|width|size|view]|set [the] (viewport [size|width]|(window|browser) size) to {size} [px|pixels]`,
    means: (m) => {
      const size = m.text('size').toLowerCase();
      const [, ...numbers] = /^([1-9]\d{2,3})(?:px)?(?: ?(?:x|×|by) ?([1-9]\d{2,3})(?:px)?)?$/.exec(size) ?? [];
      const [width, height] = Object.hasOwn(DEVICES, size)
        ? (DEVICES[size] ?? [])
        : numbers.filter(Boolean).map(Number);
      return width !== undefined && { type: 'resize', width, ...(height && { height }) };
    },
  },
];
