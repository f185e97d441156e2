// The verbs that steps use, and their forms.

import type { Token } from './tokens.ts';

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** What only a person does, so that "Alice clicks Save" cannot be about the app, as "Dashboard opens" is. */
export const HAND_VERBS = setOf(`
  click tap press hit push left-click single-click double-click doubleclick dblclick double-tap right-click rightclick
  context-click shift-click ctrl-click control-click cmd-click command-click alt-click hover mouseover type enter input
  retype re-enter reenter key tick untick uncheck drag drag-and-drop`);

export const CHECK_VERBS = setOf('expect verify assert ensure validate observe notice note see make wait');

/** Verbs that start a clause of the grammar. */
const STEP_VERBS = new Set([
  ...HAND_VERBS,
  ...CHECK_VERBS,
  ...setOf(`
    accept access acknowledge activate add adjust agree answer append apply approve attach authenticate begin blank blur
    browse cancel change check choose clear close collapse complete confirm continue copy cut decline delete deny deselect
    disable dismiss drop edit empty enable erase expand fill find flip focus follow give go goto head hold insert keep
    launch leave load locate log login look mark modify mouse move navigate open overwrite paste pause pick place point
    populate proceed provide put rate refresh refuse reject reload remove replace resize respond return save scroll search
    select send set sign sleep slide sort specify start submit supply switch tab toggle turn un-check un-tick unfold unmark
    unselect update upload use view visit wipe write`),
]);

/** Verbs of a purpose or a goal that are seldom nouns, so that "to save" is no place as "to archive" may be. */
export const PLAIN_VERBS = setOf(`
  accept activate add apply authenticate begin bring cancel close collapse confirm continue create deactivate delete disable
  discard dismiss enable enter exit expand finalize finalise finish generate get go hide initiate invoke leave navigate open
  proceed reach remove reopen return reveal save see send show submit verify`);

const OTHER_VERBS = setOf(`
  advance allow archive assign back book buy calculate clone compare configure connect convert customize customise decrease
  disconnect display download duplicate end execute export filter force import increase inspect install invite join let list
  lock manage maximize minimize order pay persist perform pin play post preview print publish purchase read register rename
  reorder reply report request reset restart restore resume retry revert review run schedule share simulate skip stay stop
  store subscribe sync take test trigger try undo unlock unpin unsubscribe zoom`);

const IRREGULAR: Record<string, string> = {
  went: 'go',
  gone: 'go',
  chose: 'choose',
  chosen: 'choose',
  wrote: 'write',
  written: 'write',
  left: 'leave',
  gave: 'give',
  given: 'give',
  held: 'hold',
  found: 'find',
  sent: 'send',
  slid: 'slide',
  kept: 'keep',
  began: 'begin',
  made: 'make',
  bought: 'buy',
  paid: 'pay',
  ran: 'run',
};

export type Form = 'base' | 'present' | 'past' | 'gerund';

export interface Verb {
  base: string;
  form: Form;
}

const ENDINGS: [Form, RegExp][] = [
  ['present', /(ie|e|)s$/],
  ['past', /(i|)ed$/],
  ['gerund', /()ing$/],
];

const isVerb = (word: string): boolean => STEP_VERBS.has(word) || PLAIN_VERBS.has(word) || OTHER_VERBS.has(word);

/** The verb that a word is a form of. */
export function verbOf(token: Token | undefined): Verb | undefined {
  const word = token?.word ?? '';
  if (isVerb(word)) return { base: word, form: 'base' };
  if (Object.hasOwn(IRREGULAR, word)) return { base: IRREGULAR[word] as string, form: 'past' };
  for (const [form, ending] of ENDINGS) {
    const [whole, vowel] = ending.exec(word) ?? [];
    const stem = word.slice(0, -(whole?.length ?? 0));
    const stems = vowel?.startsWith('i') ? [`${stem}y`] : [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
    const base = stems.find(isVerb);
    if (base) return { base, form };
  }
  return undefined;
}

/** The verb that the tokens start with. In "double clicks" it is the second word. */
export function leadingVerb(tokens: Token[]): (Verb & { at: number }) | undefined {
  const isCompound = /^(double|right|left|shift|ctrl|alt|cmd)$/.test(tokens[0]?.word ?? '');
  const at = isCompound && /^(click|tap)$/.test(verbOf(tokens[1])?.base ?? '') ? 1 : 0;
  const verb = verbOf(tokens[at]);
  return verb && { ...verb, at };
}

/** "clicks Save" and "drags and drops X" as orders. */
export function inBaseForm(tokens: Token[]): Token[] {
  const verb = leadingVerb(tokens);
  const isPair = verb?.base === 'drag' && tokens[1]?.word === 'and';
  return tokens.map((token, at) => {
    const { base, form } = ((at === verb?.at || (isPair && at === 2)) && verbOf(token)) || {};
    return base && form !== 'base' ? { ...token, word: base, text: base } : token;
  });
}
