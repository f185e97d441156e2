import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
export const submitAction: ElementHandler<'submit'> = {
  purpose: () => 'submit',
  perform: (driver, element) => clickOn(driver, element),
};
