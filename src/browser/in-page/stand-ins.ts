// A widget or an editor is often drawn beside the native field that it replaces, and the label stays wired to that field.

import { ancestry, closest, holds } from './dom.ts';
import { drawnEditorOf } from './editors.ts';
import { isToolbar, labelText, nearbyLabels, wiredLabels } from './labels.ts';
import { FIELDS, roleOf } from './roles.ts';
import { boxOf, isVisible, visibilityOf } from './visibility.ts';

const NATIVE = 'input:not([type=submit], [type=button], [type=reset], [type=image]), textarea, select';
const TEXT_AREAS = 'textarea, iframe, [contenteditable]:not([contenteditable=false]), [role=textbox]';
const MOST_WRAPPERS = 8;
const MOST_PARTS = 60;

/** What the page around this frame calls it. */
let frameLabels: string[] = [];

export function setFrameLabels(labels: string[]): void {
  frameLabels = labels;
}

/** The labels of the hidden field that this one is drawn for, or of the frame that it fills. */
export function borrowedLabels(field: Element): string[] {
  if (field === document.body || field === document.documentElement) return frameLabels;
  const hidden = replacedField(field);
  return hidden ? labelsOfHidden(hidden).map(labelText) : [];
}

/** A hidden list or checkbox that is found itself is worked through what is drawn for it, so the two are one match. */
export function withoutStandIns<Match extends { element: Element }>(found: Match[]): Match[] {
  const natives =
    found.length > 1 ? found.filter(({ element }) => element.matches('select, [type=checkbox], [type=radio]')) : [];
  if (natives.length === 0) return found;
  return found.filter(({ element }) => {
    const hidden =
      element.matches(FIELDS) && !element.matches('select, [type=checkbox], [type=radio]') && replacedField(element);
    return !natives.some((native) => native.element === hidden);
  });
}

/** For a frame that may hold an editor. */
export function labelsOfFrame(frame: Element): string[] {
  const borrowed = borrowedLabels(frame);
  return borrowed.length > 0 ? borrowed : nearbyLabels(frame, widgetOf(frame));
}

/** The whole of an editor, with its toolbar. Any other field is its own widget. */
export function widgetOf(field: Element): Element {
  const surface = editorAround(field) ?? field;
  if (surface === field && (!field.matches(TEXT_AREAS) || field.matches('input, textarea'))) return field;
  const { left, width } = boxOf(surface);
  let widget = surface;
  for (const outer of [...ancestry(surface)].slice(1, MOST_WRAPPERS)) {
    const box = boxOf(outer);
    const isSnug = Math.abs(box.left - left) < 60 && box.width - width < 120 && !outer.matches('body, form, main');
    if (!isSnug || !isAloneIn(outer, field)) break;
    // A box that has text before the editor is where the label is.
    const before = [...outer.childNodes].slice(0, [...outer.childNodes].indexOf(widget));
    if (before.some(isText)) break;
    widget = outer;
  }
  return widget;
}

function isText(node: Node): boolean {
  if (!node.textContent?.trim() || node instanceof Comment) return false;
  return !(node instanceof Element) || (node.checkVisibility() && !isToolbar(node));
}

/** Where a code editor draws its text, if this is the field that takes its keys. A trap for robots is no such field. */
export function editorAround(field: Element): Element | undefined {
  const takesKeys = (field as HTMLElement).tabIndex >= 0 && field.checkVisibility({ visibilityProperty: true });
  const editor = takesKeys ? drawnEditorOf(field) : undefined;
  if (!editor || !isVisible(editor)) return undefined;
  const showsCode = (part: Element): boolean =>
    !part.matches(NATIVE) && /mono|courier|consolas|menlo|monaco/i.test(getComputedStyle(part).fontFamily);
  const parts = [editor, ...[...editor.querySelectorAll('*')].slice(0, MOST_PARTS)];
  return !field.matches('textarea') || parts.some(showsCode) ? editor : undefined;
}

function replacedField(field: Element): Element | undefined {
  if (wiredLabels(field).length > 0) return undefined;
  for (const inner of [...ancestry(field)].slice(0, MOST_WRAPPERS)) {
    if (inner.matches('body, form') || !isAloneIn(inner, field)) break;
    const isAlone = inner.parentElement !== null && isAloneIn(inner.parentElement, field);
    // In a flat form, a hidden field that follows belongs to the next entry.
    const beside = isAlone ? [...(inner.parentElement?.children ?? [])].slice(0, 12) : precedingOf(inner);
    const hidden = beside.find((other) => other !== inner && canStandFor(field, other));
    if (hidden) return hidden;
  }
  return undefined;
}

/** A toolbar may come between the hidden field and its editor. */
function precedingOf(element: Element): Element[] {
  const previous = element.previousElementSibling;
  const isPassed = previous && (previous.matches('label') || isToolbar(previous));
  return [previous, isPassed && previous?.previousElementSibling].filter((other) => other instanceof Element);
}

function canStandFor(field: Element, hidden: Element): boolean {
  if (!hidden.matches(NATIVE) || hidden.matches('[type=file]') || labelsOfHidden(hidden).length === 0) return false;
  if (visibilityOf(hidden) !== 'hidden' && !hidden.matches('[aria-hidden=true]')) return false;
  const isBox = (element: Element): boolean => /checkbox|radio/.test(roleOf(element));
  if (isBox(hidden) !== isBox(field) && !hidden.matches('[type=hidden]')) return false;
  // A plain input that says something else is another field, beside one that is hidden for now.
  const says = (element: Element): string => element.getAttribute('placeholder') ?? '';
  const isPlain = field.matches('input') && roleOf(field) === 'textbox' && !hidden.matches('select');
  return (
    !isPlain || (!field.hasAttribute('aria-label') && (!field.hasAttribute('name') || says(field) === says(hidden)))
  );
}

/** The browser wires no label to `type=hidden`, though pages write one. */
function labelsOfHidden(hidden: Element): Element[] {
  const root = hidden.getRootNode() as Document | ShadowRoot;
  const written = hidden.id ? [...root.querySelectorAll(`label[for="${CSS.escape(hidden.id)}"]`)] : [];
  return [...new Set([...written, ...wiredLabels(hidden)])].filter(isVisible);
}

/** An editor's toolbar has lists and small fields of its own, and a list has a field to search it. */
function isAloneIn(box: Element, field: Element): boolean {
  const rivals = field.matches(TEXT_AREAS) ? `${TEXT_AREAS}, input` : `${FIELDS}, iframe`;
  for (const other of box.querySelectorAll(rivals)) {
    const isOwn = holds(other, field) || holds(field, other) || closest(other, '[role=toolbar]');
    if (!isOwn && (visibilityOf(other) === 'visible' || editorAround(other))) return false;
  }
  return true;
}
