import type { Browser } from 'playwright-core';
import type { Environment } from '../shared/environment.ts';
import { messageOf, UsageError } from '../shared/errors.ts';
import { findBrowser } from './find.ts';
import { loadPlaywright } from './playwright.ts';
import { launchSwitches } from './switches.ts';

interface LaunchSettings {
  env: Environment;
  headed: boolean;
}

/** The run's one browser. It starts on first use, and again if it has crashed. */
export class BrowserHost {
  readonly #settings: LaunchSettings;
  #browser: Promise<Browser> | undefined;
  #isClosed = false;
  #hasStarted = false;

  constructor(settings: LaunchSettings) {
    this.#settings = settings;
  }

  /** A browser has started in this run, so the settings for one are right. */
  get hasStarted(): boolean {
    return this.#hasStarted;
  }

  async get(): Promise<Browser> {
    const known = this.#browser;
    if (known && (await known).isConnected()) return known;
    if (this.#isClosed) throw new Error('the browser has been closed');
    if (this.#browser === known) this.#browser = this.#launch();
    const browser = await (this.#browser as Promise<Browser>);
    this.#hasStarted = true;
    return browser;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#browser?.catch(() => undefined))?.close();
  }

  async #launch(): Promise<Browser> {
    const { env, headed } = this.#settings;
    const executablePath = await findBrowser(env);
    if (!executablePath) {
      throw new UsageError(
        "found no Chrome or Chromium. Install one, run 'tracewire install-browser', or set TRACEWIRE_BROWSER_PATH",
      );
    }
    // Signals are handled by the caller, which still has a report to write.
    const options = {
      executablePath,
      headless: !headed,
      args: launchSwitches(headed),
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    };
    return loadPlaywright()
      .chromium.launch(options)
      .catch((error: unknown) => {
        const reason =
          headed && /X ?server|DISPLAY/i.test(messageOf(error))
            ? 'a shown browser needs a screen, and none was found. Set DISPLAY, or start the command with xvfb-run'
            : messageOf(error)
                .split('\n')
                .filter((line, index) => index === 0 || line.includes('[err]'))
                .slice(0, 6)
                .join('\n');
        throw new UsageError(`${executablePath} did not start: ${reason}`);
      });
  }
}
