import fs from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { type Edit, type EditPlan, edited, planFor } from '../../features/library/edits.ts';
import { readProposals, type StoredProposal } from '../../features/library/proposals.ts';
import { messageOf, UsageError } from '../../shared/errors.ts';
import { printable } from '../../shared/printable.ts';
import { plural } from '../../shared/text.ts';

const INCOMPLETE = 2;

/** `tracewire proposals`: shows what the library healed as a diff, and with `apply` makes the edits. */
export async function proposals(state: string, apply: boolean): Promise<void> {
  const { proposals: stored, problems } = await readProposals(state).catch((error: unknown) => {
    throw new UsageError(`state is '${state}'; expected a folder that can be read (${messageOf(error)})`);
  });
  let [edits, manual] = [0, 0];
  for (const file of [...new Set(stored.map((proposal) => proposal.file))].sort()) {
    const plan = await planFor(
      file,
      stored.filter((proposal) => proposal.file === file),
    );
    // A call that ran on many routes has a proposal for each.
    const notes = new Map(plan.manual.map(manualEditLines).map((lines) => [lines.slice(0, 3).join(), lines]));
    print([...diffOf(file, plan), ...[...notes.values()].flat()]);
    manual += notes.size;
    try {
      if (apply) await applyPlan(file, plan);
      edits += plan.edits.length;
    } catch (error) {
      problems.push(`${file} could not be written (${messageOf(error)})`);
    }
  }
  const outcome = apply ? `Applied ${plural(edits, 'edit')}` : `${plural(edits, 'edit')} to make with --apply`;
  print([
    edits + manual === 0 ? `No proposals in ${state}` : `${outcome}${manual ? `, ${manual} to make by hand` : ''}`,
  ]);
  if (manual > 0) print([`Once those are made, delete ${path.join(state, 'proposals')} to clear the list`]);
  for (const problem of problems) console.error(printable(`warning: ${problem}`));
  if (problems.length > 0) process.exitCode = INCOMPLETE;
}

async function applyPlan(file: string, { source, edits, outdated }: EditPlan): Promise<void> {
  if (edits.length > 0) await writeFileAtomic(file, edited(source, edits));
  const settled = [...edits.flatMap((edit) => edit.proposals), ...outdated];
  await Promise.all(settled.map(({ place }) => fs.rm(place, { force: true })));
}

function diffOf(file: string, { source, edits }: EditPlan): string[] {
  if (edits.length === 0) return [];
  const lineOf = (text: string, line: number): string => text.split(/\r\n|[\n\r\u2028\u2029]/)[line - 1] ?? '';
  const hunks = [...new Set(edits.map(({ literal }) => literal.line))].flatMap((line) => {
    const here: Edit[] = edits.filter(({ literal }) => literal.line === line);
    return [
      `@@ -${line} +${line} @@ ${here.map((edit) => explanationOf(edit.proposals[0])).join('; ')}`,
      `-${lineOf(source, line)}`,
      `+${lineOf(edited(source, here), line)}`,
    ];
  });
  return [`--- a/${file}`, `+++ b/${file}`, ...hunks, ''];
}

function manualEditLines({ proposal, cause }: { proposal: StoredProposal; cause: string }): string[] {
  const { file, line, selector, locator } = proposal;
  return [
    `${file}:${line}: edit by hand, as ${cause}`,
    `  was ${selector}`,
    `  now ${locator}`,
    `  ${explanationOf(proposal)}`,
    '',
  ];
}

function explanationOf({ reason, resolved_by, confidence }: StoredProposal): string {
  return `${reason} (${resolved_by}, confidence ${confidence})`;
}

function print(lines: string[]): void {
  for (const line of lines) console.log(printable(line));
}
