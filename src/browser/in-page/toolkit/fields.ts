import type { FieldInfo } from '../../../matching/types.ts';
import { beforeOpening, fieldInfoOf, loginForm, willType } from '../forms.ts';
import { recordReactions } from '../reactions.ts';
import { Search } from '../search.ts';

export { wayToDay } from '../calendar.ts';
export { missedChoice, willChoose } from '../choices.ts';
export { readBack } from '../effects.ts';
export { buttonBeside, fieldValue, focusedField, focusIsInSearchOfList, optionsOf, wasTypedLast } from '../forms.ts';
export { digitBoxes } from '../labels.ts';
export { endWatches, outcomeOfWatch } from '../watch.ts';

export function fieldInfoForTyping(field: Element): FieldInfo {
  willType(field);
  recordReactions();
  return fieldInfoOf(field);
}

export function willOpen(trigger: Element, wanted: string): void {
  beforeOpening(new Search(), trigger, wanted);
}

export function login(): ReturnType<typeof loginForm> {
  return loginForm(new Search());
}
