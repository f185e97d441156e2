import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  pageWords
} from "./chunk-F6P3KTSO.js";
import {
  logMask
} from "./chunk-V2BIA3TG.js";
import {
  urlMatcher
} from "./chunk-2M3YAEPI.js";
import {
  require_picomatch
} from "./chunk-47PWJVG6.js";
import {
  DOUBTFUL,
  EXCERPT,
  amountsIn,
  areDoubtful,
  ask,
  cannotTell,
  doubtAboutAbsence,
  excerptOf,
  hasText,
  isSameText,
  labelOf,
  linesOf,
  matchesOf,
  notOnPage,
  noticesOf,
  observeOne,
  pageText,
  placeInWords,
  readAll,
  readPlace,
  showsNativeDialog,
  showsText,
  showsValue,
  similarity,
  textsOf,
  unmarkedMatch
} from "./chunk-GHQQMIQQ.js";
import {
  collapse,
  fitOf,
  includesText,
  isDefinite,
  leads,
  placesOf,
  wordsOf
} from "./chunk-S5EJHOJ6.js";
import {
  unlessSlow
} from "./chunk-OF4S2S7J.js";
import {
  clip,
  joinWithAnd,
  plural,
  quote
} from "./chunk-U3QSCI3G.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/browser/login-wall.ts
var WALLS = [
  [
    /^https:\/\/vercel\.com\/(login|sso)|^[^?]*\/sso-api\?/,
    "Vercel's login",
    'Set the input vercel-bypass-secret, or pass --header "x-vercel-protection-bypass: SECRET"'
  ],
  [
    /^https:\/\/[\w.-]+\.cloudflareaccess\.com\/|^[^?]*\/cdn-cgi\/access\//,
    "Cloudflare Access",
    "Give a service token's CF-Access-Client-Id and CF-Access-Client-Secret with --header, or the input headers"
  ]
];
var ANY_FIX = 'Give its credentials with --header or the input headers, as in "Authorization: Basic \u2026". For Vercel, set vercel-bypass-secret';
function knownWallAt(url) {
  const [, name, fix] = WALLS.find(([address]) => address.test(url)) ?? [];
  return name ? wall(`it is behind ${name}`, fix) : void 0;
}
function wall(observed, hint = ANY_FIX) {
  return { expected: "the deployment to let the tests in", observed, hint, notFiled: "login_wall" };
}

// src/browser/page-status.ts
function pageProblem(driver) {
  const page = driver.currentDocument();
  if (page && page !== driver.expectedDocument) {
    const { status = 0, url, isOwn } = page;
    if (status >= 400 && status !== 403 && !driver.log.ignores(url)) return `${url} answered ${status}`;
    if (!driver.hasSeenApp && (isOwn ? status === 403 : wasRedirected(driver)))
      return `none of the app's pages has loaded, only ${url}`;
  }
  return driver.tabs.current.url().startsWith("chrome-error:") ? "the browser could not load the page" : void 0;
}
function isPageSimulated({ traffic }) {
  return traffic.exchanges.findLast(({ isPage }) => isPage)?.simulated !== void 0;
}
function wasRedirected({ traffic }) {
  return traffic.exchanges.some(({ isPage, isOwn, status = 0 }) => isPage && isOwn && status >= 300 && status < 400);
}
function knownWall({ hasSeenApp, traffic }) {
  if (hasSeenApp) return void 0;
  return traffic.exchanges.flatMap(({ isPage, url }) => isPage && knownWallAt(url) || [])[0];
}
function hasAppFailed({ log, stepActedAt }) {
  const serverErrors = log.failedRequests().filter(({ status = 0 }) => status >= 500);
  const isNew = (times) => times.length > 0 && times.every((at) => at >= stepActedAt);
  return isNew(serverErrors.map(({ startedAt }) => startedAt)) || isNew(log.pageErrors.map(({ at }) => at));
}

// src/browser/in-page/recording.ts
var PROGRESS = new RegExp("^(?:(?:loading|please wait|one moment)(?: [\\p{L} ]{1,30})?(?:\u2026|\\.\\.\\.)|loading|please wait|\\p{L}+ing(?: [\\p{L} ]{1,30})?(?:\u2026|\\.\\.\\.))$", "iu");

// src/engine/checks/absent-text.ts
var absentTextCheck = {
  expectation: ({ anyOf, target }) => `no ${anyOf.map(quote).join(" or ")} ${placeInWords(target)}`,
  observe: observeAbsence,
  needsRest: true,
  claimsAbsence: () => true
};
async function observeAbsence(driver, { anyOf, shortForm, target, eventually, whole, isMessage }, scan) {
  const foundIn = (text2) => anyOf.find((unwanted) => hasText(text2, unwanted, whole));
  const inPlace = target ? await textsOf(driver, target, scan, { whole, isMessage, wanted: anyOf }) : [];
  const text = inPlace.length > 0 ? inPlace.join("\n") : await pageText(scan);
  if (target && inPlace.length === 0 && (!eventually || foundIn(text))) return notOnPage(target, false);
  const found = foundIn(text);
  if (found) return { holds: false, observed: `${target ? "it" : "the page"} shows ${excerpt(driver, text, found)}` };
  if (shortForm && showsText(text, shortForm)) return cannotTell(`the page shows ${excerpt(driver, text, shortForm)}`);
  const notices = target || eventually ? [] : await noticesOf(driver, scan);
  const notice = notices.find((message) => !PROGRESS.test(message) && foundIn(message));
  return {
    holds: !notice,
    isFinal: Boolean(notice),
    observed: `a message showed ${excerpt(driver, notice ?? "", foundIn(notice ?? "") ?? "")}`
  };
}
function excerpt(driver, text, around) {
  const redacted = driver.settings.redact(text);
  const lines = redacted.split("\n");
  const line = lines.find((candidate) => includesText(candidate, around)) ?? collapse(redacted);
  const start = Math.max(0, line.toLowerCase().indexOf(collapse(around).toLowerCase()) - EXCERPT / 2);
  const label = line.length < 20 ? lines[lines.indexOf(line) - 1] : void 0;
  return quote(clip(`${start > 0 ? "\u2026" : label && label.length < 40 ? `${label} ` : ""}${line.slice(start)}`, EXCERPT));
}

// src/matching/text-test.ts
function passesTest(text, { equals, contains, startsWith, endsWith, whole }) {
  const folded = (value) => collapse(value).toLowerCase();
  return (!contains || (whole ? showsText(text, contains) : includesText(text, contains))) && (equals === void 0 || (whole ? isSameText(text, equals) || isSameText(`${text} stars`, equals.replace(/ star$/, " stars")) : collapse(text) === collapse(equals))) && (!startsWith || folded(text).startsWith(folded(startsWith))) && (!endsWith || folded(text).endsWith(folded(endsWith)));
}
function isAtAddress(address, { pathIs, contains, startsWith, endsWith = "" }) {
  const url = new URL(address);
  const decoded = (text) => text.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString());
  const isAtPath = (path) => {
    const wanted = new URL(path, "http://any/");
    const trimmed = (text) => decoded(text).replace(/\/$/, "");
    const same = (part) => !wanted[part] || trimmed(wanted[part]) === trimmed(url[part]);
    return trimmed(wanted.pathname) === trimmed(url.pathname) && same("search") && same("hash") && (wanted.host === "any" || wanted.host === url.host);
  };
  const starts = [address, url.pathname + url.search + url.hash];
  return (!pathIs || isAtPath(pathIs)) && (!startsWith || starts.some((form) => decoded(form).startsWith(decoded(startsWith)))) && [address, address.replace(/\/$/, "")].some((form) => decoded(form).endsWith(decoded(endsWith))) && (!contains || decoded(address).toLowerCase().includes(decoded(contains).toLowerCase()));
}

// src/engine/checks/wording.ts
function testInWords(test) {
  const { equals = test.pathIs, contains, startsWith, endsWith, isDenied } = test;
  return `${isDenied ? "not " : ""}to ${joinWithAnd(
    equals !== void 0 && `be ${equals ? quote(equals) : "empty"}`,
    contains && `contain ${quote(contains)}`,
    startsWith && `start with ${quote(startsWith)}`,
    endsWith && `end with ${quote(endsWith)}`
  )}`;
}
function listInWords({ column, target }) {
  const list = target?.phrase ?? "the list";
  return column ? `the values of ${quote(column)}${target ? ` in ${list}` : ""}` : `the entries of ${list}`;
}

// src/engine/checks/clipboard.ts
var clipboardCheck = {
  expectation: (check) => `the clipboard ${testInWords(check)}`,
  observe: async (driver, check) => {
    const { text } = driver.clipboard;
    const isToken = /[\w-]{20}/.test(text) && /\d/.test(text);
    return {
      holds: passesTest(text, check),
      observed: text ? `it holds ${isToken ? `${text.length} characters` : excerptOf(driver, text)}` : "it is empty"
    };
  }
};

// src/engine/checks/count.ts
var countCheck = {
  expectation: ({ bound, equals, target }) => `${bound ? `${bound} ` : ""}${equals} ${target.css || /^the /i.test(target.phrase) ? "of " : ""}${target.phrase}`,
  observe: async (driver, { bound, equals, target, text }, scan) => {
    if (text && !bound && showsText(await pageText(scan), text)) return { holds: true, observed: "" };
    const count = await chipsIn(driver, target) ?? (await matchesOf(driver, target, "thing")).count;
    const holds = bound === "at least" ? count >= equals : bound === "at most" ? count <= equals : count === equals;
    const doubt = count === 0 ? await doubtAboutAbsence(driver, target, scan) : void 0;
    const isUnsure = target.isProvisional && (target.readings.some(({ name }) => name) && !target.readings.some(({ qualifiers }) => qualifiers && count > 0) || showsText(await pageText(scan), `${equals} ${target.phrase}`));
    const countsItems = target.readings.some(({ noun }) => noun === "item");
    if (!holds && !bound && countsItems && showsText(await pageText(scan), `${equals} item`))
      return cannotTell(`there ${count === 1 ? "is" : "are"} ${count}, but the page itself speaks of ${equals}`);
    if (text && count === 0) return cannotTell("nothing on the page is recognised as one");
    return doubt ?? { holds, observed: `there ${count === 1 ? "is" : "are"} ${count}`, isUnsure };
  },
  needsRest: true,
  claimsAbsence: ({ bound, equals }) => equals === 0 || bound === "at most"
};
async function chipsIn(driver, target) {
  const readings = target.readings.flatMap(
    ({ noun = "", name, scope }) => !name && /^(tag|chip|pill|value|item)$/.test(noun) && scope?.kind === "field" ? scope : []
  );
  const { elements } = readings.length > 0 ? await matchesOf(driver, { ...target, readings }, "field") : { elements: [] };
  return elements.length === 1 ? (await readAll(elements))[0]?.held.length : void 0;
}

// src/engine/checks/download.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import fs from "node:fs/promises";
var downloadCheck = {
  expectation: ({ name, contains }) => `a download named ${quote(name)}${contains ? ` that contains ${quote(contains)}` : ""}`,
  observe: observeDownloads
};
async function observeDownloads({ log: { downloads } }, { name, contains }) {
  const names = downloads.map((download) => quote(download.suggestedFilename()));
  const named = downloads.filter(
    (download) => import_picomatch.default.isMatch(download.suggestedFilename(), name, { nocase: true, dot: true })
  );
  let observed = names.length > 0 ? `downloaded ${names.join(", ")}` : "nothing was downloaded";
  for (const download of named) {
    const failure = await unlessSlow(100, download.failure());
    if (failure === void 0)
      return { holds: false, observed: `${quote(download.suggestedFilename())} has not finished downloading` };
    if (!failure && (!contains || includesText(await fs.readFile(await download.path(), "utf8"), contains)))
      return { holds: true, observed, isFinal: true };
    observed = `${quote(download.suggestedFilename())} ${failure ? `failed to download: ${failure}` : "does not contain it"}`;
  }
  return { holds: false, observed };
}

// src/engine/checks/element-absent.ts
var elementAbsentCheck = {
  expectation: ({ target }) => `${target.phrase} not to be shown`,
  observe: async (driver, { target, eventually }, scan) => {
    const { elements } = await matchesOf(driver, target, "thing");
    const [first] = elements;
    if (areDoubtful(elements)) return cannotTell(DOUBTFUL);
    if (first) return { holds: false, observed: first.name ? `${labelOf(first)} is shown` : "it is shown" };
    const unmarked = await unmarkedMatch(target, scan);
    if (unmarked) return { holds: false, observed: `the page shows ${unmarked}` };
    if (!eventually && showsNativeDialog(driver, target))
      return { holds: false, observed: "the browser showed a dialog", isFinal: true };
    return await doubtAboutAbsence(driver, target, scan, eventually) ?? { holds: true, observed: "" };
  },
  needsRest: true,
  claimsAbsence: () => true
};

// src/engine/checks/element-state.ts
var OPPOSITES = [
  ["checked", "checked", "unchecked"],
  ["expanded", "expanded", "collapsed"],
  ["focused", "focused", "unfocused"],
  ["readOnly", "read-only", "editable"],
  ["required", "required", "optional"]
];
var elementStateCheck = {
  expectation: ({ target, is, howMany }) => `${howMany === void 0 ? "" : `${howMany || "none"} of `}${target.phrase} to be ${is}`,
  observe: async (driver, check) => {
    const { target, is, howMany } = check;
    const isAnyMenu = target.readings.some(({ kind, name, scope }) => /menu|list/.test(kind ?? "") && !name && !scope);
    if ((is === "expanded" || is === "collapsed") && isAnyMenu && howMany === void 0)
      return compare(is, await ask(driver.tabs.current.mainFrame(), "menuState"), "expanded", "collapsed");
    const matches = await matchesInState(driver, target, is);
    if (howMany !== void 0) return observeMany(check, matches);
    return observeOne(target, matches, (element, readout) => observeState(check, element, readout));
  },
  isImmediate: true
};
async function matchesInState(driver, target, is) {
  const purposes = /checked/.test(is) ? ["choose", "thing"] : /read-only|editable|required|optional/.test(is) ? ["field"] : ["click"];
  let matches = { elements: [], count: 0 };
  for (const purpose of purposes) if (matches.count === 0) matches = await matchesOf(driver, target, purpose);
  return matches;
}
async function observeMany(check, { elements, count }) {
  if (count === 0) return notOnPage(check.target);
  if (count > elements.length) return cannotTell(`there are ${count}, which is too many to read`);
  const seen = (await readAll(elements)).map((readout, at) => observeState(check, elements[at], readout));
  const fitting = seen.filter(({ holds }) => holds).length;
  return seen.find(({ isUnsure }) => isUnsure) ?? {
    holds: fitting === (check.howMany === "all" ? count : check.howMany),
    observed: `${fitting} of ${count} ${fitting === 1 ? "is" : "are"} ${check.is}`
  };
}
function observeState({ target, is }, element, readout) {
  const [key, yes, no] = OPPOSITES.find(([, ...names]) => names.includes(is)) ?? [];
  if (!key) return observeEnabled(target, is, element);
  if (key === "focused" && element.inert && !readout.focused) return cannotTell("it is not a control");
  return compare(is, readout[key], yes, no);
}
function compare(asked, state, yes, no) {
  if (state === void 0) return cannotTell(`nothing on the page says whether it is ${asked}`);
  return { holds: asked === (state ? yes : no), observed: `it is ${state ? yes : no}` };
}
function observeEnabled(target, asked, { role, disabled, inert, checked }) {
  if (!disabled && (inert || role === "area")) return cannotTell("it is not a control");
  const isAboutControl = target.css !== void 0 || target.readings.some(({ noun = "", selector }) => selector || /check|tick/.test(noun));
  if (role === "checkbox" && !isAboutControl && disabled === checked)
    return {
      ...cannotTell(`it is ${checked ? "on but cannot be used" : "off but can be used"}`),
      hint: `Say "is on" or "is off", or "the \u2026 checkbox is ${asked}"`
    };
  return compare(asked, !disabled, "enabled", "disabled");
}

// src/engine/checks/element-visible.ts
var elementVisibleCheck = {
  expectation: ({ target }) => `${target.phrase} to be shown`,
  observe: async (driver, { target }, scan) => {
    const { elements } = await matchesOf(driver, target, "thing");
    if (elements.length === 0 && await unmarkedMatch(target, scan)) return { holds: true, observed: "" };
    if (areDoubtful(elements)) return cannotTell(DOUBTFUL);
    if (elements.length > 0 || showsNativeDialog(driver, target)) return { holds: true, observed: "" };
    const quoted = target.readings.filter(({ literal, qualifiers }) => literal && !qualifiers);
    const places = target.isProvisional ? placesOf({ ...target, readings: quoted }) : [];
    const found = places.length > 0 ? (await matchesOf(driver, { ...target, readings: places }, "area")).elements : [];
    const isSure = found.length > 0 && !areDoubtful(found) && !showsText(await pageText(scan), quoted[0]?.name ?? "");
    return notOnPage(isSure ? { ...target, isProvisional: false } : target);
  },
  confirmsPage: true
};

// src/engine/checks/listed.ts
async function observeListed(driver, { column, target }, { frames }, part, observe) {
  const places = target ? (await matchesOf(driver, target, "area")).elements : void 0;
  if (target && places?.length === 0) return notOnPage(target, false);
  const asked = places?.map(({ frame, id }) => ask(frame, "listedValues", part, column, id));
  const lists = (await Promise.all(asked ?? frames.map((frame) => ask(frame, "listedValues", part, column)))).flat();
  const [first, ...others] = lists.map(observe);
  if (!first)
    return cannotTell(column ? `no column or label is called ${quote(column)}` : "there is no list with entries");
  return others.every(({ holds, isUnsure }) => holds === first.holds && isUnsure === first.isUnsure) ? first : { ...cannotTell(`${lists.length} lists or columns fit`), hint: "Say which one is meant" };
}

// src/engine/checks/every-value.ts
var everyValueCheck = {
  expectation: (check) => `all ${listInWords(check)} ${testInWords(check)}`,
  observe: (driver, check, scan) => observeListed(driver, check, scan, "all", (values) => {
    const other = values.find((value) => !passesTest(value, check));
    return { holds: other === void 0, observed: `one shows ${other ? excerptOf(driver, other) : "nothing"}` };
  }),
  needsRest: true
};

// src/language/tones.ts
var ERROR = /\b(errors?|fail(s|ed|ure)?|invalid|incorrect|wrong|declined|denied|rejected|refused|forbidden|unauthori[sz]ed|expired|exception|oops|sorry|unable|unavailable|cannot|can't|could(n't| not)|not (found|valid|allowed|recogni[sz]ed)|(do|does)(n't| not) (match|exist|recogni[sz]e)|is required|must|too (short|long|many|large|weak)|already (exists|taken|in use|registered)|try again|please (enter|fill|select|choose|provide))\b|^required\.?$/i;
var NO_ERROR = /\b(no|0|zero|without) (\w+ )?(errors?|fail\w*)\b|\b(errors?|fail\w*):? 0\b|\b(can't|cannot) be undone/i;
var SUCCESS = /\b(success(ful(ly)?)?|saved|created|updated|added|deleted|removed|sent|submitted|confirmed|complete[d]?|done|thanks?)\b/i;
function readsAsError(text) {
  return ERROR.test(text) && !NO_ERROR.test(text);
}
function readsAsSuccess(text) {
  return SUCCESS.test(text) && !readsAsError(text) && !/\b(not|no|never)\b|n't/i.test(text);
}
function saysEmpty(text) {
  return /\b(is empty|nothing|no (\w+ ){0,2}\w+s\b|no \w+ (found|yet|available|left)|no data|0 \w+s\b)|^empty\b/im.test(
    text
  );
}

// src/matching/dates.ts
var TIME = /(?<![\d:])(\d{1,2})(?:(?::|\.(?=\d\d ?[ap]))(\d\d)(?::(\d\d(?:\.\d{1,3})?))?)? ?(?:([ap])\.?m\.?)?$/;
var WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b/;
var MONTHS = "january february march april may june july august september october november december".split(
  " "
);
var NAMED_TIMES = { noon: "12:00", midday: "12:00", midnight: "00:00" };
function dateValues(type, text, options = {}) {
  const plain = text.toLowerCase().replace(/\s+/g, " ").trim().replace(/(noon|midday|midnight)$/, (name) => NAMED_TIMES[name]);
  if (type === "date") return days(plain, options);
  if (type === "month") return months(plain, options);
  const { time, rest } = timeAtEnd(plain) ?? {};
  if (time === void 0 || rest === void 0) return [];
  if (type === "time") return rest === "" ? [time] : [];
  return days(rest.replace(/(?<=\d)t$|,? (at )?$/, ""), options).map((day2) => `${day2}T${time}`);
}
function anyDateValues(text) {
  if (text.length > 50 || !/\d/.test(text)) return [];
  return ["date", "time", "datetime-local", "month"].flatMap((type) => dateValues(type, text, { shortYears: true })).map((date) => date.replace(/T00:00$/, ""));
}
function timeAtEnd(text) {
  const match = TIME.exec(text);
  if (!match) return void 0;
  const [, hours, minutes, seconds, half] = match;
  const hour = Number(hours);
  const isValid = half ? hour >= 1 && hour <= 12 : minutes !== void 0 && hour < 24;
  if (!isValid || Number(minutes) > 59 || Number(seconds) >= 60) return void 0;
  const clock = `${twoDigits(half ? hour % 12 + (half === "p" ? 12 : 0) : hour)}:${minutes ?? "00"}`;
  return { time: Number(seconds) ? `${clock}:${seconds}` : clock, rest: text.slice(0, match.index) };
}
function days(text, { locale, shortYears }) {
  const parts = partsOf(text.replace(WEEKDAY, ""));
  const [first = "", second = "", third = ""] = parts;
  if (parts.length !== 3) return [];
  if (/^\d{4}$/.test(first)) return day(first, monthOf(second, locale), third);
  const year = shortYears && third.length === 2 ? `20${third}` : third;
  const dayFirst = day(year, monthOf(second, locale), first);
  const monthFirst = day(year, monthOf(first, locale), second);
  const all = [.../* @__PURE__ */ new Set([...dayFirst, ...monthFirst])];
  if (all.length < 2) return all;
  const order = text.includes(".") ? "day" : firstPartIn(locale);
  return order === "day" ? dayFirst : order === "month" ? monthFirst : all;
}
function months(text, { locale }) {
  const parts = partsOf(text);
  const [year = "", month = ""] = /^\d{4}$/.test(parts[0] ?? "") ? parts : parts.reverse();
  return parts.length === 2 ? day(year, monthOf(month, locale), "1").map((date) => date.slice(0, 7)) : [];
}
function partsOf(text) {
  return text.replace(/(?<=\d)(st|nd|rd|th)\b|\b(the|of|de)\b/g, "").split(/[\s,./-]+/).filter(Boolean);
}
function day(year, month, dayOfMonth) {
  const written = `${year}-${twoDigits(month)}-${twoDigits(dayOfMonth)}`;
  if (!/^\d{4}-\d\d-\d\d$/.test(written)) return [];
  return new Date(written).getUTCDate() === Number(dayOfMonth) ? [written] : [];
}
function monthOf(word, locale) {
  if (/^\d{1,2}$/.test(word)) return Number(word);
  if (!new RegExp("^\\p{L}{3}", "u").test(word)) return 0;
  for (const language of [void 0, locale]) {
    const format = formatIn(language, { month: "long" });
    const names = MONTHS.map((english, index) => format?.format(new Date(2031, index, 15)).toLowerCase() ?? english);
    const fitting = names.flatMap((name, index) => name.startsWith(word) ? index + 1 : []);
    if (fitting.length === 1) return fitting[0];
  }
  return 0;
}
function firstPartIn(locale) {
  if (locale?.toLowerCase() === "en") return void 0;
  return formatIn(locale, {})?.formatToParts(0)[0]?.type;
}
function formatIn(locale, options) {
  if (!locale) return void 0;
  try {
    const [known] = Intl.DateTimeFormat.supportedLocalesOf(locale.replace("_", "-"));
    return known ? new Intl.DateTimeFormat(known, { ...options, calendar: "gregory" }) : void 0;
  } catch {
    return void 0;
  }
}
function twoDigits(number) {
  return String(number).padStart(2, "0");
}

// src/engine/checks/visible-text.ts
var visibleTextCheck = {
  expectation: (check) => {
    const { contains, equals, target, isDenied } = check;
    if (isDenied || (contains ?? equals) === void 0) return `${target?.phrase ?? "a message"} ${testInWords(check)}`;
    return `${joinWithAnd(contains && quote(contains), equals !== void 0 && `exactly ${quote(equals)}`)} ${placeInWords(target)}`;
  },
  observe: async (driver, check, scan) => {
    const { target, noun } = check;
    const seen = await (target ? observePlace(driver, check, target, scan) : observePage(driver, check, scan));
    const doubt = seen.holds && await doubtAboutTone(driver, check, scan);
    return doubt || noun && (seen.holds || target) && await observeUnderNoun(driver, check, noun, scan) || seen;
  },
  confirmsPage: true
};
async function doubtAboutTone(driver, check, { frames }) {
  if (check.tone !== "success" && check.tone !== "error") return void 0;
  const all = (await Promise.all(frames.map((frame) => ask(frame, "messages", driver.stepActedAt)))).flat();
  const holders = all.filter(({ text }) => fits(text, check));
  const opposite = holders.find(
    ({ tone, isSure }) => isSure && tone === (check.tone === "error" ? "success" : "error")
  );
  if (!opposite || holders.some(({ tone }) => tone === check.tone)) return void 0;
  return cannotTell(`the page shows ${excerptOf(driver, opposite.text)} as its ${opposite.tone} message`);
}
function wantedBy({ contains, equals, startsWith, endsWith }) {
  return contains ?? equals ?? startsWith ?? endsWith ?? "";
}
function fits(text, check) {
  const { contains, isValue, isMessage, target } = check;
  if (contains) return passesTest(text, check) && (!isValue || showsValue(text, contains, target !== void 0));
  return [text, ...isMessage || !target ? text.split("\n") : []].some((part) => passesTest(part, check));
}
async function observePlace(driver, check, target, scan) {
  const { contains, whole, isMessage, guess } = check;
  const wanted = wantedBy(check);
  const { texts, values } = await readPlace(driver, target, scan, {
    isMessage,
    whole,
    wanted: contains ? [contains] : []
  });
  if (texts.length === 0)
    return check.mayBeAnywhere ? observePage(driver, { ...check, target: void 0 }, scan) : missingPlace(driver, target);
  const holds = texts.some((text) => fits(text, check));
  if (!holds && check.equals && await isSoWithoutButtons(driver, check, target))
    return { holds: true, observed: `it shows ${quote(check.equals)}` };
  if (!holds && check.isValue && texts.some((text) => showsText(text, wanted)))
    return withinLongerText(`it shows ${nearestLines(driver, texts.join("\n"), wanted)}`);
  const others = values.filter(({ text, whole: all }) => !fits(text, check) && !fits(all, check));
  if (holds && !contains && others.length > 0 && others.length < values.length)
    return {
      ...cannotTell(
        `that label stands with several values: ${excerptOf(driver, values.map(({ text }) => text).join(" \xB7 "))}`
      ),
      hint: "Say which one is meant"
    };
  const isArea = !contains && !isMessage && texts.every((text) => text.includes("\n"));
  const fitting = texts.filter((text) => fits(text, check));
  const quoted = holds ? fitting : contains ? texts : texts.slice(0, 1);
  return {
    holds,
    observed: `it shows ${nearestLines(driver, quoted.join("\n"), wanted)}`,
    isUnsure: guess !== void 0 || isArea && target.isProvisional || !holds && await mayMeanOther(check, target, texts, scan),
    isClose: isArea || (values.length > 0 ? values.map(({ text }) => text) : texts).some((text) => showsText(text, wanted))
  };
}
async function isSoWithoutButtons(driver, check, target) {
  if (!target.readings.some(({ scope }) => scope?.kind === "row")) return false;
  const { elements } = await matchesOf(driver, target, "area");
  return elements.length === 1 && (await readAll(elements)).some(({ apart }) => passesTest(apart.text, check));
}
async function missingPlace(driver, target) {
  const rows = target.readings.flatMap(({ scope }) => scope?.kind === "row" && isDefinite(scope) ? scope : []);
  const isRowMissing = rows.length > 0 && (await matchesOf(driver, { ...target, readings: rows }, "area")).count === 0;
  return notOnPage(isRowMissing ? { ...target, isProvisional: false } : target, false);
}
async function mayMeanOther(check, { readings }, texts, scan) {
  const dates = anyDateValues(wantedBy(check));
  if (texts.some((text) => anyDateValues(text).some((date) => dates.includes(date)))) return true;
  const isVague = readings.some(
    ({ noun = "", name, ordinal }) => !name && !ordinal && /^(bar|box|area|panel|result)$/.test(noun)
  );
  return isVague && showsText(await pageText(scan), wantedBy(check));
}
function withinLongerText(observed) {
  return { ...cannotTell(observed), hint: "Put the words in quotes to find them within a longer text" };
}
async function observePage(driver, check, scan) {
  const { isMessage, isValue, guess } = check;
  const wanted = wantedBy(check);
  const isWanted = (text) => fits(text, check);
  const likely = isMessage ? [] : await Promise.all(scan.frames.map((frame) => ask(frame, "textsLike", wanted, isValue)));
  if (likely.flat().some(isWanted)) return { holds: true, observed: "" };
  const page = await pageText(scan, isMessage);
  if (isWanted(page)) return { holds: true, observed: "" };
  const wasShown = (await noticesOf(driver, scan)).some(isWanted);
  const observed = `the page shows ${nearestLines(driver, page, wanted)}`;
  if (!wasShown && isValue && showsText(page, wanted)) return withinLongerText(observed);
  return { holds: wasShown, isFinal: wasShown, observed, isUnsure: guess !== void 0 };
}
async function observeUnderNoun(driver, check, noun, { frames }) {
  const places = check.target && (await matchesOf(driver, check.target, "area")).elements;
  const asked = places?.map(({ frame, id }) => ask(frame, "valuesCalled", noun, id));
  const values = (await Promise.all(asked ?? frames.map((frame) => ask(frame, "valuesCalled", noun)))).flat();
  if (values.length === 0) return void 0;
  if (values.some((value) => fits(value, check) || fits(`${noun} ${value}`, check)))
    return { holds: true, observed: "" };
  const observed = `under ${quote(noun)} it shows ${excerptOf(driver, values.join(" \xB7 "))}`;
  return { holds: false, observed, isUnsure: !places && !/\d/.test(wantedBy(check)) };
}
function nearestLines(driver, text, wanted) {
  const lines = [...new Set(driver.settings.redact(text).split("\n").filter(Boolean))].slice(0, 2e3);
  if (lines.length === 0) return "no text";
  const scored = lines.map((line) => ({ line, score: line.length < 300 ? similarity(wanted, line) : 0 }));
  const best = scored.reduce((a, b) => b.score > a.score ? b : a);
  return quote(clip(best.score >= 0.5 ? best.line : lines.join(" \xB7 "), EXCERPT));
}

// src/engine/checks/field-value.ts
var fieldValueCheck = {
  expectation: ({ target, equals, isDenied }) => `${target.phrase} ${isDenied ? "not " : ""}to ${equals ? `hold ${quote(equals)}` : "be empty"}`,
  observe: async (driver, { target, equals, whole, isAmong, isDenied }, scan) => {
    const fields = await matchesOf(driver, target, "field");
    if (fields.count === 0 && equals === "")
      return observeOne(target, await matchesOf(driver, target, "area"), observeEmptyArea);
    if (fields.count === 0 && whole && target.readings.every(({ kind }) => !kind))
      return visibleTextCheck.observe(driver, { kind: "visible_text", target, equals, whole }, scan);
    return observeOne(target, fields, (_, readout) => {
      const { values, held, text, isSecret } = readout;
      const holds = [...values, ...isAmong ? held : []].some((value) => passesTest(value, { equals, whole }));
      const observed = text ? `it holds ${isSecret ? `${isDenied ? "a" : "another"} value` : quote(text)}` : "it is empty";
      const asDate = !holds && whole && compareDates(readout, equals, driver.settings.locale);
      const isClose = held.some((one) => includesText(one, equals) && includesText(equals, one));
      return asDate ? { ...asDate, observed } : { holds, observed, isClose };
    });
  }
};
function compareDates({ text, inputType }, wanted, locale = "en-US") {
  if (/^(date|time|datetime-local|month)$/.test(inputType))
    return { holds: dateValues(inputType, wanted, { locale }).join() === text && text !== "" };
  const isSameDate = anyDateValues(text).some((date) => anyDateValues(wanted).includes(date));
  return isSameDate ? { holds: false, isUnsure: true, hint: "Write the date as the field shows it" } : void 0;
}
function observeEmptyArea(_, { content: { items, text, filled } }) {
  if (filled > 0 && items === 0 && !saysEmpty(text))
    return { holds: false, observed: `it has ${plural(filled, "filled field")}` };
  if (items > 0) return { holds: false, observed: `it has ${plural(items, "item")}` };
  return text === "" || saysEmpty(text) ? { holds: true, observed: "" } : cannotTell("it has text, but no rows or list items");
}

// src/engine/checks/link-address.ts
var linkAddressCheck = {
  expectation: (check) => `the address of ${check.target.phrase} ${testInWords(check)}`,
  observe: async (driver, check) => {
    const { target } = check;
    const { elements, count } = await matchesOf(driver, target, "thing");
    if (count === 0) return notOnPage(target);
    const addresses = [...new Set((await readAll(elements)).map(({ address }) => address))];
    const { host } = new URL(driver.tabs.current.url());
    const fitting = addresses.filter(
      (address) => address && isAtAddress(address, check) && (!check.pathIs?.startsWith("/") || new URL(address).host === host)
    );
    const isAnyLink = target.readings.some(
      ({ kind, name, ordinal }) => kind === "link" && name === void 0 && !ordinal
    );
    if (isAnyLink && fitting.length === 0 && count > elements.length)
      return cannotTell("there are too many links to read");
    if (isAnyLink)
      return { holds: fitting.length > 0, observed: `${fitting.length > 0 ? "a" : "no"} link leads there` };
    if (!addresses.every(Boolean)) return cannotTell("it has no address");
    const observed = `it leads to ${addresses.slice(0, 3).join(" and ")}`;
    if (fitting.length === 0 || fitting.length === addresses.length) return { holds: fitting.length > 0, observed };
    return { ...cannotTell(observed), hint: "Say which one is meant" };
  }
};

// src/engine/checks/message.ts
var messageCheck = {
  expectation: ({ tone, shown, target }) => `${shown ? tone === "error" ? "an" : "a" : "no"} ${tone} message ${placeInWords(target)}`,
  observe: async (driver, { tone, shown, target, eventually }, scan) => {
    const all = target ? await messagesAt(driver, target) : await messagesOfPage(driver, scan, !eventually);
    if (target && !all) return notOnPage(target, false);
    const messages = (all ?? []).filter((message2) => message2.tone === tone);
    const message = messages.find(({ isSure }) => isSure) ?? messages[0];
    if (!message) return { holds: !shown, observed: "there is none", isUnsure: tone === "success" };
    const observed = `${target ? "it" : "the page"} shows ${excerptOf(driver, message.text)}`;
    return message.isSure ? { holds: shown, observed } : cannotTell(`${observed}, which may or may not be one`);
  },
  needsRest: true,
  claimsAbsence: ({ shown }) => !shown
};
async function messagesOfPage(driver, scan, withFaded) {
  const shown = (await Promise.all(scan.frames.map((frame) => ask(frame, "messages", driver.stepActedAt)))).flat();
  const faded = (withFaded ? await noticesOf(driver, scan) : []).flatMap((text) => {
    const tone = readsAsError(text) ? "error" : readsAsSuccess(text) && "success";
    return tone && !shown.some((message) => text.includes(message.text)) ? [{ text, tone, isSure: true }] : [];
  });
  return [...shown, ...faded];
}
async function messagesAt(driver, target) {
  for (const purpose of ["field", "area"]) {
    const { elements } = await matchesOf(driver, target, purpose);
    if (elements.length > 0)
      return (await Promise.all(elements.map(({ frame, id }) => ask(frame, "messages", driver.stepActedAt, id)))).flat();
  }
  return void 0;
}

// src/engine/checks/none-of.ts
function noneOf(found, noun) {
  const lines = [...new Set(found.map((text) => text.split("\n")[0]))].slice(0, 5);
  return {
    holds: found.length === 0,
    observed: `${plural(found.length, noun)}: ${lines.join("; ")}`,
    isFinal: found.length > 0
  };
}

// src/engine/checks/no-console-errors.ts
var noConsoleErrorsCheck = {
  expectation: () => "no errors in the console",
  observe: async ({ log }, { ignore }) => {
    const errors = [...log.pageErrors, ...log.errorsInConsole()].filter(
      ({ text, url }) => !log.ignores(url) && !ignore.some((part) => text.includes(part) || url.includes(part))
    );
    return noneOf(
      errors.map(({ text }) => text),
      "error"
    );
  },
  needsRest: true
};

// src/engine/checks/no-failed-requests.ts
var noFailedRequestsCheck = {
  expectation: () => "no failed requests",
  observe: async ({ log }, { ignore }) => {
    const failed = log.failedRequests().filter(({ url }) => !ignore.some((part) => url.includes(part)));
    return noneOf(
      failed.map(({ method, url, status, error }) => `${method} ${url} \u2192 ${status ?? error}`),
      "failed request"
    );
  },
  needsRest: true
};

// src/engine/checks/number.ts
var COMPARE = {
  "more than": (shown, wanted) => shown > wanted,
  "less than": (shown, wanted) => shown < wanted,
  "at least": (shown, wanted) => shown >= wanted,
  "at most": (shown, wanted) => shown <= wanted
};
var numberCheck = {
  expectation: ({ target, is, than, isDenied }) => `${target.phrase} ${isDenied ? "not " : ""}to be ${is} ${than}`,
  observe: async (driver, { target, is, than }, scan) => {
    const texts = await textsOf(driver, target, scan, { whole: true, wanted: [than] });
    if (texts.length === 0) return notOnPage(target);
    const observed = `it shows ${excerptOf(driver, texts.join(" \xB7 "))}`;
    const [[wanted], amounts] = [amountsIn(than), texts.flatMap(amountsIn)];
    const [shown] = amounts;
    const isOneNumber = shown && amounts.every(({ value }) => value === shown.value && !Number.isNaN(Number(value)));
    if (!wanted || !isOneNumber || /\d ?[kKM]\b|[1-9]\d{0,2}\.\d{3}(?![\d,])/.test(texts.join(" ")))
      return cannotTell(`${observed}, which is not one plain number`);
    if (wanted.currency && shown.currency && wanted.currency !== shown.currency) return cannotTell(observed);
    return { holds: COMPARE[is](Number(shown.value), Number(wanted.value)), observed };
  }
};

// src/engine/checks/option.ts
var optionCheck = {
  expectation: ({ target, name, isDenied }) => `${target.phrase} ${isDenied ? "not " : ""}to offer ${quote(name)}`,
  observe: async (driver, { target, name }) => {
    const fields = await matchesOf(driver, target, "field");
    const matches = fields.count > 0 ? fields : await matchesOf(driver, target, "area");
    return observeOne(target, matches, (_, { offered }) => {
      if (offered.length === 0) return { ...cannotTell("it shows no options"), hint: "Open the list first" };
      return {
        holds: offered.some((label) => fitOf(name, label) !== void 0 || leads(name, label)),
        observed: `it offers ${excerptOf(driver, offered.join(" \xB7 "))}`
      };
    });
  }
};

// src/matching/page-name.ts
var PAGE_FILLER = /^(the|an?|my|your|our|us|all|page|screen|view|list|please|here)$/;
var HOME_KEY = /^(hom|homepag|index|start|landing|main|front|default)$/;
var ERROR_HEADING = /^(error )?(40[134]|50[0-4])\b(?! \w+s$)|\bnot found\b|\b(access|permission) denied\b|^(forbidden|unauthori[sz]ed|error)\W*$|\bnot authori[sz]ed\b|\bsomething went wrong\b|\bserver error\b|\bdoes(n['’]t| not) exist\b/iu;
var ID_SEGMENT = /^(\d+|[\da-f-]{16,})$/i;
function fitOfPage(name, signs, home) {
  const key = pageKey(name);
  const isHome = HOME_KEY.test(key);
  const keysOf = (part) => [part, part.replace(/ (form|overview)$/i, "")].map(pageKey);
  const isNamed = (part) => key !== "" && keysOf(part).some((own) => isHome ? HOME_KEY.test(own) : own === key);
  const path = pathParts(signs.address);
  const [title, [heading = [], ...outer]] = [titleParts(signs.title), signs.headings.map(titleParts)];
  const address = namesInPath(path, name);
  const isAtHome = path.length === 0 || home !== void 0 && path.join() === pathParts(home).join();
  const agree = (one, other) => one.some((part) => pageKey(part) !== "" && other.some((another) => pageKey(another) === pageKey(part)));
  const isLogin = signs.asksForPassword && [...heading, ...address].some((part) => keysOf(part).includes(pageKey("login")));
  const links = signs.links.filter((link) => isNamed(link.text) && !/#$|^javascript:/.test(link.address));
  const isLinkedAway = links.length > 0 && links.every((link) => pathParts(link.address).join() !== path.join());
  if (heading.some(isNamed)) return "same";
  if (isLogin && key !== pageKey("login")) return isHome && isAtHome ? "unsure" : "other";
  const isAboutError = ERROR_HEADING.test(name) || /\berror\b/i.test(name);
  if (!isAboutError && heading.some((part) => ERROR_HEADING.test(part))) return "unsure";
  if (address.some(isNamed) || isHome && isAtHome) return isLinkedAway && isHome ? "unsure" : "same";
  if ([...title, ...outer.flat()].some(isNamed)) return agree(heading, address) || isLinkedAway ? "unsure" : "same";
  if (isHome && [...heading, ...address].some((part) => /^(dashboard|feed|welcome)\b/i.test(part))) return "unsure";
  if (isLinkedAway || isHome && agree(heading, address)) return "other";
  const words = wordsOf([signs.title, ...signs.headings, ...path.map(spacedOut)].join(" ")).map(pageKey);
  const isMentioned = wordsOf(name).some((word) => pageKey(word).length > 2 && words.includes(pageKey(word)));
  const isCalledOtherwise = agree(heading, address) || agree(title, address) || agree(title, heading);
  const isWhollyMentioned = wordsOf(name).every((word) => pageKey(word) === "" || words.includes(pageKey(word)));
  if (isWhollyMentioned || links.length > 0 || isMentioned && !isCalledOtherwise) return "unsure";
  return isCalledOtherwise && !isMentioned ? "other" : "unnamed";
}
function pageKey(text) {
  const words = wordsOf(text.replace(/^welcome to |(?<=^(log|sign) ?(in|on|up)) (to|for|with) .*/i, ""));
  const key = words.filter((word) => !PAGE_FILLER.test(word)).join("");
  return (pageWords(key)[0] ?? key).replace(/(?<=.{3})(ie|e|y)?s?$/, "");
}
function titleParts(title) {
  return [title, ...title.split(/ [-–—|·•/»›>]+ |:+ | \(/)].filter((part) => part.trim());
}
function pathParts(address) {
  const { pathname, hash } = new URL(address);
  const route = /^#!?\//.test(hash) ? hash.replace(/^#!?/, "").split("?")[0] ?? "" : "";
  const parts = `${pathname.replace(/\.[a-z]{3,4}$/, "")}/${route}`.split("/");
  return parts.filter((part) => part && part !== "index").map((part) => part.replaceAll("%20", " "));
}
function namesInPath(path, name) {
  const [last, before = ""] = path.map(spacedOut).reverse();
  if (last === void 0) return [];
  if (ID_SEGMENT.test(path.at(-1) ?? ""))
    return /s$|list$/i.test(name) ? [] : [before, `${before} details`, `${before} ${last}`];
  return [last, `${before} ${last}`, `${last} ${before}`];
}
function spacedOut(segment) {
  return segment.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[-_+]/g, " ");
}

// src/engine/checks/page.ts
var pageCheck = {
  expectation: ({ name, isDenied }) => `${isDenied ? "a page other than " : ""}the ${name} page`,
  observe: async (driver, { name, isName, isGuard }) => {
    const signs = await ask(driver.tabs.current.mainFrame(), "pageSigns", name);
    const problem = pageProblem(driver);
    const own = problem ? { ...signs, address: new URL("/-", "http://any/").href } : signs;
    const fit = fitOfPage(name, own, driver.settings.baseUrl);
    const [heading] = signs.headings;
    const observed = `the page has ${joinWithAnd(
      signs.title && `the title ${quote(signs.title)}`,
      heading && `the heading ${quote(heading)}`,
      `the address ${signs.address}`
    )}`;
    const mayBeOther = fit === "other" || fit === "unnamed" && isName && heading !== void 0;
    if (fit === "same" || isGuard && !mayBeOther) return { holds: true, observed };
    if (problem) return { holds: false, observed: problem, isMissing: true };
    return {
      holds: false,
      observed,
      isUnsure: isGuard || fit === "unsure" || fit === "unnamed" && !isName,
      hint: fit === "other" ? void 0 : "Call the page as its heading, title or address does"
    };
  }
};

// src/engine/checks/placeholder.ts
var placeholderCheck = {
  expectation: (check) => `the placeholder of ${check.target.phrase} ${testInWords(check)}`,
  observe: async (driver, check) => observeOne(check.target, await matchesOf(driver, check.target, "field"), (_, { placeholder }) => ({
    holds: passesTest(placeholder ?? "", check),
    observed: placeholder ? `it is ${quote(placeholder)}` : "it has none",
    // A widget may draw its placeholder as plain text.
    isUnsure: placeholder === void 0
  }))
};

// src/matching/sent-request.ts
import { unescape as unescapeUrl } from "node:querystring";
function requestMatcher(test, base) {
  const fits2 = urlMatcher(test.url, base);
  return (method, url) => (!test.method || method === test.method) && (fits2(url) || fits2(url.replace(/\?.*/s, "")));
}
function bodyContains(body, text) {
  const asJson = JSON.stringify(text).slice(1, -1);
  return body.includes(text) || body.includes(asJson) || unescapeUrl(body.replaceAll("+", " ")).includes(text);
}

// src/engine/checks/request-sent.ts
var MOST_LISTED = 5;
var LONGEST_URL = 200;
var FILES = /^(script|stylesheet|image|font|media|manifest)$/;
var requestSentCheck = {
  expectation: ({ url, method, contains, isDenied }) => `${isDenied ? "no" : "a"} ${method ? `${method} ` : ""}request to ${quote(url)}${contains ? ` that contains ${quote(contains)}` : ""}`,
  observe: async (driver, check) => observeRequests(driver, check)
};
function observeRequests(driver, check) {
  const { traffic, log, settings } = driver;
  const { contains } = check;
  const ofCase = traffic.exchanges.filter((one) => one.request && !one.isPrefetch && one.startedAt >= log.startedAt);
  const sent = ofCase.filter(({ simulated }) => simulated !== "offline");
  const fits2 = requestMatcher(check, settings.baseUrl);
  const addressed = sent.filter(({ method, url }) => fits2(method, url));
  const found = addressed.find(({ request }) => !contains || bodyContains(request?.postData() ?? "", contains));
  if (found) return { holds: true, observed: `the page sent ${listOf(driver, [found])}`, isFinal: true };
  if (addressed.length > 0) {
    const isUnread = addressed.some(({ request }) => request?.headers()["content-type"] && request.postData() === null);
    const why = isUnread ? "the browser does not show its body" : "its body does not contain that";
    return { holds: false, observed: `the page sent ${listOf(driver, addressed)}, but ${why}`, isUnsure: isUnread };
  }
  if (traffic.droppedUntil >= log.startedAt)
    return { holds: false, observed: "the case sent more requests than are kept", isUnsure: true };
  const nearest = nearestTo(check, ofCase);
  const fitsAnyOrigin = requestMatcher(check, void 0);
  const isClose = sent.some(({ method, url }) => fitsAnyOrigin(method, url));
  return {
    holds: false,
    observed: nearest.length > 0 ? `the nearest requests were ${listOf(driver, nearest)}` : "the page sent no request",
    hint: isClose ? `A path starts at the base URL. For any origin, write ${quote(`**${check.url}`)}` : void 0,
    isClose
  };
}
function nearestTo({ url, method }, exchanges) {
  const words = url.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const score = (one) => 2 * words.filter((word) => one.url.toLowerCase().includes(word)).length + Number(one.method === method) - Number(FILES.test(one.type));
  return exchanges.toReversed().sort((a, b) => score(b) - score(a));
}
function listOf({ settings }, exchanges) {
  const distinct = new Map(exchanges.map((one) => [`${one.method} ${one.url} ${one.simulated}`, one]));
  const mask = logMask();
  return [...distinct.values()].slice(0, MOST_LISTED).map(({ method, url, simulated }) => {
    const note = simulated === "offline" ? " (not sent: offline)" : simulated ? " (mocked)" : "";
    return `${method} ${clip(settings.redact(url).replace(/\?.*/s, mask), LONGEST_URL)}${note}`;
  }).join(", ");
}

// src/matching/sort-order.ts
var BLANK_VALUE = /^([-–—]*|n\/a)$/i;
var RANK_WORD = /^((very )?(low|high)(est)?|medium|normal|critical|urgent|minor|major|blocker|small|large|x*[sml]|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august|september|october|november|december|today|yesterday|tomorrow|free)$/i;
var UNIT_SIZES = { k: 1e3, m: 1e6, b: 1, kb: 1e3, mb: 1e6, gb: 1e9, tb: 1e12 };
var AGE_SIZES = {
  second: 1,
  minute: 60,
  hour: 3600,
  day: 86400,
  week: 604800,
  month: 26e5,
  year: 32e6
};
function isInOrder(shown, order, isByValue = false) {
  const values = shown.map((value) => value.trim()).filter((value) => !BLANK_VALUE.test(value));
  if (new Set(values).size < 2) return "it has fewer than two different values";
  const runs = (keys) => {
    const goes = (sign) => keys.every((key, at) => at === 0 || key === keys[at - 1] || (key > (keys[at - 1] ?? key) ? 1 : -1) === sign);
    return order !== "descending" && goes(1) || order !== "ascending" && goes(-1);
  };
  const byValue = [dateKeys(values), ageKeys(values), [...numberKeys(values), ...versionKeys(values)]].find(
    (ways) => ways.length > 0
  );
  if (byValue)
    return new Set(byValue.map(runs)).size === 1 ? runs(byValue[0]) : "its values can be read in two ways";
  const isMeasured = (value) => new RegExp("^\\P{L}*\\d", "u").test(value) || RANK_WORD.test(value);
  const isDated = (value) => new RegExp("^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\.? \\d", "iu").test(value);
  if (isByValue || values.filter((value) => isMeasured(value) || isDated(value)).length * 2 > values.length)
    return "its values are not all numbers, all dates or all plain text";
  const collated = [true, false].map((numeric) => {
    const { compare: compare2 } = new Intl.Collator("en", { numeric, sensitivity: "base" });
    const sorted = values.toSorted(compare2);
    return values.map((value) => sorted.findIndex((other) => compare2(other, value) === 0));
  });
  if ([...collated, values, values.map((value) => value.toLowerCase())].some(runs)) return true;
  const surnames = values.map((value) => new RegExp("^(?:\\p{Lu}\\S* ){1,2}(\\p{Lu}\\S+)$", "u").exec(value)?.[1]?.toLowerCase() ?? "");
  const isBySurname = new Set(surnames).size > 2 && surnames.every(Boolean) && runs(surnames);
  return isBySurname && "its values are in that order only by their last words";
}
function dateKeys(values) {
  const meanings = values.map((value) => /^\d+([.,]\d+)?$/.test(value) ? [] : anyDateValues(value));
  if (meanings.some((dates) => dates.length === 0)) return [];
  const leadsWith = (value, date, at) => Number(/^\d+/.exec(value)?.[0]) === Number(date.slice(at, at + 2));
  const ways = [8, 5].map(
    (at) => meanings.map(
      (dates, index) => /^\d\d?[/-]\d\d?[/-]/.test(values[index] ?? "") ? dates.find((date) => leadsWith(values[index] ?? "", date, at)) : dates[0]
    )
  );
  return ways.filter((keys) => keys.every(Boolean));
}
function ageKeys(values) {
  const keys = values.map((value) => {
    const [, count = "", unit = ""] = /^(?:about )?(\d+|an?) (\w+?)s? ago$/i.exec(value) ?? [];
    return /^just now$/i.test(value) ? 0 : -(Number(count) || 1) * (AGE_SIZES[unit.toLowerCase()] ?? Number.NaN);
  });
  return keys.some(Number.isNaN) ? [] : [keys];
}
function versionKeys(values) {
  const areVersions = values.every((value) => /^\d+\.\d+$/.test(value)) && values.some((value) => /\.\d+0$/.test(value)) && values.some((value) => /\.\d$/.test(value));
  return areVersions ? [values.map((value) => value.replace(/\d+/g, (part) => part.padStart(9, "0")))] : [];
}
function numberKeys(values) {
  const parts = values.map((value) => {
    const [amount, ...more] = amountsIn(value);
    if (!amount || more.length > 0) return void 0;
    const words = (value.slice(0, amount.start) + value.slice(amount.end)).replace(/^\+/, "").trim().toLowerCase();
    return { ...amount, words };
  });
  if (!parts.every((part) => part !== void 0)) return [];
  const wordings = new Set(parts.map(({ words }) => words.replace(/s\b/g, "")));
  const scales = [/^[km]?$/, /^[kmgt]?b$/].some((units) => parts.every(({ words }) => units.test(words)));
  if (wordings.size > 1 && !scales || new Set(parts.map(({ currency }) => currency)).size > 1) return [];
  const hasDecimalComma = values.some((value) => /\d,\d\d?(?!\d)/.test(value));
  const ways = (hasDecimalComma ? [""] : [".", ""]).map(
    (point) => parts.map(({ value, words }) => {
      const digits = /^-?[1-9]\d{0,2}(\.\d{3})+$/.test(value) ? value.replaceAll(".", point) : value;
      return Number(digits) * (scales ? UNIT_SIZES[words] ?? 1 : 1);
    })
  );
  return ways.filter((keys) => !keys.some(Number.isNaN));
}

// src/engine/checks/sorted.ts
var sortedCheck = {
  expectation: (check) => `${listInWords(check)} ${check.isDenied ? "not " : ""}to be ${check.order ? `in ${check.order} order` : "sorted"}`,
  observe: (driver, check, scan) => observeListed(driver, check, scan, "name", (values) => {
    const verdict = isInOrder(values, check.order, check.isByValue);
    const observed = `they are ${excerptOf(driver, values.join(" \xB7 "))}`;
    return typeof verdict === "string" ? cannotTell(`${verdict}: ${observed}`) : { holds: verdict, observed };
  }),
  needsRest: true
};

// src/engine/checks/text-count.ts
var textCountCheck = {
  expectation: ({ text, times, target }) => `${quote(text)} ${plural(times, "time")} ${placeInWords(target)}`,
  observe: async (driver, { text, times, target }, scan) => {
    const all = await linesOf(driver, target, scan);
    if (target && !all) return notOnPage(target, false);
    const lines = (all ?? []).filter((line) => showsText(line, text));
    if (lines.some((line) => line.toLowerCase().split(text.toLowerCase()).length > 2))
      return cannotTell("one line has it more than once");
    return { holds: lines.length === times, observed: `it is shown ${plural(lines.length, "time")}` };
  },
  needsRest: true
};

// src/engine/checks/text-order.ts
var textOrderCheck = {
  expectation: ({ texts, target }) => `${texts.map(quote).join(" before ")} ${placeInWords(target)}`,
  observe: async (driver, { texts, target }, scan) => {
    const lines = await linesOf(driver, target, scan) ?? [];
    if (target && lines.length === 0) return notOnPage(target, false);
    const positions = texts.map(
      (text) => lines.flatMap(
        (line, at) => showsText(line, text) ? at + Math.max(0, line.toLowerCase().indexOf(text.toLowerCase())) / line.length : []
      )
    );
    const missing = texts.find((_, at) => positions[at]?.length === 0);
    if (missing !== void 0) return { holds: false, observed: `${quote(missing)} is not shown` };
    const rises = (end) => positions.every((own, at) => at === 0 || own.at(end) > positions[at - 1]?.at(end));
    if (rises(0) !== rises(-1))
      return { ...cannotTell("the page shows them in both orders"), hint: "Say where to look" };
    return { holds: rises(0), observed: "they are in another order" };
  },
  needsRest: true
};

// src/engine/checks/texts-together.ts
var textsTogetherCheck = {
  expectation: ({ texts, target }) => `${texts.map(quote).join(" and ")} in ${target.phrase}`,
  observe: async (driver, { texts, target }, scan) => {
    const shown = await textsOf(driver, target, scan, { whole: true, wanted: texts });
    if (shown.length === 0) return notOnPage(target, false);
    return {
      holds: shown.some((one) => texts.every((text) => showsText(one, text))),
      observed: `it shows ${excerptOf(driver, shown.join(" \xB7 "))}`
    };
  },
  confirmsPage: true
};

// src/engine/checks/title.ts
var titleCheck = {
  expectation: (check) => {
    const { contains, equals, isDenied } = check;
    const wanted = contains ?? equals;
    if (isDenied || wanted === void 0) return `the page title ${testInWords(check)}`;
    return `a page title ${contains ? "that contains " : ""}${quote(wanted)}`;
  },
  observe: async (driver, check) => {
    const title = collapse(await driver.tabs.current.title());
    return { holds: passesTest(title, check), observed: `it is ${quote(title)}` };
  },
  confirmsPage: true
};

// src/engine/checks/url.ts
var urlCheck = {
  expectation: (check) => {
    const { pathIs, startsWith, endsWith, contains, isDenied } = check;
    if (isDenied || startsWith) return `the address ${testInWords(check)}`;
    return joinWithAnd(
      pathIs && `the path ${pathIs}`,
      endsWith && `an address that ends with ${quote(endsWith)}`,
      contains && `an address that contains ${quote(contains)}`
    );
  },
  observe: async (driver, check) => {
    const address = driver.tabs.current.url();
    return { holds: isAtAddress(address, check), observed: `the address is ${address}` };
  }
};

// src/engine/checks/table.ts
var CHECKS = {
  absent_text: absentTextCheck,
  clipboard: clipboardCheck,
  count: countCheck,
  download: downloadCheck,
  element_absent: elementAbsentCheck,
  element_state: elementStateCheck,
  element_visible: elementVisibleCheck,
  every_value: everyValueCheck,
  field_value: fieldValueCheck,
  link_address: linkAddressCheck,
  message: messageCheck,
  no_console_errors: noConsoleErrorsCheck,
  no_failed_requests: noFailedRequestsCheck,
  number: numberCheck,
  option: optionCheck,
  page: pageCheck,
  placeholder: placeholderCheck,
  request_sent: requestSentCheck,
  sorted: sortedCheck,
  text_count: textCountCheck,
  texts_together: textsTogetherCheck,
  text_order: textOrderCheck,
  title: titleCheck,
  url: urlCheck,
  visible_text: visibleTextCheck
};
function checkHandler(kind) {
  return CHECKS[kind];
}

// src/language/likeliest.ts
function likeliest(actions) {
  const plain = actions.filter(({ joinsNext, isVerbatim }) => !joinsNext && !isVerbatim);
  return actions.find(({ isLikeliest }) => isLikeliest) ?? plain.find(({ type }) => type === "select") ?? plain[0] ?? actions[0];
}

export {
  knownWallAt,
  wall,
  pageProblem,
  isPageSimulated,
  knownWall,
  hasAppFailed,
  PROGRESS,
  readsAsError,
  readsAsSuccess,
  MONTHS,
  dateValues,
  anyDateValues,
  checkHandler,
  likeliest
};
