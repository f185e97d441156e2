// Reports every text that a frame holds, before it can be drawn, so that a video can be checked for secrets.
// The texts go out to be checked. No secret is sent in.
import { TEXT_BINDING, TEXT_WATCH, type TextReport, type TextWatch } from '../text-reports.ts';

/** Characters on each side of a change, since a secret may be put together piece by piece. */
const CONTEXT = 300;
/** Reading may take this long, and this share of the time after that. */
const BUDGET = { ms: 1500, share: 0.2 };
const CHANGES = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['type', 'value', 'placeholder', 'alt', 'label', 'sandbox'],
};

const send = Reflect.get(window, TEXT_BINDING) as (report: TextReport) => Promise<void>;
const later = queueMicrotask.bind(window);
const shadowRoots = new WeakMap<Element, ShadowRoot>();
const observer = new MutationObserver(readChanges);
let known = { text: '', fields: '' };
let spentMs = 0;
let isDue = false;

function report(found: TextReport): void {
  send(found).catch(() => undefined);
}

function isPlainField(node: unknown): node is HTMLInputElement {
  return node instanceof HTMLTextAreaElement || (node instanceof HTMLInputElement && !isMasked(node));
}

function isMasked(node: unknown): boolean {
  return node instanceof HTMLInputElement && /^(password|hidden|checkbox|radio)$/.test(node.type);
}

/** Hidden texts count too, since a style can show them with no change that could be observed. */
function readAll(): typeof known {
  const found = { text: '', fields: '' };
  let labels = '';
  const roots: Node[] = [document];
  for (const root of roots) {
    observer.observe(root, CHANGES);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.nodeType === Node.TEXT_NODE) {
        if (!/^(script|style)$/i.test(node.parentNode?.nodeName ?? '')) found.text += `${node.nodeValue}\n`;
        continue;
      }
      const element = node as Element;
      const shadow = element.shadowRoot ?? shadowRoots.get(element);
      if (shadow) roots.push(shadow);
      if (isPlainField(element)) found.fields += `${element.value}\n`;
      if (/^(input|textarea|img|option|optgroup)$/.test(element.localName))
        for (const name of ['placeholder', 'alt', 'label']) labels += `${element.getAttribute(name) ?? ''}\n`;
      if (element.localName === 'iframe' && element.matches('[sandbox]:not([sandbox~=allow-scripts i])'))
        report({ isIncomplete: true });
    }
  }
  return { text: found.text + labels, fields: found.fields };
}

function changedPart(before: string, after: string): string {
  if (before === after) return '';
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return after.slice(Math.max(0, start - CONTEXT), after.length - end + CONTEXT);
}

function readChanges(): void {
  isDue = false;
  const startedAt = performance.now();
  try {
    if (spentMs > BUDGET.ms + startedAt * BUDGET.share) throw new Error('reading slows the page down');
    // `document.open` removes listeners.
    window.addEventListener('input', onInput, true);
    window.addEventListener('beforeinput', onInput, true);
    const now = readAll();
    const texts = [changedPart(known.text, now.text), changedPart(known.fields, now.fields)].filter(Boolean);
    known = now;
    if (texts.length > 0) report({ texts });
  } catch {
    report({ isIncomplete: true });
  }
  spentMs += performance.now() - startedAt;
}

/** A microtask runs before the next picture is drawn. */
function readSoon(): void {
  if (!isDue) later(readChanges);
  isDue = true;
}

/** A field may keep only a part of what is typed, so the input itself is reported too. */
function onInput(event: Event): void {
  const [target] = event.composedPath();
  if (isMasked(target)) return;
  const typed = event.type === 'input' && isPlainField(target) ? target.value : undefined;
  report({ texts: [(event as InputEvent).data ?? ''], typed });
  readSoon();
}

/** Calls `then` after each use of a method or a setter, since these change a page without a mutation. */
function afterEach(owner: object, name: string, then: (self: unknown, result: unknown) => void): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name) as PropertyDescriptor;
  const part = descriptor.set ? 'set' : 'value';
  const observed = new Proxy(descriptor[part], {
    apply(original, self, args) {
      const result = Reflect.apply(original, self, args);
      then(self, result);
      return result;
    },
  });
  Object.defineProperty(owner, name, { ...descriptor, [part]: observed });
}

for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement])
  for (const name of ['value', 'setRangeText']) afterEach(prototype, name, readSoon);
afterEach(HTMLInputElement.prototype, 'valueAsNumber', readSoon);
afterEach(HTMLFormElement.prototype, 'reset', readSoon);
afterEach(Element.prototype, 'attachShadow', (host, root) => {
  shadowRoots.set(host as Element, root as ShadowRoot);
  readSoon();
});

const watch: TextWatch = {
  async reportAll() {
    known = { text: '', fields: '' };
    readChanges();
    // Reports arrive in order, so the answer to this one shows that all have.
    await send({});
  },
  redrawn: () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve()))),
};
Object.defineProperty(window, TEXT_WATCH, { value: watch, configurable: true });
readChanges();
