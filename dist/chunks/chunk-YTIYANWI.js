import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/state.ts
var DEFAULT_STATE = ".tracewire";

export {
  DEFAULT_STATE
};
