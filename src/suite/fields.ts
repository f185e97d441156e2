// The kinds of text field that the suite's schema and its checks share.
import * as z from 'zod';
import { problemOfGlob } from '../shared/url-glob.ts';

// Values stay as typed, so the loader sees only strings. An editor sees YAML's numbers and booleans.
export const anyText = z.string().meta({ type: ['string', 'number', 'boolean'] });
export const text = z
  .string()
  .regex(/\S/, 'is empty')
  .meta({ type: ['string', 'number', 'boolean'] });
export const texts = z.union([text, z.array(text)]).transform((value) => [value].flat());
export const flag = z.stringbool('must be true or false').meta({ type: ['boolean', 'string'] });
export const method = z.string().regex(/^[A-Za-z]+$/, 'must be a method such as POST');
export const urlGlob = text
  .superRefine((glob, context) => {
    const problem = problemOfGlob(glob.replace(/\$\{[^{}]*\}/g, ''));
    if (problem) context.addIssue(problem);
  })
  .describe('A path such as /api/rates, or a glob for the whole URL such as "**/api/rates*"');

export function numberBetween(least: number, most: number, what = 'a number'): z.ZodString {
  const isInRange = (value: string): boolean => value.trim() !== '' && Number(value) >= least && Number(value) <= most;
  return z
    .string()
    .refine(isInRange, `must be ${what} from ${least} to ${most}`)
    .meta({ type: ['number', 'string'] });
}
