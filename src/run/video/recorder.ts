import textWatch from 'in-page:text-watch';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page } from 'playwright-core';
import type { Session } from '../../browser/session.ts';
import type { Tabs } from '../../browser/tabs.ts';
import { TEXT_BINDING, TEXT_WATCH, type TextReport, type TextWatch } from '../../browser/text-reports.ts';
import { isGone } from '../../browser/toolkit.ts';
import { polls, unlessSlow } from '../../shared/time.ts';
import { ShownTexts } from './shown-texts.ts';
import { FRAME_MS, FRAMES_PER_SECOND, LONGEST_SIDE, type Picture, Timeline } from './timeline.ts';

const TIMEOUT_MS = 3000;

export interface Recording {
  frames: Picture[];
  texts: ShownTexts;
}

/** Keeps in memory what a session's current tab shows, and the texts of all its pages. */
export class Recorder {
  readonly #tabs: Tabs;
  readonly #latest = new WeakMap<Page, Picture>();
  #timeline = new Timeline();
  #texts = new ShownTexts();
  /** Earlier pictures may show texts that are no longer known. */
  #validFrom = 0;
  /** The case is about to open an address, and the page that it leaves is not part of it. */
  #isLeaving = true;
  /** The last picture of that page. */
  #left: Picture | undefined;

  static async of({ context, driver }: Session): Promise<Recorder> {
    const recorder = new Recorder(driver.tabs);
    await context.exposeFunction(TEXT_BINDING, (report?: TextReport) => recorder.#texts.add(report));
    await context.addInitScript(textWatch);
    const timer = setInterval(() => recorder.#sample(), FRAME_MS / 2).unref();
    context.on('close', () => clearInterval(timer));
    context.on('page', (tab) => void recorder.#follow(tab));
    await recorder.#follow(driver.tabs.current);
    return recorder;
  }

  private constructor(tabs: Tabs) {
    this.#tabs = tabs;
  }

  /** Forgets the cases before. */
  async restart(opensAddress: boolean): Promise<void> {
    const tabs = this.#tabs.all;
    if (tabs.every((tab) => tab.url() === 'about:blank') && this.#isLeaving) return;
    this.#texts = new ShownTexts();
    this.#validFrom = Infinity;
    for (const tab of tabs) this.#latest.delete(tab);
    this.#timeline = new Timeline();
    this.#isLeaving = opensAddress;
    await this.#callInEach(this.#allFrames(), 'reportAll');
    await this.#callInEach(
      tabs.map((tab) => tab.mainFrame()),
      'redrawn',
    );
    this.#validFrom = Date.now();
    // A page at rest sends a picture only when a screencast starts.
    const again = tabs.map((tab) => tab.screencast.stop().then(() => this.#startScreencast(tab)));
    await unlessSlow(TIMEOUT_MS, Promise.allSettled(again));
  }

  /** All since the restart. The texts are read after the last picture, so that they cover every one. */
  async recording(): Promise<Recording> {
    await sleep(FRAME_MS * 2);
    for await (const _ of polls(TIMEOUT_MS)) if (this.#latest.has(this.#tabs.current) || !this.#tabs.all[0]) break;
    this.#isLeaving = false;
    this.#left = undefined;
    this.#sample();
    const frames = this.#timeline.frames(Date.now());
    await this.#callInEach(this.#allFrames(), 'reportAll');
    return { frames, texts: this.#texts.copy() };
  }

  #sample(): void {
    const picture = this.#latest.get(this.#tabs.current);
    if (picture && picture !== this.#left && !this.#isLeaving) this.#timeline.add(picture, Date.now());
  }

  async #follow(tab: Page): Promise<void> {
    tab.on('framenavigated', (frame) => {
      if (frame !== tab.mainFrame() || !this.#isLeaving) return;
      this.#isLeaving = false;
      this.#left = this.#latest.get(tab);
    });
    // A new tab's first document may have missed the script, and its first reports may have been lost.
    await this.#callInEach([tab.mainFrame()], 'reportAll');
    await unlessSlow(TIMEOUT_MS, this.#startScreencast(tab)).catch(() => undefined);
  }

  async #startScreencast(tab: Page): Promise<void> {
    await tab.screencast.start({
      size: { width: LONGEST_SIDE, height: LONGEST_SIDE },
      quality: 80,
      fps: FRAMES_PER_SECOND,
      onFrame: ({ data, timestamp = Date.now() }: { data: Buffer; timestamp?: number }): void => {
        const { width, height } = tab.viewportSize() ?? { width: LONGEST_SIDE, height: 720 };
        if (timestamp >= this.#validFrom) this.#latest.set(tab, { jpeg: data, width, height });
      },
    });
  }

  /** A frame with no address has yet to load, and would not answer. */
  #allFrames(): Frame[] {
    return this.#tabs.all.flatMap((tab) => tab.frames()).filter((frame) => frame.url());
  }

  async #callInEach(frames: Frame[], method: keyof TextWatch): Promise<void> {
    const call = (frame: Frame): Promise<boolean> =>
      frame.evaluate(`(window.${TEXT_WATCH} ?? (${textWatch}, ${TEXT_WATCH})).${method}()`).then(
        () => true,
        // A document that has gone has reported its texts, and the next one reports its own.
        (error: unknown) => isGone(error),
      );
    const answers = await unlessSlow(TIMEOUT_MS, Promise.all(frames.map(call)));
    if (!answers?.every(Boolean)) this.#texts.add({ isIncomplete: true });
  }
}
