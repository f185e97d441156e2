// A sentence that the grammar does not cover: a control's own name, or a job for the model.

import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import { settle } from '../browser/waiting.ts';
import { clickOnOwnWords } from '../language/plan.ts';
import { moodOf } from '../language/prose.ts';
import type { Values } from '../suite/values.ts';
import { actOn, purposeOf } from './actions/perform.ts';
import { type Limits, runGoal } from './goal.ts';
import type { StepHealer } from './healing/step-healer.ts';
import { listControls } from './locate/controls.ts';
import { resolve } from './locate/resolve.ts';
import { judge } from './model/judge.ts';
import type { MaskedModel } from './model/masked-model.ts';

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

export async function beyondGrammar(
  session: Session,
  healer: StepHealer,
  words: string,
  values: Values,
  limits?: Limits,
): Promise<void> {
  const { driver } = session;
  const action = clickOnOwnWords(words);
  const wasControl = healer.recall([action]) !== undefined;
  // A longer search would scroll the page, which the replay of a plan does not do.
  const looksOnce = !wasControl && healer.settings.maskedModel !== undefined;
  if (looksOnce) await settle(driver, 'presence', true);
  const whenMissing = async (): Promise<boolean> => looksOnce;
  const control = await resolve(driver, [action], { purposeOf, healer, whenMissing, mayBeAbsent: !wasControl });
  return control ? actOn(driver, control) : askModel(session, healer, words, values, limits);
}

export async function askModel(
  session: Session,
  healer: StepHealer,
  words: string,
  values: Values,
  limits?: Limits,
): Promise<void> {
  if (!healer.settings.maskedModel) throw notUnderstood('step');
  // A statement must be judged. A planner would try to make it true.
  const mood = moodOf(words);
  if (mood === 'goal') return runGoal(session, healer, words, values, limits);
  const { driver } = session;
  const boxes = mood === 'either' ? await listControls(driver, 'toggle', [undefined], (data) => data) : [];
  // "Check Gift wrap" is no statement, even if its box has been removed.
  const namesBox = mood === 'either' && limits !== undefined && healer.missed !== undefined;
  if (boxes.length === 0 && !namesBox) return judgeStep(session, healer, words);
  const { actionStartedAt } = driver.traffic;
  const onlyTicks: Limits = {
    ...limits,
    objectionTo: (move) =>
      /^(check|scroll)$/.test(move.action) ? limits?.objectionTo(move) : 'the step says to check',
  };
  return runGoal(session, healer, words, values, onlyTicks).catch((error: unknown) => {
    if (!(error instanceof Stop) || namesBox || driver.traffic.actionStartedAt !== actionStartedAt) throw error;
    return judgeStep(session, healer, words);
  });
}

export async function judgeStep({ driver }: Session, healer: StepHealer, words: string): Promise<void> {
  const { quote, resolvedBy } = await judge(healer.settings.maskedModel as MaskedModel, driver, words);
  healer.reached(resolvedBy);
  driver.notes.push(`a model found this true, since the page shows '${quote}'`);
}
