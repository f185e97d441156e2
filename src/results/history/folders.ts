// Each run is one folder under <state>/runs, and each try of a bug report one under <state>/reproductions.
// The folder's name holds its time and size, so that pruning needs to open no file.
import fs from 'node:fs/promises';
import path from 'node:path';

export const KEPT = { runs: 200, megabytes: 200 };

const FOLDER_NAME = /^(\d{13})_([\w-]+)_(\d+)$/;
const DRAFT_NAME = /^draft_(\d{13})_/;
const ABANDONED_AFTER_MS = 3600 * 1000;

type HistoryKind = 'runs' | 'reproductions';

export interface RunFolder {
  path: string;
  id: string;
  bytes: number;
}

/** The folder is written under a draft name and then renamed, so readers never see half of it and no lock is needed. */
export async function addFolder(
  state: string,
  kind: HistoryKind,
  id: string,
  files: Map<string, Buffer>,
): Promise<void> {
  const draft = path.join(state, kind, `draft_${Date.now()}_${id}`);
  await fs.mkdir(draft, { recursive: true });
  // Only this folder is ignored, because memory/ beside it is meant to be committed.
  await fs.writeFile(path.join(state, kind, '.gitignore'), '*\n');
  for (const [name, content] of files) {
    await fs.mkdir(path.dirname(path.join(draft, name)), { recursive: true });
    await fs.writeFile(path.join(draft, name), content);
  }
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  // Named by the time of recording, not of starting, so that a long run is not pruned first.
  await fs.rename(draft, path.join(state, kind, `${Date.now()}_${id}_${bytes}`));
  await prune(state, kind);
}

/** Latest first. */
export async function runFolders(state: string, kind: HistoryKind = 'runs'): Promise<RunFolder[]> {
  return (await namesIn(state, kind))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, , id, bytes] = FOLDER_NAME.exec(name) ?? [];
      return id ? { path: path.join(state, kind, name), id, bytes: Number(bytes) } : [];
    });
}

/** The latest run always stays. Two processes may prune at once, since both choose the same folders. */
async function prune(state: string, kind: HistoryKind): Promise<void> {
  let bytes = 0;
  const surplus = (await runFolders(state, kind)).filter((folder, index) => {
    bytes += folder.bytes;
    return index >= KEPT.runs || (index > 0 && bytes > KEPT.megabytes * 1024 * 1024);
  });
  const abandoned = (await namesIn(state, kind))
    .filter((name) => Date.now() - Number(DRAFT_NAME.exec(name)?.[1]) > ABANDONED_AFTER_MS)
    .map((name) => path.join(state, kind, name));
  for (const folder of [...surplus.map((run) => run.path), ...abandoned])
    await fs.rm(folder, { recursive: true, force: true });
}

function namesIn(state: string, kind: HistoryKind): Promise<string[]> {
  return fs.readdir(path.join(state, kind)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
}
