import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  propose,
  withdraw
} from "./chunks/chunk-V4JCJV2O.js";
import {
  fileNameFor,
  positionIn,
  routeOf
} from "./chunks/chunk-QPKISZ2M.js";
import {
  Advisor,
  MARKUP,
  SLOT,
  Stage,
  Tabs,
  Traffic,
  ask,
  askHandle,
  askOfMatches,
  describeElement,
  hasTwin,
  isGone,
  likeness,
  look,
  pickElement,
  recognise,
  scriptLoader,
  survey,
  unlessSlow,
  veto
} from "./chunks/chunk-GVTUNJEK.js";
import {
  MemoryStore,
  fitOf,
  sameButForArticles,
  sameField,
  squash,
  wordsOf
} from "./chunks/chunk-46SHVWXJ.js";
import {
  fillIn
} from "./chunks/chunk-AMEXU3HQ.js";
import {
  modelSettings
} from "./chunks/chunk-5VPT4CNE.js";
import "./chunks/chunk-EQSJHRMT.js";
import {
  ModelClient
} from "./chunks/chunk-XJIUOS2E.js";
import "./chunks/chunk-ACBBFVO3.js";
import "./chunks/chunk-EV24AI36.js";
import "./chunks/chunk-GYAOERJK.js";
import "./chunks/chunk-NLODHNHG.js";
import {
  DEFAULT_STATE
} from "./chunks/chunk-YWT2NVEU.js";
import {
  printable
} from "./chunks/chunk-J6BTQQY5.js";
import "./chunks/chunk-MRWSLLZC.js";
import "./chunks/chunk-HGTEIDRE.js";
import {
  REDACTED,
  Redactor
} from "./chunks/chunk-TYHSNWPG.js";
import {
  clip,
  mapTexts,
  quote
} from "./chunks/chunk-REVHPYEP.js";
import {
  UsageError,
  messageOf
} from "./chunks/chunk-NXEYHQYW.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/cached.ts
function cached(cache, key, compute) {
  if (!cache.has(key)) cache.set(key, compute(key));
  return cache.get(key);
}

// src/library/selector-words.ts
var QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
var PART = new RegExp(
  String.raw`[#.](?<word>[\p{L}\d_-]+)|\[(?<attribute>[\w-]+)\s*[*^$~]?=\s*(?<value>${QUOTED}|[^\]\s]+)\s*[is]?\]|:(?:has-text|text-is|text)\((?<text>${QUOTED})\)|:visible`,
  "guy"
);
var ID_ATTRIBUTE = /^(id|name|data-(test-?id|test|cy|qa))$/;
var TEXT_ATTRIBUTE = /^(aria-label|placeholder|title|alt)$/;
var STYLE = /^(form-control|(btn|button)--?(primary|secondary|success|danger|warning|info|light|dark|lg|sm|block))$/;
var FIELD = /textbox|combobox|select/;
var ROLES = [
  [/^(button|btn)$/, /button|clickable/],
  [/^(a|link)$/, /link/],
  [/^(textarea|textbox|searchbox|select|combobox)$/, FIELD],
  [/^(input|field)$/, /textbox|combobox|select|checkbox|radio|file|button/]
];
function readSelector(selector) {
  const whole = selector.trim().replace(/\s*>>\s*visible=true$/, "");
  const outline = whole.replace(new RegExp(String.raw`${QUOTED}|\\.`, "g"), blank).replace(/\[[^\]]*\]|\([^)]*\)/g, blank);
  const start = /^.*>>\s*/s.exec(outline)?.[0].length ?? 0;
  const step = whole.slice(start);
  const before = (end) => whole.slice(0, end).replace(/[\s>]+$/, "") || void 0;
  const [, engine, body = ""] = /^([\w:-]+)=(.*)$/s.exec(step) ?? [];
  if (engine === "text" || /^["']/.test(step)) return { names: textNames(engine ? body : step), within: before(start) };
  if (engine === "role") return { ...readCompound(body, true), within: before(start) };
  if (engine && ID_ATTRIBUTE.test(engine)) return { ...readCompound(`[${engine}=${body}]`), within: before(start) };
  if (engine && engine !== "css" || /[,+~]/.test(outline.slice(start))) return { names: [] };
  const inner = start + (/^.*[\s>]/s.exec(outline.slice(start))?.[0].length ?? 0);
  return { ...readCompound(whole.slice(inner).replace(/^css=/, "")), within: before(inner) };
}
function evidenceOf({ names, roles }, element) {
  const { role = "", name = "" } = element;
  if (names.length === 0 || roles?.test(role) === false) return void 0;
  const borne = names.map((wanted) => {
    const isCalled = (text) => fitOf(wanted, text) !== void 0 || sameButForArticles(wanted, text) || FIELD.test(role) && sameField(wanted, text);
    if (isCalled(name)) return `its name '${name}'`;
    const ids = { "test id": element.testId, id: element.id, "field name": element.field };
    const [kind, id] = Object.entries(ids).find(([, value]) => value && isCalled(tellingWords(value).join(" "))) ?? [];
    return kind && `its ${kind} '${id}'`;
  });
  return borne.every(Boolean) ? `the selector's words are ${[...new Set(borne)].join(" and ")}` : void 0;
}
function withoutValues(selector, generalise) {
  return selector.replace(new RegExp(String.raw`${QUOTED}|#\S+`, "g"), (piece) => generalise(piece));
}
function readCompound(compound, isRole = false) {
  const [tag = ""] = /^[a-z][\w-]*/i.exec(compound) ?? [];
  const parts = [...compound.slice(tag.length).matchAll(PART)];
  if (tag + parts.map(([part]) => part).join("") !== compound) return { names: [] };
  const kinds = [tag];
  const names = [];
  for (const { word, attribute = "", value = "", text } of parts.map(({ groups = {} }) => groups)) {
    if (text || isRole || TEXT_ATTRIBUTE.test(attribute)) {
      if (isRole && attribute !== "name") return { names: [] };
      names.push(...textNames(text ?? value));
    } else if (word || ID_ATTRIBUTE.test(attribute)) {
      const id = word ?? unquoted(value);
      if (STYLE.test(id)) continue;
      const telling = tellingWords(id);
      kinds.push(...wordsInId(id).filter((piece) => MARKUP.test(piece)));
      if (telling.length > 0 && telling.every((piece) => SLOT.test(piece))) return { names: [] };
      if (telling.length > 0) names.push(telling.join(" "));
    } else if (attribute && attribute !== "type") return { names: [] };
  }
  const [roles] = kinds.flatMap((kind) => ROLES.find(([words]) => words.test(kind))?.[1] ?? []);
  return { names, roles: roles ?? (isRole ? new RegExp(`^${tag}$`) : void 0) };
}
function textNames(text) {
  return text.startsWith("/") ? [] : [unquoted(text.trim())];
}
function wordsInId(id) {
  return wordsOf(id.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").replace(/[_-]/g, " "));
}
function tellingWords(id) {
  return wordsInId(id).filter((word) => !MARKUP.test(word));
}
function unquoted(text) {
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1).replace(/\\(.)/g, "$1") : text;
}
function blank(text) {
  return "_".repeat(text.length);
}

// src/library/clues.ts
var STATE_WORD = "active|selected|current|ready|loaded|hydrated|open|show|visible|enabled|disabled|done|completed|valid|invalid|error|success|danger|warning|failed";
var STATE = new RegExp(
  String.raw`:(enabled|disabled|checked|focus|hover|valid|invalid)|\bnot\(|[[@](aria-(busy|selected|checked|pressed|expanded|current|disabled|invalid|hidden)|disabled|checked|selected|pressed|expanded|open|data-(state|status|ready|loaded|hydrated))\b|\.(?!(btn|button)-\w)([\w-]+[-_])?(${STATE_WORD})(?![\w-])`
);
var CLASS_VALUE = new RegExp(String.raw`[[@]class\s*(?:[*^$~|]?=|,)\s*(${QUOTED}|[\w-]+)`, "g");
var VALUE = new RegExp(
  String.raw`(?:[[@](?<attribute>[\w:-]+)\s*(?:[*^$~|]?=|,)\s*(?<value>${QUOTED}|[^\]\s)]+))|(?:^|>>)\s*(?<engine>text|id|data-[\w-]+)=(?<argument>${QUOTED}|(?:(?!>>).)+)|(?<text>${QUOTED})|#(?<id>[\w-]+)`,
  "g"
);
var MARKUP_ATTRIBUTE = /^(class|type|role|style|tabindex|formcontrolname|data-action|(ng|v|x|wire)[-:].*)$/i;
var ID_ATTRIBUTE2 = /^(id|for|(data-)?(test|cy|qa|automation)[\w-]*)$/i;
function asksForState(selector) {
  const withClasses = selector.replace(
    CLASS_VALUE,
    (_, names) => unquoted(names).replace(/^|\s+/g, " .").concat(" ")
  );
  return STATE.test(withClasses.replace(new RegExp(QUOTED, "g"), '""'));
}
function cluesIn(selector, within = "") {
  return [...selector.trim().matchAll(VALUE)].flatMap(({ index, groups = {} }) => {
    const { attribute = groups.id ? "id" : groups.engine, value = groups.argument ?? groups.text ?? groups.id } = groups;
    const text = unquoted(value?.trim() ?? "").replace(/^\/(.*)\/[a-z]*$/, "$1");
    const isOfContainer = index < within.length;
    const isMarkup = MARKUP_ATTRIBUTE.test(attribute ?? "") || ID_ATTRIBUTE2.test(attribute ?? "") && !(isOfContainer && /\d/.test(text));
    return isMarkup ? [] : [{ text, isKey: /^(id$|data-)/.test(attribute ?? ""), isOfContainer }];
  });
}
function isRemembered({ text, isKey }, { element, shared }) {
  const row = shared.includes("row") ? void 0 : element.row;
  if (isKey && row && !row.includes("\u2026")) return true;
  const { name, testId, id, field, href, alt, title, placeholder } = element;
  return [name, testId, id, field, href, alt, title, placeholder, row].some(
    (known) => known && squash(known).includes(squash(text))
  );
}

// src/library/recollection.ts
import { isDeepStrictEqual } from "node:util";
var FOLDER = "library";
var MOST_SIGHTINGS = 8;
var MOST_OTHERS = 200;
function recall(store, use) {
  return store.read(FOLDER, fileNameFor(use));
}
function sightingsIn(memory, { route }) {
  return memory.get(route)?.targets ?? [];
}
function sightingsBeyond(memory, use) {
  return [...memory].flatMap(([route, { targets = [] }]) => route === use.route ? [] : targets);
}
async function remember(store, use, recalled, seen) {
  const target = { action: "locate", words: use.selector, ...seen };
  const known = sightingsIn(recalled, use);
  if (isDeepStrictEqual(merged(known, target), known)) return;
  await store.update(FOLDER, fileNameFor(use), (memory) => {
    const routes = new Map(memory).set(use.route, { targets: merged(sightingsIn(memory, use), target) });
    return new Map([...routes].sort(([a], [b]) => a < b ? -1 : 1));
  });
}
function titleOf({ row }) {
  return row?.split(" | ")[0];
}
function merged(known, seen) {
  const same = known.find(({ element }) => identityOf(element) === identityOf(seen.element));
  if (same) {
    const shared = [.../* @__PURE__ */ new Set([...same.shared, ...seen.shared])];
    const others = [.../* @__PURE__ */ new Set([...same.others, ...seen.others])].slice(0, MOST_OTHERS).sort();
    return known.map((target) => target === same ? { ...same, shared, others } : target);
  }
  const rows = new Set(known.flatMap(({ element }) => titleOf(element) ?? []));
  return rows.size > 1 ? known : [...known, seen].slice(-MOST_SIGHTINGS);
}
function identityOf({ role, name, testId, id, field, href, row, near }) {
  return JSON.stringify([role, name, testId, id, field, href, row, near?.replace(/\d+/g, "")]);
}

// src/library/objections.ts
var FAMILIES = [/textbox|select|combobox/, /checkbox|radio/, /file/];
function objectionTo(element, { words, sightings, elsewhere, path }) {
  if (sightings.length > 0) {
    const isSame = hasHeadingOf(element, sightings) || sightings.some((seen) => isIdentified(seen, element));
    const hasLeftDialog = /dialog|modal/i.test(words.within ?? "") && !isSame;
    return objectionFromMemory(element, sightings) ?? (hasLeftDialog ? "it is not in the same dialog" : void 0);
  }
  if (elsewhere.length > 0 && !hasHeadingOf(element, elsewhere))
    return "the selector has only worked on other pages, under other headings";
  if (element.row !== void 0 && !words.within) return "it is in a row, and nothing says which row was meant";
  if (element.href === path) return "it only leads to this page";
  return veto({ name: words.names.join(" "), remembered: void 0 }, element);
}
function hasHeadingOf({ near }, sightings) {
  return sightings.some((seen) => seen.element.near === near);
}
function objectionFromMemory(element, sightings) {
  if (new Set(sightings.flatMap((seen) => titleOf(seen.element) ?? [])).size > 1)
    return "the selector has meant several rows";
  const onScreen = sightings.filter((seen) => element.near && seen.element.near === element.near);
  const binding = onScreen.length > 0 ? onScreen : sightings;
  const isRowKnown = binding.some((seen) => seen.element.row === element.row);
  return binding.map((seen) => {
    const was = isRowKnown ? { ...seen.element, row: element.row } : seen.element;
    return veto({ name: void 0, remembered: { ...seen, element: was } }, element) ?? mismatch(seen, element);
  }).find(Boolean);
}
function mismatch(seen, element) {
  const { element: was, shared } = seen;
  if (FAMILIES.some((family) => family.test(was.role ?? "") !== family.test(element.role ?? "")))
    return "it is another kind of control";
  if (isIdentified(seen, element)) return void 0;
  if (shared.includes("name") && squash(was.name ?? "") === squash(element.name ?? ""))
    return "another control had that name too";
  if (was.row === void 0 && element.row !== void 0) return "it belongs to a row";
  const wasShared = shared.some((key) => key !== "name" && was[key] === element[key]);
  return wasShared && was.name !== element.name ? "another control was marked in the same way" : void 0;
}
function isIdentified({ element: was, shared }, element) {
  return ["testId", "id", "field", "href"].some(
    (key) => was[key] && was[key] === element[key] && !shared.includes(key)
  );
}

// src/library/healer.ts
var CONFIDENCE_OF_WORDS = 0.7;
var MOST_LISTED = 4;
var Healer = class {
  #errand;
  #page;
  #elements = [];
  #setback = "";
  #modelSetback;
  constructor(errand) {
    this.#errand = errand;
    this.#page = errand.stage.tabs.current;
  }
  async attempt() {
    const { selector, sightings, generalise } = this.#errand;
    this.#elements = await this.#survey();
    const { words } = this.#knowledge();
    const { within } = words;
    const clues = cluesIn(selector, within).filter(
      (clue) => !sightings.every((seen) => isRemembered({ ...clue, text: generalise(clue.text) }, seen))
    );
    this.#setback = setbackOf(selector, clues, sightings);
    if (this.#setback) return void 0;
    const inPlace = await this.#inside(within);
    const known = this.#fromMemory(clues.length > 0 ? inPlace : this.#elements);
    if (known) return this.#confirm(known);
    const bearers = inPlace.flatMap((element) => {
      const evidence = evidenceOf(words, element.description);
      return evidence ? [{ element, evidence, rung: "words", confidence: CONFIDENCE_OF_WORDS }] : [];
    });
    if (bearers.length > 1) this.#setback = `${bearers.length} elements bear the selector's words`;
    if (bearers.length > 0) return bearers.length === 1 ? this.#confirm(bearers[0]) : void 0;
    const picked = await this.#fromModel(inPlace, sightings.at(-1)?.element.name ?? words.names.join(" "));
    return picked && this.#confirm(picked);
  }
  /** Lines for a person: what the selector was, why nothing was taken, and what the page has. */
  review() {
    const knowledge = this.#knowledge();
    const was = knowledge.sightings.at(-1)?.element;
    const wanted = was?.name ?? (knowledge.words.names.join(" ") || this.#errand.selector);
    const nearness = ({ description: { name = "", id, testId } }) => likeness(wanted, name) + Number(Boolean(id && id === was?.id || testId && testId === was?.testId));
    const nearest = this.#elements.toSorted((a, b) => nearness(b) - nearness(a)).slice(0, MOST_LISTED);
    return [
      was ? `It used to find ${inWords(was)}` : "Nothing is remembered of it on this page",
      ...new Set([this.#setback, this.#modelSetback].flatMap((setback) => setback || [])),
      nearest.length > 0 ? "Candidates for review:" : "No candidates were seen",
      ...nearest.map(
        ({ description }) => [`  ${inWords(description)}`, was && objectionTo(description, knowledge)].filter(Boolean).join(": ")
      )
    ];
  }
  #knowledge() {
    const { selector, sightings, elsewhere, generalise } = this.#errand;
    const words = readSelector(selector);
    const path = generalise(new URL(this.#page.url()).pathname);
    return { words: { ...words, names: generalise(words.names) }, sightings, elsewhere, path };
  }
  async #survey() {
    const { stage, purpose, generalise } = this.#errand;
    const all = await survey(stage, purpose, [void 0], generalise);
    const inItems = await ask(this.#page.mainFrame(), "foundInItems");
    return all.filter(({ frame }) => frame === this.#page.mainFrame()).map((element) => {
      const { row: _, ...anywhere } = element.description;
      const description = inItems.includes(element.id) ? element.description : anywhere;
      return { ...element, name: generalise(element.name), description, facts: void 0 };
    });
  }
  async #inside(container) {
    if (!container) return this.#elements;
    const ids = await askOfMatches(this.#page.locator(container), "foundIn");
    return this.#elements.filter(({ id }) => ids.includes(id));
  }
  #fromMemory(elements) {
    const matches = this.#errand.sightings.flatMap(
      (remembered) => recognise({ name: void 0, remembered }, elements) ?? []
    );
    const knowledge = this.#knowledge();
    const allowed = matches.filter(({ element }) => !objectionTo(element.description, knowledge));
    const [match] = allowed.length > 0 ? allowed : matches;
    if (!match || allowed.some(({ element }) => element !== match.element)) return void 0;
    return { ...match, rung: "memory", evidence: match.evidence.join(", ") };
  }
  async #fromModel(elements, name) {
    const { stage, purpose, sightings } = this.#errand;
    const advisor = name && elements.length > 0 && this.#modelSetback === void 0 && this.#errand.advisor();
    if (!advisor) return void 0;
    const remembered = sightings.at(-1);
    const target = { phrase: remembered ? inWords(remembered.element) : quote(name), readings: [] };
    const action = purpose === "field" ? { type: "fill", target, value: "" } : { type: "click", target };
    const pick = await pickElement(advisor, stage, { action, wanted: { name, remembered }, elements });
    if ("setback" in pick) {
      this.#modelSetback = pick.setback;
      return void 0;
    }
    const { element, rung, confidence, reason } = pick;
    this.#modelSetback = `The model picked ${inWords(element.description)}`;
    const rivals = elements.filter(({ description }) => description.row === element.description.row);
    if (!hasTwin(element, remembered?.element.row ? rivals : elements))
      return { element, rung, confidence, evidence: reason };
    this.#modelSetback += ", but there are several of that name";
    return void 0;
  }
  /** Every rung's nominee passes the same objections, on a fresh look at it. */
  async #confirm({ element, rung, confidence, evidence }) {
    const { generalise, restore, sightings } = this.#errand;
    const { frame, seen } = element;
    const refuse = (objection) => {
      this.#setback = `It is not taken to be ${inWords(element.description)}: ${objection}`;
      if (rung === "model" || rung === "vision") this.#modelSetback = this.#setback;
    };
    if (element.disabled || element.behindOverlay) return refuse(`it is ${element.disabled ? "disabled" : "covered"}`);
    const handle = (await askHandle(frame, "element", element.id)).asElement();
    if (!handle) return void 0;
    try {
      const portrait = await ask(frame, "portraitOfControl", handle);
      if (portrait.element.name !== seen.name || (portrait.element.row ?? seen.row) !== seen.row) return void 0;
      const now = generalise(portrait);
      const knowledge = this.#knowledge();
      const objection = objectionTo(now.element, knowledge) ?? objectionTo(restore(now.element), { ...knowledge, sightings: restore(sightings) });
      if (objection) return refuse(objection);
      const selectors = await ask(frame, "selectorsFor", handle);
      const holdsValue = (selector) => Number(withoutValues(selector, generalise) !== selector);
      for (const locator of selectors.toSorted((a, b) => holdsValue(a) - holdsValue(b))) {
        if (!await askOfMatches(this.#page.locator(locator), "isOnly", handle).catch(() => false)) continue;
        const was = sightings.at(-1)?.element;
        const change = was && inWords(was) !== inWords(now.element) ? `${inWords(was)} is now ` : "";
        return { locator, portrait: now, rung, confidence, reason: `${change}${inWords(now.element)}: ${evidence}` };
      }
      return refuse("no sturdy selector sets it apart");
    } finally {
      await handle.dispose();
    }
  }
};
function setbackOf(selector, clues, sightings) {
  if (asksForState(selector)) return "The selector asks for a state, which makes it a check";
  if (clues.some(({ isOfContainer }) => !isOfContainer))
    return "The selector picks its element by a text or key that no stand-in can be shown to have";
  const isOneOfLikeRows = clues.length === 0 && sightings.some(({ shared }) => shared.includes("row"));
  return isOneOfLikeRows ? "Its row read the same as the next, but for times, long numbers and fields" : "";
}
function inWords({ role, name = "", row }) {
  const element = describeElement({ role, name });
  return row && row !== name ? `${element} in ${quote(clip(row, 60))}` : element;
}

// src/library/hooks.ts
var ACTIONS = [
  "check",
  "clear",
  "click",
  "dblclick",
  "dragTo",
  "fill",
  "hover",
  "press",
  "pressSequentially",
  "selectOption",
  "selectText",
  "setChecked",
  "setInputFiles",
  "tap",
  "type",
  "uncheck"
];
function afterFirstAction(locator, then) {
  let done;
  return wrapped(locator, ACTIONS, (action) => async (...args) => {
    const result = await action(...args);
    if (!args.at(-1)?.trial) done ??= then();
    await done;
    return result;
  });
}
function beforeTyping(locator, notice) {
  return wrapped(locator, ["fill", "pressSequentially", "type"], (action) => (value, ...rest) => {
    if (typeof value === "string") notice(value);
    return action(value, ...rest);
  });
}
function wrapped(locator, names, wrap) {
  for (const name of names) {
    const value = wrap(locator[name].bind(locator));
    Object.defineProperty(locator, name, { value, configurable: true, writable: true });
  }
  return locator;
}

// src/library/privacy.ts
var SECRET_VARIABLE = /SECRET|TOKEN|PASS(WORD|WD|PHRASE|_|$)|KEY|CREDENTIAL/i;
var SHORTEST_SECRET = 6;
var STRUCTURAL = /* @__PURE__ */ new Set(["role", "tag", "type", "path", "shared"]);
var FIELD_WORD = /^(password|email|search|username|name|text)$/i;
var PIECES = /.{1,100}/gu;
var MOST_PIECES = 20;
var Privacy = class {
  #hidden = /* @__PURE__ */ new Map();
  #typed = 0;
  constructor(env) {
    for (const [name, value = ""] of Object.entries(env))
      if (SECRET_VARIABLE.test(name) && value.length >= SHORTEST_SECRET) this.#hide(value, () => name);
  }
  typed(value) {
    this.#hide(value, () => `typed_${String(this.#typed++).replace(/\d/g, (digit) => "abcdefghij".charAt(+digit))}`);
  }
  /** A copy of plain data with names in place of values, and without the host of the page's address. */
  generalise(data, address) {
    const { origin = "", host = "" } = URL.canParse(address) ? new URL(address) : {};
    const texts = [];
    mapTexts(data, (text) => String(texts.push(text)), STRUCTURAL);
    const present = this.#likelyIn(texts.join("\0").toLowerCase());
    const generalised = (text) => present.reduce(
      (rest, { name, redactor }) => redactor.text(rest).replaceAll(REDACTED, `\${${name}}`),
      host ? text.replaceAll(origin, "").replaceAll(host, "") : text
    );
    return mapTexts(data, generalised, STRUCTURAL);
  }
  /** The reverse, for comparing in this process only. */
  restore(data) {
    const values = new Map([...this.#hidden].map(([value, { name }]) => [name, value]));
    return mapTexts(data, (text) => fillIn(text, (name) => values.get(name) ?? `\${${name}}`), STRUCTURAL);
  }
  /**
   * Compiling a redactor costs a tenth of a fill, so only those are used whose value could be there: spelt out, or as
   * a token long enough to be its base64 or hex. The longest come first, so that one which holds another goes whole.
   */
  #likelyIn(text) {
    const longestToken = (text.match(/[\w+/%-]+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
    return [...this.#hidden.values()].filter(
      ({ pieces }) => pieces.some(({ length, runs }) => longestToken >= length || runs.every((run) => text.includes(run)))
    ).sort((a, b) => b.length - a.length);
  }
  #hide(value, name) {
    if (this.#hidden.has(value) || !value.trim() || FIELD_WORD.test(value)) return;
    const redactor = new Redactor();
    const pieces = (value.match(PIECES) ?? []).slice(0, MOST_PIECES).map((piece) => {
      redactor.add(piece);
      return { length: piece.trim().length, runs: piece.match(/[a-z\d]+/gi)?.map((run) => run.toLowerCase()) ?? [] };
    });
    this.#hidden.set(value, { name: name(), length: value.length, redactor, pieces });
  }
};

// in-page:sighting
var sighting_default = `(() => {
"use strict";
var exported = (() => {
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

  // src/browser/in-page/sighting.ts
  var sighting_exports = {};
  __export(sighting_exports, {
    itemOf: () => itemOf,
    portraitOfControl: () => portraitOfControl,
    sighting: () => sighting,
    sightingOfCss: () => sightingOfCss
  });

  // src/browser/in-page/dom.ts
  function parentOf(node) {
    const parent = node.assignedSlot ?? node.parentNode;
    return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
  }
  function childrenOf(element) {
    if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) return element.assignedNodes();
    return [...(element.shadowRoot ?? element).childNodes];
  }
  function* lineage(element) {
    for (let current2 = element; current2; current2 = parentOf(current2)) yield current2;
  }
  function closest(element, test) {
    for (const current2 of lineage(element))
      if (typeof test === "string" ? current2.matches(test) : test(current2)) return current2;
    return void 0;
  }
  function byIds(element, attribute) {
    const root = element.getRootNode();
    return (element.getAttribute(attribute)?.split(/\\s+/) ?? []).flatMap((id) => root.getElementById(id) ?? []);
  }

  // src/ground/match.ts
  var Fit = {
    exact: 0,
    /** The same but for spacing, punctuation, accents, a count or a note in brackets. */
    loose: 1,
    /** One whole part of the name, the name without filler words, or what the element is for. */
    part: 2,
    /** Some of the name's words. */
    within: 3
  };
  var INVISIBLE = /\\p{Default_Ignorable_Code_Point}/gu;
  function collapse(text) {
    return text.normalize("NFC").replace(INVISIBLE, "").replace(/[\u2018\u2019]/g, "'").replace(/[\u201C\u201D\u201E]/g, '"').replace(/\\s+/g, " ").trim();
  }
  function plain(text) {
    const folded = collapse(text).normalize("NFKC").toLowerCase();
    return folded.replace(/^\\*\\s*|[\\s*:]+$/g, "") || folded;
  }
  function wordsOf(text) {
    const bare = plain(text).normalize("NFD").replace(/(?<=\\p{Script=Latin})\\p{M}+/gu, "").normalize("NFC").replace(/\xDF/g, "ss").replace(/&/g, " and ").replace(/'/g, "");
    return bare.match(
      /(?:(?<![\\p{L}\\p{N}])[-+\\p{Sc}<>](?=\\d))?(?:[\\p{L}\\p{M}\\p{N}]|(?<=\\d)[.,:/-](?=\\d))+(?:[+#%]+(?![\\p{L}\\p{N}]))?/gu
    ) ?? [];
  }
  var squashed = /* @__PURE__ */ new Map();
  function squash(text) {
    let result = squashed.get(text);
    if (result === void 0) {
      if (squashed.size > 1e5) squashed.clear();
      result = /^[ -%(-~\\s]*$/.test(text) ? text.toLowerCase().replace(/[^a-z0-9]/g, "") : wordsOf(text).join("").replace(/[^\\p{L}\\p{M}\\p{N}]/gu, "");
      squashed.set(text, result);
    }
    return result;
  }
  var REMARK = /\\s*[([]\\s*(required|optional|mandatory|current|new|beta|opens? in [^)]*|(ctrl|cmd|alt|\u2318)[^)]*|\\d+\\+?( \\w+)?)\\s*[)\\]]|,? (required|optional)$/gi;
  function fitOf(wanted, name) {
    if (plain(wanted) === plain(name)) return Fit.exact;
    const key = wordsOf(wanted).join("");
    if (!key) return void 0;
    const same = (text) => wordsOf(text).join("") === key;
    if (same(name) || same(plain(name).replace(REMARK, ""))) return Fit.loose;
    return void 0;
  }
  var PART_BREAK = /\\n| [-\u2013\u2014|\xB7\u2022/] |[([]|[)\\]]|: | or |(?<=\\p{L})\\/(?=\\p{L})| (?=[+-]?\\p{Sc} ?\\d|\\d[\\d.,]* ?\\p{Sc})/iu;
  function isPartOf(wanted, name) {
    return name.split(PART_BREAK).some((part) => part.trim() && fitOf(wanted, part) !== void 0);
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
  var ANOTHER_ONE = /^(\\d+|ii|iii|iv|v\\d+|jr|sr|copy|old|new|pro|plus|max|mini|lite|draft|backup|archive|archived|legacy|test|staging|beta)$/;
  function surplusWords(wanted, name) {
    const [part, whole] = [wordsOf(wanted), wordsOf(name)];
    const at = whole.findIndex(
      (_, start) => part.length > 0 && part.every((word, index) => whole[start + index] === word)
    );
    return at < 0 ? void 0 : { before: whole.slice(0, at), after: whole.slice(at + part.length) };
  }
  function mentions(wanted, text) {
    const surplus = surplusWords(wanted, text);
    if (!surplus || [surplus.before.at(-1), surplus.after[0]].some((word) => word && ANOTHER_ONE.test(word)))
      return false;
    const pieces = (value) => \` \${plain(value).split(" ").map(squash).join(" ")} \`;
    return pieces(text).includes(pieces(wanted));
  }

  // src/browser/in-page/page-index.ts
  var MOST_CHANGES = 1e3;
  var current;
  function pageIndex(fresh = false) {
    if (fresh || !current?.isValid()) {
      current?.dispose();
      current = new PageIndex();
    }
    return current;
  }
  var PageIndex = class {
    roots = [document];
    texts = [];
    /** The squashed form of each text. */
    keys = [];
    #selected = /* @__PURE__ */ new Map();
    #observer = new MutationObserver((records) => this.#note(records));
    #hasChanged = false;
    #changes = 0;
    constructor() {
      for (const root of this.roots) {
        this.#observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
        for (let node = walker.nextNode(); node; node = walker.nextNode()) {
          if (node.nodeType === Node.TEXT_NODE) this.#add(node);
          else if (node.shadowRoot) this.roots.push(node.shadowRoot);
        }
      }
    }
    all(selector) {
      let found = this.#selected.get(selector);
      if (!found) {
        found = this.roots.flatMap((root) => [...root.querySelectorAll(selector)]);
        this.#selected.set(selector, found);
      }
      return found;
    }
    isValid() {
      this.#note(this.#observer.takeRecords());
      return !this.#hasChanged;
    }
    dispose() {
      this.#hasChanged = true;
      this.#observer.disconnect();
    }
    #note(records) {
      const moved = records.flatMap(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes]);
      this.#changes += records.length;
      if (this.#changes > MOST_CHANGES || moved.some((node) => node instanceof Element)) this.dispose();
      else {
        if (records.some(({ type }) => type === "attributes")) this.#selected.clear();
        for (const node of [...moved, ...records.map(({ target }) => target)])
          if (node instanceof Text && node.isConnected) this.#add(node);
      }
    }
    #add(text) {
      this.texts.push(text);
      this.keys.push(squash(text.data));
    }
  };

  // src/ground/identifiers.ts
  var LIBRARY_MADE = /^(radix|headlessui|react-aria|mantine|base-ui|yui|css|sc|jsx|svelte|emotion|ng|_ngcontent)[-_]/i;
  var NUMERONYM = /(?<![a-z\\d])(2fa|3ds?|a11y|i18n|l10n|b2[bc]|oauth2|ipv[46]|utf-?8|e2e|(address|street|line|password)[12])(?![a-z\\d])/gi;
  function isRandomLetters(piece) {
    const humps = piece.match(/[A-Z]+[a-z]*|[a-z]+/g) ?? [];
    return humps.length >= 3 && piece.length / humps.length < 2.4 || /^[a-f]{8,}$|^[^aeiouy]{6,}$/i.test(piece);
  }
  function isHandWritten(id) {
    if (/^:|:$|[\xAB\xBB]|^_+r_/i.test(id) || LIBRARY_MADE.test(id)) return false;
    const bare = id.replace(NUMERONYM, "word");
    return /\\p{L}/u.test(bare) && !/\\d/.test(bare) && !bare.split(/[^a-z]+/i).some(isRandomLetters);
  }

  // node_modules/dom-accessibility-api/dist/polyfills/array.from.mjs
  var toStr = Object.prototype.toString;
  function isCallable(fn) {
    return typeof fn === "function" || toStr.call(fn) === "[object Function]";
  }
  function toInteger(value) {
    var number = Number(value);
    if (isNaN(number)) {
      return 0;
    }
    if (number === 0 || !isFinite(number)) {
      return number;
    }
    return (number > 0 ? 1 : -1) * Math.floor(Math.abs(number));
  }
  var maxSafeInteger = Math.pow(2, 53) - 1;
  function toLength(value) {
    var len = toInteger(value);
    return Math.min(Math.max(len, 0), maxSafeInteger);
  }
  function arrayFrom(arrayLike, mapFn) {
    var C = Array;
    var items = Object(arrayLike);
    if (arrayLike == null) {
      throw new TypeError("Array.from requires an array-like object - not null or undefined");
    }
    if (typeof mapFn !== "undefined") {
      if (!isCallable(mapFn)) {
        throw new TypeError("Array.from: when provided, the second argument must be a function");
      }
    }
    var len = toLength(items.length);
    var A = isCallable(C) ? Object(new C(len)) : new Array(len);
    var k = 0;
    var kValue;
    while (k < len) {
      kValue = items[k];
      if (mapFn) {
        A[k] = mapFn(kValue, k);
      } else {
        A[k] = kValue;
      }
      k += 1;
    }
    A.length = len;
    return A;
  }

  // node_modules/dom-accessibility-api/dist/polyfills/SetLike.mjs
  function _typeof(o) {
    "@babel/helpers - typeof";
    return _typeof = "function" == typeof Symbol && "symbol" == typeof Symbol.iterator ? function(o2) {
      return typeof o2;
    } : function(o2) {
      return o2 && "function" == typeof Symbol && o2.constructor === Symbol && o2 !== Symbol.prototype ? "symbol" : typeof o2;
    }, _typeof(o);
  }
  function _classCallCheck(instance, Constructor) {
    if (!(instance instanceof Constructor)) {
      throw new TypeError("Cannot call a class as a function");
    }
  }
  function _defineProperties(target, props) {
    for (var i = 0; i < props.length; i++) {
      var descriptor = props[i];
      descriptor.enumerable = descriptor.enumerable || false;
      descriptor.configurable = true;
      if ("value" in descriptor) descriptor.writable = true;
      Object.defineProperty(target, _toPropertyKey(descriptor.key), descriptor);
    }
  }
  function _createClass(Constructor, protoProps, staticProps) {
    if (protoProps) _defineProperties(Constructor.prototype, protoProps);
    if (staticProps) _defineProperties(Constructor, staticProps);
    Object.defineProperty(Constructor, "prototype", { writable: false });
    return Constructor;
  }
  function _defineProperty(obj, key, value) {
    key = _toPropertyKey(key);
    if (key in obj) {
      Object.defineProperty(obj, key, { value, enumerable: true, configurable: true, writable: true });
    } else {
      obj[key] = value;
    }
    return obj;
  }
  function _toPropertyKey(t) {
    var i = _toPrimitive(t, "string");
    return "symbol" == _typeof(i) ? i : i + "";
  }
  function _toPrimitive(t, r) {
    if ("object" != _typeof(t) || !t) return t;
    var e = t[Symbol.toPrimitive];
    if (void 0 !== e) {
      var i = e.call(t, r || "default");
      if ("object" != _typeof(i)) return i;
      throw new TypeError("@@toPrimitive must return a primitive value.");
    }
    return ("string" === r ? String : Number)(t);
  }
  var SetLike = /* @__PURE__ */ (function() {
    function SetLike2() {
      var items = arguments.length > 0 && arguments[0] !== void 0 ? arguments[0] : [];
      _classCallCheck(this, SetLike2);
      _defineProperty(this, "items", void 0);
      this.items = items;
    }
    return _createClass(SetLike2, [{
      key: "add",
      value: function add(value) {
        if (this.has(value) === false) {
          this.items.push(value);
        }
        return this;
      }
    }, {
      key: "clear",
      value: function clear() {
        this.items = [];
      }
    }, {
      key: "delete",
      value: function _delete(value) {
        var previousLength = this.items.length;
        this.items = this.items.filter(function(item) {
          return item !== value;
        });
        return previousLength !== this.items.length;
      }
    }, {
      key: "forEach",
      value: function forEach(callbackfn) {
        var _this = this;
        this.items.forEach(function(item) {
          callbackfn(item, item, _this);
        });
      }
    }, {
      key: "has",
      value: function has(value) {
        return this.items.indexOf(value) !== -1;
      }
    }, {
      key: "size",
      get: function get() {
        return this.items.length;
      }
    }]);
  })();
  var SetLike_default = typeof Set === "undefined" ? Set : SetLike;

  // node_modules/dom-accessibility-api/dist/getRole.mjs
  function getLocalName(element) {
    var _element$localName;
    return (
      // eslint-disable-next-line no-restricted-properties -- actual guard for environments without localName
      (_element$localName = element.localName) !== null && _element$localName !== void 0 ? _element$localName : (
        // eslint-disable-next-line no-restricted-properties -- required for the fallback
        element.tagName.toLowerCase()
      )
    );
  }
  var localNameToRoleMappings = {
    article: "article",
    aside: "complementary",
    button: "button",
    datalist: "listbox",
    dd: "definition",
    details: "group",
    dialog: "dialog",
    dt: "term",
    fieldset: "group",
    figure: "figure",
    // WARNING: Only with an accessible name
    form: "form",
    footer: "contentinfo",
    h1: "heading",
    h2: "heading",
    h3: "heading",
    h4: "heading",
    h5: "heading",
    h6: "heading",
    header: "banner",
    hr: "separator",
    html: "document",
    legend: "legend",
    li: "listitem",
    math: "math",
    main: "main",
    menu: "list",
    nav: "navigation",
    ol: "list",
    optgroup: "group",
    // WARNING: Only in certain context
    option: "option",
    output: "status",
    progress: "progressbar",
    // WARNING: Only with an accessible name
    section: "region",
    summary: "button",
    table: "table",
    tbody: "rowgroup",
    textarea: "textbox",
    tfoot: "rowgroup",
    // WARNING: Only in certain context
    td: "cell",
    th: "columnheader",
    thead: "rowgroup",
    tr: "row",
    ul: "list"
  };
  var prohibitedAttributes = {
    caption: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    code: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    deletion: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    emphasis: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    generic: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby", "aria-roledescription"]),
    insertion: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    none: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    paragraph: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    presentation: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    strong: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    subscript: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"]),
    superscript: /* @__PURE__ */ new Set(["aria-label", "aria-labelledby"])
  };
  function hasGlobalAriaAttributes(element, role) {
    return [
      "aria-atomic",
      "aria-busy",
      "aria-controls",
      "aria-current",
      "aria-description",
      "aria-describedby",
      "aria-details",
      // "disabled",
      "aria-dropeffect",
      // "errormessage",
      "aria-flowto",
      "aria-grabbed",
      // "haspopup",
      "aria-hidden",
      // "invalid",
      "aria-keyshortcuts",
      "aria-label",
      "aria-labelledby",
      "aria-live",
      "aria-owns",
      "aria-relevant",
      "aria-roledescription"
    ].some(function(attributeName) {
      var _prohibitedAttributes;
      return element.hasAttribute(attributeName) && !((_prohibitedAttributes = prohibitedAttributes[role]) !== null && _prohibitedAttributes !== void 0 && _prohibitedAttributes.has(attributeName));
    });
  }
  function ignorePresentationalRole(element, implicitRole) {
    return hasGlobalAriaAttributes(element, implicitRole);
  }
  function getRole(element) {
    var explicitRole = getExplicitRole(element);
    if (explicitRole === null || presentationRoles.indexOf(explicitRole) !== -1) {
      var implicitRole = getImplicitRole(element);
      if (presentationRoles.indexOf(explicitRole || "") === -1 || ignorePresentationalRole(element, implicitRole || "")) {
        return implicitRole;
      }
    }
    return explicitRole;
  }
  function getImplicitRole(element) {
    var mappedByTag = localNameToRoleMappings[getLocalName(element)];
    if (mappedByTag !== void 0) {
      return mappedByTag;
    }
    switch (getLocalName(element)) {
      case "a":
      case "area":
      case "link":
        if (element.hasAttribute("href")) {
          return "link";
        }
        break;
      case "img":
        if (element.getAttribute("alt") === "" && !ignorePresentationalRole(element, "img")) {
          return "presentation";
        }
        return "img";
      case "input": {
        var _ref = element, type = _ref.type;
        switch (type) {
          case "button":
          case "image":
          case "reset":
          case "submit":
            return "button";
          case "checkbox":
          case "radio":
            return type;
          case "range":
            return "slider";
          case "email":
          case "tel":
          case "text":
          case "url":
            if (element.hasAttribute("list")) {
              return "combobox";
            }
            return "textbox";
          case "search":
            if (element.hasAttribute("list")) {
              return "combobox";
            }
            return "searchbox";
          case "number":
            return "spinbutton";
          default:
            return null;
        }
      }
      case "select":
        if (element.hasAttribute("multiple") || element.size > 1) {
          return "listbox";
        }
        return "combobox";
    }
    return null;
  }
  function getExplicitRole(element) {
    var role = element.getAttribute("role");
    if (role !== null) {
      var explicitRole = role.trim().split(" ")[0];
      if (explicitRole.length > 0) {
        return explicitRole;
      }
    }
    return null;
  }

  // node_modules/dom-accessibility-api/dist/util.mjs
  var presentationRoles = ["presentation", "none"];
  function isElement(node) {
    return node !== null && node.nodeType === node.ELEMENT_NODE;
  }
  function isHTMLTableCaptionElement(node) {
    return isElement(node) && getLocalName(node) === "caption";
  }
  function isHTMLInputElement(node) {
    return isElement(node) && getLocalName(node) === "input";
  }
  function isHTMLOptGroupElement(node) {
    return isElement(node) && getLocalName(node) === "optgroup";
  }
  function isHTMLSelectElement(node) {
    return isElement(node) && getLocalName(node) === "select";
  }
  function isHTMLTableElement(node) {
    return isElement(node) && getLocalName(node) === "table";
  }
  function isHTMLTextAreaElement(node) {
    return isElement(node) && getLocalName(node) === "textarea";
  }
  function safeWindow(node) {
    var _ref = node.ownerDocument === null ? node : node.ownerDocument, defaultView = _ref.defaultView;
    if (defaultView === null) {
      throw new TypeError("no window available");
    }
    return defaultView;
  }
  function isHTMLFieldSetElement(node) {
    return isElement(node) && getLocalName(node) === "fieldset";
  }
  function isHTMLLegendElement(node) {
    return isElement(node) && getLocalName(node) === "legend";
  }
  function isHTMLSlotElement(node) {
    return isElement(node) && getLocalName(node) === "slot";
  }
  function isSVGElement(node) {
    return isElement(node) && node.ownerSVGElement !== void 0;
  }
  function isSVGSVGElement(node) {
    return isElement(node) && getLocalName(node) === "svg";
  }
  function isSVGTitleElement(node) {
    return isSVGElement(node) && getLocalName(node) === "title";
  }
  function queryIdRefs(node, attributeName) {
    if (isElement(node) && node.hasAttribute(attributeName)) {
      var ids = node.getAttribute(attributeName).split(" ");
      var root = node.getRootNode ? node.getRootNode() : node.ownerDocument;
      return ids.map(function(id) {
        return root.getElementById(id);
      }).filter(
        function(element) {
          return element !== null;
        }
        // TODO: why does this not narrow?
      );
    }
    return [];
  }
  function hasAnyConcreteRoles(node, roles) {
    if (isElement(node)) {
      return roles.indexOf(getRole(node)) !== -1;
    }
    return false;
  }

  // node_modules/dom-accessibility-api/dist/accessible-name-and-description.mjs
  function asFlatString(s) {
    return s.trim().replace(/\\s\\s+/g, " ");
  }
  function isHidden(node, getComputedStyleImplementation) {
    if (!isElement(node)) {
      return false;
    }
    if (node.hasAttribute("hidden") || node.getAttribute("aria-hidden") === "true") {
      return true;
    }
    var style = getComputedStyleImplementation(node);
    return style.getPropertyValue("display") === "none" || style.getPropertyValue("visibility") === "hidden";
  }
  function isControl(node) {
    return hasAnyConcreteRoles(node, ["button", "combobox", "listbox", "textbox"]) || hasAbstractRole(node, "range");
  }
  function hasAbstractRole(node, role) {
    if (!isElement(node)) {
      return false;
    }
    switch (role) {
      case "range":
        return hasAnyConcreteRoles(node, ["meter", "progressbar", "scrollbar", "slider", "spinbutton"]);
      default:
        throw new TypeError("No knowledge about abstract role '".concat(role, "'. This is likely a bug :("));
    }
  }
  function querySelectorAllSubtree(element, selectors) {
    var elements = arrayFrom(element.querySelectorAll(selectors));
    queryIdRefs(element, "aria-owns").forEach(function(root) {
      elements.push.apply(elements, arrayFrom(root.querySelectorAll(selectors)));
    });
    return elements;
  }
  function querySelectedOptions(listbox) {
    if (isHTMLSelectElement(listbox)) {
      return listbox.selectedOptions || querySelectorAllSubtree(listbox, "[selected]");
    }
    return querySelectorAllSubtree(listbox, '[aria-selected="true"]');
  }
  function isMarkedPresentational(node) {
    return hasAnyConcreteRoles(node, presentationRoles);
  }
  function isNativeHostLanguageTextAlternativeElement(node) {
    return isHTMLTableCaptionElement(node);
  }
  function allowsNameFromContent(node) {
    return hasAnyConcreteRoles(node, ["button", "cell", "checkbox", "columnheader", "gridcell", "heading", "label", "legend", "link", "menuitem", "menuitemcheckbox", "menuitemradio", "option", "radio", "row", "rowheader", "switch", "tab", "tooltip", "treeitem"]);
  }
  function isDescendantOfNativeHostLanguageTextAlternativeElement(node) {
    return false;
  }
  function getValueOfTextbox(element) {
    if (isHTMLInputElement(element) || isHTMLTextAreaElement(element)) {
      return element.value;
    }
    return element.textContent || "";
  }
  function getTextualContent(declaration) {
    var content = declaration.getPropertyValue("content");
    if (/^["'].*["']$/.test(content)) {
      return content.slice(1, -1);
    }
    return "";
  }
  function isLabelableElement(element) {
    var localName = getLocalName(element);
    return localName === "button" || localName === "input" && element.getAttribute("type") !== "hidden" || localName === "meter" || localName === "output" || localName === "progress" || localName === "select" || localName === "textarea";
  }
  function findLabelableElement(element) {
    if (isLabelableElement(element)) {
      return element;
    }
    var labelableElement = null;
    element.childNodes.forEach(function(childNode) {
      if (labelableElement === null && isElement(childNode)) {
        var descendantLabelableElement = findLabelableElement(childNode);
        if (descendantLabelableElement !== null) {
          labelableElement = descendantLabelableElement;
        }
      }
    });
    return labelableElement;
  }
  function getControlOfLabel(label) {
    if (label.control !== void 0) {
      return label.control;
    }
    var htmlFor = label.getAttribute("for");
    if (htmlFor !== null) {
      return label.ownerDocument.getElementById(htmlFor);
    }
    return findLabelableElement(label);
  }
  function getLabels(element) {
    var labelsProperty = element.labels;
    if (labelsProperty === null) {
      return labelsProperty;
    }
    if (labelsProperty !== void 0) {
      return arrayFrom(labelsProperty);
    }
    if (!isLabelableElement(element)) {
      return null;
    }
    var document2 = element.ownerDocument;
    return arrayFrom(document2.querySelectorAll("label")).filter(function(label) {
      return getControlOfLabel(label) === element;
    });
  }
  function getSlotContents(slot) {
    var assignedNodes = slot.assignedNodes();
    if (assignedNodes.length === 0) {
      return arrayFrom(slot.childNodes);
    }
    return assignedNodes;
  }
  function computeTextAlternative(root) {
    var options = arguments.length > 1 && arguments[1] !== void 0 ? arguments[1] : {};
    var consultedNodes = new SetLike_default();
    var computedStyles = typeof Map === "undefined" ? void 0 : /* @__PURE__ */ new Map();
    var window2 = safeWindow(root);
    var _options$compute = options.compute, compute = _options$compute === void 0 ? "name" : _options$compute, _options$computedStyl = options.computedStyleSupportsPseudoElements, computedStyleSupportsPseudoElements = _options$computedStyl === void 0 ? options.getComputedStyle !== void 0 : _options$computedStyl, _options$getComputedS = options.getComputedStyle, uncachedGetComputedStyle = _options$getComputedS === void 0 ? window2.getComputedStyle.bind(window2) : _options$getComputedS, _options$hidden = options.hidden, hidden = _options$hidden === void 0 ? false : _options$hidden;
    var getComputedStyle2 = function getComputedStyle3(el, pseudoElement) {
      if (pseudoElement !== void 0) {
        throw new Error("use uncachedGetComputedStyle directly for pseudo elements");
      }
      if (computedStyles === void 0) {
        return uncachedGetComputedStyle(el);
      }
      var cachedStyles = computedStyles.get(el);
      if (cachedStyles) {
        return cachedStyles;
      }
      var style = uncachedGetComputedStyle(el, pseudoElement);
      computedStyles.set(el, style);
      return style;
    };
    function computeMiscTextAlternative(node, context) {
      var accumulatedText = "";
      if (isElement(node) && computedStyleSupportsPseudoElements) {
        var pseudoBefore = uncachedGetComputedStyle(node, "::before");
        var beforeContent = getTextualContent(pseudoBefore);
        accumulatedText = "".concat(beforeContent, " ").concat(accumulatedText);
      }
      var childNodes = isHTMLSlotElement(node) ? getSlotContents(node) : arrayFrom(node.childNodes).concat(queryIdRefs(node, "aria-owns"));
      childNodes.forEach(function(child) {
        var result = computeTextAlternative2(child, {
          isEmbeddedInLabel: context.isEmbeddedInLabel,
          isReferenced: false,
          recursion: true
        });
        var display = isElement(child) ? getComputedStyle2(child).getPropertyValue("display") : "inline";
        var separator = display !== "inline" ? " " : "";
        accumulatedText += "".concat(separator).concat(result).concat(separator);
      });
      if (isElement(node) && computedStyleSupportsPseudoElements) {
        var pseudoAfter = uncachedGetComputedStyle(node, "::after");
        var afterContent = getTextualContent(pseudoAfter);
        accumulatedText = "".concat(accumulatedText, " ").concat(afterContent);
      }
      return accumulatedText.trim();
    }
    function useAttribute(element, attributeName) {
      var attribute = element.getAttributeNode(attributeName);
      if (attribute !== null && !consultedNodes.has(attribute) && attribute.value.trim() !== "") {
        consultedNodes.add(attribute);
        return attribute.value;
      }
      return null;
    }
    function computeTooltipAttributeValue(node) {
      if (!isElement(node)) {
        return null;
      }
      return useAttribute(node, "title");
    }
    function computeElementTextAlternative(node) {
      if (!isElement(node)) {
        return null;
      }
      if (isHTMLFieldSetElement(node)) {
        consultedNodes.add(node);
        var children = arrayFrom(node.childNodes);
        for (var i = 0; i < children.length; i += 1) {
          var child = children[i];
          if (isHTMLLegendElement(child)) {
            return computeTextAlternative2(child, {
              isEmbeddedInLabel: false,
              isReferenced: false,
              recursion: false
            });
          }
        }
      } else if (isHTMLTableElement(node)) {
        consultedNodes.add(node);
        var _children = arrayFrom(node.childNodes);
        for (var _i = 0; _i < _children.length; _i += 1) {
          var _child = _children[_i];
          if (isHTMLTableCaptionElement(_child)) {
            return computeTextAlternative2(_child, {
              isEmbeddedInLabel: false,
              isReferenced: false,
              recursion: false
            });
          }
        }
      } else if (isSVGSVGElement(node)) {
        consultedNodes.add(node);
        var _children2 = arrayFrom(node.childNodes);
        for (var _i2 = 0; _i2 < _children2.length; _i2 += 1) {
          var _child2 = _children2[_i2];
          if (isSVGTitleElement(_child2)) {
            return _child2.textContent;
          }
        }
        return null;
      } else if (getLocalName(node) === "img" || getLocalName(node) === "area") {
        var nameFromAlt = useAttribute(node, "alt");
        if (nameFromAlt !== null) {
          return nameFromAlt;
        }
      } else if (isHTMLOptGroupElement(node)) {
        var nameFromLabel = useAttribute(node, "label");
        if (nameFromLabel !== null) {
          return nameFromLabel;
        }
      }
      if (isHTMLInputElement(node) && (node.type === "button" || node.type === "submit" || node.type === "reset")) {
        var nameFromValue = useAttribute(node, "value");
        if (nameFromValue !== null) {
          return nameFromValue;
        }
        if (node.type === "submit") {
          return "Submit";
        }
        if (node.type === "reset") {
          return "Reset";
        }
      }
      var labels = getLabels(node);
      if (labels !== null && labels.length !== 0) {
        consultedNodes.add(node);
        return arrayFrom(labels).map(function(element) {
          return computeTextAlternative2(element, {
            isEmbeddedInLabel: true,
            isReferenced: false,
            recursion: true
          });
        }).filter(function(label) {
          return label.length > 0;
        }).join(" ");
      }
      if (isHTMLInputElement(node) && node.type === "image") {
        var _nameFromAlt = useAttribute(node, "alt");
        if (_nameFromAlt !== null) {
          return _nameFromAlt;
        }
        var nameFromTitle = useAttribute(node, "title");
        if (nameFromTitle !== null) {
          return nameFromTitle;
        }
        return "Submit Query";
      }
      if (hasAnyConcreteRoles(node, ["button"])) {
        var nameFromSubTree = computeMiscTextAlternative(node, {
          isEmbeddedInLabel: false,
          isReferenced: false
        });
        if (nameFromSubTree !== "") {
          return nameFromSubTree;
        }
      }
      return null;
    }
    function computeTextAlternative2(current2, context) {
      if (consultedNodes.has(current2)) {
        return "";
      }
      if (!hidden && isHidden(current2, getComputedStyle2) && !context.isReferenced) {
        consultedNodes.add(current2);
        return "";
      }
      var labelAttributeNode = isElement(current2) ? current2.getAttributeNode("aria-labelledby") : null;
      var labelElements = labelAttributeNode !== null && !consultedNodes.has(labelAttributeNode) ? queryIdRefs(current2, "aria-labelledby") : [];
      if (compute === "name" && !context.isReferenced && labelElements.length > 0) {
        consultedNodes.add(labelAttributeNode);
        return labelElements.map(function(element) {
          return computeTextAlternative2(element, {
            isEmbeddedInLabel: context.isEmbeddedInLabel,
            isReferenced: true,
            // this isn't recursion as specified, otherwise we would skip
            // \`aria-label\` in
            // <input id="myself" aria-label="foo" aria-labelledby="myself"
            recursion: false
          });
        }).join(" ");
      }
      var skipToStep2E = context.recursion && isControl(current2) && compute === "name";
      if (!skipToStep2E) {
        var ariaLabel = (isElement(current2) && current2.getAttribute("aria-label") || "").trim();
        if (ariaLabel !== "" && compute === "name") {
          consultedNodes.add(current2);
          return ariaLabel;
        }
        if (!isMarkedPresentational(current2)) {
          var elementTextAlternative = computeElementTextAlternative(current2);
          if (elementTextAlternative !== null) {
            consultedNodes.add(current2);
            return elementTextAlternative;
          }
        }
      }
      if (hasAnyConcreteRoles(current2, ["menu"])) {
        consultedNodes.add(current2);
        return "";
      }
      if (skipToStep2E || context.isEmbeddedInLabel || context.isReferenced) {
        if (hasAnyConcreteRoles(current2, ["combobox", "listbox"])) {
          consultedNodes.add(current2);
          var selectedOptions = querySelectedOptions(current2);
          if (selectedOptions.length === 0) {
            return isHTMLInputElement(current2) ? current2.value : "";
          }
          return arrayFrom(selectedOptions).map(function(selectedOption) {
            return computeTextAlternative2(selectedOption, {
              isEmbeddedInLabel: context.isEmbeddedInLabel,
              isReferenced: false,
              recursion: true
            });
          }).join(" ");
        }
        if (hasAbstractRole(current2, "range")) {
          consultedNodes.add(current2);
          if (current2.hasAttribute("aria-valuetext")) {
            return current2.getAttribute("aria-valuetext");
          }
          if (current2.hasAttribute("aria-valuenow")) {
            return current2.getAttribute("aria-valuenow");
          }
          return current2.getAttribute("value") || "";
        }
        if (hasAnyConcreteRoles(current2, ["textbox"])) {
          consultedNodes.add(current2);
          return getValueOfTextbox(current2);
        }
      }
      if (allowsNameFromContent(current2) || isElement(current2) && context.isReferenced || isNativeHostLanguageTextAlternativeElement(current2) || isDescendantOfNativeHostLanguageTextAlternativeElement(current2)) {
        var accumulatedText2F = computeMiscTextAlternative(current2, {
          isEmbeddedInLabel: context.isEmbeddedInLabel,
          isReferenced: false
        });
        if (accumulatedText2F !== "") {
          consultedNodes.add(current2);
          return accumulatedText2F;
        }
      }
      if (current2.nodeType === current2.TEXT_NODE) {
        consultedNodes.add(current2);
        return current2.textContent || "";
      }
      if (context.recursion) {
        consultedNodes.add(current2);
        return computeMiscTextAlternative(current2, {
          isEmbeddedInLabel: context.isEmbeddedInLabel,
          isReferenced: false
        });
      }
      var tooltipAttributeValue = computeTooltipAttributeValue(current2);
      if (tooltipAttributeValue !== null) {
        consultedNodes.add(current2);
        return tooltipAttributeValue;
      }
      consultedNodes.add(current2);
      return "";
    }
    return asFlatString(computeTextAlternative2(root, {
      isEmbeddedInLabel: false,
      // by spec computeAccessibleDescription starts with the referenced elements as roots
      isReferenced: compute === "description",
      recursion: false
    }));
  }

  // node_modules/dom-accessibility-api/dist/accessible-name.mjs
  function prohibitsNaming(node) {
    return hasAnyConcreteRoles(node, ["caption", "code", "deletion", "emphasis", "generic", "insertion", "none", "paragraph", "presentation", "strong", "subscript", "superscript"]);
  }
  function computeAccessibleName(root) {
    var options = arguments.length > 1 && arguments[1] !== void 0 ? arguments[1] : {};
    if (prohibitsNaming(root)) {
      return "";
    }
    return computeTextAlternative(root, options);
  }

  // src/ground/synonyms.ts
  var ICONS = [
    "close dismiss x \\xD7 \\u2715 \\u2716 \\u2573 xmark times",
    "delete remove trash bin destroy \\u{1F5D1}",
    "edit pencil pen \\u270E \\u270F",
    "settings gear cog preferences \\u2699",
    "menu hamburger burger bars \\u2630 \\u2261",
    "search magnifier magnifyingglass magnify \\u{1F50D} \\u{1F50E}",
    "add plus + \\uFF0B",
    "minus \\u2212 -",
    "cart basket trolley shoppingcart \\u{1F6D2}",
    "notifications notification bell \\u{1F514}",
    "more ellipsis kebab dots threedots threedot \\u22EE \\u22EF \\u2026",
    "favourite favorite star \\u2605 \\u2606 \\u2B50",
    "like heart \\u2665 \\u2661 \\u2764",
    "help question ?",
    "profile user avatar account person \\u{1F464}",
    "next \\u203A \\xBB \\u2192",
    "previous prev \\u2039 \\xAB \\u2190"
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

  // src/browser/in-page/visibility.ts
  function visibilityOf(element) {
    const style = getComputedStyle(element);
    if (style.display === "contents") {
      const parent = parentOf(element);
      return parent && style.visibility === "visible" ? visibilityOf(parent) : "hidden";
    }
    if (!element.checkVisibility({ visibilityProperty: true })) return "hidden";
    const box = boxOf(element);
    if (box.width <= 1 && box.height <= 1) return "hidden";
    if (box.width === 0 || box.height === 0 || isOutOfReach(element, box)) return "hidden";
    if (element.checkVisibility({ opacityProperty: true })) return "visible";
    return style.pointerEvents === "none" ? "hidden" : "faint";
  }
  function boxOf(element) {
    const box = element.getBoundingClientRect();
    if (box.width > 0 && box.height > 0 || !element.firstChild || getComputedStyle(element).overflow !== "visible")
      return box;
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  }
  function isOutOfReach(element, box) {
    let mayScroll = false;
    let position = "static";
    for (const current2 of lineage(element)) {
      if (current2 === document.body || current2 === document.documentElement) break;
      const style = getComputedStyle(current2);
      const clips = current2 !== element && (position !== "absolute" || style.position !== "static");
      if (clips && style.overflow !== "visible" && style.display !== "contents" && style.display !== "inline") {
        const frame = current2.getBoundingClientRect();
        if (frame.width <= 1 || frame.height <= 1) return true;
        if (/auto|scroll/.test(style.overflow)) mayScroll = true;
        else if (!mayScroll && !overlaps(box, frame)) return true;
      }
      if (style.position === "fixed") {
        return !overlaps(mayScroll ? boxOf(current2) : box, new DOMRect(0, 0, innerWidth, innerHeight));
      }
      if (clips || current2 === element) position = style.position;
    }
    const isPastStart = document.dir === "rtl" ? box.left + scrollX >= innerWidth : box.right + scrollX <= 0;
    return !mayScroll && (isPastStart || box.bottom + scrollY <= 0);
  }
  function overlaps(a, b) {
    return onSameLine(a, b) && inSameColumn(a, b);
  }
  function onSameLine(a, b) {
    return Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height, 12) / 3;
  }
  function inSameColumn(a, b) {
    return Math.min(a.right, b.right) > Math.max(a.left, b.left);
  }
  function elementAt(x, y) {
    let hit = document.elementFromPoint(x, y);
    for (let inner = hit?.shadowRoot?.elementFromPoint(x, y); inner && inner !== hit; inner = hit.shadowRoot?.elementFromPoint(x, y)) {
      hit = inner;
    }
    return hit;
  }
  function currentOverlay() {
    const fills = (element) => {
      if (element.matches(":modal")) return true;
      const box = element.getBoundingClientRect();
      return box.width >= innerWidth * 0.95 && box.height >= innerHeight * 0.95 && getComputedStyle(element).position === "fixed";
    };
    return closest(elementAt(2, innerHeight / 2), fills) ?? closest(elementAt(innerWidth - 20, innerHeight - 3), fills);
  }

  // src/browser/in-page/watched.ts
  var WATCHED = /* @__PURE__ */ Symbol.for("tracewire.watched");
  var NOTICES = "[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], output, [class*=toast i], [id*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]";
  function watched() {
    return window[WATCHED];
  }
  function listensTo(target, ...types) {
    const added = watched()?.listeners.get(target);
    return types.some((type) => added?.has(type) || target[\`on\${type}\`]);
  }

  // src/browser/in-page/state.ts
  var SPINNERS = "[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]), [class*=spinner i], [class*=skeleton i], [class~=loader], [class~=loading]";

  // src/browser/in-page/roles.ts
  var FIELDS = "input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image]), textarea, select, [contenteditable]:not([contenteditable=false]), [role=textbox], [role=searchbox], [role=combobox], [role=spinbutton], [role=slider], [role=checkbox], [role=radio], [role=switch], [role=listbox], [aria-haspopup=listbox]";
  var CONTROLS = \`\${FIELDS}, a[href], button, input:not([type=hidden]), summary, [role=button], [role=link], [role=tab], [role^=menuitem], [role=option], [role=treeitem], [onclick], [tabindex="0"][aria-label]\`;
  var HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading], legend, caption";
  var ROWS = "tr, [role=row]";
  var ITEMS = "li, article, [role=listitem], [role=article], [role=treeitem]";
  var DIALOGS = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true], [popover], .modal, .dialog, .popup, .drawer";
  var BY_ARIA_ROLE = {
    button: "button",
    link: "link",
    tab: "tab",
    menuitem: "menuitem",
    treeitem: "menuitem",
    menuitemcheckbox: "checkbox",
    menuitemradio: "radio",
    option: "option",
    checkbox: "checkbox",
    switch: "checkbox",
    radio: "radio",
    textbox: "textbox",
    searchbox: "textbox",
    spinbutton: "textbox",
    slider: "textbox",
    combobox: "combobox",
    listbox: "combobox",
    img: "image",
    heading: "heading"
  };
  function roleOf(element) {
    if (element instanceof HTMLSelectElement) return "select";
    if (element instanceof HTMLInputElement) {
      if (/^(checkbox|radio|file)$/.test(element.type)) return element.type;
      if (/^(submit|button|reset|image)$/.test(element.type)) return "button";
      return element.matches("[role=combobox], [aria-autocomplete=list], [aria-autocomplete=both]") ? "combobox" : "textbox";
    }
    if (element.matches("[aria-haspopup=listbox]")) return "combobox";
    const role = element.getAttribute("role") ?? "";
    if (Object.hasOwn(BY_ARIA_ROLE, role)) return BY_ARIA_ROLE[role];
    if (element.matches("textarea, [contenteditable]:not([contenteditable=false])")) return "textbox";
    if (element.matches("button, summary")) return "button";
    if (element.matches("a[href]")) return "link";
    if (element.matches("option")) return "option";
    if (looksClickable(element)) return "clickable";
    if (element.matches("img, svg")) return "image";
    return element.matches(HEADINGS) ? "heading" : "text";
  }
  function looksClickable(element) {
    if (element === document.body || element === document.documentElement) return false;
    if (element.matches("a, [draggable=true]")) return true;
    if (listensTo(element, "click", "dblclick", "contextmenu", "mousedown", "pointerdown") && element.childElementCount <= 3) {
      if (!element.querySelector(\`\${CONTROLS}, li, tr\`) && !element.matches("ul, ol, table, tbody, main")) return true;
    }
    const parent = parentOf(element);
    return getComputedStyle(element).cursor === "pointer" && (!parent || getComputedStyle(parent).cursor !== "pointer");
  }
  function isControl2(element) {
    return element.matches(CONTROLS) && !/^(text|heading|image)$/.test(roleOf(element));
  }
  function isDisabled2(element) {
    return element.matches(":disabled, a.disabled, button.disabled") || closest(element, "[aria-disabled=true]") !== void 0;
  }
  var AREAS = {
    row: ROWS,
    item: ITEMS,
    section: "section, fieldset, [role=region], [role=group], [role=tabpanel], ul, ol, [role=list]",
    dialog: DIALOGS,
    form: "form, [role=form]",
    table: "table, [role=table], [role=grid]",
    menu: "nav, [role=navigation], [role=menu], [role=menubar], [role=listbox], .menu, .navbar, .dropdown-menu",
    header: "header, [role=banner], #header, .header",
    footer: "footer, [role=contentinfo], #footer, .footer",
    sidebar: "aside, [role=complementary], [id*=sidebar i], [class*=sidebar i]",
    main: "main, [role=main]",
    frame: "iframe",
    image: "img, svg, [role=img]",
    heading: \`\${HEADINGS}, th\`,
    notice: NOTICES,
    spinner: SPINNERS
  };

  // src/browser/in-page/text.ts
  var NO_TEXT = /* @__PURE__ */ new Set([
    "script",
    "style",
    "noscript",
    "template",
    "textarea",
    "title",
    "desc",
    "head",
    "iframe",
    "canvas",
    "video"
  ]);
  function visibleText(root, skip) {
    let text = "";
    const visit = (element) => {
      if (NO_TEXT.has(element.localName) || element !== root && skip?.(element)) return;
      const style = getComputedStyle(element);
      if (style.display === "none" || element !== root && isOutOfSight(element, style)) return;
      const gap = style.display === "inline" || style.display === "contents" ? "" : style.display.includes("inline") ? " " : "\\n";
      const isShown = style.visibility === "visible";
      text += element.localName === "br" ? "\\n" : gap;
      if (element instanceof HTMLSelectElement) {
        const options = element.size > 1 || element.multiple ? element.options : element.selectedOptions;
        if (isShown) text += [...options].map((option) => option.label).join("\\n");
      } else if (element instanceof HTMLInputElement) {
        if (isShown && /^(submit|button|reset)$/.test(element.type)) text += element.value;
      } else if (style.contentVisibility !== "hidden") {
        const isFolded = element instanceof HTMLDetailsElement && !element.open;
        for (const child of childrenOf(element)) {
          if (isFolded && child.localName !== "summary") continue;
          if (child instanceof Element) visit(child);
          else if (isShown && child instanceof Text) text += child.data.replace(/\\s+/g, " ");
        }
      }
      text += gap;
    };
    visit(root);
    return text.split("\\n").map(collapse).filter(Boolean).join("\\n");
  }
  function isOutOfSight(element, style) {
    if (style.opacity === "0") return true;
    const mayHide = /absolute|fixed/.test(style.position) || style.overflow !== "visible" || style.transform !== "none";
    return mayHide && style.visibility === "visible" && visibilityOf(element) === "hidden";
  }

  // src/browser/in-page/labels.ts
  var LONGEST_LABEL = 160;
  var LEVELS = 5;
  function wiredLabels(element) {
    return [...element.labels ?? []];
  }
  function labelText(label) {
    return visibleText(label, (element) => element.matches(FIELDS));
  }
  function nearbyLabels(field) {
    const isBox = /checkbox|radio/.test(roleOf(field));
    const boxes = digitBoxes(field);
    const labels = [];
    let inner = field;
    for (let level = 0, outer = parentOf(inner); outer && level < LEVELS; level++, inner = outer, outer = parentOf(outer)) {
      const isAlone = fieldsIn(outer).every(
        (other) => other === field || boxes.includes(other) || other.contains(field) || field.contains(other)
      );
      const siblings = childrenOf(outer);
      const before = siblings.slice(0, siblings.indexOf(inner)).reverse();
      const after = siblings.slice(siblings.indexOf(inner) + 1);
      const place = visibilityOf(inner) === "hidden" ? void 0 : boxOf(inner);
      const sides = isBox ? [after, before] : [before, after];
      const isLabel = (node) => node instanceof Element && isAlone && !isBox && node.matches("label");
      for (const side of sides) {
        const nodes = labels.length > 0 ? side.filter(isLabel) : side;
        labels.push(...labelsAmong(nodes, place, { isAlone, mustShareLine: side === after || isBox && !isAlone }));
      }
      if (!isAlone || outer.matches("form, body, tr")) break;
    }
    return [...labels, ...columnHeader(field), ...isBox ? [] : rowHeader(field)];
  }
  function labelsAmong(nodes, field, { isAlone, mustShareLine }) {
    const found = [];
    let hasPassedField = false;
    for (const node of nodes.slice(0, 12)) {
      if (node instanceof Element && (fieldsIn(node).length > 0 || node.control)) {
        hasPassedField = true;
        if (field && fieldsIn(node).every((other) => onSameLine(boxOf(other), field))) continue;
        break;
      }
      const text = textOf(node);
      if (!/[\\p{L}\\p{N}]/u.test(text) || text.length > LONGEST_LABEL) continue;
      const box = rectOf(node);
      const isBeside = !field || onSameLine(box, field);
      const isOver = field !== void 0 && !isBeside && inSameColumn(box, field) && Math.abs(field.top - box.bottom) < 80;
      const isMarkedAsLabel = isAlone && node instanceof Element && node.matches("label, [class*=label i], td, th");
      if (hasPassedField ? isOver && !mustShareLine : isBeside || isOver && !mustShareLine || isMarkedAsLabel)
        found.push(text);
      if (found.length >= (isAlone && !node.matches?.(\`label, \${HEADINGS}\`) ? 2 : 1)) break;
    }
    return found;
  }
  function textOf(node) {
    if (node instanceof Text) return node.data.trim();
    if (!(node instanceof Element) || node.matches("button, a, input") || visibilityOf(node) === "hidden") return "";
    return visibleText(node, (element) => element.matches("button"));
  }
  function rectOf(node) {
    if (node instanceof Element) return boxOf(node);
    const range = document.createRange();
    range.selectNode(node);
    return range.getBoundingClientRect();
  }
  function fieldsIn(element) {
    const found = [];
    for (const field of element.matches(FIELDS) ? [element] : element.querySelectorAll(FIELDS)) {
      if (field.checkVisibility() && found.push(field) > 12) break;
    }
    return found;
  }
  function rowHeader(field) {
    const row = field.closest("tr");
    const first = row?.cells[0];
    return first && !first.contains(field) && fieldsIn(row)[0] === field ? [visibleText(first)] : [];
  }
  function columnHeader(element) {
    const cell = element.closest("td");
    const header = cell?.closest("table")?.rows[0]?.cells[cell.cellIndex];
    const isHeaderRow = header?.matches("th") && header.parentElement !== cell?.parentElement && !header.parentElement?.querySelector(\`td :is(\${FIELDS})\`);
    return header && isHeaderRow ? [visibleText(header)] : [];
  }
  function digitBoxes(field) {
    if (!field.matches('input[maxlength="1"]')) return [];
    for (const group of [
      field.parentElement,
      field.parentElement?.parentElement,
      field.parentElement?.parentElement?.parentElement
    ]) {
      const boxes = [...group?.querySelectorAll('input[maxlength="1"]') ?? []];
      if (boxes.length > 3) return boxes;
    }
    return [];
  }
  function groupLabels(field) {
    const group = field.parentElement?.closest("fieldset, [role=group]");
    const boxes = digitBoxes(field);
    if (!group || !fieldsIn(group).every((other) => other === field || boxes.includes(other))) return [];
    const legend = group.querySelector("legend") ?? document.getElementById(group.getAttribute("aria-labelledby") ?? "");
    return [legend ? visibleText(legend) : group.getAttribute("aria-label") ?? ""];
  }

  // src/browser/in-page/names.ts
  var ICON_FONTS = "[class*=material-icons], [class*=material-symbols], mat-icon";
  function namesOf(element) {
    const attributes = (...names) => names.map((name) => element.getAttribute(name) ?? "");
    const tidy = (names) => [...new Set(names.map((name) => name.trim()).filter(Boolean))];
    if (element instanceof HTMLOptionElement) return { own: [element.label], further: [] };
    const accessible = computeAccessibleName(element, {
      hidden: !element.checkVisibility(),
      computedStyleSupportsPseudoElements: true
    });
    const tooltips = attributes(
      "title",
      "data-tooltip",
      "data-tooltip-content",
      "data-original-title",
      "data-bs-original-title"
    );
    if (!element.matches(FIELDS)) {
      const text = visibleText(element, (inner) => inner.matches(\`\${ICON_FONTS}, [role=menu], ul\`));
      const pictured = text ? [] : [...element.querySelectorAll("[alt], [aria-label], [title]")].slice(0, 3).map((inner) => computeAccessibleName(inner));
      const own = tidy([text, accessible, ...attributes("aria-label", "alt"), ...pictured]);
      return own.some(squash) ? { own, further: tidy(tooltips) } : { own: tidy([...own, ...tooltips]), further: [] };
    }
    const boxes = digitBoxes(element);
    if (boxes.indexOf(element) > 0) return { own: tidy([accessible]), further: [] };
    const labels = [
      ...wiredLabels(element),
      ...byIds(element, "aria-labelledby").filter((label) => label !== element)
    ].map(labelText);
    const placeholders = attributes("placeholder", "aria-placeholder", "data-placeholder");
    const ownText = element.matches("[role=checkbox], [role=radio], [role=switch]") ? [visibleText(element)] : [];
    const stated = tidy([...labels, ...ownText, ...attributes("aria-label")]);
    const shown = shownChoice(element);
    if (stated.length > 0) {
      const nearby = boxes.length > 0 || !tidy([...labels, ...ownText]).length ? nearbyLabels(element) : [];
      return {
        own: tidy([...stated, accessible]),
        further: tidy([...placeholders, ...tooltips, ...groupLabels(element), ...nearby, ...shown])
      };
    }
    return {
      own: tidy([...nearbyLabels(element), ...placeholders, accessible, ...groupLabels(element)]),
      further: tidy([...tooltips, ...shown]),
      areBorrowed: ![...placeholders, accessible].some(squash)
    };
  }
  function shownChoice(element) {
    if (element instanceof HTMLSelectElement) return element.multiple ? [] : [element.options[0]?.label ?? ""];
    return roleOf(element) === "combobox" && !element.matches("[role=listbox]") ? [visibleText(element)] : [];
  }
  function displayName(element, { own, further } = namesOf(element)) {
    return collapse(own.find(squash) ?? own[0] ?? further[0] ?? "");
  }

  // src/browser/in-page/describe.ts
  function headingAbove(element) {
    for (const outer of [...lineage(element)].slice(0, 8)) {
      let sibling = outer.previousElementSibling;
      for (let passed = 0; sibling && passed < 30; passed++, sibling = sibling.previousElementSibling) {
        const isTitleBar = sibling.childElementCount <= 3 && !sibling.matches(outer.localName === "div" ? "table" : \`table, \${outer.localName}\`);
        const heading = sibling.matches(HEADINGS) ? sibling : isTitleBar && sibling.querySelector(\`:scope > :is(\${HEADINGS})\`);
        if (heading) return heading;
      }
    }
    return void 0;
  }

  // src/browser/in-page/portrait.ts
  var TEST_IDS = ["data-testid", "data-test-id", "data-test", "data-cy", "data-qa"];
  var MOST_OTHERS = 80;
  var STATE = /active|hover|focus|select|open|show|valid|dirty|touched|pristine|empty|checked|loading|ripple/i;
  var MOMENT = /(?:\\d{4}-\\d\\d-\\d\\d[T ])?\\d\\d?:\\d\\d[\\d:.]*Z?|\\d{9,}|\\d+ \\w+ ago/g;
  function descriptionOf(look, target) {
    const element = target.matches(CONTROLS) ? target : identifiable(target);
    const attribute = (name) => collapse(element.getAttribute(name) ?? "");
    const row = rowOf(element);
    const heading = element.closest(DIALOGS) ?? headingAbove(element);
    const all = {
      role: roleOf(element),
      tag: element.localName,
      name: displayName(element, look.names(element)),
      testId: TEST_IDS.map(attribute).find(Boolean),
      id: isHandWritten(attribute("id")) ? attribute("id") : "",
      // The buttons of a radio group share a name, and differ in what they send.
      field: isOneOfGroup(element) ? \`\${attribute("name")}=\${attribute("value")}\` : attribute("name"),
      type: attribute("type"),
      href: addressOf(element),
      alt: attribute("alt"),
      title: attribute("title"),
      placeholder: attribute("placeholder"),
      classes: [...element.classList].filter((name) => isHandWritten(name) && !STATE.test(name)).slice(0, 6).join(" "),
      path: [...lineage(element)].slice(0, -2).reverse().map(({ localName }) => localName).join("/"),
      row: row && textOfRow(row),
      near: (heading && visibleText(heading).split("\\n")[0]?.replace(MOMENT, "\\u2026")) ?? ""
    };
    return Object.fromEntries(
      Object.entries(all).flatMap(
        ([key, value]) => value ? [[key, value.length > 500 ? value.slice(0, 500).replace(/\\S*$/, "") : value]] : []
      )
    );
  }
  function textOfRow(row) {
    const text = visibleText(row, (inner) => inner.matches(\`button, \${FIELDS}\`)) || visibleText(row);
    return text.replaceAll("\\n", " | ").replace(MOMENT, "\\u2026");
  }
  function isOneOfGroup(element) {
    if (!element.matches(":is([type=radio], [type=checkbox], button)[name][value]")) return false;
    return !element.matches("button") || document.getElementsByName(element.getAttribute("name") ?? "").length > 1;
  }
  function identifiable(element) {
    const wrappers = [...lineage(element)].slice(0, 3).filter((outer) => outer.textContent?.trim() === element.textContent?.trim());
    return wrappers.find((outer) => roleOf(outer) === "clickable") ?? element;
  }
  function addressOf(element) {
    if (!(element instanceof HTMLAnchorElement) || !element.protocol.startsWith("http")) return "";
    const written = element.getAttribute("href") ?? "";
    const address = written.startsWith("#") ? written : element.pathname + element.search + element.hash;
    return address === "#" || /\\d{4}|[\\da-f]{12}|[\\w-]{32}|\\/\\/|%2f%2f|(token|key|secret|password|code|sig\\w*|auth|session)=/i.test(address) || address === "/" && element.origin !== location.origin ? "" : address;
  }
  function rowOf(element) {
    const isCard = (box) => box.matches("div[class]:has(> :is(h3, h4, h5)):not(:has(input, select, textarea))") && !box.closest(DIALOGS);
    const row = element.closest(\`\${ROWS}, \${ITEMS}, .card, .tile, .product\`) ?? [...lineage(element)].slice(1, 3).find(isCard);
    if (!row || row.closest("nav, header, footer, [role=menu], [role=menubar], [role=tablist], [role=navigation]"))
      return void 0;
    return element.matches(FIELDS) && row.querySelectorAll(CONTROLS).length === 1 && !element.matches("[type=checkbox]") ? void 0 : row;
  }
  var outsideRows = /* @__PURE__ */ new WeakMap();
  function portraitOf(look, element) {
    const description = descriptionOf(look, element);
    const row = rowOf(element);
    const neighbour = (other) => {
      const isField = other.matches(FIELDS);
      const text = isField || other.firstElementChild || other.hasAttribute("aria-label") ? "" : collapse(other.textContent ?? "");
      return { element: other, name: text || displayName(other, look.names(other)), isField };
    };
    const controls = look.index.all(CONTROLS);
    if (!outsideRows.has(controls)) {
      const inRows = new Set(look.index.all("tbody").filter((body) => body.childElementCount > 30));
      const outside = controls.filter(
        (other) => !inRows.has(other.closest("tbody")) && !rowOf(other) && other.checkVisibility()
      );
      outsideRows.set(controls, outside.slice(0, MOST_OTHERS * 3).map(neighbour));
    }
    const neighbours = [...row?.querySelectorAll(CONTROLS) ?? []].slice(0, 30).map(neighbour).concat(outsideRows.get(controls) ?? []);
    const others = neighbours.filter(
      (other) => other.isField === element.matches(FIELDS) && !other.element.contains(element) && !element.contains(other.element)
    );
    const isShared = (attribute) => {
      const value = element.getAttribute(attribute);
      const bearers = value === null ? [] : (row ?? element.getRootNode()).querySelectorAll(\`[\${attribute}="\${CSS.escape(value)}"]\`);
      return [...bearers].slice(0, 50).some(
        (other) => other !== element && other.checkVisibility() && other.getAttribute("value") === element.getAttribute("value")
      );
    };
    const shared = {
      testId: TEST_IDS.some(isShared),
      id: isShared("id"),
      field: isShared("name"),
      name: !row && others.some(({ name }) => name && squash(name) === squash(description.name ?? ""))
    };
    const names = others.map(({ name }) => name).filter((name) => name && name !== description.name && name.length < 80 && !/\\d{2}/.test(name));
    return {
      element: description,
      shared: ["testId", "id", "field", "name"].filter((key) => shared[key]),
      others: [...new Set(names)].slice(0, MOST_OTHERS).sort()
    };
  }

  // src/cached.ts
  function cached(cache, key, compute) {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key);
  }

  // src/browser/in-page/search.ts
  var NAMING_ATTRIBUTES = [
    "aria-label",
    "title",
    "placeholder",
    "alt",
    "value",
    "aria-placeholder",
    "data-placeholder",
    "data-tooltip",
    "data-tooltip-content",
    "data-original-title",
    "data-bs-original-title"
  ];
  var FIELD_ATTRIBUTES = ["name", "id", "type", "role", "autocomplete"];
  var FEW = 3;
  var NOT_SHOWN = /* @__PURE__ */ new Set(["script", "style", "noscript", "textarea", "title"]);
  var Search = class {
    index;
    #names = /* @__PURE__ */ new Map();
    #visibility = /* @__PURE__ */ new Map();
    #holders = /* @__PURE__ */ new Map();
    #controls = /* @__PURE__ */ new Map();
    #texts = /* @__PURE__ */ new Map();
    #overlay;
    constructor(fresh = false) {
      this.index = pageIndex(fresh);
    }
    get overlay() {
      this.#overlay ??= [currentOverlay()];
      return this.#overlay[0];
    }
    names(element) {
      return cached(this.#names, element, namesOf);
    }
    visibility(element) {
      return cached(this.#visibility, element, visibilityOf);
    }
    /** The elements whose own text has the name's rarest word, or a piece of it, as in "<b>Por</b>to". */
    holders(name) {
      return cached(this.#holders, name, () => {
        const { texts, keys } = this.index;
        const having = (word) => texts.filter((text, at) => {
          const key = keys[at];
          return key.includes(word) || key !== "" && word.startsWith(key) && squash(shortTextOf(text.parentElement?.parentElement)).includes(word);
        });
        const words = tellingWords(name);
        const rarest = words.length > 0 ? words.map(having).reduce((a, b) => b.length < a.length ? b : a) : texts.filter(({ data }) => data.includes(name.trim()));
        return [...new Set(rarest.flatMap((text) => parentOf(text) ?? []))].filter(
          (element) => !NOT_SHOWN.has(element.localName)
        );
      });
    }
    /** The controls that might bear the name, or a word for the same thing. */
    controlsNear(name, selector = CONTROLS, followsLinks = false) {
      return cached(this.#controls, \`\${selector} \${followsLinks} \${name}\`, () => {
        const all = this.index.all(selector);
        if (all.length <= FEW) return all;
        const synonyms = [.../* @__PURE__ */ new Set([...purposeWords(name), ...pageWords(name)])];
        const holders = [name, ...synonyms.length > 1 ? synonyms : []].flatMap((word) => this.holders(word));
        const around = /* @__PURE__ */ new Set();
        for (const holder of holders) {
          for (let element = holder; element && !around.has(element); element = parentOf(element))
            around.add(element);
        }
        const has = probeFor(name, [...synonyms, ...iconWords(name)]);
        const hasAny = (element, names) => names.some((attribute) => has(element.getAttribute(attribute)));
        const labelled = new Set(
          holders.map((holder) => closest(holder, "label")?.control)
        );
        const fields = new Set(this.index.all(FIELDS));
        const tellsMore = \`\${NAMING_ATTRIBUTES.map((attribute) => \`[\${attribute}]\`)}, [aria-labelledby]\`;
        const elaborate = new Set(this.index.all(followsLinks ? \`\${tellsMore}, [href]\` : tellsMore));
        return all.filter((control) => {
          if (around.has(control) || labelled.has(control)) return true;
          if (!control.firstElementChild && !fields.has(control) && squash(control.textContent ?? "").length > 1 && !elaborate.has(control))
            return false;
          if (control.hasAttribute("aria-labelledby") && byIds(control, "aria-labelledby").some((label) => around.has(label)))
            return true;
          if (fields.has(control)) {
            return hasAny(control, NAMING_ATTRIBUTES) || hasAny(control, FIELD_ATTRIBUTES) || [...lineage(control)].slice(1, 7).some((outer) => around.has(outer) || has(outer.getAttribute("aria-label")));
          }
          return has(control.textContent) || has(control.outerHTML.slice(0, 3e3));
        });
      });
    }
    /** The smallest visible elements that show the name: as all their text, as a part of it, or as some of its words. */
    textsFor(name) {
      return cached(this.#texts, name, () => {
        const found = /* @__PURE__ */ new Map();
        const longest = squash(name).length + 400;
        for (const holder of this.holders(name)) {
          const element = [...lineage(holder)].slice(0, 4).find((outer) => squash(shortTextOf(outer)).includes(squash(name))) ?? holder;
          if (found.has(element) || !mayShow(element, name) || this.visibility(element) === "hidden") continue;
          const fit = fitOfText(element, name, longest);
          if (fit !== void 0) found.set(element, fit);
        }
        return [...found].map(([element, fit]) => ({ element, fit }));
      });
    }
  };
  function mayShow(element, name) {
    const text = element instanceof HTMLSlotElement ? element.assignedNodes().map((node) => node.textContent).join("") : element.textContent;
    return squash(text ?? "").includes(squash(name));
  }
  function fitOfText(element, name, longest) {
    const isApart = (inner) => inner.matches(\`\${CONTROLS}, ul, ol, div, p, table\`);
    const texts = [
      visibleText(element, isApart),
      ...(element.textContent?.length ?? 0) < longest * 3 ? [visibleText(element)] : []
    ];
    const whole = texts.map((text) => fitOf(name, text)).find((fit) => fit !== void 0);
    if (whole !== void 0) return whole;
    const pieces = childrenOf(element).slice(0, 4).map((child) => child.textContent ?? "").filter((text) => text.trim());
    const start = pieces.findIndex((_, index) => fitOf(name, pieces.slice(0, index + 1).join(" ")) !== void 0);
    if (start > 0) return Fit.loose;
    if (start === 0 && element.matches(HEADINGS) || texts.some((text) => isPartOf(name, text))) return Fit.part;
    return texts.some((text) => text.length < longest && mentions(name, text)) ? Fit.within : void 0;
  }
  function tellingWords(name) {
    const words = wordsOf(name).map(squash);
    const telling = words.filter((word) => !/^(the|an?|and|my|your|address|number|code|full)$/.test(word));
    return (telling.length > 0 ? telling : words).slice(0, 8);
  }
  function shortTextOf(element) {
    return element && !element.children[30] && !element.matches("table, body, html, main") ? element.textContent ?? "" : "";
  }
  function probeFor(name, synonyms) {
    const probe = tellingWords(name).reduce((a, b) => b.length > a.length || /\\d/.test(b) ? b : a, "");
    const others = synonyms.filter((word) => squash(word).length > 1 && !word.includes(probe || "\\n"));
    const signs = [...probe ? [] : [name.trim()], ...synonyms.filter((word) => !squash(word))];
    return (text) => {
      if (!text) return false;
      const key = squash(text);
      return probe !== "" && key.includes(probe) || others.some((word) => key.includes(word)) || signs.some((sign) => text.includes(sign)) || key.length === 1 && synonyms.includes(key);
    };
  }

  // src/browser/in-page/sighting.ts
  var TEXT_FIELDS = "textarea, input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=checkbox], [type=radio], [type=range], [type=color])";
  function sighting(matches) {
    const typed = pageIndex().all(TEXT_FIELDS).filter(({ value, defaultValue, type }) => value && (value !== defaultValue || type === "password")).map(({ value }) => value);
    const [match] = matches;
    if (!match || matches.length > 1) return { matches: matches.length, typed };
    const control = controlFor(match);
    const isReady = match.checkVisibility() && !isDisabled2(control);
    return { matches: 1, portrait: portraitOfControl(control), isReady, typed };
  }
  function portraitOfControl(control) {
    const portrait = portraitOf(new Search(), control);
    const item = itemOf(control);
    if (!item) delete portrait.element.row;
    const readsAlike = (other) => other !== null && textOfRow(other) === portrait.element.row;
    if (item && [item.previousElementSibling, item.nextElementSibling].some(readsAlike)) portrait.shared.push("row");
    return portrait;
  }
  function sightingOfCss(selector) {
    try {
      const matches = [...document.querySelectorAll(selector)];
      return matches.length > 0 ? sighting(matches) : void 0;
    } catch {
      return void 0;
    }
  }
  function controlFor(match) {
    const text = match.textContent?.trim();
    const around = closest(match, isControl2);
    if (around && (!text || around.textContent?.trim() === text)) return around;
    return match.closest("label")?.control ?? match;
  }
  function itemOf(element) {
    const row = rowOf(element);
    if (!row || row.matches(\`\${ROWS}, \${ITEMS}, .tile, .product\`)) return row;
    const isLayout = row.matches("form, section") || row.querySelectorAll(TEXT_FIELDS).length > 1;
    const hasPeers = [...document.getElementsByClassName(row.classList[0] ?? "")].some(
      (other) => other !== row && other.localName === row.localName && other.checkVisibility()
    );
    return isLayout && !hasPeers ? void 0 : row;
  }
  return __toCommonJS(sighting_exports);
})();
return exported;
})()`;

// src/library/probe.ts
import { setTimeout as sleep } from "node:timers/promises";
var withSighting = scriptLoader(sighting_default);
var NOT_CSS = /^\s*([\w:-]+\s*=|["'/(]|\.\.)|>>|:(has-text|text|visible)/;
var PATIENCE = 2e3;
var NO_MATCH = { matches: 0, typed: [] };
var BETWEEN_PROBES = 30;
async function probe(page, selector) {
  const answer = await unlessSlow(
    PATIENCE,
    sight(page, selector).then((sighting) => ({ sighting }))
  );
  return answer ? answer.sighting : NO_MATCH;
}
async function sight(page, selector) {
  try {
    return await withSighting(page.mainFrame(), async (tools) => {
      const quick = !NOT_CSS.test(selector) && await tools.evaluate((own, css) => own.sightingOfCss(css), selector);
      return quick || page.locator(selector).evaluateAll((matches, own) => own.sighting(matches), tools);
    });
  } catch (error) {
    return isGone(error) && !page.isClosed() ? NO_MATCH : void 0;
  }
}
async function whenReady(page, selector, first, acting) {
  if (!first?.portrait || first.isReady) return first?.portrait;
  const address = page.url();
  let isActing = true;
  const ended = acting.catch(() => void 0).then(() => {
    isActing = false;
  });
  while (isActing) {
    await Promise.race([sleep(BETWEEN_PROBES), ended]);
    const sighting = await probe(page, selector);
    const isSame = isActing || page.url() === address && sighting?.portrait?.element.name === first.portrait.element.name;
    if (sighting?.isReady && isSame) return sighting.portrait;
  }
  return void 0;
}

// src/library/vigil.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var BETWEEN_LOOKS = 250;
var PATIENCE2 = 2e3;
async function awaitElement(vigil, { timeout, signal }) {
  const over = new AbortController();
  const options = {
    state: "attached",
    timeout,
    signal: AbortSignal.any([over.signal, ...signal ? [signal] : []])
  };
  const arrival = vigil.locator.first().waitFor(options);
  const search = new Search(vigil);
  const searching = search.until(over.signal);
  try {
    return await Promise.race([arrival.then(() => void 0), searching]);
  } catch (error) {
    over.abort();
    const isTimeout = error.name === "TimeoutError";
    const fix = isTimeout ? await searching ?? await search.last() : void 0;
    if (fix) return fix;
    throw withReview(error, search.review());
  } finally {
    over.abort();
  }
}
var Search = class {
  #vigil;
  #healer;
  #trouble;
  constructor(vigil) {
    this.#vigil = vigil;
  }
  /** The page must be at rest on two looks in a row, and the delay must have passed. */
  async until(signal) {
    const earliest = Date.now() + this.#vigil.healAfterMs;
    for (let wasAtRest = false; await sleep2(BETWEEN_LOOKS, true, { signal }).catch(() => false); ) {
      const isAtRest = await this.#isAtRest();
      const fix = isAtRest && wasAtRest && Date.now() >= earliest && !signal.aborted && await this.#attempt();
      if (fix) return fix;
      wasAtRest = isAtRest;
    }
    return void 0;
  }
  async last() {
    return await this.#isAtRest() ? this.#attempt() : void 0;
  }
  review() {
    return [...this.#trouble ? [this.#trouble] : [], ...this.#healer?.review() ?? []];
  }
  async #isAtRest() {
    try {
      const unrest = await unlessSlow(
        PATIENCE2,
        this.#vigil.watch.unrest().then((why) => why ?? "")
      );
      this.#trouble = unrest === "" ? void 0 : `The page may still be loading, as ${unrest ?? "it does not answer"}`;
      return unrest === "";
    } catch {
      return false;
    }
  }
  async #attempt() {
    try {
      this.#healer = await this.#vigil.healer();
      const fix = await this.#healer.attempt();
      return fix && await this.#vigil.locator.count() === 0 ? fix : void 0;
    } catch (error) {
      if (!isGone(error))
        this.#trouble = error instanceof UsageError ? error.message : `Healing failed: ${messageOf(error)}`;
      return void 0;
    }
  }
};
function withReview(error, review) {
  if (!(error instanceof Error) || review.length === 0) return error;
  const lines = ["Tracewire could not heal this selector.", ...review.map((line) => `  ${line}`)];
  const message = `${error.message.trimEnd()}

${printable(lines.join("\n"))}
`;
  error.stack = error.stack?.replace(error.message, () => message);
  error.message = message;
  return error;
}

// src/library/watch.ts
var LONGEST_REQUEST = 1e4;
var Watch = class {
  stage;
  #page;
  #startedAt = Date.now();
  #earlierRequests;
  #haveEarlierEnded = false;
  constructor(page) {
    this.#page = page;
    const traffic = new Traffic(() => true, LONGEST_REQUEST, { keepsDetails: false });
    this.stage = new Stage(new Tabs(page), traffic, {
      timeoutMs: LONGEST_REQUEST,
      baseUrl: void 0,
      folder: void 0,
      ignoreRequests: [],
      redact: (text) => text
    });
    page.on("request", (request) => traffic.started(request));
    page.on("response", (response) => traffic.answered(response));
    page.on("requestfinished", (request) => traffic.ended(request));
    page.on("requestfailed", (request) => traffic.ended(request));
    page.on("domcontentloaded", () => traffic.forget(page, this.stage.currentDocument()?.answeredAt ?? 0));
  }
  /** Why an element may still be on its way, if it may. */
  async unrest() {
    this.#earlierRequests ??= this.#awaitEarlierRequests().finally(() => {
      this.#haveEarlierEnded = true;
    });
    const state = (await look(this.#page, [], true))?.state;
    if (!state || state.busy) return state?.busy ?? "it is navigating";
    const isEarlierOpen = !this.#haveEarlierEnded && Date.now() - this.#startedAt < LONGEST_REQUEST;
    return isEarlierOpen || !this.stage.isAtRest(state, "absence") ? "a request is open" : void 0;
  }
  /** Those from before the first call, which no listener saw begin. Before 1.56 Playwright tells only of a page's loading. */
  async #awaitEarlierRequests() {
    const page = this.#page;
    try {
      if (!page.requests) return await page.waitForLoadState("networkidle", { timeout: LONGEST_REQUEST });
      const open = (await page.requests()).filter(
        (request) => /^(fetch|xhr|script)$/.test(request.resourceType()) && request.timing().responseEnd < 0
      );
      await Promise.all(open.map((request) => request.response()));
    } catch {
    }
  }
};

// src/library/main.ts
var MODEL_LIMITS = { maxCalls: 100, deadlineMs: 6e4 };
var HEAL_AFTER_SECONDS = 3;
var Library = class {
  #env;
  #watches = /* @__PURE__ */ new WeakMap();
  #privacies = /* @__PURE__ */ new WeakMap();
  #stores = /* @__PURE__ */ new Map();
  #models = /* @__PURE__ */ new Map();
  #warned = /* @__PURE__ */ new Set();
  constructor(env) {
    this.#env = env;
  }
  async click(call, options) {
    await this.#act(call, "click", options, (locator, timeout) => locator.click({ ...options, timeout }));
  }
  async fill(call, value, options) {
    checkArguments(call);
    if (typeof value === "string") this.#privacyOf(call.page).typed(value);
    await this.#act(call, "field", options, (locator, timeout) => locator.fill(value, { ...options, timeout }));
  }
  async locate(call, options) {
    const found = await this.#find(call, "thing", options);
    const locator = beforeTyping(
      call.page.locator(found.fix?.locator ?? call.selector),
      (value) => this.#privacyOf(call.page).typed(value)
    );
    if (!found.fix) {
      await this.#toKeep(call)(found.sighting?.portrait);
      return locator;
    }
    const record = this.#toRecord(call, found.fix);
    await record(false);
    return afterFirstAction(locator, () => record(true));
  }
  async #act(call, purpose, options, action) {
    const found = await this.#find(call, purpose, options);
    const { page, selector } = call;
    const { timeout, trial } = options;
    const { stage } = this.#watchOf(page);
    if (found.fix) {
      const record = this.#toRecord(call, found.fix);
      await stage.act(() => action(page.locator(found.fix.locator), timeout));
      return await record(!trial);
    }
    const rest = timeout && Math.max(1, timeout - found.waitedMs);
    const acting = stage.act(() => action(page.locator(selector), rest));
    const keep = this.#toKeep(call);
    const ready = whenReady(page, selector, found.sighting, acting);
    await acting;
    await keep(await ready);
  }
  async #find(call, purpose, waiting) {
    checkArguments(call);
    const { page, selector } = call;
    const watch = this.#watchOf(page);
    const sighting = await this.#probe(call);
    if (sighting?.matches !== 0) return { sighting, waitedMs: 0 };
    const startedAt = Date.now();
    const healers = /* @__PURE__ */ new Map();
    const healer = async () => {
      const use = this.#useOf(call);
      const forRoute = healers.get(use.route) ?? await this.#healerFor(call, use, purpose);
      healers.set(use.route, forRoute);
      return forRoute;
    };
    const vigil = { locator: page.locator(selector), watch, healer, healAfterMs: this.#healAfterMs() };
    const fix = await awaitElement(vigil, waiting);
    return fix ? { fix } : { sighting: await this.#probe(call), waitedMs: Date.now() - startedAt };
  }
  async #healerFor({ page, selector }, use, purpose) {
    const recalled = await recall(this.#store(), use);
    const generalise = (data) => this.#generalise(page, data);
    return new Healer({
      stage: this.#watchOf(page).stage,
      selector,
      purpose,
      sightings: sightingsIn(recalled, use),
      elsewhere: sightingsBeyond(recalled, use),
      generalise,
      restore: (data) => this.#privacyOf(page).restore(data),
      advisor: () => this.#advisor(generalise)
    });
  }
  async #probe({ page, selector }) {
    const sighting = await probe(page, selector);
    for (const value of sighting?.typed ?? []) this.#privacyOf(page).typed(value);
    return sighting;
  }
  /** Notes the route now, since the action may leave it, and reads the disk while the browser works. */
  #toKeep(call) {
    const [use, store, address] = [this.#useOf(call), this.#store(), call.page.url()];
    const reading = Promise.all([recall(store, use), withdraw(this.#state(), use)]);
    return async (portrait) => {
      const [recalled] = await reading;
      if (portrait) await remember(store, use, recalled, this.#privacyOf(call.page).generalise(portrait, address));
    };
  }
  #toRecord(call, { portrait, ...fix }) {
    const [use, store] = [this.#useOf(call), this.#store()];
    const locator = withoutValues(fix.locator, (text) => this.#generalise(call.page, text));
    const heal = { ...fix, locator, written: call.selector, holdsValue: locator !== fix.locator };
    let hasTold = false;
    return async (hasWorked) => {
      if (!hasTold) say(`healed ${use.selector} at ${use.file}:${use.line} to ${locator}
  ${fix.reason}`);
      hasTold = true;
      const recalled = await recall(store, use);
      await propose(this.#state(), use, { ...heal, hasWorked, routes: [...recalled.keys()] }).catch(
        (error) => this.#warn(`a proposal could not be saved under ${this.#state()} (${error.code})`)
      );
      if (hasWorked) await remember(store, use, recalled, portrait);
    };
  }
  #useOf({ page, selector, stack }) {
    return { ...positionIn(stack), ...this.#generalise(page, { selector, route: routeOf(page.url()) }) };
  }
  #generalise(page, data) {
    return this.#privacyOf(page).generalise(data, page.url());
  }
  #privacyOf(page) {
    return cached(this.#privacies, page.context(), () => new Privacy(this.#env));
  }
  #watchOf(page) {
    return cached(this.#watches, page, () => new Watch(page));
  }
  #state() {
    return this.#env.TRACEWIRE_STATE || DEFAULT_STATE;
  }
  #store() {
    return cached(this.#stores, this.#state(), () => new MemoryStore(this.#state(), (text) => this.#warn(text)));
  }
  #advisor(generalise) {
    const settings = modelSettings(void 0, this.#env);
    if (!settings) return void 0;
    const connect = () => new ModelClient(settings, MODEL_LIMITS, new AbortController().signal);
    return new Advisor(cached(this.#models, JSON.stringify(settings), connect), generalise);
  }
  #healAfterMs() {
    const text = this.#env.TRACEWIRE_HEAL_AFTER?.trim() || String(HEAL_AFTER_SECONDS);
    if (/^\d+(\.\d+)?$/.test(text)) return Number(text) * 1e3;
    throw new UsageError(`TRACEWIRE_HEAL_AFTER is '${text}'; expected a number of seconds, such as 3`);
  }
  #warn(text) {
    if (!this.#warned.has(text)) say(`warning: ${text}`);
    this.#warned.add(text);
  }
};
function checkArguments({ page, selector, stack }) {
  const cause = typeof page?.mainFrame !== "function" ? "the first argument must be a Playwright Page, not a locator or a frame" : typeof selector !== "string" && "the second argument must be a selector, as a string";
  if (!cause) return;
  const { file, line } = positionIn(stack);
  throw new TypeError(`${file}:${line}: ${cause}`);
}
function say(text) {
  console.warn(printable(`tracewire: ${text}`));
}
export {
  Library
};
