import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  array,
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
  MOST_PAGES,
  PAGE_SIZE,
  TOO_MANY,
  batchesOf,
  runAll,
  spellingsOf
} from "./chunk-A3G5UFHS.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";

// src/diagnose/logs/stores/datadog/backend.ts
var ID_ATTRIBUTES = ["trace_id", "@trace_id", "@traceId", "@dd.trace_id", "@otel.trace_id", "@request_id"];
var BATCH_CHARACTERS = 2e3;
var MOST_SINGLE_SEARCHES = 10;
var event = object({ id: string().optional(), attributes: record(string(), unknown()).optional() });
var replySchema = object({
  data: array(event).nullish(),
  meta: object({
    status: string().nullish(),
    page: object({ after: string().nullish() }).nullish(),
    warnings: array(object({ title: string().nullish(), detail: string().nullish() })).nullish()
  }).nullish()
}).refine(({ data, meta }) => data !== void 0 || meta !== void 0);
function anyOf(spellings) {
  return `(${spellings.map((spelling) => `"${spelling}"`).join(" OR ")})`;
}
function queryFor(spellings) {
  const any = anyOf(spellings);
  return [...ID_ATTRIBUTES.map((attribute) => `${attribute}:${any}`), any].join(" OR ");
}
function datadogBackend({ url, headers }, search) {
  const owners = /* @__PURE__ */ new Map();
  const unowned = () => [...owners.values()].filter((owner) => !owner).length;
  function keep({ id, attributes: log = {} }, askedFor) {
    const { attributes, status, ...reserved } = log;
    const { entry, whole, time } = readRecord({ ...Object(attributes), ...reserved });
    const level = entry.level ?? readRecord({ status }).entry.level;
    const key = id ?? whole;
    if (!search.finder.mayBeIn(whole)) owners.set(key, askedFor ?? owners.get(key));
    const owner = owners.get(key);
    const ids = owner ? [owner] : search.finder.in(whole);
    search.matches.add(ids, level ? { ...entry, level } : entry, { key, order: time ?? 0 });
  }
  async function collect(query, askedFor) {
    const filter = { query, from: `${search.from.getTime()}`, to: `${search.to.getTime()}` };
    let cursor;
    let gap;
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const call = {
        url: `${url}/api/v2/logs/events/search`,
        headers,
        body: { filter, sort: "timestamp", page: { limit: PAGE_SIZE, cursor } },
        check: { address: "DD_SITE or DD_API_URL", key: "DD_API_KEY, DD_APP_KEY (scope logs_read_data) and DD_SITE" }
      };
      const { data, meta } = await requestJson(call, replySchema, search);
      for (const found of data ?? []) keep(found, askedFor);
      const [warning] = meta?.warnings ?? [];
      if (warning) gap ??= warning.detail ?? warning.title ?? "a warning with no text";
      if (meta?.status === "timeout") gap ??= "the search timed out";
      cursor = meta?.page?.after ?? void 0;
      if (!cursor) return gap;
    }
    return TOO_MANY;
  }
  async function findOwners() {
    let gap;
    for (const id of search.ids.slice(0, MOST_SINGLE_SEARCHES)) {
      if (unowned() > 0) gap = await collect(`trace_id:${anyOf(spellingsOf(id))}`, id) ?? gap;
    }
    return unowned() > 0 ? `${unowned()} of the entries found did not show a trace id; log it as an attribute` : gap;
  }
  const searches = batchesOf(search.ids, BATCH_CHARACTERS).map((batch) => () => collect(queryFor(batch)));
  return { firstPauseMs: 2e3, poll: () => runAll([...searches, findOwners], (run) => run()) };
}
export {
  datadogBackend
};
