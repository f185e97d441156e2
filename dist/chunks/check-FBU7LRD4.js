import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadSuites
} from "./chunk-BHCDOYM6.js";
import {
  parseAssertion,
  parseSentence
} from "./chunk-QO26RHS7.js";
import "./chunk-P6PU2RD7.js";
import "./chunk-QB6ASN3V.js";
import "./chunk-FD4YT3ZR.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import {
  unfilled
} from "./chunk-AMEXU3HQ.js";
import "./chunk-5VPT4CNE.js";
import "./chunk-YWT2NVEU.js";
import {
  printable
} from "./chunk-J6BTQQY5.js";
import "./chunk-FCO7JJ5F.js";
import "./chunk-L3X2YIOR.js";
import "./chunk-HGTEIDRE.js";
import {
  plural
} from "./chunk-REVHPYEP.js";
import "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/cli/check.ts
async function check(patterns, env) {
  const print = (line) => process.stdout.write(`${printable(line)}
`);
  const suites = await loadSuites(patterns, { baseUrl: void 0, env, checkOnly: true });
  for (const { file, cases } of /* @__PURE__ */ new Set([...suites.flatMap(({ setup }) => setup ?? []), ...suites])) {
    const beyond = cases.flatMap(beyondGrammar);
    const verdict = beyond.length === 0 ? "none needs a model" : `${plural(beyond.length, "sentence")} would need a model`;
    print(`${file}: valid, ${plural(cases.length, "case")}, ${verdict}`);
    for (const { line, text } of beyond) print(`  ${file}:${line}: ${text}`);
  }
}
function beyondGrammar({ steps, assertions }) {
  return [
    ...steps.filter(({ text, request }) => !request && !parseSentence(text, unfilled)).map((step) => step.secret ? { ...step, text: "(a secret step)" } : step),
    ...assertions.filter(({ text, check: check2 }) => !check2 && !parseAssertion(text, unfilled))
  ];
}
export {
  check
};
