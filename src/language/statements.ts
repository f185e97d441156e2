// A statement about a control whose name is also a verb: "Clear button is disabled", "Select All is checked".

import { kindsOfNoun, PLAIN_NOUN } from './nouns.ts';
import { hasCopula } from './opening.ts';
import { implied, isCheck, type Modifier } from './parsed.ts';
import { statementOf } from './rules/waiting.ts';
import { isElementAction, type Option } from './types.ts';
import { CHECK_VERBS, leadingVerb } from './verbs.ts';

export const asStatement: Modifier = (tokens, read) => {
  const verb = leadingVerb(tokens);
  const second = tokens[1]?.word ?? '';
  if (verb?.form !== 'base' || CHECK_VERBS.has(verb.base) || /^(click|tap|press|check|confirm)$/.test(verb.base))
    return undefined;
  if (/^(|the|an?|my|on|to|in|for|until)$/.test(second) || !hasCopula(tokens.slice(0, 6))) return undefined;
  if (tokens.some(({ word }) => /^(into|from|with)$/.test(word))) return undefined;
  const statement = statementOf(tokens);
  const isOfControl = PLAIN_NOUN.test(second) && kindsOfNoun(second).length > 0;
  if (statement?.type !== 'check' || !(isOfControl || statement.check.kind.startsWith('element_'))) return undefined;
  const [order] = read(tokens) ?? [];
  if (!order || isCheck(order)) return undefined;
  // "Select Item is missing" may yet be an option that says so.
  const named = order.options.filter((option) => isElementAction(option) && !('value' in option) && !isOfControl);
  return [implied(...named.map((option): Option => ({ ...option, isVerbatim: true })), statement)];
};
