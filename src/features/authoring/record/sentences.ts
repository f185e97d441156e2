// From a step to its sentence. A sentence is given only if it reads back as that step and nothing more.

import type { Claim, Named } from '../../../browser/in-page/record/messages.ts';
import { parseSentence, parseTarget } from '../../../language/parse.ts';
import type { Action } from '../../../language/types.ts';
import { type Lookup, variablesIn } from '../../../language/variables.ts';
import { quotation } from '../../../language/write.ts';
import type { Passwords } from './passwords.ts';
import type { Step } from './steps.ts';

export type Written = { sentence: string; env: string[] } | { problem: string };

interface Writer {
  /** A text as a quotation, in which only passwords are variables. */
  text(value: string): string;
  words(named: Named): string;
}

/** A sentence, and the type of action that it must be read as. */
type Wording = [sentence: string, type: Action['type']];

const MODIFIERS = { Shift: 'Shift', Alt: 'Alt', ControlOrMeta: 'Ctrl' };
const HISTORY = { back: 'Go back', forward: 'Go forward', reload: 'Reload the page' };
const TABS = {
  newest: 'Switch to the new tab',
  first: 'Switch to the first tab',
  previous: 'Switch to the previous tab',
  close: 'Close the tab',
};

export function write(step: Step, passwords: Passwords): Written {
  const [texts, targets]: [string[], Named[]] = [[], []];
  const wordsOf = ({ wordings }: Named): string => passwords.hide(wordings[0] ?? '');
  const [sentence, type] = wordingOf(step, {
    text(value) {
      texts.push(value);
      const written = passwords.write(value);
      return written === `\${${variablesIn(written)[0]}}` ? written : quotation(written);
    },
    words(named) {
      targets.push(named);
      return wordsOf(named);
    },
  });
  const unnamed = targets.find(({ wordings }) => wordings.length === 0 || variablesIn(wordings[0] ?? '').length > 0);
  if (unnamed) return { problem: `found no words for ${unnamed.label}, so this ${nounOf(step)} is not recorded` };
  if (passwords.showIn(sentence))
    return { problem: `this ${nounOf(step)} would show a password, so it is not recorded` };
  const phrases = targets.map((named) => parseTarget(wordsOf(named), passwords.lookup).phrase);
  return readsAs(sentence, passwords.lookup, type, [...texts, ...phrases])
    ? { sentence, env: [...new Set(variablesIn(sentence))] }
    : { problem: `no sentence can say this, so it is not recorded: ${sentence}` };
}

function nounOf({ type }: Step): string {
  const nouns: Partial<Record<Step['type'], string>> = {
    fill: 'typing',
    set: 'value',
    select: 'choice',
    choose: 'choice',
    toggle: 'click',
    press: 'key',
    open: 'address',
  };
  return nouns[type] ?? type;
}

function readsAs(sentence: string, lookup: Lookup, type: Action['type'], texts: string[]): boolean {
  const [clause, ...more] = parseSentence(sentence, lookup) ?? [];
  const textsIn = (value: unknown): unknown[] =>
    typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [value];
  const isIt = (option: Action): boolean =>
    option.type === type && texts.every((text) => textsIn(option).includes(text));
  return more.length === 0 && clause !== undefined && !clause.optional && clause.options.some(isIt);
}

function wordingOf(step: Step, writer: Writer): Wording {
  const { text, words } = writer;
  switch (step.type) {
    case 'click': {
      if (step.outcome)
        return [`${step.outcome === 'expanded' ? 'Expand' : 'Collapse'} ${words(step.target)}`, 'click'];
      const manner = step.count ? 'Double' : step.button ? 'Right' : step.modifier && MODIFIERS[step.modifier];
      return [`${manner ? `${manner}-click` : 'Click'} ${words(step.target)}`, 'click'];
    }
    case 'click-away':
      return ['Click outside', step.type];
    case 'hover':
      return [`Hover over ${words(step.target)}`, step.type];
    case 'choose':
      return [`Choose ${words(step.target)}`, step.type];
    case 'toggle':
      return [`${step.on ? 'Check' : 'Uncheck'} ${words(step.target)}`, step.type];
    case 'fill': {
      const { value, before, kind, target } = step;
      if (value.trim() === '' && kind !== 'password') return [`Clear ${words(target)}`, 'fill'];
      if (kind === 'text' && before && value.startsWith(before))
        return [`Append ${text(value.slice(before.length))} to ${words(target)}`, 'fill'];
      return [value ? `Type ${text(value)} into ${words(target)}` : `Clear ${words(target)}`, 'fill'];
    }
    case 'set':
      return [`Set ${words(step.target)} to ${text(step.value)}`, 'fill'];
    case 'select': {
      const verb = step.how === 'remove' ? 'Deselect' : 'Select';
      return [`${verb} ${step.values.map(text).join(' and ')} from ${words(step.target)}`, 'select'];
    }
    case 'press': {
      // "Press Delete" would prefer a button of that name.
      const keys = /^(Delete|Home|End|Insert|F5|.)$/u.test(step.keys) ? `the ${step.keys} key` : step.keys;
      return step.target ? [`Press ${keys} in ${words(step.target)}`, 'press-in'] : [`Press ${keys}`, 'press'];
    }
    case 'drag': {
      const relation = step.side ?? 'onto';
      return [`Drag ${words(step.target)} ${relation} ${words(step.onto)}`, 'drag'];
    }
    case 'upload':
      return [`Upload ${step.files.map(text).join(' and ')} to ${words(step.target)}`, 'upload'];
    case 'open':
      return [`Open ${text(step.address).replace(/^'([\w/:.?=&%#~+-]*[\w/])'$/, '$1')}`, 'open'];
    case 'history':
      return [HISTORY[step.move], 'history'];
    case 'tab':
      return [TABS[step.move], 'tab'];
    case 'dialog':
      if (step.isLeavePrompt) return ['Choose to stay', 'dialog'];
      if (step.accept && step.text !== undefined) return [`Answer the prompt with ${text(step.text)}`, 'dialog'];
      return [`${step.accept ? 'Accept' : 'Dismiss'} the dialog`, 'dialog'];
    case 'download':
      return [`Expect ${text(step.name)} to be downloaded`, 'check'];
    case 'check':
      return [`Expect ${statementOf(step.claim, writer)}`, 'check'];
  }
}

function statementOf(claim: Claim, { text, words }: Writer): string {
  if (claim.about === 'state') return `${words(claim.target)} to be ${claim.state}`;
  if (claim.about === 'value')
    return `${words(claim.target)} to ${claim.value ? `have the value ${text(claim.value)}` : 'be empty'}`;
  if (claim.label) return `${text(claim.label)} to be ${text(claim.text)}`;
  const place = claim.row ? `the row for ${text(claim.row)}` : claim.isMessage && 'the message';
  return place ? `${place} to show ${text(claim.text)}` : text(claim.text);
}
