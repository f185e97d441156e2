export { pageSigns } from '../page-signs.ts';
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
