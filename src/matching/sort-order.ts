// Whether the values of a column are in order: as numbers, dates or text. Pure, and copied into exported tests.
import type { Order } from '../language/check-types.ts';
import { amountsIn } from './amounts.ts';
import { anyDateValues } from './dates.ts';

/** One way to understand the values: for each, a key that `<` compares rightly. */
type SortKeys = (number | string)[];

const BLANK_VALUE = /^([-–—]*|n\/a)$/i;
/** Words that have an order of their own, which is not the alphabet's. */
const RANK_WORD =
  /^((very )?(low|high)(est)?|medium|normal|critical|urgent|minor|major|blocker|small|large|x*[sml]|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august|september|october|november|december|today|yesterday|tomorrow|free)$/i;
const UNIT_SIZES: Record<string, number> = { k: 1e3, m: 1e6, b: 1, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12 };
const AGE_SIZES: Record<string, number> = {
  second: 1,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
  month: 2.6e6,
  year: 3.2e7,
};

/**
 * Whether the values are in that order, or in either if none is given. A text says why that cannot be told.
 * `isByValue` rules out the alphabet.
 */
export function isInOrder(shown: string[], order?: Order, isByValue = false): boolean | string {
  const values = shown.map((value) => value.trim()).filter((value) => !BLANK_VALUE.test(value));
  if (new Set(values).size < 2) return 'it has fewer than two different values';
  const runs = (keys: SortKeys): boolean => {
    const goes = (sign: number): boolean =>
      keys.every((key, at) => at === 0 || key === keys[at - 1] || (key > (keys[at - 1] ?? key) ? 1 : -1) === sign);
    return (order !== 'descending' && goes(1)) || (order !== 'ascending' && goes(-1));
  };
  const byValue = [dateKeys(values), ageKeys(values), [...numberKeys(values), ...versionKeys(values)]].find(
    (ways) => ways.length > 0,
  );
  if (byValue)
    return new Set(byValue.map(runs)).size === 1 ? runs(byValue[0] as SortKeys) : 'its values can be read in two ways';
  const isMeasured = (value: string): boolean => /^\P{L}*\d/u.test(value) || RANK_WORD.test(value);
  const isDated = (value: string): boolean =>
    /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\.? \d/iu.test(value);
  if (isByValue || values.filter((value) => isMeasured(value) || isDated(value)).length * 2 > values.length)
    return 'its values are not all numbers, all dates or all plain text';
  // Apps differ on letter case, accents and digits in a text.
  const collated = [true, false].map((numeric) => {
    const { compare } = new Intl.Collator('en', { numeric, sensitivity: 'base' });
    const sorted = values.toSorted(compare);
    return values.map((value) => sorted.findIndex((other) => compare(other, value) === 0));
  });
  if ([...collated, values, values.map((value) => value.toLowerCase())].some(runs)) return true;
  const surnames = values.map((value) => /^(?:\p{Lu}\S* ){1,2}(\p{Lu}\S+)$/u.exec(value)?.[1]?.toLowerCase() ?? '');
  // Two names are in order by chance too often.
  const isBySurname = new Set(surnames).size > 2 && surnames.every(Boolean) && runs(surnames);
  return isBySurname && 'its values are in that order only by their last words';
}

/** With the day first and with the month first, as far as every value allows it. */
function dateKeys(values: string[]): SortKeys[] {
  const meanings = values.map((value) => (/^\d+([.,]\d+)?$/.test(value) ? [] : anyDateValues(value)));
  if (meanings.some((dates) => dates.length === 0)) return [];
  const leadsWith = (value: string, date: string, at: number): boolean =>
    Number(/^\d+/.exec(value)?.[0]) === Number(date.slice(at, at + 2));
  const ways = [8, 5].map((at) =>
    meanings.map((dates, index) =>
      /^\d\d?[/-]\d\d?[/-]/.test(values[index] ?? '')
        ? dates.find((date) => leadsWith(values[index] ?? '', date, at))
        : dates[0],
    ),
  );
  return ways.filter((keys) => keys.every(Boolean)) as SortKeys[];
}

/** "2 days ago" is earlier than "an hour ago". */
function ageKeys(values: string[]): SortKeys[] {
  const keys = values.map((value) => {
    const [, count = '', unit = ''] = /^(?:about )?(\d+|an?) (\w+?)s? ago$/i.exec(value) ?? [];
    return /^just now$/i.test(value) ? 0 : -(Number(count) || 1) * (AGE_SIZES[unit.toLowerCase()] ?? Number.NaN);
  });
  return keys.some(Number.isNaN) ? [] : [keys];
}

/** As a version, 1.10 comes after 1.9. A column of decimals would not pad only some of them with a zero. */
function versionKeys(values: string[]): SortKeys[] {
  const areVersions =
    values.every((value) => /^\d+\.\d+$/.test(value)) &&
    values.some((value) => /\.\d+0$/.test(value)) &&
    values.some((value) => /\.\d$/.test(value));
  return areVersions ? [values.map((value) => value.replace(/\d+/g, (part) => part.padStart(9, '0')))] : [];
}

/** Each value has one number, in the same currency and among the same words. */
function numberKeys(values: string[]): SortKeys[] {
  const parts = values.map((value) => {
    const [amount, ...more] = amountsIn(value);
    if (!amount || more.length > 0) return undefined;
    const words = (value.slice(0, amount.start) + value.slice(amount.end)).replace(/^\+/, '').trim().toLowerCase();
    return { ...amount, words };
  });
  if (!parts.every((part) => part !== undefined)) return [];
  const wordings = new Set(parts.map(({ words }) => words.replace(/s\b/g, '')));
  const scales = [/^[km]?$/, /^[kmgt]?b$/].some((units) => parts.every(({ words }) => units.test(words)));
  if ((wordings.size > 1 && !scales) || new Set(parts.map(({ currency }) => currency)).size > 1) return [];
  // "1.000" is one or a thousand. A comma before the cents of another value settles it.
  const hasDecimalComma = values.some((value) => /\d,\d\d?(?!\d)/.test(value));
  const ways = (hasDecimalComma ? [''] : ['.', '']).map((point) =>
    parts.map(({ value, words }) => {
      const digits = /^-?[1-9]\d{0,2}(\.\d{3})+$/.test(value) ? value.replaceAll('.', point) : value;
      return Number(digits) * (scales ? (UNIT_SIZES[words] ?? 1) : 1);
    }),
  );
  return ways.filter((keys) => !keys.some(Number.isNaN));
}
