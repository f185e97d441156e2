// The secrets that are written literally in a suite. The test reads each from the environment instead.
import { secretsOf } from '../../language/plan.ts';
import { fillIn, variablesIn } from '../../language/variables.ts';
import { isSecretHeader } from '../../shared/secret-names.ts';
import type { Step, Suite } from '../../suite/types.ts';
import { placeholder, splitAtPlaceholders } from './code.ts';

/** Maps each secret to its file, line and number, by which a warning can name it. */
export function secretsIn(suites: Suite[]): Map<string, string> {
  const fixtures = new Map(suites.flatMap((suite) => Object.entries(suite.fixtures)));
  const seen = new Set<string>();
  // A fixture that a secret step types is a secret too.
  const literalParts = (value: string): string[] =>
    splitAtPlaceholders(value).flatMap((part, at, { length }) => {
      if (at % 2 === 0) return (length === 1 ? /\S/ : /[\p{L}\p{N}]/u).test(part) ? [part] : [];
      const fixture = fixtures.get(part);
      if (typeof fixture !== 'string' || seen.has(part)) return [];
      seen.add(part);
      return literalParts(fillIn(fixture, placeholder));
    });
  const secrets = new Map<string, string>();
  for (const { file, cases } of suites) {
    for (const step of cases.flatMap(({ steps }) => steps)) {
      for (const [at, value] of [...new Set(valuesOf(step).flatMap(literalParts))].entries())
        if (!secrets.has(value)) secrets.set(value, `${file}:${step.line}: secret value ${at + 1}`);
    }
  }
  return secrets;
}

/** An exported file is committed, so it also leaves out the credentials in a request that is not marked as secret. */
function valuesOf(step: Step): string[] {
  const { secret, request } = step;
  if (secret || !request) return secretsOf(step, placeholder);
  return Object.entries(request.headers ?? {}).flatMap(([name, value]) =>
    isSecretHeader(name) && variablesIn(value).length === 0 ? fillIn(value, placeholder) : [],
  );
}
