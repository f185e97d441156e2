// From steps that have been carried out back to steps that a suite file can hold.
import { isDeepStrictEqual } from 'node:util';
import { parseSentence } from '../../language/parse.ts';
import { tokenize } from '../../language/tokens.ts';
import type { Clause } from '../../language/types.ts';
import { substitute, unfilled } from '../../language/variables.ts';
import type { StepResult } from '../../results/report.ts';
import { mapTexts } from '../../shared/text.ts';
import type { PlainStep } from '../../suite/typed-step.ts';
import type { Step } from '../../suite/types.ts';

/** With the values of its example or call put in, since the copy has neither. */
export function plainOf({ text, request, mock, secret, captures, user, timeoutMs, args }: Step): PlainStep {
  const entries = Object.entries({
    do: !request && !mock && text,
    request,
    mock,
    secret,
    capture: captures.length > 0 && captures,
    as: user,
    timeout: timeoutMs && timeoutMs / 1000,
  }).filter(([, value]) => value);
  const plain = mapTexts(Object.fromEntries(entries), (one) => substitute(one, args), new Set());
  return entries.length === 1 && typeof plain.do === 'string' ? plain.do : plain;
}

/** What a step did before it stopped: its inner steps that passed, and the first clauses of the one that did not. */
export function workedPartOf(step: Step, result: StepResult | undefined, clausesDone: number): PlainStep[] {
  const passed = step.inner?.filter((_, at) => result?.inner?.[at]?.status === 'passed') ?? [];
  const stopped = step.inner ? step.inner[passed.length] : step;
  const text = stopped && clausesDone > 0 && firstClauses(stopped.text, clausesDone);
  return [...passed, ...(text ? [{ ...stopped, text, captures: [] }] : [])].map(plainOf);
}

/** The shortest start of the sentence that is read as just those clauses. */
export function firstClauses(sentence: string, count: number): string | undefined {
  const meaningOf = (clauses: Clause[] = []): unknown =>
    clauses.map(({ options }) => options.filter(({ joinsNext }) => !joinsNext));
  const wanted = meaningOf(parseSentence(sentence, unfilled)?.slice(0, count));
  let start = '';
  for (const { gap, raw } of tokenize(sentence, unfilled)) {
    start += gap + raw;
    const clauses = parseSentence(start, unfilled);
    if (clauses && isDeepStrictEqual(meaningOf(clauses), wanted)) return start;
  }
  return undefined;
}
