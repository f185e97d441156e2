import { stripVTControlCharacters } from 'node:util';
import { isRecord, parseJson } from './fields.ts';
import type { IdFinder } from './ids.ts';
import { endOfEntry } from './stacks.ts';

export interface Printed {
  text: string;
  /** The index after its last line. */
  end: number;
  start: number;
}

/** What Kubernetes' runtimes and `docker compose logs` put before each line. */
const CONTAINER_PREFIX = /^(?:\d{4}-\S+ std(?:out|err) [FP]|[\w.-]+[-_]\d+ +\|)(?: |$)/;

/** Groups the lines of a log into entries, each with its stack. */
export function entriesIn(rawLines: string[], finder: IdFinder): Printed[] {
  const lines = rawLines.map(asPrinted);
  const entries: Printed[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const isBlank = lines[start]?.trim() === '';
    end = isBlank ? start + 1 : endOfEntry(lines, start, finder);
    if (!isBlank) entries.push({ text: lines.slice(start, end).join('\n'), start, end });
  }
  return entries;
}

/** The line as the app printed it. */
function asPrinted(raw: string): string {
  const docker = raw.startsWith('{"log":"') ? parseJson(raw) : undefined;
  const line = isRecord(docker) && 'stream' in docker ? String(docker.log) : raw;
  return stripVTControlCharacters(line)
    .replace(/^\uFEFF/, '')
    .replace(CONTAINER_PREFIX, '')
    .trimEnd();
}
