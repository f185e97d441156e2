import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withDeadline
} from "./chunk-BDVUWPNI.js";
import {
  LogTrouble,
  NEVER
} from "./chunk-IPEF7URN.js";
import {
  parseJson
} from "./chunk-NLODHNHG.js";
import {
  messageOf
} from "./chunk-NXEYHQYW.js";

// src/diagnose/logs/request.ts
var MOST_REDIRECTS = 3;
var MOST_MEGABYTES = 32;
async function requestJson(call, schema, search) {
  const reply = await request(call, search);
  if (reply.status >= 300) throw refusal(reply, call);
  const { data } = schema.safeParse(parseJson(reply.text));
  if (data !== void 0) return data;
  throw new LogTrouble(`sent something that is not a reply of its API; check ${call.check.address}`, NEVER);
}
async function request(call, { deadlineMs: ms, signal }) {
  const reason = new LogTrouble(`did not answer within ${ms / 1e3} s`);
  try {
    return await withDeadline({ ms, reason, signal }, async (bounded) => {
      const response = await fetchWithinOrigin(call, bounded);
      return { status: response.status, headers: response.headers, text: await boundedText(response) };
    });
  } catch (error) {
    if (error instanceof LogTrouble || signal.aborted) throw error;
    throw new LogTrouble(
      `cannot be reached at ${new URL(call.url).origin} (${causeOf(error)}); check ${call.check.address}`
    );
  }
}
async function fetchWithinOrigin({ url, headers, body, check }, signal) {
  const init = body ? { method: "POST", headers: { ...headers, "content-type": "application/json" }, body: JSON.stringify(body) } : { headers };
  let target = new URL(url);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(target, { ...init, redirect: "manual", signal });
    const location = response.headers.get("location");
    if (response.status < 300 || response.status >= 400 || !location) return response;
    await response.body?.cancel();
    const next = new URL(location, target);
    if (next.origin !== target.origin) {
      throw new LogTrouble(
        `redirects to ${next.origin}, where the query is not sent; check ${check.address} and ${check.key}`,
        NEVER
      );
    }
    target = next;
  }
  throw new LogTrouble(`redirects without end; check ${check.address}`, NEVER);
}
async function boundedText(response) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MOST_MEGABYTES * 2 ** 20) throw new LogTrouble(`sent a reply of over ${MOST_MEGABYTES} MB`, NEVER);
      controller.enqueue(chunk);
    }
  });
  return new Response(response.body?.pipeThrough(counter)).text();
}
function causeOf(error) {
  if (error instanceof Error && error.cause) return causeOf(error.cause);
  return error instanceof Error && "code" in error ? String(error.code) : messageOf(error);
}
function refusal({ status, headers, text }, { check }) {
  const complaint = complaintIn(text);
  const detail = `(HTTP ${status}${complaint ? `: ${complaint}` : ""})`;
  if (status === 401 || status === 403) return new LogTrouble(`denied access ${detail}; check ${check.key}`, NEVER);
  if (status === 429) return new LogTrouble(`is rate limited ${detail}`, waitAskedIn(headers));
  if (status === 408 || status >= 500) return new LogTrouble(`is not available ${detail}`, waitAskedIn(headers));
  const retryAfterMs = text.includes("index_not_found_exception") ? 0 : NEVER;
  return new LogTrouble(`rejected the query ${detail}; check ${check.address}`, retryAfterMs);
}
function complaintIn(text) {
  const json = parseJson(text);
  if (json === void 0) return /^\s*</.test(text) || text.length > 2e3 ? void 0 : text.trim();
  const { error, errors, message } = Object(json);
  const candidates = [error?.root_cause?.[0]?.reason, error?.reason, error, errors?.[0]?.detail, errors?.[0], message];
  return candidates.find((candidate) => typeof candidate === "string" && candidate.length <= 2e3);
}
function waitAskedIn(headers) {
  const after = headers.get("retry-after") ?? headers.get("x-ratelimit-reset") ?? "";
  const ms = /^[\d.]+$/.test(after) ? Number(after) * 1e3 : Date.parse(after) - Date.now();
  return Math.max(ms || 0, 0);
}

export {
  requestJson,
  request,
  refusal
};
