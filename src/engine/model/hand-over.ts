// When the grammar's reading of a sentence finds nothing, whether a model may plan the sentence, and within what limits.

import { likeliest } from '../../language/likeliest.ts';
import type { PlannedClause } from '../../language/plan.ts';
import { isNamedControl, namesOfControl, namesOfPlace, quotedControls, saysToClick } from '../../language/prose.ts';
import type { Token } from '../../language/tokens.ts';
import { type ElementAction, isElementAction } from '../../language/types.ts';
import { includesText } from '../../matching/match.ts';
import { veto } from '../../matching/vetoes.ts';
import { quote } from '../../shared/text.ts';
import type { Limits } from '../goal.ts';
import type { StepHealer } from '../healing/step-healer.ts';
import { isProse, namingOf } from './naming.ts';
import { bearsName } from './objections.ts';

/**
 * Whether the sentence may go to the planner. That could find a way round a removed control, so it never may for one
 * that is quoted, was there last time, or is to be clicked by name.
 */
export function mayHandOver(healer: StepHealer, clauses: PlannedClause[], sentence: string): boolean {
  const { missed, settings } = healer;
  if (!missed || settings.remembered?.targets?.length) return false;
  const { action, isTie } = missed;
  if (!isProse(action) && (isTie || !settings.mayHeal || action.type === 'upload')) return false;
  const others = clauses
    .filter(({ options }) => !options.includes(action))
    .flatMap(({ options }) => options.filter(isElementAction).filter((option) => !('joinsNext' in option)));
  if ([action, ...others].some(isQuoted)) return false;
  if (namingOf(action) === 'described') return !others.some((other) => isControlByName(other, sentence));
  return !isTie && clauses.length === 1 && namesOfControl(action).length > 0 && !isControlByName(action, sentence);
}

/** If the sentence names its control or that control's place, a plan may only lead there. */
export function limitsOfReading(
  healer: StepHealer,
  clauses: PlannedClause[] | undefined,
  hasDescribedValue = false,
): Limits | undefined {
  const options = clauses?.length === 1 ? (clauses[0]?.options.filter(isElementAction) ?? []) : [];
  const action = healer.missed?.action ?? (options.length > 0 ? likeliest(options) : undefined);
  if (!action) return undefined;
  const isNamed = namingOf(action) !== 'described';
  // "Select a flight from Berlin" names no list.
  if (hasDescribedValue && !isQuoted(action) && !action.target.readings.some(isNamedControl)) return undefined;
  const names = isNamed ? namesOfControl(action) : isProse(action) ? [] : namesOfPlace(action);
  return names.length > 0 ? onlyTowards(healer.settings.generalise(names), !isNamed || hasDescribedValue) : undefined;
}

/** A goal that quotes a control must use it. If that is all it does, it may use nothing else on the way. */
export function limitsOfGoal(healer: StepHealer, sentence: Token[]): Limits | undefined {
  const names = healer.settings.generalise(quotedControls(sentence));
  if (names.length === 0) return undefined;
  const each = names.map((name) => onlyTowards([name], true));
  const doesMore = sentence.some(({ word }) => /^(and|then|,|after|before|until|by|using|with)$/.test(word));
  return {
    objectionTo(move) {
      const objections = each.map((limits) => limits.objectionTo(move));
      return doesMore || objections.includes(undefined) ? undefined : objections[0];
    },
    unfinished: () => each.map((limits) => limits.unfinished?.()).find(Boolean),
  };
}

function isControlByName(action: ElementAction, sentence: string): boolean {
  return namingOf(action) !== 'described' && (saysToClick(sentence) || action.target.readings.some(isNamedControl));
}

/** The grammar takes a sentence such as "Save the invoice" for a literal name too, but marks it as provisional. */
function isQuoted({ target }: ElementAction): boolean {
  return !target.isProvisional && target.readings.some(({ literal }) => literal);
}

/** For "Go to Billing": the plan may open menus and scroll, and must then use something of that name. */
function onlyTowards(names: string[], withPlace: boolean): Limits {
  let hasArrived = false;
  return {
    objectionTo({ action, element, value = '' }) {
      if (!element || action === 'hover' || action === 'scroll') return undefined;
      // An option may have the name in other words, as "Français" has "French", but must pass the vetoes of any pick.
      const isOption =
        action === 'select' &&
        names.some((name) =>
          withPlace
            ? includesText(value, name)
            : !veto({ name, remembered: undefined }, { tag: 'option', name: value }),
        );
      const isThere = isOption || bearsName(element, names, withPlace);
      hasArrived ||= isThere;
      const isOnTheWay = (action === 'click' && element.details?.opens) || (hasArrived && element.role === 'option');
      return isThere || isOnTheWay ? undefined : 'the step names something else';
    },
    unfinished: () => (hasArrived ? undefined : `it has not used ${quote(names.at(-1) ?? '')}`),
  };
}
