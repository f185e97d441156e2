import { setTimeout as sleep } from 'node:timers/promises';
import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { UndoneEffect } from '../../browser/effects.ts';
import { BrowserHost } from '../../browser/launch.ts';
import { pageProblem } from '../../browser/page-status.ts';
import { screenshot } from '../../browser/screenshot.ts';
import { settle } from '../../browser/waiting.ts';
import { unfilled, variablesIn } from '../../language/variables.ts';
import type { WrittenStep } from '../../language/write.ts';
import type { Settings } from '../../pipeline-settings.ts';
import type { ActedElement, Failure, StepResult } from '../../results/report.ts';
import { type Attempt, type AttemptContext, emptyAttempt, generalised } from '../../run/attempt.ts';
import { contextFor, sharedContext } from '../../run/context.ts';
import type { Faults } from '../../run/faults.ts';
import { StepSequence } from '../../run/step-sequence.ts';
import { SuiteError, UsageError } from '../../shared/errors.ts';
import type { Redactor } from '../../shared/redact.ts';
import { mapTexts } from '../../shared/text.ts';
import { type PlainStep, typedStep } from '../../suite/typed-step.ts';
import type { Case, Step } from '../../suite/types.ts';
import { adviceOn, withDialogAdvice } from './advice.ts';
import { type Controls, controlsOf, namesOn } from './controls.ts';
import { Draft, wordsOfStep } from './draft.ts';
import { type Opening, openingOf, runOpening, type Start } from './start.ts';
import { workedPartOf } from './worked.ts';

/** A click may take the element away, so its outline is shown for this long first. */
const OUTLINE_MS = 250;
const CLOSED = 'the browser has been closed';

export interface AuthoringServices {
  redactor: Redactor;
  faults: Faults;
  signal: AbortSignal;
  /** Whether a sentence may use this variable of the environment, as a secret. */
  mayRead: (variable: string) => boolean;
}

/** What came of one sentence. All its texts are redacted. */
export interface Answer {
  status: 'passed' | 'failed' | 'broken';
  elements: ActedElement[];
  expected?: string;
  observed?: string;
  hint?: string;
  notes: string[];
}

/** How the case that the session starts after has ended. */
export interface Arrival extends Opening {
  /** The cases that ran before it. */
  replayed: Case[];
  steps: StepResult[];
  /** Where it stopped, if it did. `case` names an earlier case in which that was. */
  stop?: { source: Failure['source']; case?: string; answer: Answer };
  /** What the step at which it stopped had already done. */
  worked: PlainStep[];
  /** The variables that have a value by then. */
  variables: string[];
}

/**
 * One open browser session in which a case is written step by step. A new step gets no help from a model or from memory,
 * so what works in it works by its words alone. It files nothing and stores nothing.
 */
export class AuthoringSession {
  readonly arrival: Arrival;
  readonly draft = new Draft();
  readonly #context: AttemptContext;
  readonly #browsers: BrowserHost;
  readonly #settings: Settings;
  readonly #services: AuthoringServices;
  /** The variables that were taken from the environment. */
  readonly #fromEnvironment = new Set<string>();
  #driver: Driver;
  #count = 0;

  static async open(start: Start, settings: Settings, services: AuthoringServices): Promise<AuthoringSession> {
    const opening = await openingOf(start, settings);
    const browsers = new BrowserHost(settings, settings.browsers[0]);
    const shared = sharedContext([opening.suite], {
      ...services,
      settings: { ...settings, retries: 0, trace: false, keepsMemory: false, keepsBaselines: false },
      model: undefined,
      onProgress: () => undefined,
    });
    const run = contextFor(shared, browsers);
    try {
      const ran = await runOpening(opening, run);
      // A case that stopped leaves off with the user whose step that was.
      const { driver } = await ran.context.users.of(ran.attempt.stops[0]?.source.user);
      return new AuthoringSession(opening, { ...ran, driver }, browsers, settings, services);
    } catch (error) {
      await browsers.close();
      throw error;
    }
  }

  private constructor(
    opening: Opening,
    { context, attempt, replayed, driver }: Awaited<ReturnType<typeof runOpening>> & { driver: Driver },
    browsers: BrowserHost,
    settings: Settings,
    services: AuthoringServices,
  ) {
    this.#context = { ...context, mayHeal: false };
    this.#browsers = browsers;
    this.#settings = settings;
    this.#services = services;
    this.#driver = driver;
    const [first] = attempt.stops;
    const stop = first && {
      source: this.redacted(first.source),
      case: attempt.replayedCase,
      answer: this.#answerTo(attempt, undefined),
    };
    const stopped = opening.testCase.steps.find(({ id }) => id === first?.source.id && !attempt.replayedCase);
    this.arrival = {
      ...opening,
      replayed,
      steps: this.redacted(attempt.steps),
      stop,
      worked: stopped && !first?.undoneStep ? this.#workedPartOf(stopped, attempt) : [],
      variables: Object.keys(context.values.all(undefined)),
    };
  }

  /** That of the user who acted last. */
  get driver(): Driver {
    return this.#driver;
  }

  /** False once the browser or its last tab has been closed. */
  get isOpen(): boolean {
    return this.#context.users.isUsable;
  }

  /** Carries out a sentence, or a step written as `{ … }`. What works of it is added to the draft. */
  async do(line: string): Promise<Answer> {
    if (!this.isOpen) return { status: 'broken', elements: [], observed: CLOSED, notes: [] };
    const id = `step-${++this.#count}`;
    let typed: ReturnType<typeof typedStep>;
    try {
      typed = typedStep(line.trim(), id, this.arrival.suite);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const observed =
        error instanceof SuiteError ? error.problems.map(({ message }) => message).join('; ') : error.message;
      return this.redacted({ status: 'broken', elements: [], observed, notes: [] });
    }
    const { step, plain } = typed;
    const env = this.#takeFromEnvironment(line);
    const startedAt = Date.now();
    const attempt = await this.#carryOut(step);
    const [first] = attempt.stops;
    const isUndone = first?.undoneStep?.split('/')[0] === id;
    const kept = !first ? [plain] : isUndone ? [] : this.#workedPartOf(step, attempt);
    for (const [at, part] of kept.entries())
      this.draft.add({ id: first && step.inner ? `${id}/${at}` : id, step: this.#markedIfSecret(part), env });
    const answer = this.#answerTo(attempt, attempt.steps[0]);
    if (!first) return { ...answer, notes: answer.notes.map((note) => withDialogAdvice(note, step.text)) };
    if (!this.isOpen) return { ...answer, observed: CLOSED, hint: undefined };

    const { notes } = answer;
    const undone = first.undoneStep && this.draft.remove(first.undoneStep);
    if (undone) notes.push(`the page took back an earlier step, which is dropped: ${undone}`);
    if (kept.length > 0) notes.push(`this part worked, and is kept: ${kept.map(wordsOfStep).join('; ')}`);
    else if (!undone && answer.elements.length > 0 && this.#driver.stepActedAt >= startedAt)
      notes.push('it had already acted, and a saved case will not');
    return { ...answer, notes: this.redacted(notes), hint: await this.#hintFor(step, answer) };
  }

  /** Finishes the last input, as the end of a case does. Gives a warning if the page then takes it back. */
  async finish(): Promise<string | undefined> {
    try {
      if (this.isOpen) await this.#driver.watchdog.guard(this.#driver.effects.endWatches());
      return undefined;
    } catch (error) {
      const undone = error instanceof UndoneEffect && error.stepId && this.draft.remove(error.stepId);
      return undone ? this.redacted(`the page took back a step, which is dropped: ${undone}`) : undefined;
    }
  }

  /** `filter` keeps those that have all its words in their role, name or row. */
  async controls(filter = ''): Promise<Controls> {
    if (!this.isOpen) throw new UsageError(CLOSED);
    const { watchdog } = this.#driver;
    await watchdog.guard(settle(this.#driver, 'presence', true));
    return this.redacted(await watchdog.guard(controlsOf(this.#driver, filter, this.#wording)));
  }

  /** What the page's controls and their options are called. It is much quicker than `controls`. */
  async names(): Promise<string[]> {
    const names = await this.#driver.watchdog.guard(namesOn(this.#driver));
    return names.filter((name) => this.redacted(name) === name);
  }

  screenshot(): Promise<Buffer | undefined> {
    return screenshot(this.#driver.tabs.current, (text) => this.redacted(text));
  }

  /** Without the run's secrets, and without what was typed into password fields. */
  redacted<Data>(data: Data): Data {
    const hide = (text: string): string => this.#driver.passwords.text(this.#services.redactor.text(text));
    return mapTexts(data, hide, new Set(['id', 'status', 'role', 'kind', 'hook', 'resolved_by']));
  }

  async close(): Promise<void> {
    await this.#browsers.close();
  }

  /** Has a sentence name a variable where the page shows its value. */
  get #wording(): WrittenStep {
    const generalise = (text: string): string => this.#driver.passwords.text(generalised(this.#context, text));
    return { text: '', lookup: this.#context.values.showShared, generalise };
  }

  #workedPartOf(step: Step, { steps }: Attempt): PlainStep[] {
    const result = steps.find(({ id }) => id === step.id);
    return workedPartOf(step, result, this.#driver.clausesDone);
  }

  async #hintFor(step: Step, answer: Answer): Promise<string | undefined> {
    const { hint, expected } = answer;
    if (expected === 'a value for each variable') return 'To type a secret, start Tracewire with it in the environment';
    if (step.request || step.mock || step.code || step.inner) return hint;
    const advice = adviceOn(this.#driver, step.text, hint, this.#wording);
    return this.redacted(await this.#driver.watchdog.guard(advice).catch(() => hint));
  }

  async #carryOut(step: Step): Promise<Attempt> {
    const { users, values } = this.#context;
    const attempt = emptyAttempt(
      { ...this.arrival.testCase, steps: [step], assertions: [], after: [] },
      values.showShared,
    );
    const previous = this.#driver;
    this.#driver = (await users.of(step.user)).driver;
    if (previous !== this.#driver) await previous.effects.endWatches().catch(() => undefined);
    await users.inEach(async ({ driver }) => {
      driver.givesUpAtRest = !step.timeoutMs && !/^\W*(\w+ ){0,2}wait/i.test(step.text);
      if (this.#settings.headed) driver.onActed = outline;
    });
    await new StepSequence(attempt, this.#context, [step], { checkers: new Set(), isOpenEnded: true }).run();
    await users.inEach(async ({ driver }) => driver.limitTime());
    values.useArguments(undefined);
    const [first] = attempt.stops;
    if (first) this.#driver = (await users.of(first.source.user)).driver;
    if (!this.isOpen) return attempt;
    if (first) await users.inEach((session) => session.replaceFrozenTabs());
    else await this.#driver.watchdog.guard(settle(this.#driver, 'presence')).catch(() => undefined);
    return attempt;
  }

  #answerTo({ stops: [first] }: Attempt, result: StepResult | undefined): Answer {
    const notes = (result?.inner ?? (result ? [result] : [])).flatMap((one) => one.notes ?? []);
    const problem = !first && pageProblem(this.#driver);
    const { expected, observed, hint } = first?.stop.miss ?? {};
    return this.redacted({
      status: first?.stop.status ?? 'passed',
      elements: result?.elements ?? [],
      expected,
      observed,
      hint,
      notes: problem ? [...notes, problem] : notes,
    });
  }

  /** Gives the names that the saved suite must have under `env`. */
  #takeFromEnvironment(line: string): string[] {
    const { values, redactor } = this.#context;
    return variablesIn(line).filter((name) => {
      const { env } = this.#settings;
      const value = Object.hasOwn(env, name) && this.#services.mayRead(name) ? env[name] : undefined;
      if (value && values.showShared(name) === unfilled(name)) {
        redactor.add(value);
        values.set(name, value);
        this.#fromEnvironment.add(name);
      }
      return this.#fromEnvironment.has(name);
    });
  }

  #markedIfSecret(step: PlainStep): PlainStep {
    const written = typeof step === 'string' ? { do: step } : step;
    const text = String(written.do ?? '');
    return this.#driver.passwords.text(text) === text ? step : { ...written, secret: true };
  }
}

/** An animation changes nothing in the document, so neither the page nor the next step can notice it. */
async function outline(element: ElementHandle): Promise<void> {
  const frames = { outline: ['3px solid #d6336c', '3px solid #d6336c'], outlineOffset: ['2px', '2px'] };
  await element.evaluate((node, look) => void (node as Element).animate(look, 2500), frames).catch(() => undefined);
  await sleep(OUTLINE_MS);
}
