import { quote } from '../shared/text.ts';
import type { ElementAction } from './types.ts';
/** The action as a sentence, with other words for its target. */
export function sentenceFor(action: ElementAction, target: string): string {
  switch (action.type) {
    case 'fill':
      return action.value ? `Type ${quote(action.value)} into ${target}` : `Clear ${target}`;
    case 'select':
      return `${action.deselect ? 'Deselect' : 'Select'} ${action.values.map(quote).join(' and ')} from ${target}`;
    case 'toggle':
      return `${action.on === undefined ? 'Toggle' : action.on ? 'Check' : 'Uncheck'} ${target}`;
    case 'upload':
      return `Upload ${action.files.map(quote).join(' and ')} to ${target}`;
    case 'drag':
      return `Drag ${target} to ${action.onto.phrase}`;
    case 'press-in':
      return `Press ${action.keys} in ${target}`;
    case 'click':
      return `${action.count ? 'Double-click' : action.button ? 'Right-click' : 'Click'} ${target}`;
    default:
      return `${{ hover: 'Hover over', focus: 'Focus', choose: 'Choose', reveal: 'Scroll to', visit: 'Click', submit: 'Click' }[action.type]} ${target}`;
  }
}
