// Cuts a statement into its subject, its verb and the rest. Tense, modal verbs and denial are dealt with here, once.
import type { Token } from './tokens.ts';

const FORMS = {
  be: 'be is are am was were been become becomes became stay stays remain remains get gets got',
  have: 'have has hold holds keep keeps retain retains receive receives gain gains offer offers',
  show: 'show shows display displays say says mention mentions list lists read reads include includes state states',
  contain: 'contain contains',
  see: 'see sees saw find view',
  appear: 'appear appears appeared exist exists',
  load: 'load loads',
  go: 'disappear disappears disappeared vanish vanishes vanished',
  open: 'open opens',
  close: 'close closes',
  equal: 'equal equals',
  match: 'match matches',
  start: 'start starts begin begins',
  end: 'end ends',
  lead: 'point points link links lead leads go goes move moves return returns change changes update updates default defaults',
  land: 'land lands landed arrive arrives redirect redirects redirected navigate navigates',
  lose: 'lose loses',
};
export type Verb = keyof typeof FORMS;

const VERB_OF = new Map(
  Object.entries(FORMS).flatMap(([verb, forms]) => forms.split(' ').map((form) => [form, verb as Verb] as const)),
);
const PHRASAL: Record<string, Verb> = {
  'show up': 'appear',
  'shows up': 'appear',
  'pop up': 'appear',
  'pops up': 'appear',
  'go away': 'go',
  'goes away': 'go',
  'end up': 'land',
  'ends up': 'land',
};

export interface Predication {
  subject: Token[];
  verb: Verb;
  /** The verb's own word. */
  word: string;
  isDenied: boolean;
  /** A word such as "should" or "to" comes before the verb, so it is no order. */
  hasAuxiliary: boolean;
  rest: Token[];
}

const ADVERBS = '(?:(?:not|never|no longer|now|still|also|then|automatically|immediately) )*';
const DENYING = '(?:(?:not|never|no longer|still) )*';
const MODAL = `(?:should|must|will|shall|does|do|did|to|(?:needs?|has|have|ought|is expected|are expected) to) ${ADVERBS}`;
const ABLE = `(?:can |(?:${MODAL}be|am|is|are) ${ADVERBS}able to )${ADVERBS}`;
const BEFORE_FINITE = /^(?:(?:never|no longer|still) )*$/;
const BEFORE_PARTICIPLE = new RegExp(`^${DENYING}(?:${MODAL})?(?:(?:has|have) ${ADVERBS})?$`);
const BEFORE_PLAIN = new RegExp(`^${DENYING}(?:${MODAL})?$`);
const BEFORE_SEE = new RegExp(`^(?:${ABLE}|${DENYING}(?:${MODAL})?)$`);
const LONGEST_GROUP = 6;

/** "isn't" is "is not". */
function spelledOut(word: string): string {
  if (/^(can't|cannot)$/.test(word)) return 'can not';
  return word === "won't"
    ? 'will not'
    : word.replace(/^(is|are|was|were|does|do|did|should|must|has|have)n'?t$/, '$1 not');
}

/** Every way to cut the statement. A name may hold a word such as "list", so only the rules can tell which is right. */
export function predicationsOf(tokens: Token[]): Predication[] {
  const cuts = cutsOf(tokens).filter(
    ({ subject }) => !(subject.length === 1 && /^(the|an?)$/.test(subject[0]?.word ?? '')),
  );
  // In "The Programs list shows X", "list" is a noun.
  const mayBeNoun = ({ subject, verb, word, hasAuxiliary }: Predication): boolean =>
    !hasAuxiliary &&
    !/^(be|have|contain|appear|go)$/.test(verb) &&
    !/^(sees?|saw)$/.test(word) &&
    (!word.endsWith('s') || /^\p{Lu}/u.test(tokens[subject.length]?.text ?? ''));
  return cuts.filter((cut, at) => !mayBeNoun(cut) || cuts.slice(at + 1).every(mayBeNoun));
}

function cutsOf(tokens: Token[]): Predication[] {
  const words = tokens.map(({ word }) => spelledOut(word));
  return words.flatMap((written, at): Predication[] => {
    const [word = '', ownDenial] = written.split(' ');
    const phrasal = PHRASAL[`${word} ${words[at + 1]}`];
    const verb = phrasal ?? VERB_OF.get(word);
    if (!verb) return [];
    const start = startOfGroup(tokens, words, at, word);
    let end = at + (phrasal ? 2 : 1);
    if (verb === 'be') end += lengthOfAdverbs(tokens.slice(end));
    // "Is showing X" is "shows X".
    const isProgressive =
      verb === 'be' &&
      /^(showing|displaying)$/.test(words[end] ?? '') &&
      /^(|the|an?|no|\d+)$/.test(words[end + 1] ?? '-');
    if (isProgressive) end++;
    const group = [...words.slice(start, at), ...words.slice(at + 1, end)].join(' ');
    const denials = (group.match(/\b(not|never|no longer)\b/g)?.length ?? 0) + (ownDenial ? 1 : 0);
    const subject = tokens.slice(0, start);
    // A word of the verb that is left in the subject would be lost, and with it perhaps a denial.
    if (
      denials > 1 ||
      /not (both|all)/.test(group) ||
      /(^| )(not|never|longer|should|must|can|could|would|might|only)$/.test(words[start - 1] ?? '')
    )
      return [];
    return [
      {
        subject,
        verb: isProgressive ? 'show' : verb,
        word,
        isDenied: denials === 1,
        hasAuxiliary: start < at,
        rest: tokens.slice(end),
      },
    ];
  });
}

function startOfGroup(tokens: Token[], words: string[], at: number, word: string): number {
  const form = /^(is|are|am|was|were)$/.test(word)
    ? BEFORE_FINITE
    : /^(been|became)$|ed$/.test(word)
      ? BEFORE_PARTICIPLE
      : /^(sees?|find|view)$/.test(word) || (word === 'be' && /^(seen|found)$/.test(words[at + 1] ?? ''))
        ? BEFORE_SEE
        : BEFORE_PLAIN;
  for (let start = Math.max(0, at - LONGEST_GROUP); start < at; start++) {
    if (form.test(`${words.slice(start, at).join(' ')} `)) return start;
  }
  // "The total now shows 5" has an adverb, and "Pay now is disabled" a name.
  const followsName = /^\p{Lu}/u.test(tokens[at - 2]?.raw ?? 'A') && words[at - 2] !== 'i';
  return /^(now|also)$/.test(words[at - 1] ?? '') && !followsName && form !== BEFORE_FINITE ? at - 1 : at;
}

function lengthOfAdverbs(tokens: Token[]): number {
  const [first, second] = tokens;
  if (first?.word === 'no' && second?.word === 'longer') return 2 + lengthOfAdverbs(tokens.slice(2));
  // In "The status is Not started", the capital begins a value.
  const isValue =
    /^\p{Lu}\p{Ll}/u.test(first?.text ?? '') && !/^(shown|visible|displayed|present)$/.test(second?.word ?? '');
  const isAdverb = /^(not|never|now|still|also|then|both|all|currently|already|automatically|immediately)$/.test(
    first?.word ?? '',
  );
  return isAdverb && second && !isValue ? 1 + lengthOfAdverbs(tokens.slice(1)) : 0;
}

/** The statement with "is" understood before the token at `at`, as in "the Save button disabled". */
export function withImpliedVerb(tokens: Token[], at: number, isDenied = false): Predication {
  const hasNot = tokens[at - 1]?.word === 'not';
  return {
    subject: tokens.slice(0, hasNot ? at - 1 : at),
    verb: 'be',
    word: 'is',
    isDenied: isDenied !== hasNot,
    hasAuxiliary: false,
    rest: tokens.slice(at),
  };
}
