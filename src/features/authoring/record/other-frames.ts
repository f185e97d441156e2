// A frame's script sees only its own frame, but a run searches them all.

import type { Frame } from 'playwright-core';
import type { Named } from '../../../browser/in-page/record/messages.ts';
import { scanPage } from '../../../browser/scan.ts';
import { ask } from '../../../browser/toolkit.ts';
import { literal } from '../../../language/variables.ts';
import { quotation } from '../../../language/write.ts';
import { unlessSlow } from '../../../shared/time.ts';
import { draftFor } from './searches.ts';

/** A page that shows a native dialog does not answer. */
const LONGEST_LOOK_MS = 2000;

/** Keeps the first wording for which no other frame has a match. If the page has gone, its own frame's verdict stands. */
export async function withoutRivals(named: Named, frame: Frame | undefined): Promise<Named> {
  if (!frame || frame.page().frames().length === 1 || named.wordings.length === 0) return named;
  const wordings = await unlessSlow(LONGEST_LOOK_MS, unrivalled(named, frame)).catch(() => undefined);
  return { ...named, wordings: wordings ?? named.wordings };
}

async function unrivalled({ wordings, use }: Named, frame: Frame): Promise<string[] | undefined> {
  const hasRival = async (words: string): Promise<boolean> => {
    const queries = draftFor(use, words)?.searches.map(({ query }) => query);
    const scan = queries && (await scanPage(frame.page(), queries));
    const isRival = ({ frame: other, inert, behindOverlay }: NonNullable<typeof scan>['candidates'][number]): boolean =>
      other !== frame && !behindOverlay && !(inert && use === 'click');
    return !queries || (scan?.candidates.some(isRival) ?? false);
  };
  for (const words of wordings) {
    if (!(await hasRival(words))) return [words];
    for (const place of await placesOf(frame)) {
      const placed = `${words} in ${place}`;
      if ((await isInScope(frame, placed, { wordings: [words], use })) && !(await hasRival(placed))) return [placed];
    }
  }
  return [];
}

async function placesOf(frame: Frame): Promise<string[]> {
  const parent = frame.parentFrame();
  if (!parent) return [];
  const element = await frame.frameElement();
  const { names, selectors } = await ask(parent, 'traitsOfElement', element).finally(() => element.dispose());
  const quoted = (text: string): string => quotation(literal(text));
  return [...names.slice(0, 1).map((name) => `the ${quoted(name)} frame`), ...selectors.map(quoted)];
}

/** A scope that holds the whole frame is dropped inside it, which leaves the words that were resolved there. */
async function isInScope(
  frame: Frame,
  placed: string,
  { wordings, use }: Pick<Named, 'wordings' | 'use'>,
): Promise<boolean> {
  const readingsOf = (words = '') => draftFor(use, words)?.searches.map(({ query }) => query.reading) ?? [];
  if (readingsOf(wordings[0]).some(({ scope }) => scope)) return false;
  const element = await frame.frameElement();
  const scopes = readingsOf(placed).map(({ scope }) => scope);
  const seen = await ask(frame.parentFrame() as Frame, 'frameVisibility', element, scopes).finally(() =>
    element.dispose(),
  );
  return seen?.inScope.includes(true) ?? false;
}
