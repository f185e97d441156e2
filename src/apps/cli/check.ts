import { checkHandler } from '../../engine/checks/table.ts';
import { parseAssertion, parseSentence } from '../../language/parse.ts';
import { secretsOf } from '../../language/plan.ts';
import { restateClauses } from '../../language/restate.ts';
import { restateCheck } from '../../language/restate-check.ts';
import type { Clause, SingleCheck } from '../../language/types.ts';
import { unfilled } from '../../language/variables.ts';
import type { Environment } from '../../shared/environment.ts';
import { printable } from '../../shared/printable.ts';
import { Redactor } from '../../shared/redact.ts';
import { plural } from '../../shared/text.ts';
import { bindCheck, describeCheck, UnusableValue } from '../../suite/checks.ts';
import { loadSuites } from '../../suite/load.ts';
import type { Assertion, Step, Suite } from '../../suite/types.ts';

export interface CheckOptions {
  json?: boolean;
  strict?: boolean;
}

interface Entry {
  file: string;
  line: number;
  text: string;
  understood: boolean;
  reading: string | null;
}

const NEEDS_MODEL = 3;

/** Gives the exit code. */
export async function check(patterns: string[], { json, strict }: CheckOptions, env: Environment): Promise<number> {
  const loaded = await loadSuites(patterns, { baseUrl: undefined, env, checkOnly: true });
  const suites = [...new Set([...loaded.flatMap(({ setup }) => setup ?? []), ...loaded])];
  const redactor = new Redactor();
  for (const step of suites.flatMap(({ cases }) => cases.flatMap(({ steps }) => steps)))
    for (const secret of secretsOf(step, unfilled)) redactor.add(secret);
  const entries = suites.map((suite) => redactor.data(entriesOf(suite)));
  if (json) process.stdout.write(`${JSON.stringify(entries.flat(), null, 2)}\n`);
  else for (const [index, suite] of suites.entries()) printSuite(suite, entries[index] ?? [], strict);
  return strict && entries.flat().some(({ understood }) => !understood) ? NEEDS_MODEL : 0;
}

function printSuite({ file, cases }: Suite, entries: Entry[], withReadings = false): void {
  const print = (line: string): boolean => process.stdout.write(`${printable(line)}\n`);
  const count = entries.filter(({ understood }) => !understood).length;
  const summary = count === 0 ? 'none needs a model' : `${plural(count, 'sentence')} would need a model`;
  print(`${file}: valid, ${plural(cases.length, 'case')}, ${summary}`);
  for (const { line, text, reading } of entries.filter(({ understood }) => withReadings || !understood)) {
    print(`  ${file}:${line}: ${text}`);
    if (withReadings) print(`    ${reading ? `→ ${reading}` : '✗ not understood'}`);
  }
}

function entriesOf({ file, cases }: Suite): Entry[] {
  const entry = (line: number, text: string, reading: string | undefined): Entry => ({
    file,
    line,
    text,
    understood: reading !== undefined,
    reading: reading ?? null,
  });
  return cases.flatMap(({ steps, assertions }) => [
    ...steps.map((step) => {
      const reading = readStep(step);
      // What a secret step types is known only if the step is understood.
      return entry(step.line, step.secret && !reading ? '(a secret step)' : step.text, reading);
    }),
    ...assertions.map((assertion) => entry(assertion.line, assertion.text, readAssertion(assertion))),
  ]);
}

const expectationOf = (one: SingleCheck): string => checkHandler(one.kind).expectation(one);

function readStep({ text, request, isSetup }: Step): string | undefined {
  if (request) return `send the request ${text}`;
  const clauses = parseSentence(text, unfilled, isSetup);
  return clauses && restateClauses(clauses, expectationOf);
}

function readAssertion({ text, check: written }: Assertion): string | undefined {
  if (written) {
    try {
      return restateCheck(bindCheck(written, unfilled), expectationOf);
    } catch (error) {
      // A count that comes from a variable is no number yet.
      if (error instanceof UnusableValue) return `expect ${describeCheck(written)}`;
      throw error;
    }
  }
  const statement = parseAssertion(text, unfilled);
  if (!statement) return undefined;
  const { condition, checks } = statement;
  const clauses = [condition ?? [], checks]
    .flat()
    .map(
      (one): Clause => ({ options: [{ type: 'check', check: one }], optional: false, isCondition: one === condition }),
    );
  return restateClauses(clauses, expectationOf);
}
