import type { Driver } from '../browser/driver.ts';
import { stopFor } from '../browser/stop.ts';
import { parseAssertion } from '../language/parse.ts';
import type { Check } from '../language/types.ts';
import { fillIn, type Lookup, withArguments } from '../language/variables.ts';
import { bindCheck } from '../suite/checks.ts';
import type { Assertion } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import { notUnderstood } from './beyond-grammar.ts';
import { holdsAtRest, verify } from './checks/verify.ts';
import { confirmAbsence, judge } from './model/judge.ts';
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
  const lookupFor = ({ args }: Assertion): Lookup => withArguments(args, values.lookupShared);
  const bound: { checks?: Check[]; error?: unknown }[] = [];
  for (const assertion of assertions)
    bound.push(
      await checksOf(driver, assertion, lookupFor(assertion)).then(
        (checks) => ({ checks }),
        (error: unknown) => ({ error }),
      ),
    );
  const all = bound.flatMap(({ checks = [] }) => checks);
  const misses = all.length > 0 ? await driver.watchdog.guard(verify(driver, all)) : [];
  const outcomes: AssertionOutcome[] = [];
  for (const [index, { checks, error }] of bound.entries()) {
    const assertion = assertions[index] as Assertion;
    const { text, check } = assertion;
    const own = checks?.flatMap((one) => misses[all.indexOf(one)] ?? []);
    const miss = own?.find(({ isProvisional }) => !isProvisional) ?? own?.[0];
    if (maskedModel && !error && !check && (!checks || miss?.isProvisional)) {
      const judged = driver.watchdog.guard(judge(maskedModel, driver, fillIn(text, lookupFor(assertion))));
      outcomes.push(await judged.catch((stop: unknown) => ({ error: stop })));
    } else if (maskedModel && checks && !check && !miss) {
      const confirmed = confirmAbsence(maskedModel, driver, checks, fillIn(text, lookupFor(assertion)));
      outcomes.push({ error: await confirmed.catch((stop: unknown) => stop) });
    } else outcomes.push({ error: error ?? (checks ? miss && stopFor(miss) : notUnderstood('assertion')) });
  }
  return outcomes;
}

/** None if the assertion has a condition that does not hold. Undefined if its words are beyond the grammar. */
async function checksOf(driver: Driver, { text, check }: Assertion, lookup: Lookup): Promise<Check[] | undefined> {
  if (check) return [bindCheck(check, lookup)];
  const { condition, checks } = parseAssertion(text, lookup) ?? {};
  return condition && !(await driver.watchdog.guard(holdsAtRest(driver, condition))) ? [] : checks;
}
