import { toJSONSchema, type ZodType } from 'zod';

export type AnswerSchema = Record<string, unknown>;

const PORTABLE_KEYWORDS = new Set(['type', 'enum', 'const', 'anyOf']);

/**
 * The part of JSON Schema that every service enforces: a closed object with each field required.
 * Bounds are refused by some, so they are put in words, and checked when the answer is validated.
 */
export function answerSchema(schema: ZodType): AnswerSchema {
  const fields = Object.entries(toJSONSchema(schema, { io: 'input' }).properties ?? {});
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([name, field]) => [name, portable(Object(field))])),
    required: fields.map(([name]) => name),
    additionalProperties: false,
  };
}

/** Adds the schema to the prompt, because local servers enforce it without showing it to the model. */
export function withSchema(system: string, schema: AnswerSchema): string {
  return `${system}\n\nAnswer with one JSON object in this schema: ${JSON.stringify(schema)}`;
}

function portable({ description, ...keywords }: Record<string, unknown>): Record<string, unknown> {
  // zod gives every integer the bounds of a safe one, which tell a model nothing.
  const entries = Object.entries(keywords).filter(([, value]) => Math.abs(Number(value)) !== Number.MAX_SAFE_INTEGER);
  const bounds = entries.filter(([key]) => !PORTABLE_KEYWORDS.has(key)).map(([key, value]) => `(${key}: ${value})`);
  const words = [description, ...bounds].filter(Boolean).join(' ');
  return {
    ...Object.fromEntries(entries.filter(([key]) => PORTABLE_KEYWORDS.has(key))),
    ...(words && { description: words }),
  };
}
