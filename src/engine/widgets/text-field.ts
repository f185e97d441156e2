import { leaveLater } from './finishing.ts';
import { selectFromList } from './list.ts';
import { typeAndReadBack } from './typing.ts';
import type { Widget } from './widget.ts';

export const textField: Widget = {
  fits: ({ info }) => info.kind === 'text',
  async fill(driver, field, { value, append, commits }) {
    const text = append ? field.info.value + value : value;
    await typeAndReadBack(driver, field, text);
    if (commits && field.info.commitsOn === 'blur') await leaveLater(driver, field, text);
  },
  select: selectFromList,
};
