// A widget that is drawn in place of a hidden native list.

import { visibleStandInOf } from '../click-point.ts';
import { fieldValue } from '../forms.ts';
import { visibleText } from '../text.ts';

export function textOfStandIn(list: Element): string | undefined {
  const standIn = visibleStandInOf(list);
  return standIn && visibleText(standIn);
}

/** The control of a widget that shows what it showed before, though the native list has changed. */
export function standInLeftBehind(list: Element, textBefore: string, valueBefore: string): Element | undefined {
  if (!list.isConnected || fieldValue(list) === valueBefore || textOfStandIn(list) !== textBefore) return undefined;
  const standIn = visibleStandInOf(list);
  const controls = [...(standIn?.querySelectorAll('[role=combobox], input, a, button') ?? [])];
  return (
    controls.find((control) => control.matches('[role=combobox]') && control.checkVisibility()) ??
    controls.find((control) => control.checkVisibility()) ??
    standIn
  );
}
