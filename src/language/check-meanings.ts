// What the rules of check-grammar.ts mean, where that takes more than a line.
import { fits } from './pattern.ts';
import type { Match } from './rule.ts';
import { checkTarget, checkValue, elementOf, recognisable, type Subject, subjectOf, toneOf } from './subject.ts';
import { phraseOf, withArticle } from './tokens.ts';
import type { Check, Target } from './types.ts';
import { numberOf } from './vocabulary.ts';

export function control(m: Match): Target {
  return checkTarget(m.tokens('target'), { isControl: true });
}

/** "Contains" asks for a substring. Every other verb asks for whole words and numbers. */
function isWhole(m: Match): boolean {
  return !['contain', 'contains', 'containing'].some((word) => m.said(word));
}

export function title(m: Match): Check | undefined {
  const contains = checkValue(m.tokens('value'), true);
  const equals = checkValue(m.tokens('whole'));
  if (contains !== undefined) return { kind: 'title', contains, whole: isWhole(m) };
  return equals === undefined ? undefined : { kind: 'title', equals };
}

function subjectIn(m: Match): Subject | undefined {
  // The address and the tab's title are no part of the page.
  if (fits('[the] [current|page] (url|address bar)|[the] (page|tab|browser) title', m.tokens('place')))
    return undefined;
  const subject = subjectOf(m.tokens('thing'), m.tokens('place'));
  // "Products are shown" is about products, not about that word.
  const isPlural =
    ['are', "aren't", 'appear'].some((word) => m.said(word)) && /[^su]s$/.test(m.tokens('thing').at(-1)?.word ?? '');
  return subject?.is === 'text' && (isPlural || !subject.text.trim()) ? undefined : subject;
}

function placeIn(m: Match): Target | undefined {
  return m.has('place') ? checkTarget(m.tokens('place')) : undefined;
}

/** "The error message says 'X'" is about the words, whatever markup they come in. */
function isInMessage(m: Match): boolean {
  const place = m.tokens('place');
  return toneOf(place) !== undefined || fits('(the|a|an) [status] (message|toast|notification)', place);
}

export function present(m: Match): Check | undefined {
  const subject = subjectIn(m);
  if (subject?.is === 'element') return { kind: 'element_visible', target: subject.target };
  if (subject?.is === 'message') return { kind: 'message', tone: subject.tone, shown: true, target: placeIn(m) };
  return (
    subject && {
      kind: 'visible_text',
      contains: subject.text,
      target: isInMessage(m) ? undefined : placeIn(m),
      whole: isWhole(m),
      ...((subject.isMessage || isInMessage(m) || m.said('under') || m.said('below')) && { isMessage: true }),
      ...(subject.wording !== 'name' && { guess: subject.wording }),
    }
  );
}

/** Anything that the page does not show is absent, so only a subject that would be recognised may be denied. */
export function absent(m: Match, eventually: boolean): Check | undefined {
  const target = placeIn(m);
  const alternatives = m.tokens('thing').filter(({ word }) => !/^(or|nor|,)$/.test(word));
  if (alternatives.length > 1 && alternatives.every((token) => token.quoted))
    return {
      kind: 'absent_text',
      anyOf: alternatives.map((token) => token.text),
      target,
      eventually,
      whole: isWhole(m),
    };
  const subject = subjectIn(m);
  if (subject?.is === 'element') return absentElement(subject.target, eventually);
  if (subject?.is === 'message')
    return subject.tone === 'success'
      ? undefined
      : { kind: 'message', tone: subject.tone, shown: false, target, eventually };
  return subject && subject.wording !== 'doubtful'
    ? {
        kind: 'absent_text',
        anyOf: [subject.text],
        shortForm: subject.shortForm,
        target,
        eventually,
        whole: isWhole(m),
      }
    : undefined;
}

function absentElement(target: Target, eventually: boolean): Check | undefined {
  const isRecognisable = recognisable(target).length > 0;
  return isRecognisable ? { kind: 'element_absent', target, eventually } : undefined;
}

/** A dialog is open when it is shown. A menu or a section is there all along, and open when it is expanded. */
export function opened(m: Match, isOpen: boolean): Check | undefined {
  const target = elementOf(m.tokens('thing'));
  if (!target) return undefined;
  const [comesAndGoes] = target.readings.filter(({ kind }) => /^(dialog|notice|form|sidebar)$/.test(kind ?? ''));
  if (comesAndGoes) return isOpen ? { kind: 'element_visible', target } : absentElement(target, true);
  return { kind: 'element_state', target: { ...target, isProvisional: true }, is: isOpen ? 'expanded' : 'collapsed' };
}

export function counted(m: Match): Check | undefined {
  const [written, ...more] = m.tokens('count');
  const count = numberOf(written?.word || (written?.variable ? written.text : ''));
  if (count === undefined || !Number.isInteger(count) || more.length > 0) return undefined;
  // With an article, the singular in "1 row" is read as a kind too.
  const thing = m.tokens('thing');
  const target = elementOf(withArticle(thing)) && elementOf(withArticle(thing), m.tokens('place'));
  if (!target || toneOf(thing) || (count === 0 && recognisable(target).length === 0)) return undefined;
  const phrase = phraseOf(thing) + (m.has('place') ? ` in ${phraseOf(m.tokens('place'))}` : '');
  return { kind: 'count', target: { ...target, phrase }, ...boundOf(m, count) };
}

function boundOf(m: Match, count: number): { equals: number; bound?: 'at least' | 'at most' } {
  const isLower = m.said('fewer') || m.said('less');
  if (m.said('than') && !m.said('no'))
    return isLower ? { equals: count - 1, bound: 'at most' } : { equals: count + 1, bound: 'at least' };
  if (m.said('than')) return { equals: count, bound: isLower ? 'at least' : 'at most' };
  if (m.said('least') || (m.said('or') && !isLower)) return { equals: count, bound: 'at least' };
  return m.said('most') || m.said('up') || m.said('or') ? { equals: count, bound: 'at most' } : { equals: count };
}
