// Which ids and link addresses say what an element is. Pure, and bundled into the page as well.

const LIBRARY_MADE = /^(radix|headlessui|react-aria|mantine|base-ui|yui|css|sc|jsx|svelte|emotion|ng|_ngcontent)[-_]/i;
/** Digits that are part of a word, and so count nothing. */
const NUMERONYM = /(?<![a-z\d])(2fa|3ds?|a11y|i18n|l10n|b2[bc]|oauth2|ipv[46]|utf-?8|e2e)(?![a-z\d])/gi;

/** `kXbTqe` changes case more often than `signInButton` does. */
function isRandomLetters(piece: string): boolean {
  const humps = piece.match(/[A-Z]+[a-z]*|[a-z]+/g) ?? [];
  return (humps.length >= 3 && piece.length / humps.length < 2.4) || /^[a-f]{8,}$|^[^aeiouy]{6,}$/i.test(piece);
}

/**
 * Whether a person chose this id or class for what the element is. A number in it is taken for a counter, a position or
 * a hash, which the next build may give to another element: losing `line2` costs less than trusting `archive-0`.
 */
export function isHandWritten(id: string): boolean {
  if (/^:|:$|[«»]|^_+r_/i.test(id) || LIBRARY_MADE.test(id)) return false;
  const bare = id.replace(NUMERONYM, 'word');
  return /\p{L}/u.test(bare) && !/\d/.test(bare) && !bare.split(/[^a-z]+/i).some(isRandomLetters);
}

/** A link's address without what does not change where it leads, or nothing if it leads nowhere. */
export function destinationOf(href: string): string | undefined {
  const address = href.trim();
  if (/^(#[!/]?|#0|javascript:.*|about:blank)?$/is.test(address)) return undefined;
  return address.replace(/^https?:\/\/(www\.)?/i, '//').replace(/(?<=[^/])\/(?=$|[?#])/, '');
}
