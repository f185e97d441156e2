// Runs in the page: *describe* for one frame, with no waiting.

import { findCandidates } from '../../../browser/in-page/candidates.ts';
import { ancestry } from '../../../browser/in-page/dom.ts';
import { keyOf } from '../../../browser/in-page/keys.ts';
import type { Use } from '../../../browser/in-page/record/messages.ts';
import { labelsOfFrame } from '../../../browser/in-page/stand-ins.ts';
import { type Traits, traitsOfElement } from '../../../browser/in-page/traits.ts';
import { verdictOn } from '../../../engine/describe/verdict.ts';
import { wordingsOf as proposals, type Style } from '../../../engine/describe/wordings.ts';
import { unfilled } from '../../../language/variables.ts';
import type { Query, SearchResult } from '../../../matching/types.ts';
import { cached } from '../../../shared/cached.ts';
import { draftFor } from './searches.ts';
import { isVolatile, lastingPart, withoutCount } from './volatile.ts';

/** The page stands still for this long at most. After that, only selectors are tried. */
const LONGEST_SEARCH_MS = 1500;
const NO_STEP = { text: '', lookup: unfilled, generalise: (text: string): string => text };
const NOWHERE = { row: [], column: [], item: [], sections: [], neighbours: [], block: [], landmarks: [] };

/** On a page with frames, further wordings follow the best one, in case another frame has a match for it too. */
export function wordingsOf(elements: Element[], use: Use): string[] {
  const search = searcher(use);
  const tried: { traits: Traits; words: string }[] = [];
  const all = elements.map((element) => traitsFor(element, use));
  for (const traits of [
    ...all.map(lasting),
    ...all.filter((one) => JSON.stringify(one) !== JSON.stringify(lasting(one))),
  ]) {
    const words = search(traits);
    if (words) tried.push({ traits, words });
    if (words && rankOf(words) === 0) break;
  }
  const [best] = tried.sort((a, b) => rankOf(a.words) - rankOf(b.words));
  if (!best) return [];
  if (window === top && !document.querySelector('iframe, frame')) return [best.words];
  const byMarkup = {
    ...best.traits,
    names: [],
    icon: undefined,
    surroundings: { ...NOWHERE, positionInLongList: undefined },
  };
  const further = [search(best.traits, { namesPlace: true }), search(byMarkup, {}, true)];
  return [...new Set([best.words, ...further.filter((words) => words !== undefined)])];
}

/** Names are better than positions, and positions than markup. */
function rankOf(words: string): number {
  if (/^(the \w+ )?.css=/.test(words)) return 3;
  if (/^the (first|second|third|\w+th|\d+\w\w) /.test(words)) return 2;
  const isVague = /^the (button|link|field|list|text|image|option|element)\b(?! in the row| next to)/.test(words);
  return isVague || /^.testid=/.test(words) ? 1 : 0;
}

function searcher(use: Use): (traits: Traits, style?: Style, isByMarkup?: boolean) => string | undefined {
  const deadline = performance.now() + LONGEST_SEARCH_MS;
  const results = new Map<string, SearchResult>();
  const frameLabels = frameElement && document.body?.isContentEditable ? labelsOfFrame(frameElement) : [];
  const resultOf = (query: Query): SearchResult & { total: number } => {
    const result = cached(results, JSON.stringify(query), () => findCandidates([query], false, frameLabels));
    return { ...result, total: result.totals[0] ?? 0 };
  };
  return (traits, style = {}, isByMarkup = false) => {
    const wordings = proposals(traits, undefined, style, NO_STEP);
    let next = wordings.next();
    while (!next.done) {
      const isSkipped = (isByMarkup || performance.now() > deadline) && !/(css|testid)=/.test(next.value);
      const draft = isSkipped ? undefined : draftFor(use, next.value);
      next = wordings.next(verdictOn(draft, resultOf, ({ identity }) => traits.keys.includes(identity.key)));
    }
    return next.value;
  };
}

function traitsFor(element: Element, use: Use): Traits {
  const traits = traitsOfElement(element);
  // The title of a column finds the column.
  return use === 'drop'
    ? { ...traits, keys: [...traits.keys, ...[...ancestry(element)].slice(1, 4).map(keyOf)] }
    : traits;
}

/** Without the texts that another run may find changed. */
function lasting(traits: Traits): Traits {
  const kept = (texts: string[]): string[] => texts.filter((text) => !isVolatile(text));
  const { row, item, sections, neighbours, block } = traits.surroundings;
  // A number beside a field, such as an editor's first line number, is not its name.
  const names = traits.names.filter((name) => traits.role !== 'textbox' || /\p{L}/u.test(name));
  return {
    ...traits,
    names: kept([...new Set(names.flatMap((name) => [withoutCount(name), lastingPart(name)]))]),
    surroundings: {
      ...traits.surroundings,
      row: kept(row),
      item: kept(item),
      sections: kept(sections),
      neighbours: kept(neighbours),
      block: kept(block),
    },
  };
}
