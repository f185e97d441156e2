// Each run is one folder under <state>/runs. Its name holds all that pruning needs, so that no run pays for reading the others.
import fs from 'node:fs/promises';
import path from 'node:path';

export const KEPT = { runs: 200, megabytes: 200 };

const FOLDER_NAME = /^(\d{13})_([\w-]+)_(\d+)$/;
const DRAFT_NAME = /^draft_(\d{13})_/;
const ABANDONED_AFTER_MS = 3600 * 1000;

export interface RunFolder {
  path: string;
  id: string;
  bytes: number;
}

export function historyFolder(state: string): string {
  return path.join(state, 'runs');
}

/** By the time of recording, so that a long run is not the first to go. */
export function folderFor(state: string, id: string, bytes: number): string {
  return path.join(historyFolder(state), `${Date.now()}_${id}_${bytes}`);
}

export function draftFor(state: string, id: string): string {
  return path.join(historyFolder(state), `draft_${Date.now()}_${id}`);
}

/** Latest first. */
export async function runFolders(state: string): Promise<RunFolder[]> {
  return (await namesIn(state))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, , id, bytes] = FOLDER_NAME.exec(name) ?? [];
      return id ? { path: path.join(historyFolder(state), name), id, bytes: Number(bytes) } : [];
    });
}

/** The latest run always stays. Two processes may prune at once, since both choose the same folders. */
export async function prune(state: string): Promise<void> {
  let bytes = 0;
  const surplus = (await runFolders(state)).filter((folder, index) => {
    bytes += folder.bytes;
    return index >= KEPT.runs || (index > 0 && bytes > KEPT.megabytes * 1024 * 1024);
  });
  const abandoned = (await namesIn(state))
    .filter((name) => Date.now() - Number(DRAFT_NAME.exec(name)?.[1]) > ABANDONED_AFTER_MS)
    .map((name) => path.join(historyFolder(state), name));
  for (const folder of [...surplus.map((run) => run.path), ...abandoned])
    await fs.rm(folder, { recursive: true, force: true });
}

function namesIn(state: string): Promise<string[]> {
  return fs.readdir(historyFolder(state)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
}
