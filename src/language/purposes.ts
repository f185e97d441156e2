// What an action is for: "Click X to open the menu", "Open the menu by clicking X", "Use X to open the menu".

import { keysOf, mayBeButton } from './keys.ts';
import { endsName } from './nouns.ts';
import { hasCopula } from './opening.ts';
import { implied, isCheck, type Modifier } from './parsed.ts';
import { after, before, matches } from './pattern.ts';
import { isPlainAside, readWithout } from './remarks.ts';
import { statementOf } from './rules/waiting.ts';
import { spaced, type Token, textOf, wordTokens } from './tokens.ts';
import { inBaseForm, leadingVerb, PLAIN_VERBS, verbOf } from './verbs.ts';

const VERIFY = '(verify|ensure|assert|validate|make sure) [that]|(check|confirm) (that|if|whether)';
const DETERMINER = /^(the|an?|it|its|them|this|that|your|my|all|any|)$/;
/** With a value, these verbs ask for more than the click that they are the purpose of. */
const TAKES_VALUE =
  /^(select|choose|pick|enter|type|input|write|fill|set|change|rename|update|upload|attach|search|filter)$/;

/** Whether the aim may be left out, since it hides no further action, value or condition. `means` is what is done. */
export function isOnlyAim(aim: Token[], means: Token[]): boolean {
  const at = aim.findIndex((token) => verbOf(token));
  const isNamed = (token: Token): boolean => token.word === '' || /^[\p{Lu}\d]/u.test(token.text);
  const unsaid = aim.slice(at + 1).filter((token) => isNamed(token) && !means.some(({ text }) => text === token.text));
  const hasValue = TAKES_VALUE.test(verbOf(aim[at])?.base ?? '') && unsaid.length > 0;
  // "In the row for Ann" may belong to the element, and tell it from another.
  const hasPlace =
    /\b(row|next to|beside)\b/.test(textOf(aim.slice(at + 3))) && !means.some(({ word }) => /^(row|next)$/.test(word));
  return isPlainAside(aim) && !hasValue && !hasPlace && !after(VERIFY, aim);
}

export const withPurpose: Modifier = (tokens, read) => {
  for (const { head = [], aim = [] } of matches('{head} [,] [in order|so as] to {aim}', tokens)) {
    const verb = verbOf(aim[0]);
    if (verb?.form !== 'base' || head.length < 2 || /^(,|order|as)$/.test(head.at(-1)?.word ?? '')) continue;
    const statement = after(VERIFY, aim);
    const check = statement && statementOf(statement, 'verify');
    if (!check && !(isOnlyAim(aim, head) && isSurelyPurpose(head, aim))) continue;
    const clauses = readWithout(head, tokens, read);
    // In "Expect the dialog to close", the words are what is checked.
    if (clauses && !isCheck(clauses.at(-1))) return check ? [...clauses, implied(check)] : clauses;
  }
  return undefined;
};

/** "Add to list" and "Return to start" are names. "To list the files" and "'Next' to start" are purposes. */
function isSurelyPurpose(head: Token[], aim: Token[]): boolean {
  const [verb = '', second] = [head[0]?.word, aim[1]];
  // "Scroll down to see 'X'" and "Drag 'A' to archive" need their last words.
  if (/^(scroll|drag|move|drop|switch|add)$/.test(verb) && !head.some(({ word }) => /^(to|onto|into)$/.test(word)))
    return false;
  const hasObject = second !== undefined && DETERMINER.test(second.word);
  if (!/^\p{Ll}/u.test(aim[0]?.text ?? '')) return false;
  if (endsName(head) || hasObject || /^(twice|times)$/.test(head.at(-1)?.word ?? '')) return true;
  const keys = textOf(head.slice(1));
  if (/^(press|hit|push|tap|use)$/.test(verb) && keysOf(keys)) return !mayBeButton(keys);
  return PLAIN_VERBS.has(aim[0]?.word ?? '');
}

const NEGATION = /^(not|never|no|cannot|\w+n't|avoid|without)$/;

export const withMeans: Modifier = (tokens, read) => {
  for (const { aim, means } of meansIn(tokens)) {
    const isDenied = aim.slice(0, 4).some(({ word }, at) => NEGATION.test(word) && (word !== 'without' || at === 0));
    const isChecked = aim.some(
      (token, at) => at < 3 && /^(verify|expect|assert|ensure|validate)$/.test(verbOf(token)?.base ?? ''),
    );
    const clauses =
      !isDenied && !isChecked && isOnlyAim(aim, withObjectOf(aim, means)) && read(withObjectOf(aim, means));
    if (clauses && !isCheck(clauses[0])) return clauses;
  }
  return undefined;
};

function meansIn(tokens: Token[]): Record<'aim' | 'means', Token[]>[] {
  const byDoing = matches('{aim} [,] by [just|simply] {means}', tokens)
    .filter(({ aim = [], means = [] }) => leadingVerb(means)?.form === 'gerund' && !isTyping(aim))
    .map(({ aim = [], means = [] }) => ({ aim: before(',', aim) ?? aim, means: inBaseForm(means) }));
  const byUsing = matches('use {tool} to {aim}|{aim} (using|via|with) {tool}', tokens).flatMap(
    ({ aim = [], tool = [] }) => {
      const verb = leadingVerb(aim);
      const key = after('the', tool) ?? tool;
      const named = before('key', key);
      const isKey = keysOf(textOf(named ?? key)) !== undefined && (named !== undefined || !mayBeButton(textOf(key)));
      const isWith = tokens[aim.length]?.word === 'with' && tokens[0]?.word !== 'use';
      // "Open the row with the star icon" says which row.
      const isButton =
        /^(button|link|icon)$/.test(tool.at(-1)?.word ?? '') &&
        (!isWith || /^(close|dismiss|submit|save|confirm|cancel)$/.test(verb?.base ?? ''));
      const hasOwnTarget =
        /^(click|tap|press|hover|drag|check|uncheck|upload|attach|fill|type|enter|replace|answer|search)$/.test(
          verb?.base ?? '',
        );
      const isBrowsers = tool.some(({ word }) => /^browser/.test(word));
      if (verb?.form !== 'base' || hasOwnTarget || hasCopula(aim) || isBrowsers || !(isKey || isButton)) return [];
      return [{ aim, means: [...wordTokens(isKey ? 'press' : 'click'), ...spaced(tool)] }];
    },
  );
  return [...byDoing, ...byUsing];
}

/** "Type learn by doing into Title" has no means. */
function isTyping(aim: Token[]): boolean {
  return /^(type|enter|write|fill)$/.test(aim[0]?.word ?? '') && !aim.some(({ word }) => /^(the|an?|)$/.test(word));
}

/** In "Select 'Red' by clicking it", "it" is the aim's object. */
function withObjectOf(aim: Token[], means: Token[]): Token[] {
  const verb = before('it', means);
  return verb && verb.length <= 3 && leadingVerb(aim) && aim.length > 1 ? [...verb, ...aim.slice(1)] : means;
}
