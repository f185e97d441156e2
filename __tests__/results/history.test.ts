import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { sampleCase, sampleReport } from '../../scripts/picture-samples.ts';
import { KEPT } from '../../src/results/history/folders.ts';
import { readHistory } from '../../src/results/history/read.ts';
import { recordRun } from '../../src/results/history/record.ts';
import { workspace } from '../support/cli.ts';

function record(state, id) {
  const report = sampleReport([sampleCase('Pay')]);
  return recordRun({ ...report, run: { ...report.run, id } }, () => undefined, { state, out: state });
}

const oldRun = (index, bytes = 1) => `runs/${1_000_000_000_000 + index}_old${index}_${bytes}/summary.json`;
const idsIn = async (state) => (await readHistory(state)).runs.map(({ summary }) => summary.id);

test('runs that end at once are all kept, out of git, and the oldest make room', async () => {
  const state = workspace(Object.fromEntries(Array.from({ length: KEPT.runs }, (_, index) => [oldRun(index), '{}'])));
  await Promise.all(['a', 'b', 'c'].map((id) => record(state, id)));
  expect((await idsIn(state)).sort()).toEqual(['a', 'b', 'c']);
  expect([2, 3].map((index) => fs.existsSync(path.join(state, oldRun(index))))).toEqual([false, true]);
  expect(fs.readFileSync(path.join(state, 'runs/.gitignore'), 'utf8')).toBe('*\n');
});

test('pruning goes by size too, and clears only the drafts that were abandoned', async () => {
  const half = (KEPT.megabytes * 1024 * 1024) / 2;
  const files = [
    oldRun(1, half),
    oldRun(2, half),
    'runs/draft_1000000000000_a/run.json',
    `runs/draft_${Date.now()}_b/run.json`,
    'runs/notes.txt',
  ];
  const state = workspace(Object.fromEntries(files.map((file) => [file, '{}'])));
  await record(state, 'new');
  expect(files.map((file) => fs.existsSync(path.join(state, file)))).toEqual([false, true, false, true, true]);
});

test('a damaged or newer run is skipped with a warning', async () => {
  const state = workspace({ [oldRun(1)]: '{"version": 1, "id', [oldRun(2)]: '{"version": 2}' });
  await record(state, 'good');
  expect(await idsIn(state)).toEqual(['good']);
  expect((await readHistory(state)).warnings).toEqual([
    expect.stringContaining('old2_1: it is of version 2, which needs a newer Tracewire'),
    expect.stringContaining('old1_1: it is damaged'),
  ]);
});
