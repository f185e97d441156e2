import type { Driver } from '../browser/driver.ts';
import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import type { PlannedClause } from '../language/plan.ts';
import { clickOnOwnWords, planStep } from '../language/plan.ts';
import { fillIn } from '../language/variables.ts';
import { unlessSlow } from '../shared/time.ts';
import type { WrittenCapture } from '../suite/schema.ts';
import { targetOfHint } from '../suite/selector-hint.ts';
import type { Step } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import { actOn, perform } from './actions/perform.ts';
import { captureFromPage } from './capture.ts';
import { hasPlanFor, runGoal } from './goal.ts';
import type { StepHealer } from './healing/step-healer.ts';
import { resolve } from './locate/resolve.ts';
import { judge } from './model/judge.ts';

export function notUnderstood(what: 'step' | 'assertion'): Stop {
  return new Stop('broken', {
    expected: `${what === 'step' ? 'a step' : 'an assertion'} that Tracewire understands`,
    observed: 'these words are beyond its grammar, and no model is set',
    hint:
      what === 'step'
        ? "Say what to do on the page, as in: Click 'Place order'"
        : "Give it a check, or quote the text, as in: 'Thank you' is shown",
    notFiled: 'not_understood',
  });
}

/** Carries out a step. The steps after it say how to answer a dialog that it opens. */
export async function runStep(
  session: Session,
  healer: StepHealer,
  step: Step,
  following: Step[],
  values: Values,
): Promise<void> {
  const { driver } = session;
  const { clauses = [], answers } = planStep(step, following, values.lookup, values.show);
  if (clauses.length === 0) {
    driver.dialogs.plan(answers);
    await unlessStuck(driver, beyondGrammar(session, healer, step.text, values));
  }
  for (let index = 0; index < clauses.length; index++) {
    const clause = clauses[index] as PlannedClause;
    const taken = await unlessStuck(
      driver,
      perform(driver, clause, healer),
      clause.options[0]?.type === 'pause' ? clause.options[0].ms : 0,
    );
    if (taken?.swallowsNext) index++;
    if (clause.isCondition && !taken) {
      driver.notes.push('the condition did not hold');
      break;
    }
  }
  await capture(driver, step.captures, values);
}

const CHECKING =
  /^((then|and|i) )*(expect|verify|assert|ensure|make sure|validate|wait|see|should|check(?! ?out| in\b)|confirm that)\b/i;
const DESCRIBING =
  /^(?:\S+ ){1,6}?(?<!\b(?:that|which|who|what|whatever|whichever|where|when|if|until|it|to) )(?:is|are|am|should|must|has|have|shows|appears|contains|looks|matches)\b/i;

async function beyondGrammar(session: Session, healer: StepHealer, sentence: string, values: Values): Promise<void> {
  const { driver } = session;
  const { maskedModel } = healer.settings;
  const words = fillIn(sentence, values.lookup);
  if (hasPlanFor(healer, words)) return runGoal(session, healer, words, values.lookup);
  const action = clickOnOwnWords(words);
  const wasControl = healer.recall([action]) !== undefined;
  const control = await resolve(driver, [action], { healer, mayBeAbsent: !wasControl });
  if (control) return actOn(driver, control);
  if (!maskedModel) throw notUnderstood('step');
  // A statement is judged. Given to a planner, it would be made true.
  if (!CHECKING.test(words) && !DESCRIBING.test(words)) return runGoal(session, healer, words, values.lookup);
  const { quote, resolvedBy } = await judge(maskedModel, driver, words);
  healer.reached(resolvedBy);
  driver.notes.push(`a model found this true, since the page shows '${quote}'`);
}

export async function capture(driver: Driver, captures: WrittenCapture[], values: Values): Promise<void> {
  for (const { name, from, matches } of captures) {
    const value = await unlessStuck(
      driver,
      captureFromPage(driver, from ? targetOfHint(from, values.show) : undefined, matches),
    );
    values.set(name, value);
    if (value === undefined) driver.notes.push(`found no single value to capture as \${${name}}`);
  }
}

/** Every wait has a time-out, but a page in an endless loop answers no question at all. */
export async function unlessStuck<T>(driver: Driver, work: Promise<T>, extraMs = 0): Promise<T> {
  const finished = work.then((value) => ({ value }));
  let since: number;
  do {
    since = Date.now();
    const result = await unlessSlow(driver.settings.timeoutMs * 4 + 5000 + extraMs, finished);
    if (result) return result.value;
  } while (driver.hasProgressedSince(since + 1000));
  await unlessSlow(2000, driver.tabs.current.close());
  throw new Stop('broken', { expected: 'the page to respond', observed: 'it has stopped responding' });
}
