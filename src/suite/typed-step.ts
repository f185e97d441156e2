import { UsageError } from '../shared/errors.ts';
import { Expansion } from './expansion.ts';
import { stepSchema } from './schema.ts';
import { Source } from './source.ts';
import type { Step, Suite } from './types.ts';
import { validate } from './validate.ts';

/** A step as a suite file has it. */
export type PlainStep = string | Record<string, unknown>;

/** Reads one line, a sentence or `{ … }`, as a step of the suite. Its variables are looked up only when it runs. */
export function typedStep(line: string, id: string, suite: Suite): { step: Step; plain: PlainStep } {
  const isMap = line.startsWith('{');
  const source = new Source(suite.file, isMap ? line : JSON.stringify({ do: line }));
  const written = validate(source, stepSchema, 'a step');
  const expansion = new Expansion(source, suite.sentences, [...suite.users.keys()]);
  const [step] = written
    ? expansion.steps([{ written, source, at: [] }], { names: new Set(), isOpen: true }, undefined)
    : [];
  if (!step || source.problems.length > 0)
    throw new UsageError(source.problems.map(({ message }) => message).join('; '));
  const inner = step.inner?.map((one, at) => ({ ...one, id: `${id}/${at}` }));
  // Only a case's first step says where it starts, and a typed one follows the opening of the page.
  const isSetup = step.isSetup && /^given\b/i.test(step.text);
  return { step: { ...step, id, inner, isSetup }, plain: isMap ? (source.data as PlainStep) : step.text };
}
