import type { Thrown } from './thrown.ts';

const LOCATION = /^\s+(\S.*\.(?:go|s)):(\d{1,9})(?: \+0x[\da-f]+| fp=|\s*$)/;
const PANIC = /^(panic|fatal error): |\bhttp2?: panic serving \S{1,100}: /;
const GOROUTINE = /^goroutine \d+ /;
const DEPENDENCY = /\/pkg\/mod\/|(?:^|\/)vendor\/|@v\d/;
/** GOROOT can be anywhere, and -trimpath removes it, so the standard library is known by its packages. */
const STANDARD = new Set(
  `archive bufio bytes cmp compress container context crypto database debug embed encoding errors expvar flag fmt go hash
  html image index internal io iter log maps math mime net os panic path plugin reflect regexp runtime slices sort strconv
  strings sync syscall testing text time unicode unique vendor weak`.split(/\s+/),
);

interface Call {
  name: string;
  file: string;
  line: number;
  index: number;
}

export function readGoStack(lines: string[]): Thrown[] {
  const calls = firstGoroutine(lines);
  if (calls.length === 0) return [];
  // The frames above a panic are those of the handler that recovered from it, so they are skipped.
  const panicked = calls.findLastIndex(({ name }) => name === 'panic' || name === 'runtime.gopanic');
  const call = calls.slice(panicked + 1).find(isOwn);
  const error = panicIn(lines.slice(0, calls[0]?.index)) ?? (panicked < 0 ? {} : { type: 'panic' });
  if (!call) return [error];
  return [{ ...error, own: { frame: { file: call.file, line: call.line, function: call.name }, index: call.index } }];
}

function panicIn(lines: string[]): Thrown | undefined {
  for (const line of lines) {
    const panic = PANIC.exec(line);
    if (!panic) continue;
    const message = line.slice(panic.index + panic[0].length).replace(/ \[recovered(?:, repanicked)?\]$/, '');
    return { type: panic[1] ?? 'panic', message };
  }
  return undefined;
}

function firstGoroutine(lines: string[]): Call[] {
  const calls: Call[] = [];
  for (const [index, text] of lines.entries()) {
    if (calls.length > 0 && GOROUTINE.test(text)) break;
    const [, file, line] = LOCATION.exec(text) ?? [];
    const name = file && functionIn(lines[index - 1] ?? '');
    if (file && name) calls.push({ name, file, line: Number(line), index });
  }
  return calls;
}

function functionIn(line: string): string | undefined {
  const call = line.trim().replace(/^created by | in goroutine \d+$/g, '');
  const name = call.endsWith(')') ? call.slice(0, call.lastIndexOf('(')) : call;
  return /\s/.test(name) ? undefined : name;
}

function isOwn({ name, file }: Call): boolean {
  const [root = ''] = name.split('/', 1);
  // In `go.acme.dev/shop.Total` the root is a host; in `runtime.main` it is a package and its function.
  const topPackage = root === name ? (root.split('.', 1)[0] ?? '') : root;
  return !STANDARD.has(topPackage) && !DEPENDENCY.test(file);
}
