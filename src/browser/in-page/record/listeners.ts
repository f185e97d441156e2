// Turns the events of a person's pointer and keys into input. Each listener runs before the page's own.

import { closest, focusedElement, holds } from '../dom.ts';
import { drawnEditorOf } from '../editors.ts';
import { CONTROLS, isDisabled, ROWS, roleOf } from '../roles.ts';
import { floatingAround } from '../widgets/parts.ts';
import { type Activation, activate, type Manner } from './activation.ts';
import { isDrag, type Press, pressOn, reportDrop } from './drags.ts';
import { editedField, endEdit, hasChanged, readEdit, willChange, willEdit } from './edits.ts';
import { hasActedOn, pointerEntered, refreshSoon } from './hovers.ts';
import { chordOf, editsText, isForBrowser } from './keys.ts';
import type { Named } from './messages.ts';
import { named, report, send } from './outlet.ts';
import {
  choose,
  chooseDrawnOption,
  highlightedOption,
  leaveNativeList,
  nativeListChanged,
  pickerWorkedBy,
  watchCalendar,
  willUseNativeList,
} from './pickers.ts';
import { controlAround, hasOwnText, PICKED_INPUTS, steppedFieldOf, textFieldOf, titleOf } from './targets.ts';
import { confirmIf, confirmOnReaction, decide, type Next, shownControls, watchPage } from './tentative.ts';
import { chooserOpens, filesChosen, filesDropped, forgetChooser } from './uploads.ts';

type Listeners = { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type], target: Element) => void };

let press: Press | undefined;
/** The latest last. */
let activations: Activation[] = [];
/** The field that was last clicked, with its words from before it had the focus. */
let entered: { field: Element; target: Named } | undefined;
let lastKey = '';

/** Ends what was under way, before the next input changes the page. */
export function finishInput(next: Next): void {
  endEdit();
  decide(next);
  leaveNativeList();
  forgetChooser();
  entered = undefined;
}

export function fileInputClicked(input: HTMLInputElement): void {
  if (navigator.userActivation.isActive) chooserOpens(input, activations.at(-1));
}

/** For events that the browser vouches for. */
export const LISTENERS: Listeners = {
  pointerover(event, target) {
    if (event.buttons === 0) pointerEntered(target);
  },
  pointerdown,
  pointerup(event) {
    if (press && isDrag(press, event)) reportDrop(press, event);
    press = undefined;
    if (editedField()) readEdit();
    refreshSoon();
  },
  drop(event, target) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (press) reportDrop(press, event);
    else if (files.length > 0) {
      finishInput(target);
      filesDropped(target, files);
    }
    press = undefined;
  },
  dragend() {
    if (press) send({ type: 'retract', id: press.id });
    press = undefined;
  },
  click(_, target) {
    // The arrow keys choose a radio button by clicking it.
    if (lastKey.startsWith('Arrow') && target.matches('[type=radio]')) activate(target, { partOf: 'radio group' });
    // A calendar may be clicked long after it was pressed.
    else if (editedField()) willChange();
  },
  dblclick(_, target) {
    const [first, second] = activations.slice(-2);
    if (!first?.pointed || !second?.pointed || textFieldOf(target)) return;
    send({ type: 'double', first: first.id, second: second.id });
    confirmOnReaction(second.id);
  },
  keydown,
  beforeinput: (_, target) => willType(target),
  paste: (_, target) => willType(target),
  cut: (_, target) => willType(target),
  input(_, target) {
    if (target instanceof HTMLSelectElement) nativeListChanged(target, true);
    else if (editedField() === (steppedFieldOf(target) ?? textFieldOf(target))) hasChanged();
  },
  change(_, target) {
    if (target instanceof HTMLInputElement && target.type === 'file') filesChosen(target, true);
  },
};

/** A page's script may have made these, so each counts only as the end of something that the person began. */
export function onScriptEvent({ type }: Event, target: Element): void {
  if (type !== 'change') return;
  if (target instanceof HTMLSelectElement) nativeListChanged(target, false);
  else if (target instanceof HTMLInputElement && target.type === 'file') filesChosen(target, false);
  else if (target === editedField() && target.matches(PICKED_INPUTS)) hasChanged();
}

function pointerdown(event: PointerEvent, target: Element): void {
  [press, lastKey] = [undefined, ''];
  if (event.button > 2 || isOnScrollbar(event, target)) return;
  if (event.button === 0 && chooseDrawnOption(target)) return;
  const control = controlAround(target);
  const field = textFieldOf(control ?? target) ?? textFieldOf(target) ?? editorDrawnAt(target);
  if (field && (field === editedField() || field === entered?.field)) return;
  readEdit();
  if (watchCalendar(target)) decide(target);
  else finishInput(target);
  if (control && isDisabled(control)) return;
  const stepped = steppedFieldOf(target);
  if (stepped) {
    willEdit(stepped, { isSet: true });
    return;
  }
  const list = closest(control ?? target, 'select');
  if (list) {
    willUseNativeList(list as HTMLSelectElement);
    return;
  }
  const partOf = pickerWorkedBy(control?.matches('input') ? control : target);
  if (event.button === 0 && choose(target)) return;
  if (field) enter(field, partOf);
  else if (control || hasOwnText(target) || closest(target, `${ROWS}, img, svg, canvas`))
    click(event, target, control, partOf);
  else confirmOnReaction(report({ type: 'click-away' }, { isTentative: true }));
}

function click(event: PointerEvent, target: Element, control: Element | undefined, partOf: string | undefined): void {
  const dragged = pressOn(target, event);
  const element = control ?? (hasOwnText(target) ? target : (titleOf(closest(target, ROWS) ?? target) ?? target));
  const parts = [hasOwnText(target) ? target : undefined, titleOf(element)];
  const isTentative = !control && event.button === 0;
  const activation = activate(element, { parts, manner: mannerOf(event), partOf, isTentative });
  activations = [...activations.slice(-1), activation];
  if (isTentative) confirmOnReaction(activation.id, target);
  if (!activation.pointed || event.button !== 0) return;
  // A grip has no name, but a run finds the grip of an item by itself.
  const title = element.textContent?.match(/[\p{L}\p{N}]/u) ? undefined : titleOf(dragged.item);
  const isGrip =
    title &&
    (/grab|move/.test(getComputedStyle(target).cursor) || element.matches('[aria-roledescription], [draggable=true]'));
  press = { ...dragged, id: activation.id, target: isGrip ? named(title, 'point') : activation.pointed };
}

/** A click in a field only prepares for typing, unless it brings up what is used next. */
function enter(field: Element, partOf: string | undefined): void {
  if (field.matches(PICKED_INPUTS)) {
    willEdit(field);
    return;
  }
  const target = named(field, 'type');
  entered = { field, target };
  const [shown, hasReacted] = [shownControls(), watchPage()];
  const clicked = named(field, 'click');
  const id = report({ type: 'click', target: clicked, pointed: clicked }, { partOf, isTentative: true });
  hasActedOn(field);
  confirmIf(id, (next) => {
    if (!(next instanceof Element)) return next === 'key' || (next === 'check' && hasReacted());
    const control = closest(next, CONTROLS);
    return !holds(field, next) && (control ? !shown.get(control) : floatingAround(next, field) !== undefined);
  });
  // Its arrows change the number with no other sign.
  if (field.matches('[type=number]')) willEdit(field, { target });
}

function willType(element: Element): void {
  const stepped = steppedFieldOf(element);
  const field = stepped ?? textFieldOf(element);
  if (!field) return;
  if (field !== editedField()) decide(field);
  if (stepped) {
    willEdit(stepped, { isSet: true });
    return;
  }
  const partOf = pickerWorkedBy(field);
  willEdit(field, { target: entered?.field === field ? entered.target : undefined, partOf });
}

function keydown(event: KeyboardEvent, target: Element): void {
  const keys = chordOf(event);
  lastKey = event.key;
  if (!keys || isForBrowser(keys)) return;
  readEdit();
  if (target instanceof HTMLSelectElement && !/Tab$/.test(keys)) {
    finishInput(target);
    willUseNativeList(target);
    return;
  }
  const field = textFieldOf(target);
  const isInList = /^Arrow(Up|Down)$/.test(keys) && target.matches('input:not([type=number])');
  const isSent = keys === 'Enter' && (target.matches('input') || roleOf(target) === 'combobox');
  const edits = (field ?? steppedFieldOf(target)) && editsText(keys) && (!isInList || target.matches(PICKED_INPUTS));
  if (!edits || isSent) {
    command(keys, target, field);
    return;
  }
  // First, so that its timer runs before the one that reads the emptied field.
  if (keys === 'Enter') watchForSending(field);
  willType(target);
}

/** In a chat's box, Enter sends the text where it would else start a new line. */
function watchForSending(field: Element | undefined): void {
  if (!field) return;
  const textOf = (): string => ((field as HTMLTextAreaElement).value ?? field.textContent ?? '').trim();
  if (textOf() === '') return;
  setTimeout(() => {
    if (field.isConnected && textOf() !== '') return;
    endEdit({ isRead: true });
    report({ type: 'press', keys: 'Enter' });
  });
}

/** A key that types nothing. */
function command(keys: string, target: Element, field: Element | undefined): void {
  const wasEdited = field !== undefined && field === editedField();
  const option = keys === 'Enter' || (keys === 'Space' && !field) ? highlightedOption(target) : undefined;
  const control = field ? undefined : closest(target, CONTROLS);
  if (/Tab$/.test(keys)) {
    finishInput(undefined);
    // Leaving a field may bring up the message that is checked next.
    const hasReacted = wasEdited && watchPage();
    if (hasReacted)
      confirmIf(report({ type: 'press', keys }, { isTentative: true }), (next) => next === 'check' && hasReacted());
    return;
  }
  const isInCalendar = !field && watchCalendar(target);
  if (isInCalendar) decide('key');
  else finishInput(keys === 'Enter' && field ? undefined : 'key');
  const partOf = pickerWorkedBy(target);
  if (option && choose(option)) return;
  if (keys.startsWith('Arrow') && target.matches('[type=radio]')) return;
  if (control && isActivatedBy(keys, control)) activations = [activate(control, { partOf })];
  else if (keys === 'Enter' && target.matches('input'))
    report({ type: 'press', keys, target: wasEdited || !field ? undefined : named(field, 'type') });
  else if (partOf && keys.startsWith('Arrow'))
    report({ type: 'press', keys, target: field && named(field, 'type') }, { partOf });
  else confirmOnReaction(report({ type: 'press', keys }, { isTentative: true }));
  hasActedOn(target);
}

function isActivatedBy(keys: string, control: Element): boolean {
  const role = roleOf(control);
  if (keys === 'Space') return !/link|textbox/.test(role);
  if (keys === 'ArrowDown') return control.matches('[aria-expanded=false]:not(input)') && role === 'combobox';
  return keys === 'Enter' && !/checkbox|radio|textbox/.test(role);
}

function mannerOf({ button, ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): Manner {
  if (button === 2) return { button: 'right' };
  // The middle button opens a link in a new tab, as Ctrl does.
  if (ctrlKey || metaKey || button === 1) return { modifier: 'ControlOrMeta' };
  return { modifier: shiftKey ? 'Shift' : altKey ? 'Alt' : undefined };
}

function isOnScrollbar({ offsetX, offsetY, clientX, clientY }: MouseEvent, target: Element): boolean {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = target;
  const [x, y] = target === document.documentElement ? [clientX, clientY] : [offsetX, offsetY];
  return (
    clientWidth > 0 &&
    ((scrollHeight > clientHeight && x > clientWidth) || (scrollWidth > clientWidth && y > clientHeight))
  );
}

/** The hidden field of the code editor that draws the element. */
function editorDrawnAt(element: Element): Element | undefined {
  if (getComputedStyle(element).cursor !== 'text') return undefined;
  const fields = [focusedElement() ?? [], ...document.querySelectorAll('textarea, [role=textbox]')].flat();
  return fields.find((field) => {
    const editor = drawnEditorOf(field);
    return editor && holds(editor, element);
  });
}
