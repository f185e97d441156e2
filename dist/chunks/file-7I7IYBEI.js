import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  entriesIn
} from "./chunk-7TGXMDJU.js";
import {
  isBefore,
  readText
} from "./chunk-BDE3BQNX.js";
import {
  MOST_LOOSE_LINES
} from "./chunk-U5SVLWYB.js";
import {
  LogTrouble,
  NEVER
} from "./chunk-IPEF7URN.js";
import {
  IdFinder,
  spellingsOf
} from "./chunk-ACBBFVO3.js";
import {
  parseJson
} from "./chunk-NLODHNHG.js";
import "./chunk-REVHPYEP.js";
import {
  messageOf
} from "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/diagnose/logs/file.ts
import fs from "node:fs/promises";
import { StringDecoder } from "node:string_decoder";

// src/diagnose/logs/sieve.ts
var SAMPLE_LENGTH = 6;
var HASH_BITS = 22;
var LOWER_CASE_BIT = 32;
function sieveFor(ids) {
  const finder = new IdFinder(ids);
  const spellings = ids.flatMap(spellingsOf);
  const lengths = [...new Set(spellings.map(({ length }) => length))];
  const longest = Math.max(...lengths);
  const step = Math.min(...lengths) - SAMPLE_LENGTH + 1;
  const known = new Uint8Array(2 ** HASH_BITS);
  for (const spelling of spellings) {
    for (let start = 0; start < step; start++) known[hashAt(spelling, start)] = 1;
  }
  return (text) => {
    for (let start = 0; start + SAMPLE_LENGTH <= text.length; start += step) {
      if (known[hashAt(text, start)] && finder.mayBeIn(text.substring(start - step, start + longest))) return true;
    }
    return false;
  };
}
function hashAt(text, start) {
  let hash = 0;
  for (let index = start; index < start + SAMPLE_LENGTH; index++) {
    hash = Math.imul(hash + (text.charCodeAt(index) | LOWER_CASE_BIT), 2654435761);
  }
  return hash >>> 32 - HASH_BITS;
}

// src/diagnose/logs/scanner.ts
var LOOK_BACK = 16 * 1024;
var MOST_HELD = 1024 * 1024;
var KEPT_END = 32 * 1024;
var Scanner = class {
  #search;
  #mayHaveId;
  #held = "";
  /** The number of the first entry held, so that it replaces itself when it is read again. */
  #number = 0;
  constructor(search) {
    this.#search = search;
    this.#mayHaveId = sieveFor(search.ids);
  }
  push(block) {
    this.#held += block;
    if (block.includes("\n")) this.flush();
    if (this.#held.length > MOST_HELD) this.#held = this.#withoutMiddle(this.#held);
  }
  /** Adds what has arrived to the findings, a last line with no end too. */
  flush() {
    const text = this.#held;
    this.#held = this.#mayHaveId(text) ? this.#collect(text) : text.slice(text.lastIndexOf("\n", text.length - LOOK_BACK) + 1);
  }
  /** What comes next is another log. */
  restart() {
    this.#number += this.#held.split("\n").length;
    this.#held = "";
  }
  /** Returns the text of the entries that later lines may yet join. */
  #collect(text) {
    const { finder, findings, from } = this.#search;
    const lines = text.split("\n");
    const unfinished = lines.at(-1) ?? "";
    const isHalfWritten = /^\{/.test(unfinished) && parseJson(unfinished) === void 0;
    const entries = entriesIn(isHalfWritten ? lines.slice(0, -1) : lines, finder);
    for (const [index, { text: printed, instant: collected }] of entries.entries()) {
      if (!finder.mayBeIn(printed)) continue;
      const { entry, whole, instant } = readText(printed);
      if (isBefore(from, collected ?? instant)) continue;
      findings.add(finder.in(whole), entry, { key: this.#number + index, order: this.#number + index });
    }
    const settled = entries.filter(({ end }) => end + MOST_LOOSE_LINES + 1 < lines.length).length;
    this.#number += settled;
    return lines.slice(entries[settled]?.start ?? -1).join("\n");
  }
  #withoutMiddle(text) {
    const ids = this.#search.finder.in(text).join(" ");
    return `${text.slice(0, KEPT_END)} \u2026 ${ids} \u2026 ${text.slice(-KEPT_END)}`;
  }
};

// src/diagnose/logs/file.ts
var BLOCK_BYTES = 256 * 1024;
function file({ path }, search) {
  const scanner = new Scanner(search);
  const buffer = Buffer.alloc(BLOCK_BYTES);
  let bookmark;
  async function readOn(handle, place, size) {
    while (place.offset < size) {
      search.signal.throwIfAborted();
      const { bytesRead } = await handle.read(buffer, 0, BLOCK_BYTES, place.offset);
      if (bytesRead === 0) return;
      place.decoder ??= new StringDecoder(buffer.readUInt16LE() === 65279 ? "utf16le" : "utf8");
      place.offset += bytesRead;
      scanner.push(place.decoder.write(buffer.subarray(0, bytesRead)));
    }
  }
  async function readAppended() {
    const stats = await fs.stat(path);
    if (!stats.isFile()) throw new LogTrouble(`cannot read ${path}, which is not a file; check LOG_FILE`, NEVER);
    if (bookmark?.inode !== stats.ino || stats.size < bookmark.offset) {
      bookmark = { inode: stats.ino, offset: 0 };
      scanner.restart();
    }
    const handle = await fs.open(path);
    await readOn(handle, bookmark, stats.size).finally(() => handle.close());
    scanner.flush();
  }
  return {
    firstPauseMs: 250,
    poll: () => readAppended().catch((error) => {
      if (error.code === "ENOENT") throw new LogTrouble(`found no file at ${path}; check LOG_FILE`);
      throw error.syscall ? new LogTrouble(`cannot read ${path} (${messageOf(error)}); check LOG_FILE`, NEVER) : error;
    })
  };
}
export {
  file
};
