import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeEach, expect, inject, vi } from 'vitest';
import { findBrowser } from '../../src/browser/find.ts';
import { launchSwitches } from '../../src/browser/switches.ts';
import { workspace } from './cli.ts';
import { serve } from './site.ts';

/** A time-out for calls that are meant to work. */
export const AMPLE = { timeout: 20_000 };

const RECORDER = `<script>
  window.acted = [];
  addEventListener('click', (event) => { event.preventDefault(); acted.push(event.target.closest('[data-is]')?.dataset.is ?? 'other'); });
</script>`;

/** The text of every file under a folder, by its path from there. */
export function filesIn(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }).sort() : [];
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));
}

export const failure = (work) =>
  work.then(
    () => expect.unreachable('it did not fail'),
    (error) => error,
  );
export const rows = (names, button) =>
  `<table>${names.map((name) => `<tr><td>${name}</td><td>${button(name)}</td></tr>`).join('')}</table>`;

/**
 * The bundled library and one browser for a test file, with a new state folder for each test.
 * The library keeps its memory by the caller's file, so the test file must bring its own `click(page, selector)`.
 */
export async function useLibrary(click) {
  // Through Node's own loader, for which the test runner's would otherwise stand in.
  const { smartClick, smartFill, heal } = createRequire(import.meta.url)(path.join(inject('home'), 'dist/index.cjs'));
  const routes = {};
  const site = await serve(routes);
  const browser = await chromium.launch({
    executablePath: await findBrowser(process.env),
    args: launchSwitches(false),
  });
  const page = await browser.newPage();
  let state = '';

  afterAll(async () => {
    await browser.close();
    site.close();
  });
  beforeEach(() => {
    state = workspace();
    vi.stubEnv('TRACEWIRE_STATE', state);
    vi.stubEnv('TRACEWIRE_MODEL', 'none');
    vi.stubEnv('TRACEWIRE_HEAL_AFTER', '0');
    vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  async function show(html, route = '/', on = page) {
    routes[route] = RECORDER + html;
    await on.goto(site.url + route);
  }
  const acted = () => page.evaluate('acted');
  const memory = () => filesIn(path.join(state, 'memory'));
  const proposals = () => Object.values(filesIn(path.join(state, 'proposals'))).map((text) => JSON.parse(text));

  /** Has the selector work on one version of a page, and shows the next. */
  async function redesign(selector, before, after) {
    if (before) {
      await show(before);
      await click(page, selector);
    }
    await show(after);
  }

  return {
    smartClick,
    smartFill,
    heal,
    browser,
    page,
    routes,
    site,
    show,
    redesign,
    acted,
    memory,
    proposals,
    state: () => state,
  };
}
