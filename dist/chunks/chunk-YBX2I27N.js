import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  squash
} from "./chunk-46SHVWXJ.js";

// src/ground/synonyms.ts
var ICONS = [
  "close dismiss x \xD7 \u2715 \u2716 \u2573 xmark times",
  "delete remove trash bin destroy \u{1F5D1}",
  "edit pencil pen \u270E \u270F",
  "settings gear cog preferences \u2699",
  "menu hamburger burger bars \u2630 \u2261",
  "search magnifier magnifyingglass magnify \u{1F50D} \u{1F50E}",
  "add plus + \uFF0B",
  "minus \u2212 -",
  "cart basket trolley shoppingcart \u{1F6D2}",
  "notifications notification bell \u{1F514}",
  "more ellipsis kebab dots threedots threedot \u22EE \u22EF \u2026",
  "favourite favorite star \u2605 \u2606 \u2B50",
  "like heart \u2665 \u2661 \u2764",
  "help question ?",
  "profile user avatar account person \u{1F464}",
  "next \u203A \xBB \u2192",
  "previous prev \u2039 \xAB \u2190"
].map((group) => group.split(" "));
var PURPOSES = [
  "email mail emailaddress",
  "password passphrase pass pwd passwd currentpassword",
  "search searchbox query q",
  "phone tel telephone phonenumber mobile",
  "username user login userid",
  "postcode postalcode zip zipcode",
  "firstname givenname forename",
  "lastname familyname surname",
  "code otp onetimecode verificationcode"
].map((group) => group.split(" "));
var PAGES = [
  "signup register registration createaccount createanaccount join",
  "signin login logon",
  "signout logout logoff",
  "cart basket bag shoppingcart"
].map((group) => group.split(" "));
function sameAs(groups, name) {
  const key = squash(name) || name.trim();
  return groups.find((group) => group.includes(key)) ?? [key];
}
var iconWords = (name) => sameAs(ICONS, name);
var purposeWords = (name) => sameAs(PURPOSES, name);
var pageWords = (name) => sameAs(PAGES, name);

export {
  iconWords,
  purposeWords,
  pageWords
};
