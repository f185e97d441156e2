export { elementsFor } from '../control-list.ts';
export { dataAround, detailsOf } from '../list-details.ts';
export { mask, textsToMask } from '../masking.ts';
export { keyOfElement, pinAt, pinLike } from '../wide-list.ts';
