import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/matching/match.ts
var Fit = {
  exact: 0,
  /** The same but for spacing, punctuation, accents, a count or a note in brackets. */
  loose: 1,
  /** One whole part of the name, the name without filler words, or what the element is for. */
  part: 2,
  /** Some of the name's words. */
  within: 3
};
var INVISIBLE = new RegExp("\\p{Default_Ignorable_Code_Point}", "gu");
function collapse(text) {
  return text.normalize("NFC").replace(INVISIBLE, "").replace(/[‘’]/g, "'").replace(/[“”„]/g, '"').replace(/\s+/g, " ").trim();
}
function includesText(text, part) {
  const fold = (value) => collapse(value).toLowerCase().replaceAll("\u2026", "...");
  return fold(text).includes(fold(part));
}
function plain(text) {
  const folded = collapse(text).normalize("NFKC").toLowerCase();
  return folded.replace(/^\*\s*|[\s*:]+$/g, "") || folded;
}
function wordsOf(text) {
  const bare = plain(text).normalize("NFD").replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+", "gu"), "").normalize("NFC").replace(/ß/g, "ss").replace(/&/g, " and ").replace(/'/g, "");
  return bare.match(
    /(?:(?<![\p{L}\p{N}])[-+\p{Sc}<>](?=\d))?(?:[\p{L}\p{M}\p{N}]|(?<=\d)[.,:/-](?=\d))+(?:[+#%]+(?![\p{L}\p{N}]))?/gu
  ) ?? [];
}
var squashed = /* @__PURE__ */ new Map();
function squash(text) {
  let result = squashed.get(text);
  if (result === void 0) {
    if (squashed.size > 1e5) squashed.clear();
    result = /^[ -%(-~\s]*$/.test(text) ? text.toLowerCase().replace(/[^a-z0-9]/g, "") : wordsOf(text).join("").replace(/[^\p{L}\p{M}\p{N}]/gu, "");
    squashed.set(text, result);
  }
  return result;
}
var REMARK = /\s*[([]\s*(required|optional|mandatory|current|new|beta|opens? in [^)]*|(ctrl|cmd|alt|⌘)[^)]*|\d+\+?( \w+)?|[$€£¥₹] ?[\d.,]+|[\d.,]+ ?[$€£])\s*[)\]]|,? (required|optional)$/gi;
function fitOf(wanted, name) {
  if (plain(wanted) === plain(name)) return Fit.exact;
  const key = wordsOf(wanted).join("");
  if (!key || haveOtherSigns(wanted, name)) return void 0;
  const same = (text) => wordsOf(text).join("") === key;
  if (same(name) || same(plain(name).replace(REMARK, ""))) return Fit.loose;
  return void 0;
}
function haveOtherSigns(wanted, name) {
  const [one, other] = [wanted, name].map(
    (text) => /^[-+−<>]+(?=\s)|(?<=\s)[-+−<>]+$/.exec(text.trim())?.[0].replace("\u2212", "-")
  );
  return one !== void 0 && other !== void 0 && one !== other;
}
var PART_BREAK = new RegExp("\\n| [-\u2013\u2014|\xB7\u2022/] |[([]|[)\\]]|: | or |(?<=\\p{L})\\/(?=\\p{L})| (?=[+-]?\\p{Sc} ?\\d|\\d[\\d.,]* ?\\p{Sc}|<[^\\s@]+@)", "iu");
function leads(wanted, name) {
  return fitOf(wanted, firstPartOf(name)) !== void 0;
}
function firstPartOf(name) {
  return name.split(PART_BREAK)[0]?.trim() ?? "";
}
var ARTICLES = /* @__PURE__ */ new Set(["the", "a", "an", "my", "your", "our"]);
var FIELD_FILLER = /* @__PURE__ */ new Set([
  ...ARTICLES,
  "enter",
  "type",
  "choose",
  "select",
  "pick",
  "please",
  "here",
  "write",
  "add",
  "what",
  "is",
  "whats"
]);
var FIELD_SUFFIX = /^(e?mail)address$|^(phone|telephone|mobile|card)number$|^(zip|postal|coupon|promo|voucher|discount)code$|^full(name)$/;
function sameButForArticles(wanted, name) {
  const key = (text) => wordsOf(text).filter((word) => !ARTICLES.has(word)).join("");
  return key(wanted) !== "" && key(wanted) === key(name);
}
function sameField(wanted, name) {
  const key = (text) => wordsOf(text).filter((word) => !FIELD_FILLER.has(word)).join("").replace(FIELD_SUFFIX, "$1$2$3$4");
  return key(wanted) !== "" && key(wanted) === key(name);
}

export {
  Fit,
  collapse,
  includesText,
  wordsOf,
  squash,
  fitOf,
  leads,
  firstPartOf,
  sameButForArticles,
  sameField
};
