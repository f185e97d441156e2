import type { Driver } from '../../browser/driver.ts';
import { ask } from '../../browser/toolkit.ts';
import { widgetFor } from '../widgets/table.ts';
import type { Field, Input, KnownField } from '../widgets/widget.ts';
import type { ElementHandler } from './handler.ts';

export type { Field };

export const fillAction: ElementHandler<'fill'> = {
  purpose: () => 'field',
  perform: (driver, element, action) => give(driver, element, action),
};

/** Gives a field of any kind its value, and reads it back. */
export function fill(driver: Driver, field: Field, value: string, append = false): Promise<void> {
  return give(driver, field, { value, append });
}

export async function withInfo(field: Field): Promise<KnownField> {
  return { ...field, info: field.info ?? (await ask(field.frame, 'fieldInfoForTyping', field.handle)) };
}

async function give(driver: Driver, found: Field, input: Input): Promise<void> {
  await driver.elements.add(found);
  const field = await withInfo(found);
  if (field.info.type === 'password') driver.passwords.add(input.value);
  // What is added to a text is no date or number of its own.
  return widgetFor(field, input.append ? '' : input.value).fill(driver, field, input);
}
