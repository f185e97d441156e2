// What the rules of grammar.ts mean, where that takes more than a line.

import { checkOf } from './check-grammar.ts';
import { keysOf, mayBeButton } from './keys.ts';
import { describesValue } from './prose.ts';
import type { Match } from './rule.ts';
import { named, targetOf, within } from './target.ts';
import type { Action, Kind, Target } from './types.ts';
import { numberOf } from './vocabulary.ts';

export function isAddress(text: string): boolean {
  return /^(https?:\/\/|\.{0,2}\/|[?#]|\$\{|www\.|localhost\b)|^[\w./-]+\.(html?|php|aspx?|com|org|net|io|dev|app)([/?#]|$)/i.test(
    text,
  );
}

export function click(name: string): Action {
  return { type: 'click', target: named(name) };
}

export function toggle(target: Target, on?: boolean): Action {
  return { type: 'toggle', target, on };
}

export function described(name: string, kind: Kind): Target {
  return { phrase: `the ${name} ${kind}`, readings: [{ name, kind, described: true }] };
}

export function anyOfKind(kind: Kind): Target {
  return { phrase: `the ${kind}`, readings: [{ kind }] };
}

export function withKind(target: Target, kind: Kind): Target {
  return { ...target, readings: target.readings.map((reading) => ({ ...reading, kind })) };
}

export function check(m: Match, verb?: string): Action | undefined {
  const found = checkOf(m.tokens('statement'), verb);
  return found && { type: 'check', check: found };
}

export function pause(m: Match): Action | undefined {
  const [, amount = '', unit = ''] =
    /^(\S+?) ?(ms|milliseconds?|s|secs?|seconds?|mins?|minutes?)$/i.exec(m.text('time')) ?? [];
  const count = amount === 'a' ? 1 : numberOf(amount.toLowerCase());
  const ms = /^min/i.test(unit) ? 60_000 : /^m/i.test(unit) ? 1 : 1000;
  return count === undefined ? undefined : { type: 'pause', ms: count * ms };
}

/** A purpose that goes on with "and" may hold a further action, which must not be skipped. */
export function isOneAim(m: Match): boolean {
  return !m.tokens('aim').some(({ word }) => /^(and|then|,|;|\.|&)$/.test(word));
}

export function press(m: Match): Action[] | undefined {
  const keys = keysOf(m.text('keys'));
  // "Press Return to start" and "Press Up to date" are buttons.
  if (!keys || !isOneAim(m) || (m.said('to') && mayBeButton(m.text('keys')) && !m.said('key'))) return undefined;
  const mayClick = mayBeButton(m.text('keys')) && !m.said('key');
  const button = named(m.text('keys'), 'button');
  if (!m.has('target'))
    return [...(mayClick ? [{ type: 'click', target: button } as const] : []), { type: 'press', keys }];
  const inPlace: Action[] = mayClick ? [{ type: 'click', target: within(button, m.tokens('target')) }] : [];
  return [...inPlace, { type: 'press-in', target: m.target(), keys }];
}

export function fill(m: Match, append?: boolean): Action | undefined {
  const value = m.value();
  // "Enter a valid address" describes a value. Typing those words would be a guess.
  const isDescription = !m.tokens('value').some(({ word }) => !word) && describesValue(value ?? '', m.text('target'));
  const isCutShort = /^(and|,)$/.test(m.tokens('value').at(-1)?.word ?? '');
  if (value === undefined || isDescription || isCutShort || (m.said('in', 1) && m.tokens('value')[0]?.word === 'in'))
    return undefined;
  return { type: 'fill', target: m.target(), value, append };
}

/** "Enter the email ${email}", "Enter username 'ada'". */
export function fillNamedByWords(m: Match): Action | undefined {
  const words = m.tokens('target');
  const isPlain =
    words.length <= 4 && words.every(({ word }) => /^[\p{L}-]+$/u.test(word) && !/^(and|in|text|out)$/.test(word));
  const isValue =
    m.isLiteral('value') ||
    (!m.said('type', 0) && /^\S*[\d@]\S*$/.test(m.text('value')) && !/^(an?|some)$/.test(words[0]?.word ?? ''));
  if (!isPlain || !isValue || /^(the|my|your)$/i.test(m.text('target'))) return undefined;
  return { type: 'fill', target: m.target(), value: m.text('value') };
}

/** "Enter ${email}" finds its field by the variable's name. "Type 'hello'" goes where the focus is. */
export function fillUnnamed(m: Match): Action | undefined {
  const variable = m.tokens('value').at(-1)?.variable;
  const value = m.value();
  if (value === undefined || (!m.said('type', 0) && !variable && !m.tokens('value').at(-1)?.quoted)) return undefined;
  if (!variable)
    return m.said('and') || (!m.isLiteral('value') && describesValue(value.split(/ (?:into|in) /)[0] ?? '', value))
      ? undefined
      : { type: 'type', value };
  if (m.tokens('value').length > 2) return undefined;
  const words = variable
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[\s_.-]+/);
  // ADMIN_PASSWORD is for a field called "admin password", or else "password".
  const readings = words.map((_, skipped) => ({ name: words.slice(skipped).join(' '), described: true }));
  return { type: 'fill', target: { phrase: `a field for \${${variable}}`, readings }, value };
}

export function set(m: Match): Action[] | undefined {
  const value = m.value();
  if (value === undefined || (!m.isLiteral('value') && describesValue(value, m.text('target')))) return undefined;
  const isSwitch = /^(on|off|true|false|yes|no|checked|unchecked|enabled|disabled)$/i.test(value);
  return [
    { type: 'fill', target: m.target(), value, commits: true },
    { type: 'choose', target: within(named(value), m.tokens('target')) },
    ...(isSwitch ? [toggle(m.target(), /^(on|true|yes|checked|enabled)$/i.test(value))] : []),
  ];
}

export function upload(m: Match): Action | undefined {
  const files = m.values('files');
  if (!files?.every((file) => /\.\w+$|^\$\{/.test(file) && !/ (to|into|in|as|for) /.test(file))) return undefined;
  return {
    type: 'upload',
    files,
    target: m.has('target') ? m.target() : { ...anyOfKind('field'), phrase: 'a file field' },
  };
}

export function deselect(m: Match): Action[] | undefined {
  const values = m.values('values');
  const box = toggle(within(m.target('values'), m.tokens('target')), false);
  return values && [{ type: 'select', target: m.target(), values, deselect: true }, box];
}

/** "Select X from Y" may be a list's option, a radio button in a group, or one label with "from" in it. */
export function choose(m: Match): Action[] {
  const whole = m.target('all');
  const among = (isScoped: boolean): Action => ({
    type: 'choose',
    target: { ...whole, readings: whole.readings.filter(({ scope }) => Boolean(scope) === isScoped) },
  });
  const options = [among(false)];
  // A row is selected by its checkbox, if it has one.
  if (/^the (row |.* row$)|^row /i.test(m.text('all')))
    return [toggle(within(anyOfKind('checkbox'), m.tokens('all')), true), ...options, among(true)];
  for (const split of m.tokens('all').length === 2 ? m.split('all', '{target} {value}') : []) {
    // "Choose size Large", but not "Choose New York".
    if (/^\p{Ll}+$/u.test(split.text('target')) && split.text('target') !== 'the')
      options.push({ type: 'select', target: split.target(), values: [split.text('value')] });
  }
  for (const split of m.split('all', '[the] [option|value] {value} [option] (from|in|as|for|on|under) {target}')) {
    const [one, several] = [split.value(), split.values('value')];
    if (one === undefined && !several) continue;
    // Unquoted, "Trinidad and Tobago" is one option or two. The list decides.
    options.push({ type: 'select', target: split.target(), values: one === undefined ? (several ?? []) : [one] });
    if (split.said('as'))
      options.push({ type: 'choose', target: within(targetOf(split.tokens('value')), split.tokens('target')) });
  }
  // A list comes before an option in it, since the list is what the sentence names and what is remembered.
  return [...options, among(true)];
}
