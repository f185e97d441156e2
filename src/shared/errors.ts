/** A wrong suite, flag or setting. It is found before any browser starts, and the exit code is 3. */
export class UsageError extends Error {}

export interface Problem {
  file: string;
  line: number;
  message: string;
}

/** Every mistake found in the suite files, each with its place. */
export class SuiteError extends UsageError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ file, line, message }) => `${file}:${line}: ${message}`).join('\n'));
    this.problems = problems;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The warning for a file or folder that could not be written. */
export function unsaved(place: string, error: unknown): string {
  // Node's message goes on to name the file, so each file in one folder would give a warning of its own.
  return `could not write ${place} (${messageOf(error).split(/[,\n]/)[0]})`;
}
