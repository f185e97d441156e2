// Icons that are known by their outline: magnifier, gear, star, pencil, bin, bell, eye.

import { Figure, isBetween, type Point } from './figure.ts';
import type { Shape } from './shapes.ts';
import { follows } from './strokes.ts';

const RAYS = 120;

const TESTS: [Shape, (figure: Figure) => boolean][] = [
  ['magnifier', (figure) => isMagnifier(figure) || isMagnifier(figure.mirrored())],
  ['gear', isGear],
  ['star', isStar],
  ['pencil', isPencil],
  ['bin', isBin],
  ['bell', isBell],
  ['eye', isEye],
];

export function shapeOfOutline(figure: Figure): Shape | undefined {
  return TESTS.find(([, test]) => test(figure))?.[0];
}

function isMagnifier(figure: Figure): boolean {
  const onRing = (radius: number, turn: number): Point => [
    radius * (1 + Math.cos(turn * 2 * Math.PI)),
    radius * (1 + Math.sin(turn * 2 * Math.PI)),
  ];
  const fits = (radius: number): boolean =>
    follows(figure, [
      Array.from({ length: 17 }, (_, step) => onRing(radius, step / 16)),
      [onRing(radius, 1 / 8), [1, 1]],
    ]);
  return (
    isBetween(figure.aspect, 0.9, 1.1) &&
    figure.has(figure.width * 0.92, figure.height * 0.92) &&
    [0.33, 0.36, 0.39, 0.42, 0.45].some(fits)
  );
}

/** How far the ink reaches from a centre, clockwise from the top, as shares of the furthest. */
function reaches(figure: Figure, [x, y]: Point): number[] {
  const all = Array.from({ length: RAYS }, (_, ray) => {
    const angle = (ray / RAYS) * 2 * Math.PI;
    let reach = figure.width * 0.75;
    while (reach > 0 && !figure.has(x + reach * Math.sin(angle), y - reach * Math.cos(angle))) reach -= 0.5;
    return reach;
  });
  return all.map((reach) => reach / Math.max(...all));
}

/** The share of the reaches' variation that a wave with that many peaks explains. */
function waviness(all: number[], peaks: number): number {
  const mean = all.reduce((sum, reach) => sum + reach) / RAYS;
  const along = (wave: (angle: number) => number): number =>
    all.reduce((sum, reach, ray) => sum + (reach - mean) * wave((peaks * ray * 2 * Math.PI) / RAYS), 0);
  const variation = all.reduce((sum, reach) => sum + (reach - mean) ** 2, 0);
  return (2 * (along(Math.sin) ** 2 + along(Math.cos) ** 2)) / RAYS / variation;
}

function isGear(figure: Figure): boolean {
  const [body] = figure.pieces() as [Figure];
  const centre: Point = [(figure.width - 1) / 2, (figure.height - 1) / 2];
  if (!isBetween(figure.aspect, 0.85, 1.18) || body.width < figure.width || figure.pieces().length > 2) return false;
  const all = reaches(figure, centre);
  // An outlined gear has a ring for its hub, and a filled one a hole. A badge has neither, or a sign.
  const hub = figure.pieces()[1] ?? (figure.has(...centre) ? undefined : new Figure([centre, ...figure.holes()]));
  const isRound =
    hub &&
    isBetween(hub.aspect, 0.85, 1.18) &&
    hub.width < figure.width * 0.6 &&
    isBetween(hub.solid().density, 0.7, 0.87);
  return (
    isRound === true &&
    isBetween(Math.min(...all), 0.55, 0.9) &&
    [6, 7, 8, 9, 10, 12].some((teeth) => waviness(all, teeth) > 0.55)
  );
}

function isStar(figure: Figure): boolean {
  if (!isBetween(figure.aspect, 0.98, 1.15) || figure.pieces().length > 1 || !figure.isSymmetric()) return false;
  const all = reaches(figure, [(figure.width - 1) / 2, figure.height * 0.54]);
  return (all[0] as number) > 0.85 && isBetween(Math.min(...all), 0.35, 0.68) && waviness(all, 5) > 0.75;
}

/** A bar along the diagonal with its point at the lower left. It may lie over a sheet or a line, as a piece of its own. */
function isPencil(figure: Figure): boolean {
  const isBar = ({ points, width, height, aspect }: Figure): boolean => {
    const across = points.map(([x, y]) => Math.abs(x / (width - 1) + y / (height - 1) - 1));
    const widthAt = (share: number): number =>
      Math.max(
        0,
        ...across.filter((_, at) => {
          const [x, y] = points[at] as Point;
          return Math.abs((x / width + 1 - y / height) / 2 - share) < 0.025;
        }),
      );
    const body = [0.3, 0.45, 0.6].map(widthAt);
    const widest = Math.max(...across);
    return (
      isBetween(aspect, 0.92, 1.08) &&
      width > figure.width * 0.55 &&
      isBetween(widest, 0.16, 0.42) &&
      body.every((part) => part > widest * 0.8) &&
      widthAt(0.04) > 0 &&
      widthAt(0.04) < widest * 0.62 &&
      widthAt(0.84) > widest * 0.55
    );
  };
  const [first, ...others] = figure.pieces();
  return isBar(figure) || (others.length === 1 && [first as Figure, ...others].some(isBar));
}

/** The outline's width at shares of the height. */
function widthsOf(figure: Figure): (from: number, to?: number) => number[] {
  const profile = figure.profile();
  return (from, to = from) => profile.slice(Math.floor(from * profile.length), Math.floor(to * profile.length) + 1);
}

function isBin(figure: Figure): boolean {
  if (!isBetween(figure.aspect, 0.72, 1.02) || !figure.isSymmetric()) return false;
  const at = widthsOf(figure);
  const body = at(0.42, 0.88);
  const hasLid = Math.max(...at(0.04, 0.3)) > 0.97 && isBetween(Math.max(...at(0, 0.02)), 0.15, 0.62);
  const tapers = body.every((width, row) => isBetween(width, 0.6, 0.92) && width <= (body[row - 1] ?? 1) + 0.03);
  const hasFlatBottom = (at(0.97)[0] ?? 0) > 0.45 && figure.has(figure.width / 2, figure.height - 2);
  return hasLid && tapers && hasFlatBottom && (body[0] as number) - (body.at(-1) as number) < 0.17;
}

function isBell(figure: Figure): boolean {
  if (!isBetween(figure.aspect, 0.75, 1.02) || !figure.isSymmetric()) return false;
  const at = widthsOf(figure);
  const dome = at(0.05, 0.6);
  return (
    dome.every((width, row) => width >= (dome[row - 1] ?? 0) - 0.03) &&
    Math.max(...at(0.04)) < 0.5 &&
    at(0.33, 0.5).every((width) => isBetween(width, 0.6, 0.86)) &&
    Math.max(...at(0.68, 0.86)) > 0.97 &&
    at(0.93, 0.96).every((width) => isBetween(width, 0.1, 0.42))
  );
}

function isEye(figure: Figure): boolean {
  if (!isBetween(figure.aspect, 1.2, 1.85) || !figure.isSymmetric() || figure.pieces().length !== 2) return false;
  const [lid, pupil] = figure.pieces().sort((a, b) => b.width - a.width) as [Figure, Figure];
  const isCentred = Math.abs(pupil.top + pupil.height / 2 - figure.height / 2) < figure.height * 0.08;
  return (
    isCentred &&
    isBetween(pupil.aspect, 0.85, 1.18) &&
    isBetween(lid.solid().density, 0.62, 0.78) &&
    lid.turned().isSymmetric()
  );
}
