// One clause: [subject] verb and what it takes, then any remarks, in any order.

import { withAssignments } from './assignments.ts';
import { withExample } from './examples.ts';
import { GRAMMAR } from './grammar.ts';
import { withCondition, withDuration, withRepeats, withUnlessDone } from './manner.ts';
import { withMeans } from './means.ts';
import { hasCopula, ordersIn, withoutLeadIn } from './opening.ts';
import { withTrailingPage } from './page-guard.ts';
import { isCheck, type Modifier, type Parsed } from './parsed.ts';
import { matches } from './pattern.ts';
import { withPurpose } from './purposes.ts';
import { withRemark } from './remarks.ts';
import { applyRules } from './rule.ts';
import { asStatement } from './statements.ts';
import { named } from './target.ts';
import { isLiteral, spaced, type Token, textOf, wordTokens } from './tokens.ts';
import { isElementAction, type Option } from './types.ts';
import { leadingVerb, verbOf } from './verbs.ts';

/** Each takes its own words off the clause, and has the rest read in the same way. */
const MODIFIERS: Modifier[] = [
  asStatement,
  withAssignments,
  withCondition,
  withUnlessDone,
  withRepeats,
  withDuration,
  withExample,
  withRemark,
  withMeans,
  withPurpose,
  withTrailingPage,
];
/** Every further one multiplies the ways to read a clause. */
const MOST_MODIFIERS = 5;

/** Usually one clause. A path through menus, or a page that must be open, makes several. */
export function clauseOf(written: Token[]): Parsed[] | undefined {
  const tokens = withIconInBrackets(withVerbUnquoted(withoutLeadIn(written)));
  const asWritten = modified(tokens, 0);
  // "The user selects 'Red' under the show more link" only looks like a statement.
  if (asWritten && (!isCheck(asWritten.at(-1)) || hasCopula(tokens.slice(0, 6)))) return asWritten;
  for (const order of ordersIn(tokens)) {
    const clauses = modified(withVerbUnquoted(order), 0);
    // In "The user verifies X is shown", the first words are no part of what is checked.
    const isVerified = /^(verify|validate|assert|ensure|expect)$/.test(order[0]?.word ?? '');
    if (clauses) return asWritten && isCheck(clauses.at(-1)) && !isVerified ? asWritten : withOwnWords(clauses, tokens);
  }
  return asWritten;
}

function modified(written: Token[], depth: number): Parsed[] | undefined {
  const tokens = withoutColon(written);
  for (const modifier of depth < MOST_MODIFIERS ? MODIFIERS : []) {
    const clauses = modifier(tokens, (rest) => (rest === tokens ? unmodified(rest) : modified(rest, depth + 1)));
    if (clauses) return clauses;
  }
  return unmodified(tokens);
}

function unmodified(tokens: Token[]): Parsed[] | undefined {
  const { rule, meanings = [] } = applyRules(GRAMMAR, tokens) ?? {};
  const options = meanings.filter((meaning) => meaning.type !== 'sequence');
  const steps = meanings.find((meaning) => meaning.type === 'sequence')?.steps ?? [options];
  const usable = steps.map((step) =>
    step.filter((option) => !('target' in option) || option.target.readings.length > 0),
  );
  if (usable.some((step) => step.length === 0)) return undefined;
  return usable.map((step) => ({ options: step, optional: false, rule, tokens, times: 1, isPart: steps.length > 1 }));
}

/** `I "check" the box`: Gherkin quotes whatever its step takes as a parameter. */
function withVerbUnquoted(tokens: Token[]): Token[] {
  const [first, second] = tokens;
  const isVerb = first?.quoted && /^(check|uncheck|click|open|close|select|enable|disable)$/.test(first.text);
  return isVerb && /^(the|on)$/.test(second?.word ?? '') ? [...wordTokens(first.text), ...tokens.slice(1)] : tokens;
}

/** "Settings, which is marked by a gear icon" as "Settings (a gear icon)". */
function withIconInBrackets(tokens: Token[]): Token[] {
  if (!/^(icon|symbol)$/.test(tokens.at(-1)?.word ?? '')) return tokens;
  const pattern = '{head} [,] [(which|that) is] (indicated|represented|marked|denoted) (by|with) {icon}';
  const [{ head, icon = [] } = {}] = matches(pattern, tokens);
  const isClick = head && /^(click|tap|press|select)$/.test(head[0]?.word ?? '') && head.at(-1)?.word === 'button';
  return isClick ? [...head, ...spaced(wordTokens('(')), ...icon, ...wordTokens(')')] : tokens;
}

/** "Navigate to: /help", "Click: Save". Without quotes, "Type: Bug" may be a field and its value. */
function withoutColon(tokens: Token[]): Token[] {
  const verb = verbOf(tokens[0]);
  const [{ rest = [] } = {}] = verb?.form === 'base' ? matches('[to|on|for|in|over] : {rest}', tokens.slice(1)) : [];
  const head = tokens.slice(0, -rest.length - 1);
  const isSure =
    head.length > 1 || isLiteral(rest.slice(0, 1)) || /^(click|tap|press|visit|open|goto)$/.test(verb?.base ?? '');
  return rest.length > 0 && isSure ? [...head, ...spaced(rest)] : tokens;
}

/** "Selected items" and "Try searching" may be just what a link says. */
function withOwnWords(clauses: Parsed[], tokens: Token[]): Parsed[] {
  const [only, ...more] = clauses;
  const mayBeName =
    tokens.length <= 4 &&
    tokens.every(({ word }) => word) &&
    leadingVerb(tokens)?.form !== 'present' &&
    leadingVerb(tokens);
  if (!only || more.length > 0 || !mayBeName || !only.options.every(isElementAction)) return clauses;
  const own: Option = { type: 'visit', target: named(textOf(tokens)), isVerbatim: true };
  return [{ ...only, options: [own, ...only.options] }];
}
