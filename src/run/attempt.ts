import { open, settle } from '../browser/actions/navigation.ts';
import { verify } from '../browser/checks/verify.ts';
import type { Session } from '../browser/session.ts';
import { broken, Stop } from '../browser/stop.ts';
import { messageOf } from '../errors.ts';
import type { Redactor } from '../redact.ts';
import { parseAssertion, parseSentence } from '../steps/parse.ts';
import type { Check } from '../steps/types.ts';
import { fillIn } from '../steps/variables.ts';
import { bindCheck, UnusableValue } from '../suite/checks.ts';
import type { Assertion, Case, Step } from '../suite/types.ts';
import { MissingValue, type Values } from '../suite/values.ts';
import type { AssertionResult, Failure, StepResult } from './report.ts';
import { sendRequest } from './request-step.ts';
import { capture, notUnderstood, opensAddress, runStep, secretsOf, unlessStuck } from './step.ts';

export interface Attempt {
  steps: StepResult[];
  assertions: AssertionResult[];
  stops: { source: Failure['source']; stop: Stop }[];
}

export interface Player {
  session: Session;
  values: Values;
  redactor: Redactor;
  onStep?: (step: StepResult) => void;
}

/** A case's steps and assertions before any has run. */
export function unplayed({ steps, assertions }: Case, show: (text: string) => string): Attempt {
  return {
    steps: steps.map(({ id, text, line }) => ({
      id,
      text: show(text),
      line,
      status: 'skipped',
      resolved_by: 'page',
      healed: false,
      duration_ms: 0,
    })),
    assertions: assertions.map(({ id, text, line }) => ({ id, text: show(text), line, status: 'skipped' })),
    stops: [],
  };
}

/** Plays a case once: its steps up to the first that stops, then all of its assertions. */
export async function attemptCase(testCase: Case, player: Player): Promise<Attempt> {
  const { session, values, redactor } = player;
  const { stage } = session;
  const show = (text: string): string => fillIn(text, values.show);
  const attempt = unplayed(testCase, show);
  const halt = (kind: Failure['source']['kind'], result: StepResult | AssertionResult, error: unknown): void => {
    const stop = asStop(error);
    result.status = stop.status;
    attempt.stops.push({ source: { kind, id: result.id, text: result.text, line: result.line }, stop });
  };

  stage.caseStarts();
  for (const [index, step] of testCase.steps.entries()) {
    const result = attempt.steps[index] as StepResult;
    const startedAt = Date.now();
    for (const value of secretsOf(step, values.show)) redactor.add(value);
    result.text = show(step.text);
    stage.stepStarts();
    try {
      if (step.request) await sendRequest(session, step.request, step.captures, values);
      else {
        await startAtBaseUrl(player, step);
        await runStep(stage, step, testCase.steps.slice(index + 1), values);
      }
      if (step.secret) for (const { name } of step.captures) redactor.add(values.show(name));
      if (index === testCase.steps.length - 1 && testCase.assertions.length === 0) await finish(player, step);
      result.status = 'passed';
    } catch (error) {
      halt('step', result, error);
    }
    result.duration_ms = Date.now() - startedAt;
    // Not a copy: a dialog that the last step opens late is still noted on it.
    result.notes = stage.notes;
    player.onStep?.(result);
    if (attempt.stops.length > 0) return attempt;
  }

  const outcomes = await judge(testCase, player);
  for (const [index, result] of attempt.assertions.entries()) {
    result.text = show(testCase.assertions[index]?.text ?? '');
    if (outcomes[index]) halt('assertion', result, outcomes[index]);
    else result.status = 'passed';
  }
  // A capture that finds nothing is no failure.
  if (attempt.stops.length === 0) await capture(stage, testCase.captures, values).catch(() => undefined);
  return attempt;
}

async function startAtBaseUrl({ session: { stage }, values }: Player, first: Step | undefined): Promise<void> {
  if (stage.tabs.current.url() !== 'about:blank') return;
  if (opensAddress(first, values.show)) return;
  await unlessStuck(stage, open(stage, ''));
  stage.stepStarts();
}

/** Lets the last step's requests finish. With no check after it, ending on an error page is no pass. */
async function finish({ session: { stage }, values }: Player, last: Step): Promise<void> {
  if (
    parseSentence(last.text, values.show)
      ?.at(-1)
      ?.options.some(({ type }) => type === 'check')
  )
    return;
  await unlessStuck(stage, settle(stage, 'presence'));
  const trouble = stage.pageTrouble();
  if (trouble) throw broken('a page of the app', trouble);
}

/** For each assertion, what stopped it, if anything did. */
async function judge({ assertions, captures }: Case, player: Player): Promise<unknown[]> {
  const { stage } = player.session;
  const bound = assertions.map((assertion) => checksOf(assertion, player.values));
  const checks = bound.flatMap((some) => (Array.isArray(some) ? some : []));
  try {
    if (assertions.length + captures.length > 0) await startAtBaseUrl(player, undefined);
    const misses = checks.length > 0 ? await unlessStuck(stage, verify(stage, checks)) : [];
    return bound.map((some) => {
      if (!Array.isArray(some)) return some;
      const miss = some.map((check) => misses[checks.indexOf(check)]).find(Boolean);
      return miss && new Stop(miss.notFiled ? 'broken' : 'failed', miss);
    });
  } catch (error) {
    return assertions.map(() => error);
  }
}

function checksOf({ text, check }: Assertion, values: Values): Check[] | Stop {
  try {
    return check
      ? [bindCheck(check, values.lookup)]
      : (parseAssertion(text, values.lookup) ?? notUnderstood('assertion'));
  } catch (error) {
    return asStop(error);
  }
}

function asStop(error: unknown): Stop {
  if (error instanceof Stop) return error;
  if (error instanceof UnusableValue)
    return new Stop('broken', { expected: 'a value to check for', observed: error.message, notFiled: 'suite_mistake' });
  if (error instanceof MissingValue) return broken('a value for each variable', error.message);
  const [reason = ''] = messageOf(error)
    .replace(/^\w+\.\w+: (Error: )?/, '')
    .split('\n');
  return new Stop('broken', {
    expected: 'the step to be carried out',
    observed: reason,
    notFiled: reason.includes('ENOENT') ? 'suite_mistake' : undefined,
  });
}
