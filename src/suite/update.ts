import fs from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import type { Node } from 'yaml';
import { casesOf, type Report } from '../results/report.ts';
import { cached } from '../shared/cached.ts';
import { messageOf } from '../shared/errors.ts';
import { buildSuite, type LoadOptions } from './build.ts';
import { setupsOf } from './leaves.ts';
import { displayPath, readSource } from './read-source.ts';
import { Source } from './source.ts';
import { type Edit, EditableFile } from './step-edit.ts';
import { idsToKeep, objectionTo, type StepUse, usesIn } from './step-uses.ts';
import type { Assertion, Item, Step, Suite } from './types.ts';

/** What is to become of one written step. */
interface Rewrite {
  uses: StepUse[];
  sentence: string;
  edits: Edit[];
}

/**
 * Writes the reworded sentences of the cases that passed into the files that hold them, and touches nothing else there.
 * Fingerprints stay. Returns the report with those steps marked, and a warning for each that is not.
 */
export async function updateSuites(
  report: Report,
  suites: Suite[],
  loadOptions: LoadOptions,
  isWanted: (step: Step) => boolean = () => true,
): Promise<Report> {
  const updated = structuredClone(report);
  const all = usesIn([...new Set([...setupsOf(suites), ...suites])], updated);
  const isDue = ({ isHealed, step }: StepUse): boolean => isHealed && isWanted(step);
  const warnings = new Set<string>();
  const cannot = ({ step }: StepUse, why: string): void =>
    void warnings.add(`${step.file}:${step.line}: not updated, since ${why}`);
  const reworded = new Map<Item, string>();
  for (const name of new Set(all.filter(isDue).map(({ step }) => step.file))) {
    const inFile = all.filter(({ step }) => step.file === name);
    let due = inFile.filter(isDue);
    try {
      const file = new EditableFile(await fs.readFile(name, 'utf8'));
      const rewrites = [...byNode(file, inFile)].flatMap(([node, uses]) => {
        const healed = uses.find(isDue);
        const rewrite = healed && rewriteOf(file, node, healed, uses);
        if (healed && typeof rewrite === 'string') cannot(healed, rewrite);
        return typeof rewrite === 'object' ? [rewrite] : [];
      });
      if (rewrites.length === 0) continue;
      const changes = rewrites.flatMap(({ uses, sentence }) => uses.map(({ step }) => [step, sentence] as const));
      due = rewrites.flatMap(({ uses }) => uses).filter(({ isHealed }) => isHealed);
      const text = file.with(rewrites.flatMap(({ edits }) => edits));
      const expected = new Map([...reworded, ...changes]);
      for (const suite of new Set(inFile.map((use) => use.suite)))
        if (outline(rebuilt(suite, name, text, loadOptions)) !== outline(suite, expected))
          throw new Error('the file would change in other ways too');
      await writeFileAtomic(await fs.realpath(name), text);
      for (const [step, sentence] of changes) reworded.set(step, sentence);
      for (const { result } of due) if (result) result.updated = true;
    } catch (error) {
      for (const use of due) cannot(use, messageOf(error));
    }
  }
  for (const step of casesOf(updated).flatMap(({ result }) => result.steps))
    if (step.healed && step.inner?.every((inner) => !inner.healed || inner.updated)) step.updated = true;
  updated.warnings.push(...warnings);
  return updated;
}

function byNode(file: EditableFile, uses: StepUse[]): Map<Node | undefined, StepUse[]> {
  const nodes = new Map<string, Node | undefined>();
  const groups = new Map<Node | undefined, StepUse[]>();
  for (const use of uses) {
    const node = cached(nodes, JSON.stringify(use.step.at), () => file.nodeAt(use.step.at));
    cached(groups, node, (): StepUse[] => []).push(use);
  }
  return groups;
}

/** A text is the reason why there is none. */
function rewriteOf(file: EditableFile, node: Node | undefined, healed: StepUse, uses: StepUse[]): Rewrite | string {
  const sentence = healed.result?.reworded;
  if (!sentence) return 'no sentence would find just that element';
  if (!node) return 'the file has changed';
  const objection = objectionTo(sentence, uses);
  if (objection) return objection;
  const edits = file.editsFor(node, healed.step.text, sentence, idsToKeep(uses)[0]);
  return edits ? { uses, sentence, edits } : 'the sentence is an alias, or is spread over lines';
}

/** The suite as it would load if the file had this text. */
function rebuilt(suite: Suite, name: string, text: string, loadOptions: LoadOptions): Suite {
  const read = (file: string): Source =>
    displayPath(file) === name ? new Source(name, text.replace(/^\ufeff/, '')) : readSource(file);
  return buildSuite(
    read(suite.file),
    { ...loadOptions, checkOnly: true, read },
    (setup) => setupsOf([suite]).find(({ file }) => file === displayPath(setup)) as Suite,
  );
}

/** Every id and sentence, to prove that an edit did what it was meant to and no more. */
function outline({ cases, fixtures }: Suite, reworded = new Map<Item, string>()): string {
  const ofItem = (item: Step | Assertion): unknown => [
    item.via ? '' : item.id,
    item.user,
    reworded.get(item) ?? item.text,
    item.inner?.map(ofItem),
  ];
  const ofCases = cases.map(({ id, title, steps, assertions, after }) => [
    id,
    title,
    [...steps, ...assertions, ...after].map(ofItem),
  ]);
  return JSON.stringify([fixtures, ofCases]);
}
