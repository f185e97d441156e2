// A sentence that the grammar does not cover: a control's own name, a remembered plan, or a job for the model.

import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import { clickOnOwnWords } from '../language/plan.ts';
import type { Values } from '../suite/values.ts';
import { actOn, purposeOf } from './actions/perform.ts';
import { hasPlanFor, runGoal } from './goal.ts';
import type { StepHealer } from './healing/step-healer.ts';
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

const CHECKING =
  /^((then|and|i) )*(expect|verify|assert|ensure|make sure|validate|wait|see|should|check(?! ?out| in\b)|confirm that)\b/i;

const DESCRIBING =
  /^(?:\S+ ){1,6}?(?<!\b(?:that|which|who|what|whatever|whichever|where|when|if|until|it|to) )(?:is|are|am|should|must|has|have|shows|appears|contains|looks|matches)\b/i;

export async function beyondGrammar(
  session: Session,
  healer: StepHealer,
  words: string,
  values: Values,
): Promise<void> {
  const { driver } = session;
  if (hasPlanFor(healer, words)) return runGoal(session, healer, words, values);
  const action = clickOnOwnWords(words);
  const wasControl = healer.recall([action]) !== undefined;
  const control = await resolve(driver, [action], { purposeOf, healer, mayBeAbsent: !wasControl });
  return control ? actOn(driver, control) : askModel(session, healer, words, values);
}

export function askModel(session: Session, healer: StepHealer, words: string, values: Values): Promise<void> {
  if (!healer.settings.maskedModel) throw notUnderstood('step');
  // A statement must be judged. A planner would try to make it true.
  const isStatement = CHECKING.test(words) || DESCRIBING.test(words);
  return isStatement ? judgeStep(session, healer, words) : runGoal(session, healer, words, values);
}

export async function judgeStep({ driver }: Session, healer: StepHealer, words: string): Promise<void> {
  const { quote, resolvedBy } = await judge(healer.settings.maskedModel as MaskedModel, driver, words);
  healer.reached(resolvedBy);
  driver.notes.push(`a model found this true, since the page shows '${quote}'`);
}
