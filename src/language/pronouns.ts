// "It" and "its", which stand for the element of an earlier clause.

import type { Parsed } from './parsed.ts';
import type { Option, Reading, Target } from './types.ts';

/** "Clear Name, then type Ada into it", "Hover over the row for Ann and click its Delete button". */
export function withPronounsResolved(clauses: Parsed[]): Parsed[] {
  let earlier: Target | undefined;
  return clauses.map((clause) => {
    const options = clause.options.map((option) => (earlier ? resolved(option, earlier) : option));
    const main = options.find(({ joinsNext, isVerbatim }) => !joinsNext && !isVerbatim);
    const subject = main?.type === 'check' ? main.check : main;
    if (subject && 'target' in subject && subject.target?.phrase !== 'it') earlier = subject.target ?? earlier;
    return { ...clause, options };
  });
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
