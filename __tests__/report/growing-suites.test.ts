import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { annotationsOf } from '../../src/apps/action/annotations.ts';
import { incidentsOf } from '../../src/diagnose/incidents.ts';
import { markdownSummary } from '../../src/report/markdown.ts';
import { gatherReports } from '../../src/report/merge.ts';
import { picturesWithinBudget } from '../../src/results/picture-budget.ts';
import { Redactor } from '../../src/shared/redact.ts';
import { workspace } from '../support/cli.ts';
import { failure, onBoard, report, step, testCase } from '../support/issues/filing.ts';

const seen = (fields) => ({ requests: [], console_errors: [], page_errors: [], ...fields });
const request = (trace_id, earlier) => ({
  method: 'POST',
  url: `http://app/${trace_id}`,
  status: 200,
  trace_id,
  earlier,
});
const ofHook = (hook, fields) =>
  failure('in', {
    fingerprint: `tw:checkout:${hook}:in:mismatch`,
    source: { kind: 'step', id: `${hook}/in`, text: 'Sign in', line: 2, hook },
    ...fields,
  });

test("before_each in two shards is one failure, and other users' pictures and traces come along", async () => {
  const files = { screenshot: 'screenshots/boss.png', trace: 'traces/boss.zip' };
  const other_evidence = [seen({ user: 'boss', ...files }), seen({ user: 'guest', trace: 'notes.zip' })];
  const shard = (number, more) =>
    JSON.stringify(report({ shard: `${number}/2`, cases: [testCase([ofHook('before_each')], more)] }));
  const dir = workspace({
    '1/report.json': shard(1, { id: 'a', quarantine: 'SHOP-1' }),
    '2/report.json': shard(2, { id: 'b', other_evidence }),
    [`2/${files.screenshot}`]: 'picture',
    [`2/${files.trace}`]: 'trace',
    '2/notes.zip': 'not a trace',
  });
  const [out, board] = [workspace(), onBoard()];
  const { filed } = await board.file(await gatherReports([dir], out));

  expect(annotationsOf(filed)).toMatchObject([{ title: 'before_each (failed)', annotation_level: 'failure' }]);
  expect(board.issues()).toMatchObject([{ marker: { fingerprints: [{ count: 1 }] } }]);
  expect([...(await picturesWithinBudget(filed, out)).keys()]).toEqual([files.screenshot]);
  expect(fs.readFileSync(path.join(out, files.trace), 'utf8')).toBe('trace');
  expect(fs.existsSync(path.join(out, 'notes.zip'))).toBe(false);
});

test.each([
  ['other_evidence', { other_evidence: [{}] }],
  ['steps.0.inner.0.file', { steps: [{ ...step('Sign in'), inner: [step('Open /')] }] }],
  ['source.hook', { failures: [ofHook('around')] }],
])('a report with a damaged %s is refused', async (field, fields) => {
  const dir = workspace({ 'report.json': JSON.stringify(report({ cases: [testCase([], fields)] })) });
  await expect(gatherReports([dir], dir)).rejects.toThrow(field);
});

test('a heal inside an own sentence is shown once, at its own line', () => {
  const heals = [{ old: "'Login'", new: "'Sign in'", evidence: ['same id'] }];
  const inner = [{ ...step('Click Login'), file: 'common.yaml', line: 4, healed: true, heals }];
  const steps = [{ ...step('Log in'), line: 13, healed: true, heals, inner }];
  const healed = report({ cases: ['a', 'b'].map((id) => testCase([], { id, steps })) });

  expect(annotationsOf(healed)).toMatchObject([
    { path: 'common.yaml', start_line: 4, message: expect.stringContaining('Called by: Log in (checkout.yaml:13)') },
  ]);
  expect(markdownSummary(healed).match(/Healed.*common\.yaml:4/g)).toHaveLength(1);
});

test('a mocked request is marked', () => {
  const failures = [failure('a1', { request: { ...request('pay'), mocked: true } })];
  expect(markdownSummary(report({ failures }))).toContain('POST http://app/pay → 200 (mocked)');
});

test("every user's suspects are searched, and after_each does not get those of the case", () => {
  const [old, approve, reset] = [request('old', true), request('approve'), request('reset')];
  const afterwards = [seen({ suspects: [reset, old] }), seen({ user: 'boss', suspects: [approve] })];
  const result = testCase([failure('a1', { request: approve }), ofHook('after_each', { evidence: afterwards })], {
    evidence: seen({ suspects: [old] }),
    other_evidence: [seen({ user: 'boss', suspects: [approve] })],
  });
  expect(incidentsOf(result).map(({ suspects }) => suspects)).toEqual([[approve, old], [reset]]);
});

test('secrets are redacted in inner lines, users and their evidence, and ids and hooks stay whole', () => {
  const redactor = new Redactor();
  redactor.add('before');
  const data = (text) => ({
    steps: [{ id: 'before_each/in', hook: 'before_each', user: text, inner: [{ id: 'before_each/in/go', text }] }],
    source: { hook: 'before_each', user: text, inner: [{ file: 'before.yaml', text }] },
    other_evidence: [{ user: text, page_errors: [text], requests: [{ url: text }], screenshot: 'before.png' }],
  });
  expect(redactor.data(data('before'))).toEqual(data('[redacted]'));
});
