import { verify } from '../browser/checks/verify.ts';
import type { Stage } from '../browser/stage.ts';
import { Stop } from '../browser/stop.ts';
import type { Advisor } from '../model/advisor.ts';
import { judge } from '../model/judge.ts';
import { parseAssertion } from '../steps/parse.ts';
import type { Check } from '../steps/types.ts';
import { fillIn } from '../steps/variables.ts';
import { bindCheck } from '../suite/checks.ts';
import type { Assertion } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import { notUnderstood, unlessStuck } from './step.ts';

export interface Verdict {
  /** What stopped the assertion, if anything did. */
  error?: unknown;
  /** The page's words on which a model found it true. */
  quote?: string;
}

/** Checks come first and together, while the page is as the last step left it. A model judges the rest. */
export async function verdictsOn(
  assertions: Assertion[],
  stage: Stage,
  values: Values,
  advisor: Advisor | undefined,
): Promise<Verdict[]> {
  const bound = assertions.map(({ text, check }): { checks?: Check[]; error?: unknown } => {
    try {
      return { checks: check ? [bindCheck(check, values.lookup)] : parseAssertion(text, values.lookup) };
    } catch (error) {
      return { error };
    }
  });
  const all = bound.flatMap(({ checks = [] }) => checks);
  const misses = all.length > 0 ? await unlessStuck(stage, verify(stage, all)) : [];
  const verdicts: Verdict[] = [];
  for (const [index, { checks, error }] of bound.entries()) {
    const miss = checks?.map((check) => misses[all.indexOf(check)]).find(Boolean);
    if (checks || error)
      verdicts.push({ error: error ?? (miss && new Stop(miss.notFiled ? 'broken' : 'failed', miss)) });
    else if (!advisor) verdicts.push({ error: notUnderstood('assertion') });
    else {
      const statement = fillIn(assertions[index]?.text ?? '', values.lookup);
      verdicts.push(
        await unlessStuck(stage, judge(advisor, stage, statement)).catch((stop: unknown) => ({ error: stop })),
      );
    }
  }
  return verdicts;
}
