import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/diagnose/logs/deadline.ts
async function withDeadline({ ms, reason, signal }, work) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(reason), ms);
  const either = AbortSignal.any([signal, deadline.signal]);
  try {
    return await work(either);
  } catch (error) {
    throw either.aborted ? either.reason : error;
  } finally {
    clearTimeout(timer);
  }
}

export {
  withDeadline
};
