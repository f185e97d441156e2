// Icons that are a few straight strokes or dots: plus, minus, x, tick, arrows, three dots, hamburger.

import { type Figure, isBetween, type Point } from './figure.ts';
import { CLOCKWISE, type Icon, type Shape } from './shapes.ts';

/** Lines through points of a unit square. */
export type Strokes = Point[][];

const PLUS: Strokes = [
  [
    [0.5, 0],
    [0.5, 1],
  ],
  [
    [0, 0.5],
    [1, 0.5],
  ],
];
const CROSS: Strokes = [
  [
    [0, 0],
    [1, 1],
  ],
  [
    [1, 0],
    [0, 1],
  ],
];
const head = (depth: number): Point[] => [
  [0, depth],
  [0.5, 0],
  [1, depth],
];
const arrow = (depth: number): Strokes => [
  head(depth),
  [
    [0.5, 0],
    [0.5, 1],
  ],
];
const tick = (turn: number, start: number): Strokes => [
  [
    [0, start],
    [turn, 1],
    [1, 0],
  ],
];

export function iconOfStrokes(figure: Figure): Icon | undefined {
  const pieces = figure.pieces();
  if (pieces.length === 3) return iconOfThree(figure, pieces);
  if (pieces.length === 1) {
    const isSquare = isBetween(figure.aspect, 0.88, 1.14);
    if (isSquare && follows(figure, PLUS)) return { shape: 'plus' };
    if (isSquare && follows(figure, CROSS)) return { shape: 'x' };
    if (figure.aspect > 3.2 && figure.density > 0.85) return { shape: 'minus' };
    const isTick = [0.3, 0.38].some((turn) => [0.45, 0.6].some((start) => follows(figure, tick(turn, start))));
    if (isBetween(figure.aspect, 1, 1.7) && isTick) return { shape: 'check' };
  }
  let upright = figure;
  for (const direction of pieces.length > 3 ? [] : CLOCKWISE) {
    const shape = shapePointingUp(upright);
    if (shape) return { shape, direction };
    upright = upright.turned();
  }
  return undefined;
}

function shapePointingUp(figure: Figure): Shape | undefined {
  if (!figure.isSymmetric()) return undefined;
  const pieces = figure.pieces();
  const isChevron = (piece: Figure): boolean => isBetween(piece.aspect, 1.3, 3.6) && follows(piece, [head(1)]);
  if (pieces.length === 2) return pieces.every(isChevron) ? 'double arrow' : undefined;
  if (isChevron(figure)) return 'chevron';
  const isArrow = [0.25, 0.33, 0.42, 0.5, 0.58].some((depth) => follows(figure, arrow(depth)));
  if (isBetween(figure.aspect, 0.35, 1.15) && isArrow) return 'arrow';
  // A "play" sign is a triangle too, but a longer one.
  const solid = figure.solid();
  const widens = solid
    .profile()
    .every((width, y, all) => y > all.length * 0.8 || isBetween(width - (y + 0.5) / all.length, -0.08, 0.27));
  return figure.aspect >= 1.3 && widens && isBetween(solid.density, 0.48, 0.68) ? 'triangle' : undefined;
}

function iconOfThree(figure: Figure, pieces: Figure[]): Icon | undefined {
  const [{ points }] = pieces as [Figure];
  if (!pieces.every((piece) => piece.points.length > points.length * 0.6)) return undefined;
  if (pieces.every(({ width, aspect, density }) => width > figure.width * 0.92 && aspect > 3.5 && density > 0.8))
    return isBetween(figure.aspect, 0.9, 2.4) ? { shape: 'hamburger' } : undefined;
  const breadth = Math.min(figure.width, figure.height);
  const isDot = (piece: Figure): boolean =>
    isBetween(piece.aspect, 0.65, 1.5) &&
    Math.max(piece.width, piece.height) > breadth * 0.7 &&
    piece.solid().density > (breadth < 8 ? 0.55 : 0.68);
  if (!pieces.every(isDot) || isBetween(figure.aspect, 0.34, 2.9)) return undefined;
  return { shape: 'dots', direction: figure.aspect < 1 ? 'vertical' : 'horizontal' };
}

/** Whether the ink covers the strokes, and lies nowhere else. */
export function follows(figure: Figure, strokes: Strokes): boolean {
  const { width, height, points } = figure;
  const size = Math.max(width, height);
  const segmentsAt = (inset: number): [Point, Point][] => {
    const place = ([x, y]: Point): Point => [
      inset + x * (width - 2 * inset) - 0.5,
      inset + y * (height - 2 * inset) - 0.5,
    ];
    return strokes.flatMap((line) =>
      line.slice(1).map((end, at): [Point, Point] => [place(line[at] as Point), place(end)]),
    );
  };
  const length = segmentsAt(0).reduce((sum, [[x1, y1], [x2, y2]]) => sum + Math.hypot(x2 - x1, y2 - y1), 0);
  const thickness = (points.length / length) * 1.15;
  if (thickness > size * 0.28 || figure.density > 0.62) return false;
  const segments = segmentsAt(thickness * 0.55);
  const isInked = ([[x1, y1], [x2, y2]]: [Point, Point]): boolean =>
    [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95].every((share) => {
      const [x, y] = [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
      return [-1.4, 0, 1.4].some((shift) => figure.has(x + shift, y) || figure.has(x, y + shift));
    });
  if (!segments.every(isInked)) return false;
  const reach = thickness / 2 + Math.max(1.2, size * 0.045);
  return (
    points.filter((point) => segments.every((segment) => distanceTo(point, segment) > reach)).length <=
    points.length * 0.02
  );
}

function distanceTo([x, y]: Point, [[x1, y1], [x2, y2]]: [Point, Point]): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x - x1 - share * dx, y - y1 - share * dy);
}
