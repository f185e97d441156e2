import { type Fields, isRecord, textIn } from './fields.ts';

/** Prints a stack that was logged as a list of frames, as its language would. Empty if there is none. */
export function listedStack(fields: Fields): string {
  return structlogTraceback(fields.get('exception')) || log4jStack(fields, 'thrown');
}

function log4jStack(fields: Fields, path: string): string {
  const frames = fields.get(`${path}extendedstacktrace`);
  if (!Array.isArray(frames)) return '';
  const cause = log4jStack(fields, `${path}cause`);
  return [
    ['name', 'message'].flatMap((key) => textIn(fields, [path + key]) ?? []).join(': '),
    ...frames.filter(isRecord).map(({ class: owner, method, file, line }) => {
      const place = file && Number(line) > 0 ? `${file}:${line}` : 'Unknown Source';
      return `\tat ${owner}.${method}(${place})`;
    }),
    ...(cause ? [`Caused by: ${cause}`] : []),
  ].join('\n');
}

/** structlog's `dict_tracebacks` lists the last exception first. This prints them as Python would. */
function structlogTraceback(exceptions: unknown): string {
  if (!Array.isArray(exceptions)) return '';
  const tracebacks = exceptions
    .filter(isRecord)
    .filter(({ exc_type }) => exc_type)
    .map(({ exc_type, exc_value, frames }) => [
      'Traceback (most recent call last):',
      ...[frames]
        .flat()
        .filter(isRecord)
        .map(({ filename, lineno, name }) => `  File "${filename}", line ${lineno}, in ${name}`),
      `${exc_type}: ${exc_value}`,
    ]);
  return tracebacks
    .reverse()
    .map((lines) => lines.join('\n'))
    .join('\n\nDuring handling of the above exception, another exception occurred:\n\n');
}
