import type { ElementHandle, Frame } from 'playwright-core';

const ROLES =
  'button link tab menuitem menuitemcheckbox menuitemradio option treeitem checkbox radio switch textbox searchbox combobox spinbutton slider';
const CONTROLS = [
  'a[href], button, input, select, textarea, summary, [contenteditable=""], [contenteditable=true]',
  ...ROLES.split(' ').map((role) => `[role=${role}]`),
].join();

/**
 * The enabled controls that a person could point at, after scrolling if need be.
 * It shares no code with the engine, so a control that the engine overlooks still counts.
 */
export async function visibleControls(frame: Frame): Promise<ElementHandle<Element>[]> {
  const list = await frame.evaluateHandle(controlsInView, CONTROLS);
  return [...(await list.getProperties()).values()] as ElementHandle<Element>[];
}

function controlsInView(selector: string): Element[] {
  const positions = [...document.querySelectorAll('*')]
    .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    .map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  const isOnTop = (element: Element): boolean => {
    const box = element.getClientRects()[0];
    if (!box || box.width < 4 || box.height < 4) return false;
    return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  };
  const canBePointedAt = (element: Element): boolean => {
    if (isOnTop(element)) return true;
    element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    return isOnTop(element);
  };
  const hasHand = (element: Element | null): boolean =>
    element !== null && getComputedStyle(element).cursor === 'pointer';
  // Without a tag or a role, only the cursor shows that something can be clicked.
  const isControl = (element: Element): boolean =>
    element.matches(selector) ||
    (hasHand(element) &&
      !hasHand(element.parentElement) &&
      !element.closest(`${selector}, label`) &&
      !element.querySelector(selector));
  const controls = [...document.querySelectorAll<HTMLInputElement>('body *')].filter(isControl).filter((control) => {
    if (control.matches(':disabled') || control.closest('[aria-disabled=true]')) return false;
    // A checkbox is often hidden, and drawn by its label.
    const labels = /^(checkbox|radio)$/.test(control.type) ? [...(control.labels ?? [])] : [];
    return [control, ...labels].some(canBePointedAt);
  });
  for (const { box, left, top } of positions) box.scrollTo({ left, top, behavior: 'instant' });
  return controls;
}
