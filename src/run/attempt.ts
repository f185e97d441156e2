import { open, settle } from '../browser/actions/navigation.ts';
import type { Session } from '../browser/session.ts';
import { broken, Stop } from '../browser/stop.ts';
import { messageOf } from '../errors.ts';
import { Guide } from '../ground/guide.ts';
import type { CaseMemory } from '../ground/memory.ts';
import { Advisor } from '../model/advisor.ts';
import type { ModelClient } from '../model/client.ts';
import type { Redactor } from '../redact.ts';
import { parseSentence } from '../steps/parse.ts';
import { fillIn } from '../steps/variables.ts';
import { UnusableValue } from '../suite/checks.ts';
import type { Case, Step } from '../suite/types.ts';
import { MissingValue, type Values } from '../suite/values.ts';
import { mapTexts } from '../text.ts';
import { type Verdict, verdictsOn } from './assertions.ts';
import { resolutionOf } from './heals.ts';
import type { AssertionResult, Failure, StepResult } from './report.ts';
import { sendRequest } from './request-step.ts';
import { capture, opensAddress, runStep, secretsOf, unlessStuck } from './step.ts';

export interface Attempt {
  steps: StepResult[];
  assertions: AssertionResult[];
  stops: { source: Failure['source']; stop: Stop }[];
  /** What to remember, if the case passed. */
  learned: CaseMemory;
}

export interface Player {
  session: Session;
  values: Values;
  redactor: Redactor;
  mayHeal: boolean;
  model: ModelClient | undefined;
  onStep?: (step: StepResult, player: Player) => void | Promise<void>;
}

/** Looks on while a case is played, with its session still open. */
export interface Observer {
  afterStep(step: StepResult, player: Player): Promise<void>;
  afterAttempt(attempt: Attempt, player: Player): Promise<void>;
}

function hidden({ session, redactor, values }: Player, text: string): string {
  return session.withoutHosts(redactor.text(values.byName(text)));
}

export function advisorFor(player: Player): Advisor | undefined {
  return player.model && new Advisor(player.model, (text) => player.session.stage.passwords.text(hidden(player, text)));
}

/** Parts of a description that are HTML's own words, which a variable's value may happen to equal. */
const FIXED_WORDS = new Set(['role', 'tag', 'type', 'path', 'shared', 'action', 'among']);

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
    learned: new Map(),
  };
}

/** Plays a case once: its steps up to the first that stops, then all of its assertions. */
export async function attemptCase(testCase: Case, player: Player, memory: CaseMemory): Promise<Attempt> {
  const { session, values, redactor } = player;
  const { stage } = session;
  const show = (text: string): string => fillIn(text, values.show);
  const attempt = unplayed(testCase, show);
  const generalise = <T>(data: T): T => mapTexts(data, (text) => hidden(player, text), FIXED_WORDS);
  const advisor = advisorFor(player);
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
    const guide = new Guide({ remembered: memory.get(step.id), mayHeal: player.mayHeal, advisor, generalise });
    try {
      if (step.request) await sendRequest(session, step.request, step.captures, values);
      else {
        await startAtBaseUrl(player, step);
        await runStep(session, guide, step, testCase.steps.slice(index + 1), values);
      }
      if (step.secret) for (const { name } of step.captures) redactor.add(values.show(name));
      if (index === testCase.steps.length - 1 && testCase.assertions.length === 0) await finish(player, step);
      result.status = 'passed';
    } catch (error) {
      halt('step', result, error);
    }
    Object.assign(result, resolutionOf(guide, step.text), { duration_ms: Date.now() - startedAt });
    // A step that was not shown this time keeps what was known of it.
    const learned = Object.keys(guide.learned).length > 0 ? guide.learned : memory.get(step.id);
    if (learned) attempt.learned.set(step.id, learned);
    // Not a copy: a dialog that the last step opens late is still noted on it.
    result.notes = stage.notes;
    await player.onStep?.(result, player);
    if (attempt.stops.length > 0) return attempt;
  }

  const { assertions, captures } = testCase;
  const arrived = assertions.length + captures.length > 0 ? startAtBaseUrl(player, undefined) : Promise.resolve();
  const verdicts = await arrived
    .then(() => verdictsOn(assertions, stage, values, advisor))
    .catch((error: unknown) => assertions.map((): Verdict => ({ error })));
  for (const [index, result] of attempt.assertions.entries()) {
    const { error, quote } = verdicts[index] as Verdict;
    Object.assign(result, { text: show(assertions[index]?.text ?? ''), status: 'passed', quote });
    if (error) halt('assertion', result, error);
  }
  // A capture that finds nothing is no failure.
  if (attempt.stops.length === 0) await capture(stage, captures, values).catch(() => undefined);
  // A later step may have captured, or made a secret of, a text that an earlier one saw.
  for (const [id, learned] of attempt.learned) attempt.learned.set(id, generalise(learned));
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
