import type { Frame, Page } from 'playwright-core';
import { type Located, scanPage } from '../../browser/scan.ts';
import type { Draft } from './template.ts';
import { verdictOn } from './verdict.ts';
import type { Verdict } from './wordings.ts';

/** Resolves sentences as a run would, without acting. It sends each query to the page only once. */
export class Trials {
  readonly #page: Page;
  readonly #results = new Map<string, { candidates: Located[]; total: number }>();

  constructor(page: Page) {
    this.#page = page;
  }

  /** Searches for all the drafts in one scan. False if the page has navigated. */
  async run(drafts: Draft[]): Promise<boolean> {
    const all = new Map(drafts.flatMap(({ searches }) => searches).map(({ query }) => [JSON.stringify(query), query]));
    const fresh = [...all].filter(([key]) => !this.#results.has(key));
    if (fresh.length === 0) return true;
    const scan = await scanPage(
      this.#page,
      fresh.map(([, query]) => query),
    );
    if (!scan) return false;
    const results = scan.totals.map((total) => ({ candidates: [] as Located[], total }));
    for (const candidate of scan.candidates) results[candidate.query]?.candidates.push(candidate);
    for (const [index, [key]] of fresh.entries()) this.#results.set(key, results[index] as (typeof results)[number]);
    return true;
  }

  /** What a draft that has been run found, for the element with one of those keys. */
  verdict(draft: Draft | undefined, frame: Frame, keys: string[]): Verdict {
    return verdictOn(
      draft,
      (query) => this.#results.get(JSON.stringify(query)),
      (found) => found.frame === frame && keys.includes(found.identity.key),
    );
  }
}
