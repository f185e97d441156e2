// Every type of action. A type that is missing here is a compile error.

import type { ElementAction, PageAction } from '../../language/types.ts';
import { checkAction } from './check.ts';
import { chooseAction } from './choose.ts';
import { clickAction } from './click.ts';
import { clickAwayAction } from './click-away.ts';
import { dialogAction } from './dialog.ts';
import { dragAction } from './drag.ts';
import { fillAction } from './fill.ts';
import { focusAction } from './focus.ts';
import type { ElementHandler, PageHandler } from './handler.ts';
import { historyAction } from './history.ts';
import { hoverAction } from './hover.ts';
import { logInAction } from './log-in.ts';
import { networkAction } from './network.ts';
import { openAction } from './open.ts';
import { paginateAction } from './paginate.ts';
import { pauseAction } from './pause.ts';
import { pressAction } from './press.ts';
import { pressInAction } from './press-in.ts';
import { resizeAction } from './resize.ts';
import { revealAction } from './reveal.ts';
import { scrollAction } from './scroll.ts';
import { searchAction } from './search.ts';
import { selectAction } from './select.ts';
import { settleAction } from './settle.ts';
import { submitAction } from './submit.ts';
import { tabAction } from './tab.ts';
import { toggleAction } from './toggle.ts';
import { typeAction } from './type.ts';
import { uploadAction } from './upload.ts';
import { visitAction } from './visit.ts';

const ELEMENT_ACTIONS: { [Type in ElementAction['type']]: ElementHandler<Type> } = {
  choose: chooseAction,
  click: clickAction,
  drag: dragAction,
  fill: fillAction,
  focus: focusAction,
  hover: hoverAction,
  'press-in': pressInAction,
  reveal: revealAction,
  select: selectAction,
  submit: submitAction,
  toggle: toggleAction,
  upload: uploadAction,
  visit: visitAction,
};

const PAGE_ACTIONS: { [Type in PageAction['type']]: PageHandler<Type> } = {
  check: checkAction,
  'click-away': clickAwayAction,
  dialog: dialogAction,
  history: historyAction,
  'log-in': logInAction,
  network: networkAction,
  open: openAction,
  paginate: paginateAction,
  pause: pauseAction,
  press: pressAction,
  resize: resizeAction,
  scroll: scrollAction,
  search: searchAction,
  settle: settleAction,
  tab: tabAction,
  type: typeAction,
};

export function elementHandler<Type extends ElementAction['type']>(type: Type): ElementHandler<Type> {
  return ELEMENT_ACTIONS[type];
}

export function pageHandler<Type extends PageAction['type']>(type: Type): PageHandler<Type> {
  return PAGE_ACTIONS[type];
}
