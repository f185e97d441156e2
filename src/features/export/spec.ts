// Puts the test file together.
import helperSource from 'source:export-helpers';
import type { CaseMemory } from '../../engine/healing/memory.ts';
import { parseSentence } from '../../language/parse.ts';
import { unfilled, withArguments } from '../../language/variables.ts';
import { withDependencies } from '../../suite/dependencies.ts';
import { capturedBy, leavesOf, setupsOf, stepsOf } from '../../suite/leaves.ts';
import type { Case, Suite } from '../../suite/types.ts';
import { type CaseContext, caseCode } from './case.ts';
import { block, list, literal, namesIn, object, Variables } from './code.ts';
import { clockCode, contextOptionsCode, setupWarnings } from './context-options.ts';
import { withHelpers } from './helper-source.ts';
import { secretsIn } from './secrets.ts';
import { namesOf, type SetupCode, sessionStartCode } from './session-start.ts';
import { settingsOf } from './suite-settings.ts';

export type MemoryOf = (caseId: string, suiteId: string) => Promise<CaseMemory>;

export const HEADER = '// Written by Tracewire. Another export replaces this file, unless this line is removed.';
const DAY_MS = 86_400_000;
const WATCHERS = {
  consoleErrors: 'watchConsole',
  failedRequests: 'watchRequests',
  downloads: 'watchDownloads',
  sentRequests: 'watchSentRequests',
};

export async function specOf(
  suite: Suite,
  out: string,
  memoryOf: MemoryOf,
): Promise<{ text: string; warnings: string[] }> {
  const { setup, users } = suite;
  const warnings: string[] = [];
  const setups = setupsOf([suite]);
  const secrets = secretsIn([...setups, suite]);
  const variables = new Variables([...secrets.keys()]);
  const settings = new Map(setups.map((one) => [one, settingsOf(one, variables, warnings)]));
  const setupSettings = setup && settings.get(setup);
  const own = settingsOf(suite, variables, warnings);
  // A suite and its setup may inherit the base URL from each other. Only the file that states it has its variables.
  const sharesUrl = setup?.baseUrl === suite.baseUrl;
  const baseUrl = (
    sharesUrl && setupSettings?.baseUrl.includes('${') && !own.baseUrl.includes('${') ? setupSettings : own
  ).baseUrl;
  const allCases = [...setups, suite].flatMap(({ cases }) => cases);
  for (const name of allCases.flatMap(capturedBy)) {
    variables.names.add(name);
    variables.captured.add(name);
  }
  for (const [user, its] of users) {
    for (const name of its ? namesOf(its) : []) variables.names.add(`${user}.${name}`);
    for (const name of its?.cases.flatMap(capturedBy) ?? []) variables.captured.add(`${user}.${name}`);
  }
  const bodiesOf = async (one: Suite, base?: string): Promise<Map<string, string[]>> => {
    const hasUsers = one === suite && users.size > 0;
    const context: CaseContext = { suite: one, out, variables, base, hasUsers, warnings };
    const bodies = new Map<string, string[]>();
    for (const testCase of one.cases.filter((other) => !skipReasonOf(other, one.cases)))
      bodies.set(testCase.id, caseCode(testCase, await memoryOf(testCase.id, one.id), context));
    return bodies;
  };
  const setupCode = new Map<Suite, SetupCode>();
  for (const [one, { baseUrl: url, assignments }] of settings) {
    const base = url && one.baseUrl !== suite.baseUrl ? variables.code(url) : undefined;
    setupCode.set(one, { assignments, steps: [...(await bodiesOf(one, base)).values()].flat() });
    warnings.push(...setupWarnings(one, suite));
  }
  const setupLines = [...setupCode.values()].flatMap(({ steps }) => steps);
  const tests = testsOf(suite, await bodiesOf(suite), variables);
  const name = literal(variables.display(suite.name));
  const texts = (values: string[]): string[] => values.map((value) => variables.code(value));
  const addresses = {
    baseUrl: `const baseUrl = (): string => process.env.BASE_URL || ${variables.code(baseUrl)};`,
    ownAddresses: `const ownAddresses = (): string[] => ${list(['baseUrl()', ...texts(own.origins)])};`,
    ignoredRequests: `const ignoredRequests = (): string[] => ${list(texts(own.ignoreRequests))};`,
  };
  const refused = texts([...settings.values(), own].flatMap(({ originsWithHeaders }) => originsWithHeaders));
  // All of the suite's text is code by now, so secretVariables is complete.
  const secretVariables = [...variables.secretVariables].map(([secret, variable]) => {
    warnings.push(`${secrets.get(secret)} is not written out; the test reads it from ${variable}`);
    return `${variables.reference(variable)} = fromEnvironment('${variable}');`;
  });

  const used = namesIn([...setupLines, ...tests].join('\n'));
  const isShared = suite.isolation === 'suite' && suite.cases.length > 1;
  const prepare = [
    ...Object.entries(WATCHERS).flatMap(([events, watcher]) => (used.has(events) ? `${watcher}(context);` : [])),
    ...(refused.length > 0 ? [`await refuseOrigins(context, () => ${list(refused)});`] : []),
    ...clockCode(suite),
  ];
  const hasUsers = users.size > 0;
  const start = [
    ...(setups.length > 0 && isShared ? [`test.setTimeout(${timeoutOf(setups.flatMap(({ cases }) => cases))});`] : []),
    ...(isShared ? [`${hasUsers ? 'let' : 'const'} context = await browser.newContext();`] : []),
    ...secretVariables,
    ...sessionStartCode(suite, own, setupCode, prepare, variables),
  ];
  const options = contextOptionsCode(suite);
  const fixtures = isShared ? 'browser' : hasUsers ? 'browser, context' : 'context';
  const end = hasUsers
    ? [`test.${isShared ? 'afterAll' : 'afterEach'}(closeUsers);`]
    : isShared
      ? ['test.afterAll(() => page?.context().close());']
      : [];
  const mode = isShared ? 'serial' : 'parallel';
  const code = block(
    `test.describe(${name}, () =>`,
    [
      `test.describe.configure({ mode: '${mode}', timeout: ${timeoutOf(allCases)} });`,
      ...(options ? [`test.use(${options});`] : []),
      '',
      ...block(`test.${isShared ? 'beforeAll' : 'beforeEach'}(async ({ ${fixtures} }) =>`, start, '});'),
      ...end,
      ...tests,
    ],
    '});',
  ).join('\n');
  const vars = `const vars: Record<${[...variables.names].map(literal).join(' | ')}, string> = Object.create(null);`;
  const text = `${HEADER}\n${withHelpers(code, { ...addresses, vars }, helperSource)}\n`;
  return { text, warnings: [...new Set(warnings)] };
}

/** Each wait has its own time-out. This one only ends a test whose page has stopped responding. */
function timeoutOf(cases: Case[]): string {
  const steps = cases.flatMap(stepsOf);
  const actions = steps
    .flatMap(({ text, args }) => parseSentence(text, withArguments(args, unfilled)) ?? [])
    .map(({ options }) => options[0]);
  const pauses = actions.reduce((sum, action) => sum + (action?.type === 'pause' ? action.ms : 0), 0);
  const waits =
    Math.max(steps.length, actions.length) + cases.flatMap(({ assertions }) => assertions.flatMap(leavesOf)).length;
  const limited = cases.flatMap((one) => [one, ...new Set([...one.steps, ...one.after, ...stepsOf(one)])]);
  const limits = limited.reduce((sum, { timeoutMs = 0 }) => sum + timeoutMs, 0);
  return `${Math.ceil(30_000 + Math.min(pauses + limits, DAY_MS))} + ${Math.min(waits, 200)} * TIMEOUT`;
}

function skipReasonOf({ skip, dependsOn }: Case, cases: Case[]): string | undefined {
  const skipped = withDependencies(cases, dependsOn).find((other) => other.skip);
  return skip ?? (skipped && `'${skipped.id}' is skipped`);
}

function testsOf({ cases, isolation }: Suite, bodies: Map<string, string[]>, variables: Variables): string[] {
  const display = (text: string): string => literal(variables.display(text));
  const functionOf = (testCase: Case): string => `case${cases.indexOf(testCase) + 1}`;
  return cases.flatMap((testCase) => {
    const { id, title, tags, dependsOn, quarantine } = testCase;
    const steps = bodies.get(id) ?? [];
    const body = quarantine
      ? block(`await quarantined(${display(id)}, ${display(quarantine)}, async () =>`, steps, '});')
      : steps;
    const isReplayed = isolation === 'case' && cases.some((other) => other.dependsOn.includes(id));
    const before = withDependencies(cases, dependsOn).flatMap((other) => {
      if (isolation === 'case') return `await test.step(${display(other.title)}, ${functionOf(other)});`;
      return other.quarantine
        ? `test.skip(failedInQuarantine.has(${display(other.id)}), 'a case that it depends on failed');`
        : [];
    });
    const name = cases.some((other) => other !== testCase && other.title === title) ? `${title} (${id})` : title;
    const tag = tags.length > 0 ? list(tags.map((one) => display(`@${one}`))) : undefined;
    const reason = skipReasonOf(testCase, cases);
    if (reason) {
      const annotation = object({ type: "'skip'", description: display(reason) });
      return ['', `test.skip(${display(name)}, ${object({ tag, annotation })}, () => {});`];
    }
    const details = tag ? `${object({ tag })}, ` : '';
    return [
      '',
      ...(isReplayed ? [...block(`async function ${functionOf(testCase)}(): Promise<void>`, body), ''] : []),
      ...block(
        `test(${display(name)}, ${details}async () =>`,
        [...before, ...(isReplayed ? [`await ${functionOf(testCase)}();`] : body)],
        '});',
      ),
    ];
  });
}
