// Elements that a sentence names by their markup.

import type { Selector } from '../../language/types.ts';
import { isPresent } from './click-point.ts';
import type { Search } from './search.ts';

export const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];

/** The selector's matches that a person could see or use. A file field takes files even when it is hidden. */
export function selected(search: Search, { engine, value }: Selector, isForUpload = false): Element[] {
  const css = engine === 'testid' ? TEST_IDS.map((name) => `[${name}="${CSS.escape(value)}"]`).join(', ') : value;
  return (engine === 'xpath' ? byXPath(value) : search.index.all(css)).filter(
    (element) => isPresent(search, element) || (isForUpload && element.matches('input[type=file]')),
  );
}

function byXPath(path: string): Element[] {
  const result = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index)).filter(
    (node) => node instanceof Element,
  );
}

export function isValidSelector({ engine, value }: Selector): boolean {
  try {
    if (engine === 'xpath') byXPath(value);
    if (engine === 'css') document.createDocumentFragment().querySelector(value);
    return true;
  } catch {
    return false;
  }
}
