// "It" and "its", which stand for the element of an earlier clause.

import type { Parsed } from './parsed.ts';
import { hasKind } from './target.ts';
import type { Option, Reading, Target } from './types.ts';

/** "Clear Name, then type Ada into it", "Hover over the row for Ann and click its Delete button". */
export function withPronounsResolved(clauses: Parsed[]): Parsed[] {
  let earlier: Target | undefined;
  const resolvedClauses = clauses.map((clause) => {
    const options = earlier
      ? clause.options.map((option) => resolved(option, earlier as Target))
      : clause.options.flatMap(withoutPronoun);
    const main = options.find(({ joinsNext, isVerbatim }) => !joinsNext && !isVerbatim);
    const subject = main?.type === 'check' ? main.check : main;
    if (subject && 'target' in subject && subject.target?.phrase !== 'it') earlier = subject.target ?? earlier;
    return { ...clause, options };
  });
  return resolvedClauses.map((clause, at) => asApproach(clause, clauses[at + 1]) ?? clause);
}

/** In "Go to the Save button and activate it", the first clause only gets there. */
function asApproach(clause: Parsed, next: Parsed | undefined): Parsed | undefined {
  const [way, then] = [clause, next].map((one) =>
    one?.options.find(({ joinsNext, isVerbatim }) => !joinsNext && !isVerbatim),
  );
  if (way?.type !== 'click' || !then || !/^(go|navigate)$/.test(clause.tokens[0]?.word ?? '')) return undefined;
  if ('target' in then && then.target.phrase === 'it')
    return { ...clause, isPart: true, options: [{ type: 'reveal', target: way.target }] };
  const isControl = hasKind(way.target, /^(button|link|checkbox|radio)$/);
  return then.type === 'press' && isControl
    ? { ...clause, isPart: true, options: [{ type: 'focus', target: way.target }] }
    : undefined;
}

/** With nothing to stand for, "it" is no name to look for. */
function withoutPronoun(option: Option): Option[] {
  if (!('target' in option)) return [option];
  const readings = option.target.readings.filter(
    ({ name, scope }) => (name !== 'it' || option.target.phrase !== 'it') && (scope?.name !== 'it' || scope.literal),
  );
  return readings.length > 0 ? [{ ...option, target: { ...option.target, readings } }] : [];
}

function resolved(option: Option, earlier: Target): Option {
  if (!('target' in option)) return option;
  const { phrase, readings } = option.target;
  if (phrase === 'it') return { ...option, target: earlier };
  const beside = (reading: Reading): Reading[] =>
    earlier.readings.map((place) => ({ ...reading, scope: { ...place, relation: reading.scope?.relation ?? 'near' } }));
  const owned = phrase.startsWith('its ')
    ? readings.filter(({ scope, name }) => !scope && !name?.startsWith('its ')).flatMap(beside)
    : readings.filter(({ scope }) => scope?.name === 'it' && !scope.literal).flatMap(beside);
  const others = readings.filter(({ scope }) => scope?.name !== 'it');
  return owned.length > 0 ? { ...option, target: { ...option.target, readings: [...owned, ...others] } } : option;
}
