import type { LogEntry } from './entry.ts';
import { hasStack } from './stacks.ts';

export const MOST_ENTRIES = 50;
export const MOST_CHARACTERS = 16_000;

export interface Place {
  /**
   * Identifies an entry across polls. A later entry with the same key replaces the earlier,
   * which may have been incomplete.
   */
  key: string | number;
  /** A time, or a position in the log. */
  order: number | bigint;
}

interface Kept extends Place {
  entry: LogEntry;
  priority: number;
}

/** The entries found so far, bounded in size and number. */
export class MatchedEntries {
  readonly #kept = new Map<string, Map<Place['key'], Kept>>();

  add(ids: string[], entry: LogEntry, place: Place): void {
    if (ids.length === 0) return;
    // Copied, because V8 keeps a whole block of the log in memory for as long as a slice of it is held.
    const short = structuredClone({ ...entry, text: shorten(entry.text) });
    const candidate = { ...place, entry: short, priority: priorityOf(short) };
    for (const id of ids) {
      const kept = this.#kept.get(id) ?? new Map<Place['key'], Kept>();
      this.#kept.set(id, kept.set(place.key, candidate));
      if (kept.size > MOST_ENTRIES) kept.delete([...kept.values()].reduce(lowerPriority).key);
    }
  }

  byId(): Map<string, LogEntry[]> {
    const oldestFirst = (kept: Iterable<Kept>): LogEntry[] =>
      [...kept].sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order)).map(({ entry }) => entry);
    return new Map([...this.#kept].map(([id, kept]) => [id, oldestFirst(kept.values())]));
  }
}

function priorityOf({ level = '', text }: LogEntry): number {
  const forLevel = { fatal: 2, error: 2, warn: 1 }[level] ?? 0;
  return forLevel + (hasStack(text) ? 2 : 0);
}

/** Of two errors the earlier is kept, as the likelier cause. */
function lowerPriority(a: Kept, b: Kept): Kept {
  if (a.priority !== b.priority) return a.priority < b.priority ? a : b;
  return a.order > b.order ? a : b;
}

/**
 * Clips the middle, because Python and Java print the cause last. No word is split, as half
 * a secret would not be masked.
 */
function shorten(text: string): string {
  if (text.length <= MOST_CHARACTERS) return text;
  const half = MOST_CHARACTERS / 2 - 2;
  const head = text.slice(0, half);
  const tail = text.slice(-half);
  const headEnd = Math.max(head.lastIndexOf('\n'), head.lastIndexOf(' '));
  const tailStart = tail.includes('\n') ? tail.indexOf('\n') : tail.indexOf(' ');
  return `${headEnd > 0 ? head.slice(0, headEnd) : head}\n…\n${tailStart < 0 ? '' : tail.slice(tailStart + 1)}`.trimEnd();
}
