export { aroundSelection, hasPastedInField, holdsFocus, mayHandleUnseen, placeCaret, willPaste } from '../caret.ts';
export { clickPointOf } from '../click-point.ts';
export { gripOf, hasMoved, willDrag } from '../dragging.ts';
