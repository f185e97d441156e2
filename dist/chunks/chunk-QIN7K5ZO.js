import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isHttpUrl
} from "./chunk-QGNKBEB7.js";
import {
  cached,
  fillIn,
  unfilled,
  variablesIn
} from "./chunk-I2UGQNGW.js";
import {
  isSecretParameter,
  secretKindOfLogField
} from "./chunk-LH2A6W4U.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import {
  ZodArray,
  ZodObject,
  ZodOptional,
  ZodPipe,
  ZodRecord,
  ZodUnion,
  _enum,
  array,
  discriminatedUnion,
  literal,
  record,
  strictObject,
  string,
  stringbool,
  union,
  unknown
} from "./chunk-HGTEIDRE.js";
import {
  clip,
  suggestion
} from "./chunk-U3QSCI3G.js";
import {
  SuiteError,
  UsageError,
  messageOf
} from "./chunk-FBBDEXPI.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/language/tokens.ts
var CLOSERS = {
  "'": "'\u2019",
  "\u2018": "\u2019'",
  "\u2019": "\u2019'",
  "\u201A": "\u2018\u2019",
  '"': '"\u201D',
  "\u201C": '\u201D"',
  "\u201D": '\u201D"',
  "\u201E": "\u201C\u201D",
  "\xAB": "\xBB",
  "\u300C": "\u300D",
  "`": "`"
};
function tokenize(sentence, lookup) {
  const tokens = [];
  let rest = sentence.trim();
  while (rest) {
    const gap = /^\s*/.exec(rest)?.[0] ?? "";
    rest = rest.slice(gap.length);
    const end = closingQuote(rest);
    const raw = end ? rest.slice(0, end + 1) : /^(?:[,;:]|\S+?(?=[,;:]?(?:\s|$)|(?<!\.)\.(?:\s|$)))/.exec(rest)?.[0] ?? rest;
    const inner = end ? raw.slice(1, -1) : raw;
    const [variable] = variablesIn(inner);
    tokens.push({
      raw,
      text: fillIn(inner, lookup),
      word: end || variable ? "" : inner.toLowerCase().replaceAll("\u2019", "'"),
      quoted: Boolean(end),
      variable: inner === `\${${variable}}` ? variable : void 0,
      gap
    });
    rest = rest.slice(raw.length);
  }
  return tokens;
}
function closingQuote(text2) {
  const closers = CLOSERS[text2.charAt(0)];
  if (!closers) return void 0;
  let end;
  for (let at = 1; at < text2.length; at++) {
    const character = text2.charAt(at);
    const endsWord = /^(?:$|[\s,;:.!?)]|['’]s\b)/.test(text2.slice(at + 1, at + 4));
    if (end && character in CLOSERS && /\s/.test(text2.charAt(at - 1))) break;
    if (!closers.includes(character) || !endsWord) continue;
    end = at;
    if (!/s['’]/.test(text2.slice(at - 1, at + 1))) break;
  }
  return end;
}
function textOf(tokens) {
  return tokens.map((token, index) => (index === 0 ? "" : token.gap) + token.text).join("");
}
function phraseOf(tokens) {
  return textOf(tokens.map((token) => token.quoted ? { ...token, text: `'${token.text}'` } : token));
}
function withArticle(tokens) {
  return [{ raw: "the", text: "the", word: "the", quoted: false, gap: "" }, ...spaced(tokens)];
}
function withEmphasisQuoted(tokens) {
  const start = tokens.findIndex(({ raw }) => /^(\*\*?|__?)[^\s*_]/.test(raw));
  const [mark = ""] = /^(\*\*?|__?)/.exec(tokens[start]?.raw ?? "") ?? [];
  const end = tokens.findIndex(({ raw }, at) => at >= start && raw.endsWith(mark));
  if (start < 0 || end < 0) return tokens;
  const text2 = textOf(tokens.slice(start, end + 1)).slice(mark.length, -mark.length);
  const quotation = { raw: `'${text2}'`, text: text2, word: "", quoted: true, gap: tokens[start]?.gap ?? "" };
  return withEmphasisQuoted(tokens.toSpliced(start, end - start + 1, quotation));
}
function joinWithIn(thing, place) {
  return [...thing, { raw: "in", text: "in", word: "in", quoted: false, gap: " " }, ...spaced(place)];
}
function spaced(tokens) {
  return tokens.map((token, index) => index === 0 ? { ...token, gap: " " } : token);
}
function isLiteral(tokens) {
  return tokens.length === 1 && Boolean(tokens[0]?.quoted || tokens[0]?.variable);
}
function splitSentences(text2) {
  return text2.split(/\r?\n/).flatMap((line) => {
    const sentences = [""];
    for (const token of tokenize(line, unfilled)) {
      if (token.word === ";" || token.word === "then") sentences.push("");
      else sentences.push(`${sentences.pop()}${token.gap}${token.raw}`);
    }
    return sentences.map((sentence) => sentence.replace(/(,|\sand|, and)\s*$/i, "").trim()).filter(Boolean);
  });
}

// src/language/pattern.ts
var compiled = /* @__PURE__ */ new Map();
function matches(pattern, tokens) {
  let parts = compiled.get(pattern);
  if (!parts) {
    parts = [{ choices: compile(pattern.match(/[()[\]|]|[^\s()[\]|]+/g) ?? []) }];
    compiled.set(pattern, parts);
  }
  const found = [];
  const advance = ([part, ...rest], at, slots) => {
    if (!part) {
      if (at === tokens.length) found.push(slots);
    } else if ("word" in part) {
      if (tokens[at]?.word === part.word) advance(rest, at + 1, slots);
    } else if ("choices" in part) {
      for (const choice of part.choices) {
        const [first] = choice;
        if (!first || !("word" in first) || first.word === tokens[at]?.word) advance([...choice, ...rest], at, slots);
      }
    } else {
      for (let end = rest.length > 0 ? at + 1 : Math.max(at + 1, tokens.length); end <= tokens.length; end++) {
        advance(rest, end, { ...slots, [part.slot]: tokens.slice(at, end) });
      }
    }
  };
  advance(parts, 0, {});
  return found;
}
function fits(pattern, tokens) {
  return matches(pattern, tokens).length > 0;
}
function compile(symbols) {
  let sequence = [];
  const choices = [sequence];
  for (let symbol = symbols.shift(); symbol && symbol !== ")" && symbol !== "]"; symbol = symbols.shift()) {
    if (symbol === "|") {
      sequence = [];
      choices.push(sequence);
    } else if (symbol === "(") sequence.push({ choices: compile(symbols) });
    else if (symbol === "[") sequence.push({ choices: [...compile(symbols), []] });
    else sequence.push(symbol.startsWith("{") ? { slot: symbol.slice(1, -1) } : { word: symbol });
  }
  return choices;
}

// src/language/prose.ts
var oneOf = (words) => new RegExp(`^(${words.trim().replace(/\s+/g, "|")})$`);
var CLAUSE_WORD = oneOf(
  "is are was were be been has have should must looks? seems? works? match(es)? equals? not no and or"
);
var PROSE_WORD = oneOf(`
  any each every some both either neither several multiple various another others? only least most fewer less than
  it its they them their his her that which who whose this these those there anything something nothing everything
  anywhere somewhere elsewhere outside
  if when whether until unless because after before while without
  (in)?correct(ly)? (im)?proper(ly)? (in)?valid appropriate(ly)? (un)?expected relevant corresponding matching same
  random realistic existing wrong newly previously can cannot can't could will would does doesn't did didn't
  cheap(est|er) (high|low|new|old|larg|small|bigg|earli|long|short|near|clos)est expensive [<>\u2264\u2265]=?`);
var GENERIC_NOUN = oneOf(`
  pages? homepage screens? views? ui content data information info details? values? results? lists? items? records?
  texts? messages? labels? tooltips? badges? tags? elements? errors? warnings? issues? problems? exceptions? changes?
  behaviou?r response output users? count number progress`);
var INSTRUCTION = oneOf("expect verify assert ensure make validate observe wait check confirm note notice see look");
var ARTICLE = oneOf("the an? my your our all");
function wordingOf(tokens) {
  const [first, ...rest] = tokens;
  if (!first || hasClauseWord(tokens)) return "prose";
  const isLower = ({ word, text: text2 }) => word !== "" && new RegExp("^(\\p{Ll}|[<>\u2264\u2265])", "u").test(text2);
  const isGeneric = ({ word }) => GENERIC_NOUN.test(word);
  const lower = rest.filter(isLower);
  const last = tokens.at(-1);
  const hasProse = lower.some(({ word }) => PROSE_WORD.test(word) || word === "the") || hasInfinitive(rest);
  if (!isLower(first) && !first.startsSentence) {
    const isCount = /^\d+$/.test(first.word) && lower.length > 0;
    return hasProse || isCount ? "doubtful" : "name";
  }
  const isDescription2 = [PROSE_WORD, ARTICLE, INSTRUCTION].some((words) => words.test(first.word));
  if (isDescription2 || hasProse || isGeneric(last) && (isLower(last) || rest.length === 0)) return "prose";
  if (isLower(first) || isGeneric(last)) return "doubtful";
  if (lower.length > 0) return new RegExp("\\p{L}{3}ed$|^(new|old|previous)$", "u").test(first.word) ? "doubtful" : "likely";
  return "name";
}
function hasClauseWord(tokens) {
  return tokens.some(({ word }) => CLAUSE_WORD.test(word));
}
function hasInfinitive(tokens) {
  const verb = oneOf("(re)?load finish complete update refresh change render settle end stop start open close show");
  return tokens.some(({ word }, at) => word === "to" && verb.test(tokens[at + 1]?.word ?? ""));
}
function isProseName(name2) {
  const words = name2.split(/\s+/);
  return words.some(
    (word, at) => PROSE_WORD.test(word) || /^(the|an?|is|are|should)$/.test(word) || word === "all" && at < words.length - 1
  );
}
function describesValue(value, field) {
  const words = value.split(/\s+/);
  const [first = "", second = ""] = words;
  const quality = oneOf("(in)?valid (in)?correct random realistic unique wrong existing appropriate desired required");
  if (/^(any|some|no)thing\b/.test(value) || quality.test(first) && new RegExp("^\\p{Ll}", "u").test(second)) return true;
  if (!/^(the|an?|some|any|my|your|his|her|their|another)$/.test(first) || words.length === 1) return false;
  const noun = words.at(-1) ?? "";
  return quality.test(second) || /^(new|long|same|different|empty)$/.test(second) || words.length <= 3 && (GENERIC_NOUN.test(noun) || field.toLowerCase().split(/[\s'"]+/).includes(noun));
}
var CONTROLS = ["button", "link", "field", "checkbox", "radio", "list", "tab", "option", "heading"];
var RECOGNISED = [...CONTROLS, "dialog", "table", "form", "row"];
var UNLABELLED = ["icon", "image", "notice", "spinner", "text"];
var LABELLED_NOUN = /button|link|field|input|checkbox|radio|drop-? ?down$|^tab$/;
function isNamedControl({ kind }) {
  return kind !== void 0 && CONTROLS.includes(kind);
}
function isDefinite(reading, isControl = false) {
  const { name: name2, literal: literal2, kind, scope, qualifiers } = reading;
  if (qualifiers || kind === "column" || scope && !isDefinite(scope, true)) return false;
  if (literal2) return true;
  if (name2 === void 0) return kind !== void 0 && RECOGNISED.includes(kind);
  if (isProseName(name2)) return false;
  const isCapitalised2 = new RegExp("^\\P{Ll}", "u").test(name2);
  if (!kind) return isControl && isCapitalised2;
  return LABELLED_NOUN.test(reading.noun ?? "") || isCapitalised2 && !UNLABELLED.includes(kind);
}
function isDescription({ type, target: { phrase, readings } }) {
  const isEveryday = new RegExp("^an? \\p{Ll}", "u").test(phrase) || (type === "toggle" || type === "choose") && !readings.some(isNamedControl);
  const describes = ({ name: name2 = "", literal: literal2, scope }) => !literal2 && new RegExp("^\\p{Ll}", "u").test(name2) && (isEveryday || isProseName(name2) || / (and|or) /.test(name2)) || scope !== void 0 && describes(scope);
  const isThing = new RegExp("^the .*\\b\\p{Ll}+$", "u").test(phrase) && readings.every(({ kind, literal: literal2, scope }) => !kind && !literal2 && !scope);
  return isThing || readings.every(describes);
}

// src/language/vocabulary.ts
var NOUNS = {
  button: "button|btn|submit button|push button|control|action|toggle button|cta",
  link: "link|hyperlink|anchor|nav link|navigation link|breadcrumb",
  field: "field|input|box|textbox|text box|text field|textfield|text input|input field|input box|textarea|text area|editor|bar|slider|date picker|datepicker|picker|boxes|date|time",
  checkbox: "checkbox|check box|check-box|tickbox|tick box|box|switch|toggle|toggle switch|setting|option",
  radio: "radio|radio button|radio option|option",
  list: "dropdown|drop-down|drop down|dropdown list|dropdown menu|drop-down list|drop-down menu|select|select box|select list|list|listbox|list box|combobox|combo box|menu|picker|selector|autocomplete|multi-select|multiselect|filter",
  tab: "tab",
  option: "option|menu item|menuitem|menu option|menu entry|suggestion|choice|item",
  icon: "icon|icon button|symbol|glyph",
  image: "image|picture|photo|logo|avatar|thumbnail",
  heading: "heading|title|headline|header|page heading|page title|column header|column heading",
  row: "row|table row|line",
  item: "item|list item|card|tile|entry|result|search result|product|post|article|task|todo|file|folder|record|comment",
  column: "column|lane|cell",
  section: "section|panel|pane|area|group|block|fieldset|region|widget|box|list|zone|drop zone|dropzone|part|accordion|tab|toolbar|banner|bar|options",
  dialog: "dialog|dialogue|dialog box|modal|modal dialog|modal window|popup|pop-up|popover|overlay|drawer|window|confirmation|confirmation dialog|confirmation popup|confirmation pop-up|confirmation modal|confirmation box|confirmation prompt|confirm dialog|warning dialog|prompt",
  form: "form",
  table: "table|grid",
  menu: "menu|navigation|nav|navbar|nav bar|navigation bar|navigation menu|menu bar|main menu|top menu|main navigation|top navigation|context menu|dropdown|dropdown menu|submenu|breadcrumbs|pagination",
  header: "header|page header|site header|top bar",
  footer: "footer|page footer|site footer",
  sidebar: "sidebar|side bar|side panel|side menu|side navigation",
  main: "main content|main area|content area|main",
  frame: "frame|iframe",
  notice: "toast|alert|notification|notice|snackbar|message|banner",
  spinner: "spinner|loader|loading indicator|loading spinner|progress bar",
  text: "text|label|message|word|words|element|cell|badge|tag|chip"
};
var RELATIONS = {
  in: "in|inside|inside of|within|on|of|from|at",
  near: "for|next to|beside|near|by|alongside|belonging to|[to the|on the] (right|left) of",
  below: "under|below|beneath|underneath|after",
  above: "above|before"
};
var NAMING = "for|of|with|named|called|labelled|labeled|titled|marked|saying|reading|showing|containing|with [the] (text|label|name|title|placeholder)|(that|which) (says|reads|contains|has|shows|mentions)|where {column} is";
var ORDINALS = {
  first: 1,
  second: 2,
  third: 3,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  seventh: 7,
  eighth: 8,
  ninth: 9,
  tenth: 10,
  top: 1,
  topmost: 1,
  last: -1,
  final: -1,
  bottom: -1,
  penultimate: -2,
  "second-to-last": -2,
  "second-last": -2
};
var NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
function numberOf(word) {
  if (/^\d+(\.\d+)?$/.test(word)) return Number(word);
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : void 0;
}
var ACCEPTING = ["OK", "Yes", "Confirm", "Accept", "Agree", "Got it", "Continue"];
var DISMISSING = ["Cancel", "No", "Dismiss", "Close", "Not now", "No thanks", "Decline"];
function dialogButtons({ accept, button, close }) {
  if (button) return [button];
  return accept ? ACCEPTING : [.../* @__PURE__ */ new Set([...close ? ["Close"] : [], ...DISMISSING])];
}
var RECORD_NOUNS = new Set(
  `user customer member person employee contact account company team group role project product plan invoice order ticket
  issue document report page category tag name title value id number email option size colour color theme language country`.split(
    /\s+/
  )
);

// src/language/target.ts
var MOST_READINGS = 40;
var MOST_WORDS = 30;
var MOST_NESTED_SCOPES = 2;
var ARTICLES = /* @__PURE__ */ new Set(["the", "a", "an", "my", "your", "its", "this", "that"]);
var KINDS_OF_NOUN = /* @__PURE__ */ new Map();
for (const [kind, nouns] of Object.entries(NOUNS)) {
  for (const noun of nouns.split("|")) KINDS_OF_NOUN.set(noun, [...KINDS_OF_NOUN.get(noun) ?? [], kind]);
}
function targetOf(tokens) {
  const readings = tokens.length > MOST_WORDS ? plainReadings(tokens, false) : readingsOf(tokens, 0);
  const distinct = new Map(readings.map((reading) => [JSON.stringify(reading), reading]));
  return { phrase: phraseOf(tokens), readings: [...distinct.values()].slice(0, MOST_READINGS) };
}
function named(name2, kind) {
  return { phrase: `'${name2}'`, readings: [{ name: name2, literal: true, kind }] };
}
function within(target, tokens, relation = "in") {
  const scopes = readingsOf(tokens, 1).map((scope) => ({ ...scope, relation }));
  const readings = target.readings.flatMap((reading) => scopes.map((scope) => scoped(reading, scope)));
  return { phrase: `${target.phrase} in ${phraseOf(tokens)}`, readings: readings.slice(0, MOST_READINGS) };
}
function scoped(reading, scope) {
  return {
    ...reading,
    scope: reading.scope ? { ...scoped(reading.scope, scope), relation: reading.scope.relation } : scope
  };
}
function readingsOf(tokens, depth) {
  const readings = plainReadings(tokens, depth > 0);
  if (depth >= MOST_NESTED_SCOPES) return readings;
  const splits = Object.entries(RELATIONS).flatMap(
    ([relation, words]) => matches(`{head} (${words}) {place}`, tokens).map(({ head = [], place = [] }) => ({ relation, head, place }))
  ).sort((a, b) => b.head.length - a.head.length);
  for (const { relation, head, place } of splits) {
    const scopes = readingsOf(place, depth + 1);
    for (const reading of plainReadings(head, depth > 0)) {
      readings.push(...scopes.map((scope) => ({ ...reading, scope: { ...scope, relation } })));
    }
  }
  return [...readings, ...possessiveReadings(tokens, depth)];
}
function possessiveReadings(tokens, depth) {
  const at = tokens.findIndex((token) => !token.quoted && /['’]s$/.test(token.text));
  const owned = tokens.slice(at + 1);
  if (at < 0 || owned.length === 0) return [];
  const owner = textOf(tokens.slice(0, at + 1)).replace(/['’]s$/, "");
  return plainReadings(owned, depth > 0).map(
    (reading) => reading.name === void 0 && (reading.kind === "row" || reading.kind === "item") ? { ...reading, name: owner } : { ...reading, scope: { relation: "near", name: owner } }
  );
}
function plainReadings(tokens, isPlace) {
  const hasArticle = ARTICLES.has(tokens[0]?.word ?? "") && tokens.length > 1;
  const words = hasArticle ? tokens.slice(1) : tokens;
  const whole = hasArticle && tokens[0]?.text !== "the" ? asName(tokens) : [];
  const readings = [...whole, ...nounReadings(words, hasArticle, isPlace)];
  const [, page] = /^page (\d+)$/.exec(words.map(({ word }) => word).join(" ")) ?? [];
  if (page && !isPlace) readings.push({ name: page, literal: true, scope: { relation: "in", name: "pagination" } });
  const ordinal = ordinalOf(words[0]);
  if (ordinal && words.length > 1 && !isCapitalised(words.slice(0, 1))) {
    const counted2 = nounReadings(words.slice(1), true, isPlace).map(({ described: _, ...reading }) => ({
      ...reading,
      ordinal
    }));
    readings.push(...counted2);
  }
  return readings;
}
function isCapitalised(tokens) {
  return new RegExp("^\\p{Lu}\\p{Ll}", "u").test(textOf(tokens));
}
var PLAIN_NOUN = /button|btn|link|field|input|box|area|drop|select|radio|switch|toggle|slider|tab$|icon|menu|option|picker/;
function nounReadings(tokens, hasArticle, isPlace) {
  const readings = asName(tokens);
  for (let length = Math.min(3, tokens.length); length > 0; length--) {
    const [before, last, first] = [tokens.slice(0, -length), tokens.slice(-length), tokens.slice(0, length)];
    const isLiteralName = before.some((token) => token.quoted || token.variable);
    for (const noun of nounsOf(last)) {
      const isPlain = PLAIN_NOUN.test(noun.noun ?? "");
      if (isCapitalised(last) && !isLiteralName && !(before.length > 0 && (isPlace || isPlain && hasArticle || noun.noun === "button")))
        continue;
      const isPlural = !textOf(last).toLowerCase().endsWith(noun.noun ?? "");
      if (!(hasArticle || isPlace || isLiteralName || isPlain || isPlural && before.length === 0)) continue;
      const names = before.length === 0 ? [{}] : [...asName(before), ...quotedAmongAdjectives(before)];
      const manner = before.length === 0 || isLiteralName ? {} : hasArticle ? { described: true } : { onlyKind: noun.kind !== "button" };
      readings.push(...names.map((name2) => ({ ...name2, ...noun, ...manner })));
      const parts = hasArticle && !isCapitalised(before) ? nounsOf(before).filter(({ kind }) => /^(dialog|form|table|footer|sidebar)$/.test(kind ?? "")) : [];
      readings.push(...parts.map((part) => ({ ...noun, scope: { ...part, relation: "in" } })));
    }
    for (const noun of isCapitalised(first) && !isLiteral(tokens.slice(length)) ? [] : nounsOf(first)) {
      readings.push(...afterNoun(tokens.slice(length), noun, isPlace));
    }
  }
  if (readings.length === 0) readings.push(...quotedAmongAdjectives(tokens));
  return isPlace ? [...readings, ...withoutCommonNoun(tokens)] : readings;
}
function afterNoun(rest, noun, isPlace) {
  const readings = matches(`(${NAMING}) [the] {name}`, rest).flatMap(
    ({ name: name2 = [], column }) => [...asName(name2), ...withoutCommonNoun(name2)].map(
      (reading) => column ? { ...reading, column: textOf(column.filter(({ word }) => word !== "the")) } : reading
    )
  ).map((name2) => ({ ...name2, ...noun }));
  const isNumbered = /^(number )?\d+$/.test(rest.map((token) => token.word).join(" "));
  if (isNumbered) readings.push({ ...noun, ordinal: Number(rest.at(-1)?.word) });
  else if (isLiteral(rest) || isPlace && readings.length === 0 || new RegExp("^\\p{Lu}", "u").test(textOf(rest))) {
    readings.push(...asName(rest).map((name2) => ({ ...name2, ...noun })));
  }
  return readings;
}
function isSelector({ quoted, raw }) {
  return quoted && /^.(css|xpath|testid)=./s.test(raw);
}
function asName(tokens) {
  const [only] = tokens;
  if (only && isLiteral(tokens) && isSelector(only)) {
    const [engine, value = ""] = only.text.split(/=(.*)/s);
    return [{ name: only.text, literal: true, selector: { engine, value } }];
  }
  if (isLiteral(tokens)) return [{ name: textOf(tokens), literal: true }];
  const isCutShort = tokens.at(-1)?.word === "the";
  return tokens.length === 0 || isCutShort || tokens.some((token) => token.quoted) ? [] : [{ name: textOf(tokens) }];
}
var JOINING_WORDS = new Set(`${Object.values(RELATIONS)} and or not but except to`.match(/\w+/g));
function quotedAmongAdjectives(tokens) {
  const quoted = tokens.filter((token) => token.quoted);
  const others = tokens.filter((token) => !token.quoted);
  const describe = ({ word }) => new RegExp("^\\p{L}+$", "u").test(word) && !JOINING_WORDS.has(word) && !Object.hasOwn(ORDINALS, word) && word !== "other";
  return quoted.length === 1 && others.length > 0 && others.length <= 2 && others.every(describe) ? qualified(quoted, others) : [];
}
function withoutCommonNoun(tokens) {
  const isCommon = (token) => new RegExp("^\\p{Ll}{3,}$", "u").test(token?.text ?? "") && token?.word !== "" && !ordinalOf(token) && !JOINING_WORDS.has(token?.word ?? "");
  const isProper = (name2) => isLiteral(name2) || /^[\p{Lu}\d#]|@/u.test(textOf(name2));
  return [
    ...isCommon(tokens[0]) && isProper(tokens.slice(1)) ? qualified(tokens.slice(1), tokens.slice(0, 1)) : [],
    ...isCommon(tokens.at(-1)) && isProper(tokens.slice(0, -1)) ? qualified(tokens.slice(0, -1), tokens.slice(-1)) : []
  ];
}
function qualified(name2, words) {
  const qualifiers = words.map(({ word }) => word).filter((word) => !ARTICLES.has(word) && !RECORD_NOUNS.has(word));
  const nameOf = words.length === 1 ? words[0]?.word : void 0;
  return asName(name2).map((reading) => ({
    ...reading,
    ...nameOf && { nameOf },
    ...qualifiers.length > 0 && { qualifiers }
  }));
}
function singularOf(written) {
  return [written, written.replace(/s$/, ""), written.replace(/es$/, ""), written.replace(/ies$/, "y")].find(
    (form) => KINDS_OF_NOUN.has(form)
  );
}
function kindsOfNoun(written) {
  return KINDS_OF_NOUN.get(singularOf(written) ?? "") ?? [];
}
function nounsOf(tokens) {
  const written = tokens.map((token) => token.word).join(" ");
  return kindsOfNoun(written).map((kind) => ({ kind, noun: singularOf(written) }));
}
function ordinalOf(token) {
  const word = token?.word ?? "";
  if (Object.hasOwn(ORDINALS, word)) return ORDINALS[word];
  return /^[1-9]\d*(st|nd|rd|th)$/.test(word) ? Number.parseInt(word, 10) : void 0;
}

// src/language/subject.ts
var MESSAGE_NOUN = /^(message|error|success|warning|confirmation|toast|notification|alert|notice|validation)$/;
var TEXT_NOUN = /^(the|an?|any|text|words?|tooltip|banner|label|status|saying|reading|that|says|with|containing)$/;
var MESSAGE = "(message|messages|msg|text|alert|alerts|toast|toasts|notification|notifications|banner|notice)";
var TONES = {
  error: `[validation|form] (error|errors) [${MESSAGE}]|(validation|failure) ${MESSAGE}`,
  warning: `(warning|warnings) [${MESSAGE}]`,
  success: `(success|confirmation) ${MESSAGE}`
};
function subjectOf(written, place = []) {
  const tokens = withEmphasisQuoted(written);
  const [literal2, ...more] = tokens.filter((token) => token.quoted || token.variable);
  const others = tokens.filter((token) => token !== literal2).map(({ word }) => word);
  const isText = others.every((word) => TEXT_NOUN.test(word) || MESSAGE_NOUN.test(word));
  if (literal2 && more.length === 0 && isText && !isSelector(literal2))
    return {
      is: "text",
      text: literal2.text,
      wording: "name",
      isMessage: others.some((word) => MESSAGE_NOUN.test(word))
    };
  const tone = toneOf(tokens);
  if (tone) return { is: "message", tone };
  const target = elementOf(tokens) && elementOf(tokens, place);
  if (target) return { is: "element", target };
  if (tokens.some((token) => token.quoted)) return void 0;
  const words = tokens.slice(
    Math.max(
      0,
      tokens.findIndex(({ text: text2 }) => !/^([Tt]he|text|message)$/.test(text2))
    )
  );
  return wordsAsText(words, /^the$/.test(tokens[0]?.word ?? ""));
}
function wordsAsText(words, hasArticle) {
  const wording = wordingOf(words);
  const text2 = textOf(words);
  if (wording === "prose" || hasArticle && new RegExp("^\\p{Ll}", "u").test(text2)) return void 0;
  const [, name2, noun = ""] = new RegExp("^(.+) (\\p{Ll}+)$", "u").exec(text2) ?? [];
  const subject = { is: "text", text: text2, wording, isMessage: false };
  if (name2 && /^(badge|label|tag|chip|text)$/.test(noun))
    return hasArticle ? { ...subject, text: name2 } : { ...subject, wording: "doubtful" };
  if (name2 && hasArticle) return { ...subject, wording: "doubtful" };
  const [first, ...rest] = words;
  const shortForm = textOf(rest).replace(/^#/, "");
  const isRecord = RECORD_NOUNS.has(first?.word ?? "") && new RegExp("^\\P{Ll}.{2,}$", "u").test(shortForm);
  return isRecord && wording === "name" ? { ...subject, wording: "likely", shortForm } : subject;
}
function toneOf(tokens) {
  return Object.keys(TONES).find((tone) => fits(`[a|an|the|any|some] (${TONES[tone]})`, tokens));
}
function elementOf(tokens, place = []) {
  if (hasClauseWord(tokens)) return void 0;
  const [first, last] = [tokens[0], tokens.at(-1)];
  const hasArticle = /^(the|an?)$/.test(first.word);
  const isBareNoun = first.startsSentence && first.word !== "" && tokens.length === 1;
  if (new RegExp("^\\p{Lu}\\p{Ll}", "u").test(last.text) && !hasArticle && !isBareNoun && !tokens.some((token) => token.quoted))
    return void 0;
  const noun = isBareNoun ? [{ ...first, text: first.word }] : tokens;
  const needsArticle = !hasArticle && kindsOfNoun(last.word).some((kind) => /^(dialog|form|table|section|notice|spinner|sidebar|heading)$/.test(kind));
  const words = needsArticle ? withArticle(noun) : noun;
  const target = checkTarget(place.length > 0 ? joinWithIn(words, place) : words, {
    keeps: ({ kind, selector }) => selector !== void 0 || kind !== void 0 && kind !== "text"
  });
  return target.readings.length > 0 ? target : void 0;
}
function checkTarget(written, { isControl, keeps = () => true } = {}) {
  const tokens = withEmphasisQuoted(written);
  const initial = tokens.find((token) => token.startsSentence && token.word)?.text;
  const readings = targetOf(tokens).readings.filter(keeps).map(
    (reading) => initial && !isControl && new RegExp("^\\p{Lu}\\p{Ll}+$", "u").test(initial) && !reading.literal && reading.name?.startsWith(initial) ? { ...reading, name: initial.toLowerCase() + reading.name.slice(initial.length) } : reading
  );
  const isQuantified = /^(all|each|every|both|only|some|any)$/.test(tokens[0]?.word ?? "");
  const isProvisional = isQuantified || !readings.some((reading) => isDefinite(reading, isControl));
  return { phrase: phraseOf(tokens), readings, ...isProvisional && { isProvisional } };
}
var VAGUE_NOUN = /^(banner|message|box|bar|image|picture|photo|thumbnail)$/;
function recognisable({ readings }) {
  return readings.filter((reading) => {
    const { name: name2, literal: literal2, kind = "text", noun = "" } = reading;
    if (literal2) return true;
    if (name2 === void 0) return !VAGUE_NOUN.test(noun) && !/^(section|column|icon)$/.test(kind);
    if (isProseName(name2)) return false;
    if (isNamedControl(reading) || /^(dialog|form|table|menu|spinner|notice)$/.test(kind)) return true;
    return new RegExp("^\\P{Ll}", "u").test(name2) && !/^(icon|image)$/.test(kind);
  });
}
function checkValue(written, mayBeLowerCase = false) {
  const tokens = withEmphasisQuoted(written);
  const last = tokens.slice(-1);
  if (isLiteral(last) && tokens.slice(0, -1).every(({ word }) => /^(the|an?|text|value|words?|exactly|just|now|still)$/.test(word)))
    return textOf(last);
  if (tokens.some((token) => token.quoted)) return void 0;
  const wording = wordingOf(tokens);
  const isPlain = wording === "doubtful" && !isProseName(textOf(tokens)) && (mayBeLowerCase || /^\d/.test(textOf(tokens)));
  return wording === "name" || isPlain ? textOf(tokens) : void 0;
}

// src/language/check-meanings.ts
function control(m) {
  return checkTarget(m.tokens("target"), { isControl: true });
}
function isWhole(m) {
  return !["contain", "contains", "containing"].some((word) => m.said(word));
}
function title(m) {
  const contains = checkValue(m.tokens("value"), true);
  const equals = checkValue(m.tokens("whole"));
  if (contains !== void 0) return { kind: "title", contains, whole: isWhole(m) };
  return equals === void 0 ? void 0 : { kind: "title", equals };
}
function subjectIn(m) {
  if (fits("[the] [current|page] (url|address bar)|[the] (page|tab|browser) title", m.tokens("place")))
    return void 0;
  const subject = subjectOf(m.tokens("thing"), m.tokens("place"));
  const isPlural = ["are", "aren't", "appear"].some((word) => m.said(word)) && /[^su]s$/.test(m.tokens("thing").at(-1)?.word ?? "");
  return subject?.is === "text" && (isPlural || !subject.text.trim()) ? void 0 : subject;
}
function placeIn(m) {
  return m.has("place") ? checkTarget(m.tokens("place")) : void 0;
}
function isInMessage(m) {
  const place = m.tokens("place");
  return toneOf(place) !== void 0 || fits("(the|a|an) [status] (message|toast|notification)", place);
}
function present(m) {
  const subject = subjectIn(m);
  if (subject?.is === "element") return { kind: "element_visible", target: subject.target };
  if (subject?.is === "message") return { kind: "message", tone: subject.tone, shown: true, target: placeIn(m) };
  return subject && {
    kind: "visible_text",
    contains: subject.text,
    target: isInMessage(m) ? void 0 : placeIn(m),
    whole: isWhole(m),
    ...(subject.isMessage || isInMessage(m) || m.said("under") || m.said("below")) && { isMessage: true },
    ...subject.wording !== "name" && { guess: subject.wording }
  };
}
function absent(m, eventually) {
  const target = placeIn(m);
  const alternatives = m.tokens("thing").filter(({ word }) => !/^(or|nor|,)$/.test(word));
  if (alternatives.length > 1 && alternatives.every((token) => token.quoted))
    return {
      kind: "absent_text",
      anyOf: alternatives.map((token) => token.text),
      target,
      eventually,
      whole: isWhole(m)
    };
  const subject = subjectIn(m);
  if (subject?.is === "element") return absentElement(subject.target, eventually);
  if (subject?.is === "message")
    return subject.tone === "success" ? void 0 : { kind: "message", tone: subject.tone, shown: false, target, eventually };
  return subject && subject.wording !== "doubtful" ? {
    kind: "absent_text",
    anyOf: [subject.text],
    shortForm: subject.shortForm,
    target,
    eventually,
    whole: isWhole(m)
  } : void 0;
}
function absentElement(target, eventually) {
  const isRecognisable = recognisable(target).length > 0;
  return isRecognisable ? { kind: "element_absent", target, eventually } : void 0;
}
function opened(m, isOpen) {
  const target = elementOf(m.tokens("thing"));
  if (!target) return void 0;
  const [comesAndGoes] = target.readings.filter(({ kind }) => /^(dialog|notice|form|sidebar)$/.test(kind ?? ""));
  if (comesAndGoes) return isOpen ? { kind: "element_visible", target } : absentElement(target, true);
  return { kind: "element_state", target: { ...target, isProvisional: true }, is: isOpen ? "expanded" : "collapsed" };
}
function counted(m) {
  const [written, ...more] = m.tokens("count");
  const count = numberOf(written?.word || (written?.variable ? written.text : ""));
  if (count === void 0 || !Number.isInteger(count) || more.length > 0) return void 0;
  const thing = m.tokens("thing");
  const target = elementOf(withArticle(thing)) && elementOf(withArticle(thing), m.tokens("place"));
  if (!target || toneOf(thing) || count === 0 && recognisable(target).length === 0) return void 0;
  const phrase = phraseOf(thing) + (m.has("place") ? ` in ${phraseOf(m.tokens("place"))}` : "");
  return { kind: "count", target: { ...target, phrase }, ...boundOf(m, count) };
}
function boundOf(m, count) {
  const isLower = m.said("fewer") || m.said("less");
  if (m.said("than") && !m.said("no"))
    return isLower ? { equals: count - 1, bound: "at most" } : { equals: count + 1, bound: "at least" };
  if (m.said("than")) return { equals: count, bound: isLower ? "at least" : "at most" };
  if (m.said("least") || m.said("or") && !isLower) return { equals: count, bound: "at least" };
  return m.said("most") || m.said("up") || m.said("or") ? { equals: count, bound: "at most" } : { equals: count };
}

// src/language/rule.ts
var CHANGES_VALUE = /^(in|into|to|as|with|and|for|from|not|no|never|longer|than|but|except|without|unlike|like|before|after|over|under|above|below|least|most|or)$/;
var Match = class _Match {
  #slots;
  #tokens;
  constructor(slots, tokens) {
    this.#slots = slots;
    this.#tokens = tokens;
  }
  /** Whether the clause has this word, anywhere or at the given place. */
  said(word, at) {
    return this.#tokens.some((token, index) => token.word === word && (at ?? index) === index);
  }
  /** Every way in which one slot's tokens fit a further pattern. */
  split(slot, pattern) {
    return preferKeywords(matches(pattern, this.tokens(slot))).map((slots) => new _Match(slots, this.tokens(slot)));
  }
  get firstWord() {
    return this.#tokens[0]?.word ?? "";
  }
  has(slot) {
    return this.#slots[slot] !== void 0;
  }
  tokens(slot) {
    return this.#slots[slot] ?? [];
  }
  text(slot) {
    return textOf(this.tokens(slot));
  }
  target(slot = "target") {
    return targetOf(this.tokens(slot));
  }
  /** Text to type or choose: one quotation, or words with none among them. */
  value(slot = "value") {
    const tokens = this.tokens(slot);
    const last = tokens.slice(-1);
    const isIntroduced = last[0]?.quoted || last[0]?.variable && /^(the|my|your|a|an)$/.test(tokens[0]?.word ?? "");
    if (isIntroduced && tokens.slice(0, -1).every(({ word }) => new RegExp("^\\p{L}+$", "u").test(word)) && tokens.length <= 4) {
      return tokens.some(({ word }) => CHANGES_VALUE.test(word)) ? void 0 : textOf(last);
    }
    return tokens.some((token) => token.quoted) ? void 0 : textOf(tokens);
  }
  /** A list such as `'a', 'b' and 'c'`. */
  values(slot) {
    const items = [[]];
    for (const token of this.tokens(slot)) {
      if (token.word === "," || token.word === "and") items.push([]);
      else items.at(-1)?.push(token);
    }
    const values = items.filter((item) => item.length > 0).map((value) => new _Match({ value }, value).value());
    return values.length > 0 && values.every((value) => value !== void 0) ? values : void 0;
  }
  isLiteral(slot) {
    return isLiteral(this.tokens(slot));
  }
};
function applyRules(rules, tokens) {
  for (const rule of rules) {
    const meanings = preferKeywords(matches(rule.pattern, tokens)).flatMap(
      (slots) => rule.means(new Match(slots, tokens)) || []
    );
    if (meanings.length > 0) return { rule, meanings };
  }
  return void 0;
}
function preferKeywords(found) {
  const size = (slots) => Object.values(slots).flat().length;
  return found.sort((a, b) => size(a) - size(b));
}

// src/language/check-grammar.ts
var IS = "(is|are|to be|should be|must be|will be|gets|becomes|to become|has been|was|stays|remains) [now|still]";
var IS_NOT = "((is|are) (not|no longer)|isn't|aren't|not to be|to not be|to no longer be|(should|must) (not|no longer) be|shouldn't be)";
var DOES_NOT = "(does not|doesn't|do not|don't|should not|shouldn't|must not|not to|to not|no longer|should no longer)";
var SHOWN = "(shown|visible|displayed|present|showing|there|listed)";
var ON_PAGE = "[[anywhere] on [the] (page|screen)|anywhere|anymore|any more]";
var APPEARS = `(${IS} ${SHOWN}|[to|should|must] (appear|appears|show up|shows up|exist|exists))`;
var IS_ABSENT = `(${IS_NOT} ${SHOWN}|${IS} (hidden|absent|missing|invisible)|${DOES_NOT} (appear|appears|show|exist|exists))`;
var GOES = `(${IS} (gone|removed|dismissed)|[to|should|must|has] (disappear|disappears|disappeared|vanish|vanishes|go away|goes away))`;
var OPENS = `(${IS} (open|opened)|[to|should|must] (open|opens))`;
var CLOSES = `(${IS} closed|${IS_NOT} (open|opened)|[to|should|must] (close|closes))`;
var CONTAINS = "[to|should|must] (contain|contains|include|includes|show|shows|display|displays|say|says|mention|mentions|list|lists|read|reads|have [the] text|has [the] text)";
var CONTAIN = "(contain|contains|include|includes|show|shows|display|displays|say|mention|list)";
var EQUALS = `(${IS}|[to|should|must] (equal|equals))`;
var PAGE = "[the] (page|screen)";
var ADDRESS = "[the] [current|page] (url|address|path|location)";
var WE = "[i|we|you|[the] user|[the] customer|[the] browser]";
var SEES = `${WE} [should|can|to|must] (see|sees)`;
var BOUND = "[exactly|only|just|at least|at most|no (more|fewer|less) than|(more|fewer|less) than|up to] {count} [or (more|fewer|less)]";
var STATES = [
  ["enabled|clickable", "enabled", "disabled"],
  ["disabled|greyed out|grayed out", "disabled", "enabled"],
  ["checked|ticked|selected|on|switched on|turned on", "checked", "unchecked"],
  ["unchecked|unticked|unselected|off|switched off|turned off", "unchecked", "checked"],
  ["expanded", "expanded", "collapsed"],
  ["collapsed", "collapsed", "expanded"],
  ["focused|focussed", "focused", void 0]
];
var RULES = [
  {
    pattern: `[there are] no [browser] (console|javascript|js) errors [${IS} (logged|${SHOWN})]|no errors in the console`,
    means: () => ({ kind: "no_console_errors", ignore: [] })
  },
  {
    pattern: "[there are] no failed [network] requests|no [network] (request|requests) (fail|fails|failed)",
    means: () => ({ kind: "no_failed_requests", ignore: [] })
  },
  {
    pattern: `[a|the] download [of|named|called] {value}|[a|the] [file] [named|called] {value} (${IS} downloaded|to download|downloads)`,
    means: (m) => /^\S+\.\S+$|\*/.test(m.value() ?? "") && { kind: "download", name: m.value() ?? "" }
  },
  {
    pattern: `${ADDRESS} ([to|should|must] (contain|contains|include|includes)|containing) {value}`,
    means: (m) => partOfAddress(m) !== void 0 && { kind: "url", contains: partOfAddress(m) }
  },
  {
    pattern: `${ADDRESS} [to|should|must] (end|ends) (with|in) {value}`,
    means: (m) => partOfAddress(m) !== void 0 && { kind: "url", endsWith: partOfAddress(m) }
  },
  {
    pattern: `${ADDRESS} [${EQUALS}|[to] (change|changes) to] {value}|${WE} [am|${IS}] (on|at|(redirected|taken|sent) to) [the] {value} [page]|${WE} [to|should] (land|lands|end up|ends up) (on|at) {value}|${PAGE} ${IS} {value}`,
    means: (m) => /^(\/|https?:|\$\{)\S*$/.test(m.value() ?? "") && { kind: "url", pathIs: m.value() }
  },
  {
    pattern: `[the] (page|tab|document|browser) title (${CONTAINS} {value}|${EQUALS} {whole})`,
    means: title
  },
  {
    pattern: `[there (is|are|(should|must|will) be)|${SEES}|${PAGE} (shows|has|lists)] ${BOUND} {thing} [${APPEARS}] [(in|on) {place}]|{place} [to|should] (has|have|contain|contains|show|shows|list|lists) ${BOUND} {thing}`,
    means: counted
  },
  { pattern: `{thing} ${OPENS}`, means: (m) => opened(m, true) },
  { pattern: `{thing} ${CLOSES}`, means: (m) => opened(m, false) },
  { pattern: `{thing} ${GOES} [from {place}]`, means: (m) => absent(m, true) },
  {
    pattern: `{thing} ${IS_ABSENT} (${ON_PAGE}|(in|on|from) {place})|(${PAGE}|{place}) ${DOES_NOT} ${CONTAIN} {thing}|${WE} (${DOES_NOT}|cannot|can't) (see|sees) {thing} (${ON_PAGE}|in {place})|[there (is|are|(should|must|will) be)|${SEES}|${PAGE} (shows|has|contains)] no {thing} [${APPEARS}] (${ON_PAGE}|in {place})|{place} [to|should] (shows|show|has|have|contains|contain) no {thing}|{thing} ${IS_NOT} (on ${PAGE}|in {place})`,
    means: (m) => absent(m, false)
  },
  {
    pattern: `{target} (${IS}|${IS_NOT}) (active|current)`,
    means: (m) => m.tokens("target").at(-1)?.word === "tab" && {
      kind: "element_state",
      target: control(m),
      is: ["not", "no", "isn't", "shouldn't"].some((word) => m.said(word)) ? "unchecked" : "checked"
    }
  },
  ...STATES.map(
    ([words, state, opposite]) => ({
      pattern: `{target} ${IS} (${words})${opposite ? "" : "|{target} (has|to have) [the] focus"}`,
      means: (m) => ({ kind: "element_state", target: control(m), is: state })
    })
  ),
  ...STATES.map(
    ([words, , opposite]) => ({
      pattern: `{target} ${IS_NOT} (${words})`,
      means: (m) => opposite && { kind: "element_state", target: control(m), is: opposite }
    })
  ),
  {
    pattern: `{target} ${IS} (empty|blank|cleared)`,
    means: (m) => ({ kind: "field_value", target: checkTarget(m.tokens("target")), equals: "" })
  },
  {
    pattern: `{target} ([to|should] (have|has) [the|a] value [of]|${IS} set to) {value}|[the] value of {target} ${EQUALS} {value}|{value} ${IS} selected in {target}`,
    means: (m) => {
      const equals = checkValue(m.tokens("value"), true);
      return equals !== void 0 && { kind: "field_value", target: control(m), equals, whole: true };
    }
  },
  {
    pattern: `{thing} ${APPEARS} (${ON_PAGE}|(in|on|inside|under|below) {place})|(${PAGE}|{place}) ${CONTAINS} {thing}|(${SEES}|there (is|are|(should|must|will) be)) {thing} (${ON_PAGE}|(in|on) {place})|{thing} ${IS} (on ${PAGE}|in {place})`,
    means: (m) => present(m)
  },
  {
    pattern: `{target} ${EQUALS} {value}`,
    means: (m) => {
      const equals = checkValue(m.tokens("value"));
      return equals !== void 0 && { kind: "visible_text", target: checkTarget(m.tokens("target")), equals, whole: true };
    }
  }
];
var BARE = [
  { pattern: `{thing} (on ${PAGE}|(in|inside|under) {place})`, means: (m) => m.isLiteral("thing") && present(m) },
  { pattern: "{thing}", means: (m) => present(m) }
];
function checkOf(tokens, verb) {
  const stated = applyRules(RULES, tokens)?.meanings.find(hasUsableTarget);
  if (stated || verb === void 0) return stated;
  const bare = applyRules(BARE, tokens)?.meanings.find(hasUsableTarget);
  const mayBeClause = !/^(expect|wait|see|i|you|should|)$/.test(verb) && tokens.some(({ word, text: text2 }) => word && new RegExp("^\\p{Ll}", "u").test(text2));
  const isQuoted = tokens.some((token) => token.quoted || token.variable);
  if (bare?.kind !== "visible_text" || !mayBeClause || isQuoted) return bare;
  return tokens.length > 1 ? { guess: "likely", ...bare } : void 0;
}
function partOfAddress(m) {
  const value = m.value();
  return m.tokens("value").some((token) => token.quoted || token.variable) || !value?.includes(" ") ? value : void 0;
}
function hasUsableTarget(check3) {
  const target = "target" in check3 ? check3.target : void 0;
  return !target || target.readings.length > 0 && !/ (not|never|no longer|\w+n't)( to)?$/i.test(target.phrase);
}

// src/language/keys.ts
var MODIFIERS = {
  ctrl: "Control",
  control: "Control",
  cmd: "ControlOrMeta",
  command: "ControlOrMeta",
  "\u2318": "ControlOrMeta",
  mod: "ControlOrMeta",
  meta: "Meta",
  alt: "Alt",
  option: "Alt",
  shift: "Shift"
};
var KEYS = {
  enter: "Enter",
  return: "Enter",
  esc: "Escape",
  escape: "Escape",
  tab: "Tab",
  space: "Space",
  spacebar: "Space",
  backspace: "Backspace",
  del: "Delete",
  delete: "Delete",
  insert: "Insert",
  home: "Home",
  end: "End",
  pageup: "PageUp",
  pagedown: "PageDown",
  slash: "/",
  plus: "+",
  ...Object.fromEntries(
    ["Up", "Down", "Left", "Right"].flatMap(
      (way) => [way, `Arrow${way}`, `${way}Arrow`].map((name2) => [name2.toLowerCase(), `Arrow${way}`])
    )
  )
};
function keysOf(text2) {
  const chord = [];
  let rest = text2.trim().toLowerCase();
  for (; ; ) {
    const [whole, name3 = ""] = /^([a-z]+|⌘)\s*[\s+-]\s*(?=\S)/.exec(rest) ?? [];
    if (!whole || !Object.hasOwn(MODIFIERS, name3)) break;
    chord.push(MODIFIERS[name3]);
    rest = rest.slice(whole.length);
  }
  const name2 = rest.length > 1 ? rest.replace(/[\s-]/g, "") : rest;
  if (Object.hasOwn(KEYS, name2)) chord.push(KEYS[name2]);
  else if (/^f([1-9]|1[0-2])$/.test(name2)) chord.push(name2.toUpperCase());
  else if (!/^[!-~]$/.test(name2)) return void 0;
  else if (chord.length === 0) chord.push(text2.trim());
  else chord.push(chord.includes("Shift") ? name2.toUpperCase() : name2);
  return chord.join("+");
}
function mayBeButton(text2) {
  return /^(delete|home|end|insert|return|up|down|left|right|.)$/i.test(text2);
}
function isReloadKey(text2) {
  return /^((Control\w*\+)?(Shift\+)?F5|Control\w*\+(Shift\+)?r)$/i.test(keysOf(text2) ?? "");
}

// src/language/meanings.ts
function isAddress(text2) {
  return /^(https?:\/\/|\.{0,2}\/|[?#]|\$\{|www\.|localhost\b)|^[\w./-]+\.(html?|php|aspx?|com|org|net|io|dev|app)([/?#]|$)/i.test(
    text2
  );
}
function click(name2) {
  return { type: "click", target: named(name2) };
}
function toggle(target, on) {
  return { type: "toggle", target, on };
}
function described(name2, kind) {
  return { phrase: `the ${name2} ${kind}`, readings: [{ name: name2, kind, described: true }] };
}
function anyOfKind(kind) {
  return { phrase: `the ${kind}`, readings: [{ kind }] };
}
function withKind(target, kind) {
  return { ...target, readings: target.readings.map((reading) => ({ ...reading, kind })) };
}
function check(m, verb) {
  const found = checkOf(m.tokens("statement"), verb);
  return found && { type: "check", check: found };
}
function pause(m) {
  const [, amount = "", unit = ""] = /^(\S+?) ?(ms|milliseconds?|s|secs?|seconds?|mins?|minutes?)$/i.exec(m.text("time")) ?? [];
  const count = amount === "a" ? 1 : numberOf(amount.toLowerCase());
  const ms = /^min/i.test(unit) ? 6e4 : /^m/i.test(unit) ? 1 : 1e3;
  return count === void 0 ? void 0 : { type: "pause", ms: count * ms };
}
function isOneAim(m) {
  return !m.tokens("aim").some(({ word }) => /^(and|then|,|;|\.|&)$/.test(word));
}
function press(m) {
  const keys = keysOf(m.text("keys"));
  if (!keys || !isOneAim(m) || m.said("to") && mayBeButton(m.text("keys")) && !m.said("key")) return void 0;
  const mayClick = mayBeButton(m.text("keys")) && !m.said("key");
  const button = named(m.text("keys"), "button");
  if (!m.has("target"))
    return [...mayClick ? [{ type: "click", target: button }] : [], { type: "press", keys }];
  const inPlace = mayClick ? [{ type: "click", target: within(button, m.tokens("target")) }] : [];
  return [...inPlace, { type: "press-in", target: m.target(), keys }];
}
function fill(m, append) {
  const value = m.value();
  const isDescription2 = !m.tokens("value").some(({ word }) => !word) && describesValue(value ?? "", m.text("target"));
  const isCutShort = /^(and|,)$/.test(m.tokens("value").at(-1)?.word ?? "");
  if (value === void 0 || isDescription2 || isCutShort || m.said("in", 1) && m.tokens("value")[0]?.word === "in")
    return void 0;
  return { type: "fill", target: m.target(), value, append };
}
function fillNamedByWords(m) {
  const words = m.tokens("target");
  const isPlain = words.length <= 4 && words.every(({ word }) => /^[\p{L}-]+$/u.test(word) && !/^(and|in|text|out)$/.test(word));
  const isValue = m.isLiteral("value") || !m.said("type", 0) && /^\S*[\d@]\S*$/.test(m.text("value")) && !/^(an?|some)$/.test(words[0]?.word ?? "");
  if (!isPlain || !isValue || /^(the|my|your)$/i.test(m.text("target"))) return void 0;
  return { type: "fill", target: m.target(), value: m.text("value") };
}
function fillUnnamed(m) {
  const variable = m.tokens("value").at(-1)?.variable;
  const value = m.value();
  if (value === void 0 || !m.said("type", 0) && !variable && !m.tokens("value").at(-1)?.quoted) return void 0;
  if (!variable)
    return m.said("and") || !m.isLiteral("value") && describesValue(value.split(/ (?:into|in) /)[0] ?? "", value) ? void 0 : { type: "type", value };
  if (m.tokens("value").length > 2) return void 0;
  const words = variable.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").toLowerCase().split(/[\s_.-]+/);
  const readings = words.map((_, skipped) => ({ name: words.slice(skipped).join(" "), described: true }));
  return { type: "fill", target: { phrase: `a field for \${${variable}}`, readings }, value };
}
function set(m) {
  const value = m.value();
  if (value === void 0 || !m.isLiteral("value") && describesValue(value, m.text("target"))) return void 0;
  const isSwitch = /^(on|off|true|false|yes|no|checked|unchecked|enabled|disabled)$/i.test(value);
  return [
    { type: "fill", target: m.target(), value },
    { type: "choose", target: within(named(value), m.tokens("target")) },
    ...isSwitch ? [toggle(m.target(), /^(on|true|yes|checked|enabled)$/i.test(value))] : []
  ];
}
function upload(m) {
  const files = m.values("files");
  if (!files?.every((file) => /\.\w+$|^\$\{/.test(file) && !/ (to|into|in|as|for) /.test(file))) return void 0;
  return {
    type: "upload",
    files,
    target: m.has("target") ? m.target() : { ...anyOfKind("field"), phrase: "a file field" }
  };
}
function deselect(m) {
  const values = m.values("values");
  const box = toggle(within(m.target("values"), m.tokens("target")), false);
  return values && [{ type: "select", target: m.target(), values, deselect: true }, box];
}
function choose(m) {
  const whole = m.target("all");
  const among = (isScoped) => ({
    type: "choose",
    target: { ...whole, readings: whole.readings.filter(({ scope }) => Boolean(scope) === isScoped) }
  });
  const options = [among(false)];
  if (/^the row /i.test(m.text("all")))
    return [toggle(within(anyOfKind("checkbox"), m.tokens("all")), true), ...options, among(true)];
  for (const split of m.tokens("all").length === 2 ? m.split("all", "{target} {value}") : []) {
    if (new RegExp("^\\p{Ll}+$", "u").test(split.text("target")) && split.text("target") !== "the")
      options.push({ type: "select", target: split.target(), values: [split.text("value")] });
  }
  for (const split of m.split("all", "[the] [option|value] {value} [option] (from|in|as|for|on|under) {target}")) {
    const [one, several] = [split.value(), split.values("value")];
    if (one === void 0 && !several) continue;
    options.push({ type: "select", target: split.target(), values: one === void 0 ? several ?? [] : [one] });
    if (split.said("as"))
      options.push({ type: "choose", target: within(targetOf(split.tokens("value")), split.tokens("target")) });
  }
  return [...options, among(true)];
}

// src/language/grammar.ts
var CLICK = "(click|tap|press|hit|push|left-click|single-click|activate) [on]";
var TYPE = "(type|enter|write|input|put|insert|paste|provide|key in|type in|fill in|fill out|fill|supply|(start|begin) (typing|to type|entering))";
var INTO = "(into|in to|in|inside|on|to|as|for|under|at)";
var PICK = "(select|choose|pick)";
var OPEN = "(open|open up|go to|go back to|return to|visit|navigate to|browse to|load|head to|go on to|start (at|on|from)|go)";
var DIALOG = "[the|that|this] [browser|browser's|native|javascript] (dialog|dialogue|alert|confirm|confirmation|prompt|popup|pop-up|modal|warning) [dialog|box|prompt|popup|message|window]";
var FOR_PURPOSE = "[in order] to (open|close|see|show|view|continue|proceed|go|submit|save|confirm|finish|start|add|remove|delete|expand|reveal|log|sign|send|get|search|dismiss|cancel) [{aim}]";
var TAB = "(tab|window|browser tab|popup window|pop-up window)";
var LOG_IN = "(log in|login|log-in|sign in|signin|sign-in|log on|authenticate)";
var EXPECT = "(expect|verify|assert|ensure|make sure|validate|observe|wait (for|until|till)) [that|to see]";
var NAVIGATION = [
  {
    pattern: "(reload|refresh) [[the|this] [current] (page|browser|tab)]",
    means: () => ({ type: "history", move: "reload" })
  },
  {
    // A key reaches only the page, never the browser around it.
    pattern: "(press|hit|push) {keys} [to (reload|refresh) [the page]]",
    means: (m) => isReloadKey(m.text("keys")) && { type: "history", move: "reload" }
  },
  {
    pattern: `(go|navigate) back [a page|one page|to the previous page|in [the] (browser|history)]|(return|go) to the previous page|(${CLICK}|use) [the] (browser|browser's) back [button]`,
    means: () => ({ type: "history", move: "back" })
  },
  { pattern: "(go|navigate) forward [a page|one page|again]", means: () => ({ type: "history", move: "forward" }) },
  {
    pattern: `(switch|go|move|change) to [the] (new|newest|newly opened|opened|second|last|next) ${TAB}|switch to [the] (popup|pop-up)|(follow|wait for|expect) (the|a) new ${TAB} [to open]`,
    means: () => ({ type: "tab", move: "newest" })
  },
  {
    pattern: `(switch|go|return) [back] to [the] (first|original|main) ${TAB}`,
    means: () => ({ type: "tab", move: "first" })
  },
  {
    pattern: `(switch|go|return) [back] to [the] (previous|other|old) ${TAB}|switch back|switch tabs`,
    means: () => ({ type: "tab", move: "previous" })
  },
  { pattern: `close [the|this] [new|current|second] ${TAB}`, means: () => ({ type: "tab", move: "close" }) },
  {
    pattern: `${OPEN} [the] (home page|homepage|home|start page|front page|landing page|main page|app|application|site|website|base url)`,
    means: () => ({ type: "open", address: "" })
  },
  {
    pattern: `${OPEN} [the] [url|address|page|link|path] {value} [page|in the browser]|(${OPEN}|launch) {page} at {value}`,
    means: (m) => m.tokens("value").length === 1 && isAddress(m.text("value")) && { type: "open", address: m.text("value") }
  }
];
var DIALOGS = [
  {
    pattern: `(accept|confirm|answer|fill [in]|respond to) ${DIALOG} with {value}|(${TYPE}|answer) {value} (in|into|to|at) [the] prompt [dialog|box]`,
    means: (m) => ({ type: "dialog", accept: true, text: m.value() })
  },
  {
    pattern: `(accept|confirm|ok|okay|approve|acknowledge|agree to|say yes to) ${DIALOG}|(accept|confirm) [it] (when|if) (asked|prompted)|(accept|confirm) it`,
    means: () => ({ type: "dialog", accept: true })
  },
  {
    pattern: `(dismiss|cancel|decline|reject|deny|refuse|say no to) ${DIALOG}|(cancel|decline|dismiss|say no) [it] (when|if) (asked|prompted)|(dismiss|cancel|decline) it`,
    means: () => ({ type: "dialog", accept: false })
  },
  {
    pattern: "confirm|accept|cancel|dismiss",
    means: (m) => {
      const word = ["confirm", "accept", "cancel", "dismiss"].find((verb) => m.said(verb)) ?? "";
      return [click(word), { type: "dialog", accept: word === "confirm" || word === "accept" }];
    }
  },
  { pattern: `close ${DIALOG}`, means: () => ({ type: "dialog", accept: false, close: true }) },
  {
    pattern: `(${CLICK}|${PICK}|answer) [the] {value} [button] (in|on|at|to) ${DIALOG}`,
    means: (m) => /^(ok|yes|cancel|no)$/i.test(m.text("value")) && {
      type: "dialog",
      accept: /^(ok|yes)$/i.test(m.text("value")),
      button: m.text("value")
    }
  }
];
var WAITING = [
  { pattern: "(wait|pause|sleep) [for] {time}", means: pause },
  {
    pattern: "wait (for|until) [the] (page|it|everything) [to|has|is] (load|loads|loaded|finish loading|finished loading|settle|ready|be ready)",
    means: () => ({ type: "settle" })
  },
  {
    pattern: `(${EXPECT}|(check|confirm) (that|for|if|whether)|[i|you] [should] see [that]) {statement}`,
    means: (m) => check(m, m.firstWord)
  },
  {
    pattern: "(check|confirm) {statement}",
    means: (m) => {
      const statement = check(m);
      const label = m.tokens("statement").some((token) => token.quoted) ? [] : [toggle(m.target("statement"), true)];
      return statement && [...label, statement];
    }
  }
];
var GOALS = [
  {
    pattern: `${LOG_IN} (as|with|using) [[the] (user|username|email|e-mail|account)] {user} [,] ((with|and|using) [[the] password]|/|password) {password}`,
    means: (m) => {
      const [user, password] = [m.value("user"), m.value("password")];
      const isPlain = user !== void 0 && password !== void 0 && !/^(the )?password /i.test(m.text("password"));
      return isPlain && (m.isLiteral("user") || !/\s/.test(user)) && { type: "log-in", user, password };
    }
  },
  {
    pattern: "(search [the (site|shop|store|page|catalog|catalogue)] for|look up) {value} [(in|using|with) {target}]|search {quoted}",
    means: (m) => {
      const value = m.has("quoted") ? m.isLiteral("quoted") && m.text("quoted") : m.value();
      const isField = /\b(field|box|bar|input)$/i.test(m.text("target")) || m.isLiteral("value");
      if (!value || m.has("target") && !isField) return void 0;
      return { type: "search", value, target: m.has("target") ? m.target() : described("search", "field") };
    }
  },
  {
    pattern: "add {thing} to [the|my] {container}",
    means: (m) => (
      // "The cheapest item" takes judgement. A name does not.
      (m.isLiteral("thing") || new RegExp("^(the )?\\p{Lu}", "u").test(m.text("thing"))) && /^(cart|basket|bag|wishlist|wish list|favourites|favorites)$/i.test(m.text("container")) && {
        type: "click",
        target: within(named(`Add to ${m.text("container")}`), m.tokens("thing"), "near")
      }
    )
  },
  {
    pattern: "submit [it|[the] [{name}] form]|send [the] form",
    means: (m) => m.text("name").toLowerCase() !== "the" && {
      type: "submit",
      target: m.has("name") ? within(anyOfKind("button"), m.tokens("name")) : anyOfKind("button")
    }
  }
];
var KEYBOARD = [
  {
    pattern: "{aim} by (clicking|tapping) [on] {target}",
    means: (m) => isOneAim(m) && { type: "click", target: m.target() }
  },
  {
    pattern: "select all [[the] text] in {target}",
    means: (m) => m.said("text") && { type: "press-in", target: m.target(), keys: "ControlOrMeta+a" }
  },
  { pattern: "(fill [in|out]|complete) the form with {target} {value}", means: fillNamedByWords },
  {
    pattern: `(press|hit|push|tap) [the] {keys} [key|keys|shortcut] [(in|on|inside) {target}] [${FOR_PURPOSE}]|{aim} by (pressing|hitting) [the] {keys} [key]`,
    means: press
  },
  {
    pattern: `(clear|empty|erase|wipe|blank) [out] [[the] (text|contents|content|value) (in|of|from)] {target}|(delete|remove) [the] (text|contents|value) (in|of|from) {target}|leave {target} (empty|blank)`,
    means: (m) => ({ type: "fill", target: m.target(), value: "" })
  },
  { pattern: `(append {value} to|add {value} to the end of) {target}`, means: (m) => fill(m, true) },
  {
    pattern: "(fill [in|out]|populate|complete|replace [[the] (text|contents|value) (in|of)]|overwrite|answer|update) {target} [in|out] with {value}",
    means: (m) => fill(m)
  },
  {
    pattern: `(set|change|update|edit|adjust) [[the] value of] {target} [from {old}] (back to|to|as|=) {value}|answer {value} (to|for) {target}`,
    means: set
  },
  {
    pattern: "(slide|move|drag) {target} to {value}",
    means: (m) => /^-?\d[\d.]*%?$/.test(m.text("value")) && /slider$/i.test(m.text("target")) && fill(m)
  },
  { pattern: `${TYPE} {value} ${INTO} {target}`, means: (m) => fill(m) },
  { pattern: `${TYPE} {target} (:|=|as|with) {value}`, means: (m) => fill(m) },
  { pattern: "use {value} (as|for) {target}", means: (m) => m.isLiteral("value") && fill(m) },
  { pattern: `${TYPE} {target} {value}`, means: fillNamedByWords },
  { pattern: `${TYPE} {value}`, means: fillUnnamed }
];
var CHOICES = [
  {
    pattern: "(upload|attach) [[the|a] (file|files)] {files} [(to|into|in|as|for|using|via|through|with|on) {target}]",
    means: upload
  },
  { pattern: `${PICK} [the] (file|files) {files} (in|for|as) {target}`, means: upload },
  { pattern: "(deselect|unselect) {values} (from|in) {target}", means: (m) => deselect(m) },
  {
    pattern: "(uncheck|untick|un-check|un-tick|deselect|unselect|(turn|switch|toggle) off) {target}|(turn|switch|toggle) {target} off",
    means: (m) => toggle(m.target(), false)
  },
  {
    pattern: "(check [off]|tick [off]|(turn|switch|toggle) on) {target}|(turn|switch|toggle) {target} on",
    means: (m) => !/^(that|if|whether) |\b(is|are) (correct|right|ok|fine|valid)$/i.test(m.text("target")) && toggle(m.target(), true)
  },
  {
    pattern: "mark {target} [as] (done|complete|completed|finished)",
    means: (m) => [toggle(m.target(), true), toggle(within(anyOfKind("checkbox"), m.tokens("target"), "near"), true)]
  },
  { pattern: "enable {target}", means: (m) => toggle(m.target(), true) },
  { pattern: "disable {target}", means: (m) => toggle(m.target(), false) },
  { pattern: "(toggle|flip) {target}", means: (m) => toggle(m.target()) },
  {
    pattern: `(${PICK}|${CLICK}) {choice} (from|in) [the] (suggestions|suggestion list|list of suggestions|autocomplete [list|suggestions]|options|results)`,
    means: (m) => [
      { type: "choose", target: withKind(m.target("choice"), "option") },
      { type: "choose", target: m.target("choice") }
    ]
  },
  { pattern: `${PICK} {all}`, means: choose }
];
var POINTER = [
  {
    pattern: "(double-click|double click|doubleclick|dblclick|double-tap|double tap) [on] {target}",
    means: (m) => ({ type: "click", target: m.target(), count: 2 })
  },
  {
    pattern: "((right-click|right click|rightclick|context-click) [on]|open the context menu (of|on|for)) {target}",
    means: (m) => ({ type: "click", target: m.target(), button: "right" })
  },
  {
    pattern: "(shift-click|shift+click|shift click) [on] {target}",
    means: (m) => ({ type: "click", target: m.target(), modifier: "Shift" })
  },
  {
    pattern: "(ctrl-click|ctrl+click|ctrl click|control-click|cmd-click|cmd+click|command-click) [on] {target}",
    means: (m) => ({ type: "click", target: m.target(), modifier: "ControlOrMeta" })
  },
  {
    pattern: "(hover [[the|your] (mouse|pointer|cursor)] [over|on|above]|mouse over|mouseover|point (at|to)|(move|put|rest) [the] (mouse|pointer|cursor) (over|to|onto|on)) {target}",
    means: (m) => ({ type: "hover", target: m.target() })
  },
  {
    pattern: "(drag [and drop]|drag-and-drop|drop|move) {target} [and drop it|over] (to|onto|on to|into|on|over|in|on top of) {onto}",
    means: (m) => !/ and drop it$/i.test(m.text("target")) && { type: "drag", target: m.target(), onto: m.target("onto") }
  },
  { pattern: "scroll [back] [up] to [the] top [of the page]", means: () => ({ type: "scroll", to: "top" }) },
  {
    pattern: "scroll [all the way] [down] to [the] [very] (bottom|end) [of the page]|scroll all the way down",
    means: () => ({ type: "scroll", to: "bottom" })
  },
  { pattern: "scroll [the page] down [the page|a bit|a little]", means: () => ({ type: "scroll", to: "down" }) },
  { pattern: "scroll [the page] up [the page|a bit|a little]", means: () => ({ type: "scroll", to: "up" }) },
  {
    pattern: "scroll [down|up] to [the (bottom|end) of] {target}|scroll {target} (into view|to the (bottom|end))|scroll [down|up] until ({target} (is (visible|shown)|appears)|(you|i) (see|reach) {target})",
    means: (m) => ({ type: "reveal", target: m.target() })
  },
  {
    pattern: "focus [on] {target}|click (into|in|inside) {target}",
    means: (m) => ({ type: "focus", target: m.target() })
  },
  { pattern: `${OPEN} [the] {target} (page|screen|view)`, means: (m) => ({ type: "visit", target: m.target() }) },
  {
    // What a click is for says nothing about its target.
    pattern: `${CLICK} {target} ${FOR_PURPOSE}`,
    means: (m) => isOneAim(m) && /^(|x|button|link|icon|tab)$/.test(m.tokens("target").at(-1)?.word ?? "-") && {
      type: "click",
      target: m.target()
    }
  },
  { pattern: "(expand|unfold) {target}", means: (m) => ({ type: "click", target: m.target(), outcome: "expanded" }) },
  { pattern: "collapse {target}", means: (m) => ({ type: "click", target: m.target(), outcome: "collapsed" }) },
  {
    pattern: `(${CLICK}|follow|${OPEN}|switch to) {target}`,
    means: (m) => ({ type: "click", target: m.target() })
  },
  {
    pattern: "(accept|agree to) {target}",
    means: (m) => toggle(
      { ...m.target(), readings: m.target().readings.map((reading) => ({ ...reading, described: true })) },
      true
    )
  },
  {
    pattern: "(close|dismiss) {place}",
    means: (m) => m.target("place").readings.some(({ kind }) => kind) && [
      ...["Close", "Dismiss"].map(
        (name2) => ({ type: "click", target: within(named(name2), m.tokens("place")), outcome: "closed" })
      )
    ]
  }
];
var GRAMMAR = [
  ...NAVIGATION,
  ...DIALOGS,
  ...WAITING,
  ...GOALS,
  ...KEYBOARD,
  ...CHOICES,
  ...POINTER,
  {
    pattern: "{statement}",
    means: (m) => !/^(expect|verify|assert|ensure|wait)\b/i.test(m.text("statement")) && check(m)
  }
];

// src/language/types.ts
function isElementAction(action) {
  return "target" in action && action.type !== "search";
}

// src/language/parse.ts
var MOST_WORDS2 = 120;
var MOST_REPEATS = 100;
var FILLER = "(please|now|then|next ,|first [,]|finally [,]|also|and|after that [,]|afterwards [,]|when|given|i|we|,)";
var IF_SHOWN = "[,] (if|when) [it is|it's|it|they are|one is|there is one] (shown|visible|present|displayed|appears|shows up|exists|there|available|needed)";
var SEPARATORS = /* @__PURE__ */ new Set(["and", ",", "then", ";", ".", "&", ">", "\u2192", "->"]);
var STRONG_SEPARATORS = /* @__PURE__ */ new Set(["then", ";", "."]);
function parseSentence(sentence, lookup) {
  const written = wordsOfSentence(sentence, lookup);
  if (written.length > MOST_WORDS2) return void 0;
  const tokens = withoutBoth(written);
  if (tokens[0]?.word === "if") return conditional(tokens);
  const clauses = (checksOfList(tokens) ?? checksOfSubjects(tokens) ?? withLeadingPlace(tokens) ?? clausesOf(tokens))?.map(withIt);
  return clauses?.flatMap(
    (clause) => Array(clause.times).fill({ options: withOwnName(clause), optional: clause.optional })
  );
}
function withoutBoth(tokens) {
  const both = tokens.findIndex(({ word }, at) => word === "both" && /^(in|into)$/.test(tokens[at - 1]?.word ?? ""));
  const and = tokens.findIndex(({ word }, at) => word === "and" && at > both);
  const isValueClear = both === 3 || both > 3 && isLiteral(tokens.slice(both - 2, both - 1));
  return !isValueClear || and < 0 ? tokens : tokens.toSpliced(and + 1, 0, tokens[both - 1]).toSpliced(both, 1);
}
function withIt(clause, index, all) {
  const earlier = all.slice(0, index).flatMap(({ options: options2 }) => options2.filter((option) => !option.joinsNext).slice(0, 1));
  const subjects = earlier.map((option) => option.type === "check" ? option.check : option);
  const target = subjects.flatMap((subject) => "target" in subject && subject.target?.phrase !== "it" ? subject.target ?? [] : []).at(-1);
  const options = clause.options.map(
    (option) => target && "target" in option && option.target.phrase === "it" ? { ...option, target } : option
  );
  return { ...clause, options };
}
function withOwnName({ options, tokens }) {
  const mayBeName = tokens.length <= 5 && tokens.every(({ word }) => word) && !/^(click|tap|press|type|set) (?!here)/i.test(textOf(tokens));
  return mayBeName && options.every(isElementAction) ? [...options, { type: "click", target: named(textOf(tokens)) }] : options;
}
function checksOfList(tokens) {
  const start = tokens.findIndex((token) => token.quoted);
  const items = [];
  let end = start;
  for (let at = start; tokens[at]?.quoted || /^(and|,)$/.test(tokens[at]?.word ?? ""); at++) {
    if (!tokens[at]?.quoted) continue;
    items.push(tokens[at]);
    end = at + 1;
  }
  if (items.length < 2) return void 0;
  const clauses = items.map((item) => clauseOf([...tokens.slice(0, start), item, ...tokens.slice(end)]));
  return clauses.every((clause) => clause?.options[0]?.type === "check") ? clauses : void 0;
}
function checksOfSubjects(tokens) {
  const end = tokens.findIndex(
    ({ word }) => /^(are|aren't|to|not|should|shouldn't|must|do|don't|appear|disappear)$/.test(word)
  );
  if (end < 3) return void 0;
  const start = /^(expect|verify|assert|ensure|make|validate|observe|wait|check|confirm)$/.test(tokens[0]?.word ?? "") ? tokens.findIndex(({ word }, at) => at > 0 && !/^(sure|that|for|until)$/.test(word)) : 0;
  const subjects = [[]];
  for (const token of tokens.slice(start, end)) {
    if (/^(and|,)$/.test(token.word)) subjects.push([]);
    else if (token.word !== "both") subjects.at(-1)?.push(token);
  }
  const [first = [], ...others] = subjects.filter((subject) => subject.length > 0);
  const isList = others.length > 0 && others.every((subject) => new RegExp("^(\\P{Ll}|the$)", "u").test(subject[0]?.raw ?? ""));
  if (!isList || isLiteral(first) && !others.every(isLiteral) || checkOf(first)) return void 0;
  const clauses = [first, ...others].map(
    (subject) => clauseOf([...tokens.slice(0, start), ...spaced(subject), ...tokens.slice(end)])
  );
  return clauses.every((clause) => clause?.options.some(({ type }) => type === "check")) ? clauses : void 0;
}
function imperative(tokens) {
  const [verb, ...rest] = matches("[the|a] (user|customer|visitor|admin|he|she) {rest}", tokens)[0]?.rest ?? tokens;
  const word = verb?.word.replace(/(?<=ss|sh|ch|go|cus)es$|(?<!s)s$/, "");
  const isNoun = hasClauseWord(rest.slice(0, 1));
  return verb && word && word !== verb.word && !isNoun ? [{ ...verb, word, text: word, gap: "" }, ...rest] : [];
}
function conditional(tokens) {
  for (const { condition = [], rest = [] } of matches("if {condition} (,|then) {rest}", tokens)) {
    const clauses = clausesOf(withoutFiller(rest));
    const check3 = checkOf(condition);
    if (clauses && check3)
      return [{ options: [{ type: "check", check: check3 }], optional: true, isCondition: true }, ...clauses];
    if (clauses && fits(IF_SHOWN, tokens.slice(0, condition.length + 1)))
      return clauses.map((clause) => ({ ...clause, optional: true }));
  }
  return void 0;
}
function parseAssertion(sentence, lookup) {
  const clauses = parseSentence(sentence, lookup);
  const found = clauses?.map(({ options }) => options.find((option) => option.type === "check")?.check);
  if (found?.every((check4) => check4 !== void 0))
    return clauses?.[0]?.isCondition ? { condition: found[0], checks: found.slice(1) } : { checks: found };
  const tokens = wordsOfSentence(sentence, lookup);
  const check3 = checkOf(tokens, tokens.length === 1 && tokens[0]?.quoted ? "" : void 0);
  return check3 && { checks: [check3] };
}
function parseTarget(words, lookup) {
  return targetOf(tokenize(words, lookup));
}
function wordsOfSentence(sentence, lookup) {
  return withoutFiller(tokenize(sentence, lookup)).map(
    (token, at) => at === 0 ? { ...token, startsSentence: true } : token
  );
}
function withoutFiller(tokens) {
  if (/^\d+$/.test(tokens[0]?.word ?? "") && tokens[1]?.word === ".") return withoutFiller(tokens.slice(2));
  let kept = tokens.at(-1)?.word === "." || tokens.at(-1)?.word === "!" ? tokens.slice(0, -1) : tokens;
  for (let rest = kept; rest; rest = matches(`${FILLER} {rest}`, kept)[0]?.rest) kept = rest;
  return kept;
}
function withLeadingPlace(tokens) {
  for (const { place = [], rest = [] } of matches(
    "(in|inside|within|on|under|below|from|for|next to|beside|near) {place} [,] {rest}",
    tokens
  )) {
    const passesComma = rest.slice(0, 3).some(({ word }) => word === ",") && tokens[place.length + 1]?.word !== "," && !clauseOf(
      rest.slice(
        0,
        rest.findIndex(({ word }) => word === ",")
      )
    );
    if (place.at(-1)?.word === "," || passesComma) continue;
    const [verb] = rest;
    const asField = clauseOf(joinWithIn(rest, place));
    const clauses = /^(is|are|should|to)$/.test(verb?.word ?? "") ? void 0 : clausesOf(rest);
    if (fits("[the] (new|other) (tab|window)|[the] [{name}] (page|screen)", place) && clauses) return clauses;
    const needsField = !clauses || clauses[0]?.options.every(({ type }) => /^(type|choose|check|dialog|press)$/.test(type));
    if (asField && needsField && (clauses?.length ?? 1) === 1 && verb?.word) return [asField];
    const inPlace = ({ options }, index) => [
      ...options.flatMap(
        (option) => placed(option, place, /^(for|next|beside|near)$/.test(tokens[0]?.word ?? "") ? "near" : "in")
      ),
      ...index > 0 ? options.filter(isElementAction) : []
    ];
    if (clauses) return clauses.map((clause, index) => ({ ...clause, options: inPlace(clause, index) }));
  }
  return void 0;
}
function placed(option, place, relation) {
  if (option.type === "type") return [{ type: "fill", target: targetOf(place), value: option.value }];
  if (option.type === "check" && /_text$|^message$/.test(option.check.kind) && !("target" in option.check && option.check.target)) {
    return [{ ...option, check: { ...option.check, target: checkTarget(place) } }];
  }
  if (option.type === "check" && "target" in option.check && option.check.target) {
    const target = within(option.check.target, place, relation);
    const isProvisional = option.check.target.isProvisional ?? checkTarget(place).isProvisional;
    return [{ ...option, check: { ...option.check, target: { ...target, isProvisional } } }];
  }
  return "target" in option ? [{ ...option, target: within(option.target, place, relation) }] : [option];
}
function clausesOf(tokens, previous, known = /* @__PURE__ */ new Map(), after = []) {
  const key = `${tokens.length} ${previous?.rule.pattern}`;
  if (!known.has(key)) known.set(key, split());
  return known.get(key);
  function split() {
    for (let at = 1; at < tokens.length - 1; at++) {
      if (!SEPARATORS.has(tokens[at]?.word ?? "") || SEPARATORS.has(tokens[at - 1]?.word ?? "")) continue;
      let next = at;
      while (SEPARATORS.has(tokens[next]?.word ?? "")) next++;
      const separators = tokens.slice(at, next);
      const first = continuing(tokens.slice(0, at), previous, after);
      const rest = first && clausesOf(tokens.slice(next), first, known, separators);
      const isStrong = separators.some(({ word }) => STRONG_SEPARATORS.has(word));
      if (first && rest?.[0]) return [isStrong ? first : withJoinedName(first, separators, rest[0]), ...rest];
      if (first && separators.some(({ word }) => word === "then")) return void 0;
    }
    const whole = continuing(tokens, previous, after);
    return whole && [whole];
  }
}
function continuing(tokens, previous, separators) {
  const isPath = separators.some(({ word }) => /[>→]/.test(word));
  const own = isPath ? void 0 : clauseOf(withoutFiller(tokens)) ?? clauseOf(imperative(withoutFiller(tokens)));
  if (own || !previous) return own;
  const types = previous.options.map((option) => option.type);
  const type = types.includes("fill") ? "fill" : types.includes("select") ? "select" : types.at(-1) ?? "";
  const isSure = isPath || separators.some(({ word }) => word === "then") || tokens.some((token) => token.quoted || token.variable);
  if (!/^(fill|select|toggle)$/.test(type) && !(isSure && /^(click|check|choose)$/.test(type)) && type !== "press")
    return void 0;
  const sameValueAt = type === "fill" && /^(in|into)$/.test(tokens[0]?.word ?? "") ? previous.tokens.findLastIndex(({ word }) => word === tokens[0]?.word) : -1;
  const verbLength = sameValueAt > 1 ? sameValueAt : /^(in|out|on|off|for|that|to)$/.test(previous.tokens[1]?.word ?? "") ? 2 : 1;
  const borrowed = clauseOf([...previous.tokens.slice(0, verbLength), ...spaced(tokens)]);
  const isAlike = borrowed?.rule === previous.rule && borrowed.options.every((option) => types.includes(option.type)) && borrowed.options.some((option) => option.type === type);
  if (isPath && isAlike) return { ...borrowed, options: borrowed.options.map(inPath) };
  return isAlike || type === "fill" && isSure && borrowed?.options[0]?.type === "fill" ? borrowed : void 0;
}
function inPath(option) {
  if (!isElementAction(option)) return option;
  const readings = option.target.readings.map((reading) => ({ ...reading, isInPath: true }));
  return { ...option, target: { ...option.target, readings } };
}
function clauseOf(written) {
  const [ifShown] = matches(`{clause} ${IF_SHOWN}`, written);
  const [repeated] = /^(click|tap|press|hit)$/.test(written[0]?.word ?? "") ? matches("{clause} (twice|{count} times|again|once more|once)", ifShown?.clause ?? written).filter(
    ({ count: count2 }) => !count2 || count2.length === 1
  ) : [];
  const count = repeated?.count ? numberOf(repeated.count[0]?.word ?? "") : written.at(-1)?.word === "twice" ? 2 : 1;
  const isRepeat = count !== void 0 && count <= MOST_REPEATS && (count > 1 || /^(|button|link|icon|enter|tab)$/.test(repeated?.clause?.at(-1)?.word ?? "-"));
  const tokens = (isRepeat ? repeated?.clause : void 0) ?? ifShown?.clause ?? written;
  const found = applyRules(GRAMMAR, tokens);
  const options = found?.meanings.filter((option) => !("target" in option) || option.target.readings.length > 0);
  return found && options?.length ? {
    options,
    optional: Boolean(ifShown),
    rule: found.rule,
    tokens,
    times: isRepeat && repeated ? Math.floor(count) : 1
  } : void 0;
}
function withJoinedName(first, separators, second) {
  if (isLiteral(first.tokens.slice(-1))) return first;
  const borrowsVerb = second.tokens[0] === first.tokens[0];
  const rest = borrowsVerb ? second.tokens.filter((token) => !first.tokens.includes(token)) : second.tokens;
  const seam = textOf([...first.tokens.slice(-1), ...separators, ...rest.slice(0, 1)]);
  const joined = (clauseOf([...first.tokens, ...separators, ...rest])?.options ?? []).filter(isElementAction).flatMap((option) => {
    const readings = option.target.readings.filter(({ name: name2, scope }) => `${name2} ${scope?.name}`.includes(seam));
    return readings.length > 0 ? [{ ...option, target: { ...option.target, readings }, joinsNext: true }] : [];
  });
  return { ...first, options: [...joined, ...first.options] };
}

// src/shared/header-options.ts
var HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
var VERCEL_BYPASS = "x-vercel-protection-bypass";
function headersOf(lines = []) {
  const pairs = lines.map((line, index) => {
    const [, name2 = "", value = ""] = /^\s*([^:]*?)\s*:(.*)$/s.exec(line) ?? [];
    if (!HEADER_NAME.test(name2) || /[^\t -~]/.test(value.trim()))
      throw new UsageError(`header ${index + 1} is not of the form "Name: value", on one line and in ASCII`);
    if (value.trim() === "") throw new UsageError(`header ${index + 1} has no value; is its secret set?`);
    return [name2.toLowerCase(), value.trim()];
  });
  return Object.fromEntries(pairs);
}
function withBypassAsHeader(options) {
  const url = options.baseUrl && URL.canParse(options.baseUrl) ? new URL(options.baseUrl) : void 0;
  const secret = url?.searchParams.get(VERCEL_BYPASS);
  if (!url || !secret) return options;
  url.searchParams.delete(VERCEL_BYPASS);
  return { ...options, baseUrl: url.href, header: [...options.header ?? [], `${VERCEL_BYPASS}: ${secret}`] };
}
function secretsInHeaders(headers2) {
  return Object.entries(headers2).flatMap(([name2, value]) => {
    const [, scheme, credential] = /^(basic|bearer|token) +(\S+)$/i.exec(value) ?? [];
    const password = scheme?.toLowerCase() === "basic" ? Buffer.from(credential ?? "", "base64").toString().replace(/^[^:]*:/, "") : [];
    const cookies = name2 === "cookie" ? value.match(/(?<==)[^;]{8,}/g) ?? [] : [];
    return /^(true|false|samesitenone|[01])$/i.test(value) ? [] : [value, credential ?? [], password, cookies].flat();
  });
}

// src/language/request-secrets.ts
var ADDRESS2 = /^(?:(?:https?:)?\/\/(?:([^/?#]*)@)?[^/?#]*|\$\{[^{}]*\}[^/?#]*|[\w.-]+(?::\d+|\.\w+)(?=\/))?([^?#]*)(.*)$/is;
var ROUTE_WORD = /^(?:v?\d{0,3}|oauth2|[a-z]{1,10}|[a-z]{8,12}(?:s|ion|ment|ate|ity|ing))$/;
function secretsInRequest(request2, lookup) {
  const textsIn = (value) => {
    if (typeof value === "number") return [String(value)];
    if (typeof value === "string") return [fillIn(value, lookup), ...variablesIn(value).map(lookup)];
    return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
  };
  const { headers: headers2 = {}, body } = request2;
  const filled = Object.entries(headers2).map(([name2, value]) => [name2.toLowerCase(), fillIn(value, lookup)]);
  return [
    ...textsIn([headers2, body]),
    ...secretsInHeaders(Object.fromEntries(filled)),
    ...typeof body === "string" ? valuesInBody(fillIn(body, lookup)) : [],
    ...secretsInAddress(request2, lookup)
  ];
}
function addressWithoutSecrets(request2) {
  const parts = secretsInAddress(request2, unfilled).filter((part) => fillIn(part, () => "") !== "");
  return parts.sort((a, b) => b.length - a.length).reduce((rest, part) => rest.replaceAll(part, " secret "), request2.url);
}
function secretsInAddress({ url, headers: headers2, body }, lookup) {
  const [, user = "", path3 = "", query = ""] = ADDRESS2.exec(fillIn(url, lookup)) ?? [];
  const segments = path3.split(/[/;]/).filter(Boolean);
  const parts = [
    ...user.split(/:(.*)/s),
    ...segments.filter((segment) => !isRouteName(segment)),
    ...valuesInQuery(query),
    // A variable's value may hold a slash or an ampersand. One at the start is the host.
    ...variablesIn(url.slice(1)).map(lookup)
  ].filter(Boolean);
  const isOnlyPath = parts.length === 0 && headers2 === void 0 && body === void 0 && segments.length > 1;
  return isOnlyPath ? [segments.slice(-2).join("/")] : parts;
}
function isRouteName(segment) {
  const words = segment.split(/[-_.]|(?<=[a-z]{2})[A-Z](?=[a-z]{2})/);
  return words.length <= 3 && segment.length <= 20 && words.every((word) => ROUTE_WORD.test(word)) && !/\d.*\D\d/.test(segment);
}
function valuesInQuery(query) {
  return query.split(/[?&#]/).flatMap((pair) => {
    const [name2 = "", value = name2] = pair.split(/=(.*)/s);
    const isPlain = /^([a-z]{1,5}|\d{1,2})$/.test(value) && !isSecretParameter(name2) && !secretKindOfLogField(name2);
    return value ? [isPlain ? pair : value] : [];
  });
}
function valuesInBody(body) {
  if (!/^\s*[[{]/.test(body)) return body.includes("=") ? valuesInQuery(body) : [];
  return [...body.matchAll(/"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|\$\{[^{}]*\}|(\d[\d.]*)/gs)].flatMap(
    ([, text2, colon, number]) => colon ? [] : text2 || number || []
  );
}

// src/language/typed.ts
function typedValues(sentence, lookup) {
  const clauses = parseSentence(sentence, lookup);
  if (clauses) return clauses.flatMap(({ options }) => options.flatMap(valuesOf));
  const literals = tokenize(sentence, lookup).filter(
    ({ word }) => word === "" || new RegExp("\\p{L}.*[\\d!@#$%*_]|\\d.*\\p{L}|\\d{3}", "u").test(word)
  );
  return literals.length > 0 ? literals.map((token) => token.text) : [sentence];
}
function withoutTypedValues(sentence, values) {
  return values.filter((value) => value && !variablesIn(value).some((name2) => value === `\${${name2}}`)).sort((a, b) => b.length - a.length).reduce((rest, value) => rest.replaceAll(value, " secret "), sentence);
}
function valuesOf(option) {
  if (option.type === "log-in") return [option.user, option.password];
  if (option.type === "dialog") return option.text ? [option.text] : [];
  if (option.type === "open")
    return option.address.match(/(?<=[?&#][^=&#]*=)[^&#]+/g) ?? [option.address.split("/").at(-1) ?? ""];
  if (option.type === "select") return option.values;
  return "value" in option ? [option.value] : [];
}

// src/language/plan.ts
var LOOK_AHEAD = 3;
function planStep(step2, following, lookup, laterLookup = lookup, hasAssertions = false) {
  const later = [];
  let reachesAssertions = hasAssertions && following.length <= LOOK_AHEAD;
  for (const next of following.slice(0, LOOK_AHEAD)) {
    const clauses2 = clausesOf2(next, laterLookup);
    later.push(...clauses2 ?? []);
    reachesAssertions &&= clauses2 !== void 0;
    if (!clauses2 || clauses2.some((clause) => acts(clause) && !onlyWaits(clause))) break;
  }
  const startsWithCheck = (rest) => {
    const next = rest.find((clause) => !onlyWaits(clause));
    return next ? isCheck(next) : reachesAssertions;
  };
  const clauses = clausesOf2(step2, lookup)?.map((clause, index, all) => ({
    ...clause,
    answers: answersIn([...all.slice(index + 1), ...later]),
    answersIfJoined: answersIn([...all.slice(index + 2), ...later]),
    isCheckNext: startsWithCheck([...all.slice(index + 1), ...later])
  }));
  return { clauses, answers: answersIn(later), isCheckNext: startsWithCheck(later) };
}
var parsed = /* @__PURE__ */ new WeakMap();
function clausesOf2(step2, lookup) {
  if (step2.request) return void 0;
  const parse = () => parseSentence(step2.text, lookup);
  return step2.text.includes("${") ? parse() : cached(parsed, step2, parse);
}
function acts({ options }) {
  return !options.some(({ type }) => type === "dialog" || type === "check");
}
function isCheck({ options, optional, isCondition }) {
  return !optional && !isCondition && options.some(({ type }) => type === "check");
}
function onlyWaits({ options }) {
  return options.some(
    (option) => "keys" in option ? option.keys === "Tab" : /^(pause|settle|dialog)$/.test(option.type)
  );
}
function answersIn(clauses) {
  const end = clauses.findIndex(acts);
  return clauses.slice(0, end < 0 ? void 0 : end).flatMap(({ options }) => options.filter((option) => option.type === "dialog").slice(0, 1));
}
function opensAddress(step2, lookup) {
  return step2 !== void 0 && clausesOf2(step2, lookup)?.[0]?.options[0]?.type === "open";
}
function endsWithCheck(step2, lookup) {
  const last = clausesOf2(step2, lookup)?.at(-1);
  return last?.options.some(({ type }) => type === "check") ?? false;
}
function secretsOf({ secret, request: request2, text: text2 }, lookup) {
  const values = !secret ? [] : request2 ? secretsInRequest(request2, lookup) : typedValues(text2, lookup);
  const hasNoValueYet = (value) => variablesIn(value).some((name2) => value === lookup(name2));
  return values.filter((value) => !hasNoValueYet(value));
}
function clickOnOwnWords(sentence) {
  return { type: "visit", target: named(sentence.replace(/[.!]$/, "")) };
}
function actionOfMove(move, name2, value) {
  const target = named(name2);
  if (move === "type") return { type: "fill", target, value };
  if (move === "select") return { type: "select", target, values: [value] };
  if (move === "press") return { type: "press-in", target, keys: keysOf(value) ?? value };
  return move === "click" ? { type: "click", target } : { type: "toggle", target, on: move === "check" };
}

// src/suite/fields.ts
var anyText = string().meta({ type: ["string", "number", "boolean"] });
var text = string().regex(/\S/, "is empty").meta({ type: ["string", "number", "boolean"] });
var texts = union([text, array(text)]).transform((value) => [value].flat());

// src/suite/selector-hint.ts
var TAGS = "a|abbr|address|article|aside|audio|b|blockquote|body|button|canvas|caption|code|dd|details|dialog|div|dl|dt|em|fieldset|figcaption|figure|footer|form|h[1-6]|header|i|iframe|img|input|label|legend|li|main|mark|menu|nav|ol|option|output|p|pre|progress|section|select|small|span|strong|summary|svg|table|tbody|td|textarea|tfoot|th|thead|time|tr|ul|video";
var SIMPLE_SELECTOR = new RegExp(
  `^(${TAGS}|[a-z]+(-[a-z\\d]+)+|\\*|[>+~]|(${TAGS}|[a-z]+(-[a-z\\d]+)+|\\*)?([.#][a-z_\\\\-]|\\[|::?[a-z]).*),?$`
);
function targetOfHint(hint2, lookup) {
  const filled = fillIn(hint2, lookup);
  const words = filled.replace(/\[.*?\]|\(.*?\)/g, "[]").replace(/[>+~]/g, " $& ").replace(/,/g, ", ").trim().split(/\s+/);
  const isCss = words.every((word) => SIMPLE_SELECTOR.test(word.replace(/[.#][A-Z]/g, ".a")));
  if (!isCss) return parseTarget(hint2, lookup);
  const mayBeWords = /^(address|caption|code|details|dialog|menu|progress|summary|time|[a-z]+(-[a-z]+)+)$/.test(filled);
  return { phrase: filled, css: filled, readings: mayBeWords ? parseTarget(hint2, lookup).readings : [] };
}

// src/suite/checks.ts
var hint = text.describe('CSS, such as h1, or a description, such as "the order summary"');
var check2 = discriminatedUnion("kind", [
  strictObject({ kind: literal("url"), path_is: text.optional(), contains: text.optional() }),
  strictObject({
    kind: literal("visible_text"),
    contains: text.optional(),
    equals: anyText.optional(),
    selector_hint: hint.optional()
  }),
  strictObject({ kind: literal("absent_text"), any_of: texts, selector_hint: hint.optional() }),
  strictObject({ kind: _enum(["element_visible", "element_absent"]), selector_hint: hint }),
  strictObject({ kind: literal("field_value"), selector_hint: hint, equals: anyText }),
  strictObject({
    kind: literal("count"),
    selector_hint: hint,
    equals: string().regex(/^(\d+|\$\{.+\})$/, "must be a whole number").meta({ type: ["integer", "string"] })
  }),
  strictObject({
    kind: literal("element_state"),
    selector_hint: hint,
    is: _enum(["enabled", "disabled", "checked", "unchecked"])
  }),
  strictObject({
    kind: literal("download"),
    name: text.describe("A glob, such as invoice-*.pdf"),
    contains: text.optional()
  }),
  strictObject({ kind: _enum(["no_console_errors", "no_failed_requests"]), ignore: texts.optional() })
]);
var shortCheck = strictObject({ absent_text: texts }).transform((short) => ({ kind: "absent_text", any_of: short.absent_text }));
var checkSchema = union([check2, shortCheck]);
var KINDS = {
  url: {
    needs: ({ path_is, contains }) => path_is || contains ? void 0 : "'path_is' or 'contains'",
    bind: ({ kind, path_is, contains }, fill2) => ({
      kind,
      pathIs: fill2.optionalText(path_is),
      contains: fill2.optionalText(contains)
    })
  },
  visible_text: {
    needs: ({ contains, equals, selector_hint }) => {
      if (!contains && equals === void 0) return "'contains' or 'equals'";
      return equals === "" && !selector_hint ? "a text in 'equals', or a 'selector_hint'" : void 0;
    },
    bind: ({ kind, contains, equals, selector_hint }, fill2) => ({
      kind,
      contains: fill2.optionalText(contains),
      equals: fill2.optionalText(equals),
      target: fill2.optionalTarget(selector_hint)
    })
  },
  absent_text: {
    needs: ({ any_of }) => any_of.length > 0 ? void 0 : "at least one text",
    bind: ({ kind, any_of, selector_hint }, fill2) => ({
      kind,
      anyOf: any_of.map((one) => fill2.text(one)),
      target: fill2.optionalTarget(selector_hint)
    })
  },
  element_visible: { bind: ({ kind, selector_hint }, fill2) => ({ kind, target: fill2.target(selector_hint) }) },
  element_absent: { bind: ({ kind, selector_hint }, fill2) => ({ kind, target: fill2.target(selector_hint) }) },
  field_value: {
    bind: ({ kind, selector_hint, equals }, fill2) => ({
      kind,
      target: fill2.target(selector_hint),
      equals: fill2.anyText(equals)
    })
  },
  count: {
    bind: ({ kind, selector_hint, equals }, fill2) => ({
      kind,
      target: fill2.target(selector_hint),
      equals: fill2.wholeNumber(equals)
    })
  },
  element_state: { bind: ({ kind, selector_hint, is }, fill2) => ({ kind, target: fill2.target(selector_hint), is }) },
  download: {
    bind: ({ kind, name: name2, contains }, fill2) => ({
      kind,
      name: fill2.anyText(name2),
      contains: fill2.optionalText(contains)
    })
  },
  no_console_errors: { bind: ({ kind, ignore }, fill2) => ({ kind, ignore: fill2.list(ignore) }) },
  no_failed_requests: { bind: ({ kind, ignore }, fill2) => ({ kind, ignore: fill2.list(ignore) }) }
};
function problemOfCheck(written) {
  const missing = KINDS[written.kind].needs?.(written);
  return missing && `this ${written.kind} check needs ${missing}`;
}
function bindCheck(written, lookup) {
  return KINDS[written.kind].bind(written, new Filler(lookup));
}
function describeCheck({ kind, ...fields }) {
  const values = Object.entries(fields).filter(([key]) => key !== "ignore").sort(([a], [b]) => a < b ? -1 : 1);
  return [kind, ...values.flatMap(([, value]) => value)].join(" ");
}
var UnusableValue = class extends Error {
};
var Filler = class {
  #lookup;
  constructor(lookup) {
    this.#lookup = lookup;
  }
  anyText(written) {
    return fillIn(written, this.#lookup);
  }
  /** Refuses a blank result, since every page contains the empty text. */
  text(written) {
    return this.#matching(written, /\S/);
  }
  optionalText(written) {
    return written && this.text(written);
  }
  wholeNumber(written) {
    return Number(this.#matching(written, /^\d+$/));
  }
  list(written = []) {
    return written.map((one) => this.anyText(one)).filter(Boolean);
  }
  target(written) {
    return targetOfHint(written, this.#lookup);
  }
  optionalTarget(written) {
    return written ? this.target(written) : void 0;
  }
  #matching(written, form) {
    const filled = this.anyText(written);
    if (form.test(filled)) return filled;
    throw new UnusableValue(`${written} is '${filled}'`);
  }
};

// src/suite/ids.ts
import { createHash } from "node:crypto";
var LONGEST = 60;
function idFrom(text2) {
  const slug = (text2.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
  if (slug && slug.length <= LONGEST) return slug;
  const digest = createHash("sha256").update(slug || text2).digest("hex").slice(0, 8);
  return [
    [...slug].slice(0, LONGEST - 9).join("").replace(/-$/, ""),
    digest
  ].filter(Boolean).join("-");
}
function idMaker(written) {
  const taken = new Set(written);
  return (text2) => {
    const base = idFrom(text2);
    let id2 = base;
    for (let number = 2; taken.has(id2); number++) id2 = `${base}-${number}`;
    taken.add(id2);
    return id2;
  };
}

// src/suite/build.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/suite/cases.ts
import fs from "node:fs";
import path from "node:path";

// src/suite/schema.ts
var flag = stringbool("must be true or false").meta({ type: ["boolean", "string"] });
var id = string().regex(/^[^\s:]+$/, "cannot hold spaces or ':', since it is part of a fingerprint").meta({ type: ["string", "number"] });
var name = string().regex(/^[\p{L}_][\p{L}\d_.-]*$/u, "must be a name such as order_id");
var capture = strictObject({
  name: name.describe("Later steps and cases use it as ${name}"),
  from: text.optional().describe('A labelled value on the page, such as "the order number"; CSS; or "the URL"'),
  json: text.optional().describe("For a request: a path into its JSON answer, such as items.0.text"),
  matches: text.optional().describe("A regular expression. Its first group, or else the whole match, is kept")
});
var captures = union([capture, array(capture)]).transform((value) => [value].flat());
var headers = record(string(), text);
var request = strictObject({
  url: text,
  method: string().regex(/^[A-Za-z]+$/, "must be a method such as POST").optional().describe("Default: GET, or POST with a body"),
  headers: headers.optional(),
  body: unknown().optional().describe("A text is sent as it is, and anything else as JSON")
});
var step = strictObject({
  id: id.optional(),
  request: request.optional().describe("An HTTP request in place of a sentence, to seed or fetch data"),
  do: text.optional().describe(`A sentence, such as "Click 'Place order'"`),
  secret: flag.optional().describe("What this step types or sends is redacted everywhere"),
  capture: captures.optional()
});
var assertion = strictObject({
  id: id.optional(),
  assert: text.optional().describe("What must be true, in words. Without a check, these words are the check"),
  check: checkSchema.optional()
});
var testCase = strictObject({
  id: id.optional().describe("Part of fingerprints. Default: made from the title"),
  title: text.optional(),
  tags: texts.optional().describe("p0 makes a failure critical, and smoke makes it high"),
  depends_on: texts.optional().describe("The case is skipped unless these cases passed"),
  quarantine: text.optional().describe("A reason or an issue. The case runs and is filed, but does not change the exit code"),
  steps: array(union([text, step])).optional(),
  expect: array(union([text, assertion])).optional(),
  capture: captures.optional()
});
var generated = strictObject({
  gen: _enum(["unique_email", "password", "uuid", "unique_name"]),
  domain: text.optional().describe("For unique_email. Default: example.com")
});
var origin = strictObject({ url: text, headers: headers.optional() });
var suiteSchema = strictObject({
  suite: text.optional().describe("The name that reports show"),
  id: id.optional().describe("Part of fingerprints. Default: the file's name without its suffixes"),
  base_url: text.optional().describe("Where the app is. --base-url overrides it"),
  origins: array(union([text, origin])).optional().describe("The app's other origins, such as its API"),
  ignore_requests: texts.optional().describe("Parts of URLs that never count as failed"),
  setup: text.optional().describe("A suite that runs once first. Each session starts with its cookies and storage"),
  locale: text.optional(),
  timezone: text.optional(),
  viewport: string().regex(/^[1-9]\d{1,3} ?[x×] ?[1-9]\d{1,3}$/, "must be a size such as 390x844").optional(),
  isolation: _enum(["suite", "case"]).optional().describe("Whether the cases share one browser session, or each has its own"),
  fixtures: record(name, union([anyText, generated])).optional().describe("Values made once per browser session"),
  env: record(name, anyText).optional().describe("Secrets from the environment, such as PASSWORD: ${PASSWORD}"),
  vars: record(name, anyText).optional().describe("Values from the environment that are not secret"),
  cases: array(testCase).min(1, "needs at least one case")
});
function methodOf({ method, body }) {
  return method?.toUpperCase() ?? (body === void 0 ? "GET" : "POST");
}

// src/suite/cases.ts
function buildCases(source, suite, variables) {
  const makeId = idMaker(suite.cases.map(({ id: id2 }) => id2));
  const entries = suite.cases.map((written, index) => {
    if (!written.id && !written.title) source.complain(["cases", index], "a case needs an 'id' or a 'title'");
    return { id: written.id ?? makeId(written.title ?? ""), written, at: ["cases", index] };
  });
  refuseRepeats(source, entries, "case");
  const secrets = suite.cases.flatMap(({ steps = [] }) => steps).flatMap((step2) => typeof step2 !== "string" && step2.secret && step2.do ? typedValues(step2.do, unfilled) : []);
  const captured = new Set(variables);
  const variablesAfter = /* @__PURE__ */ new Map();
  return [...inRunningOrder(source, entries)].map(([entry, dependsOn]) => {
    const visible = suite.isolation === "case" ? /* @__PURE__ */ new Set([...variables, ...dependsOn.flatMap((id2) => [...variablesAfter.get(id2) ?? []])]) : captured;
    variablesAfter.set(entry.id, visible);
    return buildCase(source, entry, dependsOn, visible, secrets);
  });
}
function capturedBy({ steps, captures: captures2 }) {
  return [...steps.flatMap((step2) => step2.captures), ...captures2].map(({ name: name2 }) => name2);
}
function inRunningOrder(source, entries) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const ordered = /* @__PURE__ */ new Map();
  const trail = [];
  const entered = /* @__PURE__ */ new Set();
  const enter = (entry) => {
    if (entered.has(entry)) return;
    entered.add(entry);
    trail.push({ entry, unvisited: (entry.written.depends_on ?? []).toReversed(), dependsOn: /* @__PURE__ */ new Set() });
  };
  for (const start of entries) {
    enter(start);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const id2 = top.unvisited.pop();
      if (id2 === void 0) {
        ordered.set(top.entry, [...top.dependsOn]);
        trail.pop();
        continue;
      }
      const other = byId.get(id2);
      const at = [...top.entry.at, "depends_on"];
      if (!other)
        source.complain(at, `depends_on names '${id2}', which is no case of this suite${suggestion(id2, byId.keys())}`);
      else if (entered.has(other) && !ordered.has(other)) {
        const circle = trail.slice(trail.findIndex(({ entry }) => entry === other)).map(({ entry }) => entry.id);
        source.complain(at, `cases depend on each other in a circle: ${clip([...circle, id2].join(" \u2192 "), 500)}`);
      } else {
        top.dependsOn.add(id2);
        enter(other);
      }
    }
  }
  return ordered;
}
function buildCase(source, { id: id2, written, at }, dependsOn, variables, secrets) {
  const writtenSteps = (written.steps ?? []).map(
    (step2) => typeof step2 === "string" ? { do: step2 } : step2
  );
  const writtenAssertions = (written.expect ?? []).map(
    (item) => typeof item === "string" ? { assert: item } : item
  );
  if (writtenSteps.length + writtenAssertions.length === 0) source.complain(at, "a case needs 'steps' or 'expect'");
  const makeId = idMaker([...writtenSteps, ...writtenAssertions].map((item) => item.id));
  const steps = writtenSteps.map((step2, index) => {
    const place = [...at, "steps", index];
    const { request: request2 } = step2;
    const text2 = request2 ? `${methodOf(request2)} ${request2.url}` : step2.do?.trim() ?? "";
    if (Boolean(request2) === Boolean(step2.do)) source.complain(place, "a step needs either 'do' or 'request'");
    checkVariables(source, [...place, "request"], { headers: request2?.headers, body: request2?.body }, variables);
    checkVariables(source, place, text2, variables);
    checkUploads(source, place, text2);
    const words = request2 && step2.secret ? `${methodOf(request2)} ${addressWithoutSecrets(request2)}` : text2;
    return {
      id: step2.id ?? makeId(withoutTypedValues(words, secrets)),
      line: source.lineOf(place),
      text: text2,
      request: request2,
      secret: step2.secret ?? false,
      captures: checkCaptures(source, [...place, "capture"], step2.capture, variables, Boolean(request2))
    };
  });
  const assertions = writtenAssertions.map((assertion2, index) => {
    const place = [...at, "expect", index];
    checkAssertion(source, place, assertion2, variables);
    const text2 = assertion2.assert?.trim() ?? (assertion2.check ? describeCheck(assertion2.check) : "");
    return {
      id: assertion2.id ?? makeId(withoutTypedValues(text2, secrets)),
      line: source.lineOf(place),
      text: text2,
      check: assertion2.check
    };
  });
  refuseRepeats(
    source,
    [
      ...steps.map((step2, index) => ({ id: step2.id, at: [...at, "steps", index] })),
      ...assertions.map((assertion2, index) => ({ id: assertion2.id, at: [...at, "expect", index] }))
    ],
    "step or assertion of this case"
  );
  const captures2 = checkCaptures(source, [...at, "capture"], written.capture, variables);
  return {
    id: id2,
    title: written.title ?? id2,
    line: source.lineOf(at),
    tags: written.tags ?? [],
    quarantine: /^(false|no|off)$/i.test(written.quarantine ?? "") ? void 0 : written.quarantine,
    dependsOn,
    steps,
    assertions,
    captures: captures2
  };
}
function refuseRepeats(source, items, what) {
  const first = /* @__PURE__ */ new Map();
  for (const { id: id2, at } of items) {
    const earlier = first.get(id2);
    if (earlier) source.complain(at, `another ${what} has the id '${id2}', on line ${source.lineOf(earlier)}`);
    else first.set(id2, at);
  }
}
function checkVariables(source, at, value, known) {
  if (typeof value === "object" && value !== null) {
    for (const [key, item] of Object.entries(value)) checkVariables(source, [...at, key], item, known);
  }
  for (const name2 of typeof value === "string" ? variablesIn(value) : []) {
    if (known.has(name2)) continue;
    const advice = /^[A-Z\d_]+$/.test(name2) ? `; to take it from the environment, add '${name2}: \${${name2}}' under env or vars` : suggestion(name2, known);
    source.complain(at, `\${${name2}} is not a fixture, an env or vars entry, or an earlier capture${advice}`);
  }
}
function checkAssertion(source, at, { assert, check: check3 }, variables) {
  checkVariables(source, at, { assert, check: check3 }, variables);
  if (!assert && !check3) source.complain(at, "an entry of 'expect' needs 'assert' or 'check'");
  const problem = check3 && problemOfCheck(check3);
  if (problem) source.complain([...at, "check"], problem);
}
function checkCaptures(source, at, captures2, variables, isOfRequest = false) {
  for (const [index, capture2] of (captures2 ?? []).entries()) {
    checkVariables(source, [...at, index], [capture2.from, capture2.json], variables);
    const misplaced = isOfRequest ? capture2.from && "a request's capture takes 'json' or 'matches', not 'from'" : capture2.json && "'json' is for a request's capture";
    if (misplaced) source.complain([...at, index], misplaced);
    else if (!isOfRequest && !capture2.from && !capture2.matches)
      source.complain([...at, index], "a capture needs 'from' or 'matches'");
    try {
      new RegExp(capture2.matches ?? "");
    } catch (error) {
      source.complain([...at, index], `'matches' is not a regular expression: ${messageOf(error)}`);
    }
    variables.add(capture2.name);
  }
  return captures2 ?? [];
}
function checkUploads(source, at, sentence) {
  if (!/upload|attach|file/i.test(sentence)) return;
  for (const { options } of parseSentence(sentence, unfilled) ?? []) {
    const missing = options.filter((option) => option.type === "upload").map(
      ({ files }) => files.find((file) => variablesIn(file).length === 0 && !fs.existsSync(path.resolve(source.file, "..", file)))
    );
    if (missing.length > 0 && missing.every(Boolean))
      source.complain(at, `there is no file '${missing[0]}' to upload; paths start at the suite file's folder`);
  }
}

// src/suite/limits.ts
var LIMITS = {
  fileBytes: 2 * 1024 * 1024,
  cases: 5e3,
  aliases: 1e4,
  /** Values of any kind, once aliases are expanded. */
  values: 5e5,
  depth: 32,
  /** Of a `request` step's body and of its answer. These are known only when the step runs. */
  requestBytes: 32 * 1024 * 1024
};
var RESPONSE_TOO_LARGE = "the response is too large";

// src/suite/validate.ts
var SHAPES = {
  array: "a list",
  object: "keys and values",
  record: "keys and values",
  string: "a text"
};
function validate(source) {
  const cases = valueAt(source.data, ["cases"]);
  if (Array.isArray(cases) && cases.length > LIMITS.cases) {
    source.complain(["cases"], `${cases.length} cases are more than the limit of ${LIMITS.cases}; split the file`);
    return void 0;
  }
  const result = suiteSchema.safeParse(source.data);
  for (const issue of result.error?.issues ?? []) report(source, issue, issue.path);
  return result.data;
}
function report(source, issue, path3) {
  const value = valueAt(source.data, path3);
  const subject = subjectOf2(path3);
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(path3, value);
    for (const key of issue.keys)
      source.complain([...path3, key], `unknown key '${clip(key, 60)}'${keyAdvice(key, value, known)}`);
  } else if (issue.code === "invalid_union" && path3.at(-1) === "kind") {
    source.complain(path3, wrongChoice(subject, value, checkKinds()));
  } else if (value === void 0) {
    source.complain(path3, `${subject} is missing`);
  } else if (issue.code === "invalid_union") {
    for (const inner of intendedBranch(issue.errors, value)) report(source, inner, [...path3, ...inner.path]);
  } else if (issue.code === "invalid_value" && !issue.message.startsWith("must")) {
    source.complain(path3, wrongChoice(subject, value, issue.values.map(String)));
  } else if (issue.code === "invalid_type") {
    source.complain(
      path3,
      value === "" ? `${subject} is empty` : `${subject} must be ${SHAPES[issue.expected] ?? issue.expected}`
    );
  } else if (issue.code === "invalid_key") {
    source.complain(path3, `${subject} ${issue.issues[0]?.message}`);
  } else {
    const advice = value === "" && path3.at(-1) === "selector_hint" ? "; a selector that starts with '#' needs quotes" : "";
    source.complain(path3, `${subject} ${issue.message}${advice}`);
  }
}
function intendedBranch(branches, value) {
  if (valueAt(value, ["absent_text"]) !== void 0 && valueAt(value, ["kind"]) === void 0)
    return branches.at(-1) ?? [];
  const hasShape = (issues) => !issues.some(({ code, path: path3 }) => code === "invalid_type" && path3.length === 0);
  return branches.find(hasShape) ?? branches[0] ?? [];
}
function keyAdvice(key, parent, known) {
  const isSplitSentence = /\s/.test(key) && valueAt(parent, [key]) === "";
  return isSplitSentence ? "; inside { } a comma ends a value, so put double quotes around it" : suggestion(key, known);
}
function wrongChoice(subject, value, choices) {
  if (typeof value !== "string" || !value) return `${subject} must be one of ${choices.join(", ")}`;
  return `${subject} cannot be '${clip(value, 60)}'${suggestion(value, choices)}`;
}
function subjectOf2(path3) {
  const key = path3.findLast((part) => typeof part === "string");
  if (key === void 0) return "a suite file";
  return typeof path3.at(-1) === "number" ? `an entry of '${key}'` : `'${key}'`;
}
function valueAt(data, path3) {
  return path3.reduce((value, key) => value?.[key], data);
}
function schemasAt(path3) {
  const open = (schema) => {
    if (schema instanceof ZodOptional) return open(schema.unwrap());
    if (schema instanceof ZodPipe) return open(schema.in);
    return schema instanceof ZodUnion ? schema.options.flatMap(open) : [schema];
  };
  const inside = (schema, key) => {
    if (schema instanceof ZodObject) return schema.shape[key];
    if (schema instanceof ZodRecord) return schema.valueType;
    return schema instanceof ZodArray ? schema.element : void 0;
  };
  return path3.reduce(
    (schemas, key) => schemas.flatMap((schema) => inside(schema, key) ?? []).flatMap(open),
    [suiteSchema]
  );
}
function keysAt(path3, value) {
  const kind = valueAt(value, ["kind"]);
  return schemasAt(path3).filter((schema) => schema instanceof ZodObject).filter(({ shape }) => kind && path3.at(-1) === "check" ? shape.kind?.safeParse(kind).success : !shape.kind).flatMap(({ shape }) => Object.keys(shape));
}
function checkKinds() {
  return schemasAt(["cases", 0, "expect", 0, "check", "kind"]).flatMap(
    (schema) => [...schema._zod.values ?? []].map(String)
  );
}

// src/suite/build.ts
function buildSuite(source, loadOptions, loadSetup) {
  const written = validate(source);
  const suite = written && assemble(source, written, loadOptions, loadSetup);
  if (suite && source.problems.length === 0) return suite;
  throw new SuiteError(source.problems.sort((a, b) => a.line - b.line));
}
function assemble(source, written, loadOptions, loadSetup) {
  const { constants, secrets } = readEnvironment(source, written, loadOptions);
  const variables = new Set(constants.keys());
  const fill2 = (at, text2) => {
    checkVariables(source, at, text2, new Set(constants.keys()));
    return fillIn(text2, (name2) => constants.get(name2) ?? unfilled(name2));
  };
  const address = (at, text2) => {
    const url = fill2(at, text2);
    if (isHttpUrl(url)) return url;
    if (variablesIn(url).length === 0) source.complain(at, `'${text2}' is not an address such as https://example.com`);
    return void 0;
  };
  for (const [name2, fixture] of Object.entries(written.fixtures ?? {})) {
    checkVariables(source, ["fixtures", name2], fixture, variables);
    if (variables.has(name2)) source.complain(["fixtures", name2], `'${name2}' is already defined under env or vars`);
    variables.add(name2);
  }
  const origins = (written.origins ?? []).flatMap((entry, index) => {
    const { url, headers: headers2 = {} } = typeof entry === "string" ? { url: entry } : entry;
    const filled = Object.entries(headers2).map(([name2, value]) => [name2, fill2(["origins", index], value).trim()]);
    for (const [name2 = "", value = ""] of filled) {
      if (!HEADER_NAME.test(name2) || /[\r\n]/.test(value)) {
        source.complain(["origins", index], `the header '${name2}' needs a name without spaces and a value of one line`);
      }
    }
    const origin2 = address(["origins", index], url);
    return origin2 ? [{ origin: new URL(origin2).origin, headers: Object.fromEntries(filled) }] : [];
  });
  checkRegion(source, written);
  const ownUrl = loadOptions.baseUrl ?? (written.base_url ? address(["base_url"], written.base_url) : loadOptions.inheritedUrl);
  const setup = written.setup ? setupOf(source, written.setup, ownUrl, loadSetup) : void 0;
  const baseUrl = ownUrl ?? setup?.baseUrl;
  const fromSetup = setup ? [...setup.constants.keys(), ...Object.keys(setup.fixtures), ...setup.cases.flatMap(capturedBy)] : [];
  const cases = buildCases(source, written, [...variables, ...fromSetup]);
  if (!baseUrl && !written.base_url && !loadOptions.checkOnly && !startsAtFullAddress(cases[0])) {
    source.complain([], "there is no address to test: add 'base_url' to the suite, or pass --base-url");
  }
  if (!baseUrl && Object.keys(loadOptions.headers ?? {}).length > 0)
    source.complain([], "a header needs an origin to go to: add 'base_url' to the suite, or pass --base-url");
  const id2 = written.id ?? path2.basename(source.file).replace(/(\.tripwire|\.tracewire)?(\.\w+)?$/, "").replace(/[\s:]+/g, "-");
  const [width, height] = written.viewport?.match(/\d+/g)?.map(Number) ?? [];
  return {
    id: id2,
    name: written.suite ?? id2,
    file: source.file,
    baseUrl,
    origins: withHeaders(origins, baseUrl, loadOptions.headers),
    ignoreRequests: (written.ignore_requests ?? []).map((part) => fill2(["ignore_requests"], part)).filter(Boolean),
    setup,
    locale: written.locale,
    timezone: written.timezone,
    viewport: width && height ? { width, height } : void 0,
    isolation: written.isolation ?? "suite",
    constants,
    fixtures: written.fixtures ?? {},
    secrets: [...secrets, ...baseUrl ? [decodeURIComponent(new URL(baseUrl).password)] : []],
    cases
  };
}
function withHeaders(origins, baseUrl, headers2 = {}) {
  if (!baseUrl || Object.keys(headers2).length === 0) return origins;
  const { origin: origin2 } = new URL(baseUrl);
  const written = origins.find((other) => other.origin === origin2);
  return [...origins.filter((other) => other !== written), { origin: origin2, headers: { ...written?.headers, ...headers2 } }];
}
function setupOf(source, written, baseUrl, load) {
  const file = path2.resolve(source.file, "..", written);
  if (load && fs2.existsSync(file)) {
    const setup = load(file, baseUrl);
    if (setup.cases.some(({ quarantine }) => quarantine))
      source.complain(["setup"], "a setup cannot have a quarantined case: its failure would skip every case, and pass");
    return setup;
  }
  source.complain(
    ["setup"],
    load ? `there is no file '${written}'; the path starts at this suite's folder` : "a suite that is a setup cannot have one of its own"
  );
  return void 0;
}
function readEnvironment(source, written, { env, checkOnly }) {
  const constants = /* @__PURE__ */ new Map();
  const secrets = [];
  for (const section of ["vars", "env"]) {
    for (const [name2, text2] of Object.entries(written[section] ?? {})) {
      const lookup = (variable) => {
        const value = Object.hasOwn(env, variable) ? env[variable] : void 0;
        if (value && section === "env") secrets.push(value);
        if (value || value === "" && section === "vars") return value;
        if (!checkOnly)
          source.complain(
            [section, name2],
            `the environment variable ${variable} is ${value === "" ? "empty" : "not set"}`
          );
        return unfilled(variable);
      };
      if (constants.has(name2)) source.complain([section, name2], `'${name2}' is already defined under vars`);
      constants.set(name2, fillIn(text2, lookup));
    }
  }
  return { constants, secrets };
}
function checkRegion(source, { locale, timezone }) {
  const refuseUnless = (key, value, example, use) => {
    try {
      if (value) use();
    } catch {
      source.complain([key], `'${value}' is not a ${key} such as ${example}`);
    }
  };
  refuseUnless("locale", locale, "de-DE", () => Intl.getCanonicalLocales(locale));
  refuseUnless("timezone", timezone, "Europe/Berlin", () => new Intl.DateTimeFormat("en", { timeZone: timezone }));
}
function startsAtFullAddress(first) {
  const action = parseSentence(first?.steps.find(({ request: request2 }) => !request2)?.text ?? "Open http://", unfilled)?.[0]?.options[0];
  return Boolean(first?.steps.length) && action?.type === "open" && /^(https?:|\$\{)/i.test(action.address);
}

// src/suite/source.ts
var import_yaml = __toESM(require_dist(), 1);
var Source = class {
  file;
  problems = [];
  data;
  #text;
  #lines = new import_yaml.LineCounter();
  #document;
  constructor(file, text2) {
    this.file = file;
    this.#text = text2.normalize("NFC").replace(/\r\n?/g, "\n");
    this.#document = (0, import_yaml.parseDocument)(this.#text, {
      schema: "failsafe",
      merge: true,
      lineCounter: this.#lines,
      prettyErrors: false
    });
    const [error] = this.#document.errors;
    if (error) throw this.#refusal(error.pos[0], this.#explain(error));
    this.#readAsTyped();
    this.data = this.#expand();
  }
  /** The line of the value at `path`, or of the nearest thing around it that exists. */
  lineOf(path3) {
    let node = this.#document.contents;
    let offset = 0;
    for (const key of path3) {
      if ((0, import_yaml.isAlias)(node)) node = node.resolve(this.#document);
      const pair = (0, import_yaml.isMap)(node) ? node.items.find((item) => (0, import_yaml.isScalar)(item.key) && item.key.value === key) : void 0;
      const place = pair?.key ?? ((0, import_yaml.isSeq)(node) ? node.items[key] : void 0);
      if (!(0, import_yaml.isNode)(place)) break;
      offset = place.range?.[0] ?? offset;
      node = pair ? pair.value : place;
    }
    return this.#lines.linePos(offset).line || 1;
  }
  complain(path3, message) {
    this.problems.push({ file: this.file, line: this.lineOf(path3), message });
  }
  #refusal(offset, message) {
    return new SuiteError([{ file: this.file, line: this.#lines.linePos(offset).line || 1, message }]);
  }
  #explain(error) {
    if (error.code === "MULTIPLE_DOCS") return "a file holds one suite; move what follows --- to a file of its own";
    if (error.code === "DUPLICATE_KEY") return "this key is there twice";
    if (error.code === "TAB_AS_INDENT") return "YAML is indented with spaces, not tabs";
    const line = this.#text.split("\n")[this.#lines.linePos(error.pos[0]).line - 1] ?? "";
    if (line.includes("\xA0")) return "this line has a non-breaking space, which YAML does not take for a space";
    if (line.startsWith("```")) return "this line is a Markdown fence; remove it";
    const needsQuotes = /\$\{|(:|-) ['"`@*%]|: .*: /.test(line);
    return `not valid YAML: ${error.message}${needsQuotes ? ". Try double quotes around the whole value" : ""}`;
  }
  /** Takes sentences as their writer meant them where YAML's own rules would cut or split them. */
  #readAsTyped() {
    (0, import_yaml.visit)(this.#document, {
      Scalar: (key, node, ancestors) => {
        if (node.type !== import_yaml.Scalar.PLAIN || key === "key" || typeof node.value !== "string" || !node.range) return;
        const isInBody = ancestors.slice(0, -1).some((outer) => (0, import_yaml.isPair)(outer) && (0, import_yaml.isScalar)(outer.key) && outer.key.value === "body");
        if (isInBody && (/^(true|false|null)$/.test(node.value) || Number.isFinite(Number(node.value)) && String(Number(node.value)) === node.value)) {
          node.value = JSON.parse(node.value);
          return;
        }
        const [tail = ""] = /^[ \t]+#(?:\d|(?=[^\s#].*['"’”]))[^\r\n]*?(?=[ \t]+#\s|[ \t]*\r?$)/m.exec(this.#lineFrom(node.range[1])) ?? [];
        node.value = `${node.value}${tail}`.replace(new RegExp("^\u201C([^\u201C\u201D]*)\u201D$|^\u2018((?:[^\u2018\u2019]|\u2019(?=\\p{L}))*)\u2019$", "u"), "$1$2");
      },
      Map: (key, node, ancestors) => {
        const [pair, ...others] = node.items;
        const isSentence = (0, import_yaml.isScalar)(pair?.key) && /\s/.test(String(pair.key.value)) && (0, import_yaml.isScalar)(pair.value);
        if (typeof key !== "number" || !(0, import_yaml.isSeq)(ancestors.at(-1)) || node.flow || others.length > 0 || !isSentence)
          return;
        const [start = 0, end = 0] = [node.range?.[0], pair.value.range?.[1]];
        const sentence = new import_yaml.Scalar(
          this.#text.slice(start, end).trim().replace(/\s*\n\s*/g, " ")
        );
        return Object.assign(sentence, { range: [start, end, end], type: import_yaml.Scalar.PLAIN });
      }
    });
  }
  #lineFrom(offset) {
    const end = this.#text.indexOf("\n", offset);
    return this.#text.slice(offset, end < 0 ? void 0 : end);
  }
  /** Plain data without `x-` keys. Aliases are counted as they expand, so that a few lines cannot fill the memory. */
  #expand() {
    let values = 0;
    const copy = (value, path3) => {
      if (++values > LIMITS.values || path3.length > LIMITS.depth) {
        const message = `aliases expand this suite past ${LIMITS.values} values or ${LIMITS.depth} levels, the limit`;
        throw new SuiteError([{ file: this.file, line: this.lineOf(path3.slice(0, 2)), message }]);
      }
      if (Array.isArray(value)) return value.map((item, index) => copy(item, [...path3, index]));
      const isData = path3.includes("headers") || path3.includes("body");
      if (typeof value !== "object" || value === null) return isData ? value : value ?? "";
      const entries = Object.entries(value).filter(
        ([key, item]) => isData || !(key.startsWith("x-") || !item && MAY_BE_EMPTY.has(key) && !OWN_KEYS.has(path3[0]))
      );
      return Object.fromEntries(entries.map(([key, item]) => [key, copy(item, [...path3, key])]));
    };
    let data;
    try {
      data = this.#document.toJS({ maxAliasCount: LIMITS.aliases });
    } catch (error) {
      const isExcessive = /excessive/i.test(messageOf(error));
      const alias = /: (\S+)$/.exec(messageOf(error))?.[1] ?? "";
      throw this.#refusal(
        Math.max(0, this.#text.indexOf(`*${alias}`)),
        isExcessive ? `aliases expand more than ${LIMITS.aliases} times, the limit` : `not valid YAML: ${messageOf(error)}`
      );
    }
    return copy(data, []);
  }
};
var MAY_BE_EMPTY = /* @__PURE__ */ new Set([
  "fixtures",
  "env",
  "vars",
  "origins",
  "ignore_requests",
  "tags",
  "depends_on",
  "expect",
  "capture"
]);
var OWN_KEYS = /* @__PURE__ */ new Set(["fixtures", "env", "vars"]);

// src/language/places.ts
function placesOf({ readings }) {
  const isName = ({ name: name2, scope }) => name2 === void 0 && readings.some((other) => other.name !== void 0 && other.name === scope?.name && !scope?.kind);
  const named2 = readings.filter(isName);
  const placed2 = named2.length > 0 ? readings.filter(({ name: name2 }) => named2.some(({ scope }) => scope?.name === name2)) : readings;
  return placed2.flatMap(({ scope }) => scope ?? []);
}

export {
  keysOf,
  isProseName,
  isDefinite,
  isDescription,
  tokenize,
  textOf,
  phraseOf,
  splitSentences,
  ORDINALS,
  DISMISSING,
  dialogButtons,
  named,
  isElementAction,
  parseSentence,
  parseAssertion,
  parseTarget,
  VERCEL_BYPASS,
  headersOf,
  withBypassAsHeader,
  secretsInHeaders,
  planStep,
  acts,
  opensAddress,
  endsWithCheck,
  secretsOf,
  clickOnOwnWords,
  actionOfMove,
  LIMITS,
  RESPONSE_TOO_LARGE,
  targetOfHint,
  bindCheck,
  describeCheck,
  UnusableValue,
  placesOf,
  methodOf,
  idFrom,
  capturedBy,
  validate,
  buildSuite,
  Source
};
