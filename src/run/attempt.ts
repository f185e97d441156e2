import { UndoneEffect } from '../browser/effects.ts';
import { pageProblem } from '../browser/page-status.ts';
import type { Session } from '../browser/session.ts';
import { broken, Stop } from '../browser/stop.ts';
import { settle } from '../browser/waiting.ts';
import { open } from '../engine/actions/open.ts';
import { type AssertionOutcome, checkAssertions } from '../engine/assertions.ts';
import { capture } from '../engine/capture.ts';
import type { CaseMemory } from '../engine/healing/memory.ts';
import { resolutionOf } from '../engine/healing/reword.ts';
import { StepHealer } from '../engine/healing/step-healer.ts';
import { MaskedModel } from '../engine/model/masked-model.ts';
import { sendRequest } from '../engine/request-step.ts';
import { runStep } from '../engine/step.ts';
import { endsWithCheck, opensAddress, secretsOf } from '../language/plan.ts';
import { fillIn } from '../language/variables.ts';
import type { ModelClient } from '../model/client.ts';
import type { AssertionResult, Failure, StepResult } from '../results/report.ts';
import { messageOf } from '../shared/errors.ts';
import type { Redactor } from '../shared/redact.ts';
import { mapTexts } from '../shared/text.ts';
import { UnusableValue } from '../suite/checks.ts';
import type { Case, Step } from '../suite/types.ts';
import { MissingValue, type Values } from '../suite/values.ts';
import type { Faults } from './faults.ts';

export interface Attempt {
  steps: StepResult[];
  assertions: AssertionResult[];
  stops: { source: Failure['source']; stop: Stop }[];
  /** The earlier case in which it stopped, while that was replayed. */
  replayedCase?: string;
  /** What to remember, if the case passed. */
  learned: CaseMemory;
}

export interface AttemptContext {
  session: Session;
  values: Values;
  redactor: Redactor;
  faults: Faults;
  mayHeal: boolean;
  model: ModelClient | undefined;
  onStep?: (step: StepResult, context: AttemptContext) => void | Promise<void>;
}

/** Is called after each step and after each attempt, while the browser session is still open. */
export interface Observer {
  afterStep(step: StepResult, context: AttemptContext): Promise<void>;
  afterAttempt(attempt: Attempt, context: AttemptContext): Promise<void>;
}

function hidden({ session, redactor, values }: AttemptContext, text: string): string {
  return session.withoutHosts(redactor.text(values.byName(text)));
}

export function maskedModelFor(context: AttemptContext): MaskedModel | undefined {
  return (
    context.model &&
    new MaskedModel(context.model, (text) => context.session.driver.passwords.text(hidden(context, text)))
  );
}

/** Parts of a description that are HTML's own words, which a variable's value may happen to equal. */
const FIXED_WORDS = new Set(['role', 'tag', 'type', 'path', 'shared', 'action', 'among']);

/** A case's steps and assertions before any has run. */
export function emptyAttempt({ steps, assertions }: Case, show: (text: string) => string): Attempt {
  return {
    steps: steps.map(({ id, text, line }) => ({
      id,
      text: show(text),
      line,
      status: 'skipped',
      resolved_by: 'page',
      elements: [],
      healed: false,
      duration_ms: 0,
    })),
    assertions: assertions.map(({ id, text, line }) => ({ id, text: show(text), line, status: 'skipped' })),
    stops: [],
    learned: new Map(),
  };
}

/** Runs a case once: its steps up to the first that stops, then all of its assertions. */
export async function attemptCase(testCase: Case, context: AttemptContext, memory: CaseMemory): Promise<Attempt> {
  const { session, values, redactor } = context;
  const { driver } = session;
  const show = (text: string): string => fillIn(text, values.show);
  const attempt = emptyAttempt(testCase, show);
  const generalise = <T>(data: T): T => mapTexts(data, (text) => hidden(context, text), FIXED_WORDS);
  const maskedModel = maskedModelFor(context);
  const halt = (kind: Failure['source']['kind'], result: StepResult | AssertionResult, error: unknown): void => {
    const stop = asStop(error);
    if (stop.miss.notFiled === 'internal_error') context.faults.unexpected(error);
    result.status = stop.status;
    attempt.stops.push({ source: { kind, id: result.id, text: result.text, line: result.line }, stop });
  };

  driver.caseStarts();
  for (const [index, step] of testCase.steps.entries()) {
    const result = attempt.steps[index] as StepResult;
    const startedAt = Date.now();
    for (const value of secretsOf(step, values.show)) redactor.add(value);
    result.text = show(step.text);
    driver.stepStarts();
    driver.effects.stepId = step.id;
    driver.step = { text: step.text, lookup: values.show, generalise };
    const healer = new StepHealer({
      remembered: memory.get(step.id),
      mayHeal: context.mayHeal,
      maskedModel,
      generalise,
    });
    try {
      if (step.request) await sendRequest(session, step.request, step.captures, values);
      else {
        await startAtBaseUrl(context, step);
        await runStep(session, healer, step, testCase.steps.slice(index + 1), values, testCase.assertions.length > 0);
      }
      if (step.secret) for (const { name } of step.captures) redactor.add(values.show(name));
      if (index === testCase.steps.length - 1 && testCase.assertions.length === 0) await finish(context, step);
      if (index === testCase.steps.length - 1) await driver.watchdog.guard(driver.effects.endWatches());
      result.status = 'passed';
    } catch (error) {
      const earlier = error instanceof UndoneEffect && attempt.steps.find(({ id }) => id === error.stepId);
      halt('step', earlier || result, error);
    }
    Object.assign(result, resolutionOf(healer), { duration_ms: Date.now() - startedAt });
    // An optional step whose target was absent keeps its old memory.
    const learned = Object.keys(healer.learned).length > 0 ? healer.learned : memory.get(step.id);
    if (learned) attempt.learned.set(step.id, learned);
    // The array is shared, so that a dialog which the last step opens late is still noted on it.
    result.notes = driver.notes;
    result.elements = driver.elements.all;
    await context.onStep?.(result, context);
    if (attempt.stops.length > 0) return attempt;
  }

  const { assertions, captures } = testCase;
  const arrived = assertions.length + captures.length > 0 ? startAtBaseUrl(context, undefined) : Promise.resolve();
  const outcomes = await arrived
    .then(() => checkAssertions(assertions, driver, values, maskedModel))
    .catch((error: unknown) => assertions.map((): AssertionOutcome => ({ error })));
  for (const [index, result] of attempt.assertions.entries()) {
    const { error, quote } = outcomes[index] as AssertionOutcome;
    Object.assign(result, { text: show(assertions[index]?.text ?? ''), status: 'passed', quote });
    if (error) halt('assertion', result, error);
  }
  // A capture that finds nothing is no failure.
  if (attempt.stops.length === 0) await capture(driver, captures, values).catch(() => undefined);
  // A later step may have captured, or made a secret of, a text that an earlier one saw.
  for (const [id, learned] of attempt.learned) attempt.learned.set(id, generalise(learned));
  return attempt;
}

async function startAtBaseUrl({ session: { driver }, values }: AttemptContext, first: Step | undefined): Promise<void> {
  if (driver.tabs.current.url() !== 'about:blank') return;
  if (opensAddress(first, values.show)) return;
  await driver.watchdog.guard(open(driver, ''));
  driver.stepStarts();
}

/** Lets the last step's requests finish. With no check after it, ending on an error page is no pass. */
async function finish({ session: { driver }, values }: AttemptContext, last: Step): Promise<void> {
  if (endsWithCheck(last, values.show)) return;
  await driver.watchdog.guard(settle(driver, 'presence', driver.effects.isWatching));
  const problem = pageProblem(driver);
  if (problem) throw broken('a page of the app', problem);
}

export function internalError(error: unknown): Stop {
  const observed = `Tracewire had an internal error: ${messageOf(error).split('\n')[0]}`;
  return new Stop('broken', { expected: 'the case to be carried out', observed, notFiled: 'internal_error' });
}

function asStop(error: unknown): Stop {
  if (error instanceof Stop) return error;
  if (error instanceof UnusableValue)
    return new Stop('broken', { expected: 'a value to check for', observed: error.message, notFiled: 'suite_mistake' });
  if (error instanceof MissingValue) return broken('a value for each variable', error.message);
  // What goes wrong in a page or in the browser arrives as a plain Error.
  if ([TypeError, RangeError, ReferenceError, SyntaxError].some((kind) => error instanceof kind))
    return internalError(error);
  const [reason = ''] = messageOf(error)
    .replace(/^\w+\.\w+: (Error: )?/, '')
    .split('\n');
  return new Stop('broken', {
    expected: 'the step to be carried out',
    observed: reason,
    notFiled: reason.includes('ENOENT') ? 'suite_mistake' : undefined,
  });
}
