// Addresses, history, tabs and frames.

import { isAddress } from '../addresses.ts';
import { isReloadKey } from '../keys.ts';
import { type Meaning, sequence } from '../meanings.ts';
import { guardsFor } from '../page-guard.ts';
import type { Match, Rule } from '../rule.ts';
import { named } from '../target.ts';
import { CLICK, OPEN } from './words.ts';

const TAB = '(tab|window|browser tab|browser window|popup window|pop-up window)';
const BROWSERS = "[the] (browser|browser's)";
const SITE = '(app|application|site|website|web site|web app)';
const ADDRESS_NOUN = `[the] [following] [url|address|page|web page|webpage|link|path|route|${SITE} [url]] [:|-|–]`;

function address(m: Match): Meaning | undefined {
  const [only, ...more] = m.tokens('value');
  const written = only?.address ?? only?.text.replace(/^<(https?:.*)>$/, '$1') ?? '';
  return more.length === 0 && isAddress(written) ? { type: 'open', address: written } : undefined;
}

export const NAVIGATION: Rule<Meaning>[] = [
  {
    pattern: `(reload|refresh|hard (reload|refresh)|hard-refresh) [[the|this|your|my] [current|web|browser] (page|webpage|browser|tab|window|screen)] [:]|(${CLICK}|use) ${BROWSERS} (reload|refresh) [button]`,
    means: () => ({ type: 'history', move: 'reload' }),
  },
  {
    pattern: '(reload|refresh) {page}',
    means: (m) => {
      const [guard] = (m.tokens('page')[0]?.word === 'the' && guardsFor(m.tokens('page'))) || [];
      return guard && sequence(guard.options, { type: 'history', move: 'reload' });
    },
  },
  {
    // A key reaches only the page, never the browser around it.
    pattern: '(press|hit|push) {keys}',
    means: (m) => isReloadKey(m.text('keys')) && { type: 'history', move: 'reload' },
  },
  {
    pattern: `(go|navigate|move) (back|backward|backwards) [a page|one page|to [the] previous (page|screen)|in [the] (browser|history)|(with|using) ${BROWSERS} back button]|(return|go|navigate) to [the] previous page|(${CLICK}|use) (${BROWSERS} back [button|arrow]|[the] back (button|arrow) (of|in|on) the browser)`,
    means: () => ({ type: 'history', move: 'back' }),
  },
  {
    pattern: `(go|navigate|move) forward [a page|one page|in [the] (browser|history)]|(${CLICK}|use) ${BROWSERS} forward [button|arrow]`,
    means: () => ({ type: 'history', move: 'forward' }),
  },
  {
    pattern: `(switch|go|move|change) to [the] (new|newest|newly opened|opened|second|last|next) ${TAB}|switch to [the] (popup|pop-up)|(follow|wait for|expect) (the|a) new ${TAB} [to open]`,
    means: () => ({ type: 'tab', move: 'newest' }),
  },
  {
    pattern: `(switch|go|return) [back] to [the] (first|original|main|parent) ${TAB}`,
    means: () => ({ type: 'tab', move: 'first' }),
  },
  {
    pattern: `(switch|go|come|return) [back] to [the] (previous|other|old) ${TAB}|switch back|switch tabs`,
    means: () => ({ type: 'tab', move: 'previous' }),
  },
  { pattern: `close [the|this] [new|current|second] ${TAB}`, means: () => ({ type: 'tab', move: 'close' }) },
  {
    // The browser is open already, and every step looks into every frame.
    pattern:
      '(open|launch|start) (the|a|your|my) [web] browser|(open|launch) browser|switch (out of [the|all] (frame|frames|iframe|iframes)|[back] to [the] (default|main) (content|frame))',
    means: () => ({ type: 'settle' }),
  },
  {
    pattern: `(${OPEN}|launch) [the] (home page|homepage|home|start page|front page|landing page|main page|${SITE} [url|home page|homepage]|base url)`,
    means: (m) => {
      const start = { type: 'open', address: '' } as const;
      // With a capital, "Home" is what a link says, and it need not lead to the base URL.
      const isName = m.rest(0).tokens('rest').at(-1)?.text === 'Home';
      return isName ? [{ type: 'visit', target: named('Home'), isVerbatim: true }, start] : start;
    },
  },
  {
    pattern: `(${OPEN}|launch|access|browse|navigate|move to|hit) ${ADDRESS_NOUN} {value} [page|url|${SITE}|in the browser]|(${OPEN}|launch) {page} (at|:) {value}`,
    means: (m) => (!m.said('hit', 0) || m.said('url')) && address(m),
  },
  {
    pattern: `(${OPEN}|launch) {page}`,
    means: (m) => {
      // "Go to the admin page (/admin)", with or without the brackets.
      const [noun, last] = m.tokens('page').slice(-2);
      const isNamed = /^(page|app|site|website)$/.test(noun?.word ?? '') && m.tokens('page').length <= 5;
      if (isNamed && last && /^(https?:|\/)/.test(last.text) && !m.said('and') && !m.said('in'))
        return { type: 'open', address: last.text };
      const [open, inner, close] = m.tokens('page').slice(-3);
      const isPlain = !m.tokens('page').some(({ word }) => /^(and|,|then)$/.test(word));
      const isBracketed = open?.word === '(' && close?.word === ')' && /^(https?:|\/)/.test(inner?.text ?? '');
      return isPlain && isBracketed && inner && { type: 'open', address: inner.text };
    },
  },
  {
    pattern: '(enter|type|paste) [the] [url|address] {value} (in|into) the [browser] (address|url) bar',
    means: address,
  },
];
