import fs from 'node:fs/promises';
import path from 'node:path';
import type { Report } from '../../src/results/report.ts';
import { ACCOUNT } from './app.ts';
import { cleanEnv, launch } from './process.ts';

export interface SuiteRun {
  cli: string;
  suite: string;
  baseUrl: string;
  /** Emptied first, so that no run remembers another. It keeps the report and the screenshots. */
  out: string;
  /** Memory to start from and add to. */
  state?: string;
  /** More variables for the suite to read. */
  env?: NodeJS.ProcessEnv;
}

export async function runSuite({
  cli,
  suite,
  baseUrl,
  out,
  state = path.join(out, 'state'),
  env: variables,
}: SuiteRun): Promise<Report> {
  await fs.rm(out, { recursive: true, force: true });
  await fs.mkdir(out, { recursive: true });
  const args = ['run', suite, '--base-url', baseUrl, '--retries', '0', '--file-issues', 'none'];
  const env = { ...suiteEnv(), ...variables };
  const folders = ['--out', out, '--state', state];
  const { code, stdout, stderr } = await launch(process.execPath, [cli, ...args, ...folders], { cwd: out, env }).ended;
  const report = await fs.readFile(path.join(out, 'report.json'), 'utf8').catch(() => undefined);
  if (!report) throw new Error(`The CLI exited with ${code} and wrote no report:\n${stdout}${stderr}`);
  return JSON.parse(report);
}

export function suiteEnv(): NodeJS.ProcessEnv {
  return cleanEnv({
    APP_PASSWORD: ACCOUNT.password,
    TRACEWIRE_BROWSER_PATH: process.env.TRACEWIRE_BROWSER_PATH,
    PLAYWRIGHT_BROWSERS_PATH: process.env.PLAYWRIGHT_BROWSERS_PATH,
  });
}
