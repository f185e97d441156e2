import { broken } from '../../browser/stop.ts';
import type { PageHandler } from './handler.ts';
import { navigate } from './navigation.ts';
export const historyAction: PageHandler<'history'> = async (driver, { move }) => {
  await navigate(
    driver,
    move === 'reload' ? 'the page to reload' : `a page to go ${move} to`,
    async (page, options) => {
      const before = page.url();
      const response = await page[({ reload: 'reload', back: 'goBack', forward: 'goForward' } as const)[move]](options);
      const wentNowhere = move !== 'reload' && (page.url() === 'about:blank' || (!response && page.url() === before));
      if (wentNowhere) throw broken(`a page to go ${move} to`, 'the history has none');
    },
  );
};
