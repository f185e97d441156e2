import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  foldCase,
  mergeSpans,
  replaceSpans,
  spansOf,
  standsAlone
} from "./chunk-OM36KAWA.js";
import {
  mapTexts
} from "./chunk-U3QSCI3G.js";

// src/shared/decode.ts
var MOST_LEVELS = 10;
var ESCAPE = new RegExp(
  [
    // One character in UTF-8, whose first byte gives its length.
    /%(?:[0-7][\da-f]|[cd][\da-f]%[\da-f]{2}|e[\da-f](?:%[\da-f]{2}){2}|f[0-4](?:%[\da-f]{2}){3})/,
    /\\(?:u[\da-f]{4}|x[\da-f]{2}|[nrt]|[^a-z\d])/,
    /&(?:#\d{1,10}|#x[\da-f]{1,10}|amp|lt|gt|quot|apos|nbsp);/
  ].map(({ source }) => source).join("|"),
  "gi"
);
var NAMED = {
  "\\n": "\n",
  "\\r": "\r",
  "\\t": "	",
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&apos;": "'",
  "&nbsp;": " "
};
var SEPARATORS = /[\s\-\u2010-\u2015\u00ad\u200b+\\]+/g;
function levelsOf(text) {
  let last = { text, sourceOf: (span) => span };
  const levels = [last];
  while (levels.length <= MOST_LEVELS) {
    const outer = last;
    const inner = rewritten(outer.text, ESCAPE, outer.text.replace(ESCAPE, characterOf), characterOf);
    if (inner.text === outer.text) break;
    last = { text: inner.text, sourceOf: (span) => outer.sourceOf(inner.sourceOf(span)) };
    levels.push(last);
  }
  return levels;
}
function ungrouped(text) {
  return rewritten(text, SEPARATORS, text.replace(SEPARATORS, ""), () => "");
}
function characterOf(escaped) {
  const named = NAMED[escaped.toLowerCase()];
  if (named) return named;
  if (escaped.startsWith("%")) return Buffer.from(escaped.replaceAll("%", ""), "hex").toString();
  if (escaped.length === 2) return escaped.charAt(1);
  const code = Number.parseInt(escaped.replace(/^\\.|^&#x?/i, ""), /^&#\d/.test(escaped) ? 10 : 16);
  return code <= 1114111 ? String.fromCodePoint(code) : escaped;
}
function rewritten(source, pattern, text, replacement) {
  let places;
  const placesOf = () => {
    const [starts, ends] = [new Int32Array(text.length), new Int32Array(text.length)];
    let [from, to] = [0, 0];
    const copyUpTo = (end) => {
      for (; from < end; from++, to++) {
        starts[to] = from;
        ends[to] = from + 1;
      }
    };
    for (const { 0: match, index } of source.matchAll(pattern)) {
      copyUpTo(index);
      from += match.length;
      for (let left = replacement(match).length; left > 0; left--, to++) {
        starts[to] = index;
        ends[to] = from;
      }
    }
    copyUpTo(source.length);
    return { starts, ends };
  };
  const sourceOf = ({ start, end }) => {
    places ??= placesOf();
    return { start: places.starts[start], end: places.ends[end - 1] };
  };
  return { text, sourceOf };
}

// src/shared/piece-index.ts
var SHORTEST_PIECE = 12;
var DENSE = 5e4;
var PieceIndex = class {
  #pieces = /* @__PURE__ */ new Set();
  /** Marks the hash of each piece's last four characters, which rules out most positions without a look-up. */
  #endings = new Uint8Array(65536);
  add(text) {
    let hash = 0;
    for (let end = 1; end <= text.length; end++) {
      hash = nextHash(hash, text.charCodeAt(end - 1));
      const isKept = text.length <= DENSE || end % SHORTEST_PIECE === 0 || end === text.length;
      if (end < SHORTEST_PIECE || !isKept) continue;
      this.#pieces.add(text.slice(end - SHORTEST_PIECE, end));
      this.#endings[hash] = 1;
    }
  }
  spansIn(text) {
    const spans = [];
    let hash = 0;
    for (let end = 1; end <= text.length; end++) {
      hash = nextHash(hash, text.charCodeAt(end - 1));
      const start = end - SHORTEST_PIECE;
      if (!this.#endings[hash] || start < 0 || !this.#pieces.has(text.slice(start, end))) continue;
      const last = spans.at(-1);
      if (last && start <= last.end) last.end = end;
      else spans.push({ start, end });
    }
    return spans;
  }
};
function nextHash(hash, code) {
  return (hash << 4 ^ code) & 65535;
}

// src/shared/redact.ts
var REDACTED = "[redacted]";
var STRUCTURAL = new Set(
  "id caseId fingerprint class status kind hook type severity resolved_by not_filed depends_on file screenshot video".split(
    " "
  )
);
var SHORT = 4;
var LONGEST_SEARCH = 200;
var LONG_PIECE = 32;
var LETTER = /[a-z\d]/;
var HOST = /^[a-z][a-z\d+]*:\/\/[^/?#@\s]*(?=[/?#]|$)/;
var Redactor = class {
  #secrets = /* @__PURE__ */ new Set();
  #pieces = new PieceIndex();
  /** These can only be in a text that holds a piece, so most texts are not searched for them. */
  #withPieces = [];
  #withoutPieces = [];
  get isEmpty() {
    return this.#secrets.size === 0;
  }
  /** As when a field has cut a secret short. */
  startsSecret(text) {
    return text.length >= SHORT && [...this.#secrets].some((secret) => foldCase(secret).startsWith(foldCase(text)));
  }
  add(secret) {
    const trimmed = secret.trim();
    if (!trimmed || this.#secrets.has(trimmed)) return;
    this.#secrets.add(trimmed);
    this.#addSpelling(trimmed);
    if (trimmed.length < SHORT) return;
    for (const { text } of levelsOf(trimmed).slice(1)) if (text.trim().length >= SHORT) this.#addSpelling(text);
    this.#addSpelling(Buffer.from(trimmed).toString("hex"));
    for (const text of new Set([trimmed, JSON.stringify(trimmed).slice(1, -1)].flatMap(base64Spellings)))
      this.#addSpelling(text, true);
  }
  text(text, { onlyWhole = false } = {}) {
    if (this.#secrets.size === 0) return text;
    const found = levelsOf(text).flatMap((level) => this.#spansIn(level.text, onlyWhole).map(level.sourceOf));
    if (found.length === 0) return text;
    return replaceSpans(text, mergeSpans([...found, ...spansOf(text, REDACTED)]), () => REDACTED);
  }
  /** A copy of plain data with every text in it redacted. */
  data(value) {
    return mapTexts(value, (text) => this.text(text), STRUCTURAL);
  }
  #addSpelling(written, isBase64 = false) {
    const whole = foldCase(written);
    const telling = ungrouped(whole.slice(HOST.exec(whole)?.[0].length)).text;
    this.#pieces.add(telling);
    const spellings = telling.length >= SHORTEST_PIECE ? this.#withPieces : this.#withoutPieces;
    for (const text of /* @__PURE__ */ new Set([whole.slice(0, LONGEST_SEARCH), whole.slice(-LONGEST_SEARCH)])) {
      const bare = ungrouped(text).text;
      spellings.push({ text, bare: bare.length >= SHORT || /\s/.test(text) ? bare : "", isBase64 });
    }
  }
  #spansIn(written, onlyWhole) {
    const text = foldCase(written);
    const bare = ungrouped(text);
    const pieces = this.#pieces.spansIn(bare.text).map(bare.sourceOf);
    const spansOfWhole = (spelling) => {
      const isDistinct = spelling.bare.length >= (/\s/.test(spelling.text) ? SHORT : SHORTEST_PIECE);
      const spans = [
        ...spansOf(text, spelling.text, (span) => spelling.text.length >= SHORT || standsAlone(text, span, LETTER)),
        ...spansOf(
          bare.text,
          spelling.bare,
          (span) => isDistinct || standsAlone(text, bare.sourceOf(span), LETTER)
        ).map(bare.sourceOf)
      ];
      return spelling.isBase64 ? spans.map((span) => withPadding(text, span)) : spans;
    };
    return [
      ...this.#withoutPieces.flatMap(spansOfWhole),
      ...pieces.length > 0 ? this.#withPieces.flatMap(spansOfWhole) : [],
      ...pieces.filter((span) => !onlyWhole && givesAway(written, span))
    ];
  }
};
function givesAway(text, { start, end }) {
  const piece = text.slice(start, end);
  const bare = ungrouped(piece).text;
  if (bare.length >= LONG_PIECE) return true;
  const isCut = /(…|\.{3}) ?$/.test(text.slice(Math.max(0, start - 4), start)) || /^ ?(…|\.{3})/.test(text.slice(end, end + 4));
  const hasCode = bare.match(/\w{12,}/g)?.some((run) => /\d/.test(run)) ?? false;
  return isCut || hasCode || /\w{16}|[a-z][A-Z]\S*[a-z][A-Z]/.test(piece);
}
function base64Spellings(secret) {
  const bytes = Buffer.from(secret);
  return [0, 1, 2].flatMap(
    (offset) => ["base64", "base64url"].map(
      (alphabet) => Buffer.concat([Buffer.alloc(offset), bytes]).toString(alphabet).slice(Math.ceil(offset * 8 / 6), Math.floor((offset + bytes.length) * 8 / 6))
    )
  ).filter((core) => core.length > SHORT);
}
function withPadding(text, { start, end }) {
  return { start, end: end + (/^[\w+/-]?==?/.exec(text.slice(end, end + 3))?.[0].length ?? 0) };
}

export {
  REDACTED,
  Redactor
};
