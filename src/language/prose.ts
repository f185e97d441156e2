// Tells words that a page may show from words that only describe it. A description is never searched for as text.

import type { Token } from './tokens.ts';
import type { Action, ElementAction, Kind, Reading } from './types.ts';

const oneOf = (words: string): RegExp => new RegExp(`^(${words.trim().replace(/\s+/g, '|')})$`);

/** Words that make a clause of a phrase. */
const CLAUSE_WORD = oneOf(
  'is are was were be been has have should must looks? seems? works? match(es)? equals? not no and or',
);
/** Words that quantify, compare, judge or point. A label seldom has them, and a description usually does. */
const PROSE_WORD = oneOf(`
  any each every some both either neither several multiple various another others? only least most fewer less than
  it its they them their his her that which who whose this these those there anything something nothing everything
  anywhere somewhere elsewhere outside
  if when whether until unless because after before while without
  (in)?correct(ly)? (im)?proper(ly)? (in)?valid appropriate(ly)? (un)?expected relevant corresponding matching same
  random realistic existing wrong newly previously can cannot can't could will would does doesn't did didn't
  cheap(est|er) (high|low|new|old|larg|small|bigg|earli|long|short|near|clos)est expensive [<>≤≥]=?`);
/** Nouns for what a page shows in general, which it seldom shows as words. */
const GENERIC_NOUN = oneOf(`
  pages? homepage screens? views? ui content data information info details? values? results? lists? items? records?
  texts? messages? labels? tooltips? badges? tags? elements? errors? warnings? issues? problems? exceptions? changes?
  behaviou?r response output users? count number progress`);
const INSTRUCTION = oneOf('expect verify assert ensure make validate observe wait check confirm note notice see look');
const ARTICLE = oneOf('the an? my your our all');

/**
 * - `name`: the page's own words.
 * - `likely`: probably so, but the only capital is the sentence's first letter.
 * - `doubtful`: the page's words only if the page turns out to show them.
 * - `prose`: a description, a count or an instruction.
 */
export type Wording = 'name' | 'likely' | 'doubtful' | 'prose';

/** What unquoted words are, going by their capitals and by the words that give a description away. */
export function wordingOf(tokens: Token[]): Wording {
  const [first, ...rest] = tokens;
  if (!first || hasClauseWord(tokens)) return 'prose';
  const isLower = ({ word, text }: Token): boolean => word !== '' && /^(\p{Ll}|[<>≤≥])/u.test(text);
  const isGeneric = ({ word }: Token): boolean => GENERIC_NOUN.test(word);
  const lower = rest.filter(isLower);
  const last = tokens.at(-1) as Token;
  const hasProse = lower.some(({ word }) => PROSE_WORD.test(word) || word === 'the') || hasInfinitive(rest);
  if (!isLower(first) && !first.startsSentence) {
    const isCount = /^\d+$/.test(first.word) && lower.length > 0;
    return hasProse || isCount ? 'doubtful' : 'name';
  }
  const isDescription = [PROSE_WORD, ARTICLE, INSTRUCTION].some((words) => words.test(first.word));
  if (isDescription || hasProse || (isGeneric(last) && (isLower(last) || rest.length === 0))) return 'prose';
  if (isLower(first) || isGeneric(last)) return 'doubtful';
  // "Deleted task" says which task is meant.
  if (lower.length > 0) return /\p{L}{3}ed$|^(new|old|previous)$/u.test(first.word) ? 'doubtful' : 'likely';
  return 'name';
}

/** "db-backup", "eu_west" and "node7" are names in spite of their lower case. "sign-ups" and "e-mails" are words. */
export function isIdentifier(text: string): boolean {
  const parts = text.split(/[-_.]/);
  const isWord = /^(e|re|pre|non|sub|co|to)-|-(in|up|out|on|off|down)s?$|(ed|s)$/.test(text) && !/[\d_.]/.test(text);
  return /^[\w.-]+$/.test(text) && /[-_.\d]/.test(text) && !isWord && !GENERIC_NOUN.test(parts.at(-1) ?? '');
}

export function hasClauseWord(tokens: Token[]): boolean {
  return tokens.some(({ word }) => CLAUSE_WORD.test(word));
}

/** As in "the list to load". "Add to cart" has none. */
function hasInfinitive(tokens: Token[]): boolean {
  const verb = oneOf('(re)?load finish complete update refresh change render settle end stop start open close show');
  return tokens.some(({ word }, at) => word === 'to' && verb.test(tokens[at + 1]?.word ?? ''));
}

/** Whether an unquoted name has a word that gives a description away. "All" in "Select All" does not. */
export function isProseName(name: string): boolean {
  const words = name.split(/\s+/);
  return words.some(
    (word, at) =>
      PROSE_WORD.test(word) || /^(the|an?|is|are|should)$/.test(word) || (word === 'all' && at < words.length - 1),
  );
}

/** An unquoted value that says what sort of thing to type, as "a valid address" and "your name" do. */
export function describesValue(value: string, field: string): boolean {
  const words = value.split(/\s+/);
  const [first = '', second = ''] = words;
  const quality = oneOf('(in)?valid (in)?correct random realistic unique wrong existing appropriate desired required');
  if (/^(any|some|no)thing\b/.test(value) || (quality.test(first) && /^\p{Ll}/u.test(second))) return true;
  if (/^(any|whichever|whatever)$/.test(first) && /^\p{Ll}/u.test(second)) return true;
  if (first === 'the' && /^(most|least|(cheap|high|low|new|old|lat|earli|larg|small)est)$/.test(second)) return true;
  if (
    /^(sample|dummy|fake|made-up|plausible|sensible|suitable|test)$/.test(first) &&
    /^(data|values|details)$/.test(second)
  )
    return true;
  if (!/^(the|an?|some|any|my|your|his|her|their|another)$/.test(first) || words.length === 1) return false;
  const noun = words.at(-1) ?? '';
  return (
    quality.test(second) ||
    /^(new|long|short|same|different|empty|made-up|fake|plausible|suitable|strong|weak|future|past)$/.test(second) ||
    (words.length <= 3 &&
      (GENERIC_NOUN.test(noun) ||
        field
          .toLowerCase()
          .split(/[\s'"]+/)
          .includes(noun)))
  );
}

const CONTROLS: Kind[] = ['button', 'link', 'field', 'checkbox', 'radio', 'list', 'tab', 'option', 'heading'];
/** Kinds that are known by their markup, and so need no name. */
const RECOGNISED: Kind[] = [...CONTROLS, 'dialog', 'table', 'form', 'row'];
/** Kinds whose name is seldom written on them. */
const UNLABELLED: Kind[] = ['icon', 'image', 'notice', 'spinner', 'text'];

/** Nouns for controls that go by their label, so that even a name in lower case is that label. */
const LABELLED_NOUN = /button|link|field|input|checkbox|radio|drop-? ?down$|^tab$/;

export function isNamedControl({ kind }: Reading): boolean {
  return kind !== undefined && CONTROLS.includes(kind);
}

/** Whether not finding the element means that it is not there. `isControl` says so where the words name no kind. */
export function isDefinite(reading: Reading, isControl = false): boolean {
  const { name, literal, kind, scope, qualifiers } = reading;
  if (qualifiers || kind === 'column' || (scope && !isDefinite(scope, true))) return false;
  if (literal) return true;
  if (name === undefined) return kind !== undefined && RECOGNISED.includes(kind);
  if (isProseName(name)) return false;
  const isCapitalised = /^\P{Ll}/u.test(name);
  if (!kind) return isControl && isCapitalised;
  return LABELLED_NOUN.test(reading.noun ?? '') || (isCapitalised && !UNLABELLED.includes(kind));
}

/** Whether an action's target is a description however it is read, as "the cheapest product" and "out as a guest" are. */
export function isDescription({ type, target: { phrase, readings } }: ElementAction): boolean {
  // "Check the results" and "Choose a plan" use these verbs in their everyday sense.
  const isEveryday =
    /^an? \p{Ll}/u.test(phrase) || ((type === 'toggle' || type === 'choose') && !readings.some(isNamedControl));
  const describes = ({ name = '', literal, scope }: Reading): boolean =>
    (!literal && /^\p{Ll}/u.test(name) && (isEveryday || isProseName(name) || / (and|or) /.test(name))) ||
    (scope !== undefined && describes(scope));
  // "The Yearly plan" is a thing, which the page may call just "Yearly".
  const isThing =
    /^the .*\b\p{Ll}+$/u.test(phrase) && readings.every(({ kind, literal, scope }) => !kind && !literal && !scope);
  return isThing || readings.every(describes);
}

/** Words that rank one thing against the others, so that a change to any of them may change which is meant. */
const RANKING =
  /\b(?!(?:requ|inter|gu|sugg|dig|manif|cont|inv|for|harv|prot|hon|mod|ch|qu|arr|pinter)est\b)\w{3,}est\b|\b(most|least|best|worst|first|last|top|next|only|than|more|less|fewer|max(imum)?|min(imum)?|(cheap|low|high|new|old|larg|small|bigg|bett)er)\b/i;
const ANY = /\b(an?|any|some|either|whichever|random|one of)\b/i;
const CONDITION = /\b(that|which|who|whose|where|with|without|under|over|below|above)\b/i;

export function ranks(words: string): boolean {
  return RANKING.test(words);
}

/** Whether any one of several things will do, as in "any tag". */
export function takesAny(words: string): boolean {
  return ANY.test(words) && !ranks(words) && !CONDITION.test(words);
}

/** Whether the words leave it to the reader to choose among several things, as "the invoice that is overdue" does. */
export function leavesChoice(phrase: string): boolean {
  const unquoted = phrase.replace(/(?<!\w)(['"`‘“]).*?['"`’”](?!\w)/g, ' ');
  const words = unquoted.split(/\s+/).filter((word) => /^\p{Ll}/u.test(word));
  const isChoosing = (word: string): boolean =>
    /^(an?|any|some|either|another|one|random|that|which|who|whose|whichever|whatever|without)$/.test(word) ||
    (ranks(word) && !/^(first|last|top|next|more)$/.test(word));
  return words.some(isChoosing);
}

const isCapitalisedName = ({ name = '' }: Reading): boolean => /^\P{Ll}/u.test(name) && !isProseName(name);

/**
 * The names that an action may give to its control. With none, its target is only described, and a model may choose
 * freely. "Click checkout" names its button as plainly as "Click 'Checkout'" does.
 */
export function namesOfControl(action: ElementAction): string[] {
  const { phrase, readings } = action.target;
  const quoted = readings.filter(({ literal }) => literal);
  if (quoted.length === 0 && isDescription(action) && !/^\P{Ll}/u.test(phrase)) return [];
  const isBareLabel = action.type === 'click' && !ARTICLE.test(phrase.split(' ')[0] ?? '') && !leavesChoice(phrase);
  const named = readings.filter(
    (reading) =>
      isCapitalisedName(reading) ||
      /^\P{Ll}/u.test(phrase) ||
      (!isProseName(reading.name ?? '') && (isBareLabel || LABELLED_NOUN.test(reading.noun ?? ''))),
  );
  return [...new Set((quoted.length > 0 ? quoted : named).flatMap(({ name }) => name ?? []))];
}

/** The names of the row, card or section in which an action's target must be. */
export function namesOfPlace({ target }: ElementAction): string[] {
  const scopesOf = ({ scope }: Reading): Reading[] => (scope ? [scope, ...scopesOf(scope)] : []);
  // In "a hotel under 70 euros" the number names nothing.
  const isAmount = ({ name = '' }: Reading): boolean => leavesChoice(target.phrase) && /^\p{Sc}?\d/u.test(name);
  const named = target.readings
    .flatMap(scopesOf)
    .filter((scope) => scope.literal || (isCapitalisedName(scope) && !isAmount(scope)));
  return [...new Set(named.flatMap(({ name }) => name ?? []))];
}

/** Nouns for a sort of text, as in "a friendly greeting". */
const SORT_OF_TEXT =
  /\b(greeting|message|comment|review|description|note|name|title|address|number|date|sentence|question|reply|answer|amount|details|data|values?|text|code|total|price|maximum|minimum|shown|displayed|given)\b/;

/**
 * Whether a value may be described and not given, as in "Select the cheapest from Shipping". A model is better at these
 * than the words themselves are.
 */
export function hasDescribedValue(action: Action, sentence: () => Token[]): boolean {
  const isText = action.type === 'search' || action.type === 'fill';
  const values = action.type === 'select' ? action.values : isText ? [action.value] : [];
  const isGiven = (value: string): boolean => sentence().some(({ word, text }) => !word && value.includes(text));
  const describes = (value: string): boolean => {
    if (action.type === 'select')
      return /^(any|some)(one|body)$/.test(value) || (/^\p{Ll}.* /u.test(value) && leavesChoice(value));
    if (action.type !== 'fill') return /^an? \p{Ll}/u.test(value);
    const isSort = SORT_OF_TEXT.test(value) || leavesChoice(value) || isDescription(action);
    return /^(an?|the|my|your) \p{Ll}/u.test(value) && isSort;
  };
  return values.some((value) => (describesValue(value, '') || describes(value)) && !isGiven(value));
}

/** Whether the words for a target cannot stand for one element, as "every section" and "out as a guest" cannot. */
export function isBeyondOneElement(phrase: string): boolean {
  return /^((all|every|each|both|everything|several|out|in|up|through|with|as)\b|(any |the )?(\w+ )?(two|three|four|five) )/.test(
    phrase,
  );
}

/** Whether the sentence says to use the pointer on its target. "Go to", "choose" and "turn on" leave the way open. */
export function saysToClick(sentence: string): boolean {
  return /\b(click|tap|press|hit|push|hover|drag|focus|scroll)(s|es|ed)?\b/i.test(sentence);
}

/** Whether the words mean something else on another day. */
export function dependsOnDate(words: string): boolean {
  return /\b(today|tonight|tomorrow|yesterday|ago|from now|(next|last|this|coming|current) (week(end)?|month|year|\w+day)|(future|past) date|in the (future|past)|in \w+ (days|weeks|months))\b/i.test(
    words,
  );
}

const CHECKING =
  /^((then|and|i) )*(expect|verify|assert|ensure|make sure|validate|wait|see|should|observe|notice|(check|confirm) (that|if|whether))\b/i;
const STATING_VERB = /^(is|are|am|was|were|should|must|has|have|shows?|appears?|contains?|looks?|matches|seems?)$/;
const OPENS_CLAUSE = /^(that|which|who|whose|what|whatever|whichever|where|when|if|until|it|to|so|as)$/;
/** "The user adds a mug" is a goal, but "The prices rise from left to right" is not. */
const STARTS_WITH_SUBJECT =
  /^(the|all|every|each|no|none|nothing|there|only) (?!(user|customer|visitor|admin|administrator|shopper|tester|guest)s?\b)/i;

/** Whether a sentence says what to do or what is so. "Check the overdue invoices" may mean to tick them or to inspect them. */
export function moodOf(sentence: string): 'goal' | 'statement' | 'either' {
  const words = sentence.toLowerCase().split(/\s+/).slice(0, 7);
  const verbAt = words.findIndex((word, at) => at > 0 && STATING_VERB.test(word));
  const states = verbAt > 0 && !words.slice(1, verbAt).some((word) => OPENS_CLAUSE.test(word));
  if (CHECKING.test(sentence) || STARTS_WITH_SUBJECT.test(sentence) || states) return 'statement';
  if (!/^((then|and|i) )*check\b(?![ -]?(out|in)\b)/i.test(sentence)) return 'goal';
  return /\bcheck (any|an?|one|two|three|some)\b|box(es)?\b/i.test(sentence) ? 'goal' : 'either';
}

/** The controls that a sentence beyond the grammar names in quotes, as in "… and click 'Pay'" or "into the 'Note' field". */
export function quotedControls(sentence: Token[]): string[] {
  return sentence.flatMap(({ quoted, text }, at) => {
    const before = sentence.slice(0, at).findLast(({ word }) => word !== 'on' && word !== 'the')?.word ?? '';
    const isField = /^(in|into|from)$/.test(before) && LABELLED_NOUN.test(sentence[at + 1]?.word ?? '');
    const isControl = isField || /^(click|tap)(s|ing)?$/.test(before);
    return quoted && isControl ? [text] : [];
  });
}
