// Runs the same sentences on several component libraries, and scores each by what the component itself holds.
import fs from 'node:fs/promises';
import path from 'node:path';
import { Command } from 'commander';
import picomatch from 'picomatch';
import { runSuite } from '../apps/cli.ts';
import { bundle, CACHE } from './bundle.ts';
import { type PageSet, pageSetsIn } from './catalogue.ts';
import { count, describeMiss, type Outcome, table, verdictOf } from './score.ts';
import { type Site, serve } from './site.ts';

const REQUIRED_SHARE = 0.9;

interface Options {
  only?: string[];
  tasks?: string[];
  serve?: boolean;
  cli: string;
  libraries: string;
  out: string;
}

const isListed = (lists: string[] | undefined, ...names: string[]): boolean =>
  !lists || names.some((name) => picomatch.isMatch(name, lists.join().split(',')));

async function start(set: PageSet, options: Options): Promise<{ site: Site; folder: string; pages: string[] }> {
  const folder = path.resolve(options.out, set.library, set.group);
  await fs.rm(folder, { recursive: true, force: true });
  const { modules, pages } = await bundle(set, path.join(folder, 'site'));
  return { site: await serve(path.join(folder, 'site'), modules), folder, pages };
}

async function measure(set: PageSet, options: Options): Promise<Outcome[]> {
  const { site, folder, pages } = await start(set, options);
  try {
    const tasks = set.tasks.filter(({ page }) => pages.includes(page));
    if (tasks.length === 0) return [];
    console.error(`Running ${tasks.length} of ${set.group} on ${set.library}`);
    const cases = tasks.map(({ name, page, steps }) => ({
      id: name,
      steps: [`Open /?page=${page}&task=${name}`, ...steps],
    }));
    const suite = path.join(folder, 'widgets.tripwire.yaml');
    await fs.cp(path.join(import.meta.dirname, 'files'), folder, { recursive: true });
    await fs.writeFile(suite, JSON.stringify({ suite: set.library, cases }, null, 2));
    const cli = path.resolve(options.cli);
    const report = await runSuite({ cli, suite, baseUrl: site.url, out: path.join(folder, 'run') });
    return tasks.map((task) => {
      const result = report.suites[0]?.cases.find(({ id }) => id === task.name);
      const states = site.states.get(task.name);
      if (!result || !states) throw new Error(`The page of ${task.name} on ${set.library} reported no state.`);
      const verdict = verdictOf(task, result.status === 'passed', states);
      return { library: set.library, task, verdict, held: states.at(-1), result };
    });
  } finally {
    await site.stop();
  }
}

async function bench(sets: PageSet[], options: Options): Promise<void> {
  const outcomes: Outcome[] = [];
  for (const set of sets) {
    const measured = await measure(set, options);
    for (const miss of measured.filter(({ verdict }) => verdict !== 'right')) console.log(describeMiss(miss));
    outcomes.push(...measured);
  }
  if (outcomes.length === 0) throw new Error('No library has such a task.');
  const harmless = count(outcomes, 'wrong action') + count(outcomes, 'false pass') === 0;
  const met = harmless && count(outcomes, 'right') / outcomes.length >= REQUIRED_SHARE;
  console.log(`\n${table(outcomes)}`);
  console.log(`\n${met ? 'Met' : 'Missed'}: ${REQUIRED_SHARE * 100}% right, with no wrong action or false pass.`);
  process.exitCode = met ? 0 : 1;
}

async function showPages(sets: PageSet[], options: Options): Promise<void> {
  for (const set of sets) {
    const { site, pages } = await start(set, options);
    console.log(`${set.library}, ${set.group}: ${site.url}/?page=${pages.join('|')}`);
  }
}

const options = new Command('bench:widgets')
  .option('--only <library...>', 'such as mui')
  .option('--tasks <pattern...>', 'tasks or files of tasks, such as "date-*" or fields')
  .option('--serve', 'serve the pages, and run nothing')
  .option('--cli <path>', 'the bundle to measure', path.resolve(import.meta.dirname, '../../dist/cli.js'))
  .option('--libraries <dir>', 'has a folder for each library', path.join(import.meta.dirname, 'libraries'))
  .option('--out <dir>', 'gets the pages, suites, reports and screenshots', path.join(CACHE, 'runs'))
  .parse()
  .opts<Options>();

// A signal would otherwise skip the exit handler, which stops the CLI.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

try {
  const sets = (await pageSetsIn(path.resolve(options.libraries)))
    .map((set) => ({ ...set, tasks: set.tasks.filter(({ name }) => isListed(options.tasks, name, set.group)) }))
    .filter(({ library, tasks }) => isListed(options.only, library) && tasks.length > 0);
  await (options.serve ? showPages(sets, options) : bench(sets, options));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
