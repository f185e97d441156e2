// The way in which a field writes its dates and times, learned from its prompt or from a value that it shows.

import { dateValues, MONTHS } from './dates.ts';

export type Unit = 'year' | 'month' | 'day' | 'hour' | 'minute' | 'second' | 'half';

/** A pattern such as `DD/MM/YYYY h:mm A`. Its letters are those of `PARTS`, and all else is written as it is. */
export type Format = string;

/** A date, a time or both, as HTML writes them: `2031-03-09`, `14:30`, `2031-03-09T14:30`. */
export type Moment = string;

const PARTS = /YYYY|YY|M{1,4}|DD?|HH?|hh?|mm|ss|[Aa]/g;
const DATE_PROMPT =
  /(?<!\p{L})(?:[yaj]{4}|yy|m{1,4}|dd?|tt|jj)(?:[\s,./-]+(?:[yaj]{4}|yy|aa|m{1,4}|dd?|tt|jj)){2}(?!\p{L})/iu;
const TIME_PROMPT = /(?<!\p{L})hh?:mm(:ss)?( ?(?:aa?|tt|am(?:\/pm)?)\b)?/iu;
const TIME_SAMPLE = /(\d{1,2}):(\d\d)(:\d\d)?(\s?[ap]m)?$/i;
const DATE_SAMPLE = /^(\d{1,4}|[a-z]+)([\s,./-]+)(\d{1,2}|[a-z]+)([\s,./-]+)(\d{1,4})([\s,T]*)$/i;
const RANGE_SIGN = /\s+(?:to|until|through|-|~)\s+|\s*[–—→]\s*/i;

/** What the text may mean. There are two if the day and the month could be swapped. */
export function momentsOf(text: string, locale?: string): Moment[] {
  if (text.length > 50 || !/\d|noon|midday|midnight/i.test(text)) return [];
  return ['date', 'time', 'datetime-local'].flatMap((type) => dateValues(type, text, { locale }));
}

/** The two ends of "A to B", or else the text alone. */
export function endsOf(text: string): string[] {
  const ends = text.split(RANGE_SIGN);
  return ends.length === 2 ? ends : [text];
}

export function unitsOf(moment: Moment): Partial<Record<Unit, number>> {
  const [year, month, day] = /^\d{4}-\d\d-\d\d/.exec(moment)?.[0].split('-').map(Number) ?? [];
  const [hour, minute, second] = /\d\d:.*/.exec(moment)?.[0].split(':').map(Number) ?? [];
  const half = hour === undefined ? undefined : hour < 12 ? 0 : 12;
  return { year, month, day, hour, minute, second: second ?? (hour === undefined ? undefined : 0), half };
}

/** From a placeholder or a label, such as "Birthday (dd.mm.yyyy)". */
export function formatInPrompt(prompt: string): Format | undefined {
  const date = DATE_PROMPT.exec(prompt)?.[0]
    .toUpperCase()
    .replace(/AAAA|JJJJ/, 'YYYY')
    .replace('AA', 'YY')
    .replace(/TT|JJ/, 'DD');
  const [clock, seconds = '', half] = TIME_PROMPT.exec(prompt) ?? [];
  const time = clock && (half ? `hh:mm${seconds.toLowerCase()} A` : `HH:mm${seconds.toLowerCase()}`);
  const isWhole = date && ['Y', 'M', 'D'].every((letter) => date.includes(letter));
  return [isWhole && date, time].filter(Boolean).join(' ') || undefined;
}

/** The formats that could have written the sample. There are two if its day and month could be swapped. */
export function formatsOfSample(sample: string): Format[] {
  const text = sample.replace(/\s+/g, ' ').trim();
  const [clock = '', hour = '', , seconds, half] = TIME_SAMPLE.exec(text) ?? [];
  const hours = (half ? 'h' : 'H').repeat(hour.startsWith('0') || (!half && hour.length === 2) ? 2 : 1);
  const suffix = half?.replace(/[ap]m/, 'a').replace(/[AP]M/i, (found) => (found === 'a' ? found : 'A')) ?? '';
  const time = clock && `${hours}:mm${seconds ? ':ss' : ''}${suffix}`;
  if (clock === text) return clock ? [time] : [];
  const [, first = '', gap, second = '', otherGap, third = '', end] =
    DATE_SAMPLE.exec(text.slice(0, text.length - clock.length)) ?? [];
  const parts = [first, second, third];
  const isPadded = parts.some((part) => /^0\d$/.test(part)) || parts.every((part) => /^\d{2,}$/.test(part));
  const letters = (unit: string, part: string): string | undefined => {
    if (/^\d+$/.test(part)) return unit === 'Y' ? { 2: 'YY', 4: 'YYYY' }[part.length] : unit.repeat(isPadded ? 2 : 1);
    const name = MONTHS.find((month) => month.startsWith(part.toLowerCase()));
    return unit === 'M' && name && part.length > 2 ? 'M'.repeat(part.length > 3 ? 4 : 3) : undefined;
  };
  // No country writes the month first with dots.
  const orders = first.length === 4 && /\d/.test(first) ? ['YMD'] : gap === '.' ? ['DMY'] : ['MDY', 'DMY'];
  return orders.flatMap((order) => {
    const [a, b, c] = parts.map((part, at) => letters(order[at] as string, part));
    const format = `${a}${gap}${b}${otherGap}${c}${end}${time}`;
    return a && b && c && readAs(format, text) ? [format] : [];
  });
}

export function formatOfLocale(locale: string | undefined): Format | undefined {
  const [day] = dateValues('date', '01/02/2031', { locale }).length === 1 ? [new Date(2031, 10, 25)] : [];
  const options = { year: 'numeric', month: '2-digit', day: '2-digit', calendar: 'gregory' } as const;
  return day && formatsOfSample(day.toLocaleDateString(locale?.replace('_', '-'), options))[0];
}

/** The text's one meaning when its day and month stand in the format's order. */
export function readAs(format: Format, text: string): Moment | undefined {
  const locale = format.indexOf('D') < format.indexOf('M') ? 'en-GB' : 'en-US';
  const [moment] = ['date', 'time', 'datetime-local'].flatMap((type) =>
    dateValues(type, text, { locale, shortYears: true }),
  );
  const [first] = /^\d{1,2}(?=\D+\d{1,2}\D)/.exec(text) ?? [];
  const { day, month } = unitsOf(moment ?? '');
  const leading = locale === 'en-GB' ? day : month;
  return first === undefined || leading === undefined || Number(first) === leading ? moment : undefined;
}

/** Undefined if the format cannot hold all of the moment. What the moment leaves open is taken from `rest`. */
export function writeAs(format: Format, moment: Moment, rest: Moment = ''): string | undefined {
  const [own, other] = [unitsOf(moment), unitsOf(rest)];
  const { year, month = 1, day = 1 } = own.year === undefined ? other : own;
  const { hour = 0, minute = 0, second = 0 } = own.hour === undefined ? other : own;
  const hasDate = format.includes('D');
  if ((own.year !== undefined && !hasDate) || (own.hour !== undefined && !format.includes('mm'))) return undefined;
  if (year === undefined && hasDate) return undefined;
  const name = (MONTHS[month - 1] as string).replace(/^./, (letter) => letter.toUpperCase());
  const numbers: Record<string, number | undefined> = {
    M: month,
    D: day,
    H: hour,
    h: hour % 12 || 12,
    m: minute,
    s: second,
  };
  const words: Record<string, string> = {
    YYYY: String(year),
    YY: String(year).slice(2),
    MMMM: name,
    MMM: name.slice(0, 3),
    A: hour < 12 ? 'AM' : 'PM',
    a: hour < 12 ? 'am' : 'pm',
  };
  return format.replace(PARTS, (part) => words[part] ?? String(numbers[part[0] as string]).padStart(part.length, '0'));
}

/** Whether a field's text is that moment, perhaps with more. Undefined if the text is no date or time. */
export function showsMoment(text: string, moment: Moment, format?: Format, locale?: string): boolean | undefined {
  const exact = format && readAs(format, text);
  const shown = exact
    ? [exact]
    : [undefined, locale].flatMap((language) =>
        ['date', 'time', 'datetime-local'].flatMap((type) =>
          dateValues(type, text, { locale: language, shortYears: true }),
        ),
      );
  if (shown.length === 0) return undefined;
  return shown.some((one) => one === moment || one.startsWith(`${moment}T`) || one.endsWith(`T${moment}`));
}
