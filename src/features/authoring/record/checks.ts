import type { Driver } from '../../../browser/driver.ts';
import type { Claim } from '../../../browser/in-page/record/messages.ts';
import { verify } from '../../../engine/checks/verify.ts';
import { parseAssertion } from '../../../language/parse.ts';
import type { Passwords } from './passwords.ts';
import { write } from './sentences.ts';
import { isVolatile, lastingPart } from './volatile.ts';

const LONGEST_TEXT = 80;

/** The first claim that a run's own check finds to hold now, or else why none does. */
export async function provenClaim(driver: Driver, claims: Claim[], passwords: Passwords): Promise<Claim | string> {
  let problem = 'there is nothing to check there';
  for (const claim of claims.flatMap((one) => variantsOf(one, passwords))) {
    const written = write({ type: 'check', claim }, passwords);
    if ('problem' in written) {
      problem = written.problem;
      continue;
    }
    const checks = parseAssertion(written.sentence, passwords.lookup)?.checks;
    if (checks && (await verify(driver, checks, 0)).every((miss) => !miss)) return claim;
    problem = `this check would not pass, so it is not recorded: ${written.sentence}`;
  }
  return problem;
}

function variantsOf(claim: Claim, passwords: Passwords): Claim[] {
  if (claim.about !== 'text') return [claim];
  const { text: whole, row, label, isMessage } = claim;
  if ((row && isVolatile(row)) || (label && isVolatile(whole))) return [];
  const plain = { ...claim, isMessage: false };
  // A password that has been cut in two would not be recognised.
  if (label || passwords.showIn(whole) || passwords.hide(whole) !== whole) return [plain];
  const part = lastingPart(whole);
  const text = part.length > LONGEST_TEXT ? part.slice(0, LONGEST_TEXT + 1).replace(/\s+\S*$/, '') : part;
  // A word or two that are left of a message say too little without its place.
  return [...(isMessage && part !== whole ? [{ ...claim, text }] : []), { ...plain, text }, plain];
}
