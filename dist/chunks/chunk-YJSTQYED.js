import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isDefinite,
  placesOf
} from "./chunk-QIN7K5ZO.js";
import {
  require_picomatch
} from "./chunk-47PWJVG6.js";
import {
  DOUBTFUL,
  EXCERPT,
  areDoubtful,
  ask,
  cannotTell,
  hasText,
  isSameText,
  labelOf,
  matchesOf,
  notOnPage,
  noticesOf,
  observeOne,
  pageText,
  placeInWords,
  showsText,
  similarity,
  textsOf,
  unlessSlow
} from "./chunk-PKIPDAZI.js";
import {
  collapse,
  includesText
} from "./chunk-I2UGQNGW.js";
import {
  clip,
  joinWithAnd,
  plural,
  quote
} from "./chunk-U3QSCI3G.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/browser/in-page/recording.ts
var PROGRESS = new RegExp("^(?:(?:loading|please wait|one moment)(?: [\\p{L} ]{1,30})?(?:\u2026|\\.\\.\\.)|loading|please wait|\\p{L}+ing(?: [\\p{L} ]{1,30})?(?:\u2026|\\.\\.\\.))$", "iu");

// src/engine/checks/absent-text.ts
var absentTextCheck = {
  expectation: ({ anyOf, target }) => `no ${anyOf.map(quote).join(" or ")} ${placeInWords(target)}`,
  observe: observeAbsence,
  needsRest: true,
  claimsAbsence: () => true
};
async function observeAbsence(driver, { anyOf, shortForm, target, eventually, whole }, scan) {
  const foundIn = (text2) => anyOf.find((unwanted) => hasText(text2, unwanted, whole));
  const inPlace = target ? await textsOf(driver, target, scan, { whole, wanted: anyOf }) : [];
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

// src/engine/checks/absence.ts
async function doubtAboutAbsence(driver, target, { frames }, eventually = false) {
  const places = placesOf(target);
  const lookAlikeOf = async (readings2) => (await Promise.all(frames.map((frame) => ask(frame, "lookAlike", readings2)))).find(Boolean);
  let { readings } = target;
  if (places.length > 0 && (await matchesOf(driver, { ...target, readings: places }, "area")).count === 0) {
    readings = readings.flatMap(({ scope, ...anywhere }) => scope ? [anywhere] : []);
    if (!eventually || (await matchesOf(driver, { ...target, readings }, "thing")).count > 0)
      return {
        holds: false,
        observed: "its place is not on the page",
        isUnsure: !places.some((place) => isDefinite(place, true)) || await lookAlikeOf(places) !== void 0
      };
  }
  const lookAlike = await lookAlikeOf(readings);
  return lookAlike ? {
    ...cannotTell(`nothing has that name, but the page has ${lookAlike}`),
    hint: "Put the name in quotes to mean exactly that name"
  } : void 0;
}
function showsNativeDialog({ dialogs, stepActedAt }, { readings }) {
  const isDialog = readings.some(
    ({ kind, noun, name }) => (kind === "dialog" || noun === "alert") && name === void 0
  );
  return isDialog && dialogs.hasUnclaimed(stepActedAt);
}

// src/engine/checks/count.ts
var countCheck = {
  expectation: ({ bound, equals, target }) => `${bound ? `${bound} ` : ""}${equals} ${target.css || /^the /i.test(target.phrase) ? "of " : ""}${target.phrase}`,
  observe: async (driver, { bound, equals, target }, scan) => {
    const { count } = await matchesOf(driver, target, "thing");
    const holds = bound === "at least" ? count >= equals : bound === "at most" ? count <= equals : count === equals;
    const doubt = count === 0 ? await doubtAboutAbsence(driver, target, scan) : void 0;
    const isUnsure = target.isProvisional && (target.readings.some(({ name }) => name) || showsText(await pageText(scan), `${equals} ${target.phrase}`));
    return doubt ?? { holds, observed: `there ${count === 1 ? "is" : "are"} ${count}`, isUnsure };
  },
  needsRest: true,
  claimsAbsence: ({ bound, equals }) => equals === 0 || bound === "at most"
};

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
    if (!eventually && showsNativeDialog(driver, target))
      return { holds: false, observed: "the browser showed a dialog", isFinal: true };
    return await doubtAboutAbsence(driver, target, scan, eventually) ?? { holds: true, observed: "" };
  },
  needsRest: true,
  claimsAbsence: () => true
};

// src/engine/checks/element-state.ts
var elementStateCheck = {
  expectation: ({ target, is }) => `${target.phrase} to be ${is}`,
  observe: async (driver, { target, is }) => {
    const isAboutOpening = is === "expanded" || is === "collapsed";
    if (isAboutOpening && target.readings.some(({ kind, name, scope }) => /menu|list/.test(kind ?? "") && !name && !scope))
      return compare(is, await ask(driver.tabs.current.mainFrame(), "menuState"), "expanded", "collapsed");
    const matches = await matchesOf(driver, target, /checked/.test(is) ? "choose" : "click");
    return observeOne(target, matches, (element, readout) => {
      if (isAboutOpening) return compare(is, readout.expanded, "expanded", "collapsed");
      if (is === "focused") return compare(is, readout.focused, "focused", "not focused");
      if (is === "checked" || is === "unchecked") return compare(is, readout.checked, "checked", "unchecked");
      return observeEnabled(target, is, element);
    });
  },
  isImmediate: true
};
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
  observe: async (driver, { target }) => {
    const { elements } = await matchesOf(driver, target, "thing");
    if (areDoubtful(elements)) return cannotTell(DOUBTFUL);
    return elements.length > 0 || showsNativeDialog(driver, target) ? { holds: true, observed: "" } : notOnPage(target);
  },
  confirmsPage: true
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

// src/engine/checks/field-value.ts
var fieldValueCheck = {
  expectation: ({ target, equals }) => `${target.phrase} to ${equals ? `hold ${quote(equals)}` : "be empty"}`,
  observe: async (driver, { target, equals, whole }) => {
    const fields = await matchesOf(driver, target, "field");
    if (fields.count === 0 && equals === "")
      return observeOne(target, await matchesOf(driver, target, "area"), observeEmptyArea);
    return observeOne(target, fields, (_, { values, text, isSecret }) => ({
      holds: values.some((value) => whole ? isSameText(value, equals) : collapse(value) === collapse(equals)),
      observed: text ? `it holds ${isSecret ? "another value" : quote(text)}` : "it is empty"
    }));
  }
};
function observeEmptyArea(_, { content: { items, text } }) {
  if (items > 0) return { holds: false, observed: `it has ${plural(items, "item")}` };
  return text === "" || saysEmpty(text) ? { holds: true, observed: "" } : cannotTell("it has text, but no rows or list items");
}

// src/engine/checks/message.ts
var messageCheck = {
  expectation: ({ tone, shown, target }) => `${shown ? tone === "error" ? "an" : "a" : "no"} ${tone} message ${placeInWords(target)}`,
  observe: async (driver, { tone, shown, target, eventually }, scan) => {
    const all = target ? await messagesAt(driver, target) : await messagesOfPage(driver, scan, !eventually);
    if (target && !all) return notOnPage(target, false);
    const messages = (all ?? []).filter((message2) => message2.tone === tone);
    const message = messages.find(({ isSure }) => isSure) ?? messages[0];
    if (!message) return { holds: !shown, observed: "there is none", isUnsure: tone === "success" };
    const observed = `${target ? "it" : "the page"} shows ${quote(clip(driver.settings.redact(message.text), EXCERPT))}`;
    return message.isSure ? { holds: shown, observed } : cannotTell(`${observed}, which may or may not be one`);
  },
  needsRest: true,
  claimsAbsence: ({ shown }) => !shown
};
async function messagesOfPage(driver, scan, withFaded) {
  const shown = (await Promise.all(scan.frames.map((frame) => ask(frame, "messages")))).flat();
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
      return (await Promise.all(elements.map(({ frame, id }) => ask(frame, "messages", id)))).flat();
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
    const errors = [...log.pageErrors, ...log.consoleErrors].filter(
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

// src/engine/checks/title.ts
var titleCheck = {
  expectation: ({ contains, equals }) => `a page title ${contains ? "that contains " : ""}${quote(contains ?? equals ?? "")}`,
  observe: async (driver, { contains, equals = "", whole }) => {
    const title = collapse(await driver.tabs.current.title());
    return {
      holds: contains ? hasText(title, contains, whole) : title === collapse(equals),
      observed: `it is ${quote(title)}`
    };
  },
  confirmsPage: true
};

// src/engine/checks/url.ts
var urlCheck = {
  expectation: ({ pathIs, endsWith, contains }) => joinWithAnd(
    pathIs && `the path ${pathIs}`,
    endsWith && `an address that ends with ${quote(endsWith)}`,
    contains && `an address that contains ${quote(contains)}`
  ),
  observe: async (driver, check) => observeAddress(driver.tabs.current.url(), check)
};
function observeAddress(address, { pathIs, contains, endsWith = "" }) {
  const url = new URL(address);
  const decoded = (text) => text.replace(/(%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString());
  const isAtPath = (path) => {
    const wanted = new URL(path, "http://any/");
    const trimmed = (text) => decoded(text).replace(/\/$/, "");
    const same = (part) => !wanted[part] || trimmed(wanted[part]) === trimmed(url[part]);
    return trimmed(wanted.pathname) === trimmed(url.pathname) && same("search") && same("hash") && (wanted.host === "any" || wanted.host === url.host);
  };
  const holds = (!pathIs || isAtPath(pathIs)) && [address, address.replace(/\/$/, "")].some((form) => decoded(form).endsWith(decoded(endsWith))) && (!contains || decoded(address).toLowerCase().includes(decoded(contains).toLowerCase()));
  return { holds, observed: `the address is ${address}` };
}

// src/engine/checks/visible-text.ts
var visibleTextCheck = {
  expectation: ({ contains, equals, target }) => `${joinWithAnd(contains && quote(contains), equals !== void 0 && `exactly ${quote(equals)}`)} ${placeInWords(target)}`,
  observe: observeText,
  confirmsPage: true
};
async function observeText(driver, check, scan) {
  const { contains, equals, target, whole, isMessage, guess } = check;
  const isProvisional = guess !== void 0;
  const fits = (text) => (!contains || hasText(text, contains, whole)) && (equals === void 0 || (whole ? isSameText(text, equals) : collapse(text) === collapse(equals)));
  const wanted = contains ?? equals ?? "";
  if (target) {
    const texts = await textsOf(driver, target, scan, { isMessage, whole, wanted: contains ? [contains] : [] });
    if (texts.length === 0) return notOnPage(target, false);
    const isArea = equals !== void 0 && target.isProvisional && texts.every((text) => text.includes("\n"));
    const observed2 = `it shows ${nearestLines(driver, (contains ? texts : texts.slice(0, 1)).join("\n"), wanted)}`;
    return { holds: texts.some(fits), observed: observed2, isUnsure: isProvisional || isArea };
  }
  const likely = isMessage ? [] : await Promise.all(scan.frames.map((frame) => ask(frame, "textsLike", wanted)));
  if (likely.flat().some(fits)) return { holds: true, observed: "" };
  const page = await pageText(scan, isMessage);
  if (equals ? page.split("\n").some(fits) : fits(page)) return { holds: true, observed: "" };
  const wasShown = (await noticesOf(driver, scan)).some((text) => fits(text) || text.split("\n").some(fits));
  const observed = `the page shows ${nearestLines(driver, page, wanted)}`;
  return { holds: wasShown, isFinal: wasShown, observed, isUnsure: isProvisional };
}
function nearestLines(driver, text, wanted) {
  const lines = [...new Set(driver.settings.redact(text).split("\n").filter(Boolean))].slice(0, 2e3);
  if (lines.length === 0) return "no text";
  const scored = lines.map((line) => ({ line, score: line.length < 300 ? similarity(wanted, line) : 0 }));
  const best = scored.reduce((a, b) => b.score > a.score ? b : a);
  return quote(clip(best.score >= 0.5 ? best.line : lines.join(" \xB7 "), EXCERPT));
}

// src/engine/checks/table.ts
var CHECKS = {
  absent_text: absentTextCheck,
  count: countCheck,
  download: downloadCheck,
  element_absent: elementAbsentCheck,
  element_state: elementStateCheck,
  element_visible: elementVisibleCheck,
  field_value: fieldValueCheck,
  message: messageCheck,
  no_console_errors: noConsoleErrorsCheck,
  no_failed_requests: noFailedRequestsCheck,
  title: titleCheck,
  url: urlCheck,
  visible_text: visibleTextCheck
};
function checkHandler(kind) {
  return CHECKS[kind];
}

// src/language/likeliest.ts
function likeliest(actions) {
  const plain = actions.filter((action) => !("joinsNext" in action));
  return plain.find(({ type }) => type === "select") ?? plain[0] ?? actions[0];
}

export {
  PROGRESS,
  readsAsError,
  readsAsSuccess,
  checkHandler,
  likeliest
};
