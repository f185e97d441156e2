import type { Readout } from '../../browser/in-page/toolkit.ts';
import type { Located } from '../../browser/scan.ts';
import type { ElementState } from '../../language/types.ts';
import { matchesOf, observeOne } from './elements.ts';
import type { CheckHandler } from './handler.ts';
export const elementStateCheck: CheckHandler<'element_state'> = {
  expectation: ({ target, is }) => `${target.phrase} to be ${is}`,
  observe: async (driver, { target, is }) =>
    observeOne(await matchesOf(driver, target, /checked/.test(is) ? 'choose' : 'click'), (element, readout) => {
      const state = stateOf(element, readout, is);
      return { holds: state === is, observed: `it is ${state}` };
    }),
  isImmediate: true,
};

function stateOf({ disabled, inert }: Located, { checked, focused }: Readout, asked: ElementState): string {
  if (asked === 'focused') return focused ? 'focused' : 'not focused';
  if (asked === 'enabled' || asked === 'disabled') return disabled ? 'disabled' : inert ? 'not a control' : 'enabled';
  return checked === undefined ? 'not something that can be checked' : checked ? 'checked' : 'unchecked';
}
