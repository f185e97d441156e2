import { parseTarget } from '../language/parse.ts';
import type { Check, Target } from '../language/types.ts';
import { fillIn, type Lookup } from '../language/variables.ts';
import type { WrittenCheck } from './schema.ts';

const TAGS =
  'a|abbr|address|article|aside|audio|b|blockquote|body|button|canvas|caption|code|dd|details|dialog|div|dl|dt|em|fieldset|figcaption|figure|footer|form|h[1-6]|header|i|iframe|img|input|label|legend|li|main|mark|menu|nav|ol|option|output|p|pre|progress|section|select|small|span|strong|summary|svg|table|tbody|td|textarea|tfoot|th|thead|time|tr|ul|video';
const SIMPLE_SELECTOR = new RegExp(
  `^(${TAGS}|[a-z]+(-[a-z\\d]+)+|\\*|[>+~]|(${TAGS}|[a-z]+(-[a-z\\d]+)+|\\*)?([.#][a-z_\\\\-]|\\[|::?[a-z]).*),?$`,
);

/** A `selector_hint` is CSS when it is written like CSS. A bare word such as `summary` is tried both ways. */
export function targetOfHint(hint: string, lookup: Lookup): Target {
  const filled = fillIn(hint, lookup);
  const words = filled
    .replace(/\[.*?\]|\(.*?\)/g, '[]')
    .replace(/[>+~]/g, ' $& ')
    .replace(/,/g, ', ')
    .trim()
    .split(/\s+/);
  const isCss = words.every((word) => SIMPLE_SELECTOR.test(word.replace(/[.#][A-Z]/g, '.a')));
  if (!isCss) return parseTarget(hint, lookup);
  const mayBeWords = /^(address|caption|code|details|dialog|menu|progress|summary|time|[a-z]+(-[a-z]+)+)$/.test(filled);
  return { phrase: filled, css: filled, readings: mayBeWords ? parseTarget(hint, lookup).readings : [] };
}

/** A variable's value makes no sense in the check that uses it. */
export class UnusableValue extends Error {}

/** A suite file's check, with its variables filled in. */
export function bindCheck(written: WrittenCheck, lookup: Lookup): Check {
  const fill = (text: string): string => fillIn(text, lookup);
  const usable = (text: string, form: RegExp): string => {
    if (form.test(fill(text))) return fill(text);
    throw new UnusableValue(`${text} is '${fill(text)}'`);
  };
  // Every page contains the empty text.
  const filled = (text: string): string => usable(text, /\S/);
  const maybe = (text: string | undefined): string | undefined => text && filled(text);
  const target = (hint: string): Target => targetOfHint(hint, lookup);
  const place = (hint: string | undefined): Target | undefined => (hint ? target(hint) : undefined);
  switch (written.kind) {
    case 'url':
      return { kind: 'url', pathIs: maybe(written.path_is), contains: maybe(written.contains) };
    case 'visible_text':
      return {
        kind: written.kind,
        contains: maybe(written.contains),
        equals: maybe(written.equals),
        target: place(written.selector_hint),
      };
    case 'absent_text':
      return { kind: written.kind, anyOf: written.any_of.map(filled), target: place(written.selector_hint) };
    case 'element_visible':
    case 'element_absent':
      return { kind: written.kind, target: target(written.selector_hint) };
    case 'field_value':
      return { kind: written.kind, target: target(written.selector_hint), equals: fill(written.equals) };
    case 'count':
      return {
        kind: written.kind,
        target: target(written.selector_hint),
        equals: Number(usable(written.equals, /^\d+$/)),
      };
    case 'element_state':
      return { kind: written.kind, target: target(written.selector_hint), is: written.is };
    case 'download':
      return { kind: written.kind, name: fill(written.name), contains: maybe(written.contains) };
    case 'no_console_errors':
    case 'no_failed_requests':
      return { kind: written.kind, ignore: (written.ignore ?? []).map(fill).filter(Boolean) };
  }
}

/** Stands for a missing `assert`. The assertion's id is made from it, so its form is fixed. */
export function describeCheck({ kind, ...fields }: WrittenCheck): string {
  const values = Object.entries(fields)
    .filter(([key]) => key !== 'ignore')
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return [kind, ...values.flatMap(([, value]) => value)].join(' ');
}
