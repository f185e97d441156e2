// Marks what a screenshot must cover. Playwright then paints over the box of each marked element.
import { ancestry, closest, parentOf } from './dom.ts';
import { pageIndex } from './page-index.ts';

const MASK = 'data-tracewire-mask';
/** In pixels. Slanted letters and shadows reach past a text's rectangle. */
const MARGIN = 2;
/** An element with this many children is a large part of the page, so they are covered one by one. */
const MANY_CHILDREN = 10;

interface Maskable {
  holder: Element;
  nodes: Text[];
  text: string;
}

let maskable: Maskable[] = [];
let covers: Element | undefined;

/** Every text that a screenshot could show. The caller picks out the secrets, so that none is sent into the page. */
export function textsToMask(): string[] {
  const index = pageIndex(true);
  const lines: Maskable[] = [];
  for (const node of index.texts) {
    const parent = parentOf(node);
    if (!parent || parent.matches('script, style')) continue;
    const line = closest(parent, (outer) => getComputedStyle(outer).display !== 'inline');
    const holder = line && line.childElementCount < MANY_CHILDREN ? line : parent;
    if (lines.at(-1)?.holder !== holder) lines.push({ holder, nodes: [], text: '' });
    const last = lines.at(-1) as Maskable;
    last.nodes.push(node);
    last.text += node.data;
  }
  const fields = (index.all('input:not([type=hidden]), textarea') as HTMLInputElement[]).map((holder) => ({
    holder,
    nodes: [],
    text: holder.type === 'password' ? '' : holder.value || holder.placeholder,
  }));
  maskable = [...lines, ...fields].filter(({ text }) => text.trim());
  return maskable.map(({ text }) => text);
}

export function mask(indexes: number[], isFullPage = false): void {
  const marked = ({ holder }: Maskable): Element => closest(holder, 'select') ?? holder;
  const chosen = indexes.flatMap((index) => maskable[index] ?? []);
  for (const one of maskable) marked(one).removeAttribute(MASK);
  for (const one of chosen) marked(one).setAttribute(MASK, '');
  covers?.remove();
  const rectangles = chosen.flatMap(({ holder, nodes }) => {
    const box = holder.getBoundingClientRect();
    return nodes.flatMap((node) => rectanglesOf(node, isFullPage)).filter((line) => overflows(line, box));
  });
  covers = rectangles.length > 0 ? coverAll(rectangles) : undefined;
}

function overflows(line: DOMRect, box: DOMRect): boolean {
  const most = Math.max(box.left - line.left, box.top - line.top, line.right - box.right, line.bottom - box.bottom);
  return most > MARGIN + 1;
}

/** One for each line of the text, without what lies outside the picture or is cut off. */
function rectanglesOf(node: Text, isFullPage: boolean): DOMRect[] {
  const frames = isFullPage ? [] : [new DOMRect(0, 0, innerWidth, innerHeight)];
  for (const outer of ancestry(parentOf(node))) {
    const { overflowX, overflowY, display, position } = getComputedStyle(outer);
    // The body's overflow applies to the window.
    if (outer === document.body) break;
    if (overflowX !== 'visible' && overflowY !== 'visible' && /block|flex|grid|table-cell/.test(display))
      frames.push(outer.getBoundingClientRect());
    if (position === 'absolute' || position === 'fixed') break;
  }
  const range = document.createRange();
  range.selectNodeContents(node);
  return [...(node.data.trim() ? range.getClientRects() : [])].flatMap((line) => {
    const left = Math.max(line.left - MARGIN, ...frames.map((frame) => frame.left));
    const top = Math.max(line.top - MARGIN, ...frames.map((frame) => frame.top));
    const right = Math.min(line.right + MARGIN, ...frames.map((frame) => frame.right));
    const bottom = Math.min(line.bottom + MARGIN, ...frames.map((frame) => frame.bottom));
    return right > left && bottom > top ? [new DOMRect(left, top, right - left, bottom - top)] : [];
  });
}

/** Adds an empty, marked element at each rectangle, and returns the element that holds them. */
function coverAll(rectangles: DOMRect[]): Element {
  const place = (parent: Element, position: string, ...[left, top, width, height]: number[]): Element => {
    const box = parent.appendChild(document.createElement('tracewire-cover'));
    box.style.cssText = `all: initial; pointer-events: none; position: ${position}; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    return box;
  };
  const holder = place(document.documentElement, 'fixed', 0, 0, 100, 100);
  // A zoom or a transform on the root moves and scales the holder too.
  const origin = holder.getBoundingClientRect();
  const scale = 100 / origin.width;
  for (const { x, y, width, height } of rectangles) {
    const sizes = [x - origin.x, y - origin.y, width, height].map((size) => size * scale);
    place(holder, 'absolute', ...sizes).setAttribute(MASK, '');
  }
  return holder;
}
