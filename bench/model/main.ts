// Runs sentences that the grammar cannot resolve against a real model on real servers, and prints what came of them.
import path from 'node:path';
import { Command, Option } from 'commander';
import { messageOf } from '../../src/shared/errors.ts';
import { CASES } from './cases.ts';
import { CACHE } from './install.ts';
import { type Pass, play } from './play.ts';
import { describeCase, table } from './print.ts';
import { QUANTIZATION, SERVERS } from './servers.ts';

interface Options {
  only?: string;
  case?: string[];
  model: string;
  threads: string;
  cli: string;
  out: string;
}

async function bench(options: Options): Promise<void> {
  const cases = CASES.filter(({ id }) => options.case?.includes(id) ?? true);
  const passes: Pass[] = [];
  for (const [name, start] of Object.entries(SERVERS)) {
    if (options.only && options.only !== name) continue;
    const server = await start({ repo: options.model, threads: Number(options.threads) });
    console.error(`Running ${server.label}`);
    const pass = await play(cases, server, path.resolve(options.cli), path.resolve(options.out, name)).finally(
      server.stop,
    );
    console.log(`${server.label}\n\n${pass.cases.map(describeCase).join('\n')}\n`);
    passes.push(pass);
  }
  console.log(`${options.model}, ${QUANTIZATION}\n\n${table(passes)}`);
}

const options = new Command('bench:model')
  .addOption(new Option('--only <server>', 'run one server').choices(Object.keys(SERVERS)))
  .addOption(new Option('--case <id...>', 'run some cases').choices(CASES.map(({ id }) => id)))
  .option('--model <repo>', 'on Hugging Face, in one safetensors file', 'HuggingFaceTB/SmolLM2-1.7B-Instruct')
  .option('--threads <n>', 'for the model', '1')
  .option('--cli <path>', 'the bundle to measure', path.resolve(import.meta.dirname, '../../dist/cli.js'))
  .option('--out <dir>', "gets each server's report, prompts and answers", path.join(CACHE, 'runs'))
  .parse()
  .opts<Options>();

// A signal would otherwise skip the exit handlers, which stop the servers.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));

try {
  await bench(options);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
