// What a check is about: a text, a sort of message, or an element.

import { fits, matches } from './pattern.ts';
import { hasClauseWord, isDefinite, isNamedControl, isProseName, type Wording, wordingOf } from './prose.ts';
import { isSelector, kindsOfNoun, targetOf } from './target.ts';
import { isLiteral, joinWithIn, phraseOf, type Token, textOf, withArticle, withEmphasisQuoted } from './tokens.ts';
import type { Reading, Target, Tone } from './types.ts';
import { RECORD_NOUNS } from './vocabulary.ts';

export type Subject =
  | {
      is: 'text';
      text: string;
      wording: Exclude<Wording, 'prose'>;
      isMessage: boolean;
      /** See TextOptions. */
      isValue?: boolean;
      noun?: string;
      shortForm?: string;
    }
  | { is: 'message'; tone: Tone }
  | { is: 'element'; target: Target };

const MESSAGE_NOUN =
  /^(message|msg|error|success|warning|confirmation|toastr?|snackbar|flash|notification|alert|notice|validation)$/;
const TEXT_NOUN =
  /^(the|an?|any|following|exact|text|words?|string|phrase|sentence|content|tooltip|banner|label|status|saying|reading|stating|that|says|reads|with|containing|including|matching)$/;
/** Words that say more of a text than what it is the name of, so that finding the text would not bear them out. */
const TELLING_WORD =
  /\p{L}{3}(ed|ly|able)$|^(red|orange|amber|yellow|green|blue|purple|pink|gr[ae]y|black|white|bold|italic|active|inactive|open|hidden|empty|first|second|third|last|top|bottom|left|right|one|once|twice|as|to|of|in|on|at|for|from|by|under|above|below|near|but|except|instead|page|screen|url|clipboard)$/u;

const MESSAGE =
  '(message|messages|msg|text|alert|alerts|toast|toastr|toasts|snackbar|notification|notifications|banner|notice|summary)';
const TONES: Record<Tone, string> = {
  error: `[inline] [validation|form|field] (error|errors) [${MESSAGE}] [message]|(validation|failure) ${MESSAGE}`,
  warning: `(warning|warnings) [${MESSAGE}] [message]`,
  success: `(success|successful|confirmation) ${MESSAGE} [message|notification]`,
};

/** `place` is where the sentence says that it is: in it, or as `beside` says. An element's target includes it. */
export function subjectOf(written: Token[], place: Token[] = [], beside?: Token[]): Subject | undefined {
  const tokens = withEmphasisQuoted(written);
  const [literal, ...more] = tokens.filter((token) => token.quoted || token.variable);
  const others = tokens.filter((token) => token !== literal);
  const nouns = others.filter(({ word }) => !TEXT_NOUN.test(word) && !MESSAGE_NOUN.test(word));
  const isMessage = others.some(({ word }) => MESSAGE_NOUN.test(word));
  const asText =
    literal && more.length === 0 && !withSelector(tokens).some(isSelector)
      ? ({ is: 'text', text: literal.text, wording: 'name', isMessage } as const)
      : undefined;
  if (asText && nouns.length === 0)
    return !isMessage && others.at(-1)?.word === 'status' ? { ...asText, noun: 'status' } : asText;
  const tone = toneOf(tokens);
  if (tone) return { is: 'message', tone };
  const isPlain = nouns.length <= 3 && nouns.every(isCommonNoun);
  const hasKind = nouns.some(({ word }) => kindsOfNoun(word).some((kind) => !/^(item|text|notice)$/.test(kind)));
  // "The welcome message 'Hi'", and "the date '9 March'", which is no date field of that name.
  if (asText && isPlain && isMessage && !hasKind) return asText;
  const isDate = /^(date|time)$/.test(nouns.at(-1)?.word ?? '') && /\d/.test(literal?.raw ?? '');
  const target = !isDate && elementOf(tokens) && elementOf(tokens, place, beside);
  if (target) return { is: 'element', target };
  if (asText && nouns.length === 1 && nouns[0]?.word === 'element' && place.length === 0) {
    // The name may be the element's text, its label or its id.
    const readings = [{ name: asText.text, literal: true }, { name: asText.text }];
    return { is: 'element', target: { phrase: phraseOf(tokens), readings, isProvisional: true } };
  }
  // What is left of a kind that was not understood is no label.
  if (asText && hasKind && !isDate && !RECORD_NOUNS.has(nouns.at(-1)?.word ?? '')) return undefined;
  const noun = nouns.filter(({ word }) => !/^(my|your|his|her|their|our|its|new|named|called|titled)$/.test(word));
  if (
    asText &&
    (literal?.quoted || tokens[0]?.word === 'the') &&
    (isPlain || noun.every(isCommonNoun)) &&
    noun.length <= 3
  )
    return { ...asText, noun: textOf(noun) || undefined };
  if (tokens.some((token) => token.quoted)) return undefined;
  const words = tokens.slice(
    Math.max(
      0,
      tokens.findIndex(({ text }) => !/^([Tt]he|text|message)$/.test(text)),
    ),
  );
  return wordsAsText(words, /^the$/.test(tokens[0]?.word ?? ''));
}

function isCommonNoun(token: Token): boolean {
  const { word } = token;
  return /^\p{L}[\p{L}-]*$/u.test(word) && !TELLING_WORD.test(word) && !isProseName(word) && !hasClauseWord([token]);
}

function wordsAsText(words: Token[], hasArticle: boolean): Subject | undefined {
  const wording = wordingOf(words);
  const text = textOf(words);
  // "The total" is a thing on the page, not a text.
  if (wording === 'prose' || (hasArticle && /^\p{Ll}/u.test(text))) return undefined;
  const [, name, noun = ''] = /^(.+) (\p{Ll}+)$/u.exec(text) ?? [];
  const isValue = !words.some((token) => token.variable) || undefined;
  const subject = { is: 'text', text, wording, isMessage: false, isValue } as const;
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

/** "The error message", "the toast", "the Email field's error": a message, with the field or part that it belongs to. */
export function messageOf(tokens: Token[]): { place?: Token[] } | undefined {
  const isMessage = (words: Token[]): boolean =>
    toneOf(words) !== undefined ||
    fits(
      '(the|a|an) [status|flash] (message|toast|notification|snackbar|tooltip) [text|message]|the alert (text|message)',
      words,
    );
  if (isMessage(tokens)) return {};
  const [own] = matches('{message} (for|of|under|below|beside|next to|on|at) {place}', tokens).filter(
    ({ message = [] }) => toneOf(message),
  );
  const [owned] = matches("{place} (field|field's|input|input's) {message}", tokens).filter(({ message = [] }) =>
    toneOf(message),
  );
  const field = { raw: 'field', text: 'field', word: 'field', quoted: false, gap: ' ' };
  return own ? { place: own.place } : owned && { place: [...(owned.place ?? []), field] };
}

/** The words as an element, when they say what kind it is. */
export function elementOf(tokens: Token[], place: Token[] = [], beside?: Token[]): Target | undefined {
  if (tokens.length === 0 || hasClauseWord(tokens)) return undefined;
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
  const keeps = ({ kind, selector }: Reading): boolean =>
    selector !== undefined || (kind !== undefined && kind !== 'text');
  const inside = checkTarget(place.length > 0 ? joinWithIn(words, place) : words, { keeps });
  // What is "under Billing" may be in the part that has that title.
  const near = beside && checkTarget([...words, ...beside, ...place], { keeps });
  const target = near ? { ...near, readings: [...near.readings, ...inside.readings] } : inside;
  return target.readings.length > 0 ? target : undefined;
}

const MAIN_HEADING: Reading = { kind: 'heading', noun: 'page heading' };

interface TargetOptions {
  /** The check is of a control's state or value, so a bare name is that of a control. */
  isControl?: boolean;
  keeps?: (reading: Reading) => boolean;
}

/** A check's target, which is provisional unless its words surely name an element. */
export function checkTarget(written: Token[], { isControl, keeps = () => true }: TargetOptions = {}): Target {
  const tokens = withSelector(withEmphasisQuoted(written));
  if (fits('[the] ((main|h1) (heading|title|header)|h1|(heading|headline) (of|on) the (page|homepage))', tokens))
    return { phrase: phraseOf(tokens), readings: [MAIN_HEADING].filter(keeps) };
  const initial = tokens.find((token) => token.startsSentence && token.word)?.text;
  // "In grid" leaves out its article.
  const isBareKind =
    tokens.length === 1 && /^(grid|table|list|dialog|modal|header|footer|sidebar)$/.test(tokens[0]?.text ?? '');
  const readings = [...cellReadings(tokens), ...targetOf(isBareKind ? withArticle(tokens) : tokens).readings]
    .filter(keeps)
    .flatMap(alsoInTable)
    .map((reading) =>
      initial && !isControl && /^\p{Lu}\p{Ll}+$/u.test(initial) && !reading.literal && reading.name?.startsWith(initial)
        ? { ...reading, name: initial.toLowerCase() + reading.name.slice(initial.length) }
        : reading,
    );
  const isQuantified = /^(all|each|every|both|only|some|any)$/.test(tokens[0]?.word ?? '');
  const isProvisional = isQuantified || !readings.some((reading) => isDefinite(reading, isControl));
  return { phrase: phraseOf(tokens), readings, ...(isProvisional && { isProvisional }) };
}

/** What is "in the list" may be in a table. */
function alsoInTable(reading: Reading): Reading[] {
  const { scope } = reading;
  const isInList = scope?.kind === 'section' && scope.noun === 'list';
  return isInList ? [reading, { ...reading, scope: { ...scope, kind: 'table', noun: 'table' } }] : [reading];
}

/** Step libraries write a selector as "the '.title' element", and some people "an h1 'Cart'". */
function withSelector(tokens: Token[]): Token[] {
  const [token, ...more] = tokens.filter(({ quoted, text }) => quoted && text !== 'css_element');
  const others = tokens
    .filter((other) => other !== token)
    .map(({ text }) => text.toLowerCase())
    .join(' ');
  if (!token || more.length > 0) return tokens;
  const isCss = /^.([a-z\d]*[.#[][a-z][^$]*|h[1-6]).$/i.test(token.raw) && /^((the|an?) )?(css_)?element$/.test(others);
  const isId = /^.[a-z][\w-]*.$/i.test(token.raw) && /^((the|an?) )?element with (the )?id$/.test(others);
  const selector = `css=${isId ? '#' : ''}${token.text}`;
  if (isCss || isId) return [{ ...token, raw: `'${selector}'`, text: selector }];
  const heading = { raw: 'heading', text: 'heading', word: 'heading' };
  return /^((the|an?) )?h[1-6]$/.test(others)
    ? tokens.map((one) => (/^h\d$/.test(one.word) ? { ...one, ...heading } : one))
    : tokens;
}

/** "Row 2, column Price" and "the cell in the Tea row and the Price column" are "the Price column of that row". */
function cellReadings(tokens: Token[]): Reading[] {
  if (!['row', 'column'].every((noun) => tokens.some(({ word }) => word === noun))) return [];
  const ofKind = (words: Token[], wanted: string): Reading[] =>
    words.filter(({ word }) => word === 'row' || word === 'column').length === 1
      ? targetOf(words[0]?.word === 'the' ? words : withArticle(words)).readings.filter(
          ({ kind, name, ordinal }) => kind === wanted && (name !== undefined || ordinal !== undefined),
        )
      : [];
  const cuts = matches('[[the] (cell|value) [in|at|of|for]] {first} (,|and|under|in|of|at|for) {second}', tokens);
  const plain = matches('[[the] (cell|value) [in|at|of|for]] {first} {second}', tokens).filter(
    ({ first = [], second = [] }) => [first, second].every(([noun]) => /^(row|column)$/.test(noun?.word ?? '')),
  );
  return (cuts.length > 0 ? cuts : plain).flatMap(({ first = [], second = [] }) =>
    [
      [first, second],
      [second, first],
    ].flatMap(([row = [], column = []]) =>
      ofKind(row, 'row').flatMap((scope) =>
        ofKind(column, 'column')
          .filter((reading) => !reading.scope)
          .map((reading): Reading => ({ ...reading, scope: { ...scope, relation: 'in' } })),
      ),
    ),
  );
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
