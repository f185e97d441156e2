// What the rules for checks share: phrases in the notation of pattern.ts, and ways to put checks together.
import type { Predication } from './check-clause.ts';
import { fits } from './pattern.ts';
import { applyRules, type Match } from './rule.ts';
import { checkValue } from './subject.ts';
import type { Token } from './tokens.ts';
import type { Check, SingleCheck, TextTest } from './types.ts';

/** What a rule makes of a statement: nothing if it is about something else. */
export type Reader = (clause: Predication) => Check | undefined | false;

export const SHOWN =
  '(shown|visible|displayed|present|showing|there|listed|seen|found|rendered|presented|appearing|displaying|included)';
export const PAGE = '[the|this] [current|web] (page|screen|webpage|site|website|app|application|system|ui)';
export const PERSON = '[i|we|you|he|she|they|[the|a] (user|customer|visitor|admin|browser)]';
export const IN = '(in|on|inside|within|at)';
export const BESIDE = '(under|below|beneath|underneath|next to|beside|near|for)';

/** The first check that `means` makes of a way in which the tokens fit the pattern. */
export function read(
  pattern: string,
  tokens: Token[],
  means: (match: Match) => Check | undefined | false,
): Check | undefined {
  return applyRules([{ pattern, means }], tokens)?.meanings.find(hasUsableTarget);
}

/** A target that ends in "does not" or "the" is what is left of a sentence that its own rule refused. */
export function hasUsableTarget(check: Check): boolean {
  const target = 'target' in check ? check.target : undefined;
  const isCutInBracket = /\([^)']*$/.test(target?.phrase ?? '');
  return (
    !target ||
    (target.readings.length > 0 && !isCutInBracket && !/ (not|never|no longer|\w+n't)( to)?$/i.test(target.phrase))
  );
}

export function isAbout(pattern: string, { subject }: Predication): boolean {
  return fits(pattern, subject);
}

export function denial({ isDenied }: Pick<Predication, 'isDenied'>): { isDenied?: true } {
  return isDenied ? { isDenied } : {};
}

/** One check that holds if all do. Nothing if any of them is missing. */
export function allOf(checks: (Check | undefined | false)[]): Check | undefined {
  if (checks.length === 0 || !checks.every((check) => check && hasUsableTarget(check))) return undefined;
  const singles = (checks as Check[]).flatMap(singleChecks);
  return singles.length === 1 ? singles[0] : { kind: 'all', checks: singles };
}

export function singleChecks(check: Check): SingleCheck[] {
  return check.kind === 'all' ? check.checks : [check];
}

export function hasLiteral(tokens: Token[]): boolean {
  return tokens.some((token) => token.quoted || token.variable);
}

/** What "is 'x'", "contains 'x'" or "ends with 'x'" asks of a text. */
export function textTestOf({ verb, rest }: Predication, mayBeLowerCase = false): TextTest | undefined {
  const after = (pattern: RegExp): Token[] | undefined =>
    pattern.test(rest[0]?.word ?? '') ? rest.slice(1) : undefined;
  const test = (key: keyof TextTest, tokens: Token[] | undefined, more?: TextTest): TextTest | undefined => {
    const value = tokens && checkValue(tokens, mayBeLowerCase || key !== 'equals');
    return value === undefined || (value === '' && key !== 'equals') ? undefined : { [key]: value, ...more };
  };
  switch (verb) {
    case 'be':
      return test('equals', rest[0]?.word === 'equal' ? rest.slice(2) : rest);
    case 'equal':
    case 'match':
      return test('equals', after(/^to$/) ?? rest);
    case 'lead':
      return test('equals', after(/^to$/));
    case 'start':
      return test('startsWith', after(/^with$/));
    case 'end':
      return test('endsWith', after(/^(with|in)$/));
    case 'contain':
    case 'show':
    case 'have':
      return test('contains', rest, { whole: verb !== 'contain' });
    default:
      return undefined;
  }
}
