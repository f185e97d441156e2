import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import type { Environment } from '../shared/environment.ts';
import { UsageError } from '../shared/errors.ts';
import { playwrightDir } from './playwright.ts';

const OTHER_WAYS = `Chromium could not be downloaded. Get a browser in one of these ways, then run again:
  - install Google Chrome from https://www.google.com/chrome/
  - on Debian: sudo apt-get update && sudo apt-get install -y chromium
  - set TRACEWIRE_BROWSER_PATH to a Chrome or Chromium program that you already have
  - behind a firewall, set HTTPS_PROXY, or PLAYWRIGHT_DOWNLOAD_HOST to a mirror`;

/** Downloads Playwright's Chromium into Playwright's usual cache, and shows its progress. */
export async function installBrowser(env: Environment): Promise<void> {
  // The headless shell is a second browser, which findBrowser never picks.
  const command = [path.join(playwrightDir(), 'cli.js'), 'install', 'chromium', '--no-shell'];
  // By default Playwright also deletes cached browsers that it believes no project needs.
  const installer = spawn(process.execPath, command, {
    env: { ...env, PLAYWRIGHT_SKIP_BROWSER_GC: '1' },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const [exitCode] = await once(installer, 'close');
  if (exitCode !== 0) throw new UsageError(OTHER_WAYS);
}
