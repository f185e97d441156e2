import { squash } from './match.ts';

/** What people call a control that shows only a picture, with the words and signs that pages use for it. */
const ICONS = [
  'close dismiss x × ✕ ✖ ╳ xmark times',
  'delete remove trash bin destroy 🗑',
  'edit pencil pen ✎ ✏',
  'settings gear cog preferences ⚙',
  'menu hamburger burger bars ☰ ≡',
  'search magnifier magnifyingglass magnify 🔍 🔎',
  'add plus + ＋',
  'minus − -',
  'cart basket trolley shoppingcart 🛒',
  'notifications notification bell 🔔',
  'more ellipsis kebab dots threedots threedot ⋮ ⋯ …',
  'favourite favorite star ★ ☆ ⭐',
  'like heart ♥ ♡ ❤',
  'help question ?',
  'profile user avatar account person 👤',
  'next › » →',
  'previous prev ‹ « ←',
].map((group) => group.split(' '));

/** What a field is for, with the `type`, `autocomplete` and `name` values that say so. */
const PURPOSES = [
  'email mail emailaddress',
  'password passphrase pass pwd passwd currentpassword',
  'search searchbox query q',
  'phone tel telephone phonenumber mobile',
  'username user login userid',
  'postcode postalcode zip zipcode',
  'firstname givenname forename',
  'lastname familyname surname',
  'code otp onetimecode verificationcode',
].map((group) => group.split(' '));

/** Names for one page of a site. */
const PAGES = [
  'signup register registration createaccount createanaccount join',
  'signin login logon',
  'signout logout logoff',
  'cart basket bag shoppingcart',
].map((group) => group.split(' '));

function sameAs(groups: string[][], name: string): string[] {
  const key = squash(name) || name.trim();
  return groups.find((group) => group.includes(key)) ?? [key];
}

export const iconWords = (name: string): string[] => sameAs(ICONS, name);
export const purposeWords = (name: string): string[] => sameAs(PURPOSES, name);
export const pageWords = (name: string): string[] => sameAs(PAGES, name);
