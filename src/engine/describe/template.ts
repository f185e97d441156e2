// A sentence with a gap for the words of one element. Whatever fills the gap, the rest must mean what it did.

import { parseSentence, parseTarget } from '../../language/parse.ts';
import { phraseOf, type Token, textOf, tokenize } from '../../language/tokens.ts';
import {
  type Action,
  type ActionOf,
  type Clause,
  type ElementAction,
  isElementAction,
  type Option,
  type Reading,
  type Target,
} from '../../language/types.ts';
import { literal, unfilled } from '../../language/variables.ts';
import { sentenceFor, type WrittenStep } from '../../language/write.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { mapTexts } from '../../shared/text.ts';

/** A sentence that has been parsed, but not yet tried on the page. */
export interface Draft {
  sentence: string;
  /** It stands for all of the step, and not only for the clause that has the element. */
  isWholeStep: boolean;
  /** How a run would search for the element. A search for another meaning of the sentence has `isMeant: false`. */
  searches: { query: Query; isMeant: boolean }[];
}

export interface Template {
  /** Undefined if the sentence would not be read as the same action. */
  fill(words: string): Draft | undefined;
  step: WrittenStep;
}

type Gap = 'target' | 'onto';
type Targeted = ElementAction | ActionOf<'search'>;

const NO_STEP: WrittenStep = { text: '', lookup: unfilled, generalise: (text) => text };

/** For an action's own target. If the action is one of the step's, the step's other words stay as they are written. */
export function templateFor(
  action: ElementAction,
  purposeOf: (action: ElementAction) => Purpose,
  step = NO_STEP,
): Template {
  return templateWith(action, 'target', step, (option, isMeant) =>
    isElementAction(option) ? searchesFor(option.target, purposeOf(option), isMeant) : [],
  );
}

/** For an element that an action of the step needs on its way, if the step can name it: a drop target, or a field. */
export function innerTemplateFor(inner: ElementAction, purpose: Purpose, step = NO_STEP): Template | undefined {
  for (const option of clausesOf(step).flatMap(({ options }) => options)) {
    if (option.type === 'type' && inner.type === 'fill' && option.value === inner.value)
      return templateFor(inner, () => purpose, step);
    if (option.type !== 'drag' && option.type !== 'search') continue;
    const gap = option.type === 'drag' ? 'onto' : 'target';
    if (targetIn(option, gap).phrase === inner.target.phrase)
      return templateWith(option, gap, step, (other, isMeant) =>
        isMeant ? searchesFor(targetIn(other, gap), purpose, true) : [],
      );
  }
  return undefined;
}

/** The words by themselves, for an element that no sentence names, such as a dialog's button. */
export function wordsOnly(purpose: Purpose, step = NO_STEP): Template {
  return {
    step,
    fill: (words) => ({
      sentence: words,
      isWholeStep: false,
      searches: searchesFor(parseTarget(words, step.lookup), purpose, true),
    }),
  };
}

/** The step's own words for a target, split around the reading's name. */
export function aroundName(step: WrittenStep, target: Target, { name }: Reading): [string, string] | undefined {
  const [words = []] = splits(tokenize(step.text, step.lookup), (span) => phraseOf(span) === target.phrase).map(
    ({ span }) => span,
  );
  return splits(words, (span) => textOf(span) === name)[0]?.around;
}

function templateWith(
  action: Targeted,
  gap: Gap,
  step: WrittenStep,
  searchesOf: (option: Option, isMeant: boolean) => Draft['searches'],
): Template {
  const { phrase } = targetIn(action, gap);
  const clauses = clausesOf(step);
  const at = clauses.findIndex(({ options }) => options.some((option) => detailsOf(option) === detailsOf(action)));
  // A name that ran on through the next clause, as in "Click Save and go back", takes that clause with it.
  const kept = 'joinsNext' in action ? clauses.toSpliced(at + 1, 1) : clauses;
  const places = at < 0 ? [] : splits(tokenize(step.text, step.lookup), (span) => phraseOf(span) === phrase);
  const alone = /^(visit|submit)$/.test(action.type) ? { ...action, type: 'click' as const } : action;
  const written = withVariables(alone, step);

  const read = (sentence: string, meant: Action, clause: Clause | undefined, isWholeStep: boolean): Draft[] => {
    const searches = clause?.options.flatMap((option) =>
      searchesOf(option, detailsOf(option, gap) === detailsOf(meant, gap)),
    );
    return searches?.some(({ isMeant }) => isMeant) ? [{ sentence, isWholeStep, searches }] : [];
  };
  const inStep = (words: string): Draft[] =>
    places.flatMap(({ around }) => {
      const sentence = around.join(words);
      const now = parseSentence(sentence, step.lookup) ?? [];
      const isRestKept =
        now.length === kept.length && kept.every((old, index) => index === at || saysSame(old, now[index], phrase));
      const hasChanged = now[at]?.options.every((option) => detailsOf(option) !== detailsOf(action));
      return isRestKept && (hasChanged || sentence === step.text) ? read(sentence, action, now[at], true) : [];
    });
  const byItself = (words: string): Draft[] => {
    const sentence =
      written.type === 'drag' && gap === 'onto'
        ? sentenceFor({ ...written, onto: { phrase: words, readings: [] } }, written.target.phrase)
        : sentenceFor(written, words);
    const [clause, ...more] = parseSentence(sentence, step.lookup) ?? [];
    return more.length > 0 ? [] : read(sentence, alone, clause, kept.length <= 1 && !kept[0]?.optional);
  };
  return { step, fill: (words) => inStep(words)[0] ?? byItself(words)[0] };
}

/** The action with its values as the step wrote them. Any other value is escaped, so that it stays text. */
function withVariables(action: Targeted, step: WrittenStep): Targeted {
  const [filled = [], written = []] = [step.lookup, unfilled].map((lookup) =>
    clausesOf({ ...step, lookup }).flatMap(({ options }) => textsOf(options)),
  );
  const isAligned = filled.length === written.length;
  return mapTexts(
    action,
    (text) => (isAligned ? written[filled.indexOf(text)] : undefined) ?? step.generalise(literal(text)),
    new Set(['type', 'keys', 'button', 'modifier', 'readings']),
  );
}

/** The values of the actions, and the phrases of their targets. */
function textsOf(options: Option[]): string[] {
  return options
    .flatMap((option) => Object.values(option))
    .flatMap((value) => (isTarget(value) ? value.phrase : value))
    .filter((value) => typeof value === 'string');
}

function clausesOf({ text, lookup }: WrittenStep): Clause[] {
  return (text && parseSentence(text, lookup)) || [];
}

/** A clause that is about the same element, as with "twice" or "it", may change its words for it too. */
function saysSame(old: Clause, now: Clause | undefined, phrase: string): boolean {
  const plain = old.options.filter(({ joinsNext }) => !joinsNext);
  return (
    now?.optional === old.optional &&
    plain.some((before) => {
      const gap = 'target' in before && before.target.phrase === phrase ? 'target' : undefined;
      return now.options.some((after) => detailsOf(after, gap) === detailsOf(before, gap));
    })
  );
}

/** All that an action says apart from the gap, in a form to compare. */
function detailsOf(action: Action, gap?: Gap): string {
  const details = Object.entries(action)
    .filter(([key, value]) => value !== undefined && key !== gap && key !== 'joinsNext')
    .map(([key, value]) => JSON.stringify([key, isTarget(value) ? value.phrase : value]));
  return details.sort().join();
}

function isTarget(value: unknown): value is Target {
  return typeof value === 'object' && value !== null && 'readings' in value;
}

function targetIn(action: Action, gap: Gap): Target {
  return (action as ActionOf<'drag'>)[gap];
}

function searchesFor({ readings }: Target, purpose: Purpose, isMeant: boolean): Draft['searches'] {
  return readings.map((reading) => ({ query: { purpose, reading, isTrial: true }, isMeant }));
}

/** Each run of tokens that passes the test, with the written text before and after it. */
function splits(tokens: Token[], test: (span: Token[]) => boolean): { span: Token[]; around: [string, string] }[] {
  const raw = (some: Token[]): string => some.map(({ gap, raw }) => gap + raw).join('');
  return tokens.flatMap(({ gap }, start) => {
    const span = tokens.map((_, length) => tokens.slice(start, start + length + 1)).find(test);
    const before = (raw(tokens.slice(0, start)) + gap).trimStart();
    return span ? [{ span, around: [before, raw(tokens.slice(start + span.length))] }] : [];
  });
}
