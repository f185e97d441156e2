// Reads dates and times in the spellings that people and pages use.

interface DateOptions {
  /** Says whether the day or the month comes first, and adds its language's names for the months. */
  locale?: string;
  /** Takes 31 for 2031. That will do to compare two dates, but not to enter one. */
  shortYears?: boolean;
}

const TIME = /(?<![\d:])(\d{1,2})(?:(?::|\.(?=\d\d ?[ap]))(\d\d)(?::(\d\d(?:\.\d{1,3})?))?)? ?(?:([ap])\.?m\.?)?$/;
const WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b/;
export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const NAMED_TIMES: Record<string, string> = { noon: '12:00', midday: '12:00', midnight: '00:00' };

/**
 * The values that the text may mean for an input of type date, time, datetime-local or month, as HTML writes them. There
 * are two if the day and the month could be swapped.
 */
export function dateValues(type: string, text: string, options: DateOptions = {}): string[] {
  const plain = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(noon|midday|midnight)$/, (name) => NAMED_TIMES[name] as string);
  if (type === 'date') return days(plain, options);
  if (type === 'month') return months(plain, options);
  const { time, rest } = timeAtEnd(plain) ?? {};
  if (time === undefined || rest === undefined) return [];
  if (type === 'time') return rest === '' ? [time] : [];
  return days(rest.replace(/(?<=\d)t$|,? (at )?$/, ''), options).map((day) => `${day}T${time}`);
}

/** Every date, time or month that the text may mean. */
export function anyDateValues(text: string): string[] {
  if (text.length > 50 || !/\d/.test(text)) return [];
  return ['date', 'time', 'datetime-local', 'month']
    .flatMap((type) => dateValues(type, text, { shortYears: true }))
    .map((date) => date.replace(/T00:00$/, ''));
}

function timeAtEnd(text: string): { time: string; rest: string } | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, hours, minutes, seconds, half] = match;
  const hour = Number(hours);
  const isValid = half ? hour >= 1 && hour <= 12 : minutes !== undefined && hour < 24;
  if (!isValid || Number(minutes) > 59 || Number(seconds) >= 60) return undefined;
  const clock = `${twoDigits(half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour)}:${minutes ?? '00'}`;
  return { time: Number(seconds) ? `${clock}:${seconds}` : clock, rest: text.slice(0, match.index) };
}

function days(text: string, { locale, shortYears }: DateOptions): string[] {
  const parts = partsOf(text.replace(WEEKDAY, ''));
  const [first = '', second = '', third = ''] = parts;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(first)) return day(first, monthOf(second, locale), third);
  const year = shortYears && third.length === 2 ? `20${third}` : third;
  const dayFirst = day(year, monthOf(second, locale), first);
  const monthFirst = day(year, monthOf(first, locale), second);
  const all = [...new Set([...dayFirst, ...monthFirst])];
  if (all.length < 2) return all;
  // No country writes the month first with dots.
  const order = text.includes('.') ? 'day' : firstPartIn(locale);
  return order === 'day' ? dayFirst : order === 'month' ? monthFirst : all;
}

function months(text: string, { locale }: DateOptions): string[] {
  const parts = partsOf(text);
  const [year = '', month = ''] = /^\d{4}$/.test(parts[0] ?? '') ? parts : parts.reverse();
  return parts.length === 2 ? day(year, monthOf(month, locale), '1').map((date) => date.slice(0, 7)) : [];
}

function partsOf(text: string): string[] {
  return text
    .replace(/(?<=\d)(st|nd|rd|th)\b|\b(the|of|de)\b/g, '')
    .split(/[\s,./-]+/)
    .filter(Boolean);
}

/** The date as a list of one, or of none if the calendar has no such day. */
function day(year: string, month: number, dayOfMonth: string): string[] {
  const written = `${year}-${twoDigits(month)}-${twoDigits(dayOfMonth)}`;
  if (!/^\d{4}-\d\d-\d\d$/.test(written)) return [];
  return new Date(written).getUTCDate() === Number(dayOfMonth) ? [written] : [];
}

/** Counts from 1, and is 0 for anything but a month's number, its name or the start of its name. */
export function monthOf(word: string, locale: string | undefined): number {
  if (/^\d{1,2}$/.test(word)) return Number(word);
  if (!/^\p{L}{3}/u.test(word)) return 0;
  for (const language of [undefined, locale]) {
    const format = formatIn(language, { month: 'long' });
    const names = MONTHS.map((english, index) => format?.format(new Date(2031, index, 15)).toLowerCase() ?? english);
    const fitting = names.flatMap((name, index) => (name.startsWith(word) ? index + 1 : []));
    if (fitting.length === 1) return fitting[0] as number;
  }
  return 0;
}

function firstPartIn(locale: string | undefined): string | undefined {
  // English with no country is written both ways.
  if (locale?.toLowerCase() === 'en') return undefined;
  return formatIn(locale, {})?.formatToParts(0)[0]?.type;
}

function formatIn(locale: string | undefined, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat | undefined {
  if (!locale) return undefined;
  try {
    const [known] = Intl.DateTimeFormat.supportedLocalesOf(locale.replace('_', '-'));
    return known ? new Intl.DateTimeFormat(known, { ...options, calendar: 'gregory' }) : undefined;
  } catch {
    // A page's `lang` may be anything.
    return undefined;
  }
}

function twoDigits(number: number | string): string {
  return String(number).padStart(2, '0');
}

/** Each month that the text names together with its year, as in "March 2031" or "2031年3月". */
export function monthsNamedIn(text: string, locale: string | undefined): string[] {
  const words =
    text
      .toLowerCase()
      .replace(/\b(of|de)\b|[年년]/g, ' ')
      .match(/\d{1,2} ?[月월]|\d+|\p{L}+/gu) ?? [];
  const monthAt = (at: number): number => {
    const word = words[at] ?? '';
    return /^\d+$/.test(word) ? 0 : monthOf(word.replace(/ ?[月월]$/, ''), locale);
  };
  return words.flatMap((word, at) => {
    const month = /^\d{4}$/.test(word) && (monthAt(at - 1) || monthAt(at + 1));
    return month ? [`${word}-${twoDigits(month)}`] : [];
  });
}
