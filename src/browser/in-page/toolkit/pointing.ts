export {
  aroundSelection,
  hasPastedInField,
  holdsFocus,
  mayHandleUnseen,
  placeCaret,
  placeOfWord,
  willPaste,
} from '../caret.ts';
export { clickPointOf, isAtTopOfDialog, showsMenuOnHover, surfaceOf } from '../click-point.ts';
export { selectedText } from '../clipboard-content.ts';
export { disclosureChange, disclosureState, hasChevron, willDisclose } from '../disclosures.ts';
export { destinationOf, gripOf } from '../drag-items.ts';
export {
  correctionOfDrag,
  hasDragStarted,
  hasDrawnNewText,
  hasLandedAt,
  hasMadeRoom,
  hasMoved,
  isDragSettled,
  isInThirdColumn,
  sideNow,
  wayOfDrag,
  willDrag,
} from '../dragging.ts';
export { copiedText, isCodeEditor, pasteText } from '../editors.ts';
export { emptySpot } from '../empty-spot.ts';
export { nextFrame, timersEnded } from '../motion.ts';
export { controlTowards, pagerState } from '../page-turns.ts';
export { bringIntoView, scrollAllDown, scrollPage, scrollPlace } from '../scrolling.ts';
export { acceptsDrop, fileInputAfter, fileInputIn, hasDrawnAnswer, zoneFor } from '../uploads.ts';
export { scrollToFind } from '../virtual-lists.ts';
