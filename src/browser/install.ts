import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import type { BrowserName } from '../results/report.ts';
import type { Environment } from '../shared/environment.ts';
import { UsageError } from '../shared/errors.ts';
import { playwrightDir } from '../shared/playwright.ts';
import { BROWSERS } from './kinds/index.ts';

/** Downloads Playwright's build of a browser into Playwright's usual cache, and shows its progress. */
export async function installBrowser(env: Environment, name: BrowserName = 'chromium'): Promise<void> {
  const { title, installFlags, otherWays } = BROWSERS[name];
  const command = [path.join(playwrightDir(), 'cli.js'), 'install', name, ...installFlags];
  // By default Playwright also deletes cached browsers that it believes no project needs.
  const installer = spawn(process.execPath, command, {
    env: { ...env, PLAYWRIGHT_SKIP_BROWSER_GC: '1' },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const [exitCode] = await once(installer, 'close');
  if (exitCode === 0) return;
  const ways = [...otherWays, 'behind a firewall, set HTTPS_PROXY, or PLAYWRIGHT_DOWNLOAD_HOST to a mirror'];
  throw new UsageError(
    [`${title} could not be downloaded. Get a browser in one of these ways, then run again:`, ...ways].join('\n  - '),
  );
}
