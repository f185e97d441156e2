// Weighs what the checks found. Anything ambiguous is "could not tell". Pure.
import { readsAsError, readsAsSuccess } from '../../language/tones.ts';
import { amountsIn } from '../../matching/amounts.ts';
import { showsText } from '../../matching/shown-text.ts';
import { quote } from '../../shared/text.ts';
import type { BugReport } from './bug-report.ts';
import { actionLeftOut, caveatAboutFix, caveatAboutSetup, isHedged } from './caveats.ts';
import type { Claim, ReportClaims } from './claims.ts';
import { isBrokenValue } from './clauses.ts';
import { type Finding, isDoubtful, newLinesOf, type Observation } from './outcome.ts';

export type Verdict = 'reproduced' | 'not_reproduced' | 'could_not_tell';

export interface Decision {
  verdict: Verdict;
  reason: string;
}

interface Sign extends Claim {
  pointsTo: 'bug' | 'fix' | undefined;
  /** It came about with the last step. */
  isNew: boolean;
  /** It is a text anywhere on the page, which may stand there for another reason. */
  isLoose: boolean;
  /** How it went, in words. */
  fact: string;
}

export function decideVerdict(report: BugReport, reading: ReportClaims, seen: Observation): Decision {
  const couldNotTell = (reason: string): Decision => ({ verdict: 'could_not_tell', reason });
  if (seen.findings.length === 0)
    return couldNotTell('the steps were carried out, but the report gives nothing exact to look for');
  const signs = seen.findings.map((finding) => signOf(finding, seen));
  const facts = signs.map(({ fact }) => fact).join('; ');
  const unless = (caveat: string | undefined, verdict: Verdict): Decision =>
    caveat ? couldNotTell(`${facts}, but ${caveat}`) : { verdict, reason: facts };

  // A crash is a bug even if the reporter's account or data was missing.
  if (showsBug(signs, report, reading, seen))
    return unless(seen.hasCrashed ? undefined : caveatAboutSetup(report), 'reproduced');
  if (showsFix(signs, reading, seen)) return unless(caveatAboutFix(report, seen), 'not_reproduced');
  const isExpectationMissing = signs.every(
    ({ pointsTo, results }) => pointsTo === 'fix' && !results.includes('expected'),
  );
  return couldNotTell(
    `${facts}, ${isExpectationMissing ? 'but the report gives no expected result to look for' : 'which settles nothing'}`,
  );
}

function showsBug(signs: Sign[], report: BugReport, reading: ReportClaims, seen: Observation): boolean {
  const reported = signs.filter(({ results }) => results.includes('actual'));
  const symptoms = signs.filter(({ side, pointsTo }) => side === 'symptom' && pointsTo === 'bug');
  const unmet = signs.filter(({ side, pointsTo }) => side === 'expected' && pointsTo === 'bug');
  const met = signs.filter(({ side, pointsTo }) => side === 'expected' && pointsTo === 'fix');
  const isFault = ({ error, text = '' }: Sign): boolean => Boolean(error) || isBrokenValue(text) || readsAsError(text);
  if (symptoms.some(({ error, isNew }) => error && isNew) && seen.hasCrashed && !met.some(({ isNew }) => isNew))
    return true;
  if (reported.some(({ pointsTo }) => pointsTo !== 'bug')) return false;
  if (symptoms.length > 0 && unmet.length > 0) return true;
  if (symptoms.length > 0) {
    const isTelling = (sign: Sign): boolean =>
      sign.isLasting ||
      ((sign.isNew || !(sign.isLoose || sign.error)) &&
        (isFault(sign) || (reading.isRead.actual && !readsAsSuccess(sign.text ?? '') && isSpeltSo(sign, seen))));
    return symptoms.some((sign) => isTelling(sign) && met.every(({ isNew }) => !isNew && isFault(sign)));
  }
  if (unmet.length === 0) return false;
  if (seen.hasCrashed) return true;
  // Only something is missing, which may as well come of a step that went otherwise than the reporter's.
  const isAstray = seen.pageProblem || seen.asksForPassword || newLinesOf(seen).some(readsAsError);
  if (isAstray || actionLeftOut(report) || isHedged(report)) return false;
  // A message that is quoted from memory may have shown in other words.
  const isExact = ({ text, isLoose }: Sign): boolean =>
    !text || !isLoose || !seen.hasReacted || /\d/.test(text) || report.steps.some((step) => showsText(step, text));
  return (
    reported.some((sign) => sign.results.includes('expected') && isExact(sign)) ||
    (reading.saysNothingHappens && !seen.hasReacted) ||
    unmet.some(({ text, wordings }) => !text && wordings[0]?.denied)
  );
}

/** With no expected amount to compare it with, "it shows $7.5" may be about how the amount is written. */
function isSpeltSo({ text = '' }: Sign, { now }: Observation): boolean {
  const numbersIn = (words: string): string[] => words.match(/\d+(?:[.,]\d+)*/g) ?? [];
  return numbersIn(text).every((number) => numbersIn(now.join(' ')).includes(number));
}

/** The expected result must have been seen. That the symptom did not show may only mean that it is worded otherwise. */
function showsFix(signs: Sign[], { isRead, saysNothingHappens }: ReportClaims, seen: Observation): boolean {
  if (signs.some(({ pointsTo }) => pointsTo !== 'fix')) return false;
  const expected = signs.filter(({ results }) => results.includes('expected'));
  const isRefuted = signs.some(({ results }) => results.includes('actual'));
  if (!(isRefuted ? isRead.actual || isRead.expected : isRead.actual && isRead.expected && saysNothingHappens))
    return false;
  const added = newLinesOf(seen);
  const isExpected = (line: string): boolean => expected.some(({ text }) => text && showsText(line, text));
  // A new error may be the symptom in other words.
  if (expected.every(({ text }) => text) && added.some((line) => readsAsError(line) && !isExpected(line))) return false;
  // An amount anywhere on the page may be an item's price. The sum comes last.
  const lastAmount = added.findLast(hasMoney) ?? '';
  return expected.some(({ side, text = '', isNew, isLoose, isLasting }) => {
    if (side === 'symptom') return isNew || (!isLasting && seen.hasReacted);
    return !isLoose || (isNew && (!hasMoney(text) || showsText(lastAmount, text)));
  });
}

function hasMoney(text: string): boolean {
  return amountsIn(text).some(({ currency }) => currency);
}

function signOf(finding: Finding, seen: Observation): Sign {
  const { claim, wording } = finding;
  const { side, text } = claim;
  const isSo = isDoubtful(finding, seen) ? undefined : finding.isSo;
  const shows = (line: string): boolean => showsText(line, text ?? '');
  const wasSo = seen.earlier.find((other) => other.claim === claim)?.isSo;
  const isNew = text ? (isSo ? newLinesOf(seen) : seen.before).some(shows) : wasSo !== isSo;
  const name = text ? quote(text) : wording.affirmed ? `state (${wording.affirmed})` : 'error';
  const outcome = isSo ? `showed${isNew ? '' : ', as it did before the last step'}` : 'did not show';
  const doubt = finding.isSo === undefined ? 'could not be checked' : 'is in doubt, as the page has something like it';
  return {
    ...claim,
    pointsTo: isSo === undefined ? undefined : isSo === (side === 'symptom') ? 'bug' : 'fix',
    isNew,
    isLoose: text !== undefined && wording.affirmed === `${quote(text)} is shown`,
    fact: `the ${side === 'expected' ? 'expected' : 'reported'} ${name} ${isSo === undefined ? doubt : outcome}`,
  };
}
