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
  for (const claim of claims.flatMap(variantsOf)) {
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

function variantsOf(claim: Claim): Claim[] {
  if (claim.about !== 'text') return [claim];
  if (claim.row && isVolatile(claim.row)) return [];
  const shortened = (text: string): string =>
    text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT + 1).replace(/\s+\S*$/, '') : text;
  return [...new Set([shortened(lastingPart(claim.text)), claim.text])].map((text) => ({ ...claim, text }));
}
