export { aroundSelection, hasPastedInField, holdsFocus, mayHandleUnseen, placeCaret, willPaste } from '../caret.ts';
export { clickPointOf, surfaceOf } from '../click-point.ts';
export { disclosureChange, disclosureState, willDisclose } from '../disclosures.ts';
export { gripOf, hasMoved, willDrag } from '../dragging.ts';
export { bringIntoView, scrollAllDown, scrollPage, scrollPlace } from '../scrolling.ts';
export { scrollToFind } from '../virtual-lists.ts';
