// Runs before a page's own scripts in a stock Firefox, whose remote mouse starts a native drag but never drops. The
// browser's drag is called off, and the page gets the same events from here.

interface Drag {
  source: EventTarget;
  dataTransfer: DataTransfer;
  over?: Element;
  isAccepted?: boolean;
}

let drag: Drag | undefined;

/** Tells whether the page cancelled the event. */
function send(target: EventTarget, type: string, at: Event, { dataTransfer }: Drag, relatedTarget?: Element): boolean {
  const { clientX, clientY, screenX, screenY } = at as MouseEvent;
  const place = { clientX, clientY, screenX, screenY, relatedTarget, view: window };
  return !target.dispatchEvent(
    new DragEvent(type, { ...place, dataTransfer, bubbles: true, cancelable: true, composed: true }),
  );
}

function elementAt({ clientX, clientY }: MouseEvent): Element | undefined {
  let element = document.elementFromPoint(clientX, clientY);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(clientX, clientY);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element ?? undefined;
}

function start(event: DragEvent): void {
  event.stopImmediatePropagation();
  event.preventDefault();
  const started = { source: event.composedPath()[0] as EventTarget, dataTransfer: new DataTransfer() };
  // The browser gives a link or a picture its address.
  for (const type of ['text/uri-list', 'text/plain']) {
    const text = event.dataTransfer?.getData(type);
    if (text) started.dataTransfer.setData(type, text);
  }
  if (!send(started.source, 'dragstart', event, started)) drag = started;
}

function move(event: MouseEvent, current: Drag): void {
  const [before, over] = [current.over, elementAt(event)];
  send(current.source, 'drag', event, current);
  if (over && over !== before) send(over, 'dragenter', event, current, before);
  if (before && over !== before) send(before, 'dragleave', event, current, over);
  current.over = over;
  current.isAccepted = over && send(over, 'dragover', event, current);
}

function end(event: Event, current: Drag, drops: boolean): void {
  drag = undefined;
  if (current.over) send(current.over, drops ? 'drop' : 'dragleave', event, current);
  send(current.source, 'dragend', event, current);
}

/** During a native drag, a page gets none of these events. */
function duringDrag<Type extends keyof WindowEventMap>(
  type: Type,
  handle?: (event: WindowEventMap[Type], current: Drag) => void,
): void {
  const listener = (event: WindowEventMap[Type]): void => {
    if (!drag || !event.isTrusted) return;
    event.stopImmediatePropagation();
    handle?.(event, drag);
  };
  addEventListener(type, listener, true);
}

addEventListener('dragstart', (event) => event.isTrusted && start(event), true);
duringDrag('pointermove');
duringDrag('pointerup');
duringDrag('mousemove', move);
duringDrag('mouseup', (event, current) => end(event, current, current.isAccepted === true));
duringDrag('keydown', (event, current) => event.key === 'Escape' && end(event, current, false));

export {};
