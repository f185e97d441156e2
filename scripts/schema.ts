import * as z from 'zod';

/** A file's format as a JSON Schema, for editors. */
export function jsonSchema(title: string, format: z.ZodType): string {
  const schema = z.toJSONSchema(format, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema: part }) {
      if (part.additionalProperties === false) part.patternProperties = { '^x-': {} };
      // Editors' regular expressions do not all know \p{…}.
      if (part.pattern?.includes('\\p{')) delete part.pattern;
    },
  });
  return `${JSON.stringify({ title, ...schema }, null, 2)}\n`;
}
