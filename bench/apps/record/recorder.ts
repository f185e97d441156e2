import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs/promises';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../../src/browser/find.ts';
import { freePort, LOOPBACK } from '../http.ts';
import { cleanEnv, launch } from '../process.ts';
import { Person } from './person.ts';
import { type Session, UPLOAD } from './session.ts';

const WRAPPER = '#!/bin/sh\nexec "$BROWSER" "$@" --headless --window-size=1280,800 --remote-debugging-port="$PORT"\n';

export interface Sitting {
  intentions: number;
  checks: number;
  /** What `record` wrote to the terminal. */
  printed: string;
  /** Why the session could not be carried out to its end. */
  error?: string;
}

/** Starts `record`, carries the session out in its browser, and ends it with Ctrl-C. */
export async function record(cli: string, url: string, suite: string, session: Session): Promise<Sitting> {
  const cwd = path.dirname(suite);
  const wrapper = path.join(cwd, 'browser.sh');
  await fs.writeFile(wrapper, WRAPPER, { mode: 0o755 });
  const port = await freePort();
  const env = cleanEnv({ TRACEWIRE_BROWSER_PATH: wrapper, BROWSER: await findBrowser(process.env), PORT: `${port}` });
  const { child, ended } = launch(process.execPath, [cli, 'record', url, '--save', suite, '--title', session.title], {
    cwd,
    env,
  });
  let person: Person | undefined;
  let error: string | undefined;
  try {
    await recordingStarts(child);
    const browser = await chromium.connectOverCDP(`http://${LOOPBACK}:${port}`, { isLocal: true });
    const page = browser
      .contexts()
      .flatMap((context) => context.pages())
      .find((tab) => tab.url().startsWith(url));
    if (!page) throw new Error(`record did not open ${url}`);
    person = new Person(page, path.join(cwd, UPLOAD.name));
    await session.act(person, page);
  } catch (thrown) {
    error = String(thrown);
  }
  child.kill('SIGINT');
  const { stdout, stderr } = await ended;
  return { intentions: person?.intentions ?? 0, checks: person?.checks ?? 0, printed: stdout + stderr, error };
}

function recordingStarts({ stdout }: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    stdout?.on('data', (text: string) => /^Recording/m.test(text) && resolve());
    stdout?.on('end', () => reject(new Error('record ended before it had started to record')));
  });
}
