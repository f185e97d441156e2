import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  checkHandler,
  likeliest
} from "./chunk-YJSTQYED.js";
import {
  loadSuites
} from "./chunk-OBP4GYEP.js";
import {
  ORDINALS,
  UnusableValue,
  bindCheck,
  describeCheck,
  isDescription,
  isElementAction,
  isProseName,
  parseAssertion,
  parseSentence,
  secretsOf
} from "./chunk-QIN7K5ZO.js";
import "./chunk-QGNKBEB7.js";
import "./chunk-3YUJRKNZ.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import "./chunk-PKIPDAZI.js";
import {
  unfilled
} from "./chunk-I2UGQNGW.js";
import "./chunk-LH2A6W4U.js";
import {
  printable
} from "./chunk-MVCPCNO4.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-HGTEIDRE.js";
import {
  Redactor
} from "./chunk-CIPDVRVY.js";
import "./chunk-OM36KAWA.js";
import {
  plural,
  quote
} from "./chunk-U3QSCI3G.js";
import "./chunk-FBBDEXPI.js";
import "./chunk-5XWL5JNG.js";

// src/language/restate.ts
var RELATIONS = { in: "in", near: "next to", below: "below", above: "above" };
function restateClauses(clauses, expectationOf2) {
  const parts = clauses.map((clause) => {
    const action = mainActionOf(clause);
    const words = action.type === "check" ? restateCheck(action.check, expectationOf2) : restateAction(action);
    if (!words || isElementAction(action) && isDescription(action)) return void 0;
    if (clause.isCondition) return `${words}, or else skip the rest`;
    return clause.optional ? `${words}, if it is shown` : words;
  });
  return parts.includes(void 0) ? void 0 : parts.join("; then ");
}
function restateCheck(check2, expectationOf2) {
  if (check2.kind === "visible_text" && check2.guess === "doubtful") return void 0;
  const target = "target" in check2 && check2.kind !== "count" && check2.target;
  return `expect ${expectationOf2(target ? { ...check2, target: { ...target, phrase: restateTarget(target) } } : check2)}`;
}
function mainActionOf({ options }) {
  return options.find((option) => !isElementAction(option)) ?? likeliest(options.filter(isElementAction));
}
function restateAction(action) {
  const target = "target" in action ? restateTarget(action.target) : "";
  const texts = (values) => values.map(quote).join(" and ");
  switch (action.type) {
    case "click": {
      const manner = action.count ? "double-" : action.button ? "right-" : { Shift: "shift-", Alt: "alt-", ControlOrMeta: "ctrl-", none: "" }[action.modifier ?? "none"];
      return `${manner}click ${target}${action.outcome ? `, so that it is ${action.outcome}` : ""}`;
    }
    case "fill":
      return action.value ? `${action.append ? "append" : "type"} ${quote(action.value)} ${action.append ? "to" : "into"} ${target}` : `clear ${target}`;
    case "select":
      return `${action.deselect ? "deselect" : "select"} ${texts(action.values)} from ${target}`;
    case "toggle":
      return `${action.on === void 0 ? "toggle" : action.on ? "check" : "uncheck"} ${target}`;
    case "upload":
      return `upload ${texts(action.files)} to ${target}`;
    case "drag":
      return `drag ${target} to ${restateTarget(action.onto)}`;
    case "press-in":
      return `press ${action.keys} in ${target}`;
    case "hover":
      return `hover over ${target}`;
    case "focus":
    case "choose":
      return `${action.type} ${target}`;
    case "reveal":
      return `scroll to ${target}`;
    case "visit":
      return `follow the link to ${target}`;
    case "submit":
      return `submit the form with ${target}`;
    case "open":
      return `open ${action.address || "the base URL"}`;
    case "history":
      return action.move === "reload" ? "reload the page" : `go ${action.move}`;
    case "press":
      return `press the key ${action.keys}`;
    case "type":
      return `type ${quote(action.value)} where the focus is`;
    case "scroll":
      return `scroll ${/up|down/.test(action.to) ? "" : "to the "}${action.to}`;
    case "dialog":
      return `${action.accept ? "accept" : "dismiss"} the dialog${action.text === void 0 ? "" : ` with ${quote(action.text)}`}`;
    case "tab":
      return action.move === "close" ? "close the tab" : `switch to the ${action.move} tab`;
    case "log-in":
      return `sign in as ${quote(action.user)} with a password`;
    case "search":
      return `search for ${quote(action.value)} with ${target}`;
    case "pause":
      return `wait for ${action.ms / 1e3} s`;
    case "settle":
      return "wait until the page is at rest";
  }
}
function restateTarget({ readings, css, phrase }) {
  if (css) return `the element ${quote(`css=${css}`)}`;
  const [best] = readings.toSorted((a, b) => plausibility(b) - plausibility(a));
  return best ? restateReading(best) : phrase;
}
function plausibility({ name, kind, literal, ordinal, onlyKind, scope }) {
  const own = (kind && !onlyKind ? 2 : 0) + Number(Boolean(literal)) + Number(Boolean(ordinal));
  const isJumbled = name !== void 0 && !literal && isProseName(name);
  if (!scope) return own - (isJumbled ? 9 : 0);
  const isPlace = scope.kind !== void 0 || scope.literal || new RegExp("^\\P{Ll}", "u").test(scope.name ?? "");
  return own - (isJumbled ? 9 : 0) + plausibility(scope) + (isPlace ? Number(name !== void 0) : -3);
}
function restateReading({ name, kind, noun, ordinal, qualifiers = [], column, scope }) {
  const position = ordinal && (Object.keys(ORDINALS).find((word) => ORDINALS[word] === ordinal) ?? `number ${ordinal}`);
  const words = [position, ...qualifiers, kind && (noun ?? kind)].filter(Boolean);
  return [
    words.length > 0 && `the ${words.join(" ")}`,
    name !== void 0 && quote(name),
    column && `under the column ${quote(column)}`,
    scope && `${RELATIONS[scope.relation]} ${restateReading(scope)}`
  ].filter(Boolean).join(" ");
}

// src/apps/cli/check.ts
var NEEDS_MODEL = 3;
async function check(patterns, { json, strict }, env) {
  const loaded = await loadSuites(patterns, { baseUrl: void 0, env, checkOnly: true });
  const suites = [.../* @__PURE__ */ new Set([...loaded.flatMap(({ setup }) => setup ?? []), ...loaded])];
  const redactor = new Redactor();
  for (const step of suites.flatMap(({ cases }) => cases.flatMap(({ steps }) => steps)))
    for (const secret of secretsOf(step, unfilled)) redactor.add(secret);
  const entries = suites.map((suite) => redactor.data(entriesOf(suite)));
  if (json) process.stdout.write(`${JSON.stringify(entries.flat(), null, 2)}
`);
  else for (const [index, suite] of suites.entries()) printSuite(suite, entries[index] ?? [], strict);
  return strict && entries.flat().some(({ understood }) => !understood) ? NEEDS_MODEL : 0;
}
function printSuite({ file, cases }, entries, withReadings = false) {
  const print = (line) => process.stdout.write(`${printable(line)}
`);
  const count = entries.filter(({ understood }) => !understood).length;
  const summary = count === 0 ? "none needs a model" : `${plural(count, "sentence")} would need a model`;
  print(`${file}: valid, ${plural(cases.length, "case")}, ${summary}`);
  for (const { line, text, reading } of entries.filter(({ understood }) => withReadings || !understood)) {
    print(`  ${file}:${line}: ${text}`);
    if (withReadings) print(`    ${reading ? `\u2192 ${reading}` : "\u2717 not understood"}`);
  }
}
function entriesOf({ file, cases }) {
  const entry = (line, text, reading) => ({
    file,
    line,
    text,
    understood: reading !== void 0,
    reading: reading ?? null
  });
  return cases.flatMap(({ steps, assertions }) => [
    ...steps.map((step) => {
      const reading = readStep(step);
      return entry(step.line, step.secret && !reading ? "(a secret step)" : step.text, reading);
    }),
    ...assertions.map((assertion) => entry(assertion.line, assertion.text, readAssertion(assertion)))
  ]);
}
var expectationOf = (one) => checkHandler(one.kind).expectation(one);
function readStep({ text, request }) {
  if (request) return `send the request ${text}`;
  const clauses = parseSentence(text, unfilled);
  return clauses && restateClauses(clauses, expectationOf);
}
function readAssertion({ text, check: written }) {
  if (written) {
    try {
      return restateCheck(bindCheck(written, unfilled), expectationOf);
    } catch (error) {
      if (error instanceof UnusableValue) return `expect ${describeCheck(written)}`;
      throw error;
    }
  }
  const statement = parseAssertion(text, unfilled);
  if (!statement) return void 0;
  const { condition, checks } = statement;
  const clauses = [condition ?? [], checks].flat().map(
    (one) => ({ options: [{ type: "check", check: one }], optional: false, isCondition: one === condition })
  );
  return restateClauses(clauses, expectationOf);
}
export {
  check
};
