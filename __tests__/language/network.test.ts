import { expect, test } from 'vitest';
import { parseAssertion, parseSentence } from '../../src/language/parse.ts';
import { unfilled } from '../../src/language/variables.ts';

const actionsOf = (sentence) => parseSentence(sentence, unfilled)?.flatMap(({ options }) => options) ?? [];

test.each([
  ['Go offline', true],
  ['When the user goes offline', true],
  ['I went offline', true],
  ['Take the browser offline', true],
  ['Disconnect from the internet', true],
  ['Turn off the network', true],
  ['Simulate a network outage', true],
  ['Go online', false],
  ['Go back online', false],
  ['Restore the network connection', false],
  ['Reconnect to the internet', false],
])('%s', (sentence, isOffline) => {
  expect(actionsOf(sentence)).toEqual([{ type: 'network', isOffline }]);
});

test.each(["Click 'Go offline'", 'Click Go offline', 'Go to the Offline page', 'Set the status to offline'])(
  '%s leaves the connection alone',
  (sentence) => {
    const types = actionsOf(sentence).map(({ type }) => type);
    expect(types).not.toEqual([]);
    expect(types).not.toContain('network');
  },
);

test.each([
  ["A POST request was sent to '/api/a'", { method: 'POST' }],
  ['A request is made to /api/a', {}],
  ["Expect a PUT request to '/api/a' to be sent", { method: 'PUT' }],
  ["The page sends a DELETE request to '/api/a'", { method: 'DELETE' }],
  ["A POST request containing 'no GET' was sent to '/api/a'", { method: 'POST', contains: 'no GET' }],
  ["No POST request was sent to '/api/a'", { method: 'POST', isDenied: true }],
  ["A request to '/api/a' should not have been sent", { isDenied: true }],
  ["A POST request wasn't sent to '/api/a'", { method: 'POST', isDenied: true }],
])('%s', (sentence, fields) => {
  expect(parseAssertion(sentence, unfilled)?.checks).toEqual([{ kind: 'request_sent', url: '/api/a', ...fields }]);
});

test("a request to a person is the app's own", () => {
  const checks = parseAssertion("A request was sent to 'Ada'", unfilled)?.checks ?? [];
  expect(checks.map(({ kind }) => kind)).not.toContain('request_sent');
});
