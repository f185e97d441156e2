import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { run } from '../apps/process.ts';

export const CACHE = path.resolve(import.meta.dirname, '../../.cache/bench-model');

const MODEL_FILES = [
  'config.json',
  'generation_config.json',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'model.safetensors',
];

/** Returns the folder of the package's programs. The build for CPUs spares gigabytes of CUDA. */
export async function cpuBuild(name: string, version: string): Promise<string> {
  const prefix = await cached(`${name}-${version}`, async (target) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await run('micromamba', ['create', '--yes', '--quiet', '--prefix', target, ...channel, `${name}=${version}=cpu*`]);
  });
  return path.join(prefix, 'bin');
}

/** Returns a folder with the weights and the tokenizer. curl, unlike fetch, follows the proxy settings. */
export function fromHuggingFace(repo: string): Promise<string> {
  return cached(path.basename(repo), async (target) => {
    const urls = MODEL_FILES.map((file) => `https://huggingface.co/${repo}/resolve/main/${file}`);
    await fs.mkdir(target);
    await run('curl', ['-fsSL', '--fail-early', '--remote-name-all', ...urls], { cwd: target });
  });
}

/** A marker shows that an install finished: a conda prefix cannot be built elsewhere and renamed. */
export async function cached(key: string, install: (target: string) => Promise<void>): Promise<string> {
  const target = path.join(CACHE, key);
  const marker = path.join(target, '.installed');
  if (existsSync(marker)) return target;
  console.error(`Installing ${key}`);
  await fs.rm(target, { recursive: true, force: true });
  await fs.mkdir(CACHE, { recursive: true });
  await install(target);
  await fs.writeFile(marker, '');
  return target;
}
