import fs from 'node:fs/promises';
import path from 'node:path';
import type { BrowserName } from '../../results/report.ts';
import { messageOf, UsageError } from '../../shared/errors.ts';
import type { Suite } from '../../suite/types.ts';
import { scaffoldFor } from './scaffold.ts';
import { HEADER, type MemoryOf, specOf } from './spec.ts';

/** Writes a suite's test and the files that run it. `files` are relative to `out`, start with the test, and leave out the user's own. */
export async function writePlaywrightProject(
  suite: Suite,
  out: string,
  memoryOf: MemoryOf,
  browsers: BrowserName[],
): Promise<{ files: string[]; warnings: string[] }> {
  const { text, warnings } = await specOf(suite, out, memoryOf);
  const spec = `${suite.id.replace(/[^\p{L}\p{M}\p{N}_.-]|^[.-]/gu, '_')}.spec.ts`;
  const files = [spec];
  try {
    await fs.mkdir(out, { recursive: true });
    const present = await fs.readdir(out);
    const read = (name: string): Promise<string> => fs.readFile(path.join(out, name), 'utf8');
    // On some systems a name in another case is the same file.
    const earlier = await read(spec).catch(() => HEADER);
    if (!earlier.startsWith(HEADER)) throw new Error(`${spec} is not Tracewire's; move it, or choose another --out`);
    await fs.writeFile(path.join(out, spec), text);
    for (const [name, content] of Object.entries(scaffoldFor(browsers))) {
      // A playwright.config.ts would take the place of the user's playwright.config.js.
      const existing = present.find((other) => stemOf(other) === stemOf(name));
      if (!existing) await fs.writeFile(path.join(out, name), content, { flag: 'wx' });
      if (!existing || (await read(existing)) === content) files.push(name);
      else warnings.push(`kept ${path.join(out, existing)}, which already exists`);
    }
  } catch (error) {
    throw new UsageError(`Could not export to ${out}: ${messageOf(error)}`);
  }
  return { files, warnings };
}

function stemOf(name: string): string {
  return name.toLowerCase().replace(/\.[cm]?[jt]s$/, '');
}
