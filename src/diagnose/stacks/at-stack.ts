import { type Headline, headlineIn } from './headline.ts';
import type { Frame, Thrown } from './thrown.ts';

/** What differs between V8 and the JVM, which both print a headline, `at` lines, and then each cause. */
export interface Dialect {
  isFrame(line: string): boolean;
  ownFrame(line: string): Frame | undefined;
  /** The rest of a line that introduces a cause. */
  cause(line: string): string | undefined;
}

const ELISION = /^\s*\.\.\. \d/;
/** An error's class may have any name, such as `NotFound` or `com.acme.Declined`. A word in capitals is a log level. */
const CLASS_NAME = /(?:^|\.)[A-Z][a-z][\w$]*$/;

export function readAtStack(lines: string[], dialect: Dialect): Thrown[] {
  if (!lines.some(dialect.isFrame)) return [];
  const sections = [{ start: 0, lines: [] as string[] }];
  lines.forEach((line, index) => {
    const cause = dialect.cause(line);
    if (cause === undefined) sections.at(-1)?.lines.push(line);
    else sections.push({ start: index, lines: [cause] });
  });
  return sections.map((section) => thrownIn(section.lines, section.start, dialect)).reverse();
}

function thrownIn(lines: string[], start: number, dialect: Dialect): Thrown {
  const first = lines.findIndex(dialect.isFrame);
  if (first < 0) return errorAbove(lines.slice(0, 1));
  const error = errorAbove(lines.slice(0, first));
  for (let index = first; index < lines.length; index++) {
    const line = lines[index] ?? '';
    // Frames further down belong to a suppressed error or to a sibling.
    if (!dialect.isFrame(line) && !ELISION.test(line)) break;
    const frame = dialect.ownFrame(line);
    if (frame) return { ...error, own: { frame, index: start + index } };
  }
  return error;
}

/** The lines above the frames hold the logger's own message, if any, and then the error's, which may run over several. */
function errorAbove(lines: string[]): Thrown {
  const headlines = lines.map((line) => headlineIn(line));
  const from = (index: number, headline: Headline | undefined): Thrown | undefined =>
    headline && { type: headline.type, message: [headline.message, ...lines.slice(index + 1)].join('\n').trim() };

  const leading = headlines.findLastIndex((headline) => headline?.startsLine);
  const otherwiseNamed = headlineIn(lines.at(-1) ?? '', (name) => CLASS_NAME.test(name));
  const anywhere = headlines.findLastIndex(Boolean);
  return (
    from(leading, headlines[leading]) ??
    from(lines.length - 1, otherwiseNamed?.startsLine ? otherwiseNamed : undefined) ??
    from(anywhere, headlines[anywhere]) ??
    {}
  );
}
