// The secrets that are written literally in a suite. The test reads each from the environment instead.
import { secretsOf } from '../../language/plan.ts';
import { fillIn, variablesIn, withArguments } from '../../language/variables.ts';
import { isSecretHeader } from '../../shared/secret-names.ts';
import { stepsOf } from '../../suite/leaves.ts';
import type { Step, Suite } from '../../suite/types.ts';
import { hasVariable, placeholder, splitAtPlaceholders } from './code.ts';

/** Maps each secret to its file, line and number, by which a warning can name it. */
export function secretsIn(suites: Suite[]): Map<string, string> {
  const fixturesNamed = (name: string): unknown[] =>
    suites.flatMap(({ fixtures, users }) => [
      fixtures[name],
      ...[...users].map(([user, setup]) => name.startsWith(`${user}.`) && setup?.fixtures[name.slice(user.length + 1)]),
    ]);
  const seen = new Set<string>();
  // A fixture that a secret step types is a secret too.
  const literalParts = (value: string): string[] =>
    splitAtPlaceholders(value).flatMap((part, at, { length }) => {
      if (at % 2 === 0) return (length === 1 ? /\S/ : /[\p{L}\p{N}]/u).test(part) ? [part] : [];
      if (seen.has(part)) return [];
      seen.add(part);
      return fixturesNamed(part).flatMap((text) =>
        typeof text === 'string' ? literalParts(fillIn(text, placeholder)) : [],
      );
    });
  const secrets = new Map<string, string>();
  for (const { cases } of suites) {
    for (const step of cases.flatMap(stepsOf)) {
      for (const [at, value] of [...new Set(valuesOf(step).flatMap(literalParts))].entries())
        if (!secrets.has(value)) secrets.set(value, `${step.file}:${step.line}: secret value ${at + 1}`);
    }
  }
  return secrets;
}

/** An exported file is committed, so it also leaves out the credentials in a request that is not marked as secret. */
function valuesOf(step: Step): string[] {
  const { secret, request, args, code, secretArguments = [] } = step;
  const lookup = withArguments(args, placeholder);
  const passed = secretArguments.map((text) => fillIn(text, placeholder));
  if (secret || !request) return [...passed, ...(code ? [] : secretsOf(step, lookup))];
  return Object.entries(request.headers ?? {}).flatMap(([name, value]) => {
    if (!isSecretHeader(name)) return [];
    const names = variablesIn(value);
    return names.length === 0 ? fillIn(value, placeholder) : names.map(lookup).filter((text) => !hasVariable(text));
  });
}
