// Watches a control from one action until the next, since a page may take a value back on blur or in a timer.
// After that, a change is the next action's doing, as when Save empties a form.

import { closest, holds } from './dom.ts';
import type { Shortfall } from './effects.ts';
import { now, recording } from './recording.ts';
import { isControl, looksClickable, roleOf } from './roles.ts';

export interface Undone extends Shortfall {
  /** The next action did no more than move the focus away. */
  wasOnlyLeft?: boolean;
}

interface Reader {
  read(): string;
  judge(): Shortfall | undefined;
}

const SET_WHOLE =
  'select, [type=file], [type^=date], [type=time], [type=month], [type=week], [type=range], [type=color]';

/** Time for work that a page puts off with `requestAnimationFrame`, which is not recorded. */
const FEW_FRAMES_MS = 100;

const watches = new Map<number, Watch>();

export function watch(id: number, control: Element, reader: Reader): void {
  watches.set(id, new Watch(control, reader));
}

/** Resolves when the watch ends, which is before the next action can take the page away. */
export function outcomeOfWatch(id: number): Promise<Undone | undefined> | undefined {
  return watches.get(id)?.outcome.finally(() => watches.delete(id));
}

export function endWatches(): void {
  for (const one of watches.values()) one.end();
}

/** The control is being given a new value. */
export function dropWatchOf(control: Element): void {
  for (const one of watches.values()) if (one.control === control) one.drop();
}

class Watch {
  readonly outcome: Promise<Undone | undefined>;
  readonly control: Element;
  readonly #reader: Reader;
  readonly #listening = new AbortController();
  #resolve: (undone: Undone | undefined) => void = () => undefined;
  /** The value when it was last judged right. */
  #accepted: string;
  /** Set from the press of a mouse button until its click. */
  #press: { held: string; verdict: Shortfall | undefined; leftValueAlone: boolean } | undefined;
  #isAwaitingTimers = false;

  constructor(control: Element, reader: Reader) {
    this.control = control;
    this.#reader = reader;
    this.#accepted = reader.read();
    this.outcome = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    const on = (type: string, listener: (event: Event, target: Element) => void): void =>
      this.#listen(window, type, true, (event) => listener(event, event.composedPath()[0] as Element));
    on('pointerdown', (_, target) => this.#pressed(target));
    on('click', (event, target) => event.isTrusted && this.#clicked(event, target));
    on('keydown', (event, target) => this.#keyPressed(event as KeyboardEvent, target));
    on('beforeinput', (event, target) => this.#typed(event, target));
    // Lists, dates and sliders are set with no key or click.
    on('input', (_, target) => target !== control && target.matches?.(SET_WHOLE) && this.end());
    for (const type of ['dragstart', 'contextmenu']) on(type, () => this.end());
    // The pressed element's own handlers have run by now. Those that close a picker on a click outside it have not.
    this.#listen(document.body, 'mousedown', false, () => {
      if (this.#press) this.#press.leftValueAlone = reader.read() === this.#press.held;
    });
  }

  end(): void {
    this.#finish(this.#judge());
  }

  drop(): void {
    this.#finish(undefined);
  }

  #listen(target: EventTarget, type: string, capture: boolean, listener: (event: Event) => void): void {
    const recorded = recording()?.listeners;
    const pagesOwn = new Set(recorded?.get(target));
    target.addEventListener(type, listener, { capture, signal: this.#listening.signal });
    // The engine asks what the page listens to, and must not find this listener.
    recorded?.set(target, pagesOwn);
  }

  #judge(): Shortfall | undefined {
    return this.#reader.read() === this.#accepted ? undefined : this.#reader.judge();
  }

  #finish(undone: Undone | undefined): void {
    this.#listening.abort();
    this.#resolve(undone);
  }

  /** The case is about to stop, so the next action must not send a form with the wrong value in it. */
  #endBefore(event: Event, undone = this.#judge()): void {
    // A request may yet show that the page took the input.
    if (undone && !undone.isReset) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    this.#finish(undone);
  }

  #pressed(target: Element): void {
    const isFloating = (outer: Element): boolean =>
      !holds(outer, this.control) &&
      (outer.matches('[role=option], [role=listbox]') || getComputedStyle(outer).position === 'absolute');
    // A suggestion or a day in a calendar is meant to change the field.
    if (closest(target, isFloating) && !closest(target, 'form [type=submit]')) this.end();
    else this.#press = { held: this.#reader.read(), verdict: this.#judge(), leftValueAlone: false };
  }

  #clicked(event: Event, target: Element): void {
    // A radio button is checked, and the others of its group unchecked, before its click is announced.
    const mayBeClicksDoing = this.#press && (!this.#press.leftValueAlone || target.matches('[type=radio]'));
    const undone = mayBeClicksDoing ? this.#press?.verdict : this.#judge();
    const actor = undone && closest(target, (outer) => isControl(outer) || looksClickable(outer));
    if (undone && (!actor || roleOf(actor) === 'textbox')) this.#finish({ ...undone, wasOnlyLeft: true });
    else if (undone) this.#endBefore(event, undone);
    else this.drop();
  }

  #keyPressed(event: KeyboardEvent, target: Element): void {
    const isTyping = /^(.|Delete|Backspace|End)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (isTyping && target.matches('input, textarea')) this.#typed(event, target);
    else if (!/^(Tab|Shift)$/.test(event.key)) this.#endBefore(event);
  }

  /** Typing elsewhere comes within milliseconds, so the timers that are running by then still count. */
  #typed(event: Event, target: Element): void {
    if (holds(this.control, target)) this.drop();
    else if (this.#judge()) this.#endBefore(event);
    else if (!this.#isAwaitingTimers) this.#awaitTimers();
  }

  #awaitTimers(): void {
    const timers = recording()?.timers;
    const running = [...(timers?.keys() ?? [])];
    this.#isAwaitingTimers = true;
    // One field may fill in another, as a postcode does a town.
    this.#listen(window, 'input', false, () => {
      this.#accepted = this.#reader.read();
    });
    const earliestEnd = now() + FEW_FRAMES_MS;
    const poll = setInterval(() => now() < earliestEnd || running.some((id) => timers?.has(id)) || this.end(), 10);
    this.#listening.signal.addEventListener('abort', () => clearInterval(poll));
  }
}
