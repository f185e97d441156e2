import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/issues/tracker.ts
var LABEL = "tracewire";
var ISSUE_STATUSES = ["open", "closed", "not_planned", "duplicate"];
var UncertainWrite = class extends Error {
};
var Conflict = class extends Error {
  constructor({ url }) {
    super(`${url} was changed while it was being filed`);
  }
};
function isKnown(issue) {
  return issue !== "detached" && "marker" in issue;
}

export {
  LABEL,
  ISSUE_STATUSES,
  UncertainWrite,
  Conflict,
  isKnown
};
