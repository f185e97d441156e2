import type { Frame, Page } from 'playwright-core';
import type { Reading } from '../language/types.ts';
import type { Candidate, PageState, Query } from '../matching/types.ts';
import { unlessSlow } from '../shared/time.ts';
import { ask, isGone } from './toolkit.ts';

export interface Located extends Candidate {
  frame: Frame;
}

export interface PageScan {
  candidates: Located[];
  totals: number[];
  state: PageState;
  /** The frames that can be seen, the page's own first. */
  frames: Frame[];
}

/** A frame that is slower than this to answer is still loading, or is an advert that never will. */
const FRAME_TIMEOUT_MS = 1000;

/** Runs the queries in the page and in each of its visible frames. Undefined if the page navigated meanwhile. */
export async function scanPage(page: Page, queries: Query[], lookForLoading = false): Promise<PageScan | undefined> {
  return unlessGone(page, scanFrame(page.mainFrame(), queries, lookForLoading));
}

/** The work's result, or undefined if its document went away. It still throws if the whole session has closed. */
export async function unlessGone<T>(page: Page, work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (
      isGone(error) &&
      page
        .context()
        .pages()
        .some((other) => !other.isClosed())
    )
      return undefined;
    throw error;
  }
}

async function scanFrame(
  frame: Frame,
  queries: Query[],
  lookForLoading: boolean,
  labels: string[] = [],
): Promise<PageScan> {
  const [own, ...inner] = await Promise.all([
    ask(frame, 'findCandidates', queries, lookForLoading, labels),
    ...frame
      .childFrames()
      .map((child) => unlessGone(frame.page(), scanChildFrame(frame, child, queries, lookForLoading))),
  ]);
  const scan: PageScan = {
    ...own,
    candidates: own.candidates.map((candidate) => ({ ...candidate, frame })),
    frames: [frame],
  };
  for (const { candidates, totals, state, frames } of inner.filter((child) => child !== undefined)) {
    scan.candidates.push(...candidates);
    scan.frames.push(...frames);
    scan.totals = scan.totals.map((total, index) => total + (totals[index] ?? 0));
    scan.state = {
      isParsing: scan.state.isParsing,
      busy: scan.state.busy ?? state.busy,
      lastChange: Math.max(scan.state.lastChange, state.lastChange),
      lastReaction: Math.max(scan.state.lastReaction, state.lastReaction),
      lastTabOpened: Math.max(scan.state.lastTabOpened, state.lastTabOpened),
      timers: [...scan.state.timers, ...state.timers],
    };
  }
  return scan;
}

async function scanChildFrame(
  parent: Frame,
  child: Frame,
  queries: Query[],
  lookForLoading: boolean,
): Promise<PageScan | undefined> {
  const element = await child.frameElement();
  const visibility = await ask(
    parent,
    'frameVisibility',
    element,
    queries.map(({ reading }) => reading.scope),
  ).finally(() => element.dispose());
  if (!visibility) return undefined;
  // A scope that holds the whole frame is met by everything in it.
  const inside = queries.map((query, index) =>
    visibility.inScope[index] ? { ...query, reading: unscoped(query.reading) } : query,
  );
  const scan = await unlessSlow(FRAME_TIMEOUT_MS, scanFrame(child, inside, lookForLoading, visibility.labels));
  if (scan && visibility.behindOverlay) for (const candidate of scan.candidates) candidate.behindOverlay = true;
  return scan;
}

function unscoped({ scope: _, ...reading }: Reading): Reading {
  return reading;
}
