// Every kind of field. The first that fits is taken, so the special ones come before the general ones.

import { choiceGroup } from './choice-group.ts';
import { combobox } from './combobox.ts';
import { dateField } from './date-field.ts';
import { dateRange } from './date-range.ts';
import { digits } from './digits.ts';
import { fillEditor } from './editor.ts';
import { list, selectFromList } from './list.ts';
import { nativeList } from './native-list.ts';
import { nativeValue } from './native-value.ts';
import { numberField } from './number-field.ts';
import { rating } from './rating.ts';
import { segments } from './segments.ts';
import { slider } from './slider.ts';
import { textField } from './text-field.ts';
import type { KnownField, Widget } from './widget.ts';

const editor: Widget = {
  fits: ({ info, role }) => info.editor !== undefined && role !== 'combobox',
  fill: (driver, field, { value, append }) => fillEditor(driver, field, field.info, value, append ?? false),
  select: selectFromList,
};

const WIDGETS: Widget[] = [
  editor,
  nativeList,
  choiceGroup,
  rating,
  slider,
  digits,
  segments,
  dateRange,
  nativeValue,
  dateField,
  list,
  combobox,
  numberField,
];

export function widgetFor(field: KnownField, value: string): Widget {
  return WIDGETS.find((widget) => widget.fits(field, value)) ?? textField;
}
