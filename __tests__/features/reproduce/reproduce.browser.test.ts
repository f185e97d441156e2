import fs from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startShop } from '../../../examples/shop/shop.ts';
import { runAction, startGitHub } from '../../support/action.ts';
import { start, tracewire, workspace } from '../../support/cli.ts';
import { fakeModel } from '../../support/fakes/models.ts';
import { serve } from '../../support/site.ts';
import { answer } from '../../support/suite.ts';

const other = await serve({ '/': 'Elsewhere' });
const cart = (total) =>
  `<h1>Cart</h1><input aria-label="Note" oninput="fetch('/typed?' + this.value)"><input type="file" aria-label="File" onchange="fetch('/uploaded')">
   <button onclick="this.after('Total: ${total}')">Pay</button> <a href="${other.url}/">Partner</a> <a href="/away">Away</a>`;
const site = await serve({
  '/buggy': cart('53.90 USD'),
  '/fixed': cart('49.00 EUR'),
  '/away': answer(302, '', { location: `${other.url}/` }),
});
afterAll(() => [site, other].map(({ close }) => close()));

const reportOn = (page, ...steps) =>
  `### Steps to reproduce\n\n${[`Go to ${page}`, ...steps].map((step, index) => `${index + 1}. ${step}`).join('\n')}\n\n### Expected\n\nThe total is in EUR\n\n### Actual\n\nThe total is in USD\n`;

const resultIn = (dir) => JSON.parse(fs.readFileSync(path.join(dir, 'artifacts/reproduction.json'), 'utf8'));

async function reproduce(text, args = ['--base-url', site.url], env = {}) {
  const dir = workspace({ 'bug.md': text });
  const run = await tracewire(dir, ['reproduce', 'bug.md', '--timeout', '3', ...args], { env });
  return { ...run, ...resultIn(dir) };
}

test("the shop's bug is reproduced with the server's error, and the written suite tells bug from fix", async () => {
  const log = path.join(workspace(), 'shop.log');
  const buggy = await startShop({ port: 0, bug: true, log: (line) => fs.appendFileSync(log, `${line}\n`) });
  const fixed = await startShop({ port: 0, bug: false, log: () => {} });
  onTestFinished(() => [buggy, fixed].map(({ close }) => close()));
  const text = `\uFEFF${fs.readFileSync('examples/shop/bug-report.md', 'utf8').replaceAll('\n', '\r\n')}`;

  const run = await reproduce(text, ['--base-url', buggy.url, '--timeout', '3'], {
    LOG_BACKEND: 'file',
    LOG_FILE: log,
  });
  expect(run).toMatchObject({
    code: 1,
    verdict: 'reproduced',
    diagnosis: { server_error: expect.stringContaining('GeoLookupError') },
  });
  expect(run.files).toEqual(expect.arrayContaining(['reproduction.spec.ts', 'Dockerfile']));
  for (const file of [...run.files, ...run.steps.map(({ screenshot }) => screenshot)])
    expect(fs.existsSync(path.join(run.dir, 'artifacts', file)), file).toBe(true);

  const again = (url) =>
    tracewire(run.dir, [
      'run',
      'artifacts/reproduction.tripwire.yaml',
      '--base-url',
      url,
      '--timeout',
      '3',
      '--retries',
      '0',
    ]);
  expect([(await again(buggy.url)).code, (await again(fixed.url)).code]).toEqual([1, 0]);
});

test('standard input works, and a bug that is not there exits 0', async () => {
  const dir = workspace();
  const { child, finished } = start(dir, ['reproduce', '-', '--allow-origin', site.url]);
  child.stdin.end(reportOn(`${site.url}/fixed`, 'Click Pay'));
  expect(await finished).toMatchObject({ code: 0, stdout: expect.stringContaining('Verdict: not reproduced') });
});

test('a step that cannot be carried out is never "reproduced", even with the symptom on the page', async () => {
  expect(await reproduce(reportOn('/buggy', 'Click Pay', 'Click Refund'))).toMatchObject({
    code: 2,
    verdict: 'could_not_tell',
    stopped_at: { step: 3, text: 'Click Refund' },
  });
});

test('a report that gives nothing to check leaves a suite that cannot pass', async () => {
  const run = await reproduce('1. Go to /buggy\n2. Click Pay\n\nActual: it looks odd');
  expect(run).toMatchObject({
    code: 2,
    warnings: expect.arrayContaining([expect.stringContaining('edit their checks')]),
  });
  expect((await tracewire(run.dir, ['run', 'artifacts/reproduction.tripwire.yaml'])).code).toBe(2);
  expect(fs.readFileSync(path.join(run.dir, 'artifacts/reproduction.spec.ts'), 'utf8')).toContain('Not exported');
});

describe('an untrusted report', () => {
  test('is not tried at its own address unless that is allowed', async () => {
    const text = reportOn(`${other.url}/fixed`, 'Click Pay');
    expect(await reproduce(text, [])).toMatchObject({ code: 2, reason: expect.stringContaining('--allow-origin') });
    expect((await reproduce(text, ['--allow-origin', site.url])).code).toBe(2);
    expect(other.requests).toEqual([]);
  });

  test('in a GitHub issue is tried at --base-url in place of its own address, and cannot read the environment', async () => {
    const github = await startGitHub();
    github.add({
      title: 'Wrong currency',
      body: reportOn(`${other.url}/fixed`, "Type '${HOME}' into Note", 'Click Pay'),
    });
    const args = ['reproduce', 'https://github.com/acme/shop/issues/1', '--base-url', site.url, '--timeout', '3'];
    const run = await tracewire(workspace(), args, { env: github.env });
    expect([run.code, resultIn(run.dir).title, other.requests]).toEqual([0, 'Wrong currency', []]);
    expect(decodeURIComponent(site.requests.findLast(({ url }) => url.startsWith('/typed')).url)).toBe(
      '/typed?${HOME}',
    );
  });

  test.each([
    `Open ${other.url}/`,
    `Open ${other.url.slice(5)}/`,
    'Click Partner',
    'Click Away',
    'Upload bug.md to File',
  ])('cannot leave or upload: %#', async (step) => {
    expect((await reproduce(reportOn(`${site.url}/buggy`, step))).verdict).toBe('could_not_tell');
    expect([other.requests, site.requests.filter(({ url }) => url === '/uploaded')]).toEqual([[], []]);
  });

  test('stops at a login that it does not give', async () => {
    expect(await reproduce(reportOn('/buggy', 'Log in as an admin'))).toMatchObject({
      code: 2,
      stopped_at: { step: 2 },
      reason: expect.stringContaining('name and password'),
    });
  });

  test('is refused past the limit', async () => {
    const run = await tracewire(workspace({ 'bug.md': 'x'.repeat(300_000) }), ['reproduce', 'bug.md']);
    expect([run.code, run.stderr]).toEqual([3, expect.stringMatching(/^bug\.md: .*limit/)]);
  });
});

test('prose needs a model, which may not invent what the page said', async () => {
  const prose = 'When I pay on /buggy as ada@example.com it says USD where I want EUR.';
  const quotes = ['USD', 'Payment failed'];
  const model = await fakeModel('anthropic', () => ({
    steps: "Open /buggy\nType '[email 1]' into Note\nClick Pay",
    expected: 'It shows "EUR"',
    actual: `It shows "${quotes.shift()}"`,
  }));
  onTestFinished(model.close);
  const withModel = () => reproduce(prose, ['--base-url', site.url, '--model', model.flag], model.env);

  expect(await reproduce(prose)).toMatchObject({ code: 2, missing: expect.arrayContaining(['the steps, as a list']) });
  expect(await withModel()).toMatchObject({
    verdict: 'reproduced',
    steps: [{}, { text: "Type 'ada@example.com' into Note" }, {}],
  });
  expect(await withModel()).toMatchObject({ code: 2, warnings: [expect.stringContaining('not in the report')] });
  expect(model.questions[0].prompt).not.toContain('ada@');
});

test('the Action tries an issue that is given the label, and comments the verdict as inert text', async () => {
  const github = await startGitHub();
  const { number, title, body } = github.add({ body: reportOn('/buggy', "Type '@everyone' into Note", 'Click Pay') });
  const labelled = (name) =>
    runAction(
      {},
      {
        github,
        eventName: 'issues',
        event: { action: 'labeled', label: { name }, issue: { number, title, body } },
        inputs: { suite: '', 'base-url': site.url, timeout: '3' },
      },
    );

  expect(await labelled('question')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Nothing to reproduce'),
  });
  expect(await labelled('reproduce')).toMatchObject({ code: 0, outputs: { verdict: 'reproduced' } });
  expect(github.issues[0].comments).toEqual([expect.stringMatching(/^\*\*Tracewire: reproduced.*`'@everyone'`/s)]);
});
