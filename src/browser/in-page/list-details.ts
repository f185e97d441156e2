// What a model, and later a replay, needs to know about the listed elements beyond their descriptions.

import { isHandWritten } from '../../matching/identifiers.ts';
import { collapse } from '../../matching/match.ts';
import { ancestry, holds, parentOf } from './dom.ts';
import { codedWordsOf, iconNameOf } from './icon-reading.ts';
import { isLigature } from './icons.ts';
import { displayName } from './names.ts';
import { found } from './results.ts';
import { FIELDS, HEADINGS, isControl, isDisabled } from './roles.ts';
import { rowOf } from './snapshot.ts';
import { visibleText } from './text.ts';
import { distanceFromView } from './wide-list.ts';

const MOST_OPTIONS = 300;
const LONGEST_BLOCK = 300;
const MOST_PARTS = 3000;
/** Parts of class names that say how an icon is drawn, and not what it shows. */
const ICON_MARKUP =
  /^(fa[srlbd]?|bi|mdi|icons?|glyphicon|material|symbols|outlined?|solid|regular|svg|png|btn|button|lucide|[a-z]|\d+)$/;
const STATE = /active|hover|focus|ripple/i;
const DRAWING = 'd points x y cx cy r width height fill style src href alt title aria-label'.split(' ');

export interface Details {
  /** Words for the picture on an element that shows no word. */
  icon?: string;
  /** The word that an icon font draws as that picture. */
  ligature?: string;
  /** The title of a shape in a drawing, which is its only name. */
  title?: string;
  /** The `aria-label` of something that is no control, whose name is its text. */
  label?: string;
  /** The choices of a list. */
  options?: string[];
  /** The text of the card or box that sets it apart from others like it, when it is in no row. */
  block?: string;
  /** The header of its table column, when its row has others of its name. */
  column?: string;
  /** What a field demands, such as "required" or "from 0 to 11". */
  demands?: string;
  /** The name of the button that Enter in this field presses. */
  submits?: string;
  /** A point on a shape whose middle is not part of it, as a pie's slice has. In pixels from its top left corner. */
  inside?: [number, number];
  /** How an element that shows no word is drawn. */
  drawing?: string;
  /** A click on it only opens a menu, a panel or a tab. */
  opens: boolean;
  distance: number;
}

/** An element of the last search, with the ids of those that have its name and of those that are built like it. */
export interface Listed {
  id: number;
  namesakes: number[];
  peers: number[];
}

const elementOf = (id: number): Element => found[id]?.element as Element;

export function detailsOf(list: Listed[]): Details[] {
  return list.map(({ id, namesakes, peers }) => {
    const element = elementOf(id);
    const isWordless = !element.matches(FIELDS) && !/[\p{L}\p{N}]/u.test(visibleText(element, isLigature));
    const options =
      element instanceof HTMLSelectElement ? element.options : (element as HTMLInputElement).list?.options;
    return {
      icon: isWordless || isLigature(element) ? iconOf(element) : undefined,
      ligature: [element, ...element.querySelectorAll('*')].slice(0, 6).find(isLigature)?.textContent?.trim(),
      title: element.querySelector(':scope > title')?.textContent?.trim() || undefined,
      label: isControl(element) ? undefined : (element.getAttribute('aria-label') ?? undefined),
      options: options && [...options].flatMap((one) => (one.disabled ? [] : one.label || [])).slice(0, MOST_OPTIONS),
      block: rowOf(element) ? undefined : blockOf(element, namesakes.map(elementOf), peers.map(elementOf)),
      column: namesakes.some((other) => elementOf(other).closest('tr') === element.closest('tr'))
        ? columnOf(element)
        : undefined,
      inside: element instanceof SVGGeometryElement ? pointInside(element) : undefined,
      demands: demandsOf(element),
      submits: submitButtonOf(element),
      drawing: isWordless ? drawingOf(element) : undefined,
      opens: element.matches('[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded=false], summary, [role=tab]'),
      distance: distanceFromView(element),
    };
  });
}

function iconOf(element: Element): string | undefined {
  const coded = (): string[] => codedWordsOf(element).filter((word) => !ICON_MARKUP.test(word) && !STATE.test(word));
  return iconNameOf(element) ?? ([...new Set(coded())].slice(-6).join(' ') || undefined);
}

function pointInside(shape: SVGGeometryElement): [number, number] | undefined {
  const { x, y, width, height } = shape.getBBox();
  const pointAt = (across: number, down: number): DOMPoint => new DOMPoint(x + across * width, y + down * height);
  const isWellInside = (across: number, down: number): boolean =>
    [-0.03, 0.03].every((dx) => [-0.03, 0.03].every((dy) => shape.isPointInFill(pointAt(across + dx, down + dy))));
  if (isWellInside(0.5, 0.5)) return undefined;
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
  const grid = shares.flatMap((across) => shares.map((down) => [across, down] as const));
  const spot = grid.find(([across, down]) => isWellInside(across, down));
  const point = spot && pointAt(...spot).matrixTransform(shape.getScreenCTM() ?? undefined);
  const box = shape.getBoundingClientRect();
  return point && [point.x - box.x, point.y - box.y];
}

function columnOf(element: Element): string | undefined {
  const cell = element.closest('td');
  const header = cell?.closest('table')?.rows[0]?.cells[cell.cellIndex];
  return header && header !== cell ? collapse(visibleText(header)) : undefined;
}

function demandsOf(field: Element): string | undefined {
  const [min, max] = ['min', 'max'].map((end) => field.getAttribute(end) ?? field.getAttribute(`aria-value${end}`));
  const demands = [
    field.matches('[required], [aria-required=true]') && 'required',
    field.matches('[readonly], [aria-readonly=true]') && 'read-only',
    field.matches('[aria-invalid=true]') && 'marked invalid',
    min && `at least ${min}`,
    max && `at most ${max}`,
  ];
  return demands.filter(Boolean).join(', ') || undefined;
}

function submitButtonOf(field: Element): string | undefined {
  const controls = field instanceof HTMLInputElement ? [...(field.form?.elements ?? [])] : [];
  const button = controls.find((control) => (control as HTMLButtonElement).type === 'submit');
  return button && displayName(button);
}

/** The largest box around the element that holds none of the others. For mere peers, it must be a repeated one. */
function blockOf(element: Element, namesakes: Element[], peers: Element[]): string | undefined {
  const others = namesakes.length > 0 ? namesakes : element.matches(`${FIELDS}, ${HEADINGS}`) ? [] : peers;
  if (others.length === 0) return undefined;
  const outers = [...ancestry(element)];
  const box = outers[outers.findIndex((outer) => others.some((other) => holds(outer, other))) - 1];
  if (!box || box === element || (box.textContent?.length ?? 0) > LONGEST_BLOCK * 10) return undefined;
  const isAlike = (sibling: Element | null): boolean =>
    sibling?.localName === box.localName && sibling.classList[0] === box.classList[0];
  if (namesakes.length === 0 && !isAlike(box.previousElementSibling) && !isAlike(box.nextElementSibling))
    return undefined;
  const text = visibleText(box, (inner) => inner.matches(`button, ${FIELDS}`)).replaceAll('\n', ' | ');
  return text && text !== collapse(element.textContent ?? '') && text.length <= LONGEST_BLOCK ? text : undefined;
}

/** A rating, a colour or a bar's height is in the markup, and not in the text. */
function drawingOf(root: Element): string {
  const parts = [root, ...root.querySelectorAll('*')].slice(0, MOST_PARTS).map((part) => [
    ...[...part.classList].filter((name) => isHandWritten(name) && !STATE.test(name)),
    // A link's or a picture's query is often a token, which differs on every run.
    ...DRAWING.map((name) => (part.matches('a') ? '' : part.getAttribute(name)?.split('?')[0])),
    part.matches('title') ? part.textContent : '',
    part instanceof HTMLCanvasElement ? pixelsOf(part) : '',
  ]);
  return parts.flat().filter(Boolean).join(' ');
}

/** A canvas that holds a picture from another origin cannot be read, and so never counts as unchanged. */
function pixelsOf(canvas: HTMLCanvasElement): string {
  try {
    let hash = 0;
    for (const sign of canvas.toDataURL()) hash = (hash * 31 + sign.charCodeAt(0)) | 0;
    return hash.toString(36);
  } catch {
    return Math.random().toString(36);
  }
}

/** All that the smallest box around the elements and their rows shows: what a choice among them went by. */
export function dataAround(ids: number[]): string {
  const elements = ids.map(elementOf);
  const first = elements[0] as Element;
  const start = parentOf(rowOf(first) ?? first) ?? first;
  const box = [...ancestry(start)].find((outer) => elements.every((element) => holds(outer, element))) ?? start;
  // A table of plans has its prices in one row and its buttons in another.
  const whole = box.closest('table') ?? box;
  return [visibleText(whole), drawingOf(whole), elements.map(isDisabled)].join('\n');
}
