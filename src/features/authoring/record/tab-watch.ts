// What a person does with a tab itself: its address bar, its history and its native dialogs.

import type { CDPSession, Page } from 'playwright-core';
import { polls } from '../../../shared/time.ts';
import type { BrowserAct } from './steps.ts';

/** A page that moves in its history does so at once. */
const SCRIPTED_MOVE_MS = 1000;
/** A link in a frame of another site may load a page into the tab, and the tab is not told that a page asked for it. */
const LINK_MS = 2000;
const HISTORY_MS = 1000;

export class TabWatch {
  /** When the page's script last moved in the history. */
  movedAt = 0;
  /** When the person last did something in the page. */
  usedAt = 0;
  /** The page's script has closed it. */
  closesItself = false;

  /** `report` is called in the order of events, though an act may take a moment to be known. */
  async start(page: Page, report: (act: Promise<BrowserAct | undefined>) => void): Promise<void> {
    const session = await page.context().newCDPSession(page);
    let place = placeInHistory(session, page.url());
    let requested = new Set<string>();
    let started: { url: string; navigationType: string; at: number } | undefined;
    let mainFrame: string | undefined;
    let dialog: { type: string; isAskedByPage: boolean } | undefined;

    const arrived = (address: string): void => {
      const [before, navigation, isByPage] = [place, started, requested.has(started?.url ?? '')];
      [place, started, requested] = [placeInHistory(session, address), undefined, new Set()];
      if (!navigation || isByPage) return;
      const { url, navigationType, at } = navigation;
      const [isScripted, mayBeLink] = [Math.abs(at - this.movedAt) < SCRIPTED_MOVE_MS, at - this.usedAt < LINK_MS];
      const actOf = async (now: typeof place): Promise<BrowserAct | undefined> => {
        const [from, to] = [await before, await now];
        if (navigationType.startsWith('reload')) return { type: 'history', move: 'reload' };
        const isMove = /^(history|restore)/.test(navigationType);
        if (isMove ? isScripted : to?.isByLink && mayBeLink) return undefined;
        const distance = isMove && from && to ? to.index - from.index : 0;
        if (Math.abs(distance) === 1) return { type: 'history', move: distance < 0 ? 'back' : 'forward' };
        return { type: 'open', address: url };
      };
      if (isScripted) this.movedAt = 0;
      report(actOf(place));
    };

    session.on('Page.frameRequestedNavigation', ({ frameId, url, disposition }) => {
      if (frameId === mainFrame && disposition === 'currentTab') requested.add(url);
    });
    session.on('Page.frameStartedNavigating', ({ frameId, url, navigationType }) => {
      if (frameId === mainFrame) started = { url, navigationType, at: Date.now() };
    });
    session.on(
      'Page.frameNavigated',
      ({ frame }) => frame.id === mainFrame && arrived(frame.url + (frame.urlFragment ?? '')),
    );
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      // A page may change its address while it is being left.
      if (frameId !== mainFrame || (started && !/samedocument/i.test(started.navigationType))) return;
      arrived(url);
    });
    session.on('Page.javascriptDialogOpening', ({ type }) => {
      dialog = { type, isAskedByPage: requested.size > 0 || Date.now() - this.usedAt < SCRIPTED_MOVE_MS };
    });
    session.on('Page.javascriptDialogClosed', ({ result: accept, userInput }) => {
      const isLeavePrompt = dialog?.type === 'beforeunload';
      if (isLeavePrompt && !accept) started = undefined;
      // A run leaves the page unless it is told to stay, and a reload that was called off is no step.
      if (!dialog || (isLeavePrompt && (accept || !dialog.isAskedByPage))) return;
      const text = dialog.type === 'prompt' ? userInput : undefined;
      report(Promise.resolve({ type: 'dialog', accept: accept || dialog.type === 'alert', text, isLeavePrompt }));
    });
    // A tab's main frame has the tab's own id.
    mainFrame = (await session.send('Target.getTargetInfo')).targetInfo.targetId;
    await session.send('Page.enable');
  }
}

/** The browser refuses to tell while it swaps pages, and may be on its way to the next entry by the time that it does. */
async function placeInHistory(
  session: CDPSession,
  address: string,
): Promise<{ index: number; isByLink: boolean } | undefined> {
  for await (const _ of polls(HISTORY_MS)) {
    const { entries, currentIndex = 0 } =
      (await session.send('Page.getNavigationHistory').catch(() => undefined)) ?? {};
    if (!entries) continue;
    const index =
      [0, -1, 1].map((offset) => currentIndex + offset).find((at) => entries[at]?.url === address) ?? currentIndex;
    return { index, isByLink: /link|form/.test(entries[index]?.transitionType ?? '') };
  }
  return undefined;
}
