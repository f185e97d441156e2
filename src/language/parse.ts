import { checkOf } from './check-grammar.ts';
import { GRAMMAR } from './grammar.ts';
import { fits, matches } from './pattern.ts';
import { hasClauseWord } from './prose.ts';
import { applyRules, type Rule } from './rule.ts';
import { checkTarget } from './subject.ts';
import { named, targetOf, within } from './target.ts';
import { isLiteral, joinWithIn, spaced, type Token, textOf, tokenize } from './tokens.ts';
import type { Statement } from './types.ts';
import {
  type Action,
  type Check,
  type Clause,
  isElementAction,
  type Option,
  type Relation,
  type Target,
} from './types.ts';
import type { Lookup } from './variables.ts';
import { numberOf } from './vocabulary.ts';

/** Unquoted words past this are prose, not a step. A quotation of any length is one word. */
const MOST_WORDS = 120;
const MOST_REPEATS = 100;
const FILLER =
  '(please|now|then|next ,|first [,]|finally [,]|also|and|after that [,]|afterwards [,]|when|given|i|we|,)';
const IF_SHOWN =
  "[,] (if|when) [it is|it's|it|they are|one is|there is one] (shown|visible|present|displayed|appears|shows up|exists|there|available|needed)";
const SEPARATORS = new Set(['and', ',', 'then', ';', '.', '&', '>', '→', '->']);
const STRONG_SEPARATORS = new Set(['then', ';', '.']);

interface Parsed extends Clause {
  rule: Rule<Action>;
  tokens: Token[];
  times: number;
}

/** What a sentence says to do, or nothing when it is beyond the grammar. */
export function parseSentence(sentence: string, lookup: Lookup): Clause[] | undefined {
  const written = wordsOfSentence(sentence, lookup);
  if (written.length > MOST_WORDS) return undefined;
  const tokens = withoutBoth(written);
  if (tokens[0]?.word === 'if') return conditional(tokens);
  const clauses = (
    checksOfList(tokens) ??
    checksOfSubjects(tokens) ??
    withLeadingPlace(tokens) ??
    clausesOf(tokens)
  )?.map(withIt);
  return clauses?.flatMap((clause) =>
    Array<Clause>(clause.times).fill({ options: withOwnName(clause), optional: clause.optional }),
  );
}

/** "Type X in both A and B" is "Type X in A and in B". */
function withoutBoth(tokens: Token[]): Token[] {
  const both = tokens.findIndex(({ word }, at) => word === 'both' && /^(in|into)$/.test(tokens[at - 1]?.word ?? ''));
  const and = tokens.findIndex(({ word }, at) => word === 'and' && at > both);
  // In a longer value without quotes, the words may be part of the text.
  const isValueClear = both === 3 || (both > 3 && isLiteral(tokens.slice(both - 2, both - 1)));
  return !isValueClear || and < 0 ? tokens : tokens.toSpliced(and + 1, 0, tokens[both - 1] as Token).toSpliced(both, 1);
}

/** "Clear Name, then type Ada into it". */
function withIt(clause: Parsed, index: number, all: Parsed[]): Parsed {
  const earlier = all
    .slice(0, index)
    .flatMap(({ options }) => options.filter((option) => !option.joinsNext).slice(0, 1));
  const subjects = earlier.map((option) => (option.type === 'check' ? option.check : option));
  const target = subjects
    .flatMap((subject) => ('target' in subject && subject.target?.phrase !== 'it' ? (subject.target ?? []) : []))
    .at(-1);
  const options = clause.options.map((option) =>
    target && 'target' in option && option.target.phrase === 'it' ? { ...option, target } : option,
  );
  return { ...clause, options };
}

/** "Check availability", "Clear filters" and "Go to checkout" may each be just what a button says. */
function withOwnName({ options, tokens }: Parsed): Option[] {
  const mayBeName =
    tokens.length <= 5 &&
    tokens.every(({ word }) => word) &&
    !/^(click|tap|press|type|set) (?!here)/i.test(textOf(tokens));
  return mayBeName && options.every(isElementAction)
    ? [...options, { type: 'click', target: named(textOf(tokens)) }]
    : options;
}

/** "'A', 'B' and 'C' are shown" says the same of each. */
function checksOfList(tokens: Token[]): Parsed[] | undefined {
  const start = tokens.findIndex((token) => token.quoted);
  const items: Token[] = [];
  let end = start;
  for (let at = start; tokens[at]?.quoted || /^(and|,)$/.test(tokens[at]?.word ?? ''); at++) {
    if (!tokens[at]?.quoted) continue;
    items.push(tokens[at] as Token);
    end = at + 1;
  }
  if (items.length < 2) return undefined;
  const clauses = items.map((item) => clauseOf([...tokens.slice(0, start), item, ...tokens.slice(end)]));
  return clauses.every((clause) => clause?.options[0]?.type === 'check') ? (clauses as Parsed[]) : undefined;
}

/** "Alice and Bob are not shown" says the same of each. Split at "and", it would only look for Alice. */
function checksOfSubjects(tokens: Token[]): Parsed[] | undefined {
  const end = tokens.findIndex(({ word }) =>
    /^(are|aren't|to|not|should|shouldn't|must|do|don't|appear|disappear)$/.test(word),
  );
  if (end < 3) return undefined;
  const start = /^(expect|verify|assert|ensure|make|validate|observe|wait|check|confirm)$/.test(tokens[0]?.word ?? '')
    ? tokens.findIndex(({ word }, at) => at > 0 && !/^(sure|that|for|until)$/.test(word))
    : 0;
  const subjects: Token[][] = [[]];
  for (const token of tokens.slice(start, end)) {
    if (/^(and|,)$/.test(token.word)) subjects.push([]);
    else if (token.word !== 'both') subjects.at(-1)?.push(token);
  }
  const [first = [], ...others] = subjects.filter((subject) => subject.length > 0);
  // "Save and continue" is one name, and "'Saved' and the Pay button to be disabled" is two statements.
  const isList = others.length > 0 && others.every((subject) => /^(\P{Ll}|the$)/u.test(subject[0]?.raw ?? ''));
  if (!isList || (isLiteral(first) && !others.every(isLiteral)) || checkOf(first)) return undefined;
  const clauses = [first, ...others].map((subject) =>
    clauseOf([...tokens.slice(0, start), ...spaced(subject), ...tokens.slice(end)]),
  );
  return clauses.every((clause) => clause?.options.some(({ type }) => type === 'check'))
    ? (clauses as Parsed[])
    : undefined;
}

/** "The user presses Enter", as an order. */
function imperative(tokens: Token[]): Token[] {
  const [verb, ...rest] = matches('[the|a] (user|customer|visitor|admin|he|she) {rest}', tokens)[0]?.rest ?? tokens;
  const word = verb?.word.replace(/(?<=ss|sh|ch|go|cus)es$|(?<!s)s$/, '');
  // "Orders are shown" has no verb in front.
  const isNoun = hasClauseWord(rest.slice(0, 1));
  return verb && word && word !== verb.word && !isNoun ? [{ ...verb, word, text: word, gap: '' }, ...rest] : [];
}

/** "If the cookie banner is shown, click Accept", and "If shown, click Accept". */
function conditional(tokens: Token[]): Clause[] | undefined {
  for (const { condition = [], rest = [] } of matches('if {condition} (,|then) {rest}', tokens)) {
    const clauses = clausesOf(withoutFiller(rest));
    const check = checkOf(condition);
    if (clauses && check)
      return [{ options: [{ type: 'check', check }], optional: true, isCondition: true }, ...clauses];
    if (clauses && fits(IF_SHOWN, tokens.slice(0, condition.length + 1)))
      return clauses.map((clause) => ({ ...clause, optional: true }));
  }
  return undefined;
}

/** Reads an assertion's own words, or nothing when they are beyond the grammar. */
export function parseAssertion(sentence: string, lookup: Lookup): Statement | undefined {
  const clauses = parseSentence(sentence, lookup);
  const found = clauses?.map(({ options }) => options.find((option) => option.type === 'check')?.check);
  if (found?.every((check) => check !== undefined))
    return clauses?.[0]?.isCondition ? { condition: found[0], checks: found.slice(1) } : { checks: found };
  const tokens = wordsOfSentence(sentence, lookup);
  const check = checkOf(tokens, tokens.length === 1 && tokens[0]?.quoted ? '' : undefined);
  return check && { checks: [check] };
}

export function parseTarget(words: string, lookup: Lookup): Target {
  return targetOf(tokenize(words, lookup));
}

function wordsOfSentence(sentence: string, lookup: Lookup): Token[] {
  return withoutFiller(tokenize(sentence, lookup)).map((token, at) =>
    at === 0 ? { ...token, startsSentence: true } : token,
  );
}

function withoutFiller(tokens: Token[]): Token[] {
  if (/^\d+$/.test(tokens[0]?.word ?? '') && tokens[1]?.word === '.') return withoutFiller(tokens.slice(2));
  let kept = tokens.at(-1)?.word === '.' || tokens.at(-1)?.word === '!' ? tokens.slice(0, -1) : tokens;
  for (let rest = kept; rest; rest = matches(`${FILLER} {rest}`, kept)[0]?.rest as Token[]) kept = rest;
  return kept;
}

/** "In the Billing section, click Update", and "In the Name field, type Ada". */
function withLeadingPlace(tokens: Token[]): Parsed[] | undefined {
  for (const { place = [], rest = [] } of matches(
    '(in|inside|within|on|under|below|from|for|next to|beside|near) {place} [,] {rest}',
    tokens,
  )) {
    const passesComma =
      rest.slice(0, 3).some(({ word }) => word === ',') &&
      tokens[place.length + 1]?.word !== ',' &&
      !clauseOf(
        rest.slice(
          0,
          rest.findIndex(({ word }) => word === ','),
        ),
      );
    if (place.at(-1)?.word === ',' || passesComma) continue;
    const [verb] = rest;
    const asField = clauseOf(joinWithIn(rest, place));
    const clauses = /^(is|are|should|to)$/.test(verb?.word ?? '') ? undefined : clausesOf(rest);
    if (fits('[the] (new|other) (tab|window)|[the] [{name}] (page|screen)', place) && clauses) return clauses;
    const needsField =
      !clauses || clauses[0]?.options.every(({ type }) => /^(type|choose|check|dialog|press)$/.test(type));
    if (asField && needsField && (clauses?.length ?? 1) === 1 && verb?.word) return [asField];
    // A later clause looks in the place first, but may be about the page's own Save button or a dialog.
    const inPlace = ({ options }: Parsed, index: number): Option[] => [
      ...options.flatMap((option) =>
        placed(option, place, /^(for|next|beside|near)$/.test(tokens[0]?.word ?? '') ? 'near' : 'in'),
      ),
      ...(index > 0 ? options.filter(isElementAction) : []),
    ];
    if (clauses) return clauses.map((clause, index) => ({ ...clause, options: inPlace(clause, index) }));
  }
  return undefined;
}

function placed(option: Option, place: Token[], relation: Relation): Option[] {
  if (option.type === 'type') return [{ type: 'fill', target: targetOf(place), value: option.value }];
  if (
    option.type === 'check' &&
    /_text$|^message$/.test(option.check.kind) &&
    !('target' in option.check && option.check.target)
  ) {
    return [{ ...option, check: { ...option.check, target: checkTarget(place) } as Check }];
  }
  if (option.type === 'check' && 'target' in option.check && option.check.target) {
    const target = within(option.check.target, place, relation);
    const isProvisional = option.check.target.isProvisional ?? checkTarget(place).isProvisional;
    return [{ ...option, check: { ...option.check, target: { ...target, isProvisional } } }];
  }
  return 'target' in option ? [{ ...option, target: within(option.target, place, relation) }] : [option];
}

/** Splits at the first separator that has a clause on both sides. */
function clausesOf(
  tokens: Token[],
  previous?: Parsed,
  known = new Map<string, Parsed[] | undefined>(),
  after: Token[] = [],
): Parsed[] | undefined {
  const key = `${tokens.length} ${previous?.rule.pattern}`;
  if (!known.has(key)) known.set(key, split());
  return known.get(key);

  function split(): Parsed[] | undefined {
    for (let at = 1; at < tokens.length - 1; at++) {
      if (!SEPARATORS.has(tokens[at]?.word ?? '') || SEPARATORS.has(tokens[at - 1]?.word ?? '')) continue;
      let next = at;
      while (SEPARATORS.has(tokens[next]?.word ?? '')) next++;
      const separators = tokens.slice(at, next);
      const first = continuing(tokens.slice(0, at), previous, after);
      const rest = first && clausesOf(tokens.slice(next), first, known, separators);
      const isStrong = separators.some(({ word }) => STRONG_SEPARATORS.has(word));
      if (first && rest?.[0]) return [isStrong ? first : withJoinedName(first, separators, rest[0]), ...rest];
      // What follows "then" is a step of its own. If it is not understood, neither is the sentence.
      if (first && separators.some(({ word }) => word === 'then')) return undefined;
    }
    const whole = continuing(tokens, previous, after);
    return whole && [whole];
  }
}

/** A clause, or one that leaves out the verb of the clause before it: "… and 'User' into Last name". */
function continuing(tokens: Token[], previous: Parsed | undefined, separators: Token[]): Parsed | undefined {
  // "Click Settings > Profile" is a path through menus.
  const isPath = separators.some(({ word }) => /[>→]/.test(word));
  const own = isPath ? undefined : (clauseOf(withoutFiller(tokens)) ?? clauseOf(imperative(withoutFiller(tokens))));
  if (own || !previous) return own;
  const types = previous.options.map((option) => option.type);
  const type = types.includes('fill') ? 'fill' : types.includes('select') ? 'select' : (types.at(-1) ?? '');
  const isSure =
    isPath || separators.some(({ word }) => word === 'then') || tokens.some((token) => token.quoted || token.variable);
  if (!/^(fill|select|toggle)$/.test(type) && !(isSure && /^(click|check|choose)$/.test(type)) && type !== 'press')
    return undefined;
  // "Type X in A and in B" borrows the value too.
  const sameValueAt =
    type === 'fill' && /^(in|into)$/.test(tokens[0]?.word ?? '')
      ? previous.tokens.findLastIndex(({ word }) => word === tokens[0]?.word)
      : -1;
  const verbLength =
    sameValueAt > 1 ? sameValueAt : /^(in|out|on|off|for|that|to)$/.test(previous.tokens[1]?.word ?? '') ? 2 : 1;
  const borrowed = clauseOf([...previous.tokens.slice(0, verbLength), ...spaced(tokens)]);
  const isAlike =
    borrowed?.rule === previous.rule &&
    borrowed.options.every((option) => types.includes(option.type)) &&
    borrowed.options.some((option) => option.type === type);
  if (isPath && isAlike) return { ...borrowed, options: borrowed.options.map(inPath) };
  return isAlike || (type === 'fill' && isSure && borrowed?.options[0]?.type === 'fill') ? borrowed : undefined;
}

function inPath(option: Option): Option {
  if (!isElementAction(option)) return option;
  const readings = option.target.readings.map((reading) => ({ ...reading, isInPath: true }));
  return { ...option, target: { ...option.target, readings } };
}

function clauseOf(written: Token[]): Parsed | undefined {
  const [ifShown] = matches(`{clause} ${IF_SHOWN}`, written);
  const [repeated] = /^(click|tap|press|hit)$/.test(written[0]?.word ?? '')
    ? matches('{clause} (twice|{count} times|again|once more|once)', ifShown?.clause ?? written).filter(
        ({ count }) => !count || count.length === 1,
      )
    : [];
  const count = repeated?.count ? numberOf(repeated.count[0]?.word ?? '') : written.at(-1)?.word === 'twice' ? 2 : 1;
  // "Try again" is a name. "Click 'Next' again" and "Click the Next button again" are not.
  const isRepeat =
    count !== undefined &&
    count <= MOST_REPEATS &&
    (count > 1 || /^(|button|link|icon|enter|tab)$/.test(repeated?.clause?.at(-1)?.word ?? '-'));
  const tokens = (isRepeat ? repeated?.clause : undefined) ?? ifShown?.clause ?? written;
  const found = applyRules(GRAMMAR, tokens);
  const options = found?.meanings.filter((option) => !('target' in option) || option.target.readings.length > 0);
  return found && options?.length
    ? {
        options,
        optional: Boolean(ifShown),
        rule: found.rule,
        tokens,
        times: isRepeat && repeated ? Math.floor(count) : 1,
      }
    : undefined;
}

/** "Click Save and go back" may be one button. Its name is then tried before the two clauses. */
function withJoinedName(first: Parsed, separators: Token[], second: Parsed): Parsed {
  if (isLiteral(first.tokens.slice(-1))) return first;
  const borrowsVerb = second.tokens[0] === first.tokens[0];
  const rest = borrowsVerb ? second.tokens.filter((token) => !first.tokens.includes(token)) : second.tokens;
  const seam = textOf([...first.tokens.slice(-1), ...separators, ...rest.slice(0, 1)]);
  const joined = (clauseOf([...first.tokens, ...separators, ...rest])?.options ?? [])
    .filter(isElementAction)
    .flatMap((option) => {
      const readings = option.target.readings.filter(({ name, scope }) => `${name} ${scope?.name}`.includes(seam));
      return readings.length > 0 ? [{ ...option, target: { ...option.target, readings }, joinsNext: true }] : [];
    });
  return { ...first, options: [...joined, ...first.options] };
}
