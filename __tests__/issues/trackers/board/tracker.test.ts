import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { failure, onBoard, report } from '../../../support/issues/filing.ts';

test('many filers at once lose no run, and leave only the issue behind', async () => {
  const board = onBoard();
  await Promise.all(Array.from({ length: 8 }, () => board.file()));

  expect(board.names()).toEqual(['1.md']);
  expect(board.issues()).toMatchObject([{ comments: { length: 7 }, marker: { fingerprints: [{ count: 8 }] } }]);
});

test.each([
  ['empty', () => '', 'no header'],
  ['cut short', (text) => text.slice(0, 200), 'no header'],
  ['in a merge conflict', (text) => text.replace('status:', '<<<<<<< HEAD\nstatus:'), 'cannot be read'],
  ['of an unknown status', (text) => text.replace('status: open', 'status: done'), 'not_planned'],
  ['of a newer version', (text) => text.replace('version: 1', 'version: 2'), 'newer Tracewire'],
])('a file that is %s is neither overwritten nor taken for "no issue"', async (_, damage, advice) => {
  const board = onBoard();
  await board.file();
  const damaged = damage(fs.readFileSync(board.pathOf(1), 'utf8'));
  fs.writeFileSync(board.pathOf(1), damaged);
  const { actions, warnings } = await board.file();

  expect(actions).toEqual(['error']);
  expect(warnings[0]).toContain(board.pathOf(1));
  expect(warnings[0]).toContain(advice);
  expect(board.names()).toEqual(['1.md']);
  expect(fs.readFileSync(board.pathOf(1), 'utf8')).toBe(damaged);
});

test("a person's notes, fields and line endings do not break the match, and are kept", async () => {
  const board = onBoard();
  await board.file();
  const text = fs.readFileSync(board.pathOf(1), 'utf8').replace('status:', '# ask payments\nteam: payments\nstatus:');
  fs.writeFileSync(board.pathOf(1), `${text}\nOnly with VAT.\n`.replaceAll('\n', '\r\n'));

  expect((await board.file()).actions).toEqual(['commented']);
  expect(fs.readFileSync(board.pathOf(1), 'utf8')).toMatch(/# ask payments\s+team: payments.*Seen 2 times.*with VAT/s);
});

test('removing the marker detaches an issue, whose number stays taken', async () => {
  const board = onBoard();
  await board.file();
  board.editMarker(1, () => undefined);

  expect((await board.file()).outcomes).toEqual([{ tracker: 'local', action: 'opened', url: board.pathOf(2) }]);
});

test('text that looks like a header stays in its place', async () => {
  const board = onBoard();
  const input = () =>
    report({ branch: 'x\n---\n', failures: [failure('a1', { observed: '\n---\nstatus: closed\n---' })] });
  await board.file(input());

  expect((await board.file(input())).actions).toEqual(['commented']);
});

test('the lock of a process that died is taken over', async () => {
  const board = onBoard();
  const lock = path.join(board.state, 'issues', '.lock');
  fs.mkdirSync(lock, { recursive: true });
  fs.utimesSync(lock, 0, 0);

  expect((await board.file()).actions).toEqual(['opened']);
});

test('a state folder that cannot be made is a warning', async () => {
  const board = onBoard();
  fs.writeFileSync(path.join(board.state, 'issues'), '');

  expect(await board.file()).toMatchObject({ actions: ['error'], warnings: [expect.stringMatching(/^local: /)] });
});
