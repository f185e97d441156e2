import type { Session } from '../../browser/session.ts';
import { substitute } from '../../language/variables.ts';
import type { Proof } from '../../results/report.ts';
import { clip, quote } from '../../shared/text.ts';
import { polls } from '../../shared/time.ts';
import { leavesOf, usersOf } from '../../suite/leaves.ts';
import type { Case, Step } from '../../suite/types.ts';
import { type Attempt, type AttemptContext, generalised, type Observer, shownText } from '../attempt.ts';
import type { Attempts } from '../attempts.ts';
import type { Baseline } from './baseline.ts';
import { untilAtRest, whileReloaded } from './end-state.ts';
import { FailingWrites } from './failing-writes.ts';
import { Patience } from './patience.ts';
import { NO_FAILED_REQUESTS, shows, tryChecks } from './suggestions.ts';
import type { Write } from './write-log.ts';

type Findings = Pick<Proof, 'outcome' | 'reason' | 'suggestion'>;

const LONGEST_PATH = 200;
const MOST_REQUESTS = 5;

/** One replay of a case, in which the writes of its last writing step fail. */
export class Replay implements Observer {
  readonly #testCase: Case;
  readonly #baseline: Baseline;
  readonly #prepared = new Set<Session>();
  #failing: FailingWrites | undefined;
  #patience: Patience | undefined;

  constructor(testCase: Case, baseline: Baseline) {
    this.#testCase = testCase;
    this.#baseline = baseline;
  }

  /** The attempts must have this replay as their observer. */
  async run(attempts: Attempts): Promise<Proof> {
    try {
      const { attempt, context } = await attempts.inFreshSession(this.#testCase, this.#baseline.context);
      let findings: Findings;
      try {
        findings = attempt.stops.length > 0 ? this.#ofStop(attempt) : await this.#ofPass(context);
      } finally {
        this.#failing?.allowCleanUp();
        await attempts.end(this.#testCase, attempt, context);
      }
      const hasHookFailed = findings.outcome === 'weak' && attempt.stops.length > 0;
      return this.proof(hasHookFailed ? this.#ofStop(attempt) : findings);
    } finally {
      this.#patience?.stop();
      await Promise.all([...this.#prepared].map((session) => session.close()));
    }
  }

  async beforeAttempt(testCase: Case, { users }: AttemptContext): Promise<void> {
    const sessions = await Promise.all([undefined, ...usersOf(testCase)].map((user) => users.of(user)));
    for (const session of sessions.filter((one) => !this.#prepared.has(one))) {
      this.#prepared.add(session);
      await Patience.prepare(session);
    }
    if (testCase !== this.#testCase) return;
    const patience = new Patience(sessions, this.#baseline.longestWaitMs);
    this.#patience = patience;
    const writer = await users.of(this.#baseline.step.user);
    this.#failing = new FailingWrites(writer, testCase, this.#baseline, () => patience.renew());
    await this.#failing.start();
  }

  proof(findings: Findings): Proof {
    const { step, writes, context } = this.#baseline;
    const outer = this.#testCase.steps.find((one) => leavesOf(one).includes(step)) as Step;
    const textOf = (one: Step): string => shownText(one, context.values.showShared);
    const describe = ({ method, url }: Write): string =>
      `${method} ${clip(generalised(context, new URL(url).pathname), LONGEST_PATH)}`;
    return {
      ...findings,
      step: {
        id: outer.id,
        text: textOf(outer),
        line: outer.line,
        user: step.user,
        inner: outer === step ? undefined : { file: step.file, line: step.line, text: textOf(step) },
      },
      requests: [...new Set(writes.map(describe))].slice(0, MOST_REQUESTS),
    };
  }

  #ofStop({ stops, replayedCase }: Attempt): Findings {
    const [{ source, stop }] = stops as [Attempt['stops'][number]];
    const where = `${quote(source.text)}: ${stop.miss.observed}`;
    if (replayedCase || !this.#failing?.blocked.length)
      return {
        outcome: 'unknown',
        reason: `Before any write had failed, the replay stopped at ${where}. The first run's data may be in its way.`,
      };
    if (stop.miss.notFiled) return { outcome: 'unknown', reason: `The replay could not carry out ${where}` };
    return { outcome: 'noticed', reason: `It stopped at ${where}` };
  }

  async #ofPass(context: AttemptContext): Promise<Findings> {
    const session = await context.users.of(this.#baseline.step.user);
    const { driver } = session;
    await driver.watchdog.guard(untilAtRest(driver));
    // A check that is added would wait too, so it must still fail after that wait.
    for await (const _ of polls(driver.settings.timeoutMs)) if (this.#patience?.isOver) break;
    if (!this.#failing?.blocked.length)
      return {
        outcome: 'unknown',
        reason: "The replay did not send that request, so no write failed. The first run's data may be the cause.",
      };
    const advice = await driver.watchdog.guard(this.#advice(session, context)).catch(() => undefined);
    return { outcome: 'weak', ...advice };
  }

  /** Whether the case names the text again once it has written. */
  #looksFor(text: string): boolean {
    const leaves = this.#testCase.steps.flatMap(leavesOf);
    const later = leaves.slice(leaves.indexOf(this.#baseline.step) + 1);
    return [...later, ...this.#testCase.assertions.flatMap(leavesOf)].some((item) =>
      substitute(`${item.text} ${'check' in item && JSON.stringify(item.check)}`, item.args).includes(text),
    );
  }

  async #advice(session: Session, context: AttemptContext): Promise<Omit<Findings, 'outcome'>> {
    const { held, fixedTexts, step } = this.#baseline;
    const { driver } = session;
    const { failing } = await tryChecks(held.atEnd, driver, context);
    const reloaded = await whileReloaded(session, () => tryChecks(held.afterReload, driver, context));
    const [onPage] = failing.filter((sentence) => sentence !== NO_FAILED_REQUESTS);
    const [afterReload] = reloaded?.failing ?? [];
    const steps = onPage ? [onPage] : afterReload ? ['Reload the page', afterReload] : failing;
    const kept = fixedTexts.find((text) => this.#looksFor(text) && reloaded?.holding.includes(shows(text)));
    const reasons = [
      kept &&
        `The app shows ${quote(kept)} although this write failed, probably from an earlier run. Enter a fixture, so that each run has a value of its own.`,
      steps.length > 1 &&
        this.#testCase.assertions.length > 0 &&
        "Checks under 'expect' that hold only before a reload must become steps.",
    ];
    const asUser = (text: string): string => (step.user ? `{ as: ${step.user}, do: ${JSON.stringify(text)} }` : text);
    return {
      suggestion: steps.length > 0 ? steps.map(asUser) : undefined,
      reason: reasons.filter(Boolean).join(' ') || undefined,
    };
  }
}
