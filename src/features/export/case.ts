// The body of one case: a `test.step` for each sentence and assertion.

import path from 'node:path';
import type { CaseMemory } from '../../engine/healing/memory.ts';
import { parseAssertion } from '../../language/parse.ts';
import { endsWithCheck, opensAddress, planStep, type StepPlan } from '../../language/plan.ts';
import type { Clause, Statement } from '../../language/types.ts';
import { fillIn } from '../../language/variables.ts';
import { bindCheck } from '../../suite/checks.ts';
import type { Assertion, Case, Step, Suite } from '../../suite/types.ts';
import type { StepContext } from './actions.ts';
import { checkCode, conditionCode } from './checks.ts';
import { block, call, hasVariable, literal, NotExportable, namesIn, placeholder, type Variables } from './code.ts';
import { captureCode, requestCode } from './requests.ts';
import { clausesCode, hasPlan, notExportedCode, unparsedCode } from './sentence.ts';

export interface CaseContext {
  suite: Suite;
  out: string;
  variables: Variables;
  base: string | undefined;
  warnings: string[];
}

/** The lists in helpers/events.ts that a case empties first if it checks them, so that earlier cases do not count. */
const EVENT_LISTS = ['consoleErrors', 'failedRequests', 'downloads'];

export function caseCode(testCase: Case, memory: CaseMemory, context: CaseContext): string[] {
  const { steps, assertions, captures } = testCase;
  const plans = steps.map((step, at) =>
    planStep(step, steps.slice(at + 1), placeholder, placeholder, assertions.length > 0),
  );
  const first = steps.findIndex(({ request }) => !request);
  const start = `if (page.url() === 'about:blank') await act(() => ${call('open', "''", context.base)});`;
  const body = steps.flatMap((step, at) => {
    const needsPage = at === first && !opensAddress(step, placeholder);
    return [...(needsPage ? [start] : []), ...stepCode(step, plans[at] as StepPlan, memory, context)];
  });
  if (first < 0 && assertions.length > 0) body.push(start);
  body.push(...assertions.flatMap((assertion) => assertionCode(assertion, context)));
  const canFail =
    assertions.length + captures.length > 0 || plans.some(({ clauses }) => !clauses || hasRequiredClause(clauses));
  if (!canFail) {
    body.push(
      ...testStepCode('Check something', testCase.line, context, () => {
        throw new NotExportable('this case checks nothing, and none of its steps can fail');
      }),
    );
  } else if (assertions.length === 0 && first >= 0 && !endsWithCheck(steps.at(-1) as Step, placeholder)) {
    body.push('await waitUntilIdle();', 'expectNoErrorPage();');
  }
  if (captures.length > 0) {
    const code = (): string[] => captures.map((capture) => captureCode(capture, context.variables));
    body.push(...testStepCode(`Capture ${captures.map(({ name }) => name).join(', ')}`, testCase.line, context, code));
  }
  const used = namesIn(body.join('\n'));
  if (used.has('expectDownload')) used.add('downloads');
  return [...EVENT_LISTS.filter((name) => used.has(name)).map((name) => `${name}.length = 0;`), ...body];
}

function hasRequiredClause(clauses: Clause[]): boolean {
  return !clauses[0]?.isCondition && clauses.some(({ optional }) => !optional);
}

function warnAt({ suite, warnings }: CaseContext, line: number): (message: string) => void {
  return (message) => warnings.push(`${suite.file}:${line}: ${message}`);
}

/** A step whose code cannot be written throws, so that the test is never green without it. */
function testStepCode(title: string, line: number, context: CaseContext, code: () => string[]): string[] {
  let body: string[];
  try {
    body = code();
  } catch (error) {
    if (!(error instanceof NotExportable)) throw error;
    const reason = context.variables.display(error.message);
    warnAt(context, line)(`${reason}. The test fails at this step`);
    body = [notExportedCode(reason)];
  }
  return block(
    `await test.step(${literal(context.variables.display(fillIn(title, placeholder)))}, async () =>`,
    body,
    '});',
  );
}

function stepCode(
  step: Step,
  { clauses: parsed, answers, isCheckNext }: StepPlan,
  memory: CaseMemory,
  context: CaseContext,
): string[] {
  const { suite, out, variables, base } = context;
  let names = 0;
  const inner: StepContext = {
    variables,
    base,
    isCheckNext,
    memory: memory.get(step.id),
    pathOf: (file) =>
      file.startsWith('${') ? file : path.relative(out, path.resolve(suite.file, '..', file)).replaceAll(path.sep, '/'),
    newName: () => (names++ === 0 ? 'target' : `target${names}`),
    warn: warnAt(context, step.line),
  };
  const words = fillIn(step.text, placeholder);
  // A model is also asked about a sentence that parses, if the grammar's reading finds nothing.
  const clauses = hasPlan(inner.memory, words) ? undefined : parsed;
  const isUnparsedSecret = step.secret && !step.request && !clauses;
  return testStepCode(isUnparsedSecret ? 'A secret step' : step.text, step.line, context, () => {
    if (step.request) return requestCode(step.request, step.captures, inner);
    if (isUnparsedSecret) throw new NotExportable('this secret step needs a model; reword it');
    const code = clauses ? clausesCode(clauses, inner) : unparsedCode(words, answers, inner);
    return [...code, ...step.captures.map((capture) => captureCode(capture, variables))];
  });
}

function assertionCode({ text, check, line }: Assertion, context: CaseContext): string[] {
  const { variables } = context;
  const inner = { variables, warn: warnAt(context, line) };
  return testStepCode(text, line, context, () => {
    if (check?.kind === 'count') {
      const count = fillIn(check.equals, placeholder);
      const code = hasVariable(count) ? `Number.parseInt(${variables.code(count)}, 10)` : undefined;
      return checkCode(bindCheck({ ...check, equals: code ? '0' : count }, placeholder), inner, code);
    }
    const { condition, checks }: Partial<Statement> = check
      ? { checks: [bindCheck(check, placeholder)] }
      : (parseAssertion(text, placeholder) ?? {});
    if (!checks) throw new NotExportable('only a model can judge this assertion; give it a check, or quote the text');
    const code = checks.flatMap((one) => checkCode(one, inner));
    return condition ? block(`if (${conditionCode(condition, inner)})`, code) : code;
  });
}
