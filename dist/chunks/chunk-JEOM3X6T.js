import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/digest.ts
import { createHash } from "node:crypto";
function shortDigest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

export {
  shortDigest
};
