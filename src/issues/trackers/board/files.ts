import fs from 'node:fs/promises';
import path from 'node:path';
import { type Document, parseDocument } from 'yaml';
import * as z from 'zod';
import { messageOf } from '../../../shared/errors.ts';
import { readMarker } from '../../marker.ts';
import { ISSUE_STATUSES, type KnownIssue, type UnreadableIssue } from '../../tracker.ts';
import { boardFolder } from './folder.ts';

export const BOARD_VERSION = 1;

const FILE_NAME = /^([1-9]\d{0,8})\.md$/;
const FRONT_MATTER = /^\uFEFF?---\r?\n(.*?\n)---\r?\n(.*)$/s;

const headerSchema = z.object({
  version: z.literal(BOARD_VERSION),
  title: z.string(),
  status: z.enum(ISSUE_STATUSES),
  marker: z.unknown().optional(),
});

export interface BoardIssue extends KnownIssue {
  title: string;
  /** The parsed YAML document, so that rewriting it keeps people's comments and fields. */
  header: Document;
  body: string;
}

export function issueFile(state: string, id: string): string {
  return path.join(boardFolder(state), `${id}.md`);
}

export function formatIssue(header: Document, body: string): string {
  return `---\n${header.toString({ lineWidth: 0 })}---\n${body}`;
}

/** In rising order, damaged and detached files included. */
export async function issueNumbers(state: string): Promise<number[]> {
  const names = await fs.readdir(boardFolder(state)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  return names
    .flatMap((name) => FILE_NAME.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);
}

/** Needs no lock, since files are only ever replaced whole. */
export async function readBoard(state: string): Promise<(BoardIssue | UnreadableIssue)[]> {
  const issues: (BoardIssue | UnreadableIssue)[] = [];
  for (const number of await issueNumbers(state)) {
    const issue = await readIssue(state, String(number));
    if (issue !== 'detached') issues.push(issue);
  }
  return issues;
}

export async function readIssue(state: string, id: string): Promise<BoardIssue | UnreadableIssue | 'detached'> {
  const url = issueFile(state, id);
  try {
    return parseIssue(id, url, await fs.readFile(url, 'utf8'));
  } catch (error) {
    const [cause] = messageOf(error).split(/:?\n/);
    return { url, problem: `cannot be read (${cause}); repair or delete it`, fingerprints: 'unknown' };
  }
}

function parseIssue(id: string, url: string, text: string): BoardIssue | UnreadableIssue | 'detached' {
  const [, yaml, body] = FRONT_MATTER.exec(text) ?? [];
  if (yaml === undefined || body === undefined) throw new Error('it has no header between two --- lines');
  const header = parseDocument(yaml);
  if (header.errors[0]) throw header.errors[0];

  const version = header.get('version');
  if (typeof version === 'number' && version > BOARD_VERSION) {
    return { url, problem: `is of version ${version}, which needs a newer Tracewire`, fingerprints: 'unknown' };
  }
  const { data, error } = headerSchema.safeParse(header.toJS());
  if (!data) throw new Error(error.issues.map((issue) => [...issue.path, issue.message].join(': ')).join('; '));
  if (data.marker === undefined) return 'detached';

  const reading = readMarker(data.marker);
  if (!('marker' in reading)) return { url, ...reading };
  return { id, url, status: data.status, marker: reading.marker, title: data.title, header, body };
}
