// The subject of a clause, if it is somebody who uses the app.

import { kindsOfNoun } from './nouns.ts';
import { spaced, type Token, wordTokens } from './tokens.ts';
import { leadingVerb } from './verbs.ts';

const PERSON =
  /^(user|customer|visitor|admin|administrator|guest|member|tester|shopper|buyer|seller|author|operator|owner|reviewer|student|teacher|employee|person|actor|moderator|patient|applicant|staff|vendor|merchant|developer|supervisor|analyst|candidate|learner|subscriber|superuser)$/;
/** These may also be a part of the app, as in "The editor opens the file". */
const PERSON_OR_PART = /^(client|editor|manager|agent|provider|player)$/;
const THE_APP =
  /^(system|application|page|screen|site|website|browser|server|script|backend|focus|cursor|assistant|model|autofill)$/;
const PRONOUN = /^(i|we|you|he|she|they)$/;
const MOST_SUBJECT_WORDS = 5;

const FIRST_PERSON: Record<string, string> = {
  is: 'am',
  are: 'am',
  sees: 'see',
  saw: 'see',
  does: 'do',
  "doesn't": "don't",
};
const PERCEIVES =
  /\b(see|sees|saw)\b|\b(is|are|be) (\w+ )?(on|at|redirected|taken|navigated|sent)\b|\b(lands?|remains?|stays?) on\b/;

/** "He sees 'Saved'" and "user Ann should be on /home" as "I" would say them. */
export function inFirstPerson(tokens: Token[]): Token[] | undefined {
  const { rest } =
    doersIn(tokens).find(
      ({ subject, rest }) =>
        subject === 'person' &&
        /^(should|must|will|can|cannot|is|are|does|do|no|sees?|saw|lands?|remains?|stays?|\w+n't)$/.test(
          rest[0]?.word ?? '',
        ) &&
        PERCEIVES.test(
          rest
            .slice(0, 6)
            .map(({ word }) => word)
            .join(' '),
        ),
    ) ?? {};
  const [first, ...others] = rest ?? [];
  if (!first) return undefined;
  const word = Object.hasOwn(FIRST_PERSON, first.word) ? (FIRST_PERSON[first.word] as string) : first.word;
  return [...wordTokens(`I ${word}`), ...spaced(others)];
}

export interface Doer {
  /** A name may be a person's, or that of a part of the app. */
  subject: 'person' | 'name';
  rest: Token[];
}

/** Each opening that may be the subject: "he", "the logged-in user", "user 'Ann'", "Ann". */
export function doersIn(tokens: Token[]): Doer[] {
  const found: Doer[] = [];
  for (let length = 1; length <= Math.min(MOST_SUBJECT_WORDS, tokens.length - 1); length++) {
    const words = tokens.slice(0, length);
    const noun = words.findLastIndex(({ word }) => PERSON.test(word) || PERSON_OR_PART.test(word));
    const isDescribed = words
      .slice(0, Math.max(noun, 0))
      .every(
        (token) =>
          /^[\p{L}-]+$/u.test(token.word) &&
          !NOT_AN_ADJECTIVE.test(token.word) &&
          leadingVerb([token])?.form !== 'base',
      );
    const isPerson =
      (length === 1 && PRONOUN.test(words[0]?.word ?? '')) ||
      (noun >= 0 && isDescribed && length <= noun + 2 && words.slice(noun + 1).every(isName));
    // "The foreman" may be a person, and "the page" is none.
    const [article, role] = words;
    const isRole =
      length === 2 &&
      article?.word === 'the' &&
      /^\p{Ll}{4,}$/u.test(role?.text ?? '') &&
      !THE_APP.test(role?.word ?? '') &&
      kindsOfNoun(role?.word ?? '').length === 0;
    if (isPerson || isRole || (length === 1 && isName(words[0]) && !leadingVerb(words)))
      found.push({
        subject: isPerson && !PERSON_OR_PART.test(words[noun]?.word ?? '') ? 'person' : 'name',
        rest: tokens.slice(length),
      });
  }
  return found;
}

/** Words that a capital letter does not make a name, since they say how or whether the verb is done. */
const NOT_A_NAME =
  /^(cannot|cant|dont|doesnt|unable|maybe|someone|anyone|long|middle|triple|force|wheel|meta|option|control|command|\w+ly)$/;

function isName(token: Token | undefined): boolean {
  const { word = '-', text = '' } = token ?? {};
  return word === '' || (/^\p{Lu}[\p{L}\d]*$/u.test(text) && !NOT_A_NAME.test(word) && !NOT_AN_ADJECTIVE.test(word));
}

const NOT_AN_ADJECTIVE =
  /^(no|not|never|nobody|neither|if|unless|until|while|before|after|without|only|avoid|stop|another|other|second|each|every|that|as|for|of|to|in|on|with|by|and|or)$/;
