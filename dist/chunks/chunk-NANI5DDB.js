import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/features/reproduce/options.ts
function forBugReport(options, allowedOrigins) {
  return {
    ...options,
    app: allowedOrigins.length > 0 ? void 0 : options.app,
    use: void 0,
    plugins: void 0,
    fileIssues: "none",
    tag: [],
    excludeTag: [],
    case: [],
    shard: void 0
  };
}

export {
  forBugReport
};
