// The kinds of text field that the suite's schema and its checks share.
import * as z from 'zod';

// Values stay as typed, so the loader sees only strings. An editor sees YAML's numbers and booleans.
export const anyText = z.string().meta({ type: ['string', 'number', 'boolean'] });
export const text = z
  .string()
  .regex(/\S/, 'is empty')
  .meta({ type: ['string', 'number', 'boolean'] });
export const texts = z.union([text, z.array(text)]).transform((value) => [value].flat());
