import { askHandle } from '../../browser/toolkit.ts';
import { locate } from '../locate/resolve.ts';
import { fill } from './fill.ts';
import type { PageHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
export const searchAction: PageHandler<'search'> = async (driver, { value, target }) => {
  const field = await locate(driver, { type: 'fill', target, value }, 'field');
  await fill(driver, field, value);
  const button = (await askHandle(field.frame, 'buttonBeside', field.handle)).asElement();
  await (button
    ? clickOn(driver, { handle: button, frame: field.frame, role: 'button' })
    : driver.act(() => field.frame.page().keyboard.press('Enter')));
};
