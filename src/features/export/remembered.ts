// Locators from the description of an element that a passing run stored in memory.

import type { RememberedTarget, StepMemory } from '../../engine/healing/memory.ts';
import type { ElementAction } from '../../language/types.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { wantedIcon } from '../../matching/icons/wanted.ts';
import { literal, type Variables, withVariableNames } from './code.ts';
import { locatorsFor, type Purpose } from './locators.ts';

/** Such a text was redacted or shortened in memory, so it would match nothing. */
const INCOMPLETE = /\[redacted|…$/;
/** Other ids, with digits or signs, are often generated anew for each build or render. */
const STABLE_ID = /^[a-z][a-z_-]*$/i;

export function rememberedTarget(memory: StepMemory | undefined, action: ElementAction): RememberedTarget | undefined {
  const words = withVariableNames(action.target.phrase);
  return memory?.targets?.find((remembered) => remembered.action === action.type && remembered.words === words);
}

export function rememberedLocators(
  remembered: RememberedTarget,
  { target }: ElementAction,
  purpose: Purpose,
  variables: Variables,
): string[] {
  const { name } = remembered.element;
  const isRenamed = name && remembered.found_as !== name && !INCOMPLETE.test(name);
  const fitting = target.readings.filter(({ scope }) => Boolean(scope) === Boolean(remembered.scoped));
  const readings = (fitting.length > 0 ? fitting : target.readings).map((reading) =>
    isRenamed && reading.name && !reading.selector
      ? { ...reading, name: variables.withPlaceholders(name), literal: true, described: false }
      : reading,
  );
  // An icon that was found by its shape may have a name that a locator can go by.
  const byOwnName = readings.flatMap((reading) =>
    name && !INCOMPLETE.test(name) && !reading.ordinal && wantedIcon(reading)
      ? [{ name: variables.withPlaceholders(name), literal: true, scope: reading.scope, position: reading.position }]
      : [],
  );
  const byWords = locatorsFor({ ...target, readings: [...readings, ...byOwnName] }, purpose, variables);
  // The id of an element in a row or at a position depends on the data of that run.
  if (
    remembered.scoped ||
    readings.some(({ ordinal, selector, qualifiers }) => ordinal || selector || qualifiers) ||
    /select/.test(`${purpose === 'choose' && remembered.element.role}`)
  )
    return byWords;
  return [...new Set([...snapshotLocators(remembered, variables), ...byWords])];
}

function snapshotLocators({ element, shared }: ElementSnapshot, variables: Variables): string[] {
  const unique = (key: 'name' | 'testId' | 'id' | 'field'): string | undefined => {
    const value = element[key];
    return value && !shared.includes(key) && !INCOMPLETE.test(value) ? value : undefined;
  };
  const code = (text: string): string => variables.code(variables.withPlaceholders(text));
  const [name, testId, id, field] = [unique('name'), unique('testId'), unique('id'), unique('field')];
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

/** For a move of a model's plan. Unlike a parsed step, it has no target phrase to fall back on. */
export function moveLocators(move: ElementSnapshot, purpose: Purpose, variables: Variables): string[] {
  const { name, row, near } = move.element;
  const target = {
    phrase: name ?? '',
    readings: name ? [{ name: variables.withPlaceholders(name), literal: true }] : [],
  };
  const byName = (root: string): string[] => (name ? locatorsFor(target, purpose, variables, root) : []);
  if (row) {
    const words = variables.withPlaceholders(row).replace(/…$/, '').split(/\s+/).filter(Boolean);
    const filters = words.map((word) => `.filter({ hasText: ${variables.code(word)} })`);
    return byName(`page.locator(ITEMS)${filters.join('')}`);
  }
  const isAmbiguous = move.shared.includes('name') && near;
  const root = isAmbiguous ? `section(page, ${variables.code(variables.withPlaceholders(near))})` : 'page';
  return [...snapshotLocators(move, variables), ...byName(root)];
}
