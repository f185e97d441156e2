// Statements about a control: its state, its focus, and where a link leads.
import { addressTestOf, wholeAddress } from './check-browser.ts';
import type { Predication } from './check-clause.ts';
import { absentElement } from './check-presence.ts';
import { withoutPossessive } from './check-readings.ts';
import { allOf, denial, hasLiteral, isAbout, PERSON, type Reader, read } from './check-words.ts';
import { fits } from './pattern.ts';
import { checkTarget, elementOf } from './subject.ts';
import { kindsOfNoun } from './target.ts';
import { splitList, type Token, withArticle } from './tokens.ts';
import type { Check, ElementState, Target } from './types.ts';
import { numberOf } from './vocabulary.ts';

/** Each state with its words. The states stand in pairs of opposites. */
const STATES: [ElementState, string][] = [
  ['enabled', 'enabled|clickable'],
  ['disabled', 'disabled|(greyed|grayed) out|greyed-out|grayed-out|unclickable'],
  ['checked', 'checked|ticked|selected|preselected|pre-selected|[switched|turned|toggled] on'],
  ['unchecked', 'unchecked|unticked|unselected|deselected|[switched|turned|toggled] off'],
  ['expanded', 'expanded'],
  ['collapsed', 'collapsed'],
  ['focused', 'focused|focussed|auto-focused|autofocused|in focus'],
  ['unfocused', 'unfocused'],
  ['read-only', 'read-only|readonly|read only|non-editable|uneditable'],
  ['editable', 'editable'],
  ['required', 'required|mandatory'],
  ['optional', 'optional'],
];

export function controlOf(tokens: Token[]): Target {
  return checkTarget(tokens, { isControl: true });
}

export function namesKind(tokens: Token[], kinds = /./): boolean {
  return elementOf(tokens)?.readings.some(({ kind = '' }) => kinds.test(kind)) === true;
}

/** The state that the words name, for that subject. */
function stateOf(words: Token[], subject: Token[], isDenied: boolean): ElementState | undefined {
  const isLowerCase = !/^\p{Lu}/u.test(words[0]?.text ?? '');
  let at = STATES.findIndex(([, pattern]) => fits(`[marked [as]] (${pattern}) [by default]`, words));
  // "Email is required" may be the text of a message, and "The plan is Optional" a value.
  if (at >= 8 && !(isLowerCase && (hasLiteral(subject) || namesKind(subject) || at < 10))) return undefined;
  if (at < 0 && fits('[the] (active|inactive|current|highlighted|pressed) [one|tab]', words)) {
    const isTab =
      /^(tab|chip|pill)$/.test(subject.at(-1)?.word ?? '') || (isLowerCase && namesKind(subject, /^(tab|option)$/));
    const isPressed = isLowerCase && fits('pressed', words);
    if (isTab || isPressed) at = fits('inactive', words) ? 3 : 2;
  }
  // A button that is not available may be disabled or gone.
  if (at < 0 && !isDenied && isLowerCase && fits('available', words) && namesKind(subject, /^(button|link|field)$/))
    at = 0;
  return at < 0 ? undefined : STATES[isDenied ? at ^ 1 : at]?.[0];
}

function inState(subject: Token[], is: ElementState): Check | undefined {
  const [first, ...others] = subject;
  if (first?.word === 'only' && numberOf(others[0]?.word ?? '') !== undefined) return inState(others, is);
  if (first?.word === 'only') return onlyInState(others, is);
  // "Email and password inputs" are two.
  const [names, noun] = [splitList(subject.slice(0, -1)), subject.slice(-1)];
  if (names.length > 1 && /^(inputs|fields|buttons|checkboxes|links|tabs)$/.test(noun[0]?.text ?? ''))
    return allOf(names.map((name) => inState([...name, ...noun], is)));
  const howMany = /^(all|each|every)$/.test(first?.word ?? '')
    ? 'all'
    : /^(no|none)$/.test(first?.word ?? '')
      ? 0
      : numberOf(first?.word ?? '');
  const things = others.slice(others.findIndex(({ word }) => !/^(of|the)$/.test(word)));
  const last = things.at(-1);
  // "2 items" is a count, and "2 Factor" a name.
  const isCounted = howMany !== undefined && last && kindsOfNoun(last.word).length > 0 && /^\p{Ll}/u.test(last.text);
  const target = isCounted && (things.length === 1 || /s$/.test(last.word)) && elementOf(withArticle(things));
  if (target) return { kind: 'element_state', target, is, howMany };
  return subject.length > 0 ? { kind: 'element_state', target: controlOf(subject), is } : undefined;
}

/** "Only the Read checkbox is checked" also says that no other checkbox is. */
function onlyInState(subject: Token[], is: ElementState): Check | undefined {
  const [own] = elementOf(subject)?.readings ?? [];
  if (!own?.kind || is !== 'checked') return undefined;
  const { kind, noun = kind, scope } = own;
  const target = { phrase: `all of the kind ${noun}`, readings: [{ kind, noun, scope }] };
  return allOf([inState(subject, is), { kind: 'element_state', target, is, howMany: 1 }]);
}

export const state: Reader = ({ subject, verb, rest, isDenied }) => {
  if (verb !== 'be' && verb !== 'appear') return undefined;
  if (rest[0]?.word === 'on' && rest.at(-1)?.word === 'tab' && rest.length > 2 && fits(PERSON, subject))
    return inState(rest.slice(1), isDenied ? 'unchecked' : 'checked');
  const isMarked = fits(
    '[marked|flagged|highlighted|shown] [as] (invalid|valid)|(highlighted|outlined|marked) [in] red',
    rest,
  );
  if (isMarked && namesKind(subject, /^(field|list|checkbox)$/)) {
    const shown = (rest.at(-1)?.word !== 'valid') !== isDenied;
    return { kind: 'message', tone: 'error', shown, target: checkTarget(subject) };
  }
  // "The Save button should be 'disabled'". Of a field, the same words give its value.
  const [only] = rest;
  const isQuotedState =
    rest.length === 1 &&
    only?.quoted &&
    (only.text === 'focused' || namesKind(subject, /^(button|link|checkbox|radio|tab)$/));
  const words = isQuotedState && /^\p{Ll}+ed$/u.test(only.text) ? [{ ...only, word: only.text }] : rest;
  const is = stateOf(words, subject, isDenied);
  // "Not all are checked" and "all are not checked" differ, and people write one for the other.
  const isQuantified = /^(all|only|no|none|\d+)$/.test(subject[0]?.word ?? '');
  const isNotAll = fits('not (all|every|each|both) {things}', subject);
  return is && !(isDenied && isQuantified) && !isNotAll && inState(subject, is);
};

/** "A disabled Save button". */
export function stateBeforeName(tokens: Token[]): Check | undefined {
  return read('(a|an|the) {state} {thing}', tokens, (m) => {
    const thing = withArticle(m.tokens('thing'));
    const isAdjective = /^\p{Ll}{4}/u.test(m.text('state')) && m.tokens('thing').length > 1;
    const is = isAdjective && stateOf(m.tokens('state'), thing, false);
    return is && namesKind(thing, /^(button|link|field|checkbox|radio|list|tab|option)$/) && inState(thing, is);
  });
}

export const focus: Reader = (clause) => {
  const { subject, verb, rest, isDenied } = clause;
  const focused = (tokens: Token[], isSo: boolean): Check | undefined =>
    inState(tokens, isSo ? 'focused' : 'unfocused');
  if (/^(be|lead)$/.test(verb) && isAbout('[the] [keyboard|input|text] (focus|cursor|caret)', clause))
    return read('[set|placed|moved|returned] [back] (on|in|to|inside|within) {target}', rest, (m) =>
      focused(m.tokens('target'), !isDenied),
    );
  const hasFocus = /^(have|be|lose)$/.test(verb) && fits('[the] [keyboard|input] focus', rest);
  return hasFocus && focused(subject, (verb === 'lose') === isDenied);
};

/** A dialog is open when it is shown. A menu or a section is there all along, and open when it is expanded. */
export const opened: Reader = ({ subject, verb, rest, isDenied }) => {
  const word = verb === 'be' && rest.length === 1 ? rest[0]?.word : rest.length === 0 ? verb : undefined;
  const target = /^(open|opened|close|closed)$/.test(word ?? '') && elementOf(subject);
  if (!target) return undefined;
  const isOpen = /^open/.test(word ?? '') !== isDenied;
  // "A page with the Orders heading is open".
  const heading = read('[a|the] page [with] {heading}', subject, (m) => {
    const own = namesKind(m.tokens('heading'), /^heading$/) && elementOf(m.tokens('heading'));
    return isOpen && !!own && { kind: 'element_visible', target: own };
  });
  if (heading) return heading;
  if (target.readings.some(({ kind }) => /^(dialog|notice|form|sidebar)$/.test(kind ?? '')))
    return isOpen ? { kind: 'element_visible', target } : absentElement(target, true);
  return { kind: 'element_state', target: { ...target, isProvisional: true }, is: isOpen ? 'expanded' : 'collapsed' };
};

const HREF = '(href|address|url|destination|target) [attribute]';

export const linkAddress: Reader = (clause) => {
  const leads = (link: Token[], own: Predication): Check | undefined => {
    const test = link.length > 0 && addressTestOf(own);
    return test ? { kind: 'link_address', target: controlOf(link), ...test, ...denial(clause) } : undefined;
  };
  const { subject, verb, word, rest } = clause;
  const isLink = namesKind(subject, /^link$/);
  if (verb === 'lead' && (/^(point|link|lead)/.test(word) || (isLink && /^go/.test(word))))
    return /^(to|at)$/.test(rest[0]?.word ?? '') && leads(subject, { ...clause, rest: rest.slice(1) });
  if (verb === 'have')
    return read(`[the|a|an] ${HREF} [of|containing|that contains|ending (with|in)] {value}`, rest, (m) => {
      const own = m.said('ending') ? 'end' : m.said('containing') || m.said('contains') ? 'contain' : 'be';
      return (isLink || m.said('href')) && leads(subject, { ...clause, verb: own, word: own, rest: m.tokens('value') });
    });
  return read(`[the] ${HREF} of {link}|{link} ${HREF}`, subject, (m) => {
    const link = withoutPossessive(m.tokens('link'));
    return (m.said('href') || namesKind(link, /^link$/)) && leads(link, clause);
  });
};

/** "A 'Help' link to '/help'", and "a link to '/help'". */
export function linkTo(tokens: Token[]): Check | undefined {
  return read(`{link} ([pointing|leading|that (points|leads|goes)] to|with [the] ${HREF}) {value}`, tokens, (m) => {
    const test = wholeAddress(m.tokens('value'));
    return (
      test &&
      namesKind(m.tokens('link'), /^link$/) && { kind: 'link_address', target: controlOf(m.tokens('link')), ...test }
    );
  });
}
