import type { Driver } from '../browser/driver.ts';
import type { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import type { PlannedClause } from '../language/plan.ts';
import { acts, planStep } from '../language/plan.ts';
import { fillIn } from '../language/variables.ts';
import type { Step } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import { perform } from './actions/perform.ts';
import { askModel, beyondGrammar, judgeStep } from './beyond-grammar.ts';
import { capture } from './capture.ts';
import { hasPlanFor } from './goal.ts';
import type { StepHealer } from './healing/step-healer.ts';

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
  const { clauses, answers, isCheckNext } = planStep(step, following, values.lookup, values.show, hasAssertions);
  const words = fillIn(step.text, values.lookup);
  const withoutGrammar = (work: typeof beyondGrammar): Promise<void> => {
    driver.dialogs.plan(answers);
    driver.effects.isCheckNext = isCheckNext;
    return driver.watchdog.guard(work(session, healer, words, values));
  };
  if (!clauses || hasPlanFor(healer, words)) await withoutGrammar(beyondGrammar);
  else {
    const { actionStartedAt } = driver.traffic;
    await performAll(driver, healer, clauses).catch((error: unknown) => {
      const mayBeMisread = error instanceof Stop && error.miss.isProvisional;
      const hasActed = driver.traffic.actionStartedAt !== actionStartedAt;
      if (!mayBeMisread || hasActed || !healer.settings.maskedModel) throw error;
      return withoutGrammar(clauses.some(acts) ? askModel : judgeStep);
    });
  }
  await capture(driver, step.captures, values);
}

async function performAll(driver: Driver, healer: StepHealer, clauses: PlannedClause[]): Promise<void> {
  for (let index = 0; index < clauses.length; index++) {
    const clause = clauses[index] as PlannedClause;
    const taken = await driver.watchdog.guard(
      perform(driver, clause, healer),
      clause.options[0]?.type === 'pause' ? clause.options[0].ms : 0,
    );
    if (taken?.joinsNext) index++;
    if (clause.isCondition && !taken) {
      driver.notes.push('the condition did not hold');
      break;
    }
  }
}
