import fs from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import type { Description } from '../../matching/description.ts';
import { messageOf } from '../../shared/errors.ts';
import { MOVE_TYPES } from '../model/moves.ts';

const VERSION = 1;
/** The retries go on for longer than a killed process's lock stays valid. */
const LOCKING = { realpath: false, stale: 5000, retries: { retries: 200, minTimeout: 5, maxTimeout: 50 } };

const snapshot = {
  element: z.object({ tag: z.string() }).catchall(z.string()) as unknown as z.ZodType<Description>,
  shared: z.array(z.string()) as z.ZodType<(keyof Description)[]>,
  others: z.array(z.string()),
};
/** What a model's choice rested on. See model/recall.ts. */
const marks = {
  /** A digest of the data that it was chosen among. */
  among: z.string().optional(),
  /** A digest of the text around it and of its picture, where its description does not tell it from others. */
  mark: z.string().optional(),
  /** Where nothing else tells it from others: which of how many it is, counting from 1. */
  twin: z.tuple([z.number(), z.number()]).optional(),
};
const target = z.object({
  action: z.string(),
  /** The sentence's words for it. With other words it is another target. */
  words: z.string(),
  /** The sentence says in which row or section it is. */
  scoped: z.boolean().optional(),
  /** Its name when the words last found it. Absent when they never did, and a model picked it. */
  found_as: z.string().optional(),
  ...marks,
  ...snapshot,
});
const move = z.object({
  action: z.enum(MOVE_TYPES),
  value: z.string().optional(),
  /** The value was read off the page, so it is typed again only if the page still shows it. */
  copied: z.boolean().optional(),
  /** Where in a picture or a canvas to point, in pixels from its top left corner. */
  at: z.tuple([z.number(), z.number()]).optional(),
  ...marks,
  ...snapshot,
});
const step = z.object({
  targets: z.array(target).optional(),
  goal: z.string().optional(),
  plan: z.array(move).optional(),
});
const file = z.object({ version: z.literal(VERSION), steps: z.record(z.string(), step) });

export type RememberedTarget = z.infer<typeof target>;
export type RememberedMove = z.infer<typeof move>;
export type Marks = Pick<RememberedMove, keyof typeof marks>;
export type StepMemory = z.infer<typeof step>;
export type CaseMemory = Map<string, StepMemory>;

/** What passing runs saw, in one file for each case, so that workers, shards and branches seldom touch the same one. */
export class MemoryStore {
  readonly #folder: string;
  readonly #warn: (message: string) => void;
  /** Files that a later release wrote. They are never overwritten. */
  readonly #newer = new Set<string>();

  constructor(state: string, warn: (message: string) => void) {
    this.#folder = path.join(state, 'memory');
    this.#warn = warn;
  }

  async read(suite: string, testCase: string): Promise<CaseMemory> {
    const place = this.#placeOf(suite, testCase);
    try {
      const data = JSON.parse(new TextDecoder().decode(await fs.readFile(place)));
      if (data?.version > VERSION) this.#newer.add(place);
      return new Map(Object.entries(file.parse(data).steps));
    } catch (error) {
      const cause = this.#newer.has(place)
        ? 'is from a later release'
        : `is damaged (${error instanceof z.ZodError ? 'it has the wrong shape' : messageOf(error)})`;
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
        this.#warn(`${place} ${cause}, so this case ran without its memory`);
      return new Map();
    }
  }

  async write(suite: string, testCase: string, before: CaseMemory, after: CaseMemory): Promise<void> {
    const place = this.#placeOf(suite, testCase);
    if (this.#newer.has(place) || format(after) === format(before)) return;
    try {
      await fs.mkdir(path.dirname(place), { recursive: true });
      await writeFileAtomic(place, format(after), { fsync: false });
    } catch (error) {
      this.#unsaved(error);
    }
  }

  /** For a file that several processes add to: they take turns, so that none undoes another's change. */
  async update(suite: string, testCase: string, change: (memory: CaseMemory) => CaseMemory): Promise<void> {
    const place = this.#placeOf(suite, testCase);
    const { default: lockfile } = await import('proper-lockfile');
    try {
      await fs.mkdir(path.dirname(place), { recursive: true });
      // A lost lock costs at most one change, which the next run makes again.
      const release = await lockfile.lock(place, { ...LOCKING, onCompromised: () => undefined });
      try {
        const before = await this.read(suite, testCase);
        await this.write(suite, testCase, before, change(before));
      } finally {
        await release();
      }
    } catch (error) {
      this.#unsaved(error);
    }
  }

  #unsaved(error: unknown): void {
    this.#warn(`memory could not be saved under ${this.#folder} (${(error as NodeJS.ErrnoException).code})`);
  }

  #placeOf(suite: string, testCase: string): string {
    const safe = (id: string): string =>
      id.replace(/[^\p{L}\p{M}\p{N}_-]/gu, (sign) => `%${Buffer.from(sign).toString('hex')}`);
    return path.join(this.#folder, safe(suite), `${safe(testCase)}.json`);
  }
}

/** Keys come in the schema's order, and each list of names takes one line. */
function format(memory: CaseMemory): string {
  const text = JSON.stringify(file.parse({ version: VERSION, steps: Object.fromEntries(memory) }), null, 2);
  return `${text.replace(/(?<="(?:shared|others|twin|at)": )\[\n(.*?)\n +\]/gs, (_, items: string) => `[${items.trim().replace(/\n +/g, ' ')}]`)}\n`;
}
