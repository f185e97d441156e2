import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  escapeRegExp,
  mapTexts
} from "./chunk-U3QSCI3G.js";

// src/shared/redact.ts
var REDACTED = "[redacted]";
var STRUCTURAL = new Set(
  "id caseId fingerprint class status kind type severity resolved_by not_filed depends_on file screenshot".split(" ")
);
var HTML_NAMES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
var SHORT = 4;
var Redactor = class {
  #secrets = /* @__PURE__ */ new Set();
  #pattern;
  add(secret) {
    const trimmed = secret.trim();
    if (!trimmed || this.#secrets.has(trimmed)) return;
    this.#secrets.add(trimmed);
    this.#pattern = void 0;
  }
  text(text) {
    if (this.#secrets.size === 0) return text;
    this.#pattern ??= new RegExp(
      [escapeRegExp(REDACTED), ...[...this.#secrets].sort((a, b) => b.length - a.length).flatMap(patternsFor)].join(
        "|"
      ),
      "gi"
    );
    return text.replace(this.#pattern, REDACTED);
  }
  /** A copy of plain data with every text in it redacted. */
  data(value) {
    return mapTexts(value, (text) => this.text(text), STRUCTURAL);
  }
};
function patternsFor(secret) {
  const spelled = secret.replace(/\s+|[^\s]/gu, anySpelling);
  if (secret.length < SHORT) return [`(?<![a-z0-9])${spelled}(?![a-z0-9])`];
  return [spelled, Buffer.from(secret).toString("hex"), ...base64Patterns(secret)];
}
function anySpelling(character) {
  if (/^[a-z0-9]$/i.test(character)) return character;
  if (/^\s/.test(character)) return String.raw`(?:\s|\+|%(?:25)?(?:20|0a|0d|09)|\\[nrt]|&nbsp;)+`;
  const code = character.codePointAt(0) ?? 0;
  const spellings = [
    [...Buffer.from(character)].map((byte) => `%(?:25)?${byte.toString(16).padStart(2, "0")}`).join(""),
    character.replace(/[\s\S]/g, (unit) => `\\\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
    `&(?:#0*${code}|#x0*${code.toString(16)}${character in HTML_NAMES ? `|${HTML_NAMES[character]}` : ""});`,
    `\\\\?${escapeRegExp(character)}`
  ];
  return `(?:${spellings.join("|")})`;
}
function base64Patterns(secret) {
  const bytes = Buffer.from(secret);
  return [0, 1, 2].map((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    return encoded.slice(Math.ceil(offset * 8 / 6), Math.floor((offset + bytes.length) * 8 / 6));
  }).filter((core) => core.length > SHORT).map((core) => `${core.replaceAll("+", "(?:[+-]|%2b)").replaceAll("/", "(?:[/_]|%2f)")}(?:[\\w+/-]?==?)?`);
}

export {
  REDACTED,
  Redactor
};
