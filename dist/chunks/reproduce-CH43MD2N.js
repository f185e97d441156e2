import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-PDFA6G5J.js";
import {
  RESULT_FILE,
  VERDICTS,
  allowListOf,
  readSource,
  reproduce
} from "./chunk-LLPQ2KSH.js";
import "./chunk-6VFJ67W6.js";
import "./chunk-XYZ5E2TZ.js";
import {
  abortOnSignals
} from "./chunk-A4FQLW6O.js";
import "./chunk-MI6B5EXL.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-YBX2I27N.js";
import "./chunk-QO26RHS7.js";
import {
  listOf,
  resolveSettings
} from "./chunk-P6PU2RD7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-QB6ASN3V.js";
import "./chunk-VMGQ4IHR.js";
import "./chunk-6KFKTY5K.js";
import "./chunk-47PWJVG6.js";
import "./chunk-GVTUNJEK.js";
import "./chunk-46SHVWXJ.js";
import "./chunk-AMEXU3HQ.js";
import "./chunk-5VPT4CNE.js";
import "./chunk-EQSJHRMT.js";
import "./chunk-XJIUOS2E.js";
import "./chunk-ACBBFVO3.js";
import "./chunk-EV24AI36.js";
import "./chunk-GYAOERJK.js";
import "./chunk-NLODHNHG.js";
import "./chunk-YWT2NVEU.js";
import {
  printable
} from "./chunk-J6BTQQY5.js";
import "./chunk-RN3IH4AT.js";
import "./chunk-FCO7JJ5F.js";
import "./chunk-L3X2YIOR.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-P76HKAGI.js";
import "./chunk-I2MHGZAH.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-TYHSNWPG.js";
import {
  oneLine
} from "./chunk-42Z54G34.js";
import "./chunk-REVHPYEP.js";
import "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/cli/reproduce.ts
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
