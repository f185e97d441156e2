import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadPlaywright
} from "./chunk-GM2ZFFAP.js";
import {
  withDependencies
} from "./chunk-ZLDBJUZQ.js";
import {
  MONTHS,
  anyDateValues,
  checkHandler,
  dateValues,
  hasAppFailed,
  knownWall,
  knownWallAt,
  likeliest,
  pageProblem,
  wall
} from "./chunk-ZJ6T53FP.js";
import {
  LIMITS,
  RESPONSE_TOO_LARGE,
  Source,
  UnusableValue,
  acts,
  bindCheck,
  buildSuite,
  clickOnOwnWords,
  endsWithCheck,
  idFrom,
  isElementAction,
  methodOf,
  opensAddress,
  pageWords,
  parseAssertion,
  parseSentence,
  parseTarget,
  planStep,
  secretsOf,
  singleChecks,
  targetOfHint
} from "./chunk-HVI2NYVJ.js";
import {
  isHttpUrl,
  withScheme
} from "./chunk-QGNKBEB7.js";
import {
  pLimit
} from "./chunk-JGNGL7P7.js";
import {
  logMask
} from "./chunk-TJFEBJHY.js";
import {
  readScreenshot,
  screenshotsOf
} from "./chunk-WPNZ2ARD.js";
import {
  filingInputOf,
  findingFingerprint,
  firstOf,
  isOnDefaultBranch
} from "./chunk-OREPXW5M.js";
import {
  withStrayErrors
} from "./chunk-PVRBU5F3.js";
import {
  ActedElements,
  Clipboard,
  Driver,
  MaskedModel,
  POINT,
  POINTING,
  Tabs,
  Traffic,
  UndoneEffect,
  acquire,
  actAt,
  addError,
  bearsName,
  findAgain,
  harmOf,
  hasDigestOfRows,
  hasFailed,
  isAtRest,
  isCalm,
  isCancelled,
  isConfident,
  isInNamedPlace,
  isPageOrApi,
  isProse,
  labelOfChoice,
  listChoices,
  listControls,
  marksOf,
  messageOfModelError,
  namingOf,
  noteOf,
  objectionTo,
  pickDescribed,
  pickRenamed,
  pointAt,
  pointIn,
  quotation,
  recogniseRenamed,
  rowOf,
  screenshot,
  secretKindOf,
  sentenceFor,
  settle,
  shortlist,
  veto
} from "./chunk-WZDPVCBS.js";
import {
  MOVE_TYPES,
  MemoryStore,
  actionOfMove,
  directionOf,
  domainOfEmail,
  madeUpNameOf,
  madeUpShapeOf,
  passwordFrom,
  uniqueNameOf,
  uniqueShapeOf
} from "./chunk-ZZGC6NH3.js";
import {
  Stop,
  alsoNeedsJudging,
  amountsIn,
  ask,
  askHandle,
  bestMatches,
  broken,
  choose,
  isGone,
  labelOf,
  matchesOf,
  noticesOf,
  pageText,
  polls,
  readAll,
  scanPage,
  selectorsOf,
  similarity,
  stopFor,
  textsOf,
  unlessGone,
  unlessSlow,
  validateSelectors
} from "./chunk-4NGOIQNK.js";
import {
  DISMISSING,
  Fit,
  ORDINALS,
  collapse,
  dialogButtons,
  fillIn,
  fitOf,
  hasDescribedValue,
  includesText,
  isNamedControl,
  leavesChoice,
  literal as literal2,
  moodOf,
  named,
  namesOfControl,
  namesOfPlace,
  numberOf,
  phraseOf,
  quotedControls,
  ranks,
  saysToClick,
  squash,
  textOf,
  tokenize,
  unfilled,
  variablesIn,
  wordsOf
} from "./chunk-BRCS6EB3.js";
import {
  shortDigest
} from "./chunk-JEOM3X6T.js";
import {
  ModelClient
} from "./chunk-AA6XS262.js";
import {
  traceHeaderFor,
  traceIdsOf
} from "./chunk-SPZAKXUD.js";
import {
  boardFolder
} from "./chunk-UMSRDMMK.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import {
  require_lib
} from "./chunk-MRWSLLZC.js";
import {
  parseJson
} from "./chunk-NVBJSW4V.js";
import {
  describeFailure
} from "./chunk-YGC3E6SV.js";
import {
  REPORT_VERSION,
  casesOf,
  exitCodeOf,
  totalsOf
} from "./chunk-PAZU5TYD.js";
import {
  _enum,
  array,
  boolean,
  int,
  iso_exports,
  literal,
  number,
  object,
  string
} from "./chunk-HGTEIDRE.js";
import {
  REDACTED,
  Redactor
} from "./chunk-CIPDVRVY.js";
import {
  foldCase,
  replaceSpans,
  spansOf,
  standsAlone
} from "./chunk-OM36KAWA.js";
import {
  clip,
  mapTexts,
  plural,
  quote,
  suggestion
} from "./chunk-U3QSCI3G.js";
import {
  UsageError,
  messageOf,
  unsaved
} from "./chunk-FBBDEXPI.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/browser/find.ts
import fs from "node:fs/promises";
import path from "node:path";
async function findBrowser(env) {
  const named2 = env.TRACEWIRE_BROWSER_PATH;
  if (named2) {
    if (await isFile(named2)) return path.resolve(named2);
    throw new UsageError(`TRACEWIRE_BROWSER_PATH is '${named2}'; expected the path of a Chrome or Chromium program`);
  }
  for (const place of usualPlaces(env)) {
    if (await isFile(place)) return place;
  }
  const downloaded = loadPlaywright().chromium.executablePath();
  return await isFile(downloaded) ? downloaded : void 0;
}
function usualPlaces(env) {
  switch (process.platform) {
    case "darwin":
      return within(
        ["/Applications", env.HOME && path.join(env.HOME, "Applications")],
        ["Google Chrome.app/Contents/MacOS/Google Chrome", "Chromium.app/Contents/MacOS/Chromium"]
      );
    case "win32":
      return within(
        [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA],
        ["Google/Chrome/Application/chrome.exe", "Chromium/Application/chrome.exe"]
      );
    default:
      return [
        "/opt/google/chrome/chrome",
        ...within((env.PATH ?? "/usr/bin").split(path.delimiter), [
          "google-chrome",
          "google-chrome-stable",
          "chromium",
          "chromium-browser"
        ])
      ];
  }
}
function within(dirs, programs) {
  return programs.flatMap((program) => dirs.flatMap((dir) => dir ? [path.resolve(dir, program)] : []));
}
function isFile(file) {
  return fs.stat(file).then(
    (stats) => stats.isFile(),
    () => false
  );
}

// src/pipeline.ts
import path8 from "node:path";

// src/issues/file.ts
import { existsSync } from "node:fs";

// src/issues/trackers/connect.ts
var LOADERS = {
  local: async () => (await import("./tracker-F2CR4E57.js")).boardTracker,
  github: async () => (await import("./tracker-7ATFSOXI.js")).githubTracker,
  gitlab: async () => (await import("./tracker-OTVH7QTY.js")).gitlabTracker,
  jira: async () => (await import("./tracker-WGXUDE5D.js")).jiraTracker
};
async function connectTracker(settings, context) {
  const connect = await LOADERS[settings.name]();
  return connect(settings, context);
}

// src/issues/file.ts
async function fileReport(report, settings, signal) {
  const filed2 = structuredClone(report);
  const input = filingInputOf(filed2);
  const results = await Promise.all(
    settings.trackers.map(async (tracker) => {
      const warnings = /* @__PURE__ */ new Set();
      const context = { signal, warn: (message) => void warnings.add(message) };
      const reconciled = await fileIn(tracker, settings, input, context).catch((error) => {
        const reason = signal.aborted ? "filing was interrupted" : messageOf(error);
        if (input.findings.length === 0) warnings.add(`could not look for issues to close: ${reason}`);
        return {
          outcomes: new Map(
            input.findings.map((finding) => [findingFingerprint(finding), { action: "error", reason }])
          ),
          closed: [],
          isFinished: false
        };
      });
      return { tracker: tracker.name, warnings, ...reconciled };
    })
  );
  const unfinished = results.filter(({ isFinished }) => !isFinished).map(({ tracker }) => tracker);
  filed2.unfinished_trackers = unfinished.length > 0 ? unfinished : void 0;
  for (const { tracker, outcomes, closed, warnings } of results) {
    for (const { failure: failure2 } of input.findings) {
      const outcome = outcomes.get(failure2.fingerprint);
      if (outcome)
        failure2.issues = [...failure2.issues.filter((old) => old.tracker !== tracker), { tracker, ...outcome }];
    }
    filed2.closed_issues = [
      ...(filed2.closed_issues ?? []).filter((old) => old.tracker !== tracker),
      ...closed.map((issue) => ({ tracker, ...issue }))
    ];
    filed2.warnings = [
      ...filed2.warnings.filter((old) => !old.startsWith(`${tracker}: `)),
      ...[...errorsAmong([...outcomes.values()]), ...warnings].map((text) => `${tracker}: ${text}`)
    ];
  }
  return filed2;
}
async function fileIn(settings, filing, input, context) {
  context.signal.throwIfAborted();
  const isLookUp = filing.fileOn === "default-branch" && !isOnDefaultBranch(input.run);
  const readOnly = isLookUp ? "look-up" : filing.dryRun ? "dry-run" : void 0;
  const mayClose = !isLookUp && input.passed.size > 0 && (settings.name !== "local" || existsSync(boardFolder(settings.state)));
  if (input.findings.length === 0 && !mayClose) return { outcomes: /* @__PURE__ */ new Map(), closed: [], isFinished: true };
  const { reconcile } = await import("./reconcile-U2QOVQZI.js");
  const screenshotOf2 = async ({ result }) => {
    const bytes = await readScreenshot(filing.out, result.evidence?.screenshot);
    return bytes && { name: "failure.png", bytes };
  };
  const work = (tracker2) => {
    const history = firstOf([filing.history ?? [], tracker2.history ?? []].flat());
    return reconcile({ ...context, tracker: tracker2, input, history, readOnly, screenshotOf: screenshotOf2 });
  };
  const tracker = await connectTracker(settings, context);
  return tracker.withLock && !readOnly ? tracker.withLock(work) : work(tracker);
}
function errorsAmong(outcomes) {
  const reasons = outcomes.filter(({ action }) => action === "error").map(({ reason }) => reason);
  return [...new Set(reasons)].map(
    (reason) => `could not file ${plural(reasons.filter((other) => other === reason).length, "failure")}: ${reason}`
  );
}

// src/report/html.ts
import { createHash } from "node:crypto";
import path3 from "node:path";

// ui:report
var script = `"use strict";
(() => {
  // node_modules/preact/dist/preact.mjs
  var n;
  var t;
  var r;
  var i;
  var f;
  var u;
  var o;
  var e;
  var l;
  var c;
  var a;
  var s;
  var h = /* @__PURE__ */ Symbol.for("pv");
  var p = {};
  var y = [];
  var v = /^m(i|n|o|s|text|space)$/;
  var w = Array.isArray;
  var d = y.slice;
  var _ = Object.assign;
  function g(n2) {
    n2 && n2.parentNode && n2.remove();
  }
  function m(r3, i3, f4, u3, o4) {
    var e3 = { type: r3, props: i3, key: f4, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o4 || ++t, __i: -1, __u: 0 };
    return !o4 && n.vnode && n.vnode(e3), e3;
  }
  function $(n2) {
    return n2.children;
  }
  function x(n2, t3) {
    this.props = n2, this.context = t3, this.__g = 0;
  }
  function S(n2, t3) {
    if (null != t3) {
      for (var r3; t3 < n2.__k.length; t3++) if ((r3 = n2.__k[t3]) && r3.__e) return r3.__e;
      if ("function" != typeof n2.type || n2.props.__P) return null;
    }
    return n2.__ && S(n2.__, n2.__i + 1);
  }
  function C(t3) {
    (8 & t3.__g || (t3.__g |= 8, i.push(t3), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
  }
  function j() {
    try {
      for (var t3, r3, e3, l3, c3, a4, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t3 = i.shift(), p3 = i.length, t3 && 8 & t3.__g && (c3 = t3.__P) && (l3 = (r3 = t3.__v).__e, a4 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t3.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a4, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a4, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
        return n2 && (e3.__e = n2.__e);
      });
    } finally {
      (u = i.length) && (f || queueMicrotask)(j);
    }
  }
  function L(n2, t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, h3, v3, d3, _3, g3, k2, b2 = i3.__k || y;
    for (w(t3) || (t3 = [t3]), l3 = H(r3, t3, b2, l3, g3 = t3.length), s3 = 0; s3 < g3; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b2[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a4), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a4.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
    return r3.__e = _3, l3;
  }
  function H(n2, t3, r3, i3, f4) {
    var u3, o4, e3, l3, c3, a4, s3, p3, y3, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k2 = n2.__k = Array(f4);
    for (u3 = 0; u3 < f4; u3++) null != (o4 = t3[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _3, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f4 > v3 ? _3-- : f4 < v3 && _3++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
    if (g3) {
      for (a4 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
        for (_3 = 0, p3 = a4.length; _3 < p3; ) a4[y3 = _3 + p3 >> 1] < o4.__i ? _3 = y3 + 1 : p3 = y3;
        a4[_3] = o4.__i, s3[u3] = _3 + 1;
      }
      for (_3 = a4.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k2[u3].__u |= 4);
    }
    if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
    return i3;
  }
  function I(n2, t3, r3, i3) {
    var f4, u3, o4, e3, l3;
    if ("function" == typeof n2.type) {
      if (n2.props.__P) return t3;
      if (f4 = n2.__k) for (u3 = 0; u3 < f4.length; u3++) (o4 = f4[u3]) && (o4.__ = n2, t3 = I(o4, t3, r3, false));
      return t3;
    }
    for (t3 && !t3.parentNode && (t3 = S(n2)) && !t3.parentNode && (t3 = null), e3 = n2.__e, l3 = t3; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
    for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t3) : r3.insertBefore(e3, t3 || null)), t3 = e3; (t3 = t3 && t3.nextSibling) && 8 == t3.nodeType && !t3.data.startsWith("$s"); ) ;
    return t3;
  }
  function A(n2, t3, r3, i3) {
    var f4, u3 = n2.key, o4 = n2.type, e3 = t3[r3], l3 = e3 && !(2 & e3.__u);
    if (null === e3 && null == u3 || l3 && u3 == e3.key && o4 == e3.type) return r3;
    if (i3 > (l3 ? 1 : 0)) {
      for (f4 = r3 - 1; f4 >= 0; f4--) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
      for (f4 = r3 + 1; f4 < t3.length; f4++) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
    }
    return -1;
  }
  function O(n2, t3, r3) {
    null == r3 && (r3 = ""), "-" == t3[0] ? n2.setProperty(t3, r3) : n2[t3] = r3;
  }
  function P(n2, t3, r3, i3, f4) {
    var u3, o4;
    if ("style" == t3) if ("string" == typeof r3) n2.style.cssText = r3;
    else {
      if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t3 in i3) r3 && t3 in r3 || O(n2.style, t3);
      if (r3) for (t3 in r3) i3 && r3[t3] === i3[t3] || O(n2.style, t3, r3[t3]);
    }
    else if ("o" == t3[0] && "n" == t3[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t3] = r3, r3 && "function" == typeof i3 || (o4 = a[t3] || (a[t3] = T(t3)), (n2.__a || (n2.__a = {}))[t3] = c, u3 = t3 != (t3 = t3.replace(l, "$1")), (t3 = t3.slice(2))[0] < "a" && (t3 = t3.toLowerCase()), r3 ? n2.addEventListener(t3, o4, u3) : n2.removeEventListener(t3, o4, u3));
    else {
      if ("http://www.w3.org/2000/svg" == f4) t3 = t3.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
      else if ("width" != t3 && "height" != t3 && "href" != t3 && "list" != t3 && "form" != t3 && "tabIndex" != t3 && "download" != t3 && "rowSpan" != t3 && "colSpan" != t3 && "role" != t3 && "popover" != t3 && t3 in n2) try {
        return void (n2[t3] = null == r3 ? "" : r3);
      } catch (n3) {
      }
      if ("function" == typeof r3) return;
      null == r3 || false === r3 && "-" != t3[4] ? n2.removeAttribute(t3) : n2.setAttribute(t3, "popover" == t3 && 1 == r3 ? "" : r3);
    }
  }
  function T(t3) {
    return function(r3) {
      var i3 = this.__e;
      if (i3) {
        if (i3 = i3[t3], null == r3[e]) r3[e] = c++;
        else if (r3[e] < this.__a[t3]) return;
        return i3(n.event ? n.event(r3) : r3);
      }
    };
  }
  function N(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, p3, v3, w2, d3, k2, b2, m3, M, C3, j2, H2, I2, q, A3, O3, P3, T3, N2 = r3.type;
    if (r3.constructor !== h) return null;
    128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
    n: if ("function" == typeof N2) {
      v3 = e3.length;
      try {
        if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j2 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j2) : (r3.__c = w2 = new x(m3, j2), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
          if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j2), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j2)) {
            r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
              n2 && (n2.__ = r3);
            }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
            break n;
          }
          w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j2), M && w2.componentDidUpdate && w2.__h.push(function() {
            w2.componentDidUpdate(d3, k2, b2);
          });
        } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
        w2.context = j2, w2.props = m3, w2.__P = t3, w2.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
        do {
          w2.__g &= -9, H2 && H2(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
        } while (8 & w2.__g && --I2);
        M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b2 = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t3 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t3 && (i3.__k.some(function(n2) {
          n2 && F(n2, n2);
        }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t3, q, r3, i3, f4, u3, o4, e3, l3, c3, a4), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
      } catch (t4) {
        if (e3.length = v3, r3.__v = null, c3 || o4) if (t4 && t4.then) {
          if (r3.__u |= 128 | c3, o4) {
            for (~(P3 = o4.indexOf(l3 || void 0)) || (P3 = o4.length); (T3 = o4[P3 - 1]) && 8 == T3.nodeType; ) P3--;
            for (; P3 < o4.length; P3++) if (T3 = o4[P3]) if (o4[P3] = null, A3) {
              if (T3 == O3) break;
            } else {
              if (8 != T3.nodeType) break;
              T3.data.startsWith("$s") && (O3 = V(A3 = T3));
            }
          }
          if (!A3) {
            for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
            A3 = l3;
          }
          (s3 = V(A3 = r3.__c.__z || (r3.__c.__z = A3))) ? (r3.__e = A3, l3 = s3) : r3.__e = l3, l3 = l3 && l3.nextSibling;
        } else o4 && o4.some(g);
        else r3.__e = i3.__e;
        r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
          n2 && (n2.__ = r3);
        }), t4 && t4.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t4, r3, i3);
      }
    } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a4, t3);
    return (s3 = n.diffed) && s3(r3), l3;
  }
  function V(n2, t3) {
    if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
      if (8 == n2.nodeType) {
        if (n2.data.startsWith("$s")) r3++;
        else if (n2.data.startsWith("/$s") && !--r3) return n2;
      }
      t3 && t3.push(n2);
    }
  }
  function z(n2) {
    n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
  }
  function B(t3, r3, i3) {
    for (var f4 = 0; f4 < i3.length; ) E(i3[f4++], i3[f4++], i3[f4++]);
    n.__c && n.__c(r3, t3), t3.some(function(r4) {
      try {
        t3 = r4.__h, r4.__h = [], t3.some(function(n2) {
          n2.call(r4);
        });
      } catch (t4) {
        n.__e(t4, r4.__v);
      }
    });
  }
  function D(t3, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
    var s3, h3, y3, w2, _3, k2, b2, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
    if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
      for (s3 = 0; s3 < o4.length; s3++) if ((_3 = o4[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
        t3 = _3, o4[s3] = null;
        break;
      }
    }
    if (!t3) {
      if (m3 = a4.ownerDocument || document, !x3) return m3.createTextNode($2);
      t3 = m3.createElementNS(u3, x3, $2.is ? $2 : a4), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
    }
    if (x3) {
      if (a4 = "template" == x3 && t3.content || t3, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a4.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t3.attributes.length; s3++) M[(_3 = t3.attributes[s3]).name] = _3.value;
      for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _3, u3);
      for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k2 = _3 : "checked" == s3 ? b2 = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t3, s3, _3, M[s3], u3);
      h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y3 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a4, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t3.removeAttribute(s3) : null == k2 || k2 === t3[s3] && ("progress" != x3 || k2) || P(t3, s3, k2, M[s3], u3), s3 = "checked", null != b2 && b2 != t3[s3] && P(t3, s3, b2, M[s3], u3));
    } else M === $2 || l3 && t3.data == $2 || (t3.data = $2);
    return t3;
  }
  function E(t3, r3, i3, f4) {
    try {
      "function" == typeof t3 ? r3 ? r3.__x = t3(r3) || 1 : f4 && (f4 = f4.__c || f4.__e) && (r3 = f4.__x) && (f4.__x = null, "function" == typeof r3 ? r3() : t3(null)) : t3.current = r3;
    } catch (t4) {
      n.__e(t4, i3);
    }
  }
  function F(t3, r3, i3) {
    var f4, u3, o4, e3;
    if (n.unmount && n.unmount(t3), !(f4 = t3.ref) || f4.current && f4.current != t3.__e || E(f4, null, r3, t3), f4 = t3.__c) {
      if (f4.componentWillUnmount) try {
        f4.componentWillUnmount();
      } catch (t4) {
        n.__e(t4, r3);
      }
      f4.__P = f4.__n = null;
    }
    if (f4 = t3.__k) for (e3 = 0; e3 < f4.length; e3++) f4[e3] && F(f4[e3], r3, "function" != typeof t3.type || i3 && !t3.props.__P);
    i3 || ((f4 = t3.__c) && (f4 = f4.__z) && (u3 = V(f4, o4 = [])) && (f4 == t3.__e && o4.some(g), g(u3), g(f4)), g(t3.__e)), t3.__e = t3.__c = t3.__ = null;
  }
  function G(n2, t3, r3) {
    return this.constructor(n2, r3);
  }
  function J(t3, r3) {
    var i3, f4, u3, o4;
    n.__ && n.__(t3, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f4 = (i3 = t3 && 32 & t3.__u) ? null : r3.__k, r3.__k = m($, { children: [t3] }), u3 = [], o4 = [], N(r3, r3.__k, f4 || p, p, r3.namespaceURI, f4 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f4 ? f4.__e : r3.firstChild, i3, o4), B(u3, r3.__k, o4), r3.__k.props.children = null;
  }
  function Q(n2) {
    function t3(n3) {
      var r3, i3;
      return this.getChildContext || (r3 = /* @__PURE__ */ new Set(), (i3 = {})[t3.__c] = this, this.getChildContext = function() {
        return i3;
      }, this.shouldComponentUpdate = function(n4) {
        this.props.value != n4.value && r3.forEach(function(n5) {
          n5.__g |= 4, C(n5);
        });
      }, this.sub = function(n4) {
        r3.add(n4);
        var t4 = n4.componentWillUnmount;
        n4.componentWillUnmount = function() {
          r3.delete(n4), t4 && t4.call(n4);
        };
      }), n3.children;
    }
    return t3.__c = "__cC" + s++, t3.__ = n2, t3.Provider = (t3.Consumer = function(n3, t4) {
      return n3.children(t4);
    }).contextType = t3, t3;
  }
  n = { __e: function(n2, t3, r3, i3) {
    for (var f4, o4, e3; t3 = t3.__; ) if ((f4 = t3.__c) && (t3 = f4.__v) && !(1 & f4.__g)) {
      f4.__g |= 4;
      try {
        if ((e3 = (o4 = f4.constructor) && o4.getDerivedStateFromError) && f4.setState(o4.getDerivedStateFromError(n2)), f4.componentDidCatch && (f4.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f4.__g) return void (f4.__g |= 2);
      } catch (t4) {
        n2 = t4;
      }
    }
    throw u = 0, n2;
  } }, t = 0, r = function(n2) {
    return null != n2 && n2.constructor === h;
  }, x.prototype.setState = function(n2, t3) {
    var r3 = this.__s;
    r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t3 && this.__k.push(t3), C(this)));
  }, x.prototype.forceUpdate = function(n2) {
    this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
  }, x.prototype.render = $, i = [], u = 0, o = function(n2, t3) {
    return n2.__v.__b - t3.__v.__b;
  }, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

  // node_modules/preact/hooks/dist/hooks.mjs
  var t2;
  var r2;
  var u2;
  var o2 = Object.is;
  var i2 = 0;
  var f2 = [];
  var c2 = [];
  var e2 = n;
  var a2 = e2.__r;
  var v2 = e2.diffed;
  var l2 = e2.__c;
  var h2 = e2.unmount;
  function m2(n2) {
    var u3 = t2++;
    e2.__h && e2.__h(r2, u3, i2 || n2), i2 = 0;
    var o4 = r2.__H || (r2.__H = { __: [], __h: [] });
    return o4.__[u3] || (o4.__[u3] = {});
  }
  function s2(n2) {
    return i2 = 1, p2(D2, n2);
  }
  function p2(n2, t3, u3) {
    var i3, f4 = m2(2);
    return f4.t = n2, f4.__c || (f4.__ = [u3 ? u3(t3) : D2(void 0, t3), function(n3) {
      var t4 = (f4.__N || f4.__)[0], r3 = f4.t(t4, n3);
      o2(t4, r3) || (f4.__N = [r3, f4.__[1]], f4.__c.setState({}));
    }], f4.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t4, r3) {
      var u4 = this.__H;
      if (!u4) return true;
      var f5 = false, c3 = this.props != n3;
      if (u4.__.some(function(n4) {
        n4.__N && (f5 = true, o2(n4.__[0], n4.__N[0]) || (c3 = true));
      }), i3) {
        var e3 = i3.call(this, n3, t4, r3);
        return f5 ? e3 || c3 : e3;
      }
      return !f5 || c3;
    }))), f4.__;
  }
  function y2(n2, t3) {
    var u3 = m2(3);
    !e2.__s && C2(u3.__H, t3) && (u3.__P = true, u3.__ = n2, u3.u = t3, r2.__H.__h.push(u3));
  }
  function d2(n2, t3) {
    var u3 = m2(4);
    !e2.__s && C2(u3.__H, t3) && (u3.__P = false, u3.__ = n2, u3.u = t3, r2.__h.push(u3));
  }
  function _2(n2) {
    return i2 = 5, A2(function() {
      return { current: n2 };
    }, []);
  }
  function A2(n2, t3) {
    var r3 = m2(7);
    return C2(r3.__H, t3) && (r3.__ = n2(), r3.__H = t3), r3.__;
  }
  function T2(n2) {
    var t3 = r2.context[n2.__c], u3 = m2(9);
    return u3.c = n2, t3 ? (null == u3.__ && (u3.__ = true, t3.sub(r2)), t3.props.value) : n2.__;
  }
  function b(n2) {
    var t3 = m2(10), u3 = s2();
    return t3.__ = n2, r2.componentDidCatch || (r2.componentDidCatch = function(n3, r3) {
      t3.__ && t3.__(n3, r3), u3[1](n3);
    }), [u3[0], function() {
      return u3[1]();
    }];
  }
  function x2(n2) {
    for (var t3, r3 = [], u3 = function() {
      try {
        z2(t3);
      } catch (u4) {
        n2 ? e2.__e(u4, { __: (t3 = t3.__P) && t3.__v }) : (t3.__c = function() {
          throw u4;
        }, r3.push(t3));
      }
    }; t3 = c2.shift(); ) u3();
    c2 = r3;
  }
  function O2() {
    var n2;
    do {
      for (x2(1); n2 = f2.shift(); ) {
        var t3 = n2.__H;
        if (n2.__P && t3) try {
          t3.__h.some(z2), t3.__h.some(B2), t3.__h = [];
        } catch (r3) {
          t3.__h = [], e2.__e(r3, n2.__v);
        }
      }
    } while (c2.length);
  }
  e2.__k = x2, e2.__r = function(n2) {
    a2 && a2(n2);
    var u3 = n2.__c, o4 = u3.__H;
    o4 && (r2 == u3 ? u3.__h = [] : (o4.__h.some(z2), o4.__h.some(B2)), o4.__h = [], o4.__.some(function(n3) {
      n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
    })), r2 = u3, t2 = 0;
  }, e2.diffed = function(n2) {
    v2 && v2(n2);
    var t3 = n2.__c;
    t3 && t3.__H && (t3.__H.__h.length && k(f2.push(t3)), t3.__H.__.some(function(n3) {
      n3.u && (n3.__H = n3.u);
    })), r2 = null;
  }, e2.__c = function(n2, t3) {
    t3.some(function(n3) {
      try {
        n3.__h.some(z2), n3.__h = n3.__h.filter(function(n4) {
          return !n4.__ || B2(n4);
        });
      } catch (t4) {
        n3.__h = [function() {
          throw t4;
        }];
      }
    }), l2 && l2(n2, t3);
  }, e2.unmount = function(n2) {
    h2 && h2(n2);
    var t3, r3, u3 = n2.__c;
    u3 && u3.__H && (u3.__H.__.some(function(u4) {
      try {
        if (u4.__P && u4.__c) {
          if (void 0 === r3) {
            for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
            r3 = r3 && r3.__c;
          }
          u4.__P = r3, k(c2.push(u4));
        } else z2(u4);
      } catch (n3) {
        t3 = n3;
      }
    }), u3.__H = void 0, t3 && e2.__e(t3, u3.__v));
  };
  var P2 = "function" == typeof requestAnimationFrame;
  function g2(n2) {
    var t3 = function() {
      clearTimeout(r3), P2 && cancelAnimationFrame(u3), setTimeout(n2);
    }, r3 = setTimeout(t3, 35), u3 = P2 && requestAnimationFrame(t3);
  }
  function k(n2) {
    1 != n2 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
  }
  function z2(n2) {
    var t3 = n2.__c;
    "function" == typeof t3 && (n2.__c = void 0, t3());
  }
  function B2(n2) {
    n2.__c = n2.__();
  }
  function C2(n2, t3) {
    return !n2 || n2.length != t3.length || t3.some(function(t4, r3) {
      return !o2(t4, n2[r3]);
    });
  }
  function D2(n2, t3) {
    return "function" == typeof t3 ? t3(n2) : t3;
  }

  // src/apps/ui/format.ts
  var DATE_TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
  function duration(ms) {
    if (ms < 1e3) return \`\${Math.round(ms)} ms\`;
    if (ms < 59950) return \`\${(ms / 1e3).toFixed(1)} s\`;
    const seconds = Math.round(ms / 1e3);
    return \`\${Math.floor(seconds / 60)} min \${seconds % 60} s\`;
  }
  function dateTime(iso) {
    const time = Date.parse(iso);
    return Number.isNaN(time) ? iso : DATE_TIME.format(time);
  }
  function percent(share) {
    return \`\${Math.floor(share * 100 + 1e-9)}%\`;
  }
  function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
  }

  // node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
  var f3 = /* @__PURE__ */ Symbol.for("pv");
  var o3 = 0;
  function a3(t3, e3, n2, u3, a4, i3) {
    e3 || (e3 = {});
    var c3, l3, p3 = e3;
    if ("ref" in p3 && "function" != typeof t3) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
    var s3 = { type: t3, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f3, __v: --o3, __i: -1, __u: 0 };
    return (a4 || i3) && (s3.__source = a4, s3.__self = i3), n.vnode && n.vnode(s3), s3;
  }

  // src/apps/ui/icon.tsx
  var RING = "M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13";
  var PATHS = {
    passed: \`\${RING}M5.2 8.2l1.9 1.9l3.7-4\`,
    failed: \`\${RING}M5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4\`,
    broken: "M8 1.9l6.6 11.7H1.4zM8 6.5v3M8 11.5v.1",
    skipped: \`\${RING}M5.3 8h5.4\`,
    flaky: "M13.6 9a5.7 5.7 0 1 1-1.2-4.6L14 6M14 2.5V6h-3.5",
    healed: "M6 2h4v4h4v4h-4v4H6v-4H2V6h4z",
    waiting: RING,
    running: "M8 1.5a6.5 6.5 0 1 1-6.5 6.5",
    open: \`\${RING}M8 7.2a.8.8 0 1 0 0 1.6a.8.8 0 1 0 0-1.6\`,
    chevron: "M6 3.5l4.5 4.5L6 12.5",
    search: "M7 2a5 5 0 1 0 0 10A5 5 0 1 0 7 2M10.7 10.7L14 14",
    play: "M4.5 2.8v10.4L13 8z",
    stop: "M3.5 3.5h9v9h-9z",
    download: "M8 2v8M4.5 7L8 10.5L11.5 7M2.5 13.5h11",
    chart: "M2 2v12h12M5 10l3-4l2.5 2L14 4",
    system: "M2 3h12v8H2zM5.5 14h5M8 11v3",
    light: "M8 5.3a2.7 2.7 0 1 0 0 5.4a2.7 2.7 0 1 0 0-5.4M8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15M3 3l1 1M12 12l1 1M3 13l1-1M12 4l1-1",
    dark: "M13.7 9.6A6 6 0 1 1 6.4 2.3a5.2 5.2 0 0 0 7.3 7.3",
    logo: "M1.5 8.5h3l2-5l3 9l2-4h3"
  };
  function Icon({ name, label }) {
    return /* @__PURE__ */ a3("svg", { class: \`icon icon-\${name}\`, viewBox: "0 0 16 16", role: "img", "aria-label": label, "aria-hidden": !label, children: /* @__PURE__ */ a3("path", { d: PATHS[name] }) });
  }

  // src/apps/ui/top-bar.tsx
  var THEMES = ["system", "light", "dark"];
  var STORAGE_KEY = "tracewire-theme";
  function TopBar({ children }) {
    return /* @__PURE__ */ a3("header", { class: "top-bar", children: /* @__PURE__ */ a3("div", { class: "column", children: [
      /* @__PURE__ */ a3("span", { class: "brand", children: [
        /* @__PURE__ */ a3(Icon, { name: "logo" }),
        "Tracewire"
      ] }),
      children,
      /* @__PURE__ */ a3(ThemeSwitch, {})
    ] }) });
  }
  function ThemeSwitch() {
    const [theme, setTheme] = s2(() => withStorage((storage) => storage.getItem(STORAGE_KEY)) ?? "system");
    d2(() => {
      document.documentElement.dataset.theme = theme;
      withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
    }, [theme]);
    return /* @__PURE__ */ a3("fieldset", { class: "themes", "aria-label": "Theme", children: THEMES.map((name) => /* @__PURE__ */ a3(
      "button",
      {
        type: "button",
        title: \`\${capitalised(name)} theme\`,
        "aria-label": \`\${capitalised(name)} theme\`,
        "aria-pressed": name === theme,
        onClick: () => setTheme(name),
        children: /* @__PURE__ */ a3(Icon, { name })
      },
      name
    )) });
  }
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return void 0;
    }
  }

  // node_modules/fastest-levenshtein/esm/mod.js
  var peq = new Uint32Array(65536);

  // src/shared/text.ts
  function clip(text, most) {
    return text.length <= most ? text : \`\${text.slice(0, most - 1).replace(/[\\ud800-\\udbff]$/, "")}\\u2026\`;
  }
  function quote(text) {
    return text.includes("'") ? \`"\${text}"\` : \`'\${text}'\`;
  }
  function plural(count, noun) {
    return \`\${count} \${noun}\${count === 1 ? "" : "s"}\`;
  }

  // src/apps/ui/parts.tsx
  var STATUSES = ["failed", "broken", "passed", "skipped"];
  function Link({ url, children = url }) {
    if (!/^https?:\\/\\//i.test(url)) return /* @__PURE__ */ a3("span", { children });
    return /* @__PURE__ */ a3("a", { href: url, target: "_blank", rel: "noreferrer", children });
  }
  function Badge({ tone = "skipped", children }) {
    return /* @__PURE__ */ a3("span", { class: \`badge tone-\${tone}\`, children });
  }
  function Notice({ tone = "flaky", children }) {
    return /* @__PURE__ */ a3("div", { class: \`notice tone-\${tone}\`, role: tone === "failed" ? "alert" : void 0, children: [
      /* @__PURE__ */ a3(Icon, { name: tone === "passed" ? "passed" : "broken" }),
      /* @__PURE__ */ a3("div", { children })
    ] });
  }
  function Warnings({ warnings }) {
    if (warnings.length === 0) return null;
    return /* @__PURE__ */ a3(Notice, { children: warnings.map((warning) => /* @__PURE__ */ a3("p", { children: warning }, warning)) });
  }
  function Empty({ icon, title, children }) {
    return /* @__PURE__ */ a3("div", { class: "card empty", children: [
      /* @__PURE__ */ a3(Icon, { name: icon }),
      /* @__PURE__ */ a3("h2", { children: title }),
      /* @__PURE__ */ a3("p", { children })
    ] });
  }
  function Facts({ facts, inline }) {
    return /* @__PURE__ */ a3("dl", { class: inline ? "facts-inline" : "facts", children: Object.entries(facts).filter(([, value]) => value).map(([label, value]) => /* @__PURE__ */ a3("div", { children: [
      /* @__PURE__ */ a3("dt", { children: label }),
      /* @__PURE__ */ a3("dd", { children: value })
    ] }, label)) });
  }
  function Fold({ title, open, children }) {
    return /* @__PURE__ */ a3("details", { class: "fold", open, children: [
      /* @__PURE__ */ a3("summary", { children: [
        /* @__PURE__ */ a3(Icon, { name: "chevron" }),
        title
      ] }),
      children
    ] });
  }
  function TotalsBar({ totals, waiting = 0 }) {
    return /* @__PURE__ */ a3("div", { class: "totals-bar", "aria-hidden": "true", children: [
      STATUSES.filter((status) => totals[status] > 0).map((status) => /* @__PURE__ */ a3("span", { class: \`tone-\${status}\`, style: { flexGrow: totals[status] } }, status)),
      waiting > 0 && /* @__PURE__ */ a3("span", { class: "waiting", style: { flexGrow: waiting } })
    ] });
  }
  function Chip(props) {
    return /* @__PURE__ */ a3("button", { type: "button", class: "chip", "aria-pressed": props.isOn, onClick: props.onPick, children: [
      props.children,
      " ",
      /* @__PURE__ */ a3("span", { class: "count", children: props.count })
    ] });
  }

  // src/results/report.ts
  function casesOf(report2) {
    return report2.suites.flatMap((suite) => suite.cases.map((result) => ({ suite, result })));
  }

  // src/apps/ui/report/arrange.ts
  var FILTERS = ["all", "failed", "broken", "flaky", "healed", "passed", "skipped"];
  var SEVERITIES = ["critical", "high", "medium"];
  function isFailing({ status }) {
    return status === "failed" || status === "broken";
  }
  function fits(result, filter) {
    if (filter === "flaky") return result.flaky;
    if (filter === "healed") return result.steps.some(({ healed }) => healed);
    return filter === "all" || result.status === filter;
  }
  function hasWords({ words }, search) {
    return search.toLowerCase().split(/\\s+/).every((word) => words.includes(word));
  }
  function groupsOf(report2) {
    const failures = { title: "Failures", cases: [] };
    const flakyOrHealed = { title: "Flaky or healed", cases: [] };
    const bySuite = new Map(report2.suites.map((suite) => [suite, { title: suite.name, suite, cases: [] }]));
    for (const [key, { suite, result }] of casesOf(report2).entries()) {
      const hasCaveat = fits(result, "flaky") || fits(result, "healed");
      const group = isFailing(result) ? failures : hasCaveat ? flakyOrHealed : bySuite.get(suite);
      group?.cases.push({ key, suite, result, words: wordsOf(suite, result) });
    }
    failures.cases.sort((a4, b2) => rankOf(a4.result) - rankOf(b2.result));
    return [failures, flakyOrHealed, ...bySuite.values()];
  }
  function rankOf({ quarantine, severity }) {
    return quarantine ? SEVERITIES.length : SEVERITIES.indexOf(severity);
  }
  function wordsOf(suite, result) {
    const failures = [...result.failures, ...result.flaky_failures ?? []];
    return [
      [suite.name, suite.file, result.id, result.title, result.quarantine],
      result.tags,
      [...result.steps, ...result.assertions].map(({ text }) => text),
      failures.flatMap(({ fingerprint, expected, observed, request, diagnosis }) => [
        fingerprint,
        expected,
        observed,
        request?.url,
        request?.trace_id,
        diagnosis?.server_error
      ])
    ].flat().join("\\n").toLowerCase();
  }

  // src/apps/ui/report/files.ts
  var Files = Q({ picture: () => void 0 });

  // src/apps/ui/report/browser-evidence.tsx
  function RequestLine({ request }) {
    const { method, url, status, error, earlier } = request;
    return /* @__PURE__ */ a3("span", { children: [
      /* @__PURE__ */ a3("code", { children: \`\${method} \${url}\` }),
      " ",
      /* @__PURE__ */ a3(Badge, { tone: status && status < 400 ? "skipped" : "failed", children: status ?? error ?? "no answer" }),
      earlier && /* @__PURE__ */ a3("span", { class: "muted", children: " sent before the last step" })
    ] });
  }
  function BrowserEvidence({ evidence }) {
    const { page_errors, console_errors, requests = [], trace } = evidence;
    const files2 = T2(Files);
    const traceUrl = trace && files2.trace?.(trace);
    return /* @__PURE__ */ a3("div", { class: "folds", children: [
      /* @__PURE__ */ a3(Errors, { title: "Page errors", errors: page_errors }),
      /* @__PURE__ */ a3(Errors, { title: "Console errors", errors: console_errors }),
      requests.length > 0 && /* @__PURE__ */ a3(Fold, { title: \`Requests (\${requests.length})\`, children: /* @__PURE__ */ a3("ul", { class: "requests", children: requests.map((request) => /* @__PURE__ */ a3("li", { children: /* @__PURE__ */ a3(RequestLine, { request }) }, request)) }) }),
      trace && /* @__PURE__ */ a3(Fold, { title: "Playwright trace", open: true, children: /* @__PURE__ */ a3("p", { children: [
        traceUrl ? /* @__PURE__ */ a3("a", { href: traceUrl, children: trace }) : /* @__PURE__ */ a3("code", { children: trace }),
        " ",
        /* @__PURE__ */ a3("span", { class: "muted", children: [
          "in the run's output folder. It holds secrets in clear. Open it with ",
          /* @__PURE__ */ a3("code", { children: "npx playwright show-trace" }),
          "."
        ] })
      ] }) })
    ] });
  }
  function Errors({ title, errors }) {
    if (errors.length === 0) return null;
    return /* @__PURE__ */ a3(Fold, { title: \`\${title} (\${errors.length})\`, open: true, children: /* @__PURE__ */ a3("pre", { children: errors.join("\\n") }) });
  }

  // src/results/failure-text.ts
  var NOT_FILED = {
    unreachable: "the deployment is unreachable",
    login_wall: "the deployment is behind a login wall",
    not_understood: "the sentence was not understood",
    suite_mistake: "the mistake is in the suite",
    browser_crashed: "the browser crashed",
    internal_error: "Tracewire had an internal error"
  };
  function describeRetry({ retry_stopped_at: place }) {
    if (!place) return void 0;
    const replay = place.case ? \`, while '\${place.case}' was replayed\` : "";
    return \`stopped elsewhere, at the \${place.kind} \\u201C\${place.text}\\u201D (line \${place.line})\${replay}\`;
  }
  var WITHOUT_ERROR = {
    error_found: void 0,
    no_error: "the server logged this request, but no error",
    nothing_logged: "nothing was logged under the request's trace id",
    query_failed: "the query failed, so the server may have logged an error"
  };
  function describeLogs({ logs, request }) {
    if (!request && (logs === "no_error" || logs === "nothing_logged"))
      return "no error was found for the case's requests";
    return logs && WITHOUT_ERROR[logs];
  }
  function describeElements(elements = []) {
    return elements.map(({ role, name }) => name ? \`\${role} \${quote(clip(name, 80))}\` : role).join(", ");
  }

  // src/issues/trackers/board/definition.ts
  var board = {
    displayName: "Board",
    secretVariables: [],
    readSettings: (_env, _extras, state) => ({ name: "local", state })
  };

  // src/issues/trackers/definition.ts
  var NO_EXTRAS = { labels: [], assignees: [] };

  // src/shared/errors.ts
  var UsageError = class extends Error {
  };

  // src/issues/trackers/remote-settings.ts
  var DEFAULT_TIMING = { pauseMs: 1e3, requestTimeoutMs: 3e4 };
  function tokenIn(env, variable, need) {
    const token = env[variable]?.trim();
    if (token && /^[!-~]+$/.test(token)) return token;
    throw new UsageError(
      \`\${variable} \${token ? "has white space or a character outside ASCII in it" : "is not set"}; \${need}\`
    );
  }
  function valueIn(env, variable, form, expected, usual = "") {
    const text = env[variable]?.trim() || usual;
    if (form.test(text)) return text;
    const shown = text.replace(/\\/\\/.*@/s, "//***@");
    throw new UsageError(\`\${variable} is \${text ? \`'\${shown}'\` : "not set"}; expected \${expected}\`);
  }
  function addressIn(env, variable, example, usual) {
    const form = { test: (text) => /^https?:\\/\\/[^@?#\\s]+$/i.test(text) && URL.canParse(text) };
    return valueIn(env, variable, form, \`an address such as \${example}\`, usual).replace(/\\/+$/, "");
  }

  // src/issues/trackers/github/definition.ts
  var github = {
    displayName: "GitHub",
    secretVariables: ["GITHUB_TOKEN"],
    readSettings: githubSettings
  };
  function githubSettings(env, extras = NO_EXTRAS) {
    const token = tokenIn(env, "GITHUB_TOKEN", "filing on GitHub needs a token that may write issues");
    const variable = env.GITHUB_REPO || !env.GITHUB_REPOSITORY ? "GITHUB_REPO" : "GITHUB_REPOSITORY";
    const [owner = "", repo = ""] = valueIn(
      env,
      variable,
      /^[\\w-]+\\/(?!\\.\\.?$)[\\w.-]+$/,
      "owner/name, such as acme/shop"
    ).split("/");
    const apiUrl = addressIn(env, "GITHUB_API_URL", "https://github.example.com/api/v3", "https://api.github.com");
    return { name: "github", token, owner, repo, apiUrl, ...DEFAULT_TIMING, ...extras };
  }

  // src/issues/trackers/gitlab/definition.ts
  var gitlab = {
    displayName: "GitLab",
    secretVariables: ["GITLAB_TOKEN"],
    readSettings: gitlabSettings
  };
  function gitlabSettings(env, extras) {
    const token = tokenIn(
      env,
      "GITLAB_TOKEN",
      "filing on GitLab needs a token with the scope 'api', which CI_JOB_TOKEN lacks"
    );
    const variable = env.GITLAB_PROJECT || !env.CI_PROJECT_ID ? "GITLAB_PROJECT" : "CI_PROJECT_ID";
    const project = valueIn(
      env,
      variable,
      /^(\\d+|\\w[\\w.-]*((\\/|%2F)\\w[\\w.-]*)+)$/i,
      "an id or a path, such as acme/shop"
    );
    const server = addressIn(env, "GITLAB_URL", "https://gitlab.example.com", env.CI_SERVER_URL || "https://gitlab.com");
    return {
      name: "gitlab",
      token,
      project: decodeURIComponent(project),
      apiUrl: server.replace(/\\/api\\/v4$/, ""),
      ...DEFAULT_TIMING,
      ...extras
    };
  }

  // src/issues/trackers/jira/definition.ts
  var jira = {
    displayName: "Jira",
    secretVariables: ["JIRA_TOKEN"],
    readSettings: jiraSettings
  };
  function jiraSettings(env, extras) {
    const siteUrl = addressIn(env, "JIRA_BASE", "https://acme.atlassian.net");
    return {
      name: "jira",
      siteUrl,
      apiUrl: addressIn(env, "JIRA_API_URL", "https://api.atlassian.com/ex/jira/CLOUD-ID", siteUrl),
      email: valueIn(env, "JIRA_EMAIL", /^[^\\s:]+@[^\\s:]+$/, "the address of the token's owner"),
      token: tokenIn(env, "JIRA_TOKEN", "filing in Jira needs an API token"),
      project: valueIn(env, "JIRA_PROJECT", /^[a-z]\\w*$/i, "a project's key, such as SHOP").toUpperCase(),
      issueType: env.JIRA_ISSUE_TYPE?.trim() || "Bug",
      ...DEFAULT_TIMING,
      ...extras
    };
  }

  // src/issues/trackers/table.ts
  var TRACKERS = { local: board, github, gitlab, jira };
  var TRACKER_NAMES = Object.keys(TRACKERS);
  function isTrackerName(name) {
    return Object.hasOwn(TRACKERS, name);
  }
  function trackerDisplayName(name) {
    return isTrackerName(name) ? TRACKERS[name].displayName : name;
  }

  // src/apps/ui/report/issue-links.tsx
  var ACTIONS = {
    opened: "Opened",
    commented: "Reproduced again:",
    reopened: "Reopened",
    skipped: "Left alone:",
    error: "Could not file:"
  };
  function IssueLink({ tracker, url = "" }) {
    const { boardIssue } = T2(Files);
    const id = /([A-Z][A-Z\\d_]*-\\d+|\\d+)(?:\\.md)?$/.exec(url)?.[1];
    const name = \`\${trackerDisplayName(tracker)}\${id ? \` \${id.replace(/^\\d/, "#$&")}\` : ""}\`;
    if (tracker !== "local" || !id) return /* @__PURE__ */ a3(Link, { url, children: name });
    if (boardIssue) return /* @__PURE__ */ a3("a", { href: boardIssue(id), children: name });
    return /* @__PURE__ */ a3("span", { children: [
      name,
      " ",
      /* @__PURE__ */ a3("code", { class: "muted", children: url })
    ] });
  }
  function Filing({ failure: { not_filed, issues } }) {
    return /* @__PURE__ */ a3($, { children: [
      not_filed && /* @__PURE__ */ a3("p", { children: [
        "Not filed, since ",
        NOT_FILED[not_filed],
        "."
      ] }),
      issues.map(({ tracker, action, url, reason, known_on_default_branch }) => /* @__PURE__ */ a3("p", { children: [
        ACTIONS[action],
        " ",
        /* @__PURE__ */ a3(IssueLink, { tracker, url }),
        " ",
        reason && /* @__PURE__ */ a3("span", { class: "muted", children: [
          reason,
          " "
        ] }),
        known_on_default_branch && /* @__PURE__ */ a3(Badge, { children: "known on the default branch" })
      ] }, tracker))
    ] });
  }

  // src/apps/ui/report/picture.tsx
  function Picture({ name, caption }) {
    const source = T2(Files).picture(name);
    const dialog = _2(null);
    const [isBroken, setBroken] = s2(false);
    if (!source || isBroken) {
      return /* @__PURE__ */ a3("p", { class: "picture muted small", children: [
        "Screenshot not included: ",
        /* @__PURE__ */ a3("code", { children: name })
      ] });
    }
    return /* @__PURE__ */ a3("div", { class: "picture", children: [
      /* @__PURE__ */ a3("button", { type: "button", "aria-label": \`Enlarge: \${caption}\`, onClick: () => dialog.current?.showModal(), children: /* @__PURE__ */ a3("img", { src: source, alt: caption, loading: "lazy", onError: () => setBroken(true) }) }),
      /* @__PURE__ */ a3("dialog", { ref: dialog, "aria-label": caption, closedby: "any", children: [
        /* @__PURE__ */ a3("form", { method: "dialog", children: [
          /* @__PURE__ */ a3("span", { children: caption }),
          /* @__PURE__ */ a3("button", { type: "submit", class: "button", children: "Close" })
        ] }),
        /* @__PURE__ */ a3("img", { src: source, alt: caption, loading: "lazy" })
      ] })
    ] });
  }

  // src/apps/ui/report/failure-view.tsx
  var CLASSES = {
    server_error: "The server answered with an error",
    request_failed: "A request failed",
    page_error: "The page threw an exception",
    step_failed: "A step could not be carried out",
    mismatch: "A check did not hold"
  };
  function FailureView(props) {
    const { failure, file, screenshot } = props;
    const { source, request, diagnosis, page_url } = failure;
    const withoutError = describeLogs(failure);
    const retry = describeRetry(failure);
    return /* @__PURE__ */ a3("div", { class: "failure", children: [
      /* @__PURE__ */ a3("div", { class: "failure-main", children: [
        /* @__PURE__ */ a3("div", { class: "failure-text", children: [
          /* @__PURE__ */ a3("div", { children: [
            /* @__PURE__ */ a3("p", { class: "label", children: [
              CLASSES[failure.class],
              failure.confirmed && " \\xB7 confirmed by a retry"
            ] }),
            /* @__PURE__ */ a3("h3", { children: source.text })
          ] }),
          /* @__PURE__ */ a3("dl", { class: "comparison", children: [
            /* @__PURE__ */ a3("div", { class: "tone-passed", children: [
              /* @__PURE__ */ a3("dt", { children: "Expected" }),
              /* @__PURE__ */ a3("dd", { children: failure.expected })
            ] }),
            /* @__PURE__ */ a3("div", { class: "tone-failed", children: [
              /* @__PURE__ */ a3("dt", { children: "Observed" }),
              /* @__PURE__ */ a3("dd", { children: failure.observed })
            ] })
          ] }),
          /* @__PURE__ */ a3(
            Facts,
            {
              facts: {
                Hint: failure.hint,
                Retry: retry && capitalised(retry),
                Issue: (failure.not_filed || failure.issues.length > 0) && /* @__PURE__ */ a3(Filing, { failure }),
                Page: page_url && /* @__PURE__ */ a3(Link, { url: page_url }),
                Request: request && /* @__PURE__ */ a3(RequestLine, { request }),
                Response: request?.response && /* @__PURE__ */ a3("pre", { children: request.response }),
                "Trace id": request?.trace_id && /* @__PURE__ */ a3("code", { children: request.trace_id }),
                Logs: withoutError && capitalised(withoutError),
                Line: /* @__PURE__ */ a3("code", { children: \`\${file}:\${source.line}\` }),
                Fingerprint: /* @__PURE__ */ a3("code", { children: failure.fingerprint })
              }
            }
          )
        ] }),
        screenshot && /* @__PURE__ */ a3(Picture, { name: screenshot, caption: "The page when it failed" })
      ] }),
      diagnosis && /* @__PURE__ */ a3(DiagnosisView, { diagnosis })
    ] });
  }
  function DiagnosisView({ diagnosis }) {
    const { server_error, frame, model, stack, evidence } = diagnosis;
    const marked = (text) => /* @__PURE__ */ a3($, { children: [
      text,
      " ",
      model && /* @__PURE__ */ a3(Badge, { tone: "healed", children: [
        "written by the model ",
        model
      ] })
    ] });
    return /* @__PURE__ */ a3("div", { class: "diagnosis", children: [
      /* @__PURE__ */ a3("h4", { class: "label", children: "Diagnosis from the server's logs" }),
      server_error && /* @__PURE__ */ a3("p", { class: "server-error", children: server_error }),
      /* @__PURE__ */ a3(
        Facts,
        {
          facts: {
            Where: frame && /* @__PURE__ */ a3("code", { children: \`\${frame.file}:\${frame.line}\${frame.function ? \` in \${frame.function}\` : ""}\` }),
            "Likely cause": marked(diagnosis.suspected_cause),
            "Try this": marked(diagnosis.suggested_fix),
            Confidence: \`\${percent(diagnosis.confidence)}\${model ? ", by the model's own estimate" : ""}\`
          }
        }
      ),
      evidence.length > 0 && /* @__PURE__ */ a3(Fold, { title: "Log lines", open: !stack, children: /* @__PURE__ */ a3("pre", { children: evidence.join("\\n") }) }),
      stack && /* @__PURE__ */ a3(Fold, { title: "Stack trace", children: /* @__PURE__ */ a3("pre", { children: stack }) })
    ] });
  }

  // src/apps/ui/report/steps.tsx
  var RESOLVERS = {
    page: void 0,
    memory: "from memory",
    model: "by the model",
    vision: "by the model, from a screenshot"
  };
  function Steps({ steps, assertions }) {
    const longest = Math.max(1, ...steps.map(({ duration_ms }) => duration_ms));
    return /* @__PURE__ */ a3("ol", { class: "steps", children: [
      steps.map((step) => /* @__PURE__ */ a3("li", { class: \`step is-\${step.status}\`, children: [
        /* @__PURE__ */ a3(Icon, { name: step.status, label: step.status }),
        /* @__PURE__ */ a3("div", { class: "step-text", children: [
          step.text,
          " ",
          step.healed && /* @__PURE__ */ a3(Badge, { tone: "healed", children: "healed" }),
          " ",
          RESOLVERS[step.resolved_by] && /* @__PURE__ */ a3(Badge, { children: RESOLVERS[step.resolved_by] }),
          Boolean(step.elements?.length) && /* @__PURE__ */ a3("p", { class: "muted small", children: [
            "Acted on ",
            describeElements(step.elements)
          ] }),
          step.notes?.map((note) => /* @__PURE__ */ a3("p", { class: "muted small", children: note }, note)),
          step.healed && /* @__PURE__ */ a3(HealFacts, { step })
        ] }),
        step.screenshot && /* @__PURE__ */ a3(Picture, { name: step.screenshot, caption: \`After: \${step.text}\` }),
        step.status !== "skipped" && /* @__PURE__ */ a3($, { children: [
          /* @__PURE__ */ a3("span", { class: "meter", "aria-hidden": "true", children: /* @__PURE__ */ a3("span", { style: { width: \`\${100 * step.duration_ms / longest}%\` } }) }),
          /* @__PURE__ */ a3("span", { class: "time", children: duration(step.duration_ms) })
        ] })
      ] }, step.id)),
      assertions.map(({ id, text, status, quote: quote2 }) => /* @__PURE__ */ a3("li", { class: \`step is-\${status}\`, children: [
        /* @__PURE__ */ a3(Icon, { name: status, label: status }),
        /* @__PURE__ */ a3("div", { class: "step-text", children: [
          /* @__PURE__ */ a3("span", { class: "muted", children: "Check: " }),
          text,
          quote2 && /* @__PURE__ */ a3("p", { class: "muted small", children: [
            "Judged by a model, from the page's words \\u201C",
            quote2,
            "\\u201D"
          ] })
        ] })
      ] }, \`check \${id}\`))
    ] });
  }
  function HealFacts({ step: { heals = [], reworded, updated } }) {
    return /* @__PURE__ */ a3("div", { class: "heal", children: [
      heals.map((heal) => /* @__PURE__ */ a3(Facts, { facts: { Was: heal.old, Now: heal.new, Evidence: heal.evidence.join(", ") } }, heal)),
      /* @__PURE__ */ a3(Facts, { facts: { [updated ? "Suite now says" : "Reworded"]: reworded && /* @__PURE__ */ a3("strong", { children: reworded }) } })
    ] });
  }

  // src/apps/ui/report/case-row.tsx
  function CaseRow(props) {
    const { suite, result, namesSuite, startsOpen } = props;
    const [isOpen, setOpen] = s2(startsOpen);
    return /* @__PURE__ */ a3("details", { class: "case", open: isOpen, onToggle: ({ currentTarget }) => setOpen(currentTarget.open), children: [
      /* @__PURE__ */ a3("summary", { children: [
        /* @__PURE__ */ a3(Icon, { name: result.status, label: result.status }),
        /* @__PURE__ */ a3("span", { class: "case-name", children: [
          /* @__PURE__ */ a3("span", { class: "case-title", children: [
            namesSuite && /* @__PURE__ */ a3("span", { class: "muted", children: [
              suite.name,
              " \\u203A "
            ] }),
            result.title
          ] }),
          isFailing(result) && result.severity !== "medium" && /* @__PURE__ */ a3(Badge, { tone: "failed", children: result.severity }),
          result.flaky && /* @__PURE__ */ a3(Badge, { tone: "flaky", children: "flaky" }),
          fits(result, "healed") && /* @__PURE__ */ a3(Badge, { tone: "healed", children: "healed" }),
          result.quarantine && /* @__PURE__ */ a3(Badge, { tone: "flaky", children: [
            "quarantined: ",
            result.quarantine
          ] }),
          result.tags?.map((tag) => /* @__PURE__ */ a3(Badge, { children: tag }, tag)),
          result.skip_reason && /* @__PURE__ */ a3("span", { class: "muted small", children: [
            "Skipped: ",
            result.skip_reason
          ] }),
          !isOpen && result.failures[0] && /* @__PURE__ */ a3("span", { class: "glimpse", children: result.failures[0].observed })
        ] }),
        result.status !== "skipped" && /* @__PURE__ */ a3("span", { class: "time", children: duration(result.duration_ms) }),
        /* @__PURE__ */ a3(Icon, { name: "chevron" })
      ] }),
      isOpen && /* @__PURE__ */ a3(CaseBody, { suite, result })
    ] });
  }
  function CaseBody({ suite, result }) {
    const [error] = b();
    if (error) return /* @__PURE__ */ a3(Notice, { children: "This case cannot be shown. Its data is in report.json." });
    const failures = [...result.failures, ...result.flaky_failures ?? []];
    return /* @__PURE__ */ a3("div", { class: "case-body", children: [
      result.flaky && /* @__PURE__ */ a3(Notice, { children: [
        "It passed on attempt ",
        result.attempts,
        ". The first attempt failed as follows."
      ] }),
      failures.map((failure, index) => /* @__PURE__ */ a3(
        FailureView,
        {
          failure,
          file: suite.file,
          screenshot: index === 0 ? result.evidence?.screenshot : void 0
        },
        failure.fingerprint
      )),
      /* @__PURE__ */ a3("div", { children: [
        /* @__PURE__ */ a3("h3", { class: "label", children: result.flaky ? "Steps of the attempt that passed" : "Steps" }),
        /* @__PURE__ */ a3(Steps, { steps: result.steps, assertions: result.assertions })
      ] }),
      result.evidence && /* @__PURE__ */ a3(BrowserEvidence, { evidence: result.evidence }),
      /* @__PURE__ */ a3(
        Facts,
        {
          inline: true,
          facts: {
            Case: /* @__PURE__ */ a3("code", { children: \`\${suite.file}:\${result.line}\` }),
            "Runs after": result.depends_on.join(", "),
            Attempts: result.attempts > 1 && result.attempts
          }
        }
      )
    ] });
  }

  // src/apps/ui/report/filter-bar.tsx
  function FilterBar({ cases, filter, search, onFilter, onSearch }) {
    const field = _2(null);
    y2(() => {
      const focusOnSlash = (event) => {
        if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target === field.current) return;
        event.preventDefault();
        field.current?.focus();
      };
      addEventListener("keydown", focusOnSlash);
      return () => removeEventListener("keydown", focusOnSlash);
    }, []);
    return /* @__PURE__ */ a3("div", { class: "filter-bar", children: [
      /* @__PURE__ */ a3("fieldset", { class: "chips", "aria-label": "Filter by status", children: FILTERS.map((name) => {
        const count = cases.filter(({ result }) => fits(result, name)).length;
        return count > 0 && /* @__PURE__ */ a3(Chip, { count, isOn: name === filter, onPick: () => onFilter(name), children: [
          name !== "all" && /* @__PURE__ */ a3(Icon, { name }),
          capitalised(name)
        ] }, name);
      }) }),
      /* @__PURE__ */ a3("div", { class: "search", children: [
        /* @__PURE__ */ a3(Icon, { name: "search" }),
        /* @__PURE__ */ a3(
          "input",
          {
            ref: field,
            type: "search",
            "aria-label": "Search cases",
            placeholder: "Search cases, steps and errors",
            value: search,
            onInput: ({ currentTarget }) => onSearch(currentTarget.value)
          }
        ),
        !search && /* @__PURE__ */ a3("kbd", { children: "/" })
      ] })
    ] });
  }

  // src/results/headline.ts
  function headlineOf(totals, run) {
    const { passed, failed, broken, skipped } = totals;
    const all = passed + failed + broken + skipped;
    const among = (count) => count === all ? plural(all, "case") : \`\${count} of \${all} cases\`;
    if (run.interrupted) return { status: "skipped", text: "The run was stopped" };
    if (failed > 0 && broken > 0) return { status: "failed", text: \`\${among(failed)} failed, and \${broken} broke\` };
    if (failed > 0) return { status: "failed", text: \`\${among(failed)} failed\` };
    if (broken > 0) return { status: "broken", text: \`\${among(broken)} broke\` };
    if (run.missing_shards?.length) return { status: "broken", text: "The run is incomplete" };
    if (run.internal_error) return { status: "broken", text: "Tracewire had an internal error" };
    if (passed === 0) return { status: "skipped", text: "Nothing was tested" };
    return { status: "passed", text: \`\${passed === all && all > 1 ? "All " : ""}\${among(passed)} passed\` };
  }

  // src/apps/ui/report/run-summary.tsx
  function RunSummary({ report: report2 }) {
    const { run, totals, model, model_calls, closed_issues = [] } = report2;
    const verdict = headlineOf(totals, run);
    const tested = [...new Set(report2.suites.flatMap(({ base_url }) => base_url ?? []))];
    return /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3("div", { class: "run-summary", children: [
        /* @__PURE__ */ a3("h1", { children: [
          /* @__PURE__ */ a3(Icon, { name: verdict.status }),
          verdict.text
        ] }),
        /* @__PURE__ */ a3(
          Facts,
          {
            inline: true,
            facts: {
              Tested: tested.length > 0 && /* @__PURE__ */ a3($, { children: [
                tested.map((url) => /* @__PURE__ */ a3(Link, { url }, url)),
                run.url_source && /* @__PURE__ */ a3("span", { class: "muted", children: [
                  "from ",
                  run.url_source
                ] })
              ] }),
              Started: dateTime(run.started_at),
              Duration: duration(run.duration_ms),
              Branch: run.branch,
              Commit: run.commit && /* @__PURE__ */ a3("code", { title: run.commit, children: run.commit.slice(0, 7) }),
              Scope: run.scope,
              Shard: run.shard !== "1/1" && run.shard,
              Model: model && \`\${model.name}, \${plural(model_calls, "call")}\`,
              CI: run.url && /* @__PURE__ */ a3(Link, { url: run.url, children: "Open the CI run" })
            }
          }
        ),
        /* @__PURE__ */ a3(TotalsBar, { totals })
      ] }),
      /* @__PURE__ */ a3(Warnings, { warnings: [...caveatsOf(report2), ...report2.warnings] }),
      closed_issues.length > 0 && /* @__PURE__ */ a3(Notice, { tone: "passed", children: closed_issues.map(({ tracker, url, fingerprints, dry_run }) => /* @__PURE__ */ a3("p", { children: [
        "Passing again: ",
        dry_run ? "would close" : "closed",
        " ",
        /* @__PURE__ */ a3(IssueLink, { tracker, url }),
        " ",
        /* @__PURE__ */ a3("code", { children: fingerprints.join(", ") })
      ] }, url)) })
    ] });
  }
  function caveatsOf(report2) {
    const { interrupted, missing_shards = [] } = report2.run;
    const excused = casesOf(report2).filter(({ result }) => result.quarantine && isFailing(result)).length;
    return [
      interrupted ? "The remaining cases were skipped, and nothing was filed." : [],
      missing_shards.length > 0 ? \`Shards without a complete report: \${missing_shards.join(", ")}.\` : [],
      excused > 0 ? \`\${plural(excused, "failing case")} \${excused === 1 ? "is" : "are"} in quarantine.\` : []
    ].flat();
  }

  // src/apps/ui/report/report-view.tsx
  var MOST_OPEN_FAILURES = 20;
  function ReportView({ report: report2, files: files2 }) {
    const [filter, setFilter] = s2("all");
    const [search, setSearch] = s2("");
    const groups = A2(() => groupsOf(report2), [report2]);
    const all = groups.flatMap(({ cases }) => cases);
    const shown = new Set(all.filter((listed) => fits(listed.result, filter) && hasWords(listed, search)));
    return /* @__PURE__ */ a3(Files.Provider, { value: files2, children: [
      /* @__PURE__ */ a3(RunSummary, { report: report2 }),
      all.length === 0 ? /* @__PURE__ */ a3(Empty, { icon: "skipped", title: "No cases ran", children: "The tags, cases or shard that were asked for left nothing to run." }) : /* @__PURE__ */ a3(FilterBar, { cases: all, filter, search, onFilter: setFilter, onSearch: setSearch }),
      /* @__PURE__ */ a3("p", { class: "unseen", role: "status", children: [
        plural(shown.size, "case"),
        " shown"
      ] }),
      groups.map((group) => /* @__PURE__ */ a3(CaseGroup, { group, shown, isAlone: all.length === 1 }, group)),
      all.length > 0 && shown.size === 0 && /* @__PURE__ */ a3(Empty, { icon: "search", title: "No case matches", children: /* @__PURE__ */ a3(
        "button",
        {
          type: "button",
          class: "button",
          onClick: () => {
            setFilter("all");
            setSearch("");
          },
          children: "Clear the filters"
        }
      ) })
    ] });
  }
  function CaseGroup({ group, shown, isAlone }) {
    const rows = A2(
      () => group.cases.map(({ key, suite, result }, index) => /* @__PURE__ */ a3(
        CaseRow,
        {
          suite,
          result,
          namesSuite: !group.suite,
          startsOpen: isAlone || isFailing(result) && index < MOST_OPEN_FAILURES
        },
        key
      )),
      [group, isAlone]
    );
    if (rows.length === 0) return null;
    const count = group.cases.filter((listed) => shown.has(listed)).length;
    return /* @__PURE__ */ a3("section", { class: "group", hidden: count === 0, children: [
      /* @__PURE__ */ a3("header", { children: [
        /* @__PURE__ */ a3("h2", { children: group.title }),
        /* @__PURE__ */ a3("span", { class: "count", children: count }),
        group.suite && /* @__PURE__ */ a3("code", { class: "muted", children: group.suite.file })
      ] }),
      /* @__PURE__ */ a3("ul", { class: "card rows", children: group.cases.map((listed, index) => /* @__PURE__ */ a3("li", { hidden: !shown.has(listed), children: rows[index] }, listed.key)) })
    ] });
  }

  // src/apps/ui/report/main.tsx
  var { report, pictures } = JSON.parse(document.getElementById("data")?.textContent ?? "");
  var inlined = new Map(pictures);
  var files = {
    picture: (name) => inlined.has(name) ? \`data:image/png;base64,\${inlined.get(name)}\` : void 0,
    trace: (name) => /^traces\\/[^/\\\\]+\\.zip$/.test(name) ? \`traces/\${encodeURIComponent(name.slice(7))}\` : void 0
  };
  J(
    /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3(TopBar, { children: /* @__PURE__ */ a3("span", { class: "muted", children: "Test report" }) }),
      /* @__PURE__ */ a3("main", { class: "column", children: /* @__PURE__ */ a3(ReportView, { report, files }) })
    ] }),
    document.getElementById("app")
  );
})();
`;
var style = `/* src/apps/ui/styles/base.css */
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #0e1116);
  --surface: light-dark(#ffffff, #161a21);
  --sunken: light-dark(#f3f4f7, #1d222b);
  --line: light-dark(#e1e4ea, #2a303b);
  --control-line: light-dark(#868e9c, #6b7585);
  --text: light-dark(#181c25, #e7eaf0);
  --muted: light-dark(#596273, #9ea8b8);
  --accent: light-dark(#3a4fd4, #9aabff);
  --on-accent: light-dark(#ffffff, #10142b);
  --passed: light-dark(#14733d, #5fd08c);
  --failed: light-dark(#bb2230, #ff8f94);
  --broken: light-dark(#9330a8, #dfa0f2);
  --flaky: light-dark(#855600, #ecbb55);
  --healed: light-dark(#09669c, #72c3f5);
  --small: 0.8125rem;
  --body: 0.875rem;
  --large: 1.0625rem;
  --title: 1.625rem;
  --radius: 10px;
  --mono:
    ui-monospace,
    "SF Mono",
    Menlo,
    Consolas,
    "DejaVu Sans Mono",
    monospace;
}
:root[data-theme=light] {
  color-scheme: light;
}
:root[data-theme=dark] {
  color-scheme: dark;
}
* {
  box-sizing: border-box;
  margin: 0;
}
html {
  overflow-y: scroll;
  scroll-padding-top: 72px;
}
body {
  background: var(--page);
  color: var(--text);
  font:
    var(--body) / 1.5 -apple-system,
    BlinkMacSystemFont,
    "Segoe UI",
    Inter,
    Roboto,
    "Noto Sans",
    sans-serif;
  overflow-wrap: anywhere;
}
h1 {
  display: flex;
  align-items: center;
  gap: 12px;
  font-size: var(--title);
  font-weight: 650;
  letter-spacing: -0.02em;
  line-height: 1.25;
}
h2,
h3 {
  font-size: var(--large);
  font-weight: 600;
  letter-spacing: -0.01em;
}
strong {
  font-weight: 600;
}
a {
  color: var(--accent);
  text-decoration-color: color-mix(in srgb, currentColor 40%, transparent);
  text-underline-offset: 3px;
}
a:hover {
  text-decoration-color: currentColor;
}
code,
pre,
kbd {
  font-family: var(--mono);
  font-size: 0.78rem;
}
pre {
  padding: 10px 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--sunken);
  white-space: pre-wrap;
}
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}
button,
input {
  color: inherit;
  font: inherit;
}
button,
summary {
  cursor: pointer;
}
summary {
  list-style: none;
}
summary::-webkit-details-marker {
  display: none;
}
input {
  width: 100%;
  height: 34px;
  padding: 0 10px;
  border: 1px solid var(--control-line);
  border-radius: 8px;
  background: var(--surface);
}
::placeholder {
  color: var(--muted);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
.column {
  max-width: 1160px;
  margin-inline: auto;
  padding-inline: clamp(12px, 3vw, 32px);
}
main.column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  padding-block: 32px 64px;
  outline: none;
}
.muted {
  color: var(--muted);
  font-weight: 400;
}
.small {
  font-size: var(--small);
}
.label {
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: 600;
  letter-spacing: 0.01em;
}
.time {
  color: var(--muted);
  font-size: var(--small);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

/* src/apps/ui/styles/parts.css */
.tone-passed,
.icon-passed {
  --tone: var(--passed);
}
.tone-failed,
.icon-failed {
  --tone: var(--failed);
}
.tone-broken,
.icon-broken {
  --tone: var(--broken);
}
.tone-skipped,
.icon-skipped {
  --tone: var(--muted);
}
.tone-flaky,
.icon-flaky {
  --tone: var(--flaky);
}
.tone-healed,
.icon-healed {
  --tone: var(--healed);
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: var(--tone, currentColor);
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}
h1 .icon {
  width: 28px;
  height: 28px;
}
.icon-chevron,
.icon-waiting,
.icon-search {
  --tone: var(--muted);
}
[open] > summary > .icon-chevron {
  rotate: 90deg;
}
.top-bar {
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.top-bar .column {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 20px;
  min-height: 52px;
}
.brand {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 52px;
  font-size: 0.9375rem;
  font-weight: 650;
}
.brand .icon {
  width: 24px;
  height: 24px;
  padding: 4px;
  border-radius: 7px;
  background: var(--accent);
  stroke: var(--on-accent);
  stroke-width: 1.8;
}
.themes {
  display: flex;
  margin-left: auto;
  padding: 2px;
  border-radius: 8px;
  background: var(--sunken);
}
.themes button {
  display: grid;
  place-items: center;
  width: 30px;
  height: 26px;
  padding: 0;
  border: 0;
  border-radius: 6px;
  background: none;
  color: var(--muted);
}
.themes [aria-pressed=true] {
  background: var(--surface);
  box-shadow: 0 0 0 1px var(--control-line);
  color: var(--text);
}
.card {
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.rows {
  padding: 0;
  overflow: clip;
  list-style: none;
}
.rows > li:not([hidden]) ~ li {
  border-top: 1px solid var(--line);
}
.button,
.chip {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 34px;
  padding: 0 12px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  color: var(--text);
  font-weight: 500;
  text-decoration: none;
  white-space: nowrap;
}
.button:hover,
.chip:hover {
  border-color: var(--control-line);
}
.button.primary {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.button:disabled {
  opacity: 0.5;
  cursor: default;
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.chip[aria-pressed=true] {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 9%, var(--surface));
  box-shadow: inset 0 0 0 1px var(--accent);
}
.count {
  color: var(--muted);
  font-variant-numeric: tabular-nums;
}
.badge {
  display: inline-block;
  padding: 1px 7px;
  border-radius: 6px;
  background: color-mix(in srgb, var(--tone) 11%, var(--surface));
  color: var(--tone);
  font-size: 0.75rem;
  font-weight: 550;
}
.notice {
  display: flex;
  gap: 10px;
  padding: 10px 14px;
  border: 1px solid color-mix(in srgb, var(--tone) 30%, var(--surface));
  border-radius: 8px;
  background: color-mix(in srgb, var(--tone) 7%, var(--surface));
}
.notice > .icon {
  margin-top: 2px;
  stroke: var(--tone);
  --tone: inherit;
}
.empty {
  display: grid;
  justify-items: center;
  gap: 8px;
  padding: 56px 24px;
  text-align: center;
}
.empty > .icon {
  width: 32px;
  height: 32px;
  stroke: var(--muted);
  stroke-width: 1.1;
}
.empty p {
  max-width: 56ch;
  color: var(--muted);
}
.facts {
  display: grid;
  gap: 6px;
}
.facts > div {
  display: grid;
  grid-template-columns: 104px minmax(0, 1fr);
  gap: 0 12px;
  align-items: baseline;
}
.facts-inline {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 24px;
  font-size: var(--small);
}
.facts-inline > div,
.facts-inline dd {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 6px;
}
dt {
  color: var(--muted);
  font-size: var(--small);
}
.fold > summary {
  display: flex;
  align-items: center;
  gap: 4px;
  width: fit-content;
  min-height: 24px;
  border-radius: 4px;
  font-size: var(--small);
  font-weight: 550;
}
.fold[open] > summary {
  margin-bottom: 6px;
}
.totals-bar {
  display: flex;
  gap: 2px;
  height: 6px;
}
.totals-bar span {
  min-width: 6px;
  border-radius: 3px;
  background: var(--tone);
}
.totals-bar .tone-skipped {
  opacity: 0.45;
}
.totals-bar .waiting {
  background: var(--line);
}
@media (width < 640px) {
  :root {
    --title: 1.3125rem;
  }
  .facts > div {
    grid-template-columns: minmax(0, 1fr);
  }
}

/* src/apps/ui/styles/cases.css */
.run-summary {
  display: grid;
  gap: 14px;
}
.filter-bar {
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 8px;
  margin: -10px -4px;
  padding: 10px 4px;
  background: var(--page);
}
:root:has(.filter-bar) {
  scroll-padding-top: 112px;
}
.search {
  position: relative;
  flex: 0 1 290px;
}
.search input {
  padding-left: 32px;
}
.search .icon {
  position: absolute;
  top: 9px;
  left: 10px;
}
.search kbd {
  position: absolute;
  top: 7px;
  right: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 4px;
  color: var(--muted);
  line-height: 18px;
}
.group > header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 8px;
  margin: 6px 2px 8px;
}
.group > header code {
  margin-left: auto;
}
.case > summary {
  display: flex;
  align-items: flex-start;
  gap: 10px;
  padding: 10px 16px;
  border-radius: var(--radius);
  outline-offset: -2px;
}
.case > summary:hover {
  border-radius: 0;
  background: var(--sunken);
}
.step > .icon,
.case > summary > .icon {
  margin-top: 2.5px;
}
.case-name {
  min-width: 0;
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 8px;
}
.glimpse {
  flex-basis: 100%;
  overflow: hidden;
  color: var(--muted);
  font-size: var(--small);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.case-title {
  font-weight: 500;
}
.case[open] .case-title {
  font-weight: 600;
}
.case-body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
  padding: 8px 20px 20px 42px;
}
.steps {
  margin-top: 6px;
  padding: 0;
  overflow: clip;
  border: 1px solid var(--line);
  border-radius: 8px;
  list-style: none;
}
.step {
  display: flex;
  align-items: flex-start;
  gap: 10px;
  padding: 7px 12px;
}
.step + .step {
  border-top: 1px solid var(--line);
}
.step.is-failed,
.step.is-broken {
  background: color-mix(in srgb, var(--failed) 7%, var(--surface));
}
.step.is-skipped {
  color: var(--muted);
}
.step:has(> .picture):not(:has(.heal)) {
  align-items: center;
  padding-block: 4px;
}
.step:has(> .picture):not(:has(.heal)) > * {
  margin-top: 0;
}
.step-text {
  flex: 1;
  min-width: 0;
}
.step .time {
  width: 56px;
  text-align: right;
}
.meter {
  flex: none;
  width: 88px;
  height: 4px;
  margin-top: 8px;
  border-radius: 2px;
  background: var(--sunken);
}
.meter span {
  display: block;
  min-width: 2px;
  height: 100%;
  border-radius: 2px;
  background: var(--control-line);
}
.heal {
  display: grid;
  gap: 6px;
  margin-block: 8px 4px;
  padding: 2px 0 2px 12px;
  border-left: 2px solid var(--healed);
}
@media (width < 640px) {
  .filter-bar {
    position: static;
  }
  .search {
    flex-grow: 1;
  }
  .group > header code {
    flex-basis: 100%;
  }
  .case > summary {
    padding-inline: 12px;
  }
  .case-body {
    padding-inline: 12px;
  }
  .meter,
  .search kbd {
    display: none;
  }
}

/* src/apps/ui/styles/failure.css */
.failure,
.failure-text {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 14px;
}
.failure + .failure {
  padding-top: 18px;
  border-top: 1px solid var(--line);
}
.failure-main {
  display: flex;
  flex-wrap: wrap;
  gap: 16px 28px;
}
.failure-text {
  flex: 3 1 440px;
  min-width: 0;
}
.failure-main > .picture {
  flex: 2 1 320px;
  min-width: 0;
}
.comparison {
  overflow: clip;
  border: 1px solid var(--line);
  border-radius: 8px;
}
.comparison > div {
  display: grid;
  grid-template-columns: 91px minmax(0, 1fr);
  align-items: baseline;
  gap: 0 12px;
  padding: 8px 12px;
  background: color-mix(in srgb, var(--tone) 8%, var(--surface));
}
.comparison dt {
  color: var(--tone);
  font-weight: 600;
}
.comparison dd {
  font-family: var(--mono);
  font-size: var(--small);
  white-space: pre-wrap;
}
.diagnosis {
  display: grid;
  gap: 8px;
  padding: 14px 16px;
  border-radius: 8px;
  background: var(--sunken);
}
.diagnosis pre {
  background: var(--surface);
}
.server-error {
  color: var(--failed);
  font-family: var(--mono);
  font-weight: 600;
  white-space: pre-wrap;
}
.folds {
  display: grid;
  gap: 8px;
}
.folds:empty {
  display: none;
}
.requests {
  display: grid;
  gap: 4px;
  padding-left: 20px;
  list-style: none;
}
.picture > button {
  display: block;
  width: 100%;
  padding: 0;
  overflow: clip;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--sunken);
  cursor: zoom-in;
}
.picture > button:hover {
  border-color: var(--accent);
}
.picture > button img {
  display: block;
  width: 100%;
  aspect-ratio: 16 / 9;
  object-fit: contain;
}
.step .picture > button {
  width: 72px;
  border-radius: 4px;
}
.step p.picture {
  max-width: 40%;
}
.picture dialog {
  max-width: 94vw;
  max-height: 94vh;
  margin: auto;
  padding: 0;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: inherit;
}
.picture dialog::backdrop {
  background: rgb(8 10 14 / 70%);
}
.picture dialog form {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
  padding: 8px 8px 8px 16px;
  font-weight: 550;
}
.picture dialog img {
  display: block;
  max-width: 100%;
  max-height: calc(94vh - 54px);
  margin-inline: auto;
}
@media (width < 640px) {
  .comparison > div {
    grid-template-columns: minmax(0, 1fr);
  }
  .step .picture > button {
    width: 52px;
  }
}

/* src/apps/ui/report/main.css */
`;

// src/results/headline.ts
function headlineOf(totals, run) {
  const { passed, failed, broken: broken2, skipped } = totals;
  const all = passed + failed + broken2 + skipped;
  const among = (count2) => count2 === all ? plural(all, "case") : `${count2} of ${all} cases`;
  if (run.interrupted) return { status: "skipped", text: "The run was stopped" };
  if (failed > 0 && broken2 > 0) return { status: "failed", text: `${among(failed)} failed, and ${broken2} broke` };
  if (failed > 0) return { status: "failed", text: `${among(failed)} failed` };
  if (broken2 > 0) return { status: "broken", text: `${among(broken2)} broke` };
  if (run.missing_shards?.length) return { status: "broken", text: "The run is incomplete" };
  if (run.internal_error) return { status: "broken", text: "Tracewire had an internal error" };
  if (passed === 0) return { status: "skipped", text: "Nothing was tested" };
  return { status: "passed", text: `${passed === all && all > 1 ? "All " : ""}${among(passed)} passed` };
}

// src/results/picture-budget.ts
var BUDGET_BYTES = 20 * 1024 * 1024;
async function picturesWithinBudget(report, folder) {
  const results = casesOf(report).map(({ result }) => result).sort((a, b) => Number(a.flaky) - Number(b.flaky));
  const own = ({ evidence }) => evidence?.screenshot ?? [];
  const pictures = /* @__PURE__ */ new Map();
  let bytesLeft = BUDGET_BYTES;
  for (const name of /* @__PURE__ */ new Set([...results.flatMap(own), ...results.flatMap(screenshotsOf)])) {
    const picture = await readScreenshot(folder, name);
    if (!picture || picture.length > bytesLeft) continue;
    bytesLeft -= picture.length;
    pictures.set(name, picture);
  }
  return pictures;
}

// src/report/write.ts
import fs2 from "node:fs/promises";
import path2 from "node:path";

// node_modules/path-expression-matcher/src/Expression.js
var Expression = class {
  /**
   * Create a new Expression
   * @param {string} pattern - Pattern string (e.g., "root.users.user", "..user[id]")
   * @param {Object} options - Configuration options
   * @param {string} options.separator - Path separator (default: '.')
   */
  constructor(pattern, options = {}, data) {
    this.pattern = pattern;
    this.separator = options.separator || ".";
    this.segments = this._parse(pattern);
    this.data = data;
    this._hasDeepWildcard = this.segments.some((seg) => seg.type === "deep-wildcard");
    this._hasAttributeCondition = this.segments.some((seg) => seg.attrName !== void 0);
    this._hasPositionSelector = this.segments.some((seg) => seg.position !== void 0);
  }
  /**
   * Parse pattern string into segments
   * @private
   * @param {string} pattern - Pattern to parse
   * @returns {Array} Array of segment objects
   */
  _parse(pattern) {
    const segments2 = [];
    let i = 0;
    let currentPart = "";
    while (i < pattern.length) {
      if (pattern[i] === this.separator) {
        if (i + 1 < pattern.length && pattern[i + 1] === this.separator) {
          if (currentPart.trim()) {
            segments2.push(this._parseSegment(currentPart.trim()));
            currentPart = "";
          }
          segments2.push({ type: "deep-wildcard" });
          i += 2;
        } else {
          if (currentPart.trim()) {
            segments2.push(this._parseSegment(currentPart.trim()));
          }
          currentPart = "";
          i++;
        }
      } else {
        currentPart += pattern[i];
        i++;
      }
    }
    if (currentPart.trim()) {
      segments2.push(this._parseSegment(currentPart.trim()));
    }
    return segments2;
  }
  /**
   * Parse a single segment
   * @private
   * @param {string} part - Segment string (e.g., "user", "ns::user", "user[id]", "ns::user:first")
   * @returns {Object} Segment object
   */
  _parseSegment(part) {
    const segment = { type: "tag" };
    let bracketContent = null;
    let withoutBrackets = part;
    const bracketMatch = part.match(/^([^\[]+)(\[[^\]]*\])(.*)$/);
    if (bracketMatch) {
      withoutBrackets = bracketMatch[1] + bracketMatch[3];
      if (bracketMatch[2]) {
        const content = bracketMatch[2].slice(1, -1);
        if (content) {
          bracketContent = content;
        }
      }
    }
    let namespace = void 0;
    let tagAndPosition = withoutBrackets;
    if (withoutBrackets.includes("::")) {
      const nsIndex = withoutBrackets.indexOf("::");
      namespace = withoutBrackets.substring(0, nsIndex).trim();
      tagAndPosition = withoutBrackets.substring(nsIndex + 2).trim();
      if (!namespace) {
        throw new Error(`Invalid namespace in pattern: ${part}`);
      }
    }
    let tag = void 0;
    let positionMatch = null;
    if (tagAndPosition.includes(":")) {
      const colonIndex = tagAndPosition.lastIndexOf(":");
      const tagPart = tagAndPosition.substring(0, colonIndex).trim();
      const posPart = tagAndPosition.substring(colonIndex + 1).trim();
      const isPositionKeyword = ["first", "last", "odd", "even"].includes(posPart) || /^nth\(\d+\)$/.test(posPart);
      if (isPositionKeyword) {
        tag = tagPart;
        positionMatch = posPart;
      } else {
        tag = tagAndPosition;
      }
    } else {
      tag = tagAndPosition;
    }
    if (!tag) {
      throw new Error(`Invalid segment pattern: ${part}`);
    }
    segment.tag = tag;
    if (namespace) {
      segment.namespace = namespace;
    }
    if (bracketContent) {
      if (bracketContent.includes("=")) {
        const eqIndex = bracketContent.indexOf("=");
        segment.attrName = bracketContent.substring(0, eqIndex).trim();
        segment.attrValue = bracketContent.substring(eqIndex + 1).trim();
      } else {
        segment.attrName = bracketContent.trim();
      }
    }
    if (positionMatch) {
      const nthMatch = positionMatch.match(/^nth\((\d+)\)$/);
      if (nthMatch) {
        segment.position = "nth";
        segment.positionValue = parseInt(nthMatch[1], 10);
      } else {
        segment.position = positionMatch;
      }
    }
    return segment;
  }
  /**
   * Get the number of segments
   * @returns {number}
   */
  get length() {
    return this.segments.length;
  }
  /**
   * Check if expression contains deep wildcard
   * @returns {boolean}
   */
  hasDeepWildcard() {
    return this._hasDeepWildcard;
  }
  /**
   * Check if expression has attribute conditions
   * @returns {boolean}
   */
  hasAttributeCondition() {
    return this._hasAttributeCondition;
  }
  /**
   * Check if expression has position selectors
   * @returns {boolean}
   */
  hasPositionSelector() {
    return this._hasPositionSelector;
  }
  /**
   * Get string representation
   * @returns {string}
   */
  toString() {
    return this.pattern;
  }
};

// node_modules/path-expression-matcher/src/Matcher.js
var MatcherView = class {
  /**
   * @param {Matcher} matcher - The parent Matcher instance to read from.
   */
  constructor(matcher) {
    this._matcher = matcher;
  }
  /**
   * Get the path separator used by the parent matcher.
   * @returns {string}
   */
  get separator() {
    return this._matcher.separator;
  }
  /**
   * Get current tag name.
   * @returns {string|undefined}
   */
  getCurrentTag() {
    const path9 = this._matcher.path;
    return path9.length > 0 ? path9[path9.length - 1].tag : void 0;
  }
  /**
   * Get current namespace.
   * @returns {string|undefined}
   */
  getCurrentNamespace() {
    const path9 = this._matcher.path;
    return path9.length > 0 ? path9[path9.length - 1].namespace : void 0;
  }
  /**
   * Get current node's attribute value.
   * @param {string} attrName
   * @returns {*}
   */
  getAttrValue(attrName) {
    const path9 = this._matcher.path;
    if (path9.length === 0) return void 0;
    return path9[path9.length - 1].values?.[attrName];
  }
  /**
   * Check if current node has an attribute.
   * @param {string} attrName
   * @returns {boolean}
   */
  hasAttr(attrName) {
    const path9 = this._matcher.path;
    if (path9.length === 0) return false;
    const current = path9[path9.length - 1];
    return current.values !== void 0 && attrName in current.values;
  }
  /**
   * Get the value of a "kept" attribute from the nearest ancestor (or
   * current node) that declared it via `push(tag, attrs, ns, { keep: [...] })`.
   * @param {string} attrName
   * @returns {*}
   */
  getAnyParentAttr(attrName) {
    return this._matcher.getAnyParentAttr(attrName);
  }
  /**
   * Check whether any ancestor (or the current node) kept the given
   * attribute via `push(tag, attrs, ns, { keep: [...] })`.
   * @param {string} attrName
   * @returns {boolean}
   */
  hasAnyParentAttr(attrName) {
    return this._matcher.hasAnyParentAttr(attrName);
  }
  /**
   * Get current node's sibling position (child index in parent).
   * @returns {number}
   */
  getPosition() {
    const path9 = this._matcher.path;
    if (path9.length === 0) return -1;
    return path9[path9.length - 1].position ?? 0;
  }
  /**
   * Get current node's repeat counter (occurrence count of this tag name).
   * @returns {number}
   */
  getCounter() {
    const path9 = this._matcher.path;
    if (path9.length === 0) return -1;
    return path9[path9.length - 1].counter ?? 0;
  }
  /**
   * Get current node's sibling index (alias for getPosition).
   * @returns {number}
   * @deprecated Use getPosition() or getCounter() instead
   */
  getIndex() {
    return this.getPosition();
  }
  /**
   * Get current path depth.
   * @returns {number}
   */
  getDepth() {
    return this._matcher.path.length;
  }
  /**
   * Get path as string.
   * @param {string} [separator] - Optional separator (uses default if not provided)
   * @param {boolean} [includeNamespace=true]
   * @returns {string}
   */
  toString(separator, includeNamespace = true) {
    return this._matcher.toString(separator, includeNamespace);
  }
  /**
   * Get path as array of tag names.
   * @returns {string[]}
   */
  toArray() {
    return this._matcher.path.map((n) => n.tag);
  }
  /**
   * Match current path against an Expression.
   * @param {Expression} expression
   * @returns {boolean}
   */
  matches(expression) {
    return this._matcher.matches(expression);
  }
  /**
   * Match any expression in the given set against the current path.
   * @param {ExpressionSet} exprSet
   * @returns {boolean}
   */
  matchesAny(exprSet) {
    return exprSet.matchesAny(this._matcher);
  }
};
var Matcher = class {
  /**
   * Create a new Matcher.
   * @param {Object} [options={}]
   * @param {string} [options.separator='.'] - Default path separator
   */
  constructor(options = {}) {
    this.separator = options.separator || ".";
    this.path = [];
    this.siblingStacks = [];
    this._pathStringCache = null;
    this._view = new MatcherView(this);
    this._keptAttrs = [];
  }
  /**
   * Push a new tag onto the path.
   * @param {string} tagName
   * @param {Object|null} [attrValues=null]
   * @param {string|null} [namespace=null]
   * @param {Object|null} [options=null]
   * @param {string[]} [options.keep] - Names of attributes (from attrValues)
   */
  push(tagName, attrValues = null, namespace = null, options = null) {
    this._pathStringCache = null;
    if (this.path.length > 0) {
      this.path[this.path.length - 1].values = void 0;
    }
    const currentLevel = this.path.length;
    let level = this.siblingStacks[currentLevel];
    if (!level) {
      level = { counts: /* @__PURE__ */ new Map(), total: 0 };
      this.siblingStacks[currentLevel] = level;
    }
    const siblingKey = namespace ? `${namespace}:${tagName}` : tagName;
    const counter = level.counts.get(siblingKey) || 0;
    const position = level.total;
    level.counts.set(siblingKey, counter + 1);
    level.total++;
    const node = {
      tag: tagName,
      position,
      counter
    };
    if (namespace !== null && namespace !== void 0) {
      node.namespace = namespace;
    }
    if (attrValues !== null && attrValues !== void 0) {
      node.values = attrValues;
    }
    this.path.push(node);
    const depth = this.path.length;
    const keep = options !== null ? options.keep : null;
    if (keep !== null && keep !== void 0 && keep.length > 0 && attrValues) {
      for (let i = 0; i < keep.length; i++) {
        const name = keep[i];
        if (attrValues[name] !== void 0) {
          this._keptAttrs.push({ depth, name, value: attrValues[name] });
        }
      }
    }
  }
  /**
   * Pop the last tag from the path.
   * @returns {Object|undefined} The popped node
   */
  pop() {
    if (this.path.length === 0) return void 0;
    this._pathStringCache = null;
    const node = this.path.pop();
    if (this.siblingStacks.length > this.path.length + 1) {
      this.siblingStacks.length = this.path.length + 1;
    }
    const poppedDepth = this.path.length + 1;
    while (this._keptAttrs.length > 0 && this._keptAttrs[this._keptAttrs.length - 1].depth >= poppedDepth) {
      this._keptAttrs.pop();
    }
    return node;
  }
  /**
   * Update current node's attribute values.
   * Useful when attributes are parsed after push.
   * @param {Object} attrValues
   */
  updateCurrent(attrValues) {
    if (this.path.length > 0) {
      const current = this.path[this.path.length - 1];
      if (attrValues !== null && attrValues !== void 0) {
        current.values = attrValues;
      }
    }
  }
  /**
   * Get current tag name.
   * @returns {string|undefined}
   */
  getCurrentTag() {
    return this.path.length > 0 ? this.path[this.path.length - 1].tag : void 0;
  }
  /**
   * Get current namespace.
   * @returns {string|undefined}
   */
  getCurrentNamespace() {
    return this.path.length > 0 ? this.path[this.path.length - 1].namespace : void 0;
  }
  /**
   * Get current node's attribute value.
   * @param {string} attrName
   * @returns {*}
   */
  getAttrValue(attrName) {
    if (this.path.length === 0) return void 0;
    return this.path[this.path.length - 1].values?.[attrName];
  }
  /**
   * Check if current node has an attribute.
   * @param {string} attrName
   * @returns {boolean}
   */
  hasAttr(attrName) {
    if (this.path.length === 0) return false;
    const current = this.path[this.path.length - 1];
    return current.values !== void 0 && attrName in current.values;
  }
  /**
   * Get the value of a "kept" attribute from the nearest ancestor (or
   * current node) that declared it via `push(tag, attrs, ns, { keep: [...] })`.
   * Unlike getAttrValue(), this works regardless of how deep the path has
   * gone since the attribute was pushed — but only for attribute names that
   * were explicitly marked with `keep` at push time. Cost is proportional to
   * the number of currently-kept attributes (typically 0-3), not path depth.
   * @param {string} attrName
   * @returns {*} the value, or undefined if no ancestor kept this attribute
   */
  getAnyParentAttr(attrName) {
    const kept = this._keptAttrs;
    for (let i = kept.length - 1; i >= 0; i--) {
      if (kept[i].name === attrName) return kept[i].value;
    }
    return void 0;
  }
  /**
   * Check whether any ancestor (or the current node) kept the given
   * attribute via `push(tag, attrs, ns, { keep: [...] })`.
   * @param {string} attrName
   * @returns {boolean}
   */
  hasAnyParentAttr(attrName) {
    const kept = this._keptAttrs;
    for (let i = kept.length - 1; i >= 0; i--) {
      if (kept[i].name === attrName) return true;
    }
    return false;
  }
  /**
   * Get current node's sibling position (child index in parent).
   * @returns {number}
   */
  getPosition() {
    if (this.path.length === 0) return -1;
    return this.path[this.path.length - 1].position ?? 0;
  }
  /**
   * Get current node's repeat counter (occurrence count of this tag name).
   * @returns {number}
   */
  getCounter() {
    if (this.path.length === 0) return -1;
    return this.path[this.path.length - 1].counter ?? 0;
  }
  /**
   * Get current node's sibling index (alias for getPosition).
   * @returns {number}
   * @deprecated Use getPosition() or getCounter() instead
   */
  getIndex() {
    return this.getPosition();
  }
  /**
   * Get current path depth.
   * @returns {number}
   */
  getDepth() {
    return this.path.length;
  }
  /**
   * Get path as string.
   * @param {string} [separator] - Optional separator (uses default if not provided)
   * @param {boolean} [includeNamespace=true]
   * @returns {string}
   */
  toString(separator, includeNamespace = true) {
    const sep = separator || this.separator;
    const isDefault = sep === this.separator && includeNamespace === true;
    if (isDefault) {
      if (this._pathStringCache !== null) {
        return this._pathStringCache;
      }
      const result = this.path.map(
        (n) => n.namespace ? `${n.namespace}:${n.tag}` : n.tag
      ).join(sep);
      this._pathStringCache = result;
      return result;
    }
    return this.path.map(
      (n) => includeNamespace && n.namespace ? `${n.namespace}:${n.tag}` : n.tag
    ).join(sep);
  }
  /**
   * Get path as array of tag names.
   * @returns {string[]}
   */
  toArray() {
    return this.path.map((n) => n.tag);
  }
  /**
   * Reset the path to empty.
   */
  reset() {
    this._pathStringCache = null;
    this.path = [];
    this.siblingStacks = [];
    this._keptAttrs = [];
  }
  /**
   * Match current path against an Expression.
   * @param {Expression} expression
   * @returns {boolean}
   */
  matches(expression) {
    const segments2 = expression.segments;
    if (segments2.length === 0) {
      return false;
    }
    if (expression.hasDeepWildcard()) {
      return this._matchWithDeepWildcard(segments2);
    }
    return this._matchSimple(segments2);
  }
  /**
   * @private
   */
  _matchSimple(segments2) {
    if (this.path.length !== segments2.length) {
      return false;
    }
    for (let i = 0; i < segments2.length; i++) {
      if (!this._matchSegment(segments2[i], this.path[i], i === this.path.length - 1)) {
        return false;
      }
    }
    return true;
  }
  /**
   * @private
   */
  _matchWithDeepWildcard(segments2) {
    let pathIdx = this.path.length - 1;
    let segIdx = segments2.length - 1;
    while (segIdx >= 0 && pathIdx >= 0) {
      const segment = segments2[segIdx];
      if (segment.type === "deep-wildcard") {
        segIdx--;
        if (segIdx < 0) {
          return true;
        }
        const nextSeg = segments2[segIdx];
        let found = false;
        for (let i = pathIdx; i >= 0; i--) {
          if (this._matchSegment(nextSeg, this.path[i], i === this.path.length - 1)) {
            pathIdx = i - 1;
            segIdx--;
            found = true;
            break;
          }
        }
        if (!found) {
          return false;
        }
      } else {
        if (!this._matchSegment(segment, this.path[pathIdx], pathIdx === this.path.length - 1)) {
          return false;
        }
        pathIdx--;
        segIdx--;
      }
    }
    return segIdx < 0;
  }
  /**
   * @private
   */
  _matchSegment(segment, node, isCurrentNode) {
    if (segment.tag !== "*" && segment.tag !== node.tag) {
      return false;
    }
    if (segment.namespace !== void 0) {
      if (segment.namespace !== "*" && segment.namespace !== node.namespace) {
        return false;
      }
    }
    if (segment.attrName !== void 0) {
      if (!isCurrentNode) {
        return false;
      }
      if (!node.values || !(segment.attrName in node.values)) {
        return false;
      }
      if (segment.attrValue !== void 0) {
        if (String(node.values[segment.attrName]) !== String(segment.attrValue)) {
          return false;
        }
      }
    }
    if (segment.position !== void 0) {
      if (!isCurrentNode) {
        return false;
      }
      const counter = node.counter ?? 0;
      if (segment.position === "first" && counter !== 0) {
        return false;
      } else if (segment.position === "odd" && counter % 2 !== 1) {
        return false;
      } else if (segment.position === "even" && counter % 2 !== 0) {
        return false;
      } else if (segment.position === "nth" && counter !== segment.positionValue) {
        return false;
      }
    }
    return true;
  }
  /**
   * Match any expression in the given set against the current path.
   * @param {ExpressionSet} exprSet
   * @returns {boolean}
   */
  matchesAny(exprSet) {
    return exprSet.matchesAny(this);
  }
  /**
   * Create a snapshot of current state.
   * @returns {Object}
   */
  snapshot() {
    return {
      path: this.path.map((node) => ({ ...node })),
      siblingStacks: this.siblingStacks.map((level) => level ? { counts: new Map(level.counts), total: level.total } : level),
      keptAttrs: this._keptAttrs.map((entry) => ({ ...entry }))
    };
  }
  /**
   * Restore state from snapshot.
   * @param {Object} snapshot
   */
  restore(snapshot) {
    this._pathStringCache = null;
    this.path = snapshot.path.map((node) => ({ ...node }));
    this.siblingStacks = snapshot.siblingStacks.map((level) => level ? { counts: new Map(level.counts), total: level.total } : level);
    this._keptAttrs = (snapshot.keptAttrs || []).map((entry) => ({ ...entry }));
  }
  /**
   * Return the read-only {@link MatcherView} for this matcher.
   *
   * The same instance is returned on every call — no allocation occurs.
   * It always reflects the current parser state and is safe to pass to
   * user callbacks without risk of accidental mutation.
   *
   * @returns {MatcherView}
   *
   * @example
   * const view = matcher.readOnly();
   * // pass view to callbacks — it stays in sync automatically
   * view.matches(expr);       // ✓
   * view.getCurrentTag();     // ✓
   * // view.push(...)         // ✗ method does not exist — caught by TypeScript
   */
  readOnly() {
    return this._view;
  }
};

// node_modules/fast-xml-builder/src/util.js
function valToStr(val) {
  return typeof val === "number" && Object.is(val, -0) ? "-0" : String(val);
}
function safeComment(val) {
  return valToStr(val).replace(/--/g, "- -").replace(/--/g, "- -").replace(/-$/, "- ");
}
function safeCdata(val) {
  return valToStr(val).replace(/\]\]>/g, "]]]]><![CDATA[>");
}
function escapeAttribute(val) {
  return valToStr(val).replace(/"/g, "&quot;").replace(/'/g, "&apos;");
}
function resolveName(name, isAttribute2, options, matcher, validator) {
  if (!options.sanitizeName) return name;
  const isPI = !isAttribute2 && name[0] === "?";
  const bare = isPI ? name.slice(1) : name;
  if (validator(bare)) return name;
  const result = options.sanitizeName(bare, { isAttribute: isAttribute2, matcher: matcher.readOnly() });
  if (typeof result !== "string" || !validator(result)) {
    throw new Error(`sanitizeName returned an invalid XML name for "${bare}"`);
  }
  return isPI ? "?" + result : result;
}

// node_modules/xml-naming/src/index.js
var nameStartChar10 = ":A-Za-z_\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD";
var nameChar10 = nameStartChar10 + "\\-\\.\\d\xB7\u0300-\u036F\u203F-\u2040";
var nameStartChar11 = ":A-Za-z_\xC0-\u02FF\u0370-\u037D\u037F-\u0486\u0488-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
var nameChar11 = nameStartChar11 + "\\-\\.\\d\xB7\u0300-\u036F\u0487\u203F-\u2040";
var XML_WS = "\\x20\\x09\\x0D\\x0A";
var buildRegexes = (startChar, char, flags = "") => {
  const ncStart = startChar.replace(":", "");
  const ncChar = char.replace(":", "");
  const ncNamePat = `[${ncStart}][${ncChar}]*`;
  return {
    name: new RegExp(`^[${startChar}][${char}]*$`, flags),
    ncName: new RegExp(`^${ncNamePat}$`, flags),
    qName: new RegExp(`^${ncNamePat}(?::${ncNamePat})?$`, flags),
    nmToken: new RegExp(`^[${char}]+$`, flags),
    nmTokens: new RegExp(`^[${char}]+(?:[${XML_WS}]+[${char}]+)*$`, flags)
  };
};
var regexes10 = buildRegexes(nameStartChar10, nameChar10);
var regexes11 = buildRegexes(nameStartChar11, nameChar11, "u");
var nameStartCharAscii = ":A-Za-z_";
var nameCharAscii = nameStartCharAscii + "\\-\\.\\d";
var regexesAscii = buildRegexes(nameStartCharAscii, nameCharAscii);
var getRegexes = (xmlVersion = "1.0", asciiOnly = false) => {
  if (asciiOnly) return regexesAscii;
  return xmlVersion === "1.1" ? regexes11 : regexes10;
};
var PRODUCTIONS = ["name", "ncName", "qName", "nmToken", "nmTokens"];
var MAX_CACHED_LENGTH = 256;
var createValidator = (production, { xmlVersion = "1.0", asciiOnly = false, maxCacheSize = 2048 } = {}) => {
  if (!PRODUCTIONS.includes(production)) {
    throw new TypeError(
      `Unknown production "${production}". Must be one of: ${PRODUCTIONS.join(", ")}`
    );
  }
  const regex = getRegexes(xmlVersion, asciiOnly)[production];
  let cache = /* @__PURE__ */ new Map();
  const validator = (str) => {
    if (typeof str !== "string") return false;
    const cached = cache.get(str);
    if (cached !== void 0) return cached;
    const result = regex.test(str);
    if (cache.size < maxCacheSize && str.length <= MAX_CACHED_LENGTH) cache.set(str, result);
    return result;
  };
  validator.reset = () => {
    cache = /* @__PURE__ */ new Map();
  };
  return validator;
};

// node_modules/fast-xml-builder/src/orderedJs2Xml.js
var EOL = "\n";
function detectXmlVersionFromArray(jArray, options) {
  if (!Array.isArray(jArray) || jArray.length === 0) return "1.0";
  const first = jArray[0];
  const firstKey = propName(first);
  if (firstKey === "?xml") {
    const attrs = first[":@"];
    if (attrs) {
      const versionKey = options.attributeNamePrefix + "version";
      if (attrs[versionKey]) return attrs[versionKey];
    }
  }
  return "1.0";
}
function toXml(jArray, options) {
  let indentation = "";
  if (options.format) {
    indentation = EOL;
  }
  const stopNodeExpressions = [];
  if (options.stopNodes && Array.isArray(options.stopNodes)) {
    for (let i = 0; i < options.stopNodes.length; i++) {
      const node = options.stopNodes[i];
      if (typeof node === "string") {
        stopNodeExpressions.push(new Expression(node));
      } else if (node instanceof Expression) {
        stopNodeExpressions.push(node);
      }
    }
  }
  const xmlVersion = detectXmlVersionFromArray(jArray, options);
  const qNameValidator = createValidator("qName", { xmlVersion });
  const matcher = new Matcher();
  return arrToStr(jArray, options, indentation, matcher, stopNodeExpressions, qNameValidator);
}
function arrToStr(arr, options, indentation, matcher, stopNodeExpressions, qNameValidator) {
  let xmlStr = "";
  let isPreviousElementTag = false;
  if (options.maxNestedTags && matcher.getDepth() > options.maxNestedTags) {
    throw new Error("Maximum nested tags exceeded");
  }
  if (!Array.isArray(arr)) {
    if (arr !== void 0 && arr !== null) {
      let text = valToStr(arr);
      text = replaceEntitiesValue(text, options);
      return text;
    }
    return "";
  }
  for (let i = 0; i < arr.length; i++) {
    const tagObj = arr[i];
    const rawTagName = propName(tagObj);
    if (rawTagName === void 0) continue;
    const isSpecialName = rawTagName === options.textNodeName || rawTagName === options.cdataPropName || rawTagName === options.commentPropName;
    const tagName = isSpecialName ? rawTagName : resolveName(rawTagName, false, options, matcher, qNameValidator);
    const attrValues = extractAttributeValues(tagObj[":@"], options);
    matcher.push(tagName, attrValues);
    const isStopNode = checkStopNode(matcher, stopNodeExpressions);
    if (tagName === options.textNodeName) {
      let tagText = tagObj[rawTagName];
      if (!isStopNode) {
        tagText = options.tagValueProcessor(tagName, tagText);
        tagText = replaceEntitiesValue(tagText, options);
      }
      tagText = valToStr(tagText);
      if (isPreviousElementTag) {
        xmlStr += indentation;
      }
      xmlStr += tagText;
      isPreviousElementTag = false;
      matcher.pop();
      continue;
    } else if (tagName === options.cdataPropName) {
      if (isPreviousElementTag) {
        xmlStr += indentation;
      }
      const val = tagObj[rawTagName][0][options.textNodeName];
      const safeVal = safeCdata(val);
      xmlStr += `<![CDATA[${safeVal}]]>`;
      isPreviousElementTag = false;
      matcher.pop();
      continue;
    } else if (tagName === options.commentPropName) {
      const val = tagObj[rawTagName][0][options.textNodeName];
      const safeVal = safeComment(val);
      xmlStr += indentation + `<!--${safeVal}-->`;
      isPreviousElementTag = true;
      matcher.pop();
      continue;
    } else if (tagName[0] === "?") {
      const attStr2 = attr_to_str(tagObj[":@"], options, isStopNode, matcher, qNameValidator);
      const tempInd = tagName === "?xml" ? "" : indentation;
      xmlStr += tempInd + `<${tagName}${attStr2}?>`;
      isPreviousElementTag = true;
      matcher.pop();
      continue;
    }
    let newIdentation = indentation;
    if (newIdentation !== "") {
      newIdentation += options.indentBy;
    }
    const attStr = attr_to_str(tagObj[":@"], options, isStopNode, matcher, qNameValidator);
    const tagStart = indentation + `<${tagName}${attStr}`;
    let tagValue;
    if (isStopNode) {
      tagValue = getRawContent(tagObj[rawTagName], options, matcher.getDepth());
    } else {
      tagValue = arrToStr(tagObj[rawTagName], options, newIdentation, matcher, stopNodeExpressions, qNameValidator);
    }
    if (options.unpairedTags.indexOf(tagName) !== -1) {
      if (options.suppressUnpairedNode) xmlStr += tagStart + ">";
      else xmlStr += tagStart + "/>";
    } else if ((!tagValue || tagValue.length === 0) && options.suppressEmptyNode) {
      xmlStr += tagStart + "/>";
    } else if (tagValue && tagValue.endsWith(">")) {
      xmlStr += tagStart + `>${tagValue}${indentation}</${tagName}>`;
    } else {
      xmlStr += tagStart + ">";
      if (tagValue && indentation !== "" && (tagValue.includes("/>") || tagValue.includes("</"))) {
        xmlStr += indentation + options.indentBy + tagValue + indentation;
      } else {
        xmlStr += tagValue;
      }
      xmlStr += `</${tagName}>`;
    }
    isPreviousElementTag = true;
    matcher.pop();
  }
  return xmlStr;
}
function extractAttributeValues(attrMap, options) {
  if (!attrMap || options.ignoreAttributes) return null;
  const attrValues = {};
  let hasAttrs = false;
  for (let attr in attrMap) {
    if (!Object.prototype.hasOwnProperty.call(attrMap, attr)) continue;
    const cleanAttrName = attr.startsWith(options.attributeNamePrefix) ? attr.substr(options.attributeNamePrefix.length) : attr;
    attrValues[cleanAttrName] = escapeAttribute(attrMap[attr]);
    hasAttrs = true;
  }
  return hasAttrs ? attrValues : null;
}
function getRawContent(arr, options, depth = 0) {
  if (options.maxNestedTags && depth > options.maxNestedTags) {
    throw new Error("Maximum nested tags exceeded");
  }
  if (!Array.isArray(arr)) {
    if (arr !== void 0 && arr !== null) {
      return valToStr(arr);
    }
    return "";
  }
  let content = "";
  for (let i = 0; i < arr.length; i++) {
    const item = arr[i];
    const tagName = propName(item);
    if (tagName === options.textNodeName) {
      content += valToStr(item[tagName]);
    } else if (tagName === options.cdataPropName) {
      content += item[tagName][0][options.textNodeName];
    } else if (tagName === options.commentPropName) {
      content += item[tagName][0][options.textNodeName];
    } else if (tagName && tagName[0] === "?") {
      continue;
    } else if (tagName) {
      const attStr = attr_to_str_raw(item[":@"], options);
      const nestedContent = getRawContent(item[tagName], options, depth + 1);
      if (!nestedContent || nestedContent.length === 0) {
        content += `<${tagName}${attStr}/>`;
      } else {
        content += `<${tagName}${attStr}>${nestedContent}</${tagName}>`;
      }
    }
  }
  return content;
}
function attr_to_str_raw(attrMap, options) {
  let attrStr = "";
  if (attrMap && !options.ignoreAttributes) {
    for (let attr in attrMap) {
      if (!Object.prototype.hasOwnProperty.call(attrMap, attr)) continue;
      let attrVal = attrMap[attr];
      if (attrVal === true && options.suppressBooleanAttributes) {
        attrStr += ` ${attr.substr(options.attributeNamePrefix.length)}`;
      } else {
        attrStr += ` ${attr.substr(options.attributeNamePrefix.length)}="${escapeAttribute(attrVal)}"`;
      }
    }
  }
  return attrStr;
}
function propName(obj) {
  const keys = Object.keys(obj);
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    if (!Object.prototype.hasOwnProperty.call(obj, key)) continue;
    if (key !== ":@") return key;
  }
}
function attr_to_str(attrMap, options, isStopNode, matcher, qNameValidator) {
  let attrStr = "";
  if (attrMap && !options.ignoreAttributes) {
    for (let attr in attrMap) {
      if (!Object.prototype.hasOwnProperty.call(attrMap, attr)) continue;
      const cleanAttrName = attr.substr(options.attributeNamePrefix.length);
      const resolvedAttrName = isStopNode ? cleanAttrName : resolveName(cleanAttrName, true, options, matcher, qNameValidator);
      let attrVal;
      if (isStopNode) {
        attrVal = attrMap[attr];
      } else {
        attrVal = options.attributeValueProcessor(attr, attrMap[attr]);
        attrVal = replaceEntitiesValue(attrVal, options);
      }
      if (attrVal === true && options.suppressBooleanAttributes) {
        attrStr += ` ${resolvedAttrName}`;
      } else {
        attrStr += ` ${resolvedAttrName}="${escapeAttribute(attrVal)}"`;
      }
    }
  }
  return attrStr;
}
function checkStopNode(matcher, stopNodeExpressions) {
  if (!stopNodeExpressions || stopNodeExpressions.length === 0) return false;
  for (let i = 0; i < stopNodeExpressions.length; i++) {
    if (matcher.matches(stopNodeExpressions[i])) {
      return true;
    }
  }
  return false;
}
function replaceEntitiesValue(textValue, options) {
  if (textValue && textValue.length > 0 && options.processEntities) {
    for (let i = 0; i < options.entities.length; i++) {
      const entity = options.entities[i];
      textValue = textValue.replace(entity.regex, entity.val);
    }
  }
  return textValue;
}

// node_modules/fast-xml-builder/src/ignoreAttributes.js
function getIgnoreAttributesFn(ignoreAttributes) {
  if (typeof ignoreAttributes === "function") {
    return ignoreAttributes;
  }
  if (Array.isArray(ignoreAttributes)) {
    return (attrName) => {
      for (const pattern of ignoreAttributes) {
        if (typeof pattern === "string" && attrName === pattern) {
          return true;
        }
        if (pattern instanceof RegExp && pattern.test(attrName)) {
          return true;
        }
      }
    };
  }
  return () => false;
}

// node_modules/fast-xml-builder/src/fxb.js
var defaultOptions = {
  attributeNamePrefix: "@_",
  attributesGroupName: false,
  textNodeName: "#text",
  ignoreAttributes: true,
  cdataPropName: false,
  format: false,
  indentBy: "  ",
  suppressEmptyNode: false,
  suppressUnpairedNode: true,
  suppressBooleanAttributes: true,
  tagValueProcessor: function(key, a) {
    return a;
  },
  attributeValueProcessor: function(attrName, a) {
    return a;
  },
  preserveOrder: false,
  commentPropName: false,
  unpairedTags: [],
  entities: [
    { regex: new RegExp("&", "g"), val: "&amp;" },
    //it must be on top
    { regex: new RegExp(">", "g"), val: "&gt;" },
    { regex: new RegExp("<", "g"), val: "&lt;" },
    { regex: new RegExp("'", "g"), val: "&apos;" },
    { regex: new RegExp('"', "g"), val: "&quot;" }
  ],
  processEntities: true,
  stopNodes: [],
  // transformTagName: false,
  // transformAttributeName: false,
  oneListGroup: false,
  maxNestedTags: 100,
  jPath: true,
  // When true, callbacks receive string jPath; when false, receive Matcher instance
  sanitizeName: false
  // false = allow all names as-is (default, backward-compatible).
  // Set to a function (name, { isAttribute, matcher }) => string to
  // validate/sanitize tag and attribute names. Throw inside the function
  // to reject an invalid name.
};
function Builder(options) {
  this.options = Object.assign({}, defaultOptions, options);
  if (this.options.stopNodes && Array.isArray(this.options.stopNodes)) {
    this.options.stopNodes = this.options.stopNodes.map((node) => {
      if (typeof node === "string" && node.startsWith("*.")) {
        return ".." + node.substring(2);
      }
      return node;
    });
  }
  this.stopNodeExpressions = [];
  if (this.options.stopNodes && Array.isArray(this.options.stopNodes)) {
    for (let i = 0; i < this.options.stopNodes.length; i++) {
      const node = this.options.stopNodes[i];
      if (typeof node === "string") {
        this.stopNodeExpressions.push(new Expression(node));
      } else if (node instanceof Expression) {
        this.stopNodeExpressions.push(node);
      }
    }
  }
  if (this.options.ignoreAttributes === true || this.options.attributesGroupName) {
    this.isAttribute = function() {
      return false;
    };
  } else {
    this.ignoreAttributesFn = getIgnoreAttributesFn(this.options.ignoreAttributes);
    this.attrPrefixLen = this.options.attributeNamePrefix.length;
    this.isAttribute = isAttribute;
  }
  this.processTextOrObjNode = processTextOrObjNode;
  if (this.options.format) {
    this.indentate = indentate;
    this.tagEndChar = ">\n";
    this.newLine = "\n";
  } else {
    this.indentate = function() {
      return "";
    };
    this.tagEndChar = ">";
    this.newLine = "";
  }
}
function detectXmlVersionFromObj(jObj, options) {
  const decl = jObj["?xml"];
  if (decl && typeof decl === "object") {
    if (options.attributesGroupName && decl[options.attributesGroupName]) {
      const v2 = decl[options.attributesGroupName][options.attributeNamePrefix + "version"];
      if (v2) return v2;
    }
    const v = decl[options.attributeNamePrefix + "version"];
    if (v) return v;
  }
  return "1.0";
}
Builder.prototype.build = function(jObj) {
  if (this.options.preserveOrder) {
    return toXml(jObj, this.options);
  } else {
    if (Array.isArray(jObj) && this.options.arrayNodeName && this.options.arrayNodeName.length > 1) {
      jObj = {
        [this.options.arrayNodeName]: jObj
      };
    }
    const matcher = new Matcher();
    const xmlVersion = detectXmlVersionFromObj(jObj, this.options);
    const qNameValidator = createValidator("qName", { xmlVersion });
    return this.j2x(jObj, 0, matcher, qNameValidator).val;
  }
};
Builder.prototype.j2x = function(jObj, level, matcher, qNameValidator) {
  let attrStr = "";
  let val = "";
  if (this.options.maxNestedTags && matcher.getDepth() >= this.options.maxNestedTags) {
    throw new Error("Maximum nested tags exceeded");
  }
  const jPath = this.options.jPath ? matcher.toString() : matcher;
  const isCurrentStopNode = this.checkStopNode(matcher);
  for (let key in jObj) {
    if (!Object.prototype.hasOwnProperty.call(jObj, key)) continue;
    const isSpecialKey = key === this.options.textNodeName || key === this.options.cdataPropName || key === this.options.commentPropName || this.options.attributesGroupName && key === this.options.attributesGroupName || this.isAttribute(key);
    const resolvedKey = isSpecialKey ? key : resolveName(key, false, this.options, matcher, qNameValidator);
    if (typeof jObj[key] === "undefined") {
      if (this.isAttribute(key)) {
        val += "";
      }
    } else if (jObj[key] === null) {
      if (this.isAttribute(key)) {
        val += "";
      } else if (resolvedKey === this.options.cdataPropName || resolvedKey === this.options.commentPropName) {
        val += "";
      } else if (resolvedKey[0] === "?") {
        val += this.indentate(level) + "<" + resolvedKey + "?" + this.tagEndChar;
      } else {
        val += this.indentate(level) + "<" + resolvedKey + "/" + this.tagEndChar;
      }
    } else if (jObj[key] instanceof Date) {
      val += this.buildTextValNode(jObj[key], resolvedKey, "", level, matcher);
    } else if (typeof jObj[key] !== "object") {
      const attr = this.isAttribute(key);
      if (attr && !this.ignoreAttributesFn(attr, jPath)) {
        const resolvedAttr = resolveName(attr, true, this.options, matcher, qNameValidator);
        attrStr += this.buildAttrPairStr(resolvedAttr, valToStr(jObj[key]), isCurrentStopNode);
      } else if (!attr) {
        if (key === this.options.textNodeName) {
          let newval = this.options.tagValueProcessor(key, valToStr(jObj[key]));
          val += this.replaceEntitiesValue(newval);
        } else {
          matcher.push(resolvedKey);
          const isStopNode = this.checkStopNode(matcher);
          matcher.pop();
          if (isStopNode) {
            const textValue = valToStr(jObj[key]);
            if (textValue === "") {
              val += this.indentate(level) + "<" + resolvedKey + this.closeTag(resolvedKey) + this.tagEndChar;
            } else {
              val += this.indentate(level) + "<" + resolvedKey + ">" + textValue + "</" + resolvedKey + this.tagEndChar;
            }
          } else {
            val += this.buildTextValNode(jObj[key], resolvedKey, "", level, matcher);
          }
        }
      }
    } else if (Array.isArray(jObj[key])) {
      const arrLen = jObj[key].length;
      let listTagVal = "";
      let listTagAttr = "";
      for (let j = 0; j < arrLen; j++) {
        const item = jObj[key][j];
        if (typeof item === "undefined") {
        } else if (item === null) {
          if (resolvedKey[0] === "?") val += this.indentate(level) + "<" + resolvedKey + "?" + this.tagEndChar;
          else val += this.indentate(level) + "<" + resolvedKey + "/" + this.tagEndChar;
        } else if (typeof item === "object") {
          if (this.options.oneListGroup) {
            matcher.push(resolvedKey);
            const result = this.j2x(item, level + 1, matcher, qNameValidator);
            matcher.pop();
            listTagVal += result.val;
            if (this.options.attributesGroupName && item.hasOwnProperty(this.options.attributesGroupName)) {
              listTagAttr += result.attrStr;
            }
          } else {
            listTagVal += this.processTextOrObjNode(item, resolvedKey, level, matcher, qNameValidator);
          }
        } else {
          if (this.options.oneListGroup) {
            let textValue = this.options.tagValueProcessor(resolvedKey, item);
            textValue = this.replaceEntitiesValue(textValue);
            textValue = valToStr(textValue);
            listTagVal += textValue;
          } else {
            matcher.push(resolvedKey);
            const isStopNode = this.checkStopNode(matcher);
            matcher.pop();
            if (isStopNode) {
              const textValue = valToStr(item);
              if (textValue === "") {
                listTagVal += this.indentate(level) + "<" + resolvedKey + this.closeTag(resolvedKey) + this.tagEndChar;
              } else {
                listTagVal += this.indentate(level) + "<" + resolvedKey + ">" + textValue + "</" + resolvedKey + this.tagEndChar;
              }
            } else {
              listTagVal += this.buildTextValNode(item, resolvedKey, "", level, matcher);
            }
          }
        }
      }
      if (this.options.oneListGroup) {
        listTagVal = this.buildObjectNode(listTagVal, resolvedKey, listTagAttr, level);
      }
      val += listTagVal;
    } else {
      if (this.options.attributesGroupName && key === this.options.attributesGroupName) {
        const Ks = Object.keys(jObj[key]);
        const L = Ks.length;
        for (let j = 0; j < L; j++) {
          const resolvedAttr = resolveName(Ks[j], true, this.options, matcher, qNameValidator);
          attrStr += this.buildAttrPairStr(resolvedAttr, valToStr(jObj[key][Ks[j]]), isCurrentStopNode);
        }
      } else {
        val += this.processTextOrObjNode(jObj[key], resolvedKey, level, matcher, qNameValidator);
      }
    }
  }
  return { attrStr, val };
};
Builder.prototype.buildAttrPairStr = function(attrName, val, isStopNode) {
  if (!isStopNode) {
    val = this.options.attributeValueProcessor(attrName, valToStr(val));
    val = this.replaceEntitiesValue(val);
  }
  if (this.options.suppressBooleanAttributes && val === "true") {
    return " " + attrName;
  } else return " " + attrName + '="' + escapeAttribute(val) + '"';
};
function processTextOrObjNode(object2, key, level, matcher, qNameValidator) {
  const attrValues = this.extractAttributes(object2);
  matcher.push(key, attrValues);
  const isStopNode = this.checkStopNode(matcher);
  if (isStopNode) {
    const rawContent = this.buildRawContent(object2, matcher.getDepth());
    const attrStr = this.buildAttributesForStopNode(object2);
    matcher.pop();
    return this.buildObjectNode(rawContent, key, attrStr, level);
  }
  const result = this.j2x(object2, level + 1, matcher, qNameValidator);
  matcher.pop();
  if (key[0] === "?") {
    return this.buildTextValNode("", key, result.attrStr, level, matcher);
  } else if (object2[this.options.textNodeName] !== void 0 && Object.keys(object2).length === 1) {
    return this.buildTextValNode(object2[this.options.textNodeName], key, result.attrStr, level, matcher);
  } else {
    return this.buildObjectNode(result.val, key, result.attrStr, level);
  }
}
Builder.prototype.extractAttributes = function(obj) {
  if (!obj || typeof obj !== "object") return null;
  const attrValues = {};
  let hasAttrs = false;
  if (this.options.attributesGroupName && obj[this.options.attributesGroupName]) {
    const attrGroup = obj[this.options.attributesGroupName];
    for (let attrKey in attrGroup) {
      if (!Object.prototype.hasOwnProperty.call(attrGroup, attrKey)) continue;
      const cleanKey = attrKey.startsWith(this.options.attributeNamePrefix) ? attrKey.substring(this.options.attributeNamePrefix.length) : attrKey;
      attrValues[cleanKey] = escapeAttribute(attrGroup[attrKey]);
      hasAttrs = true;
    }
  } else {
    for (let key in obj) {
      if (!Object.prototype.hasOwnProperty.call(obj, key)) continue;
      const attr = this.isAttribute(key);
      if (attr) {
        attrValues[attr] = escapeAttribute(obj[key]);
        hasAttrs = true;
      }
    }
  }
  return hasAttrs ? attrValues : null;
};
Builder.prototype.buildRawContent = function(obj, depth = 0) {
  if (this.options.maxNestedTags && depth >= this.options.maxNestedTags) {
    throw new Error("Maximum nested tags exceeded");
  }
  if (typeof obj === "string") {
    return obj;
  }
  if (typeof obj !== "object" || obj === null) {
    return String(obj);
  }
  if (obj[this.options.textNodeName] !== void 0) {
    return obj[this.options.textNodeName];
  }
  let content = "";
  for (let key in obj) {
    if (!Object.prototype.hasOwnProperty.call(obj, key)) continue;
    if (this.isAttribute(key)) continue;
    if (this.options.attributesGroupName && key === this.options.attributesGroupName) continue;
    const value = obj[key];
    if (key === this.options.textNodeName) {
      content += value;
    } else if (Array.isArray(value)) {
      for (let item of value) {
        if (typeof item === "string" || typeof item === "number") {
          content += `<${key}>${item}</${key}>`;
        } else if (typeof item === "object" && item !== null) {
          const nestedContent = this.buildRawContent(item, depth + 1);
          const nestedAttrs = this.buildAttributesForStopNode(item);
          if (nestedContent === "") {
            content += `<${key}${nestedAttrs}/>`;
          } else {
            content += `<${key}${nestedAttrs}>${nestedContent}</${key}>`;
          }
        }
      }
    } else if (typeof value === "object" && value !== null) {
      const nestedContent = this.buildRawContent(value, depth + 1);
      const nestedAttrs = this.buildAttributesForStopNode(value);
      if (nestedContent === "") {
        content += `<${key}${nestedAttrs}/>`;
      } else {
        content += `<${key}${nestedAttrs}>${nestedContent}</${key}>`;
      }
    } else {
      content += `<${key}>${value}</${key}>`;
    }
  }
  return content;
};
Builder.prototype.buildAttributesForStopNode = function(obj) {
  if (!obj || typeof obj !== "object") return "";
  let attrStr = "";
  if (this.options.attributesGroupName && obj[this.options.attributesGroupName]) {
    const attrGroup = obj[this.options.attributesGroupName];
    for (let attrKey in attrGroup) {
      if (!Object.prototype.hasOwnProperty.call(attrGroup, attrKey)) continue;
      const cleanKey = attrKey.startsWith(this.options.attributeNamePrefix) ? attrKey.substring(this.options.attributeNamePrefix.length) : attrKey;
      const val = attrGroup[attrKey];
      if (val === true && this.options.suppressBooleanAttributes) {
        attrStr += " " + cleanKey;
      } else {
        attrStr += " " + cleanKey + '="' + escapeAttribute(val) + '"';
      }
    }
  } else {
    for (let key in obj) {
      if (!Object.prototype.hasOwnProperty.call(obj, key)) continue;
      const attr = this.isAttribute(key);
      if (attr) {
        const val = obj[key];
        if (val === true && this.options.suppressBooleanAttributes) {
          attrStr += " " + attr;
        } else {
          attrStr += " " + attr + '="' + escapeAttribute(val) + '"';
        }
      }
    }
  }
  return attrStr;
};
Builder.prototype.buildObjectNode = function(val, key, attrStr, level) {
  if (val === "") {
    if (key[0] === "?") return this.indentate(level) + "<" + key + attrStr + "?" + this.tagEndChar;
    else {
      return this.indentate(level) + "<" + key + attrStr + this.closeTag(key) + this.tagEndChar;
    }
  } else if (key[0] === "?") {
    return this.indentate(level) + "<" + key + attrStr + "?" + this.tagEndChar;
  } else {
    let tagEndExp = "</" + key + this.tagEndChar;
    let piClosingChar = "";
    if (key[0] === "?") {
      piClosingChar = "?";
      tagEndExp = "";
    }
    if ((attrStr || attrStr === "") && val.indexOf("<") === -1) {
      return this.indentate(level) + "<" + key + attrStr + piClosingChar + ">" + val + tagEndExp;
    } else if (this.options.commentPropName !== false && key === this.options.commentPropName && piClosingChar.length === 0) {
      return this.indentate(level) + `<!--${safeComment(val)}-->` + this.newLine;
    } else {
      return this.indentate(level) + "<" + key + attrStr + piClosingChar + this.tagEndChar + val + this.indentate(level) + tagEndExp;
    }
  }
};
Builder.prototype.closeTag = function(key) {
  let closeTag = "";
  if (this.options.unpairedTags.indexOf(key) !== -1) {
    if (!this.options.suppressUnpairedNode) closeTag = "/";
  } else if (this.options.suppressEmptyNode) {
    closeTag = "/";
  } else {
    closeTag = `></${key}`;
  }
  return closeTag;
};
Builder.prototype.checkStopNode = function(matcher) {
  if (!this.stopNodeExpressions || this.stopNodeExpressions.length === 0) return false;
  for (let i = 0; i < this.stopNodeExpressions.length; i++) {
    if (matcher.matches(this.stopNodeExpressions[i])) {
      return true;
    }
  }
  return false;
};
Builder.prototype.buildTextValNode = function(val, key, attrStr, level, matcher) {
  if (this.options.cdataPropName !== false && key === this.options.cdataPropName) {
    const safeVal = safeCdata(val);
    return this.indentate(level) + `<![CDATA[${safeVal}]]>` + this.newLine;
  } else if (this.options.commentPropName !== false && key === this.options.commentPropName) {
    const safeVal = safeComment(val);
    return this.indentate(level) + `<!--${safeVal}-->` + this.newLine;
  } else if (key[0] === "?") {
    return this.indentate(level) + "<" + key + attrStr + "?" + this.tagEndChar;
  } else {
    let textValue = this.options.tagValueProcessor(key, val);
    textValue = this.replaceEntitiesValue(textValue);
    textValue = valToStr(textValue);
    if (textValue === "") {
      return this.indentate(level) + "<" + key + attrStr + this.closeTag(key) + this.tagEndChar;
    } else {
      return this.indentate(level) + "<" + key + attrStr + ">" + textValue + "</" + key + this.tagEndChar;
    }
  }
};
Builder.prototype.replaceEntitiesValue = function(textValue) {
  if (textValue && textValue.length > 0 && this.options.processEntities) {
    for (let i = 0; i < this.options.entities.length; i++) {
      const entity = this.options.entities[i];
      textValue = textValue.replace(entity.regex, entity.val);
    }
  }
  return textValue;
};
function indentate(level) {
  return this.options.indentBy.repeat(level);
}
function isAttribute(name) {
  if (name.startsWith(this.options.attributeNamePrefix) && name !== this.options.textNodeName) {
    return name.substr(this.attrPrefixLen);
  } else {
    return false;
  }
}

// src/report/junit.ts
var NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
var builder = new Builder({
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  format: true,
  suppressEmptyNode: true,
  suppressBooleanAttributes: false
});
function junitXml(report) {
  const xml = builder.build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    testsuites: {
      "@name": "Tracewire",
      ...counts(casesOf(report).map(({ result }) => result)),
      "@time": seconds(report.run.duration_ms),
      "@timestamp": report.run.started_at,
      testsuite: report.suites.map(testSuite)
    }
  });
  return xml.replace(NOT_XML, "\uFFFD");
}
function testSuite(suite) {
  return {
    "@name": suite.name,
    "@file": suite.file,
    ...counts(suite.cases),
    "@time": seconds(suite.cases.reduce((sum, result) => sum + result.duration_ms, 0)),
    testcase: suite.cases.map((result) => ({
      "@name": result.title,
      "@classname": `${suite.id}.${result.id}`,
      "@file": suite.file,
      "@line": result.line,
      "@time": seconds(result.duration_ms),
      ...statusElement(suite, result)
    }))
  };
}
function statusElement(suite, result) {
  switch (result.status) {
    case "failed":
      return { failure: problem(suite, result.failures) };
    case "broken":
      return { error: problem(suite, result.failures) };
    case "skipped":
      return { skipped: { "@message": result.skip_reason ?? "" } };
    case "passed":
      return result.flaky ? { flakyFailure: problem(suite, result.flaky_failures ?? []) } : {};
  }
}
function problem(suite, failures) {
  return {
    "@message": failures.map(({ source }) => source.text).join("; "),
    "@type": failures[0]?.class,
    "#text": failures.map((failure2) => `${suite.file}:${failure2.source.line}: ${describeFailure(failure2)}`).join("\n\n")
  };
}
function counts(cases) {
  const count2 = (status) => cases.filter((result) => result.status === status).length;
  return {
    "@tests": cases.length,
    "@failures": count2("failed"),
    "@errors": count2("broken"),
    "@skipped": count2("skipped")
  };
}
function seconds(milliseconds) {
  return (milliseconds / 1e3).toFixed(3);
}

// src/report/write.ts
async function prepareOut(out) {
  try {
    await fs2.mkdir(out, { recursive: true });
    await fs2.access(out, fs2.constants.W_OK);
  } catch (error) {
    if (/ENOSPC|EDQUOT/.test(messageOf(error))) return;
    throw new UsageError(`out is '${out}'; expected a folder that can be written to (${messageOf(error)})`);
  }
}
async function writeReports(report, out) {
  await writeOrWarn(report, path2.join(out, "junit.xml"), () => junitXml(report));
  await writeOrWarn(report, path2.join(out, "report.json"), () => `${JSON.stringify(report, null, 2)}
`);
}
async function writeOrWarn(report, file, content) {
  try {
    await fs2.writeFile(file, await content());
  } catch (error) {
    const warning = unsaved(file, error);
    if (!report.warnings.includes(warning)) report.warnings.push(warning);
  }
}

// src/report/html.ts
function writeHtmlReport(report, out) {
  return writeOrWarn(report, path3.join(out, "report.html"), () => htmlOf(report, out));
}
async function htmlOf(report, out) {
  const pictures = await picturesWithinBudget(report, out);
  const data = { report, pictures: [...pictures].map(([name, png]) => [name, png.toString("base64")]) };
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${headlineOf(report.totals, report.run).text} \xB7 Tracewire</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<div id="app"></div>
<noscript>This report needs JavaScript. The same results are in report.json.</noscript>
<script id="data" type="application/json">${json}</script>
<script>${script}</script>
</html>
`;
}
function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

// src/results/history/folders.ts
import fs3 from "node:fs/promises";
import path4 from "node:path";
var KEPT = { runs: 200, megabytes: 200 };
var FOLDER_NAME = /^(\d{13})_([\w-]+)_(\d+)$/;
var DRAFT_NAME = /^draft_(\d{13})_/;
var ABANDONED_AFTER_MS = 3600 * 1e3;
async function addFolder(state, kind, id, files) {
  const draft = path4.join(state, kind, `draft_${Date.now()}_${id}`);
  await fs3.mkdir(path4.join(draft, "screenshots"), { recursive: true });
  await fs3.writeFile(path4.join(state, kind, ".gitignore"), "*\n");
  for (const [name, content] of files) await fs3.writeFile(path4.join(draft, name), content);
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  await fs3.rename(draft, path4.join(state, kind, `${Date.now()}_${id}_${bytes}`));
  await prune(state, kind);
}
async function runFolders(state, kind = "runs") {
  return (await namesIn(state, kind)).sort().reverse().flatMap((name) => {
    const [, , id, bytes] = FOLDER_NAME.exec(name) ?? [];
    return id ? { path: path4.join(state, kind, name), id, bytes: Number(bytes) } : [];
  });
}
async function prune(state, kind) {
  let bytes = 0;
  const surplus = (await runFolders(state, kind)).filter((folder, index) => {
    bytes += folder.bytes;
    return index >= KEPT.runs || index > 0 && bytes > KEPT.megabytes * 1024 * 1024;
  });
  const abandoned = (await namesIn(state, kind)).filter((name) => Date.now() - Number(DRAFT_NAME.exec(name)?.[1]) > ABANDONED_AFTER_MS).map((name) => path4.join(state, kind, name));
  for (const folder of [...surplus.map((run) => run.path), ...abandoned])
    await fs3.rm(folder, { recursive: true, force: true });
}
function namesIn(state, kind) {
  return fs3.readdir(path4.join(state, kind)).catch((error) => {
    if (error.code === "ENOENT") return [];
    throw error;
  });
}

// src/results/history/summary.ts
var HISTORY_VERSION = 1;
var count = int().nonnegative();
var texts = array(string());
var summarySchema = object({
  version: literal(HISTORY_VERSION),
  id: string(),
  started_at: iso_exports.datetime({ offset: true }),
  duration_ms: number(),
  branch: string().nullable(),
  interrupted: boolean(),
  totals: object({ passed: count, failed: count, broken: count, skipped: count, flaky: count, healed: count }),
  suites: array(object({ file: string(), name: string(), passed: texts })),
  flaky: array(object({ file: string(), case: string(), title: string() })),
  /** The heals in passing cases that `--update` has not written into the suite. */
  heals: array(object({ file: string(), case: string(), step: string(), sentence: string() }))
});
function summaryOf(report, digestAt) {
  const { id, started_at, duration_ms, branch, interrupted } = report.run;
  const passed = casesOf(report).filter(({ result }) => result.status === "passed");
  return {
    version: HISTORY_VERSION,
    id,
    started_at,
    duration_ms,
    branch,
    interrupted,
    totals: report.totals,
    suites: report.suites.map(({ file, name, cases }) => ({
      file,
      name,
      passed: cases.filter(({ status }) => status === "passed").map((result) => result.id)
    })),
    flaky: passed.filter(({ result }) => result.flaky).map(({ suite, result }) => ({ file: suite.file, case: result.id, title: result.title })),
    heals: passed.flatMap(
      ({ suite, result }) => result.steps.filter(({ healed, updated }) => healed && !updated).flatMap((step) => {
        const place = { file: suite.file, case: result.id, step: step.id };
        const sentence = digestAt(place);
        return sentence ? { ...place, sentence } : [];
      })
    )
  };
}

// src/results/history/record.ts
async function recordRun(report, digestAt, { state, out }) {
  const files = new Map([
    ["summary.json", Buffer.from(JSON.stringify(summaryOf(report, digestAt)))],
    // Not report.json, which `tracewire file <folder>` would take for a shard.
    ["run.json", Buffer.from(JSON.stringify(report))],
    ...await picturesWithinBudget(report, out)
  ]);
  await addFolder(state, "runs", report.run.id, files);
}

// src/run/faults.ts
var LONGEST_ERROR = 600;
var MOST_ERRORS = 10;
var Faults = class {
  #redactor;
  #warnings = /* @__PURE__ */ new Set();
  #errors = /* @__PURE__ */ new Set();
  #halt = new AbortController();
  constructor(redactor) {
    this.#redactor = redactor;
  }
  /** Aborted once it is not safe to run further cases. */
  get signal() {
    return this.#halt.signal;
  }
  warn = (warning) => {
    this.#warnings.add(warning);
  };
  /** For an exception that is a bug in Tracewire or in what it runs on. */
  unexpected = (error) => {
    if (this.#errors.size < MOST_ERRORS) this.#errors.add(error instanceof Error && error.stack || messageOf(error));
  };
  /** Also collects the errors that nothing awaits while the work goes on. */
  during(work) {
    return withStrayErrors((error, origin2) => {
      this.unexpected(error);
      if (origin2 === "uncaughtException") this.#halt.abort();
    }, work);
  }
  /** The report with all that has been collected so far. */
  addTo(report) {
    const hide = (text) => this.#redactor.text(text);
    const errors = [...this.#errors].map((error) => `internal error: ${clip(hide(error), LONGEST_ERROR)}`);
    return {
      ...report,
      run: errors.length > 0 ? { ...report.run, internal_error: true } : report.run,
      warnings: [.../* @__PURE__ */ new Set([...report.warnings, ...[...this.#warnings].map(hide), ...errors])]
    };
  }
};

// src/run/run.ts
import { randomUUID as randomUUID3 } from "node:crypto";

// src/browser/switches.ts
var DISABLED_BY_PLAYWRIGHT = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "LensOverlay",
  "MediaRouter",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "TcpPortRandomizationWin",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
  "msForceBrowserSignIn",
  "msEdgeUpdateLaunchServicesPreferredVersion"
];
var ADDRESS_BAR = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];
function launchSwitches(headed) {
  const drawing = headed || process.platform !== "linux" ? [] : ["--disable-gpu-compositing"];
  return [`--disable-features=${[...DISABLED_BY_PLAYWRIGHT, ...ADDRESS_BAR].join(",")}`, ...drawing];
}

// src/browser/launch.ts
var BrowserHost = class {
  #settings;
  #browser;
  #isClosed = false;
  #hasStarted = false;
  constructor(settings) {
    this.#settings = settings;
  }
  /** A browser has started in this run, so the settings for one are right. */
  get hasStarted() {
    return this.#hasStarted;
  }
  async get() {
    const known = this.#browser;
    if (known && (await known).isConnected()) return known;
    if (this.#isClosed) throw new Error("the browser has been closed");
    if (this.#browser === known) this.#browser = this.#launch();
    const browser = await this.#browser;
    this.#hasStarted = true;
    return browser;
  }
  async close() {
    this.#isClosed = true;
    await (await this.#browser?.catch(() => void 0))?.close();
  }
  async #launch() {
    const { env, headed } = this.#settings;
    const executablePath = await findBrowser(env);
    if (!executablePath) {
      throw new UsageError(
        "found no Chrome or Chromium. Install one, run 'tracewire install-browser', or set TRACEWIRE_BROWSER_PATH"
      );
    }
    const options = {
      executablePath,
      headless: !headed,
      args: launchSwitches(headed),
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false
    };
    return loadPlaywright().chromium.launch(options).catch((error) => {
      const reason = headed && /X ?server|DISPLAY/i.test(messageOf(error)) ? "--headed needs a screen" : messageOf(error).split("\n").filter((line, index) => index === 0 || line.includes("[err]")).slice(0, 6).join("\n");
      throw new UsageError(`${executablePath} did not start: ${reason}`);
    });
  }
};

// src/run/select.ts
function selectCases(suites, selection) {
  const { tags, excludedTags, cases: ids, shard } = selection;
  const all = suites.flatMap(({ cases }) => cases);
  refuseUnknown(
    "case",
    ids,
    suites.flatMap((suite) => suite.cases.flatMap(({ id }) => [id, `${suite.id}:${id}`])),
    all.map(({ id }) => id)
  );
  const wanted = suites.map((suite) => {
    const isWanted = (testCase) => (ids.length === 0 || ids.includes(testCase.id) || ids.includes(`${suite.id}:${testCase.id}`)) && (tags.length === 0 || hasAny(testCase, tags)) && !hasAny(testCase, excludedTags);
    const own = suite.cases.filter(isWanted).map(({ id }) => id);
    return { ...suite, cases: withDependencies(suite.cases, own) };
  });
  if (wanted.every(({ cases }) => cases.length === 0)) {
    const known = all.flatMap((testCase) => testCase.tags);
    refuseUnknown("tag", tags, known, known);
    throw new UsageError("no case is left by --tag, --exclude-tag and --case");
  }
  const mine = new Set(shareOut(wanted.flatMap(unitsOf), shard.total)[shard.index - 1]);
  return wanted.map((suite) => ({ ...suite, cases: suite.cases.filter((testCase) => mine.has(testCase)) })).filter(({ cases }) => cases.length > 0);
}
function hasAny(testCase, tags) {
  return testCase.tags.some((own) => tags.some((tag) => tag.toLowerCase() === own.toLowerCase()));
}
function refuseUnknown(what, given, known, suggested) {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown) throw new UsageError(`there is no ${what} '${unknown}'${suggestion(unknown, new Set(suggested))}`);
}
function unitsOf({ isolation, cases }) {
  if (isolation === "suite") return [cases];
  const unitOf = /* @__PURE__ */ new Map();
  for (const testCase of cases) {
    const joined = new Set(testCase.dependsOn.map((id) => unitOf.get(id) ?? []));
    const [unit = [], ...smaller] = [...joined].sort((a, b) => b.length - a.length);
    for (const member of [...smaller.flat(), testCase]) {
      unit.push(member);
      unitOf.set(member.id, unit);
    }
  }
  return [...new Set(unitOf.values())];
}
function shareOut(units, total) {
  const size = (cases) => cases.reduce((sum, { steps }) => sum + steps.length + 1, 0);
  const shards = Array.from({ length: total }, () => ({ cases: [], size: 0 }));
  for (const unit of units.toSorted((a, b) => size(b) - size(a))) {
    const lightest = shards.reduce((a, b) => b.size < a.size ? b : a);
    lightest.cases.push(...unit);
    lightest.size += size(unit);
  }
  return shards.map(({ cases }) => cases);
}

// in-page:recorder
var recorder_default = `(() => {
const { Array, CSS, JSON, Math, Number, Object, Promise, Reflect, String, Symbol, Boolean, Date, Error, Function, Intl, Map, Proxy, RegExp, Set, URL, WeakMap, WeakRef, WeakSet, Animation, Attr, Blob, Comment, Document, DocumentFragment, DOMRect, Element, File, HTMLElement, Image, Node, NodeFilter, NodeList, Option, Range, Selection, ShadowRoot, Text, Window, CustomEvent, DataTransfer, Event, EventTarget, History, InputEvent, KeyboardEvent, MouseEvent, IntersectionObserver, MutationObserver, ResizeObserver, clearTimeout, getComputedStyle, getSelection, performance, requestAnimationFrame, setTimeout } = globalThis.__tracewireBuiltIns ?? globalThis;
"use strict";
var exported = (() => {
  // src/matching/match.ts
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

  // src/browser/in-page/recording.ts
  var RECORDING = /* @__PURE__ */ Symbol.for("tracewire.watched");
  var NOTICES = "[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], output, [class*=toast i], [id*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]";
  var PROGRESS = /^(?:(?:loading|please wait|one moment)(?: [\\p{L} ]{1,30})?(?:\u2026|\\.\\.\\.)|loading|please wait|\\p{L}+ing(?: [\\p{L} ]{1,30})?(?:\u2026|\\.\\.\\.))$/iu;
  function now() {
    return performance.timeOrigin + performance.now();
  }

  // src/browser/in-page/dom.ts
  function parentOf(node) {
    const parent = node.assignedSlot ?? node.parentNode;
    return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
  }
  function childrenOf(element) {
    if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) return element.assignedNodes();
    return [...(element.shadowRoot ?? element).childNodes];
  }
  function* ancestry(element) {
    for (let current = element; current; current = parentOf(current)) yield current;
  }

  // src/browser/in-page/clipping.ts
  var NO_CLIP = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
  function clipInside(element, style, outer) {
    const clip = style.position === "absolute" || style.position === "fixed" ? NO_CLIP : outer;
    const isBox = style.display !== "inline" && style.display !== "contents";
    if (style.overflow === "visible" || !isBox || element === document.body || element === document.documentElement)
      return clip;
    const box = element.getBoundingClientRect();
    const along = (overflow, start, end) => {
      if (overflow === "visible") return {};
      if (/auto|scroll/.test(overflow)) return { [start]: -Infinity, [end]: Infinity };
      return { [start]: Math.max(clip[start], box[start]), [end]: Math.min(clip[end], box[end]) };
    };
    return { ...clip, ...along(style.overflowX, "left", "right"), ...along(style.overflowY, "top", "bottom") };
  }
  function clipAround(element) {
    return [...ancestry(parentOf(element))].reduceRight(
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
    return style.pointerEvents === "none" ? "hidden" : "transparent";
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
    let scrollsSideways = false;
    let scrollsDown = false;
    let position = "static";
    for (const current of ancestry(element)) {
      if (current === document.body || current === document.documentElement) break;
      const style = getComputedStyle(current);
      const clips = current !== element && (position !== "absolute" || style.position !== "static");
      if (clips && style.overflow !== "visible" && style.display !== "contents" && style.display !== "inline") {
        const frame = current.getBoundingClientRect();
        if (frame.width <= 1 || frame.height <= 1) return true;
        scrollsSideways ||= /auto|scroll/.test(style.overflowX);
        scrollsDown ||= /auto|scroll/.test(style.overflowY);
        if (!scrollsSideways && style.overflowX !== "visible" && !inSameColumn(box, frame)) return true;
        if (!scrollsDown && style.overflowY !== "visible" && !onSameLine(box, frame)) return true;
      }
      if (style.position === "fixed") {
        return !overlaps(
          scrollsSideways || scrollsDown ? boxOf(current) : box,
          new DOMRect(0, 0, innerWidth, innerHeight)
        );
      }
      if (clips || current === element) position = style.position;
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
  function shownText(root, skip) {
    return textUnder(root, skip, clipAround(root));
  }
  function textUnder(root, skip, rootClip) {
    let text = "";
    const visit = (element, outerClip) => {
      if (NO_TEXT.has(element.localName) || element !== root && skip?.(element)) return;
      const style = getComputedStyle(element);
      if (style.display === "none" || element !== root && isOutOfSight(element, style)) return;
      const clip = outerClip && clipInside(element, style, outerClip);
      const gap = gapAround(style, clip !== void 0);
      const isShown = style.visibility === "visible";
      const isCents = clip && element.localName === "sup" && /\\d$/.test(text) && /^\\d\\d$/.test(element.textContent ?? "");
      text += element.localName === "br" ? "\\n" : isCents ? "." : gap;
      if (element instanceof HTMLSelectElement) {
        const options = element.size > 1 || element.multiple ? element.options : element.selectedOptions;
        if (isShown) text += [...options].map((option) => option.label).join("\\n");
      } else if (element instanceof HTMLInputElement) {
        if (isShown && /^(submit|button|reset)$/.test(element.type)) text += element.value;
      } else if (style.contentVisibility !== "hidden") {
        const isFolded = element instanceof HTMLDetailsElement && !element.open;
        for (const child of childrenOf(element)) {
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
  function isOutOfSight(element, style) {
    if (style.opacity === "0") return true;
    const mayHide = /absolute|fixed/.test(style.position) || style.overflow !== "visible" || style.transform !== "none";
    return mayHide && style.visibility === "visible" && visibilityOf(element) === "hidden";
  }
  function gapAround(style, countsMargins) {
    if (style.display === "contents") return "";
    if (style.display !== "inline") return style.display.includes("inline") ? " " : "\\n";
    const side = (margin, padding) => Number.parseFloat(margin) + Number.parseFloat(padding);
    return countsMargins && Math.max(side(style.marginLeft, style.paddingLeft), side(style.marginRight, style.paddingRight)) >= 4 ? " " : "";
  }

  // src/browser/in-page/recorder.ts
  var LONGEST_TIMER = 2500;
  var INPUTS = "input, select, textarea, [role=combobox], [contenteditable]";
  var MOST_NOTICES = 50;
  var LONGEST_ENTRANCE = 1500;
  var seen = {
    timers: /* @__PURE__ */ new Map(),
    listeners: /* @__PURE__ */ new WeakMap(),
    notices: [],
    appearedAt: /* @__PURE__ */ new WeakMap(),
    lastChange: now(),
    lastReaction: 0,
    lastTabOpened: 0
  };
  Object.defineProperty(window, RECORDING, { value: seen, configurable: true });
  function observeCalls(owner, name, observe) {
    const methods = owner;
    methods[name] = new Proxy(methods[name], {
      apply(method, self, args) {
        const result = Reflect.apply(method, self, args);
        observe(self, args, result);
        return result;
      }
    });
  }
  var nativeSetTimeout = window.setTimeout.bind(window);
  observeCalls(window, "setTimeout", (_, [, delay], id) => {
    if (Number(delay) > LONGEST_TIMER) return;
    seen.timers.set(id, now());
    nativeSetTimeout(() => seen.timers.delete(id), delay);
  });
  var recordedSetTimeout = window.setTimeout.bind(window);
  observeCalls(window, "clearTimeout", (_, [id]) => seen.timers.delete(id));
  observeCalls(window, "open", (_, [, name]) => {
    if (!/^_(self|top|parent)$/.test(String(name))) seen.lastTabOpened = now();
  });
  observeCalls(EventTarget.prototype, "addEventListener", (self, [type]) => {
    const target = self ?? window;
    seen.listeners.set(target, (seen.listeners.get(target) ?? /* @__PURE__ */ new Set()).add(String(type)));
  });
  observeCalls(Element.prototype, "attachShadow", (_, __, root) => observer.observe(root, EVERYTHING));
  var EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };
  var changed = /* @__PURE__ */ new Set();
  var observer = new MutationObserver((records) => {
    seen.lastChange = now();
    if (document.readyState === "loading") return;
    const wasIdle = changed.size === 0;
    for (const record of records.slice(0, 200)) {
      for (const node of record.type === "childList" ? record.addedNodes : [record.target]) {
        const element = node instanceof Element ? node : node.parentElement;
        if (element && changed.size < 200) changed.add(element);
        if (element && mayAppear(element, record)) seen.appearedAt.set(node, seen.lastChange);
      }
    }
    if (wasIdle && changed.size > 0) requestAnimationFrame(() => nativeSetTimeout(recordNotices, 0));
  });
  observer.observe(document, EVERYTHING);
  function mayAppear(element, { attributeName }) {
    if (!attributeName || attributeName === "hidden") return true;
    return /^(style|class)$/.test(attributeName) && !element.matches(INPUTS) && !element.querySelector(INPUTS);
  }
  function recordNotices() {
    for (const element of changed) {
      if (element.childElementCount > 20 || (element.textContent?.length ?? 0) > 400) continue;
      const isProgress = PROGRESS.test(element.textContent?.trim() ?? "");
      const notice = isProgress ? element : element.closest(NOTICES) ?? element.querySelector(NOTICES);
      if (!(notice instanceof HTMLElement) || notice.offsetWidth <= 1 || (notice.textContent?.length ?? 0) > 400)
        continue;
      if (!moving.has(notice)) recordNotice(notice, now());
    }
    changed.clear();
  }
  function recordNotice(notice, at, lastPlace) {
    moving.delete(notice);
    const isFadingIn = notice.getAnimations({ subtree: true }).length > 0;
    if (!notice.checkVisibility({ visibilityProperty: true, opacityProperty: !isFadingIn })) return;
    const text = shownText(notice);
    const { x, y } = notice.getBoundingClientRect();
    const place = \`\${x} \${y} \${text}\`;
    const isWhole = squash(text) === squash(notice.innerText);
    if (!isWhole && (isFadingIn || place !== lastPlace) && now() - at < LONGEST_ENTRANCE) {
      moving.add(notice);
      recordedSetTimeout(() => recordNotice(notice, at, place), 50);
      return;
    }
    const isKnown = shown.get(notice) === text;
    shown.set(notice, text);
    if (text && !isKnown) seen.notices = [...seen.notices.slice(-MOST_NOTICES), { at, text }];
  }
  var moving = /* @__PURE__ */ new WeakSet();
  var shown = /* @__PURE__ */ new WeakMap();
  var reacted = () => {
    seen.lastReaction = now();
  };
  for (const type of ["focusin", "input", "hashchange", "scroll"])
    window.addEventListener(type, reacted, { capture: true, passive: true });
  window.addEventListener(
    "toggle",
    () => {
      seen.lastChange = now();
    },
    { capture: true, passive: true }
  );
  observeCalls(History.prototype, "pushState", reacted);
  window.addEventListener(
    "submit",
    ({ target }) => {
      const fields = Array.from(
        target.querySelectorAll("[name]"),
        (field) => field.getAttribute("name") ?? ""
      );
      seen.sent = { at: now(), text: target.textContent ?? "", fields };
    },
    { capture: true, passive: true }
  );
  for (const type of ["click", "submit"]) {
    window.addEventListener(
      type,
      (event) => {
        const opener = event.composedPath().find((node) => node instanceof Element && node.matches(type === "click" ? "a[href]" : "form"));
        if (opener?.matches("[target=_blank]:not([download])") && !event.defaultPrevented)
          seen.lastTabOpened = now();
      },
      { passive: true }
    );
  }
})();
return exported;
})()`;

// in-page:save-built-ins
var save_built_ins_default = `(() => {
const { Array, CSS, JSON, Math, Number, Object, Promise, Reflect, String, Symbol, Boolean, Date, Error, Function, Intl, Map, Proxy, RegExp, Set, URL, WeakMap, WeakRef, WeakSet, Animation, Attr, Blob, Comment, Document, DocumentFragment, DOMRect, Element, File, HTMLElement, Image, Node, NodeFilter, NodeList, Option, Range, Selection, ShadowRoot, Text, Window, CustomEvent, DataTransfer, Event, EventTarget, History, InputEvent, KeyboardEvent, MouseEvent, IntersectionObserver, MutationObserver, ResizeObserver, clearTimeout, getComputedStyle, getSelection, performance, requestAnimationFrame, setTimeout } = globalThis.__tracewireBuiltIns ?? globalThis;
"use strict";
var exported = (() => {
  // src/browser/built-ins.ts
  var SAVED = "__tracewireBuiltIns";
  var COPIED = "Array CSS JSON Math Number Object Promise Reflect String Symbol".split(" ");
  var KEPT = \`Boolean Date Error Function Intl Map Proxy RegExp Set URL WeakMap WeakRef WeakSet
  Animation Attr Blob Comment Document DocumentFragment DOMRect Element File HTMLElement Image Node NodeFilter NodeList
  Option Range Selection ShadowRoot Text Window CustomEvent DataTransfer Event EventTarget History InputEvent
  KeyboardEvent MouseEvent IntersectionObserver MutationObserver ResizeObserver
  clearTimeout getComputedStyle getSelection performance requestAnimationFrame setTimeout\`.split(/\\s+/);
  var BIND_BUILT_INS = \`const { \${[...COPIED, ...KEPT].join(", ")} } = globalThis.\${SAVED} ?? globalThis;\`;

  // src/browser/in-page/save-built-ins.ts
  var globals = globalThis;
  var { create, defineProperties, defineProperty, getOwnPropertyDescriptors, getOwnPropertyNames, keys } = Object;
  function copyOf(original) {
    return defineProperties(
      typeof original === "function" ? original.bind(void 0) : {},
      getOwnPropertyDescriptors(original)
    );
  }
  var methods = [Array.prototype, String.prototype].flatMap(
    (owner) => [...getOwnPropertyNames(owner), "toJSON"].filter((name) => name !== "length").map((name) => ({ owner, name, original: owner[name] }))
  );
  function withOriginalMethods(work) {
    const replaced = [];
    for (const { owner, name, original } of methods) {
      if (owner[name] === original) continue;
      replaced[replaced.length] = { owner, name, ofPage: owner[name] };
      owner[name] = original;
    }
    try {
      return work();
    } finally {
      for (const { owner, name, ofPage } of replaced) owner[name] = ofPage;
    }
  }
  function protect(tools) {
    const wrapped = {};
    for (const name of keys(tools)) wrapped[name] = (...args) => withOriginalMethods(() => tools[name]?.(...args));
    return wrapped;
  }
  var saved = Object.assign(create(null), { protect });
  for (const name of KEPT) saved[name] = globals[name];
  for (const name of COPIED) saved[name] = copyOf(globals[name]);
  defineProperty(globalThis, SAVED, { value: saved, configurable: true });
})();
return exported;
})()`;

// src/browser/session.ts
import path5 from "node:path";

// src/browser/headers.ts
var TRACED_TYPES = ["Document", "XHR", "Fetch"];
var interceptors = /* @__PURE__ */ new WeakMap();
async function addHeaders(browser, page, rules) {
  const hasHeaders = patternsFor(rules.origins).length > 0;
  if (!hasHeaders && !rules.traced && !rules.mayOpen) return;
  if (!interceptors.has(browser))
    interceptors.set(
      browser,
      browser.newBrowserCDPSession().then((session) => new Interceptor(session))
    );
  await (await interceptors.get(browser))?.serve(page, rules);
  if (!hasHeaders) return;
  page.context().on("page", (tab) => void addInFrames(tab, rules.origins).catch(() => void 0));
  await addInFrames(page, rules.origins);
}
var Interceptor = class {
  #session;
  #rulesByContext = /* @__PURE__ */ new Map();
  #contextByFrame = /* @__PURE__ */ new Map();
  constructor(session) {
    this.#session = session;
    session.on("Fetch.requestPaused", async (paused) => {
      const rules = this.#rulesByContext.get(await this.#contextOf(paused.frameId));
      const applicable = rules ? [rules] : [...this.#rulesByContext.values()];
      const { requestId, resourceType, request } = paused;
      if (resourceType === "Document" && applicable.some(({ mayOpen }) => mayOpen?.(request.url) === false)) {
        await session.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" }).catch(() => void 0);
        return;
      }
      const isTraced = mayBeTraced(paused) && applicable.some((any) => any.traced?.includes(paused.request.url));
      resume(session, paused, rules?.origins ?? [], isTraced);
    });
  }
  async serve(page, rules) {
    const ofPage = await page.context().newCDPSession(page);
    const { browserContextId } = (await ofPage.send("Target.getTargetInfo")).targetInfo;
    this.#rulesByContext.set(browserContextId, rules);
    page.context().on("close", () => this.#rulesByContext.delete(browserContextId));
    const patterns = [...this.#rulesByContext.values()].flatMap(({ origins, traced, mayOpen }) => [
      ...mayOpen ? [{ resourceType: "Document" }] : [],
      ...patternsFor(origins),
      ...traced ? TRACED_TYPES.map((resourceType) => ({ urlPattern: traced.urlPattern, resourceType })) : []
    ]);
    await this.#session.send("Fetch.enable", { patterns });
  }
  /** Unknown for a frame that shares its tab's process. */
  #contextOf(frameId) {
    const context = this.#contextByFrame.get(frameId) ?? this.#session.send("Target.getTargetInfo", { targetId: frameId }).then(
      ({ targetInfo }) => targetInfo.browserContextId,
      () => void 0
    );
    this.#contextByFrame.set(frameId, context);
    return context;
  }
};
async function addInFrames(page, origins) {
  const session = await page.context().newCDPSession(page);
  session.on("Fetch.requestPaused", (paused) => resume(session, paused, origins, false));
  await session.send("Fetch.enable", { patterns: patternsFor(origins) });
}
function patternsFor(origins) {
  return origins.filter(({ headers }) => Object.keys(headers).length > 0).map(({ origin: origin2 }) => ({ urlPattern: `${origin2}/*` }));
}
function mayBeTraced({ resourceType, request: { url, headers } }) {
  if (resourceType === "Document") return true;
  const caller = headers.Origin ?? headers.Referer ?? url;
  return TRACED_TYPES.some((type) => type === resourceType) && URL.canParse(caller) && new URL(caller).origin === new URL(url).origin;
}
function combineHeaders(ofPage, ofOrigin) {
  const [own, given] = [inLowerCase(ofPage), inLowerCase(ofOrigin)];
  const all = { ...own, ...given };
  if (own.authorization && /^basic /i.test(given.authorization ?? "")) all.authorization = own.authorization;
  if (own.cookie && given.cookie) all.cookie = [...new Set(`${given.cookie}; ${own.cookie}`.split(/; */))].join("; ");
  return all;
}
function inLowerCase(headers) {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}
function resume(session, { requestId, request }, origins, isTraced) {
  const given = origins.find(({ origin: origin2 }) => request.url.startsWith(`${origin2}/`))?.headers ?? {};
  const all = combineHeaders(request.headers, given);
  const added = { ...given, ...isTraced && traceHeaderFor(all) };
  const headers = Object.entries({ ...all, ...added.traceparent && { traceparent: added.traceparent } }).map(
    ([name, value]) => ({ name, value })
  );
  session.send("Fetch.continueRequest", { requestId, headers: Object.keys(added).length > 0 ? headers : void 0 }).catch(() => void 0);
}

// src/browser/storage.ts
async function storageOf(page) {
  const [state, tab] = await Promise.all([
    page.context().storageState({ indexedDB: true }),
    page.evaluate(() => ({ origin, entries: origin === "null" ? [] : Object.entries(sessionStorage) }))
  ]);
  return { state, tab };
}
async function restoreTabStorage(page, { tab }) {
  if (tab.entries.length === 0) return;
  const script2 = await page.addInitScript((saved) => {
    if (origin === saved.origin && window === top)
      for (const [key, value] of saved.entries) sessionStorage.setItem(key, value);
  }, tab);
  const removeOnArrival = () => {
    if (!page.url().startsWith(`${tab.origin}/`)) return;
    page.off("domcontentloaded", removeOnArrival);
    script2.dispose().catch(() => void 0);
  };
  page.on("domcontentloaded", removeOnArrival);
}

// src/browser/session.ts
var MOST_REDIRECTS = 10;
var CLOSING_MS = 5e3;
var Session = class _Session {
  driver;
  context;
  /** The base URL's origin or, with no base URL, the first page's. */
  #homeOrigins;
  /** Those and the suite's `origins`. */
  #ownOrigins;
  #addsTraceparent;
  #origins;
  #storage;
  #hasCrashed = false;
  static async open(browser, suite, settings, storage) {
    const context = await browser.newContext({
      locale: suite.locale,
      timezoneId: suite.timezone,
      viewport: suite.viewport,
      storageState: storage?.state
    });
    await context.addInitScript(`${save_built_ins_default};
${recorder_default}`);
    const clipboard = new Clipboard();
    await clipboard.install(context);
    if (settings.trace) await context.tracing.start({ screenshots: true, snapshots: true });
    const page = await context.newPage();
    if (storage) await restoreTabStorage(page, storage);
    const session = new _Session(page, suite, settings, storage, clipboard);
    const urlPattern = suite.baseUrl ? `*${new URL(suite.baseUrl).host.replace(/^www\./, "")}/*` : "*";
    const traced = { urlPattern, includes: (url) => session.#isHome(url) };
    await addHeaders(browser, page, {
      origins: suite.origins,
      traced: settings.traceparent ? traced : void 0,
      mayOpen: settings.isUntrusted ? (url) => session.isOwn(url) || session.#isMoveOfHome(url) : void 0
    });
    return session;
  }
  constructor(page, suite, settings, storage, clipboard) {
    const { baseUrl, ignoreRequests, origins } = suite;
    this.context = page.context();
    this.#origins = origins;
    this.#storage = storage;
    this.#homeOrigins = new Set(baseUrl ? [new URL(baseUrl).origin] : []);
    this.#ownOrigins = /* @__PURE__ */ new Set([...origins.map(({ origin: origin2 }) => origin2), ...this.#homeOrigins]);
    this.#addsTraceparent = settings.traceparent;
    const traffic = new Traffic((url) => this.isOwn(url), settings.timeoutMs);
    const driver = new Driver(
      new Tabs(page),
      traffic,
      {
        ...settings,
        baseUrl,
        ignoreRequests,
        locale: suite.locale,
        folder: settings.isUntrusted ? void 0 : path5.dirname(suite.file)
      },
      clipboard
    );
    this.driver = driver;
    clipboard.mayRead = (url) => this.isOwn(url);
    this.context.setDefaultTimeout(settings.timeoutMs);
    if (!baseUrl)
      this.context.once("request", (request) => {
        for (const known of [this.#homeOrigins, this.#ownOrigins]) known.add(new URL(request.url()).origin);
      });
    this.context.on("request", (request) => {
      this.#followMove(request);
      traffic.started(request);
    });
    this.context.on("response", (response) => {
      traffic.answered(response);
      driver.hasSeenApp ||= this.#isFromApp(response);
    });
    this.context.on("requestfinished", (request) => traffic.ended(request));
    this.context.on("requestfailed", (request) => traffic.ended(request));
    this.context.on("dialog", (dialog) => driver.dialogs.answer(dialog));
    this.context.on("console", (message) => {
      if (message.type() === "error") addError(driver.log.consoleErrors, message.text(), message.location().url);
    });
    this.context.on("weberror", (event) => {
      const { name, message, stack = "" } = event.error();
      const scripts = stack.match(/https?:\/\/[^\s)]+/g) ?? [];
      const url = scripts.find((script2) => this.isOwn(script2)) ?? scripts[0] ?? "";
      addError(driver.log.pageErrors, stack || [name, message].filter(Boolean).join(": "), url);
    });
    this.context.on("page", (tab) => {
      driver.tabs.opened(tab);
      this.#watch(tab);
    });
    this.#watch(page);
  }
  get hasCrashed() {
    return this.#hasCrashed || !this.context.browser()?.isConnected();
  }
  get isUsable() {
    return !this.hasCrashed && this.driver.tabs.all.length > 0;
  }
  /**
   * Closes the tabs that no longer answer, and opens a blank one if none is left. The session keeps its cookies and
   * local storage, on which later cases may rely. It tells whether any tab had frozen.
   */
  async replaceFrozenTabs() {
    if (this.hasCrashed) return false;
    const { tabs, watchdog, settings } = this.driver;
    const closeIfFrozen = async (tab) => {
      const answer = tab.evaluate("0").catch(() => 0);
      if (await unlessSlow(
        settings.timeoutMs,
        answer.then(() => true)
      ) !== void 0)
        return false;
      await unlessSlow(CLOSING_MS, tab.close()).catch(() => void 0);
      return true;
    };
    const hasFrozen = (await Promise.all(tabs.all.map(closeIfFrozen))).includes(true) || watchdog.hasClosedTab;
    watchdog.hasClosedTab = false;
    if (hasFrozen && tabs.all.length === 0) {
      const page = await this.context.newPage();
      if (this.#storage) await restoreTabStorage(page, this.#storage);
    }
    return hasFrozen;
  }
  isOwn(url) {
    return URL.canParse(url) && this.#ownOrigins.has(new URL(url).origin);
  }
  #isFromApp(response) {
    const url = response.url();
    const isGate = /^(3..|40[137])$/.test(String(response.status())) || knownWallAt(url);
    return response.request().isNavigationRequest() && this.isOwn(url) && !isGate;
  }
  /** The same site over https, or with or without www. */
  #isMoveOfHome(url) {
    const site = (address) => new URL(address).host.replace(/^www\./, "");
    return [...this.#homeOrigins].some((home) => site(home) === site(url));
  }
  #isHome(url) {
    return URL.canParse(url) && this.#homeOrigins.has(new URL(url).origin);
  }
  /** The call with a `traceparent`, if the browser's requests to that address get one. */
  traced(call) {
    if (!this.#addsTraceparent || !this.#isHome(call.url)) return call;
    return { ...call, headers: { ...call.headers, ...traceHeaderFor(call.headers) } };
  }
  /** Removes the app's hosts from a text, since they differ for each preview. */
  withoutHosts(text) {
    return [...this.#ownOrigins].reduce(
      (rest, origin2) => rest.replaceAll(origin2, "").replaceAll(origin2.replace(/^\w+:\/\//, ""), ""),
      text
    );
  }
  /** A request with the session's cookies. Redirects are followed here, so that no header goes on to another origin. */
  async fetch(first) {
    let { url, method, data } = first;
    for (let hops = 0; ; hops++) {
      const { origin: origin2 } = new URL(url);
      const ofOrigin = this.#origins.find((own) => own.origin === origin2)?.headers;
      const headers = { ...ofOrigin, ...origin2 === new URL(first.url).origin && first.headers };
      if (ofOrigin?.cookie && headers.cookie === ofOrigin.cookie) {
        const own = (await this.context.cookies(url)).map(({ name, value }) => `${name}=${value}`);
        headers.cookie = [ofOrigin.cookie, ...own].join("; ");
      }
      const response = await this.context.request.fetch(url, { method, data, headers, maxRedirects: 0 });
      const { location } = response.headers();
      if (![301, 302, 303, 307, 308].includes(response.status()) || !location || hops === MOST_REDIRECTS)
        return response;
      url = new URL(location, url).href;
      if (response.status() < 307) [method, data] = ["GET", void 0];
    }
  }
  /** Requests the base URL, to tell a deployment that is down from a broken page. */
  async probe() {
    const url = this.driver.settings.baseUrl ?? [...this.#ownOrigins].at(-1);
    if (!url) return void 0;
    try {
      const response = await this.fetch({ method: "GET", url, headers: {} });
      return { url, status: response.status(), landedAt: response.url() };
    } catch (error) {
      return messageOf(error).includes(RESPONSE_TOO_LARGE) ? void 0 : { url, status: void 0 };
    }
  }
  async close() {
    await unlessSlow(CLOSING_MS, this.context.close()).catch(() => void 0);
  }
  /** An app that redirects to https or to www is still the app. Another host may be a sign-in service, and is not. */
  #followMove(request) {
    const from = request.redirectedFrom()?.url();
    if (!from || !request.isNavigationRequest() || !this.isOwn(from)) return;
    const [before, after] = [new URL(from), new URL(request.url())];
    const site = ({ hostname }) => hostname.replace(/^www\./, "");
    if (site(before) !== site(after) || before.pathname !== after.pathname) return;
    if (!this.isOwn(after.href) && this.#isMoveOfHome(after.href)) this.#homeOrigins.add(after.origin);
    this.#ownOrigins.add(after.origin);
  }
  #watch(page) {
    const { driver } = this;
    page.on("download", (download) => driver.log.downloads.push(download));
    page.on("crash", () => {
      this.#hasCrashed = true;
    });
    page.on("close", () => driver.traffic.forget(page, Infinity));
    page.on("domcontentloaded", () => driver.traffic.forget(page, driver.currentDocument()?.answeredAt ?? 0));
  }
};

// src/results/severity.ts
function severityOf(tags) {
  const has = (tag) => tags.some((other) => other.toLowerCase() === tag);
  return has("p0") ? "critical" : has("smoke") ? "high" : "medium";
}

// src/suite/values.ts
import { randomBytes, randomInt, randomUUID } from "node:crypto";
var MissingValue = class extends Error {
};
var Values = class {
  #known;
  #redactor;
  /** The variable for each password that a model has made up. */
  #madeUp;
  /** The variable for each spelling of a value. */
  #names;
  /** `earlier` has the values to start from: the setup's or, on a retry, the captures of cases that are not run again. */
  constructor(suite, redactor, earlier) {
    this.#redactor = redactor;
    this.#madeUp = new Map(earlier ? earlier.#madeUp : []);
    this.#known = new Map([...earlier ? earlier.#known : [], ...suite.constants]);
    for (const [name, fixture] of Object.entries(suite.fixtures)) {
      const value = typeof fixture === "string" ? fillIn(fixture, this.lookup) : generate(fixture, this.lookup);
      if (typeof fixture !== "string" && fixture.gen === "password") redactor.add(value);
      this.#known.set(name, value);
    }
  }
  lookup = (name) => {
    const shape = this.#known.has(name) ? void 0 : madeUpShapeOf(name);
    if (shape) this.#setSecret(name, passwordFrom(shape.length, shape.alphabets));
    const unique = this.#known.has(name) ? void 0 : uniqueShapeOf(name);
    if (unique) this.set(name, passwordFrom(unique.length, unique.alphabets) + (unique.suffix ?? ""));
    const value = this.#known.get(name);
    if (value === void 0) throw new MissingValue(`\${${name}} has no value, because its capture found nothing`);
    return value;
  };
  /** For showing: a variable without a value stays as it is written. */
  show = (name) => this.#known.get(name) ?? unfilled(name);
  /** The text with each variable's name in place of its value. A very short value counts only as the whole text. */
  byName(text) {
    this.#names ??= new Map(
      [...this.#known].flatMap(
        ([name, value]) => [value, encodeURIComponent(value), encodeURIComponent(value).replaceAll("%20", "+")].map(
          (form) => [foldCase(form.trim()), name]
        )
      )
    );
    const folded = foldCase(text);
    const found = [...this.#names].flatMap(
      ([form, name]) => spansOf(
        folded,
        form,
        (span) => form.length < 3 ? form === folded : standsAlone(text, span, /[\p{L}\p{N}]/u)
      ).map((span) => ({ ...span, variable: unfilled(name) }))
    );
    const written = [...text.matchAll(/\$\{[^{}\s]+\}/g)].map(({ 0: variable, index }) => ({
      start: index,
      end: index + variable.length,
      variable
    }));
    return replaceSpans(text, [...written, ...found], ({ variable }) => variable);
  }
  /** Makes a secret of a password that a model made up, and gives the variable that stands for it. */
  addMadeUp(password) {
    const name = this.#madeUp.get(password) ?? madeUpNameOf(password, [...this.#madeUp.keys()]);
    this.#madeUp.set(password, name);
    if (!this.#known.has(name)) this.#setSecret(name, password);
    return unfilled(name);
  }
  /** Gives the variable that stands for a value which a model made up, and which a replay must not repeat. */
  addUnique(value) {
    const name = uniqueNameOf(value);
    if (!this.#known.has(name)) this.set(name, value);
    return unfilled(name);
  }
  #setSecret(name, value) {
    this.#redactor.add(value);
    this.set(name, value);
  }
  set(name, value) {
    this.#names = void 0;
    if (value === void 0) this.#known.delete(name);
    else this.#known.set(name, value);
  }
};
function generate({ gen, domain = "example.com" }, lookup) {
  switch (gen) {
    case "unique_email":
      return `tw-${randomBytes(6).toString("hex")}@${fillIn(domain, lookup)}`;
    case "password":
      return `Tw7!${randomBytes(8).toString("hex")}`;
    case "uuid":
      return randomUUID();
    case "unique_name":
      return `Tester${Array.from({ length: 9 }, () => String.fromCharCode(randomInt(97, 123))).join("")}`;
  }
}

// src/run/artifacts.ts
import { createHash as createHash2, randomUUID as randomUUID2 } from "node:crypto";
import fs4 from "node:fs/promises";
import path6 from "node:path";
var TRACE_TIMEOUT_MS = 3e4;
function screenshotOf({ driver }) {
  return screenshot(driver.tabs.current, driver.settings.redact);
}
async function saveScreenshot(picture, destination, name) {
  if (!picture) return void 0;
  const file = `screenshots/${name}-${createHash2("sha256").update(picture).digest("hex").slice(0, 6)}.png`;
  return save(destination, file, (place) => fs4.writeFile(place, picture));
}
async function restartTrace({ context }) {
  await unlessSlow(TRACE_TIMEOUT_MS, context.tracing.startChunk()).catch(() => void 0);
}
function saveTrace({ context }, destination, name) {
  const file = `traces/${name}-${randomUUID2().slice(0, 6)}.zip`;
  const saving = save(destination, file, (place) => context.tracing.stopChunk({ path: place }));
  return unlessSlow(TRACE_TIMEOUT_MS, saving);
}
async function save({ out, warn }, file, write) {
  const place = path6.join(out, file);
  try {
    await fs4.mkdir(path6.dirname(place), { recursive: true });
    await write(place);
    return file;
  } catch (error) {
    warn(unsaved(path6.dirname(place), error));
    await fs4.rm(place, { force: true }).catch(() => void 0);
    return void 0;
  }
}

// src/engine/checks/verify.ts
async function verify(driver, checks, timeoutMs = driver.settings.timeoutMs) {
  const progress = checks.flatMap(
    (whole, index) => singleChecks(whole).map((check) => ({ index, check, handler: handlerFor(check), isOver: false }))
  );
  for await (const isLast of polls(timeoutMs)) {
    const open2 = progress.filter(({ isOver }) => !isOver);
    const page = driver.tabs.current;
    const calmBefore = { presence: driver.traffic.isCalm("presence"), absence: driver.traffic.isCalm("absence") };
    const scan = await scanPage(
      page,
      [],
      open2.some(({ handler }) => handler.needsRest)
    );
    if (!scan) continue;
    for (const one of open2) {
      const { check, handler } = one;
      const isReady = handler.needsRest ? calmBefore.absence && isAtRest(driver, scan.state, "absence") : calmBefore.presence && isCalm(driver, scan.state, "presence");
      const now = await unlessGone(page, handler.observe(driver, check, scan).catch(asObservation));
      if (!now || page !== driver.tabs.current) continue;
      const hasBecomeTrue = !handler.needsRest && (one.last?.holds === false || handler.isImmediate === true);
      if (now.holds && handler.confirmsPage) driver.expectedDocument = driver.currentDocument();
      one.last = now.holds && handler.claimsAbsence?.(check) && unprovenAbsence(driver, scan, isLast) || now;
      one.isOver = Boolean(one.last.isFinal) || one.last.holds && (isReady || hasBecomeTrue);
    }
    if (progress.every(({ isOver }) => isOver)) break;
  }
  return checks.map((_, at) => {
    const misses = progress.flatMap(
      ({ index, check, handler, last: last2 }) => index !== at || last2?.holds ? [] : missOf(driver, handler.expectation(check), last2)
    );
    return misses.find(({ isProvisional }) => !isProvisional) ?? misses[0];
  });
}
function handlerFor(check) {
  const handler = checkHandler(check.kind);
  if (!("isDenied" in check && check.isDenied)) return handler;
  return {
    expectation: handler.expectation,
    observe: async (...args) => {
      const seen = await handler.observe(...args);
      if (seen.holds || seen.isUnsure || seen.isMissing) return { ...seen, holds: false, isFinal: false };
      return seen.isClose ? { ...seen, isUnsure: true } : { ...seen, holds: true };
    },
    needsRest: true,
    claimsAbsence: () => true
  };
}
function missOf(driver, expected, last2) {
  const { observed = "the page kept reloading", hint, notFiled, isUnsure } = last2 ?? {};
  if (!isUnsure || hasAppFailed(driver)) return { expected, observed, hint, notFiled };
  return {
    expected,
    observed,
    hint: hint ?? "Quote the page's own words, as in: 'Thank you' is shown",
    notFiled: "not_understood",
    isProvisional: true
  };
}
function unprovenAbsence(driver, { state }, isLast) {
  const problem2 = pageProblem(driver);
  if (problem2)
    return {
      holds: false,
      observed: problem2,
      hint: "If that page is the right one, first expect something that it shows"
    };
  if (!isLast) return void 0;
  if (state.busy) return { holds: false, observed: `the page has not finished loading: ${state.busy}` };
  const request = driver.traffic.unanswered();
  if (!request || driver.log.ignores(request.url)) return void 0;
  return {
    holds: false,
    observed: `${request.method} ${request.url} has not been answered`,
    hint: "Raise --timeout or, if that request is meant to stay open, list it under ignore_requests"
  };
}
function asObservation(error) {
  if (!(error instanceof Stop)) throw error;
  return { ...error.miss, holds: false, isFinal: true };
}
async function holdsAtRest(driver, check) {
  await settle(driver, "presence", true);
  const [miss] = await verify(driver, [check], 0);
  return !miss;
}

// src/engine/actions/navigation.ts
async function navigate(driver, expected, go) {
  if (driver.tabs.current.url() !== "about:blank") await settle(driver, "presence");
  const options = { waitUntil: "domcontentloaded", timeout: driver.settings.timeoutMs };
  try {
    await driver.act(() => Promise.race([driver.dialogs.nextStay(), go(driver.tabs.current, options)]));
  } catch (error) {
    const message = messageOf(error);
    if (/Download is starting|interrupted by another navigation/.test(message)) return;
    if (message.includes("ERR_ABORTED") && driver.dialogs.hasStayedSince(driver.traffic.actionStartedAt)) return;
    if (message.includes("ERR_HTTP_RESPONSE_CODE_FAILURE")) return;
    const reason = /net::\w+/.exec(message)?.[0] ?? (/Timeout \d+ms/.test(message) && `no answer within ${driver.settings.timeoutMs / 1e3} s`);
    throw reason ? broken(expected, reason) : error;
  }
}

// src/engine/actions/open.ts
var openAction = async (driver, { address, unless }) => {
  const isOpen = unless && isHttpUrl(driver.tabs.current.url()) && await holdsAtRest(driver, unless);
  if (!isOpen) await open(driver, address);
};
function addressOf(written, base) {
  const address = withScheme(written);
  const url = URL.canParse(address, base) ? new URL(address, base).href : "";
  if (isHttpUrl(url)) return url;
  const observed = base ? `'${written}' is not an http or https address` : "there is no base URL; add 'base_url' to the suite, or pass --base-url";
  throw new Stop("broken", { expected: "an address to open", observed, notFiled: "suite_mistake" });
}
async function open(driver, written) {
  const current = driver.tabs.current.url();
  const base = /^[?#]/.test(written) && isHttpUrl(current) ? current : driver.settings.baseUrl ?? (isHttpUrl(current) ? current : void 0);
  const url = addressOf(written, base);
  await navigate(driver, `${url} to open`, (page, options) => page.goto(url, options));
  const wall2 = knownWall(driver);
  if (wall2) throw new Stop("broken", wall2);
}

// src/engine/describe/template.ts
var NO_STEP = { text: "", lookup: unfilled, generalise: (text) => text };
function templateFor(action, purposeOf2, step = NO_STEP) {
  return templateWith(
    action,
    "target",
    step,
    (option, isMeant) => isElementAction(option) ? searchesFor(option.target, purposeOf2(option), isMeant) : []
  );
}
function innerTemplateFor(inner, purpose, step = NO_STEP) {
  for (const option of clausesOf(step).flatMap(({ options }) => options)) {
    if (option.type === "type" && inner.type === "fill" && option.value === inner.value)
      return templateFor(inner, () => purpose, step);
    if (option.type !== "drag" && option.type !== "search") continue;
    const gap = option.type === "drag" ? "onto" : "target";
    if (targetIn(option, gap).phrase === inner.target.phrase)
      return templateWith(
        option,
        gap,
        step,
        (other, isMeant) => isMeant ? searchesFor(targetIn(other, gap), purpose, true) : []
      );
  }
  return void 0;
}
function wordsOnly(purpose, step = NO_STEP) {
  return {
    step,
    fill: (words) => ({
      sentence: words,
      isWholeStep: false,
      searches: searchesFor(parseTarget(words, step.lookup), purpose, true)
    })
  };
}
function aroundName(step, target, { name }) {
  const [words = []] = splits(tokenize(step.text, step.lookup), (span) => phraseOf(span) === target.phrase).map(
    ({ span }) => span
  );
  return splits(words, (span) => textOf(span) === name)[0]?.around;
}
function templateWith(action, gap, step, searchesOf) {
  const { phrase } = targetIn(action, gap);
  const clauses = clausesOf(step);
  const at = clauses.findIndex(({ options }) => options.some((option) => detailsOf(option) === detailsOf(action)));
  const kept = "joinsNext" in action ? clauses.toSpliced(at + 1, 1) : clauses;
  const places = at < 0 ? [] : splits(tokenize(step.text, step.lookup), (span) => phraseOf(span) === phrase);
  const alone = /^(visit|submit)$/.test(action.type) ? { ...action, type: "click" } : action;
  const written = withVariables(alone, step);
  const read = (sentence, meant, clause, isWholeStep) => {
    const searches = clause?.options.flatMap(
      (option) => searchesOf(option, detailsOf(option, gap) === detailsOf(meant, gap))
    );
    return searches?.some(({ isMeant }) => isMeant) ? [{ sentence, isWholeStep, searches }] : [];
  };
  const inStep = (words) => places.flatMap(({ around }) => {
    const sentence = around.join(words);
    const now = parseSentence(sentence, step.lookup) ?? [];
    const isRestKept = now.length === kept.length && kept.every((old, index) => index === at || saysSame(old, now[index], phrase));
    const hasChanged = now[at]?.options.every((option) => detailsOf(option) !== detailsOf(action));
    return isRestKept && (hasChanged || sentence === step.text) ? read(sentence, action, now[at], true) : [];
  });
  const byItself = (words) => {
    const sentence = written.type === "drag" && gap === "onto" ? sentenceFor({ ...written, onto: { phrase: words, readings: [] } }, written.target.phrase) : sentenceFor(written, words);
    const [clause, ...more] = parseSentence(sentence, step.lookup) ?? [];
    return more.length > 0 ? [] : read(sentence, alone, clause, kept.length <= 1 && !kept[0]?.optional);
  };
  return { step, fill: (words) => inStep(words)[0] ?? byItself(words)[0] };
}
function withVariables(action, step) {
  const [filled = [], written = []] = [step.lookup, unfilled].map(
    (lookup) => clausesOf({ ...step, lookup }).flatMap(({ options }) => textsOf2(options))
  );
  const isAligned = filled.length === written.length;
  return mapTexts(
    action,
    (text) => (isAligned ? written[filled.indexOf(text)] : void 0) ?? step.generalise(literal2(text)),
    /* @__PURE__ */ new Set(["type", "keys", "button", "modifier", "readings"])
  );
}
function textsOf2(options) {
  return options.flatMap((option) => Object.values(option)).flatMap((value) => isTarget(value) ? value.phrase : value).filter((value) => typeof value === "string");
}
function clausesOf({ text, lookup }) {
  return text && parseSentence(text, lookup) || [];
}
function saysSame(old, now, phrase) {
  const plain = old.options.filter(({ joinsNext }) => !joinsNext);
  return now?.optional === old.optional && plain.some((before) => {
    const gap = "target" in before && before.target.phrase === phrase ? "target" : void 0;
    return now.options.some((after) => detailsOf(after, gap) === detailsOf(before, gap));
  });
}
function detailsOf(action, gap) {
  const details = Object.entries(action).filter(([key, value]) => value !== void 0 && key !== gap && key !== "joinsNext").map(([key, value]) => JSON.stringify([key, isTarget(value) ? value.phrase : value]));
  return details.sort().join();
}
function isTarget(value) {
  return typeof value === "object" && value !== null && "readings" in value;
}
function targetIn(action, gap) {
  return action[gap];
}
function searchesFor({ readings }, purpose, isMeant) {
  return readings.map((reading) => ({ query: { purpose, reading, isTrial: true }, isMeant }));
}
function splits(tokens, test) {
  const raw = (some) => some.map(({ gap, raw: raw2 }) => gap + raw2).join("");
  return tokens.flatMap(({ gap }, start2) => {
    const span = tokens.map((_, length) => tokens.slice(start2, start2 + length + 1)).find(test);
    const before = (raw(tokens.slice(0, start2)) + gap).trimStart();
    return span ? [{ span, around: [before, raw(tokens.slice(start2 + span.length))] }] : [];
  });
}

// src/engine/healing/fallback.ts
var REST_BEFORE_MODEL = 1e3;
function fallbackFor(driver, healer, actions, { purposeOf: purposeOf2, mayBeAbsent }) {
  const mayAsk = !mayBeAbsent;
  let lastTried;
  let restingSince;
  let hasAsked = !mayAsk;
  return async ({ state }, isLast, isTie) => {
    if (mayAsk && (state.busy || !(isLast || isAtRest(driver, state, "absence")))) return void 0;
    restingSince ??= Date.now();
    const known = state.lastChange === lastTried ? void 0 : await healer.fromMemory(driver, actions, purposeOf2);
    lastTried = state.lastChange;
    if (known || hasAsked || healer.problem || !(isLast || Date.now() - restingSince >= REST_BEFORE_MODEL))
      return known;
    hasAsked = true;
    const action = healer.recall(actions)?.action ?? likeliest(actions);
    return healer.fromModel(driver, action, purposeOf2(action), isTie);
  };
}

// src/engine/describe/trials.ts
var Trials = class {
  #page;
  #results = /* @__PURE__ */ new Map();
  constructor(page) {
    this.#page = page;
  }
  /** Searches for all the drafts in one scan. False if the page has navigated. */
  async run(drafts) {
    const all = new Map(drafts.flatMap(({ searches }) => searches).map(({ query }) => [JSON.stringify(query), query]));
    const fresh = [...all].filter(([key]) => !this.#results.has(key));
    if (fresh.length === 0) return true;
    const scan = await scanPage(
      this.#page,
      fresh.map(([, query]) => query)
    );
    if (!scan) return false;
    const results = scan.totals.map((total) => ({ candidates: [], total }));
    for (const candidate of scan.candidates) results[candidate.query]?.candidates.push(candidate);
    for (const [index, [key]] of fresh.entries()) this.#results.set(key, results[index]);
    return true;
  }
  /** What a draft that has been run found, for the element with one of those keys. */
  verdict(draft, frame, keys) {
    const searches = draft?.searches ?? [];
    const queries = searches.map(({ query }) => query);
    const results = queries.flatMap((query) => this.#results.get(JSON.stringify(query)) ?? []);
    const candidates = results.flatMap((result, query) => result.candidates.map((found) => ({ ...found, query })));
    const isElement = (found) => found.frame === frame && keys.includes(found.identity.key);
    const isMeant = (found) => isElement(found) && searches[found.query]?.isMeant === true;
    const choice = choose(candidates, queries);
    const winner = choice.outcome === "found" && isMeant(choice.winner) ? choice.winner : void 0;
    const own = candidates.find(isMeant);
    const rivals = candidates.filter(
      (found) => !isElement(found) && !(found.inert && queries[found.query]?.purpose !== "thing") && !(found.behindOverlay && !own?.behindOverlay)
    );
    return {
      wins: winner !== void 0,
      isOnly: winner !== void 0 && rivals.length === 0,
      fits: own !== void 0 || results.some((result) => result.total > result.candidates.length),
      count: Math.max(0, ...results.map(({ total }) => total)),
      hasOtherKinds: candidates.some(({ role }) => role !== (own ?? candidates[0])?.role),
      position: bestMatches(candidates, queries).findIndex(isMeant) + 1
    };
  }
};

// src/engine/describe/wordings.ts
var MOST_POSITION = 50;
var MOST_POSITION_WITHOUT_NAME = 10;
var NOUNS = {
  button: "button",
  link: "link",
  tab: "tab",
  menuitem: "menu item",
  option: "option",
  checkbox: "checkbox",
  radio: "radio",
  textbox: "field",
  select: "list",
  combobox: "list",
  file: "field",
  clickable: "element",
  image: "image",
  heading: "heading",
  text: "text",
  area: "section"
};
var LANDMARKS = {
  dialog: "dialog",
  footer: "footer",
  menu: "menu",
  header: "header",
  sidebar: "sidebar",
  form: "form",
  table: "table",
  main: "main content"
};
function* wordingsOf(traits, frame, style2, step) {
  const quoted = (texts2) => texts2.flatMap((text) => quotedText(text, step) ?? []);
  const markup = (selectors2) => selectors2.flatMap((text) => quotedSelector(text, step) ?? []);
  const names = quoted(traits.names);
  if (style2.around && names[0]) {
    const own = style2.around.join(names[0]);
    if ((yield own).wins) return own;
  }
  const frames = quoted(frame?.names.slice(0, 1) ?? []).map((name) => ` in the ${name} frame`);
  const places = [
    ...placesOf(traits.surroundings, quoted),
    ...frames,
    ...frame ? placesOf(frame.surroundings, quoted) : []
  ];
  const named2 = namedHeads(traits, names, style2);
  const { positionInLongList } = traits.surroundings;
  const inLongList = positionInLongList && named2[0] && (yield* byRecord(named2[0], places, positionInLongList));
  if (inLongList) return inLongList;
  const ties = [];
  for (const heads of [named2, namelessHeads(traits)]) {
    const described = ties.length === 0 && (yield* byNameAndPlace(heads, [...new Set(places)], style2, ties));
    if (described) return described;
  }
  for (const { head, place } of ties.sort((a, b) => a.count - b.count).slice(0, 3)) {
    const counted = yield* byPosition(`${head.counted}${place}`, head.mostPosition);
    if (counted) return counted;
  }
  const containers = markup([traits.host ?? [], frame?.selectors ?? []].flat()).map((outer) => ` in ${outer}`);
  const selectors = markup(traits.selectors);
  for (const selector of selectors)
    for (const place of ["", ...places.slice(0, 1), ...frames, ...containers])
      if ((yield selector + place).isOnly) return selector + place;
  const last2 = selectors.at(-1);
  return last2 && (yield* byPosition(last2, MOST_POSITION));
}
function* byNameAndPlace(heads, places, { namesPlace }, ties) {
  let winner;
  function* attempt(head, place) {
    let words = head.plain + place;
    let verdict = yield words;
    if (!verdict.isOnly && (verdict.hasOtherKinds || !verdict.fits) && head.withKind !== head.plain) {
      if (verdict.wins) winner ??= words;
      const withKind = yield head.withKind + place;
      if (withKind.fits) [words, verdict] = [head.withKind + place, withKind];
    }
    if (verdict.wins) winner ??= words;
    if (verdict.fits) ties.push({ head, place, count: verdict.count });
    return { ...verdict, words };
  }
  const isNamed = ({ mostPosition }) => mostPosition === MOST_POSITION;
  const placeFirst = heads.filter((head) => namesPlace || !isNamed(head));
  const fitting = [];
  for (const head of heads) {
    const verdict = placeFirst.includes(head) ? void 0 : yield* attempt(head, "");
    if (verdict?.isOnly) return verdict.words;
    if (verdict?.fits !== false) fitting.push(head);
  }
  for (const head of fitting) {
    for (const place of placeFirst.includes(head) ? [...places, ""] : places) {
      const { isOnly, words } = yield* attempt(head, place);
      if (isOnly) return words;
    }
    if (winner) break;
  }
  return winner;
}
function* byRecord(head, [place], position) {
  if (place) return (yield head.plain + place).isOnly ? head.plain + place : void 0;
  const words = `the ${ordinalOf(position)} ${head.counted}`;
  return position <= head.mostPosition && (yield words).wins ? words : void 0;
}
function* byPosition(counted, most) {
  const { position } = yield `the ${ordinalOf(MOST_POSITION)} ${counted}`;
  const words = `the ${ordinalOf(position)} ${counted}`;
  return position > 0 && position <= most && (yield words).wins ? words : void 0;
}
function ordinalOf(position) {
  const suffix = /1\d$/.test(String(position)) ? "th" : ["th", "st", "nd", "rd"][position % 10] ?? "th";
  return Object.keys(ORDINALS).find((word) => ORDINALS[word] === position) ?? `${position}${suffix}`;
}
function namedHeads({ role }, names, { namesKind }) {
  const noun = NOUNS[role];
  return names.map((name) => ({
    plain: namesKind ? `${noun} ${name}` : name,
    withKind: namesKind ? `${noun} ${name}` : `the ${name} ${noun}`,
    counted: `${name} ${noun}`,
    mostPosition: MOST_POSITION
  }));
}
function namelessHeads({ role, icon }) {
  return [...icon ? [`${icon} icon`] : [], role === "clickable" ? "button" : NOUNS[role]].map((words) => ({
    plain: `the ${words}`,
    withKind: `the ${words}`,
    counted: words,
    mostPosition: MOST_POSITION_WITHOUT_NAME
  }));
}
function placesOf(around, quoted) {
  const inRow = (texts2) => quoted(texts2).map((text) => ` in the row for ${text}`);
  const isWorded = (text) => new RegExp("\\p{L}", "u").test(text);
  const rows = inRow(around.row.filter(isWorded));
  const numberedRows = inRow(around.row.filter((text) => !isWorded(text)));
  const records = [...rows, ...quoted(around.item).map((text) => ` next to ${text}`)];
  const sections = quoted(around.sections).map((text) => ` in the ${text} section`);
  const landmarks = around.landmarks.map((kind) => ` in the ${LANDMARKS[kind]}`);
  const neighbours = quoted(around.neighbours).map((text) => ` next to ${text}`);
  const cells = quoted(around.column).flatMap(
    (column) => [...rows, ...numberedRows].slice(0, 1).map((row) => ` in the ${column} column${row.replace("in", "of")}`)
  );
  const nested = [...records, ...neighbours].slice(0, 1).flatMap((inner) => sections.map((outer) => inner + outer));
  const blocks = quoted(around.block).map((text) => ` under ${text}`);
  const dialogs = around.landmarks.includes("dialog") ? landmarks.slice(0, 1) : [];
  const wider = around.positionInLongList ? [] : [...dialogs, ...sections, ...landmarks];
  return [...records, ...wider, ...numberedRows, ...neighbours, ...cells, ...nested, ...blocks];
}
function quotedText(text, step) {
  const written = withoutValues(text, step);
  return written && quotation(written.replace(/^(css|xpath|testid)(?==)/, (word) => word.toUpperCase()));
}
function quotedSelector(selector, step) {
  const [, engine, value = ""] = /^(\w+=)(.*)/s.exec(selector) ?? [];
  const written = withoutValues(value, step);
  return written && quotation(engine + written);
}
function withoutValues(text, { generalise }) {
  const general = generalise(text);
  if (general === text) return literal2(text);
  return general.includes(REDACTED) || text.includes("${") ? void 0 : general;
}

// src/engine/describe/describe.ts
async function describe(page, subjects, timeoutMs = Number.POSITIVE_INFINITY) {
  const deadline = Date.now() + timeoutMs;
  const described = /* @__PURE__ */ new Map();
  const trials = new Trials(page);
  let open2 = (await start(page, subjects)).map((search) => ({ ...search, next: search.wordings.next() }));
  while (open2.length > 0) {
    for (const { subject, next } of open2) {
      const draft = next.done && next.value && subject.template.fill(next.value);
      if (draft)
        described.set(subject, {
          sentence: draft.sentence,
          isWholeStep: draft.isWholeStep,
          words: next.value
        });
    }
    open2 = open2.filter(({ next }) => !next.done);
    const drafts = open2.map(({ subject, next }) => subject.template.fill(next.value));
    if (Date.now() > deadline || !await trials.run(drafts.filter((draft) => draft !== void 0))) break;
    for (const [index, search] of open2.entries())
      search.next = search.wordings.next(trials.verdict(drafts[index], search.subject.element.frame, search.keys));
  }
  return subjects.map((subject) => described.get(subject));
}
async function start(page, subjects) {
  const frames = [...new Set(subjects.map(({ element }) => element.frame))];
  const started = frames.map(async (frame) => {
    const own = subjects.filter(({ element }) => element.frame === frame);
    const keys = own.map(({ element }) => element.identity.key);
    const [all = [], ofFrame] = await unlessGone(page, Promise.all([ask(frame, "traitsOf", keys), traitsOfFrame(frame)])) ?? [];
    return own.flatMap((subject, index) => {
      const traits = all[index];
      return traits ? [{ subject, keys: traits.keys, wordings: wordingsOf(traits, ofFrame, subject, subject.template.step) }] : [];
    });
  });
  return (await Promise.all(started)).flat();
}
async function traitsOfFrame(frame) {
  const parent = frame.parentFrame();
  if (!parent) return void 0;
  const element = await frame.frameElement();
  return ask(parent, "traitsOfElement", element).finally(() => element.dispose());
}

// src/engine/healing/reword.ts
function resolutionOf(healer) {
  const substitutions = [...new Map(healer.substitutions.map((one) => [one.element.action, one])).values()];
  if (substitutions.length === 0) return { resolved_by: healer.resolvedBy, healed: false };
  const heals = substitutions.map(({ element, before, evidence }) => ({
    old: before ?? element.action.target.phrase,
    new: labelOf(element),
    evidence
  }));
  return { resolved_by: healer.resolvedBy, healed: true, heals, reworded: healer.substitutions.at(-1)?.reworded };
}
async function reword(driver, healer, purposeOf2) {
  const latest = healer.substitutions.at(-1);
  if (!latest || latest.element !== healer.latest) return;
  const { element } = latest;
  const { target } = element.action;
  const earlier = healer.substitutions.slice(0, -1);
  const text = earlier.length > 0 ? earlier.at(-1)?.reworded : driver.step?.text;
  if (!driver.step || text === void 0) return;
  if (earlier.some((one) => one.element.action.target === target)) {
    latest.reworded = text;
    return;
  }
  const step = { ...driver.step, text };
  const namesPlace = Boolean(healer.learned.targets?.at(-1)?.scoped);
  const reading = shortestName(target.readings.filter(({ scope }) => Boolean(scope) === namesPlace));
  const around = reading && aroundName(step, target, reading);
  const template = templateFor(element.action, purposeOf2, step);
  const subject = { element, template, around, namesPlace };
  const [described] = await describe(driver.tabs.current, [subject], driver.settings.timeoutMs);
  if (described?.isWholeStep) latest.reworded = described.sentence;
}
function shortestName(readings) {
  return readings.filter(({ name }) => name).sort((a, b) => Number(a.name?.length) - Number(b.name?.length))[0];
}

// src/engine/virtual-lists.ts
async function scrollToFind(driver, { frames }, queries) {
  for (const frame of frames)
    if (await unlessGone(frame.page(), ask(frame, "scrollToFind", queries, driver.settings.timeoutMs * 0.8)))
      return true;
  return false;
}

// src/engine/locate/nearest.ts
var WEIGHTS = { kind: 0.2, place: 0.35, usable: 0.25 };
async function nearestTo(readings, purpose, frames) {
  const ranked = frames.map(async (frame) => {
    const elements = await ask(frame, "elementsFor", purpose, readings).catch(() => []);
    return elements.flatMap(
      (element) => readings.map((reading, index) => ({ ...element, frame, reading, ...nearness(element, reading, index) })).sort(byScore).slice(0, 1)
    );
  });
  return (await Promise.all(ranked)).flat().sort(byScore);
}
function nearness({ identity, record, fits, isUsable }, { name, selector, scope }, index) {
  const { isKind = false, isInPlace = false } = fits[index] ?? {};
  const likeness = name === void 0 ? Number(isKind) : similarity(selector?.value ?? name, identity.name);
  const closeness = isInPlace ? 1 : Math.max(0, ...record.map((text) => similarity(scope?.name ?? "", text)));
  const score = likeness + WEIGHTS.kind * Number(isKind) + WEIGHTS.place * closeness + WEIGHTS.usable * Number(isUsable);
  return { likeness, closeness, isInPlace, score };
}
function byScore(a, b) {
  return b.score - a.score;
}

// src/engine/locate/misses.ts
var MOST_LISTED = 4;
var ALIKE = 0.5;
var EXTRA_MS = 2e3;
async function ambiguity(driver, missed, rivals, total) {
  const listed = rivals.slice(0, MOST_LISTED);
  const namesPlace = rivals.every(({ name, role }) => name === rivals[0]?.name && role === rivals[0]?.role);
  const isPointedAt = missed.purpose === "thing" || missed.purpose === "area";
  const [example] = rivals.filter(({ inert, disabled, behindOverlay }) => (isPointedAt || !inert) && !disabled && !behindOverlay).sort((a, b) => Number(isPlainElement(a)) - Number(isPlainElement(b)));
  const { entries, sentence } = await advise(
    driver,
    missed,
    listed.map((element) => ({ element, namesPlace })),
    example && { element: example, namesPlace }
  );
  const labels = listed.map((rival, index) => entries[index] ?? labelOf(rival));
  return broken(
    `one match for ${missed.action.target.phrase}`,
    `${total} match equally well: ${labels.join("; ")}${total > listed.length ? "; \u2026" : ""}`,
    sentence && `Say which one, for example: ${sentence}`
  );
}
async function absence(driver, missed, scan) {
  const { target } = missed.action;
  const nearest = await nearestTo(target.readings, missed.purpose, scan?.frames ?? []);
  const [best] = nearest;
  const listed = withoutRepeats(nearest).slice(0, MOST_LISTED + 2);
  const isElsewhere = best?.likeness === 1 && Boolean(best.reading.scope && !best.isInPlace || best.reading.ordinal);
  const { entries, sentence } = await advise(
    driver,
    missed,
    listed.map((element) => ({ element, namesPlace: element.likeness === 1 && isElsewhere })),
    best && mayBeMeant(best) ? {
      element: best,
      around: driver.step && aroundName(driver.step, target, best.reading),
      namesPlace: best.reading.scope !== void 0
    } : void 0
  );
  const shown = entries.filter(Boolean).slice(0, MOST_LISTED);
  const loading = scan?.state.busy ? `; the page may still be loading, as ${scan.state.busy}` : "";
  const problem2 = !best ? "nothing of that kind is on the page" : isElsewhere ? `${labelOf({ role: best.role, name: best.identity.name })} is on the page, but not in that place` : "it is not there";
  return broken(
    `${target.phrase} on the page`,
    `${problem2}${loading}${shown.length > 0 ? `. Nearest: ${shown.join(", ")}` : ""}`,
    sentence && `If that is what was meant, write: ${sentence}`
  );
}
function mayBeMeant({ likeness, closeness, isUsable, record, reading }) {
  const isOtherRecord = reading.scope?.name !== void 0 && record.length > 0 && closeness <= ALIKE;
  return isUsable && likeness > ALIKE && !isOtherRecord;
}
function withoutRepeats(nearest) {
  const isAlike = (a, b) => a.role === b.role && a.identity.name === b.identity.name;
  return nearest.filter((near, index) => nearest.slice(0, index).filter((other) => isAlike(near, other)).length < 2);
}
function isPlainElement({ role }) {
  return /^(clickable|text|heading)$/.test(role);
}
async function advise(driver, { purpose, template }, listed, example) {
  const subjects = [
    ...listed.map((wanted) => ({ ...wanted, template: wordsOnly(purpose, driver.step), namesKind: true })),
    ...example && template ? [{ ...example, template }] : []
  ];
  const described = await describe(driver.tabs.current, subjects, driver.settings.timeoutMs + EXTRA_MS);
  return {
    entries: listed.map(({ element }, index) => entryFor(element, described[index])),
    sentence: described[listed.length]?.sentence
  };
}
function entryFor({ role, identity }, described) {
  const isMarkup = /^(the \S+ )?.(css|testid)=/.test(described?.words ?? "");
  return isMarkup ? `${described?.words} (${labelOf({ role, name: identity.name })})` : described?.words;
}

// src/engine/locate/resolve.ts
var HOPELESS_TIE = 200;
async function locate(driver, action, purpose) {
  return await resolve(driver, [action], { purposeOf: () => purpose });
}
async function resolve(driver, actions, options) {
  const { healer, purposeOf: purposeOf2 } = options;
  const asked = actions.flatMap(
    (action) => action.target.readings.map((reading) => ({ action, reading, purpose: purposeOf2(action) }))
  );
  const queries = asked.map(({ reading, purpose }) => ({ reading, purpose, willAct: Boolean(healer) }));
  await validateSelectors(
    driver,
    asked.map(({ reading }) => reading)
  );
  let scan;
  let choice = { outcome: "missing" };
  let needsRest = false;
  let hasHovered = false;
  let hasScrolled = false;
  const isByMarkup = asked.some(({ reading }) => selectorsOf(reading).length > 0);
  const fallback = healer && !isByMarkup ? fallbackFor(driver, healer, actions, options) : void 0;
  for await (const isLast of polls(options.timeoutMs ?? driver.settings.timeoutMs)) {
    const page = driver.tabs.current;
    const wasCalm = driver.traffic.isCalm("action");
    const seen = await scanPage(page, queries, needsRest);
    if (!seen || page !== driver.tabs.current) continue;
    scan = seen;
    choice = choose(seen.candidates, queries);
    if (choice.outcome === "found" && choice.winner.fit > Fit.loose && healer?.isKnownAsAnother(actions, choice.winner))
      choice = { outcome: "missing" };
    const calm = isLast || wasCalm && isCalm(driver, seen.state, "action");
    const atRest = isLast || needsRest && calm && isAtRest(driver, seen.state, "presence");
    needsRest = choice.outcome !== "found" || !choice.sure;
    if (choice.outcome === "found") {
      const { winner } = choice;
      const { action, reading } = asked[winner.query];
      if (!calm || !(choice.sure || atRest)) continue;
      if (obstacle(winner, action)) continue;
      const element = await acquire(winner, action);
      if (element) healer?.found(element, reading);
      if (element) return element;
    } else if (choice.outcome === "ambiguous") {
      if (atRest && healer?.mayBreakTie(actions)) {
        const element = await fallback?.(seen, isLast, true);
        if (element) await reword(driver, healer, purposeOf2);
        if (element) return element;
        if (healer.problem === void 0) continue;
        break;
      }
      if (atRest && Math.max(...seen.totals) > HOPELESS_TIE) break;
    } else if (calm) {
      if (await options.whenMissing?.(seen)) return void 0;
      if (!hasHovered && !isLast && await hoverOverScope(driver, queries)) hasHovered = true;
      else if (atRest) {
        if (!hasScrolled && !isLast) {
          hasScrolled = true;
          if (await scrollToFind(driver, seen, queries)) continue;
        }
        const element = await fallback?.(seen, isLast);
        if (element && healer) await reword(driver, healer, purposeOf2);
        if (element || options.mayBeAbsent) return element;
        if (healer?.hasGivenUp(actions)) break;
      }
    }
  }
  const actionOf = (candidate) => asked[candidate?.query ?? -1]?.action ?? likeliest(actions);
  const missed = (action) => ({
    action,
    purpose: purposeOf2(action),
    template: healer ? templateFor(action, purposeOf2, driver.step) : innerTemplateFor(action, purposeOf2(action), driver.step)
  });
  if (choice.outcome === "ambiguous") {
    const [first] = choice.rivals;
    const total = choice.rivals.length < 30 ? choice.rivals.length : scan?.totals[first?.query ?? 0] ?? 0;
    const stop2 = await ambiguity(driver, missed(actionOf(first)), choice.rivals, total);
    throw healer?.explain(driver, stop2, actions, true) ?? stop2;
  }
  if (choice.outcome === "missing") {
    const action = likeliest(actions);
    const stop2 = await absence(driver, missed(action), scan);
    throw healer?.explain(driver, stop2, actions, false) ?? stop2;
  }
  throw obstacle(choice.winner, actionOf(choice.winner)) ?? broken(`${actionOf(choice.winner).target.phrase} on the page`, "the page kept changing");
}
function obstacle(element, { type }) {
  if (type === "reveal") return void 0;
  const expected = `${labelOf(element)} to be usable`;
  if (element.disabled && type !== "hover") return broken(expected, "it stays disabled");
  return element.behindOverlay ? broken(expected, "it stays covered by an overlay") : void 0;
}
async function hoverOverScope(driver, queries) {
  const scopes = queries.flatMap(({ reading: { scope } }) => scope && (scope.name ?? scope.ordinal) ? [scope] : []);
  if (scopes.length === 0) return false;
  const page = driver.tabs.current;
  const place = (await unlessGone(page, askHandle(page.mainFrame(), "placeToHover", scopes)))?.asElement();
  return await place?.hover({ timeout: 500 }).then(
    () => true,
    () => false
  ) ?? false;
}

// src/engine/actions/check.ts
var checkAction = async (driver, { check }) => {
  const [miss] = await verify(driver, [check]);
  if (miss) throw stopFor(miss);
};

// src/engine/actions/last-input.ts
var last = /* @__PURE__ */ new WeakMap();
function noteInput(driver, input) {
  last.set(driver, { input, at: driver.traffic.actionStartedAt });
}
function follows(driver, input) {
  const noted = last.get(driver);
  return noted?.input === input && noted.at === driver.traffic.actionStartedAt;
}
var followsKey = (driver) => follows(driver, "key");
var followsClickInField = (driver) => follows(driver, "click in field");

// src/engine/actions/pointer.ts
async function clickOn(driver, element, how = {}) {
  await driver.elements.add(element);
  const { handle, position } = element.isExposed || /^(button|link|tab|menuitem)$/.test(element.role) && element.identity?.role !== "treeitem" ? { handle: element.handle, position: void 0 } : await clickPoint(element.frame, element.handle);
  const page = element.frame.page();
  const options = {
    position,
    button: how.button,
    delay: how.count ? 0 : driver.effects.clickMs,
    modifiers: how.modifier && [how.modifier],
    timeout: driver.settings.timeoutMs
  };
  try {
    await driver.act(() => how.count ? handle.dblclick(options) : handle.click(options));
    if (/textbox|combobox/.test(element.role) && !how.count) noteInput(driver, "click in field");
  } catch (error) {
    if (!page.isClosed() || driver.tabs.all.length === 0) throw error;
  }
}
async function clickPoint(frame, element, finder = "clickPointOf") {
  return unpackPoint(await askHandle(frame, finder, element));
}
async function unpackPoint(point) {
  const [handle, position] = await Promise.all([
    point.evaluateHandle((found) => found.element),
    point.evaluate((found) => found.position)
  ]);
  return { handle, position };
}

// src/engine/actions/read-back.ts
var REACTION_MS = 1e3;
function expectEffect(driver, expectation) {
  return awaitEffect(driver, () => lookForEffect(driver, expectation));
}
async function lookForEffect(driver, { control: { frame, handle }, effect, missFor }) {
  const { effects, traffic } = driver;
  const [from, until] = [traffic.actionStartedAt, Date.now() + REACTION_MS];
  const missOf4 = (shortfall2, end) => shortfall2 && !(shortfall2.isReset && hasSentRequest(driver, from, end)) ? missFor(shortfall2.held) : void 0;
  const id = effects.isCheckNext ? void 0 : effects.nextId();
  const shortfall = await unlessGone(frame.page(), ask(frame, "readBack", handle, effect, id));
  if (shortfall || id === void 0) return missOf4(shortfall, from + REACTION_MS);
  const outcome = ask(frame, "outcomeOfWatch", id).then(async (ended) => {
    const undone = await ended;
    const miss = missOf4(undone, Math.min(until, Date.now()));
    return miss && { miss, wasOnlyLeft: undone?.wasOnlyLeft === true };
  });
  effects.watch(frame, driver.notes, outcome, effect.kind === "typed" && anyDateValues(effect.value).length > 0);
  return void 0;
}
async function awaitEffect(driver, look) {
  for await (const isLast of polls(driver.settings.timeoutMs)) {
    const miss = await look();
    if (!miss) return;
    driver.effects.stopIfUndone();
    if (isLast || driver.effects.isCheckNext && await hasComeToRest(driver)) return fallShort(driver, miss);
  }
}
function fallShort(driver, miss) {
  if (!driver.effects.isCheckNext) throw new Stop("broken", miss);
  const note = noteOf(miss);
  if (!driver.notes.includes(note)) driver.notes.push(note);
}
async function hasComeToRest(driver) {
  const scan = await scanPage(driver.tabs.current, [], true);
  return scan !== void 0 && isAtRest(driver, scan.state, "presence");
}
function hasSentRequest({ traffic }, from = traffic.actionStartedAt, until = traffic.lastActivity + REACTION_MS) {
  const earlier = new Set(traffic.exchanges.filter(({ startedAt }) => startedAt < from).map(({ url }) => url));
  return traffic.exchanges.some(
    (exchange) => exchange.startedAt >= from && exchange.startedAt <= until && isPageOrApi(exchange) && // What the page has read before may be a poll.
    (exchange.isPage || exchange.isOwn && (exchange.method !== "GET" || !earlier.has(exchange.url))) && exchange.status !== void 0 && !hasFailed(exchange)
  );
}
function describeHeld(driver, held, given, isPassword = false) {
  const hide = (text) => driver.passwords.text(driver.settings.redact(text));
  if (held.trim() === "") return "it is empty";
  return !isPassword && hide(given) === given ? `it holds ${quote(clip(hide(held), 200))}` : "it holds something else";
}
function expectOutcome(driver, { frame, handle }, outcome, miss) {
  return awaitEffect(driver, async () => {
    const isMissing = await unlessGone(frame.page(), ask(frame, "hasOutcome", handle, outcome)) === false;
    const hasAsked = driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length > 0;
    return isMissing && !hasAsked && !hasSentRequest(driver) ? miss : void 0;
  });
}
function expectReaction(driver, element, address, miss) {
  return awaitEffect(driver, async () => await hasReacted(driver, element, address) ? void 0 : miss);
}
async function hasReacted(driver, { frame }, address, withFocus = false) {
  const { actionStartedAt, exchanges } = driver.traffic;
  const page = driver.tabs.current;
  const state = (await scanPage(page, []))?.state;
  return !state || frame.page() !== page || page.url() !== address || Math.max(state.lastChange, withFocus ? state.lastReaction : 0) >= actionStartedAt || driver.dialogs.messagesSince(actionStartedAt).length > 0 || exchanges.some(({ startedAt }) => startedAt >= actionStartedAt);
}

// src/engine/widgets/option.ts
async function clickOption(driver, list2, option, deselect = false) {
  const { frame, handle } = option;
  if (/menuitem|link/.test(option.role)) return clickOn(driver, option);
  await ask(frame, "willChoose", handle, list2?.frame === frame ? list2.handle : handle, !deselect);
  await clickOn(driver, option);
  await awaitEffect(driver, async () => {
    const missed = await unlessGone(frame.page(), ask(frame, "missedChoice"));
    if (!missed || !missed.isCertain && hasSentRequest(driver)) return void 0;
    const { name } = option.action.target.readings[0] ?? {};
    return {
      expected: `${list2 ? labelOf(list2) : "the list"} to ${deselect ? "give up" : "take"} ${labelOf(option)}`,
      observed: `after a click on it, ${describeHeld(driver, missed.shown, name ?? option.name)}`
    };
  });
}

// src/engine/actions/find-now.ts
async function findNow(driver, action, readings, purpose) {
  const queries = readings.map((reading) => ({ reading, purpose }));
  const choice = choose((await scanPage(driver.tabs.current, queries))?.candidates ?? [], queries);
  if (choice.outcome !== "found") return void 0;
  const { behindOverlay, disabled, fit } = choice.winner;
  return behindOverlay || disabled || fit > Fit.part ? void 0 : acquire(choice.winner, action);
}

// src/engine/actions/disclose.ts
var LONGEST_ANIMATION_MS = 1500;
async function discloseByTitle(driver, action) {
  const readings = action.target.readings.flatMap(
    ({ name, literal: literal3, scope, kind, qualifiers, ordinal }) => name && !qualifiers && !ordinal && /^(|section|item|heading)$/.test(kind ?? "") ? { name, literal: literal3, scope } : []
  );
  const title = await findNow(driver, action, readings, "thing");
  if (!title || !await ask(title.frame, "hasChevron", title.handle)) return false;
  await disclose(driver, title, action.outcome === "expanded" ? "expanded" : "collapsed");
  return true;
}
async function disclose(driver, element, outcome) {
  const { frame } = element;
  const page = frame.page();
  const isWanted = outcome === "expanded";
  const expected = `${element.action.target.phrase} to be ${outcome}`;
  const miss = { expected, observed: `a click on the ${labelOf(element)} did not do that` };
  const findToggle = async () => (await askHandle(frame, "willDisclose", element.handle)).asElement() ?? element.handle;
  const click2 = async (handle) => clickOn(driver, { ...element, handle, role: "clickable", isExposed: false });
  const toggle2 = await findToggle();
  const before = await ask(frame, "disclosureState");
  if (before === "leaf") throw broken(expected, "it has nothing in it");
  if (before === isWanted) return;
  const address = page.url();
  await click2(toggle2);
  await settle(driver, "presence", true);
  const isUnmoved = before !== void 0 && await unlessGone(page, ask(frame, "disclosureState")) === before;
  if (isUnmoved && element.identity.role === "treeitem" && !hasSentRequest(driver) && await element.handle.getAttribute("tabindex") !== null)
    await driver.act(() => element.handle.press(isWanted ? "ArrowRight" : "ArrowLeft"));
  let mayClickAgain = before === void 0;
  await awaitEffect(driver, async () => {
    const state = await unlessGone(page, ask(frame, "disclosureState"));
    if (driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length > 0) return void 0;
    const change = await unlessGone(page, ask(frame, "disclosureChange"));
    if (change === "moving" && Date.now() < driver.traffic.actionStartedAt + LONGEST_ANIMATION_MS) return miss;
    if (state === isWanted) return void 0;
    const isOpposite = state === !isWanted || change === (isWanted ? "collapsed" : "expanded");
    if (!isOpposite) {
      const isPlainControl = /^(button|link)$/.test(element.role);
      return change || hasSentRequest(driver) || isPlainControl && await hasReacted(driver, element, address) ? void 0 : miss;
    }
    if (mayClickAgain && change !== void 0 && await element.handle.isVisible()) {
      mayClickAgain = false;
      await click2(await findToggle());
      await settle(driver, "presence", true);
    }
    return miss;
  });
}

// src/engine/actions/select-word.ts
async function selectWord(driver, { target }, frames) {
  const word = target.readings.find(
    ({ name, scope, ordinal, kind = "text" }) => /^\S+$/.test(name ?? "") && kind === "text" && !scope && !ordinal
  )?.name;
  if (!word) return false;
  const points = [];
  for (const frame of frames) {
    const point = await askHandle(frame, "placeOfWord", word);
    if (await point.evaluate((found) => found !== void 0)) points.push(point);
  }
  if (points.length !== 1) return false;
  const { handle, position } = await unpackPoint(points[0]);
  await driver.act(() => handle.dblclick({ position, timeout: driver.settings.timeoutMs }));
  return true;
}

// src/engine/actions/toggle.ts
var toggleAction = {
  purpose: () => "toggle",
  perform: (driver, element, { on }) => toggle(driver, element, on)
};
async function toggle(driver, element, on) {
  const before = element.checked;
  if (on !== void 0 && element.isMixed) return toggleMixed(driver, element, on);
  if (on !== void 0 && before === on) return;
  const expected = `${labelOf(element)} to be ${before ? "unchecked" : "checked"}`;
  if (before && element.role === "radio")
    throw broken(expected, "a radio button cannot be unchecked", "Choose another one of its group");
  await clickOn(driver, element);
  await expectEffect(driver, {
    control: element,
    effect: { kind: "checked", on: !before },
    missFor: (held) => ({ expected, observed: `a click did not change it for good: it is ${held}` })
  });
}
async function toggleMixed(driver, element, on) {
  await clickOn(driver, element);
  await settle(driver, "presence", true);
  const again = await locate(driver, element.action, "toggle");
  if (again.isMixed)
    throw broken(`${labelOf(element)} to be ${on ? "checked" : "unchecked"}`, "after a click it is still half checked");
  await toggle(driver, again, on);
}

// src/engine/actions/click.ts
var clickAction = {
  purpose: ({ count: count2, button }) => count2 || button ? "thing" : "click",
  async whenMissing(driver, action, { state, frames }) {
    const isUnusual = action.count || action.outcome === "expanded" || action.outcome === "collapsed";
    if (!isUnusual || !isAtRest(driver, state, "presence")) return false;
    return action.count ? selectWord(driver, action, frames) : discloseByTitle(driver, action);
  },
  perform: (driver, element, action) => element.role === "radio" && !action.count && !action.button ? toggle(driver, element, true) : click(driver, element, action)
};
async function click(driver, element, how) {
  if (element.role === "select" && await element.handle.isVisible()) return driver.act(() => element.handle.focus());
  const { outcome } = how;
  if (outcome === "expanded" || outcome === "collapsed") return disclose(driver, element, outcome);
  const isTab = element.role === "tab" || element.action.target.readings.some(({ kind }) => kind === "tab");
  const isUnselectedTab = isTab && await unlessGone(element.frame.page(), ask(element.frame, "isSelected", element.handle)) === false;
  const address = driver.tabs.current.url();
  await clickOn(driver, element, how);
  const { phrase } = element.action.target;
  const wanted = outcome ?? (isUnselectedTab ? "selected" : void 0);
  if (wanted) {
    const miss = {
      expected: `${phrase} to ${wanted === "closed" ? "close it" : `be ${wanted}`}`,
      observed: `a click on the ${labelOf(element)} did not do that`
    };
    const showsState = wanted === "closed" || element.checked !== void 0;
    return showsState ? expectOutcome(driver, element, wanted, miss) : expectReaction(driver, element, address, miss);
  }
  if (!element.inert || element.role === "heading") return;
  for await (const _ of polls(Math.min(1e3, driver.settings.timeoutMs))) {
    if (await hasReacted(driver, element, address, true)) return;
    if (await unlessGone(element.frame.page(), ask(element.frame, "showsMenuOnHover", element.handle))) return;
  }
  throw broken(
    `${phrase} to be something to click`,
    `the page has only the ${labelOf(element)}, and a click on it does nothing`
  );
}

// src/engine/widgets/typing.ts
async function typeAndReadBack(driver, field, value, isWhole = false) {
  const expectation = expectationOf(driver, field, value);
  const hasTaken = async () => !await lookForEffect(driver, expectation);
  if (!await enterText(driver, field, { value, isWhole }, hasTaken)) await expectEffect(driver, expectation);
}
async function typeText(driver, field, value, isWhole = false) {
  const { frame, handle } = field;
  const { effect } = expectationOf(driver, field, value);
  const hasTaken = async () => !await unlessGone(frame.page(), ask(frame, "readBack", handle, effect, void 0));
  await enterText(driver, field, { value, isWhole }, hasTaken);
}
async function tryText(driver, field, value) {
  await driver.act(() => setText(driver, field, { value, isWhole: true }));
  return value === field.info.value || await ask(field.frame, "fieldValue", field.handle) !== field.info.value;
}
function expectationOf(driver, field, value) {
  const { info } = field;
  const style2 = info.type === "password" ? "exact" : info.editor ? "editor" : "text";
  return {
    control: field,
    effect: { kind: "typed", value, before: info.value, style: style2, completes: field.role === "combobox" },
    missFor: (held) => ({
      expected: `${labelOf(field)} to ${value ? "hold what was typed" : "be empty"}`,
      observed: describeHeld(driver, held, value || info.value, info.type === "password")
    })
  };
}
async function enterText(driver, field, text, hasTaken) {
  const [{ info }, { value }] = [field, text];
  await driver.act(() => setText(driver, field, text));
  if (await hasTaken()) return true;
  driver.effects.stopIfUndone();
  await settle(driver, "action", true);
  if (await hasTaken()) return true;
  if (info.listensToKeys && !info.editor) await driver.act(() => retype(driver, field, value));
  return false;
}
async function setText(driver, { handle, frame, info }, { value, isWhole }) {
  const { keyboard } = frame.page();
  const timeout = driver.settings.timeoutMs;
  if (info.type === "number" && Number.isNaN(Number(value))) {
    await handle.fill("", { timeout });
    await keyboard.type(value);
  } else if (isWhole) {
    await handle.fill(value, { timeout });
    if (info.listensToKeys) await keyboard.press("End");
  } else {
    const last2 = info.listensToKeys && info.type !== "number" && /[ -~]$/.test(value) ? value.slice(-1) : "";
    await handle.fill(last2 ? value.slice(0, -1) : value, { timeout });
    if (last2) await keyboard.press(last2 === " " ? "Space" : last2);
  }
  if (info.listensOnlyToChange) await handle.evaluate(commit);
}
async function retype(driver, { handle, frame }, value) {
  const { keyboard } = frame.page();
  const { length } = await ask(frame, "fieldValue", handle);
  await handle.press("End", { timeout: driver.settings.timeoutMs });
  for (let left = length; left > 0; left--) await keyboard.press("Backspace");
  await keyboard.type(value.replaceAll("\n", " "));
}
function commit(field) {
  field.blur();
  field.focus();
}

// src/engine/widgets/finishing.ts
async function finishLater(driver, field, finish3) {
  if (driver.effects.isCheckNext) return finish3("check");
  defer(driver, field, async (options) => finish3(await whatIsNext(field, options)));
}
function defer(driver, { frame }, finish3) {
  const { notes } = driver;
  driver.effects.defer(async (next) => {
    const current = { notes: driver.notes, elements: driver.elements };
    Object.assign(driver, { notes, elements: new ActedElements() });
    await unlessGone(frame.page(), finish3(next)).finally(() => Object.assign(driver, current));
  });
}
function goesOnWithKeys(next) {
  return next.some(({ type }) => /^(press|press-in|type)$/.test(type));
}
async function whatIsNext({ frame, handle }, next) {
  if (next.length === 0) return "end";
  if (goesOnWithKeys(next)) return "keys";
  const actions = next.filter(isElementAction);
  const checked = next.flatMap(
    (one) => one.type === "check" && one.check.kind === "element_state" ? one.check.target : []
  );
  const isCheck = next.some(({ type }) => type === "check");
  if (actions.length + checked.length === 0) return isCheck ? "check" : "away";
  const fills = actions.length > 0 && actions.every(({ type }) => type === "fill" || type === "select");
  const queries = [...actions.map(({ target }) => target), ...checked].flatMap(
    ({ readings }) => readings.map((reading) => ({ reading, purpose: fills ? "field" : "click" }))
  );
  const matches = bestMatches((await scanPage(frame.page(), queries))?.candidates ?? [], queries);
  const ids = matches.filter((match) => match.frame === frame && match.identity.role !== "listbox").map(({ id }) => id);
  if (ids.length > 0 && await ask(frame, "isAnyInPopup", handle, ids)) return "popup";
  if (isCheck || fills) return isCheck ? "check" : "field";
  if (matches.length === 0) return "unknown";
  return matches.every(({ inert, role }) => inert || role === "textbox") ? "nothing" : "control";
}
async function leave(driver, { frame, handle }, thenReturn = false) {
  if (await driver.act(() => ask(frame, "leave", handle, thenReturn))) await settle(driver, "action", true);
}
async function leaveLater(driver, field, value, mustBeValid = false) {
  const finish3 = async (next) => {
    await unlessGone(field.frame.page(), leave(driver, field, true));
    await expectEffect(driver, expectationOf(driver, field, value));
    if (mustBeValid) await expectValid(driver, field, value, next);
  };
  if (driver.effects.isCheckNext) return finish3("check");
  defer(driver, field, async (next) => {
    if (next.every(({ type }) => /^(select|hover|upload)$/.test(type)))
      await finish3(next.length === 0 ? "end" : "field");
  });
}
async function expectValid(driver, field, value, next, commits = false) {
  if (next !== "end" && next !== "check" && !(commits && next === "control")) return;
  if (await unlessGone(field.frame.page(), ask(field.frame, "isMarkedInvalid", field.handle)))
    fallShort(driver, { expected: `${labelOf(field)} to take ${quote(value)}`, observed: "it is marked as invalid" });
}
async function pressEnter(driver, { frame, handle }) {
  await ask(frame, "keepEnterFromForm", handle);
  await driver.act(() => handle.press("Enter", { timeout: driver.settings.timeoutMs }));
  await settle(driver, "action", true);
}

// src/engine/widgets/widget.ts
async function elementsOf(list2) {
  return [...(await (await list2).getProperties()).values()];
}
async function unpack(answer) {
  const [element, data] = await Promise.all([
    answer.evaluateHandle((whole) => whole?.element),
    answer.evaluate((whole) => ({ ...whole, element: void 0 }))
  ]);
  return { ...data, handle: element.asElement() ?? void 0 };
}

// src/engine/widgets/popup.ts
var CLOSING_MS2 = 600;
async function openPopup(driver, field) {
  const { handle, position } = await unpack(await askHandle(field.frame, "pointToOpen", field.handle));
  await (handle ? clickPart(driver, handle, position) : clickOn(driver, field));
}
function clickPart(driver, handle, position) {
  return driver.act(() => handle.click({ position, timeout: driver.settings.timeoutMs }));
}
async function confirmPopup(driver, { frame, handle }) {
  if (!await ask(frame, "staysOpen", handle)) return false;
  const button = (await askHandle(frame, "confirmButtonOf", handle)).asElement();
  if (!button) return false;
  await clickPart(driver, button);
  await settle(driver, "action", true);
  return true;
}
async function closePopup(driver, { frame, handle }) {
  const isOpen = async () => await unlessGone(frame.page(), ask(frame, "staysOpen", handle)) ?? false;
  const closes = async () => {
    for await (const _ of polls(CLOSING_MS2)) if (!await isOpen()) return true;
    return false;
  };
  if (!await isOpen()) return;
  await settle(driver, "action", true);
  if (!await isOpen()) return;
  const outside = await unpack(await askHandle(frame, "pointOutside", handle));
  if (outside.handle) await clickPart(driver, outside.handle, outside.position);
  if (!(outside.handle && await closes()) && await ask(frame, "isPopupOnTop", handle)) {
    await driver.act(() => frame.page().keyboard.press("Escape"));
    await closes();
  }
  await ask(frame, "animationsEnded");
}
function closePopupLater(driver, list2) {
  defer(driver, list2, async (next) => {
    const field = { ...list2, handle: (await askHandle(list2.frame, "ownerOf", list2.handle)).asElement() ?? list2.handle };
    if (!await ask(field.frame, "staysOpen", field.handle)) return;
    if (!/keys|popup|away/.test(await whatIsNext(field, next))) await closePopup(driver, field);
  });
}

// src/engine/widgets/tags.ts
async function hasTag({ frame, handle }, value) {
  return (await askHandle(frame, "removerOf", handle, value)).asElement() !== null;
}
async function removeTag(driver, field, value) {
  const { frame, handle } = field;
  const remover = (await askHandle(frame, "removerOf", handle, value)).asElement();
  if (remover) await clickPart(driver, remover);
  await awaitEffect(
    driver,
    async () => await unlessGone(frame.page(), hasTag(field, value)) ? { expected: `${labelOf(field)} to give up ${quote(value)}`, observed: "it is still there" } : void 0
  );
}
async function createTag(driver, field, value) {
  const { frame, handle } = field;
  const way = await unpack(await askHandle(frame, "wayToCreate", handle, value));
  if (!way.handle) return false;
  await (way.isTyped ? pressEnter(driver, { ...field, handle: way.handle }) : clickPart(driver, way.handle));
  await awaitEffect(driver, async () => {
    const tags = await unlessGone(frame.page(), ask(frame, "tagsOf", handle));
    if (!tags || tags.some((tag) => fitOf(value, tag) !== void 0)) return void 0;
    return {
      expected: `${labelOf(field)} to take ${quote(value)}`,
      observed: describeHeld(driver, tags.join(", "), value)
    };
  });
  return true;
}

// src/engine/widgets/list.ts
var list = {
  fits: ({ info }) => info.kind === "custom-list",
  fill: (driver, field, { value, commits }) => selectFromList(driver, field, { values: [value], maySearch: !commits }),
  select: selectFromList
};
async function selectFromList(driver, field, choice, isOpen = false) {
  for (const value of choice.values) {
    await selectOne(driver, field, value, choice, isOpen);
    isOpen = false;
  }
}
function findOption(driver, value, mayBeAbsent) {
  const target = { ...named(value), phrase: `the option ${quote(value)}` };
  return resolve(driver, [{ type: "choose", target }], { purposeOf: () => "option", mayBeAbsent });
}
function partsOf(value) {
  return value.split(/\s*,\s*(?:and )?| and /);
}
async function selectOne(driver, field, value, choice, wasOpened) {
  const { frame, handle, info } = field;
  const { deselect = false } = choice;
  closePopupLater(driver, field);
  if (await hasTag(field, value)) return deselect ? removeTag(driver, field, value) : void 0;
  if (!wasOpened && !await ask(frame, "willOpen", handle, value)) await openPopup(driver, field);
  const canType = info.kind === "text" && !info.readOnly && field.role !== "button";
  if (canType && await handle.getAttribute("list")) return typeAndReadBack(driver, field, value);
  if (canType) await typeText(driver, field, value);
  let option = await findOption(driver, value, true);
  const takesSeveral = !option && await ask(frame, "takesSeveral", handle);
  const hasSearched = !option && !canType && await searchInList(driver, field, value);
  if (hasSearched) option = await findOption(driver, value, true);
  if (!option && hasSearched && choice.maySearch)
    return finishLater(driver, field, async (next) => {
      if (!/popup|keys|check|unknown/.test(next)) await selectOne(driver, field, value, { values: [value] }, true);
    });
  if (!option && takesSeveral && partsOf(value).length > 1) {
    await searchInList(driver, field, "");
    return selectFromList(driver, field, { ...choice, values: partsOf(value) }, true);
  }
  if (!option && !deselect && (takesSeveral || choice.commits) && await createTag(driver, field, value)) return;
  option ??= await findOption(driver, value, false);
  if (await ask(option.frame, "isToggledTo", option.handle, option.frame === frame ? handle : option.handle, !deselect))
    return;
  await clickOption(driver, field, option, deselect);
}
async function searchInList(driver, { frame }, text) {
  const search = (await askHandle(frame, "searchFieldOfList")).asElement();
  if (!search) return false;
  await driver.act(async () => {
    await search.fill("", { timeout: driver.settings.timeoutMs });
    await frame.page().keyboard.type(text);
  });
  return true;
}

// src/engine/widgets/choice-group.ts
var choiceGroup = {
  fits: ({ info }) => info.kind === "choice-group",
  fill: (driver, group, { value }) => select(driver, group, { values: [value] }),
  select
};
async function select(driver, group, { values, deselect = false }) {
  const { frame, handle } = group;
  for (const value of values) {
    await ask(frame, "willOpen", handle, value);
    const mayBeSeveral = partsOf(value).length > 1 && await handle.$("[type=checkbox], [role=checkbox]") !== null;
    const option = await findOption(driver, value, mayBeSeveral);
    if (!option) await select(driver, group, { values: partsOf(value), deselect });
    else if (option.checked === void 0) await press(driver, group, option, !deselect);
    else await toggle(driver, option, !deselect);
  }
}
async function press(driver, group, option, on) {
  const { frame, handle } = group;
  const chosen = () => unlessGone(frame.page(), ask(frame, "chosenIn", handle));
  const isDone = (names) => names.some((name) => fitOf(option.name, name) !== void 0) === on;
  if (isDone(await chosen() ?? [])) return;
  await clickOn(driver, option);
  await awaitEffect(driver, async () => {
    const names = await chosen();
    if (!names || isDone(names)) return void 0;
    const expected = `${labelOf(group)} to ${on ? "take" : "give up"} ${labelOf(option)}`;
    return { expected, observed: describeHeld(driver, names.join(", "), option.name) };
  });
}

// src/engine/widgets/combobox.ts
var combobox = {
  fits: ({ role, info }) => role === "combobox" || info.maySuggest === true && /^(text|search)$/.test(info.type),
  fill,
  select: selectFromList
};
async function fill(driver, field, { value, append, commits }) {
  const text = append ? field.info.value + value : value;
  if (commits && text && await ask(field.frame, "takesSeveral", field.handle))
    return selectFromList(driver, field, { values: [text], commits });
  await typeAndReadBack(driver, field, text);
  if (text === "" || driver.effects.isCheckNext && !commits) return;
  await finishLater(driver, field, async (next) => {
    if (!/end|check|field|control/.test(next)) return;
    const { frame, handle } = field;
    await settle(driver, "presence", true);
    const isOffered = await ask(frame, "offersOption", handle, text);
    if (!isOffered && !commits && next !== "end") return;
    if (!(commits && isOffered)) await leave(driver, field);
    const expectation = expectationOf(driver, field, text);
    const isDropped = await ask(frame, "readBack", handle, expectation.effect, void 0) !== void 0;
    const isChosen = isOffered ? commits || isDropped : commits && isDropped && next !== "check";
    await (isChosen ? selectFromList(driver, field, { values: [text] }) : expectEffect(driver, expectation));
  });
}

// src/matching/date-formats.ts
var PARTS = /YYYY|YY|M{1,4}|DD?|HH?|hh?|mm|ss|[Aa]/g;
var DATE_PROMPT = new RegExp("(?<!\\p{L})(?:[yaj]{4}|yy|m{1,4}|dd?|tt|jj)(?:[\\s,./-]+(?:[yaj]{4}|yy|aa|m{1,4}|dd?|tt|jj)){2}(?!\\p{L})", "iu");
var TIME_PROMPT = new RegExp("(?<!\\p{L})hh?:mm(:ss)?( ?(?:aa?|tt|am(?:\\/pm)?)\\b)?", "iu");
var TIME_SAMPLE = /(\d{1,2}):(\d\d)(:\d\d)?(\s?[ap]m)?$/i;
var DATE_SAMPLE = /^(\d{1,4}|[a-z]+)([\s,./-]+)(\d{1,2}|[a-z]+)([\s,./-]+)(\d{1,4})([\s,T]*)$/i;
var RANGE_SIGN = /\s+(?:to|until|through|-|~)\s+|\s*[–—→]\s*/i;
function momentsOf(text, locale) {
  if (text.length > 50 || !/\d|noon|midday|midnight/i.test(text)) return [];
  return ["date", "time", "datetime-local"].flatMap((type) => dateValues(type, text, { locale }));
}
function endsOf(text) {
  const ends = text.split(RANGE_SIGN);
  return ends.length === 2 ? ends : [text];
}
function unitsOf2(moment) {
  const [year, month, day] = /^\d{4}-\d\d-\d\d/.exec(moment)?.[0].split("-").map(Number) ?? [];
  const [hour, minute, second] = /\d\d:.*/.exec(moment)?.[0].split(":").map(Number) ?? [];
  const half = hour === void 0 ? void 0 : hour < 12 ? 0 : 12;
  return { year, month, day, hour, minute, second: second ?? (hour === void 0 ? void 0 : 0), half };
}
function formatInPrompt(prompt) {
  const date = DATE_PROMPT.exec(prompt)?.[0].toUpperCase().replace(/AAAA|JJJJ/, "YYYY").replace("AA", "YY").replace(/TT|JJ/, "DD");
  const [clock, seconds2 = "", half] = TIME_PROMPT.exec(prompt) ?? [];
  const time = clock && (half ? `hh:mm${seconds2.toLowerCase()} A` : `HH:mm${seconds2.toLowerCase()}`);
  const isWhole = date && ["Y", "M", "D"].every((letter) => date.includes(letter));
  return [isWhole && date, time].filter(Boolean).join(" ") || void 0;
}
function formatsOfSample(sample) {
  const text = sample.replace(/\s+/g, " ").trim();
  const [clock = "", hour = "", , seconds2, half] = TIME_SAMPLE.exec(text) ?? [];
  const hours = (half ? "h" : "H").repeat(hour.startsWith("0") || !half && hour.length === 2 ? 2 : 1);
  const suffix = half?.replace(/[ap]m/, "a").replace(/[AP]M/i, (found) => found === "a" ? found : "A") ?? "";
  const time = clock && `${hours}:mm${seconds2 ? ":ss" : ""}${suffix}`;
  if (clock === text) return clock ? [time] : [];
  const [, first = "", gap, second = "", otherGap, third = "", end] = DATE_SAMPLE.exec(text.slice(0, text.length - clock.length)) ?? [];
  const parts = [first, second, third];
  const isPadded = parts.some((part) => /^0\d$/.test(part)) || parts.every((part) => /^\d{2,}$/.test(part));
  const letters = (unit, part) => {
    if (/^\d+$/.test(part)) return unit === "Y" ? { 2: "YY", 4: "YYYY" }[part.length] : unit.repeat(isPadded ? 2 : 1);
    const name = MONTHS.find((month) => month.startsWith(part.toLowerCase()));
    return unit === "M" && name && part.length > 2 ? "M".repeat(part.length > 3 ? 4 : 3) : void 0;
  };
  const orders = first.length === 4 && /\d/.test(first) ? ["YMD"] : gap === "." ? ["DMY"] : ["MDY", "DMY"];
  return orders.flatMap((order) => {
    const [a, b, c] = parts.map((part, at) => letters(order[at], part));
    const format = `${a}${gap}${b}${otherGap}${c}${end}${time}`;
    return a && b && c && readAs(format, text) ? [format] : [];
  });
}
function formatOfLocale(locale) {
  const [day] = dateValues("date", "01/02/2031", { locale }).length === 1 ? [new Date(2031, 10, 25)] : [];
  const options = { year: "numeric", month: "2-digit", day: "2-digit", calendar: "gregory" };
  return day && formatsOfSample(day.toLocaleDateString(locale?.replace("_", "-"), options))[0];
}
function readAs(format, text) {
  const locale = format.indexOf("D") < format.indexOf("M") ? "en-GB" : "en-US";
  const [moment] = ["date", "time", "datetime-local"].flatMap(
    (type) => dateValues(type, text, { locale, shortYears: true })
  );
  const [first] = /^\d{1,2}(?=\D+\d{1,2}\D)/.exec(text) ?? [];
  const { day, month } = unitsOf2(moment ?? "");
  const leading = locale === "en-GB" ? day : month;
  return first === void 0 || leading === void 0 || Number(first) === leading ? moment : void 0;
}
function writeAs(format, moment, rest = "") {
  const [own, other] = [unitsOf2(moment), unitsOf2(rest)];
  const { year, month = 1, day = 1 } = own.year === void 0 ? other : own;
  const { hour = 0, minute = 0, second = 0 } = own.hour === void 0 ? other : own;
  const hasDate = format.includes("D");
  if (own.year !== void 0 && !hasDate || own.hour !== void 0 && !format.includes("mm")) return void 0;
  if (year === void 0 && hasDate) return void 0;
  const name = MONTHS[month - 1].replace(/^./, (letter) => letter.toUpperCase());
  const numbers = {
    M: month,
    D: day,
    H: hour,
    h: hour % 12 || 12,
    m: minute,
    s: second
  };
  const words = {
    YYYY: String(year),
    YY: String(year).slice(2),
    MMMM: name,
    MMM: name.slice(0, 3),
    A: hour < 12 ? "AM" : "PM",
    a: hour < 12 ? "am" : "pm"
  };
  return format.replace(PARTS, (part) => words[part] ?? String(numbers[part[0]]).padStart(part.length, "0"));
}
function showsMoment(text, moment, format, locale) {
  const exact = format && readAs(format, text);
  const shown = exact ? [exact] : [void 0, locale].flatMap(
    (language) => ["date", "time", "datetime-local"].flatMap(
      (type) => dateValues(type, text, { locale: language, shortYears: true })
    )
  );
  if (shown.length === 0) return void 0;
  return shown.some((one) => one === moment || one.startsWith(`${moment}T`) || one.endsWith(`T${moment}`));
}

// src/engine/widgets/calendar.ts
var MOST_MOVES = 1200;
var TURNING_MS = 700;
async function openPicker(driver, field, moment, input = field.handle) {
  const { frame, handle } = field;
  const isOpen = async () => moment.includes("-") ? await ask(frame, "calendarView", handle) !== void 0 : (await clockPartsOf(field, moment)).length > 0;
  const opens = async () => {
    await settle(driver, "action", true);
    await ask(frame, "animationsEnded");
    return isOpen();
  };
  if (await opens()) return true;
  const opener = (await askHandle(frame, "openerOf", handle)).asElement();
  if (!opener || field.info?.kind !== "segments") {
    await openPopup(driver, { ...field, handle: input });
    if (await opens()) return true;
  }
  if (!opener || await ask(frame, "staysOpen", handle)) return false;
  await clickPart(driver, opener);
  return opens();
}
async function pick(driver, field, moment, keepsChosen) {
  const [date] = /^\d{4}-\d\d-\d\d/.exec(moment) ?? [];
  const [time] = /\d\d:.*/.exec(moment) ?? [];
  const picked = date ? await pickDay(driver, field, date, keepsChosen) : "picked";
  return picked !== "not offered" && time ? pickTime(driver, field, time) : picked;
}
async function pickDay(driver, field, date, keepsChosen) {
  const { frame, handle } = field;
  const tried = [];
  const seen = /* @__PURE__ */ new Map();
  let isStill = false;
  let heading;
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const { kind, handle: part, value, key } = await unpack(await askHandle(frame, "moveToDay", handle, date, tried));
    if (kind !== "turn" && !isStill) {
      await ask(frame, "animationsEnded");
      isStill = true;
      continue;
    }
    if ((kind === "none" || kind === "not offered") && heading) {
      await clickPart(driver, heading);
      [heading, isStill] = [void 0, false];
      continue;
    }
    heading = key === "months" ? part : void 0;
    if (!part || kind === "not offered") return "not offered";
    const hasFollowed = seen.size === 0 && !date.startsWith((/* @__PURE__ */ new Date()).toISOString().slice(0, 7));
    if (keepsChosen && (kind === "chosen day" || kind === "day" && hasFollowed)) return "was chosen";
    if (kind === "day" || kind === "chosen day") {
      await clickPart(driver, part);
      await settle(driver, "action", true);
      return "picked";
    }
    const view = await ask(frame, "calendarView", handle);
    seen.set(view, (seen.get(view) ?? 0) + 1);
    if ((seen.get(view) ?? 0) > 4) break;
    if (key) tried.push(key);
    await operate(driver, part, value).catch((error) => {
      if (!isGone(error)) throw error;
    });
    for await (const _ of polls(TURNING_MS)) if (await ask(frame, "calendarView", handle) !== view) break;
    if (kind !== "turn") await ask(frame, "animationsEnded");
    isStill = kind !== "turn";
  }
  return "not offered";
}
async function pickTime(driver, field, time) {
  const { length } = await clockPartsOf(field, time);
  for (let at = 0; at < length; at++) {
    const part = (await clockPartsOf(field, time))[at];
    if (part?.handle) await operate(driver, part.handle, part.value);
    if (part?.value) await part.handle?.evaluate((input) => input.blur());
  }
  await settle(driver, "action", true);
  return length > 0 ? "picked" : "not offered";
}
async function clockPartsOf({ frame, handle }, time) {
  const parts = await (await askHandle(frame, "clockParts", handle, time)).getProperties();
  return Promise.all([...parts.values()].map((part) => unpack(part)));
}
async function operate(driver, part, value) {
  if (value === void 0) return clickPart(driver, part);
  const options = { timeout: driver.settings.timeoutMs, force: true };
  const isList = await part.evaluate((element) => element instanceof HTMLSelectElement);
  await driver.act(() => isList ? part.selectOption(value, options) : part.fill(value, options));
}

// src/engine/widgets/native-value.ts
var WHOLE_VALUE = {
  date: "2031-03-09",
  time: "14:30",
  "datetime-local": "2031-03-09 14:30",
  month: "2031-03",
  week: "2031-W10",
  color: "#336699"
};
var SPELLINGS = {
  week: /^\d{4}-W\d\d$/,
  color: /^#[\da-f]{6}$/i
};
var nativeValue = {
  fits: ({ info }) => info.type in WHOLE_VALUE && !info.readOnly,
  async fill(driver, field, { value }) {
    const written = wholeValue(driver, field, field.info.type, value);
    await driver.act(() => field.handle.fill(written, { timeout: driver.settings.timeoutMs }));
    await expectEffect(driver, expectationOf(driver, field, written));
    await leaveLater(driver, field, written);
  }
};
function wholeValue(driver, field, type, value) {
  if (value === "") return value;
  const locale = driver.settings.locale ?? field.info.lang;
  const [written, other] = SPELLINGS[type]?.exec(value)?.slice(0, 1) ?? dateValues(type, value, { locale });
  if (written !== void 0 && other === void 0) return written;
  throw new Stop("broken", {
    expected: `${labelOf(field)} to take ${quote(value)}`,
    observed: other ? "the day and the month could be either way round" : `that is no value for this ${type} field`,
    hint: `Write it like ${WHOLE_VALUE[type]}${other ? ", or give the suite a locale" : ""}`,
    notFiled: "suite_mistake"
  });
}

// src/engine/widgets/dates.ts
function localeOf(driver, { info }) {
  return driver.settings.locale ?? info.lang;
}
function momentIn(driver, field, text) {
  const [moment, other] = momentsOf(text, localeOf(driver, field));
  return moment && !other ? moment : wholeValue(driver, field, moment?.includes("T") ? "datetime-local" : "date", text);
}
function formatsOf({ info }, { prompt, months }) {
  const stated = formatInPrompt(prompt);
  if (stated) return [stated];
  const formats = formatsOfSample(info.value);
  const agreeing = formats.filter((format) => months[0] === readAs(format, info.value)?.slice(0, 7));
  return agreeing.length > 0 ? agreeing : formats;
}
function wantedIn(driver, field, value, formats) {
  const format = formats.length === 1 ? formats[0] : void 0;
  const isAsShown = format !== void 0 && hasYearLast(format) && momentsOf(value).length > 1;
  return { value, format, moments: [isAsShown && readAs(format, value) || momentIn(driver, field, value)] };
}
function hasYearLast(format) {
  return /^[DM]{1,2}\W/.test(format);
}
async function shownBy({ frame, handle }) {
  return await ask(frame, "fieldValue", handle) || (await ask(frame, "heldValues", handle)).join(" ");
}
async function showsDate(driver, field, { moments, format }) {
  const held = await unlessGone(field.frame.page(), shownBy(field));
  if (held === void 0) return true;
  const ends = moments.length > 1 ? endsOf(held) : [held];
  const verdicts = moments.map((moment, at) => showsMoment(ends[at] ?? "", moment, format, localeOf(driver, field)));
  if (verdicts.includes(false) || held.trim() === "" || ends.length < moments.length && verdicts[0]) return false;
  return verdicts.every(Boolean) || void 0;
}
async function missOf2(driver, field, { value }) {
  const held = await ask(field.frame, "fieldValue", field.handle);
  return { expected: `${labelOf(field)} to take ${quote(value)}`, observed: describeHeld(driver, held, value) };
}
async function pickAndReadBack(driver, field, wanted) {
  const { info } = field;
  const before = await shownBy(field);
  let wasChosen = false;
  for (const moment of wanted.moments) {
    const keepsChosen = wanted.moments.length === 1 && await showsDate(driver, field, wanted) === true;
    const picked = await pick(driver, field, moment, keepsChosen);
    wasChosen = picked === "was chosen";
    if (picked !== "not offered") continue;
    await closePopup(driver, field);
    return fallShort(driver, { ...await missOf2(driver, field, wanted), observed: "its picker does not offer that" });
  }
  await confirmPopup(driver, field);
  await closePopup(driver, field);
  await awaitEffect(driver, async () => {
    const hasChanged = async () => wasChosen || ![before, info.value].includes(await shownBy(field));
    return await showsDate(driver, field, wanted) ?? await hasChanged() ? void 0 : missOf2(driver, field, wanted);
  });
}

// src/engine/widgets/segments.ts
var ORDER = ["year", "month", "day", "hour", "minute", "second", "half"];
var segments = {
  fits: ({ info }) => info.kind === "segments",
  fill: fill2
};
async function fillFromFirstPart(driver, part, input) {
  const { frame } = part;
  const handle = (await askHandle(frame, "segmentsAround", part.handle)).asElement();
  if (handle) await fill2(driver, { ...part, handle, info: await ask(frame, "fieldInfoForTyping", handle) }, input);
  return handle !== null;
}
async function fill2(driver, field, { value, commits }) {
  const { frame, handle } = field;
  const parts = await ask(frame, "readSegments", handle);
  if (value === "") return clear(driver, field);
  const moments = endsOf(value).map((end) => asShown(parts, end) ?? momentIn(driver, field, end));
  const numbers = numbersFor(parts, moments);
  if (!numbers)
    throw broken(
      `${labelOf(field)} to take ${quote(value)}`,
      `its parts are ${parts.map(({ unit }) => unit).join(", ")}`
    );
  if (parts.some(({ isReadOnly }) => isReadOnly)) {
    await ask(frame, "willOpenCalendar", handle);
    if (!await openPicker(driver, field, moments[0]))
      throw broken(`${labelOf(field)} to be usable`, "it stays read-only");
    return pickAndReadBack(driver, field, { value, moments });
  }
  await typeParts(driver, field, parts, numbers);
  const readBack = () => awaitEffect(driver, async () => {
    const held = await unlessGone(frame.page(), ask(frame, "readSegments", handle));
    const isRight = held?.every((part, at) => numbers[at] === void 0 || part.value === numbers[at]) ?? true;
    return isRight ? void 0 : missOf2(driver, field, { value, moments });
  });
  if (!driver.effects.isCheckNext) await readBack();
  await finishLater(driver, field, async (next) => {
    if (/keys|popup|away/.test(next)) return;
    await leave(driver, field);
    await ask(frame, "findPopup", handle);
    await closePopup(driver, field);
    await readBack();
    await expectValid(driver, field, value, next, commits).catch(async (error) => {
      await typeParts(
        driver,
        field,
        parts,
        parts.map((part) => part.value)
      );
      throw error;
    });
  });
}
function asShown(parts, text) {
  const [first] = parts.map(({ unit }) => unit);
  return momentsOf(text).length > 1 && first !== "year" ? readAs(first === "day" ? "DM" : "MD", text) : void 0;
}
function numbersFor(parts, moments) {
  const count2 = (unit, among = parts) => among.filter((part) => part.unit === unit).length;
  const fits = moments.map(unitsOf2).every(
    ({ day, minute }) => (!day || count2("day") === moments.length) && (minute === void 0 || count2("hour") === moments.length && count2("minute") === moments.length)
  );
  if (!fits) return void 0;
  return parts.map(({ unit }, at) => {
    const number2 = unitsOf2(moments[count2(unit, parts.slice(0, at))] ?? "")[unit];
    return unit === "hour" && number2 !== void 0 && count2("half") > 0 ? number2 % 12 || 12 : number2;
  });
}
function textFor(unit, number2) {
  if (unit === "half") return number2 === 0 ? "A" : "P";
  return String(number2).padStart(2, "0");
}
async function typeParts(driver, field, parts, numbers) {
  const rank = (at) => ORDER.indexOf(parts[at]?.unit);
  for (const at of [...parts.keys()].sort((a, b) => rank(a) - rank(b))) {
    const [number2, now] = [numbers[at], (await ask(field.frame, "readSegments", field.handle))[at]];
    if (now && number2 !== void 0 && now.value !== number2)
      await typeInto(driver, field, at, textFor(now.unit, number2));
  }
}
async function typeInto(driver, { frame, handle }, at, text) {
  const part = (await elementsOf(askHandle(frame, "segmentsIn", handle)))[at];
  await driver.act(async () => {
    await part?.focus();
    const isInput = await part?.evaluate((element) => element instanceof HTMLInputElement);
    if (isInput) await part?.selectText();
    await (text ? frame.page().keyboard.type(text) : frame.page().keyboard.press("Backspace"));
  });
}
async function clear(driver, field) {
  const { frame, handle } = field;
  const filled = async () => (await ask(frame, "readSegments", handle)).findIndex(({ unit, value }) => unit !== "half" && value !== void 0);
  for (let [at, left] = [await filled(), 30]; at >= 0 && left > 0; at = await filled(), left--)
    await typeInto(driver, field, at, "");
  await awaitEffect(
    driver,
    async () => await filled() < 0 ? void 0 : missOf2(driver, field, { value: "", moments: [] })
  );
}

// src/engine/widgets/typed-date.ts
async function typeDate(driver, field, input) {
  const { frame, handle, info } = field;
  const { value, commits } = input;
  await ask(frame, "willOpenCalendar", handle);
  await driver.act(() => handle.focus());
  await ask(frame, "animationsEnded");
  const look = await ask(frame, "dateFieldOf", handle);
  const { isPicker } = look;
  const formats = formatsOf(field, look);
  const isAsShown = momentsOf(value).length > 1 && formats.length !== 1 && formats.every(hasYearLast);
  if (isAsShown || !isPicker && formats.length === 0) return typeAsWritten(driver, field, input, isPicker);
  const wanted = wantedIn(driver, field, value, formats);
  const moment = wanted.moments[0];
  const local = formatOfLocale(localeOf(driver, field));
  const own = spellingsOf(field, moment, formats, local);
  const guesses = [value, ...spellingsOf(field, moment, local ? [local] : [], local), moment.replace("T", " ")];
  const spellings = [...new Set(own.length === 0 ? guesses : isPicker || commits ? own : [value, ...own])];
  const first = spellings[0];
  const isTaken = isPicker && await tryText(driver, field, first);
  if (isPicker && !isTaken && await openPicker(driver, field, moment)) return pickAndReadBack(driver, field, wanted);
  if (!isTaken) await typeText(driver, field, first, true);
  if (first !== value) driver.notes.push("typed it in the field's own format");
  await finishLater(driver, field, async (next) => {
    if (/keys|popup|nothing/.test(next)) return expectEffect(driver, expectationOf(driver, field, first));
    if (next === "away") return;
    const isRetyped = next === "end" && own.length > 0 && !own.includes(first) && info.commitsOn !== void 0;
    if (isRetyped) await typeText(driver, field, own[0], true);
    const isKept = await commit2(driver, field, wanted, isRetyped ? own : spellings, isPicker);
    const isSure = isKept && (own.length === 1 || !moment.includes("-"));
    const isRefused = own.length > 0 && isKept && await ask(frame, "isMarkedInvalid", handle);
    if (!isSure && !isRefused && (isPicker || own.length > 1) && await openPicker(driver, field, moment))
      await pickAndReadBack(driver, field, wanted);
    else if (!isKept) return fallShort(driver, await missOf2(driver, field, wanted));
    else if (own.length > 1 && !local) throw unknownOrder(field, value);
    await closePopup(driver, field);
    await expectValid(driver, field, value, next, commits);
  });
}
function spellingsOf({ info }, moment, formats, local) {
  const isLocal = (format) => Number(format[0] === local?.[0]);
  const likeliest2 = formats.toSorted((a, b) => isLocal(b) - isLocal(a));
  return [...new Set(likeliest2.flatMap((format) => writeAs(format, moment, readAs(format, info.value)) ?? []))];
}
function unknownOrder(field, value) {
  return new Stop("broken", {
    expected: `${labelOf(field)} to take ${quote(value)}`,
    observed: "the field could have the day and the month either way round",
    hint: "Write the date as the field does, or give the suite a locale",
    notFiled: "suite_mistake"
  });
}
async function typeAsWritten(driver, field, { value, commits }, isPicker) {
  await typeAndReadBack(driver, field, value, true);
  if (!isPicker) return commits || field.role !== "combobox" ? leaveLater(driver, field, value) : void 0;
  return finishLater(driver, field, async (next) => {
    if (/keys|popup|nothing|away/.test(next)) return;
    await leavePicker(driver, field);
    await expectEffect(driver, expectationOf(driver, field, value));
    await expectValid(driver, field, value, next, commits);
  });
}
async function commit2(driver, field, wanted, spellings, isPicker) {
  const { frame, handle, info } = field;
  const isKept = async () => {
    await settle(driver, "action", true);
    await (isPicker ? leavePicker(driver, field) : leave(driver, field, true));
    return await showsDate(driver, field, wanted) === true;
  };
  for (const [at, text] of spellings.entries()) {
    if (at > 0) await typeText(driver, field, text, true);
    if (info.commitsOn === "key" && !isPicker) await pressEnter(driver, field);
    const isLast = at === spellings.length - 1;
    if (await isKept() && (isLast || !await ask(frame, "isMarkedInvalid", handle))) return true;
  }
  if (!info.listensToKeys) return false;
  await typeText(driver, field, spellings.at(wanted.format ? -1 : 0), true);
  await pressEnter(driver, field);
  return isKept();
}
async function leavePicker(driver, field) {
  const { frame, handle } = field;
  await ask(frame, "findPopup", handle);
  if (!await confirmPopup(driver, field)) await leave(driver, field);
  await closePopup(driver, field);
}

// src/engine/widgets/date-field.ts
var dateField = {
  fits: ({ info }, value) => (info.kind === "custom-list" || /^(text|tel|date|time|datetime-local)$/.test(info.type)) && momentsOf(value, info.lang).length > 0,
  async fill(driver, field, input) {
    if (!takesTyping(field)) return choose2(driver, field, { values: [input.value] });
    if (!await fillFromFirstPart(driver, field, input)) await typeDate(driver, field, input);
  },
  select: choose2
};
function takesTyping({ info }) {
  return info.kind === "text" && !info.readOnly;
}
async function choose2(driver, field, choice) {
  const { frame, handle } = field;
  const value = choice.values.join(", ");
  if (choice.deselect) return selectFromList(driver, field, choice);
  if (await fillFromFirstPart(driver, field, { value, commits: true })) return;
  await ask(frame, "willOpenCalendar", handle);
  const look = await ask(frame, "dateFieldOf", handle);
  if (takesTyping(field) && look.isPicker) return typeDate(driver, field, { value, commits: true });
  const [moment = ""] = momentsOf(value, field.info.lang);
  const isListed = !look.isPicker && !moment.includes("-") && field.role === "combobox";
  if (isListed) return selectFromList(driver, field, choice);
  const isOpen = await ask(frame, "willOpen", handle, value);
  const isList = isOpen && look.months.length === 0;
  if (!isList && await openPicker(driver, field, moment)) {
    const { months } = await ask(frame, "dateFieldOf", handle);
    return pickAndReadBack(driver, field, wantedIn(driver, field, value, formatsOf(field, { ...look, months })));
  }
  const isPlain = takesTyping(field) && field.role !== "combobox" && (formatsOf(field, look).length > 0 || !await ask(frame, "offersOption", handle, value));
  return isPlain ? typeDate(driver, field, { value, commits: true }) : selectFromList(driver, field, choice, true);
}

// src/engine/widgets/text-field.ts
var textField = {
  fits: ({ info }) => info.kind === "text",
  async fill(driver, field, { value, append, commits }) {
    const text = append ? field.info.value + value : value;
    await typeAndReadBack(driver, field, text);
    if (commits && field.info.commitsOn === "blur") await leaveLater(driver, field, text);
  },
  select: selectFromList
};

// src/engine/widgets/date-range.ts
var dateRange = {
  fits: ({ info }, value) => info.kind === "range" || (info.kind === "custom-list" || info.type === "text") && isPeriod(value),
  fill: fill3
};
function isPeriod(value) {
  const ends = endsOf(value);
  return ends.length === 2 && ends.every((end) => momentsOf(end).some((moment) => moment.includes("-")));
}
async function fill3(driver, field, input) {
  const { frame, handle, info } = field;
  const { value } = input;
  if (!isPeriod(value))
    throw broken(
      `${labelOf(field)} to take ${quote(value)}`,
      "it has two ends",
      "Write it like 2031-03-09 to 2031-03-12"
    );
  const whole = info.kind === "range" ? handle : (await askHandle(frame, "rangeAround", handle)).asElement();
  const ends = whole ? await elementsOf(askHandle(frame, "endsIn", whole)) : [];
  const range = { ...field, handle: whole ?? handle };
  const isOpenList = await ask(frame, "willOpen", handle, value) && !await ask(frame, "calendarView", handle);
  await ask(frame, "willOpenCalendar", range.handle);
  const moments = endsOf(value).map((end) => momentIn(driver, field, end));
  if (!isOpenList && await openPicker(driver, range, moments[0], ends[0]))
    return pickAndReadBack(driver, range, { value, moments });
  if (!whole)
    return info.kind === "text" ? textField.fill(driver, field, input) : selectFromList(driver, field, { values: [value] }, true);
  for (const [at, end] of ends.entries()) {
    const part = { ...field, handle: end, info: await ask(frame, "fieldInfoForTyping", end) };
    const text = endsOf(value)[at];
    await (nativeValue.fits(part, text) ? nativeValue : dateField).fill(driver, part, { value: text, commits: true });
  }
}

// src/engine/widgets/digits.ts
var digits = {
  fits: ({ info }) => info.kind === "digits",
  async fill(driver, field, { value }) {
    await driver.act(() => fillDigits(field, value));
    await expectEffect(driver, expectationOf(driver, field, value));
  }
};
async function fillDigits(field, value) {
  const boxes = await elementsOf(askHandle(field.frame, "digitBoxes", field.handle));
  const characters = [...value.replace(/[\s-]/g, "")];
  if (characters.length > boxes.length)
    throw broken(`${labelOf(field)} to take ${characters.length} characters`, `it has ${boxes.length} boxes`);
  for (const [index, box] of boxes.entries()) {
    if (await box.inputValue()) await box.fill("");
    await box.focus();
    await field.frame.page().keyboard.type(characters[index] ?? "");
  }
}

// src/engine/widgets/editor.ts
var SELECT_ALL = "ControlOrMeta+a";
async function fillEditor(driver, field, info, value, append) {
  const { frame, handle } = field;
  const { keyboard } = frame.page();
  const isCode = await ask(frame, "isCodeEditor", handle);
  const text = append ? info.value + value : value;
  const expectation = {
    control: field,
    effect: { kind: "typed", value: text, before: info.value, style: "editor" },
    missFor: (held) => missOf3(driver, field, held, text || info.value, text === "")
  };
  const enter = (insert) => driver.act(async () => {
    await handle.focus();
    await selectAll(field);
    if (append) await collapseSelection(field);
    else if (info.value !== "" || isCode || insert === paste2) await keyboard.press("Backspace");
    if (value) await insert(value);
  });
  const paste2 = (pasted) => ask(frame, "pasteText", handle, pasted);
  if (isCode) {
    const wanted = append ? await wholeCode(field) + value : value;
    await enter(paste2);
    await settle(driver, "action");
    await awaitEffect(driver, async () => {
      const held = await unlessGone(frame.page(), wholeCode(field)) ?? wanted;
      return trimLines(held) === trimLines(wanted) ? void 0 : expectation.missFor(held);
    });
    await lookForEffect(driver, expectation);
    return;
  }
  await enter((typed) => typeText2(field, typed));
  if (!await lookForEffect(driver, expectation)) return;
  driver.effects.stopIfUndone();
  await settle(driver, "action", true);
  if (!await lookForEffect(driver, expectation)) return;
  if (!append) await enter(paste2);
  await expectEffect(driver, expectation);
}
async function typeInEditor(driver, field, value) {
  const { frame, handle } = field;
  const [before, selected, isCode] = await Promise.all([
    ask(frame, "fieldValue", handle),
    ask(frame, "selectedText"),
    ask(frame, "isCodeEditor", handle)
  ]);
  await driver.act(() => isCode ? ask(frame, "pasteText", handle, value) : typeText2(field, value));
  await awaitEffect(driver, async () => {
    const held = await unlessGone(frame.page(), ask(frame, "fieldValue", handle));
    const isNew = held !== before || squash(selected) === squash(value) || value.trim() === "";
    return held === void 0 || isNew && squash(held).includes(squash(value)) ? void 0 : missOf3(driver, field, held, value);
  });
}
function missOf3(driver, field, held, given, isCleared = false) {
  return {
    expected: `${labelOf(field)} to ${isCleared ? "be empty" : "hold what was typed"}`,
    observed: describeHeld(driver, held, given)
  };
}
async function typeText2({ frame }, text) {
  const { keyboard } = frame.page();
  const last2 = /[!-~]$/.test(text) ? text.slice(-1) : "";
  if (text !== last2) await keyboard.insertText(last2 ? text.slice(0, -1) : text);
  if (last2) await keyboard.press(last2);
}
async function selectAll({ frame }) {
  await frame.page().keyboard.press(SELECT_ALL);
  await ask(frame, "nextFrame");
}
async function collapseSelection({ frame }) {
  await frame.page().keyboard.press("ArrowRight");
  await ask(frame, "nextFrame");
}
async function wholeCode(field) {
  await field.handle.focus();
  await selectAll(field);
  const text = await ask(field.frame, "copiedText", field.handle);
  await collapseSelection(field);
  return text;
}
function trimLines(code) {
  return code.replaceAll("\xA0", " ").split("\n").map((line) => line.trimEnd()).join("\n").trimEnd();
}

// src/engine/widgets/native-list.ts
var nativeList = {
  fits: ({ info }) => info.kind === "native-list",
  fill: (driver, list2, { value }) => select2(driver, list2, { values: [value] }),
  select: select2
};
async function select2(driver, list2, choice) {
  const { frame, handle, info } = list2;
  const before = info.isReplaced ? await ask(frame, "textOfStandIn", handle) : void 0;
  await selectNative(driver, list2, choice);
  if (before === void 0) return;
  await settle(driver, "action", true);
  const drawn = await unlessGone(frame.page(), askHandle(frame, "standInLeftBehind", handle, before, info.value));
  const input = drawn?.asElement();
  if (!input) return;
  await driver.effects.endWatches();
  await selectFromList(
    driver,
    { ...list2, handle: input, role: "combobox", info: await ask(frame, "fieldInfoForTyping", input) },
    choice
  );
}
async function selectNative(driver, list2, { values, deselect }) {
  const handle = list2.handle;
  const timeout = driver.settings.timeoutMs;
  for await (const isLast of polls(timeout)) {
    const { found, labels, chosen, multiple, isConnected } = await ask(list2.frame, "optionsOf", handle, values);
    if (!isConnected) throw new Error("Element is not attached to the DOM");
    const indexes = found.flat();
    if (found.every((some) => some.length === 1) && indexes.every((index) => labels[index] !== "" || values[0] === "")) {
      if (!multiple && (indexes.length > 1 || deselect))
        throw broken(`${labelOf(list2)} to allow that`, "it holds exactly one choice");
      const all = deselect ? chosen.filter((index) => !indexes.includes(index)) : [.../* @__PURE__ */ new Set([...multiple ? chosen : [], ...indexes])];
      await driver.act(
        () => handle.selectOption(
          all.map((index) => ({ index })),
          { timeout }
        )
      );
      return expectEffect(driver, {
        control: list2,
        effect: { kind: "selected", labels: labels.filter((_, index) => all.includes(index)) },
        missFor: (held) => ({
          expected: `${labelOf(list2)} to keep that choice`,
          observed: describeHeld(driver, held, values.join(" "))
        })
      });
    }
    if (!isLast) continue;
    const wanted = values[found.findIndex((some) => some.length !== 1)] ?? values[0] ?? "";
    const nearest = labels.filter(Boolean).sort((a, b) => similarity(wanted, b) - similarity(wanted, a)).slice(0, 5);
    const problem2 = found.some((some) => some.length > 1) ? "several options fit" : indexes.length === found.length ? "that option is disabled" : "it has no such option";
    throw broken(
      `the option ${quote(wanted)} in ${labelOf(list2)}`,
      `${problem2}. Nearest: ${nearest.map(quote).join(", ")}`
    );
  }
}

// src/matching/typed-value.ts
var SEPARATORS = /[\s\-–./(),:_+]/g;
var EMPTY_MASK = /^\+\d{1,3}[\s(_)-]*$|[-/:]$|__/;
var NUMBER = /^[^\d+]{0,4}[\d.,'’ ]*\d\.?\D{0,8}$/;
function holdsTyped({ value, before, style: style2, completes }, held) {
  if (style2 === "exact") return held.trim() === value.trim();
  const [typed, shown, old] = [value, held, before].map((text) => collapse(text).toLowerCase());
  if (typed === shown) return true;
  if (typed === "") return isBlank(shown);
  const verdict = isSameDate(typed, shown) ?? isSameNumber(typed, shown);
  if (verdict !== void 0) return verdict;
  const core = (text) => text.replace(style2 === "editor" ? /[^\p{L}\p{N}]/gu : SEPARATORS, "");
  const wanted = core(typed);
  if (wanted === "") return shown.includes(typed);
  if (core(shown) === wanted) return true;
  const additions = additionsTo(shown.startsWith("+") ? wanted.replace(/^0/, "") : wanted, shown, core, completes);
  if (additions === void 0 || additions.includes(wanted)) return false;
  const keepsOld = core(old) !== "" && additions.includes(core(old)) && !EMPTY_MASK.test(old);
  return !keepsOld && style2 !== "editor";
}
function isBlank(held) {
  return !/[\p{L}1-9]/u.test(held.replace(/^\+\d{1,3}\b|\b(dd|mm|yy|yyyy|hh)\b/gi, ""));
}
function additionsTo(wanted, text, core, mayEndInWord = false) {
  const words = (text.match(new RegExp("\\p{L}+|\\p{N}+|\\S", "gu")) ?? []).map(core);
  const all = words.join("");
  let length = 0;
  const edges = /* @__PURE__ */ new Set([0, ...words.map((word) => length += word.length)]);
  const start2 = [...edges].find((at) => all.startsWith(wanted, at) && (mayEndInWord || edges.has(at + wanted.length)));
  return start2 === void 0 ? void 0 : all.slice(0, start2) + all.slice(start2 + wanted.length);
}
function isSameDate(typed, shown) {
  const [wanted, held] = [anyDateValues(typed), anyDateValues(shown)];
  if (wanted.length === 0 || held.length === 0) return void 0;
  return wanted.some((date) => held.some((other) => other === date || other.startsWith(`${date}T`)));
}
function isSameNumber(typed, shown) {
  if (!/^[-\p{Sc}]{0,2}[\d.,]*\d ?[%\p{Sc}]?$/u.test(typed) || !NUMBER.test(shown)) return void 0;
  const isNegative = (text) => new RegExp("^\\P{L}?[-\u2212]", "u").test(text);
  if (isNegative(typed) !== isNegative(shown)) return false;
  const [wanted, held] = [typed, shown].map((text) => /[.,]?\d(.*\d)?/.exec(text)?.[0] ?? "");
  if (held.replace(/\D/g, "") === wanted) return true;
  const amountOf = (digits2) => {
    const amounts = amountsIn(digits2.replace(/^(?=[.,])/, "0").replace(/^0+(?=\d)/, ""));
    return amounts.length === 1 ? amounts[0]?.value : void 0;
  };
  const isPadded = Number(wanted) === Number(held) && !/^0\d/.test(wanted);
  const dropsZeros = /^0\d/.test(wanted) && wanted.length > 2 && !held.startsWith("0");
  return isPadded || !dropsZeros && amountOf(wanted) !== void 0 && amountOf(wanted) === amountOf(held);
}

// src/engine/widgets/number-field.ts
var NUMBER2 = /^[-\p{Sc}]{0,2} ?[\d.,]*\d ?[%\p{Sc}]?$/u;
var numberField = {
  fits: ({ info }, value) => info.type === "number" || /^(text|tel)$/.test(info.type) && NUMBER2.test(value) && (info.isNumeric || info.commitsOn !== void 0 || /\d/.test(info.value)),
  fill: fill4,
  // A text field that shows a number may also open a list of them.
  select: (driver, field, choice) => field.info.isNumeric ? fill4(driver, field, { value: choice.values.join(), commits: true }) : selectFromList(driver, field, choice)
};
async function fill4(driver, field, { value, append, commits }) {
  const { frame, handle, info } = field;
  const text = append ? info.value + value : value;
  await typeAndReadBack(driver, field, text);
  const isPlain = info.type === "number" && !info.commitsOn && !info.listensToKeys;
  const mayNeedEnter = commits || info.commitsOn === "blur" && info.listensToKeys;
  if (isPlain || !mayNeedEnter) return leaveLater(driver, field, text, commits);
  await finishLater(driver, field, async (next) => {
    if (/keys|popup|nothing|away/.test(next)) return;
    await settle(driver, "action", true);
    if (info.commitsOn === "key") await pressEnter(driver, field);
    await leave(driver, field, true);
    const held = await ask(frame, "fieldValue", handle);
    if (held === info.value && !holdsTyped({ value: text, before: "", style: "text" }, held) && info.listensToKeys) {
      await typeText(driver, field, text);
      await pressEnter(driver, field);
      await leave(driver, field, true);
    }
    await expectEffect(driver, expectationOf(driver, field, text));
    if (commits) await expectValid(driver, field, text, next);
  });
}

// src/engine/widgets/rating.ts
var rating = {
  fits: ({ info }) => info.kind === "rating",
  fill: fill5
};
async function fill5(driver, { frame, handle }, { value }) {
  const [first = ""] = value.toLowerCase().split(/[\s/-]/);
  const wanted = /^\d+(\.5)?$/.test(first) ? Number(first) : numberOf(first) ?? 0;
  const expected = `the rating to be ${quote(value)}`;
  const stars = await elementsOf(askHandle(frame, "starsIn", handle));
  const star = wanted > 0 ? stars[Math.ceil(wanted) - 1] : void 0;
  const box = await star?.boundingBox();
  if (!star || !box) throw broken(expected, `it goes from 1 to ${plural(stars.length, "star")}`);
  const given = () => unlessGone(frame.page(), ask(frame, "ratingOf", handle));
  const moveAway = () => frame.page().mouse.move(0, 0);
  await moveAway();
  if (await given() === wanted) return;
  const position = { x: box.width * (Number.isInteger(wanted) ? 0.65 : 0.25), y: box.height / 2 };
  await star.hover({ position, timeout: driver.settings.timeoutMs });
  await ask(frame, "nextFrame");
  await ask(frame, "nextFrame");
  await clickPart(driver, star, position);
  await moveAway();
  await settle(driver, "action", true);
  await awaitEffect(driver, async () => {
    const shown = await given();
    return shown === void 0 || shown === wanted ? void 0 : { expected, observed: `it shows ${plural(shown, "star")}` };
  });
}

// src/engine/widgets/slider.ts
var NUMBER3 = new RegExp("^\\p{Sc}?(-?(?:\\d{1,3}(?:,\\d{3})+|\\d*)(?:\\.\\d+)?)(?<=\\d) ?[%\\p{L}\\p{Sc}\xB0]*$", "u");
var MOVING_MS = 300;
var MANY_STEPS = 150;
var slider = {
  fits: ({ info }, value) => info.kind === "slider" || info.kind === "range" && endsOf(value).every((end) => NUMBER3.test(end)),
  fill: (driver, field, input) => (field.info.kind === "range" ? slideBoth : slide)(driver, field, input)
};
async function slideBoth(driver, range, { value }) {
  const thumbs = await elementsOf(askHandle(range.frame, "endsIn", range.handle));
  const values = endsOf(value);
  if (values.length !== 2)
    throw broken(`${labelOf(range)} to take ${quote(value)}`, "it has two ends", "Write it like 20 to 80");
  const startsLater = numberIn(range, values[0]) >= Number(endsOf(range.info.value)[1]);
  for (const at of startsLater ? [1, 0] : [0, 1]) {
    const handle = thumbs[at] ?? range.handle;
    const info = await ask(range.frame, "fieldInfoForTyping", handle);
    if (info.kind !== "slider") throw broken(`${labelOf(range)} to be a slider`, "it has a field for each end");
    await slide(driver, { ...range, handle, info }, { value: values[at] });
  }
}
function numberIn(field, value) {
  const digits2 = NUMBER3.exec(value.trim())?.[1];
  if (digits2) return Number(digits2.replaceAll(",", ""));
  const expected = `${labelOf(field)} to take ${quote(value)}`;
  throw new Stop("broken", {
    expected,
    observed: "that is no value for a slider",
    hint: "Write it like 50",
    notFiled: "suite_mistake"
  });
}
async function slide(driver, field, { value }) {
  const { frame, handle } = field;
  const wanted = numberIn(field, value);
  const { min = -Infinity, max = Infinity } = await ask(frame, "sliderState", handle);
  const reachable = Math.min(max, Math.max(min, wanted));
  if (reachable !== wanted && !driver.effects.isCheckNext)
    throw broken(`${labelOf(field)} to take ${quote(value)}`, `it goes from ${min} to ${max}`);
  if (field.info.type === "range") await driver.act(() => setRange(driver, field, reachable));
  if (!await stepTo(driver, field, reachable)) await clickTowards(driver, field, reachable);
  await expectEffect(driver, expectationOf(driver, field, String(wanted)));
}
async function setRange(driver, field, wanted) {
  const timeout = driver.settings.timeoutMs;
  await field.handle.fill(String(wanted), { timeout, force: true }).catch((error) => {
    if (!String(error).includes("Malformed value")) throw error;
    throw broken(`${labelOf(field)} to take ${wanted}`, "that lies between two of its steps");
  });
  if (!await field.handle.evaluate(isHiddenInput)) return;
  await field.frame.page().keyboard.press("ArrowLeft");
  await positionAfter(field, wanted);
}
function isHiddenInput(input) {
  return [input, input.parentElement ?? input].map((element) => getComputedStyle(element)).some(({ clip: clip2, clipPath, opacity }) => clip2 !== "auto" || clipPath !== "none" || Number(opacity) < 0.05);
}
async function positionAfter({ frame, handle }, before) {
  for await (const _ of polls(MOVING_MS)) {
    const { now } = await ask(frame, "sliderState", handle);
    if (now !== before) return now;
  }
  return before;
}
async function stepTo(driver, field, wanted) {
  const { frame, handle } = field;
  let { now } = await ask(frame, "sliderState", handle);
  let hasClicked = false;
  for (const [up, down] of [
    ["ArrowRight", "ArrowLeft"],
    ["ArrowUp", "ArrowDown"]
  ]) {
    let hasMoved = false;
    await ask(frame, "focusSlider", handle);
    while (now !== wanted) {
      await driver.act(() => frame.page().keyboard.press(now < wanted ? up : down));
      const before = now;
      now = await positionAfter(field, before);
      if (!(Math.abs(wanted - now) < Math.abs(wanted - before))) {
        hasMoved ||= (wanted - now) * (wanted - before) < 0;
        break;
      }
      hasMoved = true;
      if (hasClicked || Math.abs((wanted - now) / (now - before)) <= MANY_STEPS) continue;
      hasClicked = true;
      now = await clickTowards(driver, field, wanted, 1);
      await ask(frame, "focusSlider", handle);
    }
    if (hasMoved || now === wanted) return true;
  }
  return false;
}
async function clickTowards(driver, field, wanted, tries = 4) {
  const { frame, handle } = field;
  let { now, min, max } = await ask(frame, "sliderState", handle);
  const track = (await askHandle(frame, "trackOf", handle)).asElement();
  const box = await track?.boundingBox();
  if (!track || !box || min === void 0 || max === void 0) return now;
  for (let [aim, left] = [wanted, tries]; left > 0 && now !== wanted; left--, aim += wanted - now) {
    const x = Math.min(box.width - 1, Math.max(1, box.width * (aim - min) / (max - min)));
    await driver.act(() => track.click({ position: { x, y: box.height / 2 }, force: true }));
    now = await positionAfter(field, now);
  }
  return now;
}

// src/engine/widgets/table.ts
var editor = {
  fits: ({ info, role }) => info.editor !== void 0 && role !== "combobox",
  fill: (driver, field, { value, append }) => fillEditor(driver, field, field.info, value, append ?? false),
  select: selectFromList
};
var WIDGETS = [
  editor,
  nativeList,
  choiceGroup,
  rating,
  slider,
  digits,
  segments,
  dateRange,
  nativeValue,
  dateField,
  list,
  combobox,
  numberField
];
function widgetFor(field, value) {
  return WIDGETS.find((widget) => widget.fits(field, value)) ?? textField;
}

// src/engine/actions/fill.ts
var fillAction = {
  purpose: () => "field",
  perform: (driver, element, action) => give(driver, element, action)
};
function fill6(driver, field, value, append = false) {
  return give(driver, field, { value, append });
}
async function withInfo(field) {
  return { ...field, info: field.info ?? await ask(field.frame, "fieldInfoForTyping", field.handle) };
}
async function give(driver, found, input) {
  await driver.elements.add(found);
  const field = await withInfo(found);
  if (field.info.type === "password") driver.passwords.add(input.value);
  return widgetFor(field, input.append ? "" : input.value).fill(driver, field, input);
}

// src/engine/actions/select.ts
var selectAction = {
  purpose: () => "list",
  perform: select3
};
async function select3(driver, found, choice) {
  const field = await withInfo(found);
  const value = choice.values.join(", ");
  const widget = widgetFor(field, value);
  if (widget.select) return widget.select(driver, field, choice);
  if (choice.deselect) throw broken(`${labelOf(field)} to allow that`, "it has no choices to take away");
  return widget.fill(driver, field, { value, commits: true });
}

// src/engine/actions/choose.ts
var chooseAction = {
  purpose: () => "choose",
  perform: choose3
};
async function choose3(driver, element) {
  if (element.role === "checkbox" || element.role === "radio") return toggle(driver, element, true);
  const list2 = element.role === "option" ? (await element.handle.evaluateHandle((option) => option.closest("select"))).asElement() : null;
  if (element.role === "button" && element.checked === false) return press2(driver, element);
  if (!list2) return element.role === "option" ? clickOption(driver, void 0, element) : click(driver, element, {});
  return select3(driver, { ...element, handle: list2, role: "select", info: void 0 }, { values: [element.name] });
}
async function press2(driver, button) {
  await clickOn(driver, button);
  await expectOutcome(driver, button, "selected", {
    expected: `${labelOf(button)} to be selected`,
    observed: "a click did not select it"
  });
}

// src/engine/actions/click-away.ts
async function clickAwayAction(driver, { from }) {
  const place = from && await locate(driver, { type: "reveal", target: from }, "thing");
  await settle(driver, "action", true);
  const page = driver.tabs.current;
  const frame = page.mainFrame();
  const outside = place?.frame === frame ? place.handle : await frame.locator(":root").elementHandle();
  const spot = await ask(frame, "emptySpot", outside);
  if (!spot) throw broken("an empty spot to click", "there is something to click everywhere on the screen");
  await driver.act(() => page.mouse.click(spot.x, spot.y, { delay: driver.effects.clickMs }));
}

// src/engine/actions/dialog.ts
var dialogAction = async (driver, answer, optional) => {
  const { accept, text, button } = answer;
  const since = driver.traffic.actionStartedAt;
  const names = dialogButtons(answer);
  const scope = { relation: "in", kind: "dialog" };
  const readings = names.flatMap((name) => [
    // A tag in the dialog may have an x of its own.
    ...name === "Close" ? [{ name, scope, position: { vertical: "top", horizontal: "right" } }] : [],
    { name, scope }
  ]);
  const action = {
    type: "click",
    target: { phrase: `a dialog to ${accept ? "accept" : "dismiss"}`, readings }
  };
  let native = driver.dialogs.claim(since);
  let only;
  let isEscaped = false;
  const whenMissing = async (scan) => {
    native = driver.dialogs.claim(since);
    if (!native && accept && !button) only = await acceptingButton(driver, scan);
    const mayEscape = !native && !accept && !button && !optional && isAtRest(driver, scan.state, "presence");
    if (mayEscape) isEscaped = await escapeFrom(driver);
    return Boolean(native ?? only) || isEscaped;
  };
  let found = native ? void 0 : await resolve(driver, [action], { purposeOf: () => "click", whenMissing, mayBeAbsent: optional });
  if (native?.accepted === !accept) {
    throw broken(
      `the dialog to be ${accept ? "accepted" : "dismissed"}`,
      `${quote(native.message)} was already answered the other way`,
      "Say so straight after the step that opens it"
    );
  }
  if ((found || only) && text !== void 0) {
    const target = { phrase: "the dialog's field", readings: [{ kind: "field", scope }] };
    await fill6(driver, await locate(driver, { type: "fill", value: text, target }, "field"), text);
  }
  if (only)
    found = await locate(
      driver,
      { ...action, target: { phrase: quote(only), readings: [{ name: only, scope }] } },
      "click"
    );
  if (!found) return;
  if (!accept && !button && !await ask(found.frame, "isAtTopOfDialog", found.handle) && await escapeFrom(driver))
    return;
  const address = driver.tabs.current.url();
  await clickOn(driver, found);
  const miss = {
    expected: `the dialog to be ${accept ? "accepted" : "dismissed"}`,
    observed: `a click on the ${labelOf(found)} did not do that`
  };
  await (accept ? expectReaction(driver, found, address, miss) : expectOutcome(driver, found, "closed", miss));
};
async function acceptingButton(driver, scan) {
  if (!isAtRest(driver, scan.state, "action")) return void 0;
  const buttons = await scanPage(driver.tabs.current, [
    { purpose: "click", reading: { kind: "button", scope: { relation: "in", kind: "dialog" } } }
  ]);
  const names = (buttons?.candidates ?? []).map(({ name }) => name);
  const others = names.filter(
    (name) => squash(name).length > 1 && !DISMISSING.some((word) => squash(word) === squash(name))
  );
  return others.length === 1 && names.some((name) => /^(cancel|no)$/i.test(name)) ? others[0] : void 0;
}
async function escapeFrom(driver) {
  const page = driver.tabs.current;
  const countDialogs = async () => (await scanPage(page, [{ purpose: "area", reading: { kind: "dialog" } }]))?.candidates.length ?? 0;
  const before = await countDialogs();
  if (before === 0) return false;
  await driver.act(() => page.keyboard.press("Escape"));
  await awaitEffect(
    driver,
    async () => await countDialogs() < before ? void 0 : { expected: "the dialog to be dismissed", observed: "it has no button for that, and Escape did not close it" }
  );
  driver.notes.push("closed the dialog with Escape");
  return true;
}

// src/engine/actions/mouse.ts
import { setTimeout as sleep } from "node:timers/promises";
var LONGEST_PRESS_MS = 1200;
var LONGEST_ANIMATION_MS2 = 1e3;
var MOVES = 8;
async function middleOf(element, phrase) {
  const box = await element.boundingBox();
  if (!box) throw broken(`${phrase} on the page`, "it went away during the drag");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
async function cornerOf(frame) {
  if (!frame.parentFrame()) return { x: 0, y: 0 };
  const root = frame.locator(":root");
  const [outer, inner] = await Promise.all([
    root.boundingBox(),
    root.evaluate((html) => html.getBoundingClientRect().toJSON())
  ]);
  return { x: (outer?.x ?? 0) - inner.x, y: (outer?.y ?? 0) - inner.y };
}
var Pointer = class {
  #frame;
  #at;
  /** When it first moved with the button down. */
  movedAt = 0;
  constructor(frame, at) {
    this.#frame = frame;
    this.#at = at;
  }
  /** Libraries start a drag after a long press, or once the pointer has moved a little. */
  async press(isLong) {
    const since = Date.now() - 5;
    await this.#frame.page().mouse.down();
    await (isLong ? sleep(LONGEST_PRESS_MS) : ask(this.#frame, "timersEnded", since, LONGEST_PRESS_MS));
    this.movedAt = Date.now();
    const { x, y } = this.#at;
    for (const distance of [3, 6, 12]) await this.#step({ x: x + distance, y: y + distance / 3 });
  }
  async moveTo(to) {
    const from = this.#at;
    for (let move = 1; move <= MOVES; move++)
      await this.#step({ x: from.x + (to.x - from.x) * move / MOVES, y: from.y + (to.y - from.y) * move / MOVES });
    for (const shift of [1, 0]) {
      const since = Date.now() - 5;
      await this.#step({ x: to.x + shift, y: to.y });
      await ask(this.#frame, "timersEnded", since, 150);
      for await (const _ of polls(LONGEST_ANIMATION_MS2, 30)) if (await ask(this.#frame, "isDragSettled")) break;
    }
  }
  async #step(to) {
    this.#at = to;
    await this.#frame.page().mouse.move(to.x, to.y);
    await ask(this.#frame, "nextFrame");
  }
};

// src/engine/actions/drag.ts
var dragAction = {
  purpose: () => "thing",
  perform: drag
};
async function drag(driver, source, action, remedy) {
  const { onto, side } = action;
  const destination = await locateDestination(driver, source, action);
  await driver.elements.add(destination);
  const { frame } = source;
  const page = frame.page();
  const timeout = driver.settings.timeoutMs;
  const isInOneFrame = destination.frame === frame;
  if (side && !isInOneFrame) throw broken(`${onto.phrase} in the same list`, "it is in another frame");
  const reference = isInOneFrame ? destination.handle : await frame.locator(":root").elementHandle();
  await driver.effects.endWatches();
  const hover = async (element) => {
    const { handle, position } = await clickPoint(frame, element, "surfaceOf");
    await handle.hover({ position, timeout });
  };
  await hover(source.handle);
  const grip = (await askHandle(frame, "gripOf", source.handle, reference)).asElement() ?? source.handle;
  await hover(grip);
  await ask(frame, "willDrag", source.handle, reference, grip);
  if (side && await ask(frame, "sideNow") === side) return;
  const textOfDestination = () => unlessGone(page, destination.handle.textContent());
  const textBefore = await textOfDestination();
  const hasStarted = await driver.act(async () => {
    const pointer = new Pointer(frame, await middleOf(grip, source.action.target.phrase));
    await pointer.press(remedy === "long press");
    try {
      await destination.handle.scrollIntoViewIfNeeded({ timeout });
      if (isInOneFrame) await carry(pointer, frame, action, remedy === "other edge");
      else await pointer.moveTo(await middleOf(destination.handle, onto.phrase));
      return await ask(frame, "hasDragStarted", pointer.movedAt);
    } catch (error) {
      await page.keyboard.press("Escape");
      throw error;
    } finally {
      await page.mouse.up();
    }
  });
  await settle(driver, "presence", true);
  const isUnchanged = async () => await unlessGone(page, ask(frame, "hasMoved")) === false && driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length === 0 && await textOfDestination() === textBefore;
  if (!hasStarted && !remedy && !hasSentRequest(driver) && await isUnchanged())
    return drag(driver, source, action, "long press");
  const isBeside = side && !remedy && await unlessGone(page, ask(frame, "sideNow"));
  if (isBeside && isBeside !== side && await ask(frame, "hasMoved") && !await ask(frame, "hasLandedAt", side)) {
    driver.notes.push("the first drop landed on the other side, so it was dragged again");
    return drag(driver, await locate(driver, action, "thing"), action, "other edge");
  }
  await awaitEffect(driver, async () => {
    const expected = `${source.action.target.phrase} to move ${side ?? "to"} ${onto.phrase}`;
    if (driver.dialogs.messagesSince(driver.traffic.actionStartedAt).length > 0) return void 0;
    const hasMoved = await unlessGone(page, ask(frame, "hasMoved")) !== false;
    if (side && await unlessGone(page, ask(frame, "hasLandedAt", side)) === false)
      return { expected, observed: hasMoved ? "it ended up in another place" : "the drag moved nothing" };
    if (!side && await unlessGone(page, ask(frame, "isInThirdColumn")))
      return { expected, observed: "it ended up in another place" };
    if (side || !await isUnchanged()) return void 0;
    const isAnswered = hasSentRequest(driver) && await unlessGone(page, ask(frame, "hasDrawnNewText")) !== false;
    return isAnswered ? void 0 : { expected, observed: "the drag moved nothing" };
  });
}
async function locateDestination(driver, source, { onto, side }) {
  const place = await locate(driver, { type: "hover", target: onto }, side ? "thing" : "area");
  if (side || place.frame !== source.frame) return place;
  const handle = await askHandle(place.frame, "destinationOf", place.id, place.handle, source.handle);
  return { ...place, handle: handle.asElement() ?? place.handle };
}
async function carry(pointer, frame, { onto, side }, takesOtherEdge) {
  const way = await ask(frame, "wayOfDrag", side, takesOtherEdge);
  if (!way) throw broken(`${onto.phrase} on the page`, "it went away during the drag");
  const corner = await cornerOf(frame);
  const moveTo = ({ x, y }) => pointer.moveTo({ x: x + corner.x, y: y + corner.y });
  await moveTo(way.first);
  if (way.edge && !await ask(frame, "hasMadeRoom")) await moveTo(way.edge);
  for (let tries = 0; side && tries < 3; tries++) {
    const correction = await ask(frame, "correctionOfDrag", side);
    if (!correction) break;
    await moveTo(correction);
  }
}

// src/engine/actions/focus.ts
var MOST_TABS = 200;
var focusAction = {
  purpose: () => "click",
  async perform(driver, element, { by }) {
    if (by === "tab") return tabTo(driver, element);
    if (by === "click" || !/^(button|link|checkbox|radio|tab|menuitem|option)$/.test(element.role))
      return clickOn(driver, element);
    await driver.act(() => element.handle.focus());
    if (!await hasFocus(element)) throw broken(`${labelOf(element)} to get the focus`, "it does not take it");
  }
};
async function tabTo(driver, element) {
  for (let presses = 0; !await hasFocus(element); presses++) {
    if (presses === MOST_TABS)
      throw broken(`${labelOf(element)} to get the focus`, `${MOST_TABS} presses of Tab do not reach it`);
    await driver.act(() => element.frame.page().keyboard.press("Tab"));
  }
}
function hasFocus({ handle }) {
  return handle.evaluate((element) => element.matches(":focus-within"));
}

// src/engine/actions/history.ts
var historyAction = async (driver, { move }) => {
  await navigate(
    driver,
    move === "reload" ? "the page to reload" : `a page to go ${move} to`,
    async (page, options) => {
      const before = page.url();
      const response = await page[{ reload: "reload", back: "goBack", forward: "goForward" }[move]](options);
      const wentNowhere = move !== "reload" && (page.url() === "about:blank" || !response && page.url() === before);
      if (wentNowhere) throw broken(`a page to go ${move} to`, "the history has none");
    }
  );
};

// src/engine/actions/hover.ts
var hoverAction = {
  purpose: () => "thing",
  async perform(driver, element) {
    const { handle, position } = await clickPoint(element.frame, element.handle, "surfaceOf");
    await driver.act(() => handle.hover({ position, timeout: driver.settings.timeoutMs }));
  }
};

// src/engine/actions/log-in.ts
var logInAction = async (driver, { user, password }) => {
  let form = await findLoginForm(driver, (fields) => fields.user, true);
  if (!form) {
    const target = { phrase: "a sign-in form, or a link to one,", readings: [{ name: "sign in" }] };
    await clickOn(driver, await locate(driver, { type: "visit", target }, "visit"));
    form = await findLoginForm(driver, (fields) => fields.user, false);
  }
  if (form?.user) await fill6(driver, form.user, user);
  if (form?.submit && !form.password) await clickOn(driver, form.submit);
  form &&= await findLoginForm(driver, (fields) => fields.password, false);
  if (!form?.password)
    throw broken("one sign-in form", "the page has none, or several", "Name the fields: Type ${user} into Email");
  await fill6(driver, form.password, password);
  const { submit, password: field } = form;
  await (submit ? clickOn(driver, submit) : driver.act(() => field.handle.press("Enter")));
  await settle(driver, "presence", true);
  await awaitEffect(driver, () => refusalOf(driver));
};
async function refusalOf(driver) {
  const page = driver.tabs.current;
  const error = await unlessGone(page, ask(page.mainFrame(), "loginError"));
  return error ? { expected: "the sign-in to be accepted", observed: `the form shows ${quote(error)}` } : void 0;
}
async function findLoginForm(driver, needed, mayBeAbsent) {
  for await (const _ of polls(driver.settings.timeoutMs)) {
    const scan = await scanPage(driver.tabs.current, [], mayBeAbsent);
    if (!scan || !isCalm(driver, scan.state, "action")) continue;
    const forms = await Promise.all(scan.frames.map((frame) => unlessGone(frame.page(), loginFields(frame))));
    const [form, ...others] = forms.filter((fields) => fields && needed(fields));
    if (form && others.length === 0) return form;
    if (mayBeAbsent && isAtRest(driver, scan.state, "presence")) break;
  }
  return void 0;
}
async function loginFields(frame) {
  const parts = [...await (await askHandle(frame, "login")).getProperties()];
  const role = (name) => name === "submit" ? "button" : "textbox";
  return Object.fromEntries(
    parts.flatMap(
      ([name, part]) => part.asElement() ? [[name, { handle: part.asElement(), frame, role: role(name), name }]] : []
    )
  );
}

// src/engine/actions/paginate.ts
var MOST_CLICKS = 60;
async function paginateAction(driver, { to, within: within2 }) {
  const expected = `${typeof to === "number" ? `page ${to}` : `the ${to} page`}${within2 ? ` of ${within2.phrase}` : ""}`;
  let state = await awaitPager(driver, within2, ({ count: count2 }) => count2 === 1);
  if (state.count === 0) throw broken(expected, `${within2 ? "it" : "the page"} has no pager`);
  if (state.count > 1)
    throw broken(expected, `the page has ${state.count} pagers`, "Say which, as in: \u2026 of the 'Orders' table");
  if (typeof to === "number" && to > (state.total ?? to)) throw broken(expected, `there are ${state.total} pages`);
  for (let clicks = 0; !hasArrived(state, to, clicks); clicks++) {
    const { frame, current, text } = state;
    const isPastEnd = (to === "next" || typeof to === "number" && to > (current ?? to)) && state.isAtEnd;
    const handle = isPastEnd || clicks === MOST_CLICKS ? null : (await askHandle(frame, "controlTowards", to)).asElement();
    if (!handle) throw broken(expected, `the pager does not lead there${current ? ` from page ${current}` : ""}`);
    const address = frame.page().url();
    await clickOn(driver, { handle, frame, role: "button" });
    await settle(driver, "presence", true);
    const hasTurned = async (now) => now.count > 0 && (now.text !== text || !/\d/.test(text ?? "") && await hasReacted(driver, now, address));
    state = await awaitPager(driver, within2, hasTurned);
    if (!await hasTurned(state)) throw broken(expected, `a click on the pager did not turn the page`);
    const step = to === "next" ? 1 : to === "previous" ? -1 : 0;
    if (step && current && state.current && state.current !== current + step)
      throw broken(expected, `the pager went from page ${current} to page ${state.current}`);
  }
}
function hasArrived({ current, isAtStart, isAtEnd }, to, clicks) {
  if (to === "next" || to === "previous") return clicks > 0;
  return to === "last" ? isAtEnd === true : to === "first" || to === 1 ? isAtStart === true : current === to;
}
async function awaitPager(driver, within2, test) {
  let state = { count: 0, frame: driver.tabs.current.mainFrame() };
  for await (const _ of polls(driver.settings.timeoutMs)) {
    const place = within2 && await locate(driver, { type: "reveal", target: within2 }, "area");
    const frames = place ? [place.frame] : (await scanPage(driver.tabs.current, []))?.frames ?? [];
    const seen = await Promise.all(frames.map((frame) => lookIn(frame, place?.handle)));
    const count2 = seen.reduce((sum, one) => sum + one.count, 0);
    state = { ...seen.find((one) => one.count > 0) ?? { frame: state.frame }, count: count2 };
    if (await test(state)) break;
  }
  return state;
}
async function lookIn(frame, place) {
  const look = async () => ask(frame, "pagerState", place ?? await frame.locator(":root").elementHandle());
  return { count: 0, ...await unlessGone(frame.page(), look()), frame };
}

// src/engine/actions/pause.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var pauseAction = (driver, { ms }) => sleep2(ms, void 0, { signal: driver.settings.signal });

// src/engine/actions/keyboard.ts
var COPY = /^(Control|Meta|ControlOrMeta)\+[cx]$/;
var SELECT_ALL2 = /^(Control|Meta|ControlOrMeta)\+a$/;
var PASTE = /^((Control|Meta|ControlOrMeta)\+(Shift\+)?v|Shift\+Insert)$/i;
async function pressKeys(driver, keys, press3, field) {
  if (PASTE.test(keys)) await paste(driver, press3, field);
  else await (COPY.test(keys) ? copy(driver, press3) : driver.act(press3));
  if (!SELECT_ALL2.test(keys)) noteInput(driver, "key");
}
async function copy(driver, press3) {
  const frame = await focusedFrame(driver);
  const address = frame.page().url();
  await driver.act(press3);
  await awaitEffect(
    driver,
    async () => driver.clipboard.copiedAt >= driver.traffic.actionStartedAt || await isHandled(driver, frame, address, "copy") ? void 0 : { expected: "something to be copied", observed: "nothing is selected, and the page did not react to the key" }
  );
}
async function paste(driver, press3, field) {
  await field?.focus();
  const frame = await focusedFrame(driver);
  const address = frame.page().url();
  const { content, text } = driver.clipboard;
  await ask(frame, "willPaste", content);
  await driver.act(press3);
  await awaitEffect(driver, async () => {
    const inField = await unlessGone(frame.page(), ask(frame, "hasPastedInField"));
    if ((inField ?? await isHandled(driver, frame, address, "paste")) || hasSentRequest(driver)) return void 0;
    const problem2 = inField === void 0 ? "no field has the focus" : "the field did not take it";
    return { expected: "something to be pasted", observed: text === "" ? "nothing has been copied" : problem2 };
  });
}
async function isHandled(driver, frame, address, type) {
  return await hasReacted(driver, { frame }, address) || await unlessGone(frame.page(), ask(frame, "mayHandleUnseen", type)) !== false;
}
async function focusedFrame(driver) {
  const page = driver.tabs.current;
  for (const frame of (await scanPage(page, []))?.frames.slice(1) ?? [])
    if (await unlessGone(page, ask(frame, "holdsFocus"))) return frame;
  return page.mainFrame();
}

// src/engine/actions/press.ts
var pressAction = async (driver, { keys }) => {
  await settle(driver, "action", /Arrow|.\+/.test(keys));
  await pressKeys(driver, keys, () => driver.tabs.current.keyboard.press(keys));
};

// src/engine/actions/press-in.ts
var pressInAction = {
  purpose: () => "field",
  perform: (driver, { handle }, { keys }) => pressKeys(driver, keys, () => handle.press(keys, { timeout: driver.settings.timeoutMs }), handle)
};

// src/engine/actions/resize.ts
var resizeAction = (driver, { width, height }) => {
  const page = driver.tabs.current;
  return driver.act(() => page.setViewportSize({ width, height: height ?? page.viewportSize()?.height ?? width }));
};

// src/engine/actions/reveal.ts
var revealAction = {
  purpose: () => "thing",
  whenMissing: (driver, action, scan) => scrollOn(driver, action, scan).then(() => false),
  perform: async (driver, { frame, handle }) => await driver.act(() => ask(frame, "bringIntoView", handle))
};
async function scrollOn(driver, { target }, scan) {
  const page = driver.tabs.current;
  const queries = target.readings.map((reading) => ({ reading, purpose: "thing" }));
  await driver.act(async () => {
    if (!await scrollToFind(driver, scan, queries)) await unlessGone(page, ask(page.mainFrame(), "scrollAllDown"));
  });
}

// src/engine/actions/scroll.ts
var scrollAction = async (driver, { to, within: within2 }) => {
  await settle(driver, "action");
  if (!within2) return driver.act(() => ask(driver.tabs.current.mainFrame(), "scrollPage", to));
  const place = await locate(driver, { type: "reveal", target: within2 }, "area");
  await driver.elements.add(place);
  await driver.act(() => ask(place.frame, "scrollPlace", place.handle, to));
};

// src/engine/actions/search.ts
var searchAction = async (driver, { value, target }) => {
  const field = await locate(driver, { type: "fill", target, value }, "field");
  await fill6(driver, field, value);
  const button = (await askHandle(field.frame, "buttonBeside", field.handle)).asElement();
  await (button ? clickOn(driver, { handle: button, frame: field.frame, role: "button" }) : driver.act(() => field.frame.page().keyboard.press("Enter")));
};

// src/engine/actions/settle.ts
var settleAction = (driver) => settle(driver, "absence", true);

// src/engine/actions/submit.ts
var submitAction = {
  purpose: () => "submit",
  perform: async (driver, element) => {
    const refusal2 = await element.handle.evaluate(refusalOf2);
    await clickOn(driver, element);
    await settle(driver, "presence", true);
    await awaitEffect(driver, async () => {
      if (hasSentRequest(driver)) return void 0;
      const { frame, handle } = element;
      const error = refusal2 || await unlessGone(frame.page(), ask(frame, "formError", handle));
      const observed = refusal2 ? `the browser refuses it: ${refusal2}` : `it shows ${quote(error ?? "")}`;
      return error ? { expected: "the form to be submitted", observed } : void 0;
    });
  }
};
function refusalOf2({ form, formNoValidate }) {
  return form?.noValidate || formNoValidate ? void 0 : form?.querySelector(":invalid:not(fieldset)")?.validationMessage;
}

// src/engine/actions/tab.ts
var tabAction = async (driver, { move }) => {
  const { tabs } = driver;
  for await (const _ of polls(driver.settings.timeoutMs)) {
    if (tabs.all.length > 1 || move !== "newest" && move !== "close") break;
  }
  if (move === "first" || move === "previous" || move === "close") await settle(driver, "action");
  const tab = move === "first" ? tabs.all[0] : move === "previous" ? tabs.previous ?? tabs.current : tabs.all.length > 1 && tabs.all.at(-1);
  if (!tab) throw broken("a second tab", "only one is open");
  if (move === "close") await tabs.current.close();
  else tabs.use(tab);
  await tabs.current.bringToFront();
};

// src/engine/actions/type.ts
var typeAction = async (driver, { value }) => {
  await settle(driver, "action", true);
  const scan = await scanPage(driver.tabs.current, []);
  for (const frame of scan?.frames ?? []) {
    const handle = (await askHandle(frame, "focusedField")).asElement();
    if (handle && (frame === scan?.frames[0] || await ask(frame, "holdsFocus")))
      return typeAtFocus(driver, { handle, frame, role: "textbox", name: "" }, value);
  }
  const target = { phrase: "a field to type in", readings: [{ kind: "field" }] };
  await fill6(driver, await locate(driver, { type: "fill", target, value }, "field"), value);
};
async function typeAtFocus(driver, field, value) {
  const { frame, handle } = field;
  const wasUsedLast = await ask(frame, "wasTypedLast", handle);
  const { before, after, hasSelection } = await ask(frame, "aroundSelection", handle);
  const wasClickedLast = followsClickInField(driver);
  const info = await ask(frame, "fieldInfoForTyping", handle);
  if (info.editor) {
    await driver.elements.add(field);
    const goesAtEnd = wasClickedLast && !hasSelection && info.value !== "";
    return goesAtEnd ? fillEditor(driver, field, info, value, true) : typeInEditor(driver, field, value);
  }
  const isAtCaret = hasSelection || followsKey(driver) || wasUsedLast && !wasClickedLast;
  if (!isAtCaret || info.kind !== "text" || /date|time|month|week|color|range/.test(info.type))
    return fill6(driver, { ...field, info }, value, wasUsedLast);
  if (info.type === "password") driver.passwords.add(value);
  await fill6(driver, { ...field, info }, before + value + after);
  if (after) await unlessGone(frame.page(), ask(frame, "placeCaret", handle, after.length));
}

// src/engine/actions/upload.ts
import fs5 from "node:fs/promises";
import path7 from "node:path";
var COPY2 = 1;
var CHOOSERS = [
  "Browse",
  ...["Choose", "Select", "Add", "Attach", "Browse"].flatMap(
    (verb) => ["file", "files", "a file"].map((noun) => `${verb} ${noun}`)
  )
];
var uploadAction = {
  purpose: () => "file",
  whenMissing: uploadNearby,
  perform: (driver, element, { files }) => upload(driver, element, files)
};
async function uploadNearby(driver, action, { state }) {
  if (!isAtRest(driver, state, "presence")) return false;
  const { target, files } = action;
  const isNamed = target.readings.some(({ name, selector }) => name ?? selector);
  const readings = isNamed ? target.readings.flatMap(({ name, literal: literal3, scope }) => name ? { name, literal: literal3, scope } : []) : target.readings.flatMap(({ scope }) => CHOOSERS.map((name) => ({ name, scope })));
  const found = await findNow(driver, action, readings, isNamed ? "thing" : "file");
  const handle = found && (isNamed ? (await askHandle(found.frame, "zoneFor", found.handle)).asElement() : found.handle);
  if (!found || !handle) return false;
  await driver.elements.add(found);
  const isInput = await handle.getAttribute("type") === "file";
  await upload(driver, { ...found, handle, role: isInput ? "file" : found.role }, files);
  return true;
}
async function upload(driver, field, files) {
  const { folder } = driver.settings;
  if (folder === void 0) throw broken("a step that needs no local file", "these steps may not upload one");
  const paths = files.map((file) => path7.resolve(folder, file));
  const timeout = driver.settings.timeoutMs;
  const input = field.role === "file" ? field.handle : await inputBehind(driver, field);
  if (!input) return drop(driver, field, paths);
  if (paths.length > 1 && await input.getAttribute("multiple") === null)
    throw broken(`${labelOf(field)} to take ${paths.length} files`, "it takes one at a time");
  await driver.act(() => input.setInputFiles(paths, { timeout }));
  await expectEffect(driver, {
    control: { handle: input, frame: await input.ownerFrame() ?? field.frame },
    effect: { kind: "uploaded" },
    missFor: () => ({
      expected: `${labelOf(field)} to take the file`,
      observed: "it is empty, and the page neither shows the file nor has sent it"
    })
  });
}
async function inputBehind(driver, field) {
  const { frame, handle } = field;
  const isButton = /^(button|link|menuitem)$/.test(field.role);
  const own = isButton ? null : (await askHandle(frame, "fileInputIn", handle)).asElement();
  if (own) return own;
  const opened = frame.page().waitForEvent("filechooser", { timeout: driver.settings.timeoutMs }).catch(() => void 0);
  await clickOn(driver, field);
  await settle(driver, "presence", true);
  const hasOpened = await Promise.race([opened, void 0]);
  if (!hasOpened && await unlessGone(frame.page(), ask(frame, "acceptsDrop", handle))) return void 0;
  const captioned = !hasOpened && !isButton && (await askHandle(frame, "fileInputAfter", handle)).asElement();
  if (captioned) return captioned;
  const chooser = await opened;
  if (!chooser) throw broken(`${labelOf(field)} to ask for a file`, "a click on it opened no file chooser");
  return chooser.element();
}
async function drop(driver, field, files) {
  const page = field.frame.page();
  await Promise.all(files.map((file) => fs5.access(file)));
  await field.handle.scrollIntoViewIfNeeded({ timeout: driver.settings.timeoutMs });
  const box = await field.handle.boundingBox();
  if (!box) throw broken(`${labelOf(field)} to be usable`, "it cannot be brought into view");
  const where = {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    data: { items: [], files, dragOperationsMask: COPY2 }
  };
  const session = await page.context().newCDPSession(page);
  await driver.act(async () => {
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, ...where });
  }).finally(() => session.detach());
  await settle(driver, "presence", true);
  await awaitEffect(
    driver,
    async () => hasSentRequest(driver) || await unlessGone(page, ask(field.frame, "hasDrawnAnswer")) !== false ? void 0 : { expected: `${labelOf(field)} to take the file`, observed: "the page neither shows the file nor has sent it" }
  );
}

// src/engine/actions/visit.ts
var visitAction = {
  purpose: () => "visit",
  whenMissing: (driver, { target, unless }, scan) => unless ? holdsAtRest(driver, unless) : isOnPage(driver, target, scan),
  async perform(driver, element, { unless }) {
    if (!(unless && await holdsAtRest(driver, unless))) await clickOn(driver, element);
  }
};
async function isOnPage(driver, { readings, isProvisional }, scan) {
  if (isProvisional) return false;
  const page = driver.tabs.current;
  const segment = squash(
    new URL(page.url()).pathname.replace(/(\/|\.\w+)$/, "").split("/").pop() ?? ""
  );
  return segment !== "" && isAtRest(driver, scan.state, "action") && readings.some(({ name = "" }) => pageWords(name).includes(segment));
}

// src/engine/actions/table.ts
var ELEMENT_ACTIONS = {
  choose: chooseAction,
  click: clickAction,
  drag: dragAction,
  fill: fillAction,
  focus: focusAction,
  hover: hoverAction,
  "press-in": pressInAction,
  reveal: revealAction,
  select: selectAction,
  submit: submitAction,
  toggle: toggleAction,
  upload: uploadAction,
  visit: visitAction
};
var PAGE_ACTIONS = {
  check: checkAction,
  "click-away": clickAwayAction,
  dialog: dialogAction,
  history: historyAction,
  "log-in": logInAction,
  open: openAction,
  paginate: paginateAction,
  pause: pauseAction,
  press: pressAction,
  resize: resizeAction,
  scroll: scrollAction,
  search: searchAction,
  settle: settleAction,
  tab: tabAction,
  type: typeAction
};
function elementHandler(type) {
  return ELEMENT_ACTIONS[type];
}
function pageHandler(type) {
  return PAGE_ACTIONS[type];
}

// src/engine/actions/perform.ts
async function perform(driver, clause, healer) {
  await driver.effects.finishInput(clause.options);
  driver.effects.isCheckNext = clause.isCheckNext;
  return performClause(driver, clause, healer).finally(() => driver.effects.stopIfUndone());
}
async function performClause(driver, clause, healer) {
  const { options, optional } = clause;
  if (acts(clause)) driver.dialogs.plan(clause.answers);
  const onElements = options.filter((option) => isElementAction(option));
  const wasElement = healer?.recall(onElements) !== void 0;
  const onPage = options.find(
    (option) => !isElementAction(option) && (!wasElement || option.type === "dialog")
  );
  const deadline = Date.now() + driver.settings.timeoutMs;
  if (onPage?.type === "dialog" && onElements.length > 0) await settle(driver, "presence", true);
  const isAnswered = onPage?.type === "dialog" && driver.dialogs.hasUnclaimed(driver.traffic.actionStartedAt);
  while (onElements.length > 0 && !isAnswered) {
    const first = onElements[0];
    const element = await resolve(driver, onElements, {
      purposeOf,
      whenMissing: async (scan) => await elementHandler(first.type).whenMissing?.(driver, first, scan) ?? false,
      mayBeAbsent: optional || Boolean(onPage),
      healer,
      timeoutMs: Math.max(0, deadline - Date.now())
    });
    if (!element) break;
    if (element.action.joinsNext) driver.dialogs.plan(clause.answersIfJoined);
    try {
      await onElement(driver, element);
      return element.action;
    } catch (error) {
      const wasRedrawn = isGone(error) && messageOf(error).includes("not attached");
      if (!wasRedrawn || Date.now() > deadline) throw explained(driver, error, element);
      driver.elements.forgetAction();
    } finally {
      driver.effects.release(element.handle);
    }
  }
  if (onPage && /^(open|history|tab|check)$/.test(onPage.type)) await driver.effects.endWatches();
  if (onPage?.type === "check" && optional) return await holdsAtRest(driver, onPage.check) ? onPage : void 0;
  driver.elements.actionStarts();
  if (onPage) await pageHandler(onPage.type)(driver, onPage, optional);
  else if (optional) driver.notes.push(`${onElements.at(-1)?.target.phrase} was not shown`);
  return onPage;
}
function actOn(driver, element) {
  return onElement(driver, element).catch((error) => {
    throw explained(driver, error, element);
  });
}
async function onElement(driver, element) {
  await driver.effects.endWatches(element.frame);
  driver.elements.actionStarts();
  await driver.elements.add(element);
  return elementHandler(element.action.type).perform(driver, element, element.action);
}
function purposeOf(action) {
  return elementHandler(action.type).purpose(action);
}
function explained(driver, error, element) {
  const log = messageOf(error);
  if (error instanceof Stop || !/Timeout \d+ms exceeded|not attached/.test(log)) return error;
  const expected = `${labelOf(element)} to be usable`;
  if (/action done/.test(log)) return broken("the next page to load", "it did not answer in time");
  driver.elements.forgetLast();
  const reasons = [
    [/intercepts pointer events/, "it stays covered by something else"],
    [/not enabled/, "it stays disabled"],
    [/not editable/, "it stays read-only"],
    [/not stable/, "it keeps moving"],
    [/not attached/, "the page keeps redrawing it"],
    [/not visible|outside of the viewport/, "it cannot be brought into view"]
  ];
  return broken(expected, reasons.find(([sign]) => sign.test(log))?.[1] ?? "the page did not respond in time");
}

// src/engine/model/next-move.ts
var MOST_LISTED2 = 120;
var schema = object({
  reason: string().describe("One short sentence"),
  action: _enum([...MOVE_TYPES, "done", "look", "give_up"]),
  element: number().describe("Its number, or 0 for none"),
  value: string().describe(
    "The text to type, option to select or key to press. For drag, the number of the element to drop on. For scroll with no element: up, down, top or bottom. Otherwise empty"
  ),
  unique: boolean().optional().describe("You made the text up, and the app would refuse it a second time"),
  confidence: number().describe("From 0 to 1")
});
var SYSTEM = `You carry out one step of a browser test, one action at a time, and see the page again after each.
Choose the next action on a numbered element. Do nothing that the step does not ask for. To type a hidden value again, write it as you see it, such as \${name} or [email 1].
Answer done once the actions so far have carried out the step, look if you need a screenshot, and give_up if this page does not allow the step.`;
async function nextMove(maskedModel, driver, request) {
  const { goal, done, elements, listing, page } = request;
  const listed = shortlist(elements, goal, MOST_LISTED2);
  const isPart = listed.length === MOST_LISTED2 ? " (not all of them; scroll for others)" : "";
  const ask2 = (withPicture) => {
    const prompt = `The page's text${page.isCut ? " (only its start)" : ""}:
${JSON.stringify(page.text)}

Elements${isPart}:
${maskedModel.list(listed, withPicture, goal)}

Step: ${goal}

Actions so far:
${done.join("\n") || "none"}`;
    const question = withPicture ? { system: SYSTEM + POINTING, schema: schema.extend(POINT) } : { system: SYSTEM, schema };
    return maskedModel.ask(driver, { ...question, prompt }, withPicture);
  };
  try {
    let answer = await ask2(false);
    const resolvedBy = answer.action === "look" ? "vision" : "model";
    if (resolvedBy === "vision") answer = await ask2(true);
    const { action, value, confidence } = answer;
    const numbered = listed[answer.element - 1];
    const mayBePassword = value !== "" && action !== "scroll" && (!numbered || secretKindOf(numbered));
    const reason = clip(mayBePassword ? answer.reason.replaceAll(value, REDACTED) : answer.reason, 200);
    if (action === "give_up" || action === "look")
      return {
        action: "stop",
        problem: `the model found no way: ${reason}`,
        isPageAtFault: action === "give_up" && isConfident(confidence)
      };
    if (!isConfident(confidence)) {
      return {
        action: "stop",
        problem: `for review: the model suggests ${action}${numbered ? ` on ${labelOf(numbered)}` : ""}, but with confidence ${confidence}: ${reason}`
      };
    }
    if (action === "done") return { action, resolvedBy };
    if (action === "scroll" && answer.element === 0)
      return { action, element: void 0, value: directionOf(value) ?? "down", elements, resolvedBy };
    const point = pointIn(answer);
    const chosen = point ? await pointAt(driver, listing, point) : numbered && { element: numbered, elements };
    if (!chosen) {
      const what = point ? `pointed at x=${point.x} y=${point.y}, where there is nothing to use` : void 0;
      return {
        action: "stop",
        problem: `the model ${what ?? `named element ${answer.element}, but was given ${listed.length}`}`
      };
    }
    const onto = action === "drag" && /^\d+$/.test(value) ? listed[Number(value) - 1] : void 0;
    const hasValue = /^(type|select|press|drag)$/.test(action);
    return { action, ...chosen, value: hasValue ? value : void 0, onto, isUnique: answer.unique, resolvedBy };
  } catch (error) {
    return { action: "stop", problem: messageOfModelError(error) };
  }
}

// src/engine/model/typed-values.ts
var NAME_OF_ACCOUNT = /user ?_?(name|id)|^user$|login|handle|nick ?name|screen name|account name|slug|subdomain/i;
var SIGNING_IN = /\b(log|sign)\w* ?(in|on)\b/i;
var SIGNING_UP = /\b(sign\w* ?up|regist\w+|creat\w+|new)\b/i;
function originOf(value, field, { goal, pageText: pageText2, isUnique }) {
  if (!value.trim() || variablesIn(value).length > 0 || /^\[.*\]$/.test(value) || shows(goal, value)) return "given";
  if (shows(pageText2, value)) return "copied";
  if (secretKindOf(field) === "password") return "password";
  if (SIGNING_IN.test(goal) && !SIGNING_UP.test(goal)) return "given";
  const { name = "", field: sentAs = "", type } = field.description;
  if (type === "search" || /search|filter/i.test(name)) return "given";
  const isAccountName = [name, sentAs].some((words) => NAME_OF_ACCOUNT.test(words));
  const isWellFormed = /^[\w.-]{3,}$/.test(value) && !/\b(invalid|wrong|too \w+|taken|existing)\b/i.test(goal);
  return domainOfEmail(value) || isAccountName && isWellFormed || isUnique && value.length >= 3 ? "unique" : "given";
}
function shows(text, value) {
  const folded = foldCase(text);
  return spansOf(folded, foldCase(value), (span) => standsAlone(folded, span, /[\p{L}\p{N}]/u)).length > 0;
}

// src/engine/goal.ts
var MOST_MOVES2 = 25;
var WHOLE_PAGE = { element: { tag: "html" }, shared: [], others: [] };
function hasPlanFor(healer, sentence) {
  const { remembered, generalise } = healer.settings;
  return remembered?.goal === generalise(sentence) && remembered.plan !== void 0;
}
async function runGoal(session, healer, sentence, values, limits) {
  const run = new GoalRun(session, healer, healer.settings.generalise(sentence), values, limits);
  const plan = hasPlanFor(healer, sentence) ? healer.settings.remembered?.plan : void 0;
  if (!plan?.length || !await run.replay(plan)) await run.finishWithModel();
  Object.assign(healer.learned, { goal: run.goal, plan: run.made });
}
function stop(observed, isPageAtFault = false) {
  return new Stop("broken", {
    expected: "the step to be carried out",
    observed,
    notFiled: isPageAtFault ? void 0 : "not_understood"
  });
}
var GoalRun = class {
  goal;
  made = [];
  /** The moves so far in words, for the model. */
  #log = [];
  #session;
  #healer;
  #values;
  #limits;
  #listing;
  constructor(session, healer, goal, values, limits) {
    this.#session = session;
    this.#healer = healer;
    this.goal = goal;
    this.#values = values;
    this.#limits = limits;
    this.#listing = { purpose: "click", scopes: [void 0], generalise: healer.settings.generalise };
  }
  /** Makes the remembered moves for as long as they fit the page, and says whether that was all of them. */
  async replay(plan) {
    const healer = this.#healer;
    for (const known of plan) {
      const elements = await this.#lookAround(known);
      if (known.element.tag === WHOLE_PAGE.element.tag) {
        await this.#make({ ...known, element: void 0 }, {});
        continue;
      }
      const match = await findAgain(known, { words: this.goal, elements, generalise: healer.settings.generalise });
      if (!match || known.copied && !shows(await this.#pageText(), known.value ?? "")) return false;
      const move = { ...known, element: Object.assign(match.element, { at: known.at }) };
      const isRenamed = match.element.description.name !== known.element.name;
      if (isRenamed && (!healer.settings.mayHeal || harmOf(move, this.goal, this.#log.join()))) return false;
      this.#limits?.objectionTo(move);
      const { among, mark, twin, copied } = known;
      const element = await this.#make(move, { among, mark, twin, copied });
      const before = labelOf({ role: match.element.role, name: known.element.name ?? "" });
      if (isRenamed && element) healer.substitutions.push({ element, before, evidence: match.evidence });
      healer.reached("memory");
    }
    healer.reached("memory");
    return true;
  }
  async finishWithModel() {
    const { maskedModel } = this.#healer.settings;
    if (!maskedModel) throw stop("the page has changed since a model worked this step out, and no model is set");
    const situations = [];
    for (; ; ) {
      const elements = await this.#lookAround();
      const page = await maskedModel.read(this.#session.driver);
      const request = { goal: this.goal, done: this.#log, elements, listing: this.#listing, page };
      const answer = await nextMove(maskedModel, this.#session.driver, request);
      if (answer.action === "stop") throw stop(answer.problem, answer.isPageAtFault);
      this.#healer.reached(answer.resolvedBy);
      if (answer.action === "done") break;
      if (this.made.length === MOST_MOVES2) throw stop(`it was not done after ${MOST_MOVES2} actions`);
      const { move, isCopied } = await this.#withValue(answer, maskedModel);
      const situation = describeMove(move) + page.text + maskedModel.list(elements, true);
      const isStuck = situations.filter((earlier) => earlier === situation).length === 2;
      situations.push(situation);
      const objection = isStuck ? "it keeps doing so" : harmOf(move, this.goal, this.#log.join()) ?? this.#limits?.objectionTo(move);
      if (objection) throw refusal(move, objection);
      const choice = { words: this.goal, elements: answer.elements, generalise: this.#listing.generalise };
      const marks = move.element && await marksOf(move.element, choice);
      await this.#make(move, { ...marks, copied: isCopied || void 0 });
    }
    if (this.made.length === 0) throw stop("the model says that it is done, but nothing was done");
    const unfinished = this.#limits?.unfinished?.();
    if (unfinished) throw stop(`the model says that it is done, but ${unfinished}`);
  }
  async #lookAround(known) {
    const { driver } = this.#session;
    await settle(driver, "absence", true);
    const address = driver.tabs.current.url();
    if (this.made.length > 0 && !this.#session.isOwn(address)) throw stop(`it led outside the app, to ${address}`);
    if (known && hasDigestOfRows(known)) return listControls(driver, "click", [void 0], this.#listing.generalise);
    return listChoices(driver, this.#listing, known?.element);
  }
  async #pageText() {
    const scan = await scanPage(this.#session.driver.tabs.current, []);
    return this.#healer.settings.generalise(scan ? await pageText(scan) : "");
  }
  /** The model's move with its value as memory keeps it: a made-up password or unique value becomes a variable. */
  async #withValue(answer, maskedModel) {
    const { action, element, onto, isUnique } = answer;
    if (answer.value === void 0 || !element) return { move: answer, isCopied: false };
    if (onto) return { move: { ...answer, value: nameOfPlace(onto) }, isCopied: false };
    const given = [this.goal, ...this.made.map(({ value: value2 }) => value2), ...element.details?.options ?? []];
    const value = maskedModel.unmask(answer.value, given.join("\n"));
    if (action !== "type") return { move: { ...answer, value }, isCopied: false };
    const origin2 = originOf(value, element, { goal: this.goal, pageText: await this.#pageText(), isUnique });
    const makeUp = { password: () => this.#values.addMadeUp(value), unique: () => this.#values.addUnique(value) };
    const kept = origin2 === "password" || origin2 === "unique" ? makeUp[origin2]() : value;
    return { move: { ...answer, value: kept }, isCopied: origin2 === "copied" };
  }
  /** Makes a move, remembers it, and gives the element that it was made on. */
  async #make(move, marks) {
    const { driver } = this.#session;
    const { generalise } = this.#healer.settings;
    const { element: chosen, value } = move;
    const objection = objectionTo(move, this.goal, this.#session);
    if (objection) throw refusal(move, objection);
    const action = actionOfMove(move.action, chosen?.name ?? "", fillIn(value ?? "", this.#values.lookup));
    const made = { action: move.action, value: value || void 0, ...marks };
    let element;
    if (action.type === "scroll" || !chosen) {
      await pageHandler("scroll")(driver, { type: "scroll", to: directionOf(value) ?? "down" }, false);
      this.made.push({ ...made, ...WHOLE_PAGE });
    } else {
      element = await acquire(chosen, action);
      if (!element?.snapshot) throw stop("the page changed while the next action was being chosen");
      const point = chosen.at ?? (/click|hover/.test(action.type) ? chosen.details?.inside : void 0);
      await (point ? actAt(driver, element, point) : actOn(driver, element));
      this.made.push({ ...made, at: chosen.at, ...generalise(element.snapshot) });
    }
    this.#log.push(describeMove(move));
    driver.notes.push(describeMove(move));
    return element;
  }
};
function refusal(move, objection) {
  return stop(`the next action would be to ${describeMove(move)}, but ${objection}`);
}
function describeMove({ action, element, value }) {
  if (!element) return `${action} ${value}`;
  const row = rowOf(element);
  return [
    action,
    labelOfChoice(element),
    row && `in the row "${row}"`,
    value && `${action === "drag" ? "onto" : "with"} "${value}"`
  ].filter(Boolean).join(" ");
}
function nameOfPlace({ description: { name, id, testId }, role }) {
  if (name && !(role === "text" && (id ?? testId))) return name;
  return testId ? `testid=${testId}` : id ? `css=#${id}` : "";
}

// src/engine/model/evidence.ts
var LONGEST_PAGE = 2e4;
var MOST_STATES = 60;
async function evidenceOf(maskedModel, driver) {
  const page = driver.tabs.current;
  const { text, isCut } = await maskedModel.read(driver, LONGEST_PAGE);
  const scan = await scanPage(page, []);
  const notices = (scan && await unlessGone(page, noticesOf(driver, scan))) ?? [];
  const elements = await listChoices(driver, { purpose: "thing", scopes: [void 0], generalise: (data) => data });
  const stateful = elements.filter(hasState);
  const states = stateful.slice(0, MOST_STATES).map((element) => {
    const row = rowOf(element);
    return maskedModel.stateOf(element) + (row ? `, in the row ${maskedModel.short(row, 80)}` : "");
  });
  const title = await unlessGone(page, page.title()) ?? "";
  const parts = [
    [`Fields, controls and pictures${stateful.length > MOST_STATES ? " (only the first)" : ""}`, states],
    ["Messages since the last action", notices.map((notice) => maskedModel.short(notice, 300))],
    ["Title and path", [maskedModel.short(title, 200), maskedModel.short(new URL(page.url()).pathname, 200)]]
  ];
  const more = parts.filter(([, lines]) => lines.length > 0).map(([name, lines]) => `${name}:
${lines.join("\n")}`);
  return {
    prompt: [`The page's text${isCut ? " (only its start)" : ""}:
${JSON.stringify(text)}`, ...more].join("\n\n"),
    text: [text, ...parts.flatMap(([, lines]) => lines.flatMap(withQuotedParts))].join("\n"),
    isCut
  };
}
function hasState({ info, checked, disabled, description: { name, tag, path: path9 = "" }, details }) {
  const isPicture = Boolean(name) && (tag === "img" || /\bsvg\b/.test(path9) || details?.drawing !== void 0);
  return info !== void 0 || checked !== void 0 || disabled || isPicture;
}
function withQuotedParts(line) {
  return [line, ...(line.match(/"(?:[^"\\]|\\.)*"/g) ?? []).map((part) => String(JSON.parse(part)))];
}

// src/engine/model/judge.ts
var schema2 = object({
  quote: string().describe("The words of the page's text that decide it, copied exactly. Put \u2026 between passages"),
  reason: string().describe("One short sentence"),
  verdict: _enum(["true", "false", "cannot_tell"]),
  confidence: number().describe("From 0 to 1")
});
var SYSTEM2 = `You judge whether a statement about a web page is true, from what the page shows.
Quote the words on the page that decide it or, if a picture or an absence decides it, the words nearest to that place. If the page does not show enough, answer cannot_tell.`;
function askAbout(model, driver, claim, page, withPicture) {
  return model.ask(driver, { system: SYSTEM2, schema: schema2, prompt: `Statement: ${claim}

${page.prompt}` }, withPicture);
}
async function judge(maskedModel, driver, statement) {
  await settle(driver, "absence", true);
  const page = await evidenceOf(maskedModel, driver);
  const ask2 = (claim, withPicture, soFar = "") => askAbout(maskedModel, driver, claim, page, withPicture).catch((error) => {
    throw undecided(statement, soFar + messageOfModelError(error));
  });
  let answer = await ask2(statement, false);
  const resolvedBy = answer.verdict === "cannot_tell" ? "vision" : "model";
  if (resolvedBy === "vision")
    answer = await ask2(statement, true, `the model could not tell from the text (${clip(answer.reason, 200)}), and `);
  if (answer.verdict === "cannot_tell" || !isConfident(answer.confidence))
    throw undecided(statement, `the model could not tell: ${clip(answer.reason, 300)}`);
  const words = quotationIn(answer, page);
  if (words === void 0)
    throw undecided(statement, `the model quoted ${quote(clip(answer.quote.trim(), 200))}, which is not on the page`);
  if (answer.verdict === "false") throw failure(statement, words, answer);
  const problem2 = pageProblem(driver);
  if (problem2) throw undecided(statement, problem2);
  if (page.isCut && /\b(no|not|none|never|nothing|without|only|all|every|each|sorted|ordered)\b|n't/i.test(statement))
    throw undecided(statement, "the page is too long for the model to read whole");
  const denial = await ask2(`It is not the case that ${statement}`, resolvedBy === "vision");
  if (denial.verdict !== "false")
    throw undecided(statement, "the model agreed with the statement, but did not reject its denial");
  return { quote: words, resolvedBy };
}
async function confirmAbsence(maskedModel, driver, checks, sentence) {
  const all = checks.flatMap(singleChecks);
  const judged = all.filter(alsoNeedsJudging);
  if (judged.length === 0) return;
  const expectations = judged.map((check) => checkHandler(check.kind).expectation(check));
  const statement = judged.length === all.length && sentence || `Expect ${expectations.join(", and ")}`;
  const page = await driver.watchdog.guard(evidenceOf(maskedModel, driver));
  const ask2 = (withPicture) => askAbout(maskedModel, driver, statement, page, withPicture).catch((error) => {
    const problem2 = messageOfModelError(error);
    if (!withPicture) driver.notes.push(`no model has confirmed this: ${problem2}`);
    return void 0;
  });
  const answer = await ask2(true) ?? await ask2(false);
  if (answer?.verdict !== "false" || !isConfident(answer.confidence)) return;
  const words = quotationIn(answer, page);
  throw words === void 0 ? undecided(statement, `the model disagrees, but quotes nothing that is on the page: ${clip(answer.reason, 300)}`) : failure(statement, words, answer);
}
function undecided(statement, observed) {
  return new Stop("broken", {
    expected: `a verdict on: ${statement}`,
    observed,
    hint: "Give it a check, or say it more exactly",
    notFiled: "not_understood"
  });
}
function failure(statement, words, { reason }) {
  const observed = `the page shows ${quote(words)}. A model's judgement: ${clip(reason, 300)}`;
  return new Stop("failed", { expected: statement, observed });
}
function quotationIn(answer, { text }) {
  const unquoted = (words) => words.trim().replace(/^["'“](.*)["'”]$/s, "$1");
  const whole = unquoted(answer.quote).replaceAll("\\n", "\n");
  const passages = whole.split(/…|\.\.\.|\n| \| |[,;] /).map(unquoted).filter(squash);
  const isThere = isQuotation(whole, text) || passages.length > 1 && passages.every((one) => isQuotation(one, text));
  return isThere ? clip(whole.replaceAll("\n", " "), 300) : void 0;
}
function isQuotation(words, page) {
  const spaced = (text) => ` ${wordsOf(text).join(" ")} `;
  const isWhole = spaced(page).includes(spaced(words)) || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(words);
  const isEnough = squash(words).length >= 4 || /\d/.test(words) && /[\p{Sc}%]/u.test(words) || squash(words) !== "" && page.split("\n").some((line) => squash(line) === squash(words));
  return includesText(page, words) && isWhole && isEnough;
}

// src/engine/beyond-grammar.ts
function notUnderstood(what) {
  return new Stop("broken", {
    expected: `${what === "step" ? "a step" : "an assertion"} that Tracewire understands`,
    observed: "these words are beyond its grammar, and no model is set",
    hint: what === "step" ? "Say what to do on the page, as in: Click 'Place order'" : "Give it a check, or quote the text, as in: 'Thank you' is shown",
    notFiled: "not_understood"
  });
}
async function beyondGrammar(session, healer, words, values, limits) {
  const { driver } = session;
  const action = clickOnOwnWords(words);
  const wasControl = healer.recall([action]) !== void 0;
  const looksOnce = !wasControl && healer.settings.maskedModel !== void 0;
  if (looksOnce) await settle(driver, "presence", true);
  const whenMissing = async () => looksOnce;
  const control = await resolve(driver, [action], { purposeOf, healer, whenMissing, mayBeAbsent: !wasControl });
  return control ? actOn(driver, control) : askModel(session, healer, words, values, limits);
}
async function askModel(session, healer, words, values, limits) {
  if (!healer.settings.maskedModel) throw notUnderstood("step");
  const mood = moodOf(words);
  if (mood === "goal") return runGoal(session, healer, words, values, limits);
  const { driver } = session;
  const boxes = mood === "either" ? await listControls(driver, "toggle", [void 0], (data) => data) : [];
  const namesBox = mood === "either" && limits !== void 0 && healer.missed !== void 0;
  if (boxes.length === 0 && !namesBox) return judgeStep(session, healer, words);
  const { actionStartedAt } = driver.traffic;
  const onlyTicks = {
    ...limits,
    objectionTo: (move) => /^(check|scroll)$/.test(move.action) ? limits?.objectionTo(move) : "the step says to check"
  };
  return runGoal(session, healer, words, values, onlyTicks).catch((error) => {
    if (!(error instanceof Stop) || namesBox || driver.traffic.actionStartedAt !== actionStartedAt) throw error;
    return judgeStep(session, healer, words);
  });
}
async function judgeStep({ driver }, healer, words) {
  const { quote: quote2, resolvedBy } = await judge(healer.settings.maskedModel, driver, words);
  healer.reached(resolvedBy);
  driver.notes.push(`a model found this true, since the page shows '${quote2}'`);
}

// src/engine/assertions.ts
async function checkAssertions(assertions, driver, values, maskedModel) {
  const bound = [];
  for (const assertion of assertions)
    bound.push(
      await checksOf(driver, assertion, values).then(
        (checks) => ({ checks }),
        (error) => ({ error })
      )
    );
  const all = bound.flatMap(({ checks = [] }) => checks);
  const misses = all.length > 0 ? await driver.watchdog.guard(verify(driver, all)) : [];
  const outcomes = [];
  for (const [index, { checks, error }] of bound.entries()) {
    const { text, check } = assertions[index];
    const own = checks?.flatMap((one) => misses[all.indexOf(one)] ?? []);
    const miss = own?.find(({ isProvisional }) => !isProvisional) ?? own?.[0];
    if (maskedModel && !error && !check && (!checks || miss?.isProvisional)) {
      const judged = driver.watchdog.guard(judge(maskedModel, driver, fillIn(text, values.lookup)));
      outcomes.push(await judged.catch((stop2) => ({ error: stop2 })));
    } else if (maskedModel && checks && !check && !miss) {
      const confirmed = confirmAbsence(maskedModel, driver, checks, fillIn(text, values.lookup));
      outcomes.push({ error: await confirmed.catch((stop2) => stop2) });
    } else outcomes.push({ error: error ?? (checks ? miss && stopFor(miss) : notUnderstood("assertion")) });
  }
  return outcomes;
}
async function checksOf(driver, { text, check }, values) {
  if (check) return [bindCheck(check, values.lookup)];
  const { condition, checks } = parseAssertion(text, values.lookup) ?? {};
  return condition && !await driver.watchdog.guard(holdsAtRest(driver, condition)) ? [] : checks;
}

// src/engine/capture.ts
function pick2(text, pattern) {
  if (!pattern) return text.trim() || void 0;
  const match = new RegExp(pattern).exec(text);
  return match?.[1] ?? match?.[0];
}
async function captureFromPage(driver, from, pattern) {
  for await (const isLast of polls(driver.settings.timeoutMs)) {
    const page = driver.tabs.current;
    const scan = await scanPage(page, [], true);
    if (!scan || !(isLast || isAtRest(driver, scan.state, "presence"))) continue;
    const texts2 = await unlessGone(page, sourcesOf(driver, from, Boolean(pattern), scan));
    if (!texts2) continue;
    const values = new Set(texts2.flatMap((text) => pick2(text, pattern) ?? []));
    return values.size === 1 ? [...values][0] : void 0;
  }
  return void 0;
}
async function sourcesOf(driver, from, hasPattern, scan) {
  if (!from || /^the page$/i.test(from.phrase)) return hasPattern ? [await pageText(scan)] : [];
  if (/^(the )?(current |page )?(url|address)$/i.test(from.phrase)) return [driver.tabs.current.url()];
  const labels = from.readings.flatMap(({ name, scope }) => name && !scope ? [name] : []);
  for (const label of labels) {
    const values = (await Promise.all(scan.frames.map((frame) => ask(frame, "valuesLabelled", label)))).flat();
    if (values.length > 0) return values;
  }
  if (hasPattern) return textsOf(driver, from, scan);
  const unnamed = { ...from, readings: from.readings.filter(({ name }) => name === void 0) };
  return (await readAll((await matchesOf(driver, unnamed, "area")).elements)).map(({ text }) => text);
}
async function capture(driver, captures, values) {
  for (const { name, from, matches } of captures) {
    const value = await driver.watchdog.guard(
      captureFromPage(driver, from ? targetOfHint(from, values.show) : void 0, matches)
    );
    values.set(name, value);
    if (value === void 0) driver.notes.push(`found no single value to capture as \${${name}}`);
  }
}

// src/engine/healing/step-healer.ts
var METHODS = ["page", "memory", "model", "vision"];
var StepHealer = class {
  settings;
  learned = {};
  substitutions = [];
  resolvedBy = "page";
  /** Why a model was no help, for the failure's message. */
  problem;
  /** The element that memory or a model gave last. */
  latest;
  /** The target for which no single element was found, if that is why the step stopped. */
  missed;
  constructor(settings) {
    this.settings = settings;
  }
  reached(resolvedBy) {
    if (METHODS.indexOf(resolvedBy) > METHODS.indexOf(this.resolvedBy)) this.resolvedBy = resolvedBy;
  }
  /** What the last passing run did for one of these actions. */
  recall(actions) {
    const { remembered, generalise } = this.settings;
    return actions.flatMap((action) => {
      const target = remembered?.targets?.find(
        (known) => known.action === action.type && known.words === generalise(action.target.phrase)
      );
      return target ? [{ action, target }] : [];
    })[0];
  }
  /**
   * Whether the element was a different control in the last passing run. A loose match may pick one when the real
   * target is gone.
   */
  isKnownAsAnother(actions, { name }) {
    return this.recall(actions)?.target.others.includes(this.settings.generalise(name)) ?? false;
  }
  /** Whether a model may choose among elements that fit equally well. Not if the words found one last time. */
  mayBreakTie(actions) {
    return this.#isOpen(actions) && Boolean(this.settings.maskedModel ?? this.recall(actions));
  }
  /** A model has found nothing for a description either, so the reading is wrong and waiting will not help. */
  hasGivenUp(actions) {
    return this.problem !== void 0 && isProse(likeliest(actions)) && !this.recall(actions);
  }
  /** Adds what memory and the model made of it to the stop for a missing or ambiguous target. */
  explain(driver, stop2, actions, isTie) {
    const action = likeliest(actions);
    stop2.miss.hint = [this.problem, stop2.miss.hint].filter(Boolean).join(". ") || void 0;
    if (hasAppFailed(driver)) return stop2;
    this.missed = { action, isTie };
    const known = this.recall(actions)?.target;
    const lacksModel = known?.among !== void 0 && !this.settings.maskedModel;
    if (lacksModel) stop2.miss.hint = "The page has changed since a model made this choice, and no model is set";
    if (lacksModel || isProse(action) && !known) stop2.miss.notFiled = "not_understood";
    return stop2;
  }
  #isOpen(actions) {
    const known = this.recall(actions);
    return known?.target.found_as === void 0 && namingOf(known?.action ?? likeliest(actions)) !== "named";
  }
  found(element, reading) {
    this.#learn(element, reading.scope !== void 0, this.settings.generalise(element.snapshot?.element.name ?? ""));
  }
  async fromMemory(driver, actions, purposeOf2) {
    const known = this.recall(actions);
    if (!known) return void 0;
    const { action, target } = known;
    const { generalise, mayHeal } = this.settings;
    const purpose = purposeOf2(action);
    if (this.#isOpen(actions) && !target.scoped) return this.#chosenBefore(driver, action, target, purpose);
    if (!mayHeal) return void 0;
    const match = await recogniseRenamed(driver, action, target, { purpose, scopes: [void 0], generalise });
    if (match) return this.#substitute(driver, match.element, action, target, match.evidence, "memory");
    return target.mark === void 0 ? void 0 : this.#chosenBefore(driver, action, target, purpose);
  }
  /** What a model chose, for as long as the data that it went by is the same. */
  async #chosenBefore(driver, action, target, purpose) {
    const { generalise, maskedModel, mayHeal } = this.settings;
    const { words, among, mark, twin } = target;
    if (among === void 0 && ranks(words) && maskedModel && target.element.row) return void 0;
    const elements = await listChoices(driver, { purpose, scopes: [void 0], generalise }, target.element);
    const match = await findAgain(target, { words, elements, generalise });
    if (!match || !mayHeal && match.element.description.name !== target.element.name) return void 0;
    const evidence = match.evidence.length > 0 ? match.evidence : ["the element that a model picked before"];
    return this.#substitute(driver, match.element, action, target, evidence, "memory", false, { among, mark, twin });
  }
  async fromModel(driver, action, purpose, isTie = false) {
    const { maskedModel, mayHeal, generalise } = this.settings;
    if (!maskedModel || !(mayHeal || isProse(action) || leavesChoice(action.target.phrase))) return void 0;
    const remembered = this.recall([action])?.target;
    const sentence = generalise(sentenceOf(action, driver.step));
    const listing = { purpose, scopes: [void 0], generalise };
    const request = { action, sentence, listing, remembered, isTie };
    const described = this.#isOpen([action]) ? await pickDescribed(maskedModel, driver, request) : void 0;
    if (!described && (isTie || !mayHeal)) return void 0;
    const pick3 = described ?? await pickRenamed(maskedModel, driver, request);
    if (!pick3 || "problem" in pick3 || pick3.element.at || pick3.element.details?.inside) {
      this.problem = pick3 && ("problem" in pick3 ? pick3.problem : "The model pointed at a part of a picture");
      return void 0;
    }
    const { element, elements, reason, resolvedBy } = pick3;
    const isScoped = !described && isInNamedPlace(action, remembered);
    const words = generalise(action.target.phrase);
    const chosen = await marksOf(element, { words, elements, generalise });
    const marks = described ? chosen : { mark: isScoped || element.name ? void 0 : chosen.mark };
    return this.#substitute(driver, element, action, remembered, [reason], resolvedBy, isScoped, marks);
  }
  async #substitute(driver, found, action, target, evidence, resolvedBy, isScoped = Boolean(target?.scoped), marks = {}) {
    if (found.disabled || found.behindOverlay) {
      this.problem = `It now seems to be ${labelOf(found)}, which is ${found.disabled ? "disabled" : "covered"}`;
      return void 0;
    }
    const element = await acquire(found, action);
    if (!element) return void 0;
    const before = target?.found_as === void 0 ? void 0 : labelOf({ role: target.element.role, name: target.found_as });
    this.reached(resolvedBy);
    this.#learn(element, isScoped, target?.found_as, marks);
    this.latest = element;
    const isChoice = before === void 0 && (marks.among !== void 0 || leavesChoice(action.target.phrase));
    if (isChoice) driver.notes.push(`${action.target.phrase} is ${labelOf(found)}: ${evidence.join(", ")}`);
    else this.substitutions.push({ element, before, evidence });
    return element;
  }
  #learn({ action, snapshot }, scoped, foundAs, marks = {}) {
    if (!snapshot) return;
    const { generalise } = this.settings;
    const words = generalise(action.target.phrase);
    const { element, shared, others } = generalise(snapshot);
    const { row: _, ...anywhere } = element;
    const earlier = (this.learned.targets ?? []).filter(
      (known) => known.action !== action.type || known.words !== words
    );
    this.learned.targets = [
      ...earlier,
      {
        action: action.type,
        words,
        scoped: scoped || void 0,
        found_as: foundAs,
        ...marks,
        element: scoped ? anywhere : element,
        shared,
        others
      }
    ];
  }
};
function sentenceOf(action, step) {
  const isWhole = step && parseSentence(step.text, step.lookup)?.length === 1;
  return isWhole ? fillIn(step.text, step.lookup) : sentenceFor(action, action.target.phrase);
}

// src/engine/request-step.ts
var REPEAT_EVERY = 250;
async function sendRequest(session, request, captures, values) {
  const { driver } = session;
  const call = callOf(request, values.lookup, driver.settings.baseUrl);
  if (Buffer.byteLength(call.data ?? "") > LIMITS.requestBytes) throw tooLarge("body");
  await driver.watchdog.guard(settle(driver, "presence"));
  let stop2;
  let last2;
  await driver.act(async () => {
    for await (const _ of polls(
      call.method === "GET" && captures.length > 0 ? driver.settings.timeoutMs : 0,
      REPEAT_EVERY
    )) {
      last2 = {
        method: call.method,
        url: call.url,
        type: "fetch",
        isOwn: session.isOwn(call.url),
        isPrefetch: false,
        isPage: false,
        startedAt: Date.now()
      };
      stop2 = await tryOnce(session, session.traced(call), last2, captures, values);
      if (!stop2) return;
    }
  });
  if (last2) driver.traffic.exchanges.push(last2);
  if (stop2) throw stop2;
}
async function tryOnce(session, call, exchange, captures, values) {
  const expected = `${call.method} ${call.url} to succeed`;
  let response;
  try {
    response = await session.fetch(call);
  } catch (error) {
    if (messageOf(error).includes(RESPONSE_TOO_LARGE)) throw tooLarge("response");
    exchange.error = messageOf(error).split("\n")[0]?.replace(/^\S+: /, "");
    return broken(expected, `it got no answer: ${exchange.error}`);
  }
  exchange.status = response.status();
  const body = await response.text();
  await response.dispose();
  const traceIds = traceIdsOf(call.headers, response.headers());
  if (exchange.isOwn) exchange.details = { traceIds: async () => traceIds, body: async () => body };
  const shown = quote(clip(logMask()(session.driver.settings.redact(body).trim().slice(0, 8e3)), 300));
  if (!response.ok()) return broken(expected, `it answered ${exchange.status}: ${shown}`);
  for (const { name, json, matches } of captures) {
    const value = pick2(json ? textAt(body, fillIn(json, values.lookup)) : body, matches);
    if (value === void 0)
      return broken(`a value for \${${name}} in the answer to ${call.method} ${call.url}`, `it answered ${shown}`);
    values.set(name, value);
  }
  return void 0;
}
function tooLarge(part) {
  return new Stop("broken", {
    expected: `a ${part} of at most ${LIMITS.requestBytes / 1024 / 1024} MiB, the limit for a request step`,
    observed: `the ${part} is larger`,
    notFiled: "suite_mistake"
  });
}
function callOf(request, lookup, baseUrl) {
  const [path9 = "", query] = request.url.split(/\?(.*)/s);
  const written = fillIn(path9, lookup) + (query === void 0 ? "" : `?${fillIn(query, (name) => encodeURIComponent(lookup(name)))}`);
  const filled = (_, value) => typeof value === "string" ? fillIn(value, lookup) : value;
  const data = typeof request.body === "string" ? fillIn(request.body, lookup) : JSON.stringify(request.body, filled);
  const headers = Object.entries(request.headers ?? {}).map(([name, value]) => [
    name.toLowerCase(),
    fillIn(value, lookup)
  ]);
  const type = data === void 0 ? [] : [["content-type", /^\s*[[{]/.test(data) ? "application/json" : "application/x-www-form-urlencoded"]];
  return {
    method: methodOf(request),
    url: addressOf(written, baseUrl),
    headers: Object.fromEntries([...type, ...headers]),
    data
  };
}
function textAt(body, path9) {
  let value = parseJson(body);
  for (const key of path9.replace(/^\$\.?/, "").match(/[^.[\]]+/g) ?? []) {
    value = Array.isArray(value) && /^-\d+$/.test(key) ? value.at(Number(key)) : value?.[key];
  }
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

// src/engine/model/hand-over.ts
function mayHandOver(healer, clauses, sentence) {
  const { missed, settings } = healer;
  if (!missed || settings.remembered?.targets?.length) return false;
  const { action, isTie } = missed;
  if (!isProse(action) && (isTie || !settings.mayHeal || action.type === "upload")) return false;
  const others = clauses.filter(({ options }) => !options.includes(action)).flatMap(({ options }) => options.filter(isElementAction).filter((option) => !("joinsNext" in option)));
  if ([action, ...others].some(isQuoted)) return false;
  if (namingOf(action) === "described") return !others.some((other) => isControlByName(other, sentence));
  return !isTie && clauses.length === 1 && namesOfControl(action).length > 0 && !isControlByName(action, sentence);
}
function limitsOfReading(healer, clauses, hasDescribedValue2 = false) {
  const options = clauses?.length === 1 ? clauses[0]?.options.filter(isElementAction) ?? [] : [];
  const action = healer.missed?.action ?? (options.length > 0 ? likeliest(options) : void 0);
  if (!action) return void 0;
  const isNamed = namingOf(action) !== "described";
  if (hasDescribedValue2 && !isQuoted(action) && !action.target.readings.some(isNamedControl)) return void 0;
  const names = isNamed ? namesOfControl(action) : isProse(action) ? [] : namesOfPlace(action);
  return names.length > 0 ? onlyTowards(healer.settings.generalise(names), !isNamed || hasDescribedValue2) : void 0;
}
function limitsOfGoal(healer, sentence) {
  const names = healer.settings.generalise(quotedControls(sentence));
  if (names.length === 0) return void 0;
  const each = names.map((name) => onlyTowards([name], true));
  const doesMore = sentence.some(({ word }) => /^(and|then|,|after|before|until|by|using|with)$/.test(word));
  return {
    objectionTo(move) {
      const objections = each.map((limits) => limits.objectionTo(move));
      return doesMore || objections.includes(void 0) ? void 0 : objections[0];
    },
    unfinished: () => each.map((limits) => limits.unfinished?.()).find(Boolean)
  };
}
function isControlByName(action, sentence) {
  return namingOf(action) !== "described" && (saysToClick(sentence) || action.target.readings.some(isNamedControl));
}
function isQuoted({ target }) {
  return !target.isProvisional && target.readings.some(({ literal: literal3 }) => literal3);
}
function onlyTowards(names, withPlace) {
  let hasArrived2 = false;
  return {
    objectionTo({ action, element, value = "" }) {
      if (!element || action === "hover" || action === "scroll") return void 0;
      const isOption = action === "select" && names.some(
        (name) => withPlace ? includesText(value, name) : !veto({ name, remembered: void 0 }, { tag: "option", name: value })
      );
      const isThere = isOption || bearsName(element, names, withPlace);
      hasArrived2 ||= isThere;
      const isOnTheWay = action === "click" && element.details?.opens || hasArrived2 && element.role === "option";
      return isThere || isOnTheWay ? void 0 : "the step names something else";
    },
    unfinished: () => hasArrived2 ? void 0 : `it has not used ${quote(names.at(-1) ?? "")}`
  };
}

// src/engine/step.ts
async function runStep(session, healer, step, following, values, hasAssertions) {
  const { driver } = session;
  const { maskedModel, remembered } = healer.settings;
  const { clauses, answers, isCheckNext } = planStep(step, following, values.lookup, values.show, hasAssertions);
  const words = fillIn(step.text, values.lookup);
  const tokens = () => tokenize(step.text, values.lookup);
  const describesValue = clauses?.length === 1 && clauses[0]?.options.some((one) => hasDescribedValue(one, tokens));
  const withoutGrammar = (work) => {
    driver.dialogs.plan(answers);
    driver.effects.isCheckNext = isCheckNext;
    const limits = limitsOfReading(healer, clauses, describesValue) ?? limitsOfGoal(healer, tokens());
    return driver.watchdog.guard(work(session, healer, words, values, limits));
  };
  if (hasPlanFor(healer, words) || describesValue && maskedModel && !remembered?.targets)
    await withoutGrammar(runGoal);
  else if (!clauses) await withoutGrammar(beyondGrammar);
  else {
    const { actionStartedAt } = driver.traffic;
    const hasActed = () => driver.traffic.actionStartedAt !== actionStartedAt;
    await performAll(driver, healer, clauses, words).catch(async (error) => {
      if (!(error instanceof Stop)) throw error;
      if (describesValue && error.status === "broken" && !healer.missed) error.miss.notFiled ??= "not_understood";
      if (hasActed() || !maskedModel) throw error;
      if (error.miss.isProvisional) return withoutGrammar(clauses.some(acts) ? askModel : judgeStep);
      if (!mayHandOver(healer, clauses, step.text)) throw error;
      await withoutGrammar(askModel).catch((refusal2) => {
        if (!(refusal2 instanceof Stop) || hasActed() || healer.missed && isProse(healer.missed.action)) throw refusal2;
        error.miss.hint = [error.miss.hint, `As a goal: ${refusal2.miss.observed}`].filter(Boolean).join(". ");
        throw refusal2.status === "failed" ? refusal2 : error;
      });
    });
  }
  await capture(driver, step.captures, values);
}
async function performAll(driver, healer, clauses, words) {
  const { maskedModel } = healer.settings;
  for (let index = 0; index < clauses.length; index++) {
    const clause = clauses[index];
    const taken = await driver.watchdog.guard(
      perform(driver, clause, healer),
      clause.options[0]?.type === "pause" ? clause.options[0].ms : 0
    );
    if (taken?.joinsNext) index += taken.joins ?? 1;
    if (clause.isCondition && !taken) {
      driver.notes.push("the condition did not hold");
      break;
    }
    if (maskedModel && taken?.type === "check" && !clause.isCondition && !clause.optional)
      await confirmAbsence(maskedModel, driver, [taken.check], clauses.length === 1 ? words : void 0);
  }
}

// src/run/attempt.ts
function hidden({ session, redactor, values }, text) {
  return session.withoutHosts(redactor.text(values.byName(text)));
}
function maskedModelFor(context) {
  return context.model && new MaskedModel(context.model, (text) => context.session.driver.passwords.text(hidden(context, text)));
}
var FIXED_WORDS = /* @__PURE__ */ new Set(["role", "tag", "type", "path", "shared", "action", "among"]);
function emptyAttempt({ steps, assertions }, show) {
  return {
    steps: steps.map(({ id, text, line }) => ({
      id,
      text: show(text),
      line,
      status: "skipped",
      resolved_by: "page",
      elements: [],
      healed: false,
      duration_ms: 0
    })),
    assertions: assertions.map(({ id, text, line }) => ({ id, text: show(text), line, status: "skipped" })),
    stops: [],
    learned: /* @__PURE__ */ new Map()
  };
}
async function attemptCase(testCase, context, memory) {
  const { session, values, redactor } = context;
  const { driver } = session;
  const show = (text) => fillIn(text, values.show);
  const attempt = emptyAttempt(testCase, show);
  const generalise = (data) => mapTexts(data, (text) => hidden(context, text), FIXED_WORDS);
  const maskedModel = maskedModelFor(context);
  const halt = (kind, result, error) => {
    const stop2 = asStop(error);
    if (stop2.miss.notFiled === "internal_error") context.faults.unexpected(error);
    result.status = stop2.status;
    attempt.stops.push({ source: { kind, id: result.id, text: result.text, line: result.line }, stop: stop2 });
  };
  driver.caseStarts();
  for (const [index, step] of testCase.steps.entries()) {
    const result = attempt.steps[index];
    const startedAt = Date.now();
    for (const value of secretsOf(step, values.show)) redactor.add(value);
    result.text = show(step.text);
    driver.stepStarts();
    driver.effects.stepId = step.id;
    driver.step = { text: step.text, lookup: values.show, generalise };
    const healer = new StepHealer({
      remembered: memory.get(step.id),
      mayHeal: context.mayHeal,
      maskedModel,
      generalise
    });
    try {
      if (step.request) await sendRequest(session, step.request, step.captures, values);
      else {
        await startAtBaseUrl(context, step);
        await runStep(session, healer, step, testCase.steps.slice(index + 1), values, testCase.assertions.length > 0);
      }
      if (step.secret) for (const { name } of step.captures) redactor.add(values.show(name));
      if (index === testCase.steps.length - 1 && testCase.assertions.length === 0) await finish(context, step);
      if (index === testCase.steps.length - 1) await driver.watchdog.guard(driver.effects.endWatches());
      result.status = "passed";
    } catch (error) {
      const earlier = error instanceof UndoneEffect && attempt.steps.find(({ id }) => id === error.stepId);
      halt("step", earlier || result, error);
    }
    Object.assign(result, resolutionOf(healer), { duration_ms: Date.now() - startedAt });
    const learned = Object.keys(healer.learned).length > 0 ? healer.learned : memory.get(step.id);
    if (learned) attempt.learned.set(step.id, learned);
    result.notes = driver.notes;
    result.elements = driver.elements.all;
    await context.onStep?.(result, context);
    if (attempt.stops.length > 0) return attempt;
  }
  const { assertions, captures } = testCase;
  const arrived = assertions.length + captures.length > 0 ? startAtBaseUrl(context, void 0) : Promise.resolve();
  const outcomes = await arrived.then(() => checkAssertions(assertions, driver, values, maskedModel)).catch((error) => assertions.map(() => ({ error })));
  for (const [index, result] of attempt.assertions.entries()) {
    const { error, quote: quote2 } = outcomes[index];
    Object.assign(result, { text: show(assertions[index]?.text ?? ""), status: "passed", quote: quote2 });
    if (error) halt("assertion", result, error);
  }
  if (attempt.stops.length === 0) await capture(driver, captures, values).catch(() => void 0);
  for (const [id, learned] of attempt.learned) attempt.learned.set(id, generalise(learned));
  return attempt;
}
async function startAtBaseUrl({ session: { driver }, values }, first) {
  if (driver.tabs.current.url() !== "about:blank") return;
  if (opensAddress(first, values.show)) return;
  await driver.watchdog.guard(open(driver, ""));
  driver.stepStarts();
}
async function finish({ session: { driver }, values }, last2) {
  if (endsWithCheck(last2, values.show)) return;
  await driver.watchdog.guard(settle(driver, "presence", driver.effects.isWatching));
  const problem2 = pageProblem(driver);
  if (problem2) throw broken("a page of the app", problem2);
}
function internalError(error) {
  const observed = `Tracewire had an internal error: ${messageOf(error).split("\n")[0]}`;
  return new Stop("broken", { expected: "the case to be carried out", observed, notFiled: "internal_error" });
}
function asStop(error) {
  if (error instanceof Stop) return error;
  if (error instanceof UnusableValue)
    return new Stop("broken", { expected: "a value to check for", observed: error.message, notFiled: "suite_mistake" });
  if (error instanceof MissingValue) return broken("a value for each variable", error.message);
  if ([TypeError, RangeError, ReferenceError, SyntaxError].some((kind) => error instanceof kind))
    return internalError(error);
  const [reason = ""] = messageOf(error).replace(/^\w+\.\w+: (Error: )?/, "").split("\n");
  return new Stop("broken", {
    expected: "the step to be carried out",
    observed: reason,
    notFiled: reason.includes("ENOENT") ? "suite_mistake" : void 0
  });
}

// src/run/confirmation.ts
function confirmationOf({ source }, first, retries) {
  const isSamePlace = ({ replayedCase, stops }) => replayedCase === first.replayedCase && stops.some((stop2) => stop2.source.id === source.id);
  if (retries.some(isSamePlace)) return { confirmed: true };
  const last2 = retries.at(-1);
  const elsewhere = last2?.stops[0]?.source;
  return { confirmed: false, retry_stopped_at: elsewhere && { ...elsewhere, case: last2.replayedCase } };
}

// src/results/fingerprint.ts
function fingerprintOf(suite, testCase, source, failureClass) {
  return `tw:${suite}:${testCase}:${source}:${failureClass}`;
}

// src/run/suspects.ts
var POLLED_AFTER_MS = 1e3;
var ANALYTICS = /(^|[/_.-])(analytics|beacons?|collect|heartbeat|insights|logs?|metrics|pageviews?|ping|pixel|rum|sentry|telemetry|track(ing)?|vitals)(\/|\.\w+$|$)|\/(event|events\/batch)$/i;
function endpointOf({ method, url }) {
  const { host, pathname } = new URL(url);
  return `${method} ${host}${pathname.replace(/\/(\d+|[\da-f-]{16,})(?=\/|$)/gi, "/:id")}`;
}
function rankSuspects(driver, newlyFailed, status) {
  const { traffic, log } = driver;
  const isRecent = ({ startedAt }) => startedAt >= driver.stepActedAt;
  const all = traffic.exchanges.filter(
    (exchange) => exchange.isOwn && isPageOrApi(exchange) && !exchange.isPrefetch && !log.ignores(exchange.url) && (exchange.startedAt >= log.startedAt || exchange === driver.currentDocument())
  );
  const polled = polledEndpoints(all.filter(({ startedAt }) => startedAt >= traffic.actionStartedAt));
  const isBackground = (exchange) => polled.has(endpointOf(exchange)) || !exchange.isPage && ANALYTICS.test(new URL(exchange.url).pathname);
  const usedBefore = new Set(all.filter((exchange) => !isRecent(exchange)).map(endpointOf));
  const isOldPoll = (exchange) => exchange.method === "GET" && polled.has(endpointOf(exchange)) && usedBefore.has(endpointOf(exchange));
  const others = all.filter((exchange) => !newlyFailed.includes(exchange) && !isOldPoll(exchange)).reverse();
  const keepsFailing = new Set(others.filter((one) => isRecent(one) && hasFailed(one)).map(endpointOf));
  const isNoise = (exchange) => hasFailed(exchange) && keepsFailing.has(endpointOf(exchange));
  const recent = others.filter((exchange) => isRecent(exchange) && !isNoise(exchange));
  const ofStep = recent.some((exchange) => !isBackground(exchange)) ? recent : others.filter(isRecent);
  const prompted = ofStep.filter(
    (exchange) => !exchange.isUnprompted && !isCancelled(exchange) && !isBackground(exchange) && !isPageLoad(exchange)
  );
  const suspects = /* @__PURE__ */ new Set([
    ...newlyFailed.filter((exchange) => !isBackground(exchange)),
    ...newlyFailed,
    ...prompted.filter(({ method }) => method !== "GET"),
    ...prompted,
    ...ofStep.filter((exchange) => !isBackground(exchange) && !isCancelled(exchange)),
    ...ofStep,
    ...others.filter((exchange) => !isNoise(exchange))
  ]);
  const [first] = suspects;
  const isPromptedSuspect = first && prompted.includes(first) && (status === "failed" || hasFailed(first));
  return { suspects: [...suspects], isFirstTied: newlyFailed.length > 0 || Boolean(isPromptedSuspect) };
}
function isPageLoad(exchange) {
  return exchange.type === "document" && exchange.method === "GET" && !hasFailed(exchange);
}
function polledEndpoints(sinceAction) {
  const firstAnswers = /* @__PURE__ */ new Map();
  const polled = /* @__PURE__ */ new Set();
  for (const exchange of sinceAction) {
    const endpoint = endpointOf(exchange);
    const firstAnswer = firstAnswers.get(endpoint) ?? exchange.answeredAt ?? exchange.startedAt;
    firstAnswers.set(endpoint, firstAnswer);
    if (exchange.startedAt - firstAnswer > POLLED_AFTER_MS) polled.add(endpoint);
  }
  return polled;
}

// src/run/cause.ts
function causeOf(session, status) {
  const { driver } = session;
  const isRecent = (at) => at >= driver.stepActedAt;
  const failed = driver.log.failedRequests().filter(isPageOrApi);
  const alreadyFailing = new Set(failed.filter(({ startedAt }) => !isRecent(startedAt)).map(endpointOf));
  const newlyFailed = failed.filter(
    (exchange) => isRecent(exchange.startedAt) && !alreadyFailing.has(endpointOf(exchange))
  );
  const hanging = driver.traffic.unanswered();
  const failures = [
    ...newlyFailed.filter(isServerError),
    ...newlyFailed.filter((exchange) => !isServerError(exchange)),
    ...hanging && isPageOrApi(hanging) && !driver.log.ignores(hanging.url) ? [hanging] : []
  ];
  const suspects = rankSuspects(driver, failures, status);
  if (failures[0]) return { class: isServerError(failures[0]) ? "server_error" : "request_failed", ...suspects };
  const hasThrown = driver.log.pageErrors.some(({ at, url }) => isRecent(at) && (!url || session.isOwn(url)));
  return { class: hasThrown ? "page_error" : status === "broken" ? "step_failed" : "mismatch", ...suspects };
}
function isServerError({ status = 0 }) {
  return status >= 500;
}

// src/run/outside-cause.ts
async function outsideCause(session) {
  const { driver } = session;
  const crash = { expected: "the browser to keep running", observed: "it crashed", notFiled: "browser_crashed" };
  if (session.hasCrashed) return crash;
  const known = knownWall(driver);
  if (known) return known;
  const seen = driver.traffic.exchanges.filter(
    (exchange) => exchange.isPage || exchange.isOwn && isPageOrApi(exchange)
  );
  const mayBeDown = seen.length === 0 || !driver.hasSeenApp || seen.some(({ status: status2 }) => status2 === void 0 || status2 >= 502);
  const answer = mayBeDown ? await session.probe() : void 0;
  if (session.hasCrashed) return crash;
  if (!answer) return void 0;
  const { url, status, landedAt } = answer;
  if (!driver.hasSeenApp && landedAt) {
    if (!session.isOwn(landedAt)) return wall(`${url} leads to ${new URL(landedAt).origin}, and never to the app`);
    if (status === 401 || status === 403 || status === 407) return wall(`${url} asks for a login (${status})`);
  }
  if (status !== void 0 && !(status >= 502 && status <= 504) && !(status >= 520 && status <= 530)) return void 0;
  const reason = seen.findLast((exchange) => exchange.error && !isCancelled(exchange))?.error;
  return {
    expected: "the deployment to be reachable",
    observed: status ? `${url} answers ${status}` : `${url} does not answer${reason ? ` (${reason})` : ""}`,
    hint: "Check that it is running, and that the base URL is right",
    notFiled: "unreachable"
  };
}

// src/run/request-records.ts
var MOST_REQUESTS = 50;
var MOST_SUSPECTS = 20;
var FIRST_OF_STEP = 5;
var LONGEST_URL = 2e3;
var LONGEST_RESPONSE = 300;
async function recordRequests(driver, suspects) {
  const { redact } = driver.settings;
  const mask = logMask();
  const record = async ({ method, url, status, error, details }) => {
    const [traceId, ...others] = await details?.traceIds() ?? [];
    return {
      method,
      url: clip(redact(url).replace(/\?.*/s, mask), LONGEST_URL),
      status: status ?? null,
      error,
      trace_id: traceId,
      other_trace_ids: others.length > 0 ? others : void 0
    };
  };
  const recordSuspect = async (exchange) => {
    const [request, body = ""] = await Promise.all([record(exchange), exchange.details?.body()]);
    const response = mask(driver.passwords.text(readable(redact(body))));
    return {
      ...request,
      response: clip(response, LONGEST_RESPONSE) || void 0,
      earlier: exchange.startedAt < driver.stepActedAt || void 0
    };
  };
  const kept = driver.traffic.exchanges.filter(
    (exchange) => isPageOrApi(exchange) || hasFailed(exchange) && !driver.log.ignores(exchange.url)
  );
  const firstOfStep = suspects.filter(({ startedAt }) => startedAt >= driver.stepActedAt).sort((a, b) => a.startedAt - b.startedAt).slice(0, FIRST_OF_STEP);
  const isKept = (exchange, rank) => rank < MOST_SUSPECTS || firstOfStep.includes(exchange);
  const [requests, ranked] = await Promise.all([
    Promise.all(kept.slice(-MOST_REQUESTS).map(record)),
    Promise.all(suspects.filter(isKept).map(recordSuspect))
  ]);
  return { requests, suspects: ranked };
}
function readable(body) {
  const isPage = /^\s*<(!doctype|html|head|body|h1)/i.test(body);
  const text = isPage ? body.replace(/<(script|style)\b.*?(<\/\1>|$)|<[^<>]*>?/gis, " ") : body;
  return text.replace(/\s+/g, " ").trim();
}

// src/run/failures.ts
var MOST_ERRORS2 = 20;
var LONGEST_TEXT = 2e3;
async function detailsOfFailure(suite, testCase, { stops }, { session, faults }, { out, trace }) {
  const { driver } = session;
  const clean = cleanerFor(session);
  const name = fileNameOf(suite, testCase);
  const destination = { out, warn: faults.warn };
  const outside = await outsideCause(session);
  const address = driver.tabs.current.url();
  const causes = { failed: causeOf(session, "failed"), broken: causeOf(session, "broken") };
  const evidence = await evidenceOf2(session, causes.failed.suspects);
  const failures = stops.map(({ source, stop: stop2 }) => {
    const cause = causes[stop2.status];
    const { expected, observed, hint, notFiled } = outside ?? stop2.miss;
    return {
      fingerprint: fingerprintOf(suite.id, testCase.id, source.id, cause.class),
      class: cause.class,
      source,
      expected: clean(expected),
      observed: clean(observed),
      hint: hint && clean(hint),
      page_url: address.startsWith("http") ? clean(address) : null,
      confirmed: false,
      not_filed: notFiled,
      request: cause.isFirstTied ? evidence.suspects?.[0] : void 0,
      issues: []
    };
  });
  return {
    status: outside || stops.some(({ stop: stop2 }) => stop2.status === "broken") ? "broken" : "failed",
    failures: outside ? failures.slice(0, 1) : failures,
    evidence: {
      ...evidence,
      screenshot: outside ? void 0 : await saveScreenshot(await screenshotOf(session), destination, name),
      trace: trace ? await saveTrace(session, destination, name) : void 0
    }
  };
}
function failureOfError(suite, testCase, { steps, assertions }, error) {
  const { id, text, line } = steps[0] ?? assertions[0] ?? { ...testCase, text: testCase.title };
  const { expected, observed, notFiled } = internalError(error).miss;
  return {
    fingerprint: fingerprintOf(suite.id, testCase.id, id, "step_failed"),
    class: "step_failed",
    source: { kind: steps[0] ? "step" : "assertion", id, text, line },
    expected,
    observed,
    page_url: null,
    confirmed: false,
    not_filed: notFiled,
    issues: []
  };
}
async function evidenceOf2(session, suspects) {
  const { driver } = session;
  const clean = cleanerFor(session);
  return {
    ...await recordRequests(driver, suspects),
    console_errors: driver.log.consoleErrors.filter(({ url }) => !driver.log.ignores(url)).slice(-MOST_ERRORS2).map(({ text }) => clean(text)),
    page_errors: driver.log.pageErrors.slice(-MOST_ERRORS2).map(({ text }) => clean(text))
  };
}
function cleanerFor({ driver }) {
  return (text) => clip(driver.settings.redact(text), LONGEST_TEXT);
}
function fileNameOf(suite, testCase) {
  return idFrom(`${suite.id} ${testCase.id}`);
}

// src/run/step-screenshots.ts
var MOST_PICTURES = 5;
var TIMEOUT_MS = 2e3;
var StepScreenshots = class {
  #steps;
  #pictures = /* @__PURE__ */ new Map();
  /** The last step is left out: it has the failure's own screenshot, and its checks must not be delayed. */
  constructor(firstAttempt) {
    this.#steps = firstAttempt.filter(({ status }) => status !== "skipped").slice(-MOST_PICTURES - 1, -1);
  }
  take = async ({ id, status }, { session }) => {
    const step = this.#steps.find((known) => known.id === id);
    if (!step || status !== "passed") return;
    await unlessSlow(TIMEOUT_MS, settle(session.driver, "action")).catch(() => void 0);
    this.#pictures.set(step, await screenshotOf(session));
  };
  async save(destination, name) {
    for (const [step, picture] of this.#pictures) step.screenshot = await saveScreenshot(picture, destination, name);
  }
};

// src/run/suite-run.ts
var MOST_LISTED_DEPENDENCIES = 100;
var SuiteRun = class {
  #suite;
  #context;
  #heading;
  #results = /* @__PURE__ */ new Map();
  #inherited;
  #hasStarted = false;
  constructor(suite, context) {
    this.#suite = suite;
    this.#context = context;
    this.#heading = { id: suite.id, name: suite.name, file: suite.file, base_url: suite.baseUrl ?? null };
  }
  async runAsSetup() {
    const setupState = {};
    await this.#context.whenFree(
      () => this.#inOneSession(this.#suite.cases, async ({ session, values }) => {
        if ([...this.#results.values()].some(({ status }) => status !== "passed")) return;
        Object.assign(setupState, { values, storage: await this.#storageOf(session) });
      })
    );
    return { result: this.#result(), setupState };
  }
  async #storageOf(session) {
    const { driver } = session;
    const read = () => driver.watchdog.guard(settle(driver, "presence").then(() => storageOf(driver.tabs.current)));
    try {
      return await read();
    } catch (error) {
      if (!await session.replaceFrozenTabs()) throw error;
      this.#context.faults.warn(`the page of the setup '${this.#suite.id}' froze, so its session storage is lost`);
      return read();
    }
  }
  async run(inherited) {
    this.#inherited = inherited;
    const { cases, isolation } = this.#suite;
    const { whenFree } = this.#context;
    if (isolation === "suite") await whenFree(() => this.#inOneSession(cases));
    else {
      const finished = /* @__PURE__ */ new Map();
      for (const testCase of cases) {
        const dependencies = Promise.all(testCase.dependsOn.map((id) => finished.get(id)));
        finished.set(
          testCase.id,
          dependencies.then(() => whenFree(() => this.#inOneSession([testCase])))
        );
      }
      await Promise.all(finished.values());
    }
    return this.#result();
  }
  #result() {
    return { ...this.#heading, cases: this.#suite.cases.map(({ id }) => this.#results.get(id)) };
  }
  async #inOneSession(cases, beforeClosing) {
    const { onProgress, signal, walls, browsers, faults } = this.#context;
    const access = JSON.stringify([this.#suite.baseUrl ?? this.#suite.id, this.#suite.origins, this.#suite.setup?.id]);
    if (!this.#hasStarted && !signal.aborted) onProgress({ type: "suite-started", suite: this.#heading });
    this.#hasStarted = true;
    let context;
    let hasLastPassed = true;
    for (const testCase of cases) {
      const failedSetup = this.#inherited && !this.#inherited.storage ? this.#suite.setup?.id : void 0;
      const unmet = failedSetup ?? this.#dependenciesOf(testCase).find((id) => this.#results.get(id)?.status !== "passed");
      const reason = walls.has(access) ? "the deployment is behind a login wall" : unmet && `'${unmet}' did not pass`;
      let result = reason ? this.#skipped(testCase, reason) : void 0;
      try {
        if (!result && !signal.aborted) {
          if (!hasLastPassed) await context?.session.replaceFrozenTabs();
          ({ result, context } = await this.#runCase(testCase, context));
          hasLastPassed = result.status === "passed";
        }
      } catch (error) {
        if (error instanceof UsageError && !browsers.hasStarted && !signal.aborted) throw error;
        if (!signal.aborted) result = this.#brokenBy(error, testCase);
        await context?.session.close();
      }
      if (!result || signal.aborted && result.status !== "passed")
        result = this.#skipped(testCase, "the run was interrupted");
      else onProgress({ type: "case-finished", suite: this.#heading, result });
      this.#results.set(testCase.id, result);
      if (result.failures.some(({ not_filed }) => not_filed === "login_wall")) walls.add(access);
    }
    if (context && !signal.aborted) await beforeClosing?.(context).catch(faults.unexpected);
    await context?.session.close();
  }
  /** Also gives the session in which the suite goes on: the retry's, if the case passed only there. */
  async #runCase(testCase, current) {
    const { settings, onProgress, signal, faults } = this.#context;
    const startedAt = Date.now();
    const onStep = async (step, context2) => {
      await this.#context.observer?.afterStep(step, context2);
      onProgress({ type: "step-finished", suite: this.#heading, caseId: testCase.id, step });
    };
    const usable = current?.session.isUsable ? current : void 0;
    if (!usable) await current?.session.close();
    const { context, attempt } = usable ? { context: usable, attempt: await this.#inSameSession(testCase, { ...usable, onStep }) } : await this.#inFreshSession(testCase, current, onStep);
    const finish3 = (shown, more) => this.#resultOf(testCase, shown, { duration_ms: Date.now() - startedAt, ...more });
    if (attempt.stops.length === 0) return { context, result: finish3(attempt, {}) };
    signal.throwIfAborted();
    const details = await detailsOfFailure(this.#suite, testCase, attempt, context, settings);
    const couldDiffer = details.failures.some(
      ({ not_filed }) => not_filed !== "not_understood" && not_filed !== "suite_mistake" && not_filed !== "login_wall"
    );
    const screenshots = new StepScreenshots(attempt.steps);
    const retries = [];
    let attempts = 1;
    while (couldDiffer && attempts <= settings.retries) {
      attempts++;
      onProgress({ type: "case-retrying", suite: this.#heading, title: testCase.title });
      const retry = await this.#inFreshSession(testCase, context, attempts === 2 ? screenshots.take : void 0).catch(
        (error) => void (signal.aborted || faults.unexpected(error))
      );
      if (!retry) break;
      retries.push(retry.attempt);
      const hasPassed = retry.attempt.stops.length === 0;
      await (hasPassed ? context : retry.context).session.close();
      if (!hasPassed) continue;
      const flaky = { flaky: true, attempts, flaky_failures: details.failures, evidence: details.evidence };
      return { context: retry.context, result: finish3(retry.attempt, flaky) };
    }
    await screenshots.save({ out: settings.out, warn: faults.warn }, fileNameOf(this.#suite, testCase));
    const failures = details.failures.map((failure2) => ({ ...failure2, ...confirmationOf(failure2, attempt, retries) }));
    return { context, result: finish3(attempt, { ...details, failures, attempts }) };
  }
  async #attempt(testCase, context) {
    const { settings, observer } = this.#context;
    const memory = settings.isUntrusted ? void 0 : this.#context.memory;
    if (settings.trace) await restartTrace(context.session);
    const known = await memory?.read(this.#suite.id, testCase.id) ?? /* @__PURE__ */ new Map();
    const attempt = await attemptCase(testCase, context, known);
    if (attempt.stops.length === 0) await memory?.write(this.#suite.id, testCase.id, known, attempt.learned);
    await observer?.afterAttempt(attempt, context);
    return attempt;
  }
  /** The page that the case before left may have frozen since, or freeze as it is left. That is not this case's failure. */
  async #inSameSession(testCase, context) {
    const { session, faults } = context;
    const tab = session.driver.tabs.current;
    let hasLeft = false;
    const onNavigated = (frame) => {
      hasLeft ||= frame === tab.mainFrame();
    };
    tab.on("framenavigated", onNavigated);
    const attempt = await this.#attempt(testCase, context).finally(() => tab.off("framenavigated", onNavigated));
    const couldNotLeave = !hasLeft && attempt.steps[0]?.status === "broken" && opensAddress(testCase.steps[0], unfilled) && !session.driver.traffic.unanswered();
    if (!couldNotLeave || !await session.replaceFrozenTabs()) return attempt;
    faults.warn(`the page before the case '${this.#suite.id}:${testCase.id}' had frozen, so the case got a new tab`);
    return this.#attempt(testCase, context);
  }
  /** Runs the case after those that it depends on, with fresh fixtures. */
  async #inFreshSession(testCase, earlier, onStep) {
    const { browsers, settings, redactor, signal, faults } = this.#context;
    const session = await Session.open(
      await browsers.get(),
      this.#suite,
      {
        timeoutMs: settings.timeoutMs,
        traceparent: settings.traceparent,
        trace: settings.trace,
        isUntrusted: settings.isUntrusted,
        redact: (text) => redactor.text(text),
        signal
      },
      this.#inherited?.storage
    );
    const context = {
      session,
      redactor,
      faults,
      model: this.#context.model,
      mayHeal: settings.heal,
      values: new Values(this.#suite, redactor, earlier?.values ?? this.#inherited?.values)
    };
    for (const dependency of this.#casesBefore(testCase)) {
      const [first] = (await this.#attempt(dependency, context)).stops;
      if (!first) continue;
      const observed = `${first.stop.miss.observed} (while '${dependency.id}', which had passed, was replayed for this case)`;
      const stops = [{ source: first.source, stop: new Stop("broken", { ...first.stop.miss, observed }) }];
      return {
        context,
        attempt: {
          ...emptyAttempt(testCase, (text) => fillIn(text, context.values.show)),
          stops,
          replayedCase: dependency.id
        }
      };
    }
    return { context, attempt: await this.#attempt(testCase, { ...context, onStep }) };
  }
  /**
   * What must be replayed for a case to start where it first did. One that opens no address carries on from the page that
   * the case before it left, and on any other page its checks for absence would pass.
   */
  #casesBefore(testCase) {
    const { cases, isolation } = this.#suite;
    const needed = [...testCase.dependsOn];
    const earlier = cases.slice(0, cases.indexOf(testCase)).filter(({ id }) => this.#results.get(id)?.attempts);
    let current = testCase;
    for (let before = earlier.pop(); before && isolation === "suite" && !opensAddress(current.steps[0], unfilled); before = earlier.pop()) {
      if (this.#results.get(before.id)?.status !== "passed") break;
      needed.push(before.id);
      current = before;
    }
    return withDependencies(cases, needed);
  }
  #dependenciesOf({ dependsOn }) {
    return withDependencies(this.#suite.cases, dependsOn).map(({ id }) => id);
  }
  #brokenBy(error, testCase) {
    this.#context.faults.unexpected(error);
    const attempt = emptyAttempt(testCase, (text) => fillIn(text, unfilled));
    const failures = [failureOfError(this.#suite, testCase, attempt, error)];
    return this.#resultOf(testCase, attempt, { status: "broken", failures });
  }
  #skipped(testCase, reason) {
    return this.#resultOf(
      testCase,
      emptyAttempt(testCase, (text) => fillIn(text, unfilled)),
      { status: "skipped", attempts: 0, skip_reason: reason }
    );
  }
  #resultOf(testCase, { steps, assertions }, more) {
    const { id, title, line, tags, quarantine } = testCase;
    return {
      id,
      title,
      line,
      tags,
      severity: severityOf(tags),
      quarantine,
      depends_on: this.#dependenciesOf(testCase).slice(-MOST_LISTED_DEPENDENCIES),
      status: "passed",
      flaky: false,
      attempts: 1,
      duration_ms: 0,
      steps: steps.map(({ notes, ...step }) => notes?.length ? { ...step, notes: [...notes] } : step),
      assertions,
      failures: [],
      ...more
    };
  }
};

// src/run/run.ts
async function runSuites(all, settings, { onProgress, signal, redactor, model, faults, observer }) {
  const startedAt = /* @__PURE__ */ new Date();
  const suites = selectCases(all, settings.selection);
  for (const secret of secretsIn([...suites, ...setupsOf(suites)])) redactor.add(secret);
  const browsers = new BrowserHost(settings);
  const memory = new MemoryStore(settings.state, faults.warn);
  const stopping = AbortSignal.any([signal, faults.signal]);
  const context = {
    memory,
    model,
    settings,
    browsers,
    redactor,
    faults,
    signal: stopping,
    observer,
    walls: /* @__PURE__ */ new Set(),
    whenFree: pLimit(settings.workers),
    onProgress: (event) => {
      try {
        onProgress(redactor.data(event));
      } catch (error) {
        faults.unexpected(error);
      }
    }
  };
  const interrupt = () => void browsers.close().catch(() => void 0);
  stopping.addEventListener("abort", interrupt);
  try {
    const results = redactor.data(await runAll(suites, context));
    return {
      version: REPORT_VERSION,
      ...modelUsage(model),
      run: {
        id: randomUUID3(),
        ...settings.ci,
        shard: `${settings.selection.shard.index}/${settings.selection.shard.total}`,
        started_at: startedAt.toISOString(),
        duration_ms: Date.now() - startedAt.getTime(),
        interrupted: signal.aborted
      },
      totals: totalsOf(results),
      warnings: [],
      suites: results
    };
  } finally {
    stopping.removeEventListener("abort", interrupt);
    await browsers.close().catch(faults.unexpected);
  }
}
function setupsOf(suites) {
  return [...new Set(suites.flatMap(({ setup }) => setup ?? []))];
}
async function runAll(suites, context) {
  const setups = new Map(setupsOf(suites).map((setup) => [setup, new SuiteRun(setup, context).runAsSetup()]));
  return Promise.all([
    ...[...setups.values()].map(async (setup) => (await setup).result),
    ...suites.map(
      async (suite) => new SuiteRun(suite, context).run(suite.setup && (await setups.get(suite.setup))?.setupState)
    )
  ]);
}
function modelUsage(model) {
  if (!model) return { model_calls: 0 };
  const { calls, ...tokens } = model.usage;
  return { model_calls: calls, model: { name: model.name, ...tokens } };
}
function secretsIn(suites) {
  return suites.flatMap(({ secrets, cases }) => [
    ...secrets,
    ...cases.flatMap(({ steps }) => steps.flatMap((step) => secretsOf(step, unfilled)))
  ]);
}

// src/suite/step-digest.ts
function findStep(suites, place) {
  const suite = suites.flatMap((one) => [one, one.setup]).find((one) => one?.file === place.file);
  const step = suite?.cases.find(({ id }) => id === place.case)?.steps.find(({ id }) => id === place.step);
  return suite && step && { suite, step };
}
function digestOf({ text, secret }) {
  return secret ? "secret" : shortDigest(text);
}
function digestsIn(suites) {
  return (place) => {
    const written = findStep(suites, place);
    return written && digestOf(written.step);
  };
}

// src/suite/update.ts
var import_write_file_atomic = __toESM(require_lib(), 1);
var import_yaml = __toESM(require_dist(), 1);
import fs6 from "node:fs/promises";
async function updateSuites(report, suites, loadOptions) {
  const updated = structuredClone(report);
  for (const suite of /* @__PURE__ */ new Set([...suites.flatMap(({ setup }) => setup ?? []), ...suites])) {
    const results = updated.suites.find(({ id }) => id === suite.id)?.cases.filter(({ status }) => status === "passed") ?? [];
    const steps = results.flatMap((result) => result.steps).filter(({ healed }) => healed);
    if (steps.length === 0) continue;
    const cannot = (step, why) => updated.warnings.push(`${suite.file}:${step.line}: not updated, since ${why}`);
    try {
      const text = await fs6.readFile(suite.file, "utf8");
      const edits = steps.flatMap((step) => {
        const edit = step.reworded && !step.reworded.includes("[redacted]") && editFor(text, step, suite);
        if (!edit)
          cannot(
            step,
            step.reworded ? "the step is shared, secret or spread over lines" : "no sentence would find just that element"
          );
        return edit ? [{ step, edit }] : [];
      });
      const changed = edits.flatMap(({ edit }) => edit).sort((a, b) => b.start - a.start).reduce((all, { start: start2, end, text: part }) => all.slice(0, start2) + part + all.slice(end), text);
      const after = buildSuite(
        new Source(suite.file, changed.replace(/^\ufeff/, "")),
        { ...loadOptions, checkOnly: true },
        () => suite.setup
      );
      if (outline(after) !== outline(suite, new Map(edits.map(({ step }) => [`${step.line} ${step.id}`, step.reworded]))))
        throw new Error("the file would change in other ways too");
      await (0, import_write_file_atomic.default)(await fs6.realpath(suite.file), changed);
      for (const { step } of edits) step.updated = true;
    } catch (error) {
      for (const step of steps) cannot(step, messageOf(error));
    }
  }
  return updated;
}
function outline({ cases }, reworded = /* @__PURE__ */ new Map()) {
  const items = cases.map(({ id, steps, assertions }) => [
    id,
    [...steps, ...assertions].map((item) => [item.id, reworded.get(`${item.line} ${item.id}`) ?? item.text])
  ]);
  return JSON.stringify(items);
}
function editFor(text, step, suite) {
  const sharing = suite.cases.flatMap(({ steps }) => steps).filter(({ line }) => line === step.line);
  const own = sharing.filter(({ id: id2 }) => id2 === step.id);
  const node = own.length === 1 ? stepsOnLine(text, step.line)[sharing.findIndex(({ id: id2 }) => id2 === step.id)] : void 0;
  const [start2 = 0, nodeEnd = 0] = node?.range ?? [];
  const [id, sentence] = [/^[\w-]+$/.test(step.id) ? step.id : JSON.stringify(step.id), JSON.stringify(step.reworded)];
  const written = (0, import_yaml.isMap)(node) ? node.get("do", true) : void 0;
  if ((0, import_yaml.isMap)(node) && (0, import_yaml.isScalar)(written) && written.range && !written.type?.startsWith("BLOCK")) {
    const keyStart = node.items[0]?.key?.range?.[0] ?? start2;
    const indent = " ".repeat(keyStart - text.lastIndexOf("\n", keyStart) - 1);
    const idEntry = node.flow ? `id: ${id}, ` : `id: ${id}${text.includes("\r\n") ? "\r\n" : "\n"}${indent}`;
    return [
      { start: written.range[0], end: written.range[1], text: sentence },
      ...node.has("id") ? [] : [{ start: keyStart, end: keyStart, text: idEntry }]
    ];
  }
  if (!node || (0, import_yaml.isScalar)(node) && node.type?.startsWith("BLOCK")) return void 0;
  const isWhole = text.slice(start2).normalize("NFC").startsWith(own[0]?.text ?? "\0") && text.normalize("NFC") === text;
  const end = isWhole ? start2 + (own[0]?.text.length ?? 0) : start2 + text.slice(start2, nodeEnd).trimEnd().length;
  return [{ start: start2, end, text: `{ id: ${id}, do: ${sentence} }` }];
}
function stepsOnLine(text, line) {
  const lineCounter = new import_yaml.LineCounter();
  const found = [];
  (0, import_yaml.visit)((0, import_yaml.parseDocument)(text, { schema: "failsafe", lineCounter }), {
    Pair: (_, { key, value }) => {
      if (!(0, import_yaml.isScalar)(key) || key.value !== "steps" || !(0, import_yaml.isSeq)(value)) return;
      found.push(
        ...value.items.filter((item) => (0, import_yaml.isNode)(item)).filter((item) => lineCounter.linePos(item.range?.[0] ?? 0).line === line)
      );
    }
  });
  return found;
}

// src/pipeline.ts
async function runPipeline(suites, settings, options) {
  await prepareOut(settings.out);
  const { signal } = options;
  const services = servicesFor(settings, signal);
  const { faults } = services;
  return faults.during(async () => {
    const unfiled = await runAndDiagnose(suites, settings, { ...options, ...services });
    const report = await filed(unfiled, settings, signal, faults);
    try {
      await recordRun(report, digestsIn(suites), settings);
    } catch (error) {
      faults.warn(`could not update the history of runs: ${messageOf(error)}`);
    }
    return finish2(faults.addTo(report), settings.out);
  });
}
function servicesFor(settings, signal) {
  const redactor = new Redactor();
  for (const secret of settings.secrets) redactor.add(secret);
  const model = settings.model && new ModelClient(settings.model, settings.modelLimits, signal);
  return { redactor, model, faults: new Faults(redactor) };
}
function runAndDiagnose(suites, settings, context) {
  const { signal, model, redactor, faults } = context;
  const { logs, out } = settings;
  return faults.during(async () => {
    const ran = await runSuites(suites, settings, context);
    const report = await stage(
      ran,
      out,
      faults,
      async () => settings.update ? updateSuites(ran, suites, settings) : ran
    );
    if (!logs || signal.aborted || report.totals.failed + report.totals.broken === 0) return report;
    return stage(report, out, faults, async () => {
      const { diagnose } = await import("./diagnose-W5F2UD6L.js");
      return { ...await diagnose(report, { logs, model, redactor, signal }), ...modelUsage(model) };
    });
  });
}
async function filePipeline(patterns, settings, signal) {
  await prepareOut(settings.out);
  const { faults } = servicesFor(settings, signal);
  return faults.during(async () => {
    const report = await (await import("./merge-B2LB2O2P.js")).gatherReports(patterns, settings.out);
    report.run.scope = settings.ci.scope ?? report.run.scope;
    report.run.default_branch ??= settings.ci.default_branch;
    await writeReports(report, settings.out);
    return finish2(faults.addTo(await filed(report, settings, signal, faults)), settings.out);
  });
}
async function filed(unfiled, { filing, out }, signal, faults) {
  if (unfiled.run.interrupted || filing.trackers.length === 0) return unfiled;
  return stage(unfiled, out, faults, () => fileReport(unfiled, filing, signal));
}
async function stage(before, out, faults, work) {
  const report = faults.addTo(await work().catch(faults.unexpected) ?? before);
  await writeReports(report, out);
  return report;
}
async function finish2(report, out) {
  await writeHtmlReport(report, out);
  await writeReports(report, out);
  return { report, reportPath: path8.join(out, "report.json"), exitCode: exitCodeOf(report) };
}

export {
  headlineOf,
  prepareOut,
  writeHtmlReport,
  KEPT,
  addFolder,
  runFolders,
  HISTORY_VERSION,
  summarySchema,
  findBrowser,
  screenshotOf,
  saveScreenshot,
  verify,
  addressOf,
  checkAssertions,
  maskedModelFor,
  causeOf,
  evidenceOf2 as evidenceOf,
  findStep,
  digestOf,
  updateSuites,
  runPipeline,
  servicesFor,
  runAndDiagnose,
  filePipeline
};
