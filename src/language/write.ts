// From an action back to a sentence.

import { quote } from '../shared/text.ts';
import type { ActionOf, ElementAction } from './types.ts';
import type { Lookup } from './variables.ts';

/** A step as its suite has it. */
export interface WrittenStep {
  text: string;
  lookup: Lookup;
  /** Puts variables' names in place of their values, and takes secrets and hosts out. */
  generalise: (text: string) => string;
}

const MODIFIERS = { Shift: 'Shift', Alt: 'Alt', ControlOrMeta: 'Ctrl' };
const VERBS = {
  hover: 'Hover over',
  focus: 'Focus',
  choose: 'Choose',
  reveal: 'Scroll to',
  visit: 'Click',
  submit: 'Click',
};

/** The text in quotation marks that it does not hold itself, since a sentence has no way to escape one. */
export function quotation(text: string): string {
  if (!/['’]/.test(text)) return `'${text}'`;
  const [open, close] =
    ['""', '``', '«»', '「」'].find(([, mark = '']) => !text.replace('”', '"').includes(mark)) ?? '';
  return open ? `${open}${text}${close}` : quote(text);
}

/** The action as a sentence, with other words for its target. */
export function sentenceFor(action: ElementAction | ActionOf<'search'>, target: string): string {
  switch (action.type) {
    case 'fill':
      if (action.append) return `Append ${quotation(action.value)} to ${target}`;
      return action.value ? `Type ${quotation(action.value)} into ${target}` : `Clear ${target}`;
    case 'search':
      return `Search for ${quotation(action.value)} in ${target}`;
    case 'select':
      return `${action.deselect ? 'Deselect' : 'Select'} ${action.values.map(quotation).join(' and ')} from ${target}`;
    case 'toggle':
      return `${action.on === undefined ? 'Toggle' : action.on ? 'Check' : 'Uncheck'} ${target}`;
    case 'upload':
      return `Upload ${action.files.map(quotation).join(' and ')} to ${target}`;
    case 'drag':
      return `Drag ${target} to ${action.onto.phrase}`;
    case 'press-in':
      return `Press ${action.keys.replace('ControlOrMeta', 'Cmd')} in ${target}`;
    case 'click':
      if (action.outcome === 'expanded' || action.outcome === 'collapsed')
        return `${action.outcome === 'expanded' ? 'Expand' : 'Collapse'} ${target}`;
      if (action.modifier) return `${MODIFIERS[action.modifier]}-click ${target}`;
      return `${action.count ? 'Double-click' : action.button ? 'Right-click' : 'Click'} ${target}`;
    default:
      return `${VERBS[action.type]} ${target}`;
  }
}
