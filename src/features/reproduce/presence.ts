// Whether what a report names was there. Pure.
import { collapse } from '../../matching/match.ts';
import { escapeRegExp } from '../../shared/text.ts';
import type { Sign } from './signs.ts';

/** What the browser showed once every step had been carried out. `isNew` is since the last step that acted. */
export interface Testimony {
  path: string;
  now: string[];
  /** The page's lines before the last step that changed them. */
  before: string[];
  /** Words that a person can see but that are no line of the page: fields' values, placeholders, the title. */
  aside: string[];
  hasReacted: boolean;
  /** The last step brought a 5xx or an uncaught exception. */
  hasBroken: boolean;
  failedRequests: { status: number; url: string; isNew: boolean }[];
  errors: { text: string; isNew: boolean; isUncaught: boolean }[];
  trouble: string | undefined;
  asksForPassword: boolean;
  statements: Map<string, boolean>;
}

/** `old` was there before the last step too. `near` is absent, but there with other numbers or details. */
export type Presence = 'new' | 'old' | 'near' | 'absent' | 'unknown';

export function presenceOf(sign: Sign, all: Sign[], seen: Testimony): Presence {
  switch (sign.kind) {
    case 'statement': {
      const holds = seen.statements.get(sign.text);
      // "/orders" is a loose way to say "/orders/17".
      const isBelow = seen.path.startsWith(`${sign.text.split(' ').at(-1)}/`);
      return holds ? 'new' : holds === undefined || isBelow ? 'unknown' : 'absent';
    }
    case 'status': {
      const alike = seen.failedRequests.filter(
        ({ status }) => status === sign.status || (status >= 500 && sign.status >= 500),
      );
      const same = alike.filter(({ url }) => url.includes(sign.path ?? ''));
      if (same.length > 0) return same.some(({ isNew }) => isNew) ? 'new' : 'old';
      return alike.length > 0 ? 'unknown' : 'absent';
    }
    case 'script_error':
      return presenceOfError(sign.text, seen);
    case 'text':
      return presenceOfText(sign, all, seen);
  }
}

function presenceOfError(words: string, seen: Testimony): Presence {
  const errors = seen.errors.filter(
    ({ text }) => !text.startsWith('Failed to load resource') || words.startsWith('Failed'),
  );
  const same = errors.filter(({ text, isUncaught }) =>
    words ? collapse(text).toLowerCase().includes(words.toLowerCase()) : isUncaught,
  );
  // Consoles are noisy, so an earlier step's error counts only if it is an exception that the report quotes.
  if (same.length > 0)
    return same.some(({ isNew, isUncaught }) => isNew || (isUncaught && words.includes(' '))) ? 'new' : 'old';
  // Words that name no error may be a warning's, and those are not kept.
  return errors.length > 0 || (words && !/error|fail|exception|cannot/i.test(words)) ? 'unknown' : 'absent';
}

function presenceOfText(sign: Sign & { kind: 'text' }, all: Sign[], seen: Testimony): Presence {
  // "Saved" is not shown by "Not saved".
  const longer = all.flatMap((other) =>
    other.kind === 'text' && other.side !== sign.side && other.text.length > sign.text.length
      ? [patternFor(other.text)]
      : [],
  );
  const rest = (text: string): string =>
    longer.reduce((left, pattern) => left.replace(new RegExp(pattern, 'giu'), ' '), text);
  const has =
    (pattern: string) =>
    (text: string): boolean =>
      new RegExp(pattern, 'iu').test(rest(text));
  const shows = has(patternFor(sign.text));
  const [now, before] = [linesAbout(sign.subject, seen.now), linesAbout(sign.subject, seen.before)];
  const lines = now.filter(shows);
  const hasStayed = lines.some((line) => before.includes(line));
  // What should have gone may be named in a message that says it has.
  if (sign.side === 'symptom' && sign.isDenied && before.some(shows))
    return hasStayed ? 'new' : lines.length > 0 ? 'unknown' : 'absent';
  if (lines.some((line) => !before.includes(line))) return 'new';
  // It has left one line and stays in another, as a total's old amount does in the price of one item.
  if (lines.length > 0) return sign.side === 'symptom' && before.filter(shows).length > lines.length ? 'near' : 'old';
  if (shows(now.join(' '))) return shows(before.join(' ')) ? 'old' : 'new';
  if (sign.side === 'symptom' && seen.aside.some(shows)) return 'unknown';
  const loose = patternFor(sign.text, (words) => words.replace(/\d(?:\d|\\\.|,)*/g, '[\\d.,]+'));
  const isReworded = now.some((line) => !before.includes(line) && sharesMostWords(sign.text, line));
  return isReworded || has(loose)(seen.now.join(' ')) ? 'near' : 'absent';
}

/** The lines that give the total, say, if any do. A label may stand on the line above its amount. */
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
