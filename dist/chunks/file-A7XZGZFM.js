import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stdoutTerminal
} from "./chunk-CMVJEKXQ.js";
import "./chunk-CBPDDFFS.js";
import {
  abortOnSignals,
  resolveSettings
} from "./chunk-R3WVR5EV.js";
import {
  filePipeline
} from "./chunk-5H5PC43Z.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-ZJ6T53FP.js";
import "./chunk-UFLTDQG7.js";
import "./chunk-HVI2NYVJ.js";
import "./chunk-QGNKBEB7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-COKIIHBB.js";
import "./chunk-TJFEBJHY.js";
import "./chunk-G76IUT6L.js";
import "./chunk-WPNZ2ARD.js";
import "./chunk-3YUJRKNZ.js";
import "./chunk-OYYOMUJH.js";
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
import "./chunk-MVCPCNO4.js";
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
import "./chunk-U3QSCI3G.js";
import "./chunk-FBBDEXPI.js";
import "./chunk-5XWL5JNG.js";

// src/apps/cli/file.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
async function file(patterns, options, env) {
  const wouldOverwrite = options.dryRun && !options.out && fs.existsSync("artifacts/report.json");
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
