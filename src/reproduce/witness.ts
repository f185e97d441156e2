import type { Page } from 'playwright-core';
import { settle } from '../browser/actions/navigation.ts';
import { noticesOf, pageText } from '../browser/checks/texts.ts';
import { PROGRESS } from '../browser/in-page/watched.ts';
import { look } from '../browser/look.ts';
import type { Stage } from '../browser/stage.ts';
import { Stop } from '../browser/stop.ts';
import { unlessSlow } from '../browser/time.ts';
import type { CaseMemory } from '../ground/memory.ts';
import { verdictsOn } from '../run/assertions.ts';
import { type Attempt, advisorFor, type Observer, type Player } from '../run/attempt.ts';
import { evidenceOf } from '../run/failures.ts';
import { causeOf } from '../run/fingerprint.ts';
import { pictureOf, savePicture } from '../run/keepsakes.ts';
import type { Evidence, StepResult } from '../run/report.ts';
import { literal } from '../steps/variables.ts';
import type { Testimony } from './presence.ts';
import type { Sign } from './signs.ts';

/** Watches a reproduction's one case, and keeps what a verdict needs, whether or not the case fails. */
export class Witness implements Observer {
  testimony: Testimony | undefined;
  evidence: Evidence | undefined;
  learned: CaseMemory = new Map();
  readonly #signs: Sign[];
  readonly #out: string;
  /** The page's lines after each step. */
  readonly #pages: string[][] = [[]];

  constructor(signs: Sign[], out: string) {
    this.#signs = signs;
    this.#out = out;
  }

  async afterStep(step: StepResult, { session }: Player): Promise<void> {
    this.#pages.push((await linesOf(session.stage)) ?? []);
    step.screenshot = await savePicture(await pictureOf(session), this.#out, 'step');
  }

  async afterAttempt(attempt: Attempt, player: Player): Promise<void> {
    const { session } = player;
    const { stage } = session;
    this.learned = attempt.learned;
    const cause = causeOf(session, 'failed');
    this.evidence = await evidenceOf(session, cause.suspects);
    const now = attempt.steps.every(({ status }) => status === 'passed') ? await linesOf(stage) : undefined;
    if (!now) return;
    const last = this.#pages.at(-1) ?? [];
    const page = stage.tabs.current;
    const isBlamed = /server_error|request_failed/.test(cause.class);
    const passwords = page.locator('input[type=password]').filter({ visible: true });
    this.testimony = {
      path: new URL(page.url()).pathname,
      now,
      // A last step that only scrolls or waits is not the one that brought the page about.
      before: this.#pages.findLast((page) => page.join() !== last.join()) ?? [],
      aside: await asideOn(page),
      hasReacted: this.#pages.at(-2)?.join() !== now.join(),
      hasBroken: cause.class === 'server_error' || cause.class === 'page_error',
      failedRequests: stage.failedRequests().map((request) => ({
        status: request.status ?? 0,
        url: request.url,
        isNew: isBlamed && cause.suspects.includes(request),
      })),
      errors: [...stage.pageErrors, ...stage.consoleErrors]
        .filter(({ url }) => !stage.ignores(url))
        .map((error) => ({
          text: error.text,
          isNew: error.at >= stage.stepActedAt,
          isUncaught: stage.pageErrors.includes(error),
        })),
      trouble: stage.pageTrouble(),
      asksForPassword: (await passwords.count().catch(() => 0)) > 0,
      statements: await this.#statements(attempt, player),
    };
  }

  /** Whether each holds. One about something that is not on the page, or that no model could judge, is left out. */
  async #statements(attempt: Attempt, player: Player): Promise<Map<string, boolean>> {
    const results = new Map<string, boolean>();
    for (const sign of this.#signs.filter((one) => one.kind === 'statement')) {
      const assertion = { id: '', line: 0, text: literal(sign.text), check: undefined };
      const error =
        sign.side === 'wish'
          ? attempt.stops.find(({ source }) => source.text === sign.text)?.stop
          : (await verdictsOn([assertion], player.session.stage, player.values, advisorFor(player)))[0]?.error;
      const isFalse =
        error instanceof Stop &&
        error.status === 'failed' &&
        !/not on the page|elements match/.test(error.miss.observed);
      if (!error || isFalse) results.set(sign.text, !error);
    }
    return results;
  }
}

/** What the page at rest shows, with its messages that have already gone. */
function linesOf(stage: Stage): Promise<string[] | undefined> {
  const read = async (): Promise<string[] | undefined> => {
    await settle(stage, 'presence', true);
    const sight = await look(stage.tabs.current, []);
    if (!sight) return undefined;
    const notices = (await noticesOf(stage, sight)).filter((notice) => !PROGRESS.test(notice));
    return [...new Set([await pageText(sight), ...notices].flatMap((text) => text.split('\n')))];
  };
  return unlessSlow(stage.settings.timeoutMs * 2, read()).catch(() => undefined);
}

function asideOn(page: Page): Promise<string[]> {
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
