// How a run would search for an element, given its words and what the sentence does with it. Also runs in the page.

import type { Use } from '../../../browser/in-page/record/messages.ts';
import type { Draft } from '../../../engine/describe/template.ts';
import { parseSentence, parseTarget } from '../../../language/parse.ts';
import type { Action, Target } from '../../../language/types.ts';
import { unfilled } from '../../../language/variables.ts';
import type { Purpose } from '../../../matching/types.ts';

const USES: Record<Use, { purpose: Purpose; sentence: (words: string) => string }> = {
  click: { purpose: 'click', sentence: (words) => `Click ${words}` },
  point: { purpose: 'thing', sentence: (words) => `Double-click ${words}` },
  type: { purpose: 'field', sentence: (words) => `Type 'a' into ${words}` },
  set: { purpose: 'field', sentence: (words) => `Set ${words} to 'a'` },
  select: { purpose: 'list', sentence: (words) => `Select 'a' from ${words}` },
  toggle: { purpose: 'toggle', sentence: (words) => `Check ${words}` },
  choose: { purpose: 'choose', sentence: (words) => `Choose ${words}` },
  upload: { purpose: 'file', sentence: (words) => `Upload 'a.txt' to ${words}` },
  drop: { purpose: 'area', sentence: (words) => `Drag 'a' onto ${words}` },
  read: { purpose: 'thing', sentence: (words) => `Hover over ${words}` },
};

/** Undefined if a sentence would not take the words for one element. */
export function draftFor(use: Use, words: string): Draft | undefined {
  const { purpose, sentence: write } = USES[use];
  const sentence = write(words);
  const { phrase } = parseTarget(words, unfilled);
  const [clause, ...more] = parseSentence(sentence, unfilled) ?? [];
  const target = clause?.options.flatMap(targetsOf).find((one) => one.phrase === phrase);
  if (!target || more.length > 0 || clause?.optional) return undefined;
  const searches = target.readings.map((reading) => ({ query: { purpose, reading, isTrial: true }, isMeant: true }));
  return { sentence, isWholeStep: true, searches };
}

function targetsOf(action: Action): Target[] {
  return action.type === 'drag' ? [action.onto] : 'target' in action ? [action.target] : [];
}
