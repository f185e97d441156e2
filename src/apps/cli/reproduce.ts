import path from 'node:path';
import readline from 'node:readline/promises';
import { findConfig, withConfig } from '../../features/config/config.ts';
import { factsOf } from '../../features/reproduce/describe.ts';
import { forBugReport } from '../../features/reproduce/options.ts';
import { reproduce as attempt } from '../../features/reproduce/reproduce.ts';
import { RESULT_FILE, VERDICTS } from '../../features/reproduce/result.ts';
import { readSource } from '../../features/reproduce/source.ts';
import { allowListOf } from '../../features/reproduce/target.ts';
import { listOf, type Options, resolveSettings } from '../../pipeline-settings.ts';
import { oneLine } from '../../results/document.ts';
import type { OnProgress } from '../../results/events.ts';
import type { Environment } from '../../shared/environment.ts';
import { printable } from '../../shared/printable.ts';
import { abortOnSignals } from '../signals.ts';

export async function reproduce(
  source: string,
  options: Options & { allowOrigin?: string[] },
  env: Environment,
): Promise<void> {
  const allowed = allowListOf(listOf(options.allowOrigin));
  const merged = forBugReport(withConfig(options, await findConfig(options.config), env), allowed);
  // The config file's headers do not follow an address that the report chose.
  const header = merged.baseUrl || merged.app ? merged.header : options.header;
  const settings = resolveSettings({ ...merged, header }, env);
  const text = await readSource(source, env, new AbortController().signal);
  const print = (line = ''): void => console.log(printable(line));
  let shown: string | undefined;
  const onProgress: OnProgress = (event) => {
    if (event.type !== 'step-finished') return;
    if (settings.browsers.length > 1 && event.browser !== shown) print(`In ${event.browser}:`);
    shown = event.browser;
    print(`  ${event.step.status === 'passed' ? '✓' : '✗'} ${oneLine(event.step.text)}`);
  };
  const canAsk = source !== '-' && process.stdin.isTTY && process.stdout.isTTY;
  const result = await attempt(
    text,
    settings,
    { allowed, confirm: canAsk ? confirm : undefined },
    { onProgress, signal: abortOnSignals() },
  );

  const { words, exitCode } = VERDICTS[result.verdict];
  print(`\nVerdict: ${words}`);
  for (const [label, fact] of factsOf(result)) print(`  ${label.toLowerCase().padEnd(12)}${oneLine(fact)}`);
  print();
  for (const file of [...result.files, RESULT_FILE]) print(path.join(settings.out, file));
  process.exitCode = exitCode;
}

async function confirm(origin: string): Promise<boolean> {
  const prompt = readline.createInterface({ input: process.stdin, output: process.stdout });
  const answer = await prompt
    .question(`The report points at ${origin}. Carry out its steps there? [y/N] `)
    .catch(() => '');
  prompt.close();
  return /^y(es)?$/i.test(answer.trim());
}
