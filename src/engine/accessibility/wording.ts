// Broken rules as the text of a failure.
import { oneLine } from '../../results/document.ts';
import { clip, plural } from '../../shared/text.ts';

export interface Violation<Element> {
  id: string;
  help: string;
  impact: string;
  /** How many elements break the rule. Only the first few are in `elements`. */
  count: number;
  elements: Element[];
}

export const MOST_ELEMENTS = 5;
/** What a failure keeps of `observed`. */
const LONGEST_TEXT = 2000;
const LONGEST_NAME = 140;
const IMPACTS = ['critical', 'serious', 'moderate', 'minor'];

/** One entry for each rule, the gravest first. */
export function byRule<Element>(violations: Violation<Element>[]): Violation<Element>[] {
  const rules = new Map<string, Violation<Element>>();
  for (const one of violations.toSorted((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact))) {
    const known = rules.get(one.id) ?? { ...one, count: 0, elements: [] };
    const elements = [...known.elements, ...one.elements].slice(0, MOST_ELEMENTS);
    rules.set(one.id, { ...known, count: known.count + one.count, elements });
  }
  return [...rules.values()];
}

/** A text that would be too long names fewer elements, and then gives up the help of its last rules. No rule is left out. */
export function describeViolations(rules: Violation<string>[]): string {
  const withHeading = (lines: string[]): string =>
    [`${plural(rules.length, 'rule')} ${rules.length === 1 ? 'is' : 'are'} broken:`, ...lines].join('\n');
  for (let most = MOST_ELEMENTS; most > 0; most--) {
    const text = withHeading(rules.flatMap((rule) => linesOf(rule, most)));
    if (text.length <= LONGEST_TEXT) return text;
  }
  for (let inFull = rules.length - 1; ; inFull--) {
    const others = rules.slice(inFull).map(({ id, count }) => `${id} (${count})`);
    const lines = rules.slice(0, inFull).flatMap((rule) => linesOf(rule, 1));
    const text = withHeading([...lines, `Also, with the number of elements: ${others.join(', ')}`]);
    if (text.length <= LONGEST_TEXT || inFull === 0) return text;
  }
}

function linesOf({ id, help, impact, count, elements }: Violation<string>, most: number): string[] {
  const names = elements.slice(0, most).map((name) => `  - ${clip(oneLine(name), LONGEST_NAME)}`);
  const more = count > names.length ? [`  and ${count - names.length} more`] : [];
  return [`${id} (${impact}): ${help}`, ...names, ...more];
}
