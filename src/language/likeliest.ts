import type { ElementAction } from './types.ts';
/** Which of a clause's actions to report or heal when the page has the target of none. */
export function likeliest<A extends ElementAction>(actions: A[]): A {
  const plain = actions.filter((action) => !('joinsNext' in action));
  return (plain.find(({ type }) => type === 'select') ?? plain[0] ?? actions[0]) as A;
}
