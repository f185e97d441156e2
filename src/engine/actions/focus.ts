import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
export const focusAction: ElementHandler<'focus'> = {
  purpose: () => 'click',
  perform: (driver, element) => clickOn(driver, element),
};
