import { findBrowser, notFound } from '../browser/find.ts';
import { BrowserHost } from '../browser/launch.ts';
import type { RunSettings } from './settings.ts';

export async function requireBrowsers({ browsers, env }: RunSettings): Promise<void> {
  for (const name of browsers) if (!(await findBrowser(env, name))) throw notFound(name);
}

/** The browsers of a run, in the order in which they were named. */
export class BrowserSet {
  readonly hosts: BrowserHost[];

  constructor(settings: RunSettings) {
    this.hosts = settings.browsers.map((name) => new BrowserHost(settings, name));
  }

  /** Throws if one is missing or does not start. */
  async start(): Promise<void> {
    await Promise.all(this.hosts.map((host) => host.get()));
  }

  async close(): Promise<void> {
    await Promise.all(this.hosts.map((host) => host.close()));
  }
}
