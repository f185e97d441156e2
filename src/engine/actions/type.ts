import type { Driver } from '../../browser/driver.ts';
import { scanPage, unlessGone } from '../../browser/scan.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { Target } from '../../language/types.ts';
import { locate } from '../locate/resolve.ts';
import { fillEditor, typeInEditor } from '../widgets/editor.ts';
import { type Field, fill } from './fill.ts';
import type { PageHandler } from './handler.ts';
import { followsClickInField, followsKey } from './last-input.ts';
/** Types where the focus is, or into the page's only field. */
export const typeAction: PageHandler<'type'> = async (driver, { value }) => {
  // A page often moves the focus in a timer.
  await settle(driver, 'action', true);
  const scan = await scanPage(driver.tabs.current, []);
  for (const frame of scan?.frames ?? []) {
    const handle = (await askHandle(frame, 'focusedField')).asElement();
    // Each frame remembers the field that had the focus in it.
    if (handle && (frame === scan?.frames[0] || (await ask(frame, 'holdsFocus'))))
      return typeAtFocus(driver, { handle, frame, role: 'textbox', name: '' }, value);
  }
  const target: Target = { phrase: 'a field to type in', readings: [{ kind: 'field' }] };
  await fill(driver, await locate(driver, { type: 'fill', target, value }, 'field'), value);
};

/** The text takes the place of a selection, and goes where keys have put the caret. After a click it goes at the end. */
async function typeAtFocus(driver: Driver, field: Field, value: string): Promise<void> {
  const { frame, handle } = field;
  const wasUsedLast = await ask(frame, 'wasTypedLast', handle);
  const { before, after, hasSelection } = await ask(frame, 'aroundSelection', handle);
  const wasClickedLast = followsClickInField(driver);
  const info = await ask(frame, 'fieldInfoForTyping', handle);
  if (info.editor) {
    await driver.elements.add(field);
    const goesAtEnd = wasClickedLast && !hasSelection && info.value !== '';
    return goesAtEnd ? fillEditor(driver, field, info, value, true) : typeInEditor(driver, field, value);
  }
  const isAtCaret = hasSelection || followsKey(driver) || (wasUsedLast && !wasClickedLast);
  if (!isAtCaret || info.kind !== 'text' || /date|time|month|week|color|range/.test(info.type))
    return fill(driver, { ...field, info }, value, wasUsedLast);
  if (info.type === 'password') driver.passwords.add(value);
  await fill(driver, { ...field, info }, before + value + after);
  if (after) await unlessGone(frame.page(), ask(frame, 'placeCaret', handle, after.length));
}
