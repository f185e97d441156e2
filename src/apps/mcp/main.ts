import { once } from 'node:events';
import { Writable } from 'node:stream';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import pLimit from 'p-limit';
import type { Environment } from '../../shared/environment.ts';
import { messageOf } from '../../shared/errors.ts';
import { printable } from '../../shared/printable.ts';
import { withStrayErrors } from '../../shared/stray-errors.ts';
import { unlessSlow } from '../../shared/time.ts';
import { abortOnSignals } from '../signals.ts';
import { Author } from './author.ts';
import { type McpOptions, projectFor } from './project.ts';
import { serverFor } from './server.ts';

/** Clients wait about two seconds for a server to end before they signal it. */
const LAST_CALL_MS = 1000;

/** Serves one client on standard input and output, until it disconnects. */
export async function mcp(options: McpOptions, env: Environment): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, takeStdout());
  const ending = new AbortController();
  const ended = once(ending.signal, 'abort');
  abortOnSignals().addEventListener('abort', () => ending.abort());
  const project = await projectFor(options, env, ending.signal);
  const author = new Author(project);
  const inTurn = pLimit(1);
  const log = (error: unknown): void => console.error(printable(project.redactor.text(messageOf(error))));
  await withStrayErrors(log, async () => {
    const connection = serveStdio(() => serverFor(project, author, inTurn), { transport, onerror: log });
    const { onclose } = transport;
    transport.onclose = () => {
      ending.abort();
      onclose?.();
    };
    await ended;
    await connection.close();
    // Closing the browser ends whatever a call is waiting for.
    await author.close();
    await Promise.all([
      unlessSlow(
        LAST_CALL_MS,
        inTurn(() => author.close()),
      ),
      project.app.stop(),
    ]);
  });
  // A call may still be starting a browser or the app. Both are ended when the process exits.
  process.exit();
}

/** Gives the only way to standard output. Whatever else is printed, such as a plug-in's log, goes to standard error. */
function takeStdout(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  return new Writable({ write: (chunk: Buffer, _, done) => void write(chunk, done) });
}
