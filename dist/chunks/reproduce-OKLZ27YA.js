import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-FK42RI5K.js";
import {
  RESULT_FILE,
  VERDICTS,
  allowListOf,
  readSource,
  reproduce
} from "./chunk-HVKOFARH.js";
import "./chunk-SXZFCEHC.js";
import "./chunk-B4C5XB2V.js";
import {
  abortOnSignals,
  listOf,
  resolveSettings
} from "./chunk-X2XZVRH3.js";
import "./chunk-WXFOCWVE.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-A6HUEMBN.js";
import "./chunk-Y4WC2JF2.js";
import "./chunk-QGNKBEB7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-34M4MBB4.js";
import "./chunk-A7FKD6QH.js";
import "./chunk-LE2ID3TN.js";
import "./chunk-NQ4GGGHW.js";
import "./chunk-47PWJVG6.js";
import "./chunk-RESXAZCX.js";
import "./chunk-BVUZCD3D.js";
import "./chunk-5VCEP4PA.js";
import "./chunk-WLRBO3NY.js";
import "./chunk-AGXI62VG.js";
import "./chunk-OQXXNFB5.js";
import "./chunk-C323ZJN4.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-L53FD476.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-EV24AI36.js";
import "./chunk-GYAOERJK.js";
import "./chunk-YTIYANWI.js";
import {
  printable
} from "./chunk-MVCPCNO4.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-P5ZV7SLI.js";
import "./chunk-DKF4ROXO.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-4J4TQYFY.js";
import "./chunk-FSXIFBOI.js";
import {
  oneLine
} from "./chunk-I4WYCXZ7.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-3WAQLCDW.js";
import "./chunk-5XWL5JNG.js";

// src/apps/cli/reproduce.ts
import path from "node:path";
import readline from "node:readline/promises";
async function reproduce2(source, options, env) {
  const settings = resolveSettings({ ...options, fileIssues: "none" }, env);
  const allowed = allowListOf(listOf(options.allowOrigin));
  const text = await readSource(source, env, new AbortController().signal);
  const print = (line = "") => console.log(printable(line));
  const onProgress = (event) => {
    if (event.type === "step-finished")
      print(`  ${event.step.status === "passed" ? "\u2713" : "\u2717"} ${oneLine(event.step.text)}`);
  };
  const canAsk = source !== "-" && process.stdin.isTTY && process.stdout.isTTY;
  const result = await reproduce(
    text,
    settings,
    { allowed, confirm: canAsk ? confirm : void 0 },
    { onProgress, signal: abortOnSignals() }
  );
  const { words, exitCode } = VERDICTS[result.verdict];
  print(`
Verdict: ${words}`);
  for (const [label, fact] of factsOf(result)) print(`  ${label.toLowerCase().padEnd(12)}${oneLine(fact)}`);
  print();
  for (const file of [...result.files, RESULT_FILE]) print(path.join(settings.out, file));
  process.exitCode = exitCode;
}
async function confirm(origin) {
  const prompt = readline.createInterface({ input: process.stdin, output: process.stdout });
  const answer = await prompt.question(`The report points at ${origin}. Carry out its steps there? [y/N] `).catch(() => "");
  prompt.close();
  return /^y(es)?$/i.test(answer.trim());
}
export {
  reproduce2 as reproduce
};
