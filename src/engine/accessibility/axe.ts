// Runs axe-core in a frame and in the frames inside it.
import script from 'in-page:accessibility';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunOptions } from 'axe-core';
import type { ElementHandle, Frame, JSHandle } from 'playwright-core';
import { BIND_BUILT_INS } from '../../browser/built-ins.ts';
import type { Analysis, FrameFindings } from '../../browser/in-page/accessibility.ts';
import { scriptLoader } from '../../browser/toolkit.ts';
import { playwrightDir } from '../../shared/playwright.ts';
import { MOST_ELEMENTS, type Violation } from './wording.ts';

export interface FramedElement {
  frame: Frame;
  handle: ElementHandle;
}

export interface Findings {
  /** A rule is listed once for each frame that breaks it. */
  violations: Violation<FramedElement>[];
  /** Frames with no document of their own to analyse. */
  unloadedFrames: number;
}

type Scope = JSHandle<Element[]> | FrameFindings['frames'][number]['scope'] | undefined;

interface Tools {
  analyse(...args: unknown[]): Promise<Analysis>;
  animationMs(): number;
}

const WCAG_A_AND_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];
/** An animation shows its end with the next frame. */
const NEXT_FRAME_MS = 30;

// It lies beside Playwright, both in the bundle and in node_modules.
const axeSource = fs.readFileSync(path.join(playwrightDir(), '../axe-core/axe.min.js'), 'utf8');

// The further parameters hide a page's module loader, with which axe-core would register.
const withAxe = scriptLoader<Tools>(`(() => {
  ${BIND_BUILT_INS}
  const tools = ${script};
  const load = (window, setTimeout, globalThis = window, self = window, define, module, exports, process) => {
    ${axeSource}
  };
  return { animationMs: tools.animationMs, analyse: (...args) => tools.analyse(load, ...args) };
})()`);

/** With no scope, it analyses the whole frame. It throws if a rule could not be run. */
export async function findViolations(frame: Frame, scope: Scope, ignore: string[]): Promise<Findings> {
  const options: RunOptions = {
    runOnly: { type: 'tag', values: WCAG_A_AND_AA },
    rules: Object.fromEntries(ignore.map((id) => [id, { enabled: false }])),
    // Otherwise it requests style sheets and media again, from whichever host they are on.
    preload: false,
  };
  const analysis = await withAxe(frame, async (tools) => {
    const ms = await tools.evaluate((own) => own.animationMs());
    if (ms > 0) await sleep(ms + NEXT_FRAME_MS);
    return tools.evaluateHandle((own, args) => own.analyse(...args), [scope, options, MOST_ELEMENTS] as unknown[]);
  });
  const { violations, frames, error } = await analysis.evaluate(({ findings }) => findings);
  if (error) throw new Error(error);
  const handles = await (await analysis.getProperty('elements')).getProperties();
  const handleAt = (index: number): ElementHandle => handles.get(String(index)) as ElementHandle;
  const all: Findings = {
    violations: violations.map((rule) => ({
      ...rule,
      elements: rule.elements.map((index) => ({ frame, handle: handleAt(index) })),
    })),
    unloadedFrames: 0,
  };
  for (const inner of frames) {
    const child = await handleAt(inner.element).contentFrame();
    // A lazy frame that is out of view has no address yet, and would never answer.
    if (!child || /^(chrome-error:|$)/.test(child.url())) all.unloadedFrames++;
    else {
      const found = await findViolations(child, inner.scope, ignore);
      all.violations.push(...found.violations);
      all.unloadedFrames += found.unloadedFrames;
    }
  }
  return all;
}
