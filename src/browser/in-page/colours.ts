import { cached } from '../../shared/cached.ts';
import { ancestry } from './dom.ts';

const names = new Map<string, string | undefined>();

/** The upper end of each colour's range of hues, in degrees. */
const HUES: [number, string][] = [
  [15, 'red'],
  [42, 'orange'],
  [68, 'yellow'],
  [170, 'green'],
  [255, 'blue'],
  [305, 'purple'],
  [335, 'pink'],
  [360, 'red'],
];

export const COLOUR_WORDS = /^(red|orange|yellow|green|blue|purple|pink|gr[ae]y|black|white)$/;

/** What a person calls the colours of an element's text and background. */
export function coloursOf(element: Element): string[] {
  const backgrounds = [...ancestry(element)]
    .slice(0, 3)
    .map((outer) => nameOf(getComputedStyle(outer).backgroundColor));
  return [nameOf(getComputedStyle(element).color), backgrounds.find(Boolean)].filter((name) => name !== undefined);
}

export function borderColourOf(element: Element): string | undefined {
  const { borderBottomWidth, borderBottomColor } = getComputedStyle(element);
  return Number.parseFloat(borderBottomWidth) > 0 ? nameOf(borderBottomColor) : undefined;
}

function nameOf(colour: string): string | undefined {
  return cached(names, colour, () => {
    // A canvas reads every notation, such as oklch().
    const canvas = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const [r = 0, g = 0, b = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
    if (alpha === 0) return undefined;
    const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
    // A pale tint, as behind an alert, needs less of a difference than dark text does.
    if (most - least < (least > 200 ? 12 : 45)) return most < 70 ? 'black' : least > 235 ? 'white' : 'grey';
    const hue = ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
    return HUES.find(([end]) => hue <= end)?.[1];
  });
}
