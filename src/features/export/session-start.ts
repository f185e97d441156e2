// The code that gives a session its variables, and runs the setups of the suite and of its users.
import { capturedBy } from '../../suite/leaves.ts';
import type { Suite } from '../../suite/types.ts';
import { literal, type Variables } from './code.ts';
import type { SuiteSettings } from './suite-settings.ts';

export interface SetupCode {
  assignments: string[];
  steps: string[];
}

const LEAVE = "await page.goto('about:blank');";

export function namesOf({ constants, fixtures, cases }: Suite): string[] {
  return [...new Set([...constants.keys(), ...Object.keys(fixtures), ...cases.flatMap(capturedBy)])];
}

/** It starts with the main user's `context`. `prepare` has the statements that each context needs before its first page. */
export function sessionStartCode(
  suite: Suite,
  own: SuiteSettings,
  setups: Map<Suite, SetupCode>,
  prepare: string[],
  variables: Variables,
): string[] {
  const { users } = suite;
  const main = suite.setup && setups.get(suite.setup);
  const start = [
    ...(main?.assignments ?? own.assignments),
    ...prepare,
    'await startSession(context);',
    ...(main ? [...own.assignments.filter((line) => line.includes('fromEnvironment(')), ...main.steps, LEAVE] : []),
  ];
  if (users.size === 0) return [...start, ...(main ? own.assignments : [])];

  // A setup runs once. Whoever else names it starts from what it stored.
  const saved = new Map<Suite, string>();
  const save = (setup: Suite): string => {
    saved.set(setup, `setup${saved.size + 1}`);
    return `const ${saved.get(setup)} = { vars: { ...vars }, storageState: await context.storageState({ indexedDB: true }) };`;
  };
  if (suite.setup) start.push(save(suite.setup));
  for (const [user, setup] of users) {
    const earlier = setup && saved.get(setup);
    const code = setup && !earlier ? setups.get(setup) : undefined;
    start.push(
      `context = await browser.newContext(${earlier ? `{ storageState: ${earlier}.storageState }` : ''});`,
      ...prepare,
      `await addUser(${literal(user)}, context);`,
      ...(setup && code ? [...code.assignments, ...code.steps, LEAVE, save(setup)] : []),
    );
  }
  const copies = (setup: Suite | undefined, prefix = ''): string[] =>
    (setup ? namesOf(setup) : []).map(
      (name) => `${variables.reference(prefix + name)} = ${saved.get(setup as Suite)}.${variables.reference(name)};`,
    );
  return [
    ...start,
    // A bare name is the suite's own, or else its setup's, or else that of the first user who has it.
    ...[...users].reverse().flatMap(([user, setup]) => [...copies(setup, `${user}.`), ...copies(setup)]),
    ...copies(suite.setup),
    ...(setups.size > 0 ? own.assignments : []),
  ];
}
