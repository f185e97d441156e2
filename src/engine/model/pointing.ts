// How a model points at the screenshot, when what it means is not in the list.

import * as z from 'zod';
import type { Driver } from '../../browser/driver.ts';
import { broken } from '../../browser/stop.ts';
import { clickOrTap } from '../actions/pointer.ts';
import type { Resolved } from '../locate/resolve.ts';

export const POINTING = `
If the screenshot shows the element but the list lacks it, answer 0 and give its centre as x and y. Otherwise x and y are 0.`;

export const POINT = {
  x: z.number().optional().describe("Pixels from the screenshot's left edge, or 0"),
  y: z.number().optional().describe("Pixels from the screenshot's top edge, or 0"),
};

export function pointIn(answer: { element: number; x?: number; y?: number }): { x: number; y: number } | undefined {
  const { element, x = 0, y = 0 } = answer;
  return element === 0 && x > 0 && y > 0 ? { x, y } : undefined;
}

/** Clicks or hovers at a point of a picture or a canvas, whose parts are no elements. */
export async function actAt(driver: Driver, element: Resolved, [x, y]: [number, number]): Promise<void> {
  const { action, handle } = element;
  if (action.type !== 'click' && action.type !== 'hover')
    throw broken('a click or a hover', 'nothing else can be done at a point of a picture');
  await driver.effects.endWatches(element.frame);
  driver.elements.actionStarts();
  await driver.elements.add(element);
  const options = { position: { x, y }, timeout: driver.settings.timeoutMs };
  await driver.act(() =>
    action.type === 'click'
      ? clickOrTap(driver, handle, { ...options, button: action.button, clickCount: action.count })
      : handle.hover(options),
  );
}
