import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stdoutTerminal
} from "./chunk-7KGVZQBL.js";
import "./chunk-NPUNNUJK.js";
import {
  abortOnSignals
} from "./chunk-FEXZ2BXD.js";
import {
  filePipeline
} from "./chunk-RR7XJEQQ.js";
import "./chunk-GQMKKQC2.js";
import "./chunk-SXH6CUOE.js";
import "./chunk-UVOBPJWB.js";
import "./chunk-CFPVZWBG.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-YYXJMGCD.js";
import "./chunk-26DQ6IB5.js";
import "./chunk-N5DRFP32.js";
import "./chunk-46727D6N.js";
import "./chunk-ON3TMAJM.js";
import "./chunk-HXL4DHDW.js";
import "./chunk-2TUNH3GF.js";
import "./chunk-WSC3Y3KD.js";
import "./chunk-LPWWMGR3.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-S4VEGM2L.js";
import {
  resolveSettings
} from "./chunk-EH2OQDXO.js";
import "./chunk-JN7UHWK7.js";
import "./chunk-2M3YAEPI.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-7BR24OIX.js";
import "./chunk-JT2GHDIP.js";
import "./chunk-47PWJVG6.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-23N4JKQS.js";
import "./chunk-3N2SY3VI.js";
import "./chunk-WU6XE2C4.js";
import "./chunk-S75YWV42.js";
import "./chunk-4QVV2R6M.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-RK3CWYXC.js";
import "./chunk-TBD4GMG4.js";
import "./chunk-BS54ZKS5.js";
import "./chunk-IEGO2WQT.js";
import "./chunk-4TNFET2A.js";
import "./chunk-DL3Z6GXR.js";
import "./chunk-G3OEK7RZ.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-4EPOJG7R.js";
import "./chunk-GCGQMFTP.js";
import "./chunk-QSY76CQW.js";
import "./chunk-JNKHDUOB.js";
import "./chunk-LGY3Z4VB.js";
import "./chunk-ABEJIN3L.js";
import "./chunk-642HKC7B.js";
import "./chunk-ROV4TI2P.js";
import "./chunk-TDX2GMAL.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-7EZWO2KA.js";
import "./chunk-GYAOERJK.js";
import "./chunk-ECSHECQG.js";
import "./chunk-7IXSRLZX.js";
import "./chunk-UXR7NTEJ.js";
import "./chunk-HK23O3LL.js";
import "./chunk-QZPPQI57.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PPAM6XQO.js";
import "./chunk-OM36KAWA.js";
import {
  findConfig,
  withConfig
} from "./chunk-PCYDZO52.js";
import "./chunk-MVCPCNO4.js";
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

// src/apps/cli/file.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
async function file(patterns, given, env) {
  const options = withConfig(given, await findConfig(given.config), env);
  const wouldOverwrite = options.dryRun && !given.out && fs.existsSync(path.join(options.out ?? "artifacts", "report.json"));
  const out = wouldOverwrite ? fs.mkdtempSync(path.join(os.tmpdir(), "tracewire-dry-run-")) : options.out;
  const settings = resolveSettings({ ...options, out, model: "none" }, { ...env, LOG_BACKEND: void 0 });
  const outcome = await filePipeline(patterns, settings, abortOnSignals());
  stdoutTerminal(settings).summarize(outcome);
  const { run, unfinished_trackers } = outcome.report;
  const isUnfinished = settings.filing.trackers.length > 0 && unfinished_trackers;
  process.exitCode = isUnfinished || run.missing_shards || run.internal_error ? 2 : 0;
}
export {
  file
};
