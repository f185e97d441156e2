import { broken } from '../../browser/stop.ts';
import { pollsOnPage, settle } from '../../browser/waiting.ts';
import type { PageHandler } from './handler.ts';
export const tabAction: PageHandler<'tab'> = async (driver, { move }) => {
  const { tabs } = driver;
  for await (const _ of pollsOnPage(driver)) {
    if (tabs.all.length > 1 || (move !== 'newest' && move !== 'close')) break;
  }
  if (move === 'first' || move === 'previous' || move === 'close') await settle(driver, 'action');
  const tab =
    move === 'first'
      ? tabs.all[0]
      : move === 'previous'
        ? (tabs.previous ?? tabs.current)
        : tabs.all.length > 1 && tabs.all.at(-1);
  if (!tab) throw broken('a second tab', 'only one is open');
  if (move === 'close') await tabs.current.close();
  else tabs.use(tab);
  await tabs.current.bringToFront();
};
