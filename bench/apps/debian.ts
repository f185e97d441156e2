import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { CACHE, fromDebian } from './install.ts';
import { run } from './process.ts';

/** Returns a root with the packages unpacked in it, and those of their dependencies that the system lacks. */
export async function fromDebianWithDependencies(key: string, packages: string[]): Promise<string> {
  if (existsSync(path.join(CACHE, key, '.installed'))) return path.join(CACHE, key);
  const plan = await run('apt-get', ['install', '--simulate', '--reinstall', '--no-install-recommends', ...packages]);
  return fromDebian(key, plan.match(/(?<=^Inst )\S+/gm) ?? packages);
}

/** The folder of an unpacked root's shared libraries. */
export function librariesIn(root: string): string {
  return path.join(root, `usr/lib/${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`);
}

/** Copies an unpacked app, with the files that it links to. Links to the system's own folders are left out. */
export async function copyApp(from: string, to: string): Promise<void> {
  const filter = async (file: string): Promise<boolean> =>
    existsSync(file) && !path.isAbsolute(await fs.readlink(file).catch(() => ''));
  await fs.cp(from, to, { recursive: true, dereference: true, filter });
}
