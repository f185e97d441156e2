import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { build, type Plugin } from 'esbuild';
import { run } from '../apps/process.ts';
import { onceIn } from '../install-once.ts';
import type { PageSet } from './catalogue.ts';

export const CACHE = path.resolve(import.meta.dirname, '../../.cache/bench-widgets');
const cached = onceIn(CACHE);
const PAGE_CODE = path.join(import.meta.dirname, 'page');

function install({ library, packages }: PageSet): Promise<string> {
  const manifest = JSON.stringify({ private: true, dependencies: packages });
  return cached(`${library}-${createHash('sha256').update(manifest).digest('hex').slice(0, 8)}`, async (target) => {
    await fs.mkdir(target);
    await fs.writeFile(path.join(target, 'package.json'), manifest);
    await run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: target });
  });
}

/** A page would otherwise get the project's own copy of a package, such as React. */
function packagesFrom(modules: string): Plugin {
  return {
    name: 'installed packages',
    setup({ onResolve, resolve }) {
      onResolve({ filter: /^[@a-z][^:]*$/ }, ({ path: name, kind, resolveDir }) =>
        resolveDir.includes('node_modules') || kind === 'url-token'
          ? undefined
          : resolve(name, { kind, resolveDir: modules }),
      );
    },
  };
}

export interface Bundle {
  /** The folder of the installed packages. */
  modules: string;
  /** The names that the library's file exports. */
  pages: string[];
}

/** Writes `page.js`, and `page.css` if the pages import any. */
export async function bundle(set: PageSet, outdir: string): Promise<Bundle> {
  const modules = path.join(await install(set), 'node_modules');
  const { metafile } = await build({
    stdin: {
      contents: `import { start } from 'bench/start.js';
        import * as pages from ${JSON.stringify(set.entry)};
        export * from ${JSON.stringify(set.entry)};
        start(pages);`,
      resolveDir: PAGE_CODE,
    },
    outfile: path.join(outdir, 'page.js'),
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    // The project's own settings would compile JSX for Preact.
    tsconfigRaw: {},
    plugins: [packagesFrom(modules)],
    alias: { bench: PAGE_CODE },
    conditions: ['style', 'module'],
    define: { 'process.env.NODE_ENV': '"production"' },
    loader: Object.fromEntries(['.woff', '.woff2', '.ttf', '.eot', '.svg', '.png', '.gif'].map((end) => [end, 'file'])),
    metafile: true,
    logLevel: 'error',
  });
  return { modules, pages: Object.values(metafile.outputs).flatMap(({ exports }) => exports) };
}
