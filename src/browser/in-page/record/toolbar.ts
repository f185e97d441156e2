// The recorder's toolbar. It lies in a closed shadow root, so neither the page nor a search can see into it.

import type { ToolbarState } from './messages.ts';

export type Button = 'move' | 'check' | 'undo' | 'finish';

/** Each is pressed with Alt and Shift. */
export const SHORTCUTS: Record<string, Button> = { KeyM: 'move', KeyC: 'check', KeyZ: 'undo', KeyS: 'finish' };
const LABELS: Record<Button, string> = { check: 'Check', undo: 'Undo', finish: 'Finish', move: 'Move' };
const PLACES = ['auto 12px 12px auto', 'auto auto 12px 12px', '12px auto auto 12px', '12px 12px auto auto'];

const STYLE = `
  [popover] { position: fixed; box-sizing: border-box; overflow: hidden; }
  .bar { align-items: center; gap: 4px; width: min(470px, 100vw - 24px); height: 44px; margin: 0; padding: 0 6px 0 14px;
    border: 1px solid #495057; border-radius: 10px; background: #212529; color: #f8f9fa; box-shadow: 0 4px 16px #0005;
    font: 13px system-ui, sans-serif; direction: ltr; user-select: none; }
  .bar:popover-open { display: flex; }
  .bar.pointing { opacity: 0.6; pointer-events: none; }
  .bar::before { content: ''; flex: none; width: 10px; height: 10px; border-radius: 50%; background: #ff6b6b; }
  .text { flex: 1; margin: 0 6px; font-size: 12px; line-height: 15px; overflow: hidden; overflow-wrap: anywhere;
    display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  button { padding: 7px 8px; border: 0; border-radius: 6px; background: #343a40; color: inherit; font: inherit; cursor: pointer; }
  button:hover { background: #495057; }
  button:focus-visible { outline: 2px solid #74c0fc; }
  button.finish { background: #1864ab; }
  button[aria-pressed=true] { background: #c2255c; }
  .outline { margin: 0; padding: 0; border: 2px solid #d6336c; border-radius: 3px; background: #d6336c22; pointer-events: none; }
  @media print { [popover] { display: none !important; } }`;

export class Toolbar {
  readonly #host = document.createElement('tracewire-toolbar');
  readonly #root = this.#host.attachShadow({ mode: 'closed' });
  readonly #outline = this.#add(this.#root, 'div', { class: 'outline', popover: 'manual' });
  readonly #bar = this.#add(this.#root, 'div', {
    class: 'bar',
    popover: 'manual',
    role: 'toolbar',
    'aria-label': 'Tracewire',
  });
  readonly #text = this.#add(this.#bar, 'span', { class: 'text', role: 'status' });
  readonly #buttons = new Map<Button, HTMLElement>();

  constructor() {
    // A content security policy forbids style elements and attributes, but not styles that a script builds.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:host { all: initial !important; display: contents !important; }
      :host::before, :host::after { content: none !important; } ${STYLE}`);
    this.#root.adoptedStyleSheets = [sheet];
    for (const [name, label] of Object.entries(LABELS) as [Button, string][]) {
      const keys = `Alt+Shift+${Object.keys(SHORTCUTS)
        .find((code) => SHORTCUTS[code] === name)
        ?.slice(3)}`;
      const button = this.#add(this.#bar, 'button', { class: name, title: keys, 'aria-keyshortcuts': keys });
      button.textContent = label;
      this.#buttons.set(name, button);
    }
  }

  show({ text, isPointing, corner }: ToolbarState): void {
    this.#text.textContent = isPointing ? 'Click what should be checked, or press Esc' : text;
    this.#text.title = text;
    this.#buttons.get('check')?.setAttribute('aria-pressed', String(isPointing));
    // What is to be checked may lie under the bar, as toasts often do.
    this.#bar.classList.toggle('pointing', isPointing);
    this.#bar.style.inset = PLACES[corner % PLACES.length] as string;
    if (!isPointing) this.outline(undefined);
    this.raise();
  }

  /** What was opened last lies on top, so this is needed after each dialog. A frame has only the outline. */
  raise(): void {
    if (!this.#host.isConnected && window === top) document.documentElement?.append(this.#host);
    if (!this.#host.isConnected || window !== top || this.#root.activeElement) return;
    this.#bar.togglePopover(false);
    this.#bar.togglePopover(true);
  }

  outline(element: Element | undefined): void {
    if (element && !this.#host.isConnected) document.documentElement.append(this.#host);
    if (!this.#host.isConnected) return;
    this.#outline.togglePopover(element !== undefined);
    const { left = 0, top = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
    const box = { inset: `${top - 2}px auto auto ${left - 2}px`, width: `${width + 4}px`, height: `${height + 4}px` };
    Object.assign(this.#outline.style, box);
  }

  /** By position, since a modal dialog takes the events of all that is outside it. */
  partAt({ clientX: x, clientY: y }: MouseEvent): Button | 'bar' | undefined {
    if (this.#bar.matches('.pointing')) return undefined;
    const isAt = (part: Element): boolean => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return x >= left && x < right && y >= top && y < bottom;
    };
    return isAt(this.#bar) ? ([...this.#buttons].find(([, button]) => isAt(button))?.[0] ?? 'bar') : undefined;
  }

  get focusedButton(): Button | undefined {
    return [...this.#buttons].find(([, button]) => button === this.#root.activeElement)?.[0];
  }

  blur(): void {
    (this.#root.activeElement as HTMLElement | null)?.blur();
  }

  /** A search asks what lies on top of an element, and must not find the toolbar there. */
  outOfTheWay<Result>(work: () => Result): Result {
    this.#bar.style.pointerEvents = 'none';
    try {
      return work();
    } finally {
      this.#bar.style.pointerEvents = '';
    }
  }

  #add(parent: ParentNode, tag: string, attributes: Record<string, string>): HTMLElement {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    parent.append(element);
    return element;
  }
}
