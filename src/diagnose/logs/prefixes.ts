import { stripVTControlCharacters } from 'node:util';
import { parseJson } from '../../shared/json.ts';
import { isRecord } from './fields.ts';
import type { IdFinder } from './ids.ts';
import { instantAt } from './instant.ts';
import { LEVEL_WORD } from './levels.ts';

export interface Line {
  /** As the app printed it. */
  text: string;
  /** When the collector saw it. */
  instant: number | undefined;
}

const ISO = String.raw`\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d)`;
const HOST = String.raw`(?!(?:${LEVEL_WORD}) )[\w.-]+`;
/** Compose, pm2 and `kubectl logs --prefix`. */
const SOURCE = /^(?:(?:[\w.-]+[-_]\d+ +|\d+\|[\w.@-]+ *)\||\[pod\/[\w./-]+\])(?: |$)/;
const STAMP = new RegExp(
  `^(?:${[
    String.raw`\d{4}-\S+ std(?:out|err) [FP]`, // Kubernetes' runtimes
    String.raw`[A-Z][a-z]{2} +\d\d? [\d:.]{8,15} ${HOST} [\w./@-]+(?:\[\d+\])?:`, // syslog, journald
    String.raw`${ISO} ${HOST} [\w./@-]+\[\d+\]:`, // the same, with full dates
    String.raw`\d{4}-\d\d-\d\dT[\d:]{8}\.\d{9}(?:Z|[+-]\d\d:\d\d)`, // Docker's and kubectl's --timestamps
    String.raw`\d{4}-\d\d-\d\d[T ][\d:.,]{8,18}(?: ?[Z+-][\d:]{0,5})?:?(?= \{")`, // any time before JSON
  ].join('|')})(?: |$)`,
  'i',
);
const BEFORE_FRAME =
  /^[^\s{][^\\{]{0,300}?(?=\s(?: {2,8}|\t)(?:at \S|File "[^"]+", line \d|\S+\.go:\d+(?: \+0x\w+)?$))/;
const CLOCK = /\d\d:\d\d:\d\d(?:[.,]\d+)?/g;

/** Removes what a collector put around a line. */
export function unwrapped(raw: string, finder: IdFinder): Line {
  const json = raw.startsWith('{"log":"') ? parseJson(raw) : undefined;
  const docker = isRecord(json) && 'stream' in json ? json : undefined;
  const line = stripVTControlCharacters(docker ? String(docker.log) : raw)
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .replace(SOURCE, '');
  const found = STAMP.exec(line)?.[0] ?? '';
  // A prefix with a wanted id in it is the app's own, even if it looks like syslog's, so it is kept.
  const stamp = found && finder.mayBeIn(found) ? '' : found;
  return { text: line.slice(stamp.length), instant: instantAt(docker ? String(docker.time) : stamp) };
}

/**
 * Some loggers repeat their prefix on each line of a stack. The text before a frame is taken as that prefix, and is
 * removed from the neighbouring lines that have it too, except the first.
 */
export function withoutRepeatedPrefixes(lines: string[]): string[] {
  const bare = [...lines];
  for (let index = 0, done = 0; index < lines.length; index++) {
    const prefix = BEFORE_FRAME.exec(lines[index] ?? '')?.[0];
    if (!prefix) continue;
    const shape = prefix.replace(CLOCK, '');
    const hasPrefix = (line = ''): boolean =>
      line.length >= prefix.length &&
      line.slice(0, prefix.length).replace(CLOCK, '') === shape &&
      line.charAt(prefix.length).trim() === '';
    let first = index;
    while (first > done && hasPrefix(lines[first - 1])) first--;
    while (hasPrefix(lines[index + 1])) index++;
    done = index + 1;
    for (let next = first + 1; next < done; next++) bare[next] = lines[next]?.slice(prefix.length + 1) ?? '';
  }
  return bare;
}
