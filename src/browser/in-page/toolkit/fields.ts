import type { FieldInfo } from '../../../matching/field-info.ts';
import { beforeOpening, fieldInfoOf, loginForm, willType } from '../forms.ts';
import { recordReactions } from '../reactions.ts';
import { found } from '../results.ts';
import { Search } from '../search.ts';
import { isInPopup, openPopupOf } from '../widgets/popup.ts';

export { isToggledTo, missedChoice, willChoose } from '../choices.ts';
export { readBack } from '../effects.ts';
export {
  buttonBeside,
  fieldValue,
  focusedField,
  heldValues,
  optionsOf,
  searchFieldOfList,
  wasTypedLast,
} from '../forms.ts';
export { digitBoxes } from '../labels.ts';
export { endWatches, outcomeOfWatch } from '../watch.ts';
export { willOpenCalendar } from '../widgets/calendar.ts';
export { calendarView, moveToDay } from '../widgets/calendar-moves.ts';
export { chosenIn } from '../widgets/choice-group.ts';
export { clockParts } from '../widgets/clock.ts';
export { dateFieldOf, findPopup, openerOf } from '../widgets/date-field.ts';
export { removerOf, tagsOf, takesSeveral } from '../widgets/held-values.ts';
export { isMarkedInvalid, keepEnterFromForm, leave } from '../widgets/leaving.ts';
export { offersOption, wayToCreate } from '../widgets/options.ts';
export {
  animationsEnded,
  confirmButtonOf,
  isPopupOnTop,
  ownerOf,
  pointOutside,
  pointToOpen,
  staysOpen,
} from '../widgets/popup.ts';
export { endsIn, rangeAround } from '../widgets/range.ts';
export { ratingOf, starsIn } from '../widgets/rating.ts';
export { standInLeftBehind, textOfStandIn } from '../widgets/replaced-list.ts';
export { readSegments, segmentsAround, segmentsIn } from '../widgets/segments.ts';
export { focusSlider, sliderState, trackOf } from '../widgets/slider.ts';

export function fieldInfoForTyping(field: Element): FieldInfo {
  willType(field);
  recordReactions();
  return fieldInfoOf(field);
}

/** Says whether the list is open already. */
export function willOpen(trigger: Element, wanted: string): boolean {
  const popup = openPopupOf(trigger);
  beforeOpening(new Search(), trigger, wanted, popup);
  const saysOpen = trigger.matches('[aria-expanded=true], [role=listbox]:not([aria-expanded])');
  return saysOpen || (popup !== undefined && !trigger.hasAttribute('aria-expanded'));
}

export function login(): ReturnType<typeof loginForm> {
  return loginForm(new Search());
}

/** Whether any of these matches of the last search lies in the field's popup. */
export function isAnyInPopup(field: Element, ids: number[]): boolean {
  return found.some(({ element }, id) => ids.includes(id) && isInPopup(field, element));
}
