// Whether a page is the one that a sentence names, going by its title, main heading and address. Pure, and copied into
// exported tests.
import { wordsOf } from './match.ts';
import { pageWords } from './synonyms.ts';

export interface PageSigns {
  title: string;
  /** The main heading first, and then the site's own if it has one above that. */
  headings: string[];
  address: string;
  links: { text: string; address: string }[];
  asksForPassword: boolean;
}

/**
 * - `same`: the page has that name.
 * - `other`: it plainly is another page.
 * - `unnamed`: nothing on it has that name.
 * - `unsure`: it mentions the name, or its signs disagree.
 */
export type PageFit = 'same' | 'other' | 'unnamed' | 'unsure';

const PAGE_FILLER = /^(the|an?|my|your|our|us|all|page|screen|view|list|please|here)$/;
/** As `pageKey` spells them. */
const HOME_KEY = /^(hom|homepag|index|start|landing|main|front|default)$/;
const ERROR_HEADING =
  /^(error )?(40[134]|50[0-4])\b(?! \w+s$)|\bnot found\b|\b(access|permission) denied\b|^(forbidden|unauthori[sz]ed|error)\W*$|\bnot authori[sz]ed\b|\bsomething went wrong\b|\bserver error\b|\bdoes(n['’]t| not) exist\b/iu;
const ID_SEGMENT = /^(\d+|[\da-f-]{16,})$/i;

export function fitOfPage(name: string, signs: PageSigns, home?: string): PageFit {
  const key = pageKey(name);
  const isHome = HOME_KEY.test(key);
  // "Registration form" heads the registration page, but "Checkout" does not head the checkout overview.
  const keysOf = (part: string): string[] => [part, part.replace(/ (form|overview)$/i, '')].map(pageKey);
  const isNamed = (part: string): boolean =>
    key !== '' && keysOf(part).some((own) => (isHome ? HOME_KEY.test(own) : own === key));
  const path = pathParts(signs.address);
  const [title, [heading = [], ...outer]] = [titleParts(signs.title), signs.headings.map(titleParts)];
  const address = namesInPath(path, name);
  const isAtHome = path.length === 0 || (home !== undefined && path.join() === pathParts(home).join());
  const agree = (one: string[], other: string[]): boolean =>
    one.some((part) => pageKey(part) !== '' && other.some((another) => pageKey(another) === pageKey(part)));
  // An app may show its sign-in form at any address and under any title.
  const isLogin =
    signs.asksForPassword && [...heading, ...address].some((part) => keysOf(part).includes(pageKey('login')));
  const links = signs.links.filter((link) => isNamed(link.text) && !/#$|^javascript:/.test(link.address));
  const isLinkedAway = links.length > 0 && links.every((link) => pathParts(link.address).join() !== path.join());

  if (heading.some(isNamed)) return 'same';
  if (isLogin && key !== pageKey('login')) return isHome && isAtHome ? 'unsure' : 'other';
  // An app may show its error page at the address and under the title that were asked for.
  const isAboutError = ERROR_HEADING.test(name) || /\berror\b/i.test(name);
  if (!isAboutError && heading.some((part) => ERROR_HEADING.test(part))) return 'unsure';
  if (address.some(isNamed) || (isHome && isAtHome)) return isLinkedAway && isHome ? 'unsure' : 'same';
  // A single-page app often keeps one title for all its pages.
  if ([...title, ...outer.flat()].some(isNamed)) return agree(heading, address) || isLinkedAway ? 'unsure' : 'same';
  // To a user who is signed in, these are often the home page.
  if (isHome && [...heading, ...address].some((part) => /^(dashboard|feed|welcome)\b/i.test(part))) return 'unsure';
  if (isLinkedAway || (isHome && agree(heading, address))) return 'other';
  const words = wordsOf([signs.title, ...signs.headings, ...path.map(spacedOut)].join(' ')).map(pageKey);
  const isMentioned = wordsOf(name).some((word) => pageKey(word).length > 2 && words.includes(pageKey(word)));
  const isCalledOtherwise = agree(heading, address) || agree(title, address) || agree(title, heading);
  const isWhollyMentioned = wordsOf(name).every((word) => pageKey(word) === '' || words.includes(pageKey(word)));
  if (isWhollyMentioned || links.length > 0 || (isMentioned && !isCalledOtherwise)) return 'unsure';
  return isCalledOtherwise && !isMentioned ? 'other' : 'unnamed';
}

/** The same for "Your orders" and "order list", and for "Log in to Acme" and "sign-in". */
function pageKey(text: string): string {
  const words = wordsOf(text.replace(/^welcome to |(?<=^(log|sign) ?(in|on|up)) (to|for|with) .*/i, ''));
  const key = words.filter((word) => !PAGE_FILLER.test(word)).join('');
  return (pageWords(key)[0] ?? key).replace(/(?<=.{3})(ie|e|y)?s?$/, '');
}

function titleParts(title: string): string[] {
  return [title, ...title.split(/ [-–—|·•/»›>]+ |:+ | \(/)].filter((part) => part.trim());
}

/** A route after # is a part of the path. The query is not, as it may name the page to go on to. */
function pathParts(address: string): string[] {
  const { pathname, hash } = new URL(address);
  const route = /^#!?\//.test(hash) ? (hash.replace(/^#!?/, '').split('?')[0] ?? '') : '';
  const parts = `${pathname.replace(/\.[a-z]{3,4}$/, '')}/${route}`.split('/');
  return parts.filter((part) => part && part !== 'index').map((part) => part.replaceAll('%20', ' '));
}

/** /orders/7 is an order's page, and not the orders page. */
function namesInPath(path: string[], name: string): string[] {
  const [last, before = ''] = path.map(spacedOut).reverse();
  if (last === undefined) return [];
  if (ID_SEGMENT.test(path.at(-1) ?? ''))
    return /s$|list$/i.test(name) ? [] : [before, `${before} details`, `${before} ${last}`];
  return [last, `${before} ${last}`, `${last} ${before}`];
}

function spacedOut(segment: string): string {
  return segment.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[-_+]/g, ' ');
}
