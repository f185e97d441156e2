import { clip, suggestion } from '../shared/text.ts';
import type { WrittenCase } from './schema.ts';
import type { Path, Source } from './source.ts';

export interface CaseEntry {
  id: string;
  written: WrittenCase;
  at: Path;
}

/**
 * Maps each case to the cases that it names. Cases keep the file's order, except that each comes after its dependencies.
 * `rowIds` gives the case for the id of each row of examples.
 */
export function inRunningOrder(
  source: Source,
  entries: CaseEntry[],
  rowIds: Map<string, string>,
): Map<CaseEntry, string[]> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const ordered = new Map<CaseEntry, string[]>();
  // A depth-first search with a stack of its own, since a chain may be longer than the call stack.
  const trail: { entry: CaseEntry; unvisited: string[]; dependsOn: Set<string> }[] = [];
  const entered = new Set<CaseEntry>();
  const enter = (entry: CaseEntry): void => {
    if (entered.has(entry)) return;
    entered.add(entry);
    trail.push({ entry, unvisited: (entry.written.depends_on ?? []).toReversed(), dependsOn: new Set() });
  };
  for (const start of entries) {
    enter(start);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const id = top.unvisited.pop();
      if (id === undefined) {
        ordered.set(top.entry, [...top.dependsOn]);
        trail.pop();
        continue;
      }
      const other = byId.get(id);
      const at = [...top.entry.at, 'depends_on'];
      if (!other && rowIds.has(id))
        source.complain(at, `depends_on names one row of examples; name the whole case, '${rowIds.get(id)}'`);
      else if (!other)
        source.complain(at, `depends_on names '${id}', which is no case of this suite${suggestion(id, byId.keys())}`);
      else if (entered.has(other) && !ordered.has(other)) {
        const circle = trail.slice(trail.findIndex(({ entry }) => entry === other)).map(({ entry }) => entry.id);
        source.complain(at, `cases depend on each other in a circle: ${clip([...circle, id].join(' → '), 500)}`);
      } else {
        top.dependsOn.add(id);
        enter(other);
      }
    }
  }
  return ordered;
}
