export const FRAMES_PER_SECOND = 10;
export const FRAME_MS = 1000 / FRAMES_PER_SECOND;
/** In pixels. */
export const LONGEST_SIDE = 1280;
/** Of a longer case, only the end is kept. */
const LONGEST_MS = 60_000;
const MOST_BYTES = 32 * 1024 * 1024;
const HOLD_MS = 2000;

export interface Picture {
  jpeg: Buffer;
  /** Of the window. */
  width: number;
  height: number;
}

/** The latest pictures of a session, each with the time from which it was on show. */
export class Timeline {
  #entries: { picture: Picture; at: number }[] = [];
  #bytes = 0;

  add(picture: Picture, at: number): void {
    if (this.#entries.at(-1)?.picture.jpeg.equals(picture.jpeg)) return;
    this.#entries.push({ picture, at });
    this.#bytes += picture.jpeg.length;
    while (this.#entries[1] && (this.#bytes > MOST_BYTES || this.#entries[1].at <= at - LONGEST_MS))
      this.#bytes -= this.#entries.shift()?.picture.jpeg.length ?? 0;
  }

  /** One picture for each frame of a video that ends at `end`, and then holds its last picture. */
  frames(end: number): Picture[] {
    const [first] = this.#entries;
    if (!first) return [];
    const start = Math.max(first.at, end - LONGEST_MS);
    return Array.from({ length: Math.round((end - start + HOLD_MS) / FRAME_MS) }, (_, index) => {
      const time = start + index * FRAME_MS;
      return (this.#entries.findLast(({ at }) => at <= time) ?? first).picture;
    });
  }
}
