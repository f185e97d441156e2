// Reasons why this attempt may not be comparable with the reporter's. Each turns a verdict into "could not tell". Pure.
import type { BugReport } from './bug-report.ts';
import type { Observation } from './outcome.ts';
import { withoutQuotes } from './quotes.ts';

const LOOKS =
  /\b(colou?r\w*|red|green|blue|gr[ae]y|font|bold|\w*align\w*|cent(er|re)e?d|overlap\w*|cut off|truncated|position\w*|left|right(?! away)|above|below|behind|layout|tiny|slow\w*|seconds|minutes|flicker\w*|twice|duplicate\w*|two times|sort\w*|first|last|inbox|arrives?|download\w*|pdf|csv|database|bank|tooltip)\b/i;
const SPELLING = /\b(capital\w*|(upper|lower)[ -]?case|format\w*|decimals?|digits|commas?|separators?|symbol)\b/i;
const INTERMITTENT =
  /\b(sometimes|intermittent\w*|occasional\w*|random\w*|rarely|flaky|not always|every (other|few)|\d+ (times? )?(out of|in) \d+)\b/i;
const LATER = /\b(after (a while|some time|a bit|a long)|eventually|later)\b/i;
const HEDGED =
  /\b(or something|something like|or similar|such as|for example|from memory|along the lines|paraphras\w+|(can|do)\S{0,4} (remember|recall))\b|\be\.g\./i;
const CONDITIONAL = /\b(need to be|must be|only (happens|when|if|for|with))\b/i;
const SIGNED_IN = /\b((while|am|are|is|be) (logged|signed) in|(logged|signed) in as)\b/i;
const OWN_DATA = /\b(has|have|exists?|contains?|logged|signed|account|admin|at least)\b/i;
const OTHER_PLATFORM = /\b(safari|firefox|ios|iphone|ipad|android|mobile|internet explorer|offline|ad ?block\w*)\b/i;
const ACTION =
  /(?:[.,] |^|\b(?:then|and|after|when|once|if|I|you|we) )(?:(?:a |page )*(reload|refresh)|(?:click|press|tap|select|tick)(?:s|ed|ing)? (?:on )?(?:the )?['"‘“`*]*(?!it\b|has\b|does\b|is\b|that\b|this\b)(\p{L}+))/gimu;

/** It speaks of looks, order, timing or a place outside the page, which a check of the page's words cannot settle. */
export function isAboutLooks(words: string): boolean {
  return LOOKS.test(withoutQuotes(words));
}

/** Checks ignore letter case, and how an amount is written. */
export function isAboutSpelling({ title, expected, actual }: BugReport): boolean {
  return SPELLING.test(withoutQuotes(`${title}\n${expected}\n${actual}`));
}

export function isHedged({ expected, actual }: BugReport): boolean {
  return HEDGED.test(`${expected} ${actual}`);
}

/** An action that the report speaks of outside its steps. */
export function actionLeftOut({ text, steps }: BugReport): string | undefined {
  const done = steps.join('\n').toLowerCase();
  return [...text.matchAll(ACTION)]
    .find(
      ([, reload, target = '']) => !(reload ? /reload|refresh/.test(done) : done.includes(target.toLowerCase())),
    )?.[0]
    .replace(/^[.,] /, '');
}

/** Without the reporter's account and data, a healthy app may show the reported symptom too. */
export function caveatAboutSetup(report: BugReport): string | undefined {
  if (/password/i.test(report.steps.join())) return undefined;
  if (SIGNED_IN.test(`${report.description} ${report.afterSteps}`))
    return 'the report assumes a login that it does not give';
  return OWN_DATA.test(report.preconditions) ? "the report's preconditions were not set up" : undefined;
}

/** Why the bug may still exist although it did not show. */
export function caveatAboutFix(report: BugReport, seen: Observation): string | undefined {
  if (isAboutLooks(report.actual)) return 'the report also describes something that cannot be read off the page';
  if (seen.hasCrashed || seen.hasFailedRequest) return 'the app failed in another way';
  if (seen.pageProblem) return seen.pageProblem;
  if (seen.asksForPassword && !/password/i.test(report.steps.join()))
    return 'the page asks for a login that the report does not give';
  const action = actionLeftOut(report);
  if (action) return `the report speaks of an action that is not among its steps (${action})`;
  if (INTERMITTENT.test(report.text)) return 'the report says that it happens only now and then';
  if (LATER.test(report.actual)) return 'the report says that it happens only after a time';
  if (HEDGED.test(report.actual)) return "the reporter is not sure of the page's words";
  const told = `${report.description} ${report.actual} ${report.afterSteps}`;
  if (CONDITIONAL.test(told) || SIGNED_IN.test(told)) return 'the report names a condition that was not set up';
  const place = OTHER_PLATFORM.exec(report.text)?.[0];
  if (place && !/\bchrom(e|ium)\b/i.test(report.environment))
    return `the report speaks of ${place}, and this was desktop Chromium`;
  if (report.preconditions && !/^\W*(none|n\/a|-)\W*$/i.test(report.preconditions))
    return "the report's preconditions were not set up";
  return undefined;
}
