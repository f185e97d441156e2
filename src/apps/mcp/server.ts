// The tools as the protocol sees them.
import { type CallToolResult, McpServer, type ServerContext } from '@modelcontextprotocol/server';
import type { LimitFunction } from 'p-limit';
import * as z from 'zod';
import { version } from '../../../package.json';
import { AppUnavailable, messageOf, UsageError } from '../../shared/errors.ts';
import type { Author } from './author.ts';
import { INSTRUCTIONS } from './instructions.ts';
import type { Project } from './project.ts';
import { type Reply, resultOf } from './reply.ts';
import { type Call, check, run } from './suites.ts';

const line = z.string().trim().min(1).max(4000);
const suitesInput = z.object({
  suites: z
    .union([z.string(), z.array(z.string()).max(200)])
    .optional()
    .describe("Files, folders or globs under the working directory. Default: the project's suites"),
});

/** `inTurn` runs one call at a time, since they share the browser and the files. */
export function serverFor(project: Project, author: Author, inTurn: LimitFunction): McpServer {
  const server = new McpServer({ name: 'tracewire', version }, { instructions: INSTRUCTIONS });
  const answer = (context: ServerContext, work: (call: Call) => Promise<Reply>): Promise<CallToolResult> =>
    inTurn(async () => {
      const call = callOf(context);
      const isCancelled = call.signal.aborted || project.signal.aborted;
      const reply = isCancelled ? { says: ['Cancelled.'], isError: true } : await work(call).catch(replyTo);
      return resultOf(reply, (text) => project.redactor.text(text));
    });
  const listOf = (suites: string | string[] = []): string[] => [suites].flat().filter((name) => name.trim());

  server.registerTool(
    'open',
    {
      description:
        'Start a new test case: opens the address in a fresh browser session, and shows its text and controls. Steps that were not saved are dropped. The browser stays on the first origin opened and those that the project allows.',
      inputSchema: z.object({
        url: line.optional().describe("An http or https address, or a path. Default: the project's address"),
        after: line.optional().describe('FILE:CASE. Replays that case, and starts where it ends or stops'),
      }),
    },
    (start, context) => answer(context, () => author.open(start)),
  );
  server.registerTool(
    'controls',
    {
      description: "List the page's buttons, links and fields, each with a sentence for `do` that finds it.",
      inputSchema: z.object({
        filter: z.string().max(200).optional().describe("Words that must all be in a control's role, name or row"),
      }),
      annotations: { readOnlyHint: true },
    },
    ({ filter }, context) => answer(context, () => author.controls(filter)),
  );
  server.registerTool(
    'do',
    {
      description:
        "Carry out one plain sentence on the open page: an action (Click 'Save' in the dialog; Type 'Ann' into Name; Select 'Large' from Size; Open /cart) or a check (Expect 'Saved'). If it works, it is kept for save_case. If not, the answer says what would work.",
      inputSchema: z.object({ sentence: line.describe('Name elements by the words on the screen, in quotes') }),
    },
    ({ sentence }, context) => answer(context, () => author.do(sentence)),
  );
  server.registerTool(
    'screenshot',
    { description: 'A picture of the open page, with secrets covered.', annotations: { readOnlyHint: true } },
    (context) => answer(context, () => author.screenshot()),
  );
  server.registerTool(
    'save_case',
    {
      description:
        'Add all steps that have worked since `open` to a suite file, as one case. The file is made if need be, and its other cases and comments stay. Call `open` before the next case.',
      inputSchema: z.object({
        file: line.describe('Under the working directory, such as tests/checkout.tripwire.yaml'),
        title: line.max(200).describe('What the case shows, such as "A guest can pay"'),
        replace: z
          .boolean()
          .optional()
          .describe(
            'Change the existing case with this id or title. If `open` replayed it, the step where it stopped is replaced, and otherwise all its steps',
          ),
      }),
    },
    ({ file, title, replace }, context) => answer(context, () => author.save(file, title, replace)),
  );
  server.registerTool(
    'check',
    {
      description: 'Validate suites without a browser, and name the sentences that would not run without a model.',
      inputSchema: suitesInput,
      annotations: { readOnlyHint: true },
    },
    ({ suites }, context) => answer(context, () => check(project, listOf(suites))),
  );
  server.registerTool(
    'run',
    {
      description:
        'Run suites with no model, apart from the open page, and file no issues. Each failure comes with its step, what was observed, and a hint.',
      inputSchema: suitesInput,
    },
    ({ suites }, context) => answer(context, (call) => run(project, listOf(suites), call)),
  );
  return server;
}

function callOf({ mcpReq }: ServerContext): Call {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  const onCaseDone = (): void => {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress };
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
  return { signal: mcpReq.signal, onCaseDone };
}

/** A setup's failure, the app's output and the browser's errors may quote a page. */
function replyTo(error: unknown): Reply {
  const lines = messageOf(error).split('\n');
  const isOwnWords = error instanceof UsageError && !lines.some((one) => one.includes('the setup did not pass'));
  if (isOwnWords) return { says: lines, isError: true };
  const what = error instanceof AppUnavailable ? 'The app did not start.' : 'The call could not be carried out.';
  return { says: [what], data: lines, isError: true };
}
