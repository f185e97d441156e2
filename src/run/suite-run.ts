import type { Frame } from 'playwright-core';
import type { BrowserHost } from '../browser/launch.ts';
import { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import { type Storage, storageOf } from '../browser/storage.ts';
import { settle } from '../browser/waiting.ts';
import type { MemoryStore } from '../engine/healing/memory.ts';
import { opensAddress } from '../language/plan.ts';
import { fillIn, unfilled } from '../language/variables.ts';
import type { ModelClient } from '../model/client.ts';
import type { OnProgress, SuiteHeading } from '../results/events.ts';
import type { CaseResult, StepResult, SuiteResult } from '../results/report.ts';
import { severityOf } from '../results/severity.ts';
import { UsageError } from '../shared/errors.ts';
import type { Redactor } from '../shared/redact.ts';
import { withDependencies } from '../suite/dependencies.ts';
import type { Case, Suite } from '../suite/types.ts';
import { Values } from '../suite/values.ts';
import { restartTrace } from './artifacts.ts';
import { type Attempt, type AttemptContext, attemptCase, emptyAttempt, type Observer } from './attempt.ts';
import { confirmationOf } from './confirmation.ts';
import { detailsOfFailure, type FailureDetails, failureOfError, fileNameOf } from './failures.ts';
import type { Faults } from './faults.ts';
import type { RunSettings } from './settings.ts';
import { StepScreenshots } from './step-screenshots.ts';

/** Listing every one would make the report of a long chain grow with the square of its length. */
const MOST_LISTED_DEPENDENCIES = 100;

export interface RunContext {
  settings: RunSettings;
  browsers: BrowserHost;
  redactor: Redactor;
  faults: Faults;
  memory: MemoryStore;
  model: ModelClient | undefined;
  onProgress: OnProgress;
  signal: AbortSignal;
  observer?: Observer;
  /** The deployments that were found behind a login wall, each with the headers that did not open it. */
  walls: Set<string>;
  /** Runs the work when a worker is free. */
  whenFree: <T>(work: () => Promise<T>) => Promise<T>;
}

/** What a setup suite passes to the suites that name it. Without `storage`, it did not pass. */
export interface SetupState {
  storage?: Storage;
  values?: Values;
}

/** Runs one suite's cases in their order and sessions, and confirms each failure with retries. */
export class SuiteRun {
  readonly #suite: Suite;
  readonly #context: RunContext;
  readonly #heading: SuiteHeading;
  readonly #results = new Map<string, CaseResult>();
  #inherited: SetupState | undefined;
  #hasStarted = false;

  constructor(suite: Suite, context: RunContext) {
    this.#suite = suite;
    this.#context = context;
    this.#heading = { id: suite.id, name: suite.name, file: suite.file, base_url: suite.baseUrl ?? null };
  }

  async runAsSetup(): Promise<{ result: SuiteResult; setupState: SetupState }> {
    const setupState: SetupState = {};
    await this.#context.whenFree(() =>
      this.#inOneSession(this.#suite.cases, async ({ session, values }) => {
        if ([...this.#results.values()].some(({ status }) => status !== 'passed')) return;
        Object.assign(setupState, { values, storage: await this.#storageOf(session) });
      }),
    );
    return { result: this.#result(), setupState };
  }

  async #storageOf(session: Session): Promise<Storage> {
    const { driver } = session;
    // A cookie may still be on its way when the last check already holds.
    const read = (): Promise<Storage> =>
      driver.watchdog.guard(settle(driver, 'presence').then(() => storageOf(driver.tabs.current)));
    try {
      return await read();
    } catch (error) {
      if (!(await session.replaceFrozenTabs())) throw error;
      this.#context.faults.warn(`the page of the setup '${this.#suite.id}' froze, so its session storage is lost`);
      return read();
    }
  }

  async run(inherited?: SetupState): Promise<SuiteResult> {
    this.#inherited = inherited;
    const { cases, isolation } = this.#suite;
    const { whenFree } = this.#context;
    if (isolation === 'suite') await whenFree(() => this.#inOneSession(cases));
    else {
      const finished = new Map<string, Promise<void>>();
      for (const testCase of cases) {
        const dependencies = Promise.all(testCase.dependsOn.map((id) => finished.get(id)));
        finished.set(
          testCase.id,
          dependencies.then(() => whenFree(() => this.#inOneSession([testCase]))),
        );
      }
      await Promise.all(finished.values());
    }
    return this.#result();
  }

  #result(): SuiteResult {
    return { ...this.#heading, cases: this.#suite.cases.map(({ id }) => this.#results.get(id) as CaseResult) };
  }

  async #inOneSession(cases: Case[], beforeClosing?: (context: AttemptContext) => Promise<void>): Promise<void> {
    const { onProgress, signal, walls, browsers, faults } = this.#context;
    const access = JSON.stringify([this.#suite.baseUrl ?? this.#suite.id, this.#suite.origins, this.#suite.setup?.id]);
    if (!this.#hasStarted && !signal.aborted) onProgress({ type: 'suite-started', suite: this.#heading });
    this.#hasStarted = true;
    let context: AttemptContext | undefined;
    let hasLastPassed = true;
    for (const testCase of cases) {
      const failedSetup = this.#inherited && !this.#inherited.storage ? this.#suite.setup?.id : undefined;
      const unmet =
        failedSetup ?? this.#dependenciesOf(testCase).find((id) => this.#results.get(id)?.status !== 'passed');
      const reason = walls.has(access) ? 'the deployment is behind a login wall' : unmet && `'${unmet}' did not pass`;
      let result = reason ? this.#skipped(testCase, reason) : undefined;
      try {
        if (!result && !signal.aborted) {
          if (!hasLastPassed) await context?.session.replaceFrozenTabs();
          ({ result, context } = await this.#runCase(testCase, context));
          hasLastPassed = result.status === 'passed';
        }
      } catch (error) {
        if (error instanceof UsageError && !browsers.hasStarted && !signal.aborted) throw error;
        if (!signal.aborted) result = this.#brokenBy(error, testCase);
        await context?.session.close();
      }
      if (!result || (signal.aborted && result.status !== 'passed'))
        result = this.#skipped(testCase, 'the run was interrupted');
      else onProgress({ type: 'case-finished', suite: this.#heading, result });
      this.#results.set(testCase.id, result);
      if (result.failures.some(({ not_filed }) => not_filed === 'login_wall')) walls.add(access);
    }
    if (context && !signal.aborted) await beforeClosing?.(context).catch(faults.unexpected);
    await context?.session.close();
  }

  /** Also gives the session in which the suite goes on: the retry's, if the case passed only there. */
  async #runCase(
    testCase: Case,
    current: AttemptContext | undefined,
  ): Promise<{ result: CaseResult; context: AttemptContext }> {
    const { settings, onProgress, signal, faults } = this.#context;
    const startedAt = Date.now();
    const onStep = async (step: StepResult, context: AttemptContext): Promise<void> => {
      await this.#context.observer?.afterStep(step, context);
      onProgress({ type: 'step-finished', suite: this.#heading, caseId: testCase.id, step });
    };
    const usable = current?.session.isUsable ? current : undefined;
    if (!usable) await current?.session.close();
    const { context, attempt } = usable
      ? { context: usable, attempt: await this.#inSameSession(testCase, { ...usable, onStep }) }
      : await this.#inFreshSession(testCase, current, onStep);
    const finish = (shown: Attempt, more: Partial<CaseResult>): CaseResult =>
      this.#resultOf(testCase, shown, { duration_ms: Date.now() - startedAt, ...more });
    if (attempt.stops.length === 0) return { context, result: finish(attempt, {}) };

    signal.throwIfAborted();
    const details: FailureDetails = await detailsOfFailure(this.#suite, testCase, attempt, context, settings);
    const couldDiffer = details.failures.some(
      ({ not_filed }) => not_filed !== 'not_understood' && not_filed !== 'suite_mistake' && not_filed !== 'login_wall',
    );
    const screenshots = new StepScreenshots(attempt.steps);
    const retries: Attempt[] = [];
    let attempts = 1;
    while (couldDiffer && attempts <= settings.retries) {
      attempts++;
      onProgress({ type: 'case-retrying', suite: this.#heading, title: testCase.title });
      const retry = await this.#inFreshSession(testCase, context, attempts === 2 ? screenshots.take : undefined).catch(
        (error: unknown) => void (signal.aborted || faults.unexpected(error)),
      );
      if (!retry) break;
      retries.push(retry.attempt);
      const hasPassed = retry.attempt.stops.length === 0;
      await (hasPassed ? context : retry.context).session.close();
      if (!hasPassed) continue;
      const flaky = { flaky: true, attempts, flaky_failures: details.failures, evidence: details.evidence };
      return { context: retry.context, result: finish(retry.attempt, flaky) };
    }
    await screenshots.save({ out: settings.out, warn: faults.warn }, fileNameOf(this.#suite, testCase));
    const failures = details.failures.map((failure) => ({ ...failure, ...confirmationOf(failure, attempt, retries) }));
    return { context, result: finish(attempt, { ...details, failures, attempts }) };
  }

  async #attempt(testCase: Case, context: AttemptContext): Promise<Attempt> {
    const { settings, observer } = this.#context;
    const memory = settings.isUntrusted ? undefined : this.#context.memory;
    if (settings.trace) await restartTrace(context.session);
    const known = (await memory?.read(this.#suite.id, testCase.id)) ?? new Map();
    const attempt = await attemptCase(testCase, context, known);
    if (attempt.stops.length === 0) await memory?.write(this.#suite.id, testCase.id, known, attempt.learned);
    await observer?.afterAttempt(attempt, context);
    return attempt;
  }

  /** The page that the case before left may have frozen since, or freeze as it is left. That is not this case's failure. */
  async #inSameSession(testCase: Case, context: AttemptContext): Promise<Attempt> {
    const { session, faults } = context;
    const tab = session.driver.tabs.current;
    let hasLeft = false;
    const onNavigated = (frame: Frame): void => {
      hasLeft ||= frame === tab.mainFrame();
    };
    tab.on('framenavigated', onNavigated);
    const attempt = await this.#attempt(testCase, context).finally(() => tab.off('framenavigated', onNavigated));
    const couldNotLeave =
      !hasLeft &&
      attempt.steps[0]?.status === 'broken' &&
      opensAddress(testCase.steps[0], unfilled) &&
      !session.driver.traffic.unanswered();
    if (!couldNotLeave || !(await session.replaceFrozenTabs())) return attempt;
    faults.warn(`the page before the case '${this.#suite.id}:${testCase.id}' had frozen, so the case got a new tab`);
    return this.#attempt(testCase, context);
  }

  /** Runs the case after those that it depends on, with fresh fixtures. */
  async #inFreshSession(
    testCase: Case,
    earlier: AttemptContext | undefined,
    onStep?: AttemptContext['onStep'],
  ): Promise<{ context: AttemptContext; attempt: Attempt }> {
    const { browsers, settings, redactor, signal, faults } = this.#context;
    const session = await Session.open(
      await browsers.get(),
      this.#suite,
      {
        timeoutMs: settings.timeoutMs,
        traceparent: settings.traceparent,
        trace: settings.trace,
        isUntrusted: settings.isUntrusted,
        redact: (text) => redactor.text(text),
        signal,
      },
      this.#inherited?.storage,
    );
    const context = {
      session,
      redactor,
      faults,
      model: this.#context.model,
      mayHeal: settings.heal,
      values: new Values(this.#suite, redactor, earlier?.values ?? this.#inherited?.values),
    };
    for (const dependency of this.#casesBefore(testCase)) {
      const [first] = (await this.#attempt(dependency, context)).stops;
      if (!first) continue;
      const observed = `${first.stop.miss.observed} (while '${dependency.id}', which had passed, was replayed for this case)`;
      const stops = [{ source: first.source, stop: new Stop('broken', { ...first.stop.miss, observed }) }];
      return {
        context,
        attempt: {
          ...emptyAttempt(testCase, (text) => fillIn(text, context.values.show)),
          stops,
          replayedCase: dependency.id,
        },
      };
    }
    return { context, attempt: await this.#attempt(testCase, { ...context, onStep }) };
  }

  /**
   * What must be replayed for a case to start where it first did. One that opens no address carries on from the page that
   * the case before it left, and on any other page its checks for absence would pass.
   */
  #casesBefore(testCase: Case): Case[] {
    const { cases, isolation } = this.#suite;
    const needed = [...testCase.dependsOn];
    const earlier = cases.slice(0, cases.indexOf(testCase)).filter(({ id }) => this.#results.get(id)?.attempts);
    let current = testCase;
    for (
      let before = earlier.pop();
      before && isolation === 'suite' && !opensAddress(current.steps[0], unfilled);
      before = earlier.pop()
    ) {
      if (this.#results.get(before.id)?.status !== 'passed') break;
      needed.push(before.id);
      current = before;
    }
    return withDependencies(cases, needed);
  }

  #dependenciesOf({ dependsOn }: Case): string[] {
    return withDependencies(this.#suite.cases, dependsOn).map(({ id }) => id);
  }

  #brokenBy(error: unknown, testCase: Case): CaseResult {
    this.#context.faults.unexpected(error);
    const attempt = emptyAttempt(testCase, (text) => fillIn(text, unfilled));
    const failures = [failureOfError(this.#suite, testCase, attempt, error)];
    return this.#resultOf(testCase, attempt, { status: 'broken', failures });
  }

  #skipped(testCase: Case, reason: string): CaseResult {
    return this.#resultOf(
      testCase,
      emptyAttempt(testCase, (text) => fillIn(text, unfilled)),
      { status: 'skipped', attempts: 0, skip_reason: reason },
    );
  }

  #resultOf(testCase: Case, { steps, assertions }: Attempt, more: Partial<CaseResult>): CaseResult {
    const { id, title, line, tags, quarantine } = testCase;
    return {
      id,
      title,
      line,
      tags,
      severity: severityOf(tags),
      quarantine,
      depends_on: this.#dependenciesOf(testCase).slice(-MOST_LISTED_DEPENDENCIES),
      status: 'passed',
      flaky: false,
      attempts: 1,
      duration_ms: 0,
      steps: steps.map(({ notes, ...step }) => (notes?.length ? { ...step, notes: [...notes] } : step)),
      assertions,
      failures: [],
      ...more,
    };
  }
}
