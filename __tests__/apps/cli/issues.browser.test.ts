import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tracewire, workspace } from '../../support/cli.ts';
import { failure, onBoard, report, testCase } from '../../support/issues/filing.ts';

test('issues lists an empty board, and creates nothing', async () => {
  const dir = workspace();

  expect(await tracewire(dir, ['issues', '--json'])).toMatchObject({ code: 0, stdout: '[]\n' });
  expect((await tracewire(dir, ['issues'])).stdout).toContain(`No issues in ${path.join('.tracewire', 'issues')}`);
  expect(fs.readdirSync(dir)).toEqual([]);
});

test('issues prints titles as text, and names a damaged file', async () => {
  const board = onBoard();
  await board.file(report({ cases: [testCase([failure('a1'), failure('a2')], { title: 'Pay ##[error]now' })] }));
  fs.writeFileSync(board.pathOf(2), 'damaged');
  const text = await tracewire(workspace(), ['issues', '--state', board.state]);
  const json = await tracewire(workspace(), ['issues', '--json', '--state', board.state]);

  expect(text.stdout).toMatch(/^#1 {2}open {2}Checkout › Pay .*\n.*a1:mismatch {2}seen once.*\n.*a2:mismatch/);
  expect(text.stdout + json.stdout).not.toContain('##[');
  expect(JSON.parse(json.stdout)[1]).toMatchObject({ id: 1, title: expect.stringContaining('##[error]') });
  expect(text).toMatchObject({ code: 2, stderr: expect.stringContaining(board.pathOf(2)) });
});
