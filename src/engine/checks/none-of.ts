import { plural } from '../../shared/text.ts';
import type { Observation } from './handler.ts';
/** For a check that nothing went wrong. What has gone wrong once stays so, and is not waited out. */
export function noneOf(found: string[], noun: string): Observation {
  const lines = [...new Set(found.map((text) => text.split('\n')[0]))].slice(0, 5);
  return {
    holds: found.length === 0,
    observed: `${plural(found.length, noun)}: ${lines.join('; ')}`,
    isFinal: found.length > 0,
  };
}
