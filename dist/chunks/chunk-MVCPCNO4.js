import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/printable.ts
function printable(text) {
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "").replace(/:(?=:[\w-]+(?: [^\n]*)?::)|(?<=^\s*):(?=:)/gm, ": ").replace(/##(?=\w*\[)/g, "## ");
}

export {
  printable
};
