import fs from 'node:fs/promises';
import path from 'node:path';
import { LARGEST_UPLOAD } from '../../../browser/in-page/record/messages.ts';
import { cached } from '../../../shared/cached.ts';
import { unlessSlow } from '../../../shared/time.ts';

const FOLDER = 'files';
const LONGEST_READ_MS = 5000;

interface Arrival {
  content: Promise<Buffer | undefined>;
  deliver(content: Buffer | undefined): void;
}

/** The files that the person has uploaded. They are written beside the suite when it is saved, and replace no other. */
export class UploadedFiles {
  readonly #folder: string;
  readonly #arrivals = new Map<string, Arrival>();
  readonly #contents = new Map<string, Buffer>();

  constructor(suiteFile: string) {
    this.#folder = path.dirname(suiteFile);
  }

  receive(upload: string, index: number, base64: string | undefined): void {
    this.#arrival(upload, index).deliver(base64 === undefined ? undefined : Buffer.from(base64, 'base64'));
  }

  /** The path for the sentence. Undefined if the file is too large, or its page was left before it could be read. */
  async placeOf(upload: string, index: number, name: string): Promise<string | undefined> {
    const content = await unlessSlow(LONGEST_READ_MS, this.#arrival(upload, index).content);
    if (!content || content.length > LARGEST_UPLOAD) return undefined;
    const plainName = name.replace(/[\\/:*?"<>|\p{Cc}]|^\./gu, '_').slice(-200) || 'file';
    // The app may show the name, so a second file of that name gets a folder and keeps it.
    for (let count = 1; ; count++) {
      const place = path.posix.join(FOLDER, count > 1 ? String(count) : '', plainName);
      const other =
        this.#contents.get(place) ?? (await fs.readFile(path.join(this.#folder, place)).catch(() => undefined));
      if (other && !other.equals(content)) continue;
      this.#contents.set(place, content);
      return place;
    }
  }

  async write(places: string[]): Promise<string[]> {
    const files = [...new Set(places)].map((place) => ({ place, file: path.join(this.#folder, place) }));
    for (const { place, file } of files) {
      await fs.mkdir(path.dirname(file), { recursive: true });
      await fs
        .writeFile(file, this.#contents.get(place) as Buffer, { flag: 'wx' })
        .catch((error: NodeJS.ErrnoException) => {
          if (error.code !== 'EEXIST') throw error;
        });
    }
    return files.map(({ file }) => file);
  }

  #arrival(upload: string, index: number): Arrival {
    return cached(this.#arrivals, `${upload} ${index}`, () => {
      let deliver: Arrival['deliver'] = () => undefined;
      const content = new Promise<Buffer | undefined>((resolve) => {
        deliver = resolve;
      });
      return { content, deliver };
    });
  }
}
