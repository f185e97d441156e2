// What may stand before a clause's verb: Gherkin's keywords, adverbs, a subject and modal verbs.

import { after } from './pattern.ts';
import { spaced, type Token, wordTokens } from './tokens.ts';
import { CHECK_VERBS, HAND_VERBS, inBaseForm, leadingVerb } from './verbs.ts';

const LEAD_IN = 'please|now|then|(next|first) ,|finally|also|and|but|after that|afterwards|when|given|i|we|,|note :';
/** These may also start a name, as in "First name is shown". */
const ADVERB = `first|firstly|next|lastly|again|once (again|more)|just|simply|quickly|immediately|manually|directly|subsequently|additionally|also|successfully|already|from (here|there) [,]|go ahead and`;
const MODAL = `(should|must|will|shall|can|may) [be able to]|(am|is|are|was|were) able to|(try|tries|tried|attempt|attempts|attempted|need|needs|have|has|want|wants|decide|decides|proceed|proceeds|remember|(be|make) sure) to|try and|make sure you|have|has|had|am|is|are`;
const PERSON =
  /^(user|customer|visitor|admin|administrator|guest|member|tester|shopper|buyer|seller|client|editor|author|manager|operator|owner|reviewer|student|teacher|employee|agent|person|actor|moderator|patient|provider|applicant|staff|vendor|merchant|developer|supervisor|analyst|candidate|player|learner|subscriber|superuser)$/;
const PRONOUN = /^(i|we|you|he|she|they)$/;
const MOST_SUBJECT_WORDS = 5;

export function withoutLeadIn(tokens: Token[]): Token[] {
  let kept = withoutContraction(tokens);
  for (;;) {
    const afterAdverb = after(`(${ADVERB}) [,]`, kept);
    const startsClause =
      afterAdverb && !hasCopula(afterAdverb) && (leadingVerb(afterAdverb) || ordersIn(afterAdverb)[0]);
    const isBeforeCheck = afterAdverb && CHECK_VERBS.has(afterAdverb[0]?.word ?? '');
    const rest = after(LEAD_IN, kept) ?? (startsClause || isBeforeCheck ? afterAdverb : undefined);
    if (!rest) return kept;
    kept = withoutContraction(rest);
  }
}

const CONTRACTIONS: Record<string, string> = {
  "i'm": 'I am',
  "i've": 'I have',
  "i'll": 'I will',
  "you'll": 'you will',
  "let's": 'we',
};

function withoutContraction(tokens: Token[]): Token[] {
  const word = tokens[0]?.word ?? '';
  // "Let's go" and "I'm in" are buttons.
  const isContracted = Object.hasOwn(CONTRACTIONS, word) && tokens.length > 2;
  return isContracted ? [...wordTokens(CONTRACTIONS[word] as string), ...tokens.slice(1)] : tokens;
}

/** "The user presses Enter", "tried to click Save" and "user 'Ann' has chosen Red" as orders. */
export function ordersIn(tokens: Token[]): Token[][] {
  return [{ subject: 'none', rest: tokens } as const, ...subjectsIn(tokens)].flatMap(({ subject, rest }) => {
    const predicate = withoutModals(rest);
    const verb = leadingVerb(predicate);
    if (!verb || (predicate === tokens && verb.form === 'base')) return [];
    const auxiliaries = rest.slice(0, -predicate.length).map(({ word }) => word);
    const isChecking = CHECK_VERBS.has(verb.base) || /^(check|confirm)$/.test(verb.base);
    // "Is selected" and "should go to the cart" say what the app does, and "Selected items are correct" has no order.
    const isPassive = /^(am|is|are)$/.test(auxiliaries.at(-1) ?? '') && verb.form !== 'gerund';
    const isOwed = /^(should|must|will|shall)$/.test(auxiliaries.at(-1) ?? '');
    const isExpected = isOwed && (subject === 'none' ? !HAND_VERBS.has(verb.base) : MOVES.test(verb.base));
    const isStatement = !isChecking && hasCopula(predicate.slice(0, auxiliaries.length > 0 ? 2 : undefined));
    // "Saved" and "Closed tickets" have no verb.
    const isAdjective =
      predicate === tokens &&
      verb.form === 'past' &&
      !(
        predicate[1] &&
        (HAND_VERBS.has(verb.base) || /^(|the|an?|my|to|on|in|into|for|back|down|up|over)$/.test(predicate[1].word))
      );
    const isOwned =
      /^(have|has|had)$/.test(auxiliaries.at(-1) ?? '') &&
      verb.form !== 'past' &&
      !/^(put|set|hit|input|cut)$/.test(verb.base);
    // "Clicking Save opens the dialog" says what would happen.
    const isSubject =
      predicate === tokens &&
      verb.form === 'gerund' &&
      tokens.some(({ raw }) => /^(opens|closes|shows|displays|takes|does|should|will|results|causes)$/.test(raw));
    if (isAdjective || isOwned || isSubject) return [];
    const isOfTheApp = subject === 'name' && !(HAND_VERBS.has(verb.base) && /^(present|past)$/.test(verb.form));
    if (isPassive || isExpected || (isStatement && !HAND_VERBS.has(verb.base)) || isOfTheApp) return [];
    return [inBaseForm(predicate)];
  });
}

const MOVES = /^(go|navigate|return|move|proceed|continue|switch|leave|stay|log|login|sign)$/;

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
    subjectsIn(tokens).find(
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

interface Subject {
  /** A name may be a person's, or that of a part of the app. */
  subject: 'person' | 'name';
  rest: Token[];
}

/** Each opening that may be the subject: "he", "the logged-in user", "user 'Ann'", "Ann". */
function subjectsIn(tokens: Token[]): Subject[] {
  const found: Subject[] = [];
  for (let length = 1; length <= Math.min(MOST_SUBJECT_WORDS, tokens.length - 1); length++) {
    const words = tokens.slice(0, length);
    const noun = words.findLastIndex(({ word }) => PERSON.test(word));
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
    if (isPerson || (length === 1 && isName(words[0]) && !leadingVerb(words)))
      found.push({ subject: isPerson ? 'person' : 'name', rest: tokens.slice(length) });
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

function withoutModals(tokens: Token[]): Token[] {
  const rest = after(`${MODAL}|${ADVERB}|now|then|also|finally`, tokens);
  return rest ? withoutModals(rest) : tokens;
}

/** Whether the words state something, other than in a relative clause such as "the link that is shown". */
export function hasCopula(tokens: Token[]): boolean {
  return tokens.some(
    ({ word }, at) =>
      /^(is|are|was|were|should|must|isn't|aren't|appears?|remains?|shows|contains|displays|gets|becomes)$/.test(
        word,
      ) && !tokens.slice(0, at).some((earlier) => /^(that|which|where|if|when|until|so)$/.test(earlier.word)),
  );
}
