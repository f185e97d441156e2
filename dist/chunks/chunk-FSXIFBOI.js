import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/retry-after.ts
function retryAfterMs(header, now = Date.now()) {
  if (!header) return void 0;
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - now;
  return ms >= 0 ? ms : void 0;
}

export {
  retryAfterMs
};
