import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-5DQ3Z7CI.js";
import {
  RESULT_FILE,
  VERDICTS,
  readSource,
  reproduce
} from "./chunk-XR6VTJGC.js";
import {
  allowListOf
} from "./chunk-ET5VHCD2.js";
import "./chunk-WKM7HUZJ.js";
import "./chunk-PE5YACSP.js";
import {
  forBugReport
} from "./chunk-NANI5DDB.js";
import {
  abortOnSignals
} from "./chunk-FEXZ2BXD.js";
import "./chunk-ZS7VXXDV.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-JE2O6RLL.js";
import "./chunk-JFAD22GG.js";
import "./chunk-FGRIALLR.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-SITNF4VJ.js";
import "./chunk-F6P3KTSO.js";
import "./chunk-V2BIA3TG.js";
import {
  listOf,
  resolveSettings
} from "./chunk-5JOCLFBL.js";
import "./chunk-JN7UHWK7.js";
import "./chunk-7BR24OIX.js";
import "./chunk-2M3YAEPI.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-47PWJVG6.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-23N4JKQS.js";
import "./chunk-ESR7Q46P.js";
import "./chunk-Z6RUN6PZ.js";
import "./chunk-TLTZIKHE.js";
import {
  oneLine
} from "./chunk-I4WYCXZ7.js";
import "./chunk-RK3CWYXC.js";
import "./chunk-TBD4GMG4.js";
import "./chunk-7Y4AOA4B.js";
import "./chunk-BG3EERUE.js";
import "./chunk-WLJSTAJP.js";
import "./chunk-GHQQMIQQ.js";
import "./chunk-S5EJHOJ6.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-TDX2GMAL.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-7EZWO2KA.js";
import "./chunk-GYAOERJK.js";
import "./chunk-ECSHECQG.js";
import "./chunk-UXR7NTEJ.js";
import "./chunk-HK23O3LL.js";
import "./chunk-QZPPQI57.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-GVWP74I5.js";
import "./chunk-OM36KAWA.js";
import {
  printable
} from "./chunk-MVCPCNO4.js";
import {
  findConfig,
  withConfig
} from "./chunk-I4HX5CGN.js";
import "./chunk-5BEPYREQ.js";
import "./chunk-YTIYANWI.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-2EAP3X6C.js";
import "./chunk-KS2KWCYB.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-ANJV6JOS.js";
import "./chunk-5XWL5JNG.js";

// src/apps/cli/reproduce.ts
import path from "node:path";
import readline from "node:readline/promises";
async function reproduce2(source, options, env) {
  const allowed = allowListOf(listOf(options.allowOrigin));
  const merged = forBugReport(withConfig(options, await findConfig(options.config), env), allowed);
  const header = merged.baseUrl || merged.app ? merged.header : options.header;
  const settings = resolveSettings({ ...merged, header }, env);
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
