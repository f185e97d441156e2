// From what the browser showed to a verdict. Wherever a second reading is possible, it cannot tell. Pure.
import { quote } from '../../shared/text.ts';
import type { BugReport } from './bug-report.ts';
import { actionLeftOut, doubtAboutFix, doubtAboutSetup, isHedged } from './doubts.ts';
import { type Presence, presenceOf, type Testimony } from './presence.ts';
import { COMPLAINT, type Side, type Sign, type Signs } from './signs.ts';

export type Verdict = 'reproduced' | 'not_reproduced' | 'could_not_tell';

export interface Ruling {
  verdict: Verdict;
  reason: string;
}

interface Finding {
  sign: Sign;
  presence: Presence;
}

const NOTHING_HAPPENS =
  /\b(nothing|no (response|reaction|effect|change|message|confirmation|feedback)|(does|did)(n['’]t| not) (work|respond|react|change|update|appear|show|do)|unresponsive|missing|blank|empty|never)\b/i;

export function rule(report: BugReport, reading: Signs, seen: Testimony): Ruling {
  const { signs, hasUnseenSymptom } = reading;
  const unsure = (reason: string): Ruling => ({ verdict: 'could_not_tell', reason });
  if (signs.length === 0) return unsure('the steps were carried out, but the report gives nothing exact to look for');
  const found = signs.map((sign) => ({ sign, presence: presenceOf(sign, signs, seen) }));
  const facts = found.map(({ sign, presence }) => `${nameOf(sign)} ${WORDS[presence]}`).join('; ');
  const unless = (doubt: string | undefined, verdict: Verdict): Ruling =>
    doubt ? unsure(`${facts}, but ${doubt}`) : { verdict, reason: facts };

  // No account or data makes a crash right.
  if (showsBug(found, report, seen)) return unless(seen.hasBroken ? undefined : doubtAboutSetup(report), 'reproduced');
  if (showsFix(found, report, reading, seen))
    return unless(doubtAboutFix(report, hasUnseenSymptom, seen), 'not_reproduced');
  return unsure(`${facts}, which settles nothing`);
}

function showsBug(found: Finding[], report: BugReport, seen: Testimony): boolean {
  const [symptoms, wishes] = [on(found, 'symptom'), on(found, 'options')];
  if (symptoms.length === 0) return found.some((finding) => isWishDenied(finding, report, seen));
  const lacksWish = wishes.some((presence) => presence === 'absent' || presence === 'near');
  const hasCrashed = found.some(
    ({ sign, presence }) =>
      presence === 'new' && (sign.kind === 'script_error' || (sign.kind === 'status' && sign.status >= 500)),
  );
  if (hasCrashed && !all(wishes, 'new')) return true;
  return all(symptoms, 'new', 'old') && (lacksWish || (symptoms.includes('new') && !wishes.includes('new')));
}

function showsFix(found: Finding[], { actual }: BugReport, { isCovered }: Signs, seen: Testimony): boolean {
  const [symptoms, wishes] = [on(found, 'symptom'), on(found, 'options')];
  const isDenied = found.some(({ sign }) => sign.kind === 'statement' || (sign.kind === 'text' && sign.isDenied));
  if (wishes.length === 0) return all(symptoms, 'absent') && !hasComplaint(seen) && (seen.hasReacted || isDenied);
  if (symptoms.length > 0)
    return (
      (all(symptoms, 'absent') && all(wishes, 'new', 'old')) || (all(symptoms, 'absent', 'near') && all(wishes, 'new'))
    );
  // With no symptom to miss, all that was asked for must have been checked, or the very thing that was denied.
  if (actual && isCovered.actual && isDenied) return all(wishes, 'new', 'old');
  return isCovered.expected && NOTHING_HAPPENS.test(actual) && all(wishes, 'new');
}

/** Words that are missing may only have been misremembered, so something else must bear the report out. */
function isWishDenied({ sign, presence }: Finding, report: BugReport, seen: Testimony): boolean {
  if (presence !== 'absent' && presence !== 'near') return false;
  if (seen.hasBroken) return true;
  if (seen.trouble || seen.asksForPassword || actionLeftOut(report)) return false;
  if (sign.kind !== 'text') return true;
  // What a field holds may be just what the reporter wanted.
  const isInField =
    seen.aside.some((text) => text.includes(sign.text)) && !/\b(list|table|added)/i.test(report.expected);
  if (hasComplaint(seen) || isInField) return false;
  const isExact = /^\p{Lu}|\d/u.test(sign.text) && !isHedged(report) && (presence === 'absent' || /\d/.test(sign.text));
  return (sign.isDenied && isExact) || (!seen.hasReacted && NOTHING_HAPPENS.test(report.actual));
}

function hasComplaint({ now, before }: Testimony): boolean {
  return now.some((line) => !before.includes(line) && COMPLAINT.test(line));
}

function on(found: Finding[], side: Side): Presence[] {
  return found.filter(({ sign }) => sign.side === side).map(({ presence }) => presence);
}

function all(presences: Presence[], ...kinds: Presence[]): boolean {
  return presences.length > 0 && presences.every((one) => kinds.includes(one));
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
  return `the ${sign.side === 'options' ? 'expected' : 'reported'} ${what}`;
}
