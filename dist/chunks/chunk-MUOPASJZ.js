import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  abortOnSignals,
  runPipeline,
  terminal
} from "./chunk-PYEYUJFZ.js";
import {
  loadSuites
} from "./chunk-CYK7IRQW.js";
import {
  resolveSettings
} from "./chunk-3EIOLQUT.js";

// src/cli/run.ts
async function run(patterns, options, env) {
  const settings = resolveSettings(options, env);
  await runInTerminal(await loadSuites(patterns, settings), settings);
}
async function runInTerminal(suites, settings) {
  const { stdout } = process;
  const { NO_COLOR, FORCE_COLOR } = settings.env;
  const color = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stdout.isTTY);
  const { onProgress, summarize } = terminal((text) => stdout.write(text), {
    color,
    liveColumns: stdout.isTTY ? stdout.columns : void 0
  });
  const outcome = await runPipeline(suites, settings, { onProgress, signal: abortOnSignals() });
  summarize(outcome);
  process.exitCode = outcome.exitCode;
}

export {
  run,
  runInTerminal
};
