import { RECORD_NOUNS } from '../../language/vocabulary.ts';
import { isAmount } from '../../matching/amounts.ts';
import { collapse, Fit, squash, wordsOf } from '../../matching/match.ts';
import { codedAreas } from './areas.ts';
import { valuesIn } from './control-state.ts';
import { ancestry, childrenOf, closest, holds, parentOf } from './dom.ts';
import { fitOfControl } from './names.ts';
import { FIELDS, HEADINGS } from './roles.ts';
import type { Search } from './search.ts';
import { shownText } from './text.ts';
import { boxOf, inSameColumn, onSameLine } from './visibility.ts';

export interface LabelledValue {
  text: string;
  /** With what goes on after a comma or on further lines, up to the next label. */
  whole: string;
  /** The markup or a colon says that the label names this value alone, and is no title of what is around it. */
  isPaired: boolean;
}

interface LabelOptions {
  inLinks?: boolean;
  /** The label may be the end of any longer one. */
  mayBeLonger?: boolean;
  roots?: Element[];
}

const plain = (text: string): LabelledValue => ({ text, whole: text, isPaired: false });

/** The values that the page shows under a label such as "Order number". More than one means that it is ambiguous. */
export function labelledValues(search: Search, label: string, options: LabelOptions = {}): LabelledValue[] {
  const { inLinks = true, mayBeLonger = false, roots } = options;
  const counts = (element: Element): boolean =>
    (inLinks || !closest(element, 'a[href]')) && (!roots || roots.some((root) => holds(root, element)));
  const fields = search.controlsNear(label, FIELDS).filter((field) => {
    const fit =
      search.visibility(field) === 'hidden' || field.matches('[type=password], [type=checkbox], [type=radio]')
        ? undefined
        : fitOfControl(field, search.names(field), { name: label }, 'field');
    return fit !== undefined && fit <= Fit.loose && counts(field);
  });
  // The field "Comments" may stand under a list of that name.
  const isAlsoTitle = (): boolean => search.textsFor(label).some(({ element }) => closest(element, HEADINGS));
  const inLines = (prefix: string): LabelledValue[] =>
    search
      .holders(wordsOf(label)[0] ?? label)
      .filter((holder) => search.visibility(holder) === 'visible' && counts(holder))
      .map((holder) => valueInLine(holder, label, prefix));
  const ways = [
    (): LabelledValue[] =>
      fields.map((field) => ({
        ...plain(valuesIn(field).join(', ')),
        isPaired: !isAlsoTitle() && valuesIn(field).length > 0,
      })),
    (): LabelledValue[] =>
      search
        .textsFor(label)
        .filter(({ element, fit }) => fit <= Fit.loose && counts(element))
        .map(({ element }) => valueBeside(element)),
    (): LabelledValue[] => inLines(OWN_START),
    (): LabelledValue[] => inLines(mayBeLonger ? String.raw`(?:^|\s)` : SAME_THING),
    (): LabelledValue[] =>
      codedAreas(search, label)
        .filter(({ element }) => counts(element))
        .map(({ element }) => plain(shownText(element))),
  ];
  for (const way of ways) {
    const values = way().filter(({ text, isPaired }) => isPaired || collapse(text));
    const distinct = new Map(values.map((value) => [collapse(value.text), { ...value, text: collapse(value.text) }]));
    if (distinct.size > 0) return [...distinct.values()];
  }
  return [];
}

function valueBeside(label: Element): LabelledValue {
  const cell = closest(label, 'th') as HTMLTableCellElement | undefined;
  if (cell && !cell.parentElement?.querySelector('td')) {
    const rows = [...(cell.closest('table')?.rows ?? [])].filter((row) => row.querySelector('td'));
    const below = rows.length === 1 ? rows[0]?.cells[cell.cellIndex] : undefined;
    return below ? { ...plain(shownText(below)), isPaired: true } : plain('');
  }
  const own = shownText(label, (inner) => inner.matches('a, button'));
  const inside = shownText(label).slice(own.length);
  if (squash(inside)) return plain(inside);
  for (const element of [...ancestry(label)].slice(0, 3)) {
    const parent = parentOf(element);
    if (!parent || shownText(element) !== own) break;
    const below = valueInGrid(element, parent);
    if (below) return { ...plain(shownText(below)), isPaired: true };
    const value = valueAmongSiblings(element, childrenOf(parent), own.endsWith(':'));
    if (value) return value;
  }
  return plain('');
}

function valueAmongSiblings(label: Element, siblings: Node[], hasColon: boolean): LabelledValue | undefined {
  const textOf = (node: Node): string =>
    node instanceof Element ? shownText(node) : node instanceof Text ? collapse(node.data) : '';
  const isLabel = (node: Node): boolean =>
    (node instanceof Element && node.matches('dt, th') && node.localName === label.localName) ||
    /\p{L}:$/u.test(textOf(node));
  const hasText = (node: Node): boolean => squash(textOf(node)) !== '';
  const at = siblings.indexOf(label);
  const [before, after] = [
    siblings.slice(Math.max(0, at - 40), at).filter(hasText),
    siblings.slice(at + 1, at + 40).filter(hasText),
  ];
  // Figures may stand before their labels, as in "310 Users 4 Refunds".
  const isFigure = (node: Node | undefined): boolean => node !== undefined && isAmount(textOf(node));
  const alternates = [...before, label, ...after].every((node, index) => isFigure(node) === (index % 2 === 0));
  if (!hasColon && alternates && before.length > 0 && after.length % 2 === 0)
    return { ...plain(textOf(before.at(-1) as Node)), isPaired: true };
  const [next, third] = after;
  if (!next) return undefined;
  if (isLabel(next)) return { ...plain(''), isPaired: hasColon || label.matches('dt, th') };
  const end = after.findIndex(isLabel);
  const whole = after
    .slice(0, end < 0 ? undefined : end)
    .map(textOf)
    .join('\n')
    .replace(/^[\s:]+/, '');
  const styleOf = (node: Node | undefined): string =>
    node instanceof Element ? `${node.localName} ${node.className}` : '';
  const text = whole.split('\n')[0] ?? '';
  // Labels and values take turns.
  if (end < 0 && styleOf(third) === styleOf(label) && styleOf(next) !== styleOf(label) && !label.matches(HEADINGS))
    return { text, whole: textOf(next), isPaired: true };
  return { text, whole, isPaired: (hasColon || label.matches('dt, th')) && !label.matches(HEADINGS) };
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

/** What comes before a label of its own: no word, or one that does not change which value is meant. */
const OWN_START = String.raw`(?:^|[^\p{L}\s-]\s*|\b(?:your|the|my|our|its|current|new|and)\s)`;
/** "Order total" is the total. "Tax total" and "Previous balance" are other values. */
const SAME_THING = String.raw`(?:\b(?:${[...RECORD_NOUNS].join('|')}|cart|basket|grand|final|booking)\s|:\s[^\s:]+\s)`;

/** "Order number: A-1", "Your order number is A-1." and "Order #1042". `prefix` is a pattern for what precedes the label. */
function valueInLine(holder: Element, label: string, prefix: string): LabelledValue {
  const words = label
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const numbered = /^(number|id|no)$/i.test(words.at(-1) ?? '')
    ? `|${words.slice(0, -1).join(' ')} (?:no\\.|id|#)`
    : '';
  const pattern = new RegExp(
    `${prefix}(?:${words.join(' ')}${numbered})(\\s*:\\s*| is:? | was |\\s*#?\\s*)(\\S.*)`,
    'iu',
  );
  const block = closest(holder, (outer) => getComputedStyle(outer).display !== 'inline') ?? holder;
  for (const line of shownText(block).split('\n')) {
    const [, joiner = '', tail = ''] = pattern.exec(line) ?? [];
    // The next label ends the value.
    const [rest = ''] = tail.split(/(?:[.,;]| [|·•–—/])? \p{Lu}\p{Ll}+(?: \p{Ll}+){0,2}: /u);
    const marked = [...block.querySelectorAll('b, strong, code, em, span, a')]
      .map((inner) => shownText(inner))
      .find((text) => text && rest.startsWith(text) && !/^[.,]?[\p{L}\p{N}]/u.test(rest.slice(text.length)));
    const [sentence = ''] = rest.split(/[.,;!](?: |$)| [|·–—] /);
    const [token = ''] = sentence.split(' ');
    if (rest && (joiner.includes(':') || / is | was /.test(joiner))) {
      const text = marked ?? (/\d/.test(token) && sentence.split(' ').length > 3 ? token : sentence);
      // A value that ends its block's last line cannot go on below.
      return {
        text,
        whole: rest,
        isPaired:
          joiner.includes(':') &&
          (rest !== tail || shownText(block).endsWith(line) || /\n[^\n:]+: /.test(shownText(block))),
      };
    }
    const [, figure] =
      new RegExp(`^(?:\\d\\S* \\D+ )*(\\d\\S*) ${words.join(' ')} \\d\\S* \\p{L}`, 'iu').exec(line) ?? [];
    if (figure) return plain(figure);
    if (/\d/.test(token)) return plain(marked ?? (sentence.split(' ').length > 2 ? token : sentence));
  }
  return plain('');
}
