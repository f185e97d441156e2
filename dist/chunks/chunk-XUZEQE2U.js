import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/issues/trackers/deletion.ts
import { setTimeout as sleep } from "node:timers/promises";
function deletionCheck({ lag, list }, signal) {
  const created = /* @__PURE__ */ new Set();
  return {
    noteCreated: (url) => void created.add(url),
    async read({ url }, get) {
      for (let attempt = 1; ; attempt++) {
        const answer = await get();
        if (answer !== void 0) return answer;
        if (!created.has(url) && !(await list()).some((listed) => listed.url === url)) return "deleted";
        if (attempt >= lag.tries)
          throw new Error(`the answer was 404, though it ${created.has(url) ? "was just opened" : "is still listed"}`);
        await sleep(lag.pauseMs, void 0, { signal });
      }
    }
  };
}

export {
  deletionCheck
};
