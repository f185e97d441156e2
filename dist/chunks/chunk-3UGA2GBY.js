import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/playwright.ts
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
var load = createRequire(import.meta.url);
function playwrightDir() {
  const copy = ["./playwright-core", "../playwright-core"].map((place) => fileURLToPath(new URL(place, import.meta.url))).find((dir) => fs.existsSync(dir));
  return copy ?? path.dirname(load.resolve("playwright-core/package.json"));
}
function loadPlaywright() {
  return load(path.join(playwrightDir(), "index.js"));
}

export {
  playwrightDir,
  loadPlaywright
};
