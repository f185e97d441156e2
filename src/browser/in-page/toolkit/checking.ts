export { pageSigns } from '../page-signs.ts';
export {
  formError,
  hasOutcome,
  isExpanded,
  isSelected,
  labelled,
  listedValues,
  loginError,
  lookAlike,
  menuState,
  messages,
  notices,
  pageText,
  read,
  textsLike,
  valuesCalled,
  valuesLabelled,
} from '../reading.ts';
export { spinner } from '../spinner.ts';
