import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { ROOT, TOOLS } from './tools.ts';

/** Runs actionlint on this repository's workflows, on those in its docs, and on the one that `init` wrote. */
export function lintWorkflows(initWorkflow: string): void {
  const read = (file: string): string => fs.readFileSync(path.join(ROOT, file), 'utf8');
  for (const file of globSync('.github/workflows/*.yml', { cwd: ROOT })) lint(file, read(file));
  for (const file of globSync(['README.md', 'docs/**/*.md'], { cwd: ROOT })) {
    for (const [, block = ''] of read(file).matchAll(/^```ya?ml\n(.*?)^```/gms)) {
      if (/^jobs:/m.test(block)) lint(file, block);
    }
  }
  lint('the workflow from init', initWorkflow);
}

function lint(name: string, workflow: string): void {
  console.log(`actionlint: ${name}`);
  // As a local action, its inputs and outputs are checked against action.yml too.
  const input = workflow.replaceAll('OWNER/tracewire@main', './');
  execFileSync(path.join(TOOLS, 'actionlint'), ['-stdin-filename', '.github/workflows/ci.yml', '-'], {
    cwd: ROOT,
    input,
    stdio: ['pipe', 'inherit', 'inherit'],
  });
}
