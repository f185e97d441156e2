import { readAtStack } from './at-stack.ts';
import { framePath } from './frame-path.ts';
import type { Frame, Thrown } from './thrown.ts';

const POSITION = /:(\d{1,9}):\d{1,9}$/;
const WITHOUT_POSITION = /^(?:<anonymous>|native|index \d+)$/;
const CAUSE = /^\s*(?:\[cause\]: |cause: |[Cc]aused by: |\[errors\]: \[$)/;
const NOT_OWN =
  /^(?:node:|internal\/|eval at |evalmachine\.|[<[]|\/var\/runtime\/)|(?:^|[\\/])(?:node_modules|vendor-chunks)[\\/]|webpack(?:-runtime\.js|\/bootstrap)$/;

export function readNodeStack(lines: string[]): Thrown[] {
  return readAtStack(lines, { isFrame, ownFrame, cause });
}

function cause(line: string): string | undefined {
  if (!CAUSE.test(line)) return undefined;
  const rest = line.replace(CAUSE, '');
  // An error with no stack is printed in brackets.
  return /^\[(.*)\](?: \{.*|,)?$/.exec(rest)?.[1] ?? rest;
}

function isFrame(line: string): boolean {
  const location = callIn(line)?.location ?? '';
  return POSITION.test(location) || WITHOUT_POSITION.test(location);
}

function ownFrame(line: string): Frame | undefined {
  const call = callIn(line);
  const position = call && POSITION.exec(call.location);
  if (!position) return undefined;
  const file = framePath(call.location.slice(0, position.index));
  if (NOT_OWN.test(file)) return undefined;
  return { file, line: Number(position[1]), ...(call.name && { function: call.name }) };
}

function callIn(line: string): { name?: string; location: string } | undefined {
  const text = line.trim();
  if (!text.startsWith('at ')) return undefined;
  // Node's console may append ` {` or `,` to the last frame, before the error's properties or the next item.
  const call = text.replace(/^at (?:async )?/, '').replace(/(?: \{|,)$/, '');
  const open = call.indexOf(' (');
  if (open < 0 || !call.endsWith(')')) return { location: call };
  return { name: call.slice(0, open), location: call.slice(open + 2, -1) };
}
