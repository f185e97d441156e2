// Whether a page's text shows the text that a sentence asks for. Pure, and copied into exported tests.
import { foldCase, type Span, spansOf } from '../shared/spans.ts';
import { amountsIn } from './amounts.ts';
import { collapse } from './match.ts';

/** Letters of the scripts that put spaces between words. */
const SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u;
/** "Not connected" does not show "Connected", nor "Partially paid" "Paid". */
const DENIAL = /(\b(not|never|no longer|partly|partially|almost|nearly)|n't|cannot)( (yet|be|been))* $/i;
const [OPEN, MIDDLE, CLOSE] = ['\uE000', '\uE001', '\uE002'];

/**
 * Words and numbers match whole: "Paid" is not in "Unpaid", nor 10 in 100. A word may go on with an ending such as -s.
 * Amounts match by value, and by currency if the wanted text names one. Letter case is ignored.
 */
export function showsText(text: string, wanted: string): boolean {
  const hasNumber = /\d/.test(wanted);
  const shown = normalForm(text, hasNumber);
  const part = normalForm(wanted, hasNumber);
  const folded = foldCase(shown);
  const pieces = foldCase(part).split(OPEN + MIDDLE);
  const isWholeAt = ({ start }: Span): boolean => {
    const end = endOfMatch(folded, start, pieces);
    if (end === undefined || !isBoundary(shown, start) || DENIAL.test(shown.slice(Math.max(0, start - 20), start)))
      return false;
    const hasEnding = /^(?:e?[sd]|ing)(?!\p{Ll})/u.test(shown.slice(end, end + 4));
    return isBoundary(shown, end) || (hasEnding && !part.endsWith(CLOSE));
  };
  return part === '' || spansOf(folded, pieces[0] || OPEN, isWholeAt).length > 0;
}

/**
 * Whether unquoted words stand as a value of their own: "In stock" does in "In stock (3)", but not in "Back in stock soon".
 * Unless `isStrict`, they may begin or end a sentence, as in "Thank you for your order" and "Draft saved".
 */
export function showsValue(text: string, wanted: string, isStrict: boolean): boolean {
  const part = collapse(wanted);
  return text.split('\n').some((written, at, lines) => {
    // The words may run on over a line break.
    const line = collapse(showsText(written, part) ? written : lines.slice(at, at + 3).join(' '));
    const spans = spansOf(foldCase(line), foldCase(part), () => true);
    // An amount in another spelling is a value as it is.
    if (spans.length === 0) return showsText(line, part);
    return spans.some(({ start, end }) => {
      const [before, after] = [line.slice(0, start), line.slice(end)];
      // A name keeps its capital within a sentence, as in "Signed in as Ada".
      const isInSentence = /\p{L} $/u.test(before) && /^\p{Ll}/u.test(line.slice(start)) && !/^\p{Ll}/u.test(part);
      const goesOn =
        /^ \p{Ll}/u.test(after) && !/\d$/.test(part) && !/^ (on|at|by|in|to|for|from|with|since|and) /.test(after);
      if (isStrict) return !isInSentence && !goesOn;
      const isPutOff = /\b(soon|shortly|later|will be)\b/i.test(`${before.slice(-15)} ${after.slice(0, 10)}`);
      return !isPutOff && !(isInSentence && goesOn && !/^ successfully/.test(after));
    });
  });
}

/** The whole text is the wanted one, but for the spelling of its amounts. */
export function isSameText(text: string, wanted: string): boolean {
  const shown = normalForm(text, true);
  return endOfMatch(shown, 0, normalForm(wanted, true).split(OPEN + MIDDLE)) === shown.length;
}

/** Each amount is found within its line, and put between marks as its currency and value. */
function normalForm(text: string, withAmounts: boolean): string {
  const lines = text.split('\n').map((line) => collapse(line).replaceAll('…', '...'));
  return (withAmounts ? lines.map(withMarkedAmounts) : lines).filter(Boolean).join(' ');
}

function withMarkedAmounts(line: string): string {
  const amounts = amountsIn(line);
  const parts = amounts.map(
    ({ start, value, currency = '' }, at) =>
      line.slice(amounts[at - 1]?.end ?? 0, start) + OPEN + currency + MIDDLE + value + CLOSE,
  );
  return parts.join('') + line.slice(amounts.at(-1)?.end ?? 0);
}

/**
 * Where the pieces end if they follow each other from `start`, with any currency between two of them. A regular expression
 * would not compile for a very long text, which may be a secret.
 */
function endOfMatch(shown: string, start: number, pieces: string[]): number | undefined {
  let at = start;
  for (const [index, piece] of pieces.entries()) {
    if (index > 0) {
      if (shown.charAt(at) !== OPEN) return undefined;
      at = shown.indexOf(MIDDLE, at) + 1;
    }
    if (!shown.startsWith(piece, at)) return undefined;
    at += piece.length;
  }
  return at;
}

/** A change to a capital counts, since "TypeError" shows "Error". The 2 in "v2" is no number of its own. */
function isBoundary(text: string, at: number): boolean {
  const [before, after] = [text.charAt(at - 1), text.charAt(at)];
  if (!SPACED_LETTER.test(before)) return true;
  // "admin@example.com" is one word.
  if (after === '@') return false;
  if (after === OPEN) return text.charAt(at + 1) !== MIDDLE;
  return !SPACED_LETTER.test(after) || (/\p{Ll}/u.test(before) && /\p{Lu}/u.test(after));
}
