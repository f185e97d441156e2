import { expect, test } from 'vitest';
import { mayWrite } from '../../src/run/prove/writes.ts';

const graphql = (query, operationName) => JSON.stringify({ query, operationName });

test.each([
  [true, 'POST', '/notes', 'document', 'title=a'],
  [true, 'DELETE', '/api/notes/1', 'xhr', ''],
  [true, 'POST', '/api/events', 'fetch', 'null'],
  [true, 'POST', '/api/tracks', 'fetch', '[]'],
  [true, 'POST', '/saved-searches', 'fetch', '{"query":"red shoes"}'],
  [true, 'POST', '/graphql', 'fetch', graphql('mutation { add }')],
  [true, 'POST', '/graphql', 'fetch', graphql('fragment F on N { id } mutation Add { add { ...F } }', 'Add')],
  [true, 'POST', '/graphql', 'fetch', `[${graphql('{ a }')},${graphql('mutation { b }')}]`],
  [false, 'POST', '/graphql', 'fetch', graphql('query Q { mutation }')],
  [false, 'POST', '/graphql', 'fetch', graphql('query Q { a } mutation M { b }', 'Q')],
  [false, 'POST', '/graphql', 'fetch', '{"operationName":"GetNotes","extensions":{"persistedQuery":{}}}'],
  [false, 'GET', '/api/notes', 'fetch', ''],
  [false, 'POST', '/api/notes', 'ping', ''],
  [false, 'POST', '/api/analytics/event', 'fetch', ''],
  [false, 'POST', '/api/search', 'fetch', ''],
])('%s for %s %s as %s with %s', (expected, method, path, type, body) => {
  expect(mayWrite({ method, url: `http://app.test${path}`, type, body })).toBe(expected);
});
