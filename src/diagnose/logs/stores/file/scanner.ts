import { parseJson } from '../../../../shared/json.ts';
import type { Search } from '../../backend.ts';
import { isBefore } from '../../instant.ts';
import { entriesIn } from '../../lines.ts';
import { readText } from '../../read.ts';
import { MOST_LOOSE_LINES } from '../../stacks.ts';
import { idPrefilter } from './id-prefilter.ts';

/** An id may come after its entry's first line, so this much of the preceding text is kept. */
const LOOK_BACK = 16 * 1024;
/** An entry or a line that grows beyond this loses its middle. */
const MOST_HELD = 1024 * 1024;
const KEPT_END = 32 * 1024;

/** Finds the wanted entries in a log that arrives in blocks. It keeps in memory only those that may be incomplete. */
export class Scanner {
  readonly #search: Search;
  readonly #mayHaveId: (text: string) => boolean;
  #held = '';
  /** The number of the first entry in `#held`. It is the entry's key, so reading it again replaces it. */
  #number = 0;

  constructor(search: Search) {
    this.#search = search;
    this.#mayHaveId = idPrefilter(search.ids);
  }

  push(block: string): void {
    this.#held += block;
    if (block.includes('\n')) this.flush();
    if (this.#held.length > MOST_HELD) this.#held = this.#withoutMiddle(this.#held);
  }

  /** Adds the entries read so far to the matches, including a last line without a newline. */
  flush(): void {
    const text = this.#held;
    // Most blocks have no wanted id, and are never split into lines.
    this.#held = this.#mayHaveId(text)
      ? this.#collect(text)
      : text.slice(text.lastIndexOf('\n', text.length - LOOK_BACK) + 1);
  }

  /** Call this when the file has been rotated or truncated. */
  restart(): void {
    this.#number += this.#held.split('\n').length;
    this.#held = '';
  }

  /** Adds the wanted entries to the matches, and returns the text of those that later lines may still extend. */
  #collect(text: string): string {
    const { finder, matches, from } = this.#search;
    const lines = text.split('\n');
    const unfinished = lines.at(-1) ?? '';
    const isHalfWritten = /^\{/.test(unfinished) && parseJson(unfinished) === undefined;
    const entries = entriesIn(isHalfWritten ? lines.slice(0, -1) : lines, finder);
    for (const [index, { text: printed, instant: collected }] of entries.entries()) {
      if (!finder.mayBeIn(printed)) continue;
      const { entry, whole, instant } = readText(printed);
      if (isBefore(from, collected ?? instant)) continue;
      matches.add(finder.in(whole), entry, { key: this.#number + index, order: this.#number + index });
    }
    const settled = entries.filter(({ end }) => end + MOST_LOOSE_LINES + 1 < lines.length).length;
    this.#number += settled;
    return lines.slice(entries[settled]?.start ?? -1).join('\n');
  }

  #withoutMiddle(text: string): string {
    const ids = this.#search.finder.in(text).join(' ');
    return `${text.slice(0, KEPT_END)} … ${ids} … ${text.slice(-KEPT_END)}`;
  }
}
