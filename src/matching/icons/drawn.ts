import { Figure, isBetween, type Point } from './figure.ts';
import { shapeOfOutline } from './outlines.ts';
import type { Icon } from './shapes.ts';
import { iconOfStrokes } from './strokes.ts';

const LEAST_PIXELS = 12;

/** The icon that some inked pixels show, if it is plainly one of the usual shapes. */
export function iconDrawnBy(points: Point[]): Icon | undefined {
  if (points.length < LEAST_PIXELS) return undefined;
  const figure = new Figure(points);
  if (figure.pieces().length === 0) return undefined;
  const icon = iconOfStrokes(unframed(figure) ?? figure);
  const shape = icon ? undefined : (shapeOfOutline(figure) ?? shapeBesideBadge(figure));
  return shape ? { shape } : icon;
}

/** A pencil with a small plus beside it is still a pencil. */
function shapeBesideBadge(figure: Figure): Icon['shape'] | undefined {
  const pieces = figure.pieces();
  const isBadge = (piece: Figure): boolean =>
    piece.width < figure.width / 2 && piece.points.length >= LEAST_PIXELS && iconOfStrokes(piece)?.shape === 'plus';
  const rest = pieces.filter((piece) => !isBadge(piece));
  return rest.length > 0 && rest.length === pieces.length - 1 ? shapeOfOutline(new Figure(pointsOf(rest))) : undefined;
}

function pointsOf(pieces: Figure[]): Point[] {
  return pieces.flatMap(({ points, left, top }) => points.map(([x, y]): Point => [x + left, y + top]));
}

/** What is drawn in a circle or a square, or cut out of one. */
function unframed(figure: Figure): Figure | undefined {
  const [frame, ...inner] = figure.pieces().sort((a, b) => b.width - a.width) as [Figure, ...Figure[]];
  if (!isBetween(figure.aspect, 0.93, 1.07) || frame.width < figure.width || frame.height < figure.height)
    return undefined;
  const solid = frame.solid();
  const isRegular = solid.isSymmetric() && solid.turned().isSymmetric();
  if (!isRegular || !(isBetween(solid.density, 0.76, 0.82) || solid.density > 0.9)) return undefined;
  const points = inner.length > 0 ? pointsOf(inner) : frame.holes();
  return points.length < LEAST_PIXELS ? undefined : new Figure(points);
}
