import fs from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Baselines } from '../../browser/baselines.ts';
import { messageOf, unsaved } from '../../shared/errors.ts';
import { idFrom } from '../../suite/ids.ts';
import { decode } from './compare.ts';
import { mistake } from './mistake.ts';

/** One check's baseline, and its place under `--out` for a picture that could replace it. */
export class BaselineFile {
  readonly path: string;
  /** Relative to `--out`. Below `baselines/`, it is the baseline's own path, so the folder can be copied over a checkout. */
  readonly candidate: string;
  readonly #writing: Baselines['writing'];

  constructor({ folder, suffix, writing }: Baselines, name: string) {
    this.path = path.posix.join(folder, `${idFrom(name)}-${suffix}.png`);
    this.candidate = `baselines/${this.path.replace(/^(\.\.\/|\/|\w:)+/, '')}`;
    this.#writing = writing;
  }

  /** Undefined if there is none, or if it is damaged and about to be replaced. */
  async read(): Promise<Buffer | undefined> {
    // A checkout may be a stranger's, whose link would have any file read or replaced.
    for (const place of [path.dirname(this.path), this.path])
      if ((await fs.lstat(place).catch(() => undefined))?.isSymbolicLink())
        throw mistake(`${place} is a symbolic link`, 'Put the baselines themselves there');
    try {
      const png = await fs.readFile(this.path);
      decode(png);
      return png;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT' || this.#writing?.updates) return undefined;
      throw mistake(
        `the baseline ${this.path} is damaged: ${messageOf(error)}`,
        'Restore it, or write it again with --update-screenshots. If it is stored in Git LFS, check it out with LFS',
      );
    }
  }

  async write(png: Buffer): Promise<void> {
    try {
      await save(this.path, png);
    } catch (error) {
      throw mistake(unsaved(this.path, error));
    }
  }

  /** Gives the file that it wrote, if it did. */
  async leaveCandidate(png: Buffer): Promise<string | undefined> {
    if (!this.#writing) return undefined;
    const file = path.join(this.#writing.out, this.candidate);
    try {
      await save(file, png);
      return file;
    } catch (error) {
      this.#writing.tell(unsaved(path.dirname(file), error));
      return undefined;
    }
  }

  /** That of an earlier run or attempt must not be copied over a baseline that matches. */
  async removeCandidate(): Promise<void> {
    if (this.#writing) await fs.rm(path.join(this.#writing.out, this.candidate)).catch(() => undefined);
  }
}

async function save(file: string, png: Buffer): Promise<void> {
  await fs.mkdir(path.dirname(file), { recursive: true });
  await writeFileAtomic(file, png);
}
