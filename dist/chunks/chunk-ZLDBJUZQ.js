import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/suite/dependencies.ts
function withDependencies(cases, wanted) {
  const missing = new Set(wanted);
  const found = [];
  for (let index = cases.length - 1; index >= 0 && missing.size > 0; index--) {
    const testCase = cases[index];
    if (!missing.delete(testCase.id)) continue;
    found.push(testCase);
    for (const id of testCase.dependsOn) missing.add(id);
  }
  return found.reverse();
}

export {
  withDependencies
};
