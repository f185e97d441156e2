import type { Dialog } from 'playwright-core';
import { quote } from '../shared/text.ts';

export interface Answer {
  accept: boolean;
  text?: string;
}

interface Seen {
  at: number;
  message: string;
  /** Undefined for an alert, which has only one answer. */
  accepted: boolean | undefined;
  isClaimed: boolean;
}

/** Native dialogs block the page, so each is answered at once, with the answer that the following sentences give. */
export class Dialogs {
  /** A person is using the browser, and answers for themselves. */
  areLeftOpen = false;
  #seen: Seen[] = [];
  #planned: Answer[] = [];
  #stayedAt = 0;
  #onStay: (() => void) | undefined;
  readonly #note: (text: string) => void;

  constructor(note: (text: string) => void) {
    this.#note = note;
  }

  plan(answers: Answer[]): void {
    this.#planned = [...answers];
  }

  async answer(dialog: Dialog): Promise<void> {
    if (this.areLeftOpen) return;
    const { accept, text } = this.#planned.shift() ?? { accept: true };
    const type = dialog.type();
    this.#seen = [
      ...this.#seen.slice(-20),
      { at: Date.now(), message: dialog.message(), accepted: type === 'alert' ? undefined : accept, isClaimed: false },
    ];
    const what =
      type === 'beforeunload' ? 'prompt about leaving the page' : `${type} dialog ${quote(dialog.message())}`;
    this.#note(`${accept ? 'accepted' : 'dismissed'} the ${what}`);
    const stays = type === 'beforeunload' && !accept;
    if (stays) this.#stayedAt = Date.now();
    // The page may close while its dialog is open.
    await (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => undefined);
    if (stays) this.#onStay?.();
  }

  /** Resolves when the next prompt about leaving the page is dismissed, which cancels the navigation. */
  nextStay(): Promise<void> {
    return new Promise((resolve) => {
      this.#onStay = resolve;
    });
  }

  hasStayedSince(time: number): boolean {
    return this.#stayedAt >= time;
  }

  messagesSince(time: number): string[] {
    return this.#seen.filter(({ at }) => at >= time).map(({ message }) => message);
  }

  hasUnclaimed(since: number): boolean {
    return this.#seen.some(({ at, isClaimed }) => at >= since && !isClaimed);
  }

  /** The first dialog since that time that no sentence has answered yet. It then counts as answered. */
  claim(since: number): Seen | undefined {
    const dialog = this.#seen.find(({ at, isClaimed }) => at >= since && !isClaimed);
    if (dialog) dialog.isClaimed = true;
    return dialog;
  }
}
