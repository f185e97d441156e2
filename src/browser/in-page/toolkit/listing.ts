export { elementsFor } from '../control-list.ts';
export { dataAround, detailsOf } from '../list-details.ts';
export { mask, textsToMask } from '../masking.ts';
export { offeredControls, offeredTexts } from '../offers.ts';
export { pinAt, pinLike, pointedAt } from '../wide-list.ts';
