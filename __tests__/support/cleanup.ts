import { serve } from './site.ts';

const pending = [];

export const cleanUpFile = () => Promise.all(pending.splice(0).map((cleanUp) => cleanUp()));

/** Runs `cleanUp` when the file's tests are over. Vitest's global `onTestFinished` mixes up tests that run side by side. */
export function afterFile(cleanUp) {
  pending.push(cleanUp);
}

/** Serves the routes until the file's tests are over. */
export async function startSite(routes) {
  const site = await serve(routes);
  afterFile(site.close);
  return site;
}
