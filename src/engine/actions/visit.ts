import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import { isAtRest } from '../../browser/waiting.ts';
import type { Target } from '../../language/types.ts';
import { squash } from '../../matching/match.ts';
import { pageWords } from '../../matching/synonyms.ts';
import { holdsAtRest } from '../checks/verify.ts';
import type { ElementHandler } from './handler.ts';
import { clickOn } from './pointer.ts';
export const visitAction: ElementHandler<'visit'> = {
  purpose: () => 'visit',
  whenMissing: (driver, { target, unless }, scan) =>
    unless ? holdsAtRest(driver, unless) : isOnPage(driver, target, scan),
  async perform(driver, element, { unless }) {
    if (!(unless && (await holdsAtRest(driver, unless)))) await clickOn(driver, element);
  },
};

/** The page that "Open the X page" names may be the one that is open, with no link to itself. */
async function isOnPage(driver: Driver, { readings, isProvisional }: Target, scan: PageScan): Promise<boolean> {
  // "Save" is not done by being at /save.
  if (isProvisional) return false;
  const page = driver.tabs.current;
  const segment = squash(
    new URL(page.url()).pathname
      .replace(/(\/|\.\w+)$/, '')
      .split('/')
      .pop() ?? '',
  );
  return (
    segment !== '' &&
    isAtRest(driver, scan.state, 'action') &&
    readings.some(({ name = '' }) => pageWords(name).includes(segment))
  );
}
