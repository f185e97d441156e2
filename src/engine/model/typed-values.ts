// Where a text that a model types came from, which decides what a replay types.

import { variablesIn } from '../../language/variables.ts';
import { foldCase, spansOf, standsAlone } from '../../shared/spans.ts';
import { domainOfEmail } from '../../shared/unique-values.ts';
import { type Choosable, secretKindOf } from './listing.ts';

const NAME_OF_ACCOUNT = /user ?_?(name|id)|^user$|login|handle|nick ?name|screen name|account name|slug|subdomain/i;
const SIGNING_IN = /\b(log|sign)\w* ?(in|on)\b/i;
const SIGNING_UP = /\b(sign\w* ?up|regist\w+|creat\w+|new)\b/i;

/**
 * - `given`: it is in the sentence or is a variable, or else any value like it will do.
 * - `copied`: it was read off the page.
 * - `password`, `unique`: the model made it up, and a replay makes up another.
 */
export type Origin = 'given' | 'copied' | 'password' | 'unique';

export function originOf(
  value: string,
  field: Choosable,
  { goal, pageText, isUnique }: { goal: string; pageText: string; isUnique?: boolean },
): Origin {
  // A placeholder such as [redacted] is refused later, and must still be recognisable then.
  if (!value.trim() || variablesIn(value).length > 0 || /^\[.*\]$/.test(value) || shows(goal, value)) return 'given';
  if (shows(pageText, value)) return 'copied';
  if (secretKindOf(field) === 'password') return 'password';
  // An account that exists already must keep its name.
  if (SIGNING_IN.test(goal) && !SIGNING_UP.test(goal)) return 'given';
  const { name = '', field: sentAs = '', type } = field.description;
  if (type === 'search' || /search|filter/i.test(name)) return 'given';
  const isAccountName = [name, sentAs].some((words) => NAME_OF_ACCOUNT.test(words));
  // A value that a test wants refused, such as "not an address", must stay as wrong as it is.
  const isWellFormed = /^[\w.-]{3,}$/.test(value) && !/\b(invalid|wrong|too \w+|taken|existing)\b/i.test(goal);
  return domainOfEmail(value) || (isAccountName && isWellFormed) || (isUnique && value.length >= 3)
    ? 'unique'
    : 'given';
}

export function shows(text: string, value: string): boolean {
  const folded = foldCase(text);
  return spansOf(folded, foldCase(value), (span) => standsAlone(folded, span, /[\p{L}\p{N}]/u)).length > 0;
}
