// The `mock` step as a suite writes it.
import * as z from 'zod';
import { HEADER_NAME } from '../shared/header-options.ts';
import { flag, method, numberBetween, text, urlGlob } from './fields.ts';

export const mockSchema = z.strictObject({
  url: urlGlob,
  method: method.optional().describe('Default: any'),
  status: z
    .string()
    .regex(/^([2-5]\d\d|\$\{[^{}]+\})$/, 'must be a status from 200 to 599')
    .meta({ type: ['integer', 'string'] })
    .optional()
    .describe('Default: 200'),
  headers: z.record(z.string().regex(HEADER_NAME, 'is not the name of a header'), text).optional(),
  body: z.unknown().optional().describe('A text is sent as it is, and anything else as JSON'),
  abort: flag.optional().describe('The request fails with no answer'),
  delay: numberBetween(0, 3600, 'a number of seconds').optional().describe('Seconds until the answer'),
});

export type WrittenMock = z.output<typeof mockSchema>;

/** What is wrong with a mock that fits the schema, if anything. */
export function problemOfMock({ abort, status, headers, body }: WrittenMock): string | undefined {
  const hasAnswer = [status, headers, body].some((part) => part !== undefined);
  return abort && hasAnswer ? "a mock with 'abort' gives no answer, so it takes no status, headers or body" : undefined;
}

/** The step's text in reports. */
export function describeMock({ method, url, status = '200', abort }: WrittenMock): string {
  return ['Mock', method?.toUpperCase(), url, 'with', abort ? 'no answer' : status].filter(Boolean).join(' ');
}
