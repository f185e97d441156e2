import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net, { type AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const TOOLS = path.join(ROOT, '.cache/tools/bin');
const EMULATOR_PREFIX = path.join(ROOT, '.cache/emulate');
const EMULATOR = path.join(EMULATOR_PREFIX, 'node_modules/emulate/dist/index.js');

export const REPOSITORY = 'example/shop';
export const TOKEN = 'token-for-the-emulator';

export interface Emulator {
  url: string;
  close: () => void;
}

export function installTools(): void {
  if (!['node', 'act', 'actionlint'].every((tool) => fs.existsSync(path.join(TOOLS, tool)))) {
    const packages = ['nodejs=24', 'act', 'actionlint'];
    try {
      execFileSync('micromamba', ['create', '-y', '-q', '-p', path.dirname(TOOLS), '-c', 'conda-forge', ...packages], {
        stdio: 'inherit',
      });
    } catch (cause) {
      throw new Error(`This check needs micromamba on the PATH, to install ${packages.join(', ')}`, { cause });
    }
  }
  if (!fs.existsSync(EMULATOR)) {
    // Pinned, since the name's latest version is another package.
    execFileSync('npm', ['install', '--prefix', EMULATOR_PREFIX, '--no-audit', '--no-fund', 'emulate@0.12.2'], {
      stdio: 'inherit',
    });
  }
}

/** An emulator of GitHub's API on loopback, with one repository. */
export async function startEmulator(dir: string): Promise<Emulator> {
  const [owner, name] = REPOSITORY.split('/');
  const seed = path.join(dir, 'seed.json');
  const tokens = { [TOKEN]: { login: owner, scopes: ['repo'] } };
  fs.writeFileSync(
    seed,
    JSON.stringify({ tokens, github: { users: [{ login: owner }], repos: [{ owner, name, auto_init: true }] } }),
  );

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const flags = ['--service', 'github', '--port', `${port}`, '--base-url', url, '--seed', seed];
  const server = spawn(path.join(TOOLS, 'node'), [EMULATOR, 'start', ...flags], {
    cwd: dir,
    env: {},
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  while (!(await fetch(url).catch(() => undefined))) {
    if (server.exitCode !== null) throw new Error('The GitHub API emulator did not start');
    await sleep(100);
  }
  return { url, close: () => server.kill() };
}

async function freePort(): Promise<number> {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
