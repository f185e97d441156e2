// Whether a control that a model chose would destroy, end or pay for something that the sentence does not ask it to. Pure.
import { baseForms, contentWords, isSameThing } from './meaning.ts';
import { CANCEL, DELETE, PADDING } from './risky-actions.ts';

interface Harm {
  /** The words of a control that does it. */
  does: (word: string) => boolean;
  /** The words of a sentence that asks for it, besides those. */
  askedBy: RegExp;
}

const oneOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(' ', '|')})$`);
const verbs =
  (words: string, more?: RegExp) =>
  (word: string): boolean =>
    oneOf(words).test(word) || Boolean(more?.test(word));

const HARMS: Harm[] = [
  {
    does: verbs('clear empty reset revert undo restore archive discard bin', DELETE.verbs),
    askedBy: oneOf('rid drop throw takeout deletion removal cleanup forget startover'),
  },
  {
    does: verbs('close end stop pause disable suspend leave withdraw', CANCEL.verbs),
    askedBy: oneOf('rid calloff turnoff switchoff optout cancellation dismiss quit abandon backout'),
  },
  { does: verbs('logout signout logoff exit quit abmelden'), askedBy: oneOf('leave session switch') },
  {
    does: verbs('reject decline deny refuse block ban ablehnen refuser rechazar'),
    askedBy: oneOf('turndown no rejection optout'),
  },
  { does: verbs('refund'), askedBy: oneOf('return reimburse moneyback') },
  {
    does: verbs('pay buy place transfer donate bezahlen kaufen payer acheter pagar comprar'),
    askedBy: oneOf('buy purchase order checkout payment book settle subscribe upgrade renew send complete finish'),
  },
];

/** Verbs that are everyday words too. In the name of a record's link, as in "Clear glass vase", they do nothing. */
const EVERYDAY = oneOf(
  'clear empty reset restore archive bin close end stop pause leave exit block place transfer void',
);
/** Doing so to one of these loses nothing. */
const HARMLESS = oneOf(
  'filters? search selection password cookies? dialog modal window popup banner menu panel sidebar preview tour review comment feedback rating message date time address bid',
);
/** Where something is removed from, and words that add nothing. */
const INCIDENTAL = oneOf('items? entry row selected permanently forever anyway cart basket bag list wishlist changes');
/** Too much is at stake to take these for granted, unless the sentence says them. */
const BROAD = oneOf(
  'all every everything everyone account profile workspace organi[sz]ation team project repository database data history subscription membership',
);
const ANYTHING = oneOf('items? entry entries one rows? records? thing it them whatever whichever');

const PAYING = /\b(confirm|complete|make|submit|finish) (my |the |your )?(payment|order|purchase)\b/i;

export interface Chosen {
  /** Its name, or else the words for its icon. */
  name: string;
  /** The text of the row or card that it is in. */
  row?: string;
  /** The heading or the dialog's title above it. */
  near?: string;
  isLink?: boolean;
  /** The name is made of ids and classes, which have other words too, such as "end" in `justify-end`. */
  isCode?: boolean;
}

/** Why the control must not be used for the sentence, if it must not. `earlier` has the rows that the step has acted in. */
export function unaskedHarm(sentence: string, chosen: Chosen, earlier = ''): string | undefined {
  const asked = askedWords(sentence);
  const words = wordsOfAction(chosen);
  const isOpposite = words.some(
    (word) => !asked.includes(word) && asked.includes(word.replace(/^(un|dis|de)(?=\p{L}{3})/u, '')),
  );
  if (isOpposite) return 'the step does not ask for that';
  for (const [at, verb] of words.entries()) {
    if (chosen.isCode && EVERYDAY.test(verb) && verb !== 'bin') continue;
    const objects = chosen.isCode ? [] : words.toSpliced(at, 1).filter((word) => !HARMS.some(({ does }) => does(word)));
    const harms = isHarmless(verb, at, objects, chosen) ? [] : HARMS.filter(({ does }) => does(verb));
    if (harms.length === 0) continue;
    if (!harms.some(({ does, askedBy }) => asked.some((word) => does(word) || askedBy.test(word))))
      return 'the step does not ask for that';
    if (
      harms[0] !== HARMS.at(-1) &&
      !areAsked(takesAll(verb, chosen) ? [...objects, 'all'] : objects, asked, chosen, earlier)
    )
      return 'it acts on something that the step does not mention';
  }
  return undefined;
}

/** "Yes" does what the question above it says. What follows "from" is only where the thing was. */
function wordsOfAction({ name, near = '', isCode }: Chosen): string[] {
  const wordsOf = (text: string): string[] =>
    contentWords(text.replace(/ from .*/i, '')).filter((word) => !PADDING.test(word));
  const own = wordsOf(name.replace(PAYING, 'pay'));
  if (own.length > 0 || isCode || contentWords(name).length === 0) return own;
  const [verb, ...objects] = wordsOf(near.replace(/^.*\b(want to|like to|wish to|really|permanently) /i, ''));
  return verb ? [verb, ...objects.filter((word) => BROAD.test(word) || HARMLESS.test(word))] : [];
}

/** With their base forms, and with a verb and its particle as one word, as in "call the order off". */
function askedWords(sentence: string): string[] {
  const words = contentWords(sentence.replace(/\b(log|sign)\w* (?:\w+ ){1,2}(out|off)\b/i, '$1 $2'));
  const forms = words.flatMap(baseForms);
  const particles = words.filter((word) => /^(out|off|up|down|over|back)$/.test(word));
  // Closing a banner or clearing a filter is no licence to close an account or clear a cart.
  const isIdle = (word: string): boolean => EVERYDAY.test(word) && HARMLESS.test(words[words.indexOf(word) + 1] ?? '');
  return [...forms.filter((word) => !isIdle(word)), ...forms.flatMap((form) => particles.map((one) => form + one))];
}

function isHarmless(verb: string, at: number, objects: string[], { row, near = '', isLink }: Chosen): boolean {
  // An article may be called "How to delete your account".
  if (at > 0 && objects.length > 2) return true;
  if (/cookie/i.test(`${near} ${objects.join(' ')}`)) return true;
  if (!EVERYDAY.test(verb)) return objects.length > 0 && objects.every((word) => /^filters?$/.test(word));
  if (objects.some((word) => HARMLESS.test(word))) return true;
  if (verb === 'place') return !objects.includes('order');
  if (objects.length === 0) return verb === 'close' || (verb === 'archive' && Boolean(isLink) && !row);
  return Boolean(isLink && row) && !objects.some((word) => BROAD.test(word));
}

/** "Empty basket" removes everything, though it does not say so. */
function takesAll(verb: string, { row }: Chosen): boolean {
  return !row && /^(empty|clear|wipe|purge)$/.test(verb);
}

/** "Delete the oldest invoice" does not ask for "Delete account" or "Delete all". */
function areAsked(objects: string[], asked: string[], { row }: Chosen, earlier: string): boolean {
  const isIn = (words: string[], word: string): boolean => words.some((other) => isSameThing(word, other));
  const meansAll = asked.some((word) =>
    /^(all|every|everything|each|whole|entire|empty|clear|wipe|purge|reset|nothing|startover)$/.test(word),
  );
  const known = contentWords(`${row ?? ''} ${earlier}`);
  return objects.every((word) => {
    if (isIn(asked, word)) return true;
    if (/^(all|every|everything)$/.test(word)) return meansAll;
    if (/^(subscription|membership)$/.test(word) && asked.some((one) => /^(pay|bill|renew|charge)$/.test(one)))
      return true;
    if (BROAD.test(word)) return Boolean(row);
    return Boolean(row) || INCIDENTAL.test(word) || isIn(known, word) || asked.some((one) => ANYTHING.test(one));
  });
}
