// Paints an icon that nothing names onto a small canvas, so that its shape can be told from the pixels.

import { iconDrawnBy } from '../../matching/icons/drawn.ts';
import type { Point } from '../../matching/icons/figure.ts';
import { CLOCKWISE, type Icon } from '../../matching/icons/shapes.ts';
import { cached } from '../../shared/cached.ts';

const SIZE = 64;
const MOST_SHAPES = 12;
const MOST_KEPT = 500;

/** A long table repeats a few pictures many times. */
const known = new Map<string, Icon | undefined>();
let canvas: CanvasRenderingContext2D | null | undefined;

function iconPainted(key: string, paint: (context: CanvasRenderingContext2D) => void): Icon | undefined {
  if (known.size > MOST_KEPT) known.clear();
  return cached(known, key, () => {
    canvas ??= Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE }).getContext('2d', {
      willReadFrequently: true,
    });
    if (!canvas) return undefined;
    canvas.reset();
    try {
      paint(canvas);
      return iconDrawnBy(inkOf(canvas.getImageData(0, 0, SIZE, SIZE).data));
    } catch {
      // A picture from another origin cannot be read, and spoils the canvas.
      canvas = undefined;
      return undefined;
    }
  });
}

/** In a picture of two colours, such as a white plus on a blue disc, the commoner one is the ink. */
function inkOf(pixels: Uint8ClampedArray): Point[] {
  const shades: [Point[], Point[]] = [[], []];
  for (let at = 0; at < SIZE * SIZE; at++) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at * 4, at * 4 + 4);
    if (alpha > 110) shades[Number(red + green + blue > 660)]?.push([at % SIZE, Math.floor(at / SIZE)]);
  }
  return shades[0].length > shades[1].length ? shades[0] : shades[1];
}

/** As it is on screen, so that a rotation counts. */
export function iconOfSvg(svg: SVGSVGElement): Icon | undefined {
  const shapes = [
    ...svg.querySelectorAll<SVGGeometryElement>('path, line, polyline, polygon, rect, circle, ellipse'),
  ].filter((shape) => !shape.closest('defs, clipPath, mask, symbol'));
  if (shapes.length === 0 || shapes.length > MOST_SHAPES) return undefined;
  const { a, b, c, d } = svg.getScreenCTM() ?? new DOMMatrix();
  const { fill, stroke } = getComputedStyle(svg);
  return iconPainted([a, b, c, d, fill, stroke, svg.innerHTML].join(), (context) => {
    const box = svg.getBoundingClientRect();
    const toCanvas = new DOMMatrix().scale((SIZE - 4) / Math.max(box.width, box.height)).translate(-box.left, -box.top);
    for (const shape of shapes) {
      const style = getComputedStyle(shape);
      if (style.display === 'none' || Number(style.opacity) < 0.4) continue;
      context.setTransform(
        new DOMMatrix()
          .translate(2, 2)
          .multiply(toCanvas)
          .multiply(shape.getScreenCTM() ?? undefined),
      );
      paintShape(context, pathOf(shape), style);
    }
  });
}

function paintShape(context: CanvasRenderingContext2D, path: Path2D, style: CSSStyleDeclaration): void {
  // Only whether it is white matters, so a faint colour is painted in full.
  const solid = (colour: string): string => colour.replace(/^rgba\((.*), (?!0\))[\d.]+\)$/, 'rgb($1)');
  if (style.fill !== 'none' && Number(style.fillOpacity) >= 0.4) {
    context.fillStyle = solid(style.fill);
    context.fill(path, style.fillRule as CanvasFillRule);
  }
  if (style.stroke === 'none' || Number.parseFloat(style.strokeWidth) === 0) return;
  context.strokeStyle = solid(style.stroke);
  context.lineWidth = Number.parseFloat(style.strokeWidth);
  context.lineCap = style.strokeLinecap as CanvasLineCap;
  context.lineJoin = style.strokeLinejoin as CanvasLineJoin;
  context.stroke(path);
}

function pathOf(shape: SVGGeometryElement): Path2D {
  const tag = shape.localName;
  const attribute = (name: string): string => shape.getAttribute(name) ?? '0';
  if (tag === 'path') return new Path2D(attribute('d'));
  if (tag.startsWith('poly')) return new Path2D(`M${attribute('points')}${tag === 'polygon' ? 'Z' : ''}`);
  if (tag === 'line') return new Path2D(`M${['x1', 'y1', 'x2', 'y2'].map(attribute).join(' ')}`);
  const path = new Path2D();
  const { x, y, width, height } = shape.getBBox();
  if (tag === 'rect') path.roundRect(x, y, width, height, Number.parseFloat(attribute('rx')) || 0);
  else path.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
  return path;
}

/** A character of an icon font. */
export function iconOfGlyph(glyph: string, { fontFamily, fontWeight }: CSSStyleDeclaration): Icon | undefined {
  const font = `${fontWeight} ${SIZE * 0.7}px ${fontFamily}`;
  if (!document.fonts.check(font, glyph)) return undefined;
  return iconPainted(font + glyph, (context) => {
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle' });
    context.fillText(glyph, SIZE / 2, SIZE / 2);
  });
}

export function iconOfImage(image: HTMLImageElement): Icon | undefined {
  if (!image.complete || image.naturalWidth === 0) return undefined;
  return iconPainted(image.currentSrc || image.src, (context) => {
    const scale = SIZE / Math.max(image.naturalWidth, image.naturalHeight);
    context.drawImage(image, 0, 0, image.naturalWidth * scale, image.naturalHeight * scale);
  });
}

/** A picture that a style sheet has in itself. It may be ready only at the next look. */
const embedded = new Map<string, HTMLImageElement>();

export function iconOfDataUrl(src: string): Icon | undefined {
  return iconOfImage(cached(embedded, src, () => Object.assign(document.createElement('img'), { src })));
}

/** A box with no content is a triangle if one border has a colour, and a chevron if two have and it is tilted. */
export function iconOfBorders(style: CSSStyleDeclaration): Icon | undefined {
  const sides = ['bottom', 'left', 'top', 'right'].map((side) => ({
    isThere: Number.parseFloat(style.getPropertyValue(`border-${side}-width`)) > 0,
    isClear: /^rgba\(.*, 0\)$/.test(style.getPropertyValue(`border-${side}-color`)),
  }));
  const coloured = sides.flatMap(({ isThere, isClear }, at) => (isThere && !isClear ? [at] : []));
  const [first = 0, second = 0] = coloured;
  if (coloured.length === 1 && [1, 3].every((step) => sides[(first + step) % 4]?.isThere))
    return { shape: 'triangle', direction: CLOCKWISE[first] };
  const tilt = degreesOf(style);
  if (coloured.length !== 2 || second - first === 2 || Math.abs(tilt) % 90 !== 45) return undefined;
  // The corner between the bottom and left borders points down and left, 225 degrees clockwise from up.
  const corner = 225 + 90 * (second - first === 1 ? first : 3);
  return { shape: 'chevron', direction: CLOCKWISE[((corner + tilt - 90 * quartersIn(tilt) + 360) / 90) % 4] };
}

/** How far the style turns its element clockwise. */
export function degreesOf({ transform, rotate }: CSSStyleDeclaration): number {
  const { a, b } = new DOMMatrix(transform === 'none' ? undefined : transform);
  return Math.round((Math.atan2(b, a) * 180) / Math.PI + (Number.parseFloat(rotate) || 0));
}

export function quartersIn(degrees: number): number {
  return Math.round(degrees / 90);
}

/** Three bars or dots that are elements of their own. */
export function iconOfBoxes(element: Element): Icon | undefined {
  const parts = [...element.children].filter((child) => !child.firstChild && child instanceof HTMLElement);
  if (parts.length !== 3) return undefined;
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const [{ width, height, top }] = boxes as [DOMRect];
  if (
    height === 0 ||
    height > 6 ||
    boxes.some((box) => Math.abs(box.width - width) + Math.abs(box.height - height) > 1)
  )
    return undefined;
  const isStacked = (boxes[1] as DOMRect).top > top + height;
  if (width > height * 3) return isStacked ? { shape: 'hamburger' } : undefined;
  return { shape: 'dots', direction: isStacked ? 'vertical' : 'horizontal' };
}
