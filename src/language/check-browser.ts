// Statements about the browser: which page is open, its address and title, the clipboard, downloads and the console.
import type { Predication } from './check-clause.ts';
import { REQUEST_PHRASES } from './check-requests.ts';
import { SCREENSHOT_PHRASES } from './check-screenshots.ts';
import {
  allOf,
  denial,
  hasLiteral,
  isAbout,
  PAGE,
  PERSON,
  type Reader,
  read,
  SHOWN,
  textTestOf,
} from './check-words.ts';
import { fits } from './pattern.ts';
import { hasClauseWord } from './prose.ts';
import type { Rule } from './rule.ts';
import { checkValue } from './subject.ts';
import { isLiteral, type Token, textOf } from './tokens.ts';
import type { AddressTest, Check, CheckOf } from './types.ts';

const IS = '(is|are|to be|should be|must be|will be|gets|has been|was|were)';
const CONSOLE = '[the] [browser|js|javascript|developer] console';
const ADDRESS = "[the] [current|page|page's|browser] (url|address|path|location|address bar) [path|of the page]";
export const TITLE =
  "[the] ((page|page's|tab|document|browser|window|browser tab) title|pagetitle|title of (the|this) (page|tab|document))";
const SENT = '(redirected|taken|sent|navigated|directed|transferred|forwarded|brought|returned|routed|led)';

/** These need no subject and verb. */
export const BROWSER_PHRASES: Rule<Check>[] = [
  ...REQUEST_PHRASES,
  ...SCREENSHOT_PHRASES,
  {
    pattern: `[there (are|should be)] no [browser] (console|javascript|js) errors [[${IS}] (logged|${SHOWN})|[should] (appear|occur)]|[there (are|should be)|[i] [should] see] no [javascript|js] errors [${IS} (logged|${SHOWN})|[should] appear] (in|on|to) ${CONSOLE}|${CONSOLE} [should] (has|have|shows|show|contains|contain) no errors`,
    means: () => ({ kind: 'no_console_errors', ignore: [] }),
  },
  {
    pattern: '[there are] no failed [network] requests|no [network] (request|requests) [should] (fail|fails|failed)',
    means: () => ({ kind: 'no_failed_requests', ignore: [] }),
  },
  {
    pattern: `[a|the] download [of|named|called] {value}|[a|the] [file] [named|called] {value} [file] (${IS} downloaded|(to|should) download|downloads)`,
    means: (m) => /^\S+\.\S+$|\*/.test(m.value() ?? '') && { kind: 'download', name: m.value() ?? '' },
  },
  {
    pattern: `${ADDRESS} [containing] {value}`,
    means: (m) => {
      const test = m.said('containing')
        ? partOfAddress('contains', m.tokens('value'))
        : wholeAddress(m.tokens('value'));
      return test && { kind: 'url', ...test };
    },
  },
];

function addressIn(tokens: Token[]): string | undefined {
  const last = tokens.slice(-1);
  const isIntroduced = fits('[the|a] [url|address|path|page|link|text|value|word|string|exactly]', tokens.slice(0, -1));
  return last.length > 0 && isIntroduced ? textOf(last) : undefined;
}

function partOfAddress(key: keyof AddressTest, tokens: Token[]): AddressTest | undefined {
  // "The URL contains the id" describes the part.
  const value = tokens.length === 1 || hasLiteral(tokens) ? addressIn(tokens) : undefined;
  return value ? { [key]: value } : undefined;
}

export function wholeAddress(tokens: Token[]): AddressTest | undefined {
  const value = addressIn(tokens) ?? '';
  if (/^(\/|https?:|\$\{)\S*$/.test(value)) return { pathIs: value };
  if (/^(mailto:|tel:|#)\S+$/.test(value)) return { endsWith: value };
  return /^[\w./-]+\.(html?|php|aspx?|jsp|pdf)$/.test(value) ? { endsWith: `/${value}` } : undefined;
}

/** What "is '/cart'", "contains 'cart'" or "ends with '/7'" asks of an address. */
export function addressTestOf({ verb, word, rest }: Predication): AddressTest | undefined {
  const after = /^(with|in|to)$/.test(rest[0]?.word ?? '') ? rest.slice(1) : rest;
  if (verb === 'contain' || verb === 'have' || /^include/.test(word)) return partOfAddress('contains', rest);
  if (verb === 'end') return partOfAddress('endsWith', after);
  if (verb === 'start') return partOfAddress('startsWith', after);
  return /^(be|equal|match|lead|show)$/.test(verb) ? wholeAddress(after) : undefined;
}

export const address: Reader = (clause) => {
  const test = addressTestOf(clause);
  const url = test && ({ kind: 'url', ...test, ...denial(clause) } as const);
  if (!url || isAbout(ADDRESS, clause)) return url;
  return read("{name} (page|page's) (url|address)", clause.subject, (m) => allOf([pageGuard(m.tokens('name')), url]));
};

export const title: Reader = (clause) => {
  const stated = (own: Predication): Check | undefined => {
    const test = textTestOf(own);
    return test && { kind: 'title', ...test, ...denial(clause) };
  };
  if (isAbout(TITLE, clause))
    return stated({ ...clause, rest: clause.rest.slice(clause.rest[0]?.word === 'called' ? 1 : 0) });
  if (clause.verb === 'have' && isAbout(PAGE, clause))
    return read('[the|a] title [of] {value}', clause.rest, (m) =>
      stated({ ...clause, verb: 'be', rest: m.tokens('value') }),
    );
  if (clause.verb === 'be' && isAbout(PAGE, clause) && clause.rest[0]?.word === 'titled')
    return stated({ ...clause, rest: clause.rest.slice(1) });
  return read('the {name} page title|[the] title of [the] {name} page', clause.subject, (m) =>
    allOf([pageGuard(m.tokens('name')), stated(clause)]),
  );
};

/** Words that say which page is meant only to someone who knows what came before. */
const NO_PAGE_NAME =
  /^(same|correct|right|next|previous|first|second|last|new|other|another|current|expected|appropriate|original|blank|empty|error|whole|entire|web|in|on|of|for|with|from|no|\d+)$/;

function pageCalled(written: Token[]): CheckOf<'page'> | undefined {
  const tokens = /^(the|an?|my|your|his|her|their)$/.test(written[0]?.word ?? '') ? written.slice(1) : written;
  const [first] = tokens;
  const isNoName = ({ word, text }: Token): boolean => NO_PAGE_NAME.test(word) && !/^\p{Lu}/u.test(text);
  const isEnough =
    first &&
    tokens.length <= 5 &&
    !hasClauseWord(tokens) &&
    !isNoName(first) &&
    !tokens.some(({ word }) => word === 'the');
  if (!isEnough || (tokens.length === 1 && NO_PAGE_NAME.test(first.word))) return undefined;
  const [literal, ...more] = tokens.filter((token) => token.quoted);
  if (more.length > 0 || (literal && tokens.length > 2) || /^(this|that)$/.test(first.word)) return undefined;
  const name = (literal?.text ?? textOf(tokens)).replace(/ (page|screen)$/i, '');
  const isName = hasLiteral(tokens) || (/^\p{Lu}/u.test(first.text) && !first.startsSentence);
  return name.trim() ? { kind: 'page', name, ...(isName && { isName }) } : undefined;
}

export function pageGuard(name: Token[]): Check | undefined {
  const page = pageCalled(name);
  return page && { ...page, isGuard: true };
}

/** "The Orders page", "the homepage" or "the '/orders' page". With `mayBeBare`, also "the dashboard" and "/orders". */
export function pageOf(tokens: Token[], clause: Pick<Predication, 'isDenied'>, mayBeBare = false): Check | undefined {
  const named = (name: Token[]): Check | undefined => {
    const url = wholeAddress(name);
    const page = url ? ({ kind: 'url', ...url } as const) : pageCalled(name);
    return page && { ...page, ...denial(clause) };
  };
  const isLowerCase = /^\p{Ll}/u.test(tokens.at(-1)?.text ?? '');
  if (fits('[the|my] homepage', tokens)) return { kind: 'page', name: 'home', ...denial(clause) };
  if (isLowerCase && fits('(the|my) dashboard', tokens)) return named(tokens);
  return (
    read('{name} (page|screen) [itself]|[the|a] (page|screen) [named|called|titled] {literal}', tokens, (m) =>
      m.has('name') ? named(m.tokens('name')) : m.isLiteral('literal') && named(m.tokens('literal')),
    ) ?? (mayBeBare && !/^(page|screen|tab|window)$/.test(tokens.at(-1)?.word ?? '') ? named(tokens) : undefined)
  );
}

export const onPage: Reader = (clause) => {
  const { subject, verb, word, rest, hasAuxiliary } = clause;
  const isPerson = isAbout(PERSON, clause);
  const isAnyone = subject.length <= 3 && !hasLiteral(subject) && !/^(link|button)$/.test(subject.at(-1)?.word ?? '');
  const arrived = (pattern: string, mayBeBare: boolean): Check | undefined =>
    read(pattern, rest, (m) =>
      pageOf(
        m.tokens('page'),
        clause,
        mayBeBare || isLiteral(m.tokens('page')) || wholeAddress(m.tokens('page')) !== undefined,
      ),
    );
  // "Navigate to X" and "the user returns to X" are things to do.
  const isOrder = verb === 'lead' || /^navigate/.test(word);
  if ((verb === 'land' || verb === 'lead') && (isOrder ? hasAuxiliary && isPerson : isAnyone))
    return arrived('[me|us|the user] [back] (to|on|at) {page}', true);
  const isShown =
    (/^(appear|open|show|load)$/.test(verb) && rest.length === 0) ||
    (verb === 'be' && fits(`${SHOWN}|open|opened|loaded`, rest));
  if (isShown) return pageOf(subject, clause);
  if (verb !== 'be') return undefined;
  if (isAbout('[the] (page|screen)', clause)) {
    const url = wholeAddress(rest);
    if (url) return { kind: 'url', ...url, ...denial(clause) };
  }
  // "The e-mail is sent to Ada" is about no page.
  const isSent =
    isPerson || isAbout(PAGE, clause) || (isAnyone && /^(redirected|navigated)$/.test(rest[0]?.word ?? ''));
  const stays =
    isPerson || (isAnyone && /^(remain|stay)/.test(word) && /^(page|itself)$/.test(rest.at(-1)?.word ?? ''));
  return (
    (isSent && arrived(`${SENT} [back] (to|on) {page}`, true)) ||
    (stays && arrived('[back|landed] (on|at) {page}', isPerson && subject.length > 0)) ||
    (isPerson && arrived('in {page}', false))
  );
};

const CLIPBOARD = '[the|my] clipboard';

export const clipboard: Reader = (clause) => {
  if (isAbout(`${CLIPBOARD} [text|content|contents]`, clause)) {
    if (clause.verb === 'be' && fits('empty', clause.rest)) return { kind: 'clipboard', equals: '', ...denial(clause) };
    const test = textTestOf(/^hold/.test(clause.word) ? { ...clause, verb: 'be' } : clause);
    return test && { kind: 'clipboard', ...test, ...denial(clause) };
  }
  const isCopied = clause.verb === 'be' && fits(`(copied to|in|on) ${CLIPBOARD}`, clause.rest);
  const equals = isCopied && hasLiteral(clause.subject) ? checkValue(clause.subject) : undefined;
  return equals !== undefined && { kind: 'clipboard', equals, ...denial(clause) };
};
