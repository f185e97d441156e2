import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stdoutTerminal
} from "./chunk-776SBBDU.js";
import "./chunk-4UHHDOHB.js";
import {
  abortOnSignals
} from "./chunk-FEXZ2BXD.js";
import {
  filePipeline
} from "./chunk-ZS7VXXDV.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-UDW5JI6P.js";
import "./chunk-JE2O6RLL.js";
import "./chunk-JFAD22GG.js";
import "./chunk-2TUNH3GF.js";
import "./chunk-FGRIALLR.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-SITNF4VJ.js";
import "./chunk-F6P3KTSO.js";
import "./chunk-V2BIA3TG.js";
import {
  resolveSettings
} from "./chunk-5JOCLFBL.js";
import "./chunk-JN7UHWK7.js";
import "./chunk-7BR24OIX.js";
import "./chunk-JT2GHDIP.js";
import "./chunk-2M3YAEPI.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-47PWJVG6.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-23N4JKQS.js";
import "./chunk-ESR7Q46P.js";
import "./chunk-Z6RUN6PZ.js";
import "./chunk-TLTZIKHE.js";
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
import "./chunk-MVCPCNO4.js";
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
  stdoutTerminal(env).summarize(outcome);
  const { run, unfinished_trackers } = outcome.report;
  const isUnfinished = settings.filing.trackers.length > 0 && unfinished_trackers;
  process.exitCode = isUnfinished || run.missing_shards || run.internal_error ? 2 : 0;
}
export {
  file
};
