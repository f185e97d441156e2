// The body of one case: a `test.step` for each sentence and assertion.

import path from 'node:path';
import type { CaseMemory } from '../../engine/healing/memory.ts';
import { parseAssertion, parseSentence } from '../../language/parse.ts';
import { endsWithCheck, opensAddress, planStep, type StepPlan } from '../../language/plan.ts';
import type { Clause, Statement } from '../../language/types.ts';
import { fillIn, withArguments } from '../../language/variables.ts';
import { bindCheck } from '../../suite/checks.ts';
import { leavesOf } from '../../suite/leaves.ts';
import type { Assertion, Case, Item, Step, Suite } from '../../suite/types.ts';
import type { StepContext } from './actions.ts';
import { lookupOf, memoryWith } from './arguments.ts';
import { checkCode, conditionCode } from './checks.ts';
import {
  block,
  call,
  hasVariable,
  indent,
  literal,
  NotExportable,
  namesIn,
  placeholder,
  type Variables,
} from './code.ts';
import { captureCode, mockCode, requestCode } from './requests.ts';
import { clausesCode, hasPlan, notExportedCode, unparsedCode } from './sentence.ts';

export interface CaseContext {
  suite: Suite;
  out: string;
  variables: Variables;
  base: string | undefined;
  /** Steps must say whose turn it is. */
  hasUsers: boolean;
  warnings: string[];
}

type User = Item['user'];
type Place = Pick<Item, 'file' | 'line' | 'args'>;

const SECRET_STEP = 'A secret step';
/** The lists in helpers/events.ts that a case empties first if it checks them, so that earlier cases do not count. */
const EVENT_LISTS = ['consoleErrors', 'failedRequests', 'downloads', 'sentRequests'];

export function caseCode(testCase: Case, memory: CaseMemory, context: CaseContext): string[] {
  const { steps, assertions, captures, after, timeoutMs } = testCase;
  const { suite, variables } = context;
  const place = { file: suite.file, line: testCase.line, args: testCase.args };
  const checks = assertions.flatMap(leavesOf);
  const writer = new SequenceWriter(memory, context);
  const body = writer.steps(steps, new Set(checks.map(({ user }) => user)));
  body.push(...assertions.flatMap((assertion) => writer.assertion(assertion)));
  if (assertions.length + captures.length === 0 && !steps.flatMap(leavesOf).some(canFail)) {
    body.push(
      ...testStepCode('Check something', place, context, () => {
        throw new NotExportable('this case checks nothing, and none of its steps can fail');
      }),
    );
  }
  if (captures.length > 0) {
    const lookup = lookupOf(testCase.args, variables);
    const code = (): string[] => captures.map((capture) => captureCode(capture, variables, lookup));
    const title = `Capture ${captures.map(({ name }) => name).join(', ')}`;
    body.push(...writer.turnTo(undefined), ...testStepCode(title, place, context, code));
  }
  const hook = restoringCode(new SequenceWriter(memory, context).steps(after, new Set()));
  const own = restoringCode(limitedCode(timeoutMs, body));
  const whole =
    after.length === 0
      ? own
      : [...block('await withAfterEach(async () =>', own, '}, async (unlessExcused) => {'), ...indent(hook), '});'];
  const used = namesIn(whole.join('\n'));
  if (used.has('expectDownload')) used.add('downloads');
  return [...EVENT_LISTS.filter((name) => used.has(name)).map((name) => `forget(${name});`), ...whole];
}

/** Writes steps and assertions in their order, and turns to each one's user. */
class SequenceWriter {
  readonly #memory: CaseMemory;
  readonly #context: CaseContext;
  /** The users who have a page by now. */
  readonly #started = new Set<User>();
  /** Null until the first turn, since what ran before may have ended as anyone. */
  #user: User | null = null;

  constructor(memory: CaseMemory, context: CaseContext) {
    this.#memory = memory;
    this.#context = context;
  }

  /** `checkers` are the users for whom assertions follow. */
  steps(steps: Step[], checkers: Set<User>): string[] {
    const leaves = steps.flatMap(leavesOf);
    return steps.flatMap((outer) => {
      const code = leavesOf(outer).flatMap((step) =>
        this.#leaf(step, outer, leaves.slice(leaves.indexOf(step) + 1), checkers),
      );
      if (!outer.inner) return code;
      const { variables } = this.#context;
      const lookup = lookupOf(outer.args, variables);
      const captures = (): string[] => outer.captures.map((capture) => captureCode(capture, variables, lookup));
      // What a secret step types is known only if the step is understood.
      const isHidden = outer.inner.some(
        ({ secret, request, text }) => secret && !request && !parseSentence(text, placeholder),
      );
      return testStepCode(isHidden ? SECRET_STEP : outer.text, outer, this.#context, () =>
        limitedCode(outer.timeoutMs, [...code, ...captures()]),
      );
    });
  }

  assertion(assertion: Assertion): string[] {
    const code = leavesOf(assertion).flatMap((leaf) => [
      ...this.turnTo(leaf.user),
      ...this.#start(leaf.user, false),
      ...assertionCode(leaf, this.#context),
    ]);
    return assertion.inner ? testStepCode(assertion.text, assertion, this.#context, () => code) : code;
  }

  turnTo(user: User): string[] {
    if (!this.#context.hasUsers || user === this.#user) return [];
    this.#user = user;
    return [`await ${call('actAs', user && literal(user))};`];
  }

  #leaf(step: Step, outer: Step, later: Step[], checkers: Set<User>): string[] {
    const context = this.#context;
    const { user } = step;
    const lookup = lookupOf(step.args, context.variables);
    const others = later.findIndex((one) => one.user !== user);
    const following = others < 0 ? later : later.slice(0, others);
    const plan = planStep(step, following, lookup, placeholder, others < 0 && checkers.has(user));
    const code = stepCode(step, plan, this.#memory, context);
    const isInHook = outer.hook === 'after_each';
    const lines = [
      ...this.turnTo(user),
      ...(step.request || step.mock ? [] : this.#start(user, opensAddress(step, lookup))),
      ...(isInHook ? code.with(-1, '}).catch(unlessExcused);') : code),
    ];
    const isUnchecked = !checkers.has(user) && !later.some((one) => one.user === user) && !endsWithCheck(step, lookup);
    if (isUnchecked && this.#started.has(user)) lines.push('await waitUntilIdle();', 'expectNoErrorPage();');
    return lines;
  }

  #start(user: User, opensItself: boolean): string[] {
    if (this.#started.has(user)) return [];
    this.#started.add(user);
    if (opensItself) return [];
    return [`if (page.url() === 'about:blank') await act(() => ${call('open', "''", this.#context.base)});`];
  }
}

function limitedCode(timeoutMs: number | undefined, body: string[]): string[] {
  return timeoutMs ? block(`await within(${timeoutMs / 1000}, async () =>`, body, '});') : body;
}

function restoringCode(body: string[]): string[] {
  const changesNetwork = /\bawait mock\(|\.setOffline\(/.test(body.join('\n'));
  return changesNetwork ? block('await restoringNetwork(async () =>', body, '});') : body;
}

function canFail(step: Step): boolean {
  const { clauses } = planStep(step, [], withArguments(step.args, placeholder));
  return !step.mock && (!clauses || hasRequiredClause(clauses));
}

function hasRequiredClause(clauses: Clause[]): boolean {
  return !clauses[0]?.isCondition && clauses.some(({ optional }) => !optional);
}

function warnAt({ warnings }: CaseContext, { file, line }: Place): (message: string) => void {
  return (message) => warnings.push(`${file}:${line}: ${message}`);
}

/** A step whose code cannot be written throws, so that the test is never green without it. */
function testStepCode(title: string, place: Place, context: CaseContext, code: () => string[]): string[] {
  let body: string[];
  try {
    body = code();
  } catch (error) {
    if (!(error instanceof NotExportable)) throw error;
    const reason = context.variables.display(error.message);
    warnAt(context, place)(`${reason}. The test fails at this step`);
    body = [notExportedCode(reason)];
  }
  return block(
    `await test.step(${literal(context.variables.display(fillIn(title, withArguments(place.args, placeholder))))}, async () =>`,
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
  const lookup = lookupOf(step.args, variables);
  let names = 0;
  const inner: StepContext = {
    variables,
    base,
    isCheckNext,
    hasTouch: suite.device?.options.hasTouch ?? false,
    memory: memoryWith(step.args, memory.get(step.id), variables),
    pathOf: (file) =>
      file.startsWith('${') ? file : path.relative(out, path.resolve(suite.file, '..', file)).replaceAll(path.sep, '/'),
    newName: () => (names++ === 0 ? 'target' : `target${names}`),
    warn: warnAt(context, step),
  };
  const words = fillIn(step.text, lookup);
  // A model is also asked about a sentence that parses, if the grammar's reading finds nothing.
  const clauses = hasPlan(inner.memory, words) ? undefined : parsed;
  const isUnparsedSecret = step.secret && !step.request && !step.mock && !clauses;
  const code = (): string[] => {
    refuseIfRunOnly(step, context);
    if (step.mock) return [mockCode(step.mock, inner, lookup)];
    if (step.request) return requestCode(step.request, step.captures, inner, lookup);
    if (isUnparsedSecret) throw new NotExportable('this secret step needs a model; reword it');
    const actions = clauses ? clausesCode(clauses, inner) : unparsedCode(words, answers, inner);
    return [...actions, ...step.captures.map((capture) => captureCode(capture, variables, lookup))];
  };
  return testStepCode(isUnparsedSecret ? SECRET_STEP : step.text, step, context, () =>
    limitedCode(step.timeoutMs, code()),
  );
}

function refuseIfRunOnly({ code, user }: Item, { hasUsers }: CaseContext): void {
  if (user && !hasUsers) throw new NotExportable('only `run` gives a setup further users');
  if (code) throw new NotExportable(`only \`run\` carries out '${code.sentence}' of the plug-in ${code.plugin}`);
}

function assertionCode(assertion: Assertion, context: CaseContext): string[] {
  const { text, check } = assertion;
  const { variables } = context;
  const inner = { variables, warn: warnAt(context, assertion) };
  const lookup = lookupOf(assertion.args, variables);
  return testStepCode(text, assertion, context, () => {
    refuseIfRunOnly(assertion, context);
    if (check?.kind === 'count') {
      const count = fillIn(check.equals, lookup);
      const code = hasVariable(count) ? `Number.parseInt(${variables.code(count)}, 10)` : undefined;
      return checkCode(bindCheck({ ...check, equals: code ? '0' : count }, lookup), inner, code);
    }
    const { condition, checks }: Partial<Statement> = check
      ? { checks: [bindCheck(check, lookup)] }
      : (parseAssertion(text, lookup) ?? {});
    if (!checks) throw new NotExportable('only a model can judge this assertion; give it a check, or quote the text');
    const code = checks.flatMap((one) => checkCode(one, inner));
    return condition ? block(`if (${conditionCode(condition, inner)})`, code) : code;
  });
}
