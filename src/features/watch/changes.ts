// Which cases have changed since they last ran, and what must run with them.
import { variablesIn } from '../../language/variables.ts';
import { shortDigest } from '../../shared/digest.ts';
import { capturedBy, startsAtAddress, stepsOf, usersOf } from '../../suite/leaves.ts';
import type { Case, Item, Suite } from '../../suite/types.ts';

export function keyOf(suite: { id: string }, testCase: { id: string }): string {
  return `${suite.id}:${testCase.id}`;
}

/** A digest of all that decides what each case does. Where things stand in their files is no part of it. */
export function digestsOf(suites: Suite[]): Map<string, string> {
  return new Map(
    suites.flatMap((suite) => {
      const shared = sharedContent(suite);
      const ofUsers = new Map([...suite.users].map(([user, setup]) => [user, setupContent(setup)]));
      return suite.cases.map((testCase): [string, string] => {
        const own = caseContent(testCase);
        const names = variablesUsed(own, suite);
        // A plug-in can read every variable, and a user's setup may give any that the suite does not define.
        const readsAll = [...stepsOf(testCase), ...testCase.assertions].some(({ code }) => code);
        const defined = [...suite.constants, ...Object.entries(suite.fixtures)];
        const isOpen = readsAll || [...names].some((name) => !defined.some(([known]) => known === name));
        const variables = defined.filter(([name]) => readsAll || names.has(name)).sort();
        const users = [...ofUsers].filter(([user]) => isOpen || usersOf(testCase).includes(user));
        return [keyOf(suite, testCase), shortDigest(json([shared, own, variables, users]))];
      });
    }),
  );
}

/** The suites with only the wanted cases and those that they need first. */
export function withNeeds(suites: Suite[], wanted: Set<string>): Suite[] {
  return suites
    .map((suite) => {
      const needed = new Set(suite.cases.filter((one) => wanted.has(keyOf(suite, one))));
      // A set's loop also reaches what is added during it.
      for (const testCase of needed) for (const other of needsOf(testCase, suite)) needed.add(other);
      return { ...suite, cases: suite.cases.filter((one) => needed.has(one)) };
    })
    .filter(({ cases }) => cases.length > 0);
}

/** Its dependencies, the case whose page it carries on from, and those that capture its variables. */
function needsOf(testCase: Case, suite: Suite): Case[] {
  const earlier = suite.cases.slice(0, suite.cases.indexOf(testCase));
  const dependencies = earlier.filter(({ id }) => testCase.dependsOn.includes(id));
  if (suite.isolation === 'case' || testCase.skip) return dependencies;
  const running = earlier.filter(({ skip }) => !skip);
  const captured = [...variablesUsed(caseContent(testCase), suite)]
    .filter((name) => !capturedBy(testCase).includes(name))
    .flatMap((name) => running.findLast((other) => capturedBy(other).includes(name)) ?? []);
  return [...dependencies, ...captured, ...(startsAtAddress(testCase) ? [] : running.slice(-1))];
}

function variablesUsed(content: string, { fixtures }: Suite): Set<string> {
  const names = new Set(variablesIn(content));
  for (const name of names) for (const inner of variablesIn(json(fixtures[name] ?? ''))) names.add(inner);
  return names;
}

function sharedContent(suite: Suite): string {
  const { name, file, sentences, cases, constants, fixtures, secrets, setup, users, ...settings } = suite;
  return shortDigest(json([settings, setupContent(setup)]));
}

function setupContent(setup: Suite | undefined): string {
  if (!setup) return '';
  return shortDigest(json([sharedContent(setup), setup.constants, setup.fixtures, setup.cases.map(caseContent)]));
}

function caseContent({ line, steps, assertions, after, ...rest }: Case): string {
  return json([rest, [steps, assertions, after].map((items) => items.map(itemContent))]);
}

function itemContent({ file, line, at, via, inner, ...rest }: Item & { inner?: Item[] }): unknown {
  return [rest, inner?.map(itemContent)];
}

function json(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) => (value instanceof Map ? [...value] : value));
}
