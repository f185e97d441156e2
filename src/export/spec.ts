// Puts the test file together.
import type { CaseMemory } from '../ground/memory.ts';
import { parseSentence } from '../steps/parse.ts';
import { unfilled } from '../steps/variables.ts';
import { capturedBy } from '../suite/cases.ts';
import type { Case, Suite } from '../suite/types.ts';
import { type CaseContext, caseCode } from './case.ts';
import { block, list, literal, object, Variables } from './code.ts';
import { namesIn, support } from './helpers/index.ts';
import { surroundingsOf } from './surroundings.ts';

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
  const variables = new Variables();
  const ofSetup = setup && surroundingsOf(setup, variables, warnings);
  const own = surroundingsOf(suite, variables, warnings);
  // Either may have taken its base URL from the other, and only the one that names it knows its variables.
  const sharesUrl = setup?.baseUrl === suite.baseUrl;
  const baseUrl = (sharesUrl && ofSetup?.baseUrl.includes('${') && !own.baseUrl.includes('${') ? ofSetup : own).baseUrl;
  for (const name of [...(setup?.cases ?? []), ...suite.cases].flatMap(capturedBy)) {
    variables.names.add(name);
    variables.captured.add(name);
  }
  const secrets: string[] = [];
  const newSecret = (): string => {
    const name = `TRACEWIRE_SECRET_${secrets.length + 1}`;
    variables.names.add(name);
    secrets.push(`${variables.place(name)} = fromEnvironment('${name}');`);
    return name;
  };
  const bodiesOf = async (one: Suite, base?: string): Promise<Map<string, string[]>> => {
    const context: CaseContext = { suite: one, out, variables, base, newSecret, warnings };
    const bodies = new Map<string, string[]>();
    for (const testCase of one.cases)
      bodies.set(testCase.id, caseCode(testCase, await memoryOf(testCase.id, one.id), context));
    return bodies;
  };
  const setupBase = ofSetup?.baseUrl && !sharesUrl ? variables.code(ofSetup.baseUrl) : undefined;
  const setupLines = setup ? [...(await bodiesOf(setup, setupBase)).values()].flat() : [];
  const tests = testsOf(suite, await bodiesOf(suite), warnings);

  const used = namesIn([...setupLines, ...tests].join('\n'));
  const isShared = suite.isolation === 'suite' && suite.cases.length > 1;
  const start = [
    ...(setup && isShared ? [`test.setTimeout(${timeoutOf(setup.cases)});`] : []),
    ...(isShared ? ['const context = await browser.newContext();'] : []),
    ...(ofSetup?.assignments ?? []),
    ...(setup ? [] : own.assignments),
    ...secrets,
    ...Object.entries(WATCHERS).flatMap(([record, watcher]) => (used.has(record) ? `${watcher}(context);` : [])),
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
    `test.describe(${literal(suite.name)}, () =>`,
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
  const texts = (values: string[]): string[] => values.map((value) => variables.code(value));
  const {
    imports,
    own: settings,
    helpers,
  } = support(code, [
    'const TIMEOUT = Number(process.env.STEP_TIMEOUT || 10) * 1000;',
    'const expect = baseExpect.configure({ timeout: TIMEOUT });',
    `const baseUrl = (): string => process.env.BASE_URL || ${variables.code(baseUrl)};`,
    `const ownAddresses = (): string[] => ${list(['baseUrl()', ...texts(own.origins)])};`,
    `const ignoredRequests = (): string[] => ${list(texts(own.ignoreRequests))};`,
    `const vars: Record<${[...variables.names].map(literal).join(' | ')}, string> = Object.create(null);`,
  ]);
  const parts = [[HEADER, ...imports].join('\n'), settings.join('\n'), code, ...helpers];
  return { text: `${parts.join('\n\n')}\n`, warnings: [...new Set(warnings)] };
}

/** Each wait has its own time-out. This one only ends a test whose page has stopped responding. */
function timeoutOf(cases: Case[]): string {
  const steps = cases.flatMap((testCase) => testCase.steps);
  const actions = steps.flatMap(({ text }) => parseSentence(text, unfilled) ?? []).map(({ options }) => options[0]);
  const pauses = actions.reduce((sum, action) => sum + (action?.type === 'pause' ? action.ms : 0), 0);
  const waits = Math.max(steps.length, actions.length) + cases.flatMap(({ assertions }) => assertions).length;
  return `${Math.ceil(30_000 + pauses)} + ${Math.min(waits, 200)} * TIMEOUT`;
}

function testsOf({ cases, isolation, file }: Suite, bodies: Map<string, string[]>, warnings: string[]): string[] {
  const replayed =
    isolation === 'case' ? cases.filter(({ id }) => cases.some(({ dependsOn }) => dependsOn.includes(id))) : [];
  const functionOf = (id: string): string => `case${cases.findIndex((other) => other.id === id) + 1}`;
  const titleOf = (id: string): string => cases.find((other) => other.id === id)?.title ?? id;
  return cases.flatMap((testCase) => {
    const { id, title, tags, dependsOn, line } = testCase;
    const body = bodies.get(id) ?? [];
    const isReplayed = replayed.includes(testCase);
    const before =
      isolation === 'case'
        ? dependsOn.map((other) => `await test.step(${literal(titleOf(other))}, ${functionOf(other)});`)
        : [];
    const quarantine = cases.find(
      (other) => other.quarantine && (other === testCase || dependsOn.includes(other.id)),
    )?.quarantine;
    if (quarantine)
      warnings.push(`${file}:${line}: this case, or one that it depends on, is quarantined, so the test skips it`);
    const name = cases.some((other) => other !== testCase && other.title === title) ? `${title} (${id})` : title;
    const details = tags.length > 0 ? `{ tag: ${list(tags.map((tag) => literal(`@${tag}`)))} }, ` : '';
    return [
      '',
      ...(isReplayed ? [...block(`async function ${functionOf(id)}(): Promise<void>`, body), ''] : []),
      ...block(
        `${quarantine ? 'test.fixme' : 'test'}(${literal(name)}, ${details}async () =>`,
        [...before, ...(isReplayed ? [`await ${functionOf(id)}();`] : body)],
        '});',
      ),
    ];
  });
}
