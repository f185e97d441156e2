import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';

type Install = (target: string) => Promise<void>;

/** A marker shows that an install finished: a conda prefix cannot be built elsewhere and renamed. */
export function onceIn(cache: string): (key: string, install: Install) => Promise<string> {
  return async (key, install) => {
    const target = path.join(cache, key);
    const marker = path.join(target, '.installed');
    if (existsSync(marker)) return target;
    console.error(`Installing ${key}`);
    await fs.rm(target, { recursive: true, force: true });
    await fs.mkdir(cache, { recursive: true });
    await install(target);
    await fs.writeFile(marker, '');
    return target;
  };
}
