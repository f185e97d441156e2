// What may stand before a clause's verb: Gherkin's keywords, adverbs, a subject and modal verbs.

import { type Doer, doersIn } from './doer.ts';
import { after } from './pattern.ts';
import { type Token, wordTokens } from './tokens.ts';
import { CHECK_VERBS, HAND_VERBS, inBaseForm, leadingVerb, type Verb } from './verbs.ts';

const LEAD_IN = 'please|now|then|(next|first) ,|finally|also|and|but|after that|afterwards|when|given|i|we|,|note :';
/** These may also start a name, as in "First name is shown". */
const ADVERB = `first|firstly|next|lastly|again|once (again|more)|just|simply|quickly|immediately|manually|directly|subsequently|additionally|also|successfully|already|from (here|there) [,]|go ahead and`;
const MODAL = `(should|must|will|shall|can|may) [be able to]|(am|is|are|was|were) able to|(try|tries|tried|attempt|attempts|attempted|need|needs|have|has|want|wants|decide|decides|proceed|proceeds|remember|(be|make) sure) to|try and|try|tries|tried|make sure you|have|has|had|am|is|are`;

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
  return [{ subject: undefined, rest: tokens }, ...doersIn(tokens)].flatMap(({ subject, rest }) => {
    const predicate = withoutModals(rest);
    const verb = leadingVerb(predicate);
    if (!verb) return [];
    const modal = rest.slice(0, -predicate.length).at(-1)?.word ?? '';
    const isOrder = predicate === tokens ? isBareOrder(verb, tokens) : isDoneBy(subject, modal, verb);
    // "Selected items are correct" and "User search is slow" are statements.
    const mayState = !CHECK_VERBS.has(verb.base) && !HAND_VERBS.has(verb.base) && !/^(check|confirm)$/.test(verb.base);
    const isStatement = mayState && hasCopula(predicate.slice(0, modal ? 2 : undefined));
    return isOrder && !isStatement ? [inBaseForm(predicate)] : [];
  });
}

/** With no subject, "Clicked on Save" is an order. "Closed tickets" and "Clicking Save opens the dialog" are not. */
function isBareOrder({ base, form }: Verb, tokens: Token[]): boolean {
  if (form === 'gerund')
    return !tokens.some(({ raw }) => /^(opens|closes|shows|displays|takes|does|should|will|results|causes)$/.test(raw));
  if (form !== 'past') return form === 'present';
  const next = tokens[1];
  return (
    next !== undefined &&
    (HAND_VERBS.has(base) || /^(|the|an?|my|to|on|in|into|for|back|down|up|over|offline|online)$/.test(next.word))
  );
}

/** "Is selected" and "should go to the cart" say what the app does. */
function isDoneBy(subject: Doer['subject'] | undefined, modal: string, { base, form }: Verb): boolean {
  if (subject === 'name' && !(HAND_VERBS.has(base) && /^(present|past)$/.test(form))) return false;
  if (/^(am|is|are)$/.test(modal)) return form === 'gerund';
  if (/^(have|has|had)$/.test(modal)) return form === 'past' || /^(put|set|hit|input|cut)$/.test(base);
  if (!/^(should|must|will|shall)$/.test(modal)) return true;
  return subject
    ? !/^(go|navigate|return|move|proceed|continue|switch|leave|stay|log|login|sign)$/.test(base)
    : HAND_VERBS.has(base);
}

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
