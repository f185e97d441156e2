import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/errors.ts
var UsageError = class extends Error {
};
var SuiteError = class extends UsageError {
  problems;
  constructor(problems) {
    super(problems.map(({ file, line, message }) => `${file}:${line}: ${message}`).join("\n"));
    this.problems = problems;
  }
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  UsageError,
  SuiteError,
  messageOf
};
