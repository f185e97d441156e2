import type { Located } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { ElementState, Target } from '../../language/types.ts';
import { cannotTell, matchesOf, observeOne } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';
export const elementStateCheck: CheckHandler<'element_state'> = {
  expectation: ({ target, is }) => `${target.phrase} to be ${is}`,
  observe: async (driver, { target, is }) => {
    const isAboutOpening = is === 'expanded' || is === 'collapsed';
    if (
      isAboutOpening &&
      target.readings.some(({ kind, name, scope }) => /menu|list/.test(kind ?? '') && !name && !scope)
    )
      return compare(is, await ask(driver.tabs.current.mainFrame(), 'menuState'), 'expanded', 'collapsed');
    const matches = await matchesOf(driver, target, /checked/.test(is) ? 'choose' : 'click');
    return observeOne(target, matches, (element, readout) => {
      if (isAboutOpening) return compare(is, readout.expanded, 'expanded', 'collapsed');
      if (is === 'focused') return compare(is, readout.focused, 'focused', 'not focused');
      if (is === 'checked' || is === 'unchecked') return compare(is, readout.checked, 'checked', 'unchecked');
      return observeEnabled(target, is, element);
    });
  },
  isImmediate: true,
};

function compare(asked: ElementState, state: boolean | undefined, yes: string, no: string): Observation {
  if (state === undefined) return cannotTell(`nothing on the page says whether it is ${asked}`);
  return { holds: asked === (state ? yes : no), observed: `it is ${state ? yes : no}` };
}

function observeEnabled(target: Target, asked: ElementState, { role, disabled, inert, checked }: Located): Observation {
  if (!disabled && (inert || role === 'area')) return cannotTell('it is not a control');
  // "Dark mode is enabled" is said of a switch that is on, as well as of one that can be used.
  const isAboutControl =
    target.css !== undefined || target.readings.some(({ noun = '', selector }) => selector || /check|tick/.test(noun));
  if (role === 'checkbox' && !isAboutControl && disabled === checked)
    return {
      ...cannotTell(`it is ${checked ? 'on but cannot be used' : 'off but can be used'}`),
      hint: `Say "is on" or "is off", or "the … checkbox is ${asked}"`,
    };
  return compare(asked, !disabled, 'enabled', 'disabled');
}
