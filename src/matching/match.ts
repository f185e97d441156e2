// How well words fit a name. Pure, and bundled into the page as well.

/** How closely a name fits, best first. */
export const Fit = {
  exact: 0,
  /** The same but for spacing, punctuation, accents, a count or a note in brackets. */
  loose: 1,
  /** One whole part of the name, the name without filler words, or what the element is for. */
  part: 2,
  /** Some of the name's words. */
  within: 3,
} as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Text as a reader sees it: one kind of space, one kind of quote. */
export function collapse(text: string): string {
  return text
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

export function includesText(text: string, part: string): boolean {
  const fold = (value: string): string => collapse(value).toLowerCase().replaceAll('…', '...');
  return fold(text).includes(fold(part));
}

function plain(text: string): string {
  const folded = collapse(text).normalize('NFKC').toLowerCase();
  return folded.replace(/^\*\s*|[\s*:]+$/g, '') || folded;
}

/** A name's words, without accents. Signs that change a meaning stay: C++, -5, 1.5, $10, 20%. */
export function wordsOf(text: string): string[] {
  const bare = plain(text)
    .normalize('NFD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .normalize('NFC')
    .replace(/ß/g, 'ss')
    .replace(/&/g, ' and ')
    .replace(/'/g, '');
  return (
    bare.match(
      /(?:(?<![\p{L}\p{N}])[-+\p{Sc}<>](?=\d))?(?:[\p{L}\p{M}\p{N}]|(?<=\d)[.,:/-](?=\d))+(?:[+#%]+(?![\p{L}\p{N}]))?/gu,
    ) ?? []
  );
}

const squashed = new Map<string, string>();

/** Letters and digits only. Cached, since the page's every text goes through it on each look. */
export function squash(text: string): string {
  let result = squashed.get(text);
  if (result === undefined) {
    if (squashed.size > 100_000) squashed.clear();
    result = /^[ -%(-~\s]*$/.test(text)
      ? text.toLowerCase().replace(/[^a-z0-9]/g, '')
      : wordsOf(text)
          .join('')
          .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
    squashed.set(text, result);
  }
  return result;
}

const REMARK =
  /\s*[([]\s*(required|optional|mandatory|current|new|beta|opens? in [^)]*|(ctrl|cmd|alt|⌘)[^)]*|\d+\+?( \w+)?|[$€£¥₹] ?[\d.,]+|[\d.,]+ ?[$€£])\s*[)\]]|,? (required|optional)$/gi;

/** How the wanted words fit a name, if at all. */
export function fitOf(wanted: string, name: string): Fit | undefined {
  if (plain(wanted) === plain(name)) return Fit.exact;
  const key = wordsOf(wanted).join('');
  if (!key || haveOtherSigns(wanted, name)) return undefined;
  const same = (text: string): boolean => wordsOf(text).join('') === key;
  if (same(name) || same(plain(name).replace(REMARK, ''))) return Fit.loose;
  return undefined;
}

/** "+ Seat" is not "− Seat". A name without a sign may show it as an icon. */
function haveOtherSigns(wanted: string, name: string): boolean {
  const [one, other] = [wanted, name].map((text) =>
    /^[-+−<>]+(?=\s)|(?<=\s)[-+−<>]+$/.exec(text.trim())?.[0].replace('−', '-'),
  );
  return one !== undefined && other !== undefined && one !== other;
}

const PART_BREAK =
  /\n| [-–—|·•/] |[([]|[)\]]|: | or |(?<=\p{L})\/(?=\p{L})| (?=[+-]?\p{Sc} ?\d|\d[\d.,]* ?\p{Sc}|<[^\s@]+@)/iu;

/** "Express" is a part of "Express (1–2 days)", and "Email" of "Username or email". */
export function isPartOf(wanted: string, name: string): boolean {
  return name.split(PART_BREAK).some((part) => part.trim() && fitOf(wanted, part) !== undefined);
}

/** "Express" leads "Express – €9" and "Express (1–2 days)". */
export function leads(wanted: string, name: string): boolean {
  return fitOf(wanted, firstPartOf(name)) !== undefined;
}

export function firstPartOf(name: string): string {
  return name.split(PART_BREAK)[0]?.trim() ?? '';
}

const ARTICLES = new Set(['the', 'a', 'an', 'my', 'your', 'our']);
const FIELD_FILLER = new Set([
  ...ARTICLES,
  'enter',
  'type',
  'choose',
  'select',
  'pick',
  'please',
  'here',
  'write',
  'add',
  'what',
  'is',
  'whats',
]);
const FIELD_SUFFIX =
  /^(e?mail)address$|^(phone|telephone|mobile|card)number$|^(zip|postal|coupon|promo|voucher|discount)code$|^full(name)$/;

/** "Add to the cart" is "Add to cart". */
export function sameButForArticles(wanted: string, name: string): boolean {
  const key = (text: string): string =>
    wordsOf(text)
      .filter((word) => !ARTICLES.has(word))
      .join('');
  return key(wanted) !== '' && key(wanted) === key(name);
}

/** "Email" is "Your email address", and "Country" is "Choose a country". */
export function sameField(wanted: string, name: string): boolean {
  const key = (text: string): string =>
    wordsOf(text)
      .filter((word) => !FIELD_FILLER.has(word))
      .join('')
      .replace(FIELD_SUFFIX, '$1$2$3$4');
  return key(wanted) !== '' && key(wanted) === key(name);
}

/** Words that make a name mean something else than it does without them. */
const TURNS_MEANING =
  /^(not|no|dont|never|without|stop|disable|confirm|confirmation|repeat|retype|re|again|verify|old|other|second|secondary|alternate|alternative|backup)$/;
const ANOTHER_ONE =
  /^(\d+|ii|iii|iv|v\d+|jr|sr|copy|old|new|xs|xl|xxl|small|medium|large|ultra|pro|plus|max|mini|lite|draft|backup|archive|archived|legacy|test|staging|beta)$/;

function surplusWords(wanted: string, name: string): { before: string[]; after: string[] } | undefined {
  const [part, whole] = [wordsOf(wanted), wordsOf(name)];
  const at = whole.findIndex(
    (_, start) => part.length > 0 && part.every((word, index) => whole[start + index] === word),
  );
  return at < 0 ? undefined : { before: whole.slice(0, at), after: whole.slice(at + part.length) };
}

/** "terms" is within "I accept the terms", but "password" is not within "Confirm password". */
export function isWithin(wanted: string, name: string): boolean {
  const surplus = surplusWords(wanted, name);
  return surplus !== undefined && ![...surplus.before, ...surplus.after].some((word) => TURNS_MEANING.test(word));
}

/** "Alice" may stand for "Alice Smith" in a row, but "Apollo" not for "Apollo 2", "Apollo-X" or "Old Apollo". */
export function mentions(wanted: string, text: string): boolean {
  const surplus = surplusWords(wanted, text);
  if (!surplus || [surplus.before.at(-1), surplus.after[0]].some((word) => word && ANOTHER_ONE.test(word)))
    return false;
  const pieces = (value: string): string => ` ${plain(value).split(' ').map(squash).join(' ')} `;
  return pieces(text).includes(pieces(wanted));
}
