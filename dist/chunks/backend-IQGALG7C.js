import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  array,
  boolean,
  number,
  object,
  record,
  string,
  unknown
} from "./chunk-VZ7HLAKM.js";
import {
  requestJson
} from "./chunk-YB2VIZJU.js";
import "./chunk-BDVUWPNI.js";
import "./chunk-FSXIFBOI.js";
import {
  readRecord
} from "./chunk-X7YXKLP6.js";
import {
  LogStoreError,
  MOST_PAGES,
  PAGE_SIZE,
  TOO_MANY,
  batchesOf,
  runAll
} from "./chunk-A3G5UFHS.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";

// src/diagnose/logs/stores/elasticsearch/backend.ts
var ID_FIELDS = [
  "trace.id",
  "trace_id",
  "traceId",
  "TraceId",
  "dd.trace_id",
  "request_id",
  "requestId",
  "http.request.id"
];
var TEXT_FIELDS = ["message", "msg", "body", "Body", "log"];
var BATCH_CHARACTERS = 700;
var replySchema = object({
  timed_out: boolean().optional(),
  _shards: object({
    total: number().optional(),
    failed: number().optional(),
    failures: array(object({ reason: object({ reason: string().nullish() }).optional() })).optional()
  }).optional(),
  hits: object({
    hits: array(
      object({
        _index: string().optional(),
        _id: string().optional(),
        _source: record(string(), unknown()).optional()
      })
    )
  })
});
function queryFor(spellings, { from, to }) {
  const fields = [...ID_FIELDS, ...TEXT_FIELDS];
  const withId = spellings.map((query) => ({ multi_match: { query, fields, type: "phrase", lenient: true } }));
  const inWindow = [
    { range: { "@timestamp": { gte: from.getTime(), lte: to.getTime(), format: "epoch_millis" } } },
    { bool: { must_not: { exists: { field: "@timestamp" } } } }
  ];
  return { bool: { filter: [withId, inWindow].map((should) => ({ bool: { should, minimum_should_match: 1 } })) } };
}
function gapIn({ timed_out, _shards }) {
  if (!_shards?.failed) return timed_out ? "the search timed out" : void 0;
  const reason = _shards.failures?.[0]?.reason?.reason;
  return `${_shards.failed} of ${_shards.total} shards failed${reason ? `: ${reason}` : ""}`;
}
function elasticsearchBackend({ url, headers, index }, search) {
  async function collect(spellings) {
    let gap;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const call = {
        url: `${url}/${index.split(",").map(encodeURIComponent).join(",")}/_search`,
        headers,
        body: {
          query: queryFor(spellings, search),
          sort: [{ "@timestamp": { order: "asc", unmapped_type: "date" } }, "_doc"],
          from: pages * PAGE_SIZE,
          size: PAGE_SIZE
        },
        check: {
          address: "ELASTICSEARCH_URL and ELASTICSEARCH_INDEX",
          key: "ELASTICSEARCH_API_KEY, or ELASTICSEARCH_USERNAME and ELASTICSEARCH_PASSWORD"
        }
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
  return { firstPauseMs: 1e3, poll: () => runAll(batchesOf(search.ids, BATCH_CHARACTERS), collect) };
}
export {
  elasticsearchBackend
};
