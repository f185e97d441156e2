// How exactly a sentence says which element it means, which decides how freely a model may choose.

import { isBeyondOneElement, isDefinite, isDescription, leavesChoice, namesOfControl } from '../../language/prose.ts';
import type { ElementAction } from '../../language/types.ts';

/**
 * - `named`: the sentence gives its control's name, or a position that can be counted.
 * - `namesakes`: it gives the name, and describes which of that name is meant, as in "Edit on the oldest post".
 * - `described`: it gives no name.
 */
export type Naming = 'named' | 'namesakes' | 'described';

export function namingOf(action: ElementAction): Naming {
  const { phrase, readings } = action.target;
  if (action.type === 'submit' || readings.some(({ selector }) => selector)) return 'named';
  if (action.target.isProvisional) return 'described';
  if (namesOfControl(action).length > 0) return leavesChoice(phrase) ? 'namesakes' : 'named';
  const isCounted = readings.some((reading) => reading.ordinal && isDefinite({ ...reading, scope: undefined }));
  return isCounted && !leavesChoice(phrase) ? 'named' : 'described';
}

/** Whether the words are plainly no name, so that not finding them says nothing about the app. */
export function isProse(action: ElementAction): boolean {
  return isDescription(action) || action.target.isProvisional === true;
}

/** Whether the sentence is likelier a goal than an action on one element, so that a pick would do only a part of it. */
export function isGoal({ target }: ElementAction): boolean {
  return target.isProvisional === true || isBeyondOneElement(target.phrase);
}
