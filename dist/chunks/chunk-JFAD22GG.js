import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  allEvidenceOf,
  casesOf
} from "./chunk-TLTZIKHE.js";

// src/results/screenshots.ts
import fs from "node:fs/promises";
import path from "node:path";
var SCREENSHOT = /^screenshots\/[^/\\]+\.png$/;
var TRACE = /^traces\/[^/\\]+\.zip$/;
function readScreenshot(folder, file) {
  return readIfNamed(SCREENSHOT, folder, file);
}
async function readIfNamed(pattern, folder, file) {
  if (!file || !pattern.test(file)) return void 0;
  return fs.readFile(path.join(folder, file)).catch(() => void 0);
}
async function copyArtifacts(report, from, to) {
  const results = casesOf(report).map(({ result }) => result);
  const traces = results.flatMap(allEvidenceOf).flatMap(({ trace }) => trace ?? []);
  for (const name of /* @__PURE__ */ new Set([...results.flatMap(screenshotsOf), ...traces])) {
    const content = await readScreenshot(from, name) ?? await readIfNamed(TRACE, from, name);
    if (!content) continue;
    await fs.mkdir(path.dirname(path.join(to, name)), { recursive: true });
    await fs.writeFile(path.join(to, name), content);
  }
}
function screenshotsOf(result) {
  return [...allEvidenceOf(result), ...result.steps].flatMap(({ screenshot }) => screenshot ?? []);
}

export {
  readScreenshot,
  copyArtifacts,
  screenshotsOf
};
