import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Fit,
  collapse,
  fitOf,
  includesText,
  wordsOf
} from "./chunk-I2UGQNGW.js";
import {
  foldCase,
  spansOf
} from "./chunk-OM36KAWA.js";
import {
  clip,
  quote,
  require_mod
} from "./chunk-U3QSCI3G.js";
import {
  messageOf
} from "./chunk-FBBDEXPI.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/shared/time.ts
import { setTimeout as sleep } from "node:timers/promises";
async function* polls(ms, longestPause = 100) {
  const deadline = Date.now() + ms;
  for (let pause = longestPause / 12; ; pause = Math.min(pause * 1.5, longestPause)) {
    const isLast = Date.now() >= deadline;
    yield isLast;
    if (isLast) return;
    await sleep(Math.min(pause, Math.max(0, deadline - Date.now())));
  }
}
async function unlessSlow(ms, work) {
  let timer;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, ms, void 0);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

// in-page:toolkit
var toolkit_default = `(() => {
const { Array, CSS, JSON, Math, Number, Object, Promise, Reflect, String, Symbol, Boolean, Date, Error, Function, Intl, Map, Proxy, RegExp, Set, URL, WeakMap, WeakRef, WeakSet, Animation, Attr, Blob, Comment, Document, DocumentFragment, DOMRect, Element, File, HTMLElement, Image, Node, NodeFilter, NodeList, Option, Range, Selection, ShadowRoot, Text, Window, CustomEvent, DataTransfer, Event, EventTarget, History, InputEvent, KeyboardEvent, MouseEvent, IntersectionObserver, MutationObserver, ResizeObserver, clearTimeout, getComputedStyle, getSelection, performance, requestAnimationFrame, setTimeout } = globalThis.__tracewireBuiltIns ?? globalThis;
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

  // src/browser/in-page/toolkit.ts
  var toolkit_exports = {};
  __export(toolkit_exports, {
    buttonBeside: () => buttonBeside,
    clickPointOf: () => clickPointOf,
    digitBoxes: () => digitBoxes,
    element: () => element,
    elementsFor: () => elementsFor,
    endWatches: () => endWatches,
    fieldInfoForTyping: () => fieldInfoForTyping,
    fieldValue: () => fieldValue,
    findCandidates: () => findCandidates,
    focusIsInSearchOfList: () => focusIsInSearchOfList,
    focusedField: () => focusedField,
    formError: () => formError,
    foundIn: () => foundIn,
    foundInItems: () => foundInItems,
    frameVisibility: () => frameVisibility,
    gripOf: () => gripOf,
    hasMoved: () => hasMoved,
    hasOutcome: () => hasOutcome,
    identityOf: () => identityOf,
    isExpanded: () => isExpanded,
    isOnly: () => isOnly,
    isSelected: () => isSelected,
    isValidSelector: () => isValidSelector,
    login: () => login,
    loginError: () => loginError,
    lookAlike: () => lookAlike,
    mask: () => mask,
    menuState: () => menuState,
    messages: () => messages,
    missedChoice: () => missedChoice,
    notices: () => notices,
    optionsOf: () => optionsOf,
    outcomeOfWatch: () => outcomeOfWatch,
    pageText: () => pageText,
    placeToHover: () => placeToHover,
    read: () => read,
    readBack: () => readBack,
    selectorsFor: () => selectorsFor,
    snapshot: () => snapshot,
    snapshotOfControl: () => snapshotOfControl,
    textsLike: () => textsLike,
    textsToMask: () => textsToMask,
    traitsOf: () => traitsOf,
    traitsOfElement: () => traitsOfElement,
    valuesLabelled: () => valuesLabelled,
    wasTypedLast: () => wasTypedLast,
    wayToDay: () => wayToDay,
    willChoose: () => willChoose,
    willDrag: () => willDrag,
    willOpen: () => willOpen
  });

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
  var REMARK = /\\s*[([]\\s*(required|optional|mandatory|current|new|beta|opens? in [^)]*|(ctrl|cmd|alt|\u2318)[^)]*|\\d+\\+?( \\w+)?|[$\u20AC\xA3\xA5\u20B9] ?[\\d.,]+|[\\d.,]+ ?[$\u20AC\xA3])\\s*[)\\]]|,? (required|optional)$/gi;
  function fitOf(wanted, name) {
    if (plain(wanted) === plain(name)) return Fit.exact;
    const key = wordsOf(wanted).join("");
    if (!key || haveOtherSigns(wanted, name)) return void 0;
    const same = (text) => wordsOf(text).join("") === key;
    if (same(name) || same(plain(name).replace(REMARK, ""))) return Fit.loose;
    return void 0;
  }
  function haveOtherSigns(wanted, name) {
    const [one, other] = [wanted, name].map(
      (text) => /^[-+\u2212<>]+(?=\\s)|(?<=\\s)[-+\u2212<>]+$/.exec(text.trim())?.[0].replace("\\u2212", "-")
    );
    return one !== void 0 && other !== void 0 && one !== other;
  }
  var PART_BREAK = /\\n| [-\u2013\u2014|\xB7\u2022/] |[([]|[)\\]]|: | or |(?<=\\p{L})\\/(?=\\p{L})| (?=[+-]?\\p{Sc} ?\\d|\\d[\\d.,]* ?\\p{Sc})/iu;
  function isPartOf(wanted, name) {
    return name.split(PART_BREAK).some((part) => part.trim() && fitOf(wanted, part) !== void 0);
  }
  function leads(wanted, name) {
    return fitOf(wanted, name.split(PART_BREAK)[0] ?? "") !== void 0;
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
  var FIELD_SUFFIX = /^(e?mail)address$|^(phone|telephone|mobile|card)number$|^(zip|postal|coupon|promo|voucher|discount)code$|^full(name)$/;
  function sameButForArticles(wanted, name) {
    const key = (text) => wordsOf(text).filter((word) => !ARTICLES.has(word)).join("");
    return key(wanted) !== "" && key(wanted) === key(name);
  }
  function sameField(wanted, name) {
    const key = (text) => wordsOf(text).filter((word) => !FIELD_FILLER.has(word)).join("").replace(FIELD_SUFFIX, "$1$2$3$4");
    return key(wanted) !== "" && key(wanted) === key(name);
  }
  var TURNS_MEANING = /^(not|no|dont|never|without|stop|disable|confirm|confirmation|repeat|retype|re|again|verify|old|other|second|secondary|alternate|alternative|backup)$/;
  var ANOTHER_ONE = /^(\\d+|ii|iii|iv|v\\d+|jr|sr|copy|old|new|xs|xl|xxl|small|medium|large|ultra|pro|plus|max|mini|lite|draft|backup|archive|archived|legacy|test|staging|beta)$/;
  function surplusWords(wanted, name) {
    const [part, whole] = [wordsOf(wanted), wordsOf(name)];
    const at = whole.findIndex(
      (_, start) => part.length > 0 && part.every((word, index) => whole[start + index] === word)
    );
    return at < 0 ? void 0 : { before: whole.slice(0, at), after: whole.slice(at + part.length) };
  }
  function isWithin(wanted, name) {
    const surplus = surplusWords(wanted, name);
    return surplus !== void 0 && ![...surplus.before, ...surplus.after].some((word) => TURNS_MEANING.test(word));
  }
  function mentions(wanted, text) {
    const surplus = surplusWords(wanted, text);
    if (!surplus || [surplus.before.at(-1), surplus.after[0]].some((word) => word && ANOTHER_ONE.test(word)))
      return false;
    const pieces = (value) => \` \${plain(value).split(" ").map(squash).join(" ")} \`;
    return pieces(text).includes(pieces(wanted));
  }

  // src/browser/in-page/dom.ts
  function parentOf(node) {
    const parent = node.assignedSlot ?? node.parentNode;
    return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
  }
  function childrenOf(element2) {
    if (element2 instanceof HTMLSlotElement && element2.assignedNodes().length > 0) return element2.assignedNodes();
    return [...(element2.shadowRoot ?? element2).childNodes];
  }
  function* ancestry(element2) {
    for (let current3 = element2; current3; current3 = parentOf(current3)) yield current3;
  }
  function closest(element2, test) {
    for (const current3 of ancestry(element2))
      if (typeof test === "string" ? current3.matches(test) : test(current3)) return current3;
    return void 0;
  }
  function holds(outer, inner) {
    if (outer.contains(inner)) return true;
    const isPlain = inner.getRootNode() === document && outer.getRootNode() === document;
    return !isPlain && closest(inner instanceof Element ? inner : parentOf(inner), (element2) => element2 === outer) !== void 0;
  }
  function inPageOrder(a, b) {
    if (a === b) return 0;
    if (a.getRootNode() === b.getRootNode())
      return a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
    const [first, second] = [[...ancestry(a)].reverse(), [...ancestry(b)].reverse()];
    const fork = first.findIndex((element2, depth) => element2 !== second[depth]);
    const [left, right] = [first[fork], second[fork]];
    if (!left || !right) return left ? 1 : -1;
    return left.compareDocumentPosition(right) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
  }
  function byIds(element2, attribute) {
    const root = element2.getRootNode();
    return (element2.getAttribute(attribute)?.split(/\\s+/) ?? []).flatMap((id) => root.getElementById(id) ?? []);
  }
  function focusedElement() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    return focused;
  }
  function codeWords(element2) {
    const names2 = ["id", "class", "name", "data-testid", "data-test", "data-cy", "data-icon", "data-action"];
    return wordsOfCode(names2.map((name) => element2.getAttribute(name) ?? "").join(" "));
  }
  function wordsOfCode(code) {
    return code.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z]+|\\d+/g) ?? [];
  }

  // src/browser/in-page/clipping.ts
  var NO_CLIP = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
  function clipInside(element2, style, outer) {
    const clip = style.position === "absolute" || style.position === "fixed" ? NO_CLIP : outer;
    const isBox = style.display !== "inline" && style.display !== "contents";
    if (style.overflow === "visible" || !isBox || element2 === document.body || element2 === document.documentElement)
      return clip;
    const box = element2.getBoundingClientRect();
    const along = (overflow, start, end) => {
      if (overflow === "visible") return {};
      if (/auto|scroll/.test(overflow)) return { [start]: -Infinity, [end]: Infinity };
      return { [start]: Math.max(clip[start], box[start]), [end]: Math.min(clip[end], box[end]) };
    };
    return { ...clip, ...along(style.overflowX, "left", "right"), ...along(style.overflowY, "top", "bottom") };
  }
  function clipAround(element2) {
    return [...ancestry(parentOf(element2))].reduceRight(
      (clip, outer) => clipInside(outer, getComputedStyle(outer), clip),
      NO_CLIP
    );
  }
  function isCutOff(text, clip) {
    if (clip.left === -Infinity && clip.top === -Infinity || !text.data.trim()) return false;
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    return Math.min(box.right, clip.right) - Math.max(box.left, clip.left) <= 1 || Math.min(box.bottom, clip.bottom) - Math.max(box.top, clip.top) <= 1;
  }

  // src/browser/in-page/visibility.ts
  function visibilityOf(element2) {
    const style = getComputedStyle(element2);
    if (style.display === "contents") {
      const parent = parentOf(element2);
      return parent && style.visibility === "visible" ? visibilityOf(parent) : "hidden";
    }
    if (!element2.checkVisibility({ visibilityProperty: true })) return "hidden";
    const box = boxOf(element2);
    if (box.width <= 1 && box.height <= 1) return "hidden";
    if (box.width === 0 || box.height === 0 || isOutOfReach(element2, box)) return "hidden";
    if (element2.checkVisibility({ opacityProperty: true })) return "visible";
    return style.pointerEvents === "none" ? "hidden" : "transparent";
  }
  function isVisible(element2) {
    return visibilityOf(element2) === "visible";
  }
  function boxOf(element2) {
    const box = element2.getBoundingClientRect();
    if (box.width > 0 && box.height > 0 || !element2.firstChild || getComputedStyle(element2).overflow !== "visible")
      return box;
    const range = document.createRange();
    range.selectNodeContents(element2);
    return range.getBoundingClientRect();
  }
  function isOutOfReach(element2, box) {
    let scrollsSideways = false;
    let scrollsDown = false;
    let position = "static";
    for (const current3 of ancestry(element2)) {
      if (current3 === document.body || current3 === document.documentElement) break;
      const style = getComputedStyle(current3);
      const clips = current3 !== element2 && (position !== "absolute" || style.position !== "static");
      if (clips && style.overflow !== "visible" && style.display !== "contents" && style.display !== "inline") {
        const frame = current3.getBoundingClientRect();
        if (frame.width <= 1 || frame.height <= 1) return true;
        scrollsSideways ||= /auto|scroll/.test(style.overflowX);
        scrollsDown ||= /auto|scroll/.test(style.overflowY);
        if (!scrollsSideways && style.overflowX !== "visible" && !inSameColumn(box, frame)) return true;
        if (!scrollsDown && style.overflowY !== "visible" && !onSameLine(box, frame)) return true;
      }
      if (style.position === "fixed") {
        return !overlaps(
          scrollsSideways || scrollsDown ? boxOf(current3) : box,
          new DOMRect(0, 0, innerWidth, innerHeight)
        );
      }
      if (clips || current3 === element2) position = style.position;
    }
    const isPastStart = document.dir === "rtl" ? box.left + scrollX >= innerWidth : box.right + scrollX <= 0;
    return !scrollsSideways && !scrollsDown && (isPastStart || box.bottom + scrollY <= 0);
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
  function isInViewport(element2) {
    return overlaps(boxOf(element2), new DOMRect(0, 0, innerWidth, innerHeight));
  }
  function elementAt(x, y) {
    let hit = document.elementFromPoint(x, y);
    for (let inner = hit?.shadowRoot?.elementFromPoint(x, y); inner && inner !== hit; inner = hit.shadowRoot?.elementFromPoint(x, y)) {
      hit = inner;
    }
    return hit;
  }
  function centerOf(element2) {
    const box = boxOf(element2);
    return { x: Math.round(box.left + box.width / 2), y: Math.round(box.top + box.height / 2) };
  }
  function elementOnTopOf(element2) {
    const { x, y } = centerOf(element2);
    return elementAt(x, y);
  }
  function currentOverlay() {
    const fills = (element2) => {
      if (element2.matches(":modal")) return true;
      const box = element2.getBoundingClientRect();
      return box.width >= innerWidth * 0.95 && box.height >= innerHeight * 0.95 && getComputedStyle(element2).position === "fixed";
    };
    return closest(elementAt(2, innerHeight / 2), fills) ?? closest(elementAt(innerWidth - 20, innerHeight - 3), fills);
  }
  function isBehind(element2, overlay) {
    if (closest(element2, "[inert]")) return true;
    if (!overlay || holds(overlay, element2)) return false;
    const panel = closest(element2, (current3) => /fixed|absolute/.test(getComputedStyle(current3).position));
    const probe = isInViewport(element2) ? element2 : panel;
    const hit = probe && elementOnTopOf(probe);
    return !hit || !(holds(panel ?? element2, hit) || holds(hit, element2) && hit !== document.body && hit !== document.documentElement);
  }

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
    return textUnder(root, skip, void 0);
  }
  function shownText(root, skip) {
    return textUnder(root, skip, clipAround(root));
  }
  function textUnder(root, skip, rootClip) {
    let text = "";
    const visit = (element2, outerClip) => {
      if (NO_TEXT.has(element2.localName) || element2 !== root && skip?.(element2)) return;
      const style = getComputedStyle(element2);
      if (style.display === "none" || element2 !== root && isOutOfSight(element2, style)) return;
      const clip = outerClip && clipInside(element2, style, outerClip);
      const gap = gapAround(style, clip !== void 0);
      const isShown = style.visibility === "visible";
      const isCents = clip && element2.localName === "sup" && /\\d$/.test(text) && /^\\d\\d$/.test(element2.textContent ?? "");
      text += element2.localName === "br" ? "\\n" : isCents ? "." : gap;
      if (element2 instanceof HTMLSelectElement) {
        const options = element2.size > 1 || element2.multiple ? element2.options : element2.selectedOptions;
        if (isShown) text += [...options].map((option) => option.label).join("\\n");
      } else if (element2 instanceof HTMLInputElement) {
        if (isShown && /^(submit|button|reset)$/.test(element2.type)) text += element2.value;
      } else if (style.contentVisibility !== "hidden") {
        const isFolded = element2 instanceof HTMLDetailsElement && !element2.open;
        for (const child of childrenOf(element2)) {
          if (isFolded && child.localName !== "summary") continue;
          if (child instanceof Element) visit(child, clip);
          else if (isShown && child instanceof Text && !(clip && isCutOff(child, clip)))
            text += child.data.replace(/\\s+/g, " ");
        }
      }
      text += gap;
    };
    visit(root, rootClip);
    return text.split("\\n").map(collapse).filter(Boolean).join("\\n");
  }
  function isOutOfSight(element2, style) {
    if (style.opacity === "0") return true;
    const mayHide = /absolute|fixed/.test(style.position) || style.overflow !== "visible" || style.transform !== "none";
    return mayHide && style.visibility === "visible" && visibilityOf(element2) === "hidden";
  }
  function gapAround(style, countsMargins) {
    if (style.display === "contents") return "";
    if (style.display !== "inline") return style.display.includes("inline") ? " " : "\\n";
    const side = (margin, padding) => Number.parseFloat(margin) + Number.parseFloat(padding);
    return countsMargins && Math.max(side(style.marginLeft, style.paddingLeft), side(style.marginRight, style.paddingRight)) >= 4 ? " " : "";
  }

  // src/browser/in-page/icons.ts
  var ICON_FONTS = "[class*=material-icons], [class*=material-symbols], mat-icon";
  function isIcon(element2) {
    return squash(shownText(element2, (inner) => inner.matches(\`\${ICON_FONTS}, [class*=badge i], [class*=count i]\`))).length <= 1 || element2.matches(ICON_FONTS);
  }

  // src/browser/in-page/recording.ts
  var RECORDING = /* @__PURE__ */ Symbol.for("tracewire.watched");
  var NOTICES = "[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], output, [class*=toast i], [id*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]";
  var PROGRESS = /^(?:(?:loading|please wait|one moment)(?: [\\p{L} ]{1,30})?(?:\u2026|\\.\\.\\.)|loading|please wait|\\p{L}+ing(?: [\\p{L} ]{1,30})?(?:\u2026|\\.\\.\\.))$/iu;
  function recording() {
    return window[RECORDING];
  }
  function listensTo(target, ...types) {
    const added = recording()?.listeners.get(target);
    return types.some((type) => added?.has(type) || target[\`on\${type}\`]);
  }
  function now() {
    return performance.timeOrigin + performance.now();
  }

  // src/browser/in-page/state.ts
  var SPINNERS = "[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]), [class*=spinner i], [class*=skeleton i], [class~=loader], [class~=loading]";
  var hasBeenUsed = false;
  function markUsed() {
    hasBeenUsed = true;
  }
  function pageState(index) {
    const seen = recording();
    return {
      isParsing: document.readyState === "loading",
      busy: index && loadingSign(index),
      lastChange: seen?.lastChange ?? 0,
      lastReaction: seen?.lastReaction ?? now(),
      timers: [...seen?.timers.values() ?? []],
      lastTabOpened: seen?.lastTabOpened ?? 0
    };
  }
  function loadingSign(index) {
    const isSeen = (element2) => element2 !== null && isVisible(element2) && isInViewport(element2);
    const message = index.texts.find(
      (text, at) => /ing|wait|moment/.test(index.keys[at]) && text.length < 80 && PROGRESS.test(text.data.trim()) && !text.parentElement?.closest("a, option") && isSeen(text.parentElement)
    );
    if (message) return \`it shows '\${message.data.trim()}'\`;
    const spins = (element2) => element2.matches("[aria-busy], [role], progress") || element2.getAnimations({ subtree: true }).some((animation) => animation.effect?.getTiming().iterations === Infinity);
    if (index.all(SPINNERS).some((element2) => isSeen(element2) && spins(element2))) return "it shows a loading indicator";
    const isBlank2 = !hasBeenUsed && window === top && document.scripts.length > 0 && !index.texts.some((text) => text.data.trim() && text.parentElement?.checkVisibility() !== false) && !index.all("img, svg, canvas, video, iframe, input, button").some(isVisible);
    return isBlank2 ? "it is blank" : void 0;
  }

  // src/browser/in-page/roles.ts
  var FIELDS = "input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image]), textarea, select, [contenteditable]:not([contenteditable=false]), [role=textbox], [role=searchbox], [role=combobox], [role=spinbutton], [role=slider], [role=checkbox], [role=radio], [role=switch], [role=listbox], [aria-haspopup=listbox]";
  var CONTROLS = \`\${FIELDS}, a[href], button, input:not([type=hidden]), summary, [role=button], [role=link], [role=tab], [role^=menuitem], [role=option], [role=treeitem], [onclick], [tabindex="0"][aria-label]\`;
  var HEADINGS = "h1, h2, h3, h4, h5, h6, [role=heading], legend, caption";
  var ROWS = "tr, [role=row]";
  var ITEMS = "li, article, [role=listitem], [role=article], [role=treeitem]";
  var DIALOGS = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true], [popover], .modal, .dialog, .popup, .drawer";
  var POPUP_MENUS = "[role=menu], [role=listbox], .dropdown-menu, .submenu, .context-menu";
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
  function roleOf(element2) {
    if (element2 instanceof HTMLSelectElement) return "select";
    if (element2 instanceof HTMLInputElement) {
      if (/^(checkbox|radio|file)$/.test(element2.type)) return element2.type;
      if (/^(submit|button|reset|image)$/.test(element2.type)) return "button";
      return element2.matches("[role=combobox], [aria-autocomplete=list], [aria-autocomplete=both]") ? "combobox" : "textbox";
    }
    if (element2.matches("[aria-haspopup=listbox]")) return "combobox";
    const role = element2.getAttribute("role") ?? "";
    if (Object.hasOwn(BY_ARIA_ROLE, role)) return BY_ARIA_ROLE[role];
    if (element2.matches("textarea, [contenteditable]:not([contenteditable=false])")) return "textbox";
    if (element2.matches("button, summary")) return "button";
    if (element2.matches("a[href]")) return "link";
    if (element2.matches("option")) return "option";
    if (looksClickable(element2)) return "clickable";
    if (element2.matches("img, svg")) return "image";
    return element2.matches(HEADINGS) ? "heading" : "text";
  }
  function looksClickable(element2) {
    if (element2 === document.body || element2 === document.documentElement) return false;
    if (element2.matches("a, [draggable=true]")) return true;
    if (listensTo(element2, "click", "dblclick", "contextmenu", "mousedown", "pointerdown") && element2.childElementCount <= 3) {
      if (!element2.querySelector(\`\${CONTROLS}, li, tr\`) && !element2.matches("ul, ol, table, tbody, main")) return true;
    }
    const parent = parentOf(element2);
    return getComputedStyle(element2).cursor === "pointer" && (!parent || getComputedStyle(parent).cursor !== "pointer");
  }
  function isControl(element2) {
    return element2.matches(CONTROLS) && !/^(text|heading|image)$/.test(roleOf(element2));
  }
  function isDisabled(element2) {
    return element2.matches(":disabled, :is(a, button, [role]).disabled, li.disabled > :is(a, button)") || closest(element2, "[aria-disabled=true]") !== void 0;
  }
  function isChecked(element2) {
    if (element2 instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element2.type)) return element2.checked;
    if (element2 instanceof HTMLOptionElement) return element2.selected;
    const state = ["aria-checked", "aria-pressed", "aria-selected"].map((name) => element2.getAttribute(name)).find(Boolean);
    return state ? state === "true" : void 0;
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
    heading: \`\${HEADINGS}, th, [role=columnheader]\`,
    notice: NOTICES,
    spinner: SPINNERS
  };
  var ROLES_OF_KIND = {
    button: ["button", "clickable"],
    link: ["link"],
    field: ["textbox", "combobox", "select", "file"],
    checkbox: ["checkbox"],
    radio: ["radio"],
    list: ["select", "combobox"],
    tab: ["tab"],
    option: ["option", "menuitem", "radio"],
    icon: ["button", "link", "clickable", "image"]
  };
  function isControlKind(kind) {
    return kind in ROLES_OF_KIND;
  }
  function looksLikeTab(element2) {
    const bar = element2.parentElement?.matches("li") ? element2.parentElement.parentElement : element2.parentElement;
    const CURRENT = ":is(.active, .selected, [aria-current], [aria-selected=true])";
    return Boolean(
      bar && (codeWords(bar).some((word) => /^tab(s|ular|list|bar)?$/.test(word)) || bar.querySelector(\`:scope > \${CURRENT}, :scope > li > \${CURRENT}\`))
    );
  }
  function isOfKind(element2, kind) {
    if (kind === "tab" && looksLikeTab(element2)) return true;
    if (kind === "icon" && !isIcon(element2)) return false;
    const roles = ROLES_OF_KIND[kind];
    if (roles) return roles.includes(roleOf(element2));
    const selector = AREAS[kind];
    if (kind === "image") return element2.matches(\`\${selector}, :has(> img, > svg)\`);
    return !selector || closest(element2, selector) !== void 0;
  }

  // src/browser/in-page/labels.ts
  var LONGEST_LABEL = 160;
  var LEVELS = 5;
  function wiredLabels(element2) {
    return [...element2.labels ?? []];
  }
  function labelText(label) {
    return visibleText(label, (element2) => element2.matches(FIELDS));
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
      const isOtherGroup = (node) => node !== inner && node instanceof Element && node.className !== "" && node.className === inner.className && node.matches(":has(> label + *)");
      const siblings = childrenOf(outer).filter((node) => !isOtherGroup(node));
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
    const found2 = [];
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
        found2.push(text);
      if (found2.length >= (isAlone && !node.matches?.(\`label, \${HEADINGS}\`) ? 2 : 1)) break;
    }
    return found2;
  }
  function textOf(node) {
    if (node instanceof Text) return node.data.trim();
    if (!(node instanceof Element) || node.matches("button, a, input") || visibilityOf(node) === "hidden") return "";
    return visibleText(node, (element2) => element2.matches("button"));
  }
  function rectOf(node) {
    if (node instanceof Element) return boxOf(node);
    const range = document.createRange();
    range.selectNode(node);
    return range.getBoundingClientRect();
  }
  function fieldsIn(element2) {
    const found2 = [];
    for (const field of element2.matches(FIELDS) ? [element2] : element2.querySelectorAll(FIELDS)) {
      if (field.checkVisibility() && found2.push(field) > 12) break;
    }
    return found2;
  }
  function rowHeader(field) {
    const row = field.closest("tr");
    const first = row?.cells[0];
    return first && !first.contains(field) && fieldsIn(row)[0] === field ? [visibleText(first)] : [];
  }
  function columnHeader(element2) {
    const cell = element2.closest("td");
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

  // src/browser/in-page/click-point.ts
  function visibleStandInOf(control) {
    const isShown = (element2) => element2 !== null && visibilityOf(element2) !== "hidden";
    const parent = parentOf(control);
    if (control.matches("select")) {
      const widget = /select|dropdown|chosen|choices|combobox|ts-wrapper/i;
      return [control.nextElementSibling, parent].filter(isShown).find((element2) => widget.test(\`\${element2.className} \${element2.getAttribute("role")}\`));
    }
    const isOwnWrapper = parent !== null && parent.querySelectorAll("input").length === 1 && !parent.matches("form, body");
    const hasTwin = parent?.querySelector("[role=checkbox], [role=radio], [role=switch]");
    if (hasTwin) return void 0;
    const wrapper = isOwnWrapper && (control.checkVisibility() || control.matches("[type=file]") || looksClickable(parent)) ? [parent] : [];
    return [...wiredLabels(control), ...wrapper].find(isShown);
  }
  function clickPointOf(element2) {
    if (element2.matches("input, select")) {
      if (visibilityOf(element2) !== "hidden") {
        element2.scrollIntoView({ block: "nearest", behavior: "instant" });
        const hit = elementOnTopOf(element2);
        const parent = parentOf(element2);
        const wrapper = [parent, parent && parentOf(parent)].findLast(
          (outer) => outer?.querySelectorAll("input, select").length === 1
        ) ?? parent;
        if (!hit || hit === element2 || !wrapper || !holds(wrapper, hit) || wrapper.matches("form, body"))
          return { element: element2 };
        if (wiredLabels(element2).length === 0 || !element2.matches("[type=checkbox], [type=radio]"))
          return { element: hit };
      }
      return besideLinks(visibleStandInOf(element2) ?? element2);
    }
    if (!element2.matches(\`\${ROWS}, \${ITEMS}\`) && (isControl(element2) || !element2.querySelector(CONTROLS)))
      return { element: element2 };
    const links = [...element2.querySelectorAll("a[href]")].filter((link) => visibilityOf(link) === "visible");
    const main = new Set(links.map((link) => link.getAttribute("href"))).size === 1 ? links[0] : links.find((link) => closest(link, HEADINGS));
    return main && !looksClickable(element2) ? { element: main } : besideLinks(element2);
  }
  function besideLinks(element2) {
    const INNER = "a[href], button, [role=button], input:not([type=checkbox], [type=radio])";
    if (!element2.querySelector(INNER)) return { element: element2 };
    element2.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = boxOf(element2);
    const line = element2.getClientRects()[0] ?? box;
    for (let x = 4; x < line.width; x += 8) {
      const hit = elementAt(line.left + x, line.top + line.height / 2);
      const inner = closest(hit, INNER);
      if (hit && holds(element2, hit) && !(inner && holds(element2, inner))) {
        return { element: element2, position: { x: line.left - box.left + x, y: line.top - box.top + line.height / 2 } };
      }
    }
    return { element: element2 };
  }
  function isPresent(search, element2) {
    if (element2 instanceof HTMLOptionElement)
      return closest(element2, "select") !== void 0 && isPresent(search, closest(element2, "select"));
    if (search.visibility(element2) !== "hidden") return true;
    return element2.matches("[type=checkbox], [type=radio], [type=file], select") && visibleStandInOf(element2) !== void 0;
  }

  // src/browser/in-page/cells.ts
  var HEADERS = "th:not([scope=row]), thead td, [role=columnheader]";
  var CELLS = "td, th, [role=cell], [role=gridcell], [role=rowheader]";
  function headersNamed(search, name) {
    const headers = search.textsFor(name).flatMap(({ element: element2, fit }) => fit <= Fit.part && closest(element2, HEADERS) || []);
    return [...new Set(headers)].filter((header) => !isDataRow(closest(header, ROWS)));
  }
  function isDataRow(row) {
    const cells = row && !closest(row, "thead") ? row.querySelectorAll("td, [role=cell], [role=gridcell]") : [];
    return cells.length > 1 || cells.length === 1 && (cells[0].colSpan ?? 1) === 1;
  }
  function isUnder(header, element2) {
    const { left, right } = boxOf(header);
    const { x } = centerOf(closest(element2, CELLS) ?? element2);
    return closest(header, AREAS.table)?.contains(element2) === true && x >= left && x <= right;
  }
  function cellsUnder(header, rows) {
    const all = rows ?? [...closest(header, AREAS.table)?.querySelectorAll(ROWS) ?? []].filter(isDataRow);
    return all.flatMap((row) => [...row.querySelectorAll(CELLS)].find((cell) => isUnder(header, cell)) ?? []);
  }
  function cellsInLine(element2) {
    const cell = closest(element2, (outer) => (outer.parentElement?.childElementCount ?? 0) > 1);
    const grid = cell?.parentElement;
    if (!cell || !grid || !getComputedStyle(grid).display.includes("grid")) return void 0;
    const line = [...grid.children].filter((other) => onSameLine(boxOf(other), boxOf(cell)));
    return line.length > 1 && line.length * 2 <= grid.childElementCount ? line : void 0;
  }
  function isDrawnRow(box) {
    const isLine = ({ children: [first, second] }) => first !== void 0 && second !== void 0 && onSameLine(boxOf(first), boxOf(second));
    const isAlike = (other) => other?.localName === box.localName && other.childElementCount === box.childElementCount && other.classList[0] === box.classList[0] && isLine(other);
    return isLine(box) && [box.previousElementSibling, box.nextElementSibling].some(isAlike);
  }

  // src/browser/in-page/markup.ts
  var TEST_IDS = ["data-testid", "data-test-id", "data-test", "data-cy", "data-qa"];
  function selected(search, { engine, value }, isForUpload = false) {
    const css = engine === "testid" ? TEST_IDS.map((name) => \`[\${name}="\${CSS.escape(value)}"]\`).join(", ") : value;
    return (engine === "xpath" ? byXPath(value) : search.index.all(css)).filter(
      (element2) => isPresent(search, element2) || isForUpload && element2.matches("input[type=file]")
    );
  }
  function byXPath(path) {
    const result = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index)).filter(
      (node) => node instanceof Element
    );
  }
  function isValidSelector({ engine, value }) {
    try {
      if (engine === "xpath") byXPath(value);
      if (engine === "css") document.createDocumentFragment().querySelector(value);
      return true;
    } catch {
      return false;
    }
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
  function getLocalName(element2) {
    var _element$localName;
    return (
      // eslint-disable-next-line no-restricted-properties -- actual guard for environments without localName
      (_element$localName = element2.localName) !== null && _element$localName !== void 0 ? _element$localName : (
        // eslint-disable-next-line no-restricted-properties -- required for the fallback
        element2.tagName.toLowerCase()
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
  function hasGlobalAriaAttributes(element2, role) {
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
      return element2.hasAttribute(attributeName) && !((_prohibitedAttributes = prohibitedAttributes[role]) !== null && _prohibitedAttributes !== void 0 && _prohibitedAttributes.has(attributeName));
    });
  }
  function ignorePresentationalRole(element2, implicitRole) {
    return hasGlobalAriaAttributes(element2, implicitRole);
  }
  function getRole(element2) {
    var explicitRole = getExplicitRole(element2);
    if (explicitRole === null || presentationRoles.indexOf(explicitRole) !== -1) {
      var implicitRole = getImplicitRole(element2);
      if (presentationRoles.indexOf(explicitRole || "") === -1 || ignorePresentationalRole(element2, implicitRole || "")) {
        return implicitRole;
      }
    }
    return explicitRole;
  }
  function getImplicitRole(element2) {
    var mappedByTag = localNameToRoleMappings[getLocalName(element2)];
    if (mappedByTag !== void 0) {
      return mappedByTag;
    }
    switch (getLocalName(element2)) {
      case "a":
      case "area":
      case "link":
        if (element2.hasAttribute("href")) {
          return "link";
        }
        break;
      case "img":
        if (element2.getAttribute("alt") === "" && !ignorePresentationalRole(element2, "img")) {
          return "presentation";
        }
        return "img";
      case "input": {
        var _ref = element2, type = _ref.type;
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
            if (element2.hasAttribute("list")) {
              return "combobox";
            }
            return "textbox";
          case "search":
            if (element2.hasAttribute("list")) {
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
        if (element2.hasAttribute("multiple") || element2.size > 1) {
          return "listbox";
        }
        return "combobox";
    }
    return null;
  }
  function getExplicitRole(element2) {
    var role = element2.getAttribute("role");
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
        function(element2) {
          return element2 !== null;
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
  function isControl2(node) {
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
  function querySelectorAllSubtree(element2, selectors) {
    var elements2 = arrayFrom(element2.querySelectorAll(selectors));
    queryIdRefs(element2, "aria-owns").forEach(function(root) {
      elements2.push.apply(elements2, arrayFrom(root.querySelectorAll(selectors)));
    });
    return elements2;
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
  function getValueOfTextbox(element2) {
    if (isHTMLInputElement(element2) || isHTMLTextAreaElement(element2)) {
      return element2.value;
    }
    return element2.textContent || "";
  }
  function getTextualContent(declaration) {
    var content = declaration.getPropertyValue("content");
    if (/^["'].*["']$/.test(content)) {
      return content.slice(1, -1);
    }
    return "";
  }
  function isLabelableElement(element2) {
    var localName = getLocalName(element2);
    return localName === "button" || localName === "input" && element2.getAttribute("type") !== "hidden" || localName === "meter" || localName === "output" || localName === "progress" || localName === "select" || localName === "textarea";
  }
  function findLabelableElement(element2) {
    if (isLabelableElement(element2)) {
      return element2;
    }
    var labelableElement = null;
    element2.childNodes.forEach(function(childNode) {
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
  function getLabels(element2) {
    var labelsProperty = element2.labels;
    if (labelsProperty === null) {
      return labelsProperty;
    }
    if (labelsProperty !== void 0) {
      return arrayFrom(labelsProperty);
    }
    if (!isLabelableElement(element2)) {
      return null;
    }
    var document2 = element2.ownerDocument;
    return arrayFrom(document2.querySelectorAll("label")).filter(function(label) {
      return getControlOfLabel(label) === element2;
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
    function useAttribute(element2, attributeName) {
      var attribute = element2.getAttributeNode(attributeName);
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
        return arrayFrom(labels).map(function(element2) {
          return computeTextAlternative2(element2, {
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
    function computeTextAlternative2(current3, context) {
      if (consultedNodes.has(current3)) {
        return "";
      }
      if (!hidden && isHidden(current3, getComputedStyle2) && !context.isReferenced) {
        consultedNodes.add(current3);
        return "";
      }
      var labelAttributeNode = isElement(current3) ? current3.getAttributeNode("aria-labelledby") : null;
      var labelElements = labelAttributeNode !== null && !consultedNodes.has(labelAttributeNode) ? queryIdRefs(current3, "aria-labelledby") : [];
      if (compute === "name" && !context.isReferenced && labelElements.length > 0) {
        consultedNodes.add(labelAttributeNode);
        return labelElements.map(function(element2) {
          return computeTextAlternative2(element2, {
            isEmbeddedInLabel: context.isEmbeddedInLabel,
            isReferenced: true,
            // this isn't recursion as specified, otherwise we would skip
            // \`aria-label\` in
            // <input id="myself" aria-label="foo" aria-labelledby="myself"
            recursion: false
          });
        }).join(" ");
      }
      var skipToStep2E = context.recursion && isControl2(current3) && compute === "name";
      if (!skipToStep2E) {
        var ariaLabel = (isElement(current3) && current3.getAttribute("aria-label") || "").trim();
        if (ariaLabel !== "" && compute === "name") {
          consultedNodes.add(current3);
          return ariaLabel;
        }
        if (!isMarkedPresentational(current3)) {
          var elementTextAlternative = computeElementTextAlternative(current3);
          if (elementTextAlternative !== null) {
            consultedNodes.add(current3);
            return elementTextAlternative;
          }
        }
      }
      if (hasAnyConcreteRoles(current3, ["menu"])) {
        consultedNodes.add(current3);
        return "";
      }
      if (skipToStep2E || context.isEmbeddedInLabel || context.isReferenced) {
        if (hasAnyConcreteRoles(current3, ["combobox", "listbox"])) {
          consultedNodes.add(current3);
          var selectedOptions = querySelectedOptions(current3);
          if (selectedOptions.length === 0) {
            return isHTMLInputElement(current3) ? current3.value : "";
          }
          return arrayFrom(selectedOptions).map(function(selectedOption) {
            return computeTextAlternative2(selectedOption, {
              isEmbeddedInLabel: context.isEmbeddedInLabel,
              isReferenced: false,
              recursion: true
            });
          }).join(" ");
        }
        if (hasAbstractRole(current3, "range")) {
          consultedNodes.add(current3);
          if (current3.hasAttribute("aria-valuetext")) {
            return current3.getAttribute("aria-valuetext");
          }
          if (current3.hasAttribute("aria-valuenow")) {
            return current3.getAttribute("aria-valuenow");
          }
          return current3.getAttribute("value") || "";
        }
        if (hasAnyConcreteRoles(current3, ["textbox"])) {
          consultedNodes.add(current3);
          return getValueOfTextbox(current3);
        }
      }
      if (allowsNameFromContent(current3) || isElement(current3) && context.isReferenced || isNativeHostLanguageTextAlternativeElement(current3) || isDescendantOfNativeHostLanguageTextAlternativeElement(current3)) {
        var accumulatedText2F = computeMiscTextAlternative(current3, {
          isEmbeddedInLabel: context.isEmbeddedInLabel,
          isReferenced: false
        });
        if (accumulatedText2F !== "") {
          consultedNodes.add(current3);
          return accumulatedText2F;
        }
      }
      if (current3.nodeType === current3.TEXT_NODE) {
        consultedNodes.add(current3);
        return current3.textContent || "";
      }
      if (context.recursion) {
        consultedNodes.add(current3);
        return computeMiscTextAlternative(current3, {
          isEmbeddedInLabel: context.isEmbeddedInLabel,
          isReferenced: false
        });
      }
      var tooltipAttributeValue = computeTooltipAttributeValue(current3);
      if (tooltipAttributeValue !== null) {
        consultedNodes.add(current3);
        return tooltipAttributeValue;
      }
      consultedNodes.add(current3);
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

  // src/matching/synonyms.ts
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

  // src/browser/in-page/names.ts
  function namesOf(element2) {
    const attributes = (...names2) => names2.map((name) => element2.getAttribute(name) ?? "");
    const clean = (names2) => [...new Set(names2.map((name) => name.trim()).filter(Boolean))];
    if (element2 instanceof HTMLOptionElement) return { own: [element2.label], further: [] };
    const accessible = computeAccessibleName(element2, {
      hidden: !element2.checkVisibility(),
      computedStyleSupportsPseudoElements: true
    });
    const tooltips = attributes(
      "title",
      "data-tooltip",
      "data-tooltip-content",
      "data-original-title",
      "data-bs-original-title"
    );
    if (!element2.matches(FIELDS)) {
      const text = visibleText(element2, (inner) => inner.matches(\`\${ICON_FONTS}, [role=menu], ul\`));
      const pictured = text ? [] : [...element2.querySelectorAll("[alt], [aria-label], [title]")].slice(0, 3).map((inner) => computeAccessibleName(inner));
      const own = clean([text, accessible, ...attributes("aria-label", "alt"), ...pictured]);
      return own.some(squash) ? { own, further: clean(tooltips) } : { own: clean([...own, ...tooltips]), further: [] };
    }
    const boxes = digitBoxes(element2);
    if (boxes.indexOf(element2) > 0) return { own: clean([accessible]), further: [] };
    const labels = [
      ...wiredLabels(element2),
      ...byIds(element2, "aria-labelledby").filter((label) => label !== element2)
    ].map(labelText);
    const placeholders = attributes("placeholder", "aria-placeholder", "data-placeholder");
    const ownText = element2.matches("[role=checkbox], [role=radio], [role=switch]") ? [visibleText(element2)] : [];
    const stated = clean([...labels, ...ownText, ...attributes("aria-label")]);
    const shown = shownChoice(element2);
    if (stated.length > 0) {
      const nearby = boxes.length > 0 || !clean([...labels, ...ownText]).length ? nearbyLabels(element2) : [];
      return {
        own: clean([...stated, accessible]),
        further: clean([...placeholders, ...tooltips, ...groupLabels(element2), ...nearby, ...shown])
      };
    }
    return {
      own: clean([...nearbyLabels(element2), ...placeholders, accessible, ...groupLabels(element2)]),
      further: clean([...tooltips, ...shown]),
      areFromNearbyText: ![...placeholders, accessible].some(squash)
    };
  }
  function shownChoice(element2) {
    if (element2 instanceof HTMLSelectElement) return element2.multiple ? [] : [element2.options[0]?.label ?? ""];
    return roleOf(element2) === "combobox" && !element2.matches("[role=listbox]") ? [visibleText(element2)] : [];
  }
  function displayName(element2, { own, further } = namesOf(element2)) {
    return collapse(own.find(squash) ?? own[0] ?? further[0] ?? "");
  }
  function fitOfControl(element2, { own, further }, reading, purpose) {
    const wanted = reading.name ?? "";
    const fits = own.map((name) => fitOf(wanted, name)).filter((fit) => fit !== void 0);
    if (fits.length > 0) return Math.min(...fits);
    const names2 = [...own, ...further];
    const some = (test) => names2.some((name) => test(wanted, name));
    if (some((a, b) => fitOf(a, b) !== void 0) || some(sameButForArticles)) return Fit.part;
    const role = roleOf(element2);
    if (/checkbox|radio|option/.test(role)) {
      if (some(leads) || !reading.literal && some((a, b) => leads(withoutLegend(element2, a), b))) return Fit.part;
      const isSentence = names2.some((name) => wordsOf(name).length >= wordsOf(wanted).length + 3);
      return role !== "option" && (reading.described || isSentence && !reading.literal) && some(isWithin) ? Fit.within : void 0;
    }
    if (element2.matches(FIELDS)) {
      if (some(sameField) || some((a, b) => / or |\\//i.test(b) ? isPartOf(a, b) : leads(a, b))) return Fit.part;
      if (!reading.literal && servesPurpose(element2, wanted, names2, reading)) return Fit.part;
      const isTooGeneral = /^(name|number|date|code|type|id|address)$/i.test(wanted);
      return reading.described && !isTooGeneral && some(isWithin) ? Fit.within : void 0;
    }
    if (isButForBadge(element2, wanted)) return Fit.loose;
    if (visibleText(element2).split("\\n").some((line) => fitOf(wanted, line) !== void 0))
      return Fit.part;
    if (purpose === "visit" && leadsToPage(element2, wanted, names2)) return Fit.within;
    const isPicture = !squash(visibleText(element2, (inner) => inner.matches(ICON_FONTS)));
    return isPicture || visibleText(element2).length === 1 ? fitOfIcon(element2, reading, names2) : void 0;
  }
  function withoutLegend(choice2, wanted) {
    const legend = wordsOf(choice2.closest("fieldset")?.querySelector("legend")?.textContent ?? "");
    const words = wanted.split(" ");
    return legend.includes(squash(words.at(-1) ?? "")) ? words.slice(0, -1).join(" ") : wanted;
  }
  function isButForBadge(element2, wanted) {
    const badge = (inner) => inner.matches(\`kbd, small, sup, \${ICON_FONTS}\`) || /^\\(?\\d+\\+?\\)?$/.test(inner.textContent?.trim() ?? "");
    const hasOwnNumber = /\\d/.test(wanted) || !element2.querySelector("kbd, small, sup, [class*=badge i], [class*=count i], [class*=label i], span");
    return !hasOwnNumber && fitOf(wanted, visibleText(element2, badge)) !== void 0;
  }
  function servesPurpose(field, wanted, names2, reading) {
    const words = purposeWords(wanted);
    const declared = ["type", "role", "autocomplete"].map((name) => squash(field.getAttribute(name) ?? ""));
    const coded = ["name", "id"].map((name) => squash(field.getAttribute(name) ?? ""));
    if (words.includes("search")) {
      return [...declared, ...coded].some((word) => words.includes(word)) || names2.some((name) => /^search\\b/i.test(name)) || field.matches("[role=search] [type=text], search [type=text]");
    }
    const isRepeat = names2.some((name) => /confirm|repeat|again|re-?(type|enter)|verify/i.test(name));
    if (words.length > 1 && !isRepeat) {
      if (names2.some((name) => words.includes(squash(name)))) return Boolean(reading.described);
      if (reading.described && [...declared, ...coded].some((word) => words.includes(word))) return true;
    }
    return (names2.length === 0 || reading.described === true && reading.kind === void 0) && coded.includes(squash(wanted));
  }
  function leadsToPage(link, wanted, names2) {
    const words = pageWords(wanted);
    const lastSegment = link instanceof HTMLAnchorElement && link.origin === location.origin ? link.pathname.replace(/(\\/|\\.\\w+)$/, "").split("/").pop() : "";
    return [...names2, lastSegment ?? ""].some((name) => words.includes(squash(name)));
  }
  function fitOfIcon(element2, reading, names2) {
    const words = iconWords(reading.name ?? "");
    const spoken = names2.filter((name) => squash(name).length > 1);
    const signs = names2.filter((name) => !spoken.includes(name)).map((name) => collapse(name).toLowerCase());
    const plainly = (name) => squash(name.replace(/^(open|show|view|toggle|go to) (the |your )?/i, ""));
    if (spoken.some((name) => plainly(name) === squash(reading.name ?? ""))) return Fit.part;
    if (reading.kind === "icon" && spoken.some((name) => words.includes(plainly(name)))) return Fit.part;
    if (reading.kind === "icon" && spoken.some((name) => isWithin(reading.name ?? "", name))) return Fit.within;
    if (spoken.length > 0 && reading.kind !== "icon" && squash(reading.name ?? "") && !element2.querySelector(ICON_FONTS))
      return void 0;
    const parts = [element2, ...[...element2.querySelectorAll("*")].slice(0, 6)];
    const coded = parts.flatMap((part) => [
      ...codeWords(part),
      ...wordsOf(
        part.matches("img, use") ? (part.getAttribute("src") ?? part.getAttribute("href") ?? "").split("/").pop() ?? "" : ""
      ),
      ...part.matches(ICON_FONTS) ? wordsOf(part.textContent ?? "") : []
    ]);
    const isCoded = words.some(
      (word) => word.length > 1 && (coded.includes(word) || coded.some((part, at) => part + coded[at + 1] === word))
    );
    return isCoded || signs.some((sign) => words.includes(sign)) ? Fit.within : void 0;
  }

  // src/browser/in-page/records.ts
  function recordsNamed(search, texts, reading) {
    const { name = "", kind, column, nameOf: nameOf2, relation } = reading;
    const headers = column || nameOf2 ? headersNamed(search, column ?? nameOf2 ?? "") : [];
    const inColumn2 = texts.filter(({ element: element2 }) => {
      const own = headers.filter((header) => closest(header, AREAS.table)?.contains(element2));
      return own.length > 0 ? own.some((header) => isUnder(header, element2)) : !column;
    });
    if (column || !(kind === "row" || kind === "item" || !kind && relation === "near")) return inColumn2;
    const whole = inColumn2.filter(
      ({ element: element2, fit }) => fit < Fit.within || !namesAnotherThing(name, visibleText(element2))
    );
    if (whole.length > 50) return whole;
    const inRows = whole.filter(({ element: element2 }) => kind === "row" || closest(element2, ROWS));
    const elsewhere = inRows.filter(({ element: element2 }) => !startsItsRow(element2));
    return elsewhere.length < inRows.length ? whole.filter((text) => !elsewhere.includes(text)) : whole;
  }
  function namesAnotherThing(name, text) {
    const [, before = "", rest = ""] = /^(.*?) (\\p{Ll}+(?: \\p{Ll}+)?)$/u.exec(text.slice(name.length - 1)) ?? [];
    const isAfterName = before.length === 1 && text.toLowerCase().startsWith(name.toLowerCase());
    return isAfterName && !/\\d/.test(name) && !/^(\\w+ed|is|was|has|by|at|in|on|from|for|to)\\b/.test(rest);
  }
  function startsItsRow(element2) {
    const row = closest(element2, \`\${ROWS}, \${ITEMS}\`) ?? closest(element2, (outer) => outer.childElementCount > 1);
    return row !== void 0 && visibleText(row).startsWith(visibleText(element2));
  }

  // src/browser/in-page/areas.ts
  var TITLES = \`\${HEADINGS}, summary, dt, [class*=title i], [class*=header i], [class*=heading i]\`;
  var WIDGETS = /* @__PURE__ */ new Map([
    ["calendar", \`[class*=calendar i], [class*=datepicker i], :is(\${DIALOGS}) [role=grid]\`],
    ["pagination", "[class*=paginat i], [class*=pager i], [aria-label*=pagin i]"]
  ]);
  function placesFor(search, reading) {
    const { name, kind, selector } = reading;
    if (selector) return selected(search, selector).map((element2) => ({ element: element2, fit: Fit.exact, isArea: true }));
    if (name === void 0)
      return kind ? areasOfKind(search, kind, reading.noun).map((element2) => ({ element: element2, fit: Fit.exact, isArea: true })) : [];
    const labelled = labelledAreas(search, name).filter(
      ({ element: element2 }) => !isNarrow(kind) || element2.matches(AREAS[kind] ?? "*")
    );
    const weakest = kind || reading.literal || /^[\\p{Lu}\\d]/u.test(name) ? Fit.within : Fit.part;
    let texts = [...search.textsFor(name), ...kind === "row" ? fieldsHolding(search, name) : []].filter(
      ({ fit }) => fit <= weakest
    );
    texts = texts.filter((text) => !labelled.some(({ element: element2 }) => holds(element2, text.element)));
    texts = recordsNamed(search, texts, reading);
    if (kind === "row" || kind === "item") {
      const items = texts.map(({ element: element2, fit }) => ({ item: itemAround(element2, kind), element: element2, fit }));
      const inItems = items.flatMap(({ item, fit }) => item ? [{ element: item, fit, isArea: true }] : []);
      return best([...labelled, ...inItems.length > 0 ? inItems : texts.map((text) => ({ ...text, isArea: false }))]);
    }
    if (isNarrow(kind)) {
      const around = texts.flatMap(({ element: element2, fit }) => {
        const area = closest(element2, AREAS[kind] ?? "*");
        return area ? [{ element: area, fit, isArea: true }] : element2.matches(TITLES) ? [{ element: element2, fit, isArea: false }] : [];
      });
      return best([...labelled, ...around]);
    }
    const titles = texts.filter(({ element: element2 }) => closest(element2, HEADINGS));
    if (kind === "text") return best(labelsFor(search, reading, texts));
    const named = kind && (titles.length > 0 || labelled.length > 0) ? titles : texts;
    const places = best([...labelled, ...named.map((text) => ({ ...text, isArea: false }))]);
    return places.length > 0 || !(kind || !reading.literal) ? places : codedAreas(search, name);
  }
  function labelsFor(search, reading, texts) {
    const controls = search.controlsNear(reading.name ?? "").flatMap((element2) => {
      const fit = isVisible(element2) && element2.matches("a, button") ? fitOfControl(element2, search.names(element2), reading, "thing") : void 0;
      return fit === void 0 ? [] : { element: element2, fit, isArea: true };
    });
    const others = texts.filter(
      ({ element: element2, fit }) => (fit <= Fit.part || !closest(element2, HEADINGS)) && !closest(element2, "a, button")
    );
    return [...controls, ...others.map((text) => ({ ...text, isArea: false }))];
  }
  function isNarrow(kind) {
    return kind !== void 0 && /^(dialog|form|table|frame|header|footer|sidebar)$/.test(kind);
  }
  function best(places) {
    const least = Math.max(Fit.loose, Math.min(...places.map(({ fit }) => fit)));
    const distinct = new Map(places.filter(({ fit }) => fit <= least).map((place) => [place.element, place]));
    return [...distinct.values()].sort((a, b) => inPageOrder(a.element, b.element));
  }
  function labelledAreas(search, name) {
    return search.index.all("[aria-label], [aria-labelledby], iframe").flatMap((element2) => {
      const labels = [
        element2.getAttribute("aria-label"),
        ...byIds(element2, "aria-labelledby").map((label) => label.textContent)
      ];
      if (element2.matches("iframe")) labels.push(element2.getAttribute("title"), element2.getAttribute("name"));
      const fit = labels.map((label) => label && squash(label).includes(squash(name)) ? fitOf(name, label) : void 0).find((f) => f !== void 0);
      const isArea = !element2.matches(CONTROLS) || element2.matches("[role=listbox]");
      return fit !== void 0 && isArea && search.visibility(element2) !== "hidden" ? [{ element: element2, fit, isArea: true }] : [];
    });
  }
  function codedAreas(search, name) {
    const key = squash(name);
    const isCalledSo = (element2) => [element2.getAttribute("id") ?? "", element2.getAttribute("data-testid") ?? "", ...element2.classList].some(
      (code) => squash(code) === key
    );
    const isShown = (element2) => search.visibility(element2) !== "hidden";
    const coded = key ? search.index.all("[id], [class], [data-testid]").filter(isCalledSo).filter(isShown) : [];
    const widget = WIDGETS.get(key);
    const found2 = coded.length === 0 && widget ? outermost(search.index.all(widget).filter(isShown)) : coded;
    return found2.map((element2) => ({ element: element2, fit: Fit.within, isArea: true }));
  }
  function fieldsHolding(search, name) {
    const fields = search.index.all("tr input[type=text], tr input:not([type])");
    return fields.filter(({ value }) => value === name).map((element2) => ({ element: element2, fit: Fit.exact }));
  }
  function itemAround(element2, kind) {
    if (closest(element2, "nav, [role=navigation], thead")) return void 0;
    const marked = kind === "row" ? closest(element2, ROWS) ?? closest(element2, ITEMS) : closest(element2, \`\${ITEMS}, \${ROWS}\`);
    return marked ?? (kind === "row" ? [...ancestry(element2)].slice(0, 4).find((box) => box.childElementCount > 2 && isDrawnRow(box)) : void 0) ?? closest(
      element2,
      (outer) => outer !== element2 && [...outer.classList].some((name) => /^(.+[-_])?(card|tile|item|product)$/i.test(name))
    );
  }
  function outermost(elements2) {
    return elements2.filter((element2) => !elements2.some((other) => other !== element2 && holds(other, element2)));
  }
  function areasOfKind(search, kind, noun = "") {
    const shown = (elements2) => elements2.filter((element2) => search.visibility(element2) === "visible");
    const all = (selector) => shown(selector ? search.index.all(selector) : []);
    if (kind === "row" || kind === "item") {
      const isContent = (element2) => !closest(element2, "nav, header, footer, aside, thead, tfoot, [role=navigation]");
      const rows = all(ROWS).filter((row) => isContent(row) && isDataRow(row));
      if (kind === "row" && all(ROWS).some((row) => closest(row, "thead") || isContent(row))) return rows;
      const called = shown(itemsCalled(search, noun.split(" ").at(-1) ?? "")).filter(isContent);
      if (called.length > 0) return called;
      const items = all(ITEMS).filter(isContent);
      const isOneList = new Set([...items, ...rows].map(parentOf)).size === 1;
      return isOneList || /^(row|item|list item)$/.test(noun) ? items.length > 0 ? items : rows : [];
    }
    if (kind === "dialog") {
      const dialogs = outermost(all(DIALOGS));
      const { overlay } = search;
      return dialogs.length > 0 || !overlay ? dialogs : [overlay, ...shown([overlay.nextElementSibling ?? []].flat())];
    }
    if (kind === "menu" && /drop|context|sub/.test(noun)) return outermost(all(POPUP_MENUS));
    if (noun === "top bar")
      return outermost(all(\`\${AREAS.header}, nav\`).filter((bar) => bar.getBoundingClientRect().top < 20));
    if (kind === "header" || kind === "footer") {
      const found2 = outermost(all(AREAS[kind]));
      const ofPage = found2.filter((element2) => !closest(parentOf(element2), \`article, section, main, \${DIALOGS}\`));
      return ofPage.length > 0 ? ofPage : found2;
    }
    if (kind === "notice") return outermost(all(AREAS.notice).filter((element2) => visibleText(element2)));
    if (kind === "heading" && noun.startsWith("page")) return all("h1");
    if (kind === "section" && noun === "list") return all("ul, ol, [role=list]").filter((list) => !closest(list, "nav"));
    if (kind === "image") {
      const isCalledSo = (image) => [...codeWords(image), ...wordsOf(image.getAttribute("alt") ?? "")].includes(noun);
      return /avatar|logo/.test(noun) ? all(AREAS.image).filter(isCalledSo) : all("img");
    }
    if (kind === "section" && !/^(section|fieldset|group|panel|region)$/.test(noun)) return [];
    return kind === "section" || kind === "heading" ? all(AREAS[kind]) : outermost(all(AREAS[kind]));
  }
  function itemsCalled(search, noun) {
    if (!/^[a-z]+$/.test(noun)) return [];
    const coded = search.index.all(
      \`[class*=\${noun} i], [id*=\${noun} i], [data-testid*=\${noun} i], [aria-label*=\${noun} i]\`
    );
    const ending = new RegExp(\`(^|[-_])\${noun}([-_](card|item|tile|row))?$\`, "i");
    const items = coded.filter(
      (element2) => [...element2.classList, element2.getAttribute("data-testid") ?? ""].some((name) => ending.test(name))
    );
    if (items.length > 0) return items;
    const lists = coded.filter(
      (element2) => [...codeWords(element2), ...wordsOf(element2.getAttribute("aria-label") ?? "")].some(
        (word) => word === \`\${noun}s\` || word === noun && element2.matches("ul, ol")
      )
    );
    return [
      ...new Set(
        lists.flatMap(
          (list) => list.querySelector(ITEMS) ? [...list.querySelectorAll(ITEMS)] : [...list.children].filter((child) => !child.matches(HEADINGS))
        )
      )
    ];
  }
  function headingLevel(element2) {
    const heading = closest(element2, HEADINGS);
    return heading && Number(/^h(\\d)$/.exec(heading.localName)?.[1] ?? heading.getAttribute("aria-level") ?? 7);
  }
  function extentOf({ element: element2, isArea, cells }) {
    if (cells) return cells.some((cell) => holds(cell, element2)) ? cells : [element2, ...cells];
    if (isArea) return [element2];
    const title = closest(element2, \`\${HEADINGS}, summary\`) ?? element2;
    const own = visibleText(title);
    const level = headingLevel(title);
    let inner = title;
    for (const outer of [...ancestry(title)].slice(1)) {
      const isWrapper = visibleText(outer) === own && !outer.querySelector("input, select, textarea, img, ul, ol");
      const hasPeer = (sibling) => level !== void 0 && [sibling, ...sibling.querySelectorAll(HEADINGS)].some(
        (other) => other.matches(HEADINGS) && (headingLevel(other) ?? 9) <= level
      );
      const siblings = [...outer.children];
      const hasRivals = siblings.some((sibling) => sibling !== inner && hasPeer(sibling));
      if (hasRivals || outer === document.body) {
        if (inner !== title && siblings.some((sibling) => sibling !== inner && sibling.localName === inner.localName && hasPeer(sibling)))
          return [inner];
        const following = siblings.slice(siblings.indexOf(inner) + 1);
        const end = following.findIndex(hasPeer);
        return [inner, ...following.slice(0, level === void 0 ? 1 : end < 0 ? void 0 : end)];
      }
      if (!isWrapper || outer.matches("section, fieldset, article, aside, form")) return [outer];
      if (outer.getBoundingClientRect().height > title.getBoundingClientRect().height * 3 + 40) return [outer];
      inner = outer;
    }
    return [title];
  }

  // src/browser/in-page/editors.ts
  function drawnEditorOf(field) {
    const hasEditContext = Boolean(field.editContext);
    if (!hasEditContext && !(field instanceof HTMLTextAreaElement)) return void 0;
    const isLarge = (element2) => element2 !== null && element2.clientWidth > 30 && element2.clientHeight > 10;
    if (isLarge(field) && visibilityOf(field) === "visible") return void 0;
    return closest(parentOf(field), isLarge);
  }
  function editorText(field) {
    const isLineNumber = (element2) => getComputedStyle(element2).cursor === "default" && /^\\d+$/.test(element2.textContent?.trim() ?? "");
    const isPlaceholder = (element2) => element2.matches("[contenteditable=false]") && getComputedStyle(element2).pointerEvents === "none";
    const drawn = drawnEditorOf(field);
    if (drawn) return visibleText(drawn, isLineNumber);
    return field.isContentEditable ? visibleText(field, isPlaceholder) : void 0;
  }

  // src/browser/in-page/forms.ts
  var SUBMITS = "button:not([type=button], [type=reset]), input[type=submit], input[type=image]";
  var lastTyped;
  var opened;
  function willType(field) {
    lastTyped = field;
  }
  function fieldInfoOf(field) {
    const editor = drawnEditorOf(field) ? "drawn" : field.isContentEditable ? "editable" : void 0;
    const isEditable = field.matches("input, textarea") || editor !== void 0;
    const kinds = [
      [
        "native-list",
        field instanceof HTMLSelectElement && (visibilityOf(field) !== "hidden" || field.checkVisibility() && field.length > 2)
      ],
      ["digits", digitBoxes(field)[0] === field],
      ["slider", !isEditable && field.matches("[role=slider], [role=spinbutton]")],
      ["custom-list", !isEditable || field.matches("[readonly]:is([role=combobox], [aria-haspopup])")]
    ];
    return {
      kind: kinds.find(([, applies]) => applies)?.[0] ?? "text",
      type: field instanceof HTMLInputElement ? field.type : "",
      value: fieldValue(field),
      readOnly: field.matches("[readonly]"),
      editor,
      lang: closest(field, "[lang]")?.getAttribute("lang") ?? void 0,
      listensToKeys: [...ancestry(field), document, window].some(
        (target) => listensTo(target, "keydown", "keyup", "keypress")
      ),
      listensOnlyToChange: listensTo(field, "change") && !listensTo(field, "input", "keydown", "keyup", "keypress", "blur")
    };
  }
  function fieldValue(field) {
    const boxes = digitBoxes(field);
    if (boxes[0] === field) return boxes.map((box) => box.value).join("");
    if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map((option) => option.label).join(", ");
    if (field instanceof HTMLInputElement) return field.value;
    if (field instanceof HTMLTextAreaElement) return editorText(field) ?? field.value;
    return field.getAttribute("aria-valuenow") ?? editorText(field) ?? visibleText(field);
  }
  function focusedField() {
    const focused = focusedElement();
    return focused && /textbox|combobox/.test(roleOf(focused)) ? focused : void 0;
  }
  function submitsTypedForm(element2) {
    const form = lastTyped?.form;
    return Boolean(form && element2.form === form && element2.matches(SUBMITS));
  }
  function submitButtons(search, preferTyped) {
    const buttons = search.index.all(SUBMITS).filter((button) => button.form && search.visibility(button) === "visible");
    const typedIn = preferTyped && lastTyped?.isConnected && lastTyped.form;
    return typedIn ? buttons.filter(submitsTypedForm) : buttons;
  }
  function optionsOf(list, wanted) {
    const { multiple, isConnected } = list;
    const values = wanted.flatMap(
      (value) => multiple && optionsFor(list, value).length === 0 ? value.split(/\\s*,\\s*(?:and )?| and /) : value
    );
    return {
      found: values.map((value) => optionsFor(list, value)),
      labels: [...list.options].map((option) => option.disabled ? "" : option.label),
      chosen: [...list.selectedOptions].map((option) => option.index),
      multiple,
      isConnected
    };
  }
  function optionsFor(list, wanted) {
    const options = [...list.options].filter((option) => !option.hidden);
    const tests = [
      (option) => option.label.trim() === wanted,
      (option) => fitOf(wanted, option.label) === Fit.exact,
      (option) => fitOf(wanted, option.label) !== void 0,
      (option) => leads(wanted, option.label),
      (option) => option.value === wanted && !/^\\d+$/.test(wanted)
    ];
    const found2 = tests.map((test) => options.filter(test)).find((some) => some.length > 0) ?? [];
    return [...new Map(found2.reverse().map((option) => [option.value, option.index])).values()];
  }
  function beforeOpening(search, trigger, wanted) {
    const shown = [...search.holders(wanted), ...search.controlsNear(wanted)].filter(
      (element2) => search.visibility(element2) === "visible"
    );
    opened = { trigger, shownBefore: new Set(shown.flatMap((element2) => [...ancestry(element2)].slice(0, 3))) };
  }
  function focusIsInSearchOfList() {
    const field = focusedField();
    return field !== void 0 && field !== lastTyped && opened !== void 0 && field.matches("input") && fieldValue(field) === "";
  }
  function isInOpenedList(element2) {
    if (!opened) return false;
    const { trigger, shownBefore } = opened;
    const owned = [trigger, ...trigger.querySelectorAll("[aria-controls], [aria-owns]")].flatMap((part) => [
      ...byIds(part, "aria-controls"),
      ...byIds(part, "aria-owns")
    ]);
    if (trigger.matches("[role=listbox]")) owned.push(trigger);
    const isStandIn = (list) => list.checkVisibility() && visibilityOf(list) === "hidden";
    if (!owned.every(isStandIn)) return owned.some((list) => holds(list, element2));
    return owned.some(({ parentElement }) => parentElement?.contains(element2) && !parentElement.contains(trigger)) || !shownBefore.has(element2) || closest(element2, "[role=option], [role^=menuitem]") !== void 0 && trigger.matches("[aria-expanded=true]");
  }
  function loginForm(search) {
    const usable = (selector) => search.index.all(selector).filter((element2) => visibilityOf(element2) === "visible" && !isBehind(element2, search.overlay));
    const passwords = usable("input[type=password]");
    const users = usable(
      "input:is([type=text], [type=email], [type=tel], :not([type])):not([role=searchbox], [name=q], [readonly])"
    );
    const buttons = usable("button, input[type=submit], input[type=button], [role=button]");
    const formAround = (field) => closest(field, "form") ?? closest(field, (outer) => buttons.some((button) => holds(outer, button) && isLoginButton(button)));
    const isLoginButton = (button) => /^(login|signin|logon|logmein|continue|next|submit)$/.test(squash(displayName(button)));
    const forms = [...new Set((passwords.length > 0 ? passwords : users).map(formAround))].flatMap(
      (form) => {
        const inForm = (elements2) => elements2.filter((element2) => form && holds(form, element2)).sort(inPageOrder);
        const [password, ...morePasswords] = inForm(passwords);
        const [user, ...moreUsers] = inForm(users);
        const submits = inForm(buttons).filter((button) => button.matches(SUBMITS));
        const submit = inForm(buttons).find(isLoginButton) ?? (submits.length === 1 ? submits[0] : void 0);
        const isSignUp = submit && /signup|register|create|join|subscribe|change|reset|search/.test(squash(displayName(submit)));
        if (!form || morePasswords.length + moreUsers.length > 0 || isSignUp) return [];
        const asksForUser = user && submit && isLoginButton(submit) && /user|mail|login|account/.test(squash(\`\${displayName(user)} \${user.outerHTML}\`));
        return password || asksForUser && /login|signin/.test(squash(\`\${location.pathname} \${document.title} \${form.parentElement?.textContent}\`)) ? [{ user, password, submit }] : [];
      }
    );
    return forms.length === 1 ? forms[0] : void 0;
  }
  function buttonBeside(field) {
    if (field.form || listensTo(field, "keydown", "keyup", "keypress")) return void 0;
    const buttons = [...ancestry(field)].slice(1, 3).flatMap((outer) => [...outer.querySelectorAll("button, [role=button], input[type=button]")]);
    return buttons.find(
      (button) => /^(search|go|find)$/.test(squash(displayName(button))) && visibilityOf(button) === "visible"
    );
  }
  function wasTypedLast(field) {
    return field === lastTyped;
  }

  // src/browser/in-page/kinds.ts
  var ICONS2 = "svg, img, i, [class*=icon i]";
  var NOUN_OF_USE = /^(filter|menu|list|picker|selector|bar|editor|setting|switch|toggle)$/;
  var OPENS_SOMETHING = "[aria-haspopup], [aria-expanded], summary";
  function mightBeOfKind({ element: element2, inert }, { kind, noun = "" }, purpose) {
    if (!kind || purpose === "file" || purpose === "list") return true;
    if (purpose === "click" && NOUN_OF_USE.test(noun)) return true;
    const control = closest(element2, isControl) ?? element2;
    const role = isControl(control) || inert || control.matches("option") ? roleOf(control) : "clickable";
    const is = (roles) => roles.test(role);
    const hasState = isChecked(control) !== void 0 && role !== "tab";
    switch (noun === "tab" ? "tab" : kind) {
      case "button":
        return !is(/textbox|select/) && (!is(/checkbox/) || noun !== "button" || control.matches("[role=switch], button"));
      case "link":
        return !is(/textbox|select|checkbox|radio/);
      case "tab":
        return isOfKind(control, "tab") || is(/link|button|clickable|radio|menuitem/) && hasPeers(control, purpose);
      case "icon":
      case "image":
        return !is(/textbox|select/) && (isIcon(control) || control.matches(\`\${ICONS2}, :has(\${ICONS2})\`));
      case "field":
        if (/^(date|time)$/.test(noun) && isOtherThanDateOrTime(control, noun)) return false;
        return is(/textbox|select|combobox|file|checkbox|radio/) || control.matches("[aria-haspopup]") || is(/clickable/) && purpose === "click";
      case "checkbox":
        return /check|tick/.test(noun) ? is(/checkbox|clickable/) || hasState && !is(/radio/) : !is(/textbox|select|link|heading|text/);
      case "radio":
        return is(/radio|clickable/) || hasState && !is(/checkbox/);
      case "list":
        return !is(/link|checkbox|radio|heading|^text$/) || control.matches(\`\${OPENS_SOMETHING}, [class*=drop i], :has(+ ul)\`);
      case "heading":
        return mightBeHeading(element2, control, purpose === "click" && !/head(ing|er)/.test(noun));
      default:
        return true;
    }
  }
  function isOtherThanDateOrTime(field, noun) {
    const says = \`\${field.getAttribute("type")} \${displayName(field)}\`.toLowerCase();
    return !says.includes(noun) && /\\b(date|time|email|password|tel|url)\\b/.test(says);
  }
  function hasPeers(control, purpose) {
    const item = control.parentElement?.childElementCount === 1 && control.parentElement.matches("li, div, span, label") ? control.parentElement : control;
    const peers = [...item.parentElement?.children ?? []].filter(
      (peer) => peer !== item && peer.localName === item.localName && (item === control || peer.querySelector(control.localName))
    );
    return peers.some((peer) => purpose === "click" || onSameLine(boxOf(peer), boxOf(control)));
  }
  function mightBeHeading(element2, control, mayBeLink) {
    if (isOfKind(element2, "heading") || control.matches(\`\${OPENS_SOMETHING}, :has(\${HEADINGS})\`))
      return !closest(control, "nav") || !isControl(control);
    if (closest(element2, "nav, label, [role=navigation]")) return false;
    if (isControl(control)) return mayBeLink;
    const [own, page] = [getComputedStyle(element2), getComputedStyle(document.body)];
    return [...ancestry(element2)].slice(0, 2).some((outer) => outer.matches(TITLES)) || own.display !== "inline" && Number(own.fontWeight) >= 600 || Number.parseFloat(own.fontSize) >= Number.parseFloat(page.fontSize) * 1.15;
  }
  function isPlaceOfKind(search, place, { kind, noun }) {
    const { element: element2, isArea, fit } = place;
    const isRecord = kind === "row" || kind === "item";
    if (isRecord && closest(element2, NOTICES)) return false;
    if (isArea || kind === "text") return true;
    if (!kind) return !closest(element2, "a[href]") || closest(element2, HEADINGS) !== void 0;
    if (isRecord) {
      if (closest(element2, "h1, label, nav, thead")) return false;
      return (kind === "item" || search.index.all("td, [role=cell], [role=gridcell]").length === 0) && fit <= Fit.part ? true : void 0;
    }
    const control = closest(element2, isControl);
    if (control && !closest(element2, HEADINGS)) {
      if (kind === "menu" || noun === "tab" || control.matches(OPENS_SOMETHING))
        return kind !== "dialog" && kind !== "notice";
      return closest(control, "nav, aside") || !control.matches(\`:has(\${HEADINGS})\`) ? false : void 0;
    }
    const has = (selector) => extentOf(place).some((part) => part.matches(selector) || part.querySelector(selector));
    switch (kind) {
      case "dialog":
        return closest(element2, (outer) => /fixed|absolute/.test(getComputedStyle(outer).position)) !== void 0 && !closest(element2, "header, nav, aside");
      case "table":
        return has(AREAS.table) || has("[class*=table i], [class*=grid i], [class*=row i]") && void 0;
      case "form":
        return has(FIELDS);
      case "notice":
        return true;
      default:
        return fit <= Fit.part || closest(element2, TITLES) ? true : void 0;
    }
  }

  // src/matching/choose.ts
  function nth(items, ordinal) {
    const item = items.at(ordinal > 0 ? ordinal - 1 : ordinal);
    return item === void 0 ? [] : [item];
  }

  // src/shared/cached.ts
  function cached(cache, key, compute) {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key);
  }

  // src/browser/in-page/colours.ts
  var names = /* @__PURE__ */ new Map();
  var HUES = [
    [15, "red"],
    [42, "orange"],
    [68, "yellow"],
    [170, "green"],
    [255, "blue"],
    [300, "purple"],
    [335, "pink"],
    [360, "red"]
  ];
  var COLOUR_WORDS = /^(red|orange|yellow|green|blue|purple|pink|gr[ae]y|black|white)$/;
  function coloursOf(element2) {
    const backgrounds = [...ancestry(element2)].slice(0, 3).map((outer) => nameOf(getComputedStyle(outer).backgroundColor));
    return [nameOf(getComputedStyle(element2).color), backgrounds.find(Boolean)].filter((name) => name !== void 0);
  }
  function nameOf(colour) {
    return cached(names, colour, () => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      const [r = 0, g = 0, b = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
      if (alpha === 0) return void 0;
      const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
      if (most - least < (least > 200 ? 12 : 45)) return most < 70 ? "black" : least > 235 ? "white" : "grey";
      const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180 / Math.PI + 360) % 360;
      return HUES.find(([end]) => hue <= end)?.[1];
    });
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
      let found2 = this.#selected.get(selector);
      if (!found2) {
        found2 = this.roots.flatMap((root) => [...root.querySelectorAll(selector)]);
        this.#selected.set(selector, found2);
      }
      return found2;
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
    names(element2) {
      return cached(this.#names, element2, namesOf);
    }
    visibility(element2) {
      return cached(this.#visibility, element2, visibilityOf);
    }
    /** The elements whose own text has the name's rarest word, or a piece of it, as in "<b>Por</b>to". */
    holders(name) {
      return cached(this.#holders, name, () => {
        const { texts, keys: keys2 } = this.index;
        const having = (word) => texts.filter((text, at) => {
          const key = keys2[at];
          return key.includes(word) || key !== "" && word.startsWith(key) && squash(shortTextOf(text.parentElement?.parentElement)).includes(word);
        });
        const words = tellingWords(name);
        const rarest = words.length > 0 ? words.map(having).reduce((a, b) => b.length < a.length ? b : a) : texts.filter(({ data }) => data.includes(name.trim()));
        return [...new Set(rarest.flatMap((text) => parentOf(text) ?? []))].filter(
          (element2) => !NOT_SHOWN.has(element2.localName)
        );
      });
    }
    /** The controls that might have the name, or a word for the same thing. */
    controlsNear(name, selector = CONTROLS, followsLinks = false) {
      return cached(this.#controls, \`\${selector} \${followsLinks} \${name}\`, () => {
        const all = this.index.all(selector);
        if (all.length <= FEW) return all;
        const synonyms = [.../* @__PURE__ */ new Set([...purposeWords(name), ...pageWords(name)])];
        const holders = [name, ...synonyms.length > 1 ? synonyms : []].flatMap((word) => this.holders(word));
        const around = /* @__PURE__ */ new Set();
        for (const holder of holders) {
          for (let element2 = holder; element2 && !around.has(element2); element2 = parentOf(element2))
            around.add(element2);
        }
        const has = probeFor(name, [...synonyms, ...iconWords(name)]);
        const hasAny = (element2, names2) => names2.some((attribute) => has(element2.getAttribute(attribute)));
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
            return hasAny(control, NAMING_ATTRIBUTES) || hasAny(control, FIELD_ATTRIBUTES) || [...ancestry(control)].slice(1, 7).some((outer) => around.has(outer) || has(outer.getAttribute("aria-label")));
          }
          return has(control.textContent) || has(control.outerHTML.slice(0, 3e3));
        });
      });
    }
    /** The smallest visible elements that show the name: as all their text, as a part of it, or as some of its words. */
    textsFor(name) {
      return cached(this.#texts, name, () => {
        const found2 = /* @__PURE__ */ new Map();
        const longest = squash(name).length + 400;
        for (const holder of this.holders(name)) {
          const element2 = [...ancestry(holder)].slice(0, 4).find((outer) => squash(shortTextOf(outer)).includes(squash(name))) ?? holder;
          if (found2.has(element2) || !mayShow(element2, name) || this.visibility(element2) === "hidden") continue;
          const fit = fitOfText(element2, name, longest);
          if (fit !== void 0) found2.set(element2, fit);
        }
        return [...found2].map(([element2, fit]) => ({ element: element2, fit }));
      });
    }
  };
  function mayShow(element2, name) {
    const text = element2 instanceof HTMLSlotElement ? element2.assignedNodes().map((node) => node.textContent).join("") : element2.textContent;
    return squash(text ?? "").includes(squash(name));
  }
  function fitOfText(element2, name, longest) {
    const isApart = (inner) => inner.matches(\`\${CONTROLS}, ul, ol, div, p, table\`);
    const texts = [
      visibleText(element2, isApart),
      ...(element2.textContent?.length ?? 0) < longest * 3 ? [visibleText(element2)] : []
    ];
    const whole = texts.map((text) => fitOf(name, text)).find((fit) => fit !== void 0);
    if (whole !== void 0) return whole;
    const pieces = childrenOf(element2).slice(0, 4).map((child) => child.textContent ?? "").filter((text) => text.trim());
    const start = pieces.findIndex((_, index) => fitOf(name, pieces.slice(0, index + 1).join(" ")) !== void 0);
    if (start > 0) return Fit.loose;
    if (start === 0 && element2.matches(HEADINGS) || texts.some((text) => isPartOf(name, text) || element2.matches(HEADINGS) && sameButForArticles(name, text)))
      return Fit.part;
    return texts.some((text) => text.length < longest && mentions(name, text)) ? Fit.within : void 0;
  }
  function tellingWords(name) {
    const words = wordsOf(name).map(squash);
    const telling = words.filter((word) => !/^(the|an?|and|my|your|address|number|code|full)$/.test(word));
    return (telling.length > 0 ? telling : words).slice(0, 8);
  }
  function shortTextOf(element2) {
    return element2 && !element2.children[30] && !element2.matches("table, body, html, main") ? element2.textContent ?? "" : "";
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

  // src/browser/in-page/places.ts
  var LANDMARKS = ["dialog", "footer", "menu", "header", "sidebar", "form", "table", "main"];
  var LONGEST_TEXT = 80;
  var LINES_OF_RECORD = 3;
  function surroundingsOf(element2) {
    const outers = [...ancestry(element2)].slice(1);
    const cell = element2.closest("td");
    const box = outers.slice(0, 6).find((outer) => shortTextOf(outer) && linesBeside(element2, outer).length > 0);
    const titles = [closest(element2, "fieldset")?.querySelector("legend"), headingAbove(element2)];
    const labels = outers.map((outer) => outer.getAttribute("aria-label") ?? "");
    return {
      ...recordTextsOf(element2),
      column: linesBeside(element2, cell?.closest("table")?.rows[0]?.querySelectorAll("th")[cell.cellIndex]).slice(0, 1),
      sections: [
        ...titles.flatMap((title) => linesBeside(element2, title).slice(0, 1)),
        ...labels.filter(isShort).slice(0, 2)
      ],
      neighbours: linesBeside(element2, box).slice(0, 2),
      block: outers.filter(isRepeated).slice(0, 2).flatMap(firstTexts),
      landmarks: LANDMARKS.filter((kind) => closest(element2, AREAS[kind] ?? DIALOGS))
    };
  }
  function recordTextsOf(element2) {
    const linesOf = (selector) => linesBeside(element2, closest(element2, selector));
    return {
      row: linesOf(ROWS).slice(0, LINES_OF_RECORD),
      item: linesOf(\`\${ITEMS}, .card, .tile, .product\`).slice(0, LINES_OF_RECORD)
    };
  }
  function linesBeside(element2, area) {
    if (!area || area === element2) return [];
    const text = visibleText(area, (inner) => inner === element2 || inner.matches(\`button, \${FIELDS}\`));
    const lines = [...new Set(text.split("\\n"))].filter(isShort);
    const hasLetter = (line) => Number(/\\p{L}/u.test(line));
    return lines.sort((a, b) => hasLetter(b) - hasLetter(a));
  }
  function isRepeated(box) {
    const isAlike = (other) => other?.localName === box.localName && other.classList[0] === box.classList[0];
    return !box.matches("td, tr") && (isAlike(box.previousElementSibling) || isAlike(box.nextElementSibling));
  }
  function firstTexts(box) {
    const texts = [];
    const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    while (texts.length < LINES_OF_RECORD && walker.nextNode()) {
      const text = collapse(walker.currentNode.textContent ?? "");
      if (isShort(text)) texts.push(text);
    }
    return texts;
  }
  function isShort(text) {
    return text.length <= LONGEST_TEXT && /[\\p{L}\\p{N}]/u.test(text);
  }
  function headingAbove(element2) {
    for (const outer of [...ancestry(element2)].slice(0, 8)) {
      let sibling = outer.previousElementSibling;
      for (let passed = 0; sibling && passed < 30; passed++, sibling = sibling.previousElementSibling) {
        const isTitleBar = sibling.childElementCount <= 3 && !sibling.matches(outer.localName === "div" ? "table" : \`table, \${outer.localName}\`);
        const heading = sibling.matches(HEADINGS) ? sibling : isTitleBar && sibling.querySelector(\`:scope > :is(\${HEADINGS})\`);
        if (heading) return heading;
      }
    }
    return void 0;
  }

  // src/browser/in-page/qualifiers.ts
  var STATES = {
    disabled: isDisabled,
    enabled: (element2) => !isDisabled(element2),
    checked: (element2) => isChecked(element2) === true,
    unchecked: (element2) => isChecked(element2) === false,
    selected: (element2) => isChecked(element2) === true,
    visible: () => true,
    submit: (element2) => element2.type === "submit",
    left: (element2) => centerOf(element2).x < innerWidth / 2,
    right: (element2) => centerOf(element2).x > innerWidth / 2,
    upper: (element2) => centerOf(element2).y < innerHeight / 2,
    lower: (element2) => centerOf(element2).y > innerHeight / 2
  };
  function explainsQualifiers(element2, { qualifiers = [] }) {
    return qualifiers.every((word) => {
      if (Object.hasOwn(STATES, word)) return STATES[word]?.(element2);
      if (COLOUR_WORDS.test(word) && coloursOf(element2).includes(word.replace("gray", "grey"))) return true;
      const stem = stemOf(squash(word));
      return wordsAround(element2).some((other) => stemOf(other) === stem);
    });
  }
  function stemOf(word) {
    return word.replace(/(?<=.{3})(ie|e|y)?s?$/, "");
  }
  function wordsAround(element2) {
    const around = [...ancestry(element2)];
    const titles = [
      closest(element2, \`\${ROWS}, \${ITEMS}\`),
      closest(element2, "table")?.querySelector("caption, tr"),
      closest(element2, "fieldset")?.querySelector("legend"),
      headingAbove(element2),
      document.querySelector("h1")
    ];
    return [
      ...around.flatMap(codeWords),
      ...[
        ...around.flatMap((outer) => [outer.localName, outer.getAttribute("role"), outer.getAttribute("aria-label")]),
        ...titles.map((title) => title && visibleText(title)),
        displayName(element2),
        document.title,
        location.pathname.replaceAll("/", " ")
      ].flatMap((text) => wordsOf(text ?? ""))
    ];
  }

  // src/browser/in-page/scope.ts
  var BOUNDARIES = \`\${ROWS}, \${ITEMS}, \${DIALOGS}, fieldset, details, nav\`;
  var MOST_PLACES = 50;
  function inScope(search, elements2, scope, accepts) {
    if (!scope) return elements2.filter(accepts);
    if (elements2.length === 0) return [];
    const found2 = placesIn(search, scope).flatMap((place) => {
      if (scope.kind === "column" && closest(place.element, "th"))
        return inColumn(place.element, elements2).filter(accepts);
      const inside = place.isArea ? elements2.filter((element2) => holds(place.element, element2) && accepts(element2)) : [];
      if (place.isArea && (scope.relation === "in" || inside.length > 0 || place.element.matches(BOUNDARIES)))
        return ownItems(place.element, inside);
      return nearest(place.element, elements2, scope, accepts);
    });
    return [...new Set(found2)];
  }
  function placesIn(search, scope) {
    const cells = cellsFor(search, scope);
    if (cells) return cells;
    const places = placesFor(search, scope).filter(({ element: element2 }) => explainsQualifiers(element2, scope));
    const kept = new Set(
      inScope(
        search,
        places.map(({ element: element2 }) => element2),
        scope.scope,
        () => true
      )
    );
    const titles = scope.kind === "item" && /^(column|section)$/.test(scope.scope?.kind ?? "") ? placesFor(search, scope.scope) : [];
    const inOuter = places.filter(
      ({ element: element2 }) => kept.has(element2) && !titles.some((title) => holds(element2, title.element))
    );
    if (scope.ordinal) return nth(inOuter, scope.ordinal);
    return scope.name !== void 0 && inOuter.length > MOST_PLACES ? [] : inOuter;
  }
  function cellsFor(search, { name, kind, scope }) {
    const headers = name && scope && (kind ?? "column") === "column" ? headersNamed(search, name) : [];
    if (!scope || headers.length === 0) return void 0;
    const rows = placesIn(search, { ...scope, kind: scope.kind ?? "row" }).flatMap(
      ({ element: element2 }) => closest(element2, ROWS) ?? []
    );
    if (rows.length === 0) return scope.kind === "row" ? [] : void 0;
    return headers.flatMap((header) => cellsUnder(header, rows)).map((element2) => ({ element: element2, fit: Fit.exact, isArea: true }));
  }
  function ownItems(area, inside) {
    const own = area.matches(ITEMS) ? inside.filter((element2) => closest(element2, ITEMS) === area) : [];
    return own.length > 0 ? own : inside;
  }
  function inColumn(header, elements2) {
    const table = closest(header, "table");
    const box = boxOf(closest(header, "th") ?? header);
    return elements2.filter((element2) => table?.contains(element2) && inSameColumn(boxOf(element2), box));
  }
  function nearest(anchor, elements2, scope, accepts) {
    const level = headingLevel(anchor);
    const anchorBox = textBox(anchor);
    let branch = anchor;
    for (const outer of ancestry(anchor)) {
      const found2 = elements2.filter(
        (element2) => holds(outer, element2) && isOnSide(element2, anchorBox, scope) && accepts(element2)
      );
      if (found2.length > 0) {
        const mine = found2.filter(
          (element2) => level === void 0 ? !isInRivalItem(element2, branch, outer, scope) : isUnderHeading(element2, closest(anchor, HEADINGS) ?? anchor, level, outer)
        );
        return level === void 0 ? closestByLayout(mine, anchor, anchorBox, outer, scope) : mine;
      }
      if (outer.matches(BOUNDARIES) || level !== void 0 && outer.matches("section, form, aside") && outer.childElementCount > 1)
        break;
      branch = outer;
    }
    return [];
  }
  function textBox(element2) {
    const range = document.createRange();
    range.selectNodeContents(element2);
    const box = range.getBoundingClientRect();
    return box.height > 0 ? box : boxOf(element2);
  }
  function isOnSide(element2, anchor, { relation }) {
    if (relation === "below") return boxOf(element2).bottom > anchor.top;
    return relation !== "above" || boxOf(element2).top < anchor.bottom;
  }
  function isUnderHeading(element2, heading, level, outer) {
    const peers = [...outer.querySelectorAll(HEADINGS)].filter(
      (other) => other !== heading && (headingLevel(other) ?? 9) <= level && other.checkVisibility()
    );
    if (inPageOrder(heading, element2) > 0) return peers.length === 0 && !outer.matches("body, main");
    const branch = closest(element2, (current3) => current3.parentElement === outer);
    return !peers.some(
      (peer) => inPageOrder(heading, peer) < 0 && (inPageOrder(peer, element2) < 0 || branch?.contains(peer) && !branch.contains(heading) && branch.localName === closest(heading, (current3) => current3.parentElement === outer)?.localName)
    );
  }
  function isInRivalItem(element2, branch, outer, { relation, kind }) {
    if (branch === outer || outer.matches(\`\${ROWS}, \${ITEMS}\`)) return false;
    const item = closest(element2, \`\${ROWS}, \${ITEMS}\`);
    const isTitle = relation !== "near" && kind !== "row" && kind !== "item" && item && inPageOrder(branch, item) < 0;
    if (item && holds(outer, item) && !holds(item, branch) && !isTitle) return true;
    const other = closest(element2, (current3) => current3.parentElement === outer);
    if (!other || other === element2 || other.localName !== branch.localName || other.classList[0] !== branch.classList[0])
      return false;
    return visibleText(other, (inner) => inner.matches(\`\${CONTROLS}, label\`)) !== "" && !(branch.childElementCount === 0 && other.matches(":has(label, input)") && !other.className);
  }
  function closestByLayout(found2, anchor, anchorBox, outer, { relation }) {
    if (found2.every((element2) => holds(anchor, element2))) return found2;
    const beside = found2.filter((element2) => onSameLine(boxOf(element2), anchorBox));
    if (beside.length > 0 && relation !== "in") {
      const [next] = beside.filter((element2) => inPageOrder(anchor, element2) < 0);
      const isRepeated2 = beside.length > 1 && new Set(beside.map((element2) => element2.textContent)).size === 1;
      return isRepeated2 && next ? [next] : beside;
    }
    if (!outer.matches("body, main, html")) return found2;
    const isNeighbour = (element2) => {
      const box = boxOf(element2);
      return onSameLine(box, anchorBox) || inSameColumn(box, boxOf(anchor)) && box.top >= anchorBox.top && box.top - anchorBox.bottom < 30;
    };
    return found2.filter(isNeighbour);
  }

  // src/browser/in-page/non-controls.ts
  function picturesFor(search, name, reading) {
    const selector = reading.kind === "icon" ? "img, svg, i, [title], [aria-label], [class*=icon]" : "img[alt], [title], [aria-label], svg:has(> title)";
    return search.controlsNear(name, selector).filter(
      (element2) => !closest(element2, isControl) && (element2.matches("svg") || squash(element2.textContent ?? "").length <= 1)
    );
  }
  function plainMatches(search, purpose, reading, name, pictures) {
    const matches = /* @__PURE__ */ new Map();
    const texts = purpose === "field" || purpose === "toggle" ? [] : search.textsFor(name).filter(
      ({ fit }) => fit <= (purpose === "option" || purpose === "thing" || reading.kind === "heading" ? Fit.part : Fit.loose)
    );
    const pictured = pictures.flatMap((element2) => {
      const fit = search.visibility(element2) === "hidden" ? void 0 : fitOfControl(element2, search.names(element2), reading, purpose);
      return fit === void 0 ? [] : [{ element: element2, fit }];
    });
    for (const { element: element2, fit } of [...texts, ...pictured]) {
      const control = closest(element2, isControl);
      if (control && !/clickable|combobox/.test(roleOf(control))) continue;
      if (closest(element2, "label")?.control) continue;
      if (purpose === "option" && !isInOpenedList(element2)) continue;
      const clickable = [...ancestry(element2)].slice(0, 6).find(looksClickable);
      const isWhole = clickable && squash(clickable.textContent ?? "") === squash(element2.textContent ?? "");
      const hasHandler = clickable ?? [...ancestry(element2)].slice(0, 3).find((outer) => outer !== document.body && listensTo(outer, "click"));
      const isNamedAsText = reading.kind === "heading" || reading.kind === "text";
      const isProse = !isNamedAsText && closest(element2, \`\${HEADINGS}, p, label\`) !== void 0 || reading.kind && /^(button|link|checkbox|radio|field)$/.test(reading.kind);
      if (!clickable && purpose !== "thing" && purpose !== "option" && (isProse && !(hasHandler && element2.matches(HEADINGS)) || !/click|choose|file/.test(purpose)))
        continue;
      const inert = !clickable && purpose !== "option";
      matches.set(element2, { element: element2, fit: clickable && !isWhole ? Math.max(fit, Fit.part) : fit, inert });
    }
    return matches;
  }
  function findDrawnLists(search, { scope }, name) {
    const DRAWN = "[class*=select i], [class*=dropdown i], [class*=picker i], [aria-haspopup]";
    const labels = search.textsFor(name).filter(({ fit }) => fit <= Fit.loose);
    const lists = labels.flatMap(({ element: element2 }) => {
      const next = element2.nextElementSibling ?? element2.parentElement?.nextElementSibling;
      const list = next?.matches(DRAWN) ? next : next?.childElementCount === 1 && next.querySelector(\`:scope > :is(\${DRAWN})\`);
      return list && search.visibility(list) === "visible" ? [list] : [];
    });
    return inScope(search, lists, scope, () => true).map((element2) => ({ element: element2, fit: Fit.part }));
  }

  // src/browser/in-page/find.ts
  var ROLES_FOR = {
    field: /textbox|select|combobox/,
    list: /textbox|select|combobox|button|clickable/,
    toggle: /checkbox|radio|button|option/,
    file: /file|button|clickable/,
    visit: /link|button|tab|menuitem|clickable/
  };
  function find(search, query) {
    const { purpose, reading, listsAll } = query;
    if (listsAll) return findAll(search, purpose, reading);
    if (reading.selector) {
      const accepts = (element2) => explainsQualifiers(element2, reading);
      return inOrder(
        inScope(search, selected(search, reading.selector, purpose === "file"), reading.scope, accepts).map(
          (element2) => ({
            element: element2,
            fit: Fit.exact
          })
        )
      );
    }
    if (purpose === "submit")
      return inScope(search, submitButtons(search, !reading.scope), reading.scope, () => true).map((element2) => ({
        element: element2,
        fit: Fit.exact
      }));
    const { name, kind } = reading;
    const isArea = kind !== void 0 && !isControlKind(kind) && kind !== "text";
    if (purpose === "area")
      return name === void 0 && !isArea ? findByKind(search, purpose, reading) : findAreas(search, query);
    if (query.isCheck && purpose === "field" && isArea) return [];
    const pointsAnywhere = /click|thing|choose/.test(purpose);
    if (name === void 0)
      return isArea ? pointsAnywhere ? findAreas(search, query) : [] : findByKind(search, purpose, reading);
    if (purpose === "thing" && isArea && kind !== "heading" && kind !== "image") return findAreas(search, query);
    const found2 = findByName(search, purpose, reading, name);
    if (found2.length > 0) return found2;
    if (purpose === "list" || purpose === "field") return findDrawnLists(search, reading, name);
    if (kind === "row" || kind === "item") return pointsAnywhere ? findAreas(search, query) : [];
    return purpose === "thing" && !reading.literal && !kind ? codedAreas(search, name) : [];
  }
  function suits(element2, purpose) {
    const role = roleOf(element2);
    if (purpose === "toggle" && /button|option/.test(role)) return isChecked(element2) !== void 0;
    if (purpose === "option") return !/textbox|select|combobox/.test(role) && isInOpenedList(element2);
    if (purpose === "choose") return !/textbox|select|combobox/.test(role);
    return ROLES_FOR[purpose]?.test(role) ?? true;
  }
  function findAreas(search, { reading, isCheck }) {
    return placesIn(search, { ...reading, ordinal: void 0 }).flatMap((found2) => {
      const header = reading.kind === "column" && isCheck && !found2.isArea ? closest(found2.element, "th, [role=columnheader]") : void 0;
      const cells = header ? cellsUnder(header) : isCheck && reading.kind === "row" && !found2.isArea && cellsInLine(found2.element);
      const place = cells ? { ...found2, isArea: true, cells } : found2;
      const isOfItsKind = !isCheck || isPlaceOfKind(search, place, reading);
      if (isOfItsKind === false) return [];
      return {
        element: place.element,
        fit: place.fit,
        isDoubtful: isOfItsKind === void 0,
        // Working out an extent reads the text around it, which is too slow for every row of a long table.
        get extent() {
          return extentOf(place);
        }
      };
    });
  }
  function findAll(search, purpose, { scope }) {
    const marked = search.index.all(":is([id], [data-testid], [data-test], [data-cy]):is(div, span, li, img, svg, i)").slice(0, 500);
    const pool = [
      .../* @__PURE__ */ new Set([...search.index.all(CONTROLS), ...marked.filter((element2) => !closest(element2, CONTROLS))])
    ];
    const isInRow = (element2) => Number(element2.closest("tr") !== null);
    const likeliest = scope || pool.length <= 400 ? pool : pool.sort((a, b) => isInRow(a) - isInRow(b)).slice(0, 400);
    const accepts = (element2) => (isControl(element2) || roleOf(element2) === "clickable") && suits(element2, purpose) && isPresent(search, element2);
    const found2 = inScope(search, likeliest, scope, accepts).map((element2) => ({ element: element2, fit: Fit.exact }));
    return pool.length <= 400 ? inOrder(found2) : found2;
  }
  function findByKind(search, purpose, reading) {
    const { kind, scope } = reading;
    const pool = search.index.all(
      purpose === "file" ? "input[type=file]" : purpose === "choose" ? \`\${CONTROLS}, option\` : CONTROLS
    );
    const accepts = (element2) => kind !== void 0 && kind !== "text" && isOfKind(element2, kind) && suits(element2, purpose) && (purpose === "file" || isPresent(search, element2));
    return inOrder(inScope(search, pool, scope, accepts).map((element2) => ({ element: element2, fit: Fit.exact })));
  }
  function findByName(search, purpose, reading, name) {
    const found2 = /* @__PURE__ */ new Map();
    const selector = purpose === "field" ? FIELDS : purpose === "choose" ? \`\${CONTROLS}, option\` : purpose === "thing" ? \`\${CONTROLS}, [multiple] > option\` : CONTROLS;
    const controls = new Set(search.controlsNear(name, selector, purpose === "visit"));
    const texts = purpose === "field" ? [] : search.holders(name).filter((holder) => !controls.has(holder));
    const pictures = /click|thing/.test(purpose) ? picturesFor(search, name, reading) : [];
    let plain2;
    const accepts = (element2) => {
      if (controls.has(element2) && (isControl(element2) || element2 instanceof HTMLOptionElement)) {
        if (!suits(element2, purpose) || !isPresent(search, element2)) return false;
        const fit = fitOfControl(element2, search.names(element2), reading, purpose) ?? fitWithScope(search, element2, reading);
        if (fit !== void 0) found2.set(element2, { element: element2, fit });
        return fit !== void 0;
      }
      plain2 ??= plainMatches(search, purpose, reading, name, pictures);
      const match = [...ancestry(element2)].slice(0, 4).map((outer) => plain2?.get(outer)).find(Boolean);
      if (match) found2.set(element2, match);
      return match !== void 0;
    };
    const outside = texts.filter(
      (text) => !closest(text, (outer) => controls.has(outer) && /^(a|button)$/.test(outer.localName))
    );
    const inPlace = inScope(search, [...controls, ...outside, ...pictures], reading.scope, accepts).map(
      (element2) => found2.get(element2)
    );
    const distinct = [...new Map(inPlace.map((match) => [match.element, match])).values()];
    const explained = distinct.filter(
      (match) => mightBeOfKind(match, reading, purpose) && explainsQualifiers(match.element, reading)
    );
    return inOrder(innermost(reading.isInPath ? inOpenMenu(search, explained) : explained));
  }
  function inOpenMenu(search, found2) {
    const menus = search.index.all(POPUP_MENUS).filter((menu) => isVisible(menu) && !closest(menu, \`[role=listbox], \${AREAS.sidebar}\`));
    return found2.filter(({ element: element2 }) => menus.length === 0 || menus.some((menu) => holds(menu, element2)));
  }
  function fitWithScope(search, control, { name = "", scope }) {
    const spoken = ["", "for ", "of "].map((joiner) => \`\${name} \${joiner}\${scope?.name}\`);
    const isCalledSo = squash(name) && scope?.name && search.names(control).own.some((own) => spoken.some((words) => fitOf(words, own) !== void 0));
    return isCalledSo ? Fit.loose : void 0;
  }
  function innermost(found2) {
    if (found2.length > 200) return found2;
    return found2.filter(
      (outer) => !found2.some(
        (inner) => inner !== outer && holds(outer.element, inner.element) && inner.fit <= outer.fit && !(inner.inert && !outer.inert)
      )
    );
  }
  function inOrder(found2) {
    return found2.sort((a, b) => inPageOrder(a.element, b.element));
  }

  // src/browser/in-page/keys.ts
  var keys = /* @__PURE__ */ new WeakMap();
  var elements = {};
  var count = 0;
  function keyOf(element2) {
    let key = keys.get(element2);
    if (key === void 0) {
      key = \`\${performance.timeOrigin}/\${count++}\`;
      keys.set(element2, key);
      elements[key] = new WeakRef(element2);
    }
    return key;
  }
  function elementWithKey(key) {
    const element2 = elements[key]?.deref();
    return element2?.isConnected ? element2 : void 0;
  }

  // src/browser/in-page/identity.ts
  var WITHOUT_ARIA_ROLE = {
    textbox: "textbox",
    combobox: "combobox",
    file: "button",
    button: "button",
    image: "img"
  };
  function identityOf(element2, names2) {
    return { key: keyOf(element2), role: ariaRoleOf(element2), name: displayName(element2, names2) };
  }
  function identityOfArea(area, needsName) {
    const name = needsName ? area.getAttribute("aria-label") ?? visibleText(area).split("\\n")[0] ?? "" : "";
    return { key: keyOf(area), role: ariaRoleOf(area), name };
  }
  function ariaRoleOf(element2) {
    return getRole(element2) ?? WITHOUT_ARIA_ROLE[roleOf(element2)] ?? "generic";
  }

  // src/language/tones.ts
  var ERROR = /\\b(errors?|fail(s|ed|ure)?|invalid|incorrect|wrong|declined|denied|rejected|refused|forbidden|unauthori[sz]ed|expired|exception|oops|sorry|unable|unavailable|cannot|can't|could(n't| not)|not (found|valid|allowed|recogni[sz]ed)|(do|does)(n't| not) (match|exist|recogni[sz]e)|is required|must|too (short|long|many|large|weak)|already (exists|taken|in use|registered)|try again|please (enter|fill|select|choose|provide))\\b|^required\\.?$/i;
  var NO_ERROR = /\\b(no|0|zero|without) (\\w+ )?(errors?|fail\\w*)\\b|\\b(errors?|fail\\w*):? 0\\b|\\b(can't|cannot) be undone/i;
  var SUCCESS = /\\b(success(ful(ly)?)?|saved|created|updated|added|deleted|removed|sent|submitted|confirmed|complete[d]?|done|thanks?)\\b/i;
  function readsAsError(text) {
    return ERROR.test(text) && !NO_ERROR.test(text);
  }
  function readsAsSuccess(text) {
    return SUCCESS.test(text) && !readsAsError(text) && !/\\b(not|no|never)\\b|n't/i.test(text);
  }
  function saysEmpty(text) {
    return /\\b(is empty|nothing|no (\\w+ ){0,2}\\w+s\\b|no \\w+ (found|yet|available|left)|no data|0 \\w+s\\b)|^empty\\b/im.test(
      text
    );
  }

  // src/browser/in-page/messages.ts
  var LONGEST_MESSAGE = 400;
  var NOT_A_MESSAGE = "a[href], button, [role=button], nav, th, option, script, style, textarea";
  var MARKUP = {
    error: /^(errors?|errorlist|errornote|invalid|failure)$/,
    warning: /^(warn|warning|caution)$/,
    success: /^success$/
  };
  function messagesIn(search, roots) {
    const isInside = (element2) => !roots || roots.some((root) => holds(root, element2));
    const holders = new Set(
      search.index.texts.flatMap((text) => text.isConnected && /\\p{L}/u.test(text.data) && parentOf(text) || [])
    );
    const texts = [...holders].filter((holder) => isInside(holder) && !closest(holder, NOT_A_MESSAGE)).flatMap((holder) => {
      const tones = tonesOf(holder);
      const text = tones.length > 0 && isVisible(holder) ? shownText(holder) : "";
      return text ? tones.map((tone) => ({ ...tone, text })) : [];
    });
    const fields = search.index.all(FIELDS).filter((field) => isInside(field) && field.matches("[aria-invalid=true], :user-invalid") && isVisible(field));
    return [...texts, ...fields.map(messageOfField)];
  }
  function messageOfField(field) {
    const isSure = field.matches("[aria-invalid=true], :focus");
    return { text: \`\${displayName(field) || "a field"} is marked as invalid\`, tone: "error", isSure };
  }
  function tonesOf(holder) {
    const text = collapse(shortTextOf(holder));
    const wrappers = [...ancestry(holder)].slice(0, 4).filter((outer) => {
      const { length } = shortTextOf(outer);
      return length > 0 && length <= LONGEST_MESSAGE;
    });
    const classes = wrappers.flatMap(
      (outer) => [outer.id, outer.getAttribute("data-testid") ?? "", ...outer.classList].filter((name) => !name.includes(":")).flatMap(wordsOfCode)
    );
    const marked = Object.keys(MARKUP).find(
      (tone) => classes.some((word) => MARKUP[tone].test(word)) || new RegExp(\`^\${tone}(\\\\s*[:!]|\\\\s+\\\\d|$)\`, "i").test(text)
    );
    if (marked) return [{ tone: marked, isSure: !closest(holder, "td") }];
    const isNotice = wrappers.some((outer) => outer.matches(NOTICES));
    const colours = coloursOf(holder);
    const hasColour = (...wanted) => colours.some((colour) => wanted.includes(colour)) && (isNotice || text.split(" ").length > 2 || readsAsError(text));
    const signs = [
      [
        "error",
        hasColour("red") || isNotice && classes.includes("danger"),
        readsAsError(text) && text.length <= LONGEST_MESSAGE
      ],
      ["warning", hasColour("orange", "yellow"), false],
      ["success", hasColour("green"), readsAsSuccess(text)]
    ];
    const tones = signs.filter(([, colour, wording]) => colour || wording).map(([tone, colour, wording]) => ({ tone, isSure: colour && wording || isNotice }));
    if (tones.length > 0 || !wrappers.some((outer) => outer.matches("[role=alert]"))) return tones;
    return ["error", "warning", "success"].map((tone) => ({ tone, isSure: false }));
  }
  function surroundingsOf2(field) {
    const isOwn = (outer) => outer.querySelectorAll(FIELDS).length <= 1 && !outer.matches("form, body");
    const wrapper = [...ancestry(field)].slice(0, 5).findLast(isOwn) ?? field;
    const following = [];
    for (let next = wrapper.nextElementSibling; next && following.length < 2; next = next.nextElementSibling) {
      if (next.matches(\`label, button, \${FIELDS}\`) || next.querySelector(FIELDS)) break;
      following.push(next);
    }
    return [wrapper, ...following, ...byIds(field, "aria-describedby"), ...byIds(field, "aria-errormessage")];
  }

  // src/browser/in-page/reactions.ts
  var MOST_CHANGES2 = 200;
  var changed = /* @__PURE__ */ new Set();
  var observer;
  function recordReactions() {
    changed.clear();
    observer?.disconnect();
    observer = new MutationObserver((records) => {
      for (const { type, addedNodes, target, attributeName, oldValue } of records) {
        const isRevealed = attributeName === "hidden" || /display: ?none|\\b(hidden|hide|d-none)\\b/.test(oldValue ?? "");
        if (type === "attributes" && !isRevealed) continue;
        for (const node of type === "childList" ? addedNodes : [target]) changed.add(node);
      }
      if (changed.size > MOST_CHANGES2) observer?.disconnect();
    });
    observer.observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["hidden", "style", "class"],
      attributeOldValue: true
    });
  }
  function reactions() {
    const elements2 = [
      ...new Set([...changed].flatMap((node) => (node instanceof Element ? node : parentOf(node)) ?? []))
    ];
    const shown = elements2.filter((element2) => element2.isConnected && isVisible(element2));
    const isRefusal = shown.length > 0 && messagesIn(new Search(), shown).some(({ tone }) => tone !== "success");
    return isRefusal ? [] : shown;
  }
  function reactionText() {
    return reactions().map((element2) => visibleText(element2)).join("\\n");
  }

  // src/browser/in-page/results.ts
  var found = [];

  // src/matching/identifiers.ts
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

  // src/shared/secret-names.ts
  var PASSWORD_WORDS = "password|secret";
  var TOKEN_WORDS = "token";
  var COMMON_WORDS = \`\${PASSWORD_WORDS}|\${TOKEN_WORDS}|key\`;
  var VARIABLE = new RegExp(\`\${COMMON_WORDS}|credential|pass(?:wd|phrase|_|$)\`, "i");
  var HEADER = new RegExp(\`\${COMMON_WORDS}|auth|session|cookie|bypass\`, "i");
  var SERVICE_PARAMETER = new RegExp(\`\${COMMON_WORDS}|auth|credential|pass|sig|^code$\`, "i");
  var LINK_PARAMETER = new RegExp(\`(?:\${COMMON_WORDS}|auth|session|code|sig\\\\w*)=\`, "i");
  var KEY_KINDS = "api|access|secret|private|signing|encryption|license|account|auth|session|master|subscription";
  var PASSWORD_FIELD = new RegExp(
    \`(?:\${PASSWORD_WORDS}|pass_?(?:word|wd|phrase|code)|(?:^|_)(?:pass|pwd|pin|otp|cvv|cvc))s?(?:_?(?:confirm|confirmation|hash|digest|value|\\\\d))?$\`
  );
  var TOKEN_FIELD = new RegExp(
    \`(?:\${TOKEN_WORDS}|credentials?|signature|(?:\${KEY_KINDS})_?keys?(?:_base)?|sess(?:ion)?(?:_?id)?|(?:^|_)(?:auth|sid|sig|jwt|csrf|xsrf))$\`
  );
  function hasSecretParameter(address) {
    return LINK_PARAMETER.test(address);
  }

  // src/browser/in-page/snapshot.ts
  var MOST_OTHERS = 80;
  var STATE = /active|hover|focus|select|open|show|valid|dirty|touched|pristine|empty|checked|loading|ripple/i;
  var MOMENT = /(?:\\d{4}-\\d\\d-\\d\\d[T ])?\\d\\d?:\\d\\d[\\d:.]*Z?|\\d{9,}|\\d+ \\w+ ago/g;
  function descriptionOf(search, target) {
    const element2 = target.matches(CONTROLS) ? target : identifiable(target);
    const attribute = (name) => collapse(element2.getAttribute(name) ?? "");
    const row = rowOf(element2);
    const heading = element2.closest(DIALOGS) ?? headingAbove(element2);
    const all = {
      role: roleOf(element2),
      tag: element2.localName,
      name: displayName(element2, search.names(element2)),
      testId: TEST_IDS.map(attribute).find(Boolean),
      id: isHandWritten(attribute("id")) ? attribute("id") : "",
      // The buttons of a radio group share a name, and differ in what they send.
      field: isOneOfGroup(element2) ? \`\${attribute("name")}=\${attribute("value")}\` : attribute("name"),
      type: attribute("type"),
      href: addressOf(element2),
      alt: attribute("alt"),
      title: attribute("title"),
      placeholder: attribute("placeholder"),
      classes: [...element2.classList].filter((name) => isHandWritten(name) && !STATE.test(name)).slice(0, 6).join(" "),
      path: [...ancestry(element2)].slice(0, -2).reverse().map(({ localName }) => localName).join("/"),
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
  function isOneOfGroup(element2) {
    if (!element2.matches(":is([type=radio], [type=checkbox], button)[name][value]")) return false;
    return !element2.matches("button") || document.getElementsByName(element2.getAttribute("name") ?? "").length > 1;
  }
  function identifiable(element2) {
    const wrappers = [...ancestry(element2)].slice(0, 3).filter((outer) => outer.textContent?.trim() === element2.textContent?.trim());
    return wrappers.find((outer) => roleOf(outer) === "clickable") ?? element2;
  }
  function addressOf(element2) {
    if (!(element2 instanceof HTMLAnchorElement) || !element2.protocol.startsWith("http")) return "";
    const written = element2.getAttribute("href") ?? "";
    const address = written.startsWith("#") ? written : element2.pathname + element2.search + element2.hash;
    return address === "#" || /\\d{4}|[\\da-f]{12}|[\\w-]{32}|\\/\\/|%2f%2f/i.test(address) || hasSecretParameter(address) || address === "/" && element2.origin !== location.origin ? "" : address;
  }
  function rowOf(element2) {
    const isCard = (box) => box.matches("div[class]:has(> :is(h3, h4, h5)):not(:has(input, select, textarea))") && !box.closest(DIALOGS);
    const row = element2.closest(\`\${ROWS}, \${ITEMS}, .card, .tile, .product\`) ?? [...ancestry(element2)].slice(1, 3).find(isCard);
    if (!row || row.closest("nav, header, footer, [role=menu], [role=menubar], [role=tablist], [role=navigation]"))
      return void 0;
    return element2.matches(FIELDS) && row.querySelectorAll(CONTROLS).length === 1 && !element2.matches("[type=checkbox]") ? void 0 : row;
  }
  var outsideRows = /* @__PURE__ */ new WeakMap();
  function snapshotOf(search, element2) {
    const description = descriptionOf(search, element2);
    const row = rowOf(element2);
    const neighbour = (other) => {
      const isField2 = other.matches(FIELDS);
      const text = isField2 || other.firstElementChild || other.hasAttribute("aria-label") ? "" : collapse(other.textContent ?? "");
      return { element: other, name: text || displayName(other, search.names(other)), isField: isField2 };
    };
    const controls = search.index.all(CONTROLS);
    if (!outsideRows.has(controls)) {
      const inRows = new Set(search.index.all("tbody").filter((body) => body.childElementCount > 30));
      const outside = controls.filter(
        (other) => !inRows.has(other.closest("tbody")) && !rowOf(other) && other.checkVisibility()
      );
      outsideRows.set(controls, outside.slice(0, MOST_OTHERS * 3).map(neighbour));
    }
    const neighbours = [...row?.querySelectorAll(CONTROLS) ?? []].slice(0, 30).map(neighbour).concat(outsideRows.get(controls) ?? []);
    const others = neighbours.filter(
      (other) => other.isField === element2.matches(FIELDS) && !other.element.contains(element2) && !element2.contains(other.element)
    );
    const isShared = (attribute) => {
      const value = element2.getAttribute(attribute);
      const bearers = value === null ? [] : (row ?? element2.getRootNode()).querySelectorAll(\`[\${attribute}="\${CSS.escape(value)}"]\`);
      return [...bearers].slice(0, 50).some(
        (other) => other !== element2 && other.checkVisibility() && other.getAttribute("value") === element2.getAttribute("value")
      );
    };
    const shared = {
      testId: TEST_IDS.some(isShared),
      id: isShared("id"),
      field: isShared("name"),
      name: !row && others.some(({ name }) => name && squash(name) === squash(description.name ?? ""))
    };
    const names2 = others.map(({ name }) => name).filter((name) => name && name !== description.name && name.length < 80 && !/\\d{2}/.test(name));
    return {
      element: description,
      shared: ["testId", "id", "field", "name"].filter((key) => shared[key]),
      others: [...new Set(names2)].slice(0, MOST_OTHERS).sort()
    };
  }

  // src/browser/in-page/selector-match.ts
  var TEXT_FIELDS = "textarea, input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=checkbox], [type=radio], [type=range], [type=color])";
  function snapshotOfControl(control) {
    const snapshot2 = snapshotOf(new Search(), control);
    const item = itemOf(control);
    if (!item) delete snapshot2.element.row;
    const readsAlike = (other) => other !== null && textOfRow(other) === snapshot2.element.row;
    if (item && [item.previousElementSibling, item.nextElementSibling].some(readsAlike)) snapshot2.shared.push("row");
    return snapshot2;
  }
  function itemOf(element2) {
    const row = rowOf(element2);
    if (!row || row.matches(\`\${ROWS}, \${ITEMS}, .tile, .product\`)) return row;
    const isLayout = row.matches("form, section") || row.querySelectorAll(TEXT_FIELDS).length > 1;
    const hasPeers2 = [...document.getElementsByClassName(row.classList[0] ?? "")].some(
      (other) => other !== row && other.localName === row.localName && other.checkVisibility()
    );
    return isLayout && !hasPeers2 ? void 0 : row;
  }

  // src/matching/dates.ts
  var TIME = /(?<![\\d:])(\\d{1,2})(?:(?::|\\.(?=\\d\\d ?[ap]))(\\d\\d)(?::(\\d\\d(?:\\.\\d{1,3})?))?)? ?(?:([ap])\\.?m\\.?)?$/;
  var WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\\b/;
  var MONTHS = "january february march april may june july august september october november december".split(" ");
  var NAMED_TIMES = { noon: "12:00", midday: "12:00", midnight: "00:00" };
  function dateValues(type, text, options = {}) {
    const plain2 = text.toLowerCase().replace(/\\s+/g, " ").trim().replace(/(noon|midday|midnight)$/, (name) => NAMED_TIMES[name]);
    if (type === "date") return days(plain2, options);
    if (type === "month") return months(plain2, options);
    const { time, rest } = timeAtEnd(plain2) ?? {};
    if (time === void 0 || rest === void 0) return [];
    if (type === "time") return rest === "" ? [time] : [];
    return days(rest.replace(/(?<=\\d)t$|,? (at )?$/, ""), options).map((day2) => \`\${day2}T\${time}\`);
  }
  function anyDateValues(text) {
    if (text.length > 50 || !/\\d/.test(text)) return [];
    return ["date", "time", "datetime-local", "month"].flatMap((type) => dateValues(type, text, { shortYears: true })).map((date) => date.replace(/T00:00$/, ""));
  }
  function timeAtEnd(text) {
    const match = TIME.exec(text);
    if (!match) return void 0;
    const [, hours, minutes, seconds, half] = match;
    const hour = Number(hours);
    const isValid = half ? hour >= 1 && hour <= 12 : minutes !== void 0 && hour < 24;
    if (!isValid || Number(minutes) > 59 || Number(seconds) >= 60) return void 0;
    const clock = \`\${twoDigits(half ? hour % 12 + (half === "p" ? 12 : 0) : hour)}:\${minutes ?? "00"}\`;
    return { time: Number(seconds) ? \`\${clock}:\${seconds}\` : clock, rest: text.slice(0, match.index) };
  }
  function days(text, { locale, shortYears }) {
    const parts = partsOf(text.replace(WEEKDAY, ""));
    const [first = "", second = "", third = ""] = parts;
    if (parts.length !== 3) return [];
    if (/^\\d{4}$/.test(first)) return day(first, monthOf(second, locale), third);
    const year = shortYears && third.length === 2 ? \`20\${third}\` : third;
    const dayFirst = day(year, monthOf(second, locale), first);
    const monthFirst = day(year, monthOf(first, locale), second);
    const all = [.../* @__PURE__ */ new Set([...dayFirst, ...monthFirst])];
    if (all.length < 2) return all;
    const order = text.includes(".") ? "day" : firstPartIn(locale);
    return order === "day" ? dayFirst : order === "month" ? monthFirst : all;
  }
  function months(text, { locale }) {
    const parts = partsOf(text);
    const [year = "", month = ""] = /^\\d{4}$/.test(parts[0] ?? "") ? parts : parts.reverse();
    return parts.length === 2 ? day(year, monthOf(month, locale), "1").map((date) => date.slice(0, 7)) : [];
  }
  function partsOf(text) {
    return text.replace(/(?<=\\d)(st|nd|rd|th)\\b|\\b(the|of|de)\\b/g, "").split(/[\\s,./-]+/).filter(Boolean);
  }
  function day(year, month, dayOfMonth) {
    const written = \`\${year}-\${twoDigits(month)}-\${twoDigits(dayOfMonth)}\`;
    if (!/^\\d{4}-\\d\\d-\\d\\d$/.test(written)) return [];
    return new Date(written).getUTCDate() === Number(dayOfMonth) ? [written] : [];
  }
  function monthOf(word, locale) {
    if (/^\\d{1,2}$/.test(word)) return Number(word);
    if (!/^\\p{L}{3}/u.test(word)) return 0;
    for (const language of [void 0, locale]) {
      const format = formatIn(language, { month: "long" });
      const names2 = MONTHS.map((english, index) => format?.format(new Date(2031, index, 15)).toLowerCase() ?? english);
      const fitting = names2.flatMap((name, index) => name.startsWith(word) ? index + 1 : []);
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

  // src/browser/in-page/calendar.ts
  var SHORTEST_MONTH = 28;
  function wayToDay(date) {
    const days2 = [...document.querySelectorAll("[aria-label], [title]")].flatMap((element2) => {
      const label = element2.getAttribute("aria-label") ?? element2.getAttribute("title") ?? "";
      const dates = /\\d{4}/.test(label) ? dateValues("date", label.replace(/^(choose|select) /i, "")) : [];
      return dates.length === 1 && isVisible(element2) ? [{ element: element2, date: dates[0] }] : [];
    });
    const [first] = days2;
    if (!first || days2.length < SHORTEST_MONTH) return {};
    const day2 = days2.find((one) => one.date === date)?.element;
    if (day2) return { day: day2 };
    const direction = date > first.date ? /\\bnext\\b/ : /\\bprev(ious)?\\b/;
    const turns = (element2) => {
      const name = \`\${element2.getAttribute("aria-label") ?? ""} \${element2.getAttribute("title") ?? ""}\`;
      const words = [...wordsOfCode(name), ...codeWords(element2)].join(" ");
      const isDay = days2.some((one) => one.element.contains(element2));
      return direction.test(words) && !/\\b(year|super)\\b/.test(words) && !isDay && isVisible(element2);
    };
    const popUp = closest(first.element, (outer) => /absolute|fixed/.test(getComputedStyle(outer).position));
    return { turn: [...popUp?.querySelectorAll("*") ?? []].find(turns) };
  }

  // src/matching/amounts.ts
  var CODE_OF_SIGN = { $: "USD", US$: "USD", "\\u20AC": "EUR", "\\xA3": "GBP", "\\xA5": "JPY", "\\u20B9": "INR" };
  var CURRENCY = String.raw\`US\\$|\\p{Sc}|(?<![A-Za-z])(?:USD|EUR|GBP|JPY|INR|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|CNY|BRL|MXN|ZAR)(?![A-Za-z])\`;
  var DIGITS = String.raw\`\\d{1,3}(?:[ '\u2019]\\d{3}(?!\\d))+(?:[.,]\\d+)?|\\d+(?:[.,:/-]\\d+)*\`;
  var AMOUNT = new RegExp(
    String.raw\`((?<![\\p{L}\\p{N}])[-\u2212])?(?:(\${CURRENCY}) ?([-\u2212])?)?(\${DIGITS})(?: ?(\${CURRENCY})(?!\\d))?\`,
    "gu"
  );
  function amountsIn(text) {
    return [...text.matchAll(AMOUNT)].map((match) => {
      const [all, minus, before, innerMinus, digits = "", after] = match;
      const currency = after ?? before;
      return {
        start: match.index,
        end: match.index + all.length,
        value: (minus || innerMinus ? "-" : "") + valueOfDigits(digits),
        currency: currency && (CODE_OF_SIGN[currency] ?? currency)
      };
    });
  }
  function valueOfDigits(written) {
    const digits = written.replace(/[ '\u2019]/g, "");
    const [, whole, fraction = ""] = /^([1-9]\\d{0,2}(?:,\\d{3})+)(?:\\.(\\d+))?$/.exec(digits) ?? /^([1-9]\\d{0,2}(?:\\.\\d{3})+),(\\d+)$/.exec(digits) ?? // "1.000" is one in England and a thousand in Germany, so it equals neither. "007" is an id.
    /^(?![1-9]\\d{0,2}\\.\\d{3}$)(0|[1-9]\\d*)(?:[.,](\\d+))?$/.exec(digits) ?? [];
    if (whole === void 0) return digits;
    return [whole.replace(/\\D/g, ""), fraction.replace(/0+$/, "")].filter(Boolean).join(".");
  }

  // src/matching/typed-value.ts
  var SEPARATORS = /[\\s\\-\u2013./(),:_+]/g;
  var EMPTY_MASK = /^\\+\\d{1,3}[\\s(_)-]*$|[-/:]$|__/;
  var NUMBER = /^[^\\d+]{0,4}[\\d.,'\u2019 ]*\\d\\.?\\D{0,8}$/;
  function holdsTyped({ value, before, style, completes }, held) {
    if (style === "exact") return held.trim() === value.trim();
    const [typed, shown, old] = [value, held, before].map((text) => collapse(text).toLowerCase());
    if (typed === shown) return true;
    if (typed === "") return isBlank(shown);
    const verdict = isSameDate(typed, shown) ?? isSameNumber(typed, shown);
    if (verdict !== void 0) return verdict;
    const core = (text) => text.replace(style === "editor" ? /[^\\p{L}\\p{N}]/gu : SEPARATORS, "");
    const wanted = core(typed);
    if (wanted === "") return shown.includes(typed);
    if (core(shown) === wanted) return true;
    const additions = additionsTo(shown.startsWith("+") ? wanted.replace(/^0/, "") : wanted, shown, core, completes);
    if (additions === void 0 || additions.includes(wanted)) return false;
    const keepsOld = core(old) !== "" && additions.includes(core(old)) && !EMPTY_MASK.test(old);
    return !keepsOld && style !== "editor";
  }
  function isBlank(held) {
    return !/[\\p{L}1-9]/u.test(held.replace(/^\\+\\d{1,3}\\b|\\b(dd|mm|yy|yyyy|hh)\\b/gi, ""));
  }
  function additionsTo(wanted, text, core, mayEndInWord = false) {
    const words = (text.match(/\\p{L}+|\\p{N}+|\\S/gu) ?? []).map(core);
    const all = words.join("");
    let length = 0;
    const edges = /* @__PURE__ */ new Set([0, ...words.map((word) => length += word.length)]);
    const start = [...edges].find((at) => all.startsWith(wanted, at) && (mayEndInWord || edges.has(at + wanted.length)));
    return start === void 0 ? void 0 : all.slice(0, start) + all.slice(start + wanted.length);
  }
  function isSameDate(typed, shown) {
    const [wanted, held] = [anyDateValues(typed), anyDateValues(shown)];
    if (wanted.length === 0 || held.length === 0) return void 0;
    return wanted.some((date) => held.some((other) => other === date || other.startsWith(\`\${date}T\`)));
  }
  function isSameNumber(typed, shown) {
    if (!/^[-\\p{Sc}]{0,2}[\\d.,]*\\d ?[%\\p{Sc}]?$/u.test(typed) || !NUMBER.test(shown)) return void 0;
    const isNegative = (text) => /^\\P{L}?[-\u2212]/u.test(text);
    if (isNegative(typed) !== isNegative(shown)) return false;
    const [wanted, held] = [typed, shown].map((text) => /[.,]?\\d(.*\\d)?/.exec(text)?.[0] ?? "");
    if (held.replace(/\\D/g, "") === wanted) return true;
    const amountOf = (digits) => {
      const amounts = amountsIn(digits.replace(/^(?=[.,])/, "0").replace(/^0+(?=\\d)/, ""));
      return amounts.length === 1 ? amounts[0]?.value : void 0;
    };
    const isPadded = Number(wanted) === Number(held) && !/^0\\d/.test(wanted);
    const dropsZeros = /^0\\d/.test(wanted) && wanted.length > 2 && !held.startsWith("0");
    return isPadded || !dropsZeros && amountOf(wanted) !== void 0 && amountOf(wanted) === amountOf(held);
  }

  // src/browser/in-page/watch.ts
  var SET_WHOLE = "select, [type=file], [type^=date], [type=time], [type=month], [type=week], [type=range], [type=color]";
  var FEW_FRAMES_MS = 100;
  var watches = /* @__PURE__ */ new Map();
  function watch(id, control, reader) {
    watches.set(id, new Watch(control, reader));
  }
  function outcomeOfWatch(id) {
    return watches.get(id)?.outcome.finally(() => watches.delete(id));
  }
  function endWatches() {
    for (const one of watches.values()) one.end();
  }
  function dropWatchOf(control) {
    for (const one of watches.values()) if (one.control === control) one.drop();
  }
  var Watch = class {
    outcome;
    control;
    #reader;
    #listening = new AbortController();
    #resolve = () => void 0;
    /** The value when it was last judged right. */
    #accepted;
    /** Set from the press of a mouse button until its click. */
    #press;
    #isAwaitingTimers = false;
    constructor(control, reader) {
      this.control = control;
      this.#reader = reader;
      this.#accepted = reader.read();
      this.outcome = new Promise((resolve) => {
        this.#resolve = resolve;
      });
      const on = (type, listener) => this.#listen(window, type, true, (event) => listener(event, event.composedPath()[0]));
      on("pointerdown", (_, target) => this.#pressed(target));
      on("click", (event, target) => event.isTrusted && this.#clicked(event, target));
      on("keydown", (event, target) => this.#keyPressed(event, target));
      on("beforeinput", (event, target) => this.#typed(event, target));
      on("input", (_, target) => target !== control && target.matches?.(SET_WHOLE) && this.end());
      for (const type of ["dragstart", "contextmenu"]) on(type, () => this.end());
      this.#listen(document.body, "mousedown", false, () => {
        if (this.#press) this.#press.leftValueAlone = reader.read() === this.#press.held;
      });
    }
    end() {
      this.#finish(this.#judge());
    }
    drop() {
      this.#finish(void 0);
    }
    #listen(target, type, capture, listener) {
      const recorded = recording()?.listeners;
      const pagesOwn = new Set(recorded?.get(target));
      target.addEventListener(type, listener, { capture, signal: this.#listening.signal });
      recorded?.set(target, pagesOwn);
    }
    #judge() {
      return this.#reader.read() === this.#accepted ? void 0 : this.#reader.judge();
    }
    #finish(undone) {
      this.#listening.abort();
      this.#resolve(undone);
    }
    /** The case is about to stop, so the next action must not send a form with the wrong value in it. */
    #endBefore(event, undone = this.#judge()) {
      if (undone && !undone.isReset) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
      this.#finish(undone);
    }
    #pressed(target) {
      const isFloating = (outer) => !holds(outer, this.control) && (outer.matches("[role=option], [role=listbox]") || getComputedStyle(outer).position === "absolute");
      if (closest(target, isFloating) && !closest(target, "form [type=submit]")) this.end();
      else this.#press = { held: this.#reader.read(), verdict: this.#judge(), leftValueAlone: false };
    }
    #clicked(event, target) {
      const undone = !this.#press || this.#press.leftValueAlone ? this.#judge() : this.#press.verdict;
      const actor = undone && closest(target, (outer) => isControl(outer) || looksClickable(outer));
      if (undone && (!actor || roleOf(actor) === "textbox")) this.#finish({ ...undone, wasOnlyLeft: true });
      else if (undone) this.#endBefore(event, undone);
      else this.drop();
    }
    #keyPressed(event, target) {
      const isTyping = /^(.|Delete|Backspace|End)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
      if (isTyping && target.matches("input, textarea")) this.#typed(event, target);
      else if (!/^(Tab|Shift)$/.test(event.key)) this.#endBefore(event);
    }
    /** Typing elsewhere comes within milliseconds, so the timers that are running by then still count. */
    #typed(event, target) {
      if (holds(this.control, target)) this.drop();
      else if (this.#judge()) this.#endBefore(event);
      else if (!this.#isAwaitingTimers) this.#awaitTimers();
    }
    #awaitTimers() {
      const timers = recording()?.timers;
      const running = [...timers?.keys() ?? []];
      this.#isAwaitingTimers = true;
      this.#listen(window, "input", false, () => {
        this.#accepted = this.#reader.read();
      });
      const earliestEnd = now() + FEW_FRAMES_MS;
      const poll = setInterval(() => now() < earliestEnd || running.some((id) => timers?.has(id)) || this.end(), 10);
      this.#listening.signal.addEventListener("abort", () => clearInterval(poll));
    }
  };

  // src/browser/in-page/effects.ts
  function readBack(control, effect, watchId) {
    dropWatchOf(control);
    const shortfall = shortfallOf(control, effect);
    if (shortfall || watchId === void 0) return shortfall;
    const row = closest(control, \`\${ROWS}, \${ITEMS}\`);
    const rowText = row?.textContent ?? "";
    const isReused = () => effect.kind === "checked" && row !== void 0 && !row.textContent?.includes(rowText);
    watch(watchId, control, {
      read: () => heldBy(current2(control) ?? control, effect),
      judge: () => isReused() ? void 0 : shortfallOf(control, effect)
    });
    return void 0;
  }
  function shortfallOf(original, effect) {
    const control = current2(original);
    if (!control) return void 0;
    const held = heldBy(control, effect);
    if (effect.kind === "typed") return typingShortfall(control, effect, held);
    if (effect.kind === "checked") return isChecked(control) === effect.on ? void 0 : { held, isReset: false };
    if (effect.kind === "selected" && held === effect.labels.join(", ")) return void 0;
    if (effect.kind === "uploaded" && held !== "") return void 0;
    const { value, selectedIndex } = control;
    const isPrompt = selectedIndex === 0 && /^\\W|(\u2026|\\.\\.\\.|:)$|^(select|choose|add|actions?)\\b/i.test(held);
    const isReset = value === "" || isPrompt;
    return isReset && reactions().length > 0 ? void 0 : { held, isReset };
  }
  function current2(control) {
    if (control.isConnected) return control;
    const keys2 = ["id", "name"].filter((key) => control.getAttribute(key));
    const same = [...keys2, ...control.matches("[type=checkbox], [type=radio]") ? ["value"] : []];
    const twins = [...document.getElementsByTagName(control.localName)].filter(
      (other) => same.every((key) => other.getAttribute(key) === control.getAttribute(key))
    );
    const isInList = closest(control, \`\${ROWS}, \${ITEMS}\`) !== void 0;
    return keys2.length > 0 && twins.length === 1 && !isInList ? twins[0] : void 0;
  }
  function heldBy(control, { kind }) {
    if (kind === "checked") return isChecked(control) ? "checked" : "unchecked";
    return fieldValue(control);
  }
  function typingShortfall(field, typing, held) {
    const { selectionStart, selectionEnd } = field;
    const typedPart = selectionStart && selectionEnd === held.length ? held.slice(0, selectionStart) : held;
    const isOffered = typedPart !== held && typedPart.toLowerCase() === typing.value.toLowerCase();
    if (isOffered || holdsTyped(typing, held) || showsEndOfLongText(field, typing.value, held)) return void 0;
    const isReset = isBlank(held) && typing.value !== "";
    const isCode = digitBoxes(field).length > 0 || /^\\d{4,}$/.test(typing.value);
    if (isReset && !isVisible(drawnEditorOf(field) ?? field)) return void 0;
    if (isReset && isCode && /\\p{L}/u.test(reactionText())) return void 0;
    if (typing.value !== "" && squash(typing.value).endsWith(squash(held))) {
      const shown = new Set(wordsOf(\`\${reactionText()} \${held}\`.toLowerCase()));
      if (wordsOf(typing.value.toLowerCase()).every((word) => !squash(word) || shown.has(word))) return void 0;
    }
    return { held, isReset: isReset && isCode };
  }
  function showsEndOfLongText(field, value, held) {
    const isPart = held.includes("\\n") && squash(value).endsWith(squash(held));
    return isPart && drawnEditorOf(field) !== void 0;
  }

  // src/browser/in-page/choices.ts
  var OPTIONS = "[role=listbox], [role=menu], [role=option]";
  var choice;
  function willChoose(option, named, on) {
    const found2 = named === option ? listOf(option) : named;
    const list = found2?.matches("[role=listbox]:not([aria-expanded])") ? void 0 : found2;
    const others = [...closest(option, "[role=listbox]")?.querySelectorAll("[role=option]") ?? []].slice(0, 300);
    choice = {
      option,
      list,
      on,
      label: visibleText(option),
      otherLabels: others.filter((other) => !holds(other, option)).map((other) => squash(other.textContent ?? "")),
      wasChosen: isChosen(option),
      shownBefore: list ? shownBy(list, option) : []
    };
  }
  function missedChoice() {
    if (!choice) return void 0;
    const { option, on, label, otherLabels, wasChosen, shownBefore } = choice;
    const list = choice.list && current2(choice.list);
    const isOpen = option.isConnected && isVisible(option);
    const state = option.isConnected && visibleText(option) === label ? isChosen(option) : void 0;
    if (state === on && (wasChosen !== on || !list)) return void 0;
    const drawn = reactions().filter((element2) => !closest(element2, OPTIONS) && !holds(element2, option));
    if (!list?.checkVisibility()) {
      const isRefused = isOpen && state === !on && drawn.length === 0;
      return isRefused ? { shown: "", isCertain: false } : void 0;
    }
    const shown = shownBy(list, option);
    const added = shown.filter((line) => !shownBefore.includes(line));
    const isOther = (line) => squash(line) !== squash(label) && otherLabels.includes(squash(line));
    const names2 = (text) => !isOther(text) && squash(text).includes(squash(label));
    const missed = { shown: shown.join(" "), isCertain: added.some(isOther) };
    if (!on) return shown.some(names2) ? missed : void 0;
    const isShort3 = (line) => !isOther(line) && (/\\d|^\\P{Ll}+$/u.test(line) || wordsOf(line).some((word) => wordsOf(label).includes(word)));
    if (!isOpen && shown.some(names2) || added.some(names2) || added.some(isShort3)) return void 0;
    const isButton = /button|clickable/.test(roleOf(list)) || list.matches("button");
    const hasReacted = drawn.some((element2) => isButton || names2(visibleText(element2)));
    return hasReacted && !missed.isCertain ? void 0 : missed;
  }
  function isChosen(option) {
    return isChecked(option.querySelector("[type=checkbox]") ?? closest(option, "[role=option]") ?? option);
  }
  function listOf(option) {
    const owners = [...document.querySelectorAll("[aria-controls], [aria-owns]")].filter(
      (owner) => roleOf(owner) === "combobox" && [...byIds(owner, "aria-controls"), ...byIds(owner, "aria-owns")].some((owned) => holds(owned, option))
    );
    const focused = focusedField();
    return owners[0] ?? (focused && roleOf(focused) === "combobox" ? focused : void 0);
  }
  function shownBy(list, option) {
    const isOwn = (field) => holds(field, list) || holds(list, field) || closest(field, OPTIONS) !== void 0 || !isVisible(field);
    const widget = [...ancestry(list)].slice(0, 5).findLast((outer) => !outer.matches("form, body, main, html") && [...outer.querySelectorAll(FIELDS)].every(isOwn));
    const input = list instanceof HTMLInputElement ? list : list.querySelector("input");
    const text = visibleText(widget ?? list, (part) => part === option || part.matches(\`\${OPTIONS}, [aria-live]\`));
    return [input?.value ?? "", ...text.split("\\n")].filter(Boolean);
  }

  // src/browser/in-page/control-list.ts
  var MOST_LISTED = 400;
  var MOST_IN_PLACE = 50;
  var MOST_ALIKE = 50;
  var POOLS = {
    thing: \`\${CONTROLS}, [draggable=true], img[alt]\`,
    area: \`\${HEADINGS}, [aria-label]:not(\${CONTROLS})\`
  };
  function elementsFor(purpose, readings) {
    const search = new Search();
    const pool = search.index.all(POOLS[purpose] ?? CONTROLS);
    const accepts = (element2) => (purpose in POOLS || isRealControl(element2)) && suits(element2, purpose) && isPresent(search, element2);
    const inPlace = readings.map(({ scope }) => scope ? inScope(search, pool, scope, () => true) : []);
    const likeliest = [...inPlace.flatMap((some) => some.slice(0, MOST_IN_PLACE)), ...withFewRepeats(pool)];
    return [...new Set(likeliest)].filter(accepts).map((element2) => ({
      identity: identityOf(element2, search.names(element2)),
      role: roleOf(element2),
      isUsable: !isDisabled(element2) && !isBehind(element2, search.overlay),
      record: Object.values(recordTextsOf(element2)).flat(),
      fits: readings.map(({ kind }, index) => ({
        isKind: kind !== void 0 && isOfKind(element2, kind),
        isInPlace: inPlace[index]?.includes(element2) ?? false
      }))
    }));
  }
  function isRealControl(element2) {
    return isControl(element2) && !(roleOf(element2) === "clickable" && closest(element2, TITLES) === element2);
  }
  function withFewRepeats(elements2) {
    const counts = /* @__PURE__ */ new Map();
    const ranked = elements2.flatMap((element2) => {
      const text = [element2.localName, element2.textContent, element2.getAttribute("aria-label"), element2.id].join();
      const earlier = counts.get(text) ?? 0;
      counts.set(text, earlier + 1);
      return earlier < MOST_ALIKE && (element2.checkVisibility() || element2.matches("input, select")) ? [{ element: element2, rank: Math.min(earlier, 1) + Number(element2.closest("tr") !== null) }] : [];
    });
    return ranked.sort((a, b) => a.rank - b.rank).slice(0, MOST_LISTED).map(({ element: element2 }) => element2);
  }

  // src/browser/in-page/dragging.ts
  var LEAST_MOVE = 8;
  var drag;
  function gripOf(source, destination) {
    const isGrip = (element2) => /^(grab|move|all-scroll|ns-resize)$/.test(getComputedStyle(element2).cursor) || element2.matches("[draggable=true], [aria-roledescription=sortable], [aria-roledescription=draggable]") || /\\b(drag|grip|reorder|handle)\\b/i.test(\`\${element2.getAttribute("aria-label")} \${element2.getAttribute("class")}\`);
    for (const item of [...ancestry(source)].slice(0, 4)) {
      if (holds(item, destination)) break;
      const grips = [...item.querySelectorAll("*")].filter((part) => isGrip(part) && visibilityOf(part) !== "hidden");
      const [grip, ...others] = grips.filter((part) => !grips.includes(part.parentElement));
      if (grip && holds(grip, source)) break;
      const isOwn = item.matches(\`\${ROWS}, \${ITEMS}\`) || boxOf(item).height < boxOf(source).height * 2 + 40;
      if (grip && others.length === 0 && isOwn && !/^(grab|move)$/.test(getComputedStyle(item).cursor)) return grip;
      if (grip || item.matches(\`\${ROWS}, \${ITEMS}\`)) break;
    }
    return source;
  }
  function willDrag(source, destination) {
    drag = { source, destination, before: arrangementOf(source, destination) };
  }
  function hasMoved() {
    if (!drag) return true;
    const [source, destination] = [drag.source, drag.destination].map(redrawn);
    if (!source || !destination || visibilityOf(source) === "hidden") return true;
    const isSliding = (element2) => element2.getAnimations().some((animation) => animation.effect?.getTiming().iterations !== Infinity);
    if (closest(source, isSliding) || closest(destination, isSliding)) return false;
    const { x, y, texts } = arrangementOf(source, destination);
    const { before } = drag;
    const asksToConfirm = reactions().some((element2) => element2.matches(DIALOGS) || element2.querySelector(DIALOGS));
    return Math.hypot(x - before.x, y - before.y) >= LEAST_MOVE || texts !== before.texts || asksToConfirm;
  }
  function arrangementOf(source, destination) {
    const [from, to] = [source, destination].map(placeOf);
    return { x: from.x - to.x, y: from.y - to.y, texts: \`\${visibleText(source)}
\${visibleText(destination)}\` };
  }
  function placeOf(element2) {
    const { left, top: top2 } = boxOf(element2);
    const place = new DOMPoint(left, top2);
    for (const outer of ancestry(element2)) {
      if (outer !== element2) {
        place.x += outer.scrollLeft;
        place.y += outer.scrollTop;
      }
      if (/fixed|sticky/.test(getComputedStyle(outer).position)) break;
    }
    return place;
  }
  function redrawn(element2) {
    if (element2.isConnected) return element2;
    return [...document.getElementsByTagName(element2.localName)].find(
      (other) => other.textContent === element2.textContent && other.childElementCount === element2.childElementCount
    );
  }

  // src/browser/in-page/masking.ts
  var MASK = "data-tracewire-mask";
  var MARGIN = 2;
  var MANY_CHILDREN = 10;
  var maskable = [];
  var covers;
  function textsToMask() {
    const index = pageIndex(true);
    const lines = [];
    for (const node of index.texts) {
      const parent = parentOf(node);
      if (!parent || parent.matches("script, style")) continue;
      const line = closest(parent, (outer) => getComputedStyle(outer).display !== "inline");
      const holder = line && line.childElementCount < MANY_CHILDREN ? line : parent;
      if (lines.at(-1)?.holder !== holder) lines.push({ holder, nodes: [], text: "" });
      const last = lines.at(-1);
      last.nodes.push(node);
      last.text += node.data;
    }
    const fields = index.all("input:not([type=hidden]), textarea").map((holder) => ({
      holder,
      nodes: [],
      text: holder.type === "password" ? "" : holder.value || holder.placeholder
    }));
    maskable = [...lines, ...fields].filter(({ text }) => text.trim());
    return maskable.map(({ text }) => text);
  }
  function mask(indexes) {
    const marked = ({ holder }) => closest(holder, "select") ?? holder;
    const chosen = indexes.flatMap((index) => maskable[index] ?? []);
    for (const one of maskable) marked(one).removeAttribute(MASK);
    for (const one of chosen) marked(one).setAttribute(MASK, "");
    covers?.remove();
    const rectangles = chosen.flatMap(({ holder, nodes }) => {
      const box = holder.getBoundingClientRect();
      return nodes.flatMap(rectanglesOf).filter((line) => overflows(line, box));
    });
    covers = rectangles.length > 0 ? coverAll(rectangles) : void 0;
  }
  function overflows(line, box) {
    const most = Math.max(box.left - line.left, box.top - line.top, line.right - box.right, line.bottom - box.bottom);
    return most > MARGIN + 1;
  }
  function rectanglesOf(node) {
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (const outer of ancestry(parentOf(node))) {
      const { overflowX, overflowY, display, position } = getComputedStyle(outer);
      if (outer === document.body) break;
      if (overflowX !== "visible" && overflowY !== "visible" && /block|flex|grid|table-cell/.test(display))
        frames.push(outer.getBoundingClientRect());
      if (position === "absolute" || position === "fixed") break;
    }
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...node.data.trim() ? range.getClientRects() : []].flatMap((line) => {
      const left = Math.max(line.left - MARGIN, ...frames.map((frame) => frame.left));
      const top2 = Math.max(line.top - MARGIN, ...frames.map((frame) => frame.top));
      const right = Math.min(line.right + MARGIN, ...frames.map((frame) => frame.right));
      const bottom = Math.min(line.bottom + MARGIN, ...frames.map((frame) => frame.bottom));
      return right > left && bottom > top2 ? [new DOMRect(left, top2, right - left, bottom - top2)] : [];
    });
  }
  function coverAll(rectangles) {
    const place = (parent, position, ...[left, top2, width, height]) => {
      const box = parent.appendChild(document.createElement("tracewire-cover"));
      box.style.cssText = \`all: initial; pointer-events: none; position: \${position}; left: \${left}px; top: \${top2}px; width: \${width}px; height: \${height}px\`;
      return box;
    };
    const holder = place(document.documentElement, "fixed", 0, 0, 100, 100);
    const origin = holder.getBoundingClientRect();
    const scale = 100 / origin.width;
    for (const { x, y, width, height } of rectangles) {
      const sizes = [x - origin.x, y - origin.y, width, height].map((size) => size * scale);
      place(holder, "absolute", ...sizes).setAttribute(MASK, "");
    }
    return holder;
  }

  // node_modules/fastest-levenshtein/esm/mod.js
  var peq = new Uint32Array(65536);

  // src/shared/text.ts
  function quote(text) {
    return text.includes("'") ? \`"\${text}"\` : \`'\${text}'\`;
  }

  // src/browser/in-page/look-alikes.ts
  function lookAlikeOf(search, reading) {
    const { name, kind, noun = "", scope, literal } = reading;
    if (!kind || literal) return void 0;
    if (name === void 0 && (kind === "row" || kind === "table"))
      return hasDrawnTable(search) ? "rows without the markup of a table" : void 0;
    if (name === void 0) return kind === "item" ? unrecognisedItems(search, noun, scope) : void 0;
    const isDescribed = /^\\p{Ll}/u.test(name);
    const synonyms = [...pageWords(name), ...iconWords(name)].filter((word) => squash(word).length > 1);
    const stems = wordsOf(name).map(stemOf);
    const mentions2 = (element2) => {
      const texts = [displayName(element2, search.names(element2)), ...visibleText(element2).split("\\n")];
      const words = [...texts.flatMap(wordsOf), ...isDescribed ? codeWords(element2) : []].map(stemOf);
      return texts.some((text) => synonyms.includes(squash(text))) || stems.every((stem) => words.includes(stem));
    };
    const shown = (selector, test) => inScope(
      search,
      search.index.all(selector).slice(0, 500),
      scope,
      (element2) => isVisible(element2) && test(element2)
    )[0];
    const found2 = isControlKind(kind) ? shown(CONTROLS, (element2) => mightBeOfKind({ element: element2, fit: Fit.exact }, reading, "thing") && mentions2(element2)) : isDescribed && (shown(
      AREAS[kind] ?? HEADINGS,
      (element2) => /dialog|spinner|notice/.test(kind) ? kind === "spinner" || visibleText(element2) !== "" : mentions2(element2)
    ) ?? (kind === "notice" && stems.flatMap((stem) => search.holders(stem)).find((holder) => isVisible(holder) && !closest(holder, isControl))));
    return found2 ? quote(displayName(found2) || visibleText(found2).split("\\n")[0]?.slice(0, 80) || noun) : void 0;
  }
  function unrecognisedItems(search, noun, scope) {
    const text = (scope ? placesIn(search, scope).flatMap(extentOf) : [document.body]).map((part) => visibleText(part)).join("\\n");
    const word = noun.split(" ").at(-1) ?? "";
    const hasEmptyList = search.index.all(\`ul, ol, tbody, [role=list], [id*=\${word} i], [class*=\${word} i]\`).some((list) => list.checkVisibility() && !list.textContent?.trim() && !closest(list, "nav, button, a"));
    return hasEmptyList || saysEmpty(text) ? void 0 : \`content that may be \${noun}s\`;
  }
  function hasDrawnTable(search) {
    const isRow = (box) => isVisible(box) && isDrawnRow(box) && !box.querySelector(FIELDS) && !closest(box, "nav, header, footer");
    return !search.index.all(AREAS.table).some(isVisible) && search.index.all("div + div").some(isRow);
  }

  // src/browser/in-page/values.ts
  function labelledValues(search, label, inLinks = true) {
    const counts = (element2) => inLinks || !closest(element2, "a[href]");
    const fields = search.controlsNear(label, FIELDS).filter((field) => {
      const fit = search.visibility(field) === "hidden" ? void 0 : fitOfControl(field, search.names(field), { name: label }, "field");
      return fit !== void 0 && fit <= Fit.loose;
    });
    const ways = [
      () => fields.map(fieldValue),
      () => search.textsFor(label).filter(({ element: element2, fit }) => fit <= Fit.loose && counts(element2)).map(({ element: element2 }) => valueBeside(element2)),
      () => search.holders(wordsOf(label)[0] ?? label).filter((holder) => search.visibility(holder) === "visible" && counts(holder)).map((holder) => valueInLine(holder, label)),
      () => codedAreas(search, label).filter(({ element: element2 }) => counts(element2)).map(({ element: element2 }) => shownText(element2))
    ];
    for (const way of ways) {
      const values = [...new Set(way().map(collapse).filter(Boolean))];
      if (values.length > 0) return values;
    }
    return [];
  }
  function valueBeside(label) {
    const cell = closest(label, "th");
    if (cell && !cell.parentElement?.querySelector("td")) {
      const rows = [...cell.closest("table")?.rows ?? []].filter((row) => row.querySelector("td"));
      const below = rows.length === 1 ? rows[0]?.cells[cell.cellIndex] : void 0;
      return below ? shownText(below) : "";
    }
    const own = shownText(label, (inner) => inner.matches("a, button"));
    const inside = shownText(label).slice(own.length);
    if (squash(inside)) return inside;
    for (const element2 of [...ancestry(label)].slice(0, 3)) {
      const parent = parentOf(element2);
      if (!parent || shownText(element2) !== own) break;
      const below = valueInGrid(element2, parent);
      if (below) return shownText(below);
      const siblings = childrenOf(parent);
      for (const next of siblings.slice(siblings.indexOf(element2) + 1)) {
        const text = next instanceof Element ? shownText(next) : next instanceof Text ? next.data : "";
        if (squash(text)) return text.replace(/^[\\s:]+/, "").split("\\n")[0] ?? "";
      }
    }
    return "";
  }
  function valueInGrid(label, grid) {
    if (grid.childElementCount < 4 || grid.childElementCount > 60) return void 0;
    const box = boxOf(label);
    const cells = [...grid.children];
    const line = cells.filter((cell) => onSameLine(boxOf(cell), box));
    const below = cells.find((cell) => boxOf(cell).top >= box.bottom - 1 && inSameColumn(boxOf(cell), box));
    const hasNumber = (cell) => /\\d/.test(cell.textContent ?? "");
    return line.length > 1 && !line.some(hasNumber) && below && /^\\P{L}*\\d/u.test(below.textContent ?? "") ? below : void 0;
  }
  function valueInLine(holder, label) {
    const words = label.trim().split(/\\s+/).map((word) => word.replace(/[^\\p{L}\\p{N}]/gu, "\\\\$&"));
    const numbered = /^(number|id|no)$/i.test(words.at(-1) ?? "") ? \`|\${words.slice(0, -1).join(" ")} (?:no\\\\.|id|#)\` : "";
    const pattern = new RegExp(
      \`(?:^|\\\\s)(?:\${words.join(" ")}\${numbered})(\\\\s*:\\\\s*| is:? | was |\\\\s*#?\\\\s*)(\\\\S.*)\`,
      "i"
    );
    const block = closest(holder, (outer) => getComputedStyle(outer).display !== "inline") ?? holder;
    for (const line of shownText(block).split("\\n")) {
      const [, joiner = "", rest = ""] = pattern.exec(line) ?? [];
      const marked = [...block.querySelectorAll("b, strong, code, em, span, a")].map((inner) => shownText(inner)).find((text) => text && rest.startsWith(text) && !/^[.,]?[\\p{L}\\p{N}]/u.test(rest.slice(text.length)));
      const [sentence = ""] = rest.split(/[.,;!](?: |$)| [|\xB7\u2013\u2014] /);
      const [token = ""] = sentence.split(" ");
      if (rest && (joiner.includes(":") || / is | was /.test(joiner)))
        return marked ?? (/\\d/.test(token) && sentence.split(" ").length > 3 ? token : sentence);
      if (/\\d/.test(token)) return marked ?? (sentence.split(" ").length > 2 ? token : sentence);
    }
    return "";
  }

  // src/browser/in-page/reading.ts
  var BUTTONS = ":is(button, [role=button]):not([aria-haspopup], [aria-expanded], [role=combobox])";
  var isField = (element2) => /textbox|select|combobox/.test(roleOf(element2));
  function read(ids) {
    return ids.map((id) => {
      const { element: target, extent = [target] } = found[id];
      const textOf2 = (parts, skip) => parts.filter((part) => !skip?.(part)).map((part) => shownText(part, skip)).join("\\n");
      const items = extent.flatMap((part) => [...part.querySelectorAll(\`\${ROWS}, \${ITEMS}\`)]);
      return {
        text: isField(target) ? fieldValue(target) : textOf2(extent),
        values: [fieldValue(target), ...target instanceof HTMLSelectElement ? [target.value] : []],
        options: target instanceof HTMLSelectElement ? [...target.options].map(({ label }) => label) : [],
        remarks: isField(target) ? textOf2(surroundingsOf2(target).filter(isVisible)) : "",
        content: {
          items: items.slice(0, 100).filter(
            (item) => (item.matches(ITEMS) || isDataRow(item)) && isVisible(item) && !saysEmpty(item.textContent ?? "")
          ).length,
          text: items.length > 100 ? "" : textOf2(extent, (inner) => inner.matches(\`\${HEADINGS}, thead, th, button\`)).trim()
        },
        apart: {
          text: items.length > 0 ? "" : textOf2(extent, (inner) => inner.matches(BUTTONS)),
          buttons: items.length > 0 ? [] : extent.flatMap((part) => [...part.querySelectorAll(BUTTONS)]).map((button) => shownText(button))
        },
        checked: isSelected(target),
        expanded: isExpanded(target),
        focused: focusedElement() === target,
        isSecret: target.matches("[type=password]")
      };
    });
  }
  function isSelected(element2) {
    return isChecked(element2) ?? isCurrent(element2);
  }
  function isCurrent(element2) {
    const CURRENT = ".active, .selected, .current, [aria-current]:not([aria-current=false])";
    const own = element2.parentElement?.matches("li") ? element2.parentElement : element2;
    if (element2.matches(CURRENT) || own.matches(CURRENT)) return true;
    return own.parentElement?.querySelector(CURRENT) ? false : void 0;
  }
  function isExpanded(element2) {
    const details = closest(element2, "summary")?.parentElement;
    if (details instanceof HTMLDetailsElement) return details.open;
    const own = [...ancestry(element2)].slice(0, 3).find((outer) => outer.hasAttribute("aria-expanded"));
    const state = (own ?? element2.querySelector(":scope > [aria-expanded]"))?.getAttribute("aria-expanded");
    return state ? state === "true" : element2.matches(POPUP_MENUS) || void 0;
  }
  function menuState() {
    const { index } = new Search();
    const [popups, triggers] = [index.all(POPUP_MENUS), index.all("[aria-expanded]").filter(isVisible)];
    if (popups.some(isVisible) || triggers.some(
      (trigger) => trigger.matches("[aria-expanded=true][aria-haspopup], [aria-expanded=true][role=combobox]")
    ))
      return true;
    const states = new Set(triggers.map((trigger) => trigger.matches("[aria-expanded=true]")));
    return states.size === 1 && triggers.length === 1 ? states.has(true) : !states.has(true) && popups.length + triggers.length > 0 ? false : void 0;
  }
  function pageText(withoutControls = false) {
    const skip = withoutControls ? (element2) => element2.matches("nav, button, select") || isLoneLink(element2) : void 0;
    return shownText(document.body ?? document.documentElement, skip);
  }
  function isLoneLink(element2) {
    const hasText = (node) => node instanceof Text && /\\p{L}/u.test(node.data);
    return element2.matches("a[href]") && ![...element2.parentNode?.childNodes ?? []].some(hasText);
  }
  function textsLike(text) {
    const around = new Search().holders(text).slice(0, 200).flatMap((holder) => [...ancestry(holder)].slice(0, 4));
    const likely = [...new Set(around)].filter(
      (outer) => shortTextOf(outer) && squash(shortTextOf(outer)).length < text.length + 200 && isVisible(outer) && !continuesWord(outer)
    );
    return likely.flatMap((outer) => {
      const [written, styled = ""] = [shownText(outer), outer.innerText];
      return squash(styled) === squash(written) ? [written, styled] : [written];
    });
  }
  function continuesWord(element2) {
    const [before, after] = [element2.previousSibling?.textContent ?? "", element2.nextSibling?.textContent ?? ""];
    return getComputedStyle(element2).display === "inline" && (/[\\p{L}\\p{N}.,\u2212-]$/u.test(before) || /^[.,]?[\\p{L}\\p{N}]/u.test(after));
  }
  function notices(since) {
    return (recording()?.notices ?? []).filter(({ at }) => at >= since).map(({ text }) => text);
  }
  function valuesLabelled(label, inLinks = true) {
    return labelledValues(new Search(), label, inLinks);
  }
  function messages(id) {
    const place = id === void 0 ? void 0 : found[id];
    const roots = place && (isField(place.element) ? surroundingsOf2(place.element) : place.extent ?? [place.element]);
    return messagesIn(new Search(), roots);
  }
  function lookAlike(readings) {
    const search = new Search();
    return readings.map((reading) => lookAlikeOf(search, reading)).find(Boolean);
  }
  function loginError() {
    const search = new Search();
    const errors = loginForm(search)?.password ? messagesIn(search, void 0) : [];
    return errors.find(({ tone }) => tone === "error")?.text;
  }
  function hasOutcome(element2, outcome) {
    if (!element2.isConnected || !isVisible(element2)) return true;
    const onTop = elementOnTopOf(element2);
    if (outcome === "closed") return onTop === null || !holds(element2, onTop);
    return outcome === "selected" ? isSelected(element2) !== false : isExpanded(element2) === (outcome === "expanded");
  }
  function formError(button) {
    const { form } = button;
    return form?.isConnected ? messagesIn(new Search(), [form, ...document.querySelectorAll(NOTICES)]).find(
      ({ tone, isSure }) => tone === "error" && isSure
    )?.text : void 0;
  }

  // src/browser/in-page/selectors.ts
  var REGIONS = ["dialog", "[role=dialog]", "form", "nav", "header", "footer", "aside", "main"];
  var LONGEST_TEXT2 = 80;
  function selectorsFor(element2) {
    const own = ownSelectors(element2);
    const row = itemOf(element2);
    const scopes = row ? rowSelectors(row) : ["", ...REGIONS.filter((region) => closest(element2, region))];
    const scoped = scopes.flatMap((scope) => own.map((selector) => scope ? \`\${scope} >> \${selector}\` : selector));
    return [...scoped, ...scoped.map((selector) => \`\${selector} >> visible=true\`)];
  }
  function isOnly(matches, element2) {
    return matches.length === 1 && holds(element2, matches[0]);
  }
  function ownSelectors(element2) {
    const tag = CSS.escape(element2.localName);
    const having = (attribute, isTelling, prefix = tag) => {
      const value = element2.getAttribute(attribute);
      return value && isShort2(value) && isTelling(value) ? [\`\${prefix}[\${attribute}=\${quoted(value)}]\`] : [];
    };
    const role = getRole(element2);
    const name = computeAccessibleName(element2);
    const text = element2.matches(FIELDS) ? "" : (element2.textContent ?? "").replace(/\\s+/g, " ").trim();
    return [
      ...TEST_IDS.flatMap((attribute) => having(attribute, isHandWritten, "")),
      ...role && /^[a-z]+$/.test(role) && isShort2(name) ? [\`role=\${role}[name=\${quoted(name)}]\`] : [],
      ...having("name", isHandWritten),
      ...isHandWritten(element2.id) ? [\`#\${CSS.escape(element2.id)}\`] : [],
      ...having("href", (href) => /^\\/[a-z][a-z/-]*$/i.test(href)),
      ...["aria-label", "placeholder", "title"].flatMap((attribute) => having(attribute, () => true)),
      ...isShort2(text) ? [\`text=\${quoted(text)}\`] : [],
      ...isShort2(name) && element2.matches(FIELDS) ? [\`label:has-text(\${quoted(name)}) >> \${tag}\`] : []
    ];
  }
  function rowSelectors(row) {
    const kind = row.matches(\`\${ROWS}, \${ITEMS}\`) ? void 0 : [...row.classList].find(isHandWritten);
    const box = CSS.escape(row.localName) + (kind ? \`.\${CSS.escape(kind)}\` : "");
    const cells = visibleText(row, (inner) => inner.matches(\`button, \${FIELDS}\`)).split("\\n");
    const titles = cells.filter(isShort2).slice(0, 2).map(quoted);
    return titles.flatMap((title) => [\`\${box}:has(:text-is(\${title}))\`, \`\${box}:has-text(\${title})\`]);
  }
  function isShort2(text) {
    return text !== "" && text.length <= LONGEST_TEXT2 && !/\\p{Cc}/u.test(text);
  }
  function quoted(text) {
    return \`"\${text.replace(/["\\\\]/g, "\\\\$&")}"\`;
  }

  // src/browser/in-page/traits.ts
  var LONGEST_NAME = 100;
  var MOST_NAMES = 3;
  var MOST_PARTS = 12;
  var ICON_CLASS = /(?:^|\\s)(?:fa|bi|icon|mdi|lucide|glyphicon|ti|ri)-(?!solid|regular|light|fw|lg|sm)([a-z]{3,})/;
  function traitsOf(keys2) {
    return keys2.map(elementWithKey).map((element2) => element2 && traitsOfElement(element2));
  }
  function traitsOfElement(element2) {
    const { own, further } = namesOf(element2);
    const parts = [element2, ...[...element2.querySelectorAll("*")].slice(0, MOST_PARTS)];
    const text = element2.textContent?.trim();
    const names2 = [...own.map((name) => name.split("\\n")[0] ?? ""), ...own, ...further].map(collapse);
    const usable = [...new Set(names2)].filter((name) => name && name.length <= LONGEST_NAME);
    const root = element2.getRootNode();
    return {
      keys: parts.filter((part) => part === element2 || text && part.textContent?.trim() === text).map(keyOf),
      role: roleOf(element2),
      names: [...usable.filter(squash), ...usable.filter((name) => !squash(name))].slice(0, MOST_NAMES),
      icon: parts.map((part) => ICON_CLASS.exec(part.getAttribute("class") ?? "")?.[1]).find(Boolean),
      surroundings: surroundingsOf(element2),
      selectors: selectorsOf(element2),
      host: root instanceof ShadowRoot ? \`css=\${pathOf(root.host)}\` : void 0
    };
  }
  function selectorsOf(element2) {
    const testId = TEST_IDS.map((name) => element2.getAttribute(name) ?? "").find(
      (id) => isHandWritten(id.replace(/\\b\\d{1,4}\\b/g, ""))
    );
    return [...testId ? [\`testid=\${testId}\`] : [], \`css=\${pathOf(element2)}\`];
  }
  function pathOf(element2) {
    const root = element2.getRootNode();
    let path = "";
    for (let current3 = element2; current3; current3 = current3.parentElement) {
      const step = stepTo(current3);
      path = path ? \`\${step} > \${path}\` : step;
      if (/[#.[]/.test(path) && root.querySelectorAll(path).length === 1) break;
    }
    return path;
  }
  function stepTo(element2) {
    const tag = CSS.escape(element2.localName);
    const name = element2.getAttribute("name") ?? "";
    const id = element2.getAttribute("id") ?? "";
    const siblings = [...element2.parentNode?.children ?? []];
    const steps = [
      ...isHandWritten(id) ? [\`#\${CSS.escape(id)}\`] : [],
      ...isHandWritten(name) ? [\`\${tag}[name=\${CSS.escape(name)}]\`] : [],
      ...[...element2.classList].filter(isHandWritten).map((word) => \`\${tag}.\${CSS.escape(word)}\`),
      tag
    ];
    const isOwn = (step) => !siblings.some((other) => other !== element2 && other.matches(step));
    return steps.find(isOwn) ?? \`\${tag}:nth-child(\${siblings.indexOf(element2) + 1})\`;
  }

  // src/browser/in-page/toolkit.ts
  var MOST_CANDIDATES = 30;
  var MOST_LISTED2 = 300;
  function findCandidates(queries, lookForLoading) {
    const search = new Search(lookForLoading);
    const candidates = [];
    if (queries.some(({ isTrial }) => !isTrial)) found.length = 0;
    const totals = queries.map((query, index) => {
      const all = find(search, query);
      const { ordinal = 0 } = query.reading;
      const kept = ordinal < 0 ? all.slice(-MOST_CANDIDATES) : all.slice(0, query.listsAll ? MOST_LISTED2 : MOST_CANDIDATES + ordinal);
      for (const match of kept)
        candidates.push(
          candidateOf(search, match, query, { id: query.isTrial ? -1 : found.push(match) - 1, query: index })
        );
      return all.length;
    });
    if (queries[0]?.willAct && new Set(found.map((match) => match.element)).size === 1) {
      const only = snapshotOf(search, found[0].element);
      for (const candidate of candidates) candidate.snapshot = only;
    }
    return { candidates, totals, state: pageState(lookForLoading ? search.index : void 0) };
  }
  function candidateOf(search, match, { reading, purpose, listsAll, isCheck, isTrial }, place) {
    const { element: element2 } = match;
    const isArea = "extent" in match;
    const role = isArea ? "area" : roleOf(element2);
    const isNative = element2.matches("input, select, option");
    const shown = closest(element2, "select") ?? element2;
    const surface = search.visibility(shown) === "hidden" ? visibleStandInOf(shown) ?? shown : shown;
    const isKind = purpose === "file" ? role === "file" : isArea ? !match.isDoubtful : isOfNamedKind(element2, reading);
    return {
      ...place,
      identity: isArea ? identityOfArea(element2, !isCheck && !isTrial) : identityOf(element2, search.names(element2)),
      fit: purpose === "list" && /button|clickable/.test(role) ? Math.max(match.fit, Fit.part) : match.fit,
      role,
      name: isArea ? "" : collapse(search.names(element2).own[0] ?? ""),
      isKind,
      inert: match.inert ?? false,
      disabled: isDisabled(element2),
      behindOverlay: search.visibility(surface) !== "hidden" && isBehind(surface, search.overlay),
      transparent: !isNative && search.visibility(element2) === "transparent" || closest(surface, "[aria-hidden=true]") !== void 0,
      destination: element2.matches('a[href]:not([href^="#"], [href=""], [href^="javascript:"], [onclick], [data-method])') ? element2.href : void 0,
      submitsTypedForm: submitsTypedForm(element2),
      isNamedByNearbyText: !isArea && reading.name !== void 0 && search.names(element2).areFromNearbyText === true,
      description: listsAll ? descriptionOf(search, element2) : void 0,
      center: listsAll ? centerOf(surface) : void 0,
      info: purpose === "field" || purpose === "list" || listsAll && /textbox|select|combobox/.test(role) ? fieldInfoOf(element2) : void 0,
      checked: isChecked(element2),
      isExposed: /checkbox|radio/.test(role) && isNative && elementOnTopOf(element2) === element2
    };
  }
  function isOfNamedKind(element2, { kind, selector }) {
    const control = closest(element2, isControl) ?? element2;
    return !kind || selector !== void 0 || isOfKind(control, kind) && !(kind === "button" && roleOf(control) === "clickable");
  }
  function element(id) {
    markUsed();
    const { element: named, extent } = found[id];
    if (/textbox|select|combobox/.test(roleOf(named))) willType(named);
    recordReactions();
    return extent?.length === 1 ? extent[0] : extent?.[1] ?? named;
  }
  function snapshot(id) {
    return snapshotOf(new Search(), found[id].element);
  }
  function foundIn(containers) {
    return found.flatMap((match, id) => containers.some((container) => holds(container, match.element)) ? [id] : []);
  }
  function foundInItems() {
    return found.flatMap((match, id) => itemOf(match.element) ? [id] : []);
  }
  function fieldInfoForTyping(field) {
    willType(field);
    recordReactions();
    return fieldInfoOf(field);
  }
  function willOpen(trigger, wanted) {
    beforeOpening(new Search(), trigger, wanted);
  }
  function login() {
    return loginForm(new Search());
  }
  function placeToHover(scopes) {
    const search = new Search();
    const places = scopes.map((scope) => placesIn(search, scope)).find((some) => some.length === 1);
    return places?.[0]?.element;
  }
  function frameVisibility(frame, scopes) {
    if (!isVisible(frame)) return void 0;
    const search = new Search();
    return {
      behindOverlay: isBehind(frame, search.overlay),
      inScope: scopes.map((scope) => scope !== void 0 && inScope(search, [frame], scope, () => true).length > 0)
    };
  }
  return __toCommonJS(toolkit_exports);
})();
return exported;
})()`;

// src/browser/built-ins.ts
var SAVED = "__tracewireBuiltIns";
var COPIED = "Array CSS JSON Math Number Object Promise Reflect String Symbol".split(" ");
var KEPT = `Boolean Date Error Function Intl Map Proxy RegExp Set URL WeakMap WeakRef WeakSet
  Animation Attr Blob Comment Document DocumentFragment DOMRect Element File HTMLElement Image Node NodeFilter NodeList
  Option Range Selection ShadowRoot Text Window CustomEvent DataTransfer Event EventTarget History InputEvent
  KeyboardEvent MouseEvent IntersectionObserver MutationObserver ResizeObserver
  clearTimeout getComputedStyle getSelection performance requestAnimationFrame setTimeout`.split(/\s+/);
var BIND_BUILT_INS = `const { ${[...COPIED, ...KEPT].join(", ")} } = globalThis.${SAVED} ?? globalThis;`;

// src/browser/toolkit.ts
var withToolkit = scriptLoader(toolkit_default);
var invoke = (toolkit, [name, ...args]) => toolkit[name]?.(...args);
function ask(frame, name, ...args) {
  return withToolkit(frame, (toolkit) => toolkit.evaluate(invoke, [name, ...args]));
}
function askHandle(frame, name, ...args) {
  return withToolkit(frame, (toolkit) => toolkit.evaluateHandle(invoke, [name, ...args]));
}
function askOfMatches(locator, name, ...args) {
  return withToolkit(
    locator.page().mainFrame(),
    (toolkit) => locator.evaluateAll((matches, [tools, tool, ...rest]) => tools[tool]?.(matches, ...rest), [
      toolkit,
      name,
      ...args
    ])
  );
}
function scriptLoader(source) {
  const protectedSource = `(globalThis.${SAVED}?.protect ?? ((tools) => tools))(${source})`;
  const loaded = /* @__PURE__ */ new WeakMap();
  return async function withTools(frame, use) {
    const known = loaded.get(frame);
    const tools = known ?? frame.evaluateHandle(protectedSource);
    loaded.set(frame, tools);
    try {
      return await use(await tools);
    } catch (error) {
      if (!isGone(error)) throw error;
      if (loaded.get(frame) === tools) loaded.delete(frame);
      if (known) return withTools(frame, use);
      throw error;
    }
  };
}
function isGone(error) {
  return /context was destroyed|Cannot find context|not attached to the DOM|[Ff]rame (was|has been|got) detached|JSHandle is disposed|only in the context they were created|Unable to adopt|Target (page, context or browser has been )?closed|Could not find object|navigated or closed/.test(
    messageOf(error)
  );
}

// src/browser/scan.ts
var FRAME_TIMEOUT_MS = 1e3;
async function scanPage(page, queries, lookForLoading = false) {
  return unlessGone(page, scanFrame(page.mainFrame(), queries, lookForLoading));
}
async function unlessGone(page, work) {
  try {
    return await work;
  } catch (error) {
    if (isGone(error) && page.context().pages().some((other) => !other.isClosed()))
      return void 0;
    throw error;
  }
}
async function scanFrame(frame, queries, lookForLoading) {
  const [own, ...inner] = await Promise.all([
    ask(frame, "findCandidates", queries, lookForLoading),
    ...frame.childFrames().map((child) => unlessGone(frame.page(), scanChildFrame(frame, child, queries, lookForLoading)))
  ]);
  const scan = {
    ...own,
    candidates: own.candidates.map((candidate) => ({ ...candidate, frame })),
    frames: [frame]
  };
  for (const { candidates, totals, state, frames } of inner.filter((child) => child !== void 0)) {
    scan.candidates.push(...candidates);
    scan.frames.push(...frames);
    scan.totals = scan.totals.map((total, index) => total + (totals[index] ?? 0));
    scan.state = {
      isParsing: scan.state.isParsing,
      busy: scan.state.busy ?? state.busy,
      lastChange: Math.max(scan.state.lastChange, state.lastChange),
      lastReaction: Math.max(scan.state.lastReaction, state.lastReaction),
      lastTabOpened: Math.max(scan.state.lastTabOpened, state.lastTabOpened),
      timers: [...scan.state.timers, ...state.timers]
    };
  }
  return scan;
}
async function scanChildFrame(parent, child, queries, lookForLoading) {
  const element = await child.frameElement();
  const visibility = await ask(
    parent,
    "frameVisibility",
    element,
    queries.map(({ reading }) => reading.scope)
  ).finally(() => element.dispose());
  if (!visibility) return void 0;
  const inside = queries.map(
    (query, index) => visibility.inScope[index] ? { ...query, reading: unscoped(query.reading) } : query
  );
  const scan = await unlessSlow(FRAME_TIMEOUT_MS, scanFrame(child, inside, lookForLoading));
  if (scan && visibility.behindOverlay) for (const candidate of scan.candidates) candidate.behindOverlay = true;
  return scan;
}
function unscoped({ scope: _, ...reading }) {
  return reading;
}

// src/matching/element-label.ts
var NOUN = {
  textbox: "field",
  select: "list",
  combobox: "list",
  file: "file field",
  menuitem: "menu item",
  clickable: "element",
  area: "element"
};
function labelOf({ role, name }) {
  return `${NOUN[role] ?? role}${name ? ` ${quote(clip(name, 300))}` : ""}`;
}

// src/matching/amounts.ts
var CODE_OF_SIGN = { $: "USD", US$: "USD", "\u20AC": "EUR", "\xA3": "GBP", "\xA5": "JPY", "\u20B9": "INR" };
var CURRENCY = String.raw`US\$|\p{Sc}|(?<![A-Za-z])(?:USD|EUR|GBP|JPY|INR|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|CNY|BRL|MXN|ZAR)(?![A-Za-z])`;
var DIGITS = String.raw`\d{1,3}(?:[ '’]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,:/-]\d+)*`;
var AMOUNT = new RegExp(
  String.raw`((?<![\p{L}\p{N}])[-−])?(?:(${CURRENCY}) ?([-−])?)?(${DIGITS})(?: ?(${CURRENCY})(?!\d))?`,
  "gu"
);
function amountsIn(text) {
  return [...text.matchAll(AMOUNT)].map((match) => {
    const [all, minus, before, innerMinus, digits = "", after] = match;
    const currency = after ?? before;
    return {
      start: match.index,
      end: match.index + all.length,
      value: (minus || innerMinus ? "-" : "") + valueOfDigits(digits),
      currency: currency && (CODE_OF_SIGN[currency] ?? currency)
    };
  });
}
function isAmount(text) {
  const [amount] = amountsIn(text);
  return amount !== void 0 && amount.end - amount.start >= text.length - 1;
}
function valueOfDigits(written) {
  const digits = written.replace(/[ '’]/g, "");
  const [, whole, fraction = ""] = /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/.exec(digits) ?? /^([1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/.exec(digits) ?? // "1.000" is one in England and a thousand in Germany, so it equals neither. "007" is an id.
  /^(?![1-9]\d{0,2}\.\d{3}$)(0|[1-9]\d*)(?:[.,](\d+))?$/.exec(digits) ?? [];
  if (whole === void 0) return digits;
  return [whole.replace(/\D/g, ""), fraction.replace(/0+$/, "")].filter(Boolean).join(".");
}

// src/matching/shown-text.ts
var SPACED_LETTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u;
var DENIAL = /(\b(not|never|no longer|partly|partially|almost|nearly)|n't|cannot)( (yet|be|been))* $/i;
var [OPEN, MIDDLE, CLOSE] = ["\uE000", "\uE001", "\uE002"];
function showsText(text, wanted) {
  const hasNumber = /\d/.test(wanted);
  const shown = normalForm(text, hasNumber);
  const part = normalForm(wanted, hasNumber);
  const folded = foldCase(shown);
  const pieces = foldCase(part).split(OPEN + MIDDLE);
  const isWholeAt = ({ start }) => {
    const end = endOfMatch(folded, start, pieces);
    if (end === void 0 || !isBoundary(shown, start) || DENIAL.test(shown.slice(Math.max(0, start - 20), start)))
      return false;
    const hasEnding = new RegExp("^(?:e?[sd]|ing)(?!\\p{Ll})", "u").test(shown.slice(end, end + 4));
    return isBoundary(shown, end) || hasEnding && !part.endsWith(CLOSE);
  };
  return part === "" || spansOf(folded, pieces[0] || OPEN, isWholeAt).length > 0;
}
function isSameText(text, wanted) {
  const shown = normalForm(text, true);
  return endOfMatch(shown, 0, normalForm(wanted, true).split(OPEN + MIDDLE)) === shown.length;
}
function normalForm(text, withAmounts) {
  const lines = text.split("\n").map((line) => collapse(line).replaceAll("\u2026", "..."));
  return (withAmounts ? lines.map(withMarkedAmounts) : lines).filter(Boolean).join(" ");
}
function withMarkedAmounts(line) {
  const amounts = amountsIn(line);
  const parts = amounts.map(
    ({ start, value, currency = "" }, at) => line.slice(amounts[at - 1]?.end ?? 0, start) + OPEN + currency + MIDDLE + value + CLOSE
  );
  return parts.join("") + line.slice(amounts.at(-1)?.end ?? 0);
}
function endOfMatch(shown, start, pieces) {
  let at = start;
  for (const [index, piece] of pieces.entries()) {
    if (index > 0) {
      if (shown.charAt(at) !== OPEN) return void 0;
      at = shown.indexOf(MIDDLE, at) + 1;
    }
    if (!shown.startsWith(piece, at)) return void 0;
    at += piece.length;
  }
  return at;
}
function isBoundary(text, at) {
  const [before, after] = [text.charAt(at - 1), text.charAt(at)];
  if (!SPACED_LETTER.test(before)) return true;
  if (after === "@") return false;
  if (after === OPEN) return text.charAt(at + 1) !== MIDDLE;
  return !SPACED_LETTER.test(after) || new RegExp("\\p{Ll}", "u").test(before) && new RegExp("\\p{Lu}", "u").test(after);
}

// src/matching/choose.ts
function choose(candidates, queries) {
  const best = bestMatches(candidates, queries);
  const [first] = best;
  if (!first) return { outcome: "missing" };
  const { ordinal, selector } = queries[first.query]?.reading ?? {};
  const rivals = ordinal ? nth(best, ordinal) : selector ? best : withoutEquivalents(best);
  const [winner] = rivals;
  if (!winner) return { outcome: "missing" };
  if (rivals.length > 1) return { outcome: "ambiguous", rivals };
  const sure = winner.fit <= Fit.loose && winner.isKind && !winner.inert && !winner.transparent && !ordinal;
  return { outcome: "found", winner, sure };
}
function bestMatches(candidates, queries) {
  const isCounted = (c) => queries[c.query]?.reading.ordinal !== void 0;
  const isDescribed = (c) => {
    const { described, name = "" } = queries[c.query]?.reading ?? {};
    return described === true && new RegExp("^\\p{Ll}", "u").test(name);
  };
  const costs = [
    // A control that has only some of the words is no better than text that has them all.
    (c) => c.inert ? c.fit + 2.5 : Math.max(c.fit <= Fit.loose ? 0 : c.fit, nearbyTextPenalty(c, queries[c.query])),
    (c) => c.behindOverlay,
    (c) => !c.isKind,
    // A label is clicked to reach its field only when nothing else has the name.
    (c) => queries[c.query]?.purpose === "click" && /textbox|select/.test(c.role) && !queries[c.query]?.reading.kind,
    // If none is of the named kind, an exact fit does not beat a loose one, such as a name with a badge.
    // Nor does it for a description: "the search box" is "Search…" as much as "Search".
    (c) => isCounted(c) || !c.isKind || isDescribed(c) && c.fit <= Fit.loose ? 0 : c.fit,
    (c) => c.query,
    (c) => c.transparent && !isCounted(c)
  ];
  const isByMarkup = candidates.every((c) => queries[c.query]?.reading.selector);
  return (isByMarkup ? [(c) => c.behindOverlay, (c) => c.query] : costs).reduce(
    (kept, cost) => {
      const least = Math.min(...kept.map((c) => Number(cost(c))));
      return kept.filter((c) => Number(cost(c)) === least);
    },
    candidates.filter((c) => c.isKind || !queries[c.query]?.reading.onlyKind)
  );
}
function nearbyTextPenalty({ isNamedByNearbyText }, query) {
  if (!isNamedByNearbyText || query?.reading.kind) return 0;
  return query?.purpose === "thing" ? 4 : query?.purpose === "click" ? 1 : 0;
}
function withoutEquivalents(rivals) {
  const [first] = rivals;
  if (first?.destination && rivals.every(({ destination }) => destination === first.destination)) return [first];
  const buttons = rivals.filter(({ role }) => role !== "link" && role !== "tab");
  return buttons.length === 1 && buttons[0]?.submitsTypedForm ? buttons : rivals;
}
function nth(items, ordinal) {
  const item = items.at(ordinal > 0 ? ordinal - 1 : ordinal);
  return item === void 0 ? [] : [item];
}

// src/browser/stop.ts
var Stop = class extends Error {
  status;
  miss;
  constructor(status, miss) {
    super(miss.observed);
    this.status = status;
    this.miss = miss;
  }
};
function broken(expected, observed, hint) {
  return new Stop("broken", { expected, observed, hint });
}
function stopFor(miss) {
  return new Stop(miss.notFiled ? "broken" : "failed", miss);
}

// src/engine/locate/selectors.ts
function selectorsOf({ selector, scope }) {
  return [...selector ? [selector] : [], ...scope ? selectorsOf(scope) : []];
}
async function validateSelectors(driver, readings) {
  const page = driver.tabs.current;
  for (const selector of readings.flatMap(selectorsOf)) {
    if (await unlessGone(page, ask(page.mainFrame(), "isValidSelector", selector)) !== false) continue;
    throw new Stop("broken", {
      expected: "a selector that the browser can read",
      observed: `${quote(selector.value)} is not valid ${selector.engine === "css" ? "CSS" : "XPath"}`,
      notFiled: "suite_mistake"
    });
  }
}

// src/engine/checks/elements.ts
async function matchesOf(driver, { css, readings }, purpose) {
  const page = driver.tabs.current;
  const all = css ? [{ selector: { engine: "css", value: css } }, ...readings] : readings;
  await validateSelectors(driver, all);
  const queries = all.map((reading) => ({ purpose, reading, isCheck: true }));
  const scan = await scanPage(page, queries);
  if (!scan) throw new Error("Execution context was destroyed");
  const fitting = scan.candidates.filter(
    ({ inert, isKind, transparent, role, query: query2 }) => (isKind || !inert || all[query2]?.kind === "heading") && !(transparent && role === "area")
  );
  const elements = bestMatches(
    fitting.map((candidate) => ({ ...candidate, behindOverlay: false })),
    queries
  );
  const query = elements[0]?.query ?? -1;
  const { ordinal } = queries[query]?.reading ?? {};
  if (ordinal) {
    const one = nth(elements, ordinal);
    return { elements: one, count: one.length };
  }
  const isCut = scan.candidates.filter((candidate) => candidate.query === query).length < (scan.totals[query] ?? 0);
  return { elements, count: isCut ? scan.totals[query] ?? 0 : elements.length };
}
async function readAll(elements) {
  return (await Promise.all(elements.map(({ frame, id }) => ask(frame, "read", [id])))).flat();
}
function notOnPage({ isProvisional, phrase }, isSubject = true) {
  return { holds: false, observed: `${isSubject ? "it" : phrase} is not on the page`, isUnsure: isProvisional };
}
function areDoubtful(elements) {
  return elements.length > 0 && elements.every(({ role, isKind }) => role === "area" && !isKind);
}
var DOUBTFUL = "the page shows that name, but perhaps not as an element of that kind";
function cannotTell(observed) {
  return { holds: false, observed, isUnsure: true };
}
async function observeOne(target, { elements: [element], count }, observe) {
  if (!element) return notOnPage(target);
  if (count > 1) return { ...cannotTell(`${count} elements match`), hint: "Say which one is meant" };
  const [readout] = await readAll([element]);
  return observe(element, readout);
}

// src/engine/checks/texts.ts
var EXCERPT = 200;
async function pageText({ frames }, withoutControls = false) {
  return (await Promise.all(frames.map((frame) => ask(frame, "pageText", withoutControls)))).join("\n");
}
async function noticesOf(driver, { frames }) {
  const since = driver.stepActedAt;
  const shown = await Promise.all(frames.map((frame) => ask(frame, "notices", since)));
  return [...shown.flat(), ...driver.dialogs.messagesSince(since)];
}
async function textsOf(driver, target, { frames }, { isMessage, whole, wanted = [] } = {}) {
  const isRecord = whole && wanted.length > 0 && target.readings.some(({ kind }) => kind === "row" || kind === "item");
  const recordText = ({ text, apart }) => isRecord && apart.text ? [apart.text, ...apart.buttons.filter((label) => wanted.some((one) => fitOf(one, label) !== void 0))].join(
    "\n"
  ) : text;
  const contentOf = (one) => whole === false && one.options.length > 0 ? one.options.join("\n") : recordText(one);
  const read = async (purpose) => {
    const { elements } = await matchesOf(driver, target, purpose);
    const readouts = areDoubtful(elements) && !target.readings.some(({ kind }) => kind === "row") ? [] : await readAll(elements);
    return readouts.map((one) => isMessage && purpose === "field" ? one.remarks : one.isSecret ? "" : contentOf(one));
  };
  const [areas, fields] = [await read("area"), target.css ? [] : await read("field")];
  const isField = target.readings.some(({ kind }) => kind === "field");
  if (fields.length > 0 && (isField || isMessage || areas.length === 0)) return fields;
  const labels = target.readings.flatMap(
    ({ name, kind, scope, ordinal, selector, qualifiers }) => name && !kind && !scope && !ordinal && !selector && !qualifiers ? [name] : []
  );
  const inLinks = wanted.every(isAmount);
  const values = (await Promise.all(frames.flatMap((frame) => labels.map((label) => ask(frame, "valuesLabelled", label, inLinks))))).flat();
  if (whole && wanted.length > 0 && inLinks && values.some((value) => /\d/.test(value))) return values;
  return [.../* @__PURE__ */ new Set([...values, ...fields, ...areas])];
}
function hasText(text, part, whole) {
  return whole ? showsText(text, part) : includesText(text, part);
}
function placeInWords(target) {
  return target ? `in ${target.phrase}` : "on the page";
}

// src/matching/similarity.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
function similarity(a, b) {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const shared = 2 * left.filter((word) => right.includes(word)).length / (left.length + right.length || 1);
  const [first, second] = [left.join(" "), right.join(" ")];
  return Math.max(shared, 1 - (0, import_fastest_levenshtein.distance)(first, second) / Math.max(first.length, second.length, 1));
}

export {
  polls,
  unlessSlow,
  ask,
  askHandle,
  askOfMatches,
  scriptLoader,
  isGone,
  Stop,
  broken,
  stopFor,
  scanPage,
  unlessGone,
  labelOf,
  amountsIn,
  showsText,
  isSameText,
  choose,
  bestMatches,
  nth,
  selectorsOf,
  validateSelectors,
  matchesOf,
  readAll,
  notOnPage,
  areDoubtful,
  DOUBTFUL,
  cannotTell,
  observeOne,
  EXCERPT,
  pageText,
  noticesOf,
  textsOf,
  hasText,
  placeInWords,
  similarity
};
