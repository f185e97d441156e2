// Runs the suites in suites/ against real apps, and scores the share of their cases and steps that pass with no model.
import fs from 'node:fs/promises';
import path from 'node:path';
import { Command } from 'commander';
import { ACCOUNT } from './app.ts';
import { runSuite } from './cli.ts';
import { surveyApps } from './describe/survey.ts';
import { CACHE } from './install.ts';
import { describeMiss, table } from './print.ts';
import { recordApps } from './record/recordings.ts';
import { casesPassed, type Score, scoreOf, sum, wrongActions } from './score.ts';
import { APPS, SUITES, type Target, targetOf, withApp } from './targets.ts';

const REQUIRED_SHARE = 0.85;

interface Options {
  only?: string[];
  serve?: string;
  upgrade?: boolean;
  describe?: boolean;
  record?: boolean;
  cli: string;
  suites: string;
  out: string;
}

function measure(target: Target, options: Options, state?: string): Promise<Score> {
  const label = `${target.app.name}@${target.version}`;
  return withApp(target, async (running) => {
    const scores: Score[] = [];
    for (const { variant, url } of running.sites) {
      const name = variant ? `${label}/${variant}` : label;
      console.error(`Running ${name}`);
      const report = await runSuite({
        cli: path.resolve(options.cli),
        suite: path.resolve(options.suites, `${target.app.name}.tripwire.yaml`),
        baseUrl: url,
        out: path.resolve(options.out, name),
        state,
      });
      scores.push(scoreOf(name, report, await running.facts()));
    }
    return sum(label, scores);
  });
}

function targetsOf({ only }: Options): Target[] {
  return (only?.flatMap((list) => list.split(',')) ?? APPS.map(({ name }) => name)).map(targetOf);
}

async function bench(options: Options): Promise<void> {
  const scores: Score[] = [];
  for (const target of targetsOf(options)) scores.push(await measure(target, options));
  const total = sum('total', scores);
  for (const miss of total.misses) console.log(`\n${describeMiss(miss)}`);
  console.log(`\n${table([...scores, total])}`);
  const met = casesPassed(total) / total.cases.length >= REQUIRED_SHARE && wrongActions(total) === 0;
  console.log(`\n${met ? 'Met' : 'Missed'}: ${REQUIRED_SHARE * 100}% of whole cases, with no wrong action.`);
  process.exitCode = met ? 0 : 1;
}

/** Runs each suite on an app's oldest version and then, unchanged and with that run's memory, on its newest. */
async function upgrade(options: Options): Promise<void> {
  const scores: Score[] = [];
  for (const app of APPS.filter(
    ({ name, versions }) => versions.length > 1 && (options.only?.includes(name) ?? true),
  )) {
    const state = path.resolve(options.out, `${app.name}-state`);
    await fs.rm(state, { recursive: true, force: true });
    for (const version of app.versions) scores.push(await measure({ app, version }, options, state));
  }
  const { misses, heals } = sum('total', scores);
  for (const miss of misses) console.log(`\n${describeMiss(miss)}`);
  console.log(`\n${heals.length} healed\n${heals.join('\n')}\n\n${table(scores)}`);
  process.exitCode = scores.some(wrongActions) ? 1 : 0;
}

function serve(name: string): Promise<never> {
  return withApp(targetOf(name), ({ sites }) => {
    for (const { url } of sites) console.log(url);
    console.error(`Where asked, sign in as ${ACCOUNT.name} with ${ACCOUNT.password}. Ctrl-C stops the app.`);
    return new Promise<never>(() => {});
  });
}

const options = new Command('bench:apps')
  .option('--only <app...>', 'such as gitea or django@6.0')
  .option('--upgrade', 'run the suites on an old version, then on a new one, and show what was healed')
  .option('--describe', 'give each control on the screens that the suites reach a sentence, and resolve it again')
  .option('--record', 'record sessions of real input, and replay them on fresh data')
  .option('--serve <app>', 'start one app with its seed data, and run nothing')
  .option('--cli <path>', 'the bundle to measure', path.resolve(import.meta.dirname, '../../dist/cli.js'))
  .option('--suites <dir>', 'where <app>.tripwire.yaml is', SUITES)
  .option('--out <dir>', 'gets a folder of reports and screenshots for each app', path.join(CACHE, 'runs'))
  .parse()
  .opts<Options>();

// A signal would otherwise skip the exit handlers, which stop the apps.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

try {
  if (options.serve) await serve(options.serve);
  else if (options.describe)
    process.exitCode = (await surveyApps(targetsOf(options), options.suites, options.out)) ? 0 : 1;
  else if (options.record) process.exitCode = (await recordApps(targetsOf(options), options.cli, options.out)) ? 0 : 1;
  else await (options.upgrade ? upgrade(options) : bench(options));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
