import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isSafeId
} from "./chunk-SPZAKXUD.js";
import {
  parseJson
} from "./chunk-NVBJSW4V.js";
import {
  escapeRegExp
} from "./chunk-U3QSCI3G.js";

// src/diagnose/logs/backend.ts
var PAGE_SIZE = 1e3;
var MOST_PAGES = 5;
var LogStoreError = class extends Error {
  /** How long to wait before the next poll. `NEVER` if polling again cannot help. */
  retryAfterMs;
  constructor(description, retryAfterMs = 0) {
    super(description);
    this.retryAfterMs = retryAfterMs;
  }
};
var NEVER = Number.POSITIVE_INFINITY;
async function runAll(queries, run) {
  let firstGap;
  for (const query of queries) {
    const gap = await run(query);
    firstGap ??= gap;
  }
  if (firstGap) throw new LogStoreError(`gave a partial result (${firstGap})`);
}
var TOO_MANY = `only the first ${PAGE_SIZE * MOST_PAGES} entries were read`;

// src/diagnose/logs/ids.ts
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
  /** A fast check that ignores token boundaries, so it also finds an id next to a colour code. */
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

// src/diagnose/logs/fields.ts
var DEEPEST = 6;
var CONTAINER = /^(?:logattributes|attributes|fields|extra|context|labels)(?=.)/;
var LOGFMT_PAIR = /([\w.@/-]+)=("(?:[^"\\]|\\.)*"|[^\s"]*)(?:\s+|$)/gy;
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fieldsOf(record) {
  const fields = /* @__PURE__ */ new Map();
  const visit = (value, path, depth) => {
    if (isRecord(value) && depth < DEEPEST) {
      for (const [key, inner] of Object.entries(value)) {
        visit(inner, path + key.toLowerCase().replace(/[^a-z\d]/g, ""), depth + 1);
      }
    } else if (value !== null && value !== void 0 && value !== "") {
      fields.set(path, value);
      const bare = path.replace(CONTAINER, "");
      if (!fields.has(bare)) fields.set(bare, value);
    }
  };
  visit(record, "", 0);
  return fields;
}
function textIn(fields, keys) {
  for (const value of keys.map((key) => fields.get(key))) {
    if (typeof value === "string" || typeof value === "number") return String(value);
    if (Array.isArray(value) && value.length > 0 && value.every((line) => typeof line === "string")) {
      return value.map((line) => line.trimEnd()).join("\n");
    }
  }
  return void 0;
}
function timeIn(fields) {
  const text = textIn(fields, ["timestamp", "time", "ts", "timeunixnano", "asctime", "date"]) ?? "";
  let time = Number(text) * 1e3 || Date.parse(text);
  while (Number.isFinite(time) && time > 1e14) time /= 1e3;
  return Number.isFinite(time) ? time : void 0;
}
function parseLogfmt(line, fewestPairs = 2) {
  const pairs = [...line.matchAll(LOGFMT_PAIR)];
  if (pairs.length < fewestPairs || pairs.reduce((length, [pair]) => length + pair.length, 0) < line.length)
    return void 0;
  const unquoted = (value) => value.startsWith('"') ? String(parseJson(value) ?? value.slice(1, -1)) : value;
  return Object.fromEntries(pairs.map(([, key = "", value = ""]) => [key, unquoted(value)]));
}

// src/diagnose/logs/levels.ts
var WORDS = {
  trace: "trace|trc|finest|finer|silly",
  debug: "debug|dbg|fine|verbose",
  info: "info|inf|information|notice",
  warn: "warn|warning|wrn",
  error: "error|err|severe|exception",
  fatal: "fatal|ftl|critical|crit|alert|emerg|emergency|panic|dpanic"
};
var LEVELS = Object.keys(WORDS);
var LEVEL_OF_WORD = new Map(LEVELS.flatMap((level) => WORDS[level].split("|").map((word) => [word, level])));
var SYSLOG = ["fatal", "fatal", "fatal", "error", "warn", "info", "info", "debug"];
var LOWER = Object.values(WORDS).join("|");
var LEVEL_WORD = LOWER.toUpperCase();
var IN_LINE = new RegExp(
  String.raw`(?<![\w/=-])(${LEVEL_WORD})(?![\w/=-])|(?:\[|\blevel"?[=:] ?"?)(${LOWER}|${LEVEL_WORD})\b(?![=:_-])` + String.raw`|^(?:[\d[][\d\s:.,/TZ+\]-]*)?(?!trace)(${LOWER})[:\t]`
);
function levelNamed(value) {
  if (!value) return void 0;
  if (!/^\d+$/.test(value)) return LEVEL_OF_WORD.get(value.toLowerCase().replace(/[\s\d+-]/g, ""));
  return SYSLOG[Number(value)] ?? LEVELS[Math.min(Math.floor(Number(value) / 10), LEVELS.length) - 1];
}
function levelOfSeverity(value) {
  return LEVELS[Math.floor((Number(value) - 1) / 4)];
}
function levelInLine(line) {
  const [, upper, marked, leading] = IN_LINE.exec(line.slice(0, 200)) ?? [];
  return levelNamed(upper ?? marked ?? leading);
}

// src/diagnose/logs/trailing-fields.ts
var PAIR_OR_WORD = /([\w.@/-]+=(?:"(?:[^"\\]|\\.)*"|[^\s"]*))(?!\S)|\S+/g;
var MOST_OBJECTS = 3;
function trailingFields(line) {
  const opening = /\s\{"/g;
  for (let tries = 0; line.endsWith("}") && tries < MOST_OBJECTS; tries++) {
    const start2 = opening.exec(line)?.index;
    if (start2 === void 0) break;
    const json = parseJson(line.slice(start2));
    if (isRecord(json)) return { words: line.slice(0, start2).trimEnd(), fields: fieldsOf(json) };
  }
  let start;
  for (const { 1: pair, index } of line.matchAll(PAIR_OR_WORD)) start = pair ? start ?? index : void 0;
  const pairs = start === void 0 ? void 0 : parseLogfmt(line.slice(start), 1);
  return pairs && { words: line.slice(0, start).trimEnd(), fields: fieldsOf(pairs) };
}

export {
  PAGE_SIZE,
  MOST_PAGES,
  LogStoreError,
  NEVER,
  runAll,
  TOO_MANY,
  spellingsOf,
  batchesOf,
  declaredId,
  IdFinder,
  isRecord,
  fieldsOf,
  textIn,
  timeIn,
  parseLogfmt,
  LEVEL_WORD,
  levelNamed,
  levelOfSeverity,
  levelInLine,
  trailingFields
};
