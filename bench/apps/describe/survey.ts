import fs from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { BIND_BUILT_INS } from '../../../src/browser/built-ins.ts';
import { CACHE } from '../install.ts';
import { type Target, withApp } from '../targets.ts';
import { REQUIRED, type Survey, sharesOf, shortfalls, surveyTable } from './results.ts';

const IN_PAGE = path.resolve(import.meta.dirname, '../../../src/browser/in-page');

/** Prints how many of the apps' controls get a sentence that finds them, and returns whether that is enough. */
export async function surveyApps(targets: Target[], suites: string, out: string): Promise<boolean> {
  const { screensOf } = await loadEngine();
  const surveys: Survey[] = [];
  for (const target of targets) {
    const label = `${target.app.name}@${target.version}`;
    const folder = path.resolve(out, label, 'describe');
    const suite = path.resolve(suites, `${target.app.name}.tripwire.yaml`);
    console.error(`Describing ${label}`);
    await fs.rm(folder, { recursive: true, force: true });
    await fs.mkdir(folder, { recursive: true });
    const survey: Survey = { label, screens: [] };
    await withApp(target, async ({ sites }) => {
      for (const { url } of sites) survey.screens.push(...(await screensOf({ suite, baseUrl: url, out: folder })));
    });
    await fs.writeFile(path.join(folder, 'sentences.json'), JSON.stringify(survey.screens, null, 2));
    surveys.push(survey);
  }
  const total = { label: 'total', screens: surveys.flatMap(({ screens }) => screens) };
  const { found, withoutSelector } = sharesOf(total);
  const isMet = found >= REQUIRED.found && withoutSelector >= REQUIRED.withoutSelector;
  console.log([...surveys.flatMap(shortfalls), surveyTable([...surveys, total])].join('\n\n'));
  console.log(
    `\n${isMet ? 'Met' : 'Missed'}: ${REQUIRED.found * 100}% found again, ${REQUIRED.withoutSelector * 100}% without css=.`,
  );
  return isMet;
}

/** No command exposes describe, so it runs from the source, which needs the bundler for its `in-page:` imports. */
async function loadEngine(): Promise<typeof import('./screens.ts')> {
  const outfile = path.join(CACHE, `describe-${process.pid}.mjs`);
  const entryPoints = [path.join(import.meta.dirname, 'screens.ts')];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    plugins: [inPageScripts],
  });
  return import(pathToFileURL(outfile).href).finally(() => fs.rm(outfile));
}

const inPageScripts: Plugin = {
  name: 'in-page',
  setup(bundler) {
    bundler.onResolve({ filter: /^in-page:/ }, (request) => ({ path: request.path.slice(8), namespace: 'in-page' }));
    bundler.onLoad({ filter: /./, namespace: 'in-page' }, async (request) => {
      const entryPoints = [path.join(IN_PAGE, `${request.path}.ts`)];
      const { outputFiles } = await build({ entryPoints, bundle: true, globalName: 'exported', write: false });
      return { loader: 'text', contents: `(() => {\n${BIND_BUILT_INS}\n${outputFiles[0]?.text}return exported;\n})()` };
    });
  },
};
