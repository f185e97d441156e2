import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';

/** An environment in which the product looks for a browser itself, where the tests may have picked a quicker one. */
export const USUAL_BROWSER = { TRACEWIRE_BROWSER_PATH: '' };

/** Node's flags for a process that lives for seconds, in which optimising code and collecting garbage early do not pay. */
export const quickStart = () => [
  '--no-opt',
  '--liftoff-only',
  '--min-semi-space-size=16',
  `--require=${path.join(inject('home'), 'code-cache.cjs')}`,
];

/** A new folder that holds the given files. It is removed when the tests end. */
export function workspace(files = {}) {
  const dir = fs.mkdtempSync(path.join(inject('home'), 'work-'));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.writeFileSync(path.join(dir, name), content);
  }
  return dir;
}

/** Starts the bundled CLI, or with `entry: 'action'` the Action, with nothing of this process's environment but its paths. */
export function start(dir, args, { env = {}, entry = 'cli' } = {}) {
  const { PATH, HOME, TRACEWIRE_BROWSER_PATH } = process.env;
  const child = spawn(process.execPath, [...quickStart(), path.join(inject('home'), 'dist', `${entry}.js`), ...args], {
    cwd: dir,
    env: { PATH, HOME, TRACEWIRE_BROWSER_PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const finished = once(child, 'close').then(([code]) => {
    const file = path.join(dir, 'artifacts', 'report.json');
    const report = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : undefined;
    const cases = Object.fromEntries((report?.suites ?? []).flatMap((suite) => suite.cases.map((c) => [c.id, c])));
    return { code, ...output, report, cases, dir };
  });
  return { child, output, finished };
}

export function tracewire(dir, args, options) {
  return start(dir, args, options).finished;
}
