import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/apps/signals.ts
function abortOnSignals() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      if (controller.signal.aborted && Date.now() - controller.signal.reason > 1e3) process.exit(130);
      controller.abort(Date.now());
    });
  }
  return controller.signal;
}

export {
  abortOnSignals
};
