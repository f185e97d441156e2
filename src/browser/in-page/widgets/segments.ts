// A date or time that is typed in parts: one small field for the month, one for the day, and so on.

import type { Unit } from '../../../matching/date-formats.ts';
import { collapse } from '../../../matching/match.ts';
import { ancestry } from '../dom.ts';
import { wiredLabels } from '../labels.ts';
import { isVisible } from '../visibility.ts';
import { commonAncestor, markupWords } from './parts.ts';

const PARTS = '[role=spinbutton], input:is([type=number], [type=text], [type=tel], :not([type])), select';
const SIGNS: Partial<Record<Unit, string>> = { hour: ' ', minute: ':', second: ':', half: ' ' };

const UNIT_WORDS: [Unit, RegExp][] = [
  ['half', /\b(meridiem|am pm|ampm|aa|day period)\b/],
  ['year', /\b(year|yyyy)\b/],
  ['month', /\bmonth\b/],
  ['day', /\b(day|dd)\b/],
  ['hour', /\b(hours?|hh)\b/],
  ['minute', /\bminutes?\b/],
  ['second', /\bseconds?\b/],
];

export interface Segment {
  unit: Unit;
  /** Undefined while it is empty. For the half of the day, 0 is AM and 12 is PM. */
  value: number | undefined;
  isReadOnly: boolean;
}

/** The parts, if the element is a field of this kind and holds no other. */
export function segmentsIn(root: Element): Element[] {
  const found = root.querySelectorAll(PARTS);
  if (found.length < 2 || found.length > 16) return [];
  const parts = [...found].filter(
    (part) => isVisible(part) && !part.matches('[aria-hidden=true]') && (!part.matches('select') || offersHalves(part)),
  );
  const units = unitsOf(parts);
  return parts.length > 1 && units.every(Boolean) && new Set(units).size > 1 ? parts : [];
}

/** The whole field that starts with this part, since its label is often tied to its first part. */
export function segmentsAround(first: Element): Element | undefined {
  const { maxLength } = first as HTMLInputElement;
  if (!first.matches('[role=spinbutton]') && !(maxLength > 0 && maxLength <= 4)) return undefined;
  return [...ancestry(first)].slice(1, 4).find((outer) => segmentsIn(outer)[0] === first);
}

export function readSegments(root: Element): Segment[] {
  const parts = segmentsIn(root);
  return unitsOf(parts).map((unit, at) => {
    const part = parts[at] as Element;
    const text = textOf(part);
    const half = /^a\.?m/i.test(text) ? 0 : /^p\.?m/i.test(text) ? 12 : undefined;
    // The hour that is shown may be of a 12-hour clock while `aria-valuenow` is not.
    const number = /^\d+$/.test(text) ? text : unit === 'month' ? part.getAttribute('aria-valuenow') : null;
    return {
      unit: unit as Unit,
      value: unit === 'half' ? half : number ? Number(number) : undefined,
      isReadOnly: part.matches('[readonly], [aria-readonly=true]'),
    };
  });
}

/** The value as it is shown, with the signs between its parts. Empty if no part is filled in. */
export function segmentsText(root: Element): string {
  const parts = segmentsIn(root);
  if (!parts.some((part) => /\d/.test(textOf(part)))) return '';
  if (parts[0] instanceof HTMLInputElement)
    return unitsOf(parts)
      .map((unit, at) => (at === 0 ? '' : (SIGNS[unit as Unit] ?? '/')) + textOf(parts[at] as Element))
      .join('');
  const shown = collapse(commonAncestor(parts)?.textContent ?? '');
  return shown.replace(/[^\p{L}\p{N}]+$/u, '');
}

function offersHalves(part: Element): boolean {
  return part instanceof HTMLSelectElement && [...part.options].some(({ label }) => /^p\.?m\.?$/i.test(label));
}

function textOf(part: Element): string {
  if (part instanceof HTMLSelectElement) return part.selectedOptions[0]?.label ?? '';
  return collapse(part instanceof HTMLInputElement ? part.value : (part.textContent ?? ''));
}

function unitsOf(parts: Element[]): (Unit | undefined)[] {
  let previous: Unit | undefined;
  return parts.map((part, at) => {
    if (offersHalves(part) || /^[ap]\.?m\.?$/i.test(textOf(part))) return 'half';
    // The field's own label, such as "Day of arrival", may follow the part's name.
    const [name = ''] = (part.getAttribute('aria-label') ?? wiredLabels(part)[0]?.textContent ?? '').split(',');
    const sources = [name.toLowerCase().replace('/', ' '), markupWords(part), part.getAttribute('placeholder') ?? ''];
    const named = sources.map((words) => UNIT_WORDS.find(([, sign]) => sign.test(words))?.[0]).find(Boolean);
    previous = named ?? unitByRange(part, previous, parts[at + 1]);
    return previous;
  });
}

/** For a part with no name, or a page in another language. */
function unitByRange(part: Element, previous: Unit | undefined, next: Element | undefined): Unit | undefined {
  const most = Number(part.getAttribute('aria-valuemax'));
  if (most === 9999) return 'year';
  if (most >= 28 && most <= 31) return 'day';
  if (most === 59) return previous === 'minute' ? 'second' : 'minute';
  if (most === 12) return next?.matches('[aria-valuemax="59"]') ? 'hour' : 'month';
  return most === 23 ? 'hour' : undefined;
}
