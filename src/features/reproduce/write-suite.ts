// Writes a bug report as a suite. The report's text goes in only as sentences and as words to look for, never as code.
import { stringify } from 'yaml';
import { literal } from '../../language/variables.ts';
import { clip, quote } from '../../shared/text.ts';
import type { WrittenAssertion } from '../../suite/schema.ts';
import type { Claim } from './claims.ts';

const CASE_ID = 'reproduce';

export interface Script {
  title: string;
  baseUrl: string;
  origins: string[];
  steps: string[];
  claims: Claim[];
  /** The checks would pass even with the bug, so the suite gets a TODO check that never passes. */
  lacksCheck?: boolean;
}

/** A suite that fails while the bug exists. It has no variables, so it cannot read the environment. */
export function suiteText({ title, baseUrl, origins, steps, claims, lacksCheck }: Script): string {
  const expect = claims.flatMap((claim) => assertionFor(claim, claims));
  if (lacksCheck) expect.push({ assert: 'TODO add a check for this bug' });
  const testCase = {
    id: CASE_ID,
    title: clip(title, 200),
    steps: steps.map(literal),
    expect: expect.length > 0 ? expect : undefined,
  };
  return stringify(
    { suite: 'Bug report', base_url: baseUrl, origins: origins.length > 0 ? origins : undefined, cases: [testCase] },
    { lineWidth: 0 },
  );
}

function assertionFor(claim: Claim, all: Claim[]): WrittenAssertion[] {
  if (claim.kind === 'status') return [{ assert: 'no request fails', check: { kind: 'no_failed_requests' } }];
  if (claim.kind === 'script_error')
    return [{ assert: 'the console shows no errors', check: { kind: 'no_console_errors' } }];
  const text = literal(claim.text);
  if (claim.kind === 'statement') return claim.side === 'expected' ? [{ assert: text }] : [];
  if (claim.side === 'expected')
    return [{ assert: `${quote(text)} is shown`, check: { kind: 'visible_text', contains: text } }];
  // A check that "0 items" is absent would fail on the fixed page, which shows "10 items".
  const isInExpected = all.some(
    (other) =>
      other.side === 'expected' && other.kind === 'text' && other.text.toLowerCase().includes(claim.text.toLowerCase()),
  );
  return isInExpected
    ? []
    : [{ assert: `${quote(text)} is not shown`, check: { kind: 'absent_text', any_of: [text] } }];
}
