// Which ids and link addresses say what an element is. Pure, and bundled into the page as well.

const LIBRARY_MADE = /^(radix|headlessui|react-aria|mantine|base-ui|yui|css|sc|jsx|svelte|emotion|ng|_ngcontent)[-_]/i;
/** Words whose digits are not a counter. */
const NUMERONYM =
  /(?<![a-z\d])(2fa|3ds?|a11y|i18n|l10n|b2[bc]|oauth2|ipv[46]|utf-?8|e2e|(address|street|line|password)[12])(?![a-z\d])/gi;

/** `kXbTqe` changes case more often than `signInButton` does. */
function isRandomLetters(piece: string): boolean {
  const humps = piece.match(/[A-Z]+[a-z]*|[a-z]+/g) ?? [];
  return (humps.length >= 3 && piece.length / humps.length < 2.4) || /^[a-f]{8,}$|^[^aeiouy]{6,}$/i.test(piece);
}

/**
 * Whether a person chose this id or class for what the element is. A number in it is taken for a counter, a position or
 * a hash, which the next build may give to another element: it is safer to ignore `sha256` than to trust `archive-0`.
 */
export function isHandWritten(id: string): boolean {
  if (/^:|:$|[«»]|^_+r_/i.test(id) || LIBRARY_MADE.test(id)) return false;
  const bare = id.replace(NUMERONYM, 'word');
  return /\p{L}/u.test(bare) && !/\d/.test(bare) && !bare.split(/[^a-z]+/i).some(isRandomLetters);
}

/** Parameters that record where a visitor came from. Any other may choose the page, as `?id=7` does. */
const TRACKING = /^(utm_\w+|ref_|gclid|fbclid|msclkid)=/i;

/** A link's address without what does not change where it leads, or nothing if it leads nowhere. */
export function destinationOf(href: string): string | undefined {
  const address = href.trim();
  // A browser reports `href="#"` as the page's own address with `#` after it.
  if (/^(javascript:|about:blank|$)|#[!0]?$/i.test(address)) return undefined;
  const [, path = '', query = '', fragment = ''] = /^([^?#]*)\??([^#]*)(.*)$/s.exec(address) ?? [];
  const page = path
    .replace(/^https?:\/\/(www\.)?/i, '//')
    .replace(/(?<=\/)index\.html?$|\.html?$/i, '')
    .replace(/(?<=.)\/$/, '');
  const parameters = query.split('&').filter((parameter) => parameter && !TRACKING.test(parameter));
  if (!page && parameters.length === 0 && fragment && !fragment.startsWith('#/') && !isHandWritten(fragment.slice(1)))
    return undefined;
  return `${page}?${parameters.sort().join('&')}${fragment}`;
}
