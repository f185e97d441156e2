// Measures how often a remembered element is found again on a later version of its page.
import { resolve } from 'node:path';
import { Command } from 'commander';
import { readSites, type Site } from './data.ts';
import { measurer, sum, type Tally } from './measure.ts';
import { leaveEachOut } from './select.ts';

const command = new Command('bench:relocation')
  .argument('<file>', 'JSON: [{ site, candidates: [element], cases: [{ target, right: [index], deleted: [index] }] }]')
  .option('--leave-out', 'measure each site with the rules and thresholds that the other sites choose')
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
const selection = command.opts().leaveOut ? leaveEachOut(sites) : undefined;
const tallies = selection?.tallies ?? sites.map((site) => measurer(site)());
const total = sum(tallies);
const share = (count: number): number => Number((count / total.cases).toFixed(4));

console.log('| Site | Cases | Right | Wrong | Not found | Accepted when deleted |\n|---|---|---|---|---|---|');
for (const [index, tally] of tallies.entries()) console.log(row(sites[index]?.site ?? '', tally));
console.log(row('All', total));
if (selection) console.log(`All sites together choose ${JSON.stringify(selection.tuning)}`);
console.log(
  `{"right": ${share(total.right)}, "wrong": ${share(total.wrong)}, "accepted_when_deleted": ${share(total.acceptedWhenDeleted)}}`,
);
