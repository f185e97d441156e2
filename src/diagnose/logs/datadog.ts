import * as z from 'zod';
import { type Backend, MOST_PAGES, PAGE_SIZE, runAll, type Search, TOO_MANY } from './backend.ts';
import { batchesOf } from './ids.ts';
import { readRecord } from './read.ts';
import { requestJson } from './request.ts';
import type { DatadogSettings } from './settings.ts';

/** `trace_id` is reserved, and so has no `@`. */
const ID_ATTRIBUTES = ['trace_id', '@trace_id', '@traceId', '@dd.trace_id', '@otel.trace_id', '@request_id'];
const BATCH_CHARACTERS = 2000;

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

function queryFor(spellings: string[]): string {
  const any = `(${spellings.map((spelling) => `"${spelling}"`).join(' OR ')})`;
  // With no attribute before them, the ids are looked for in the message.
  return [...ID_ATTRIBUTES.map((attribute) => `${attribute}:${any}`), any].join(' OR ');
}

export function datadog({ url, headers }: DatadogSettings, search: Search): Backend {
  function keep({ id, attributes: log = {} }: z.infer<typeof event>): void {
    const { attributes, status, ...reserved } = log;
    const { entry, whole, time } = readRecord({ ...Object(attributes), ...reserved });
    // Datadog says `info` of every line whose level it did not read, so the app's own word comes first.
    const level = entry.level ?? readRecord({ status }).entry.level;
    search.findings.add(search.finder.in(whole), level ? { ...entry, level } : entry, {
      key: id ?? whole,
      order: time ?? 0,
    });
  }

  async function collect(query: string): Promise<string | undefined> {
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
      data?.forEach(keep);
      const [warning] = meta?.warnings ?? [];
      if (warning) gap ??= warning.detail ?? warning.title ?? 'a warning with no text';
      if (meta?.status === 'timeout') gap ??= 'the search timed out';
      cursor = meta?.page?.after ?? undefined;
      if (!cursor) return gap;
    }
    return TOO_MANY;
  }

  // Few polls, since an organisation has 300 searches an hour.
  return { firstPauseMs: 2000, poll: () => runAll(batchesOf(search.ids, BATCH_CHARACTERS).map(queryFor), collect) };
}
