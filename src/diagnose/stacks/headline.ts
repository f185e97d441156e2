export interface Headline {
  type: string;
  message: string;
  /** Whether the type is the first thing on its line. */
  startsLine: boolean;
}

/** A name, Node's optional `[ERR_CODE]`, and then a colon or the end of the line. */
const NAMED = /(?<![\w$./\\-])([A-Za-z_$][\w$.]*)(?: \[\w+\])?(?::(?: |$)|$)/g;
const ERROR_NAME = /(?:Error|Exception|Throwable)$/;

export function isErrorName(name: string): boolean {
  return ERROR_NAME.test(name);
}

/** The first `Type: message` on a line whose type passes `accepts`. */
export function headlineIn(line: string, accepts: (name: string) => boolean = isErrorName): Headline | undefined {
  const text = line.trim();
  for (const { 0: whole, 1: type = '', index } of text.matchAll(NAMED)) {
    if (accepts(type)) return { type, message: text.slice(index + whole.length).trim(), startsLine: index === 0 };
  }
  return undefined;
}
