import { applyRules, type Match, type Rule } from './rule.ts';
import { targetOf } from './target.ts';
import { joinWithIn, type Token, textOf } from './tokens.ts';
import type { Check, ElementState, Target } from './types.ts';
import { numberOf } from './vocabulary.ts';

const IS = '(is|are|to be|should be|must be|will be|gets|becomes|to become|has been|was|stays|remains) [now|still]';
const IS_NOT =
  "((is|are) (not|no longer)|isn't|aren't|not to be|to not be|to no longer be|(should|must) (not|no longer) be|shouldn't be)";
const DOES_NOT =
  "(does not|doesn't|do not|don't|should not|shouldn't|must not|not to|to not|no longer|should no longer)";
const SHOWN = '(shown|visible|displayed|present|showing|there|listed|open|opened)';
const ON_PAGE = '[[anywhere] on [the] (page|screen)|anywhere|anymore|any more]';
const APPEARS = `(${IS} ${SHOWN}|[to|should|must] (appear|appears|show up|shows up|exist|exists|opens))`;
const IS_ABSENT = `(${IS_NOT} ${SHOWN}|${IS} (hidden|absent|missing|invisible)|${DOES_NOT} (appear|appears|show|exist|exists))`;
const GOES = `(${IS} (gone|removed|closed|dismissed)|[to|should|must|has] (disappear|disappears|disappeared|vanish|vanishes|go away|goes away|close|closes))`;
const CONTAINS =
  '[to|should|must] (contain|contains|include|includes|show|shows|display|displays|say|says|mention|mentions|list|lists|read|reads|have [the] text|has [the] text)';
const CONTAIN = '(contain|contains|include|includes|show|shows|display|displays|say|mention|list)';
const EQUALS = `(${IS}|[to|should|must] (equal|equals))`;
const PAGE = '[the] (page|screen)';
const ADDRESS = '[the] [current|page] (url|address|path|location)';
const WE = '[i|we|you|[the] user|[the] customer|[the] browser]';
const SEES = `${WE} [should|can|to|must] (see|sees)`;

const STATES: [string, ElementState, ElementState | undefined][] = [
  ['enabled|clickable', 'enabled', 'disabled'],
  ['disabled|greyed out|grayed out', 'disabled', 'enabled'],
  ['checked|ticked|selected|on|switched on|turned on', 'checked', 'unchecked'],
  ['unchecked|unticked|unselected|off|switched off|turned off', 'unchecked', 'checked'],
  ['focused|focussed', 'focused', undefined],
];

/** Statements about the page. The first rule that makes sense of the words is taken. */
const RULES: Rule<Check>[] = [
  {
    pattern: `[there are] no [browser] (console|javascript|js) errors [${IS} (logged|${SHOWN})]|no errors in the console`,
    means: () => ({ kind: 'no_console_errors', ignore: [] }),
  },
  {
    pattern: '[there are] no failed [network] requests|no [network] (request|requests) (fail|fails|failed)',
    means: () => ({ kind: 'no_failed_requests', ignore: [] }),
  },
  {
    pattern: `[a|the] download [of|named|called] {value}|[a|the] [file] [named|called] {value} (${IS} downloaded|to download|downloads)`,
    means: (m) => /^\S+\.\S+$|\*/.test(m.value() ?? '') && { kind: 'download', name: m.value() ?? '' },
  },
  {
    pattern: `${ADDRESS} ([to|should|must] (contain|contains|include|includes)|containing) {value}`,
    means: (m) => m.value() !== undefined && { kind: 'url', contains: m.value() },
  },
  {
    pattern: `${ADDRESS} [to|should|must] (end|ends) (with|in) {value}`,
    means: (m) => m.value() !== undefined && { kind: 'url', endsWith: m.value() },
  },
  {
    pattern: `${ADDRESS} [${EQUALS}|[to] (change|changes) to] {value}|${WE} [am|${IS}] (on|at|(redirected|taken|sent) to) [the] {value} [page]|${WE} [to|should] (land|lands|end up|ends up) (on|at) {value}|${PAGE} ${IS} {value}`,
    means: (m) => /^(\/|https?:|\$\{)\S*$/.test(m.value() ?? '') && { kind: 'url', pathIs: m.value() },
  },
  {
    pattern: `[the] (page|tab|document|browser) title (${CONTAINS} {value}|${EQUALS} {whole})`,
    means: (m) =>
      m.has('value') ? { kind: 'title', contains: m.value() } : { kind: 'title', equals: m.value('whole') },
  },
  { pattern: `{thing} ${GOES} [from {place}]`, means: (m) => absent(m, true) },
  {
    pattern: `{thing} ${IS_ABSENT} (${ON_PAGE}|(in|on|from) {place})|(${PAGE}|{place}) ${DOES_NOT} ${CONTAIN} {thing}|${WE} (${DOES_NOT}|cannot|can't) (see|sees) {thing} (${ON_PAGE}|in {place})|[there (is|are)|${SEES}|${PAGE} (shows|has|contains)] no {thing} [${APPEARS}] (${ON_PAGE}|in {place})|{thing} ${IS_NOT} (on ${PAGE}|in {place})`,
    means: (m) => absent(m, false),
  },
  ...STATES.map(
    ([words, state, opposite]): Rule<Check> => ({
      pattern: `{target} ${IS} (${words})${opposite ? '' : '|{target} (has|to have) [the] focus'}`,
      means: (m) => ({ kind: 'element_state', target: m.target(), is: state }),
    }),
  ),
  ...STATES.map(
    ([words, , opposite]): Rule<Check> => ({
      pattern: `{target} ${IS_NOT} (${words})`,
      means: (m) => opposite && { kind: 'element_state', target: m.target(), is: opposite },
    }),
  ),
  {
    pattern: `{target} ${IS} (empty|blank|cleared)`,
    means: (m) => ({ kind: 'field_value', target: m.target(), equals: '' }),
  },
  {
    pattern: `{target} ([to|should] (have|has) [the|a] value [of]|${IS} set to) {value}|[the] value of {target} ${EQUALS} {value}|{value} ${IS} selected in {target}`,
    means: (m) => m.value() !== undefined && { kind: 'field_value', target: m.target(), equals: m.value() ?? '' },
  },
  {
    pattern: `[there (is|are)|${SEES}|${PAGE} (shows|has|lists)] [exactly] {count} {thing} [${APPEARS}]|{place} [to|should] (has|have|contain|contains|show|shows) [exactly] {count} {thing}`,
    means: counted,
  },
  {
    pattern: `{thing} ${APPEARS} (${ON_PAGE}|(in|on|inside|under) {place})|(${PAGE}|{place}) ${CONTAINS} {thing}|(${SEES}|there (is|are)) {thing} (${ON_PAGE}|(in|on) {place})|{thing} ${IS} (on ${PAGE}|in {place})`,
    means: present,
  },
  {
    pattern: `{target} ${EQUALS} {value}`,
    means: (m) => isText(m.tokens('value')) && { kind: 'visible_text', target: m.target(), equals: m.value() },
  },
];

/** What may follow "Expect" without being a statement: `Expect 'Saved'`, `Expect the Save button`. */
const BARE: Rule<Check>[] = [
  { pattern: `{thing} (on ${PAGE}|(in|inside|under) {place})`, means: (m) => m.isLiteral('thing') && present(m) },
  { pattern: '{thing}', means: present },
  {
    // Lower case is safe here, unlike in a check for absence: looking for the wrong text can only fail.
    pattern: '{thing}',
    means: (m) =>
      m.tokens('thing').every(({ word, quoted }) => !quoted && !VERB.test(word)) &&
      !/^(the|a|an|some|it|all|every)\b/i.test(m.text('thing')) && { kind: 'visible_text', contains: m.text('thing') },
  },
];

/** Reads a statement as a check. A bare thing counts only after a verb such as "Expect". */
export function checkOf(tokens: Token[], afterVerb: boolean): Check | undefined {
  return (applyRules(RULES, tokens) ?? (afterVerb ? applyRules(BARE, tokens) : undefined))?.meanings[0];
}

const TEXT_NOUN =
  /^(the|a|an|any|text|message|word|words|error|success|warning|confirmation|toast|tooltip|notification|alert|banner|notice|label|status|validation|saying|reading|that|says|with|containing)$/;
const VERB = /^(is|are|was|were|be|has|have|should|must|looks?|seems?|works?|match(es)?|equals?|not|no|and|or)$/;

/** The text that the words stand for, if they are a text and not a description such as "a friendly greeting". */
function textIn(tokens: Token[]): string | undefined {
  const literals = tokens.filter((token) => token.quoted || token.variable);
  if (literals.length === 1 && tokens.every((token) => token === literals[0] || TEXT_NOUN.test(token.word))) {
    return literals[0]?.text;
  }
  const words = tokens.slice(tokens.findIndex((token) => !/^(the|text|message)$/.test(token.text)));
  if (!isText(words) || /^(the|a|an)$/.test(words[0]?.word ?? '')) return undefined;
  return textOf(words);
}

/** Unquoted words are a text only when they start as one would, so "no errors" is never a search for that word. */
function isText(tokens: Token[]): boolean {
  if (tokens.some((token) => token.quoted)) return tokens.length === 1;
  return /^[^\p{Ll}]/u.test(tokens[0]?.text ?? '') || tokens[0]?.word === ''
    ? !tokens.some(({ word }) => VERB.test(word))
    : false;
}

/** The words as an element, when they say what kind it is. */
function elementIn(tokens: Token[]): Target | undefined {
  if (tokens.some(({ word }) => VERB.test(word))) return undefined;
  const target = targetOf(tokens);
  const isWritten =
    !/^\p{Lu}\p{Ll}/u.test(tokens.at(-1)?.text ?? '') ||
    tokens[0]?.word === 'the' ||
    tokens.some((token) => token.quoted);
  const readings = target.readings.filter(({ kind }) => kind && kind !== 'text');
  return isWritten && readings.length > 0 ? { ...target, readings } : undefined;
}

function placeIn(m: Match): Target | undefined {
  return m.has('place') ? m.target('place') : undefined;
}

function thingInPlace(m: Match): Token[] {
  return m.has('place') ? joinWithIn(m.tokens('thing'), m.tokens('place')) : m.tokens('thing');
}

function quotedText(m: Match): string | undefined {
  return m.tokens('thing').some((token) => token.quoted || token.variable) ? textIn(m.tokens('thing')) : undefined;
}

function present(m: Match): Check | undefined {
  const element = quotedText(m) === undefined && elementIn(m.tokens('thing')) && elementIn(thingInPlace(m));
  if (element) return { kind: 'element_visible', target: element };
  const text = textIn(m.tokens('thing'));
  // "The error message says 'X'" is about the words, whatever markup they come in.
  const isMessage =
    /^(the|an?) ((error|success|warning|confirmation|validation|status) )?(message|toast|notification)$/i.test(
      m.text('place'),
    );
  return text?.trim()
    ? { kind: 'visible_text', contains: text, target: isMessage ? undefined : placeIn(m) }
    : undefined;
}

function absent(m: Match, eventually: boolean): Check | undefined {
  const alternatives = m.tokens('thing').filter(({ word }) => !/^(or|nor|,)$/.test(word));
  if (alternatives.length > 1 && alternatives.every((token) => token.quoted)) {
    return { kind: 'absent_text', anyOf: alternatives.map((token) => token.text), target: placeIn(m), eventually };
  }
  const element = quotedText(m) === undefined && elementIn(m.tokens('thing')) && elementIn(thingInPlace(m));
  if (element) {
    // "No error message" is about meaning. Looking for an element of that name would pass beside "Card declined".
    const isVague = element.readings.some(({ kind, name, literal }) => kind === 'notice' && name && !literal);
    return isVague ? undefined : { kind: 'element_absent', target: element };
  }
  const text = textIn(m.tokens('thing'));
  return text?.trim() ? { kind: 'absent_text', anyOf: [text], target: placeIn(m), eventually } : undefined;
}

function counted(m: Match): Check | undefined {
  const [count, ...more] = m.tokens('count');
  const equals = numberOf(count?.word ?? '');
  const target = elementIn(thingInPlace(m));
  return equals === undefined || more.length > 0 || !target ? undefined : { kind: 'count', target, equals };
}
