import fs from 'node:fs/promises';
import path from 'node:path';
import { stringify } from 'yaml';
import { type CaseResult, casesOf, type Report } from '../../src/results/report.ts';
import { cleanEnv, launch } from '../apps/process.ts';
import type { Case } from './cases.ts';
import { type Exchange, record } from './recorder.ts';
import type { ModelServer } from './servers.ts';
import { serveCases } from './site.ts';

const FLAGS = '--model-timeout 120 --retries 0 --file-issues none --timeout 3 --workers 1'.split(' ');

export interface Played {
  case: Case;
  result: CaseResult | undefined;
  events: string[];
  exchanges: Exchange[];
}

export interface Pass {
  label: string;
  report: Report;
  cases: Played[];
}

/** `out` is emptied first, so that no run remembers another. It keeps the report and each prompt with its answer. */
export async function play(cases: Case[], server: ModelServer, cli: string, out: string): Promise<Pass> {
  await fs.rm(out, { recursive: true, force: true });
  await fs.mkdir(out, { recursive: true });
  await fs.writeFile(path.join(out, 'model.tripwire.yaml'), suiteOf(cases));
  const site = await serveCases(cases);
  const recorder = await record(server.url, () => site.current()?.id);
  const { TRACEWIRE_BROWSER_PATH, PLAYWRIGHT_BROWSERS_PATH } = process.env;
  const env = cleanEnv({ TRACEWIRE_BROWSER_PATH, PLAYWRIGHT_BROWSERS_PATH, ...server.env(recorder.url) });
  const args = [cli, 'run', 'model.tripwire.yaml', '--base-url', site.url, '--model', server.flag, ...FLAGS];
  const { code, stdout, stderr } = await launch(process.execPath, args, { cwd: out, env }).ended;
  await Promise.all([site.stop(), recorder.stop()]);
  await fs.writeFile(path.join(out, 'exchanges.yaml'), stringify(recorder.exchanges, { lineWidth: 0 }));
  const written = await fs.readFile(path.join(out, 'artifacts/report.json'), 'utf8').catch(() => undefined);
  if (!written) throw new Error(`The CLI exited with ${code} and wrote no report:\n${stdout}${stderr}`);
  const report: Report = JSON.parse(written);
  const played = cases.map((each) => ({
    case: each,
    result: casesOf(report).find(({ result }) => result.id === each.id)?.result,
    events: site.events.get(each) ?? [],
    exchanges: recorder.exchanges.filter((exchange) => exchange.case === each.id),
  }));
  return { label: server.label, report, cases: played };
}

function suiteOf(cases: Case[]): string {
  return stringify({
    suite: 'Pages',
    cases: cases.map(({ id, step, assert }, index) => ({
      id,
      steps: [`Open /${index}`, ...(step ? [step] : [])],
      expect: assert && [{ assert }],
    })),
  });
}
