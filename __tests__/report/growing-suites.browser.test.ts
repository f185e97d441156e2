import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { annotationsOf } from '../../src/apps/action/annotations.ts';
import { markdownSummary } from '../../src/report/markdown.ts';
import { tracewire, workspace } from '../support/cli.ts';
import { flawsOf, useBrowser } from '../support/dashboard.ts';
import { answer, FAILING, runSuite } from '../support/suite.ts';

const COMMON = `define:
  Approve invoice {number}:
    - Open /approvals
    - Click Approve
  Print the invoice:
    - Open /
    - Click 'Print'
`;
const SUITE = `use: common.yaml
isolation: case
users: { boss: }
before_each: [Open /]
after_each: [{ request: { url: /reset, method: POST } }]
cases:
  - id: approve
    steps: [{ as: boss, do: Approve invoice 7 }]
    expect: ["'Approved' is shown"]
  - id: print
    steps: [Print the invoice]
  - { id: look, expect: ["'Invoices' is shown"], steps: [Reload] }
`;

const open = useBrowser();
let run = {};
const read = (file) => fs.readFileSync(path.join(run.dir, file), 'utf8');
const issueOf = (id, index = 0) => read(run.cases[id].failures[index].issues[0].url);

beforeAll(async () => {
  const log = path.join(workspace(), 'app.log');
  const throws = (error) => (request, response) => {
    const trace_id = request.headers.traceparent.split('-')[1];
    const stack = `${error}\n    at handle (/srv/app.js:2:11)`;
    fs.appendFileSync(log, `${JSON.stringify({ time: new Date().toISOString(), level: 'error', trace_id, stack })}\n`);
    answer(500)(request, response);
  };
  const routes = {
    '/': '<h1>Invoices</h1>',
    '/approvals': `<h1>Approvals</h1><button onclick="fetch('/approve', { method: 'POST' })">Approve</button>`,
    '/approve': throws('LimitError: no limit'),
    '/reset': throws('LockError: table locked'),
  };
  run = await runSuite(routes, SUITE, {
    args: [...FAILING, '--file-issues', 'local'],
    env: { LOG_BACKEND: 'file', LOG_FILE: log, LOG_WAIT: '0' },
    files: { 'common.yaml': COMMON },
  });
});

test("another user's request explains a check, and after_each has its own server error", () => {
  const errorsOf = (id) => run.cases[id].failures.map(({ diagnosis }) => diagnosis?.server_error);
  expect(['approve', 'print', 'look'].map(errorsOf)).toEqual([
    ['LimitError: no limit', 'LockError: table locked'],
    [undefined, 'LockError: table locked'],
    ['LockError: table locked'],
  ]);
  expect(run.stdout).toMatch(/sent by +boss/);
});

test('every text output has both lines of a failure inside an own sentence', () => {
  for (const text of [run.stdout, read('artifacts/junit.xml'), markdownSummary(run.report), issueOf('print')]) {
    expect(text).toContain('app.tripwire.yaml:11');
    expect(text).toMatch(/inside\b.*Click (&apos;|')Print.*common\.yaml:7/i);
  }
});

test("a hook's failure is shown once, and the Action annotates both lines", () => {
  for (const text of [run.stdout, markdownSummary(run.report)]) {
    expect(text.match(/› `?after_each/g)).toHaveLength(1);
    expect(text).toContain('“approve”, “print”, “look”');
  }
  expect(annotationsOf(run.report).map(({ path, start_line, title }) => `${path}:${start_line} ${title}`)).toEqual([
    'app.tripwire.yaml:9 approve (failed)',
    'app.tripwire.yaml:5 after_each (broken)',
    'app.tripwire.yaml:11 print (broken)',
    'common.yaml:7 print (broken)',
  ]);
});

test('an issue spells out own sentences, users and hooks', () => {
  expect(issueOf('approve')).toContain(`1. \`before_each\` Open \`/\`
2. As boss: Open \`/approvals\` (part of “Approve invoice 7”)
3. As boss: Click Approve (part of “Approve invoice 7”)
4. Check: 'Approved' is shown **(fails here)**

`);
  expect(issueOf('approve', 1)).toMatch(/`after_each` POST .*reset.* \*\*\(fails here\)/);
  expect(issueOf('approve', 1)).not.toContain('LimitError');
});

test("a merged report.html unfolds the failing sentence, and has each user's page and requests", async () => {
  await tracewire(run.dir, ['file', 'artifacts/report.json', '--out', 'merged', '--file-issues', 'none']);
  const { page, errors } = await open(pathToFileURL(path.join(run.dir, 'merged/report.html')).href);
  const [approve, print] = await page.locator('.case').all();

  const steps = approve.locator('.step:visible');
  expect((await steps.allInnerTexts()).map((text) => text.split('\n')[0].trim())).toEqual([
    'Open / before_each',
    'Approve invoice 7 as boss',
    "Check: 'Approved' is shown",
    expect.stringMatching(/reset after_each$/),
  ]);
  await approve.getByText('2 steps').click();
  expect(await steps.count()).toBe(6);
  expect(await print.locator('.step .step.is-broken').innerText()).toContain('common.yaml:7');
  const picture = approve.getByRole('img', { name: 'The page of boss when it failed' }).first();
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  expect(await approve.locator('.folds', { hasText: 'The browser of boss' }).first().textContent()).toContain(
    '/approve',
  );
  expect([errors, await flawsOf(page)]).toEqual([[], []]);
});
