export { clickPointOf } from '../click-point.ts';
export { gripOf, hasMoved, willDrag } from '../dragging.ts';
