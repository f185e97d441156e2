// A spot where a click does nothing but leave what is open or has the focus.

import { ancestry, closest, focusedElement, holds } from './dom.ts';
import { CONTROLS, DIALOGS, ITEMS, looksClickable, POPUP_MENUS, ROWS } from './roles.ts';
import { currentOverlay, elementAt } from './visibility.ts';

const SHARES = [0.5, 0.75, 0.25, 0.92, 0.08, 0.98, 0.02];
const REACTS = `${CONTROLS}, ${ROWS}, ${ITEMS}, label, iframe, canvas, video, svg`;

/** Outside `from` or, if that is the document's root, outside any popup. A dialog's backdrop counts as outside. */
export function emptySpot(from: Element): { x: number; y: number } | undefined {
  const fills = (element: Element): boolean => {
    const { width, height } = element.getBoundingClientRect();
    return width >= innerWidth * 0.95 && height >= innerHeight * 0.95;
  };
  // A field or a list in a dialog is left by a click in the dialog. One on the backdrop would close that too.
  const inner = from === document.documentElement ? focusedElement() : from;
  const isInDialog = inner?.matches(`input, textarea, [contenteditable], [aria-expanded=true], ${POPUP_MENUS}`);
  const dialog = isInDialog ? closest(inner ?? null, DIALOGS) : undefined;
  const area = dialog?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  const overlay = currentOverlay();
  const spots = SHARES.flatMap((across) =>
    SHARES.map((down) => ({ x: area.left + area.width * across, y: area.top + area.height * down })),
  );
  return spots.find(({ x, y }) => {
    const hit = elementAt(x, y);
    // A native dialog's backdrop is the dialog itself, outside its box.
    const isAt = (element: Element): boolean => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return !fills(element) && (!element.matches('dialog') || (x >= left && x <= right && y >= top && y <= bottom));
    };
    const around = [...ancestry(hit)].filter((element) => !element.matches('html, body') && isAt(element));
    const isInside = (element: Element): boolean =>
      element === from || element.matches(POPUP_MENUS) || (!dialog && element.matches(DIALOGS));
    // Whatever lies on an overlay and is smaller than the screen is the dialog, with or without a role.
    const isInPanel = !dialog && overlay !== undefined && hit !== null && around.includes(hit);
    const isOnBackdrop = dialog && (!hit || !holds(dialog, hit) || (hit === overlay && fills(hit)));
    return (
      !isOnBackdrop &&
      !isInPanel &&
      !around.some((element) => isInside(element) || element.matches(REACTS) || looksClickable(element))
    );
  });
}
