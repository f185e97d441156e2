// Follows docs/tutorial.md block by block. Only the port and the place that the package comes from are changed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { marked } from 'marked';
import { expect, inject, test } from 'vitest';
import { workspace } from './support/cli.ts';
import { startRecording } from './support/recording.ts';
import { freeUrl } from './support/web-server.ts';

/** The numbered list under "Record a test". */
async function buyKettle(recording) {
  const { page } = recording;
  await page.getByRole('link', { name: 'Sign up' }).click();
  await page.getByLabel('Email').pressSequentially('ada@example.com');
  await page.getByLabel('Password').pressSequentially('correct-horse');
  await page.getByLabel('Country').press('G');
  await page.getByRole('button', { name: 'Create account' }).click();
  await page.getByRole('listitem').filter({ hasText: 'Kettle' }).getByRole('button').click();
  await page.getByRole('link', { name: 'Go to checkout' }).click();
  await page.getByRole('button', { name: 'Place order' }).click();
  const total = page.getByLabel('Receipt').getByText('49.00 EUR');
  await total.waitFor();
  await recording.check(total);
  return recording.finish();
}

/** A reader's terminal, which keeps its folder and its variables from one block to the next. */
class Reader {
  dir = workspace();
  output = '';
  exitCodes = [];

  constructor(port) {
    const { PATH, HOME, TRACEWIRE_BROWSER_PATH } = process.env;
    const npm = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };
    this.env = { PATH, HOME, TRACEWIRE_BROWSER_PATH, PORT: port, ...npm };
  }

  async sh(commands) {
    const [, recordArgs] = /^npx tracewire record (.*)$/.exec(commands) ?? [];
    const { code, stdout, stderr } = recordArgs ? await this.#record(recordArgs) : this.#run(commands);
    this.output = stdout + stderr;
    this.exitCodes.push(code);
  }

  /** What the last commands printed. `…` stands for what varies. */
  text(lines) {
    const printed = this.output.split('\n').map((line) => line.trim());
    const fits = (line) => {
      const parts = line.split('…').map((part) => part.replace(/[^\w\s]/g, '\\$&'));
      return printed.some((one) => new RegExp(`^${parts.join('.*')}$`).test(one));
    };
    const missing = lines.split('\n').filter((line) => !fits(line.trim()));
    expect(missing, this.output).toEqual([]);
  }

  diff(lines) {
    const [before, after] = lines.split('\n').map((line) => line.slice(1));
    const file = path.join(this.dir, 'shop/geo.js');
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(before, after));
  }

  /** Its first line is a comment with its name. */
  file(content) {
    const file = path.join(this.dir, /^# (\S+)/.exec(content)[1]);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }

  #run(commands) {
    const script = `${commands}\nnode -p 'JSON.stringify({ dir: process.cwd(), env: process.env })' >&3`;
    const stdio = ['ignore', 'pipe', 'pipe', 'pipe'];
    const done = spawnSync('sh', ['-ec', script], { cwd: this.dir, env: this.env, stdio, encoding: 'utf8' });
    if (done.status === 0) Object.assign(this, JSON.parse(done.output[3]));
    return { ...done, code: done.status };
  }

  async #record(line) {
    const args = [...line.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
    return buyKettle(await startRecording(this.dir, args, { env: this.env }));
  }
}

test("the tutorial's commands work as written, and print what it shows", async () => {
  const { port } = new URL(await freeUrl());
  const tutorial = fs
    .readFileSync('docs/tutorial.md', 'utf8')
    .replaceAll(':3000', `:${port}`)
    .replace('github:OWNER/tracewire', inject('home'));
  const reader = new Reader(port);
  for (const { type, lang, text } of marked.lexer(tutorial)) {
    if (type === 'code') await reader[['sh', 'text', 'diff'].includes(lang) ? lang : 'file'](text);
  }
  // Only the run on the broken shop fails.
  expect(reader.exitCodes).toEqual([0, 0, 0, 0, 1, 0]);
  const issue = fs.readFileSync(path.join(reader.dir, '.tracewire/issues/1.md'), 'utf8');
  expect(issue).toMatch(/GeoLookupError.*shop\/geo\.js:\d+.*Steps to reproduce/s);
  expect(issue).not.toContain('correct-horse');
});
