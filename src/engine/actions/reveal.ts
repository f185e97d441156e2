import type { ElementHandler } from './handler.ts';
import { scroll } from './scroll.ts';
export const revealAction: ElementHandler<'reveal'> = {
  purpose: () => 'thing',
  // A long list may load or draw its rows only as it is scrolled.
  whenMissing: (driver) => scroll(driver, 'down').then(() => false),
  perform: (driver, { handle }) => driver.act(() => handle.evaluate(bringIntoView)),
};

async function bringIntoView(element: Element): Promise<void> {
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  // A box with a scroll bar of its own, such as terms to be read, is scrolled through as well.
  element.scrollTo({ top: element.scrollHeight, behavior: 'instant' });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
