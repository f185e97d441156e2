import { scanPage } from '../../browser/scan.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { Target } from '../../language/types.ts';
import { locate } from '../locate/resolve.ts';
import { fill } from './fill.ts';
import type { PageHandler } from './handler.ts';
/** Types where the focus is, or into the page's only field. */
export const typeAction: PageHandler<'type'> = async (driver, { value }) => {
  // A page often moves the focus in a timer.
  await settle(driver, 'action', true);
  const scan = await scanPage(driver.tabs.current, []);
  for (const frame of scan?.frames ?? []) {
    const handle = (await askHandle(frame, 'focusedField')).asElement();
    if (handle)
      return fill(
        driver,
        { handle, frame, role: 'textbox', name: '' },
        value,
        await ask(frame, 'wasTypedLast', handle),
      );
  }
  const target: Target = { phrase: 'a field to type in', readings: [{ kind: 'field' }] };
  await fill(driver, await locate(driver, { type: 'fill', target, value }, 'field'), value);
};
