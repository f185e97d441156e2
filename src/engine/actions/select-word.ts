import type { Frame, JSHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { ClickPoint } from '../../browser/in-page/click-point.ts';
import { askHandle } from '../../browser/toolkit.ts';
import type { ActionOf } from '../../language/types.ts';
import { unpackPoint } from './pointer.ts';

/** Double-clicks a word in an editor, which selects it. False unless exactly one editor has it, and has it once. */
export async function selectWord(driver: Driver, { target }: ActionOf<'click'>, frames: Frame[]): Promise<boolean> {
  const word = target.readings.find(
    ({ name, scope, ordinal, kind = 'text' }) => /^\S+$/.test(name ?? '') && kind === 'text' && !scope && !ordinal,
  )?.name;
  if (!word) return false;
  const points: JSHandle<ClickPoint>[] = [];
  for (const frame of frames) {
    const point = await askHandle(frame, 'placeOfWord', word);
    if (await point.evaluate((found) => found !== undefined)) points.push(point as JSHandle<ClickPoint>);
  }
  if (points.length !== 1) return false;
  const { handle, position } = await unpackPoint(points[0] as JSHandle<ClickPoint>);
  await driver.act(() => handle.dblclick({ position, timeout: driver.settings.timeoutMs }));
  return true;
}
