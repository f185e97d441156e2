// Carries out a Dockerfile's instructions without a container: a folder stands for the image's root.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';

type Environment = Record<string, string | undefined>;

export interface Image {
  from: string;
  workdir: string;
  env: Environment;
  entrypoint: string[];
  cmd: string[];
}

export function build(context: string, root: string, env: Environment): Image {
  const image: Image = { from: '', workdir: root, env: { ...env }, entrypoint: [], cmd: [] };
  const inImage = (place: string): string => path.join(place.startsWith('/') ? root : image.workdir, place);
  const rooted = (word: string): string => (word.startsWith('/') ? inImage(word) : word);
  const ignoreFile = path.join(context, '.dockerignore');
  const exceptions = fs.existsSync(ignoreFile) ? fs.readFileSync(ignoreFile, 'utf8').split('\n') : undefined;
  const copy = (pattern: string, to: string): void => {
    assert(exceptions?.includes(`!${pattern}`) ?? true, `.dockerignore leaves out ${pattern}`);
    const sources = globSync(pattern, { cwd: context, onlyFiles: false, expandDirectories: false });
    assert(sources.length > 0, `COPY finds no ${pattern}`);
    // A folder's contents are copied, and not the folder.
    for (const source of sources)
      fs.cpSync(path.join(context, source), source.endsWith('/') ? to : path.join(to, source), { recursive: true });
  };

  for (const line of fs.readFileSync(path.join(context, 'Dockerfile'), 'utf8').match(/^[^#\n].*/gm) ?? []) {
    console.log(`  ${line}`);
    const [instruction, ...words] = line.split(' ');
    const rest = words.join(' ');
    switch (instruction) {
      case 'FROM':
        image.from = rest;
        break;
      case 'USER':
        // It belongs to the base image, which is not here.
        break;
      case 'WORKDIR':
        image.workdir = inImage(rest);
        fs.mkdirSync(image.workdir, { recursive: true });
        break;
      case 'ENV': {
        const [name = '', value = ''] = rest.split('=');
        image.env[name] = rooted(value);
        break;
      }
      case 'COPY':
        for (const pattern of words.slice(0, -1)) copy(pattern, inImage(words.at(-1) ?? ''));
        break;
      case 'RUN':
        // npm may need this machine's registry and proxy settings.
        execFileSync('sh', ['-c', rest], { cwd: image.workdir, stdio: 'inherit' });
        break;
      case 'ENTRYPOINT':
        image.entrypoint = (JSON.parse(rest) as string[]).map(rooted);
        break;
      case 'CMD':
        image.cmd = (JSON.parse(rest) as string[]).map(rooted);
        break;
      default:
        throw new Error(`This check cannot carry out ${instruction}`);
    }
  }
  return image;
}

/** Does what `docker run` would, and gives the exit code. */
export async function run(image: Image, args = image.cmd, env: Environment = {}): Promise<number | null> {
  const [program = '', ...rest] = [...image.entrypoint, ...args];
  const child = spawn(program, rest, { cwd: image.workdir, env: { ...image.env, ...env }, stdio: 'inherit' });
  const [code] = await once(child, 'close');
  return code;
}
