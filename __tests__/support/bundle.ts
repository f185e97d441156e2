import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** Tests run today's source, bundled as users get it, in a folder with no node_modules above it. */
export default function setup(project) {
  const { home } = project.getProvidedContext();
  fs.copyFileSync('package.json', path.join(home, 'package.json'));
  fs.copyFileSync('__tests__/support/code-cache.cjs', path.join(home, 'code-cache.cjs'));
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', path.join(home, 'dist')], {
    stdio: 'inherit',
  });
}
