import type { Page } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { PROGRESS } from '../../browser/in-page/recording.ts';
import { pageProblem } from '../../browser/page-status.ts';
import { scanPage } from '../../browser/scan.ts';
import { Stop } from '../../browser/stop.ts';
import { settle } from '../../browser/waiting.ts';
import { checkAssertions } from '../../engine/assertions.ts';
import { noticesOf, pageText } from '../../engine/checks/texts.ts';
import type { CaseMemory } from '../../engine/healing/memory.ts';
import { literal } from '../../language/variables.ts';
import type { Evidence, StepResult } from '../../results/report.ts';
import { saveScreenshot, screenshotOf } from '../../run/artifacts.ts';
import { type Attempt, type AttemptContext, maskedModelFor, type Observer } from '../../run/attempt.ts';
import { causeOf } from '../../run/cause.ts';
import { evidenceOf } from '../../run/failures.ts';
import { unlessSlow } from '../../shared/time.ts';
import type { Observation } from './claim-outcome.ts';
import type { Claim } from './claims.ts';

/** Records what the page shows while a reproduction runs. The verdict needs that even if the case passes. */
export class PageObserver implements Observer {
  observation: Observation | undefined;
  evidence: Evidence | undefined;
  learned: CaseMemory = new Map();
  readonly #claims: Claim[];
  readonly #out: string;
  /** The page's lines after each step. */
  readonly #pages: string[][] = [[]];

  constructor(claims: Claim[], out: string) {
    this.#claims = claims;
    this.#out = out;
  }

  async afterStep(step: StepResult, { session, faults }: AttemptContext): Promise<void> {
    this.#pages.push((await linesOf(session.driver)) ?? []);
    step.screenshot = await saveScreenshot(await screenshotOf(session), { out: this.#out, warn: faults.warn }, 'step');
  }

  async afterAttempt(attempt: Attempt, context: AttemptContext): Promise<void> {
    const { session } = context;
    const { driver } = session;
    this.learned = attempt.learned;
    const cause = causeOf(session, 'failed');
    this.evidence = await evidenceOf(session, cause.suspects);
    const now = attempt.steps.every(({ status }) => status === 'passed') ? await linesOf(driver) : undefined;
    if (!now) return;
    const last = this.#pages.at(-1) ?? [];
    const page = driver.tabs.current;
    const isRequestAtFault = /server_error|request_failed/.test(cause.class);
    const passwords = page.locator('input[type=password]').filter({ visible: true });
    this.observation = {
      path: new URL(page.url()).pathname,
      now,
      // A last step that only scrolls or waits changes nothing, so go back to before the last change.
      before: this.#pages.findLast((page) => page.join() !== last.join()) ?? [],
      otherTexts: await otherTextsOn(page),
      hasReacted: this.#pages.at(-2)?.join() !== now.join(),
      hasCrashed: cause.class === 'server_error' || cause.class === 'page_error',
      failedRequests: driver.log.failedRequests().map((request) => ({
        status: request.status ?? 0,
        url: request.url,
        isNew: isRequestAtFault && cause.suspects.includes(request),
      })),
      errors: [...driver.log.pageErrors, ...driver.log.consoleErrors]
        .filter(({ url }) => !driver.log.ignores(url))
        .map((error) => ({
          text: error.text,
          isNew: error.at >= driver.stepActedAt,
          isUncaught: driver.log.pageErrors.includes(error),
        })),
      pageProblem: pageProblem(driver),
      asksForPassword: (await passwords.count().catch(() => 0)) > 0,
      statements: await this.#statements(attempt, context),
    };
  }

  /** Whether each statement is true. It is left out if its element is missing or ambiguous, or if no model could judge it. */
  async #statements(attempt: Attempt, context: AttemptContext): Promise<Map<string, boolean>> {
    const results = new Map<string, boolean>();
    for (const claim of this.#claims.filter((one) => one.kind === 'statement')) {
      const assertion = { id: '', line: 0, text: literal(claim.text), check: undefined };
      const error =
        claim.side === 'expected'
          ? attempt.stops.find(({ source }) => source.text === claim.text)?.stop
          : (await checkAssertions([assertion], context.session.driver, context.values, maskedModelFor(context)))[0]
              ?.error;
      const isFalse =
        error instanceof Stop &&
        error.status === 'failed' &&
        !/not on the page|elements match/.test(error.miss.observed);
      if (!error || isFalse) results.set(claim.text, !error);
    }
    return results;
  }
}

/** The lines of the settled page, including toasts and alerts that have already disappeared. */
function linesOf(driver: Driver): Promise<string[] | undefined> {
  const read = async (): Promise<string[] | undefined> => {
    await settle(driver, 'presence', true);
    const scan = await scanPage(driver.tabs.current, []);
    if (!scan) return undefined;
    const notices = (await noticesOf(driver, scan)).filter((notice) => !PROGRESS.test(notice));
    return [...new Set([await pageText(scan), ...notices].flatMap((text) => text.split('\n')))];
  };
  return unlessSlow(driver.settings.timeoutMs * 2, read()).catch(() => undefined);
}

function otherTextsOn(page: Page): Promise<string[]> {
  return page
    .locator('input:not([type=password]), textarea, img, [title]')
    .filter({ visible: true })
    .evaluateAll((all: HTMLInputElement[]) => [
      document.title,
      ...all.flatMap(({ value, placeholder, alt, title }) =>
        [value, placeholder, alt, title].filter(Boolean).map(String),
      ),
    ])
    .catch(() => []);
}
