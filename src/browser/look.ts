import type { Frame, Page } from 'playwright-core';
import type { Candidate, PageState, Query } from '../ground/types.ts';
import type { Reading } from '../steps/types.ts';
import { unlessSlow } from './time.ts';
import { ask, isGone } from './toolkit.ts';

export interface Located extends Candidate {
  frame: Frame;
}

export interface Sight {
  candidates: Located[];
  totals: number[];
  state: PageState;
  /** The frames that can be seen, the page's own first. */
  frames: Frame[];
}

/** A frame that is slower than this to answer is still loading, or is an advert that never will. */
const FRAME_PATIENCE = 1000;

/** Puts the queries to the page and to every frame that shows in it. Nothing, if the page changed meanwhile. */
export async function look(page: Page, queries: Query[], lookForLoading = false): Promise<Sight | undefined> {
  return unlessGone(page, lookIn(page.mainFrame(), queries, lookForLoading));
}

/** Undefined if the document went away under the work. That the whole session did is an error. */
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

async function lookIn(frame: Frame, queries: Query[], lookForLoading: boolean): Promise<Sight> {
  const [own, ...inner] = await Promise.all([
    ask(frame, 'search', queries, lookForLoading),
    ...frame.childFrames().map((child) => unlessGone(frame.page(), lookInChild(frame, child, queries, lookForLoading))),
  ]);
  const sight: Sight = {
    ...own,
    candidates: own.candidates.map((candidate) => ({ ...candidate, frame })),
    frames: [frame],
  };
  for (const { candidates, totals, state, frames } of inner.filter((child) => child !== undefined)) {
    sight.candidates.push(...candidates);
    sight.frames.push(...frames);
    sight.totals = sight.totals.map((total, index) => total + (totals[index] ?? 0));
    sight.state = {
      isArriving: sight.state.isArriving,
      busy: sight.state.busy ?? state.busy,
      lastChange: Math.max(sight.state.lastChange, state.lastChange),
      lastReaction: Math.max(sight.state.lastReaction, state.lastReaction),
      lastTabOpened: Math.max(sight.state.lastTabOpened, state.lastTabOpened),
      timers: [...sight.state.timers, ...state.timers],
    };
  }
  return sight;
}

async function lookInChild(
  parent: Frame,
  child: Frame,
  queries: Query[],
  lookForLoading: boolean,
): Promise<Sight | undefined> {
  const element = await child.frameElement();
  const admitted = await ask(
    parent,
    'admits',
    element,
    queries.map(({ reading }) => reading.scope),
  ).finally(() => element.dispose());
  if (!admitted) return undefined;
  // A scope that holds the whole frame is met by everything in it.
  const inside = queries.map((query, index) =>
    admitted.inScope[index] ? { ...query, reading: unscoped(query.reading) } : query,
  );
  const sight = await unlessSlow(FRAME_PATIENCE, lookIn(child, inside, lookForLoading));
  if (sight && admitted.behindOverlay) for (const candidate of sight.candidates) candidate.behindOverlay = true;
  return sight;
}

function unscoped({ scope: _, ...reading }: Reading): Reading {
  return reading;
}
