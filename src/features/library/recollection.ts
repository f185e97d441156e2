// A selector's memory: one file for each source file and selector, and in it what was seen on each route.
import { isDeepStrictEqual } from 'node:util';
import type { CaseMemory, MemoryStore, RememberedTarget } from '../../engine/healing/memory.ts';
import type { Description, ElementSnapshot } from '../../matching/description.ts';
import { fileNameFor, type Use } from './call.ts';

const FOLDER = 'library';
const MOST_SIGHTINGS = 8;
const MOST_OTHERS = 200;

export function recall(store: MemoryStore, use: Use): Promise<CaseMemory> {
  return store.read(FOLDER, fileNameFor(use));
}

export function sightingsIn(memory: CaseMemory, { route }: Use): RememberedTarget[] {
  return memory.get(route)?.targets ?? [];
}

export function sightingsBeyond(memory: CaseMemory, use: Use): RememberedTarget[] {
  return [...memory].flatMap(([route, { targets = [] }]) => (route === use.route ? [] : targets));
}

/** Writes only what `recalled` lacks, so that an unchanged page takes no lock and touches no file. */
export async function remember(
  store: MemoryStore,
  use: Use,
  recalled: CaseMemory,
  seen: ElementSnapshot,
): Promise<void> {
  const target = { action: 'locate', words: use.selector, ...seen };
  const known = sightingsIn(recalled, use);
  if (isDeepStrictEqual(merged(known, target), known)) return;
  await store.update(FOLDER, fileNameFor(use), (memory) => {
    const routes: CaseMemory = new Map(memory).set(use.route, { targets: merged(sightingsIn(memory, use), target) });
    return new Map([...routes].sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** What a row is about. Its other cells hold data that may change. */
export function titleOf({ row }: Description): string | undefined {
  return row?.split(' | ')[0];
}

/** Tests share a selector but see the page in different states. Sightings add up, or each would undo the last. */
function merged(known: RememberedTarget[], seen: RememberedTarget): RememberedTarget[] {
  const same = known.find(({ element }) => identityOf(element) === identityOf(seen.element));
  if (same) {
    const shared = [...new Set([...same.shared, ...seen.shared])];
    const others = [...new Set([...same.others, ...seen.others])].slice(0, MOST_OTHERS).sort();
    return known.map((target) => (target === same ? { ...same, shared, others } : target));
  }
  // A selector that has meant two rows is never healed, so a third teaches nothing.
  const rows = new Set(known.flatMap(({ element }) => titleOf(element) ?? []));
  return rows.size > 1 ? known : [...known, seen].slice(-MOST_SIGHTINGS);
}

function identityOf({ role, name, testId, id, field, href, row, near }: Description): string {
  return JSON.stringify([role, name, testId, id, field, href, row, near?.replace(/\d+/g, '')]);
}
