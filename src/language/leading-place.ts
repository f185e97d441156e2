// A place before its clauses: "In the Billing section, click Update", "In the Name field, type Ada".

import { allOf, singleChecks } from './check-words.ts';
import { clauseOf } from './clause.ts';
import { guardsFor } from './page-guard.ts';
import { isCheck, type Parsed, type Reader } from './parsed.ts';
import { fits, matches } from './pattern.ts';
import { NON_PLACE } from './remarks.ts';
import { checkTarget } from './subject.ts';
import { hasKind, kindsOfNoun, lyingAt, targetOf, within } from './target.ts';
import { joinWithIn, type Token } from './tokens.ts';
import { isElementAction, type Option, type Relation, type SingleCheck } from './types.ts';
import { leadingVerb } from './verbs.ts';

const PREPOSITION = 'in|inside [of]|within|on|at|under|below|from|for|using|next to|beside|near|above|to';
const MOST_WORDS = 20;

/** `read` reads the rest of the sentence. */
export function withLeadingPlace(tokens: Token[], read: Reader): Parsed[] | undefined {
  const opening = tokens.slice(0, MOST_WORDS);
  for (const { place = [], next = [] } of matches(
    `(${PREPOSITION}) {place} [,|:] {next}|use {place} to {next}`,
    opening,
  )) {
    const rest = tokens.slice(opening.length - next.length);
    const lead = tokens.slice(0, tokens.indexOf(place.at(-1) as Token) + 1);
    if (!isBreak(tokens, lead, rest)) continue;
    const clauses = /^(is|are|should|to)$/.test(rest[0]?.word ?? '') ? undefined : read(rest);
    const guards = fits(NON_PLACE, lead) || fits('[the] (new|other) (tab|window)', place) ? [] : guardsFor(place);
    if (guards && clauses && lead[0]?.word !== 'to')
      return [...guards, ...clauses].map((clause) => ({ ...clause, isPlaced: guards.length > 0 }));
    const [first, ...later] = clauses ?? [];
    const lying = first?.options.map((option) => {
      const target = isElementAction(option) && lyingAt(option.target, lead);
      return target && { ...option, target };
    });
    if (first && lying?.every((option) => option !== false && option !== undefined))
      return [{ ...first, options: lying, isPlaced: true, isPart: true }, ...later];
    if (/^(above|to)$/.test(lead[0]?.word ?? '')) continue;
    const relation = /^(for|next|beside|near)$/.test(tokens[0]?.word ?? '') ? 'near' : 'in';
    const placed = guards ? undefined : inPlace(clauses, rest, place, relation);
    if (placed) return placed;
  }
  return withLeadingField(tokens);
}

/** Whether the place may end here. In "In the Select list, click X" it does not end before "Select". */
function isBreak(tokens: Token[], lead: Token[], rest: Token[]): boolean {
  const [last, first] = [lead.at(-1)?.word ?? '', rest[0]?.word ?? ''];
  const hasComma = tokens[lead.length]?.word === ',';
  if (
    /^(,|:|and|then|the|of|to|not|never|cannot|\w+n't)$/.test(last) ||
    /^(,|:)$/.test(first) ||
    (first === 'and' && !hasComma)
  )
    return false;
  // "On clicking Save" is a time.
  if (/^(clicking|pressing|selecting|entering|submitting|saving|hovering)$/.test(lead[1]?.text ?? '')) return false;
  // Only a name goes on after a comma, as in "the row for Smith, John".
  const inner = lead.findIndex(({ word }) => word === ',');
  if (
    inner >= 0 &&
    !(
      hasComma &&
      (/^\P{Ll}/u.test(lead.at(-1)?.raw ?? '') || kindsOfNoun(last).length > 0) &&
      !/^(in|on|under)$/.test(lead[inner + 1]?.word ?? '')
    )
  )
    return false;
  // A button is the means, which means.ts reads.
  if (
    /^us(e|ing)$/.test(lead[0]?.word ?? '') &&
    !fits(NON_PLACE, lead) &&
    !hasKind(targetOf(lead.slice(1)), /^(field|list|menu|sidebar|form)$/)
  )
    return false;
  const comma = rest.slice(0, 4).findIndex(({ word }) => word === ',');
  return comma < 0 || hasComma || clauseOf(rest.slice(0, comma)) !== undefined;
}

function inPlace(
  clauses: Parsed[] | undefined,
  rest: Token[],
  place: Token[],
  relation: Relation,
): Parsed[] | undefined {
  const [first, ...later] = clauses ?? [];
  const needsField =
    !first || first.options.every(({ type }) => /^(type|choose|check|dialog|press|search)$/.test(type));
  const words = first?.rule && !isCheck(first) ? first.tokens : rest;
  const asField =
    needsField && (later.length === 0 || !isCheck(first)) && words[0]?.word
      ? clauseOf(joinWithIn(words, place))
      : undefined;
  const options = (clause: Parsed, isLater: boolean): Option[] => [
    ...clause.options.flatMap((option) => placed(option, place, relation, isLater)),
    // A later clause looks in the place first, but may be about the page's own Save button or a dialog.
    ...(isLater ? clause.options.filter(isElementAction) : []),
  ];
  const head =
    asField?.map((clause) => ({ ...clause, ...(first && { optional: first.optional, times: first.times }) })) ??
    (first && [{ ...first, options: options(first, false) }]);
  const all = head && [
    ...head,
    ...later.map((clause) => (clause.isPlaced ? clause : { ...clause, options: options(clause, true) })),
  ];
  return all?.every((clause) => clause.options.length > 0)
    ? all.map((clause) => ({ ...clause, isPlaced: true }))
    : undefined;
}

/** "Status: select 'Paid'". */
function withLeadingField(tokens: Token[]): Parsed[] | undefined {
  const colon = tokens.slice(0, 6).findIndex(({ word }) => word === ':');
  const [field, rest] = [tokens.slice(0, colon), tokens.slice(colon + 1)];
  if (colon < 1 || leadingVerb(field) || !/^(select|choose|pick|type|enter)$/.test(leadingVerb(rest)?.base ?? ''))
    return undefined;
  const [only, ...more] = clauseOf(rest) ?? [];
  const needsField = more.length === 0 && only?.options.every(({ type }) => type === 'type' || type === 'choose');
  return only && needsField ? clauseOf(joinWithIn(only.tokens, field)) : undefined;
}

/** Nothing, if the option could only leave the place out. */
function placed(option: Option, place: Token[], relation: Relation, isLater: boolean): Option[] {
  if (option.type === 'type') return [{ type: 'fill', target: targetOf(place), value: option.value }];
  if ((option.type === 'scroll' || option.type === 'paginate') && !option.within && !isLater)
    return [{ ...option, within: targetOf(place) }];
  if (option.type !== 'check')
    return 'target' in option ? [{ ...option, target: within(option.target, place, relation) }] : [option];
  const check = allOf(singleChecks(option.check).map((one) => placedCheck(one, place, relation) ?? (isLater && one)));
  return check ? [{ ...option, check }] : [];
}

function placedCheck(check: SingleCheck, place: Token[], relation: Relation): SingleCheck | undefined {
  if ('target' in check && check.target) {
    const isProvisional = check.target.isProvisional ?? checkTarget(place).isProvisional;
    return { ...check, target: { ...within(check.target, place, relation), isProvisional } };
  }
  if (/^(visible_text|absent_text|message|sorted|every_value|text_order|text_count)$/.test(check.kind))
    return { ...check, target: checkTarget(place) } as SingleCheck;
  // These are about the browser, which is the same from any place.
  return /^(url|title|page|download|no_.*)$/.test(check.kind) ? check : undefined;
}
