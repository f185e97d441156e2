import type { ElementHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { UndoneEffect } from '../../browser/effects.ts';
import { BrowserHost } from '../../browser/launch.ts';
import { pageProblem } from '../../browser/page-status.ts';
import { screenshot } from '../../browser/screenshot.ts';
import { settle } from '../../browser/waiting.ts';
import { variablesIn } from '../../language/variables.ts';
import type { Settings } from '../../pipeline-settings.ts';
import type { ActedElement, Failure, StepResult } from '../../results/report.ts';
import { type Attempt, type AttemptContext, emptyAttempt } from '../../run/attempt.ts';
import { contextFor } from '../../run/context.ts';
import type { Faults } from '../../run/faults.ts';
import { StepSequence } from '../../run/step-sequence.ts';
import { SuiteError, UsageError } from '../../shared/errors.ts';
import type { Redactor } from '../../shared/redact.ts';
import { mapTexts } from '../../shared/text.ts';
import { type PlainStep, typedStep } from '../../suite/typed-step.ts';
import type { Case, Step } from '../../suite/types.ts';
import { type Control, controlsOf } from './controls.ts';
import { Draft } from './draft.ts';
import { type Opening, openingOf, runOpening, type Start } from './start.ts';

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
  #driver: Driver;
  #count = 0;

  static async open(start: Start, settings: Settings, services: AuthoringServices): Promise<AuthoringSession> {
    const opening = await openingOf(start, settings);
    const browsers = new BrowserHost(settings);
    const run = contextFor([opening.suite], {
      ...services,
      settings: { ...settings, retries: 0, trace: false, keepsMemory: false },
      browsers,
      model: undefined,
      onProgress: () => undefined,
    });
    try {
      return new AuthoringSession(opening, await runOpening(opening, run), browsers, settings, services);
    } catch (error) {
      await browsers.close();
      throw error;
    }
  }

  private constructor(
    opening: Opening,
    { context, attempt, replayed }: Awaited<ReturnType<typeof runOpening>>,
    browsers: BrowserHost,
    settings: Settings,
    services: AuthoringServices,
  ) {
    this.#context = { ...context, mayHeal: false };
    this.#browsers = browsers;
    this.#settings = settings;
    this.#services = services;
    this.#driver = context.session.driver;
    const [first] = attempt.stops;
    const stop = first && {
      source: this.redacted(first.source),
      case: attempt.replayedCase,
      answer: this.#answerTo(attempt, undefined),
    };
    this.arrival = { ...opening, replayed, steps: this.redacted(attempt.steps), stop };
  }

  /** That of the user who acted last. */
  get driver(): Driver {
    return this.#driver;
  }

  /** False once the browser or its last tab has been closed. */
  get isOpen(): boolean {
    return this.#context.users.isUsable;
  }

  /** Carries out a sentence, or a step written as `{ … }`. If it works, it is added to the draft. */
  async do(line: string): Promise<Answer> {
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
    const attempt = await this.#carryOut(step);
    const [first] = attempt.stops;
    if (!first) this.draft.add({ id, step: this.#markedIfSecret(plain), env });
    const answer = this.#answerTo(attempt, attempt.steps[0]);
    const undone = first?.undoneStep && this.draft.remove(first.undoneStep);
    if (undone) answer.notes.push(this.redacted(`the page took back an earlier step, which is dropped: ${undone}`));
    else if (first && answer.elements.length > 0) answer.notes.push('it had already acted, and a saved case will not');
    return answer;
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

  async controls(filter = ''): Promise<Control[]> {
    await settle(this.#driver, 'presence', true);
    return this.redacted(await this.#driver.watchdog.guard(controlsOf(this.#driver, filter)));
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
    if (attempt.stops.length > 0) await users.inEach((session) => session.replaceFrozenTabs());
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
      const value = this.#services.mayRead(name) ? this.#settings.env[name] : undefined;
      const isKnown = variablesIn(values.showShared(name)).length === 0;
      if (!value || (isKnown && values.showShared(name) !== value)) return false;
      redactor.add(value);
      values.set(name, value);
      return true;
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
}
