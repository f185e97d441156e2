import { loadPlaywright } from '../shared/playwright.ts';
import { suggestion } from '../shared/text.ts';
import type { Source } from './source.ts';
import type { Device } from './types.ts';

/** The device of that name in Playwright's list. Loading the list takes a while, so it waits until a suite names one. */
export function deviceNamed(source: Source, written: string | undefined): Device | undefined {
  if (written === undefined) return undefined;
  const { devices } = loadPlaywright();
  const name = Object.keys(devices).find((known) => known.toLowerCase() === written.toLowerCase());
  const found = name === undefined ? undefined : devices[name];
  if (!name || !found) {
    source.complain(['device'], `Playwright has no device '${written}'${suggestion(written, Object.keys(devices))}`);
    return undefined;
  }
  const { viewport, userAgent, deviceScaleFactor, isMobile, hasTouch } = found;
  return { name, viewport, options: { userAgent, deviceScaleFactor, isMobile, hasTouch } };
}
