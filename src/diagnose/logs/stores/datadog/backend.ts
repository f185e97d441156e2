import * as z from 'zod';
import { type Backend, MOST_PAGES, PAGE_SIZE, runAll, type Search, TOO_MANY } from '../../backend.ts';
import { batchesOf, spellingsOf } from '../../ids.ts';
import { readRecord } from '../../read.ts';
import { requestJson } from '../../request.ts';
import type { DatadogSettings } from './definition.ts';

/** `trace_id` is reserved, and so has no `@`. */
const ID_ATTRIBUTES = ['trace_id', '@trace_id', '@traceId', '@dd.trace_id', '@otel.trace_id', '@request_id'];
const BATCH_CHARACTERS = 2000;
/** The most searches for a single id in one poll, since each counts against the hourly limit. */
const MOST_SINGLE_SEARCHES = 10;

const event = z.object({ id: z.string().optional(), attributes: z.record(z.string(), z.unknown()).optional() });
const replySchema = z
  .object({
    data: z.array(event).nullish(),
    meta: z
      .object({
        status: z.string().nullish(),
        page: z.object({ after: z.string().nullish() }).nullish(),
        warnings: z.array(z.object({ title: z.string().nullish(), detail: z.string().nullish() })).nullish(),
      })
      .nullish(),
  })
  .refine(({ data, meta }) => data !== undefined || meta !== undefined);

function anyOf(spellings: string[]): string {
  return `(${spellings.map((spelling) => `"${spelling}"`).join(' OR ')})`;
}

function queryFor(spellings: string[]): string {
  const any = anyOf(spellings);
  // With no attribute before them, the ids are looked for in the message.
  return [...ID_ATTRIBUTES.map((attribute) => `${attribute}:${any}`), any].join(' OR ');
}

export function datadogBackend({ url, headers }: DatadogSettings, search: Search): Backend {
  /** A reply may leave out the reserved `trace_id`. This maps each such entry to its id, once that is known. */
  const owners = new Map<string, string | undefined>();
  const unowned = (): number => [...owners.values()].filter((owner) => !owner).length;

  function keep({ id, attributes: log = {} }: z.infer<typeof event>, askedFor?: string): void {
    const { attributes, status, ...reserved } = log;
    const { entry, whole, time } = readRecord({ ...Object(attributes), ...reserved });
    // Datadog reports `info` for any line whose level it could not parse, so the app's own level is preferred.
    const level = entry.level ?? readRecord({ status }).entry.level;
    const key = id ?? whole;
    if (!search.finder.mayBeIn(whole)) owners.set(key, askedFor ?? owners.get(key));
    const owner = owners.get(key);
    const ids = owner ? [owner] : search.finder.in(whole);
    search.matches.add(ids, level ? { ...entry, level } : entry, { key, order: time ?? 0 });
  }

  async function collect(query: string, askedFor?: string): Promise<string | undefined> {
    const filter = { query, from: `${search.from.getTime()}`, to: `${search.to.getTime()}` };
    let cursor: string | undefined;
    let gap: string | undefined;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const call = {
        url: `${url}/api/v2/logs/events/search`,
        headers,
        body: { filter, sort: 'timestamp', page: { limit: PAGE_SIZE, cursor } },
        check: { address: 'DD_SITE or DD_API_URL', key: 'DD_API_KEY, DD_APP_KEY (scope logs_read_data) and DD_SITE' },
      };
      const { data, meta } = await requestJson(call, replySchema, search);
      for (const found of data ?? []) keep(found, askedFor);
      const [warning] = meta?.warnings ?? [];
      if (warning) gap ??= warning.detail ?? warning.title ?? 'a warning with no text';
      if (meta?.status === 'timeout') gap ??= 'the search timed out';
      cursor = meta?.page?.after ?? undefined;
      if (!cursor) return gap;
    }
    return TOO_MANY;
  }

  /** Finds the ids of entries that show none, by searching for one id at a time. */
  async function findOwners(): Promise<string | undefined> {
    let gap: string | undefined;
    for (const id of search.ids.slice(0, MOST_SINGLE_SEARCHES)) {
      if (unowned() > 0) gap = (await collect(`trace_id:${anyOf(spellingsOf(id))}`, id)) ?? gap;
    }
    return unowned() > 0 ? `${unowned()} of the entries found did not show a trace id; log it as an attribute` : gap;
  }

  const searches = batchesOf(search.ids, BATCH_CHARACTERS).map((batch) => () => collect(queryFor(batch)));
  // Few polls, since an organisation has 300 searches an hour.
  return { firstPauseMs: 2000, poll: () => runAll([...searches, findOwners], (run) => run()) };
}
