import { collapse, Fit, squash, wordsOf } from '../../matching/match.ts';
import { codedAreas } from './areas.ts';
import { ancestry, childrenOf, closest, parentOf } from './dom.ts';
import { fieldValue } from './forms.ts';
import { fitOfControl } from './names.ts';
import { FIELDS } from './roles.ts';
import type { Search } from './search.ts';
import { shownText } from './text.ts';
import { boxOf, inSameColumn, onSameLine } from './visibility.ts';

/** The values that the page shows under a label such as "Order number". More than one means that it is ambiguous. */
export function labelledValues(search: Search, label: string, inLinks = true): string[] {
  const counts = (element: Element): boolean => inLinks || !closest(element, 'a[href]');
  const fields = search.controlsNear(label, FIELDS).filter((field) => {
    const fit =
      search.visibility(field) === 'hidden'
        ? undefined
        : fitOfControl(field, search.names(field), { name: label }, 'field');
    return fit !== undefined && fit <= Fit.loose;
  });
  const ways = [
    (): string[] => fields.map(fieldValue),
    (): string[] =>
      search
        .textsFor(label)
        .filter(({ element, fit }) => fit <= Fit.loose && counts(element))
        .map(({ element }) => valueBeside(element)),
    (): string[] =>
      search
        .holders(wordsOf(label)[0] ?? label)
        .filter((holder) => search.visibility(holder) === 'visible' && counts(holder))
        .map((holder) => valueInLine(holder, label)),
    (): string[] =>
      codedAreas(search, label)
        .filter(({ element }) => counts(element))
        .map(({ element }) => shownText(element)),
  ];
  for (const way of ways) {
    const values = [...new Set(way().map(collapse).filter(Boolean))];
    if (values.length > 0) return values;
  }
  return [];
}

function valueBeside(label: Element): string {
  const cell = closest(label, 'th') as HTMLTableCellElement | undefined;
  if (cell && !cell.parentElement?.querySelector('td')) {
    const rows = [...(cell.closest('table')?.rows ?? [])].filter((row) => row.querySelector('td'));
    const below = rows.length === 1 ? rows[0]?.cells[cell.cellIndex] : undefined;
    return below ? shownText(below) : '';
  }
  const own = shownText(label, (inner) => inner.matches('a, button'));
  const inside = shownText(label).slice(own.length);
  if (squash(inside)) return inside;
  for (const element of [...ancestry(label)].slice(0, 3)) {
    const parent = parentOf(element);
    if (!parent || shownText(element) !== own) break;
    const below = valueInGrid(element, parent);
    if (below) return shownText(below);
    const siblings = childrenOf(parent);
    for (const next of siblings.slice(siblings.indexOf(element) + 1)) {
      const text = next instanceof Element ? shownText(next) : next instanceof Text ? next.data : '';
      if (squash(text)) return text.replace(/^[\s:]+/, '').split('\n')[0] ?? '';
    }
  }
  return '';
}

/** A grid may have a line of labels and then a line of numbers. */
function valueInGrid(label: Element, grid: Element): Element | undefined {
  if (grid.childElementCount < 4 || grid.childElementCount > 60) return undefined;
  const box = boxOf(label);
  const cells = [...grid.children];
  const line = cells.filter((cell) => onSameLine(boxOf(cell), box));
  const below = cells.find((cell) => boxOf(cell).top >= box.bottom - 1 && inSameColumn(boxOf(cell), box));
  const hasNumber = (cell: Element): boolean => /\d/.test(cell.textContent ?? '');
  return line.length > 1 && !line.some(hasNumber) && below && /^\P{L}*\d/u.test(below.textContent ?? '')
    ? below
    : undefined;
}

/** "Order number: A-1", "Your order number is A-1." and "Order #1042". */
function valueInLine(holder: Element, label: string): string {
  const words = label
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[^\p{L}\p{N}]/gu, '\\$&'));
  const numbered = /^(number|id|no)$/i.test(words.at(-1) ?? '')
    ? `|${words.slice(0, -1).join(' ')} (?:no\\.|id|#)`
    : '';
  const pattern = new RegExp(
    `(?:^|\\s)(?:${words.join(' ')}${numbered})(\\s*:\\s*| is:? | was |\\s*#?\\s*)(\\S.*)`,
    'i',
  );
  const block = closest(holder, (outer) => getComputedStyle(outer).display !== 'inline') ?? holder;
  for (const line of shownText(block).split('\n')) {
    const [, joiner = '', rest = ''] = pattern.exec(line) ?? [];
    const marked = [...block.querySelectorAll('b, strong, code, em, span, a')]
      .map((inner) => shownText(inner))
      .find((text) => text && rest.startsWith(text) && !/^[.,]?[\p{L}\p{N}]/u.test(rest.slice(text.length)));
    const [sentence = ''] = rest.split(/[.,;!](?: |$)| [|·–—] /);
    const [token = ''] = sentence.split(' ');
    if (rest && (joiner.includes(':') || / is | was /.test(joiner)))
      return marked ?? (/\d/.test(token) && sentence.split(' ').length > 3 ? token : sentence);
    if (/\d/.test(token)) return marked ?? (sentence.split(' ').length > 2 ? token : sentence);
  }
  return '';
}
