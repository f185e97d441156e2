import readline from 'node:readline';
import type { AuthoringSession } from '../../../features/authoring/session.ts';
import { COMMANDS } from './commands.ts';
import { completions } from './completion.ts';

const HISTORY_LINES = 1000;

/** The lines of standard input that are not blank. History stays in memory, since any line may hold a password. */
export async function* linesOf(
  session: AuthoringSession,
  isTerminal: boolean,
  signal: AbortSignal,
  interrupt: () => void,
): AsyncGenerator<string> {
  const own = session.arrival.suite.sentences.all.map(({ text }) => text);
  const completer: readline.AsyncCompleter = (line, give) =>
    void session
      .names()
      .catch(() => [])
      .then((names) => give(null, completions(line, { names, own, commands: COMMANDS })));
  const reader = readline.createInterface({
    input: process.stdin,
    signal,
    ...(isTerminal && { output: process.stdout, completer, historySize: HISTORY_LINES }),
  });
  let isClosed = false;
  const prompt = (): void => {
    if (isTerminal && !isClosed) reader.prompt(true);
  };
  reader.on('close', () => {
    isClosed = true;
  });
  reader.on('SIGINT', () => {
    if (!reader.line) return interrupt();
    for (const name of ['e', 'u']) reader.write(null, { ctrl: true, name });
  });
  try {
    prompt();
    for await (const line of reader) {
      // This also takes off a byte order mark.
      if (line.trim()) yield line.trim();
      prompt();
    }
    if (isTerminal) process.stdout.write('\n');
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}
