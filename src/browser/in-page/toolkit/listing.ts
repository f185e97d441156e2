export { elementsFor } from '../control-list.ts';
export { mask, textsToMask } from '../masking.ts';
