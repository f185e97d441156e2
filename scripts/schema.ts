import * as z from 'zod';
import { suiteSchema } from '../src/suite/schema.ts';

/** The suite format as a JSON Schema, for editors. */
export function jsonSchema(): string {
  const schema = z.toJSONSchema(suiteSchema, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema: part }) {
      if (part.additionalProperties === false) part.patternProperties = { '^x-': {} };
      // Editors' regular expressions do not all know \p{…}.
      if (part.pattern?.includes('\\p{')) delete part.pattern;
    },
  });
  return `${JSON.stringify({ title: 'Tracewire suite', ...schema }, null, 2)}\n`;
}
