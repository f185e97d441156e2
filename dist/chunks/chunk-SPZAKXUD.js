import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/trace-ids.ts
import { randomBytes } from "node:crypto";
var W3C = /^[\da-f]{2}-([\da-f]{32})-[\da-f]{16}-[\da-f]{2}/i;
var TRACES = [
  ["traceresponse", W3C],
  ["traceparent", W3C],
  ["server-timing", /\btrace(?:parent)?\s*;[^,]*?\bdesc\s*=\s*"?[\da-f]{2}-([\da-f]{32})-/i],
  ["b3", /^([\da-f]{32}|[\da-f]{16})-/i],
  ["x-b3-traceid", /^([\da-f]{32}|[\da-f]{16})$/i],
  ["x-amzn-trace-id", /\bRoot=1-([\da-f]{8})-([\da-f]{24})\b/i],
  ["x-cloud-trace-context", /^([\da-f]{32})\b/i],
  ["x-datadog-trace-id", /^(\d{8,20})$/]
];
var OPAQUE = ["x-trace-id", "x-request-id", "x-correlation-id", "x-vercel-id", "cf-ray"];
function tracesIn(headers) {
  return TRACES.flatMap(([name, format]) => {
    const id = headers[name]?.trim().match(format)?.slice(1).join("").toLowerCase();
    return id && /[^0]/.test(id) ? [id] : [];
  });
}
function traceIdsOf(request, response) {
  const idsIn = (headers) => [
    ...tracesIn(headers),
    // A proxy may repeat a header.
    ...OPAQUE.flatMap((name) => headers[name]?.split(/[,\n]/)[0]?.trim() ?? [])
  ];
  return [.../* @__PURE__ */ new Set([...idsIn(response), ...idsIn(request)])].filter(isSafeId);
}
function traceHeaderFor(request) {
  if (request.traceparent !== void 0 || tracesIn(request).length > 0) return {};
  return { traceparent: `00-${randomBytes(16).toString("hex")}-${randomBytes(8).toString("hex")}-01` };
}
function isSafeId(id) {
  return /^[A-Za-z0-9._:-]{8,128}$/.test(id) && /[A-Za-z0-9]/.test(id);
}

export {
  traceIdsOf,
  traceHeaderFor,
  isSafeId
};
