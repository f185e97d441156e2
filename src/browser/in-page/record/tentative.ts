// Input that may mean nothing, such as a click on plain text or a stray key. It counts only if something comes of it.

import { focusedElement } from '../dom.ts';
import { pageIndex } from '../page-index.ts';
import { listensTo } from '../recording.ts';
import { CONTROLS } from '../roles.ts';
import { send } from './outlet.ts';

const LOOKS_AFTER_MS = [60, 400, 1200];

/** What the person does next: the element that they use, or a key, or a check. */
export type Next = Element | 'key' | 'check' | undefined;

let open: { id: string; counts: (next: Next) => boolean } | undefined;

/** Each control, and whether it is shown. */
export function shownControls(): Map<Element, boolean> {
  const options = { visibilityProperty: true, opacityProperty: true };
  return new Map(
    pageIndex()
      .all(CONTROLS)
      .map((control) => [control, control.checkVisibility(options)]),
  );
}

/** Gives a test of whether the page has changed since. */
export function watchPage(): () => boolean {
  const look = (): string =>
    [
      location.href,
      document.body?.innerText,
      ...pageIndex()
        .roots.slice(1)
        .map(({ textContent }) => textContent),
      [...shownControls().values()].filter(Boolean).length,
      pageIndex()
        .all('[aria-selected=true], .selected, :checked')
        .map(({ textContent }) => textContent?.slice(0, 40)),
    ].join();
  const focused = focusedElement() as HTMLInputElement | null;
  const [before, value] = [look(), focused?.value];
  return () => look() !== before || focused?.value !== value;
}

export function confirmIf(id: string, counts: (next: Next) => boolean): void {
  open = { id, counts };
  for (const delay of LOOKS_AFTER_MS) setTimeout(() => open?.id === id && look(undefined), delay);
}

export function confirmOnReaction(id: string, target?: Element): void {
  // A handler may only send a request.
  const hasHandler = target !== undefined && !target.matches('html, body') && listensTo(target, 'click');
  confirmIf(id, hasHandler && !target.firstElementChild ? () => true : watchPage());
}

/** Takes a last look, since what comes next would be taken for the reaction. */
export function decide(next: Next): void {
  look(next);
  open = undefined;
}

/** The page is being left, and by its own doing. */
export function confirmNow(): void {
  if (open) send({ type: 'confirm', id: open.id });
  open = undefined;
}

function look(next: Next): void {
  if (open?.counts(next)) confirmNow();
}
