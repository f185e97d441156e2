import type { Driver } from '../../browser/driver.ts';
import { settle } from '../../browser/waiting.ts';
import type { ActionOf } from '../../language/types.ts';
import type { PageHandler } from './handler.ts';
export const scrollAction: PageHandler<'scroll'> = async (driver, { to }) => {
  await settle(driver, 'action');
  await scroll(driver, to);
};

export async function scroll(driver: Driver, to: ActionOf<'scroll'>['to']): Promise<void> {
  await driver.act(() =>
    driver.tabs.current.evaluate(async (way) => {
      // Many apps scroll a panel and not the document.
      const canScroll = (element: Element): boolean => element.scrollHeight > element.clientHeight + 4;
      const panels = (): Element[] =>
        [...document.querySelectorAll('*')].filter(
          (element) => canScroll(element) && /auto|scroll/.test(getComputedStyle(element).overflowY),
        );
      const root = document.scrollingElement ?? document.documentElement;
      const [scroller = root] = canScroll(root)
        ? [root]
        : panels().sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight);
      const distance = /top|bottom/.test(way) ? scroller.scrollHeight : scroller.clientHeight * 0.9;
      scroller.scrollBy({ top: /top|up/.test(way) ? -distance : distance, behavior: 'instant' });
      // Scroll handlers and observers run with the next frame.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, to),
  );
}
