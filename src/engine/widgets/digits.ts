// A code with one box for each character.

import { broken } from '../../browser/stop.ts';
import { askHandle } from '../../browser/toolkit.ts';
import { labelOf } from '../../matching/element-label.ts';
import { expectEffect } from '../actions/read-back.ts';
import { expectationOf } from './typing.ts';
import { elementsOf, type Field, type Widget } from './widget.ts';

export const digits: Widget = {
  fits: ({ info }) => info.kind === 'digits',
  async fill(driver, field, { value }) {
    await driver.act(() => fillDigits(field, value));
    await expectEffect(driver, expectationOf(driver, field, value));
  },
};

async function fillDigits(field: Field, value: string): Promise<void> {
  const boxes = await elementsOf(askHandle(field.frame, 'digitBoxes', field.handle));
  const characters = [...value.replace(/[\s-]/g, '')];
  if (characters.length > boxes.length)
    throw broken(`${labelOf(field)} to take ${characters.length} characters`, `it has ${boxes.length} boxes`);
  for (const [index, box] of boxes.entries()) {
    if (await box.inputValue()) await box.fill('');
    await box.focus();
    await field.frame.page().keyboard.type(characters[index] ?? '');
  }
}
