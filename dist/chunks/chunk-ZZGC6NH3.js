import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  keysOf,
  named
} from "./chunk-BRCS6EB3.js";
import {
  shortDigest
} from "./chunk-JEOM3X6T.js";
import {
  require_lib
} from "./chunk-MRWSLLZC.js";
import {
  ZodError,
  _enum,
  array,
  boolean,
  literal,
  number,
  object,
  record,
  string,
  tuple
} from "./chunk-HGTEIDRE.js";
import {
  messageOf
} from "./chunk-FBBDEXPI.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/engine/healing/memory.ts
var import_write_file_atomic = __toESM(require_lib(), 1);
import fs from "node:fs/promises";
import path from "node:path";

// src/engine/model/moves.ts
var MOVE_TYPES = [
  "click",
  "type",
  "select",
  "check",
  "uncheck",
  "press",
  "double_click",
  "right_click",
  "hover",
  "drag",
  "scroll"
];
function directionOf(value) {
  return ["up", "down", "top", "bottom"].find((direction) => direction === value?.trim().toLowerCase());
}
function actionOfMove(move2, name, value) {
  const target2 = named(name);
  switch (move2) {
    case "click":
    case "hover":
      return { type: move2, target: target2 };
    case "double_click":
      return { type: "click", target: target2, count: 2 };
    case "right_click":
      return { type: "click", target: target2, button: "right" };
    case "type":
      return { type: "fill", target: target2, value };
    case "select":
      return { type: "select", target: target2, values: [value] };
    case "check":
    case "uncheck":
      return { type: "toggle", target: target2, on: move2 === "check" };
    case "press":
      return { type: "press-in", target: target2, keys: keysOf(value) ?? value };
    case "drag":
      return { type: "drag", target: target2, onto: placeNamed(value) };
    case "scroll": {
      const to = directionOf(value);
      return to ? { type: "scroll", to } : { type: "reveal", target: target2 };
    }
  }
}
function placeNamed(name) {
  const [, id, testId] = /^(?:css=(#[\w-]+)|testid=(.+))$/.exec(name) ?? [];
  if (!id && !testId) return named(name);
  const selector = id ? { engine: "css", value: id } : { engine: "testid", value: testId ?? "" };
  return { phrase: `'${name}'`, readings: [{ name, literal: true, selector }] };
}

// src/engine/healing/memory.ts
var VERSION = 1;
var LOCKING = { realpath: false, stale: 5e3, retries: { retries: 200, minTimeout: 5, maxTimeout: 50 } };
var snapshot = {
  element: object({ tag: string() }).catchall(string()),
  shared: array(string()),
  others: array(string())
};
var marks = {
  /** A digest of the data that it was chosen among. */
  among: string().optional(),
  /** A digest of the text around it and of its picture, where its description does not tell it from others. */
  mark: string().optional(),
  /** Where nothing else tells it from others: which of how many it is, counting from 1. */
  twin: tuple([number(), number()]).optional()
};
var target = object({
  action: string(),
  /** The sentence's words for it. With other words it is another target. */
  words: string(),
  /** The sentence says in which row or section it is. */
  scoped: boolean().optional(),
  /** Its name when the words last found it. Absent when they never did, and a model picked it. */
  found_as: string().optional(),
  ...marks,
  ...snapshot
});
var move = object({
  action: _enum(MOVE_TYPES),
  value: string().optional(),
  /** The value was read off the page, so it is typed again only if the page still shows it. */
  copied: boolean().optional(),
  /** Where in a picture or a canvas to point, in pixels from its top left corner. */
  at: tuple([number(), number()]).optional(),
  ...marks,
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
  return `${text.replace(/(?<="(?:shared|others|twin|at)": )\[\n(.*?)\n +\]/gs, (_, items) => `[${items.trim().replace(/\n +/g, " ")}]`)}
`;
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

// src/shared/unique-values.ts
var UNIQUE = /^made_up_(email|name|number)_[a-f\d]{4}_(\S+)$/;
var LETTERS = "abcdefghijklmnopqrstuvwxyz";
var SHORTEST = 8;
function domainOfEmail(value) {
  return /^[^\s@]+@([\w-]+(?:\.[\w-]+)+)$/.exec(value)?.[1];
}
function uniqueNameOf(value) {
  const id = shortDigest(value.toLowerCase()).slice(0, 4);
  const domain = domainOfEmail(value);
  if (domain) return `made_up_email_${id}_${domain}`;
  return /^\d+$/.test(value) ? `made_up_number_${id}_${value.length}` : `made_up_name_${id}_${Math.max(value.length, SHORTEST)}`;
}
function uniqueShapeOf(name) {
  const [, kind, rest = ""] = UNIQUE.exec(name) ?? [];
  if (kind === "email") return { length: 12, alphabets: [LETTERS], suffix: `@${rest}` };
  if (!kind || !/^\d{1,4}$/.test(rest)) return void 0;
  return { length: Number(rest), alphabets: [kind === "number" ? "123456789" : LETTERS] };
}
function shapeOfVariable(name) {
  return madeUpShapeOf(name) ?? uniqueShapeOf(name);
}

export {
  MOVE_TYPES,
  directionOf,
  actionOfMove,
  MemoryStore,
  madeUpNameOf,
  madeUpShapeOf,
  passwordFrom,
  domainOfEmail,
  uniqueNameOf,
  uniqueShapeOf,
  shapeOfVariable
};
