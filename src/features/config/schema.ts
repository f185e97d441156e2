// The one definition of tracewire.config.yaml. The loader validates with it, and config.schema.json is made from it.
import * as z from 'zod';
import { isHttpUrl } from '../../shared/url.ts';
import { anyText, text } from '../../suite/fields.ts';

const flag = z.stringbool('must be true or false').meta({ type: ['boolean', 'string'] });
const number = text.meta({ type: ['number', 'string'] });
/** One value needs no brackets, and a list whose entries are all commented out is empty. */
const list = z.union([anyText, z.array(text)]).transform((value) => [value].flat().filter(Boolean));

/** Without quotes, YAML reads `Name: value` as a key and a value. */
const header = z.union([text, z.record(z.string(), text)]);
const headers = z
  .union([z.array(header), header])
  .transform((value) =>
    [value]
      .flat()
      .flatMap((one) => (typeof one === 'string' ? one : Object.entries(one).map((pair) => pair.join(': ')))),
  )
  .refine((lines) => !lines.join().includes('${'), 'cannot use variables; pass a secret with --header');

/** The flags of `run`. Their values are checked by the code that checks the flags. */
export const flagsSchema = z
  .object({
    base_url: text.describe("The deployment to test, in place of each suite's base_url"),
    tag: list.describe('Run only the cases with one of these tags'),
    exclude_tag: list.describe('Leave out the cases with one of these tags'),
    case: list.describe('Run only the cases with these ids'),
    update: flag.describe('Write the reworded sentences of healed steps into the suites'),
    prove: flag.describe('Replay each passing case with its last writes failing, and warn if it still passes'),
    shard: text.describe("This machine's share of the cases, such as 2/4"),
    browser: list.describe('The browsers in which each case runs: chromium, firefox or webkit'),
    workers: number.describe('How many browser sessions run side by side'),
    file_issues: list
      .transform((names) => names.join(','))
      .describe('Where failures are filed: local, github, gitlab, jira or none'),
    file_on: text.describe('Which branches file failures: all or default-branch'),
    scope: text.describe('Keeps the issues of one app or environment apart from the others'),
    issue_label: list.describe('Further labels for new issues'),
    issue_assignee: list.describe('Who gets new issues'),
    dry_run: flag.describe('Print what would be filed, and change no issue'),
    out: text.describe('The folder for reports and screenshots'),
    state: text.describe('The folder for memory, the history and the built-in board'),
    model: text.describe('anthropic, ollama, openai or none, with an optional :name'),
    model_calls: number.describe('The most calls to the model in one run'),
    model_timeout: number.describe('Seconds for each call to the model'),
    header: headers.describe('"Name: value", sent only to the origin of the base URL'),
    video: flag.describe('Keep a video of each failure and each reproduced bug report. It needs ffmpeg'),
    trace: flag.describe('Keep a Playwright trace of each failure. It holds secrets in clear'),
    no_traceparent: flag.describe("Add no traceparent header to the app's requests"),
    timeout: number.describe('Seconds for each step and check'),
    headed: flag.describe('Show the browser'),
    no_heal: flag.describe("Stop when a sentence's words no longer find its target"),
    retries: number.describe('How often a failure is replayed before it is filed'),
  })
  .partial();

const webServer = z.strictObject({
  command: text
    .refine((value) => !value.includes('\u00a0'), 'has a non-breaking space, which a shell does not take for a space')
    .describe("A shell command, run in this file's folder"),
  url: text
    .refine(isHttpUrl, 'must be an address such as http://localhost:3000')
    .describe('Where the app answers once it is up. This is the base URL'),
  timeout: number
    .refine((value) => Number(value) > 0 && Number(value) <= 3600, 'must be a number of seconds above 0 and up to 3600')
    .optional()
    .describe('Seconds to wait for the app. Default: 60'),
});

export const configSchema = z.strictObject({
  suites: list.optional().describe('Files, folders or globs, for a command that is given none'),
  use: list.optional().describe('Files of own sentences, for every suite'),
  web_server: webServer.optional().describe('Starts the app, unless --base-url or a preview gives an address'),
  plugins: list.optional().describe('ES modules with sentences and healers in code'),
  ...flagsSchema.shape,
});
