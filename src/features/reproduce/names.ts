// Adds quotes to those words of a result that must be the page's own text, such as names that the steps use. Pure.
import { escapeRegExp, quote } from '../../shared/text.ts';

const NAME = String.raw`(?<![\p{L}'"‘“])\p{Lu}[\p{L}\d]*(?: \p{Lu}[\p{L}\d]*)*`;
const STAYS_OR_GOES = new RegExp(
  String.raw`${NAME}(?= (?:is |should |should be |does not |is not )?(?:still (?:there|listed|shown|visible|in the)|stays|remains|disappears?|gone|removed|deleted)\b)`,
  'gu',
);
const HOLDS =
  /['"‘“]?(\p{Lu}[\p{L} -]{0,40}?)['"’”]?(?: field)?(?: should)?(?: still)? (?:contains?|shows?|keeps?|is|be) (['"‘“][^\n]+?['"’”]|blank|empty)(?=[.,;]|\s*$)/gmu;
const ENTRY = /^(?:type|enter|fill|paste|set|change)\b/i;

/** Quotes what the steps name, and says "field" of what they typed into, since a field's value is not among the page's text. */
export function withNames(result: string, steps: string[]): string {
  const isIn = (some: string[], name: string): boolean =>
    some.some((step) => new RegExp(`[ '"‘“]${escapeRegExp(name)}(?![\\p{L}\\d])`, 'u').test(step));
  const entries = steps.filter((step) => ENTRY.test(step));
  return result
    .replace(HOLDS, (whole, phrase: string, value: string) => {
      const name = phrase.replace(/^The /, '');
      const isEmpty = /^\w/.test(value);
      if (!isIn(entries, name) || !(isEmpty || isIn(entries, value.slice(1, -1)))) return whole;
      return `The ${name} field ${isEmpty ? 'is empty' : `has the value ${value}`}`;
    })
    .replace(STAYS_OR_GOES, (name) => (isIn(steps, name) ? quote(name) : name));
}

/** "2 unread" against "4 unread": results that differ only in a number are taken as page text. */
export function withCounts(expected: string, actual: string): [string, string] {
  const shapeOf = (result: string): string => result.replace(/\d+/g, '0');
  const isCount = /^0( \p{L}+){1,2}$/u.test(shapeOf(expected)) && shapeOf(expected) === shapeOf(actual);
  return isCount ? [quote(expected), quote(actual)] : [expected, actual];
}
