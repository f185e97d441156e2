// The entry to the grammar. sentence.ts, sequence.ts, clause.ts and target.ts read ever smaller parts.

import { withRuleListWhole } from './check-accessibility.ts';
import { checkOf } from './check-grammar.ts';
import { withDatesWhole } from './dates.ts';
import { withMarksQuoted, withoutListMarks } from './marks.ts';
import { joining } from './meanings.ts';
import { withoutLeadIn } from './opening.ts';
import { isCheck, type Parsed, textsOf } from './parsed.ts';
import { withPronounsResolved } from './pronouns.ts';
import { sentenceOf, withArrival } from './sentence.ts';
import { named, targetOf } from './target.ts';
import { type Token, textOf, tokenize } from './tokens.ts';
import { type Clause, isElementAction, type Option, type Statement, type Target } from './types.ts';
import type { Lookup } from './variables.ts';

/** Unquoted words past this are prose, not a step. Quotations and the commas of a list do not count. */
const MOST_WORDS = 120;
const MOST_TOKENS = 1000;

/** What a sentence says to do, or nothing when it is beyond the grammar. See `isSetup` for the last parameter. */
export function parseSentence(sentence: string, lookup: Lookup, isInSetup = false): Clause[] | undefined {
  const setsScene = isInSetup || /^(given|when)\b/i.test(withoutListMarks(sentence));
  // "Then the user has gone to the cart" and "Then Quantity: '3'" say what must be so by now.
  const isOutcome =
    /^then (i|we|he|she|they|(the )?\w+) (has|have) (?!to )|^then (?!(i|user|the user|enter|type|input|select|click|open|go|visit|navigate) )[\w ]{1,30}: \S/i.test(
      withoutListMarks(sentence),
    );
  const clauses = read(sentence, lookup, (tokens) =>
    setsScene ? withArrival(tokens, sentenceOf(tokens)) : sentenceOf(tokens),
  );
  return isOutcome && !isCheck(clauses?.[0]) ? undefined : clauses;
}

/**
 * Whether the last of a case's steps so far says where the case starts, so that "I am on the Orders page" goes there.
 * That is so for "And" after "Given", and for a first step with no keyword, unless it names an address to check.
 */
export function isSetup(steps: string[]): boolean {
  const keywordOf = (step: string): string | undefined =>
    /^(given|when|then|and|but)\b/i.exec(withoutListMarks(step))?.[0].toLowerCase();
  const [first = '', second] = steps;
  if (second === undefined && !keywordOf(first)) return !/\/|\$\{/.test(first);
  return keywordOf(steps.findLast((step) => keywordOf(step) !== 'and') ?? '') === 'given';
}

/** Reads an assertion's own words, or nothing when they are beyond the grammar. */
export function parseAssertion(sentence: string, lookup: Lookup): Statement | undefined {
  const clauses = read(sentence, lookup, sentenceOf);
  const found = clauses?.map(({ options }) => options.find((option) => option.type === 'check')?.check);
  if (found?.every((check) => check !== undefined))
    return clauses?.[0]?.isCondition ? { condition: found[0], checks: found.slice(1) } : { checks: found };
  const plain = tokenize(withoutListMarks(sentence), lookup);
  const tokens = wordsOf(withMarksQuoted(plain, lookup) ?? plain);
  const check = isTooLong(tokens)
    ? undefined
    : checkOf(tokens, tokens.length === 1 && tokens[0]?.quoted ? '' : undefined);
  return check && { checks: [check] };
}

export function parseTarget(words: string, lookup: Lookup): Target {
  return targetOf(tokenize(words, lookup));
}

function read(
  sentence: string,
  lookup: Lookup,
  parse: (tokens: Token[]) => Parsed[] | undefined,
): Clause[] | undefined {
  const plain = tokenize(withoutListMarks(sentence), lookup);
  if (plain.length === 0 || isTooLong(plain)) return undefined;
  const marked = withMarksQuoted(plain, lookup);
  const asWritten = parse(wordsOf(plain));
  const clauses = marked && !areMarksText(marked, asWritten) ? (parse(wordsOf(marked)) ?? asWritten) : asWritten;
  const resolved = clauses && withPronounsResolved(withWholeName(clauses, wordsOf(plain)));
  if (resolved?.some(({ options }) => options.length === 0)) return undefined;
  return resolved?.flatMap((clause) => {
    const { optional, isCondition, times } = clause;
    return Array<Clause>(times).fill({ options: withOwnName(clause), optional, ...(isCondition && { isCondition }) });
  });
}

function isTooLong(tokens: Token[]): boolean {
  return tokens.length > MOST_TOKENS || tokens.filter(({ word }) => word && word !== ',').length > MOST_WORDS;
}

/** In "Type **bold** into Body", the marks are meant. They are not if a name has them too. */
function areMarksText(marked: Token[], clauses: Parsed[] | undefined): boolean {
  return marked.every(
    ({ isMarked, raw }) =>
      !isMarked ||
      clauses?.some(
        (clause) =>
          (raw.startsWith('[') ||
            !(isCheck(clause) || (clause.options[0]?.type === 'search' && raw.startsWith('**')))) &&
          textsOf(clause.options).some((text) => text.includes(raw)),
      ),
  );
}

function wordsOf(tokens: Token[]): Token[] {
  const words = withoutLeadIn(/^[.!;]$/.test(tokens.at(-1)?.word ?? '') ? tokens.slice(0, -1) : tokens);
  return withDatesWhole(withRuleListWhole(words)).map((token, at) =>
    at === 0 ? { ...token, startsSentence: true } : token,
  );
}

/** "Save and go back" and "Accept and continue" may each be one button. */
function withWholeName(clauses: Parsed[], tokens: Token[]): Parsed[] {
  const [first, ...rest] = clauses;
  const isShort = tokens.length <= 6 && tokens.every(({ word }) => word) && clauses.every(({ times }) => times === 1);
  if (
    !first ||
    first.options[0]?.joinsNext ||
    rest.length === 0 ||
    !isShort ||
    !/^(save|confirm|accept|cancel|submit|copy|apply|publish|send|place|log|sign)$/.test(tokens[0]?.word ?? '')
  )
    return clauses;
  const whole = joining([{ type: 'visit', target: named(textOf(tokens)) }], rest.length);
  return [{ ...first, options: [...whole, ...first.options] }, ...rest];
}

/** "Check availability", "Clear filters" and "Go to checkout" may each be just what a button says. */
function withOwnName({ options, tokens, rule, isPart }: Parsed): Option[] {
  const mayBeName =
    rule !== undefined &&
    !isPart &&
    tokens.length <= 5 &&
    tokens.every(({ word }) => word) &&
    !/^(click|tap|press|type|set) (?!here)/i.test(textOf(tokens)) &&
    options.every((option) => isElementAction(option) && option.target.phrase !== `'${textOf(tokens)}'`);
  return mayBeName ? [...options, { type: 'click', target: named(textOf(tokens)) }] : options;
}
