// Says in plain words how a sentence was read, for `tracewire check`.
import { quote } from '../shared/text.ts';
import { likeliest } from './likeliest.ts';
import { isDescription, isProseName } from './prose.ts';
import { type ExpectationOf, restateCheck } from './restate-check.ts';
import { restateTarget } from './restate-target.ts';
import {
  type Action,
  type Clause,
  type ElementAction,
  isElementAction,
  type Option,
  type Reading,
  type Target,
} from './types.ts';
import { PICTURE } from './vocabulary.ts';

const UNLESS_OPEN = ', unless that page is open';

/** Undefined if a clause rests on a description, which only a model can be sure of. */
export function restateClauses(clauses: Clause[], expectationOf: ExpectationOf): string | undefined {
  const parts: (string | undefined)[] = [];
  for (let at = 0; at < clauses.length; at++) {
    const clause = clauses[at] as Clause;
    const action = mainActionOf(clause);
    parts.push(restateClause(clause, action, expectationOf));
    if (action.joinsNext) at += action.joins ?? 1;
  }
  return parts.includes(undefined) ? undefined : parts.join('; then ');
}

function restateClause(clause: Clause, action: Action, expectationOf: ExpectationOf): string | undefined {
  const words = action.type === 'check' ? restateCheck(action.check, expectationOf) : restateAction(action);
  if (!words || (isElementAction(action) && needsModel(action))) return undefined;
  if (clause.isCondition) return `${words}, or else skip the rest`;
  return clause.optional ? `${words}, if it is shown` : words;
}

/** "The price" may be a thing that the page calls otherwise, but a field or a picture is found by such words. */
function needsModel(action: ElementAction): boolean {
  const isPlain = ({ name = '', scope }: Reading): boolean => !isProseName(name) && (!scope || isPlain(scope));
  const isFoundByWords = (reading: Reading): boolean =>
    isPlain(reading) &&
    (/^(fill|select|upload|press-in|focus)$/.test(action.type) ||
      (action.type === 'toggle' && reading.described === true) ||
      reading.nameOf === 'page' ||
      PICTURE.test(reading.name ?? ''));
  return isDescription(action) && !action.target.readings.some(isFoundByWords);
}

/** The others are tried only if the page has a control of just that name. */
function mainActionOf({ options }: Clause): Option {
  return options.find((option) => !isElementAction(option)) ?? likeliest(options.filter(isElementAction));
}

/** As a field, "the title" is a name, and no heading. */
function asField(target: Target): Target {
  const readings = target.readings.filter(({ kind }) => !/^(heading|item|notice|text|image)$/.test(kind ?? ''));
  return readings.length > 0 ? { ...target, readings } : target;
}

function restateAction(action: Exclude<Action, { type: 'check' }>): string {
  const target =
    'target' in action
      ? restateTarget(/^(fill|select)$/.test(action.type) ? asField(action.target) : action.target)
      : '';
  const place = 'within' in action && action.within ? ` in ${restateTarget(action.within)}` : '';
  const texts = (values: string[]): string => values.map(quote).join(' and ');
  switch (action.type) {
    case 'click': {
      const manner = action.count
        ? 'double-'
        : action.button
          ? 'right-'
          : { Shift: 'shift-', Alt: 'alt-', ControlOrMeta: 'ctrl-', none: '' }[action.modifier ?? 'none'];
      return `${manner}click ${target}${action.outcome ? `, so that it is ${action.outcome}` : ''}`;
    }
    case 'fill':
      return action.value
        ? `${action.append ? 'append' : 'type'} ${quote(action.value)} ${action.append ? 'to' : 'into'} ${target}`
        : `clear ${target}`;
    case 'select':
      return `${action.deselect ? 'deselect' : 'select'} ${texts(action.values)} from ${target}`;
    case 'toggle':
      return `${action.on === undefined ? 'toggle' : action.on ? 'check' : 'uncheck'} ${target}`;
    case 'upload':
      return `upload ${texts(action.files)} to ${target}`;
    case 'drag':
      return `drag ${target} ${action.side ?? 'to'} ${restateTarget(action.onto)}`;
    case 'press-in':
      return `press ${action.keys} in ${target}`;
    case 'hover':
      return `hover over ${target}`;
    case 'focus':
      return action.by === 'tab'
        ? `press Tab until ${target} has the focus`
        : `${action.by ? 'click in' : 'focus'} ${target}`;
    case 'choose':
      return `choose ${target}`;
    case 'reveal':
      return `scroll to ${target}`;
    case 'visit':
      if (action.target.readings.some(({ kind }) => kind === 'button')) return `click ${target}`;
      return `follow the link to ${target}${action.unless ? UNLESS_OPEN : ''}`;
    case 'submit':
      return `submit the form with ${target}`;
    case 'open':
      return `open ${action.address || 'the base URL'}${action.unless ? UNLESS_OPEN : ''}`;
    case 'history':
      return action.move === 'reload' ? 'reload the page' : `go ${action.move}`;
    case 'press':
      return `press the key ${action.keys}`;
    case 'type':
      return `type ${quote(action.value)} where the focus is`;
    case 'scroll':
      return `scroll ${/up|down|left|right/.test(action.to) ? '' : 'to the '}${action.to}${place}`;
    case 'paginate':
      return `turn to ${typeof action.to === 'number' ? `page ${action.to}` : `the ${action.to} page`}${place}`;
    case 'dialog':
      if (action.isLeavePrompt) return `answer the prompt by ${action.accept ? 'leaving' : 'staying on'} the page`;
      return `${action.accept ? 'accept' : 'dismiss'} the dialog${action.text === undefined ? '' : ` with ${quote(action.text)}`}`;
    case 'tab':
      return action.move === 'close' ? 'close the tab' : `switch to the ${action.move} tab`;
    case 'log-in':
      return `sign in as ${quote(action.user)} with a password`;
    case 'search':
      return `search for ${quote(action.value)} with ${target}`;
    case 'click-away':
      return action.from ? `click outside ${restateTarget(action.from)}` : 'click on an empty spot';
    case 'resize':
      return `make the window ${action.width} px wide${action.height ? ` and ${action.height} px high` : ''}`;
    case 'network':
      return `take the browser ${action.isOffline ? 'offline' : 'online'}`;
    case 'pause':
      return `wait for ${action.ms / 1000} s`;
    case 'settle':
      return 'wait until the page is at rest';
  }
}
