// Runs before a page's own scripts, and records what cannot be queried later: timers, listeners and messages that fade.
import { squash } from '../../matching/match.ts';
import { NOTICES, now, PROGRESS, RECORDING, type Recording } from './recording.ts';
import { shownText } from './text.ts';

/** A longer timer is a session time-out or a poll, not part of a reaction to a step. */
const LONGEST_TIMER = 2500;
const INPUTS = 'input, select, textarea, [role=combobox], [contenteditable]';
const MOST_NOTICES = 50;
/** A notice that moves for longer than this is a ticker. */
const LONGEST_ENTRANCE = 1500;

const seen: Recording = {
  timers: new Map(),
  listeners: new WeakMap(),
  notices: [],
  appearedAt: new WeakMap(),
  lastChange: now(),
  lastReaction: 0,
  lastTabOpened: 0,
};
Object.defineProperty(window, RECORDING, { value: seen, configurable: true });

type Call = (this: unknown, ...args: unknown[]) => unknown;

/** A proxy keeps the function's name, length and its look of native code. */
function observeCalls(
  owner: object,
  name: string,
  observe: (self: unknown, args: unknown[], result: unknown) => void,
): void {
  const methods = owner as Record<string, Call>;
  methods[name] = new Proxy(methods[name] as Call, {
    apply(method, self, args) {
      const result = Reflect.apply(method, self, args);
      observe(self, args, result);
      return result;
    },
  });
}

const nativeSetTimeout = window.setTimeout.bind(window);
observeCalls(window, 'setTimeout', (_, [, delay], id) => {
  if (Number(delay) > LONGEST_TIMER) return;
  seen.timers.set(id as number, now());
  nativeSetTimeout(() => seen.timers.delete(id as number), delay as number);
});
const recordedSetTimeout = window.setTimeout.bind(window);
observeCalls(window, 'clearTimeout', (_, [id]) => seen.timers.delete(id as number));
observeCalls(window, 'open', (_, [, name]) => {
  if (!/^_(self|top|parent)$/.test(String(name))) seen.lastTabOpened = now();
});
observeCalls(EventTarget.prototype, 'addEventListener', (self, [type]) => {
  const target = (self ?? window) as EventTarget;
  seen.listeners.set(target, (seen.listeners.get(target) ?? new Set<string>()).add(String(type)));
});
observeCalls(Element.prototype, 'attachShadow', (_, __, root) => observer.observe(root as ShadowRoot, EVERYTHING));

const EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };
const changed = new Set<Element>();

const observer = new MutationObserver((records) => {
  seen.lastChange = now();
  if (document.readyState === 'loading') return;
  const wasIdle = changed.size === 0;
  for (const record of records.slice(0, 200)) {
    for (const node of record.type === 'childList' ? record.addedNodes : [record.target]) {
      const element = node instanceof Element ? node : node.parentElement;
      if (element && changed.size < 200) changed.add(element);
      if (element && mayAppear(element, record)) seen.appearedAt.set(node, seen.lastChange);
    }
  }
  // Read once the page has been drawn, so that no layout is forced and only what a person could see counts.
  if (wasIdle && changed.size > 0) requestAnimationFrame(() => nativeSetTimeout(recordNotices, 0));
});
observer.observe(document, EVERYTHING);

/** A new class on a wrapper, as when its field gets the focus, does not make the hints in it new. */
function mayAppear(element: Element, { attributeName }: MutationRecord): boolean {
  if (!attributeName || attributeName === 'hidden') return true;
  return /^(style|class)$/.test(attributeName) && !element.matches(INPUTS) && !element.querySelector(INPUTS);
}

function recordNotices(): void {
  for (const element of changed) {
    if (element.childElementCount > 20 || (element.textContent?.length ?? 0) > 400) continue;
    const isProgress = PROGRESS.test(element.textContent?.trim() ?? '');
    const notice = isProgress ? element : (element.closest(NOTICES) ?? element.querySelector(NOTICES));
    if (!(notice instanceof HTMLElement) || notice.offsetWidth <= 1 || (notice.textContent?.length ?? 0) > 400)
      continue;
    if (!moving.has(notice)) recordNotice(notice, now());
  }
  changed.clear();
}

/**
 * Only what comes into view was shown. A notice that is partly cut off may be a toast on its way in, or a carousel between
 * two slides, so it is read once all of it is in view or it has stopped.
 */
function recordNotice(notice: HTMLElement, at: number, lastPlace?: string): void {
  moving.delete(notice);
  const isFadingIn = notice.getAnimations({ subtree: true }).length > 0;
  if (!notice.checkVisibility({ visibilityProperty: true, opacityProperty: !isFadingIn })) return;
  const text = shownText(notice);
  const { x, y } = notice.getBoundingClientRect();
  const place = `${x} ${y} ${text}`;
  const isWhole = squash(text) === squash(notice.innerText);
  if (!isWhole && (isFadingIn || place !== lastPlace) && now() - at < LONGEST_ENTRANCE) {
    moving.add(notice);
    // As one of the page's timers, this keeps a check for absence waiting.
    recordedSetTimeout(() => recordNotice(notice, at, place), 50);
    return;
  }
  const isKnown = shown.get(notice) === text;
  shown.set(notice, text);
  if (text && !isKnown) seen.notices = [...seen.notices.slice(-MOST_NOTICES), { at, text }];
}

const moving = new WeakSet<Element>();
/** What each notice last said, so that its fading out is not taken for a new message. */
const shown = new WeakMap<Element, string>();

const reacted = (): void => {
  seen.lastReaction = now();
};
for (const type of ['focusin', 'input', 'hashchange', 'scroll'])
  window.addEventListener(type, reacted, { capture: true, passive: true });
// A popover opens and closes without changing the document.
window.addEventListener(
  'toggle',
  () => {
    seen.lastChange = now();
  },
  { capture: true, passive: true },
);
observeCalls(History.prototype, 'pushState', reacted);

window.addEventListener(
  'submit',
  ({ target }) => {
    const fields = Array.from(
      (target as Element).querySelectorAll('[name]'),
      (field) => field.getAttribute('name') ?? '',
    );
    seen.sent = { at: now(), text: (target as Element).textContent ?? '', fields };
  },
  { capture: true, passive: true },
);

for (const type of ['click', 'submit']) {
  window.addEventListener(
    type,
    (event) => {
      const opener = event
        .composedPath()
        .find((node) => node instanceof Element && node.matches(type === 'click' ? 'a[href]' : 'form'));
      if ((opener as Element | undefined)?.matches('[target=_blank]:not([download])') && !event.defaultPrevented)
        seen.lastTabOpened = now();
    },
    { passive: true },
  );
}
