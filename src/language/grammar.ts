import { isReloadKey } from './keys.ts';
import {
  anyOfKind,
  check,
  choose,
  click,
  described,
  deselect,
  fill,
  fillNamedByWords,
  fillUnnamed,
  isAddress,
  isOneAim,
  pause,
  press,
  set,
  toggle,
  upload,
  withKind,
} from './meanings.ts';
import type { Match, Rule } from './rule.ts';
import { CLIPBOARD } from './rules/clipboard.ts';
import { WIDGETS } from './rules/widgets.ts';
import { named, within } from './target.ts';
import type { Action } from './types.ts';

const CLICK = '(click|tap|press|hit|push|left-click|single-click|activate) [on]';
const TYPE =
  '(type|enter|write|input|put|insert|paste|provide|key in|type in|fill in|fill out|fill|supply|(start|begin) (typing|to type|entering))';
const INTO = '(into|in to|in|inside|on|to|as|for|under|at)';
const PICK = '(select|choose|pick)';
const OPEN =
  '(open|open up|go to|go back to|return to|visit|navigate to|browse to|load|head to|go on to|start (at|on|from)|go)';
const DIALOG =
  "[the|that|this] [browser|browser's|native|javascript] (dialog|dialogue|alert|confirm|confirmation|prompt|popup|pop-up|modal|warning) [dialog|box|prompt|popup|message|window]";
const FOR_PURPOSE =
  '[in order] to (open|close|see|show|view|continue|proceed|go|submit|save|confirm|finish|start|add|remove|delete|expand|reveal|log|sign|send|get|search|dismiss|cancel) [{aim}]';
const TAB = '(tab|window|browser tab|popup window|pop-up window)';
const LOG_IN = '(log in|login|log-in|sign in|signin|sign-in|log on|authenticate)';
const EXPECT = '(expect|verify|assert|ensure|make sure|validate|observe|wait (for|until|till)) [that|to see]';

const NAVIGATION: Rule<Action>[] = [
  {
    pattern: '(reload|refresh) [[the|this] [current] (page|browser|tab)]',
    means: () => ({ type: 'history', move: 'reload' }),
  },
  {
    // A key reaches only the page, never the browser around it.
    pattern: '(press|hit|push) {keys} [to (reload|refresh) [the page]]',
    means: (m) => isReloadKey(m.text('keys')) && { type: 'history', move: 'reload' },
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
    pattern: `${OPEN} [the] [url|address|page|link|path] {value} [page|in the browser]|(${OPEN}|launch) {page} at {value}`,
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
    pattern:
      '(choose to (stay|leave)|[choose to] (stay on|leave) [the|this] page|stay) [(when|if) (asked|prompted)]|confirm leaving [the page]',
    means: (m) => [click(m.rest(0).text('rest')), { type: 'dialog', accept: !m.said('stay'), isLeavePrompt: true }],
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
    means: (m) => check(m, m.firstWord),
  },
  {
    pattern: '(check|confirm) {statement}',
    means: (m) => {
      const statement = check(m);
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
    pattern: '{aim} by (clicking|tapping) [on] {target}',
    means: (m) => isOneAim(m) && { type: 'click', target: m.target() },
  },
  {
    pattern: 'select all [[the] text] in {target}',
    means: (m) => m.said('text') && { type: 'press-in', target: m.target(), keys: 'ControlOrMeta+a' },
  },
  { pattern: '(fill [in|out]|complete) the form with {target} {value}', means: fillNamedByWords },
  {
    pattern: `(press|hit|push|tap) [the] {keys} [key|keys|shortcut] [(in|on|inside) {target}] [${FOR_PURPOSE}]|{aim} by (pressing|hitting) [the] {keys} [key]`,
    means: press,
  },
  {
    pattern: `(clear|empty|erase|wipe|blank) [out] [[the] (text|contents|content|value) (in|of|from)] {target}|(delete|remove) [the] (text|contents|value) (in|of|from) {target}|leave {target} (empty|blank)`,
    means: (m) => ({ type: 'fill', target: m.target(), value: '' }),
  },
  { pattern: `(append {value} to|add {value} to the end of) {target}`, means: (m) => fill(m, true) },
  {
    pattern:
      '(fill [in|out]|populate|complete|replace [[the] (text|contents|value) (in|of)]|overwrite|answer|update) {target} [in|out] with {value}',
    means: (m) => fill(m),
  },
  {
    pattern: `(set|change|update|edit|adjust) [[the] value of] {target} [from {old}] (back to|to|as|=) {value}|answer {value} (to|for) {target}`,
    means: set,
  },
  { pattern: `${TYPE} {value} ${INTO} {target}`, means: (m) => fill(m) },
  { pattern: `${TYPE} {target} (:|=|as|with) {value}`, means: (m) => fill(m) },
  { pattern: 'use {value} (as|for) {target}', means: (m) => m.isLiteral('value') && fill(m) },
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
    means: (m) =>
      !/^(that|if|whether) |\b(is|are) (correct|right|ok|fine|valid)$/i.test(m.text('target')) &&
      toggle(m.target(), true),
  },
  {
    pattern: 'mark {target} [as] (done|complete|completed|finished)',
    means: (m) => [toggle(m.target(), true), toggle(within(anyOfKind('checkbox'), m.tokens('target'), 'near'), true)],
  },
  { pattern: 'enable {target}', means: (m) => toggle(m.target(), true) },
  { pattern: 'disable {target}', means: (m) => toggle(m.target(), false) },
  { pattern: '(toggle|flip) {target}', means: (m) => toggle(m.target()) },
  {
    pattern: `(${PICK}|${CLICK}) {choice} (from|in) [the] (suggestions|suggestion list|list of suggestions|autocomplete [list|suggestions]|options|results)`,
    means: (m) => [
      { type: 'choose', target: withKind(m.target('choice'), 'option') },
      { type: 'choose', target: m.target('choice') },
    ],
  },
  { pattern: `${PICK} {all}`, means: choose },
];

const BY_HANDLE = '(by|using|with) (its|the) [drag] (handle|grip)';
const DRAG = `(drag [and drop]|drag-and-drop|drop|move) {target} [${BY_HANDLE}] [and drop it|over]`;
const SIDE = /\b(above|before|below|after) /;

function drag(m: Match, side?: 'before' | 'after'): Action | undefined {
  const isCutShort = [m.text('target'), m.text('onto')].some((words) =>
    / (and drop it|(by|using|with) (its|the) (drag )?(handle|grip)|to|just|directly)$|^(just |right |directly )?(above|before|below|after) /.test(
      words,
    ),
  );
  const isDirection = side && / (up|down|right)$/.test(m.text('target'));
  return isCutShort || isDirection
    ? undefined
    : { type: 'drag', target: m.target(), onto: m.target('onto'), ...(side && { side }) };
}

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
      '(hover [[the|your] (mouse|pointer|cursor)] [over|on|above]|mouse over|mouseover|point (at|to)|(move|put|rest) [the] (mouse|pointer|cursor) (over|to|onto|on)) {target}',
    means: (m) => ({ type: 'hover', target: m.target() }),
  },
  {
    pattern: `${DRAG} (to|onto|on to|into|on|over|in|on top of) {onto} [${BY_HANDLE}]`,
    // "Drag A in the list above B" has no destination "the list above B".
    means: (m) => (m.said('to') || m.said('onto') || m.said('into') || !SIDE.test(m.text('onto'))) && drag(m),
  },
  {
    pattern: `${DRAG} [up] [to] [just|right|directly] (above|before|in front of) {onto} [${BY_HANDLE}]`,
    means: (m) => drag(m, 'before'),
  },
  {
    pattern: `${DRAG} [down] [to] [just|right|directly] (below|after|under|beneath|behind) {onto} [${BY_HANDLE}]`,
    means: (m) => drag(m, 'after'),
  },
  {
    pattern:
      'scroll (up|down) (in|inside|within) {within}|scroll {within} (up|down)|scroll ([back] [up] to the top (of|in) {within}|{within} [back] to the top)',
    means: (m) => {
      const to = m.said('top') ? 'top' : m.said('up') ? 'up' : 'down';
      const isArea = m
        .target('within')
        .readings.some(({ kind }) => /^(list|section|table|dialog|sidebar|menu|column)$/.test(kind ?? ''));
      const isNamed = /^\P{Ll}/u.test(m.text('within'));
      return (isArea || isNamed) && { type: 'scroll', to, within: m.target('within') };
    },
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
      'scroll [down|up] to [the (bottom|end) of] {target}|scroll {target} (into view|to the (bottom|end))|scroll [down|up] until ({target} (is (visible|shown)|appears)|(you|i) (see|reach) {target})',
    means: (m) => ({ type: 'reveal', target: m.target() }),
  },
  {
    pattern: 'focus [on] {target}|click (into|in|inside) {target}',
    means: (m) => ({ type: 'focus', target: m.target() }),
  },
  { pattern: `${OPEN} [the] {target} (page|screen|view)`, means: (m) => ({ type: 'visit', target: m.target() }) },
  {
    // What a click is for says nothing about its target.
    pattern: `${CLICK} {target} ${FOR_PURPOSE}`,
    means: (m) =>
      isOneAim(m) &&
      /^(|x|button|link|icon|tab)$/.test(m.tokens('target').at(-1)?.word ?? '-') && {
        type: 'click',
        target: m.target(),
      },
  },
  { pattern: '(expand|unfold) {target}', means: (m) => ({ type: 'click', target: m.target(), outcome: 'expanded' }) },
  { pattern: 'collapse {target}', means: (m) => ({ type: 'click', target: m.target(), outcome: 'collapsed' }) },
  {
    pattern: `(${CLICK}|follow|${OPEN}|switch to) {target}`,
    means: (m) => ({ type: 'click', target: m.target() }),
  },
  {
    pattern: '(accept|agree to) {target}',
    means: (m) =>
      toggle(
        { ...m.target(), readings: m.target().readings.map((reading) => ({ ...reading, described: true })) },
        true,
      ),
  },
  {
    pattern: '(close|dismiss) {place}',
    means: (m) =>
      m.target('place').readings.some(({ kind }) => kind) && [
        ...['Close', 'Dismiss'].map(
          (name): Action => ({ type: 'click', target: within(named(name), m.tokens('place')), outcome: 'closed' }),
        ),
      ],
  },
];

/**
 * Everything that a clause can say. The first rule that makes sense of the words is taken, so narrow rules come first.
 */
export const GRAMMAR: Rule<Action>[] = [
  ...NAVIGATION,
  ...DIALOGS,
  ...WAITING,
  ...GOALS,
  ...WIDGETS,
  ...CLIPBOARD,
  ...KEYBOARD,
  ...CHOICES,
  ...POINTER,
  {
    pattern: '{statement}',
    means: (m) => !/^(expect|verify|assert|ensure|wait)\b/i.test(m.text('statement')) && check(m),
  },
];
