import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/issues/trackers/board/folder.ts
import path from "node:path";
function boardFolder(state) {
  return path.join(state, "issues");
}

export {
  boardFolder
};
