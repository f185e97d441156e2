import type { Found } from './find.ts';
/** The elements of the last search. The engine refers to them by their index, which costs no handle for each. */
export const found: Found[] = [];
