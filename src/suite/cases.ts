import { unfilled } from '../language/variables.ts';
import type { Hook } from '../results/report.ts';
import { SuiteError } from '../shared/errors.ts';
import { type CaseEntry, inRunningOrder } from './case-order.ts';
import { assertionsIn, type Entry, stepsIn } from './entries.ts';
import { type Example, examplesOf, idOfExample, titleOfExample } from './examples.ts';
import { Expansion } from './expansion.ts';
import { idMaker } from './ids.ts';
import { giveIds, spelledSecrets } from './item-ids.ts';
import { secretsOfStep, stepsOf } from './leaves.ts';
import { LIMITS } from './limits.ts';
import type { OwnSentences } from './own-sentences.ts';
import { checkCaptures, checkPlaceholders, checkVariables, type Known } from './references.ts';
import type { WrittenStep, WrittenSuite } from './schema.ts';
import type { Path, Source } from './source.ts';
import type { Case, Step } from './types.ts';

/** What every case of a suite is built with. */
interface Parts {
  source: Source;
  expansion: Expansion;
  hooks: Record<Hook, Entry<WrittenStep>[]>;
}

/** The cases in running order, one for each row of examples, each checked for what a schema cannot see. */
export function buildCases(source: Source, suite: WrittenSuite, sentences: OwnSentences, variables: Known): Case[] {
  const hookOf = (hook: Hook): Entry<WrittenStep>[] => stepsIn(source, suite[hook], [hook]);
  const hooks = { before_each: hookOf('before_each'), after_each: hookOf('after_each') };
  for (const steps of Object.values(hooks)) refuseRepeats(source, withIds(steps), 'step of this hook');
  refuseIfTooLarge(source, suite, sentences, Object.values(hooks).flat());
  const parts = { source, hooks, expansion: new Expansion(source, sentences, Object.keys(suite.users ?? {})) };

  const entries = entriesOf(source, suite);
  const rows = entries.flatMap(({ id, written, at }) =>
    (examplesOf(written, at) ?? []).map((row) => ({ id: idOfExample(id, row), at: row.at, of: id })),
  );
  refuseRepeats(source, [...entries, ...rows], 'case');

  const built = new Map<string, { ids: string[]; known: Known[] }>();
  const order = inRunningOrder(source, entries, new Map(rows.map(({ id, of }) => [id, of])));
  const cases = [...order].flatMap(([entry, named]) => {
    const before = named.flatMap((id) => built.get(id) ?? []);
    const dependsOn = before.flatMap(({ ids }) => ids);
    const own = (examplesOf(entry.written, entry.at) ?? [undefined]).map((row) => {
      const known = suite.isolation === 'case' ? merged([variables, ...before.flatMap((one) => one.known)]) : variables;
      return { known, testCase: buildCase(parts, entry, row, dependsOn, known) };
    });
    built.set(entry.id, {
      ids: own.map(({ testCase }) => testCase.id),
      known: own.slice(-1).map(({ known }) => known),
    });
    return own.map(({ testCase }) => testCase);
  });
  const secrets = spelledSecrets(cases);
  for (const testCase of cases) giveIds(testCase, secrets);
  return cases;
}

/** It counts before anything is expanded, since a few lines can stand for more steps than fit in memory. */
function refuseIfTooLarge(
  source: Source,
  suite: WrittenSuite,
  sentences: OwnSentences,
  hooks: Entry<WrittenStep>[],
): void {
  let [cases, steps] = [0, 0];
  for (const [index, written] of suite.cases.entries()) {
    const at = ['cases', index];
    const items = [
      ...hooks,
      ...stepsIn(source, written.steps, [...at, 'steps']),
      ...assertionsIn(source, written.expect, [...at, 'expect']),
    ];
    const rows = written.examples?.length ?? 1;
    cases += rows;
    steps += rows * items.reduce((sum, item) => sum + sentences.sizeOf(item), 0);
    const limit = cases > LIMITS.cases ? `${LIMITS.cases} cases` : steps > LIMITS.steps && `${LIMITS.steps} steps`;
    if (!limit) continue;
    const message = `examples, hooks and own sentences expand this suite past ${limit}, the limit; split the file`;
    throw new SuiteError([{ file: source.file, line: source.lineOf(at), message }]);
  }
}

function entriesOf(source: Source, suite: WrittenSuite): CaseEntry[] {
  const makeId = idMaker(suite.cases.map(({ id }) => id));
  return suite.cases.map((written, index) => {
    const at = ['cases', index];
    if (!written.id && !written.title) source.complain(at, "a case needs an 'id' or a 'title'");
    if ((written.id === 'before_each' || written.id === 'after_each') && suite[written.id])
      source.complain(at, `the id '${written.id}' stands for the hook in fingerprints; give the case another`);
    return { id: written.id ?? makeId(written.title ?? ''), written, at };
  });
}

function merged(all: Known[]): Known {
  return { names: new Set(all.flatMap(({ names }) => [...names])), isOpen: all.some(({ isOpen }) => isOpen) };
}

/** Adds what the case captures to `known`. */
function buildCase(
  { source, expansion, hooks }: Parts,
  { id, written, at }: CaseEntry,
  row: Example | undefined,
  dependsOn: string[],
  known: Known,
): Case {
  const steps = stepsIn(source, written.steps, [...at, 'steps']);
  const assertions = assertionsIn(source, written.expect, [...at, 'expect']);
  if (steps.length + assertions.length === 0) source.complain(at, "a case needs 'steps' or 'expect'");
  refuseRepeats(source, withIds([...steps, ...assertions]), 'step or assertion of this case');
  const args = row?.args;
  const ofHook = (hook: Hook): Step[] => expansion.steps(hooks[hook], known, args).map((step) => ({ ...step, hook }));
  const before = ofHook('before_each');
  if (row) checkVariables(source, row.at, Object.fromEntries(row.args), known);
  if (row) checkPlaceholders(source, at, [written.steps, written.expect], row.args.keys());
  const title = written.title ?? id;
  const testCase: Case = {
    id: row ? idOfExample(id, row) : id,
    ...(row && { exampleOf: id, args }),
    title: row ? titleOfExample(title, row) : title,
    line: source.lineOf(at),
    tags: written.tags ?? [],
    quarantine: unlessOff(written.quarantine),
    skip: unlessOff(written.skip)?.replace(/^(true|yes|on)$/i, "the suite says 'skip'"),
    timeoutMs: written.timeout ? Number(written.timeout) * 1000 : undefined,
    dependsOn,
    steps: [...before, ...expansion.steps(steps, known, args)],
    assertions: assertions.map((entry) => expansion.assertion(entry, known, args)),
    captures: checkCaptures(source, [...at, 'capture'], written.capture, { ...known, args }),
    after: ofHook('after_each'),
  };
  const showsSecret = row && stepsOf(testCase).some((step) => secretsOfStep(step, unfilled).includes(row.label));
  if (showsSecret)
    source.complain(row.at, "the case's id would show this row's secret; give the row an 'id' of its own");
  return testCase;
}

function unlessOff(reason: string | undefined): string | undefined {
  return /^(false|no|off)$/i.test(reason ?? '') ? undefined : reason;
}

function withIds(entries: Entry<{ id?: string }>[]): { id: string; at: Path }[] {
  return entries.flatMap(({ written: { id }, at }) => (id ? { id, at } : []));
}

function refuseRepeats(source: Source, items: { id: string; at: Path }[], what: string): void {
  const first = new Map<string, Path>();
  for (const { id, at } of items) {
    const earlier = first.get(id);
    const advice = at.includes('examples') ? "; give this row an 'id'" : '';
    if (earlier) source.complain(at, `another ${what} has the id '${id}', on line ${source.lineOf(earlier)}${advice}`);
    else first.set(id, at);
  }
}
