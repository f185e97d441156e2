import type { Driver } from '../browser/driver.ts';
import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import type { PlannedClause } from '../language/plan.ts';
import { acts, planStep } from '../language/plan.ts';
import { hasDescribedValue } from '../language/prose.ts';
import { type Token, tokenize } from '../language/tokens.ts';
import { fillIn } from '../language/variables.ts';
import type { Step } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import { perform } from './actions/perform.ts';
import { askModel, beyondGrammar, judgeStep } from './beyond-grammar.ts';
import { capture } from './capture.ts';
import { hasPlanFor, runGoal } from './goal.ts';
import type { StepHealer } from './healing/step-healer.ts';
import { limitsOfGoal, limitsOfReading, mayHandOver } from './model/hand-over.ts';
import { confirmAbsence } from './model/judge.ts';
import { isProse } from './model/naming.ts';
import { PluginStop } from './plugins/call.ts';

/** Carries out a step. The steps after it say how to answer a dialog that it opens. */
export async function runStep(
  session: Session,
  healer: StepHealer,
  step: Step,
  following: Step[],
  values: Values,
  hasAssertions: boolean,
): Promise<void> {
  const { driver } = session;
  const { maskedModel, remembered } = healer.settings;
  const { clauses, answers, isCheckNext } = planStep(step, following, values.lookup, values.showShared, hasAssertions);
  const words = fillIn(step.text, values.lookup);
  const tokens = (): Token[] => tokenize(step.text, values.lookup);
  const describesValue = clauses?.length === 1 && clauses[0]?.options.some((one) => hasDescribedValue(one, tokens));
  const withoutGrammar = (work: typeof beyondGrammar): Promise<void> => {
    driver.dialogs.plan(answers);
    driver.effects.isCheckNext = isCheckNext;
    const limits = limitsOfReading(healer, clauses, describesValue) ?? limitsOfGoal(healer, tokens());
    return driver.watchdog.guard(work(session, healer, words, values, limits));
  };
  if (hasPlanFor(healer, words) || (describesValue && maskedModel && !remembered?.targets))
    await withoutGrammar(runGoal);
  else if (!clauses) await withoutGrammar(beyondGrammar);
  else {
    const { actionStartedAt } = driver.traffic;
    const hasActed = (): boolean => driver.traffic.actionStartedAt !== actionStartedAt;
    await performAll(driver, healer, clauses, words).catch(async (error: unknown) => {
      if (!(error instanceof Stop) || error instanceof PluginStop) throw error;
      if (describesValue && error.status === 'broken' && !healer.missed) error.miss.notFiled ??= 'not_understood';
      if (hasActed() || !maskedModel) throw error;
      if (error.miss.isProvisional) return withoutGrammar(clauses.some(acts) ? askModel : judgeStep);
      if (!mayHandOver(healer, clauses, step.text)) throw error;
      await withoutGrammar(askModel).catch((refusal: unknown) => {
        if (!(refusal instanceof Stop) || hasActed() || (healer.missed && isProse(healer.missed.action))) throw refusal;
        // The words may well be a name, so what the page lacks says more than what the model made of it.
        error.miss.hint = [error.miss.hint, `As a goal: ${refusal.miss.observed}`].filter(Boolean).join('. ');
        throw refusal.status === 'failed' ? refusal : error;
      });
    });
  }
  await capture(driver, step.captures, values);
}

async function performAll(driver: Driver, healer: StepHealer, clauses: PlannedClause[], words: string): Promise<void> {
  const { maskedModel } = healer.settings;
  for (let index = 0; index < clauses.length; index++) {
    const clause = clauses[index] as PlannedClause;
    if (index > 0 && acts(clause)) driver.deadline.stopIfPast();
    const taken = await driver.watchdog.guard(
      perform(driver, clause, healer),
      clause.options[0]?.type === 'pause' ? clause.options[0].ms : 0,
    );
    if (taken?.joinsNext) index += taken.joins ?? 1;
    driver.clausesDone = index + 1;
    if (clause.isCondition && !taken) {
      driver.notes.push('the condition did not hold');
      break;
    }
    if (maskedModel && taken?.type === 'check' && !clause.isCondition && !clause.optional)
      await confirmAbsence(maskedModel, driver, [taken.check], clauses.length === 1 ? words : undefined);
  }
}
