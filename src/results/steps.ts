import type { CaseResult, Failure, StepResult } from './report.ts';

/** The steps that ran before the failure or at it. Those of `after_each` come after any failure but their own. */
export function stepsUpTo({ steps }: CaseResult, { source }: Failure): StepResult[] {
  return source.hook === 'after_each' ? steps : steps.filter(({ hook }) => hook !== 'after_each');
}

/** A step's or an assertion's sentence, with who carries it out. */
export function withUser({ text, user }: { text: string; user?: string }): string {
  return user ? `As ${user}: ${text}` : text;
}
