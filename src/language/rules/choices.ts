// Lists, checkboxes and files.

import { anyOfKind, type Meaning, sequence, toggle, unlessNamed, withKind } from '../meanings.ts';
import { nounsOf } from '../nouns.ts';
import { quotedPath } from '../paths.ts';
import type { Match, Rule } from '../rule.ts';
import { hasKind, targetOf, within } from '../target.ts';
import { splitList, textOf } from '../tokens.ts';
import type { Action, Option } from '../types.ts';
import { ordinalOf } from '../vocabulary.ts';
import { menuButton } from './widgets.ts';
import { CLICK, PICK } from './words.ts';

const FILE = '([the|a] (file|files)|(the|a|an) (image|document|photo|picture)) [named|called] [:]';
const THE_DISK =
  '[the|my|your] [local] (computer|machine|disk|hard drive|file system|filesystem|file (picker|chooser|dialog))';

export const CHOICES: Rule<Meaning>[] = [
  { pattern: `(${PICK}|upload|attach) [${FILE}] {files} [file] from ${THE_DISK}`, means: upload },
  {
    pattern: `(upload|attach) [${FILE}] {files} [file] [(to|into|in|as|for|using|via|through|with|on) {target}]`,
    means: upload,
  },
  { pattern: `${PICK} [the] (file|files) {files} ((in|for|as) {target}|to upload)`, means: upload },
  { pattern: '(deselect|unselect) {values} (from|in) {target}', means: deselect },
  {
    pattern:
      '(uncheck|untick|un-check|un-tick|unmark|deselect|unselect|de-select|(turn|switch|toggle) off) {target}|(turn|switch|toggle) {target} [to] off|(leave|keep) {target} (unchecked|unticked)|mark {target} as unchecked',
    means: (m) => !m.text('target').endsWith(' to') && toggle(m.target(), false),
  },
  {
    pattern:
      '(check [off]|tick [off]|(turn|switch|toggle) on|put a (check|tick|checkmark|check mark) (in|on)) {target}|(turn|switch|toggle) {target} [to] on|(leave|keep) {target} (checked|ticked)|mark {target} as checked',
    means: (m) =>
      !/^(that|if|whether) |\b(is|are) (correct|right|ok|fine|valid)$| to$/i.test(m.text('target')) &&
      toggle(m.target(), true),
  },
  {
    pattern: 'mark {target} [as] (done|complete|completed|finished)',
    means: (m) => [toggle(m.target(), true), toggle(within(anyOfKind('checkbox'), m.tokens('target'), 'near'), true)],
  },
  { pattern: 'enable {target}', means: (m) => toggle(m.target(), true) },
  { pattern: 'disable {target}', means: (m) => toggle(m.target(), false) },
  {
    pattern: 'toggle [back] to {target}',
    means: (m) => m.tokens('target').some(({ quoted }) => quoted) && { type: 'choose', target: m.target() },
  },
  { pattern: '(toggle|flip) {target}', means: (m) => toggle(m.target()) },
  {
    pattern: `(${PICK}|${CLICK}) {choice} (from|in) [the] (suggestions|suggestion list|list of suggestions|autocomplete [list|suggestions]|options|results)`,
    means: (m) => [
      { type: 'choose', target: withKind(m.target('choice'), 'option') },
      { type: 'choose', target: m.target('choice') },
    ],
  },
  {
    pattern: `${PICK} {choice} from {menu} (of|for|in|on) {place}`,
    means: (m) => {
      const button = hasKind(m.target('place'), /^(row|item)$/) && menuButton(m);
      return button && sequence({ type: 'click', target: button }, { type: 'choose', target: m.target('choice') });
    },
  },
  {
    pattern: `${PICK} {path} [(from|in) {place}]`,
    means: (m) => {
      // A list may have options such as 'Books > Travel'.
      const isMenu = !m.has('place') || /\b(menu|menu bar|navigation|sidebar)$/.test(m.text('place'));
      const [whole] =
        isMenu && m.isLiteral('path') && /[>→›»]/.test(m.text('path')) ? m.rest(0).split('rest', `${PICK} {all}`) : [];
      return (
        whole &&
        quotedPath(
          m.tokens('path'),
          choose(whole).filter(({ target }) => target.readings.length > 0),
          m.tokens('place'),
        )
      );
    },
  },
  {
    pattern: `${PICK} [the] {rank} (option|item|value|entry|suggestion|result|product) (from|in) {target}`,
    means: (m) => {
      const ordinal = ordinalOf(m.text('rank'));
      const isClosedList = /\b(drop-? ?down|select|combo ?box)\b/i.test(m.text('target'));
      if (!ordinal || !isClosedList) return undefined;
      const option = {
        phrase: `the ${m.text('rank')} option`,
        readings: [{ kind: 'option', noun: 'option', ordinal } as const],
      };
      return sequence({ type: 'click', target: m.target() }, { type: 'choose', target: option });
    },
  },
  { pattern: `${PICK} {all}`, means: (m) => severalBoxes(m) ?? choose(m) },
];

export function upload(m: Match): Action | undefined {
  const files = m.values('files');
  if (!files?.every((file) => /\.\w+$|^\$\{/.test(file) && !/ (to|into|in|as|for) /.test(file))) return undefined;
  return {
    type: 'upload',
    files,
    target: m.has('target') ? m.target() : { ...anyOfKind('field'), phrase: 'a file field' },
  };
}

function deselect(m: Match): Action[] | undefined {
  const values = m.values('values');
  const box = toggle(within(m.target('values'), m.tokens('target')), false);
  return values && [{ type: 'select', target: m.target(), values, deselect: true }, box];
}

/** "Select Milk, Sugar" is one option, as "Leeds, UK" is, or else a checkbox for each name. */
function severalBoxes(m: Match): Meaning | undefined {
  const names = splitList(m.tokens('all'));
  const isPlain = names
    .flat()
    .every(({ word }) => /^\p{L}+$/u.test(word) && !/^(from|in|as|for|on|under|of)$/.test(word));
  if (names.length < 2 || !isPlain || !names.every((name) => /^\p{Lu}/u.test(textOf(name)))) return undefined;
  const whole = choose(m).filter(({ target }) => target.readings.length > 0);
  return unlessNamed(
    whole.map((option) => ({ ...option, isLikeliest: true })),
    names.map((name) => [toggle(targetOf(name), true)]),
  );
}

type Choice = Option & { type: 'choose' | 'select' | 'toggle' };

/** "Select X from Y" may be a list's option, a radio button in a group, or one label with "from" in it. */
function choose(m: Match): Choice[] {
  const whole = m.target('all');
  const among = (isScoped: boolean): Choice => ({
    type: 'choose',
    target: { ...whole, readings: whole.readings.filter(({ scope }) => Boolean(scope) === isScoped) },
  });
  // A row is selected by its checkbox, if it has one.
  if (/^the (row |.* row$)|^row /i.test(m.text('all')))
    return [
      { type: 'toggle', target: within(anyOfKind('checkbox'), m.tokens('all')), on: true },
      among(false),
      among(true),
    ];
  // A list comes before an option in it, since the list is what the sentence names and what is remembered.
  const lists = [...listFirst(m), ...valueFirst(m)];
  const isInArea = lists.length > 0 && lists.every(({ isVerbatim }) => isVerbatim);
  return [among(false), ...lists, { ...among(true), ...(isInArea && { isLikeliest: true }) }];
}

/** "Choose size Large", "Select the colour 'Red' in the form", "Select Country as 'Ghana'". Not "Choose New York". */
function listFirst(m: Match): Choice[] {
  const pattern = '{target} [:|as|=] {value} [(in|on|inside|under) {place}]';
  return (m.tokens('all').length > 12 ? [] : m.split('all', pattern)).flatMap((split) => {
    const words = split.tokens('target').filter(({ word }, at) => at > 0 || !/^(the|an?)$/.test(word));
    const isLinked = split.said(':') || split.said('as') || split.said('=');
    const isLabel = words.every(
      ({ word, quoted }) => (quoted && isLinked) || (/^[\p{L}-]+$/u.test(word) && !NOT_A_LABEL.test(word)),
    );
    const isNoun = /^\p{Ll}+$/u.test(textOf(words));
    const isPair =
      m.tokens('all').length === 2 || (split.tokens('value').length === 1 && /^\p{Lu}/u.test(split.text('value')));
    const isValue =
      split.isLiteral('value') ||
      (!split.has('place') && (isLinked ? split.said(':') || FIELD_FIRST.test(textOf(words)) : isNoun && isPair));
    // In "the radio button 'Red'" and "'Red' from the list", the noun is no list's name.
    const kinds = nounsOf(words.slice(-1)).map(({ kind }) => kind);
    const isKind = kinds.some((kind) => kind !== 'item') && !(isLinked && kinds.includes('list'));
    const isInList = split.has('place') && hasKind(split.target('place'), /^(list|field)$/);
    if (words.length === 0 || words.length > 4 || !isLabel || !isValue || isInList) return [];
    if (isKind && !(isNoun && m.tokens('all').length === 2)) return [];
    const inPlace = (target: Choice['target']): Choice['target'] =>
      split.has('place') ? within(target, split.tokens('place')) : target;
    const select: Choice = { type: 'select', target: inPlace(split.target()), values: [split.text('value')] };
    return isLinked ? [select, { type: 'choose', target: inPlace(within(split.target('value'), words)) }] : [select];
  });
}

const NOT_A_LABEL =
  /^(from|in|as|for|on|under|to|and|or|not|but|except|the|one|any|all|first|last|value|named|called|labell?ed|with)$/;
const FIELD_FIRST =
  /^(country|state|city|gender|language|category|type|status|role|size|colou?r|title|currency|priority)$/i;

function valueFirst(m: Match): Choice[] {
  const pattern = '[the] [option|value] {value} [option|options|value] (from|in|as|for|on|under) {target}';
  return m.split('all', pattern).flatMap((split) => {
    const [one, several] = [split.value(), split.values('value')];
    // "Best value" is one name.
    const isCutShort =
      /^(options|value)$/.test(m.tokens('all')[split.indexOf('value') + split.tokens('value').length]?.word ?? '') &&
      !split.tokens('value').at(-1)?.quoted;
    if ((one === undefined && !several) || isCutShort) return [];
    // Unquoted, "Trinidad and Tobago" is one option or two. The list decides.
    const select: Choice = {
      type: 'select',
      target: split.target(),
      values: one === undefined ? (several ?? []) : [one],
    };
    // "The checkbox for 'Ann'" and "the Save button in the dialog" are controls, and no options.
    if (split.tokens('value').at(-1)?.word && /(^| )(button|link|check ?box|tab|icon)$/.test(one ?? ''))
      return [{ ...select, isVerbatim: true }];
    const isInArea =
      hasKind(select.target, /^(dialog|sidebar|header|footer|tab|row|section)$/) &&
      !hasKind(select.target, /^(list|field)$/);
    const inGroup = (): Choice => ({ type: 'choose', target: within(split.target('value'), split.tokens('target')) });
    return split.said('as')
      ? [select, inGroup()]
      : [{ ...select, ...(isInArea && !several?.[1] && { isVerbatim: true }) }];
  });
}
