// Checks one claim of a bug report against what the page showed. Pure.
import { collapse } from '../../matching/match.ts';
import { escapeRegExp } from '../../shared/text.ts';
import type { Claim } from './claims.ts';

/** What the browser showed once every step had been carried out. `isNew` means during or after the last action. */
export interface Observation {
  path: string;
  /** The page's lines after the last step. */
  now: string[];
  /** The page's lines before the last step that changed them. */
  before: string[];
  /** Words that a person can see but that are no line of the page: fields' values, placeholders, the title. */
  otherTexts: string[];
  /** The last step changed the page's text. */
  hasReacted: boolean;
  /** The last step brought a 5xx or an uncaught exception. */
  hasCrashed: boolean;
  failedRequests: { status: number; url: string; isNew: boolean }[];
  errors: { text: string; isNew: boolean; isUncaught: boolean }[];
  pageProblem: string | undefined;
  asksForPassword: boolean;
  /** Whether each statement claim is true, by its text. Those that could not be checked are left out. */
  statements: Map<string, boolean>;
}

/** `new` appeared with the last step, and `old` was there before it. `near` is there only with other numbers or wording. */
export type Outcome = 'new' | 'old' | 'near' | 'absent' | 'unknown';

export function outcomeOf(claim: Claim, all: Claim[], seen: Observation): Outcome {
  switch (claim.kind) {
    case 'statement': {
      const holds = seen.statements.get(claim.text);
      // "/orders" is a loose way to say "/orders/17".
      const isBelow = seen.path.startsWith(`${claim.text.split(' ').at(-1)}/`);
      return holds ? 'new' : holds === undefined || isBelow ? 'unknown' : 'absent';
    }
    case 'status': {
      const alike = seen.failedRequests.filter(
        ({ status }) => status === claim.status || (status >= 500 && claim.status >= 500),
      );
      const same = alike.filter(({ url }) => url.includes(claim.path ?? ''));
      if (same.length > 0) return same.some(({ isNew }) => isNew) ? 'new' : 'old';
      return alike.length > 0 ? 'unknown' : 'absent';
    }
    case 'script_error':
      return outcomeOfError(claim.text, seen);
    case 'text':
      return outcomeOfText(claim, all, seen);
  }
}

function outcomeOfError(words: string, seen: Observation): Outcome {
  const errors = seen.errors.filter(
    ({ text }) => !text.startsWith('Failed to load resource') || words.startsWith('Failed'),
  );
  const same = errors.filter(({ text, isUncaught }) =>
    words ? collapse(text).toLowerCase().includes(words.toLowerCase()) : isUncaught,
  );
  // Consoles are noisy, so an earlier step's error counts only if it is an exception that the report quotes.
  if (same.length > 0)
    return same.some(({ isNew, isUncaught }) => isNew || (isUncaught && words.includes(' '))) ? 'new' : 'old';
  // Words that name no error may be a warning's, and console warnings are not recorded.
  return errors.length > 0 || (words && !/error|fail|exception|cannot/i.test(words)) ? 'unknown' : 'absent';
}

function outcomeOfText(claim: Claim & { kind: 'text' }, all: Claim[], seen: Observation): Outcome {
  // "Saved" is not shown by "Not saved".
  const longer = all.flatMap((other) =>
    other.kind === 'text' && other.side !== claim.side && other.text.length > claim.text.length
      ? [patternFor(other.text)]
      : [],
  );
  const rest = (text: string): string =>
    longer.reduce((left, pattern) => left.replace(new RegExp(pattern, 'giu'), ' '), text);
  const has =
    (pattern: string) =>
    (text: string): boolean =>
      new RegExp(pattern, 'iu').test(rest(text));
  const shows = has(patternFor(claim.text));
  const [now, before] = [linesAbout(claim.subject, seen.now), linesAbout(claim.subject, seen.before)];
  const lines = now.filter(shows);
  const hasStayed = lines.some((line) => before.includes(line));
  // A deleted item may still be named in a message such as "Laundry deleted".
  if (claim.side === 'symptom' && claim.isDenied && before.some(shows))
    return hasStayed ? 'new' : lines.length > 0 ? 'unknown' : 'absent';
  if (lines.some((line) => !before.includes(line))) return 'new';
  // The text has left one line but stays in another, as when the old total is also the price of one item.
  if (lines.length > 0) return claim.side === 'symptom' && before.filter(shows).length > lines.length ? 'near' : 'old';
  if (shows(now.join(' '))) return shows(before.join(' ')) ? 'old' : 'new';
  if (claim.side === 'symptom' && seen.otherTexts.some(shows)) return 'unknown';
  const loose = patternFor(claim.text, (words) => words.replace(/\d(?:\d|\\\.|,)*/g, '[\\d.,]+'));
  const isReworded = now.some((line) => !before.includes(line) && sharesMostWords(claim.text, line));
  return isReworded || has(loose)(seen.now.join(' ')) ? 'near' : 'absent';
}

/** The lines that name the subject (such as "total") with a number, or else all lines. A label may stand on the line above its amount. */
function linesAbout(subject: string | undefined, lines: string[]): string[] {
  if (!subject) return lines;
  const names = new RegExp(`(?<!\\p{L})${subject}(?!\\p{L})`, 'iu');
  const about = lines
    .flatMap((line, index) => (names.test(line) ? [/\d/.test(line) ? line : `${line} ${lines[index + 1] ?? ''}`] : []))
    .filter((line) => /\d/.test(line));
  return about.length > 0 ? about : lines;
}

function sharesMostWords(text: string, line: string): boolean {
  const stems = text.toLowerCase().match(/(?<!\p{L})\p{L}{4}/gu) ?? [];
  return stems.length > 1 && stems.filter((stem) => line.toLowerCase().includes(stem)).length >= stems.length * 0.66;
}

/** Whole words and whole numbers: "NaN" is not in "finance", "$5" in "-$5" or "$5.50", nor "Valid" in "Not valid". */
function patternFor(text: string, loosen = (words: string): string => words): string {
  const words = loosen(escapeRegExp(collapse(text).replace(/[.!…]+$/, '') || text))
    .replaceAll(' ', '\\s*')
    .replace(/['’]/g, "['’]");
  const start = /^[\d$€£¥]/.test(text)
    ? '(?<!\\d[.,]?|(?<!\\w)[-−][$€£¥]?)'
    : /^[a-z]/i.test(text)
      ? '(?<!\\p{L}|\\bnot )'
      : '';
  const end = /\d$/.test(text) ? '(?:[.,]00)?(?![.,]?\\d)' : /[a-z]$/i.test(text) ? '(?!\\p{L})' : '';
  return start + words + end;
}
