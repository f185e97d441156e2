import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminal
} from "./chunk-P4X4VFWN.js";
import {
  abortOnSignals
} from "./chunk-A4FQLW6O.js";
import {
  runPipeline
} from "./chunk-MI6B5EXL.js";
import {
  loadSuites
} from "./chunk-BHCDOYM6.js";
import {
  resolveSettings
} from "./chunk-P6PU2RD7.js";

// src/cli/run.ts
async function run(patterns, options, env) {
  const settings = resolveSettings(options, env);
  await runInTerminal(await loadSuites(patterns, settings), settings);
}
async function runInTerminal(suites, settings) {
  const { onProgress, summarize } = stdoutTerminal(settings.env);
  const outcome = await runPipeline(suites, settings, { onProgress, signal: abortOnSignals() });
  summarize(outcome);
  process.exitCode = outcome.exitCode;
}
function stdoutTerminal({ NO_COLOR, FORCE_COLOR }) {
  const { stdout } = process;
  const color = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stdout.isTTY);
  return terminal((text) => stdout.write(text), { color, liveColumns: stdout.isTTY ? stdout.columns : void 0 });
}

export {
  run,
  runInTerminal,
  stdoutTerminal
};
