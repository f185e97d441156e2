import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stdoutTerminal
} from "./chunk-SQPXWDK7.js";
import "./chunk-QWYFSBPO.js";
import {
  abortOnSignals,
  resolveSettings
} from "./chunk-X2XZVRH3.js";
import {
  filePipeline
} from "./chunk-WXFOCWVE.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-A6HUEMBN.js";
import "./chunk-RG7RUCKG.js";
import "./chunk-Y4WC2JF2.js";
import "./chunk-QGNKBEB7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-34M4MBB4.js";
import "./chunk-A7FKD6QH.js";
import "./chunk-LE2ID3TN.js";
import "./chunk-NQ4GGGHW.js";
import "./chunk-IUQ5YKDU.js";
import "./chunk-OYYOMUJH.js";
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
import "./chunk-MVCPCNO4.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-P5ZV7SLI.js";
import "./chunk-DKF4ROXO.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-4J4TQYFY.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-3WAQLCDW.js";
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
  process.exitCode = settings.filing.trackers.length > 0 && unfinished_trackers || run.missing_shards ? 2 : 0;
}
export {
  file
};
