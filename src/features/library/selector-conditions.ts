// The conditions in a selector that a replacement must meet too: a state, or the text or key of one item. Pure.
// They are found by patterns, not by a CSS parser, since XPath and Playwright's engines have the same conditions.
import type { ElementSnapshot } from '../../matching/description.ts';
import { squash } from '../../matching/match.ts';
import { QUOTED, unquoted } from './selector-words.ts';

const STATE_WORD =
  'active|selected|current|ready|loaded|hydrated|open|show|visible|enabled|disabled|done|completed|valid|invalid|error|success|danger|warning|failed';
const STATE = new RegExp(
  String.raw`:(enabled|disabled|checked|focus|hover|valid|invalid)|\bnot\(|[[@](aria-(busy|selected|checked|pressed|expanded|current|disabled|invalid|hidden)|disabled|checked|selected|pressed|expanded|open|data-(state|status|ready|loaded|hydrated))\b|\.(?!(btn|button)-\w)([\w-]+[-_])?(${STATE_WORD})(?![\w-])`,
);
const CLASS_VALUE = new RegExp(String.raw`[[@]class\s*(?:[*^$~|]?=|,)\s*(${QUOTED}|[\w-]+)`, 'g');
/** An attribute's value in CSS or XPath, an engine's argument, any other quotation, or an id. */
const VALUE = new RegExp(
  String.raw`(?:[[@](?<attribute>[\w:-]+)\s*(?:[*^$~|]?=|,)\s*(?<value>${QUOTED}|[^\]\s)]+))|(?:^|>>)\s*(?<engine>text|id|data-[\w-]+)=(?<argument>${QUOTED}|(?:(?!>>).)+)|(?<text>${QUOTED})|#(?<id>[\w-]+)`,
  'g',
);
const MARKUP_ATTRIBUTE = /^(class|type|role|style|tabindex|formcontrolname|data-action|(ng|v|x|wire)[-:].*)$/i;
const ID_ATTRIBUTE = /^(id|for|(data-)?(test|cy|qa|automation)[\w-]*)$/i;

export interface ItemCondition {
  text: string;
  /** An id or an attribute's value, which the page need not show. */
  isKey: boolean;
  /** It is in the part of the selector that names the container. */
  isOfContainer: boolean;
}

/** A selector such as `button:enabled` is also a check. Healing it to an element without that state would hide a failure. */
export function asksForState(selector: string): boolean {
  const withClasses = selector.replace(CLASS_VALUE, (_, names: string) =>
    unquoted(names).replace(/^|\s+/g, ' .').concat(' '),
  );
  return STATE.test(withClasses.replace(new RegExp(QUOTED, 'g'), '""'));
}

/** The texts and keys by which a selector picks one item, as "Bob" and 42 do. Classes, types and the like do not count. */
export function itemConditionsIn(selector: string, within = ''): ItemCondition[] {
  return [...selector.trim().matchAll(VALUE)].flatMap(({ index, groups = {} }) => {
    const { attribute = groups.id ? 'id' : groups.engine, value = groups.argument ?? groups.text ?? groups.id } =
      groups;
    const text = unquoted(value?.trim() ?? '').replace(/^\/(.*)\/[a-z]*$/, '$1');
    const isOfContainer = index < within.length;
    // A number in the element's own id is most often a counter. In a container's it is the item's key.
    const isMarkup =
      MARKUP_ATTRIBUTE.test(attribute ?? '') ||
      (ID_ATTRIBUTE.test(attribute ?? '') && !(isOfContainer && /\d/.test(text)));
    return isMarkup ? [] : [{ text, isKey: /^(id$|data-)/.test(attribute ?? ''), isOfContainer }];
  });
}

/** Whether the snapshot has the condition's text, in the element or its row. Matching the snapshot then enforces it. */
export function isRemembered({ text, isKey }: ItemCondition, { element, shared }: ElementSnapshot): boolean {
  const row = shared.includes('row') ? undefined : element.row;
  if (isKey && row && !row.includes('…')) return true;
  const { name, testId, id, field, href, alt, title, placeholder } = element;
  return [name, testId, id, field, href, alt, title, placeholder, row].some(
    (known) => known && squash(known).includes(squash(text)),
  );
}
