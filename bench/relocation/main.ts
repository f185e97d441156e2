// Measures how often a remembered element is found again on a later version of its page.
import { resolve } from 'node:path';
import { Command } from 'commander';
import { readSites, type Site } from './data.ts';
import { leaveEachOut, measure, sum, type Tally } from './measure.ts';

const command = new Command('bench:relocation')
  .argument('<file>', 'JSON: [{ site, candidates: [element], cases: [{ target, right: [index], deleted: [index] }] }]')
  .option('--leave-out', 'measure each site with the tuning that does best on the other sites')
  .parse();

function load(file: string): Site[] {
  try {
    // npm runs scripts from the package's root, wherever the path was typed.
    return readSites(resolve(process.env.INIT_CWD ?? '', file));
  } catch (error) {
    return command.error(`Cannot use ${file}: ${error instanceof Error ? error.message : error}`);
  }
}

function row(label: string, { cases, right, wrong, acceptedWhenDeleted }: Tally): string {
  return `| ${[label, cases, right, wrong, cases - right - wrong, acceptedWhenDeleted].join(' | ')} |`;
}

const sites = load(command.args[0] ?? '');
const tallies = command.opts().leaveOut ? leaveEachOut(sites) : sites.map((site) => measure(site));
const total = sum(tallies);
const share = (count: number): number => Number((count / total.cases).toFixed(4));

console.log('| Site | Cases | Right | Wrong | Not found | Accepted when deleted |\n|---|---|---|---|---|---|');
for (const [index, tally] of tallies.entries()) console.log(row(sites[index]?.site ?? '', tally));
console.log(row('All', total));
console.log(
  `{"right": ${share(total.right)}, "wrong": ${share(total.wrong)}, "accepted_when_deleted": ${share(total.acceptedWhenDeleted)}}`,
);
