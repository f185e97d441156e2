// Which requests may change the server's data, as far as the request alone tells.
import type { Exchange } from '../../browser/traffic.ts';

export interface SentRequest extends Pick<Exchange, 'method' | 'url' | 'type'> {
  body: string;
}

interface Operation {
  query?: unknown;
  operationName?: unknown;
  extensions?: { persistedQuery?: unknown };
}

const REPORTING =
  /\/(_?(analytics|telemetry|beacons?|insights|speed-insights|web-vitals|rum|csp-reports?)(\/|$)|(track|collect|metrics|vitals|heartbeat|ping|envelope)\/?$)/i;
const SEARCHING = /\/_?m?search\/?$/i;

export function mayWrite({ method, url, type, body }: SentRequest): boolean {
  if (/^(GET|HEAD|OPTIONS)$/.test(method) || !/^(document|fetch|xhr)$/.test(type)) return false;
  const { pathname } = new URL(url);
  if (method === 'POST' && (SEARCHING.test(pathname) || (type !== 'document' && REPORTING.test(pathname))))
    return false;
  const operations = operationsIn(body);
  return operations.length === 0 || !operations.every(isGraphqlQuery);
}

/** The same for requests that differ only in ids, counters and times. */
export function signatureOf({ method, url, body }: SentRequest): string {
  const { pathname, search } = new URL(url);
  const words = `${pathname}${search} ${body.slice(0, 5000)}`.replace(/[\w-]+/g, (word) =>
    /\d/.test(word) ? '0' : word,
  );
  return `${method} ${words}`;
}

function operationsIn(body: string): Operation[] {
  try {
    return [JSON.parse(body) ?? {}].flat();
  } catch {
    return [{ query: body.startsWith('query') ? body : undefined }];
  }
}

function isGraphqlQuery(operation: Operation | null): boolean {
  const { query, operationName, extensions } = operation ?? {};
  const name = typeof operationName === 'string' ? operationName : '';
  // A persisted query sends only its name.
  if (typeof query !== 'string')
    return Boolean(extensions?.persistedQuery) && /^(get|list|search|fetch|find)|query$/i.test(name);
  const text = query.replace(/"(\\.|[^"\\])*"|#.*/g, '');
  if (!/^\s*(\{|(query|subscription|fragment|mutation)\b[^{]*\{)/.test(text)) return false;
  const mutations = [...text.matchAll(/(?:^|\})\s*mutation\b\s*(\w*)/g)];
  return !mutations.some(([, own]) => !name || !own || own === name);
}
