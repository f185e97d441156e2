import { settle } from '../browser/actions/navigation.ts';
import type { BrowserHost } from '../browser/launch.ts';
import { Session } from '../browser/session.ts';
import { Stop } from '../browser/stop.ts';
import { type Storage, storageOf } from '../browser/storage.ts';
import type { MemoryStore } from '../ground/memory.ts';
import type { ModelClient } from '../model/client.ts';
import type { Redactor } from '../redact.ts';
import type { Settings } from '../settings.ts';
import { fillIn, unfilled } from '../steps/variables.ts';
import type { Case, Suite } from '../suite/types.ts';
import { Values } from '../suite/values.ts';
import { type Attempt, attemptCase, type Observer, type Player, unplayed } from './attempt.ts';
import type { OnProgress, SuiteHeading } from './events.ts';
import { examine, type Findings, fileNameOf } from './failures.ts';
import { Film } from './film.ts';
import { severityOf } from './fingerprint.ts';
import { restartTrace } from './keepsakes.ts';
import type { CaseResult, StepResult, SuiteResult } from './report.ts';
import { opensAddress } from './step.ts';

export interface RunContext {
  settings: Settings;
  browsers: BrowserHost;
  redactor: Redactor;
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

/** What a setup suite leaves to the suites that name it. Without `storage`, it did not pass. */
export interface Inheritance {
  storage?: Storage;
  values?: Values;
}

/** Runs one suite's cases in their order and sessions, and confirms each failure with retries. */
export class SuiteRun {
  readonly #suite: Suite;
  readonly #context: RunContext;
  readonly #heading: SuiteHeading;
  readonly #results = new Map<string, CaseResult>();
  #inherited: Inheritance | undefined;
  #hasStarted = false;

  constructor(suite: Suite, context: RunContext) {
    this.#suite = suite;
    this.#context = context;
    this.#heading = { id: suite.id, name: suite.name, file: suite.file, base_url: suite.baseUrl ?? null };
  }

  async runAsSetup(): Promise<{ result: SuiteResult; inheritance: Inheritance }> {
    const inheritance: Inheritance = {};
    await this.#context.whenFree(() =>
      this.#inOneSession(this.#suite.cases, async ({ session, values }) => {
        if ([...this.#results.values()].some(({ status }) => status !== 'passed')) return;
        // A cookie may still be on its way when the last check already holds.
        await settle(session.stage, 'presence');
        Object.assign(inheritance, { values, storage: await storageOf(session.stage.tabs.current) });
      }),
    );
    return { result: this.#result(), inheritance };
  }

  async run(inherited?: Inheritance): Promise<SuiteResult> {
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

  async #inOneSession(cases: Case[], beforeClosing?: (player: Player) => Promise<void>): Promise<void> {
    const { onProgress, signal, walls } = this.#context;
    const door = JSON.stringify([this.#suite.baseUrl ?? this.#suite.id, this.#suite.origins, this.#suite.setup?.id]);
    if (!this.#hasStarted && !signal.aborted) onProgress({ type: 'suite-started', suite: this.#heading });
    this.#hasStarted = true;
    let player: Player | undefined;
    for (const testCase of cases) {
      const failedSetup = this.#inherited && !this.#inherited.storage ? this.#suite.setup?.id : undefined;
      const unmet = failedSetup ?? testCase.dependsOn.find((id) => this.#results.get(id)?.status !== 'passed');
      const reason = walls.has(door) ? 'the deployment is behind a login wall' : unmet && `'${unmet}' did not pass`;
      let result = reason ? this.#skipped(testCase, reason) : undefined;
      try {
        if (!result && !signal.aborted) ({ result, player } = await this.#runCase(testCase, player));
      } catch (error) {
        if (!signal.aborted) throw error;
      }
      if (!result || (signal.aborted && result.status !== 'passed'))
        result = this.#skipped(testCase, 'the run was interrupted');
      else onProgress({ type: 'case-finished', suite: this.#heading, result });
      this.#results.set(testCase.id, result);
      if (result.failures.some(({ not_filed }) => not_filed === 'login_wall')) walls.add(door);
    }
    if (player && !signal.aborted) await beforeClosing?.(player);
    await player?.session.close();
  }

  /** Also gives the session in which the suite goes on: the retry's, if the case passed only there. */
  async #runCase(testCase: Case, current: Player | undefined): Promise<{ result: CaseResult; player: Player }> {
    const { settings, onProgress, signal } = this.#context;
    const startedAt = Date.now();
    const onStep = async (step: StepResult, player: Player): Promise<void> => {
      await this.#context.observer?.afterStep(step, player);
      onProgress({ type: 'step-finished', suite: this.#heading, caseId: testCase.id, step });
    };
    const usable = current?.session.isUsable ? current : undefined;
    if (!usable) await current?.session.close();
    const { player, attempt } = usable
      ? { player: usable, attempt: await this.#play(testCase, { ...usable, onStep }) }
      : await this.#inFreshSession(testCase, current, onStep);
    const finish = (shown: Attempt, more: Partial<CaseResult>): CaseResult =>
      this.#resultOf(testCase, shown, { duration_ms: Date.now() - startedAt, ...more });
    if (attempt.stops.length === 0) return { player, result: finish(attempt, {}) };

    signal.throwIfAborted();
    const findings: Findings = await examine(this.#suite, testCase, attempt, player.session, settings);
    const couldDiffer = findings.failures.some(
      ({ not_filed }) => not_filed !== 'not_understood' && not_filed !== 'suite_mistake' && not_filed !== 'login_wall',
    );
    const film = new Film(attempt.steps);
    let attempts = 1;
    while (couldDiffer && attempts <= settings.retries) {
      attempts++;
      onProgress({ type: 'case-retrying', suite: this.#heading, title: testCase.title });
      const retry = await this.#inFreshSession(testCase, player, attempts === 2 ? film.take : undefined);
      const hasPassed = retry.attempt.stops.length === 0;
      await (hasPassed ? player : retry.player).session.close();
      if (!hasPassed) continue;
      const flaky = { flaky: true, attempts, flaky_failures: findings.failures, evidence: findings.evidence };
      return { player: retry.player, result: finish(retry.attempt, flaky) };
    }
    await film.save(settings.out, fileNameOf(this.#suite, testCase));
    const failures = findings.failures.map((failure) => ({ ...failure, confirmed: attempts > 1 }));
    return { player, result: finish(attempt, { ...findings, failures, attempts }) };
  }

  async #play(testCase: Case, player: Player): Promise<Attempt> {
    const { settings, observer } = this.#context;
    const memory = settings.isUntrusted ? undefined : this.#context.memory;
    if (settings.trace) await restartTrace(player.session);
    const known = (await memory?.read(this.#suite.id, testCase.id)) ?? new Map();
    const attempt = await attemptCase(testCase, player, known);
    if (attempt.stops.length === 0) await memory?.write(this.#suite.id, testCase.id, known, attempt.learned);
    await observer?.afterAttempt(attempt, player);
    return attempt;
  }

  /** Plays the case after those that it depends on, with fresh fixtures. */
  async #inFreshSession(
    testCase: Case,
    earlier: Player | undefined,
    onStep?: Player['onStep'],
  ): Promise<{ player: Player; attempt: Attempt }> {
    const { browsers, settings, redactor, signal } = this.#context;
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
    const player = {
      session,
      redactor,
      model: this.#context.model,
      mayHeal: settings.heal,
      values: new Values(this.#suite, redactor, earlier?.values ?? this.#inherited?.values),
    };
    for (const dependency of this.#casesBefore(testCase)) {
      const [first] = (await this.#play(dependency, player)).stops;
      if (!first) continue;
      const observed = `${first.stop.miss.observed} (while '${dependency.id}', which had passed, was replayed for this case)`;
      const stops = [{ source: first.source, stop: new Stop('broken', { ...first.stop.miss, observed }) }];
      return { player, attempt: { ...unplayed(testCase, (text) => fillIn(text, player.values.show)), stops } };
    }
    return { player, attempt: await this.#play(testCase, { ...player, onStep }) };
  }

  /**
   * What must be replayed for a case to start where it first did. One that opens no address carries on from the page that
   * the case before it left, and on any other page its checks for absence would pass.
   */
  #casesBefore(testCase: Case): Case[] {
    const { cases, isolation } = this.#suite;
    const needed = new Set(testCase.dependsOn);
    const played = cases.slice(0, cases.indexOf(testCase)).filter(({ id }) => this.#results.get(id)?.attempts);
    let current = testCase;
    for (
      let before = played.pop();
      before && isolation === 'suite' && !opensAddress(current.steps[0], unfilled);
      before = played.pop()
    ) {
      if (this.#results.get(before.id)?.status !== 'passed') break;
      for (const id of [before.id, ...before.dependsOn]) needed.add(id);
      current = before;
    }
    return cases.filter(({ id }) => needed.has(id));
  }

  #skipped(testCase: Case, reason: string): CaseResult {
    return this.#resultOf(
      testCase,
      unplayed(testCase, (text) => fillIn(text, unfilled)),
      { status: 'skipped', attempts: 0, skip_reason: reason },
    );
  }

  #resultOf(
    { id, title, line, tags, quarantine, dependsOn }: Case,
    { steps, assertions }: Attempt,
    more: Partial<CaseResult>,
  ): CaseResult {
    return {
      id,
      title,
      line,
      tags,
      severity: severityOf(tags),
      quarantine,
      depends_on: dependsOn,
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
