import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_lib
} from "./chunk-MRWSLLZC.js";
import {
  ZodError,
  _enum,
  array,
  boolean,
  literal,
  object,
  record,
  string
} from "./chunk-HGTEIDRE.js";
import {
  messageOf
} from "./chunk-3WAQLCDW.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/engine/healing/memory.ts
var import_write_file_atomic = __toESM(require_lib(), 1);
import fs from "node:fs/promises";
import path from "node:path";
var VERSION = 1;
var LOCKING = { realpath: false, stale: 5e3, retries: { retries: 200, minTimeout: 5, maxTimeout: 50 } };
var snapshot = {
  element: object({ tag: string() }).catchall(string()),
  shared: array(string()),
  others: array(string())
};
var target = object({
  action: string(),
  /** The sentence's words for it. With other words it is another target. */
  words: string(),
  /** The sentence says in which row or section it is. */
  scoped: boolean().optional(),
  /** Its name when the words last found it. Absent when they never did, and a model picked it. */
  found_as: string().optional(),
  ...snapshot
});
var move = object({
  action: _enum(["click", "type", "select", "check", "uncheck", "press"]),
  value: string().optional(),
  /** For a goal that compares, a digest of the rows that it chose among. */
  among: string().optional(),
  ...snapshot
});
var step = object({
  targets: array(target).optional(),
  goal: string().optional(),
  plan: array(move).optional()
});
var file = object({ version: literal(VERSION), steps: record(string(), step) });
var MemoryStore = class {
  #folder;
  #warn;
  /** Files that a later release wrote. They are never overwritten. */
  #newer = /* @__PURE__ */ new Set();
  constructor(state, warn) {
    this.#folder = path.join(state, "memory");
    this.#warn = warn;
  }
  async read(suite, testCase) {
    const place = this.#placeOf(suite, testCase);
    try {
      const data = JSON.parse(new TextDecoder().decode(await fs.readFile(place)));
      if (data?.version > VERSION) this.#newer.add(place);
      return new Map(Object.entries(file.parse(data).steps));
    } catch (error) {
      const cause = this.#newer.has(place) ? "is from a later release" : `is damaged (${error instanceof ZodError ? "it has the wrong shape" : messageOf(error)})`;
      if (error.code !== "ENOENT")
        this.#warn(`${place} ${cause}, so this case ran without its memory`);
      return /* @__PURE__ */ new Map();
    }
  }
  async write(suite, testCase, before, after) {
    const place = this.#placeOf(suite, testCase);
    if (this.#newer.has(place) || format(after) === format(before)) return;
    try {
      await fs.mkdir(path.dirname(place), { recursive: true });
      await (0, import_write_file_atomic.default)(place, format(after), { fsync: false });
    } catch (error) {
      this.#unsaved(error);
    }
  }
  /** For a file that several processes add to: they take turns, so that none undoes another's change. */
  async update(suite, testCase, change) {
    const place = this.#placeOf(suite, testCase);
    const { default: lockfile } = await import("./proper-lockfile-L7THGO22.js");
    try {
      await fs.mkdir(path.dirname(place), { recursive: true });
      const release = await lockfile.lock(place, { ...LOCKING, onCompromised: () => void 0 });
      try {
        const before = await this.read(suite, testCase);
        await this.write(suite, testCase, before, change(before));
      } finally {
        await release();
      }
    } catch (error) {
      this.#unsaved(error);
    }
  }
  #unsaved(error) {
    this.#warn(`memory could not be saved under ${this.#folder} (${error.code})`);
  }
  #placeOf(suite, testCase) {
    const safe = (id) => id.replace(/[^\p{L}\p{M}\p{N}_-]/gu, (sign) => `%${Buffer.from(sign).toString("hex")}`);
    return path.join(this.#folder, safe(suite), `${safe(testCase)}.json`);
  }
};
function format(memory) {
  const text = JSON.stringify(file.parse({ version: VERSION, steps: Object.fromEntries(memory) }), null, 2);
  return `${text.replace(/(?<="(?:shared|others)": )\[\n(.*?)\n +\]/gs, (_, items) => `[${items.trim().replace(/\n +/g, " ")}]`)}
`;
}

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
var REMARK = /\s*[([]\s*(required|optional|mandatory|current|new|beta|opens? in [^)]*|(ctrl|cmd|alt|⌘)[^)]*|\d+\+?( \w+)?)\s*[)\]]|,? (required|optional)$/gi;
function fitOf(wanted, name) {
  if (plain(wanted) === plain(name)) return Fit.exact;
  const key = wordsOf(wanted).join("");
  if (!key) return void 0;
  const same = (text) => wordsOf(text).join("") === key;
  if (same(name) || same(plain(name).replace(REMARK, ""))) return Fit.loose;
  return void 0;
}
var PART_BREAK = new RegExp("\\n| [-\u2013\u2014|\xB7\u2022/] |[([]|[)\\]]|: | or |(?<=\\p{L})\\/(?=\\p{L})| (?=[+-]?\\p{Sc} ?\\d|\\d[\\d.,]* ?\\p{Sc})", "iu");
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
  MemoryStore,
  Fit,
  collapse,
  includesText,
  wordsOf,
  squash,
  fitOf,
  sameButForArticles,
  sameField
};
