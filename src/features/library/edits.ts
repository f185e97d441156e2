// Turns the proposals for one source file into edits of its current text.
import fs from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../../shared/errors.ts';
import type { StoredProposal } from './proposals.ts';
import { type Literal, literalsIn, stringLiteral } from './source.ts';

export interface Edit {
  literal: Literal;
  replacement: string;
  /** The proposals that this edit applies, newest first. */
  proposals: [StoredProposal, ...StoredProposal[]];
}

export interface EditPlan {
  source: string;
  edits: Edit[];
  manual: { proposal: StoredProposal; cause: string }[];
  /** Their selector is no longer in the file. */
  outdated: StoredProposal[];
}

export async function planFor(file: string, proposals: StoredProposal[]): Promise<EditPlan> {
  const plan: EditPlan = { source: '', edits: [], manual: [], outdated: [] };
  let literals: Literal[];
  try {
    plan.source = await readSource(file);
    literals = literalsIn(plan.source, file);
  } catch (error) {
    const cause = `the file cannot be edited: ${messageOf(error)}`;
    return { ...plan, manual: proposals.map((proposal) => ({ proposal, cause })) };
  }

  const claims = new Map<Literal, Edit['proposals']>();
  for (const proposal of proposals.toSorted((a, b) => b.savedAt - a.savedAt)) {
    const { anchor, selector, manual = 'it does not say where the selector stands' } = proposal;
    const alike = literals.filter(({ digest }) => digest === anchor?.digest);
    const literal = alike.length === anchor?.of ? alike[anchor.index] : undefined;
    if (literal) claims.set(literal, [...(claims.get(literal) ?? []), proposal] as Edit['proposals']);
    else if (!anchor) plan.manual.push({ proposal, cause: manual });
    else if (alike.length === 0 && !literals.some(({ value }) => value === selector)) plan.outdated.push(proposal);
    else plan.manual.push({ proposal, cause: 'the calls around it have changed; run the test again' });
  }
  for (const [literal, claimed] of claims) {
    const [newest] = claimed;
    const cause = conflictIn(claimed);
    const replacement = stringLiteral(newest.locator, plan.source.charAt(literal.start));
    if (cause) plan.manual.push({ proposal: { ...newest, line: literal.line }, cause });
    else plan.edits.push({ literal, replacement, proposals: claimed });
  }
  plan.edits.sort((a, b) => a.literal.start - b.literal.start);
  return plan;
}

export function edited(source: string, edits: Edit[]): string {
  return edits.reduceRight(
    (text, { literal: { start, end }, replacement }) => text.slice(0, start) + replacement + text.slice(end),
    source,
  );
}

/** One line may serve several pages, languages or screen sizes, and an edit must be right for all of them. */
function conflictIn(newestFirst: StoredProposal[]): string | undefined {
  const byWay = new Map(newestFirst.toReversed().map((one) => [`${one.locator} on ${one.route}`, one]));
  const current = [...byWay.values()];
  const manual = current.find((proposal) => proposal.manual)?.manual;
  if (manual) return manual;
  if (new Set(current.map(({ locator }) => locator)).size > 1)
    return `it healed in different ways: ${[...byWay.keys()].join(', ')}`;
  const healed = new Set(current.map(({ route }) => route));
  const unhealed = current.flatMap(({ also_on = [] }) => also_on).find((route) => !healed.has(route));
  return unhealed && `the same call also runs on ${unhealed}, where it was not healed`;
}

async function readSource(file: string): Promise<string> {
  const parts = path.relative(await fs.realpath('.'), await fs.realpath(file)).split(path.sep);
  if (parts[0] === '..' || parts.includes('node_modules')) throw new Error('it is not a source file of this project');
  // Every byte outside the edits must come back as it was, a byte order mark too.
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await fs.readFile(file));
}
