// Texts that are likely to differ on fresh data: times, dates, ages and generated ids.

const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?)\\.?';
const VOLATILE = new RegExp(
  [
    '\\d{1,2}:\\d\\d(?::\\d\\d)?(?: ?[ap]\\.?m\\b\\.?)?',
    '\\d{4}-\\d\\d-\\d\\d|\\d{1,4}[./]\\d{1,2}[./]\\d{2,4}',
    `\\b${MONTH} \\d{1,2}\\b(?:, \\d{4})?|\\b\\d{1,2} ${MONTH} \\d{4}`,
    '\\b(?:less than |about )?(?:\\d+|an?|a few) (?:second|minute|hour|day|week|month|year)s? ago\\b|\\bjust now\\b|\\b(?:less than|about) (?:\\d+|an?) (?:minute|hour)s?\\b',
    '(?<![a-z\\d])(?=[a-f-]*\\d)[\\da-f][\\da-f-]{7,}(?![a-z\\d])',
    '#\\d+|\\d{5,}',
  ].join('|'),
  'gi',
);

export function isVolatile(text: string): boolean {
  return text.search(VOLATILE) >= 0;
}

/** "Inbox" for "Inbox (3)". */
export function withoutCount(name: string): string {
  return name.replace(/(?<=\p{L})\s*\(\d+\)$/u, '');
}

/** The longest part that will last, if it still says something. Otherwise the whole text. */
export function lastingPart(text: string): string {
  const [longest = ''] = text
    .split(VOLATILE)
    .map((part) => part.replace(/^[\s,.:;)–-]+|[\s,:;(–-]+$/g, ''))
    .sort((a, b) => b.length - a.length);
  return isVolatile(text) && /\p{L}{4}/u.test(longest) ? longest : text;
}

/** A pattern for a download's name. */
export function lastingFileName(name: string): string {
  return name
    .replace(VOLATILE, '*')
    .replace(/[[\]{}()!?\\]/g, '*')
    .replace(/\*(?:[-_ T]*\d*\*)+/g, '*');
}
