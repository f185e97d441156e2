import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { framePath } from './stacks/frame-path.ts';

const IGNORED = ['node_modules', '.git'];
/** Folders that hosts deploy a project's root to. They say nothing about where in the project a file is. */
const DEPLOY_ROOT =
  /^(?:[a-z]:)?\/(?:app|code|src|srv(?:\/[^/]+)?|build|workspace|var\/task|usr\/src\/[^/]+|opt\/[^/]+|var\/www(?:\/[^/]+)?|home\/[^/]+(?:\/app)?)\/[^/]+$/i;
/** Names that many files have, in the app and in whatever else runs on its server. */
const COMMON_NAME =
  /^(?:index|main|app|application|server|routes?|router|page|layout|handlers?|utils?|helpers?|config|settings|types|errors?|client|service|models?|views?|urls|api|db|middleware|__init__|__main__)\.\w+$/i;

/**
 * Finds the file of the checkout that a stack frame names, relative to `root`. The server ran it from another folder,
 * so paths are compared from the end. Undefined if there is no clear match.
 */
export async function fileInCheckout(file: string, line: number, root: string): Promise<string | undefined> {
  const path = framePath(file).replaceAll('\\', '/');
  const named = path.split('/').filter((part) => part && part !== '.');
  if (!Number.isInteger(line) || line < 1 || named.some((part) => IGNORED.includes(part))) return undefined;

  // The name is only compared with a listing, never opened or used as a pattern, so it cannot candidate outside the root.
  const listing = await glob('**', {
    cwd: root,
    dot: true,
    followSymbolicLinks: false,
    ignore: IGNORED.map((folder) => `**/${folder}/**`),
  });
  const matches = listing
    .map((candidate) => ({ candidate, shared: sharedEnd(candidate.split('/'), named) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared);
  const [best, second] = matches;
  const ranInCheckout = matches.find(({ candidate }) => resolve(root, candidate).replaceAll('\\', '/') === path);
  const isClear = best && best.shared !== second?.shared && (best.shared > 1 || nameIsEnough(path, named));
  const found = (ranInCheckout ?? (isClear ? best : undefined))?.candidate;
  return found && line <= (await lineCount(resolve(root, found))) ? found : undefined;
}

function sharedEnd(a: string[], b: string[]): number {
  let shared = 0;
  while (shared < a.length && a.at(-1 - shared) === b.at(-1 - shared)) shared++;
  return shared;
}

function nameIsEnough(path: string, named: string[]): boolean {
  const name = named.at(-1) ?? '';
  // On the JVM the folders are the package, so another package means another class.
  if (named.length > 1 && name.endsWith('.java')) return false;
  return named.length === 1 || DEPLOY_ROOT.test(path) || !COMMON_NAME.test(name);
}

async function lineCount(path: string): Promise<number> {
  const text = await readFile(path, 'utf8').catch(() => '');
  return text ? text.replace(/\n$/, '').split('\n').length : 0;
}
