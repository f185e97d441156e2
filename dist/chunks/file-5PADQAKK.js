import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  stdoutTerminal
} from "./chunk-HABL6ZEE.js";
import "./chunk-P4X4VFWN.js";
import {
  abortOnSignals
} from "./chunk-A4FQLW6O.js";
import {
  filePipeline
} from "./chunk-MI6B5EXL.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-YBX2I27N.js";
import "./chunk-BHCDOYM6.js";
import "./chunk-QO26RHS7.js";
import {
  resolveSettings
} from "./chunk-P6PU2RD7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-QB6ASN3V.js";
import "./chunk-VMGQ4IHR.js";
import "./chunk-6KFKTY5K.js";
import "./chunk-FD4YT3ZR.js";
import "./chunk-OYYOMUJH.js";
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
import "./chunk-J6BTQQY5.js";
import "./chunk-RN3IH4AT.js";
import "./chunk-FCO7JJ5F.js";
import "./chunk-L3X2YIOR.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-P76HKAGI.js";
import "./chunk-I2MHGZAH.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-TYHSNWPG.js";
import "./chunk-REVHPYEP.js";
import "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/cli/file.ts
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
