import type { Nested, WrittenAssertion, WrittenStep } from './schema.ts';
import type { Path, Source } from './source.ts';

/** An item of a list, with the place where it was written. */
export interface Entry<Written> {
  written: Written;
  source: Source;
  at: Path;
}

export function stepsIn(
  source: Source,
  list: Nested<string | WrittenStep> | undefined,
  at: Path,
): Entry<WrittenStep>[] {
  return entriesIn(source, list, at, (text) => ({ do: text }));
}

export function assertionsIn(
  source: Source,
  list: Nested<string | WrittenAssertion> | undefined,
  at: Path,
): Entry<WrittenAssertion>[] {
  return entriesIn(source, list, at, (text) => ({ assert: text }));
}

/** A list inside a list, which is what an alias among other steps gives, counts as its items. */
function entriesIn<Written extends object>(
  source: Source,
  value: Nested<string | Written> | undefined,
  at: Path,
  fromText: (text: string) => Written,
): Entry<Written>[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => entriesIn(source, item, [...at, index], fromText));
  return value === undefined ? [] : [{ written: typeof value === 'string' ? fromText(value) : value, source, at }];
}
