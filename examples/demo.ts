// Plays one bug through two previews of the example shop, and fails unless it ends as one issue.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs/promises';
import { readIssue } from '../src/issues/trackers/board/files.ts';
import { casesOf, type IssueOutcome, type Report } from '../src/results/report.ts';
import { bold, markdownAsText } from './markdown-text.ts';
import { type Shop, startShop } from './shop/shop.ts';

const SUITE = 'examples/shop/checkout.tripwire.yaml';
const FINGERPRINT = 'tw:checkout:pay:no-dollars:mismatch';
const OUT = 'artifacts/demo';
const STATE = `${OUT}/state`;
const LOGS = { LOG_BACKEND: 'file', LOG_FILE: `${OUT}/shop.log` };

/** What finding a browser and drawing in the terminal take. No key or token gets through. */
const INHERITED =
  /^(PATH|HOME|TERM|TMPDIR|TEMP|NO_COLOR|FORCE_COLOR|SYSTEMROOT|PROGRAMFILES.*|LOCALAPPDATA|XDG_CACHE_HOME|PLAYWRIGHT_BROWSERS_PATH|TRACEWIRE_BROWSER_PATH)$/i;

async function tracewire(...args: string[]): Promise<number | null> {
  console.log(`$ tracewire ${args.join(' ')}`);
  const env = { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))), ...LOGS };
  const [exitCode] = await once(spawn(process.execPath, ['dist/cli.js', ...args], { env, stdio: 'inherit' }), 'close');
  return exitCode;
}

/** Runs the suite, and returns what became of its one failure on the board. */
async function testPreview(preview: Shop): Promise<IssueOutcome | undefined> {
  const flags = ['--base-url', preview.url, '--timeout', '5', '--out', OUT, '--state', STATE];
  assert.equal(await tracewire('run', SUITE, ...flags), 1, 'the run should exit with 1, for a failed assertion');
  const report: Report = JSON.parse(await fs.readFile(`${OUT}/report.json`, 'utf8'));
  const failures = casesOf(report).flatMap(({ result }) => result.failures);
  assert.deepEqual(
    failures.map(({ fingerprint, confirmed }) => ({ fingerprint, confirmed })),
    [{ fingerprint: FINGERPRINT, confirmed: true }],
  );
  return failures[0]?.issues[0];
}

function chapter(title: string): void {
  console.log(`\n━━ ${title}\n`);
}

async function playStory(firstPreview: Shop, secondPreview: Shop): Promise<void> {
  chapter('1. A preview has a bug: a German checkout answers HTTP 200, but charges dollars');
  // Someone else's request fails too, and lands in the same log.
  assert.equal((await fetch(`${firstPreview.url}/newsletter`)).status, 500);
  const first = await testPreview(firstPreview);
  assert.ok(first?.action === 'opened' && first.url, 'the first run should open an issue');

  chapter('2. The next preview, on another port, has the same bug');
  const second = await testPreview(secondPreview);
  assert.ok(second?.action === 'commented' && second.url === first.url, 'the second run should comment on that issue');

  chapter(`3. The issue, in ${first.url}`);
  const stored = await readIssue(STATE, '1');
  assert.ok(stored !== 'detached' && 'body' in stored, 'the issue should be readable');
  const issue = markdownAsText(stored.body);
  console.log(`${bold(stored.title)}\n#${stored.id}, ${stored.status}\n\n${issue}`);
  assert.ok(issue.includes('↻ Reproduced again'), 'the issue should say that the bug was reproduced');
  assert.match(
    issue,
    /GeoLookupError.*At:.* examples\/shop\/geo\.ts:\d+/s,
    "the issue should name the server's error and its line",
  );
  assert.ok(!issue.includes('mailing list'), "the issue should leave out the other request's error");

  chapter('4. Two runs, one issue');
  assert.equal(await tracewire('issues', '--state', STATE), 0);
}

process.chdir(`${import.meta.dirname}/..`);
await fs.rm(OUT, { recursive: true, force: true });
await fs.mkdir(OUT, { recursive: true });
const shopLog = await fs.open(LOGS.LOG_FILE, 'a');
const buggyShop = { port: 0, bug: true, log: (line: string): void => void shopLog.write(`${line}\n`) };
const previews = [await startShop(buggyShop), await startShop(buggyShop)] as const;
try {
  await playStory(...previews);
  console.log(`\nThe report, a screenshot and the shop's own log are in ${OUT}/.`);
} catch (error) {
  if (!(error instanceof assert.AssertionError)) throw error;
  console.error(`\nThe demo did not go as it should: ${error.message}`);
  process.exitCode = 1;
} finally {
  for (const preview of previews) preview.close();
  await shopLog.close();
}
