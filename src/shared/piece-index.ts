import type { Span } from './spans.ts';

export const SHORTEST_PIECE = 12;
/** Past this length, only pieces that lie end to end are kept. That saves memory, and still finds any longer piece. */
const DENSE = 50_000;

/** Finds the stretches of a text that are also part of any added text, in one pass however many were added. */
export class PieceIndex {
  readonly #pieces = new Set<string>();
  /** Marks the hash of each piece's last four characters, which rules out most positions without a look-up. */
  readonly #endings = new Uint8Array(0x10000);

  add(text: string): void {
    let hash = 0;
    for (let end = 1; end <= text.length; end++) {
      hash = nextHash(hash, text.charCodeAt(end - 1));
      const isKept = text.length <= DENSE || end % SHORTEST_PIECE === 0 || end === text.length;
      if (end < SHORTEST_PIECE || !isKept) continue;
      this.#pieces.add(text.slice(end - SHORTEST_PIECE, end));
      this.#endings[hash] = 1;
    }
  }

  spansIn(text: string): Span[] {
    const spans: Span[] = [];
    let hash = 0;
    for (let end = 1; end <= text.length; end++) {
      hash = nextHash(hash, text.charCodeAt(end - 1));
      const start = end - SHORTEST_PIECE;
      if (!this.#endings[hash] || start < 0 || !this.#pieces.has(text.slice(start, end))) continue;
      const last = spans.at(-1);
      if (last && start <= last.end) last.end = end;
      else spans.push({ start, end });
    }
    return spans;
  }
}

/** Each character is shifted out after four more. */
function nextHash(hash: number, code: number): number {
  return ((hash << 4) ^ code) & 0xffff;
}
