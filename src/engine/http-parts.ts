// The body and headers of a `request` or `mock` step, with their variables filled in.
import { fillIn, type Lookup } from '../language/variables.ts';

/** A text stays as it is, and anything else becomes JSON. */
export function bodyOf(written: unknown, lookup: Lookup): string | undefined {
  const filled = (_: string, value: unknown): unknown => (typeof value === 'string' ? fillIn(value, lookup) : value);
  return typeof written === 'string' ? fillIn(written, lookup) : JSON.stringify(written, filled);
}

/** Names are in lower case. */
export function headersOf(written: Record<string, string> | undefined, lookup: Lookup): Record<string, string> {
  return Object.fromEntries(
    Object.entries(written ?? {}).map(([name, value]) => [name.toLowerCase(), fillIn(value, lookup)]),
  );
}
