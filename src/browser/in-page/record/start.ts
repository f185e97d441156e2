// Connects the toolbar and the listeners to a document. Nothing is recorded before the first command.

import { USES_SYSTEM_CLIPBOARD } from '../clipboard-content.ts';
import { focusedElement } from '../dom.ts';
import { claimsAbout, subjectAt } from './claims.ts';
import { notePassword } from './edits.ts';
import { refreshSoon } from './hovers.ts';
import { fileInputClicked, finishInput, LISTENERS, onScriptEvent } from './listeners.ts';
import { COMMANDS, type Command, type Message, type ToolbarState } from './messages.ts';
import { connect, DOCUMENT_ID, type Outlet, send } from './outlet.ts';
import { targetOf } from './targets.ts';
import { confirmNow } from './tentative.ts';
import { type Button, SHORTCUTS, Toolbar } from './toolbar.ts';
import { filesChosen } from './uploads.ts';

const PRESSES = 'pointerdown mousedown pointerup mouseup click auxclick dblclick contextmenu'.split(' ');
const EVENTS = new Set([...PRESSES, ...Object.keys(LISTENERS), 'pointermove', 'keyup', 'keypress', 'toggle']);

let state: ToolbarState = { text: '', isPointing: false, corner: 0 };
let toolbar: Toolbar | undefined;
/** The press or key that is under way was the recorder's, so its further events are kept from the page too. */
let isTaken = false;

/** `key` proves that a command is the recorder's. */
export function start(outlet: Outlet, key: string, protect: (work: () => void) => void): void {
  connect({ ...outlet, wordingsOf: (...args) => (toolbar as Toolbar).outOfTheWay(() => outlet.wordingsOf(...args)) });
  const listener = (event: Event): void => {
    if (toolbar) protect(() => onEvent(event, toolbar as Toolbar));
  };
  const listen = (): void => {
    for (const type of EVENTS) window.addEventListener(type, listener, true);
  };
  const command: Command = (given, order) => {
    if (given !== key) return undefined;
    listen();
    if (order === 'flush') finishInput(undefined);
    else update(order, listen);
    return DOCUMENT_ID;
  };
  Object.defineProperty(window, COMMANDS, { value: command });
  listen();
}

function update(change: Partial<ToolbarState>, listen?: () => void): void {
  state = { ...state, ...change };
  if (!toolbar) {
    toolbar = new Toolbar();
    observePage(() => {
      // `document.open()` removes all listeners.
      listen?.();
      toolbar?.raise();
    });
    send({ type: 'ready' });
  }
  if (document.readyState !== 'loading') toolbar.show(state);
}

function observePage(onNewRoot: () => void): void {
  Object.assign(window, { [USES_SYSTEM_CLIPBOARD]: true });
  new MutationObserver(onNewRoot).observe(document, { childList: true });
  const notePasswords = (): void => document.querySelectorAll('[type=password]').forEach(notePassword);
  new MutationObserver((records) => {
    for (const { target, oldValue } of records) if (oldValue === 'password') notePassword(target as Element);
  }).observe(document, { subtree: true, attributeFilter: ['type'], attributeOldValue: true });
  window.addEventListener('pointerdown', notePasswords, true);
  document.addEventListener('DOMContentLoaded', () => {
    update({});
    refreshSoon();
  });
  refreshSoon();
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener('navigate', (event) => {
    if (!/traverse|replace/.test((event as Event & { navigationType: string }).navigationType)) confirmNow();
  });
  const tell = (message: Message) => (): void => send(message);
  for (const move of ['back', 'forward', 'go']) beforeCall(History.prototype, move, tell({ type: 'moves-in-history' }));
  beforeCall(window, 'close', tell({ type: 'closes-itself' }));
  // A file field that is not in the document sends no events to the window.
  for (const open of ['click', 'showPicker'])
    beforeCall(HTMLInputElement.prototype, open, (input) => {
      if (!(input instanceof HTMLInputElement) || input.type !== 'file') return;
      fileInputClicked(input);
      if (!input.isConnected)
        input.addEventListener('change', () => filesChosen(input, false), { capture: true, once: true });
    });
}

function beforeCall(owner: object, name: string, notice: (self: unknown) => void): void {
  const methods = owner as Record<string, (...args: unknown[]) => unknown>;
  methods[name] = new Proxy(methods[name] as () => unknown, {
    apply(method, self, args) {
      notice(self);
      return Reflect.apply(method, self, args);
    },
  });
}

function onEvent(event: Event, bar: Toolbar): void {
  const target = targetOf(event);
  if (!target) return;
  if (event.type === 'click' && target instanceof HTMLInputElement && target.type === 'file' && !isTaken)
    fileInputClicked(target);
  if (!event.isTrusted) {
    onScriptEvent(event, target);
    return;
  }
  if (event.type === 'toggle') {
    bar.raise();
    return;
  }
  if (event.type === 'pointermove' && state.isPointing) bar.outline(subjectAt(target));
  const isOwn =
    event instanceof KeyboardEvent
      ? takesKey(event, bar)
      : PRESSES.includes(event.type) && takesPress(event as MouseEvent, target, bar);
  if (isOwn) {
    event.stopImmediatePropagation();
    // Cancelling `pointerdown` would only keep `mousedown` from being cancelled, which is what leaves the focus alone.
    if (event.type !== 'pointerdown') event.preventDefault();
  } else if (!state.isPointing && !bar.focusedButton)
    (LISTENERS[event.type as keyof WindowEventMap] as ((event: Event, target: Element) => void) | undefined)?.(
      event,
      target,
    );
}

function takesPress(event: MouseEvent, target: Element, bar: Toolbar): boolean {
  if (event.type !== 'pointerdown') return isTaken;
  const part = bar.partAt(event);
  isTaken = part !== undefined || state.isPointing;
  if (part && part !== 'bar') press(part);
  else if (!part && state.isPointing) check(target);
  else if (!part) bar.blur();
  return isTaken;
}

function takesKey(event: KeyboardEvent, bar: Toolbar): boolean {
  if (event.type !== 'keydown') return isTaken;
  const isPress = event.key === 'Enter' || event.key === ' ';
  const button = event.altKey && event.shiftKey ? SHORTCUTS[event.code] : isPress ? bar.focusedButton : undefined;
  isTaken = button !== undefined || (state.isPointing && event.key !== 'Tab');
  if (button && !event.repeat) press(button);
  else if (state.isPointing && event.key === 'Escape') press('check');
  else if (state.isPointing && isPress) check(focusedElement() ?? document.body);
  return isTaken;
}

function press(button: Button): void {
  if (button === 'move') {
    update({ corner: state.corner + 1 });
    send({ type: 'moved', corner: state.corner });
    return;
  }
  finishInput(button === 'check' ? 'check' : undefined);
  if (button === 'check') update({ isPointing: !state.isPointing });
  send(button === 'check' ? { type: 'point', isOn: state.isPointing } : { type: button });
}

function check(element: Element): void {
  update({ isPointing: false });
  send({ type: 'check', claims: claimsAbout(subjectAt(element)) });
}
