import { KEY, refuseUnless } from './service.ts';

const STRING = String.raw`("(?:[^"\\]|\\.)*"|\x60[^\x60]*\x60)`;
const MATCHER = String.raw`(\w+)(=~|=)${STRING}`;
const QUERY = new RegExp(
  String.raw`^\{(?<selector>${MATCHER}(?:, ?${MATCHER})*)\}(?: \|~ (?<line>${STRING})| \| (?<labels>${MATCHER}(?: or ${MATCHER})*))?$`,
);

const unquote = (string) => (string.startsWith('"') ? JSON.parse(string) : string.slice(1, -1));

function matchersIn(text) {
  return [...text.matchAll(new RegExp(MATCHER, 'g'))].map(([, label, operator, string]) => {
    const wanted = unquote(string);
    return ({ [label]: value = '' }) =>
      operator === '=' ? value === wanted : new RegExp(`^(?:${wanted})$`).test(value);
  });
}

function compile(query) {
  refuseUnless(query.length < 5120, 400, 'parse error : input size too long');
  const { selector, line, labels } = QUERY.exec(query)?.groups ?? {};
  refuseUnless(selector, 400, 'parse error : syntax error');
  const matchers = matchersIn(selector);
  refuseUnless(
    !matchers.every((matches) => matches({})),
    400,
    'queries require at least one matcher that is not empty',
  );
  const filters = labels && matchersIn(labels);
  const pattern = line && new RegExp(unquote(line));
  return (record) =>
    matchers.every((matches) => matches(record.labels)) &&
    (pattern?.test(record.line) ?? true) &&
    (filters?.some((matches) => matches({ ...record.labels, ...record.metadata })) ?? true);
}

export const loki = {
  env: (url) => ({ LOKI_URL: url, LOKI_SELECTOR: '{app="shop"}', LOKI_TOKEN: KEY, LOKI_ORG_ID: 'acme' }),
  errorBody: (message) => `${message}\n`,
  serve({ method, url, headers }, records, { partial }) {
    const accepted = [`Bearer ${KEY}`, `Basic ${btoa(`reader:${KEY}`)}`];
    refuseUnless(accepted.includes(headers.authorization), 401, `invalid credentials: ${headers.authorization}`);
    refuseUnless(headers['x-scope-orgid'] === 'acme', 401, 'no org id');
    refuseUnless(method === 'GET' && url.pathname === '/loki/api/v1/query_range', 404, '404 page not found');
    const { query, start, end, limit = 100, direction = 'backward' } = Object.fromEntries(url.searchParams);
    refuseUnless(/^\d{19}$/.test(start) && /^\d{19}$/.test(end) && start <= end, 400, 'invalid time range');
    refuseUnless(limit <= 5000, 400, 'max entries limit per query exceeded');

    const matching = records
      .map((record) => ({ labels: { app: 'shop' }, ...record, ns: BigInt(record.time) * 1_000_000n }))
      .filter(({ ns }) => ns >= BigInt(start) && ns < BigInt(end))
      .filter(compile(query))
      .sort((a, b) => (a.time - b.time) * (direction === 'forward' ? 1 : -1));
    const isApart = headers['x-loki-response-encoding-flags'] === 'categorize-labels';
    const streams = new Map();
    for (const { ns, line, labels, metadata } of matching.slice(0, limit)) {
      const stream = isApart ? labels : { ...labels, ...metadata };
      const key = JSON.stringify(stream);
      if (!streams.has(key)) streams.set(key, { stream, values: [] });
      streams.get(key).values.push([`${ns}`, line, ...(isApart ? [{ structuredMetadata: metadata }] : [])]);
    }
    return {
      status: 'success',
      warnings: partial && ['maximum of series reached, returning partial results'],
      data: { resultType: 'streams', result: [...streams.values()].reverse() },
    };
  },
};
