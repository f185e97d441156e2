// Words after a clause that change nothing about what is done. Each class is closed: any other word must be explained
// by the page, or the step stops.

import { keysOf, mayBeButton } from './keys.ts';
import { endsName, kindsOfNoun } from './nouns.ts';
import { endsWithOpenValue, implied, isCheck, type Modifier, type Parsed, type Reader } from './parsed.ts';
import { after, before, fits, matches } from './pattern.ts';
import { statementOf } from './rules/waiting.ts';
import { TYPE } from './rules/words.ts';
import { lastBracket, type Token, textOf } from './tokens.ts';
import { isElementAction, type Option, type Reading } from './types.ts';
import { PLAIN_VERBS, verbOf } from './verbs.ts';

/** Names for the whole of what is tested. */
const THE_UI = '[the] (webui|web ui|web-ui|ui|gui|user interface|web interface)';
export const NON_PLACE = `(on|in|using|via|through|from|of|within) ${THE_UI}|(on|in|within) (the|this|my|your) [current|same|web] (page|webpage|screen|browser|browser window|app|application|site|website)|in [a] [web] browser|in (chrome|chromium)|of the (app|application|site|website)`;
const DEVICE = '(with|using) (the|your|my) mouse|(on|from|using|with) [the|your|my] keyboard';
const AGAIN = 'again|once again|once more|one more time|a second time|as expected|as usual|as before|, please';
export const WHEN_READY = "[you are|you're] (done|finished|ready|prompted|asked)";
/** These also end names, as in "Buy now", so they count only where the name is surely over. */
const ADVERB = `once|one time|now|first|too|as well|please|manually|directly|immediately|quickly|successfully|when ${WHEN_READY}`;
/** Nothing else is done in any case. */
const NOTHING_ELSE =
  'without (filling|entering|typing|selecting|choosing|changing|making|resolving|checking|accepting|adding|uploading|providing) {thing}';
const RESULT = '[,] so [that]|[,] such that|, which|(.|,|-|–|—|;) this [will]';
/** Words that bring in a condition, a further action or a count. */
const MAY_CHANGE_MEANING = /^(and|then|but|,|;|:|\.|&|if|unless|until|when|once|only|after|before|while|twice|times)$/;

export function isPlainAside(tokens: Token[]): boolean {
  return !tokens.some(
    ({ word }, at) => MAY_CHANGE_MEANING.test(word) && !(word === 'if' && tokens[at - 1]?.word === 'see'),
  );
}

export const withRemark: Modifier = (tokens, read) => {
  for (const { head, result } of remarksIn(tokens)) {
    const clauses = readWithout(head, tokens, read);
    // A result that quotes the page or gives a number is worth checking, and one that says "should" must be.
    const isOwed = result?.some(({ word }) => /^(should|must)$/.test(word));
    const isExact = result?.some(({ quoted, word }) => quoted || /^\p{Sc}?\d/u.test(word));
    const check = result && (isOwed || isExact) && statementOf(result);
    if (clauses && check) return [...clauses, implied(check)];
    if (clauses && !isOwed && !(result && isCheck(clauses.at(-1)))) return clauses;
  }
  return undefined;
};

interface Remark {
  head: Token[];
  /** What the remark says will happen. */
  result?: Token[];
}

function remarksIn(tokens: Token[]): Remark[] {
  const isClick = /^(click|tap|press|hit|submit)$/.test(tokens[0]?.word ?? '');
  const isByKey = /^(press|hit|use|type|enter)$/.test(tokens[0]?.word ?? '');
  const byDevice = tokens.at(-1)?.word !== 'keyboard' || isByKey ? before(DEVICE, tokens) : undefined;
  const afterName = before(`[,] (${ADVERB}${isClick ? `|${NOTHING_ELSE}` : ''})`, tokens);
  const [{ head: again, place = [] } = {}] = matches(`{head} (${AGAIN}) [{place}]`, tokens).filter(
    (slots) => !slots.place || /^(\(|in|on|at|next|under|from|to)$/.test(slots.place[0]?.word ?? ''),
  );
  // "Try again" is a button, and "Password again" a field beside "Password".
  const isNamedAgain =
    again && !endsName(again) && (/^(try|play|start)$/.test(again.at(-1)?.word ?? '') || fits(`${TYPE} {rest}`, again));
  const heads = [
    beforeAlternative(tokens),
    before(`[,] (${NON_PLACE})`, tokens),
    byDevice,
    tokens.some(({ quoted }) => quoted) ? before('[,] for (example|instance)', tokens) : undefined,
    isNamedAgain ? undefined : again && [...again, ...place],
    afterName && isOver(afterName) && isPlainAside(tokens.slice(afterName.length + 2)) ? afterName : undefined,
    withoutInnerUi(tokens),
  ];
  const results = matches(`{head} (${RESULT}) {result}`, tokens)
    .filter(
      ({ head = [], result = [] }) =>
        head.at(-1)?.word !== ',' && result[0]?.word !== 'that' && isResult(result, tokens.at(-result.length - 1)),
    )
    .map(({ head = [], result }) => ({ head, result }));
  return [...heads.flatMap((head) => (head ? [{ head }] : [])), ...results, ...bracketRemarks(tokens)];
}

/** "The plants in the UI are sorted", "'x' is shown on the web UI dialog". */
function withoutInnerUi(tokens: Token[]): Token[] | undefined {
  const [{ head, tail = [] } = {}] = matches(`{head} (on|in) ${THE_UI} {tail}`, tokens);
  const isOfPlace = /^(dialog|popup|form)$/.test(tail[0]?.word ?? '');
  return head && [...tokens.slice(0, head.length + (isOfPlace ? 2 : 0)), ...tail];
}

function isOver(head: Token[]): boolean {
  const last = head.at(-1)?.word ?? '';
  return (
    endsName(head) || (last === 'submit' && head.length === 1) || (keysOf(last) !== undefined && !mayBeButton(last))
  );
}

/** In "Press Enter or click Go", either will do, so the first is taken. */
function beforeAlternative(tokens: Token[]): Token[] | undefined {
  const [{ head, other = [] } = {}] = matches('{head} [,] or [just|simply] (click|tap|press|hit|use) {other}', tokens);
  return head && isPlainAside(other) ? (before(',', head) ?? head) : undefined;
}

/** "which opens the menu", "so that the menu opens". `link` is the word before it. */
function isResult(result: Token[], link: Token | undefined): boolean {
  const hasOwnSubject = /^(the|it|its|an?|you|i|we|all|no|)$/.test(result[0]?.word ?? '-') && result.length > 1;
  const isClause = /^(so|that)$/.test(link?.word ?? '')
    ? hasOwnSubject
    : verbOf((after('will|should', result) ?? result)[0]) !== undefined;
  return isClause && isPlainAside(result);
}

/** A bracket that says what will happen, offers another way, or is a remark by itself. */
function bracketRemarks(tokens: Token[]): Remark[] {
  const { head = [], inner = [], tail = [] } = lastBracket(tokens) ?? {};
  if (head.length === 0) return [];
  const outer = [...head, ...tail];
  if (
    fits(
      `${AGAIN}|${NON_PLACE}|see [the] (attached [screen|screenshot|image|video|file]|screenshot|attachment|video)`,
      inner,
    )
  )
    return [{ head: outer }];
  // A name is matched whole, so another name needs no ruling out.
  const isOtherName = inner.length === 2 && inner[0]?.word === 'not' && inner[1]?.quoted;
  if (isOtherName && head.some(({ quoted }) => quoted) && !head.some(({ text }) => text === inner[1]?.text))
    return [{ head: outer }];
  if (tail.length > 0 || !isPlainAside(inner)) return [];
  // What the writer means to do later is no part of this step.
  const isForLater = fits("(we'll|i'll|you'll|(we|i|you) (will|can)) {plan} (later|afterwards) [on]", inner);
  if (isForLater && endsName(head)) return [{ head }];
  // After a text to search for, a bracket has no elements to tell apart.
  if (
    head[0]?.word === 'search' &&
    head.length <= 3 &&
    head.at(-1)?.quoted &&
    /^(the|an?)$/.test(inner[0]?.word ?? '') &&
    kindsOfNoun(inner.at(-1)?.word ?? '').length === 0
  )
    return [{ head }];
  if (inner[0]?.word === 'or' && (verbOf(inner[1]) || /^(the|via)$/.test(inner[1]?.word ?? ''))) return [{ head }];
  const effect = after('this|which|it', inner) ?? inner;
  // "(Reports)" and "(orders table)" tell one element from another, and have no verb.
  const verb = /^\p{Ll}/u.test(effect[0]?.text ?? '') ? verbOf(effect[0]) : undefined;
  const isVerb =
    verb?.form === 'present' &&
    effect.length > 1 &&
    (PLAIN_VERBS.has(verb.base) || /^(the|an?|it|your|all)$/.test(effect[1]?.word ?? ''));
  const isEffect = isVerb || (effect !== inner && isResult(effect, undefined));
  const isStatement =
    /^(the|an?)$/.test(inner[0]?.word ?? '') &&
    fits('{thing} [should|will] (open|opens|appear|appears|close|closes)', inner) &&
    !inner.some(({ word }) => /^(that|which|one)$/.test(word));
  // "Save (opens in a new tab)" may be the link's own name, which `readWithout` keeps.
  return isEffect || isStatement ? [{ head, result: inner }] : [];
}

/**
 * The clause without its remark. The remark may yet be the end of a name, as in "Click Open in browser", so an element
 * with the longer name is looked for first. In text to type that has no quotes, it is a part of the text.
 */
export function readWithout(head: Token[], tokens: Token[], read: Reader): Parsed[] | undefined {
  const clauses = read(head);
  const [only, ...more] = clauses ?? [];
  if (!only || more.length > 0) return clauses;
  const remark = tokens.filter((token) => !head.includes(token));
  const isNeverText =
    fits(`(on|in|using) ${THE_UI}`, remark) || (only.options[0]?.type === 'search' && fits(NON_PLACE, remark));
  if (endsWithOpenValue(only) && !isNeverText && only.tokens.at(-1) === head.at(-1)) return undefined;
  const mayBeName = only.options.some((option) => isElementAction(option) || option.type === 'type');
  const [whole] = (mayBeName && read(tokens)) || [];
  // "Click OK to confirm" and "Press the back button in the browser" need their last words.
  if (whole?.options.some(({ type }) => /^(dialog|history)$/.test(type))) return undefined;
  const words = textOf(remark);
  const hasRemark = ({ name, scope }: Reading): boolean =>
    Boolean(name?.includes(words) || (scope && hasRemark(scope)));
  const verbatim = (whole?.options ?? []).filter(isElementAction).flatMap((option): Option[] => {
    const isOtherAction = only.options.every(
      ({ type }) => type === 'type' || (type === 'upload' && option.type === 'upload'),
    );
    const readings = option.target.readings.filter((reading) => isOtherAction || hasRemark(reading));
    return readings.length > 0 ? [{ ...option, target: { ...option.target, readings }, isVerbatim: true }] : [];
  });
  const longerOnto = (whole?.options ?? []).flatMap((option) =>
    option.type === 'drag' ? option.onto.readings.filter(hasRemark) : [],
  );
  const options = only.options.map((option) =>
    option.type === 'drag'
      ? { ...option, onto: { ...option.onto, readings: [...longerOnto, ...option.onto.readings] } }
      : option,
  );
  return [{ ...only, options: [...verbatim, ...options] }];
}
