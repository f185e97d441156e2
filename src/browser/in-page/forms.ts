import type { FieldInfo } from '../../matching/field-info.ts';
import { Fit, fitOf, leads, squash } from '../../matching/match.ts';
import { ancestry, byIds, closest, focusedElement, holds, inPageOrder } from './dom.ts';
import { drawnEditorOf, editorText } from './editors.ts';
import { digitBoxes } from './labels.ts';
import { displayName } from './names.ts';
import { listensTo } from './recording.ts';
import { roleOf } from './roles.ts';
import type { Search } from './search.ts';
import { visibleText } from './text.ts';
import { boxOf, isBehind, isVisible, onSameLine, visibilityOf } from './visibility.ts';
import { chipsOf, shownChoices } from './widgets/held-values.ts';
import { compositeOf } from './widgets/kind.ts';
import { floatingAround } from './widgets/parts.ts';
import { openPopupOf } from './widgets/popup.ts';

const SUBMITS = 'button:not([type=button], [type=reset]), input[type=submit], input[type=image]';
const READ_ONLY = ':is([readonly], [aria-readonly=true], [inputmode=none])';
const SUGGESTING =
  '[class*=selection i], [class*=-select i]:not([class*=user-select]), [class*=autocomplete i], [class*=typeahead i], [role=combobox]';
const NUMERIC = '[type=number], [role=spinbutton], [inputmode=numeric], [inputmode=decimal]';

let lastTyped: Element | undefined;
let opened: { trigger: Element; shownBefore: Set<Element>; places: DOMPoint[] } | undefined;

export function willType(field: Element): void {
  lastTyped = field;
}

export function fieldInfoOf(field: Element): FieldInfo {
  const editor = drawnEditorOf(field) ? 'drawn' : (field as HTMLElement).isContentEditable ? 'editable' : undefined;
  const isEditable = field.matches('input, textarea') || editor !== undefined;
  const composite = editor ? undefined : compositeOf(field);
  // A widget that hides an all but empty native list fetches its options as it is used.
  const kinds: [FieldInfo['kind'], boolean][] = [
    [
      'native-list',
      field instanceof HTMLSelectElement &&
        (visibilityOf(field) !== 'hidden' || (field.checkVisibility() && field.length > 2)),
    ],
    ['digits', digitBoxes(field)[0] === field],
    ['slider', field.matches(isEditable ? '[type=range]' : '[role=slider], [role=spinbutton]')],
    ['custom-list', !isEditable || field.matches(`${READ_ONLY}:is([role=combobox], [aria-haspopup])`)],
  ];
  return {
    kind: composite?.kind ?? kinds.find(([, applies]) => applies)?.[0] ?? 'text',
    type: field instanceof HTMLInputElement ? field.type : '',
    value: fieldValue(field),
    readOnly: field.matches(READ_ONLY),
    editor,
    lang: closest(field, '[lang]')?.getAttribute('lang') ?? undefined,
    listensToKeys: [...ancestry(field), document, window].some((target) =>
      listensTo(target, 'keydown', 'keyup', 'keypress'),
    ),
    // Leaving a field would close its suggestions.
    listensOnlyToChange:
      roleOf(field) !== 'combobox' &&
      listensTo(field, 'change') &&
      !listensTo(field, 'input', 'keydown', 'keyup', 'keypress', 'blur'),
    commitsOn: commitEventOf(field),
    isNumeric: field.matches(NUMERIC),
    maySuggest: [...ancestry(field)].slice(0, 4).some((outer) => outer.matches(SUGGESTING)),
    isReplaced: field instanceof HTMLSelectElement && (field.offsetWidth <= 2 || !isVisible(field)),
  };
}

function commitEventOf(field: Element): FieldInfo['commitsOn'] {
  if (listensTo(field, 'blur', 'focusout', 'change')) return 'blur';
  return listensTo(field, 'keydown', 'keyup', 'keypress') && !listensTo(field, 'input') ? 'key' : undefined;
}

export function fieldValue(field: Element): string {
  const boxes = digitBoxes(field);
  if (boxes[0] === field) return boxes.map((box) => (box as HTMLInputElement).value).join('');
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map((option) => option.label).join(', ');
  if (field instanceof HTMLInputElement) return field.value;
  if (field instanceof HTMLTextAreaElement) return editorText(field) ?? field.value;
  const whole = compositeOf(field)?.valuesOf(field).join(', ');
  return whole ?? field.getAttribute('aria-valuenow') ?? editorText(field) ?? visibleText(field);
}

/** What a field or widget holds as a person sees it: one entry for each choice or tag, and none if it is empty. */
export function heldValues(field: Element): string[] {
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(({ label }) => label).filter(Boolean);
  const composite = compositeOf(field);
  if (composite) return composite.valuesOf(field);
  const mayDrawChoices =
    roleOf(field) === 'combobox' || field.matches('input:is([type=text], [type=search], :not([type])), button');
  return mayDrawChoices && digitBoxes(field).length === 0 ? shownChoices(field) : [fieldValue(field)].filter(Boolean);
}

export function focusedField(): Element | undefined {
  const focused = focusedElement();
  return focused && /textbox|combobox/.test(roleOf(focused)) ? focused : undefined;
}

export function submitsTypedForm(element: Element): boolean {
  const form = (lastTyped as HTMLInputElement | undefined)?.form;
  return Boolean(form && (element as HTMLButtonElement).form === form && element.matches(SUBMITS));
}

/** The submit buttons of the form that was typed in last, or else of every form. */
export function submitButtons(search: Search, preferTyped: boolean): Element[] {
  const buttons = search.index
    .all(SUBMITS)
    .filter((button) => (button as HTMLButtonElement).form && search.visibility(button) === 'visible');
  const typedIn = preferTyped && lastTyped?.isConnected && (lastTyped as HTMLInputElement).form;
  return typedIn ? buttons.filter(submitsTypedForm) : buttons;
}

export interface Options {
  /** For each wanted value, the options that fit it. */
  found: number[][];
  /** Empty for one that is disabled. */
  labels: string[];
  chosen: number[];
  multiple: boolean;
  isConnected: boolean;
}

export function optionsOf(list: HTMLSelectElement, wanted: string[]): Options {
  const { multiple, isConnected } = list;
  // Unquoted, "Trinidad and Tobago" is one option and "Red and Blue" two.
  const values = wanted.flatMap((value) =>
    multiple && optionsFor(list, value).length === 0 ? value.split(/\s*,\s*(?:and )?| and /) : value,
  );
  return {
    found: values.map((value) => optionsFor(list, value)),
    labels: [...list.options].map((option) => (option.disabled ? '' : option.label)),
    chosen: [...list.selectedOptions].map((option) => option.index),
    multiple,
    isConnected,
  };
}

/** The indexes of the options that fit best. More than one means that the words are ambiguous. */
function optionsFor(list: HTMLSelectElement, wanted: string): number[] {
  const options = [...list.options].filter((option) => !option.hidden);
  const tests: ((option: HTMLOptionElement) => boolean)[] = [
    (option) => option.label.trim() === wanted,
    (option) => fitOf(wanted, option.label) === Fit.exact,
    (option) => fitOf(wanted, option.label) !== undefined,
    (option) => leads(wanted, option.label),
    (option) => option.value === wanted && !/^\d+$/.test(wanted),
  ];
  const found = tests.map((test) => options.filter(test)).find((some) => some.length > 0) ?? [];
  // A country may be listed twice, at the top and in its place.
  return [...new Map(found.reverse().map((option) => [option.value, option.index])).values()];
}

/** Notes what is on show before a list opens, since its entries are often plain elements that only then appear. */
export function beforeOpening(search: Search, trigger: Element, wanted: string, popup: Element | undefined): void {
  const shown = [...search.holders(wanted), ...search.controlsNear(wanted)].filter(
    (element) => search.visibility(element) === 'visible' && !(popup && holds(popup, element)),
  );
  opened = {
    trigger,
    shownBefore: new Set(shown.flatMap((element) => [...ancestry(element)].slice(0, 3))),
    places: shown.map((element) => placeFrom(trigger, element)),
  };
}

function placeFrom(trigger: Element, element: Element): DOMPoint {
  const [from, to] = [boxOf(trigger), boxOf(element)];
  return new DOMPoint(to.left - from.left, to.top - from.top);
}

/** A widget may draw its chips anew when it opens. They are then new elements, but lie where the old ones did. */
function isRedrawn(element: Element, trigger: Element, places: DOMPoint[]): boolean {
  if (closest(element, '[role=option], [role^=menuitem]') || floatingAround(element, trigger)) return false;
  const { x, y } = placeFrom(trigger, element);
  return places.some((place) => Math.hypot(place.x - x, place.y - y) < 4);
}

/** The field in which the open list is searched, which has the focus or is the only one in its popup. */
export function searchFieldOfList(): Element | undefined {
  if (!opened) return undefined;
  const { trigger } = opened;
  const focused = focusedField();
  const isNew =
    focused?.matches('input') &&
    focused !== trigger &&
    (fieldValue(focused) === '' || holds(trigger, focused) || floatingAround(focused, trigger));
  if (isNew && (focused !== lastTyped || holds(trigger, focused as Element))) return focused;
  const inPopup = [
    ...(openPopupOf(trigger)?.querySelectorAll('input:is([type=text], [type=search], :not([type]))') ?? []),
  ];
  return inPopup.length === 1 && isVisible(inPopup[0] as Element) ? inPopup[0] : undefined;
}

/** A field that grows with its text measures a copy of that text, which lies behind it. */
function mirrorsTypedText(element: Element): boolean {
  const input = focusedElement();
  if (!(input instanceof HTMLInputElement) || element.textContent?.trim() !== input.value.trim()) return false;
  return (
    !closest(element, '[role=option]') && onSameLine(boxOf(element), boxOf(input)) && !floatingAround(element, input)
  );
}

export function isInOpenedList(element: Element): boolean {
  if (!opened || mirrorsTypedText(element)) return false;
  const { trigger, shownBefore, places } = opened;
  const owned = [trigger, ...trigger.querySelectorAll('[aria-controls], [aria-owns]')].flatMap((part) => [
    ...byIds(part, 'aria-controls'),
    ...byIds(part, 'aria-owns'),
  ]);
  if (trigger.matches('[role=listbox]') || compositeOf(trigger)) owned.push(trigger);
  // Ant Design's list of no size is for screen readers. The one that people see is drawn beside it.
  const isStandIn = (list: Element): boolean => list.checkVisibility() && visibilityOf(list) === 'hidden';
  if (!owned.every(isStandIn)) return owned.some((list) => holds(list, element));
  // A tag that has just been added is new on the page too.
  if (chipsOf(trigger).some(({ chip }) => holds(chip, element))) return false;
  if (isRedrawn(element, trigger, places)) return false;
  return (
    owned.some(({ parentElement }) => parentElement?.contains(element) && !parentElement.contains(trigger)) ||
    !shownBefore.has(element) ||
    (closest(element, '[role=option], [role^=menuitem]') !== undefined && trigger.matches('[aria-expanded=true]'))
  );
}

export interface LoginForm {
  user?: Element;
  password?: Element;
  submit?: Element;
}

/** The page's one obvious sign-in form. It may ask for the user first and the password later. */
export function loginForm(search: Search): LoginForm | undefined {
  const usable = (selector: string): Element[] =>
    search.index
      .all(selector)
      .filter((element) => visibilityOf(element) === 'visible' && !isBehind(element, search.overlay));
  const passwords = usable('input[type=password]');
  const users = usable(
    'input:is([type=text], [type=email], [type=tel], :not([type])):not([role=searchbox], [name=q], [readonly])',
  );
  const buttons = usable('button, input[type=submit], input[type=button], [role=button]');
  const formAround = (field: Element): Element | undefined =>
    closest(field, 'form') ??
    closest(field, (outer) => buttons.some((button) => holds(outer, button) && isLoginButton(button)));
  const isLoginButton = (button: Element): boolean =>
    /^(login|signin|logon|logmein|continue|next|submit)$/.test(squash(displayName(button)));

  const forms = [...new Set((passwords.length > 0 ? passwords : users).map(formAround))].flatMap(
    (form): LoginForm[] => {
      const inForm = (elements: Element[]): Element[] =>
        elements.filter((element) => form && holds(form, element)).sort(inPageOrder);
      const [password, ...morePasswords] = inForm(passwords);
      const [user, ...moreUsers] = inForm(users);
      const submits = inForm(buttons).filter((button) => button.matches(SUBMITS));
      const submit = inForm(buttons).find(isLoginButton) ?? (submits.length === 1 ? submits[0] : undefined);
      const isSignUp =
        submit && /signup|register|create|join|subscribe|change|reset|search/.test(squash(displayName(submit)));
      if (!form || morePasswords.length + moreUsers.length > 0 || isSignUp) return [];
      const asksForUser =
        user &&
        submit &&
        isLoginButton(submit) &&
        /user|mail|login|account/.test(squash(`${displayName(user)} ${user.outerHTML}`));
      return password ||
        (asksForUser &&
          /login|signin/.test(squash(`${location.pathname} ${document.title} ${form.parentElement?.textContent}`)))
        ? [{ user, password, submit }]
        : [];
    },
  );
  return forms.length === 1 ? forms[0] : undefined;
}

/** The Search button of a field that is in no form, and so may not react to Enter. */
export function buttonBeside(field: Element): Element | undefined {
  if ((field as HTMLInputElement).form || listensTo(field, 'keydown', 'keyup', 'keypress')) return undefined;
  const buttons = [...ancestry(field)]
    .slice(1, 3)
    .flatMap((outer) => [...outer.querySelectorAll('button, [role=button], input[type=button]')]);
  return buttons.find(
    (button) => /^(search|go|find)$/.test(squash(displayName(button))) && visibilityOf(button) === 'visible',
  );
}

/** Typing on in the same field adds to it. */
export function wasTypedLast(field: Element): boolean {
  return field === lastTyped;
}
