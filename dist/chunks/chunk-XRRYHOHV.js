import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  glob,
  isDynamicPattern
} from "./chunk-JT2GHDIP.js";
import {
  UsageError
} from "./chunk-TE5HYZ7L.js";

// src/shared/files.ts
import fs from "node:fs/promises";
async function filesFor(pattern, inFolder, kind) {
  const stats = await fs.stat(pattern).catch(() => void 0);
  if (stats && !stats.isDirectory()) return [pattern];
  if (!stats && !isDynamicPattern(pattern)) throw new UsageError(`there is no file or folder '${pattern}'`);
  const options = { absolute: true, ignore: ["**/node_modules/**"], expandDirectories: false };
  const found = await (stats ? glob(inFolder, { ...options, cwd: pattern }) : glob(pattern, options));
  if (found.length > 0) return found.sort();
  throw new UsageError(stats ? `the folder '${pattern}' has no ${kind} file` : `no file matches '${pattern}'`);
}

export {
  filesFor
};
