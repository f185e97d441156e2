// Today's code on what a release stored. CONTRIBUTING.md says how the fixtures were made. They never change.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { tracewire, workspace } from './support/cli.ts';
import { startDashboard } from './support/dashboard.ts';
import { fakeGitHub } from './support/fakes/github.ts';
import { fakeGitLab } from './support/fakes/gitlab.ts';
import { fakeJira } from './support/fakes/jira.ts';
import { copyProject, orderThroughLibrary, serveShop } from './support/released/shop.ts';

const RELEASE = '__tests__/support/released/d895d97';
const FINGERPRINTS = ['tw:shop:total:no-dollars-are-shown:mismatch', 'tw:shop:pay:expect-paid:server_error'];
// Only the test id is left, and only memory knows that.
const REWORDED = { id: 'finish', label: 'Complete purchase' };

const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');
const stored = (file) => JSON.parse(read(RELEASE, file));
const failuresIn = (report) => report.suites[0].cases.flatMap(({ failures }) => failures);
const actionsOn = (tracker, report) =>
  failuresIn(report).map(({ issues }) => issues.find((issue) => issue.tracker === tracker).action);

/** The project, with the state folder and the report that the release left in it. */
function upgradedProject() {
  const dir = workspace();
  copyProject(dir, inject('home'));
  fs.cpSync(RELEASE, dir, { recursive: true });
  return dir;
}

describe('the next run of the suite', () => {
  const trackers = {};
  let run: Awaited<ReturnType<typeof tracewire>>;

  beforeAll(async () => {
    const site = await serveShop(REWORDED);
    const env = { GIT_SHA: 'c0ffee2', GIT_BRANCH: 'main' };
    for (const [name, start] of Object.entries({ github: fakeGitHub, gitlab: fakeGitLab, jira: fakeJira })) {
      trackers[name] = await start();
      for (const issue of stored(`${name}.json`)) trackers[name].add(issue);
      Object.assign(env, trackers[name].env);
    }
    const args = ['run', 'shop.tripwire.yaml', '--base-url', site.url, '--state', 'state'];
    const flags = ['--timeout', '2.5', '--retries', '0', '--file-issues', 'local,github,gitlab,jira'];
    run = await tracewire(upgradedProject(), [...args, ...flags], { env });
    for (const server of [site, ...Object.values(trackers)]) server.close();
  });

  test('warns of nothing', () => {
    expect(run.report.warnings).toEqual([]);
  });

  test('heals a reworded control from memory', () => {
    expect(run.cases.order.status).toBe('passed');
    expect(run.cases.order.steps[1]).toMatchObject({ healed: true, resolved_by: 'memory' });
  });

  test("repeats a model's plan with no model", () => {
    expect([run.cases.cheapest.status, run.cases.cheapest.steps[1].resolved_by]).toEqual(['passed', 'memory']);
    expect(run.report.model_calls).toBe(0);
  });

  test('gives the same failures the same fingerprints', () => {
    for (const report of [stored('out/report.json'), run.report])
      expect(failuresIn(report).map(({ fingerprint }) => fingerprint)).toEqual(FINGERPRINTS);
  });

  test("comments on the board's issues, and opens none", () => {
    const board = path.join(run.dir, 'state/issues');
    expect(actionsOn('local', run.report)).toEqual(['commented', 'commented']);
    expect(fs.readdirSync(board)).toEqual(['1.md', '2.md']);
    for (const file of ['1.md', '2.md']) expect(read(board, file)).toMatch(/Seen 2 times.*Reproduced again/s);
  });

  test.each([
    ['github', ({ body, comments }) => [body, comments]],
    ['gitlab', ({ description, notes }) => [description, notes]],
    ['jira', ({ description, comments }) => [description, comments]],
  ])('comments on the issues in %s, and opens none', (name, textOf) => {
    expect(actionsOn(name, run.report)).toEqual(['commented', 'commented']);
    expect(trackers[name].issues).toHaveLength(2);
    for (const issue of trackers[name].issues)
      expect(JSON.stringify(textOf(issue))).toMatch(/Seen 2 times.*Reproduced again/);
  });
});

test('`file` opens the issues of a report', async () => {
  const flags = ['--state', 'empty', '--file-issues', 'local'];
  const { code, report, dir } = await tracewire(upgradedProject(), ['file', 'out/report.json', ...flags]);
  expect([code, actionsOn('local', report)]).toEqual([0, ['opened', 'opened']]);
  expect(read(dir, 'empty/issues/1.md')).toContain('Total: 49 USD');
  expect(read(dir, 'empty/issues/2.md')).toContain(FINGERPRINTS[1]);
});

test('the dashboard shows the history, the board and a reproduction', async () => {
  const { get, url } = await startDashboard(upgradedProject(), ['--state', 'state']);
  const { run, totals } = stored('out/report.json');
  expect(await get('runs')).toMatchObject({ runs: [{ id: run.id, totals, suites: ['Shop'] }], warnings: [] });
  const recorded = await get(`runs/${run.id}`);
  expect(failuresIn(recorded).map(({ fingerprint }) => fingerprint)).toEqual(FINGERPRINTS);
  const { screenshot } = recorded.suites[0].cases.at(-1).evidence;
  const picture = await fetch(`${url}/api/runs/${run.id}/pictures/${encodeURIComponent(screenshot)}`);
  expect([picture.status, picture.headers.get('content-type')]).toEqual([200, 'image/png']);

  const issues = FINGERPRINTS.toReversed().map((fingerprint) => ({ status: 'open', failures: [{ fingerprint }] }));
  expect(await get('issues')).toMatchObject({ issues, warnings: [] });

  const list = await get('reproductions');
  const attempt = { title: 'The total is in dollars', verdict: 'reproduced' };
  expect(list).toMatchObject({ reproductions: [attempt], warnings: [] });
  const [folder] = fs.readdirSync(path.join(RELEASE, 'state/reproductions'));
  expect(await get(`reproductions/${list.reproductions[0].id}`)).toMatchObject(
    stored(`state/reproductions/${folder}/reproduction.json`),
  );
});

test('the library heals a selector from memory', async () => {
  const site = await serveShop(REWORDED);
  onTestFinished(site.close);
  const { stdout, stderr } = await orderThroughLibrary(upgradedProject(), site);
  expect(stdout).toBe('Ordered\n');
  expect(stderr).toContain("the same test id 'checkout-submit'");
});

test('`proposals` lists a proposal, and applies it', async () => {
  const dir = upgradedProject();
  const edited = `await smartClick(page, '[data-testid="checkout-submit"]');`;
  const listed = await tracewire(dir, ['proposals', '--state', 'state']);
  expect(listed.stdout).toContain(`-await smartClick(page, '#place');\n+${edited}`);
  const applied = await tracewire(dir, ['proposals', '--state', 'state', '--apply']);
  expect([applied.code, fs.readdirSync(path.join(dir, 'state/proposals'))]).toEqual([0, []]);
  expect(read(dir, 'order.mjs')).toContain(edited);
});
