// Runs axe-core on this frame's document, and leaves the page as it was.
import type Axe from 'axe-core';
import { SAVED } from '../built-ins.ts';

/** axe-core's script, as a function of the `window` and the `setTimeout` that it is to use. */
export type LoadAxe = (window: object, setTimeout: (work: () => void, ms?: number) => unknown) => void;

/** Which part of a frame to analyse. A frame inside it gets its scope from the frame around it. */
export type Scope = Element[] | Axe.FrameContextObject | undefined;

/** An `element` is an index into `Analysis.elements`. */
export interface FrameFindings {
  violations: { id: string; help: string; impact: string; count: number; elements: number[] }[];
  frames: { element: number; scope: Axe.FrameContextObject }[];
  /** Why a rule did not run. */
  error: string | undefined;
}

export interface Analysis {
  findings: FrameFindings;
  elements: Element[];
}

type Members = Record<PropertyKey, unknown>;

/** A longer animation is a countdown or a decoration, and no entrance. */
const LONGEST_ANIMATION_MS = 2000;

const saved = (globalThis as unknown as Members)[SAVED] as (Members & { restoreMethods(): () => void }) | undefined;
let loaded: typeof Axe | undefined;

export async function analyse(
  load: LoadAxe,
  scope: Scope,
  options: Axe.RunOptions,
  mostElements: number,
): Promise<Analysis> {
  // `protect` gives the page its methods back at the first wait, so they are taken away again only after one.
  await Promise.resolve();
  const undo = saved?.restoreMethods();
  try {
    loaded ??= loadPrivately(load);
    return await run(loaded, scope ?? document, options, mostElements);
  } finally {
    undo?.();
  }
}

async function run(axe: typeof Axe, scope: Scope | Document, options: Axe.RunOptions, most: number): Promise<Analysis> {
  const context = scope as Axe.ElementContext;
  const seen: Element[] = [];
  // A number stands for each element. axe-core would make selectors, even for those that pass, which is slow.
  axe.utils.nodeSerializer.update({
    toSpec: ({ element, nodeIndexes }) => {
      const selector = [String(seen.push(element) - 1)];
      return { selector, ancestry: selector, xpath: selector, nodeIndexes, source: '' };
    },
    // Each frame is analysed alone, so nothing is merged.
    mergeSpecs: (spec) => spec,
  });
  const elements: Element[] = [];
  const keep = (element: unknown): number => elements.push(element as Element) - 1;
  const frames = axe.utils.getFrameContexts(context).map(({ frameSelector, frameContext }) => ({
    element: keep(axe.utils.shadowSelect(frameSelector)),
    scope: frameContext,
  }));
  const results = await axe.finishRun([await axe.runPartial(context, options)], options);
  const violations = results.violations.map(({ id, help, impact, nodes }) => ({
    id,
    help,
    impact: impact ?? 'minor',
    count: nodes.length,
    elements: nodes.slice(0, most).map(({ target }) => keep(seen[Number(target[0])])),
  }));
  const error = results.incomplete.find((rule) => rule.error)?.error?.message;
  return { findings: { violations, frames, error }, elements };
}

/** axe-core gets a `window` that keeps what is written to it, and that has the browser's own built-ins. */
function loadPrivately(load: LoadAxe): typeof Axe {
  // Without `addEventListener`, it neither listens to other frames nor patches `document`.
  const own: Members = Object.assign(Object.create(null), {
    addEventListener: undefined,
    '__core-js_shared__': undefined,
  });
  const standIn: object = new Proxy(own, {
    has: (_, name) => name in own || name in window,
    get: (_, name) => {
      if (name in own) return own[name];
      const value = saved?.[name] ?? (window as unknown as Members)[name];
      if (value === window) return standIn;
      const isMethod = typeof value === 'function' && /^[a-z]/.test(String(name));
      return isMethod ? value.bind(window) : value;
    },
  });
  // It yields after each rule. With no timer in between, none of the page's code runs until the analysis is over.
  load(standIn, (work, ms) => (ms ? setTimeout(work, ms) : Promise.resolve().then(work)));
  return own.axe as typeof Axe;
}

/** How long the running animations still take. A text that is fading in has too little contrast. */
export function animationMs(root: Document | ShadowRoot = document): number {
  let longest = 0;
  for (const { effect, playState, currentTime } of root.getAnimations()) {
    const left = Number(effect?.getComputedTiming().endTime) - Number(currentTime);
    if (playState === 'running' && left <= LONGEST_ANIMATION_MS) longest = Math.max(longest, left);
  }
  for (const { shadowRoot } of root.querySelectorAll('*'))
    if (shadowRoot) longest = Math.max(longest, animationMs(shadowRoot));
  return longest;
}
