import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { broken } from '../../browser/stop.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import { settle } from '../../browser/waiting.ts';
import { numberOf } from '../../language/vocabulary.ts';
import { plural, quote } from '../../shared/text.ts';
import { awaitEffect } from '../actions/read-back.ts';
import { clickPart } from './popup.ts';
import { elementsOf, type Input, type KnownField, type Widget } from './widget.ts';

export const rating: Widget = {
  fits: ({ info }) => info.kind === 'rating',
  fill,
};

async function fill(driver: Driver, { frame, handle }: KnownField, { value }: Input): Promise<void> {
  const [first = ''] = value.toLowerCase().split(/[\s/-]/);
  const wanted = /^\d+(\.5)?$/.test(first) ? Number(first) : (numberOf(first) ?? 0);
  const expected = `the rating to be ${quote(value)}`;
  const stars = await elementsOf(askHandle(frame, 'starsIn', handle));
  const star = wanted > 0 ? stars[Math.ceil(wanted) - 1] : undefined;
  const box = await star?.boundingBox();
  if (!star || !box) throw broken(expected, `it goes from 1 to ${plural(stars.length, 'star')}`);
  const given = (): Promise<number | undefined> => unlessGone(frame.page(), ask(frame, 'ratingOf', handle));
  // Stars light up under the pointer, whatever is chosen.
  const moveAway = (): Promise<void> => frame.page().mouse.move(0, 0);
  await moveAway();
  // A click on the last filled star would clear the rating.
  if ((await given()) === wanted) return;
  const position = { x: box.width * (Number.isInteger(wanted) ? 0.65 : 0.25), y: box.height / 2 };
  // Some ratings take the value that they have drawn under the pointer.
  await star.hover({ position, timeout: driver.settings.timeoutMs });
  await ask(frame, 'nextFrame');
  await ask(frame, 'nextFrame');
  await clickPart(driver, star, position);
  await moveAway();
  await settle(driver, 'action', true);
  await awaitEffect(driver, async () => {
    const shown = await given();
    return shown === undefined || shown === wanted
      ? undefined
      : { expected, observed: `it shows ${plural(shown, 'star')}` };
  });
}
