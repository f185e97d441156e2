import { type Token, textOf } from './tokens.ts';

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DAY = String.raw`\d\d?(st|nd|rd|th)?`;
/** The words around a comma that belongs to a date, with "|" for the comma. */
const IN_DATE = new RegExp(
  [
    String.raw`\b(${MONTH} ${DAY}|${DAY} ${MONTH})\|\d{4}\b`,
    String.raw`\b(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?\|(${MONTH} \d|${DAY} ${MONTH})`,
    String.raw`\d{4}\|\d\d?:\d\d`,
  ].join('|'),
  'i',
);

/** The tokens with each comma of a date, as in "March 25, 2031", joined to its word, so that it separates nothing. */
export function withDatesWhole(tokens: Token[]): Token[] {
  const isInDate = (at: number): boolean =>
    tokens[at]?.word === ',' &&
    tokens[at - 1]?.word !== '' &&
    IN_DATE.test(`${textOf(tokens.slice(Math.max(0, at - 2), at))}|${textOf(tokens.slice(at + 1, at + 3))}`);
  return tokens.flatMap((token, at) => {
    if (isInDate(at)) return [];
    return isInDate(at + 1)
      ? { ...token, raw: `${token.raw},`, text: `${token.text},`, word: `${token.word},` }
      : token;
  });
}
