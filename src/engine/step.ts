import type { Session } from '../browser/session.ts';
import type { PlannedClause } from '../language/plan.ts';
import { planStep } from '../language/plan.ts';
import type { Step } from '../suite/types.ts';
import type { Values } from '../suite/values.ts';
import { perform } from './actions/perform.ts';
import { beyondGrammar } from './beyond-grammar.ts';
import { capture } from './capture.ts';
import type { StepHealer } from './healing/step-healer.ts';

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
    await driver.watchdog.guard(beyondGrammar(session, healer, step.text, values));
  }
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
  await capture(driver, step.captures, values);
}
