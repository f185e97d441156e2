// Runs a checkout of a release on the project, and keeps what it stored: tsx record.ts CHECKOUT NEW_FOLDER
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fakeGitHub } from '../fakes/github.ts';
import { fakeGitLab } from '../fakes/gitlab.ts';
import { fakeJira } from '../fakes/jira.ts';
import { fakeModel } from '../fakes/models.ts';
import { copyProject, orderThroughLibrary, serveShop } from './shop.ts';

const [release, target] = process.argv.slice(2);
// This throws if the folder exists, so that no recording is replaced.
fs.mkdirSync(target);
const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-release-'));
copyProject(dir, release);

function buyTheMug({ prompt }) {
  const move = prompt.includes('Actions so far:\nnone')
    ? { action: 'click', element: Number(/^(\d+)\. .*Mug/m.exec(prompt)[1]) }
    : { action: 'done', element: 0 };
  return { reason: 'The mug costs least', confidence: 0.9, value: '', ...move };
}

const servers = await Promise.all([
  serveShop(),
  serveShop({ id: 'pay-now', label: 'Place order' }),
  fakeModel('ollama', buyTheMug),
  fakeGitHub(),
  fakeGitLab(),
  fakeJira(),
]);
const [shop, shopWithNewId, model, github, gitlab, jira] = servers;

async function tracewire(...args) {
  const { PATH, HOME, TRACEWIRE_BROWSER_PATH } = process.env;
  const env = { PATH, HOME, TRACEWIRE_BROWSER_PATH, GIT_SHA: 'c0ffee1', GIT_BRANCH: 'main' };
  const flags = ['--base-url', shop.url, '--state', 'state', '--timeout', '3'];
  const child = spawn(process.execPath, [path.resolve(release, 'dist/cli.js'), ...args, ...flags], {
    cwd: dir,
    env: Object.assign(env, model.env, github.env, gitlab.env, jira.env),
    stdio: 'inherit',
  });
  await once(child, 'close');
}

await tracewire('run', '.', '--model', model.flag, '--retries', '0', '--file-issues', 'local,github,gitlab,jira');
await tracewire('reproduce', 'bug.md', '--out', 'attempt');
await orderThroughLibrary(dir, shop);
await orderThroughLibrary(dir, shopWithNewId);
for (const server of servers) server.close();

// The history's .gitignore would keep it out of this repository. report.html is large, and is never parsed.
const filter = (file) => !['.gitignore', 'report.html'].includes(path.basename(file));
fs.cpSync(path.join(dir, 'state'), path.join(target, 'state'), { recursive: true, filter });
for (const name of ['report.json', 'screenshots'])
  fs.cpSync(path.join(dir, 'artifacts', name), path.join(target, 'out', name), { recursive: true });
for (const [name, { issues }] of Object.entries({ github, gitlab, jira })) {
  const stored = issues.map(({ attachments, ...issue }) => issue);
  fs.writeFileSync(path.join(target, `${name}.json`), `${JSON.stringify(stored)}\n`);
}
fs.rmSync(dir, { recursive: true });
