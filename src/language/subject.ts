// What a check is about: a text, a sort of message, or an element.

import { fits } from './pattern.ts';
import { hasClauseWord, isDefinite, isNamedControl, isProseName, type Wording, wordingOf } from './prose.ts';
import { isSelector, kindsOfNoun, targetOf } from './target.ts';
import { isLiteral, joinWithIn, phraseOf, type Token, textOf, withArticle, withEmphasisQuoted } from './tokens.ts';
import type { Reading, Target, Tone } from './types.ts';
import { RECORD_NOUNS } from './vocabulary.ts';

export type Subject =
  | { is: 'text'; text: string; wording: Exclude<Wording, 'prose'>; isMessage: boolean; shortForm?: string }
  | { is: 'message'; tone: Tone }
  | { is: 'element'; target: Target };

const MESSAGE_NOUN = /^(message|error|success|warning|confirmation|toast|notification|alert|notice|validation)$/;
const TEXT_NOUN = /^(the|an?|any|text|words?|tooltip|banner|label|status|saying|reading|that|says|with|containing)$/;

const MESSAGE = '(message|messages|msg|text|alert|alerts|toast|toasts|notification|notifications|banner|notice)';
const TONES: Record<Tone, string> = {
  error: `[validation|form] (error|errors) [${MESSAGE}]|(validation|failure) ${MESSAGE}`,
  warning: `(warning|warnings) [${MESSAGE}]`,
  success: `(success|confirmation) ${MESSAGE}`,
};

/** `place` is where the sentence says that it is. An element's target includes it. */
export function subjectOf(written: Token[], place: Token[] = []): Subject | undefined {
  const tokens = withEmphasisQuoted(written);
  const [literal, ...more] = tokens.filter((token) => token.quoted || token.variable);
  const others = tokens.filter((token) => token !== literal).map(({ word }) => word);
  const isText = others.every((word) => TEXT_NOUN.test(word) || MESSAGE_NOUN.test(word));
  if (literal && more.length === 0 && isText && !isSelector(literal))
    return {
      is: 'text',
      text: literal.text,
      wording: 'name',
      isMessage: others.some((word) => MESSAGE_NOUN.test(word)),
    };
  const tone = toneOf(tokens);
  if (tone) return { is: 'message', tone };
  const target = elementOf(tokens) && elementOf(tokens, place);
  if (target) return { is: 'element', target };
  if (tokens.some((token) => token.quoted)) return undefined;
  const words = tokens.slice(
    Math.max(
      0,
      tokens.findIndex(({ text }) => !/^([Tt]he|text|message)$/.test(text)),
    ),
  );
  return wordsAsText(words, /^the$/.test(tokens[0]?.word ?? ''));
}

function wordsAsText(words: Token[], hasArticle: boolean): Subject | undefined {
  const wording = wordingOf(words);
  const text = textOf(words);
  // "The total" is a thing on the page, not a text.
  if (wording === 'prose' || (hasArticle && /^\p{Ll}/u.test(text))) return undefined;
  const [, name, noun = ''] = /^(.+) (\p{Ll}+)$/u.exec(text) ?? [];
  const subject = { is: 'text', text, wording, isMessage: false } as const;
  // "The Sale badge" shows "Sale". Of "the Sale price", the page may show anything.
  if (name && /^(badge|label|tag|chip|text)$/.test(noun))
    return hasArticle ? { ...subject, text: name } : { ...subject, wording: 'doubtful' };
  if (name && hasArticle) return { ...subject, wording: 'doubtful' };
  // The page may call "Order 1002" just "#1002", and "User Ann" just "Ann".
  const [first, ...rest] = words;
  const shortForm = textOf(rest).replace(/^#/, '');
  const isRecord = RECORD_NOUNS.has(first?.word ?? '') && /^\P{Ll}.{2,}$/u.test(shortForm);
  return isRecord && wording === 'name' ? { ...subject, wording: 'likely', shortForm } : subject;
}

export function toneOf(tokens: Token[]): Tone | undefined {
  return (Object.keys(TONES) as Tone[]).find((tone) => fits(`[a|an|the|any|some] (${TONES[tone]})`, tokens));
}

/** The words as an element, when they say what kind it is. */
export function elementOf(tokens: Token[], place: Token[] = []): Target | undefined {
  if (hasClauseWord(tokens)) return undefined;
  const [first, last] = [tokens[0], tokens.at(-1)] as [Token, Token];
  const hasArticle = /^(the|an?)$/.test(first.word);
  const isBareNoun = first.startsSentence && first.word !== '' && tokens.length === 1;
  // In "Copy Link", a capital makes the noun a part of the name.
  if (/^\p{Lu}\p{Ll}/u.test(last.text) && !hasArticle && !isBareNoun && !tokens.some((token) => token.quoted))
    return undefined;
  const noun = isBareNoun ? [{ ...first, text: first.word }] : tokens;
  // "Login form" names a form, but "Add comment" is no comment.
  const needsArticle =
    !hasArticle &&
    kindsOfNoun(last.word).some((kind) => /^(dialog|form|table|section|notice|spinner|sidebar|heading)$/.test(kind));
  const words = needsArticle ? withArticle(noun) : noun;
  const target = checkTarget(place.length > 0 ? joinWithIn(words, place) : words, {
    keeps: ({ kind, selector }) => selector !== undefined || (kind !== undefined && kind !== 'text'),
  });
  return target.readings.length > 0 ? target : undefined;
}

interface TargetOptions {
  /** The check is of a control's state or value, so a bare name is that of a control. */
  isControl?: boolean;
  keeps?: (reading: Reading) => boolean;
}

/** A check's target, which is provisional unless its words surely name an element. */
export function checkTarget(written: Token[], { isControl, keeps = () => true }: TargetOptions = {}): Target {
  const tokens = withEmphasisQuoted(written);
  const initial = tokens.find((token) => token.startsSentence && token.word)?.text;
  const readings = targetOf(tokens)
    .readings.filter(keeps)
    .map((reading) =>
      initial && !isControl && /^\p{Lu}\p{Ll}+$/u.test(initial) && !reading.literal && reading.name?.startsWith(initial)
        ? { ...reading, name: initial.toLowerCase() + reading.name.slice(initial.length) }
        : reading,
    );
  const isQuantified = /^(all|each|every|both|only|some|any)$/.test(tokens[0]?.word ?? '');
  const isProvisional = isQuantified || !readings.some((reading) => isDefinite(reading, isControl));
  return { phrase: phraseOf(tokens), readings, ...(isProvisional && { isProvisional }) };
}

/** Nouns whose elements have no markup in common, so that finding none proves nothing. */
const VAGUE_NOUN = /^(banner|message|box|bar|image|picture|photo|thumbnail)$/;

/** The readings under which the engine would recognise the element if it were there. */
export function recognisable({ readings }: Target): Reading[] {
  return readings.filter((reading) => {
    const { name, literal, kind = 'text', noun = '' } = reading;
    if (literal) return true;
    if (name === undefined) return !VAGUE_NOUN.test(noun) && !/^(section|column|icon)$/.test(kind);
    if (isProseName(name)) return false;
    if (isNamedControl(reading) || /^(dialog|form|table|menu|spinner|notice)$/.test(kind)) return true;
    return /^\P{Ll}/u.test(name) && !/^(icon|image)$/.test(kind);
  });
}

/** A value that a check compares with: a quotation, or words that are no description. */
export function checkValue(written: Token[], mayBeLowerCase = false): string | undefined {
  const tokens = withEmphasisQuoted(written);
  const last = tokens.slice(-1);
  if (
    isLiteral(last) &&
    tokens.slice(0, -1).every(({ word }) => /^(the|an?|text|value|words?|exactly|just|now|still)$/.test(word))
  )
    return textOf(last);
  if (tokens.some((token) => token.quoted)) return undefined;
  const wording = wordingOf(tokens);
  const isPlain =
    wording === 'doubtful' && !isProseName(textOf(tokens)) && (mayBeLowerCase || /^\d/.test(textOf(tokens)));
  return wording === 'name' || isPlain ? textOf(tokens) : undefined;
}
