// The places that a target is said to be in.
import type { Reading, Scope, Target } from './types.ts';

/** In "the row for INV-7", INV-7 names the row and is no place. */
export function placesOf({ readings }: Target): Scope[] {
  const isName = ({ name, scope }: Reading): boolean =>
    name === undefined &&
    readings.some((other) => other.name !== undefined && other.name === scope?.name && !scope?.kind);
  const named = readings.filter(isName);
  const placed =
    named.length > 0 ? readings.filter(({ name }) => named.some(({ scope }) => scope?.name === name)) : readings;
  return placed.flatMap(({ scope }) => scope ?? []);
}
