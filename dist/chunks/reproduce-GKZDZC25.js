import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-4UOEIIQH.js";
import {
  RESULT_FILE,
  VERDICTS,
  readSource,
  reproduce
} from "./chunk-4TZT3FJB.js";
import {
  allowListOf
} from "./chunk-BE7LLQDV.js";
import "./chunk-VPXDMKBX.js";
import "./chunk-ENHRTD7B.js";
import {
  forBugReport
} from "./chunk-NANI5DDB.js";
import {
  abortOnSignals
} from "./chunk-FEXZ2BXD.js";
import "./chunk-B62PX6RP.js";
import "./chunk-4TCT6HW7.js";
import "./chunk-T45PWGA3.js";
import "./chunk-CFPVZWBG.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-HZQ4YQKZ.js";
import "./chunk-TVDLJHFY.js";
import "./chunk-N5DRFP32.js";
import "./chunk-TXZ6HIMY.js";
import "./chunk-ON3TMAJM.js";
import "./chunk-HXL4DHDW.js";
import "./chunk-WSC3Y3KD.js";
import "./chunk-LPWWMGR3.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-S4VEGM2L.js";
import {
  listOf,
  resolveSettings
} from "./chunk-P2CX6X2X.js";
import "./chunk-44WJ4XDP.js";
import "./chunk-PK2XADRS.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-BZYVKLNT.js";
import "./chunk-47PWJVG6.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-23N4JKQS.js";
import "./chunk-3N2SY3VI.js";
import "./chunk-WU6XE2C4.js";
import "./chunk-S75YWV42.js";
import "./chunk-4QVV2R6M.js";
import {
  oneLine
} from "./chunk-I4WYCXZ7.js";
import "./chunk-6DT3DPRY.js";
import "./chunk-LLJA5X4O.js";
import "./chunk-BS54ZKS5.js";
import "./chunk-LPWY3A46.js";
import "./chunk-KVRK5E4C.js";
import "./chunk-DL3Z6GXR.js";
import "./chunk-G3OEK7RZ.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-SBKYTKL2.js";
import "./chunk-GCGQMFTP.js";
import "./chunk-F3ZOZUK4.js";
import "./chunk-OZ6ZG52R.js";
import "./chunk-LGY3Z4VB.js";
import "./chunk-ABEJIN3L.js";
import "./chunk-ZNYESPYE.js";
import "./chunk-7PKBT3JV.js";
import "./chunk-ADDLD2AF.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-7EZWO2KA.js";
import "./chunk-GYAOERJK.js";
import "./chunk-ECSHECQG.js";
import "./chunk-FPDSWRNL.js";
import "./chunk-Q6QAU72R.js";
import "./chunk-D7PPL5VJ.js";
import "./chunk-QZPPQI57.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PPAM6XQO.js";
import "./chunk-OM36KAWA.js";
import {
  findConfig,
  withConfig
} from "./chunk-TYIA2QQ5.js";
import {
  printable
} from "./chunk-MVCPCNO4.js";
import "./chunk-QMGQEBIL.js";
import "./chunk-YTIYANWI.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-LPMTFQRW.js";
import "./chunk-IWTIIQS2.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-TE5HYZ7L.js";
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
  let shown;
  const onProgress = (event) => {
    if (event.type !== "step-finished") return;
    if (settings.browsers.length > 1 && event.browser !== shown) print(`In ${event.browser}:`);
    shown = event.browser;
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
