import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { Stop } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Reading, Selector } from '../../language/types.ts';
import { quote } from '../../shared/text.ts';

/** The reading's own selector, and those of its places. */
export function selectorsOf({ selector, scope }: Reading): Selector[] {
  return [...(selector ? [selector] : []), ...(scope ? selectorsOf(scope) : [])];
}

/** Stops the case if a sentence or a `selector_hint` has a selector that the browser cannot read. */
export async function validateSelectors(driver: Driver, readings: Reading[]): Promise<void> {
  const page = driver.tabs.current;
  for (const selector of readings.flatMap(selectorsOf)) {
    if ((await unlessGone(page, ask(page.mainFrame(), 'isValidSelector', selector))) !== false) continue;
    throw new Stop('broken', {
      expected: 'a selector that the browser can read',
      observed: `${quote(selector.value)} is not valid ${selector.engine === 'css' ? 'CSS' : 'XPath'}`,
      notFiled: 'suite_mistake',
    });
  }
}
