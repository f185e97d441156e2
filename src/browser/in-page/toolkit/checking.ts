export { pageSigns } from '../page-signs.ts';
export {
  markFound,
  pageExtent,
  restoreAfterPictures,
  revealMarked,
  scrollWindowTo,
  stillLoading,
  unmarkFound,
} from '../pictured.ts';
export { labelled, listedValues, messages, showsFrame, valuesCalled, valuesLabelled } from '../place-reading.ts';
export {
  formError,
  hasOutcome,
  isExpanded,
  isSelected,
  loginError,
  lookAlike,
  menuState,
  notices,
  pageText,
  read,
  textsLike,
} from '../reading.ts';
export { spinner } from '../spinner.ts';
