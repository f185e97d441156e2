// A bug report as a suite. Its text goes in only as sentences and as words to look for.
import { stringify } from 'yaml';
import { addressOf } from '../../engine/actions/navigation.ts';
import { parseSentence } from '../../language/parse.ts';
import type { Option } from '../../language/types.ts';
import { literal, unfilled } from '../../language/variables.ts';
import { clip, escapeRegExp, quote } from '../../shared/text.ts';
import type { WrittenAssertion } from '../../suite/schema.ts';
import type { Sign } from './signs.ts';

const CASE_ID = 'reproduce';
const DESCRIBED =
  /^(my|your|our|their|an?|any|some|the|valid|invalid|random|correct|wrong)\s|^(something|anything|(user ?name|password|e-?mail|credentials|text))$/i;
const LONGEST_PAUSE = 30_000;

export interface Script {
  title: string;
  baseUrl: string;
  origins: string[];
  steps: string[];
  signs: Sign[];
  /** Its checks would hold while the bug exists, so it gets one that cannot pass until a person has written it. */
  lacksCheck?: boolean;
}

/** It fails while the bug exists. It has no variables, so nothing in it can read the environment. */
export function suiteText({ title, baseUrl, origins, steps, signs, lacksCheck }: Script): string {
  const expect = signs.flatMap((sign) => assertionFor(sign, signs));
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

function assertionFor(sign: Sign, all: Sign[]): WrittenAssertion[] {
  if (sign.kind === 'status') return [{ assert: 'no request fails', check: { kind: 'no_failed_requests' } }];
  if (sign.kind === 'script_error')
    return [{ assert: 'the console shows no errors', check: { kind: 'no_console_errors' } }];
  const text = literal(sign.text);
  if (sign.kind === 'statement') return sign.side === 'options' ? [{ assert: text }] : [];
  if (sign.side === 'options')
    return [{ assert: `${quote(text)} is shown`, check: { kind: 'visible_text', contains: text } }];
  // "0 items" would be found in the "10 items" of a mended page.
  const isInWish = all.some(
    (options) =>
      options.side === 'options' &&
      options.kind === 'text' &&
      options.text.toLowerCase().includes(sign.text.toLowerCase()),
  );
  return isInWish ? [] : [{ assert: `${quote(text)} is not shown`, check: { kind: 'absent_text', any_of: [text] } }];
}

/** Why a stranger's step will not be carried out, if it will not. */
export function objectionTo(step: string, { baseUrl, origins }: Script): string | undefined {
  const own = [baseUrl, ...origins].map((url) => new URL(url).origin);
  const isOwn = (address: string): boolean => {
    try {
      return own.includes(new URL(addressOf(address, baseUrl)).origin);
    } catch {
      return false;
    }
  };
  const objection = (option: Option): string[] => {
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
  return clauses?.flatMap(({ options }) => options.flatMap(objection))[0];
}
