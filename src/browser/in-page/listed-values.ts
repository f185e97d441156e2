// The values of a table's column, or of the same part of each card in a list, in the order in which they are shown.
import { amountsIn } from '../../matching/amounts.ts';
import { Fit, wordsOf } from '../../matching/match.ts';
import { cellsOf, cellsUnder, headersNamed, isDataRow } from './cells.ts';
import { closest, codeWords, holds, parentOf } from './dom.ts';
import { stemOf } from './qualifiers.ts';
import { AREAS, FIELDS, HEADINGS, ITEMS, ROWS } from './roles.ts';
import type { Search } from './search.ts';
import { shownText } from './text.ts';
import { labelledValues } from './values.ts';
import { boxOf, isVisible, onSameLine } from './visibility.ts';

const NOT_CONTENT = 'nav, header, footer, aside, thead, tfoot, [role=navigation], [role=menu], [role=tablist]';
const CARDS = '[class*=card i], [class*=item i], [class*=product i], [class*=result i], [class*=tile i]';

/** One list of values for each column or list that fits. Without a column, an entry gives its name or all its text. */
export function listsOfValues(search: Search, part: 'name' | 'all', column?: string, roots?: Element[]): string[][] {
  const isInside = (element: Element): boolean => !roots || roots.some((root) => holds(root, element));
  const singular = column?.replace(/ies$/, 'y').replace(/(?<=ss|tus)es$|(?<![su])s$/, '');
  const headers = [...new Set([column, singular])].flatMap((name) => (name ? closestHeaders(search, name) : []));
  const columns = [...new Set(headers)]
    .filter(isInside)
    .map((header) => inShownOrder(cellsUnder(header).filter(isEntry)));
  if (columns.length > 0) return columns.filter((cells) => cells.length > 0).map((cells) => cells.map(textOfCell));
  const lists = listsOn(search, isInside);
  if (column === undefined || singular === undefined)
    return lists.flatMap((entries) => (part === 'all' ? [entries.map(textOfEntry)] : (namesOf(search, entries) ?? [])));
  const labelled = lists
    .map((entries) => entries.map((entry) => valueInCard(search, entry, column, singular)))
    .filter((values) => values.every((value) => value !== undefined));
  // In "the products are sorted", the word names the entries and no part of them.
  const isCalledSo = (entry: Element): boolean =>
    [entry, parentOf(entry)].some(
      (one) => one && codeWords(one).some((word) => stemOf(word) === stemOf(singular.toLowerCase())),
    );
  return labelled.length > 0
    ? labelled
    : lists.filter(([entry]) => entry && isCalledSo(entry)).flatMap((entries) => namesOf(search, entries) ?? []);
}

/** "Price" is the column "Price" before it is "Price (net)". */
function closestHeaders(search: Search, name: string): Element[] {
  const headers = headersNamed(search, name);
  const exact = search.textsFor(name).filter(({ fit }) => fit <= Fit.loose);
  const best = headers.filter((header) => exact.some(({ element }) => holds(header, element)));
  return best.length > 0 ? best : headers;
}

function isEntry(element: Element): boolean {
  return !closest(element, NOT_CONTENT) && isVisible(element) && !isInTotals(element);
}

/** Many tables have their totals in the last row of their body. */
function isInTotals(element: Element): boolean {
  const row = closest(element, ROWS);
  const saysTotal = (cell: Element): boolean => /^(sub|grand )?totals?:?$/i.test(cell.textContent?.trim() ?? '');
  return row !== undefined && !row.nextElementSibling && cellsOf(row).some(saysTotal);
}

/** A virtual list moves its rows about without changing their order in the document. */
function inShownOrder(elements: Element[]): Element[] {
  const boxes = new Map(elements.map((element) => [element, boxOf(element)]));
  return elements.toSorted((a, b) => {
    const [one, other] = [boxes.get(a), boxes.get(b)] as [DOMRect, DOMRect];
    return onSameLine(one, other) ? (one.left - other.left) * (document.dir === 'rtl' ? -1 : 1) : one.top - other.top;
  });
}

function textOfCell(cell: Element): string {
  return shownText(cell) || (cell.querySelector<HTMLInputElement>('input[type=text], input[type=number]')?.value ?? '');
}

/** The button "Mark as paid" does not show that an invoice is paid. */
function textOfEntry(entry: Element): string {
  return shownText(entry, (inner) => inner.matches('button, [role=button]')) || shownText(entry);
}

/** The entries of each table, list or run of cards. A list within an entry belongs to that entry. */
function listsOn(search: Search, isInside: (element: Element) => boolean): Element[][] {
  const all = search.index
    .all(`${ROWS}, ${ITEMS}, ${CARDS}`)
    .filter((entry) => isInside(entry) && (!entry.matches(ROWS) || isDataRow(entry)) && isEntry(entry));
  const isRepeated = (entry: Element): boolean =>
    entry.matches(`${ROWS}, ${ITEMS}`) ||
    [entry.previousElementSibling, entry.nextElementSibling].some(
      (other) => other?.classList[0] === entry.classList[0],
    );
  const entries = new Set(all.filter((entry) => isRepeated(entry) && !entry.querySelector(AREAS.table as string)));
  const lists = new Map<Element | null, Element[]>();
  for (const entry of entries) {
    const parent = parentOf(entry);
    if (closest(parent, (outer) => entries.has(outer))) continue;
    if (!lists.get(parent)?.push(entry)) lists.set(parent, [entry]);
  }
  return [...lists.values()].map(inShownOrder);
}

/** A table's rows have no names, unless it has one column or says by which one it is sorted. */
function namesOf(search: Search, entries: Element[]): string[][] | undefined {
  const [first] = entries;
  if (!first?.matches(ROWS) || cellsOf(first).length === 1) return [entries.map(nameOf)];
  const [header, ...more] = search.index
    .all('[aria-sort=ascending], [aria-sort=descending]')
    .filter((one) => closest(one, AREAS.table as string)?.contains(first));
  return header && more.length === 0 ? [cellsUnder(header, entries).map(textOfCell)] : undefined;
}

function nameOf(entry: Element): string {
  const title = entry.querySelector(`${HEADINGS}, [class*=title i], [class*=name i]`) ?? entry;
  return textOfEntry(title).split('\n')[0] ?? '';
}

/** What a card shows under a label, in an element that its markup calls so, or as its one price or date. */
function valueInCard(search: Search, entry: Element, column: string, singular: string): string | undefined {
  if (entry.matches(ROWS)) return undefined;
  const [labelled] = labelledValues(search, column, { roots: [entry] });
  if (labelled) return labelled.text;
  const words = wordsOf(singular);
  const coded = [...entry.querySelectorAll('[class], [data-testid], [data-test]')].filter(
    (inner) => words.every((word) => codeWords(inner).includes(word)) && isVisible(inner) && !inner.matches(FIELDS),
  );
  const innermost = coded.filter((outer) => !coded.some((inner) => inner !== outer && outer.contains(inner)));
  if (innermost.length === 1) return shownText(innermost[0] as Element);
  if (/^(name|title)$/i.test(singular)) return nameOf(entry);
  const text = shownText(entry, (inner) => inner.matches('s, del'));
  const prices = /^(price|cost)$/i.test(singular) ? amountsIn(text).filter(({ currency }) => currency) : [];
  const times = /^(date|time)$/i.test(singular) ? [...entry.querySelectorAll('time')] : [];
  const found = [...prices.map(({ start, end }) => text.slice(start, end)), ...times.map((time) => shownText(time))];
  return found.length === 1 ? found[0] : undefined;
}
