import type { Driver } from '../../browser/driver.ts';
import type { Readout } from '../../browser/in-page/reading.ts';
import type { Located } from '../../browser/scan.ts';
import { ask } from '../../browser/toolkit.ts';
import type { CheckOf, ElementState, Target } from '../../language/types.ts';
import type { Purpose } from '../../matching/types.ts';
import { cannotTell, type Matches, matchesOf, notOnPage, observeOne, readAll } from './elements.ts';
import type { CheckHandler, Observation } from './handler.ts';

/** Each state that a readout has, with the name of its opposite. */
const OPPOSITES = [
  ['checked', 'checked', 'unchecked'],
  ['expanded', 'expanded', 'collapsed'],
  ['focused', 'focused', 'unfocused'],
  ['readOnly', 'read-only', 'editable'],
  ['required', 'required', 'optional'],
] as const;

export const elementStateCheck: CheckHandler<'element_state'> = {
  expectation: ({ target, is, howMany }) =>
    `${howMany === undefined ? '' : `${howMany || 'none'} of `}${target.phrase} to be ${is}`,
  observe: async (driver, check) => {
    const { target, is, howMany } = check;
    const isAnyMenu = target.readings.some(({ kind, name, scope }) => /menu|list/.test(kind ?? '') && !name && !scope);
    if ((is === 'expanded' || is === 'collapsed') && isAnyMenu && howMany === undefined)
      return compare(is, await ask(driver.tabs.current.mainFrame(), 'menuState'), 'expanded', 'collapsed');
    const matches = await matchesInState(driver, target, is);
    if (howMany !== undefined) return observeMany(check, matches);
    return observeOne(target, matches, (element, readout) => observeState(check, element, readout));
  },
  isImmediate: true,
};

async function matchesInState(driver: Driver, target: Target, is: ElementState): Promise<Matches> {
  const purposes: Purpose[] = /checked/.test(is)
    ? ['choose', 'thing']
    : /read-only|editable|required|optional/.test(is)
      ? ['field']
      : ['click'];
  let matches: Matches = { elements: [], count: 0 };
  for (const purpose of purposes) if (matches.count === 0) matches = await matchesOf(driver, target, purpose);
  return matches;
}

async function observeMany(check: CheckOf<'element_state'>, { elements, count }: Matches): Promise<Observation> {
  if (count === 0) return notOnPage(check.target);
  if (count > elements.length) return cannotTell(`there are ${count}, which is too many to read`);
  const seen = (await readAll(elements)).map((readout, at) => observeState(check, elements[at] as Located, readout));
  const fitting = seen.filter(({ holds }) => holds).length;
  return (
    seen.find(({ isUnsure }) => isUnsure) ?? {
      holds: fitting === (check.howMany === 'all' ? count : check.howMany),
      observed: `${fitting} of ${count} ${fitting === 1 ? 'is' : 'are'} ${check.is}`,
    }
  );
}

function observeState({ target, is }: CheckOf<'element_state'>, element: Located, readout: Readout): Observation {
  const [key, yes, no] = OPPOSITES.find(([, ...names]) => (names as string[]).includes(is)) ?? [];
  if (!key) return observeEnabled(target, is, element);
  if (key === 'focused' && element.inert && !readout.focused) return cannotTell('it is not a control');
  return compare(is, readout[key], yes, no);
}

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
