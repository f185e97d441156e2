// A selector's memory: one file for each source file and selector, and in it what was seen on each route.
import { isDeepStrictEqual } from 'node:util';
import type { CaseMemory, MemoryStore, RememberedTarget } from '../../engine/healing/memory.ts';
import type { Description, ElementSnapshot } from '../../matching/description.ts';
import { fileNameFor, type SelectorUse } from './call.ts';

const FOLDER = 'library';
const MOST_SNAPSHOTS = 8;
const MOST_OTHERS = 200;

export function readMemory(store: MemoryStore, use: SelectorUse): Promise<CaseMemory> {
  return store.read(FOLDER, fileNameFor(use));
}

export function snapshotsOnRoute(memory: CaseMemory, { route }: SelectorUse): RememberedTarget[] {
  return memory.get(route)?.targets ?? [];
}

export function snapshotsOnOtherRoutes(memory: CaseMemory, use: SelectorUse): RememberedTarget[] {
  return [...memory].flatMap(([route, { targets = [] }]) => (route === use.route ? [] : targets));
}

/** Writes only if `stored` lacks the snapshot, so that an unchanged page takes no lock and touches no file. */
export async function remember(
  store: MemoryStore,
  use: SelectorUse,
  stored: CaseMemory,
  seen: ElementSnapshot,
): Promise<void> {
  const target = { action: 'locate', words: use.selector, ...seen };
  const known = snapshotsOnRoute(stored, use);
  if (isDeepStrictEqual(merged(known, target), known)) return;
  await store.update(FOLDER, fileNameFor(use), (memory) => {
    const routes: CaseMemory = new Map(memory).set(use.route, {
      targets: merged(snapshotsOnRoute(memory, use), target),
    });
    return new Map([...routes].sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** A row's first cell, which names it. The other cells hold data that may change. */
export function titleOf({ row }: Description): string | undefined {
  return row?.split(' | ')[0];
}

/** Tests share a selector but see the page in different states. Snapshots accumulate, so that no test undoes another's. */
function merged(known: RememberedTarget[], seen: RememberedTarget): RememberedTarget[] {
  const same = known.find(({ element }) => identityOf(element) === identityOf(seen.element));
  if (same) {
    const shared = [...new Set([...same.shared, ...seen.shared])];
    const others = [...new Set([...same.others, ...seen.others])].slice(0, MOST_OTHERS).sort();
    return known.map((target) => (target === same ? { ...same, shared, others } : target));
  }
  // A selector that has meant two rows is never healed, so there is no need to store a third.
  const rows = new Set(known.flatMap(({ element }) => titleOf(element) ?? []));
  return rows.size > 1 ? known : [...known, seen].slice(-MOST_SNAPSHOTS);
}

function identityOf({ role, name, testId, id, field, href, row, near }: Description): string {
  return JSON.stringify([role, name, testId, id, field, href, row, near?.replace(/\d+/g, '')]);
}
