// From an element to the shortest sentence that finds it and nothing else.

import type { Frame, Page } from 'playwright-core';
import type { Traits } from '../../browser/in-page/traits.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Identity } from '../../matching/types.ts';
import type { Draft, Template } from './template.ts';
import { Trials } from './trials.ts';
import { type Style, type Wordings, wordingsOf } from './wordings.ts';

export interface Subject extends Style {
  /** A search's candidate, or any element with the identity that the page gives it. */
  element: { frame: Frame; identity: Identity };
  /** What the sentence does with the element. */
  template: Template;
}

export interface Described extends Pick<Draft, 'sentence' | 'isWholeStep'> {
  /** The part of the sentence that names the element. */
  words: string;
}

/**
 * Gives each subject a sentence that has just been parsed and resolved to its element, or undefined if there is none
 * within the time. It does not act on the page. All subjects share each scan, so pass them together.
 */
export async function describe(
  page: Page,
  subjects: Subject[],
  timeoutMs = Number.POSITIVE_INFINITY,
): Promise<(Described | undefined)[]> {
  const deadline = Date.now() + timeoutMs;
  const described = new Map<Subject, Described>();
  const trials = new Trials(page);
  let open = (await start(page, subjects)).map((search) => ({ ...search, next: search.wordings.next() }));
  while (open.length > 0) {
    for (const { subject, next } of open) {
      const draft = next.done && next.value && subject.template.fill(next.value);
      if (draft)
        described.set(subject, {
          sentence: draft.sentence,
          isWholeStep: draft.isWholeStep,
          words: next.value as string,
        });
    }
    open = open.filter(({ next }) => !next.done);
    const drafts = open.map(({ subject, next }) => subject.template.fill(next.value as string));
    if (Date.now() > deadline || !(await trials.run(drafts.filter((draft) => draft !== undefined)))) break;
    for (const [index, search] of open.entries())
      search.next = search.wordings.next(trials.verdict(drafts[index], search.subject.element.frame, search.keys));
  }
  return subjects.map((subject) => described.get(subject));
}

/** Asks each frame once for the traits of its subjects. One whose element has gone is left out. */
async function start(
  page: Page,
  subjects: Subject[],
): Promise<{ subject: Subject; keys: string[]; wordings: Wordings }[]> {
  const frames = [...new Set(subjects.map(({ element }) => element.frame))];
  const started = frames.map(async (frame) => {
    const own = subjects.filter(({ element }) => element.frame === frame);
    const keys = own.map(({ element }) => element.identity.key);
    const [all = [], ofFrame] =
      (await unlessGone(page, Promise.all([ask(frame, 'traitsOf', keys), traitsOfFrame(frame)]))) ?? [];
    return own.flatMap((subject, index) => {
      const traits = all[index];
      return traits
        ? [{ subject, keys: traits.keys, wordings: wordingsOf(traits, ofFrame, subject, subject.template.step) }]
        : [];
    });
  });
  return (await Promise.all(started)).flat();
}

async function traitsOfFrame(frame: Frame): Promise<Traits | undefined> {
  const parent = frame.parentFrame();
  if (!parent) return undefined;
  const element = await frame.frameElement();
  return ask(parent, 'traitsOfElement', element).finally(() => element.dispose());
}
