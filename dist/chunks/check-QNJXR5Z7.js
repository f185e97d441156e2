import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadSuites
} from "./chunk-RG7RUCKG.js";
import {
  parseAssertion,
  parseSentence
} from "./chunk-Y4WC2JF2.js";
import "./chunk-QGNKBEB7.js";
import "./chunk-IUQ5YKDU.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import {
  unfilled
} from "./chunk-C323ZJN4.js";
import {
  printable
} from "./chunk-MVCPCNO4.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-HGTEIDRE.js";
import {
  plural
} from "./chunk-U3QSCI3G.js";
import "./chunk-3WAQLCDW.js";
import "./chunk-5XWL5JNG.js";

// src/apps/cli/check.ts
async function check(patterns, env) {
  const print = (line) => process.stdout.write(`${printable(line)}
`);
  const suites = await loadSuites(patterns, { baseUrl: void 0, env, checkOnly: true });
  for (const { file, cases } of /* @__PURE__ */ new Set([...suites.flatMap(({ setup }) => setup ?? []), ...suites])) {
    const beyond = cases.flatMap(unparsedSentences);
    const summary = beyond.length === 0 ? "none needs a model" : `${plural(beyond.length, "sentence")} would need a model`;
    print(`${file}: valid, ${plural(cases.length, "case")}, ${summary}`);
    for (const { line, text } of beyond) print(`  ${file}:${line}: ${text}`);
  }
}
function unparsedSentences({ steps, assertions }) {
  return [
    ...steps.filter(({ text, request }) => !request && !parseSentence(text, unfilled)).map((step) => step.secret ? { ...step, text: "(a secret step)" } : step),
    ...assertions.filter(({ text, check: check2 }) => !check2 && !parseAssertion(text, unfilled))
  ];
}
export {
  check
};
