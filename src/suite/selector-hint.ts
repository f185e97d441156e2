import { parseTarget } from '../language/parse.ts';
import type { Target } from '../language/types.ts';
import { fillIn, type Lookup } from '../language/variables.ts';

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
