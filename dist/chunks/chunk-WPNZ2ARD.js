import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  casesOf
} from "./chunk-PAZU5TYD.js";

// src/results/screenshots.ts
import fs from "node:fs/promises";
import path from "node:path";
async function readScreenshot(folder, file) {
  if (!file || !/^screenshots\/[^/\\]+\.png$/.test(file)) return void 0;
  return fs.readFile(path.join(folder, file)).catch(() => void 0);
}
async function copyScreenshots(report, from, to) {
  for (const name of new Set(casesOf(report).flatMap(({ result }) => screenshotsOf(result)))) {
    const picture = await readScreenshot(from, name);
    if (!picture) continue;
    await fs.mkdir(path.join(to, "screenshots"), { recursive: true });
    await fs.writeFile(path.join(to, name), picture);
  }
}
function screenshotsOf({ evidence, steps }) {
  return [evidence, ...steps].flatMap((holder) => holder?.screenshot ?? []);
}

export {
  readScreenshot,
  copyScreenshots,
  screenshotsOf
};
