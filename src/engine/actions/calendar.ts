import type { Driver } from '../../browser/driver.ts';
import { askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import type { Field } from './fill.ts';
import { clickOn } from './pointer.ts';

const MOST_MONTHS = 120;

/** Picks a date in the calendar that a read-only field opens. False if it opens none, or that has no such day. */
export async function pickDay(driver: Driver, field: Field, date: string): Promise<boolean> {
  const { frame } = field;
  await clickOn(driver, field);
  for (let turned = 0; turned <= MOST_MONTHS; turned++) {
    await settle(driver, 'action', true);
    const way = await (await askHandle(frame, 'wayToDay', date)).getProperties();
    const [day, turn] = [way.get('day')?.asElement(), way.get('turn')?.asElement()];
    const handle = day ?? turn;
    if (!handle) break;
    await clickOn(driver, { handle, frame, role: 'button' });
    if (day) return true;
  }
  return false;
}
