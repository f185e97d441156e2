// Words for the elements that a failure message points to.
import { closest, lineage } from './dom.ts';
import { displayName } from './names.ts';
import { CONTROLS, DIALOGS, HEADINGS, ITEMS, ROWS } from './roles.ts';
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

/** Phrases that may tell the element from its namesakes, the most natural first. */
export function whereabouts(element: Element): string[] {
  const quote = (text: string): string => (text.includes("'") ? `"${text}"` : `'${text}'`);
  const firstLine = (area: Element | undefined): string => {
    const own = displayName(element);
    const lines = area ? visibleText(area, (inner) => inner === element || inner.matches('button')).split('\n') : [];
    return lines.find((line) => line !== own && line.length <= 60) ?? '';
  };
  const row = firstLine(closest(element, ROWS));
  const item = firstLine(closest(element, ITEMS));
  const headings = [...lineage(element)]
    .slice(1, 8)
    .map((outer) =>
      [...outer.querySelectorAll(HEADINGS)].findLast(
        (heading) =>
          heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING && !heading.matches(CONTROLS),
      ),
    );
  const heading = firstLine(headings.find(Boolean));
  return [
    row && `in the row for ${quote(row)}`,
    item && `next to ${quote(item)}`,
    heading && `in the ${quote(heading)} section`,
    ...LANDMARKS.map(([selector, phrase]) => (closest(element, selector) ? phrase : '')),
  ].filter(Boolean);
}
