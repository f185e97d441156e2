import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-TE5HYZ7L.js";

// src/shared/environment.ts
function keyIn(variable, env) {
  const key = env[variable]?.trim();
  if (!key || /^[!-~]+$/.test(key)) return key || void 0;
  throw new UsageError(`${variable} has white space or a character outside ASCII in it`);
}

export {
  keyIn
};
