import path from 'node:path';
import { freePort, LOOPBACK } from './http.ts';
import { fromDebian } from './install.ts';
import { cleanEnv, run, startServer } from './process.ts';

const PACKAGES = ['php8.2-cli', 'php8.2-common', 'php8.2-mbstring', 'php8.2-sqlite3', 'php8.2-xml'];
const LIBRARIES = ['libsodium23', 'libargon2-1'];
const EXTENSIONS = ['ctype', 'iconv', 'mbstring', 'tokenizer', 'xml', 'pdo', 'pdo_sqlite', 'sqlite3'];

export interface Php {
  /** Runs a script, and returns what it printed. */
  run(...args: string[]): Promise<string>;
  /** Serves a folder with PHP's built-in server. */
  serve(root: string): Promise<{ url: string; stop(): Promise<void> }>;
}

/** Debian's PHP, with its sessions and uploads in `dataDir`. It fetches no URL. */
export async function phpIn(dataDir: string, extraEnv: NodeJS.ProcessEnv = {}): Promise<Php> {
  const root = await fromDebian('php-8.2', [...PACKAGES, ...LIBRARIES]);
  const command = path.join(root, 'usr/bin/php8.2');
  const settings = [
    `extension_dir=${path.join(root, 'usr/lib/php/20220829')}`,
    ...EXTENSIONS.map((name) => `extension=${name}`),
    `session.save_path=${dataDir}`,
    `sys_temp_dir=${dataDir}`,
    'allow_url_fopen=0',
    'display_errors=0',
    'log_errors=1',
  ];
  const flags = ['-n', ...settings.flatMap((setting) => ['-d', setting])];
  const libraries = ['x86_64', 'aarch64'].map((machine) => path.join(root, `usr/lib/${machine}-linux-gnu`));
  const options = { cwd: dataDir, env: cleanEnv({ LD_LIBRARY_PATH: libraries.join(path.delimiter), ...extraEnv }) };
  return {
    run: (...args) => run(command, [...flags, ...args], options),
    async serve(folder) {
      const address = `${LOOPBACK}:${await freePort()}`;
      const url = `http://${address}/`;
      return { url, stop: await startServer(command, [...flags, '-S', address, '-t', folder], options, url) };
    },
  };
}
