import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadSuites,
  parseAssertion,
  parseSentence,
  plural,
  unfilled
} from "./chunk-FBN3TC5X.js";
import {
  printable
} from "./chunk-J6BTQQY5.js";
import "./chunk-EO454IEW.js";
import "./chunk-QM6H6BYK.js";
import "./chunk-SI5OMXBI.js";
import "./chunk-Z2OU4GAX.js";

// src/cli/check.ts
async function check(patterns, env) {
  const print = (line) => process.stdout.write(`${printable(line)}
`);
  for (const { file, cases } of await loadSuites(patterns, { baseUrl: void 0, env, checkOnly: true })) {
    const beyond = cases.flatMap(beyondGrammar);
    const verdict = beyond.length === 0 ? "none needs a model" : `${plural(beyond.length, "sentence")} would need a model`;
    print(`${file}: valid, ${plural(cases.length, "case")}, ${verdict}`);
    for (const { line, text } of beyond) print(`  ${file}:${line}: ${text}`);
  }
}
function beyondGrammar({ steps, assertions }) {
  return [
    ...steps.filter(({ text }) => !parseSentence(text, unfilled)).map((step) => step.secret ? { ...step, text: "(a secret step)" } : step),
    ...assertions.filter(({ text, check: check2 }) => !check2 && !parseAssertion(text, unfilled))
  ];
}
export {
  check
};
