// The example shop as plain JavaScript, which the tutorial's reader copies out of the installed package and edits.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs/promises';
import path from 'node:path';

/** It is compiled and not bundled, so that it keeps its files and comments, and a stack trace names a short file. */
export async function buildExampleShop(root: string, outdir: string): Promise<void> {
  const flags = '--ignoreConfig --noCheck --rewriteRelativeImportExtensions --module preserve --newLine lf'.split(' ');
  const args = ['node_modules/typescript/bin/tsc', ...flags, '--outDir', outdir, 'examples/shop/server.ts'];
  execFileSync(process.execPath, args, { cwd: root, stdio: 'inherit' });
  await fs.copyFile(path.join(root, 'examples/shop/style.css'), path.join(outdir, 'style.css'));
  await fs.writeFile(path.join(outdir, 'package.json'), '{ "private": true, "type": "module" }\n');
}
