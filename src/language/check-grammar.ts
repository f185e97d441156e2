import { absent, control, counted, opened, present, title } from './check-meanings.ts';
import { applyRules, type Match, type Rule } from './rule.ts';
import { checkTarget, checkValue } from './subject.ts';
import type { Token } from './tokens.ts';
import type { Check, ElementState } from './types.ts';

const IS = '(is|are|to be|should be|must be|will be|gets|becomes|to become|has been|was|stays|remains) [now|still]';
const IS_NOT =
  "((is|are) (not|no longer)|isn't|aren't|not to be|to not be|to no longer be|(should|must) (not|no longer) be|shouldn't be)";
const DOES_NOT =
  "(does not|doesn't|do not|don't|should not|shouldn't|must not|not to|to not|no longer|should no longer)";
const SHOWN = '(shown|visible|displayed|present|showing|there|listed)';
const ON_PAGE = '[[anywhere] on [the] (page|screen)|anywhere|anymore|any more]';
const APPEARS = `(${IS} ${SHOWN}|[to|should|must] (appear|appears|show up|shows up|exist|exists))`;
const IS_ABSENT = `(${IS_NOT} ${SHOWN}|${IS} (hidden|absent|missing|invisible)|${DOES_NOT} (appear|appears|show|exist|exists))`;
const GOES = `(${IS} (gone|removed|dismissed)|[to|should|must|has] (disappear|disappears|disappeared|vanish|vanishes|go away|goes away))`;
const OPENS = `(${IS} (open|opened)|[to|should|must] (open|opens))`;
const CLOSES = `(${IS} closed|${IS_NOT} (open|opened)|[to|should|must] (close|closes))`;
const CONTAINS =
  '[to|should|must] (contain|contains|include|includes|show|shows|display|displays|say|says|mention|mentions|list|lists|read|reads|have [the] text|has [the] text)';
const CONTAIN = '(contain|contains|include|includes|show|shows|display|displays|say|mention|list)';
const EQUALS = `(${IS}|[to|should|must] (equal|equals))`;
const PAGE = '[the] (page|screen)';
const ADDRESS = '[the] [current|page] (url|address|path|location)';
const WE = '[i|we|you|[the] user|[the] customer|[the] browser]';
const SEES = `${WE} [should|can|to|must] (see|sees)`;

const BOUND =
  '[exactly|only|just|at least|at most|no (more|fewer|less) than|(more|fewer|less) than|up to] {count} [or (more|fewer|less)]';

const STATES: [string, ElementState, ElementState | undefined][] = [
  ['enabled|clickable', 'enabled', 'disabled'],
  ['disabled|greyed out|grayed out', 'disabled', 'enabled'],
  ['checked|ticked|selected|on|switched on|turned on', 'checked', 'unchecked'],
  ['unchecked|unticked|unselected|off|switched off|turned off', 'unchecked', 'checked'],
  ['expanded', 'expanded', 'collapsed'],
  ['collapsed', 'collapsed', 'expanded'],
  ['focused|focussed', 'focused', undefined],
];

/** Statements about the page. The first rule that makes sense of the words is taken. */
const RULES: Rule<Check>[] = [
  {
    pattern: `[there are] no [browser] (console|javascript|js) errors [${IS} (logged|${SHOWN})]|no errors in the console`,
    means: () => ({ kind: 'no_console_errors', ignore: [] }),
  },
  {
    pattern: '[there are] no failed [network] requests|no [network] (request|requests) (fail|fails|failed)',
    means: () => ({ kind: 'no_failed_requests', ignore: [] }),
  },
  {
    pattern: `[a|the] download [of|named|called] {value}|[a|the] [file] [named|called] {value} (${IS} downloaded|to download|downloads)`,
    means: (m) => /^\S+\.\S+$|\*/.test(m.value() ?? '') && { kind: 'download', name: m.value() ?? '' },
  },
  {
    pattern: `${ADDRESS} ([to|should|must] (contain|contains|include|includes)|containing) {value}`,
    means: (m) => partOfAddress(m) !== undefined && { kind: 'url', contains: partOfAddress(m) },
  },
  {
    pattern: `${ADDRESS} [to|should|must] (end|ends) (with|in) {value}`,
    means: (m) => partOfAddress(m) !== undefined && { kind: 'url', endsWith: partOfAddress(m) },
  },
  {
    pattern: `${ADDRESS} [${EQUALS}|[to] (change|changes) to] {value}|${WE} [am|${IS}] (on|at|(redirected|taken|sent) to) [the] {value} [page]|${WE} [to|should] (land|lands|end up|ends up) (on|at) {value}|${PAGE} ${IS} {value}`,
    means: (m) => /^(\/|https?:|\$\{)\S*$/.test(m.value() ?? '') && { kind: 'url', pathIs: m.value() },
  },
  {
    pattern: `[the] (page|tab|document|browser) title (${CONTAINS} {value}|${EQUALS} {whole})`,
    means: title,
  },
  {
    pattern: `[there (is|are|(should|must|will) be)|${SEES}|${PAGE} (shows|has|lists)] ${BOUND} {thing} [${APPEARS}] [(in|on) {place}]|{place} [to|should] (has|have|contain|contains|show|shows|list|lists) ${BOUND} {thing}`,
    means: counted,
  },
  { pattern: `{thing} ${OPENS}`, means: (m) => opened(m, true) },
  { pattern: `{thing} ${CLOSES}`, means: (m) => opened(m, false) },
  { pattern: `{thing} ${GOES} [from {place}]`, means: (m) => absent(m, true) },
  {
    pattern: `{thing} ${IS_ABSENT} (${ON_PAGE}|(in|on|from) {place})|(${PAGE}|{place}) ${DOES_NOT} ${CONTAIN} {thing}|${WE} (${DOES_NOT}|cannot|can't) (see|sees) {thing} (${ON_PAGE}|in {place})|[there (is|are|(should|must|will) be)|${SEES}|${PAGE} (shows|has|contains)] no {thing} [${APPEARS}] (${ON_PAGE}|in {place})|{place} [to|should] (shows|show|has|have|contains|contain) no {thing}|{thing} ${IS_NOT} (on ${PAGE}|in {place})`,
    means: (m) => absent(m, false),
  },
  {
    pattern: `{target} (${IS}|${IS_NOT}) (active|current)`,
    means: (m) =>
      m.tokens('target').at(-1)?.word === 'tab' && {
        kind: 'element_state',
        target: control(m),
        is: ['not', 'no', "isn't", "shouldn't"].some((word) => m.said(word)) ? 'unchecked' : 'checked',
      },
  },
  ...STATES.map(
    ([words, state, opposite]): Rule<Check> => ({
      pattern: `{target} ${IS} (${words})${opposite ? '' : '|{target} (has|to have) [the] focus'}`,
      means: (m) => ({ kind: 'element_state', target: control(m), is: state }),
    }),
  ),
  ...STATES.map(
    ([words, , opposite]): Rule<Check> => ({
      pattern: `{target} ${IS_NOT} (${words})`,
      means: (m) => opposite && { kind: 'element_state', target: control(m), is: opposite },
    }),
  ),
  {
    pattern: `{target} ${IS} (empty|blank|cleared)`,
    means: (m) => ({ kind: 'field_value', target: checkTarget(m.tokens('target')), equals: '' }),
  },
  {
    pattern: `{target} ([to|should] (have|has) [the|a] value [of]|${IS} set to) {value}|[the] value of {target} ${EQUALS} {value}|{value} ${IS} selected in {target}`,
    means: (m) => {
      const equals = checkValue(m.tokens('value'), true);
      return equals !== undefined && { kind: 'field_value', target: control(m), equals, whole: true };
    },
  },
  {
    pattern: `{thing} ${APPEARS} (${ON_PAGE}|(in|on|inside|under|below) {place})|(${PAGE}|{place}) ${CONTAINS} {thing}|(${SEES}|there (is|are|(should|must|will) be)) {thing} (${ON_PAGE}|(in|on) {place})|{thing} ${IS} (on ${PAGE}|in {place})`,
    means: (m) => present(m),
  },
  {
    pattern: `{target} ${EQUALS} {value}`,
    means: (m) => {
      const equals = checkValue(m.tokens('value'));
      return (
        equals !== undefined && { kind: 'visible_text', target: checkTarget(m.tokens('target')), equals, whole: true }
      );
    },
  },
];

/** What may follow "Expect" without being a statement: `Expect 'Saved'`, `Expect the Save button`. */
const BARE: Rule<Check>[] = [
  { pattern: `{thing} (on ${PAGE}|(in|inside|under) {place})`, means: (m) => m.isLiteral('thing') && present(m) },
  { pattern: '{thing}', means: (m) => present(m) },
];

/** Reads a statement as a check. A bare thing counts only after a verb such as "Expect". */
export function checkOf(tokens: Token[], verb?: string): Check | undefined {
  const stated = applyRules(RULES, tokens)?.meanings.find(hasUsableTarget);
  if (stated || verb === undefined) return stated;
  const bare = applyRules(BARE, tokens)?.meanings.find(hasUsableTarget);
  // What follows "Verify" is usually a clause, as in "Verify Login successful".
  const mayBeClause =
    !/^(expect|wait|see|i|you|should|)$/.test(verb) && tokens.some(({ word, text }) => word && /^\p{Ll}/u.test(text));
  const isQuoted = tokens.some((token) => token.quoted || token.variable);
  if (bare?.kind !== 'visible_text' || !mayBeClause || isQuoted) return bare;
  return tokens.length > 1 ? { guess: 'likely', ...bare } : undefined;
}

function partOfAddress(m: Match): string | undefined {
  const value = m.value();
  return m.tokens('value').some((token) => token.quoted || token.variable) || !value?.includes(' ') ? value : undefined;
}

/** A target that ends in "does not" or "the" is what is left of a sentence that its own rule refused. */
function hasUsableTarget(check: Check): boolean {
  const target = 'target' in check ? check.target : undefined;
  return !target || (target.readings.length > 0 && !/ (not|never|no longer|\w+n't)( to)?$/i.test(target.phrase));
}
