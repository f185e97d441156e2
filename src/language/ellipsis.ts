// A clause that leans on the one before it: "… and 'User' into Last name", "… > Export", "… and continue".

import { clauseOf } from './clause.ts';
import { endsName } from './nouns.ts';
import { endsWithOpenValue, implied, isCheck, type Parsed } from './parsed.ts';
import { ARROW } from './paths.ts';
import { fits } from './pattern.ts';
import { named } from './target.ts';
import { spaced, type Token, textOf } from './tokens.ts';
import { isElementAction, type Option } from './types.ts';
import { inBaseForm } from './verbs.ts';

/** Verbs that are a button's name on most forms. */
const BUTTON_VERB = 'continue|proceed|apply|send|search|publish|finish|register|(log|sign) (in|up)|login';

/** `separators` stand between this clause and the previous one. */
export function continuing(tokens: Token[], previous: Parsed | undefined, separators: Token[]): Parsed[] | undefined {
  if (!previous) return clauseOf(tokens);
  const said = (word: RegExp): boolean => separators.some((token) => word.test(token.word));
  if (said(ARROW)) return afterArrow(tokens, previous);
  const own = clauseOf(tokens);
  // A result may follow a dash or a colon, and a contrast "but". A further action may not.
  if (said(/^(but|:|-|–|—)$/) && !said(/^(then|and)$/))
    return endsWithOpenValue(previous) || !isCheck(own?.[0]) || (isCheck(previous) && !said(/^but$/)) ? undefined : own;
  // "Click Review and save" is one button, and "Fill Note with stop and save" one text.
  const isOver =
    said(/^(then|;|\.)$/) ||
    endsName(previous.tokens) ||
    !(endsWithOpenValue(previous) || /^(click|choose|toggle)$/.test(typeOf(previous)));
  // A prompt is accepted along with its answer.
  const isAnswered = previous.options.some((option) => option.type === 'dialog' && option.text !== undefined);
  if (isAnswered && fits('(confirm|accept) [it]', tokens)) return [];
  if (own)
    return isOver ||
      !/^(save|apply|publish|send|post|place|log|sign)$/.test(own[0]?.tokens[0]?.word ?? '') ||
      own[0]?.options[0]?.type !== 'visit'
      ? own
      : undefined;
  if (isOver && fits('enter', tokens)) return [implied({ type: 'press', keys: 'Enter' })];
  const order = inBaseForm(tokens);
  if (isOver && fits(BUTTON_VERB, order)) return [implied({ type: 'click', target: named(textOf(order)) })];
  return withBorrowedVerb(
    tokens,
    previous,
    said(/^then$/) ||
      (tokens[0]?.word === 'on' && previous.tokens[1]?.word === 'on') ||
      tokens.some((token) => token.quoted || token.variable || token.raw.includes('="')),
  );
}

function typesOf({ options }: Parsed): string[] {
  const plain = options.filter(({ isVerbatim }) => !isVerbatim);
  return (plain.length > 0 ? plain : options).map(({ type }) => type);
}

function typeOf(clause: Parsed): string {
  const types = typesOf(clause);
  return types.includes('fill') ? 'fill' : types.includes('select') ? 'select' : (types.at(-1) ?? '');
}

function verbOf({ tokens }: Parsed): Token[] {
  // Each field of "Fill the Billing form with …" is in that form.
  const form = tokens.findIndex(({ word }, at) => word === 'form' && tokens[at + 1]?.word === 'with');
  if (form > 0 && tokens[form - 1]?.word !== 'the' && tokens[0]?.word === 'fill') return tokens.slice(0, form + 2);
  return tokens.slice(0, /^(in|out|on|off|for|that|to|over)$/.test(tokens[1]?.word ?? '') ? 2 : 1);
}

/** `isSure` says that the words are no part of the name before them. */
function withBorrowedVerb(tokens: Token[], previous: Parsed, isSure: boolean): Parsed[] | undefined {
  const type = typeOf(previous);
  if (previous.hasPurpose && !/^(|the)$/.test(tokens[0]?.word ?? '')) return undefined;
  if (!/^(fill|select|toggle|press)$/.test(type) && !(isSure && /^(click|check|choose)$/.test(type))) return undefined;
  // "Type X in A and in B" borrows the value too.
  const sameValueAt =
    type === 'fill' && /^(in|into)$/.test(tokens[0]?.word ?? '')
      ? previous.tokens.findLastIndex(({ word }) => word === tokens[0]?.word)
      : -1;
  const rest = tokens[0]?.word === 'on' && previous.tokens[1]?.word === 'on' ? tokens.slice(1) : tokens;
  const borrowed = clauseOf([
    ...(sameValueAt > 1 ? previous.tokens.slice(0, sameValueAt) : verbOf(previous)),
    ...spaced(rest),
  ]);
  const last = borrowed?.at(-1);
  if (!last || (last.isPart && type === 'fill')) return undefined;
  const [before, now] = [typesOf(previous), typesOf(last)];
  const isAlike = last.rule === previous.rule && now.every((one) => before.includes(one)) && now.includes(type);
  return isAlike || (type === 'fill' && isSure && now[0] === 'fill') ? borrowed : undefined;
}

/** "Click Settings > Profile" is a path through menus. In "Click Save → 'Saved' is shown", the arrow leads to a result. */
function afterArrow(tokens: Token[], previous: Parsed): Parsed[] | undefined {
  const own = clauseOf(tokens);
  const isResult =
    tokens.length > 1 && isCheck(own?.[0]) && tokens.slice(1).some(({ text, word }) => word && /^\p{Ll}/u.test(text));
  const hasOwnVerb =
    /^(click|tap|select|choose|type|enter|press)$/.test(tokens[0]?.text ?? '') || fits('click on {rest}', tokens);
  if (own && (isResult || hasOwnVerb)) return own;
  if (!/^(click|choose|visit|check)$/.test(typeOf(previous))) return withBorrowedVerb(tokens, previous, true);
  const borrowed = clauseOf([...verbOf(previous), ...spaced(tokens)]);
  const isAlike = borrowed?.every(
    (clause) => isCheck(previous) === isCheck(clause) && /^(click|choose|visit|check)$/.test(typeOf(clause)),
  );
  return isAlike ? borrowed?.map((clause) => ({ ...clause, options: clause.options.map(inPath) })) : undefined;
}

function inPath(option: Option): Option {
  if (!isElementAction(option)) return option;
  const readings = option.target.readings.map((reading) => ({ ...reading, isInPath: true }));
  return { ...option, target: { ...option.target, readings } };
}
