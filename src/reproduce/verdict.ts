// From what the browser showed to a verdict. Wherever a second reading is possible, it cannot tell. Pure.
import { collapse } from '../ground/match.ts';
import { escapeRegExp, quote } from '../text.ts';
import type { BugReport } from './bug-report.ts';
import { COMPLAINT, type Side, type Sign, type Signs } from './signs.ts';

export type Verdict = 'reproduced' | 'not_reproduced' | 'could_not_tell';

export interface Ruling {
  verdict: Verdict;
  reason: string;
}

/** What the browser showed once every step had been carried out. */
export interface Testimony {
  now: string[];
  /** The page's lines before the last step that changed them. */
  before: string[];
  /** What the page's fields hold. */
  fields: string[];
  hasReacted: boolean;
  /** The last step brought a 5xx or an uncaught exception. */
  hasBroken: boolean;
  statuses: number[];
  /** Of a request that began to fail with the last step. */
  newStatus: number | undefined;
  errors: { text: string; isNew: boolean }[];
  trouble: string | undefined;
  asksForPassword: boolean;
  statements: Map<string, boolean>;
}

/** `old` was there before the last step too. `near` is absent, but there with other numbers or details. */
type Presence = 'new' | 'old' | 'near' | 'absent' | 'unknown';

const NOTHING_HAPPENS =
  /\b(nothing|no (response|reaction|effect|change|message|confirmation|feedback)|(does|did)(n['’]t| not) (work|respond|react|change|update|appear|show|do)|unresponsive|missing|blank|empty|never)\b/i;
const NOW_AND_THEN =
  /\b(sometimes|intermittent\w*|occasional\w*|random\w*|rarely|flaky|not always|every (other|few)|\d+ (times? )?(out of|in) \d+)\b/i;
const HEDGED =
  /\b(or something|something like|or similar|from memory|along the lines|paraphras\w+|(can|do)\S{0,4} (remember|recall))\b/i;
const CONDITIONAL =
  /\b(need to be|must be|only (happens|when|if|for|with)|while (logged|signed) in|(logged|signed) in as)\b/i;
const ELSEWHERE = /\b(safari|firefox|ios|iphone|ipad|android|mobile|internet explorer|offline|ad ?block\w*)\b/i;

export function rule(report: BugReport, { signs, hasUnseenSymptom }: Signs, seen: Testimony): Ruling {
  const unsure = (reason: string): Ruling => ({ verdict: 'could_not_tell', reason });
  if (signs.length === 0) return unsure('the steps were carried out, but the report gives nothing exact to look for');
  const found = signs.map((sign) => ({ sign, presence: presenceOf(sign, signs, seen) }));
  const on = (side: Side): Presence[] => found.filter(({ sign }) => sign.side === side).map(({ presence }) => presence);
  const [symptoms, wishes] = [on('symptom'), on('wish')];
  const all = (presences: Presence[], ...kinds: Presence[]): boolean =>
    presences.length > 0 && presences.every((one) => kinds.includes(one));
  const facts = found.map(({ sign, presence }) => `${nameOf(sign)} ${WORDS[presence]}`).join('; ');
  const lacksWish = wishes.some((presence) => presence === 'absent' || presence === 'near');
  const isTechnical = found.some(
    ({ sign, presence }) => presence === 'new' && (sign.kind === 'status' || sign.kind === 'script_error'),
  );

  const isReproduced =
    symptoms.length > 0
      ? (all(symptoms, 'new', 'old') && (lacksWish || (symptoms.includes('new') && !wishes.includes('new')))) ||
        (isTechnical && !all(wishes, 'new')) ||
        (isTechnical && symptoms.length === 1)
      : found.some(({ sign, presence }) => isWishDenied(sign, presence, report, seen));
  if (isReproduced) return { verdict: 'reproduced', reason: facts };

  const isAboutAbsence = NOTHING_HAPPENS.test(report.actual);
  const isDenied = found.some(({ sign }) => sign.kind === 'statement' || (sign.kind === 'text' && sign.isDenied));
  const complaint = seen.now.find((line) => !seen.before.includes(line) && COMPLAINT.test(line));
  const isMended =
    symptoms.length > 0
      ? wishes.length > 0
        ? all(symptoms, 'absent', 'near') && all(wishes, 'new', 'old')
        : all(symptoms, 'absent') && !complaint && (seen.hasReacted || isDenied)
      : (all(wishes, 'new') && isAboutAbsence) || (all(wishes, 'new', 'old') && isDenied);
  if (!isMended) return unsure(`${facts}, which settles nothing`);
  const doubt = doubtAbout(report, hasUnseenSymptom, seen);
  return doubt ? unsure(`${facts}, but ${doubt}`) : { verdict: 'not_reproduced', reason: facts };
}

const WORDS: Record<Presence, string> = {
  new: 'showed',
  old: 'showed, as it did before the last step',
  near: 'did not show, though something like it did',
  absent: 'did not show',
  unknown: 'could not be checked',
};

function nameOf(sign: Sign): string {
  const what = sign.kind === 'status' ? `status ${sign.status}` : sign.text ? quote(sign.text) : 'error in the console';
  return `the ${sign.side === 'wish' ? 'expected' : 'reported'} ${what}`;
}

/** Words that are missing may only have been misremembered, so something else must bear the report out. */
function isWishDenied(sign: Sign, presence: Presence, { expected, actual }: BugReport, seen: Testimony): boolean {
  if ((presence !== 'absent' && presence !== 'near') || (!seen.hasBroken && (seen.trouble || seen.asksForPassword)))
    return false;
  if (sign.kind !== 'text') return true;
  const isExact = /^\p{Lu}|\d/u.test(sign.text);
  const hasComplaint = seen.now.some((line) => !seen.before.includes(line) && COMPLAINT.test(line));
  if (seen.hasBroken) return true;
  // What a field holds is not among the page's lines, and may be just what the reporter wanted.
  const isInField = seen.fields.some((value) => value.includes(sign.text)) && !/\b(list|table|added)/i.test(expected);
  if (hasComplaint || isInField) return false;
  return (sign.isDenied && isExact) || (!seen.hasReacted && NOTHING_HAPPENS.test(actual));
}

/** Why finding all well here says nothing of what the reporter saw. */
function doubtAbout(report: BugReport, hasUnseenSymptom: boolean, seen: Testimony): string | undefined {
  if (hasUnseenSymptom) return 'the report also describes something that cannot be read off the page';
  if (seen.hasBroken || seen.newStatus) return 'the app failed in another way';
  if (seen.trouble) return seen.trouble;
  if (seen.asksForPassword && !/password/i.test(report.steps.join()))
    return 'the page asks for a login that the report does not give';
  if (NOW_AND_THEN.test(report.text)) return 'the report says that it happens only now and then';
  if (HEDGED.test(report.actual)) return "the reporter is not sure of the page's words";
  if (CONDITIONAL.test(`${report.description} ${report.actual} ${report.afterword}`))
    return 'the report names a condition that was not set up';
  const place = ELSEWHERE.exec(report.text)?.[0];
  if (place && !/\bchrom(e|ium)\b/i.test(report.environment))
    return `the report speaks of ${place}, and this was desktop Chromium`;
  if (report.preconditions && !/^\W*(none|n\/a|-)\W*$/i.test(report.preconditions))
    return "the report's preconditions were not set up";
  return undefined;
}

function presenceOf(sign: Sign, all: Sign[], seen: Testimony): Presence {
  switch (sign.kind) {
    case 'statement':
      return seen.statements.has(sign.text) ? (seen.statements.get(sign.text) ? 'new' : 'absent') : 'unknown';
    case 'status': {
      const fits = (status = 0): boolean => status === sign.status || (status >= 500 && sign.status >= 500);
      return fits(seen.newStatus) ? 'new' : seen.statuses.some(fits) ? 'old' : 'absent';
    }
    case 'script_error': {
      const errors = seen.errors.filter(
        ({ text }) => !text.startsWith('Failed to load resource') || sign.text.startsWith('Failed'),
      );
      const same = errors.filter(({ text }) => collapse(text).toLowerCase().includes(sign.text.toLowerCase()));
      // An error with no words of its own to know it by counts only if the last step caused it.
      if (same.length > 0) return sign.text.includes(' ') || same.some(({ isNew }) => isNew) ? 'new' : 'old';
      return errors.length > 0 ? 'unknown' : 'absent';
    }
    case 'text':
      return presenceOfText(sign, all, seen);
  }
}

function presenceOfText(sign: Sign & { kind: 'text' }, all: Sign[], { now, before }: Testimony): Presence {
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
  const lines = now.filter(shows);
  const hasStayed = lines.some((line) => before.includes(line));
  // What should have gone may be named in a message that says it has.
  if (sign.side === 'symptom' && sign.isDenied && before.some(shows))
    return hasStayed ? 'new' : lines.length > 0 ? 'unknown' : 'absent';
  if (lines.some((line) => !before.includes(line))) return 'new';
  // It has left one line and stays in another, as a total's old amount does in the price of one item.
  if (lines.length > 0) return sign.side === 'symptom' && before.filter(shows).length > lines.length ? 'near' : 'old';
  if (shows(now.join(' '))) return shows(before.join(' ')) ? 'old' : 'new';
  const loose = patternFor(sign.text).replace(/\d(?:\d|\\\.|,)*/g, '[\\d.,]+');
  return has(loose)(now.join(' ')) ? 'near' : 'absent';
}

/** Whole words and whole numbers, so that "NaN" is not in "finance", nor "5.00" in "15.00". */
function patternFor(text: string): string {
  const words = escapeRegExp(collapse(text).replace(/[.!…]+$/, '') || text)
    .replaceAll(' ', '\\s*')
    .replace(/['’]/g, "['’]");
  const edge = (sign: string | undefined): string =>
    /\d/.test(sign ?? '') ? '\\d' : /[a-z]/i.test(sign ?? '') ? '\\p{L}' : '';
  const [start, end] = [edge(text.at(0)), edge(text.at(-1))];
  return `${start && `(?<!${start === '\\d' ? '\\d[.,]?' : start})`}${words}${end && `(?!${end})`}`;
}
