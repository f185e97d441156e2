import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminal
} from "./chunk-4UHHDOHB.js";
import {
  abortOnSignals
} from "./chunk-FEXZ2BXD.js";
import {
  runPipeline
} from "./chunk-ZS7VXXDV.js";
import {
  loadSuites,
  openProject,
  requireSuites
} from "./chunk-UDW5JI6P.js";

// src/apps/cli/run.ts
async function run(named, options, env) {
  const { patterns, settings } = await openProject(named, options, env);
  await runInTerminal(await loadSuites(requireSuites(patterns), settings), settings);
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
