// Splits a report's expected or actual result into plain statements: present tense, no negation, one thing each. Pure.
import { amountsIn } from '../../matching/amounts.ts';
import { replaceUnquoted, withoutQuotes } from './quotes.ts';
import { plainText } from './sentences.ts';

export type Result = 'expected' | 'actual';

export interface Clause {
  /** "It should be …" is an expected result wherever it stands, and so is what follows "instead of" in an actual one. */
  result: Result;
  /** Its amounts are in quotes, like the page's other words. */
  words: string;
  /** It had a negation, which `words` no longer has. */
  isDenied: boolean;
  /** It says that something is still so, which implies that it should have changed. */
  isLasting: boolean;
}

const JOINT = /,? (?:and|but(?: instead)?|yet|so) |, | [-–—] | ?[()]|,? (?=instead of |rather than )/;
const CONTRAST = /^(?:instead of|rather than|not) (?=(?:the |an? |in )?(?:expected )?["'“‘/\d])/i;
const CIRCUMSTANCE = /(?:^| )(?:[Ww]hen|[Aa]fter|[Oo]nce|[Aa]lthough|[Ee]ven though|[Bb]ecause)\b/;
const NEGATION = / ?\b(?:[Nn]ot|NOT|[Nn]ever|[Nn]o longer|fails to|unable to)\b|n['’]t\b|(?<=\b[Cc]an)not\b/;
const LASTING = /\b(still|stays?|remains?|stuck|is back|comes back|reappears)\b/i;
const BROKEN_VALUE = /[$€£¥]?\bNaN\b|\bundefined\b|\bInvalid Date\b|\[object Object\]/;
const CURRENCY_CODE = /\b(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR)\b/;
const PERCENTAGE = /\b\d+(?:\.\d+)?%/;
const CURRENCY_NAMES = { dollar: 'USD', euro: 'EUR', pound: 'GBP' };

/** Each turns a reporter's wording into the one that suites use. */
const REWORDINGS: [RegExp, string][] = [
  [/^(?:[Bb]ut|[Aa]nd|[Ii]nstead|[Tt]hen|[Nn]ow) | (?:still|just|only|also|instead|again|at all|as expected)\b/, ''],
  [/^(?:I |We )?[Ee]xpect(?:ed)?(?: that| to see)? |^(?:I |We )?(?:[Gg]et|[Gg]ot|[Ss]aw) /, 'I see '],
  [/\b(?:is back|comes back|reappears)$/, 'is shown'],
  [
    /\b(?:was|were|stays?(?: at)?|remains?(?: at)?|is stuck (?:at|on)|(?:should|must) (?:have been|be|stay|remain))\b/,
    'is',
  ],
  [/^I is\b/, 'I am'],
  [/\b(?:showed|said|keeps?|retains?|holds?|(?:does|did) (?:show|say|display|contain))\b(?! up)/, 'shows'],
  [/\b(?:appeared|showed up|(?:does|did) (?:appear|show up))\b/, 'appears'],
  [/\b(?:does|did|do)\b(?= \w)/, 'should'],
  [/^(?:[Ii]t|[Tt]he (?:app|site))(?= (?:should )?(?:show|say|display|read))/, 'the page'],
];

export function clausesIn(text: string, result: Result): Clause[] {
  return sentencesIn(text).flatMap((sentence) => {
    const parts = replaceUnquoted(sentence, JOINT, () => '\n').split('\n');
    const clauses: Clause[] = [];
    for (const [index, part] of parts.entries()) {
      // "After I click Pay" says when, and not what. With no comma after it, the two cannot be told apart.
      const [main = ''] = replaceUnquoted(part, CIRCUMSTANCE, () => '\n').split('\n');
      const words = (main || (parts.length > 1 && index < parts.length - 1 ? '' : part)).trim();
      if (words)
        clauses.push(clauseOf(sentence.endsWith('?') ? `${words.replace(/\?$/, '')}?` : words, result, clauses.at(-1)));
    }
    return clauses;
  });
}

function clauseOf(written: string, within: Result, previous: Clause | undefined): Clause {
  const isContrast = previous !== undefined && CONTRAST.test(written);
  const rest = isContrast ? written.replace(CONTRAST, '').replace(/^(the |an? |in )?(expected )?/, '') : written;
  // A value on its own takes the place of the one before it: "the total is $5, not $6".
  if (previous && (isContrast || withoutQuotes(rest) === '""')) {
    const words = previous.words.replace(/(["“][^"“”]*["”]|['‘][^'‘’]*['’]|\/\S*|\b\d+)(?=[^"“”'‘’/\d]*$)/, () => rest);
    const other = previous.result === 'actual' ? 'expected' : 'actual';
    // In "not $5 but $6" the negation stops short of the second value, and in "not $5 and $6" it does not.
    const own = words === previous.words ? rest : previous.isDenied ? `${words}?` : words;
    return { result: isContrast ? other : previous.result, words: own, isDenied: false, isLasting: false };
  }
  const frame = withoutQuotes(written);
  const affirmed = replaceUnquoted(written, NEGATION, () => '').trim();
  return {
    result: /\b(should|expected|supposed to)/i.test(frame) ? 'expected' : within,
    words: REWORDINGS.reduce((words, [from, to]) => replaceUnquoted(words, from, () => to), affirmed),
    isDenied: frame.split(NEGATION).length % 2 === 0,
    isLasting: LASTING.test(frame),
  };
}

function sentencesIn(result: string): string[] {
  // One line in a code block is a quotation. Of a longer block, such as a stack, the first line says the most.
  const unfenced = result.replace(/^\s*(```|~~~).*\n([^\n]*)(\n[\s\S]*?)??\n\s*\1\s*$/gm, '“$2”');
  const text = plainText(unfenced).replace(/^\s*(?:[-*+>]|\d+\.)\s+/gm, '');
  return replaceUnquoted(text, /[.;!](?=\s|$)|\?(?=\s)/, (mark) => (mark === '?' ? '?\n' : '\n'))
    .split('\n')
    .map((sentence) => withValuesQuoted(sentence.trim()))
    .filter(Boolean);
}

/** An amount, a currency and the mark of a broken value can only be the page's own words. */
function withValuesQuoted(sentence: string): string {
  const coded = Object.entries(CURRENCY_NAMES).reduce(
    (text, [name, code]) => replaceUnquoted(text, new RegExp(`(?<=\\d )${name}s?\\b`), () => code),
    sentence,
  );
  const amounts = replaceUnquoted(coded, /[^"“'‘`]+/, (text) =>
    amountsIn(text).reduceRight((rest, { start, end, currency }) => {
      const amount = rest.slice(start, end);
      return currency || /^-?[\d,]+\.\d\d$/.test(amount)
        ? `${rest.slice(0, start)}"${amount}"${rest.slice(end)}`
        : rest;
    }, text),
  );
  return [BROKEN_VALUE, CURRENCY_CODE, PERCENTAGE].reduce(
    (text, value) => replaceUnquoted(text, value, (found) => `"${found}"`),
    amounts,
  );
}

export function isBrokenValue(text: string): boolean {
  return BROKEN_VALUE.test(text);
}
