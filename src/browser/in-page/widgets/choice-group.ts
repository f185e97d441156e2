// Radio buttons, checkboxes or toggle buttons that stand together under one label.

import { holds } from '../dom.ts';
import { labelText, wiredLabels } from '../labels.ts';
import { FIELDS, isChecked } from '../roles.ts';
import { visibleText } from '../text.ts';
import { isVisible } from '../visibility.ts';
import { BUTTONS, looksSelected } from './parts.ts';

const BOXES = '[type=radio], [type=checkbox], [role=radio], [role=checkbox]';
const MOST_CHOICES = 60;

/** The choices, if the element is such a group and holds no other field. */
export function choicesIn(root: Element): Element[] {
  if (root.matches(FIELDS)) return [];
  const fields = [...root.querySelectorAll(FIELDS)];
  if (fields.length > MOST_CHOICES || fields.some((field) => !field.matches(BOXES) && isVisible(field))) return [];
  const boxes = fields.filter((field) => field.matches(`:is(${BOXES}):not([aria-hidden=true])`));
  const names = new Set(boxes.filter((box) => box.matches('[type=radio]')).map((box) => box.getAttribute('name')));
  if (boxes.length > 0) return boxes.length > 1 && names.size <= 1 ? boxes : [];
  const buttons = [...root.querySelectorAll(BUTTONS)].filter(isVisible);
  // Buttons that show no state are commands.
  const hasState = buttons.some((button) => button.matches('[aria-pressed]') || looksSelected(button));
  return buttons.length > 1 && buttons.length <= MOST_CHOICES && hasState ? buttons : [];
}

export function chosenIn(root: Element): string[] {
  return choicesIn(root)
    .filter((choice) => isChecked(choice) ?? looksSelected(choice))
    .map((choice) => {
      const labelledBy = document.getElementById(choice.getAttribute('aria-labelledby') ?? '');
      const label = wiredLabels(choice)[0] ?? labelledBy;
      const own = label && !holds(choice, label) ? labelText(label) : visibleText(choice).split('\n')[0];
      return own || choice.getAttribute('aria-label') || visibleText(choice.parentElement ?? choice);
    });
}
