import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  refusal,
  request
} from "./chunk-ZRES4PD7.js";
import {
  entriesIn
} from "./chunk-7TGXMDJU.js";
import {
  isBefore,
  readRecord,
  readText
} from "./chunk-BDE3BQNX.js";
import "./chunk-BDVUWPNI.js";
import "./chunk-U5SVLWYB.js";
import {
  LogTrouble,
  NEVER,
  isRecord
} from "./chunk-IPEF7URN.js";
import {
  pLimit
} from "./chunk-JGNGL7P7.js";
import {
  ID_PLACEHOLDER
} from "./chunk-QB6ASN3V.js";
import {
  IdFinder
} from "./chunk-ACBBFVO3.js";
import {
  parseJson
} from "./chunk-NLODHNHG.js";
import "./chunk-REVHPYEP.js";
import "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/diagnose/logs/http.ts
var AT_ONCE = 4;
var LIST_KEYS = ["logs", "entries", "lines", "data", "results", "items"];
function http({ url, headers }, search) {
  async function collect(id) {
    const call = {
      url: url.replaceAll(ID_PLACEHOLDER, encodeURIComponent(id)),
      headers,
      check: { address: "LOG_HTTP_URL", key: "LOG_HTTP_TOKEN" }
    };
    const reply = await request(call, search);
    if (reply.status === 404) return;
    if (reply.status >= 300) throw refusal(reply, call);
    if (/^\s*<(?:!doctype|html)/i.test(reply.text)) {
      throw new LogTrouble("sent a web page in place of logs; check LOG_HTTP_URL and LOG_HTTP_TOKEN", NEVER);
    }
    const finder = new IdFinder([id]);
    const readings = readingsIn(reply.text, finder).filter(({ instant }) => !isBefore(search.from, instant)).filter(({ traceId = "0", whole }) => /^0+$/.test(traceId) || finder.in(whole).length > 0);
    const isTimed = readings.every(({ time }) => time !== void 0);
    for (const [index, { entry, time = 0 }] of readings.entries()) {
      search.findings.add([id], entry, { key: index, order: isTimed ? time : index });
    }
  }
  async function poll() {
    const troubles = [];
    const isHopeless = (trouble) => !(trouble instanceof LogTrouble) || trouble.retryAfterMs > 0;
    const collectUnlessHopeless = async (id) => {
      if (troubles.length >= AT_ONCE || troubles.some(isHopeless)) return;
      await collect(id).catch((error) => troubles.push(error));
    };
    const limit = pLimit(AT_ONCE);
    await Promise.all(search.ids.map((id) => limit(collectUnlessHopeless, id)));
    if (troubles.length > 0) throw troubles.find(isHopeless) ?? troubles[0];
  }
  return { firstPauseMs: 1e3, poll };
}
function readingsIn(body, finder) {
  const json = parseJson(body);
  if (json === void 0 && /^\s*\[\s*[{"]/.test(body)) throw new LogTrouble("sent a JSON array that is cut short");
  const list = isRecord(json) ? LIST_KEYS.map((key) => json[key]).find(Array.isArray) : json;
  if (list === null) return [];
  if (Array.isArray(list) && list.some(isRecord)) {
    return list.flatMap((item) => isRecord(item) ? readRecord(item) : typeof item === "string" ? readText(item) : []);
  }
  const text = Array.isArray(list) ? list.join("\n") : body;
  return entriesIn(text.split("\n"), finder).map((printed) => {
    const reading = readText(printed.text);
    return { ...reading, instant: printed.instant ?? reading.instant };
  });
}
export {
  http
};
