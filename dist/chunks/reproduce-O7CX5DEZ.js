import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-IH6QW2ZR.js";
import {
  RESULT_FILE,
  VERDICTS,
  allowListOf,
  readSource,
  reproduce
} from "./chunk-MYSK23IH.js";
import "./chunk-3H7MJ7DI.js";
import "./chunk-XZAURVPM.js";
import {
  abortOnSignals,
  listOf,
  resolveSettings
} from "./chunk-R3WVR5EV.js";
import "./chunk-5H5PC43Z.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-ZJ6T53FP.js";
import "./chunk-HVI2NYVJ.js";
import "./chunk-QGNKBEB7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-COKIIHBB.js";
import "./chunk-TJFEBJHY.js";
import "./chunk-G76IUT6L.js";
import "./chunk-WPNZ2ARD.js";
import "./chunk-47PWJVG6.js";
import "./chunk-OREPXW5M.js";
import "./chunk-JMEJEBGA.js";
import "./chunk-PVRBU5F3.js";
import "./chunk-J7SYMBGP.js";
import "./chunk-WZDPVCBS.js";
import "./chunk-ZZGC6NH3.js";
import "./chunk-4NGOIQNK.js";
import "./chunk-BRCS6EB3.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-AA6XS262.js";
import "./chunk-OWRT3XAT.js";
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
import "./chunk-YGC3E6SV.js";
import "./chunk-PAZU5TYD.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-CIPDVRVY.js";
import "./chunk-OM36KAWA.js";
import "./chunk-FSXIFBOI.js";
import {
  oneLine
} from "./chunk-I4WYCXZ7.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-FBBDEXPI.js";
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
