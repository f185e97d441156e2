import * as z from 'zod';
import { type Backend, LogStoreError, MOST_PAGES, PAGE_SIZE, runAll, type Search, TOO_MANY } from '../../backend.ts';
import { batchesOf } from '../../ids.ts';
import { readRecord } from '../../read.ts';
import { requestJson } from '../../request.ts';
import type { ElasticsearchSettings } from './definition.ts';

const ID_FIELDS = [
  'trace.id',
  'trace_id',
  'traceId',
  'TraceId',
  'dd.trace_id',
  'request_id',
  'requestId',
  'http.request.id',
];
const TEXT_FIELDS = ['message', 'msg', 'body', 'Body', 'log'];
/** Each id is a clause for each field, and a query may have 1,024. This allows 77 of the shortest ids. */
const BATCH_CHARACTERS = 700;

const replySchema = z.object({
  timed_out: z.boolean().optional(),
  _shards: z
    .object({
      total: z.number().optional(),
      failed: z.number().optional(),
      failures: z.array(z.object({ reason: z.object({ reason: z.string().nullish() }).optional() })).optional(),
    })
    .optional(),
  hits: z.object({
    hits: z.array(
      z.object({
        _index: z.string().optional(),
        _id: z.string().optional(),
        _source: z.record(z.string(), z.unknown()).optional(),
      }),
    ),
  }),
});

function queryFor(spellings: string[], { from, to }: Search): object {
  // A phrase matches under a keyword mapping and a text one alike; `lenient` passes over numeric fields.
  const fields = [...ID_FIELDS, ...TEXT_FIELDS];
  const withId = spellings.map((query) => ({ multi_match: { query, fields, type: 'phrase', lenient: true } }));
  // A field such as `time` may be mapped as anything, and a range on it could hide every entry.
  const inWindow = [
    { range: { '@timestamp': { gte: from.getTime(), lte: to.getTime(), format: 'epoch_millis' } } },
    { bool: { must_not: { exists: { field: '@timestamp' } } } },
  ];
  return { bool: { filter: [withId, inWindow].map((should) => ({ bool: { should, minimum_should_match: 1 } })) } };
}

function gapIn({ timed_out, _shards }: z.infer<typeof replySchema>): string | undefined {
  if (!_shards?.failed) return timed_out ? 'the search timed out' : undefined;
  const reason = _shards.failures?.[0]?.reason?.reason;
  return `${_shards.failed} of ${_shards.total} shards failed${reason ? `: ${reason}` : ''}`;
}

export function elasticsearchBackend({ url, headers, index }: ElasticsearchSettings, search: Search): Backend {
  async function collect(spellings: string[]): Promise<string | undefined> {
    let gap: string | undefined;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const call = {
        url: `${url}/${index.split(',').map(encodeURIComponent).join(',')}/_search`,
        headers,
        body: {
          query: queryFor(spellings, search),
          sort: [{ '@timestamp': { order: 'asc', unmapped_type: 'date' } }, '_doc'],
          from: pages * PAGE_SIZE,
          size: PAGE_SIZE,
        },
        check: {
          address: 'ELASTICSEARCH_URL and ELASTICSEARCH_INDEX',
          key: 'ELASTICSEARCH_API_KEY, or ELASTICSEARCH_USERNAME and ELASTICSEARCH_PASSWORD',
        },
      };
      const reply = await requestJson(call, replySchema, search);
      if (reply._shards?.total === 0)
        throw new LogStoreError(`has no index that matches ${index}; check ELASTICSEARCH_INDEX`);
      for (const { _index, _id, _source = {} } of reply.hits.hits) {
        const { entry, whole, time } = readRecord(_source);
        search.matches.add(search.finder.in(whole), entry, { key: `${_index}/${_id ?? whole}`, order: time ?? 0 });
      }
      gap ??= gapIn(reply);
      if (reply.hits.hits.length < PAGE_SIZE) return gap;
    }
    return TOO_MANY;
  }

  return { firstPauseMs: 1000, poll: () => runAll(batchesOf(search.ids, BATCH_CHARACTERS), collect) };
}
