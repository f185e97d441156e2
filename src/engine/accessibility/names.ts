// Names the elements that break a rule as a sentence would.
import type { Driver } from '../../browser/driver.ts';
import { unlessGone } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import { unfilled } from '../../language/variables.ts';
import { describe, type Subject } from '../describe/describe.ts';
import { wordsOnly } from '../describe/template.ts';
import type { FramedElement } from './axe.ts';
import type { Violation } from './wording.ts';

/** After this long, the remaining elements go by their selectors. */
const NAMING_MS = 3000;

export async function withNames(driver: Driver, rules: Violation<FramedElement>[]): Promise<Violation<string>[]> {
  const page = driver.tabs.current;
  const { redact } = driver.settings;
  // Words with a hidden secret find nothing, so such an element gets other words.
  const template = wordsOnly('thing', { text: '', lookup: unfilled, generalise: redact });
  const elements = rules.flatMap((rule) => rule.elements);
  const facts = await Promise.all(elements.map((element) => unlessGone(page, factsOf(element))));
  const subjects = facts.flatMap((one): Subject[] =>
    one?.element ? [{ element: one.element, template, namesKind: true }] : [],
  );
  const described = await describe(page, subjects, NAMING_MS);
  const nameOf = (element: FramedElement): string => {
    const own = facts[elements.indexOf(element)];
    const words = described[subjects.findIndex((subject) => subject.element === own?.element)]?.words;
    return redact(words ?? own?.fallback ?? 'an element that has since gone');
  };
  return rules.map((rule) => ({ ...rule, elements: rule.elements.map(nameOf) }));
}

async function factsOf({ frame, handle }: FramedElement): Promise<{ element?: Subject['element']; fallback: string }> {
  const isInFrame = frame.parentFrame() !== null;
  if (await handle.evaluate((element) => element === document.documentElement))
    return { fallback: isInFrame ? "a frame's page" : 'the page' };
  const [identity, { selectors, host }] = await Promise.all([
    ask(frame, 'identityOf', handle),
    ask(frame, 'traitsOfElement', handle),
  ]);
  const fallback = [selectors[0], host, isInFrame && 'a frame'].filter(Boolean).join(' in ');
  return { element: { frame, identity }, fallback };
}
