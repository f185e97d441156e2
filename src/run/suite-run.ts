import type { Frame } from 'playwright-core';
import type { BrowserHost } from '../browser/launch.ts';
import { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import { type Storage, storageOf } from '../browser/storage.ts';
import { settle } from '../browser/waiting.ts';
import type { MemoryStore } from '../engine/healing/memory.ts';
import { opensAddress } from '../language/plan.ts';
import { unfilled } from '../language/variables.ts';
import type { ModelClient } from '../model/client.ts';
import type { OnProgress, SuiteHeading } from '../results/events.ts';
import type { CaseResult, StepResult, SuiteResult } from '../results/report.ts';
import { UsageError } from '../shared/errors.ts';
import type { Redactor } from '../shared/redact.ts';
import { withDependencies } from '../suite/dependencies.ts';
import { leavesOf, usersOf } from '../suite/leaves.ts';
import type { Case, Suite } from '../suite/types.ts';
import { Values } from '../suite/values.ts';
import { restartTrace } from './artifacts.ts';
import { type Attempt, type AttemptContext, emptyAttempt, type Observer } from './attempt.ts';
import { attemptCase, runAfterEach } from './attempt-case.ts';
import { caseResult, dependenciesOf, skippedCase } from './case-result.ts';
import { confirmationOf } from './confirmation.ts';
import { detailsOfFailure, type FailureDetails, failureOfError, fileNameOf, withHookFailure } from './failures.ts';
import type { Faults } from './faults.ts';
import type { RunSettings } from './settings.ts';
import { StepScreenshots } from './step-screenshots.ts';
import { UserSessions } from './user-sessions.ts';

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
  /** The case that reports the failure of each step of `before_each`. */
  readonly #failedHooks = new Map<string, string>();
  #setups = new Map<Suite | undefined, SetupState>();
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

  async run(setups: Map<Suite, SetupState>): Promise<SuiteResult> {
    this.#setups = setups;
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
      const reason =
        testCase.skip ?? (walls.has(access) ? 'the deployment is behind a login wall' : this.#unmetNeed(testCase));
      let result = reason ? skippedCase(this.#suite, testCase, reason) : undefined;
      try {
        if (!result && !signal.aborted) {
          if (!hasLastPassed) await context?.users.inEach((session) => session.replaceFrozenTabs());
          ({ result, context } = await this.#runCase(testCase, context));
          hasLastPassed = result.status === 'passed';
        }
      } catch (error) {
        if (error instanceof UsageError && !browsers.hasStarted && !signal.aborted) throw error;
        if (!signal.aborted) result = this.#brokenBy(error, testCase);
        await context?.users.close();
      }
      if (!result || (signal.aborted && result.status !== 'passed'))
        result = skippedCase(this.#suite, testCase, 'the run was interrupted');
      else onProgress({ type: 'case-finished', suite: this.#heading, result });
      this.#results.set(testCase.id, result);
      if (result.failures.some(({ not_filed }) => not_filed === 'login_wall')) walls.add(access);
    }
    if (context && !signal.aborted) await beforeClosing?.(context).catch(faults.unexpected);
    await context?.users.close();
  }

  #unmetNeed(testCase: Case): string | undefined {
    const { setup, users } = this.#suite;
    const setups = [setup, ...usersOf(testCase).map((user) => users.get(user))];
    const failedSetup = setups.find((one) => one && !this.#setups.get(one)?.storage);
    if (failedSetup) return `'${failedSetup.id}' did not pass`;
    const unmet = dependenciesOf(this.#suite, testCase).find((id) => this.#results.get(id)?.status !== 'passed');
    return unmet && `'${unmet}' did not pass`;
  }

  /** A step of `before_each` that fails for many cases is one failure. The first case reports it, and the others are skipped. */
  #ifHookIsReported(testCase: Case, { stops: [first] }: Attempt): CaseResult | undefined {
    const reporter = first && this.#failedHooks.get(first.source.id);
    return reporter ? skippedCase(this.#suite, testCase, `before_each did not pass; see '${reporter}'`) : undefined;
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
    const usable = current?.users.isUsable ? current : undefined;
    if (!usable) await current?.users.close();
    const { context, attempt } = usable
      ? { context: usable, attempt: await this.#inSameSession(testCase, { ...usable, onStep }) }
      : await this.#inFreshSession(testCase, current, onStep);
    const finish = (shown: Attempt, more: Partial<CaseResult>): CaseResult =>
      caseResult(this.#suite, testCase, shown, { duration_ms: Date.now() - startedAt, ...more });
    const repeat = this.#ifHookIsReported(testCase, attempt);
    if (repeat) {
      await this.#end(testCase, attempt, context);
      await context.users.closeIfAbandoned();
      return { context, result: repeat };
    }
    const details = await this.#endWithDetails(testCase, attempt, { ...context, onStep });
    if (!details) return { context, result: finish(attempt, {}) };
    await context.users.closeIfAbandoned();

    const couldDiffer = details.failures.some(
      ({ not_filed }) => not_filed !== 'not_understood' && not_filed !== 'suite_mistake' && not_filed !== 'login_wall',
    );
    const screenshots = new StepScreenshots(attempt.steps);
    const retries: Attempt[] = [];
    let attempts = 1;
    while (couldDiffer && attempts <= settings.retries) {
      attempts++;
      onProgress({ type: 'case-retrying', suite: this.#heading, title: testCase.title });
      const retry = await this.#retry(testCase, context, attempts === 2 ? screenshots.take : undefined).catch(
        (error: unknown) => void (signal.aborted || faults.unexpected(error)),
      );
      if (!retry) break;
      retries.push(retry.attempt);
      const hasPassed = retry.attempt.stops.length === 0;
      await (hasPassed ? context : retry.context).users.close();
      if (!hasPassed) continue;
      const { failures, evidence, other_evidence } = details;
      const flaky = { flaky: true, attempts, flaky_failures: failures, evidence, other_evidence };
      return { context: retry.context, result: finish(retry.attempt, flaky) };
    }
    // With several workers, another case may have reported it meanwhile.
    const late = this.#ifHookIsReported(testCase, attempt);
    if (late) return { context, result: late };
    await screenshots.save({ out: settings.out, warn: faults.warn }, fileNameOf(this.#suite, testCase));
    const failures = details.failures.map((failure) => ({ ...failure, ...confirmationOf(failure, attempt, retries) }));
    const [first] = failures;
    if (first?.source.hook === 'before_each' && !testCase.quarantine && (first.confirmed || attempts === 1))
      this.#failedHooks.set(first.source.id, testCase.id);
    return { context, result: finish(attempt, { ...details, failures, attempts }) };
  }

  async #retry(
    testCase: Case,
    earlier: AttemptContext,
    onStep: AttemptContext['onStep'],
  ): Promise<{ context: AttemptContext; attempt: Attempt }> {
    const retry = await this.#inFreshSession(testCase, earlier, onStep);
    await this.#end(testCase, retry.attempt, retry.context);
    return retry;
  }

  /** The evidence of the case's own failure is taken before `after_each` changes the page. */
  async #endWithDetails(
    testCase: Case,
    attempt: Attempt,
    context: AttemptContext,
  ): Promise<FailureDetails | undefined> {
    const { settings, signal } = this.#context;
    const detailsOf = (stops: Attempt['stops']): Promise<FailureDetails> => {
      signal.throwIfAborted();
      return detailsOfFailure(this.#suite, testCase, stops, context, settings);
    };
    const own = attempt.stops.length > 0 ? await detailsOf(attempt.stops) : undefined;
    const count = attempt.stops.length;
    await this.#end(testCase, attempt, context);
    return attempt.stops.length > count ? withHookFailure(own, await detailsOf(attempt.stops.slice(count))) : own;
  }

  /** Runs `after_each`, and stores what a passing attempt has learned. */
  async #end(testCase: Case, attempt: Attempt, context: AttemptContext): Promise<void> {
    await runAfterEach(testCase, attempt, context);
    if (attempt.stops.length === 0)
      await this.#memory?.write(this.#suite.id, testCase.id, attempt.remembered, attempt.learned);
  }

  get #memory(): MemoryStore | undefined {
    return this.#context.settings.isUntrusted ? undefined : this.#context.memory;
  }

  async #attempt(testCase: Case, context: AttemptContext): Promise<Attempt> {
    const { settings, observer } = this.#context;
    if (settings.trace) await context.users.inEach(restartTrace);
    const known = (await this.#memory?.read(this.#suite.id, testCase.id)) ?? new Map();
    const attempt = await attemptCase(testCase, context, known);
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
    const firstOnPage = testCase.steps.findIndex((step) => leavesOf(step).some(({ mock }) => !mock));
    const couldNotLeave =
      !hasLeft &&
      attempt.steps[firstOnPage]?.status === 'broken' &&
      startsAtAddress(testCase) &&
      !session.driver.traffic.unanswered();
    if (!couldNotLeave || !(await session.replaceFrozenTabs())) return attempt;
    faults.warn(`the page before the case '${this.#suite.id}:${testCase.id}' had frozen, so the case got a new tab`);
    return this.#attempt(testCase, context);
  }

  async #freshContext(earlier: AttemptContext | undefined): Promise<AttemptContext> {
    const { browsers, settings, redactor, signal, faults, model } = this.#context;
    const { timeoutMs, traceparent, trace, isUntrusted } = settings;
    const sessionSettings = {
      timeoutMs,
      traceparent,
      trace,
      isUntrusted,
      signal,
      redact: (text: string) => redactor.text(text),
    };
    const open = async (setup: Suite | undefined): Promise<Session> =>
      Session.open(await browsers.get(), this.#suite, sessionSettings, this.#setups.get(setup)?.storage);
    const values = new Values(this.#suite, redactor, earlier?.values ?? this.#setups.get(this.#suite.setup)?.values);
    for (const [user, setup] of this.#suite.users) {
      const inherited = this.#setups.get(setup)?.values;
      if (inherited) values.addFromUser(user, inherited);
    }
    const session = await open(this.#suite.setup);
    const users = new UserSessions(session, (user) => open(this.#suite.users.get(user)));
    return {
      session,
      users,
      sentences: this.#suite.sentences,
      values,
      redactor,
      faults,
      model,
      mayHeal: settings.heal,
      plugins: isUntrusted ? [] : settings.plugins,
    };
  }

  /** Runs the case after those that it depends on, with fresh fixtures. */
  async #inFreshSession(
    testCase: Case,
    earlier: AttemptContext | undefined,
    onStep?: AttemptContext['onStep'],
  ): Promise<{ context: AttemptContext; attempt: Attempt }> {
    const context = await this.#freshContext(earlier);
    for (const dependency of this.#casesBefore(testCase)) {
      const replay = await this.#attempt(dependency, context);
      if (replay.stops.length === 0) await this.#end(dependency, replay, context);
      const [first] = replay.stops;
      if (!first) continue;
      const observed = `${first.stop.miss.observed} (while '${dependency.id}', which had passed, was replayed for this case)`;
      const stops = [{ source: first.source, stop: new Stop('broken', { ...first.stop.miss, observed }) }];
      return {
        context,
        attempt: {
          ...emptyAttempt(testCase, context.values.showShared),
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
      before && isolation === 'suite' && !startsAtAddress(current);
      before = earlier.pop()
    ) {
      if (this.#results.get(before.id)?.status !== 'passed') break;
      needed.push(before.id);
      current = before;
    }
    return withDependencies(cases, needed);
  }

  #brokenBy(error: unknown, testCase: Case): CaseResult {
    this.#context.faults.unexpected(error);
    const attempt = emptyAttempt(testCase, unfilled);
    const failures = [failureOfError(this.#suite, testCase, attempt, error)];
    return caseResult(this.#suite, testCase, attempt, { status: 'broken', failures });
  }
}

function startsAtAddress({ steps }: Case): boolean {
  const first = steps.flatMap(leavesOf).find(({ mock }) => !mock);
  return opensAddress(first, unfilled);
}
