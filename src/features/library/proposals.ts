// Proposals on disk: one file for each call, route and new locator, so that parallel workers never write over each other's.
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { messageOf } from '../../shared/errors.ts';
import { digest, fileNameFor, type SelectorUse } from './call.ts';
import type { Fix } from './selector-healer.ts';

const VERSION = 1;

const schema = z.object({
  version: z.literal(VERSION),
  file: z.string(),
  line: z.number(),
  column: z.number(),
  route: z.string(),
  selector: z.string(),
  locator: z.string(),
  confidence: z.number(),
  reason: z.string(),
  resolved_by: z.string(),
  /** Why a person has to make the edit. */
  manual: z.string().optional(),
  anchor: z.object({ digest: z.string(), index: z.number(), of: z.number() }).optional(),
  /** The other routes on which the same call has run. */
  also_on: z.array(z.string()).optional(),
});

export type Proposal = z.infer<typeof schema>;
export type StoredProposal = Proposal & { place: string; savedAt: number };

interface Heal extends Omit<Fix, 'snapshot'> {
  /** The selector as the test gave it. */
  written: string;
  holdsValue: boolean;
  hasWorked: boolean;
  /** The routes on which the source file has used the selector. */
  routes: string[];
}

export async function propose(state: string, use: SelectorUse, heal: Heal): Promise<void> {
  const { locator, confidence, reason, resolvedBy, holdsValue, hasWorked } = heal;
  const edit = await editFor(use, heal);
  const manual =
    edit.manual ??
    (holdsValue ? 'the new locator holds a value that the test typed, or a secret' : undefined) ??
    (hasWorked ? undefined : 'no action has worked on this element, and a check alone is never healed');
  const proposal = { version: VERSION, ...use, locator, confidence, reason, resolved_by: resolvedBy, ...edit, manual };
  await fs.mkdir(folderIn(state), { recursive: true });
  const place = path.join(folderIn(state), `${stemOf(use)}${use.line}-${use.column}-${digest(locator)}.json`);
  await writeFileAtomic(place, `${JSON.stringify(schema.parse(proposal), null, 2)}\n`, { fsync: false });
}

/** The selector works again, so there is nothing left to propose. */
export async function withdrawProposals(state: string, use: SelectorUse): Promise<void> {
  const [folder, stem] = [folderIn(state), stemOf(use)];
  // This runs on every successful call, and existsSync is much cheaper than a readdir that fails.
  if (!existsSync(folder)) return;
  const drop = async (name: string): Promise<void> => {
    const place = path.join(folder, name);
    // If the test file was edited after the proposal, the call may have moved to another line.
    const mayBeThisCall = name.startsWith(`${stem}${use.line}-${use.column}-`) || (await isNewer(use.file, place));
    if (mayBeThisCall) await fs.unlink(place);
  };
  const names = await fs.readdir(folder).catch(() => []);
  await Promise.allSettled(names.filter((name) => name.startsWith(stem)).map(drop));
}

async function isNewer(file: string, other: string): Promise<boolean> {
  return (await fs.stat(file)).mtimeMs > (await fs.stat(other)).mtimeMs;
}

export async function readProposals(state: string): Promise<{ proposals: StoredProposal[]; problems: string[] }> {
  const folder = folderIn(state);
  const names = await fs.readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  const proposals: StoredProposal[] = [];
  const problems: string[] = [];
  for (const place of names.filter((name) => name.endsWith('.json')).map((name) => path.join(folder, name))) {
    try {
      const data = JSON.parse(new TextDecoder().decode(await fs.readFile(place)));
      if (data?.version > VERSION) problems.push(`${place} is from a later release`);
      else proposals.push({ ...schema.parse(data), place, savedAt: (await fs.stat(place)).mtimeMs });
    } catch (error) {
      problems.push(
        `${place} is damaged (${error instanceof z.ZodError ? 'it has the wrong shape' : messageOf(error)})`,
      );
    }
  }
  return { proposals, problems };
}

/** Finds the selector in the source now, while the stack's line numbers are still right. */
async function editFor(
  use: SelectorUse,
  { written, routes }: Heal,
): Promise<Pick<Proposal, 'manual' | 'anchor' | 'also_on'>> {
  const { anchorAt, literalsIn } = await import('./source.ts');
  try {
    const literals = literalsIn(await fs.readFile(use.file, 'utf8'), use.file);
    const anchor = anchorAt(literals, use, written);
    if (!anchor) return { manual: 'the selector is held in a variable or built at run time' };
    const isOnlyCall = literals.filter(({ value }) => value === written).length === 1;
    const others = routes.filter((route) => route !== use.route);
    return { anchor, also_on: isOnlyCall && others.length > 0 ? others : undefined };
  } catch (error) {
    return { manual: `the source could not be read (${(error as NodeJS.ErrnoException).code})` };
  }
}

function folderIn(state: string): string {
  return path.join(state, 'proposals');
}

function stemOf(use: SelectorUse): string {
  return `${fileNameFor(use)}-${digest(use.route)}-`;
}
