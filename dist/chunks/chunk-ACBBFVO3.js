import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  escapeRegExp
} from "./chunk-REVHPYEP.js";

// src/diagnose/logs/ids.ts
function isSafeId(id) {
  return /^[A-Za-z0-9._:-]{8,128}$/.test(id) && /[A-Za-z0-9]/.test(id);
}
function spellingsOf(id) {
  if (!/^([\da-f]{16}){1,2}$/i.test(id)) return [id];
  return [id, BigInt(`0x${id.slice(-16)}`).toString()].filter(isSafeId);
}
function batchesOf(ids, mostCharacters) {
  const batches = [];
  for (const spellings of ids.map(spellingsOf)) {
    const last = batches.at(-1);
    if (last && [...last, ...spellings].join("|").length <= mostCharacters) last.push(...spellings);
    else batches.push(spellings);
  }
  return batches;
}
function declaredId(line) {
  const [, named, inTraceparent] = /trace[._-]?id["']?\s?[=:]\s?["']?([\w.-]{7,127}\w)|\b00-([\da-f]{32})-[\da-f]{16}-/i.exec(line) ?? [];
  return named ?? inTraceparent;
}
var TOKEN_START = /(?<![a-z\d]|[a-z\d][._-])|(?<=\b00-)/iy;
var TOKEN_END = /(?![a-z\d]|[._-][a-z\d])|(?=-[\da-f]{16}\b)/iy;
function holdsAt(boundary, text, index) {
  boundary.lastIndex = index;
  return boundary.test(text);
}
var IdFinder = class {
  #idsBySpelling = /* @__PURE__ */ new Map();
  #anywhere;
  constructor(ids) {
    for (const id of ids) {
      for (const spelling of spellingsOf(id).map((text) => text.toLowerCase())) {
        this.#idsBySpelling.set(spelling, [...this.#idsBySpelling.get(spelling) ?? [], id]);
      }
    }
    const longestFirst = [...this.#idsBySpelling.keys()].sort((a, b) => b.length - a.length);
    this.#anywhere = new RegExp(longestFirst.map(escapeRegExp).join("|"), "gi");
  }
  /** A quick first look. It takes no notice of what stands around an id, such as a colour code. */
  mayBeIn(text) {
    return text.search(this.#anywhere) >= 0;
  }
  in(text) {
    const ids = [...text.matchAll(this.#anywhere)].filter(
      ({ 0: { length }, index }) => holdsAt(TOKEN_START, text, index) && holdsAt(TOKEN_END, text, index + length)
    ).flatMap(([spelling]) => this.#idsBySpelling.get(spelling.toLowerCase()) ?? []);
    return [...new Set(ids)];
  }
};

export {
  isSafeId,
  spellingsOf,
  batchesOf,
  declaredId,
  IdFinder
};
