// Decides the verdict from what the browser showed. Anything ambiguous is "could not tell". Pure.
import { quote } from '../../shared/text.ts';
import type { BugReport } from './bug-report.ts';
import { actionLeftOut, caveatAboutFix, caveatAboutSetup, isHedged } from './caveats.ts';
import { type Observation, type Outcome, outcomeOf } from './claim-outcome.ts';
import { type Claim, ERROR_WORDS, type ReportClaims, type Side } from './claims.ts';

export type Verdict = 'reproduced' | 'not_reproduced' | 'could_not_tell';

export interface Decision {
  verdict: Verdict;
  reason: string;
}

interface CheckedClaim {
  claim: Claim;
  outcome: Outcome;
}

const NOTHING_HAPPENS =
  /\b(nothing|no (response|reaction|effect|change|message|confirmation|feedback)|(does|did)(n['’]t| not) (work|respond|react|change|update|appear|show|do)|unresponsive|missing|blank|empty|never)\b/i;

export function decideVerdict(report: BugReport, reading: ReportClaims, seen: Observation): Decision {
  const { claims, hasUncheckableSymptom } = reading;
  const couldNotTell = (reason: string): Decision => ({ verdict: 'could_not_tell', reason });
  if (claims.length === 0)
    return couldNotTell('the steps were carried out, but the report gives nothing exact to look for');
  const found = claims.map((claim) => ({ claim, outcome: outcomeOf(claim, claims, seen) }));
  const facts = found.map(({ claim, outcome }) => `${nameOf(claim)} ${WORDS[outcome]}`).join('; ');
  const unless = (caveat: string | undefined, verdict: Verdict): Decision =>
    caveat ? couldNotTell(`${facts}, but ${caveat}`) : { verdict, reason: facts };

  // A crash is a bug even if the reporter's account or data was missing.
  if (showsBug(found, report, seen))
    return unless(seen.hasCrashed ? undefined : caveatAboutSetup(report), 'reproduced');
  if (showsFix(found, report, reading, seen))
    return unless(caveatAboutFix(report, hasUncheckableSymptom, seen), 'not_reproduced');
  return couldNotTell(`${facts}, which settles nothing`);
}

function showsBug(found: CheckedClaim[], report: BugReport, seen: Observation): boolean {
  const [symptoms, expectations] = [on(found, 'symptom'), on(found, 'expected')];
  if (symptoms.length === 0) return found.some((checked) => isExpectationUnmet(checked, report, seen));
  const lacksExpected = expectations.some((outcome) => outcome === 'absent' || outcome === 'near');
  const hasReportedCrash = found.some(
    ({ claim, outcome }) =>
      outcome === 'new' && (claim.kind === 'script_error' || (claim.kind === 'status' && claim.status >= 500)),
  );
  if (hasReportedCrash && !all(expectations, 'new')) return true;
  return all(symptoms, 'new', 'old') && (lacksExpected || (symptoms.includes('new') && !expectations.includes('new')));
}

function showsFix(
  found: CheckedClaim[],
  { actual }: BugReport,
  { isCovered }: ReportClaims,
  seen: Observation,
): boolean {
  const [symptoms, expectations] = [on(found, 'symptom'), on(found, 'expected')];
  const isDenied = found.some(({ claim }) => claim.kind === 'statement' || (claim.kind === 'text' && claim.isDenied));
  if (expectations.length === 0)
    return all(symptoms, 'absent') && !showsNewError(seen) && (seen.hasReacted || isDenied);
  if (symptoms.length > 0)
    return (
      (all(symptoms, 'absent') && all(expectations, 'new', 'old')) ||
      (all(symptoms, 'absent', 'near') && all(expectations, 'new'))
    );
  // The report names no symptom. The bug counts as fixed only if the page shows what the report says was missing,
  // or everything that it expects.
  if (actual && isCovered.actual && isDenied) return all(expectations, 'new', 'old');
  return isCovered.expected && NOTHING_HAPPENS.test(actual) && all(expectations, 'new');
}

/** The reporter may have misremembered the expected words, so their absence counts only with other evidence of the bug. */
function isExpectationUnmet({ claim, outcome }: CheckedClaim, report: BugReport, seen: Observation): boolean {
  if (outcome !== 'absent' && outcome !== 'near') return false;
  if (seen.hasCrashed) return true;
  if (seen.pageProblem || seen.asksForPassword || actionLeftOut(report)) return false;
  if (claim.kind !== 'text') return true;
  // The expected text may be a field's value, which is not among the page's lines.
  const isInField =
    seen.otherTexts.some((text) => text.includes(claim.text)) && !/\b(list|table|added)/i.test(report.expected);
  if (showsNewError(seen) || isInField) return false;
  const isExact =
    /^\p{Lu}|\d/u.test(claim.text) && !isHedged(report) && (outcome === 'absent' || /\d/.test(claim.text));
  return (claim.isDenied && isExact) || (!seen.hasReacted && NOTHING_HAPPENS.test(report.actual));
}

function showsNewError({ now, before }: Observation): boolean {
  return now.some((line) => !before.includes(line) && ERROR_WORDS.test(line));
}

function on(found: CheckedClaim[], side: Side): Outcome[] {
  return found.filter(({ claim }) => claim.side === side).map(({ outcome }) => outcome);
}

function all(outcomes: Outcome[], ...kinds: Outcome[]): boolean {
  return outcomes.length > 0 && outcomes.every((one) => kinds.includes(one));
}

const WORDS: Record<Outcome, string> = {
  new: 'showed',
  old: 'showed, as it did before the last step',
  near: 'did not show, though something like it did',
  absent: 'did not show',
  unknown: 'could not be checked',
};

function nameOf(claim: Claim): string {
  const what =
    claim.kind === 'status' ? `status ${claim.status}` : claim.text ? quote(claim.text) : 'error in the console';
  return `the ${claim.side === 'expected' ? 'expected' : 'reported'} ${what}`;
}
