// The suite file's one definition. The loader validates with it, and suite.schema.json is made from it.
import * as z from 'zod';
import { checkSchema } from './checks.ts';
import { anyText, flag, method, numberBetween, text, texts } from './fields.ts';
import { mockSchema } from './mocks.ts';

const id = z
  .string()
  .regex(/^[^\s:]+$/, "cannot hold spaces or ':', since it is part of a fingerprint")
  .meta({ type: ['string', 'number'] });
const name = z.string().regex(/^[\p{L}_][\p{L}\d_.-]*$/u, 'must be a name such as order_id');

const seconds = z
  .string()
  .refine((value) => Number(value) > 0 && Number(value) <= 3600, 'must be a number of seconds above 0 and up to 3600')
  .meta({ type: ['number', 'string'] });
const user = name.describe("One of the suite's users, in whose browser session this happens");

/** A list, in which an alias of a list may stand among the items. */
export type Nested<Item> = Item | Nested<Item>[];

function listOf<Item extends z.ZodType>(item: Item): z.ZodType<Nested<string | z.output<Item>>[]> {
  const list: z.ZodType<Nested<string | z.output<Item>>[]> = z.array(z.union([text, item, z.lazy(() => list)]));
  return list;
}

const capture = z.strictObject({
  name: name.describe('Later steps and cases use it as ${name}'),
  from: text.optional().describe('A labelled value on the page, such as "the order number"; CSS; or "the URL"'),
  json: text.optional().describe('For a request: a path into its JSON answer, such as items.0.text'),
  matches: text.optional().describe('A regular expression. Its first group, or else the whole match, is kept'),
});
const captures = z.union([capture, z.array(capture)]).transform((value) => [value].flat());

const headers = z.record(z.string(), text);

const request = z.strictObject({
  url: text,
  method: method.optional().describe('Default: GET, or POST with a body'),
  headers: headers.optional(),
  body: z.unknown().optional().describe('A text is sent as it is, and anything else as JSON'),
});

export const stepSchema = z.strictObject({
  id: id.optional(),
  request: request.optional().describe('An HTTP request in place of a sentence, to seed or fetch data'),
  mock: mockSchema.optional().describe("Answers the page's requests in place of the server, until the case ends"),
  do: text.optional().describe('A sentence, such as "Click \'Place order\'"'),
  secret: flag.optional().describe('What this step types or sends is redacted everywhere'),
  capture: captures.optional(),
  as: user.optional(),
  timeout: seconds.optional().describe('How many seconds the step may take, in place of --timeout'),
});
const steps = listOf(stepSchema);

const assertion = z.strictObject({
  id: id.optional(),
  assert: text.optional().describe('What must be true, in words. Without a check, these words are the check'),
  check: checkSchema.optional(),
  as: user.optional(),
});

const testCase = z.strictObject({
  id: id.optional().describe('Part of fingerprints. Default: made from the title'),
  title: text.optional(),
  tags: texts.optional().describe('p0 makes a failure critical, and smoke makes it high'),
  depends_on: texts.optional().describe('The case is skipped unless these cases passed'),
  quarantine: text
    .optional()
    .describe('A reason or an issue. The case runs and is filed, but does not change the exit code'),
  skip: text.optional().describe('A reason. The case is reported as skipped, and does not run'),
  timeout: seconds
    .optional()
    .describe('How many seconds the whole case may take. A step may wait for all that is left'),
  examples: z
    .array(z.record(name, anyText))
    .min(1, 'needs at least one row')
    .optional()
    .describe(
      "One case for each row, whose values are variables. The row's id, or else its first value, ends the case's id",
    ),
  steps: steps.optional(),
  expect: listOf(assertion).optional(),
  capture: captures.optional(),
});

const generated = z.strictObject({
  gen: z.enum(['unique_email', 'password', 'uuid', 'unique_name']),
  domain: text.optional().describe('For unique_email. Default: example.com'),
});

const origin = z.strictObject({ url: text, headers: headers.optional() });

/** Those that Playwright can grant in Chromium. */
const permission = z.enum(
  `accelerometer ambient-light-sensor background-sync camera clipboard-read clipboard-write geolocation gyroscope
  local-fonts local-network-access magnetometer microphone midi midi-sysex notifications payment-handler
  screen-wake-lock storage-access`.split(/\s+/),
);

/** A file that `use` names. */
export const sentencesSchema = z.strictObject({
  use: texts.optional().describe("Files of own sentences. Paths start at this file's folder"),
  define: z
    .record(z.string(), z.union([text, steps]))
    .optional()
    .describe('Own sentences, such as "Create an invoice for {customer}", each with its steps'),
});

export const suiteSchema = z.strictObject({
  suite: text.optional().describe('The name that reports show'),
  id: id.optional().describe("Part of fingerprints. Default: the file's name without its suffixes"),
  base_url: text.optional().describe('Where the app is. --base-url overrides it'),
  origins: z
    .array(z.union([text, origin]))
    .optional()
    .describe("The app's other origins, such as its API"),
  ignore_requests: texts.optional().describe('Parts of URLs that never count as failed'),
  setup: text.optional().describe('A suite that runs once first. Each session starts with its cookies and storage'),
  users: z
    .record(name, z.strictObject({ setup: text.optional() }).meta({ type: ['object', 'null'] }))
    .optional()
    .describe('Further people, each with a browser session of their own. A step names one with `as`'),
  ...sentencesSchema.shape,
  before_each: steps.optional().describe('Steps that start every case'),
  after_each: steps.optional().describe('Steps that end every case, also after a failure'),
  locale: text.optional(),
  timezone: text.optional(),
  device: text.optional().describe("A name from Playwright's list of devices, such as Pixel 7"),
  viewport: z
    .string()
    .regex(/^[1-9]\d{1,3} ?[x×] ?[1-9]\d{1,3}$/, 'must be a size such as 390x844')
    .optional(),
  color_scheme: z.enum(['light', 'dark']).optional(),
  clock: z
    .string()
    .regex(z.regexes.datetime({ offset: true }), 'must be a date and time with its zone, such as 2031-03-09T10:00:00Z')
    .optional()
    .describe("The page's time starts here in each browser session, and runs on"),
  permissions: z.array(permission).optional().describe('What pages may use without asking'),
  geolocation: z
    .strictObject({ latitude: numberBetween(-90, 90), longitude: numberBetween(-180, 180) })
    .optional()
    .describe("The browser's position. It also grants that permission"),
  isolation: z
    .enum(['suite', 'case'])
    .optional()
    .describe('Whether the cases share one browser session, or each has its own'),
  fixtures: z
    .record(name, z.union([anyText, generated]))
    .optional()
    .describe('Values made once per browser session'),
  env: z.record(name, anyText).optional().describe('Secrets from the environment, such as PASSWORD: ${PASSWORD}'),
  vars: z.record(name, anyText).optional().describe('Values from the environment that are not secret'),
  cases: z.array(testCase).min(1, 'needs at least one case'),
});

export type WrittenSuite = z.output<typeof suiteSchema>;
export type WrittenSentences = z.output<typeof sentencesSchema>;
export type WrittenCase = z.output<typeof testCase>;
export type WrittenStep = z.output<typeof stepSchema>;
export type WrittenAssertion = z.output<typeof assertion>;
export type WrittenCapture = z.output<typeof capture>;
export type Generated = z.output<typeof generated>;
export type WrittenRequest = z.output<typeof request>;

export function methodOf({ method, body }: WrittenRequest): string {
  return method?.toUpperCase() ?? (body === undefined ? 'GET' : 'POST');
}
