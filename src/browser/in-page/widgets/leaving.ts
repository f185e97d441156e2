// Many widgets take what was typed only when their field is left, or at Enter.

import { closest, focusedElement, holds } from '../dom.ts';

/** Takes the focus out of the field, and gives the page a frame in which to react. False if it did not have it. */
export async function leave(field: Element, thenReturn: boolean): Promise<boolean> {
  const focused = focusedElement() as HTMLElement | null;
  if (!focused || !holds(field, focused)) return false;
  focused.blur();
  // A tab in the background draws no frames.
  await Promise.race([
    new Promise(requestAnimationFrame),
    new Promise((resolve) => AbortSignal.timeout(50).addEventListener('abort', resolve)),
  ]);
  if (thenReturn && focusedElement() === document.body) focused.focus();
  return true;
}

/** The next Enter is for the widget. It must not also send the form around it. */
export function keepEnterFromForm(field: Element): void {
  const stop = (event: Event): void => event.preventDefault();
  const form = (field as HTMLInputElement).form;
  form?.addEventListener('keypress', stop, { capture: true, once: true });
  field.addEventListener('blur', () => form?.removeEventListener('keypress', stop, true), { once: true });
}

export function isMarkedInvalid(field: Element): boolean {
  const INVALID = '[aria-invalid=true]';
  return (
    field.matches(`${INVALID}, :has(${INVALID}), :out-of-range`) ||
    closest(field, '[role=group]')?.matches(INVALID) === true
  );
}
