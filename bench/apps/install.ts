import fs from 'node:fs/promises';
import path from 'node:path';
import { onceIn } from '../install-once.ts';
import { run } from './process.ts';

export const CACHE = path.resolve(import.meta.dirname, '../../.cache/bench-apps');
const cached = onceIn(CACHE);

/** Returns the unpacked package. Its dependencies and install scripts are not needed to serve its files. */
export async function fromNpm(name: string, version: string): Promise<string> {
  const dir = await cached(`${name}-${version}`, async (target) => {
    await fs.mkdir(target);
    const tarball = (await run('npm', ['pack', '--silent', `${name}@${version}`], { cwd: target })).trim();
    await run('tar', ['-xzf', tarball], { cwd: target });
    await fs.rm(path.join(target, tarball));
  });
  return path.join(dir, 'package');
}

/** Returns a root with the packages unpacked in it, so that nothing is installed on the system. */
export function fromDebian(key: string, packages: string[]): Promise<string> {
  return cached(key, async (target) => {
    await fs.mkdir(target);
    await run('apt-get', ['download', ...packages], { cwd: target });
    for (const archive of await fs.readdir(target)) {
      await run('dpkg-deb', ['--extract', archive, '.'], { cwd: target });
      await fs.rm(path.join(target, archive));
    }
  });
}

/** Returns the environment's prefix. */
export function fromCondaForge(name: string, version: string): Promise<string> {
  return cached(`${name}-${version}`, async (target) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    await run('micromamba', ['create', '--yes', '--quiet', '--prefix', target, ...channel, `${name}=${version}`]);
  });
}

/** Returns the folder of a virtual environment's programs. */
export async function fromPyPI(name: string, version: string): Promise<string> {
  const prefix = await cached(`${name}-${version}`, async (target) => {
    await run('python3', ['-m', 'venv', target]);
    await run(path.join(target, 'bin/pip'), ['install', '--quiet', '--no-compile', `${name}==${version}`]);
  });
  return path.join(prefix, 'bin');
}

/** Returns a `node_modules` folder that has the packages, each given as `name@version`, and their dependencies. */
export async function fromNpmWithDependencies(key: string, packages: string[]): Promise<string> {
  const dir = await cached(key, async (target) => {
    await fs.mkdir(target);
    await run('npm', ['install', '--prefix', target, '--ignore-scripts', '--no-audit', '--no-fund', ...packages]);
  });
  return path.join(dir, 'node_modules');
}
