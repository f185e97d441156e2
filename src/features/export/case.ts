// The body of one case: a `test.step` for each sentence and assertion.

import path from 'node:path';
import type { CaseMemory } from '../../engine/healing/memory.ts';
import { parseAssertion } from '../../language/parse.ts';
import type { StepPlan } from '../../language/plan.ts';
import { endsWithCheck, opensAddress, planStep } from '../../language/plan.ts';
import type { Clause } from '../../language/types.ts';
import { fillIn } from '../../language/variables.ts';
import { bindCheck } from '../../suite/checks.ts';
import type { Assertion, Case, Step, Suite } from '../../suite/types.ts';
import type { StepContext } from './actions.ts';
import { checkCode } from './checks.ts';
import { block, call, hasVariable, literal, marked, NotExportable, type Variables } from './code.ts';
import { namesIn } from './helpers/index.ts';
import { captureCode, requestCode } from './requests.ts';
import { clausesCode, throwing, unparsedCode } from './sentence.ts';

export interface CaseContext {
  suite: Suite;
  out: string;
  variables: Variables;
  base: string | undefined;
  warnings: string[];
}

/** What a case has seen so far. Each case that checks one starts it afresh. */
const RECORDS = ['consoleErrors', 'failedRequests', 'downloads'];

export function caseCode(testCase: Case, memory: CaseMemory, context: CaseContext): string[] {
  const { steps, assertions, captures } = testCase;
  const plans = steps.map((step, at) => planStep(step, steps.slice(at + 1), marked));
  const first = steps.findIndex(({ request }) => !request);
  const start = `if (page.url() === 'about:blank') await act(() => ${call('open', "''", context.base)});`;
  const body = steps.flatMap((step, at) => {
    const needsPage = at === first && !opensAddress(step, marked);
    return [...(needsPage ? [start] : []), ...stepCode(step, plans[at] as StepPlan, memory, context)];
  });
  if (first < 0 && assertions.length > 0) body.push(start);
  body.push(...assertions.flatMap((assertion) => assertionCode(assertion, context)));
  const canFail =
    assertions.length + captures.length > 0 || plans.some(({ clauses }) => !clauses || isBinding(clauses));
  if (!canFail) {
    body.push(
      ...guarded('Check something', testCase.line, context, () => {
        throw new NotExportable('this case checks nothing, and none of its steps can fail');
      }),
    );
  } else if (assertions.length === 0 && first >= 0 && !endsWithCheck(steps.at(-1) as Step, marked)) {
    body.push('await rest();', 'expectNoErrorPage();');
  }
  if (captures.length > 0) {
    const code = (): string[] => captures.map((capture) => captureCode(capture, context.variables));
    body.push(...guarded(`Capture ${captures.map(({ name }) => name).join(', ')}`, testCase.line, context, code));
  }
  const used = namesIn(body.join('\n'));
  if (used.has('expectDownload')) used.add('downloads');
  return [...RECORDS.filter((name) => used.has(name)).map((name) => `${name}.length = 0;`), ...body];
}

function isBinding(clauses: Clause[]): boolean {
  return !clauses[0]?.isCondition && clauses.some(({ optional }) => !optional);
}

function warner({ suite, warnings }: CaseContext, line: number): (message: string) => void {
  return (message) => warnings.push(`${suite.file}:${line}: ${message}`);
}

/** A step whose code cannot be written throws, so that the test is never green without it. */
function guarded(title: string, line: number, context: CaseContext, code: () => string[]): string[] {
  let body: string[];
  try {
    body = code();
  } catch (error) {
    if (!(error instanceof NotExportable)) throw error;
    const reason = context.variables.shown(error.message);
    warner(context, line)(`${reason}. The test fails at this step`);
    body = [throwing(reason)];
  }
  return block(`await test.step(${literal(context.variables.shown(fillIn(title, marked)))}, async () =>`, body, '});');
}

function stepCode(step: Step, { clauses, answers }: StepPlan, memory: CaseMemory, context: CaseContext): string[] {
  const { suite, out, variables, base } = context;
  let names = 0;
  const inner: StepContext = {
    variables,
    base,
    memory: memory.get(step.id),
    pathOf: (file) =>
      file.startsWith('${') ? file : path.relative(out, path.resolve(suite.file, '..', file)).replaceAll(path.sep, '/'),
    newName: () => (names++ === 0 ? 'target' : `target${names}`),
    warn: warner(context, step.line),
  };
  const isUnread = step.secret && !step.request && !clauses;
  return guarded(isUnread ? 'A secret step' : step.text, step.line, context, () => {
    if (step.request) return requestCode(step.request, step.captures, inner);
    if (isUnread) throw new NotExportable('this secret step needs a model; reword it');
    const code = clauses ? clausesCode(clauses, inner) : unparsedCode(fillIn(step.text, marked), answers, inner);
    return [...code, ...step.captures.map((capture) => captureCode(capture, variables))];
  });
}

function assertionCode({ text, check, line }: Assertion, context: CaseContext): string[] {
  const { variables } = context;
  return guarded(text, line, context, () => {
    if (check?.kind === 'count') {
      const count = fillIn(check.equals, marked);
      const code = hasVariable(count) ? `Number.parseInt(${variables.code(count)}, 10)` : String(Number(count));
      return checkCode(bindCheck({ ...check, equals: '0' }, marked), variables, code);
    }
    const checks = check ? [bindCheck(check, marked)] : parseAssertion(text, marked);
    if (!checks) throw new NotExportable('only a model can judge this assertion; give it a check, or quote the text');
    return checks.flatMap((one) => checkCode(one, variables));
  });
}
