// Turns a report's expected and actual results into sentences that a suite can check. Pure.
import { parseAssertion } from '../../language/parse.ts';
import { readsAsSuccess } from '../../language/tones.ts';
import type { Check, Target } from '../../language/types.ts';
import { literal, unfilled } from '../../language/variables.ts';
import { showsText } from '../../matching/shown-text.ts';
import { escapeRegExp, quote } from '../../shared/text.ts';
import type { BugReport } from './bug-report.ts';
import { isAboutLooks, isAboutSpelling } from './caveats.ts';
import { type Clause, clausesIn, type Result } from './clauses.ts';
import { quotationsIn, withoutQuotes } from './quotes.ts';

/** The sentences of a suite that say a thing, and its opposite. The grammar has only one of the two for some things. */
export interface Wording {
  affirmed?: string;
  denied?: string;
}

interface Subject {
  /** The most exact first. The next one is used if the page does not settle it. */
  wordings: Wording[];
  /** The page's words that it is about. */
  text?: string;
  /** For a failed request or a console error: how the reported one is known from any other. */
  error?: RegExp;
}

export interface Claim extends Subject {
  /** A symptom is so while the bug exists. What is expected is so once it is fixed. */
  side: 'symptom' | 'expected';
  /** The results that speak of it. "Still there" and "not shown" say both what is and what should be. */
  results: Result[];
  /** The report says that it fails to go away, so it is no surprise that it was there before. */
  isLasting: boolean;
}

export interface ReportClaims {
  claims: Claim[];
  /** The actual result says that nothing happens. */
  saysNothingHappens: boolean;
  /** Whether every clause of that result was understood. */
  isRead: Record<Result, boolean>;
}

/** The grammar tries every reading of a sentence, which takes long for a paragraph. */
const LONGEST_CLAUSE = 300;
const MOST_CLAUSES = 30;
const NOTHING_HAPPENS =
  /^(nothing( at all)? (happen|change)[sd]?e?d?|no (response|reaction|effect|change)|.{0,40} should nothing|it is (blank|empty))$/i;
/** Words by which a clause asks, supposes, compares or remembers, and so does not say what the page shows. */
const NOT_A_STATEMENT =
  /\?$|\b(if|unless|would|could|might|maybe|or|n?either|nor|nothing|without|than|least|most|used to|previously|formerly|yesterday|before|earlier|correct(ly)?|properly|currently|logs?|api|json|response)\b/i;
/** A quotation at the end of a clause is what shows only after these words. After others it may be a control or a difference. */
const ENDS_WITH_VALUE =
  /(?:^|: |\b(?:(?:see|show|say|display|read|get|got|become|cost|pay|paid|charge|call|name)(?:s|e?d|ing)?|is|are|be|no|message|error|text|(to|at|as|in|with)) (?:me |the |an? )?)""(?: (?:message|error|text|toast|banner|alert))?(?: (?:is (?:shown|displayed)|appears))?(?: on the (?:page|screen))?$/i;
const STATUS =
  /\b(?:http|status(?: code)?|error|return\w*|answers?|with|(?:see|gets?|gives) an?)(?: an?)?\W{1,3}([45]\d\d)\b(?![.,]\d| (?!errors|status)\w+s\b)|\b([45]\d\d)\W{1,3}(?:error|response|status|internal|not found|bad )/i;
const THROWN = /\b(?:Type|Reference|Range|Syntax)Error\b(?::[^\n"”]*?(?= (?:in|at) |["”]|$))?/;
const REFUSED = /^(?:[\w ]{1,30} )?is (?:rejected|refused)$/i;

export function claimsIn(report: BugReport): ReportClaims {
  const all = [...clausesIn(report.expected, 'expected'), ...clausesIn(report.actual, 'actual')];
  const isIdle = ({ words, result }: Clause): boolean => result === 'actual' && NOTHING_HAPPENS.test(words);
  const isSpelling = isAboutSpelling(report);
  const read = all.map((clause, index) => {
    const claim = index < MOST_CLAUSES && !isIdle(clause) ? claimOf(clause, report) : undefined;
    return { ...clause, claim: isSpelling && claim?.text ? undefined : claim };
  });
  const isRead = (result: Result): boolean =>
    read.every((clause) => clause.result !== result || clause.claim || isIdle(clause));
  const stated = read.flatMap(({ claim }) => claim ?? []);
  // Pasted logs hold other errors too, so they count only in a report that gives nothing else.
  const pasted = (): Claim[] =>
    clausesIn(report.text.slice(0, 16_000), 'actual')
      .flatMap((clause) => (!clause.isDenied && errorIn(clause.words, report)) || [])
      .slice(0, 1)
      .map((subject) => ({ ...subject, side: 'symptom', results: ['actual'], isLasting: false }));
  const isPasted = stated.length === 0 && !isAboutLooks(report.actual);
  return {
    claims: isPasted ? pasted() : distinctive(stated),
    saysNothingHappens: read.some(isIdle),
    isRead: { expected: isRead('expected'), actual: isRead('actual') },
  };
}

/** Merges what both results say of one thing, and drops what cannot tell the bug from its fix. */
function distinctive(claims: Claim[]): Claim[] {
  const isSame = (a: Claim, b: Claim): boolean =>
    a.text && b.text
      ? showsText(a.text, b.text) && showsText(b.text, a.text)
      : JSON.stringify(a.wordings).toLowerCase() === JSON.stringify(b.wordings).toLowerCase();
  const merged = claims.flatMap((claim): Claim[] => {
    const same = claims.filter((other) => isSame(claim, other));
    if (same[0] !== claim || same.some(({ side }) => side !== claim.side)) return [];
    const exact = same.find(({ wordings }) => wordings[0]?.denied?.includes(' gone from ')) ?? claim;
    return [
      { ...exact, results: same.flatMap(({ results }) => results), isLasting: same.some((one) => one.isLasting) },
    ];
  });
  // In "it says 'Deleted' but the row is still there", a fixed page says 'Deleted' too.
  const isContext = ({ side, text = '', results }: Claim): boolean =>
    (side === 'expected' || readsAsSuccess(text)) && !results.includes('expected');
  return merged.some((claim) => claim.results.includes('actual') && !isContext(claim))
    ? merged.filter((claim) => !isContext(claim))
    : merged;
}

function claimOf({ words, result, isDenied, isLasting }: Clause, report: BugReport): Claim | undefined {
  if (words.length > LONGEST_CLAUSE || words.endsWith('?')) return undefined;
  const frame = withoutQuotes(words);
  const error = errorIn(words, report);
  if (!error && (NOT_A_STATEMENT.test(frame) || isAboutLooks(words) || /\bconsole\b/i.test(frame))) return undefined;
  const check = error ? undefined : checkIn(REFUSED.test(frame) ? 'An error is shown' : words);
  const subject = error ?? (check && subjectOf(check, words, report.steps)) ?? valueIn(words, isDenied);
  if (!subject) return undefined;
  const saysNo = check ? saysAbsent(check) : /\b(no|without)\b/i.test(frame);
  const isSo = isDenied === saysNo;
  const side = isSo === (result === 'actual') ? 'symptom' : 'expected';
  if (error && side === 'expected') return undefined;
  // "There is no error" is often said in passing, and does not ask for one.
  const impliesExpected = result === 'actual' && (isSo ? isLasting : check?.kind !== 'message');
  const mustGo = check !== undefined && 'eventually' in check && check.eventually === true;
  return {
    ...subject,
    side,
    results: impliesExpected ? ['actual', 'expected'] : [result],
    isLasting: side === 'symptom' && (isLasting || mustGo),
  };
}

function checkIn(sentence: string): Check | undefined {
  const statement = parseAssertion(literal(sentence), unfilled);
  const check = statement?.checks.length === 1 && !statement.condition ? statement.checks[0] : undefined;
  // A claim is restated as "X is shown" or "X is checked", which would lose a denial or a number.
  const saysMore =
    (check?.kind === 'visible_text' && check.isDenied) ||
    (check?.kind === 'element_state' && check.howMany !== undefined);
  return saysMore ? undefined : check;
}

function saysAbsent(check: Check): boolean {
  return /absent|^no_/.test(check.kind) || (check.kind === 'message' && !check.shown);
}

function subjectOf(check: Check, words: string, steps: string[]): Subject | undefined {
  const both = (thing: string, state: string): Subject => ({
    wordings: [{ affirmed: `${thing} is ${state}`, denied: `${thing} is not ${state}` }],
  });
  switch (check.kind) {
    case 'visible_text':
    case 'absent_text': {
      const [text = '', ...more] = check.kind === 'absent_text' ? check.anyOf : [check.contains ?? check.equals];
      // A capital at the start of a sentence is no sign of the page's words: "Confirmation is missing".
      const isName = words.startsWith(text) ? steps.some((step) => showsText(step, text)) : /^[\p{Lu}\d]/u.test(text);
      const isOwn = quotationsIn(words).includes(text) || isName;
      return isOwn && more.length === 0 ? textSubject(text, check.target, words) : undefined;
    }
    case 'element_visible':
    case 'element_absent':
      return both(check.target.phrase, 'shown');
    case 'element_state':
      return both(check.target.phrase, check.is);
    case 'message':
      return check.target ? undefined : both(`${check.tone === 'error' ? 'An' : 'A'} ${check.tone} message`, 'shown');
    case 'accessible':
    case 'no_console_errors':
    case 'no_failed_requests':
    case 'request_sent':
    case 'screenshot':
      return undefined;
    default:
      return { wordings: [{ affirmed: words }] };
  }
}

/** "The total is $5" may be about a label that the page words otherwise, so the whole page is the second choice. */
function textSubject(text: string, place: Target | undefined, words: string): Subject | undefined {
  const anywhere = { affirmed: `${quote(text)} is shown`, denied: `${quote(text)} is not shown` };
  if (!text || !checkIn(anywhere.affirmed)) return undefined;
  if (!place || /\bit$/i.test(place.phrase)) return { text, wordings: [anywhere] };
  const phrase = place.phrase.replace(/^(The|My) /, 'the ');
  const there = { affirmed: `${quote(text)} is shown in ${phrase}`, denied: `${quote(text)} is gone from ${phrase}` };
  const isLabel = words.startsWith(place.phrase.split(' ')[0] ?? '');
  return { text, wordings: isLabel ? [there, anywhere] : [there] };
}

/** For a clause that is beyond the grammar, as "I was charged $5" is, or a bare count such as "2 unread". */
function valueIn(words: string, isDenied: boolean): Subject | undefined {
  if (/^\d+( \p{L}+){1,2}$/u.test(words)) return textSubject(words, undefined, words);
  const text = quotationsIn(words).at(-1) ?? '';
  const frame = withoutQuotes(words);
  const [ending, preposition] = ENDS_WITH_VALUE.exec(frame) ?? [];
  // "It does not work with 'Ada'" asks for no text, and a field's value is not among the page's text.
  const isOther = (isDenied && preposition) || /\b(field|input|box)\b/i.test(frame) || /^(https?:|\/)/.test(text);
  return ending && !isOther ? textSubject(text, undefined, words) : undefined;
}

/** An error status, or an error in the console. */
function errorIn(words: string, { expected }: BugReport): Subject | undefined {
  const [, first, second] = STATUS.exec(withoutQuotes(words)) ?? [];
  const status = first ?? second;
  if (status) {
    // A request that ought to be refused with a message is refused on a fixed page too.
    if (status < '500' && /error|message|reject|refus|valid/i.test(expected)) return undefined;
    const path = /(?<=\s)\/[\w/-]+/.exec(words)?.[0] ?? '';
    const error = new RegExp(`${path}\\S* → ${status < '500' ? status : '5'}`);
    return { wordings: [{ denied: 'No request fails' }], error };
  }
  const thrown = THROWN.exec(words)?.[0];
  const isLogged = /\bconsole\b/i.test(withoutQuotes(words)) && /error|exception|""/i.test(withoutQuotes(words));
  if (!thrown && !isLogged) return undefined;
  const text =
    thrown ??
    quotationsIn(words)
      .at(-1)
      ?.replace(/^Uncaught /, '') ??
    'Error';
  return { wordings: [{ denied: 'There are no console errors' }], error: new RegExp(escapeRegExp(text)) };
}
