// The code for each kind of check.

import { placesOf } from '../../language/places.ts';
import type { AddressTest, Check, CheckOf, Target, TextOptions, TextTest } from '../../language/types.ts';
import { block, call, type Helper, list, NotExportable, object, type Variables } from './code.ts';
import { locatorsFor, type Purpose } from './locators.ts';
import { likelyReadings, warnAboutTarget } from './readings.ts';

const MATCHERS = {
  checked: 'toBeChecked()',
  unchecked: 'toBeChecked({ checked: false })',
  focused: 'toBeFocused()',
  unfocused: 'not.toBeFocused()',
  'read-only': 'toBeEditable({ editable: false })',
  editable: 'toBeEditable()',
};

const RUN_ONLY = {
  accessible: 'checks accessibility; use @axe-core/playwright',
  clipboard: 'reads the clipboard',
  every_value: 'reads every value of a list',
  number: 'compares a number',
  option: "reads a list's options",
  screenshot: "compares with a baseline; use Playwright's toHaveScreenshot",
  text_count: 'counts a text',
  texts_together: 'looks for several texts in one row',
  text_order: 'tells the order of texts',
};

export interface CheckContext {
  variables: Variables;
  warn: (message: string) => void;
}

const awaited = (name: Helper, ...args: (string | undefined)[]): string[] => [`await ${call(name, ...args)};`];

/** `count` is the expression for a count that comes from a variable. */
export function checkCode(check: Check, context: CheckContext, count?: string): string[] {
  const { variables, warn } = context;
  if ('target' in check && check.target) warnAboutTarget(check.target, warn);
  const text = (value: string | undefined): string | undefined => (value === undefined ? value : variables.code(value));
  const texts = (values: string[]): string => list(values.map((value) => variables.code(value)));
  const isDenied = 'isDenied' in check && check.isDenied;
  const isSo = isDenied ? 'false' : undefined;
  const testCode = ({ pathIs, equals, contains, startsWith, endsWith, whole }: AddressTest & TextTest): string =>
    object({
      pathIs: text(pathIs),
      equals: text(equals),
      contains: text(contains),
      startsWith: text(startsWith),
      endsWith: text(endsWith),
      whole: whole ? 'true' : undefined,
    });
  const one = (target: Target, purpose: Purpose): string =>
    `await ${call('find', ...locatorsFor(target, purpose, variables))}`;
  switch (check.kind) {
    case 'all':
      return check.checks.flatMap((part) => checkCode(part, context));
    case 'url':
      return awaited('expectUrl', testCode(check), isSo);
    case 'link_address':
      return awaited('expectLinkAddress', one(check.target, 'present'), testCode(check), isSo);
    case 'placeholder':
      return awaited('expectPlaceholder', one(check.target, 'field'), testCode(check), isSo);
    case 'page': {
      const fits = check.isGuard ? '/same|unnamed|unsure/' : isDenied && (check.isName ? '/other|unnamed/' : '/other/');
      return awaited('expectPage', text(check.name), fits || undefined);
    }
    case 'title':
      if (isDenied || check.equals === undefined) return awaited('expectTitle', testCode(check), isSo);
      return [`await expect(page).toHaveTitle(${text(check.equals)});`];
    case 'sorted': {
      if (!check.column) throw new NotExportable('only `run` tells the order of a list; name a column');
      warn("the test looks for that column in the page's one table, and fails on a list of cards");
      const options =
        check.isByValue || isDenied ? object({ isByValue: check.isByValue ? 'true' : undefined, isSo }) : undefined;
      return awaited('expectSorted', text(check.column), text(check.order) ?? (options && 'undefined'), options);
    }
    case 'accessible':
    case 'clipboard':
    case 'every_value':
    case 'number':
    case 'option':
    case 'screenshot':
    case 'text_count':
    case 'texts_together':
    case 'text_order':
      throw new NotExportable(`only \`run\` ${RUN_ONLY[check.kind]}`);
    case 'visible_text': {
      if (isDenied || (check.contains ?? check.equals) === undefined)
        throw new NotExportable('only `run` compares a value in that way; say what it is or contains');
      if (check.mayBeAnywhere)
        warn('the test fails unless the page marks that message by its name; quote only its text');
      if (check.noun) warn(`the test does not look whether the text stands under the label "${check.noun}"`);
      const options = optionsCode(check, variables);
      return [
        ...(check.contains ? awaited('expectText', text(check.contains), options) : []),
        ...(check.equals === undefined && check.contains
          ? []
          : awaited('expectExactText', text(check.equals ?? ''), options)),
      ];
    }
    case 'absent_text':
      return awaited(
        check.eventually ? 'expectTextGone' : 'expectNoText',
        texts([...check.anyOf, ...(check.shortForm ? [check.shortForm] : [])]),
        optionsCode(check, variables),
      );
    case 'element_visible': {
      const code = awaited('expectVisible', ...locatorsFor(check.target, 'present', variables));
      return mayBeNativeDialog(check.target) ? block('if (nativeDialogs.given.length === 0)', code) : code;
    }
    case 'element_absent':
      return absenceCode(check, variables);
    case 'count':
      return countCode(check, context, count);
    case 'field_value': {
      if (isDenied) throw new NotExportable('only `run` tells that a value is not held; say what it is');
      if (check.whole && check.target.readings.every(({ kind, selector }) => !kind && !selector))
        warn('the test fails if that is only a label and no field; call it a field to be sure');
      const fields = locatorsFor(check.target, 'field', variables);
      return check.equals === ''
        ? awaited(
            'expectEmpty',
            list(isArea(check.target) ? [] : fields),
            list(locatorsFor(check.target, 'area', variables)),
          )
        : awaited(
            'expectValue',
            `await ${call('find', ...fields)}`,
            text(check.equals),
            optionsCode({ whole: check.whole }, variables),
          );
    }
    case 'message':
      throw new NotExportable(`only \`run\` recognises ${check.tone} messages; quote the text`);
    case 'element_state': {
      if (check.is === 'expanded' || check.is === 'collapsed' || check.is === 'required' || check.is === 'optional')
        throw new NotExportable(`only \`run\` tells what is ${check.is}`);
      if (check.howMany !== undefined) throw new NotExportable(`only \`run\` counts what is ${check.is}`);
      const target = one(
        check.target,
        /checked/.test(check.is) ? 'toggle' : /read-only|editable/.test(check.is) ? 'field' : 'state',
      );
      if (check.is !== 'enabled' && check.is !== 'disabled') return [`await expect(${target}).${MATCHERS[check.is]};`];
      if (isArea(check.target)) throw new NotExportable(`only a control can be ${check.is}`);
      const { css, readings } = check.target;
      const isAboutControl = css || readings.some(({ noun = '', selector }) => selector || /check|tick/.test(noun));
      const options = isAboutControl ? undefined : '{ mayMeanOn: true }';
      return awaited('expectEnabled', target, String(check.is === 'enabled'), options);
    }
    case 'request_sent': {
      const wanted = object({ url: text(check.url), method: text(check.method), contains: text(check.contains) });
      return awaited('expectRequest', 'sentRequests', wanted, isSo);
    }
    case 'download':
      return awaited('expectDownload', text(check.name), text(check.contains));
    case 'no_console_errors':
    case 'no_failed_requests':
      return awaited(
        'expectNone',
        check.kind === 'no_console_errors' ? 'consoleErrors' : 'failedRequests',
        check.ignore.length > 0 ? texts(check.ignore) : undefined,
      );
  }
}

function optionsCode(
  { target, whole, isMessage, isValue, mayBeAnywhere }: TextOptions & { target?: Target },
  variables: Variables,
): string | undefined {
  if (isMessage && target && !mayBeAnywhere && !isArea(target))
    throw new NotExportable("only `run` finds a field's own message; leave the field out");
  const options = {
    where: target && textReaderCode(target, variables),
    partly: whole ? undefined : 'true',
    isMessage: isMessage && !target ? 'true' : undefined,
    isValue: isValue ? 'true' : undefined,
  };
  return Object.values(options).some(Boolean) ? object(options) : undefined;
}

/** The words say that it is a part of the page, and so no control. */
function isArea({ css, readings }: Target): boolean {
  const kinds = readings.flatMap(({ kind }) => kind ?? []);
  const isPart = (kind: string): boolean => /^(row|section|dialog|form|table|header|footer|sidebar|main)$/.test(kind);
  return !css && kinds.length > 0 && kinds.every(isPart) && readings.every(({ kind, scope }) => kind || !scope);
}

function mayBeNativeDialog({ readings }: Target): boolean {
  return readings.some(({ kind, noun, name }) => (kind === 'dialog' || noun === 'alert') && name === undefined);
}

/** Locators for the place that the target is said to be in. None if the sentence names no place. */
function placeLocators(target: Target, variables: Variables): string[] {
  const readings = placesOf({ ...target, readings: likelyReadings(target) });
  const place = { phrase: target.phrase, readings };
  // In "next to Ada", the place is a text.
  const purposes = readings.some(({ kind }) => kind) ? (['area'] as const) : (['area', 'present'] as const);
  return readings.length > 0 ? [...new Set(purposes.flatMap((purpose) => locatorsFor(place, purpose, variables)))] : [];
}

function absenceCode({ target, eventually }: { target: Target; eventually?: boolean }, variables: Variables): string[] {
  const expectNone = (of: Target): string[] => awaited('expectCount', '0', ...locatorsFor(of, 'absent', variables));
  const lines = expectNone(target);
  const places = placeLocators(target, variables);
  if (places.length > 0 && eventually) {
    // It may go away together with its place, but must then be nowhere else.
    const readings = likelyReadings(target).flatMap(({ scope, ...anywhere }) => (scope ? [anywhere] : []));
    lines.push(...block(`if (!(await ${call('isShown', ...places)}))`, expectNone({ ...target, readings })));
  } else if (places.length > 0) lines.unshift(...awaited('expectPlace', ...places));
  if (!eventually && mayBeNativeDialog(target))
    lines.push("expect(nativeDialogs.given, 'dialogs of the browser').toEqual([]);");
  if (isAnyItem(target))
    lines.push(...awaited('expectEmptyList', places.length > 0 ? call('textReader', list(places)) : undefined));
  return lines;
}

function isAnyItem(target: Target): boolean {
  const readings = likelyReadings(target);
  return (
    !target.css && readings.some(({ kind, name, scope }) => kind === 'item' && !name && scope?.relation !== 'near')
  );
}

function countCode(
  { target, equals, bound, text }: CheckOf<'count'>,
  { variables, warn }: CheckContext,
  count?: string,
): string[] {
  if (text) throw new NotExportable('only `run` knows what that noun counts; say rows or items');
  if (!count && equals === 0 && bound !== 'at least') return absenceCode({ target }, variables);
  if (isAnyItem(target)) warn('the test counts list items and cards, whatever the sentence calls them');
  const locators = locatorsFor(target, 'present', variables);
  if (bound !== 'at most')
    return awaited(bound ? 'expectAtLeast' : 'expectCount', count ?? String(equals), ...locators);
  // Finding none meets the bound too, so it needs the same proof as an absence.
  return [
    ...awaited('expectAtMost', String(equals), ...locators),
    ...block(`if (!(await ${call('isShown', ...locators)}))`, absenceCode({ target }, variables)),
  ];
}

/** An expression for whether the check passes at its first try, once the page is idle. */
export function conditionCode(check: Check, context: CheckContext): string {
  return block('await passesNow(async () =>', checkCode(check, context), '})').join('\n');
}

export function labelsOf(target: Target): string[] {
  return target.readings.flatMap(({ name, kind, scope, ordinal, selector, qualifiers }) =>
    name && !kind && !scope && !ordinal && !selector && !qualifiers ? [name] : [],
  );
}

export function textReaderCode(target: Target, variables: Variables): string {
  const labels = labelsOf({ ...target, readings: likelyReadings(target) }).map((label) => variables.code(label));
  return call('textReader', list(locatorsFor(target, 'area', variables)), labels.length > 0 ? list(labels) : undefined);
}
