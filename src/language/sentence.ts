// What holds for a whole sentence: a condition, a time, a purpose, or a page to start on.

import { checkOf } from './check-grammar.ts';
import { clauseOf } from './clause.ts';
import { inFirstPerson } from './doer.ts';
import { clausesOfList, withoutBoth } from './lists.ts';
import { asOptional, saysIfShown } from './manner.ts';
import { endsName, nounsOf } from './nouns.ts';
import { withoutLeadIn } from './opening.ts';
import { implied, isCheck, type Parsed } from './parsed.ts';
import { withPathVerb } from './paths.ts';
import { after, fits, matches } from './pattern.ts';
import { isOnlyAim } from './purposes.ts';
import { WHEN_READY } from './remarks.ts';
import { clausesOf } from './sequence.ts';
import { spaced, type Token, wordTokens } from './tokens.ts';
import type { Check } from './types.ts';
import { verbOf } from './verbs.ts';

const AREA = /^(table|section|dialog|form|header|footer|sidebar)$/;

export function sentenceOf(written: Token[]): Parsed[] | undefined {
  const tokens = withPlaceFirst(withoutBoth(written));
  if (tokens[0]?.word === 'if') return withLeadingCondition(tokens);
  return (
    withOpening(tokens) ??
    withTrailingCondition(tokens) ??
    clausesOfList(tokens) ??
    clausesOf(tokens) ??
    clausesOfPath(tokens)
  );
}

/** "See in the table that X" as "In the table, verify that X". */
function withPlaceFirst(tokens: Token[]): Token[] {
  const pattern = '[should|can] (see|verify|check|confirm|ensure) (in|on|under) {place} that {statement}';
  const [{ place, statement = [] } = {}] = matches(pattern, tokens);
  if (!place || !endsPlace(place)) return tokens;
  const lead = tokens.slice(tokens.indexOf(place[0] as Token) - 1, -statement.length - 1);
  return [...lead, ...spaced(wordTokens(', verify that')), ...spaced(statement)];
}

const endsPlace = (place: Token[]): boolean =>
  place.at(-1)?.word === 'page' || nounsOf(place.slice(-1)).some(({ kind = '' }) => AREA.test(kind));

function clausesOfPath(tokens: Token[]): Parsed[] | undefined {
  const clicks = withPathVerb(tokens);
  return clicks && clausesOf(clicks);
}

const condition = (check: Check): Parsed => ({
  ...implied({ type: 'check', check }),
  optional: true,
  isCondition: true,
});

/** "If the cookie banner is shown, click Accept", and "If shown, click Accept". */
function withLeadingCondition(tokens: Token[]): Parsed[] | undefined {
  for (const { statement = [], rest = [] } of matches('if {statement} (,|then) {rest}', tokens)) {
    const check = checkOf(statement);
    const clauses =
      check || saysIfShown(tokens.slice(0, statement.length + 1)) || fits('prompted|asked', statement)
        ? clausesOf(withoutLeadIn(rest))
        : undefined;
    if (clauses) return check ? [condition(check), ...clauses] : asOptional(clauses);
  }
  return undefined;
}

/** "Click 'Accept' if the cookie banner is shown". With several clauses, it would be unclear which ones it is for. */
function withTrailingCondition(tokens: Token[]): Parsed[] | undefined {
  const [{ head = [], statement = [] } = {}] = matches('{head} [,] [only] if {statement}', tokens);
  // "Notify me if the price is reduced" may be a label.
  const isOver = endsName(head) || statement.some(({ quoted }) => quoted);
  if (
    !isOver ||
    /^(it|it's|they|not)$/.test(statement[0]?.word ?? '') ||
    saysIfShown(tokens.slice(-statement.length - 1))
  )
    return undefined;
  const check = checkOf(statement);
  const [only, ...more] = (check && clausesOf(head)) ?? [];
  return check && only && more.length === 0 && !isCheck(only) ? [condition(check), only] : undefined;
}

/** "To sign out, click Exit", "Once the dialog opens, click OK", "When prompted, click Allow". */
function withOpening(tokens: Token[]): Parsed[] | undefined {
  const comma = tokens.findIndex(({ word }) => word === ',');
  if (comma < 1) return undefined;
  const [opening, rest] = [tokens.slice(0, comma), tokens.slice(comma + 1)];
  const aim = after('[in order] to', opening);
  if (aim) return verbOf(aim[0])?.form === 'base' && isOnlyAim(aim, rest) ? sentenceOf(rest) : undefined;
  const statement = after('once|after|as soon as', opening) ?? opening;
  if (fits(WHEN_READY, statement)) return sentenceOf(rest);
  // "When" has gone with Gherkin's keywords, and what follows it is read as a clause like any other.
  const isTime = statement !== opening || /^(loads|loaded)$/.test(opening.at(-1)?.word ?? '');
  const waits =
    isTime && !verbOf(statement[0]) ? clauseOf([...wordTokens('wait until'), ...spaced(statement)]) : undefined;
  const clauses = waits && sentenceOf(rest);
  return clauses && [...waits, ...clauses];
}

/** "Given I am on the Orders page" goes there, unless that page is open, and then checks that it is. */
export function withArrival(tokens: Token[], clauses: Parsed[] | undefined): Parsed[] | undefined {
  const words = inFirstPerson(tokens) ?? tokens;
  const end = words.findIndex(({ word }) => /^(,|and|then)$/.test(word));
  const place = after(
    '([i] am|are) [already|currently|now] ((on|at|in)|navigated to)',
    end < 0 ? words : words.slice(0, end),
  );
  const [way, ...more] = (place && clauseOf([...wordTokens('go to'), ...spaced(place)])) ?? [];
  const [first] = way?.options ?? [];
  if (!way || !first || more.length > 0 || (end >= 0 && !clauses)) return clauses;
  const isTab = first.type === 'click' && place?.at(-1)?.word === 'tab';
  if (isTab) return [implied(first), ...(end < 0 ? [] : (clauses?.slice(1) ?? []))];
  const stated = clauses?.[0]?.options.find((option) => option.type === 'check')?.check;
  const isLink = first.type === 'visit' || (first.type === 'click' && stated?.kind === 'page');
  const unless = stated && { unless: stated };
  if (first.type === 'open') return [implied({ ...first, ...unless }), ...(clauses ?? [])];
  return isLink ? [implied({ type: 'visit', target: first.target, ...unless }), ...(clauses ?? [])] : clauses;
}
