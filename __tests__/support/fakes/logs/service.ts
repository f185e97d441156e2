import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

export const KEY = 'fake-log-key-0123456789abcdef';

export class Refusal {
  constructor(status, message) {
    Object.assign(this, { status, message });
  }
}

export function refuseUnless(condition, status, message) {
  if (!condition) throw new Refusal(status, message);
}

export function onlyKeys(object, known) {
  for (const key of Object.keys(object)) refuseUnless(known.includes(key), 400, `unknown field [${key}]`);
}

/** A line as a collector would index it. */
export function documentOf(line) {
  try {
    return JSON.parse(line);
  } catch {
    return { message: line };
  }
}

export function valueAt(document, field) {
  return document[field] ?? field.split('.').reduce((inner, key) => inner?.[key], document);
}

/** As a full-text index matches: by whole words in a row, in any case. */
export function hasPhrase(value, phrase) {
  const words = (string) => ` ${string.toLowerCase().match(/\w+/g)?.join(' ')} `;
  return typeof value === 'string' && words(value).includes(words(phrase));
}

/**
 * What the servers share. A test may change these at any time:
 * - `lag`: how many requests go on missing a line after it is written
 * - `partial`: how a reply says that it is incomplete: 'warning', 'timeout' or 'shards', where the service has such a thing
 */
export async function startService(api, options) {
  const faults = [];
  const records = [];
  const service = {
    lag: 0,
    ...options,
    /** `{ url, headers, body }` of each request. */
    requests: [],
    /** `extra` may give the `time`, and Loki's `labels` and `metadata`. */
    write(line, extra = {}) {
      const visibleAfter = service.requests.length + service.lag;
      records.push({ id: `entry-${records.length}`, time: Date.now(), line, visibleAfter, ...extra });
    },
    /** Spoils requests. `status` may be 'hang' or 'drop'. */
    fail: (fault) => faults.push({ times: Number.POSITIVE_INFINITY, skip: 0, ...fault }),
  };

  function answer(request) {
    const fault = faults.find(({ times }) => times > 0);
    if (fault && fault.skip-- <= 0) {
      fault.times--;
      return { body: api.errorBody('Trouble'), ...fault };
    }
    const visible = records.filter(({ visibleAfter }) => service.requests.length > visibleAfter);
    try {
      return { status: 200, body: api.serve(request, visible, service) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: error.status, body: api.errorBody(error.message) };
    }
  }

  const server = http.createServer({ maxHeaderSize: 8192 }, async (incoming, response) => {
    const { method, headers } = incoming;
    const request = { method, headers, url: new URL(incoming.url, service.url), body: await text(incoming) };
    service.requests.push(request);
    const { status, body, headers: extra } = answer(request);
    if (status === 'hang') return;
    if (status === 'drop') return incoming.socket.destroy();
    const isText = typeof body === 'string';
    response.writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json', ...extra });
    response.end(isText ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(service, { url, env: api.env(url), close: () => server.close().closeAllConnections() });
}
