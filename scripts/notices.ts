import fs from 'node:fs';
import path from 'node:path';
import type { Metafile } from 'esbuild';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

const INTRODUCTION = `Tracewire's bundle contains the packages below, each under its own licence.
playwright-core/ is a copy of that package without its type declarations and web interfaces, and with a few changes
to lib/coreBundle.js. The notices of what it bundles in turn are in playwright-core/ThirdPartyNotices.txt and in the *.LICENSE files under playwright-core/lib/.
axe-core/axe.min.js is that package's file, unmodified. Its source is at https://github.com/dequelabs/axe-core.
@modelcontextprotocol/server has its own copies of some of these packages, whose versions may differ from those named here.
`;

/** The folders of the packages that have code in the given builds. */
export function bundledPackages(builds: Metafile[]): string[] {
  return builds
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => [...(file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []), ...packagesInside(file)]);
}

/** The MCP SDK's files hold other packages without their licences, so each of those must be installed here too. */
function packagesInside(file: string): string[] {
  if (!file.includes('node_modules/@modelcontextprotocol/')) return [];
  const text = fs.readFileSync(path.join(import.meta.dirname, '..', file), 'utf8');
  return text.match(/(?<=^\/\/#region \S+\/\.pnpm\/[^/]+\/)node_modules\/(?:@[^/]+\/)?[^/]+/gm) ?? [];
}

export function notices(packageDirs: string[]): string {
  const sections = new Set([...new Set(packageDirs)].map(notice));
  return [INTRODUCTION, ...[...sections].sort()].join(`\n${'='.repeat(80)}\n`);
}

function notice(dir: string): string {
  const manifest: Manifest = JSON.parse(fs.readFileSync(path.join(dir, 'package.json'), 'utf8'));
  const texts = fs
    .readdirSync(dir)
    .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name))
    .sort()
    .map((name) => readText(path.join(dir, name)));
  const heading = `${manifest.name} ${manifest.version}${manifest.license ? ` (${manifest.license})` : ''}`;
  return `${heading}\n\n${texts.join('\n\n') || licenceInReadme(dir) || licenceByName(dir, manifest)}\n`;
}

/** Some older packages have their licence at the end of the README instead. */
function licenceInReadme(dir: string): string | undefined {
  const readme = path.join(dir, 'README.md');
  return fs.existsSync(readme) ? readText(readme).match(/^Copyright .*/ms)?.[0] : undefined;
}

function licenceByName(dir: string, { license }: Manifest): string {
  if (license !== 'MIT') throw new Error(`No licence text was found in ${dir}, so it cannot be bundled`);
  return 'Its package.json names the MIT licence, whose terms stand in this file. The package has no copy of its own.';
}

function readText(file: string): string {
  return fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim();
}
