import { randomBytes } from 'node:crypto';

export type HeaderMap = Readonly<Record<string, string | undefined>>;

const W3C = /^[\da-f]{2}-([\da-f]{32})-[\da-f]{16}-[\da-f]{2}/i;

/** Where tracers put a trace's id. The groups of a match, joined, are the id. */
const TRACES: [header: string, format: RegExp][] = [
  ['traceresponse', W3C],
  ['traceparent', W3C],
  ['server-timing', /\btrace(?:parent)?\s*;[^,]*?\bdesc\s*=\s*"?[\da-f]{2}-([\da-f]{32})-/i],
  ['b3', /^([\da-f]{32}|[\da-f]{16})-/i],
  ['x-b3-traceid', /^([\da-f]{32}|[\da-f]{16})$/i],
  ['x-amzn-trace-id', /\bRoot=1-([\da-f]{8})-([\da-f]{24})\b/i],
  ['x-cloud-trace-context', /^([\da-f]{32})\b/i],
  ['x-datadog-trace-id', /^(\d{8,20})$/],
];

/** Headers whose ids have no fixed format: the app's own first, then those of proxies and hosting platforms. */
const OPAQUE = ['x-trace-id', 'x-request-id', 'x-correlation-id', 'x-vercel-id', 'cf-ray'];

function tracesIn(headers: HeaderMap): string[] {
  return TRACES.flatMap(([name, format]) => {
    const id = headers[name]?.trim().match(format)?.slice(1).join('').toLowerCase();
    return id && /[^0]/.test(id) ? [id] : [];
  });
}

/** Every id under which the server may have logged a request, the likeliest first. Names are in lower case. */
export function traceIdsOf(request: HeaderMap, response: HeaderMap): string[] {
  const idsIn = (headers: HeaderMap): string[] => [
    ...tracesIn(headers),
    // A proxy may repeat a header.
    ...OPAQUE.flatMap((name) => headers[name]?.split(/[,\n]/)[0]?.trim() ?? []),
  ];
  return [...new Set([...idsIn(response), ...idsIn(request)])].filter(isSafeId);
}

/** A sampled `traceparent`, unless the request is already part of a trace. */
export function traceHeaderFor(request: HeaderMap): { traceparent?: string } {
  if (request.traceparent !== undefined || tracesIn(request).length > 0) return {};
  return { traceparent: `00-${randomBytes(16).toString('hex')}-${randomBytes(8).toString('hex')}-01` };
}

/** Ids come from the app under test and go into log queries, so only harmless characters are allowed. */
export function isSafeId(id: string): boolean {
  return /^[A-Za-z0-9._:-]{8,128}$/.test(id) && /[A-Za-z0-9]/.test(id);
}
