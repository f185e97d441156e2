// What an action is for: "Click X to open the menu".

import { keysOf, mayBeButton } from './keys.ts';
import { endsName } from './nouns.ts';
import { implied, isCheck, type Modifier } from './parsed.ts';
import { after, fits, matches } from './pattern.ts';
import { isPlainAside, readWithout } from './remarks.ts';
import { statementOf } from './rules/waiting.ts';
import { type Token, textOf } from './tokens.ts';
import { PLAIN_VERBS, verbOf } from './verbs.ts';

const VERIFY = '(verify|ensure|assert|validate|make sure) [that]|(check|confirm) (that|if|whether)';
/** A purpose that says how things stand, as in "to confirm the total is 40". "To confirm the order" does not. */
const LOOK_AT = 'check|confirm|see [that]';
const DETERMINER = /^(the|an?|it|its|them|this|that|your|my|all|any|)$/;
/** With a value, these verbs ask for more than the click that they are the purpose of. */
const TAKES_VALUE =
  /^(select|choose|pick|enter|type|input|write|fill|set|change|rename|update|upload|attach|search|filter)$/;
/** What these act on says which of several like buttons is meant, and the wrong one does harm. */
const DESTROYS = /^(delete|remove|cancel|archive|revoke|deactivate|reject)$/;

/** Whether the aim may be left out, since it hides no further action, value or condition. `means` is what is done. */
export function isOnlyAim(aim: Token[], means: Token[]): boolean {
  const at = aim.findIndex((token) => verbOf(token));
  const hasValue = TAKES_VALUE.test(verbOf(aim[at])?.base ?? '') && namesMore(aim.slice(at + 1), means);
  // "In the row for Ann" may belong to the element, and tell it from another.
  const hasPlace =
    /\b((in|of|on|for) .*\brow|next to|beside)\b/.test(textOf(aim.slice(at + 2))) &&
    !means.some(({ word }) => /^(row|next)$/.test(word));
  const isTest = /^(check|test)$/.test(aim[0]?.word ?? '') && aim.some(({ word }) => /^(works?|is|are)$/.test(word));
  return isPlainAside(aim) && !isTest && !hasValue && !hasPlace && !claimIn(aim);
}

function namesMore(words: Token[], means: Token[]): boolean {
  const isNamed = (token: Token): boolean => token.word === '' || /^[\p{Lu}\d]/u.test(token.text);
  return words.some((token) => isNamed(token) && !means.some(({ text }) => text === token.text));
}

/** The statement that the aim says to verify. */
function claimIn(aim: Token[]): Token[] | undefined {
  const seen = after(LOOK_AT, aim);
  const states = seen?.some(({ word }) => /^(is|are|was|were|has|have|shows|contains|appears)$/.test(word));
  // "To see if it is there" leaves the answer open.
  const isQuestion = /^(if|whether|what|which|who|how|where)$/.test(seen?.[0]?.word ?? '');
  return after(VERIFY, aim) ?? (states && !isQuestion ? seen : undefined);
}

/** In "Click Delete to delete Bob", only the purpose says whose button it is. */
function saysWhichToDestroy([verb, ...object]: Token[], means: Token[]): boolean {
  const hasPlace = means.slice(2).some(({ word }) => /^(in|on|for|of|next|beside)$/.test(word));
  const isAnswer = means.some(({ text }) => /^(yes|ok|confirm)\b/i.test(text));
  return DESTROYS.test(verb?.word ?? '') && namesMore(object, means) && !hasPlace && !isAnswer;
}

export const withPurpose: Modifier = (tokens, read) => {
  // "Click 'Link' for the dialog to open".
  const [{ cause } = {}] = matches('{cause} for (the|a|it) [{thing}] to (open|appear|close|show up)', tokens);
  const caused =
    cause && /^(click|press|hit|tap|hover)$/.test(cause[0]?.word ?? '') && readWithout(cause, tokens, read);
  if (caused) return caused;
  for (const { head = [], aim = [] } of matches('{head} [,] [in order|so as] to {aim}', tokens)) {
    const verb = verbOf(aim[0]);
    if (verb?.form !== 'base' || head.length < 2 || /^(,|order|as)$/.test(head.at(-1)?.word ?? '')) continue;
    const statement = claimIn(aim);
    const check = statement && statementOf(statement, 'verify');
    if (!check && !(isOnlyAim(aim, head) && isSurelyPurpose(head, aim))) continue;
    if (saysWhichToDestroy(aim, head)) continue;
    const clauses = readWithout(head, tokens, read);
    // In "Expect the dialog to close", the words are what is checked.
    if (clauses && !isCheck(clauses.at(-1)))
      return check ? [...clauses, implied(check)] : clauses.map((clause) => ({ ...clause, hasPurpose: true }));
  }
  return undefined;
};

/** "Add to list" and "Return to start" are names. "To list the files" and "'Next' to start" are purposes. */
function isSurelyPurpose(head: Token[], aim: Token[]): boolean {
  const [verb = '', second] = [head[0]?.word, aim[1]];
  // "Scroll down to see 'X'" and "Drag 'A' to archive" need their last words.
  if (/^(scroll|drag|move|drop|switch|add)$/.test(verb) && !head.some(({ word }) => /^(to|onto|into)$/.test(word)))
    return false;
  // In "the option to cancel the order", the purpose is all that says which option.
  if (
    fits('{verb} (the|a|an) (button|link|option|icon|checkbox|tab)', head) &&
    head.length <= 4 &&
    second?.word !== 'it'
  )
    return false;
  if (/^(select|choose|pick)$/.test(verb) && textOf(aim) === 'upload') return false;
  const hasObject = second !== undefined && DETERMINER.test(second.word);
  if (!/^\p{Ll}/u.test(aim[0]?.text ?? '')) return false;
  if (endsName(head) || hasObject || /^(twice|times)$/.test(head.at(-1)?.word ?? '')) return true;
  const keys = textOf(head.slice(1));
  if (/^(press|hit|push|tap|use)$/.test(verb) && keysOf(keys)) return !mayBeButton(keys);
  return PLAIN_VERBS.has(aim[0]?.word ?? '');
}
