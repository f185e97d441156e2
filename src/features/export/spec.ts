// Puts the test file together.
import helperSource from 'source:export-helpers';
import type { CaseMemory } from '../../engine/healing/memory.ts';
import { parseSentence } from '../../language/parse.ts';
import { unfilled } from '../../language/variables.ts';
import { withDependencies } from '../../suite/dependencies.ts';
import { capturedBy } from '../../suite/leaves.ts';
import type { Case, Suite } from '../../suite/types.ts';
import { type CaseContext, caseCode } from './case.ts';
import { block, list, literal, namesIn, object, Variables } from './code.ts';
import { withHelpers } from './helper-source.ts';
import { secretsIn } from './secrets.ts';
import { settingsOf } from './suite-settings.ts';

export type MemoryOf = (caseId: string, suiteId: string) => Promise<CaseMemory>;

export const HEADER = '// Written by Tracewire. Another export replaces this file, unless this line is removed.';
const WATCHERS = { consoleErrors: 'watchConsole', failedRequests: 'watchRequests', downloads: 'watchDownloads' };

export async function specOf(
  suite: Suite,
  out: string,
  memoryOf: MemoryOf,
): Promise<{ text: string; warnings: string[] }> {
  const { setup } = suite;
  const warnings: string[] = [];
  const secrets = secretsIn(setup ? [setup, suite] : [suite]);
  const variables = new Variables([...secrets.keys()]);
  const setupSettings = setup && settingsOf(setup, variables, warnings);
  const own = settingsOf(suite, variables, warnings);
  // A suite and its setup may inherit the base URL from each other. Only the file that states it has its variables.
  const sharesUrl = setup?.baseUrl === suite.baseUrl;
  const baseUrl = (
    sharesUrl && setupSettings?.baseUrl.includes('${') && !own.baseUrl.includes('${') ? setupSettings : own
  ).baseUrl;
  for (const name of [...(setup?.cases ?? []), ...suite.cases].flatMap(capturedBy)) {
    variables.names.add(name);
    variables.captured.add(name);
  }
  const bodiesOf = async (one: Suite, base?: string): Promise<Map<string, string[]>> => {
    const context: CaseContext = { suite: one, out, variables, base, warnings };
    const bodies = new Map<string, string[]>();
    for (const testCase of one.cases)
      bodies.set(testCase.id, caseCode(testCase, await memoryOf(testCase.id, one.id), context));
    return bodies;
  };
  const setupBase = setupSettings?.baseUrl && !sharesUrl ? variables.code(setupSettings.baseUrl) : undefined;
  const setupLines = setup ? [...(await bodiesOf(setup, setupBase)).values()].flat() : [];
  const tests = testsOf(suite, await bodiesOf(suite), variables);
  const name = literal(variables.display(suite.name));
  const texts = (values: string[]): string[] => values.map((value) => variables.code(value));
  const addresses = {
    baseUrl: `const baseUrl = (): string => process.env.BASE_URL || ${variables.code(baseUrl)};`,
    ownAddresses: `const ownAddresses = (): string[] => ${list(['baseUrl()', ...texts(own.origins)])};`,
    ignoredRequests: `const ignoredRequests = (): string[] => ${list(texts(own.ignoreRequests))};`,
  };
  const refused = texts([...(setupSettings?.originsWithHeaders ?? []), ...own.originsWithHeaders]);
  // All of the suite's text is code by now, so secretVariables is complete.
  const secretVariables = [...variables.secretVariables].map(([secret, variable]) => {
    warnings.push(`${secrets.get(secret)} is not written out; the test reads it from ${variable}`);
    return `${variables.reference(variable)} = fromEnvironment('${variable}');`;
  });

  const used = namesIn([...setupLines, ...tests].join('\n'));
  const isShared = suite.isolation === 'suite' && suite.cases.length > 1;
  const start = [
    ...(setup && isShared ? [`test.setTimeout(${timeoutOf(setup.cases)});`] : []),
    ...(isShared ? ['const context = await browser.newContext();'] : []),
    ...secretVariables,
    ...(setupSettings?.assignments ?? []),
    ...(setup ? [] : own.assignments),
    ...Object.entries(WATCHERS).flatMap(([events, watcher]) => (used.has(events) ? `${watcher}(context);` : [])),
    ...(refused.length > 0 ? [`await refuseOrigins(context, () => ${list(refused)});`] : []),
    'await startSession(context);',
    ...(setup ? [...own.assignments.filter((line) => line.includes('fromEnvironment(')), ...setupLines] : []),
    ...(setup ? [...own.assignments, "await page.goto('about:blank');"] : []),
  ];
  const { locale, timezone, viewport } = suite;
  const options = object({
    locale: locale && literal(locale),
    timezoneId: timezone && literal(timezone),
    viewport: viewport && object({ width: String(viewport.width), height: String(viewport.height) }),
  });
  const mode = isShared ? 'serial' : 'parallel';
  const code = block(
    `test.describe(${name}, () =>`,
    [
      `test.describe.configure({ mode: '${mode}', timeout: ${timeoutOf([...(setup?.cases ?? []), ...suite.cases])} });`,
      ...(locale || timezone || viewport ? [`test.use(${options});`] : []),
      '',
      ...block(
        isShared ? 'test.beforeAll(async ({ browser }) =>' : 'test.beforeEach(async ({ context }) =>',
        start,
        '});',
      ),
      ...(isShared ? ['test.afterAll(() => page?.context().close());'] : []),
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
  const steps = cases.flatMap((testCase) => testCase.steps);
  const actions = steps.flatMap(({ text }) => parseSentence(text, unfilled) ?? []).map(({ options }) => options[0]);
  const pauses = actions.reduce((sum, action) => sum + (action?.type === 'pause' ? action.ms : 0), 0);
  const waits = Math.max(steps.length, actions.length) + cases.flatMap(({ assertions }) => assertions).length;
  return `${Math.ceil(30_000 + pauses)} + ${Math.min(waits, 200)} * TIMEOUT`;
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
    const details = tags.length > 0 ? `{ tag: ${list(tags.map((tag) => display(`@${tag}`)))} }, ` : '';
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
