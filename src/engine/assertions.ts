import type { Driver } from '../browser/driver.ts';
import { stopFor } from '../browser/stop.ts';
import { parseAssertion } from '../language/parse.ts';
import type { Check } from '../language/types.ts';
import { fillIn } from '../language/variables.ts';
import { bindCheck } from '../suite/checks.ts';
import type { Assertion } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import { notUnderstood } from './beyond-grammar.ts';
import { verify } from './checks/verify.ts';
import { judge } from './model/judge.ts';
import type { MaskedModel } from './model/masked-model.ts';

export interface AssertionOutcome {
  /** What stopped the assertion, if anything did. */
  error?: unknown;
  /** The page's words on which a model found it true. */
  quote?: string;
}

/** Checks come first and together, while the page is as the last step left it. A model judges the rest. */
export async function checkAssertions(
  assertions: Assertion[],
  driver: Driver,
  values: Values,
  maskedModel: MaskedModel | undefined,
): Promise<AssertionOutcome[]> {
  const bound = assertions.map(({ text, check }): { checks?: Check[]; error?: unknown } => {
    try {
      return { checks: check ? [bindCheck(check, values.lookup)] : parseAssertion(text, values.lookup) };
    } catch (error) {
      return { error };
    }
  });
  const all = bound.flatMap(({ checks = [] }) => checks);
  const misses = all.length > 0 ? await driver.watchdog.guard(verify(driver, all)) : [];
  const outcomes: AssertionOutcome[] = [];
  for (const [index, { checks, error }] of bound.entries()) {
    const miss = checks?.map((check) => misses[all.indexOf(check)]).find(Boolean);
    if (checks || error) outcomes.push({ error: error ?? (miss && stopFor(miss)) });
    else if (!maskedModel) outcomes.push({ error: notUnderstood('assertion') });
    else {
      const statement = fillIn(assertions[index]?.text ?? '', values.lookup);
      outcomes.push(
        await driver.watchdog.guard(judge(maskedModel, driver, statement)).catch((stop: unknown) => ({ error: stop })),
      );
    }
  }
  return outcomes;
}
