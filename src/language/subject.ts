// What a check is about: a text, a sort of message, or an element.

import { alsoInTable, cellReadings, controlReadings, withSelector } from './check-readings.ts';
import { fits, matches } from './pattern.ts';
import { hasClauseWord, isDefinite, isNamedControl, isProseName, type Wording, wordingOf } from './prose.ts';
import { isSelector, kindsOfNoun, targetOf } from './target.ts';
import { isLiteral, joinWithIn, phraseOf, type Token, textOf, withArticle } from './tokens.ts';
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
      tone?: Tone;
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
  /\p{L}{3}(ed|(?<![pbia])ly|[ai]ble)$|-(out|through|off)$|^(unread|struck|strikethrough|overdue|red|orange|amber|yellow|green|blue|purple|pink|gr[ae]y|black|white|bold|italic|active|inactive|open|hidden|empty|first|second|third|last|top|bottom|left|right|one|once|twice|as|to|of|in|on|at|for|from|by|under|above|below|near|but|except|instead|page|screen|url|clipboard)$/u;
/** Things whose name or value a page does not show as text, so that not finding it would prove nothing. */
const UNWRITTEN_NOUN =
  /^(class|attribute|attr|property|style|css|colou?r|background|font|width|height|type|placeholder|href|src|alt|cookie|key|selector|video|chart|graph|map|flag|emoji|sound)$/;

const MESSAGE =
  '(message|messages|msg|text|alert|alerts|toast|toastr|toasts|snackbar|notification|notifications|banner|notice|summary)';
const TONES: Record<Tone, string> = {
  error: `[inline] [validation|form|field] (error|errors) [${MESSAGE}] [message]|(validation|failure) ${MESSAGE}`,
  warning: `(warning|warnings) [${MESSAGE}] [message]`,
  success: `(success|successful|confirmation) ${MESSAGE} [message|notification]`,
};

/** `place` is where the sentence says that it is: in it, or as `beside` says. An element's target includes it. */
export function subjectOf(tokens: Token[], place: Token[] = [], beside?: Token[]): Subject | undefined {
  const quotation = quotationIn(tokens);
  const { text, nouns = [] } = quotation ?? {};
  if (text && nouns.length === 0) return text;
  const tone = toneOf(tokens);
  if (tone) return { is: 'message', tone };
  const hasKind = nouns.some(({ word }) => kindsOfNoun(word).some((kind) => !/^(item|text|notice)$/.test(kind)));
  // "The welcome message 'Hi'".
  if (text?.isMessage && !hasKind && nouns.length <= 3 && nouns.every(isCommonNoun)) return text;
  // "The date '9 March'" is no date field of that name.
  const head = nouns.at(-1)?.word ?? '';
  const isDate = /^(date|time)$/.test(head) && /\d/.test(text?.text ?? '');
  const target = !isDate && elementOf(tokens) && elementOf(tokens, place, beside);
  // A prompt may be a dialog, or only a line of text.
  if (target) return { is: 'element', target: text && head === 'prompt' ? { ...target, isProvisional: true } : target };
  if (text && nouns.length === 1 && head === 'element' && place.length === 0) {
    // The name may be the element's text, its label or its id.
    const readings = [{ name: text.text, literal: true }, { name: text.text }];
    return { is: 'element', target: { phrase: phraseOf(tokens), readings, isProvisional: true } };
  }
  const noun = nouns.filter(({ word }) => !/^(my|your|his|her|their|our|its|new|named|called|titled)$/.test(word));
  // What is left of a kind that was not understood is no label, and a value with no place may be in any field.
  const isLabel = (!hasKind || isDate || RECORD_NOUNS.has(head)) && (head !== 'value' || place.length > 0);
  const isIntroduced = tokens.some((token) => token.quoted) || tokens[0]?.word === 'the';
  if (text && isLabel && isIntroduced && noun.length <= 3 && noun.every(isCommonNoun))
    return { ...text, noun: textOf(noun) || undefined };
  if (tokens.some((token) => token.quoted)) return undefined;
  const words = tokens.slice(
    Math.max(
      0,
      tokens.findIndex(({ text }) => !/^([Tt]he|text|message)$/.test(text)),
    ),
  );
  return wordsAsText(words, /^the$/.test(tokens[0]?.word ?? ''));
}

/** The one quotation or variable among the words, and those of the others that do more than call it a text. */
function quotationIn(tokens: Token[]): { text: Subject & { is: 'text' }; nouns: Token[] } | undefined {
  const [literal, ...more] = tokens.filter((token) => token.quoted || token.variable);
  if (!literal || more.length > 0 || withSelector(tokens).some(isSelector)) return undefined;
  const others = tokens.filter((token) => token !== literal);
  const isMessage = others.some(({ word }) => MESSAGE_NOUN.test(word));
  const noun = !isMessage && others.at(-1)?.word === 'status' ? 'status' : undefined;
  const tone = (['error', 'success'] as const).find((one) => others.some(({ word }) => word === one));
  return {
    text: { is: 'text', text: literal.text, wording: 'name', isMessage, noun, tone },
    nouns: others.filter(
      ({ word }) =>
        !TEXT_NOUN.test(word) && !(isMessage && word === 'as' && tokens.at(-1) === literal) && !MESSAGE_NOUN.test(word),
    ),
  };
}

function isCommonNoun(token: Token): boolean {
  const { word } = token;
  return (
    /^\p{L}[\p{L}-]*$/u.test(word) &&
    ![TELLING_WORD, UNWRITTEN_NOUN].some((words) => words.test(word)) &&
    !isProseName(word) &&
    !hasClauseWord([token])
  );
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
  // "The Account Menu appears" may speak of a menu that does not show those words.
  if (wording === 'name' && /. (menu|dialog|modal|popup|sidebar)$/i.test(text) && !hasArticle)
    return { ...subject, wording: 'likely' };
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
      '(the|a|an) [status|flash] (message|toast|notification|snackbar|tooltip) [text|message]|the alert (text|message)|the text',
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
export function checkTarget(written: Token[], options: TargetOptions = {}): Target {
  const { isControl, keeps = () => true } = options;
  const isThing = options.keeps !== undefined;
  const isTextOf = fits('[the] text of', written.slice(0, written[0]?.word === 'the' ? 3 : 2));
  const tokens = withSelector(isTextOf ? written.slice(written.findIndex(({ word }) => word === 'of') + 1) : written);
  if (fits('[the] ((main|h1) (heading|title|header)|h1|(heading|headline) (of|on) the (page|homepage))', tokens))
    return { phrase: phraseOf(tokens), readings: [MAIN_HEADING].filter(keeps) };
  const initial = tokens.find((token) => token.startsSentence && token.word)?.text;
  // "In grid" leaves out its article.
  const isBareKind =
    tokens.length === 1 && /^(grid|table|list|dialog|modal|header|footer|sidebar)$/.test(tokens[0]?.text ?? '');
  const readings = [
    ...cellReadings(tokens),
    ...targetOf(isBareKind ? withArticle(tokens) : tokens).readings,
    ...(isControl || isThing ? [] : controlReadings(tokens)),
  ]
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
export function checkValue(tokens: Token[], mayBeLowerCase = false): string | undefined {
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
