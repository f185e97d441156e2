// Locators from what a passing run saw of an element.

import type { RememberedTarget, StepMemory } from '../../engine/healing/memory.ts';
import type { ElementAction } from '../../language/types.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { literal, unmarked, type Variables } from './code.ts';
import { type Use, waysTo } from './locators.ts';

/** Memory has taken something out of such a text, so it would match nothing. */
const INCOMPLETE = /\[redacted|…$/;
/** Frameworks make such ids anew for each build or render. */
const STABLE_ID = /^[a-z][a-z_-]*$/i;

export function recall(memory: StepMemory | undefined, action: ElementAction): RememberedTarget | undefined {
  const words = unmarked(action.target.phrase);
  return memory?.targets?.find((known) => known.action === action.type && known.words === words);
}

export function waysToKnown(
  known: RememberedTarget,
  { target }: ElementAction,
  use: Use,
  variables: Variables,
): string[] {
  const { name } = known.element;
  const isRenamed = name && known.found_as !== name && !INCOMPLETE.test(name);
  const fitting = target.readings.filter(({ scope }) => Boolean(scope) === Boolean(known.scoped));
  const readings = (fitting.length > 0 ? fitting : target.readings).map((reading) =>
    isRenamed && reading.name ? { ...reading, name: variables.mark(name), literal: true, described: false } : reading,
  );
  const byWords = waysTo({ ...target, readings }, use, variables);
  // In a row or at a position, an id belongs to that run's data.
  if (
    known.scoped ||
    readings.some(({ ordinal }) => ordinal) ||
    /select/.test(`${use === 'choose' && known.element.role}`)
  )
    return byWords;
  return [...new Set([...waysToElement(known, variables), ...byWords])];
}

function waysToElement({ element, shared }: ElementSnapshot, variables: Variables): string[] {
  const own = (key: 'name' | 'testId' | 'id' | 'field'): string | undefined => {
    const value = element[key];
    return value && !shared.includes(key) && !INCOMPLETE.test(value) ? value : undefined;
  };
  const code = (text: string): string => variables.code(variables.mark(text));
  const [name, testId, id, field] = [own('name'), own('testId'), own('id'), own('field')];
  const role = { select: 'combobox', image: 'img' }[element.role ?? ''] ?? element.role ?? '';
  const hasRole = /^(button|link|tab|menuitem|option|checkbox|radio|textbox|combobox|img)$/.test(role);
  const byName = name && hasRole ? [`page.getByRole('${role}', { name: ${code(name)}, exact: true })`] : [];
  const isField = /^(input|select|textarea)$/.test(element.tag) && role !== 'button';
  // A button that keeps its id under another name may do something else.
  if (name && !isField) return byName;
  return [
    ...(testId ? [`page.getByTestId(${code(testId)})`] : []),
    ...byName,
    ...(id && STABLE_ID.test(id) ? [`page.locator(${literal(`#${id}`)})`] : []),
    ...(isField && field && /^[\w.[\]-]+$/.test(field) && role !== 'radio'
      ? [`page.locator(${literal(`${element.tag}[name="${field}"]`)})`]
      : []),
  ];
}

/** For a move of a model's plan, which has no words to fall back on. */
export function waysToPlanned(move: ElementSnapshot, use: Use, variables: Variables): string[] {
  const { name, row, near } = move.element;
  const target = { phrase: name ?? '', readings: name ? [{ name: variables.mark(name), literal: true }] : [] };
  const byName = (root: string): string[] => (name ? waysTo(target, use, variables, root) : []);
  if (row) {
    const words = variables.mark(row).replace(/…$/, '').split(/\s+/).filter(Boolean);
    const filters = words.map((word) => `.filter({ hasText: ${variables.code(word)} })`);
    return byName(`page.locator(ITEMS)${filters.join('')}`);
  }
  const isAmbiguous = move.shared.includes('name') && near;
  const root = isAmbiguous ? `section(page, ${variables.code(variables.mark(near))})` : 'page';
  return [...waysToElement(move, variables), ...byName(root)];
}
