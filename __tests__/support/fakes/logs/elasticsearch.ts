import { documentOf, hasPhrase, KEY, onlyKeys, Refusal, refuseUnless, valueAt } from './service.ts';

const INDEX = 'logs-shop';
const KEYWORDS = ['trace.id', 'traceId'];

const listOf = (value = []) => [value].flat();

function compile(query, count) {
  const [[kind, clause], ...others] = Object.entries(query);
  refuseUnless(others.length === 0, 400, `[${kind}] malformed query`);
  switch (kind) {
    case 'bool': {
      onlyKeys(clause, ['filter', 'should', 'must_not', 'minimum_should_match']);
      const [filter, should, mustNot] = ['filter', 'should', 'must_not'].map((key) =>
        listOf(clause[key]).map((inner) => compile(inner, count)),
      );
      const least = clause.minimum_should_match ?? Number(should.length > 0 && filter.length === 0);
      return (source) =>
        filter.every((test) => test(source)) &&
        !mustNot.some((test) => test(source)) &&
        should.filter((test) => test(source)).length >= least;
    }
    case 'multi_match': {
      onlyKeys(clause, ['query', 'fields', 'type', 'lenient']);
      refuseUnless(clause.type === 'phrase', 400, 'this fake knows only phrases');
      count.clauses += clause.fields.length;
      refuseUnless(count.clauses <= 1024, 400, 'too_many_nested_clauses');
      const matches = (field, value) =>
        KEYWORDS.includes(field) ? value === clause.query : hasPhrase(value, clause.query);
      return (source) => clause.fields.some((field) => matches(field, valueAt(source, field)));
    }
    case 'range': {
      const [[field, { gte, lte, format }]] = Object.entries(clause);
      refuseUnless(format === 'epoch_millis' && gte <= lte, 400, 'failed to parse date field');
      return (source) => Date.parse(source[field]) >= gte && Date.parse(source[field]) <= lte;
    }
    case 'exists':
      return (source) => valueAt(source, clause.field) !== undefined;
    default:
      throw new Refusal(400, `unknown query [${kind}]`);
  }
}

function hitOf({ id, time, line }) {
  const source = documentOf(line);
  const stamp = source.time ? {} : { '@timestamp': new Date(time).toISOString() };
  return { _index: INDEX, _id: id, _source: { ...stamp, ...source } };
}

export const elasticsearch = {
  env: (url) => ({ ELASTICSEARCH_URL: url, ELASTICSEARCH_INDEX: 'logs-*', ELASTICSEARCH_API_KEY: KEY }),
  errorBody: (reason) => ({ error: { root_cause: [{ reason }], reason } }),
  serve({ method, url, headers, body }, records, { partial }) {
    const accepted = [`ApiKey ${KEY}`, `Basic ${btoa(`reader:${KEY}`)}`];
    refuseUnless(accepted.includes(headers.authorization), 401, 'unable to authenticate');
    const [, index] = /^\/([^/]+)\/_search$/.exec(decodeURIComponent(url.pathname)) ?? [];
    refuseUnless(method === 'POST' && index, 405, 'Incorrect HTTP method for uri');
    refuseUnless(headers['content-type'] === 'application/json', 406, 'Content-Type header is not supported');
    const input = JSON.parse(body);
    onlyKeys(input, ['query', 'sort', 'from', 'size']);
    const { query, sort, from = 0, size = 10 } = input;
    refuseUnless(from + size <= 10_000, 400, 'Result window is too large');
    refuseUnless(sort[0]['@timestamp'].unmapped_type, 400, 'No mapping found for [@timestamp] in order to sort on');
    const exists = index.split(',').some((pattern) => new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(INDEX));
    refuseUnless(exists || index.includes('*'), 404, `index_not_found_exception: no such index [${index}]`);

    const matches = compile(query, { clauses: 0 });
    const hits = (exists ? records : [])
      .sort((a, b) => a.time - b.time)
      .map(hitOf)
      .filter(({ _source }) => matches(_source));
    const failures = partial === 'shards' ? [{ reason: { reason: 'circuit breaker tripped' } }] : [];
    return {
      timed_out: partial === 'timeout',
      _shards: { total: exists ? 3 : 0, failed: failures.length, failures },
      hits: { hits: hits.slice(from, from + size) },
    };
  },
};
