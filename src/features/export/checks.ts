// The code for each kind of check.

import type { Check, Target } from '../../language/types.ts';
import { block, call, type Helper, list, NotExportable, object, type Variables } from './code.ts';
import { likelyReadings, locatorsFor } from './locators.ts';

const MATCHERS = {
  checked: 'toBeChecked()',
  unchecked: 'toBeChecked({ checked: false })',
  focused: 'toBeFocused()',
};

/** `count` is the expression for a count that comes from a variable. */
export function checkCode(check: Check, variables: Variables, count?: string): string[] {
  const text = (value: string | undefined): string | undefined => (value === undefined ? value : variables.code(value));
  const texts = (values: string[]): string => list(values.map((value) => variables.code(value)));
  const awaited = (name: Helper, ...args: (string | undefined)[]): string[] => [`await ${call(name, ...args)};`];
  switch (check.kind) {
    case 'url':
      return awaited(
        'expectUrl',
        object({ pathIs: text(check.pathIs), contains: text(check.contains), endsWith: text(check.endsWith) }),
      );
    case 'title': {
      const title = check.contains ? call('containing', text(check.contains)) : text(check.equals ?? '');
      return [`await expect(page).toHaveTitle(${title});`];
    }
    case 'visible_text': {
      const where = check.target && textReaderCode(check.target, variables);
      return [
        ...(check.contains ? awaited('expectText', text(check.contains), where) : []),
        ...(check.equals === undefined && check.contains
          ? []
          : awaited('expectExactText', text(check.equals ?? ''), where)),
      ];
    }
    case 'absent_text':
      return awaited(
        check.eventually ? 'expectTextGone' : 'expectNoText',
        texts(check.anyOf),
        check.target && textReaderCode(check.target, variables),
      );
    case 'element_visible':
      return awaited('expectVisible', ...locatorsFor(check.target, 'present', variables));
    case 'element_absent':
      return awaited('expectCount', '0', ...locatorsFor(check.target, 'absent', variables));
    case 'count':
      if (check.bound) throw new NotExportable(`only \`run\` counts with '${check.bound}'`);
      return awaited('expectCount', count ?? String(check.equals), ...locatorsFor(check.target, 'present', variables));
    case 'field_value':
      return awaited(
        'expectValue',
        `await ${call('find', ...locatorsFor(check.target, 'field', variables))}`,
        text(check.equals),
      );
    case 'message':
      throw new NotExportable(`only \`run\` recognises ${check.tone} messages; quote the text`);
    case 'element_state': {
      if (check.is === 'expanded' || check.is === 'collapsed')
        throw new NotExportable(`only \`run\` tells what is ${check.is}`);
      const locators = /checked/.test(check.is)
        ? locatorsFor(check.target, 'toggle', variables)
        : locatorsFor(check.target, 'state', variables);
      const target = `await ${call('find', ...locators)}`;
      if (check.is === 'enabled' || check.is === 'disabled')
        return awaited('expectEnabled', target, String(check.is === 'enabled'));
      return [`await expect(${target}).${MATCHERS[check.is]};`];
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

/** An expression for whether the check passes at its first try, once the page is idle. */
export function conditionCode(check: Check, variables: Variables): string {
  if (check.kind === 'element_visible' || check.kind === 'element_absent') {
    const isShown = `await ${call('isShown', ...locatorsFor(check.target, 'present', variables))}`;
    return check.kind === 'element_visible' ? isShown : `!(${isShown})`;
  }
  return block('await passesNow(async () =>', checkCode(check, variables), '})').join('\n');
}

export function labelsOf(target: Target): string[] {
  return target.readings.flatMap(({ name, kind, scope, ordinal }) =>
    name && !kind && !scope && !ordinal ? [name] : [],
  );
}

export function textReaderCode(target: Target, variables: Variables): string {
  const labels = labelsOf({ ...target, readings: likelyReadings(target) }).map((label) => variables.code(label));
  return call('textReader', list(locatorsFor(target, 'area', variables)), labels.length > 0 ? list(labels) : undefined);
}
