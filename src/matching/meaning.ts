// Whether a control's new name can still mean what its old one did. Pure, and mostly about English.
import { wordsOf } from './match.ts';

const table = (rows: string[]): string[][] => rows.map((row) => row.split(' '));

/** What a control does. Words of one row can stand for each other, and words of two rows cannot. */
const VERBS = table([
  'save store update apply keep',
  'add create new insert',
  'edit change modify rename',
  'continue next proceed forward',
  'approve accept agree allow grant yes',
  'login signin logon',
  'signup register join',
  'download export',
  'upload import attach',
  'view see show open read display expand',
  'search find lookup',
  'start begin run launch resume play enable activate',
  'publish post',
  'send post',
  'transfer send wire remit',
  'copy duplicate clone',
  'print',
  'contact call chat talk request',
  'notify remind',
  'retry again',
  'share',
  'upgrade',
  'preview review',
  'buy pay purchase checkout place',
]);
/** Verbs that undo or end something. A name that gains one never means the same. */
const ENDING_VERBS = table([
  'delete remove erase destroy trash wipe purge void loschen entfernen supprimer eliminar borrar excluir elimina verwijderen удалить 削除 删除',
  'cancel close dismiss abort discard abbrechen verwerfen annuler cancelar annulla отмена キャンセル 取消',
  'back previous prev zuruck',
  'reject decline deny refuse block revoke ban ablehnen refuser rechazar',
  'logout signout logoff leave exit quit abmelden',
  'reset clear revert undo restore',
  'stop pause end disable deactivate suspend terminate',
  'archive',
  'hide collapse',
  'refund',
  'skip',
]);

/** Each row holds alternatives, of which a control is about one. Words joined by a slash are the same alternative. */
const ALTERNATIVES = table([
  'pdf csv excel/xlsx/xls json xml png zip html',
  'daily/day weekly/week monthly/month yearly/annual/annually/year',
  'home/personal work/business/office',
  'billing/invoice shipping/delivery',
  'first/given/forename last/family/surname middle',
  'current/old new confirm/repeat',
  'public private',
  'up/increase/more/max/maximum down/decrease/less/min/minimum',
  'on off',
  'in out',
  'left right',
  'ascending descending',
  'from/departure to/arrival',
  'light dark',
  'free basic pro premium enterprise',
  'email phone/telephone/mobile sms password',
  'deposit withdraw',
  'buy sell',
  'upgrade downgrade',
  'google apple github facebook microsoft paypal',
]).map((row) => row.map((alternative) => alternative.split('/')));

/** Words that widen, delay or deny what a control does. */
const QUALIFIERS = /^(not|no|dont|never|without|all|everything|everyone|permanently|draft|later)$/;

/** Each row holds names for the very same thing. */
const SAME_THINGS = table([
  'cart basket bag trolley',
  'order purchase',
  'settings preferences options',
  'changes edits',
  'photo picture image',
  'postcode zip postal',
  'invoice bill',
  'invite invitation',
  'subscription membership plan',
  'booking reservation',
  'money funds',
]);
/** Verbs that say only that something goes ahead. */
const GENERAL_VERBS = 'submit send confirm done finish complete ok go get'.split(' ');
/** Words that a rewording may swap, though a page could also use them for two things. */
const SYNONYMS = [
  ...table([
    'account profile',
    'details info information more',
    'message note',
    'help support',
    'pay payment',
    'register registration',
  ]),
  GENERAL_VERBS,
];
const FILLER = /^(the|a|an|my|your|our|this|to|now|here|please|and|of|for|me|us)$/;

function wordsIn(name: string): string[] {
  return wordsOf(
    wordsOf(name.replace(/🗑/u, ' delete ').replace(/^[×✕✖]$/, 'close'))
      .join(' ')
      .replace(/\b(log|sign) (in|out|on|off|up)\b/g, '$1$2')
      .replace(/\bcheck out\b/, 'checkout'),
  );
}

const rowsWith = (rows: string[][], words: string[]): string[][] =>
  rows.filter((row) => words.some((word) => row.includes(word)));

/** The words of a name, or of an id such as `saveButton`, without filler. */
export function contentWords(text: string): string[] {
  return wordsIn(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).filter((word) => !FILLER.test(word));
}

export const isVerb = (word: string): boolean => rowsWith([...VERBS, ...ENDING_VERBS], [word]).length > 0;

/** The word, and what it may be the plural of. */
const singulars = (word: string): string[] => [
  word,
  word.replace(/(?<=.{2}[^s])s$/, ''),
  word.replace(/(?<=[sxz]|[cs]h)es$/, ''),
  word.replace(/ies$/, 'y'),
];

/** Also the verbs that it may be a form of: "saved" and "saving" give "save", and "shipping" gives "ship". */
export function baseForms(word: string): string[] {
  const [, stem] = /^(.{3,})(?:ed|ing)$/.exec(word) ?? [];
  return stem ? [word, stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')] : singulars(word);
}

function shareFormOrRow(a: string[], b: string[], rows: string[][]): boolean {
  return a.some((form) => b.includes(form)) || rowsWith(rowsWith(rows, a), b).length > 0;
}

/** Stricter than being related: a booking is no book, and a note is no message. */
export function isSameThing(a: string, b: string): boolean {
  return shareFormOrRow(singulars(a), singulars(b), SAME_THINGS);
}

function isRelated(a: string, b: string): boolean {
  const rows = [...SAME_THINGS, ...SYNONYMS, ...VERBS, ...ENDING_VERBS, ...ALTERNATIVES.flat()];
  return shareFormOrRow(baseForms(a), baseForms(b), rows);
}

/** Whether two texts have a word in common, or words for the same thing. Either may be an id, such as `saveButton`. */
export function areRelated(a: string, b: string): boolean {
  const others = contentWords(b);
  return contentWords(a).some((word) => others.some((other) => isRelated(word, other)));
}

/** Why the new name cannot mean what the old one did, if it cannot. */
export function contradiction(before: string, after: string): string | undefined {
  const [old, now] = [wordsIn(before), wordsIn(after)];
  if (old.length === 0 || now.length === 0) return undefined;
  const lost = old.filter((word) => !now.includes(word));
  const gained = now.filter((word) => !old.includes(word));
  const differ = (rows: string[][]): boolean => {
    const [had, has] = [rowsWith(rows, lost), rowsWith(rows, gained)];
    return had.length > 0 && has.length > 0 && !had.some((row) => has.includes(row));
  };
  const negates = (a: string[], b: string[]): boolean =>
    a.some((word) => b.includes(word.replace(/^(un|dis|de|non|in)(?=\p{L}{3})/u, '')));
  const ends = (words: string[], others: string[]): boolean =>
    rowsWith(ENDING_VERBS, words).some((row) => !rowsWith(ENDING_VERBS, others).includes(row));

  if (negates(lost, gained) || negates(gained, lost)) return 'it means the opposite';
  if (ends(gained, old) || differ([...VERBS, ...ENDING_VERBS])) return 'it does something else';
  if ([...lost, ...gained].some((word) => QUALIFIERS.test(word))) return 'it does more or less than that';
  const isOtherNumber = lost.some((word) => /\d/.test(word)) && gained.some((word) => /\d/.test(word));
  return isOtherNumber || ALTERNATIVES.some(differ) ? 'it is another of its kind' : undefined;
}

/**
 * The word that was swapped for an unrelated one while the rest stayed, as in "Download invoice" and "Download manual".
 * That is more often another control than a rewording.
 */
export function swappedWord(before: string, after: string): string | undefined {
  const [old = [], now = []] = [before, after].map((name) => wordsIn(name).filter((word) => !FILLER.test(word)));
  const unmatched = (words: string[], others: string[]): string[] =>
    words.filter(
      (word) => !isVerb(word) && !GENERAL_VERBS.includes(word) && !others.some((other) => isRelated(word, other)),
    );
  const hasFrame = old.some((word) => now.includes(word));
  return hasFrame && unmatched(now, old).length > 0 ? unmatched(old, now)[0] : undefined;
}
