import type { Page } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { PROGRESS } from '../../browser/in-page/recording.ts';
import { pageProblem } from '../../browser/page-status.ts';
import { scanPage } from '../../browser/scan.ts';
import { type Miss, Stop } from '../../browser/stop.ts';
import { settle } from '../../browser/waiting.ts';
import { checkAssertions } from '../../engine/assertions.ts';
import { noticesOf, pageText } from '../../engine/checks/texts.ts';
import { verify } from '../../engine/checks/verify.ts';
import type { CaseMemory } from '../../engine/healing/memory.ts';
import { parseAssertion } from '../../language/parse.ts';
import type { Check } from '../../language/types.ts';
import { literal, unfilled } from '../../language/variables.ts';
import type { Evidence, StepResult } from '../../results/report.ts';
import { saveScreenshot, screenshotOf } from '../../run/artifacts.ts';
import { type Attempt, type AttemptContext, maskedModelFor, type Observer } from '../../run/attempt.ts';
import { causeOf } from '../../run/cause.ts';
import { evidenceOf } from '../../run/failures.ts';
import { unlessSlow } from '../../shared/time.ts';
import type { Claim } from './claims.ts';
import { type Finding, findAll, type Observation } from './outcome.ts';

/** Records what the page shows while a reproduction runs. The verdict needs that even if the case passes. */
export class PageObserver implements Observer {
  observation: Observation | undefined;
  evidence: Evidence | undefined;
  evidenceForVideo: Evidence | undefined;
  learned: CaseMemory = new Map();
  readonly #claims: Claim[];
  readonly #out: string;
  readonly #showsBug: (observation: Observation) => boolean;
  /** The page's lines after each step. */
  readonly #pages: string[][] = [[]];
  /** What was found after each step. */
  readonly #findings: Finding[][] = [];

  constructor(claims: Claim[], out: string, showsBug: (observation: Observation) => boolean) {
    this.#showsBug = showsBug;
    this.#claims = claims;
    this.#out = out;
  }

  async afterStep(step: StepResult, { session, faults }: AttemptContext): Promise<void> {
    const { driver } = session;
    // A step that only waits or scrolls belongs to the one before it.
    if (this.#findings.length > 0 && /^(wait|scroll)\b/i.test(step.text)) {
      this.#pages.pop();
      this.#findings.pop();
    }
    this.#pages.push((await linesOf(driver)) ?? []);
    this.#findings.push(await findAll(this.#claims, (sentence) => missOf(driver, sentence)));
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
    const passwords = page.locator('input[type=password]').filter({ visible: true });
    this.observation = {
      path: new URL(page.url()).pathname,
      now,
      // A last step such as a reload may change nothing, so go back to before the last change.
      before: this.#pages.findLast((page) => page.join() !== last.join()) ?? [],
      otherTexts: await otherTextsOn(page),
      hasReacted: this.#pages.at(-2)?.join() !== now.join(),
      hasCrashed: cause.class === 'server_error' || cause.class === 'page_error',
      hasFailedRequest: cause.class === 'request_failed',
      pageProblem: pageProblem(driver),
      asksForPassword: (await passwords.count().catch(() => 0)) > 0,
      findings: await findAll(this.#claims, (sentence) =>
        checksOf(sentence) ? missOf(driver, sentence) : judged(sentence, attempt, context),
      ),
      earlier: this.#findings.at(-2) ?? [],
    };
    if (this.#showsBug(this.observation)) this.evidenceForVideo = this.evidence;
  }
}

const UNSURE: Miss = { expected: '', observed: '', notFiled: 'not_understood' };

function checksOf(sentence: string): Check[] | undefined {
  return parseAssertion(literal(sentence), unfilled)?.checks;
}

/** One look, with no waiting. It must not mark an error page as the intended one, as a suite's check does. */
async function missOf(driver: Driver, sentence: string): Promise<Miss | undefined> {
  const checks = checksOf(sentence);
  if (!checks) return UNSURE;
  const { expectedDocument } = driver;
  const misses = await unlessSlow(driver.settings.timeoutMs * 2, verify(driver, checks, 0)).catch(() => undefined);
  driver.expectedDocument = expectedDocument;
  return (misses ?? [UNSURE]).find(Boolean);
}

/** A model's judgement. The run has already asked for that of the expected result. */
async function judged(sentence: string, attempt: Attempt, context: AttemptContext): Promise<Miss | undefined> {
  const assertion = { id: '', file: '', line: 0, at: [], text: literal(sentence), check: undefined };
  const error = attempt.assertions.some(({ text }) => text === sentence)
    ? attempt.stops.find(({ source }) => source.text === sentence)?.stop
    : (await checkAssertions([assertion], context.session.driver, context.values, maskedModelFor(context)))[0]?.error;
  if (!error) return undefined;
  return error instanceof Stop && error.status === 'failed' ? error.miss : UNSURE;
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
