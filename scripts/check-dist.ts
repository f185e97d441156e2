// Fails unless dist/ is exactly what the source bundles to, and all of it is committed. It changes nothing.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

function differences(fresh: string): string {
  if (!fs.existsSync('dist')) return 'dist/ is missing\n';
  const diff = spawnSync('git', ['diff', '--no-index', '--no-renames', '--name-status', 'dist', fresh], {
    encoding: 'utf8',
  });
  if (diff.error) throw diff.error;
  if (diff.status !== 0) return diff.stdout.replaceAll(fresh, 'dist') + diff.stderr;
  // A source archive has no history to compare with.
  if (!fs.existsSync('.git')) return '';
  return execFileSync('git', ['status', '--porcelain', '--ignored', '--', 'dist'], { encoding: 'utf8' });
}

process.chdir(`${import.meta.dirname}/..`);
const fresh = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-dist-'));
try {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', fresh], { stdio: 'inherit' });
  const stale = differences(fresh);
  if (stale) {
    console.error(`${stale}\nThe committed dist/ is out of date. Run 'npm run bundle' and commit dist/.`);
    process.exitCode = 1;
  } else {
    console.log('dist/ is fresh.');
  }
} finally {
  fs.rmSync(fresh, { recursive: true, force: true });
}
