import type { Thrown } from './thrown.ts';

const START = 'Traceback (most recent call last):';
const FRAME = /^\s+File "([^"]+)", line (\d{1,9})(?:, in (.+))?/;
const RAISED = /^([A-Za-z_][\w.<>]*)(?::(?: |$)|$)/;
const GROUP_MARGIN = /^ +\|(?: |$)/;
const GROUP_RULE = /^ +\+-/;
const NOT_OWN =
  /^<|^\/var\/runtime\/|(?:^|\/)(?:site|dist)-packages\/|\/lib(?:64)?\/(?:python|pypy)\d[\d.]*t?\/|\/python[\d.-]*\/(?:[\d.]+\/x\d\d\/)?lib\//i;

/** Python prints a chain's root cause first, and a group before its members. */
export function readPythonStack(printed: string[]): Thrown[] {
  const lines = printed.map((line) => (GROUP_RULE.test(line) ? '' : line.replace(GROUP_MARGIN, '')));
  const starts = lines.flatMap((line, index) => (line.trimEnd().endsWith(START) ? [index + 1] : []));
  // Some loggers keep the frames and drop the line above them.
  if (starts.length === 0 && lines.some((line) => FRAME.test(line))) {
    starts.push(lines.findIndex((line) => FRAME.test(line)));
  }
  const chain = starts.map((start, nth) => traceback(lines.slice(start, starts[nth + 1]), start));
  const isGroup = ({ type }: Thrown): boolean => type?.endsWith('ExceptionGroup') ?? false;
  return [...chain.filter((thrown) => !isGroup(thrown)), ...chain.filter(isGroup)];
}

function traceback(lines: string[], start: number): Thrown {
  const thrown: Thrown = {};
  for (const [index, text] of lines.entries()) {
    if (/^\S/.test(text)) return { ...thrown, ...raised(lines.slice(index)) };
    const [, file, line, name] = FRAME.exec(text) ?? [];
    if (!file || NOT_OWN.test(file.replaceAll('\\', '/'))) continue;
    thrown.own = { frame: { file, line: Number(line), ...(name && { function: name }) }, index: start + index };
  }
  return thrown;
}

function raised(lines: string[]): Thrown {
  const [head, type] = RAISED.exec(lines[0] ?? '') ?? [];
  if (!head) return {};
  const end = lines.findIndex((line) => !line.trim() || line.endsWith(START));
  const text = (end < 0 ? lines : lines.slice(0, end)).join('\n');
  return { type, message: text.slice(head.length).trim() };
}
