// Writes a bug report as a suite. The report's text goes in only as sentences and as words to look for, never as code.
import { stringify } from 'yaml';
import { addressOf } from '../../engine/actions/navigation.ts';
import { parseSentence } from '../../language/parse.ts';
import type { Option } from '../../language/types.ts';
import { literal, unfilled } from '../../language/variables.ts';
import { clip, escapeRegExp, quote } from '../../shared/text.ts';
import type { WrittenAssertion } from '../../suite/schema.ts';
import type { Claim } from './claims.ts';

const CASE_ID = 'reproduce';
const DESCRIBED =
  /^(my|your|our|their|an?|any|some|the|valid|invalid|random|correct|wrong)\s|^(something|anything|(user ?name|password|e-?mail|credentials|text))$/i;
const LONGEST_PAUSE = 30_000;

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

/** Why a step must not run, or undefined if it may. Anyone can write a bug report, so its steps are not trusted. */
export function reasonToRefuse(step: string, { baseUrl, origins }: Script): string | undefined {
  const own = [baseUrl, ...origins].map((url) => new URL(url).origin);
  const isOwn = (address: string): boolean => {
    try {
      return own.includes(new URL(addressOf(address, baseUrl)).origin);
    } catch {
      return false;
    }
  };
  const refusals = (option: Option): string[] => {
    if (option.type === 'upload') return ['a report may not upload a file'];
    const typed = option.type === 'log-in' ? [option.user, option.password] : 'value' in option ? [option.value] : [];
    const vague = typed.find(
      (value) => DESCRIBED.test(value) && !new RegExp(`['"‘“]${escapeRegExp(value)}`).test(step),
    );
    if (vague) return [`it describes what to type (${vague}), but does not give it`];
    if (option.type === 'pause' && option.ms > LONGEST_PAUSE)
      return [`a report may not wait more than ${LONGEST_PAUSE / 1000} s`];
    return option.type === 'open' && !isOwn(option.address) ? ["it leads outside the target's origins"] : [];
  };
  const clauses = parseSentence(literal(step), unfilled);
  if (!clauses && /^(log|sign) ?in\b/i.test(step)) return 'it does not say with which name and password to sign in';
  return clauses?.flatMap(({ options }) => options.flatMap(refusals))[0];
}
