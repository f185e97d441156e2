export { pageSigns } from '../page-signs.ts';
export {
  formError,
  hasOutcome,
  isExpanded,
  isSelected,
  loginError,
  lookAlike,
  menuState,
  messages,
  notices,
  pageText,
  read,
  textsLike,
  valuesLabelled,
} from '../reading.ts';
