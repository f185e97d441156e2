import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { labelOf } from '../../matching/element-label.ts';
import { widgetFor } from '../widgets/table.ts';
import type { Choice, Field } from '../widgets/widget.ts';
import { withInfo } from './fill.ts';
import type { ElementHandler } from './handler.ts';

export const selectAction: ElementHandler<'select'> = {
  purpose: () => 'list',
  perform: select,
};

export async function select(driver: Driver, found: Field, choice: Choice): Promise<void> {
  const field = await withInfo(found);
  // A comma cuts "March 9, 2031" into two values.
  const value = choice.values.join(', ');
  const widget = widgetFor(field, value);
  if (widget.select) return widget.select(driver, field, choice);
  if (choice.deselect) throw broken(`${labelOf(field)} to allow that`, 'it has no choices to take away');
  // "Pick 2031-03-09 as the date" names a field, though it is worded as a choice.
  return widget.fill(driver, field, { value, commits: true });
}
