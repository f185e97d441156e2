// The kinds of `check:` in a suite file. To add one, give it a shape in `check` and an entry in `KINDS`.
import * as z from 'zod';
import { problemOfRules } from '../language/accessibility-rules.ts';
import type { Tolerance } from '../language/check-types.ts';
import type { Check, Target } from '../language/types.ts';
import { fillIn, type Lookup } from '../language/variables.ts';
import { anyText, method, text, texts, urlGlob } from './fields.ts';
import { targetOfHint } from './selector-hint.ts';

const hint = text.describe('CSS, such as h1, or a description, such as "the order summary"');

const tolerance = z
  .string()
  .regex(
    /^(\d+|0?\.\d+|\d\d?(\.\d+)? ?%)$/,
    'must be a number of pixels, such as 200, or a share below 100%, such as 0.5%',
  )
  .meta({ type: ['number', 'string'] })
  .describe('How many pixels may differ: a number such as 200, or a share such as 0.5%. Default: 0');

const check = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('url'), path_is: text.optional(), contains: text.optional() }),
  z.strictObject({
    kind: z.literal('visible_text'),
    contains: text.optional(),
    equals: anyText.optional(),
    selector_hint: hint.optional(),
  }),
  z.strictObject({ kind: z.literal('absent_text'), any_of: texts, selector_hint: hint.optional() }),
  z.strictObject({ kind: z.enum(['element_visible', 'element_absent']), selector_hint: hint }),
  z.strictObject({ kind: z.literal('field_value'), selector_hint: hint, equals: anyText }),
  z.strictObject({
    kind: z.literal('count'),
    selector_hint: hint,
    equals: z
      .string()
      .regex(/^(\d+|\$\{.+\})$/, 'must be a whole number')
      .meta({ type: ['integer', 'string'] }),
  }),
  z.strictObject({
    kind: z.literal('element_state'),
    selector_hint: hint,
    is: z.enum(['enabled', 'disabled', 'checked', 'unchecked']),
  }),
  z.strictObject({
    kind: z.literal('accessible'),
    selector_hint: hint.optional(),
    ignore: texts.optional().describe("Ids of axe-core's rules, such as color-contrast"),
  }),
  z.strictObject({
    kind: z.literal('download'),
    name: text.describe('A glob, such as invoice-*.pdf'),
    contains: text.optional(),
  }),
  z.strictObject({
    kind: z.literal('request_sent'),
    url: urlGlob,
    method: method.optional(),
    contains: text.optional().describe("A part of the request's body"),
  }),
  z.strictObject({
    kind: z.literal('screenshot'),
    name: text.describe("Names the baseline's file"),
    selector_hint: hint.optional(),
    mask: texts.optional().describe('Parts to leave out, each written like a selector_hint'),
    tolerance: tolerance.optional(),
  }),
  z.strictObject({ kind: z.enum(['no_console_errors', 'no_failed_requests']), ignore: texts.optional() }),
]);
const shortCheck = z
  .strictObject({ absent_text: texts })
  .transform((short): WrittenCheck => ({ kind: 'absent_text', any_of: short.absent_text }));

export const checkSchema = z.union([check, shortCheck]);
export type WrittenCheck = z.output<typeof check>;

type Kind = WrittenCheck['kind'];
type Written<K extends Kind> = WrittenCheck & { kind: K };

interface Rules<K extends Kind> {
  /** What the check lacks although it fits the schema, in words that follow "needs". */
  needs?: (written: Written<K>) => string | undefined;
  /** What else is wrong with it. */
  problem?: (written: Written<K>) => string | undefined;
  bind: (written: Written<K>, fill: Filler) => Check;
}

const KINDS: { [K in Kind]: Rules<K> } = {
  url: {
    needs: ({ path_is, contains }) => (path_is || contains ? undefined : "'path_is' or 'contains'"),
    bind: ({ kind, path_is, contains }, fill) => ({
      kind,
      pathIs: fill.optionalText(path_is),
      contains: fill.optionalText(contains),
    }),
  },
  visible_text: {
    needs: ({ contains, equals, selector_hint }) => {
      if (!contains && equals === undefined) return "'contains' or 'equals'";
      return equals === '' && !selector_hint ? "a text in 'equals', or a 'selector_hint'" : undefined;
    },
    bind: ({ kind, contains, equals, selector_hint }, fill) => ({
      kind,
      contains: fill.optionalText(contains),
      equals: fill.optionalText(equals),
      target: fill.optionalTarget(selector_hint),
    }),
  },
  absent_text: {
    needs: ({ any_of }) => (any_of.length > 0 ? undefined : 'at least one text'),
    bind: ({ kind, any_of, selector_hint }, fill) => ({
      kind,
      anyOf: any_of.map((one) => fill.text(one)),
      target: fill.optionalTarget(selector_hint),
    }),
  },
  element_visible: { bind: ({ kind, selector_hint }, fill) => ({ kind, target: fill.target(selector_hint) }) },
  element_absent: { bind: ({ kind, selector_hint }, fill) => ({ kind, target: fill.target(selector_hint) }) },
  field_value: {
    bind: ({ kind, selector_hint, equals }, fill) => ({
      kind,
      target: fill.target(selector_hint),
      equals: fill.anyText(equals),
    }),
  },
  count: {
    bind: ({ kind, selector_hint, equals }, fill) => ({
      kind,
      target: fill.target(selector_hint),
      equals: fill.wholeNumber(equals),
    }),
  },
  element_state: { bind: ({ kind, selector_hint, is }, fill) => ({ kind, target: fill.target(selector_hint), is }) },
  accessible: {
    problem: ({ ignore = [] }) => problemOfRules(ignore),
    bind: ({ kind, selector_hint, ignore }, fill) => ({
      kind,
      target: fill.optionalTarget(selector_hint),
      ignore: fill.list(ignore),
    }),
  },
  download: {
    bind: ({ kind, name, contains }, fill) => ({
      kind,
      name: fill.anyText(name),
      contains: fill.optionalText(contains),
    }),
  },
  request_sent: {
    bind: ({ kind, url, method, contains }, fill) => ({
      kind,
      url: fill.text(url),
      method: method?.toUpperCase(),
      contains: fill.optionalText(contains),
    }),
  },
  screenshot: {
    bind: ({ kind, name, selector_hint, mask = [], tolerance }, fill) => ({
      kind,
      name: fill.text(name),
      target: fill.optionalTarget(selector_hint),
      masks: mask.map((one) => fill.target(one)),
      tolerance: tolerance === undefined ? undefined : toleranceOf(tolerance),
    }),
  },
  no_console_errors: { bind: ({ kind, ignore }, fill) => ({ kind, ignore: fill.list(ignore) }) },
  no_failed_requests: { bind: ({ kind, ignore }, fill) => ({ kind, ignore: fill.list(ignore) }) },
};

function toleranceOf(written: string): Tolerance {
  const value = Number.parseFloat(written);
  if (written.endsWith('%')) return { share: value / 100 };
  return value < 1 ? { share: value } : { pixels: value };
}

/** What is wrong with a check that fits the schema, if anything. */
export function problemOfCheck<K extends Kind>(written: Written<K>): string | undefined {
  const { needs, problem } = KINDS[written.kind as K];
  const missing = needs?.(written);
  return missing ? `this ${written.kind} check needs ${missing}` : problem?.(written);
}

/** A suite file's check, with its variables filled in. */
export function bindCheck<K extends Kind>(written: Written<K>, lookup: Lookup): Check {
  return KINDS[written.kind as K].bind(written, new Filler(lookup));
}

/** The text of an assertion that has no `assert`. Its id is made from this, so the form must not change. */
export function describeCheck({ kind, ...fields }: WrittenCheck): string {
  const values = Object.entries(fields)
    .filter(([key]) => !/^(ignore|mask|tolerance)$/.test(key))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return [kind, ...values.flatMap(([, value]) => value)].join(' ');
}

/** A variable's value makes no sense in the check that uses it. */
export class UnusableValue extends Error {}

/** Fills variables into the fields of a check. */
class Filler {
  readonly #lookup: Lookup;

  constructor(lookup: Lookup) {
    this.#lookup = lookup;
  }

  anyText(written: string): string {
    return fillIn(written, this.#lookup);
  }

  /** Refuses a blank result, since every page contains the empty text. */
  text(written: string): string {
    return this.#matching(written, /\S/);
  }

  optionalText(written: string | undefined): string | undefined {
    return written && this.text(written);
  }

  wholeNumber(written: string): number {
    return Number(this.#matching(written, /^\d+$/));
  }

  list(written: string[] = []): string[] {
    return written.map((one) => this.anyText(one)).filter(Boolean);
  }

  target(written: string): Target {
    return targetOfHint(written, this.#lookup);
  }

  optionalTarget(written: string | undefined): Target | undefined {
    return written ? this.target(written) : undefined;
  }

  #matching(written: string, form: RegExp): string {
    const filled = this.anyText(written);
    if (form.test(filled)) return filled;
    throw new UnusableValue(`${written} is '${filled}'`);
  }
}
