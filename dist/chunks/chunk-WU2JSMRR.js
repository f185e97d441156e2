import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  squash
} from "./chunk-I2UGQNGW.js";

// src/suite/dependencies.ts
function withDependencies(cases, wanted) {
  const missing = new Set(wanted);
  const found = [];
  for (let index = cases.length - 1; index >= 0 && missing.size > 0; index--) {
    const testCase = cases[index];
    if (!missing.delete(testCase.id)) continue;
    found.push(testCase);
    for (const id of testCase.dependsOn) missing.add(id);
  }
  return found.reverse();
}

// src/shared/passwords.ts
import { randomInt } from "node:crypto";
var KINDS = {
  u: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  l: "abcdefghijklmnopqrstuvwxyz",
  d: "0123456789",
  s: "!@#$%*"
};
var MADE_UP = /^made_up_pw_(\d{1,4})([ulds]+)\d*$/;
function madeUpNameOf(password, earlier) {
  const shapeOf = (text) => {
    const kinds = [...text].map((sign) => Object.keys(KINDS).find((kind) => KINDS[kind]?.includes(sign)) ?? "s");
    return Math.min(text.length, 9999) + Object.keys(KINDS).filter((kind) => kinds.includes(kind)).join("");
  };
  const alike = earlier.filter((other) => shapeOf(other) === shapeOf(password)).length;
  return `made_up_pw_${shapeOf(password)}${alike > 0 ? alike + 1 : ""}`;
}
function madeUpShapeOf(name) {
  const [, length, kinds] = MADE_UP.exec(name) ?? [];
  return kinds ? { length: Number(length), alphabets: [...kinds].map((kind) => KINDS[kind]) } : void 0;
}
function passwordFrom(length, alphabets) {
  return Array.from({ length }, (_, at) => {
    const alphabet = alphabets[at % alphabets.length];
    return alphabet.charAt(randomInt(alphabet.length));
  }).join("");
}

// src/matching/synonyms.ts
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
  withDependencies,
  madeUpNameOf,
  madeUpShapeOf,
  passwordFrom,
  iconWords,
  purposeWords,
  pageWords
};
