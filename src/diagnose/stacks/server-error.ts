import { readGoStack } from './go.ts';
import { headlineIn } from './headline.ts';
import { readJavaStack } from './java.ts';
import { type LineLevel, lineLevelOf, readLogLine } from './log-line.ts';
import { readNodeStack } from './node.ts';
import { readPythonStack } from './python.ts';
import type { StackReader, Thrown } from './thrown.ts';

export interface ServerError {
  type?: string;
  message: string;
  /** The first frame in the app's own code. */
  frame?: { file: string; line: number; function?: string };
  /** The whole entry that it came from. */
  text: string;
  /** The line of `text` that holds the frame. */
  frameLine?: string;
}

interface Entry {
  level?: string;
  text: string;
}

/** What an entry holds: an error type and a stack (`exception`), only one of them, or neither (`words`). */
type Content = 'exception' | 'stack' | 'type' | 'words';

/** The best evidence of an error comes first, and the kinds in one row rank equally. Other kinds are ignored. */
const RANKING: `${Content} at ${LineLevel | 'no level'}`[][] = [
  ['exception at error', 'exception at no level'],
  ['exception at warn'],
  ['stack at error'],
  ['type at error', 'type at no level'],
  ['words at error'],
  ['type at warn', 'stack at warn', 'stack at no level'],
  // Some collectors label all that a process prints as info.
  ['exception at info'],
];
const READERS: StackReader[] = [readPythonStack, readJavaStack, readNodeStack, readGoStack];
const COLOUR = /\p{Control}\[[\d;]{0,20}m/gu;
/** Node prints these with a stack, though nothing was thrown. */
const NOT_THROWN = /^Trace$|Warning$/;

/** The error that best shows what went wrong in one request's log entries, given oldest first. */
export function serverErrorIn(entries: Entry[]): ServerError | undefined {
  return entries
    .map(read)
    .filter(({ rank, error }) => rank >= 0 && (error.type || error.message))
    .sort((a, b) => a.rank - b.rank)[0]?.error;
}

function read({ level, text }: Entry): { rank: number; error: ServerError } {
  const printed = text.split(/\r\n|[\n\r\u2028\u2029]/);
  const lines = printed.map((line) => line.replace(COLOUR, ''));
  const logged = readLogLine(lines.find((line) => line.trim()) ?? '');
  const severity = lineLevelOf(level) ?? logged.severity;

  const chain = chainIn(lines);
  const root = chain.find(({ type }) => type) ?? namedIn(logged.message, severity);
  // A root cause in a library, such as a refused connection, has no frame of the app. The error that wraps it may have
  // one.
  const own = chain.find((thrown) => thrown.own)?.own;
  const error: ServerError = {
    ...(root?.type && { type: root.type }),
    message: root?.message ?? logged.message,
    ...(own && { frame: own.frame, frameLine: printed[own.index] }),
    text,
  };
  const [withStack, without]: [Content, Content] = root ? ['exception', 'type'] : ['stack', 'words'];
  const kind = `${chain.length > 0 ? withStack : without} at ${severity ?? 'no level'}` as const;
  return { rank: RANKING.findIndex((row) => row.includes(kind)), error };
}

function chainIn(lines: string[]): Thrown[] {
  const chain = READERS.map((reader) => reader(lines)).find((found) => found.length > 0) ?? [];
  const outermost = chain.at(-1)?.type ?? '';
  const onlyWarns = NOT_THROWN.test(outermost) || /^\(node:\d+\) /.test(lines[0] ?? '');
  return onlyWarns && !lines.some((line) => line.startsWith('Traceback')) ? [] : chain;
}

/**
 * Finds an error without a stack. In mid-sentence it counts only if the line has a level,
 * and "Server Error" never does.
 */
function namedIn(message: string, severity: LineLevel | undefined): Thrown | undefined {
  const headline = headlineIn(message);
  if (!headline) return undefined;
  const isType = headline.startsLine || (severity && headline.message && !/^(?:Error|Exception)$/.test(headline.type));
  return isType ? headline : undefined;
}
