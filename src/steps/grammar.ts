import { checkOf } from './check-grammar.ts';
import { keysOf, mayBeButton } from './keys.ts';
import type { Match, Rule } from './rule.ts';
import { named, targetOf, within } from './target.ts';
import type { Action, Kind, Target } from './types.ts';
import { numberOf } from './vocabulary.ts';

const CLICK = '(click|tap|press|hit|push|left-click|single-click|activate) [on]';
const TYPE = '(type|enter|write|input|put|insert|paste|provide|key in|type in|fill in|fill|supply)';
const INTO = '(into|in to|in|inside|on|to|as|for|under|at)';
const PICK = '(select|choose|pick)';
const OPEN =
  '(open|open up|go to|go back to|return to|visit|navigate to|browse to|load|head to|go on to|start (at|on|from)|go)';
const DIALOG =
  "[the|that|this] [browser|browser's|native|javascript] (dialog|dialogue|alert|confirm|confirmation|prompt|popup|pop-up|modal|warning) [dialog|box|prompt|popup|message|window]";
const TAB = '(tab|window|browser tab|popup window|pop-up window)';
const LOG_IN = '(log in|login|log-in|sign in|signin|sign-in|log on|authenticate)';
const EXPECT = '(expect|verify|assert|ensure|make sure|validate|observe|wait (for|until|till)) [that|to see]';

const NAVIGATION: Rule<Action>[] = [
  {
    pattern: '(reload|refresh) [[the|this] [current] (page|browser|tab)]',
    means: () => ({ type: 'history', move: 'reload' }),
  },
  {
    pattern: `(go|navigate) back [a page|one page|to the previous page|in [the] (browser|history)]|(return|go) to the previous page|(${CLICK}|use) [the] (browser|browser's) back [button]`,
    means: () => ({ type: 'history', move: 'back' }),
  },
  { pattern: '(go|navigate) forward [a page|one page|again]', means: () => ({ type: 'history', move: 'forward' }) },
  {
    pattern: `(switch|go|move|change) to [the] (new|newest|newly opened|opened|second|last|next) ${TAB}|switch to [the] (popup|pop-up)|(follow|wait for|expect) (the|a) new ${TAB} [to open]`,
    means: () => ({ type: 'tab', move: 'newest' }),
  },
  {
    pattern: `(switch|go|return) [back] to [the] (first|original|main) ${TAB}`,
    means: () => ({ type: 'tab', move: 'first' }),
  },
  {
    pattern: `(switch|go|return) [back] to [the] (previous|other|old) ${TAB}|switch back|switch tabs`,
    means: () => ({ type: 'tab', move: 'previous' }),
  },
  { pattern: `close [the|this] [new|current|second] ${TAB}`, means: () => ({ type: 'tab', move: 'close' }) },
  {
    pattern: `${OPEN} [the] (home page|homepage|home|start page|front page|landing page|main page|app|application|site|website|base url)`,
    means: () => ({ type: 'open', address: '' }),
  },
  {
    pattern: `${OPEN} [the] [url|address|page|link|path] {value} [page|in the browser]|${OPEN} {page} at {value}`,
    means: (m) =>
      m.tokens('value').length === 1 && isAddress(m.text('value')) && { type: 'open', address: m.text('value') },
  },
];

const DIALOGS: Rule<Action>[] = [
  {
    pattern: `(accept|confirm|answer|fill [in]|respond to) ${DIALOG} with {value}|(${TYPE}|answer) {value} (in|into|to|at) [the] prompt [dialog|box]`,
    means: (m) => ({ type: 'dialog', accept: true, text: m.value() }),
  },
  {
    pattern: `(accept|confirm|ok|okay|approve|acknowledge|agree to|say yes to) ${DIALOG}|(accept|confirm) [it] (when|if) (asked|prompted)|(accept|confirm) it`,
    means: () => ({ type: 'dialog', accept: true }),
  },
  {
    pattern: `(dismiss|cancel|decline|reject|deny|refuse|say no to) ${DIALOG}|(cancel|decline|dismiss|say no) [it] (when|if) (asked|prompted)|(dismiss|cancel|decline) it`,
    means: () => ({ type: 'dialog', accept: false }),
  },
  {
    pattern: 'confirm|accept|cancel|dismiss',
    means: (m) => {
      const word = ['confirm', 'accept', 'cancel', 'dismiss'].find((verb) => m.said(verb)) ?? '';
      return [click(word), { type: 'dialog', accept: word === 'confirm' || word === 'accept' }];
    },
  },
  { pattern: `close ${DIALOG}`, means: () => ({ type: 'dialog', accept: false, close: true }) },
  {
    pattern: `(${CLICK}|${PICK}|answer) [the] {value} [button] (in|on|at|to) ${DIALOG}`,
    means: (m) =>
      /^(ok|yes|cancel|no)$/i.test(m.text('value')) && {
        type: 'dialog',
        accept: /^(ok|yes)$/i.test(m.text('value')),
        button: m.text('value'),
      },
  },
];

const WAITING: Rule<Action>[] = [
  { pattern: '(wait|pause|sleep) [for] {time}', means: pause },
  {
    pattern:
      'wait (for|until) [the] (page|it|everything) [to|has|is] (load|loads|loaded|finish loading|finished loading|settle|ready|be ready)',
    means: () => ({ type: 'settle' }),
  },
  {
    pattern: `(${EXPECT}|(check|confirm) (that|for|if|whether)|[i|you] [should] see [that]) {statement}`,
    means: (m) => check(m, true),
  },
  {
    pattern: '(check|confirm) {statement}',
    means: (m) => {
      const statement = check(m, false);
      // "Check Product is visible" may also be a checkbox with that label.
      const label = m.tokens('statement').some((token) => token.quoted) ? [] : [toggle(m.target('statement'), true)];
      return statement && [...label, statement];
    },
  },
];

const GOALS: Rule<Action>[] = [
  {
    pattern: `${LOG_IN} (as|with|using) [[the] (user|username|email|e-mail|account)] {user} [,] ((with|and|using) [[the] password]|/|password) {password}`,
    means: (m) => {
      const [user, password] = [m.value('user'), m.value('password')];
      const isPlain = user !== undefined && password !== undefined && !/^(the )?password /i.test(m.text('password'));
      return isPlain && (m.isLiteral('user') || !/\s/.test(user)) && { type: 'log-in', user, password };
    },
  },
  {
    pattern:
      '(search [the (site|shop|store|page|catalog|catalogue)] for|look up) {value} [(in|using|with) {target}]|search {quoted}',
    means: (m) => {
      const value = m.has('quoted') ? m.isLiteral('quoted') && m.text('quoted') : m.value();
      const isField = /\b(field|box|bar|input)$/i.test(m.text('target')) || m.isLiteral('value');
      if (!value || (m.has('target') && !isField)) return undefined;
      return { type: 'search', value, target: m.has('target') ? m.target() : described('search', 'field') };
    },
  },
  {
    pattern: 'add {thing} to [the|my] {container}',
    means: (m) =>
      // "The cheapest item" takes judgement. A name does not.
      (m.isLiteral('thing') || /^(the )?\p{Lu}/u.test(m.text('thing'))) &&
      /^(cart|basket|bag|wishlist|wish list|favourites|favorites)$/i.test(m.text('container')) && {
        type: 'click',
        target: within(named(`Add to ${m.text('container')}`), m.tokens('thing'), 'near'),
      },
  },
  {
    pattern: 'submit [it|[the] [{name}] form]|send [the] form',
    means: (m) =>
      m.text('name').toLowerCase() !== 'the' && {
        type: 'submit',
        target: m.has('name') ? within(anyOfKind('button'), m.tokens('name')) : anyOfKind('button'),
      },
  },
];

const KEYBOARD: Rule<Action>[] = [
  {
    pattern: '(press|hit|push|tap) [the] {keys} [key|keys|shortcut] [(in|on|inside) {target}]',
    means: press,
  },
  {
    pattern: `(clear|empty|erase|wipe|blank) [out] [[the] (text|contents|content|value) (in|of|from)] {target}|(delete|remove) [the] (text|contents|value) (in|of|from) {target}|leave {target} (empty|blank)`,
    means: (m) => [
      { type: 'fill', target: m.target(), value: '' },
      { type: 'click', target: named(`Clear ${m.text('target').replace(/^the /i, '')}`) },
    ],
  },
  { pattern: `(append {value} to|add {value} to the end of) {target}`, means: (m) => fill(m, true) },
  {
    pattern:
      '(fill [in|out]|populate|complete|replace [[the] (text|contents|value) (in|of)]|overwrite|answer|update) {target} with {value}',
    means: (m) => fill(m),
  },
  { pattern: `(set|change|update|edit|adjust) [[the] value of] {target} (to|as|=) {value}`, means: set },
  {
    pattern: '(slide|move|drag) {target} to {value}',
    means: (m) => /^-?\d[\d.]*%?$/.test(m.text('value')) && /slider$/i.test(m.text('target')) && fill(m),
  },
  { pattern: `${TYPE} {value} ${INTO} {target}`, means: (m) => fill(m) },
  { pattern: `${TYPE} {target} (:|=|as|with) {value}`, means: (m) => fill(m) },
  { pattern: `${TYPE} {target} {value}`, means: fillNamedByWords },
  { pattern: `${TYPE} {value}`, means: fillUnnamed },
];

const CHOICES: Rule<Action>[] = [
  {
    pattern: '(upload|attach) [[the|a] (file|files)] {files} [(to|into|in|as|for|using|via|through|with|on) {target}]',
    means: upload,
  },
  { pattern: `${PICK} [the] (file|files) {files} (in|for|as) {target}`, means: upload },
  { pattern: '(deselect|unselect) {values} (from|in) {target}', means: (m) => deselect(m) },
  {
    pattern:
      '(uncheck|untick|un-check|un-tick|deselect|unselect|(turn|switch|toggle) off) {target}|(turn|switch|toggle) {target} off',
    means: (m) => toggle(m.target(), false),
  },
  {
    pattern: '(check [off]|tick [off]|(turn|switch|toggle) on) {target}|(turn|switch|toggle) {target} on',
    means: (m) => !/\b(is|are) (correct|right|ok|fine|valid)$/i.test(m.text('target')) && toggle(m.target(), true),
  },
  {
    pattern: 'mark {target} [as] (done|complete|completed|finished)',
    means: (m) => [toggle(m.target(), true), toggle(within(anyOfKind('checkbox'), m.tokens('target'), 'near'), true)],
  },
  { pattern: 'enable {target}', means: (m) => [toggle(m.target(), true), click(`Enable ${m.text('target')}`)] },
  { pattern: 'disable {target}', means: (m) => [toggle(m.target(), false), click(`Disable ${m.text('target')}`)] },
  { pattern: '(toggle|flip) {target}', means: (m) => [toggle(m.target()), click(`Toggle ${m.text('target')}`)] },
  {
    pattern: `(${PICK}|${CLICK}) {choice} (from|in) [the] (suggestions|suggestion list|list of suggestions|autocomplete [list|suggestions]|options|results)`,
    means: (m) => [
      { type: 'choose', target: withKind(m.target('choice'), 'option') },
      { type: 'choose', target: m.target('choice') },
    ],
  },
  { pattern: `${PICK} {all}`, means: choose },
];

const POINTER: Rule<Action>[] = [
  {
    pattern: '(double-click|double click|doubleclick|dblclick|double-tap|double tap) [on] {target}',
    means: (m) => ({ type: 'click', target: m.target(), count: 2 }),
  },
  {
    pattern: '((right-click|right click|rightclick|context-click) [on]|open the context menu (of|on|for)) {target}',
    means: (m) => ({ type: 'click', target: m.target(), button: 'right' }),
  },
  {
    pattern: '(shift-click|shift+click|shift click) [on] {target}',
    means: (m) => ({ type: 'click', target: m.target(), modifier: 'Shift' }),
  },
  {
    pattern: '(ctrl-click|ctrl+click|ctrl click|control-click|cmd-click|cmd+click|command-click) [on] {target}',
    means: (m) => ({ type: 'click', target: m.target(), modifier: 'ControlOrMeta' }),
  },
  {
    pattern:
      '(hover [[the] mouse] [over|on|above]|mouse over|mouseover|point (at|to)|(move|put|rest) [the] (mouse|pointer|cursor) (over|to|onto|on)) {target}',
    means: (m) => ({ type: 'hover', target: m.target() }),
  },
  {
    pattern:
      '(drag [and drop]|drag-and-drop|drop|move) {target} [and drop it|over] (to|onto|on to|into|on|over|in) {onto}',
    means: (m) =>
      !/ and drop it$/i.test(m.text('target')) && { type: 'drag', target: m.target(), onto: m.target('onto') },
  },
  { pattern: 'scroll [back] [up] to [the] top [of the page]', means: () => ({ type: 'scroll', to: 'top' }) },
  {
    pattern: 'scroll [all the way] [down] to [the] [very] (bottom|end) [of the page]|scroll all the way down',
    means: () => ({ type: 'scroll', to: 'bottom' }),
  },
  { pattern: 'scroll [the page] down [the page|a bit|a little]', means: () => ({ type: 'scroll', to: 'down' }) },
  { pattern: 'scroll [the page] up [the page|a bit|a little]', means: () => ({ type: 'scroll', to: 'up' }) },
  {
    pattern:
      'scroll [down|up] to [the (bottom|end) of] {target}|scroll {target} (into view|to the (bottom|end))|scroll [down|up] until {target} (is (visible|shown)|appears)',
    means: (m) => ({ type: 'reveal', target: m.target() }),
  },
  {
    pattern: 'focus [on] {target}|click (into|in|inside) {target}',
    means: (m) => ({ type: 'focus', target: m.target() }),
  },
  { pattern: `${OPEN} [the] {target} (page|screen|view)`, means: (m) => ({ type: 'visit', target: m.target() }) },
  {
    pattern: `(${CLICK}|follow|${OPEN}|switch to|expand|collapse|unfold) {target}`,
    means: (m) => ({ type: 'click', target: m.target() }),
  },
  {
    pattern: '(accept|agree to) {target}',
    means: (m) => [
      click(`Accept ${m.text('target').replace(/^the /i, '')}`),
      toggle(
        { ...m.target(), readings: m.target().readings.map((reading) => ({ ...reading, described: true })) },
        true,
      ),
    ],
  },
  {
    pattern: '(close|dismiss) {place}',
    means: (m) =>
      m.target('place').readings.some(({ kind }) => kind) && [
        click(`Close ${m.text('place').replace(/^the /i, '')}`),
        ...['Close', 'Dismiss'].map(
          (name): Action => ({ type: 'click', target: within(named(name), m.tokens('place')) }),
        ),
      ],
  },
];

/** Everything that a clause can say. The first rule that makes sense of the words is taken, so narrow rules come first. */
export const GRAMMAR: Rule<Action>[] = [
  ...NAVIGATION,
  ...DIALOGS,
  ...WAITING,
  ...GOALS,
  ...KEYBOARD,
  ...CHOICES,
  ...POINTER,
  {
    pattern: '{statement}',
    means: (m) => !/^(expect|verify|assert|ensure|wait)\b/i.test(m.text('statement')) && check(m, false),
  },
];

function isAddress(text: string): boolean {
  return /^(https?:\/\/|\.{0,2}\/|[?#]|\$\{|www\.|localhost\b)|^[\w./-]+\.(html?|php|aspx?|com|org|net|io|dev|app)([/?#]|$)/i.test(
    text,
  );
}

function click(name: string): Action {
  return { type: 'click', target: named(name) };
}

function toggle(target: Target, on?: boolean): Action {
  return { type: 'toggle', target, on };
}

function described(name: string, kind: Kind): Target {
  return { phrase: `the ${name} ${kind}`, readings: [{ name, kind, described: true }] };
}

function anyOfKind(kind: Kind): Target {
  return { phrase: `the ${kind}`, readings: [{ kind }] };
}

function withKind(target: Target, kind: Kind): Target {
  return { ...target, readings: target.readings.map((reading) => ({ ...reading, kind })) };
}

function check(m: Match, afterVerb: boolean): Action | undefined {
  const found = checkOf(m.tokens('statement'), afterVerb);
  return found && { type: 'check', check: found };
}

function pause(m: Match): Action | undefined {
  const [, amount = '', unit = ''] = /^(\S+?) ?(ms|milliseconds?|s|secs?|seconds?)$/i.exec(m.text('time')) ?? [];
  const count = amount === 'a' ? 1 : numberOf(amount.toLowerCase());
  return count === undefined ? undefined : { type: 'pause', ms: /^m/i.test(unit) ? count : count * 1000 };
}

function press(m: Match): Action[] | undefined {
  const keys = keysOf(m.text('keys'));
  if (!keys) return undefined;
  const mayClick = mayBeButton(m.text('keys')) && !m.said('key');
  const button = named(m.text('keys'), 'button');
  if (!m.has('target'))
    return [...(mayClick ? [{ type: 'click', target: button } as const] : []), { type: 'press', keys }];
  const inPlace: Action[] = mayClick ? [{ type: 'click', target: within(button, m.tokens('target')) }] : [];
  return [...inPlace, { type: 'press-in', target: m.target(), keys }];
}

function fill(m: Match, append?: boolean): Action | undefined {
  const value = m.value();
  // "Enter a valid address" describes a value. Typing those words would be a guess.
  const isDescription =
    !m.isLiteral('value') && /^(an?|some|any) (valid|invalid|random|new|unique|wrong|long)\b/.test(value ?? '');
  if (value === undefined || isDescription || (m.said('in', 1) && m.tokens('value')[0]?.word === 'in'))
    return undefined;
  return { type: 'fill', target: m.target(), value, append };
}

/** "Enter the email ${email}", "Enter username 'ada'". */
function fillNamedByWords(m: Match): Action | undefined {
  const words = m.tokens('target');
  const isPlain =
    words.length <= 4 && words.every(({ word }) => /^[\p{L}-]+$/u.test(word) && !/^(and|in|text|out)$/.test(word));
  if (!isPlain || !m.isLiteral('value') || /^(the|my|your)$/i.test(m.text('target'))) return undefined;
  return { type: 'fill', target: m.target(), value: m.text('value') };
}

/** "Enter ${email}" finds its field by the variable's name. "Type 'hello'" goes where the focus is. */
function fillUnnamed(m: Match): Action | undefined {
  const variable = m.tokens('value').at(-1)?.variable;
  const value = m.value();
  if (value === undefined || (!m.said('type', 0) && !variable && !m.tokens('value').at(-1)?.quoted)) return undefined;
  if (!variable) return m.said('and') ? undefined : { type: 'type', value };
  if (m.tokens('value').length > 2) return undefined;
  const words = variable
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[\s_.-]+/);
  // ADMIN_PASSWORD is for a field called "admin password", or else "password".
  const readings = words.map((_, skipped) => ({ name: words.slice(skipped).join(' '), described: true }));
  return { type: 'fill', target: { phrase: `a field for \${${variable}}`, readings }, value };
}

function set(m: Match): Action[] | undefined {
  const value = m.value();
  if (value === undefined) return undefined;
  const isSwitch = /^(on|off|true|false|yes|no|checked|unchecked|enabled|disabled)$/i.test(value);
  return [
    { type: 'fill', target: m.target(), value },
    { type: 'choose', target: within(named(value), m.tokens('target')) },
    ...(isSwitch ? [toggle(m.target(), /^(on|true|yes|checked|enabled)$/i.test(value))] : []),
  ];
}

function upload(m: Match): Action | undefined {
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

/** "Select X from Y" may be a list's option, a radio button in a group, or one label with "from" in it. */
function choose(m: Match): Action[] {
  const options: Action[] = [{ type: 'choose', target: m.target('all') }];
  for (const split of m.split('all', '[the] [option|value] {value} [option] (from|in|as|for|on|under) {target}')) {
    const [whole, several] = [split.value(), split.values('value')];
    if (whole === undefined && !several) continue;
    // Unquoted, "Trinidad and Tobago" is one option or two. The list decides.
    options.push({ type: 'select', target: split.target(), values: whole === undefined ? (several ?? []) : [whole] });
    if (split.said('as'))
      options.push({ type: 'choose', target: within(targetOf(split.tokens('value')), split.tokens('target')) });
  }
  return options;
}
