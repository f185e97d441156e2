import { type Arguments, fillIn, unfilled, variablesIn } from '../language/variables.ts';
import { idFrom } from './ids.ts';
import type { WrittenCase } from './schema.ts';
import type { Path } from './source.ts';

/** One row of a case's `examples`. */
export interface Example {
  /** The row's id, or else its first value. Never its position, since fingerprints must survive a new row. */
  label: string;
  args: Arguments;
  at: Path;
}

export function examplesOf({ examples }: WrittenCase, at: Path): Example[] | undefined {
  return examples?.map((row, index) => ({
    label: row.id ?? Object.values(row)[0] ?? '',
    args: new Map(Object.entries(row)),
    at: [...at, 'examples', index],
  }));
}

export function idOfExample(caseId: string, { label, args }: Example): string {
  if (args.has('id') && /^[^\s:]+$/.test(label)) return `${caseId}-${label}`;
  return `${caseId}-${label.trim() ? idFrom(label) : 'empty'}`;
}

/** A title that shows none of the row's values gets the row's label, so that the cases can be told apart. */
export function titleOfExample(title: string, { label, args }: Example): string {
  if (!variablesIn(title).some((name) => args.has(name))) return `${title} (${label.trim() || 'empty'})`;
  return fillIn(title, (name) => args.get(name) ?? unfilled(name));
}
