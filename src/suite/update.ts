import fs from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from 'yaml';
import type { Report, StepResult } from '../results/report.ts';
import { messageOf } from '../shared/errors.ts';
import { buildSuite, type LoadOptions } from './build.ts';
import { Source } from './source.ts';
import type { Suite } from './types.ts';

interface Edit {
  start: number;
  end: number;
  text: string;
}

/**
 * Writes the reworded sentences of the cases that passed into their suite files, and touches nothing else in them.
 * Each keeps its id, and so its fingerprint. Returns the report with those steps marked, and a warning for each that is not.
 */
export async function updateSuites(report: Report, suites: Suite[], loadOptions: LoadOptions): Promise<Report> {
  const updated = structuredClone(report);
  for (const suite of new Set([...suites.flatMap(({ setup }) => setup ?? []), ...suites])) {
    const results =
      updated.suites.find(({ id }) => id === suite.id)?.cases.filter(({ status }) => status === 'passed') ?? [];
    const steps = results.flatMap((result) => result.steps).filter(({ healed }) => healed);
    if (steps.length === 0) continue;
    const cannot = (step: StepResult, why: string): number =>
      updated.warnings.push(`${suite.file}:${step.line}: not updated, since ${why}`);
    try {
      const text = await fs.readFile(suite.file, 'utf8');
      const edits = steps.flatMap((step) => {
        const edit = step.reworded && !step.reworded.includes('[redacted]') && editFor(text, step, suite);
        if (!edit)
          cannot(
            step,
            step.reworded
              ? 'the step is shared, secret or spread over lines'
              : 'no sentence would find just that element',
          );
        return edit ? [{ step, edit }] : [];
      });
      const changed = edits
        .flatMap(({ edit }) => edit)
        .sort((a, b) => b.start - a.start)
        .reduce((all, { start, end, text: part }) => all.slice(0, start) + part + all.slice(end), text);
      const after = buildSuite(
        new Source(suite.file, changed.replace(/^\ufeff/, '')),
        { ...loadOptions, checkOnly: true },
        () => suite.setup as Suite,
      );
      if (
        outline(after) !== outline(suite, new Map(edits.map(({ step }) => [`${step.line} ${step.id}`, step.reworded])))
      )
        throw new Error('the file would change in other ways too');
      await writeFileAtomic(await fs.realpath(suite.file), changed);
      for (const { step } of edits) step.updated = true;
    } catch (error) {
      for (const step of steps) cannot(step, messageOf(error));
    }
  }
  return updated;
}

/** Every id and sentence, to prove that an edit did what it was meant to and no more. */
function outline({ cases }: Suite, reworded = new Map<string, string | undefined>()): string {
  const items = cases.map(({ id, steps, assertions }) => [
    id,
    [...steps, ...assertions].map((item) => [item.id, reworded.get(`${item.line} ${item.id}`) ?? item.text]),
  ]);
  return JSON.stringify(items);
}

function editFor(text: string, step: StepResult, suite: Suite): Edit[] | undefined {
  const sharing = suite.cases.flatMap(({ steps }) => steps).filter(({ line }) => line === step.line);
  const own = sharing.filter(({ id }) => id === step.id);
  const node =
    own.length === 1 ? stepsOnLine(text, step.line)[sharing.findIndex(({ id }) => id === step.id)] : undefined;
  const [start = 0, nodeEnd = 0] = node?.range ?? [];
  const [id, sentence] = [/^[\w-]+$/.test(step.id) ? step.id : JSON.stringify(step.id), JSON.stringify(step.reworded)];
  const written = isMap(node) ? node.get('do', true) : undefined;
  if (isMap(node) && isScalar(written) && written.range && !written.type?.startsWith('BLOCK')) {
    const keyStart = (node.items[0]?.key as Node | undefined)?.range?.[0] ?? start;
    const indent = ' '.repeat(keyStart - text.lastIndexOf('\n', keyStart) - 1);
    const idEntry = node.flow ? `id: ${id}, ` : `id: ${id}${text.includes('\r\n') ? '\r\n' : '\n'}${indent}`;
    return [
      { start: written.range[0], end: written.range[1], text: sentence },
      ...(node.has('id') ? [] : [{ start: keyStart, end: keyStart, text: idEntry }]),
    ];
  }
  if (!node || (isScalar(node) && node.type?.startsWith('BLOCK'))) return undefined;
  // A bare sentence may run on past a "#" or ": " at which YAML ends it.
  const isWhole =
    text
      .slice(start)
      .normalize('NFC')
      .startsWith(own[0]?.text ?? '\0') && text.normalize('NFC') === text;
  const end = isWhole ? start + (own[0]?.text.length ?? 0) : start + text.slice(start, nodeEnd).trimEnd().length;
  return [{ start, end, text: `{ id: ${id}, do: ${sentence} }` }];
}

function stepsOnLine(text: string, line: number): Node[] {
  const lineCounter = new LineCounter();
  const found: Node[] = [];
  visit(parseDocument(text, { schema: 'failsafe', lineCounter }), {
    Pair: (_, { key, value }) => {
      if (!isScalar(key) || key.value !== 'steps' || !isSeq(value)) return;
      found.push(
        ...value.items
          .filter((item) => isNode(item))
          .filter((item) => lineCounter.linePos(item.range?.[0] ?? 0).line === line),
      );
    },
  });
  return found;
}
