// The values of parameters and examples are known at export, so they are written into each step's code.
import type { StepMemory } from '../../engine/healing/memory.ts';
import { type Arguments, type Lookup, substitute, withArguments } from '../../language/variables.ts';
import { mapTexts } from '../../shared/text.ts';
import { placeholder, type Variables } from './code.ts';

/** A secret is hidden before the sentence is read, since a reading may change its spelling. */
export function lookupOf(args: Arguments | undefined, variables: Variables): Lookup {
  const lookup = withArguments(args, placeholder);
  return (name) => variables.hideSecrets(lookup(name));
}

/** Memory has a parameter's name where the page had its value. */
export function memoryWith(
  args: Arguments | undefined,
  memory: StepMemory | undefined,
  variables: Variables,
): StepMemory | undefined {
  if (!args || !memory) return memory;
  const lookup = lookupOf(args, variables);
  const shown = new Map([...args.keys()].map((name) => [name, variables.display(lookup(name))]));
  return mapTexts(memory, (text) => substitute(text, shown), new Set());
}
