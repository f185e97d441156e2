import fs from 'node:fs/promises';
import path from 'node:path';
import { run } from '../apps/process.ts';
import { onceIn } from '../install-once.ts';

export const CACHE = path.resolve(import.meta.dirname, '../../.cache/bench-model');
export const cached = onceIn(CACHE);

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
