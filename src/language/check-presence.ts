// That a text, a message or an element is shown, or is not.
import { TITLE } from './check-browser.ts';
import { BESIDE, denial, IN, read } from './check-words.ts';
import { fits, matches } from './pattern.ts';
import { isIdentifier } from './prose.ts';
import { checkTarget, elementOf, messageOf, recognisable, type Subject, subjectOf, toneOf } from './subject.ts';
import { isLiteral, type Token, textOf } from './tokens.ts';
import type { Check, Target, TextOptions } from './types.ts';

/** What a statement says about a thing, whichever word order it has. */
export interface Showing {
  thing: Token[];
  place: Token[];
  /** The words between the two, if the thing is beside its place and not in it. */
  beside?: Token[];
  isDenied: boolean;
  /** The thing may be there for now, as long as it goes. */
  eventually?: boolean;
  /** "Contains" asks for a substring. Every other verb asks for whole words and numbers. */
  partly?: boolean;
  /** "Products are shown" is about products, not about that word. */
  isPlural?: boolean;
  /** The verb is "listed", so the thing is an entry of some list. */
  isListed?: boolean;
}

export const SAYING =
  '(saying|asking|stating|reading|(that|which) (says|reads|states)|with [the|a] [error|warning|success] (text|message))';

/** The check for a thing whose place, if it has one, is still a part of its words. */
export function showingWithPlace(showing: Showing): Check | undefined {
  if (showing.place.length > 0) return shown(showing) ?? inInnerPlace(showing);
  const gone = showing.isDenied ? '|from' : '';
  const placed = (words: string, isBeside: boolean): Check | undefined =>
    read(`{thing} (${words}) {place}`, showing.thing, (m) => {
      const [thing, place] = [m.tokens('thing'), m.tokens('place')];
      const beside = isBeside ? showing.thing.slice(thing.length, -place.length) : undefined;
      // "Ready for pickup" is one text, and the words for an element take in their own neighbour.
      const subject = isBeside ? subjectOf(thing) : undefined;
      if (isBeside && !(subject?.is === 'message' || (subject?.is === 'text' && !subject.isValue))) return undefined;
      return shown({ ...showing, thing, place, beside });
    });
  return placed(`${IN}${gone}`, false) ?? placed(BESIDE, true) ?? shown(showing);
}

/** "The row for Tea has '4' in the Price column". */
function inInnerPlace(showing: Showing): Check | undefined {
  return read(`{thing} ${IN} {inner}`, showing.thing, (m) => {
    const joiner = showing.thing.slice(m.tokens('thing').length, m.tokens('thing').length + 1);
    const outer = showing.place.map((token, at) => (at === 0 ? { ...token, gap: ' ', startsSentence: false } : token));
    return shown({ ...showing, thing: m.tokens('thing'), place: [...m.tokens('inner'), ...joiner, ...outer] });
  });
}

export function shown(showing: Showing): Check | undefined {
  const { thing, place, isDenied } = showing;
  // The address and the tab's title are no part of the page.
  if (thing.length === 0 || fits(`[the] [current|page] (url|address bar)|${TITLE}`, place)) return undefined;
  if (isLiteral(thing) && thing[0]?.raw.length === 2 && place.length > 0)
    return { kind: 'field_value', target: checkTarget(place), equals: '', ...denial(showing) };
  if (isDenied) {
    const alternatives = thing.filter(({ word }) => !/^(or|nor|,)$/.test(word));
    if (alternatives.length > 1 && alternatives.every((token) => token.quoted))
      return absentText({ anyOf: alternatives.map((token) => token.text) }, showing);
  }
  // Of 'A message says the item "was added"', the page's own words are those in quotes.
  const quoted = thing.filter((token) => token.quoted);
  const isReported =
    !isDenied &&
    messageOf(place) &&
    quoted.length === 1 &&
    !thing.some(({ word }) => /^(no|not|button|link|icon)$/.test(word));
  const subject = subjectIn(isReported ? { ...showing, thing: quoted } : showing);
  if (!subject) return textOfPart(showing);
  return isDenied ? absent(subject, showing) : present(subject, showing);
}

function subjectIn({ thing, place, beside, isPlural }: Showing): Subject | undefined {
  const subject = subjectOf(thing, place, beside);
  const isAboutThings = isPlural && /[^su]s$/.test(thing.at(-1)?.word ?? '');
  return subject?.is === 'text' && (isAboutThings || !subject.text.trim()) ? undefined : subject;
}

/** "A dialog with the message 'Sure?'" is that text in a dialog. */
export function textOfPart(showing: Showing): Check | undefined {
  return read(`{part} ${SAYING} {text}`, showing.thing, (m) => {
    const isPart = elementOf(m.tokens('part'))?.readings.some(({ kind }) => kind === 'dialog');
    const isOwnPlace = isPart && showing.place.length === 0 && isLiteral(m.tokens('text')) && !showing.isDenied;
    return isOwnPlace && shown({ ...showing, thing: m.tokens('text'), place: m.tokens('part') });
  });
}

function present(subject: Subject, { place, beside, partly }: Showing): Check {
  if (subject.is === 'element') return { kind: 'element_visible', target: subject.target };
  if (subject.is === 'message') return { kind: 'message', tone: subject.tone, shown: true, target: placeOf(place) };
  // "The error message says 'X'" is about the words, whatever markup they come in.
  const message = messageOf(place);
  const { text, wording, noun, isValue, tone = toneOf(place) } = subject;
  if (/^[\d.]+ stars?$/.test(text) && place.length > 0 && !partly && isValue)
    return { kind: 'field_value', target: checkTarget(place), equals: text, whole: true };
  return {
    kind: 'visible_text',
    contains: text,
    target: placeOf(message ? message.place : place),
    whole: !partly,
    ...((subject.isMessage || message || beside) && { isMessage: true }),
    ...(wording !== 'name' && { guess: wording }),
    ...(isValue && !partly && !message && { isValue }),
    ...(noun && { noun }),
    ...(tone && { tone }),
    ...(message || beside ? {} : inNamedMessage(place)),
  };
}

/** "The Email error" is beside the field of that name, if there is one. */
export function inNamedMessage(place: Token[]): (TextOptions & { target: Target }) | undefined {
  const [{ name = [] } = {}] = matches(
    '[the|a|an] {name} ([error|success|validation] message|error|toast|notification)',
    place,
  ).toSorted((a, b) => (a.name?.length ?? 0) - (b.name?.length ?? 0));
  if (
    name.length === 0 ||
    name.length > 2 ||
    /^(first|second|third|last|top|bottom|new|\d.*)$/.test(name[0]?.word ?? '')
  )
    return undefined;
  const target = checkTarget(place);
  const field = { name: textOf(name), kind: 'field', noun: 'field' } as const;
  const isError = place.some(({ word }) => /^(error|validation)$/.test(word));
  return {
    target: { ...target, readings: [...target.readings, ...(isError ? [field] : [])] },
    isMessage: true,
    mayBeAnywhere: true,
  };
}

function placeOf(place: Token[] | undefined): Target | undefined {
  return place && place.length > 0 ? checkTarget(place) : undefined;
}

/** Anything that the page does not show is absent, so only a subject that would be recognised may be denied. */
function absent(subject: Subject, showing: Showing): Check | undefined {
  const { place, eventually = false } = showing;
  if (subject.is === 'element') return absentElement(subject.target, eventually);
  if (subject.is === 'message')
    return subject.tone === 'success'
      ? undefined
      : { kind: 'message', tone: subject.tone, shown: false, target: placeOf(place), eventually };
  const isEntry = showing.isListed || /^(table|list|grid|results)$/.test(place.at(-1)?.word ?? '');
  if (subject.wording === 'doubtful' && !(isEntry && isIdentifier(subject.text))) return undefined;
  return absentText({ anyOf: [subject.text], shortForm: subject.shortForm }, showing, subject.isMessage);
}

function absentText(
  texts: { anyOf: string[]; shortForm?: string },
  { place, beside, eventually = false, partly }: Showing,
  isMessage = false,
): Check {
  const fieldOfMessage = messageOf(place)?.place;
  const target = placeOf(fieldOfMessage ?? place);
  // A field's message stands beside it, and is not its value.
  const isBeside = target && (isMessage || beside || fieldOfMessage);
  return { kind: 'absent_text', ...texts, target, eventually, whole: !partly, ...(isBeside && { isMessage: true }) };
}

export function absentElement(target: Target, eventually: boolean): Check | undefined {
  return recognisable(target).length > 0 ? { kind: 'element_absent', target, eventually } : undefined;
}
