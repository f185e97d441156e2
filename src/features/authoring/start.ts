// Where an authoring session starts: at an address, or where a suite's case ends.
import type { Settings } from '../../pipeline-settings.ts';
import type { Attempt, AttemptContext } from '../../run/attempt.ts';
import { Attempts } from '../../run/attempts.ts';
import type { RunContext, SetupState } from '../../run/context.ts';
import { SuiteRun } from '../../run/suite-run.ts';
import { UsageError } from '../../shared/errors.ts';
import { suggestion } from '../../shared/text.ts';
import { isHttpUrl, withScheme } from '../../shared/url.ts';
import { buildSuite } from '../../suite/build.ts';
import { setupsOf } from '../../suite/leaves.ts';
import { loadSuites } from '../../suite/load.ts';
import { Source } from '../../suite/source.ts';
import type { Case, Suite } from '../../suite/types.ts';

export interface Start {
  /** Default: the project's address. With `after`, it replaces the suite's base URL. */
  url?: string;
  /** `FILE:CASE`. */
  after?: string;
  /** The app's other origins. */
  origins?: string[];
}

/** The case that is run first. For an address, that is a case which only opens it. */
export interface Opening {
  suite: Suite;
  testCase: Case;
  /** It is a case of the user's own. */
  isAfter: boolean;
}

export async function openingOf({ url: given, after, origins = [] }: Start, settings: Settings): Promise<Opening> {
  const url = given === undefined ? settings.baseUrl : withScheme(given);
  if (url !== undefined && !isHttpUrl(url))
    throw new UsageError(`'${given}' is not an address such as http://localhost:3000`);
  if (after !== undefined) return { ...(await caseNamed(after, { ...settings, baseUrl: url })), isAfter: true };
  if (!url) throw new UsageError('give the address to start at, such as http://localhost:3000');
  const { pathname, search, hash } = new URL(url);
  const written = { origins, cases: [{ id: 'start', steps: [`Open ${pathname}${search}${hash}`] }] };
  const suite = buildSuite(new Source('new', JSON.stringify(written)), { ...settings, baseUrl: url });
  return { suite, testCase: suite.cases[0] as Case, isAfter: false };
}

async function caseNamed(after: string, settings: Settings): Promise<Omit<Opening, 'isAfter'>> {
  const [, file, id] = /^(.+):([^:\\/]+)$/.exec(after) ?? [];
  if (!file || !id)
    throw new UsageError(`after is '${after}'; expected FILE:CASE, such as tests/shop.tripwire.yaml:pay`);
  const [suite, ...others] = await loadSuites([file], settings);
  if (!suite || others.length > 0) throw new UsageError(`after needs one suite's file, and '${file}' is none`);
  const testCase = suite.cases.find((one) => one.id === id || one.exampleOf === id);
  const ids = suite.cases.map((one) => one.id);
  if (!testCase) throw new UsageError(`${suite.file} has no case '${id}'${suggestion(id, ids)}`);
  return { suite, testCase };
}

/** Runs the case after its setups and the cases that it needs, but not `after_each`, and leaves its session open. */
export async function runOpening(
  { suite, testCase }: Opening,
  run: RunContext,
): Promise<{ context: AttemptContext; attempt: Attempt; replayed: Case[] }> {
  const setups = new Map<Suite, SetupState>();
  for (const setup of setupsOf([suite])) {
    const { result, setupState } = await new SuiteRun(setup, run).runAsSetup();
    const [failure] = run.redactor.data(result.cases.flatMap(({ failures }) => failures));
    if (!setupState.storage)
      throw new UsageError(`${setup.file}:${failure?.source.line ?? 1}: the setup did not pass: ${failure?.observed}`);
    setups.set(setup, setupState);
  }
  const skipped = new Set(suite.cases.filter(({ skip }) => skip).map(({ id }) => id));
  const attempts = new Attempts(suite, run, setups, (id) => (skipped.has(id) ? undefined : 'passed'));
  return { ...(await attempts.inFreshSession(testCase, undefined)), replayed: attempts.casesBefore(testCase) };
}
