// How the listeners name elements and report input. The script's entry supplies both.

import { keyOf } from '../keys.ts';
import type { Act, Input, Message, Named, Use } from './messages.ts';

export interface Outlet {
  /** Words for the first of the elements that has good ones. They are resolved at once, before the page can react. */
  wordingsOf(elements: Element[], use: Use): string[];
  send(message: Message): void;
}

export const DOCUMENT_ID = Math.random().toString(36).slice(2);

let outlet: Outlet;
let count = 0;

export function connect(given: Outlet): void {
  outlet = given;
}

export function send(message: Message): void {
  outlet.send(message);
}

/** Gives the input's id. */
export function report(act: Act, details: Partial<Pick<Input, 'partOf' | 'isTentative' | 'replaces'>> = {}): string {
  const id = `${DOCUMENT_ID}/${count++}`;
  send({ ...act, ...details, id });
  return id;
}

/** `others` would serve as well, as the text in a card does for the card. */
export function named(element: Element, use: Use, ...others: (Element | undefined)[]): Named {
  const all = new Set([element, ...others.filter((other) => other !== undefined)]);
  return { key: keyOf(element), use, wordings: outlet.wordingsOf([...all], use), label: `<${element.localName}>` };
}
