// An aim and the action that reaches it: "Open the menu by clicking X", "Close it with Esc", "Use X to open the menu".

import { keysOf, mayBeButton } from './keys.ts';
import { kindsOfNoun } from './nouns.ts';
import { hasCopula } from './opening.ts';
import { isCheck, type Modifier, type Parsed } from './parsed.ts';
import { after, before, matches } from './pattern.ts';
import { isOnlyAim } from './purposes.ts';
import { targetOf, within } from './target.ts';
import { spaced, type Token, textOf, wordTokens } from './tokens.ts';
import type { Option } from './types.ts';
import { inBaseForm, leadingVerb, verbOf } from './verbs.ts';
import { PICTURE } from './vocabulary.ts';

type Way = Record<'aim' | 'means', Token[]>;

const NEGATION = /^(not|never|no|cannot|\w+n't|avoid)$/;
/** After these verbs, "with the X button" says which element is meant, or what is typed. */
const HAS_OWN_TARGET =
  /^(click|tap|press|hover|drag|check|uncheck|upload|attach|fill|type|enter|replace|answer|search|scroll|find|locate|wait)$/;

export const withMeans: Modifier = (tokens, read) => {
  for (const { aim, means: written } of [...byDoing(tokens), ...byUsing(tokens)]) {
    const isDenied = aim.slice(0, 4).some(({ word }) => NEGATION.test(word));
    const isChecked = aim
      .slice(0, 3)
      .some((token) => /^(verify|expect|assert|ensure|validate)$/.test(verbOf(token)?.base ?? ''));
    const means = withObjectOf(aim, written);
    const clauses = !isDenied && !isChecked && isOnlyAim(aim, means) && read(means);
    if (clauses && !isCheck(clauses[0]))
      return means === written ? clauses.map((clause) => besideObject(clause, aim)) : clauses;
  }
  return undefined;
};

/** In "Delete 'Mug' by clicking the trash icon", the icon must be the one that belongs to Mug. */
function besideObject(clause: Parsed, aim: Token[]): Parsed {
  const object = after('delete|remove|edit|expand|collapse|mark|archive', inBaseForm(aim)) ?? [];
  const [name, ...more] = object.filter(({ quoted }) => quoted);
  if (!name || more.length > 0) return clause;
  const qualifiers = name.text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const options = clause.options.map((option): Option => {
    if (
      option.type !== 'click' ||
      option.target.readings.some((reading) => reading.scope || reading.name === name.text)
    )
      return option;
    const onItsPage = option.target.readings.map((reading) => ({
      ...reading,
      qualifiers: [...(reading.qualifiers ?? []), ...qualifiers],
    }));
    return {
      ...option,
      target: { ...option.target, readings: [...within(option.target, [name], 'near').readings, ...onItsPage] },
    };
  });
  return { ...clause, options };
}

function byDoing(tokens: Token[]): Way[] {
  return matches('{aim} [,] (by [just|simply]|it) {means}', tokens).flatMap(({ aim = [], means = [] }) => {
    // "Type learn by doing into Title" has no means.
    const isTyping =
      /^(type|enter|write|fill)$/.test(aim[0]?.word ?? '') && !aim.some(({ word }) => /^(the|an?|)$/.test(word));
    const verb = leadingVerb(means);
    const isMeans = verb?.form === 'gerund' && (tokens[aim.length]?.word !== 'it' || /^(click|press)$/.test(verb.base));
    return isMeans && !isTyping ? [{ aim: before(',', aim) ?? aim, means: inBaseForm(means) }] : [];
  });
}

function byUsing(tokens: Token[]): Way[] {
  return matches('use {tool} to {aim}|{aim} (using|via|with|by) {tool}', tokens).flatMap(({ aim = [], tool = [] }) => {
    const verb = leadingVerb(aim);
    if (verb?.form !== 'base' || HAS_OWN_TARGET.test(verb.base) || hasCopula(aim)) return [];
    const link = tokens[0]?.word === 'use' ? 'use' : tokens[aim.length]?.word;
    const key = keyIn(tool);
    if (key)
      return /^(select|choose|set|sort|log|sign|update)$/.test(verb.base) && link !== 'use'
        ? []
        : [{ aim, means: [...wordTokens('press'), ...spaced(key)] }];
    // "Open the row with the star icon" says which row.
    const saysWhich =
      link === 'with' &&
      kindsOfNoun(aim.at(-1)?.word ?? '').some((kind) => /^(row|item|option|tab|link|button)$/.test(kind));
    const isBrowsers = tool.some(({ word }) => word.startsWith('browser'));
    return link !== 'by' && !saysWhich && !isBrowsers && isButton(tool)
      ? [{ aim, means: [...wordTokens('click'), ...spaced(tool)] }]
      : [];
  });
}

function keyIn(tool: Token[]): Token[] | undefined {
  const text = textOf(after('the', tool) ?? tool);
  const name = text.replace(/ key$/i, '');
  return keysOf(name) && (name !== text || !mayBeButton(name)) ? wordTokens(`${name} key`) : undefined;
}

function isButton(tool: Token[]): boolean {
  return targetOf(tool).readings.some(
    ({ kind, name = '', literal }) =>
      /^(button|link|icon)$/.test(kind ?? '') ||
      (!literal && /^(the|its)$/.test(tool[0]?.word ?? '') && PICTURE.test(name)),
  );
}

/** In "Select 'Red' by clicking it" and "Remove Finance by clicking its x", the pronoun is the aim's object. */
function withObjectOf(aim: Token[], means: Token[]): Token[] {
  const at = means.slice(0, 4).findIndex(({ word }) => word === 'it' || word === 'its');
  const object = leadingVerb(aim) ? aim.slice(aim[1]?.word === 'by' ? 2 : 1) : [];
  if (at < 0 || object.length === 0) return means;
  const [verb, owned] = [means.slice(0, at), means.slice(at + 1)];
  if (means[at]?.word === 'it') return [...verb, ...object, ...owned];
  if (owned.at(-1)?.word === 'header')
    return [...verb, ...spaced(wordTokens('the')), ...(after('the', object) ?? object), ...owned];
  return [...verb, ...spaced(wordTokens('the')), ...owned, ...spaced(wordTokens('next to')), ...object];
}
