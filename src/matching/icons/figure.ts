// A picture as a set of pixels, cut to its bounds.

export type Point = [x: number, y: number];

export class Figure {
  readonly points: Point[];
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly #ink: Uint8Array;

  /** `points` keep their place in `left` and `top`, and are themselves counted from there. */
  constructor(points: Point[]) {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    [this.left, this.top] = [Math.min(...xs), Math.min(...ys)];
    [this.width, this.height] = [Math.max(...xs) - this.left + 1, Math.max(...ys) - this.top + 1];
    this.points = points.map(([x, y]) => [x - this.left, y - this.top]);
    this.#ink = new Uint8Array(this.width * this.height);
    for (const [x, y] of this.points) this.#ink[y * this.width + x] = 1;
  }

  get aspect(): number {
    return this.width / this.height;
  }

  /** The share of its bounds that is inked. */
  get density(): number {
    return this.points.length / this.#ink.length;
  }

  has(x: number, y: number): boolean {
    const [column, row] = [Math.round(x), Math.round(y)];
    return column >= 0 && column < this.width && this.#ink[row * this.width + column] === 1;
  }

  /** Turned a quarter anticlockwise, so that what pointed right points up. */
  turned(): Figure {
    return new Figure(this.points.map(([x, y]) => [y, -x]));
  }

  mirrored(): Figure {
    return new Figure(this.points.map(([x, y]) => [-x, y]));
  }

  /** The parts that do not touch, the largest first. Specks are left out. */
  pieces(): Figure[] {
    return regions(this.points)
      .filter((region) => region.length > 3)
      .sort((a, b) => b.length - a.length)
      .map((region) => new Figure(region));
  }

  /** The blank pixels that ink encloses. */
  holes(): Point[] {
    const blank: Point[] = [];
    for (let y = -1; y <= this.height; y++)
      for (let x = -1; x <= this.width; x++) if (!this.has(x, y)) blank.push([x, y]);
    return regions(blank).slice(1).flat();
  }

  /** With its holes filled. */
  solid(): Figure {
    return new Figure([...this.points, ...this.holes()]);
  }

  /** For each row of pixels, the distance between its first and last ink, as a share of the width. */
  profile(): number[] {
    return Array.from({ length: this.height }, (_, y) => {
      const row = this.#ink.subarray(y * this.width, (y + 1) * this.width);
      return row.includes(1) ? (row.lastIndexOf(1) - row.indexOf(1) + 1) / this.width : 0;
    });
  }

  /** Its left half mirrors its right one. */
  isSymmetric(): boolean {
    const mirrored = this.points.filter(([x, y]) => [0, 1, 2].some((shift) => this.has(this.width - x - shift, y)));
    return mirrored.length >= this.points.length * 0.96;
  }
}

function regions(points: Point[]): Point[][] {
  const keyOf = (x: number, y: number): number => (y + 1) * 1024 + x + 1;
  const open = new Set(points.map(([x, y]) => keyOf(x, y)));
  const found: Point[][] = [];
  for (const start of points) {
    if (!open.delete(keyOf(...start))) continue;
    const region = [start];
    for (const [x, y] of region) {
      const around: Point[] = [
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
      ];
      region.push(...around.filter((point) => open.delete(keyOf(...point))));
    }
    found.push(region);
  }
  return found;
}

export function isBetween(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}
