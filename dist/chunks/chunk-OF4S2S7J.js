import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/time.ts
import { setTimeout as sleep } from "node:timers/promises";
async function* polls(ms, longestPause = 100) {
  const deadline = Date.now() + ms;
  for (let pause = longestPause / 12; ; pause = Math.min(pause * 1.5, longestPause)) {
    const isLast = Date.now() >= deadline;
    yield isLast;
    if (isLast) return;
    await sleep(Math.min(pause, Math.max(0, deadline - Date.now())));
  }
}
async function unlessSlow(ms, work) {
  let timer;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, ms, void 0);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export {
  polls,
  unlessSlow
};
