import fs from 'node:fs/promises';
import path from 'node:path';
import type { Environment } from '../shared/environment.ts';
import { UsageError } from '../shared/errors.ts';
import { loadPlaywright } from './playwright.ts';

/** The program to launch: the one that the user named, else an installed one, else Playwright's own. */
export async function findBrowser(env: Environment): Promise<string | undefined> {
  const named = env.TRACEWIRE_BROWSER_PATH;
  if (named) {
    if (await isFile(named)) return path.resolve(named);
    throw new UsageError(`TRACEWIRE_BROWSER_PATH is '${named}'; expected the path of a Chrome or Chromium program`);
  }
  for (const place of usualPlaces(env)) {
    if (await isFile(place)) return place;
  }
  const downloaded = loadPlaywright().chromium.executablePath();
  return (await isFile(downloaded)) ? downloaded : undefined;
}

function usualPlaces(env: Environment): string[] {
  switch (process.platform) {
    case 'darwin':
      return within(
        ['/Applications', env.HOME && path.join(env.HOME, 'Applications')],
        ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
      );
    case 'win32':
      return within(
        [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
        ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
      );
    default:
      return [
        '/opt/google/chrome/chrome',
        ...within((env.PATH ?? '/usr/bin').split(path.delimiter), [
          'google-chrome',
          'google-chrome-stable',
          'chromium',
          'chromium-browser',
        ]),
      ];
  }
}

function within(dirs: (string | undefined)[], programs: string[]): string[] {
  return programs.flatMap((program) => dirs.flatMap((dir) => (dir ? [path.resolve(dir, program)] : [])));
}

function isFile(file: string): Promise<boolean> {
  return fs.stat(file).then(
    (stats) => stats.isFile(),
    () => false,
  );
}
