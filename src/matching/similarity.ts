import { distance } from 'fastest-levenshtein';
import { wordsOf } from './match.ts';

/** From 0 to 1, by shared words or by spelling, whichever is closer. */
export function similarity(a: string, b: string): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const shared = (2 * left.filter((word) => right.includes(word)).length) / (left.length + right.length || 1);
  const [first, second] = [left.join(' '), right.join(' ')];
  return Math.max(shared, 1 - distance(first, second) / Math.max(first.length, second.length, 1));
}
