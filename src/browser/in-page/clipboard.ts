// Runs before a page's own scripts, and puts the session's clipboard in the place of the browser's.

import {
  CLIPBOARD_BINDING,
  type ClipboardContent,
  copyFrom,
  pasteInto,
  TO_PASTE,
  USES_SYSTEM_CLIPBOARD,
} from './clipboard-content.ts';

/** Stores what it is given. Given nothing, it answers with what is stored, unless this page may not read that. */
type Binding = (copied?: ClipboardContent) => Promise<ClipboardContent | undefined>;

const globals = window as unknown as Record<string | symbol, unknown>;
const session = globals[CLIPBOARD_BINDING] as Binding;
Reflect.deleteProperty(globals, CLIPBOARD_BINDING);

async function read(): Promise<ClipboardContent> {
  const content = await session();
  if (!content) throw new DOMException('Read permission denied.', 'NotAllowedError');
  return content;
}

const methods: Pick<Clipboard, 'read' | 'readText' | 'write' | 'writeText'> = {
  readText: async () => (await read())['text/plain'] ?? '',
  async read() {
    const blobs = Object.entries(await read()).map(([type, text]) => [type, new Blob([text], { type })]);
    return blobs.length > 0 ? [new ClipboardItem(Object.fromEntries(blobs))] : [];
  },
  async writeText(text) {
    await session({ 'text/plain': String(text) });
  },
  async write([item]) {
    const content: ClipboardContent = {};
    for (const type of item?.types ?? [])
      if (type.startsWith('text/')) content[type] = await (await (item as ClipboardItem).getType(type)).text();
    await session(content);
  },
};

// A page that is not served securely has no such object.
if (navigator.clipboard) {
  const prototype = Object.getPrototypeOf(navigator.clipboard);
  for (const [name, replacement] of Object.entries(methods)) {
    const original = prototype[name];
    prototype[name] = (...args: unknown[]): unknown =>
      Reflect.apply(globals[USES_SYSTEM_CLIPBOARD] ? original : replacement, navigator.clipboard, args);
  }
}

/** The browser's event is kept from the page, which gets one that carries the session's data. */
function replaceEvent(type: string, replace: (target: EventTarget, event: Event) => void): void {
  const listener = (event: Event): void => {
    if (!event.isTrusted || globals[USES_SYSTEM_CLIPBOARD]) return;
    event.stopImmediatePropagation();
    replace(event.composedPath()[0] as EventTarget, event);
  };
  window.addEventListener(type, listener, true);
}

for (const type of ['copy', 'cut']) {
  replaceEvent(type, (target, event) => {
    const { content, isHandled } = copyFrom(target, type);
    // It is left to the browser to remove what is cut.
    if (isHandled || type === 'copy') event.preventDefault();
    if (Object.keys(content).length > 0) void session(content);
  });
}

replaceEvent('paste', (target, event) => {
  event.preventDefault();
  const content = globals[TO_PASTE] as ClipboardContent | undefined;
  Reflect.deleteProperty(globals, TO_PASTE);
  pasteInto(target, content ?? {});
});
