// Phrases that say where an element is, for failure messages.
import { ancestry, closest } from './dom.ts';
import { displayName } from './names.ts';
import { DIALOGS, HEADINGS, ITEMS, ROWS } from './roles.ts';
import { visibleText } from './text.ts';

const LANDMARKS: [string, string][] = [
  [DIALOGS, 'in the dialog'],
  ['footer', 'in the footer'],
  ['nav', 'in the navigation'],
  ['header', 'in the header'],
  ['aside', 'in the sidebar'],
  ['form', 'in the form'],
  ['main', 'in the main content'],
];

/** Phrases that may tell the element from others of the same name, the most natural first. */
export function placePhrases(element: Element): string[] {
  const quote = (text: string): string => (text.includes("'") ? `"${text}"` : `'${text}'`);
  const firstLine = (area: Element | undefined): string => {
    const own = displayName(element);
    const lines = area ? visibleText(area, (inner) => inner === element || inner.matches('button')).split('\n') : [];
    return lines.find((line) => line !== own && line.length <= 60) ?? '';
  };
  const row = firstLine(closest(element, ROWS));
  const item = firstLine(closest(element, ITEMS));
  const heading = firstLine(headingAbove(element));
  return [
    row && `in the row for ${quote(row)}`,
    item && `next to ${quote(item)}`,
    heading && `in the ${quote(heading)} section`,
    ...LANDMARKS.map(([selector, phrase]) => (closest(element, selector) ? phrase : '')),
  ].filter(Boolean);
}

/** The nearest heading that comes before the element, in it or around it. */
export function headingAbove(element: Element): Element | undefined {
  for (const outer of [...ancestry(element)].slice(0, 8)) {
    let sibling = outer.previousElementSibling;
    for (let passed = 0; sibling && passed < 30; passed++, sibling = sibling.previousElementSibling) {
      const isTitleBar =
        sibling.childElementCount <= 3 &&
        !sibling.matches(outer.localName === 'div' ? 'table' : `table, ${outer.localName}`);
      const heading = sibling.matches(HEADINGS)
        ? sibling
        : isTitleBar && sibling.querySelector(`:scope > :is(${HEADINGS})`);
      if (heading) return heading;
    }
  }
  return undefined;
}
