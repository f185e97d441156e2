// The text that a person takes for a field's label when the page does not say which it is.
import { squash } from '../../matching/match.ts';
import { ancestry, childrenOf, holds, parentOf } from './dom.ts';
import { CONTROLS, FIELDS, HEADINGS, roleOf } from './roles.ts';
import { visibleText } from './text.ts';
import { boxOf, inSameColumn, onSameLine, visibilityOf } from './visibility.ts';

const LONGEST_LABEL = 160;
const LEVELS = 5;

export function wiredLabels(element: Element): HTMLLabelElement[] {
  return [...((element as HTMLInputElement).labels ?? [])];
}

export function labelText(label: Element): string {
  return visibleText(label, (element) => element.matches(FIELDS));
}

/** A switch that shows "On" is not called so. */
export function isOnlyState(control: Element, text: string): boolean {
  return control.matches('[role=switch]') && /^(on|off|yes|no|enabled|disabled|1|0)*$/.test(squash(text));
}

/** A text that is built like this one stands between it and the field, and so is no hint but the field's own caption. */
export function isOtherCaption(text: Element, field: Element): boolean {
  const caption = [...ancestry(text)].findLast((outer) => !holds(outer, field));
  const siblings = [...(caption?.parentElement?.children ?? [])];
  const end = siblings.findIndex((sibling) => holds(sibling, field));
  const buildOf = (element: Element): string =>
    [element.localName, element.className, element.getAttribute('style')].join();
  const isAlike = (other: Element): boolean =>
    buildOf(other) === buildOf(caption as Element) && visibleText(other) !== '' && !other.querySelector(CONTROLS);
  return siblings.slice(siblings.indexOf(caption as Element) + 1, end).some(isAlike);
}

export function isToolbar(element: Element): boolean {
  return element.matches('[role=toolbar]') || element.querySelectorAll('button, [role=button]').length > 2;
}

/** `widget` is all that is drawn for the field, such as an editor with its toolbar. */
export function nearbyLabels(field: Element, widget: Element = field): string[] {
  const isBox = /checkbox|radio/.test(roleOf(field));
  const boxes = digitBoxes(field);
  const labels: string[] = [];
  let inner = widget;
  for (
    let level = 0, outer = parentOf(inner);
    outer && level < LEVELS;
    level++, inner = outer, outer = parentOf(outer)
  ) {
    const isAlone = fieldsIn(outer).every(
      (other) => other === field || boxes.includes(other) || other.contains(field) || widget.contains(other),
    );
    // A group that is built like the field's own, with a label and a value, is another entry of the form.
    const isOtherGroup = (node: Node): boolean =>
      node !== inner &&
      node instanceof Element &&
      node.className !== '' &&
      node.className === inner.className &&
      node.matches(':has(> label + *)');
    // An editor's toolbar may stand between it and its label.
    const bar = (field as HTMLElement).isContentEditable ? inner.previousElementSibling : null;
    const toolbar = bar && isToolbar(bar) && !bar.querySelector('label') ? bar : undefined;
    const isState = (node: Node): boolean =>
      node !== inner && isBox && Boolean(node.textContent?.trim()) && isOnlyState(field, node.textContent ?? '');
    const isOthers = (node: Node): boolean =>
      node !== inner && node instanceof Element && field.matches('[type=file]') && isOtherCaption(node, field);
    const siblings = childrenOf(outer).filter(
      (node) => node !== toolbar && ![isOtherGroup, isState, isOthers].some((test) => test(node)),
    );
    const before = siblings.slice(0, siblings.indexOf(inner)).reverse();
    const after = siblings.slice(siblings.indexOf(inner) + 1);
    const place = visibilityOf(inner) === 'hidden' ? undefined : boxOf(toolbar ?? inner);
    const sides = isBox ? [after, before] : [before, after];
    // Past the nearest text, which may be a hint or a prompt, only what is marked as a label counts.
    const isLabel = (node: Node): boolean => node instanceof Element && isAlone && !isBox && node.matches('label');
    for (const side of sides) {
      const nodes = labels.length > 0 ? side.filter(isLabel) : side;
      labels.push(...labelsAmong(nodes, place, { isAlone, mustShareLine: side === after || (isBox && !isAlone) }));
    }
    if (!isAlone || outer.matches('form, body, tr')) break;
  }
  return [...labels, ...columnHeader(field), ...(isBox ? [] : rowHeader(field))];
}

function labelsAmong(
  nodes: Node[],
  field: DOMRect | undefined,
  { isAlone, mustShareLine }: { isAlone: boolean; mustShareLine: boolean },
): string[] {
  const found: string[] = [];
  let hasPassedField = false;
  for (const node of nodes.slice(0, 12)) {
    if (node instanceof Element && (fieldsIn(node).length > 0 || (node as HTMLLabelElement).control)) {
      hasPassedField = true;
      if (field && fieldsIn(node).every((other) => onSameLine(boxOf(other), field))) continue;
      break;
    }
    const text = textOf(node);
    if (!/[\p{L}\p{N}]/u.test(text) || text.length > LONGEST_LABEL) continue;
    const box = rectOf(node);
    const isBeside = !field || onSameLine(box, field);
    const isOver =
      field !== undefined && !isBeside && inSameColumn(box, field) && Math.abs(field.top - box.bottom) < 80;
    const isMarkedAsLabel = isAlone && node instanceof Element && node.matches('label, [class*=label i], td, th');
    // In a grid, all labels of a line may come before all its fields. Only the one straight above is this field's.
    if (hasPassedField ? isOver && !mustShareLine : isBeside || (isOver && !mustShareLine) || isMarkedAsLabel)
      found.push(text);
    // A hint may come between a label and its field, but only in a wrapper of their own.
    if (found.length >= (isAlone && !(node as Element).matches?.(`label, ${HEADINGS}`) ? 2 : 1)) break;
  }
  return found;
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data.trim();
  if (!(node instanceof Element) || node.matches('button, a, input') || visibilityOf(node) === 'hidden') return '';
  return visibleText(node, (element) => element.matches('button'));
}

function rectOf(node: Node): DOMRect {
  if (node instanceof Element) return boxOf(node);
  const range = document.createRange();
  range.selectNode(node);
  return range.getBoundingClientRect();
}

/** At most a few, which is enough to tell whether a field is alone. */
function fieldsIn(element: Element): Element[] {
  const found: Element[] = [];
  for (const field of element.matches(FIELDS) ? [element] : element.querySelectorAll(FIELDS)) {
    if (field.checkVisibility() && found.push(field) > 12) break;
  }
  return found;
}

/** A row's first cell names the row's first field, and a text box that only a list comes before. */
function rowHeader(field: Element): string[] {
  const row = field.closest('tr');
  const first = row?.cells[0];
  if (!first || first.contains(field)) return [];
  const [one, two, ...more] = fieldsIn(row);
  const isAfterList = two === field && more.length === 0 && one?.matches('select') && !field.matches('select');
  return one === field || isAfterList ? [visibleText(first)] : [];
}

function columnHeader(element: Element): string[] {
  const cell = element.closest('td');
  const header = cell?.closest('table')?.rows[0]?.cells[cell.cellIndex];
  const isHeaderRow =
    header?.matches('th') &&
    header.parentElement !== cell?.parentElement &&
    !header.parentElement?.querySelector(`td :is(${FIELDS})`);
  return header && isHeaderRow ? [visibleText(header)] : [];
}

/** The boxes of a code that takes one character in each, if the field is one of them. */
export function digitBoxes(field: Element): Element[] {
  if (!field.matches('input[maxlength="1"]')) return [];
  for (const group of [
    field.parentElement,
    field.parentElement?.parentElement,
    field.parentElement?.parentElement?.parentElement,
  ]) {
    const boxes = [...(group?.querySelectorAll('input[maxlength="1"]') ?? [])];
    if (boxes.length > 3) return boxes;
  }
  return [];
}

/** A group's legend names its field when there is only one, and a text area that has only checkboxes beside it. */
export function groupLabels(field: Element): string[] {
  const group = field.parentElement?.closest('fieldset, [role=group]');
  const boxes = digitBoxes(field);
  const isOwn = (other: Element): boolean =>
    other === field || boxes.includes(other) || (field.matches('textarea') && other.matches('[type=checkbox]'));
  if (!group || !fieldsIn(group).every(isOwn)) return [];
  const legend = group.querySelector('legend') ?? document.getElementById(group.getAttribute('aria-labelledby') ?? '');
  return [legend ? visibleText(legend) : (group.getAttribute('aria-label') ?? '')];
}
