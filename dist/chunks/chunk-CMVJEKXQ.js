import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminal
} from "./chunk-CBPDDFFS.js";
import {
  abortOnSignals,
  resolveSettings
} from "./chunk-R3WVR5EV.js";
import {
  runPipeline
} from "./chunk-5H5PC43Z.js";
import {
  loadSuites
} from "./chunk-UFLTDQG7.js";

// src/apps/cli/run.ts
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
