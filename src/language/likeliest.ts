import type { ElementAction, Option } from './types.ts';

/** Which of a clause's actions to report or heal when the page has the target of none. */
export function likeliest<A extends ElementAction>(actions: (A & Option)[]): A {
  const plain = actions.filter(({ joinsNext, isVerbatim }) => !joinsNext && !isVerbatim);
  return (actions.find(({ isLikeliest }) => isLikeliest) ??
    plain.find(({ type }) => type === 'select') ??
    plain[0] ??
    actions[0]) as A;
}
