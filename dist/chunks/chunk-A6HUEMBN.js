import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  keysOf,
  named,
  parseSentence,
  typedValues
} from "./chunk-Y4WC2JF2.js";
import {
  squash
} from "./chunk-OQXXNFB5.js";
import {
  fillIn,
  variablesIn
} from "./chunk-C323ZJN4.js";

// src/language/plan.ts
var LOOK_AHEAD = 3;
function planStep(step, following, lookup, laterLookup = lookup) {
  const later = [];
  for (const next of following.slice(0, LOOK_AHEAD)) {
    const clauses2 = clausesOf(next, laterLookup);
    later.push(...clauses2 ?? []);
    if (!clauses2 || clauses2.some(acts)) break;
  }
  const clauses = clausesOf(step, lookup)?.map((clause, index, all) => ({
    ...clause,
    answers: answersIn([...all.slice(index + 1), ...later]),
    answersIfJoined: answersIn([...all.slice(index + 2), ...later])
  }));
  return { clauses, answers: answersIn(later) };
}
function clausesOf({ text, request }, lookup) {
  return request ? void 0 : parseSentence(text, lookup);
}
function acts({ options }) {
  return !options.some(({ type }) => type === "dialog" || type === "check");
}
function answersIn(clauses) {
  const end = clauses.findIndex(acts);
  return clauses.slice(0, end < 0 ? void 0 : end).flatMap(({ options }) => options.filter((option) => option.type === "dialog").slice(0, 1));
}
function opensAddress(step, lookup) {
  return step !== void 0 && clausesOf(step, lookup)?.[0]?.options[0]?.type === "open";
}
function endsWithCheck(step, lookup) {
  const last = clausesOf(step, lookup)?.at(-1);
  return last?.options.some(({ type }) => type === "check") ?? false;
}
function secretsOf({ secret, request, text }, lookup) {
  const textsIn = (value) => {
    if (typeof value === "number") return [String(value)];
    if (typeof value === "string") return [fillIn(value, lookup), ...variablesIn(value).map(lookup)];
    return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
  };
  const values = !secret ? [] : request ? textsIn([request.headers, request.body]) : typedValues(text, lookup);
  const hasNoValueYet = (value) => variablesIn(value).some((name) => value === lookup(name));
  return values.filter((value) => !hasNoValueYet(value));
}
function clickOnOwnWords(sentence) {
  return { type: "visit", target: named(sentence.replace(/[.!]$/, "")) };
}
function actionOfMove(move, name, value) {
  const target = named(name);
  if (move === "type") return { type: "fill", target, value };
  if (move === "select") return { type: "select", target, values: [value] };
  if (move === "press") return { type: "press-in", target, keys: keysOf(value) ?? value };
  return move === "click" ? { type: "click", target } : { type: "toggle", target, on: move === "check" };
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
  planStep,
  acts,
  opensAddress,
  endsWithCheck,
  secretsOf,
  clickOnOwnWords,
  actionOfMove,
  iconWords,
  purposeWords,
  pageWords
};
