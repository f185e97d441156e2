import { expect, test } from 'vitest';
import { rankSuspects } from '../../src/run/suspects.ts';

const ACTED_AT = 10_000;

/** `at` is the time since the step's action. */
function exchange(call, at, fields = {}) {
  const [method, path] = call.split(' ');
  const startedAt = ACTED_AT + at;
  const url = `http://app.test${path}`;
  return {
    call,
    method,
    url,
    type: 'fetch',
    isOwn: true,
    status: 200,
    startedAt,
    answeredAt: startedAt + 20,
    ...fields,
  };
}

function rank(exchanges, status, newlyFailed = []) {
  const driver = {
    stepActedAt: ACTED_AT,
    traffic: { exchanges, actionStartedAt: ACTED_AT },
    log: { startedAt: 0, ignores: () => false },
    currentDocument: () => undefined,
  };
  const { suspects, isFirstTied } = rankSuspects(driver, newlyFailed, status);
  return { shown: isFirstTied ? suspects[0].call : undefined, searched: suspects.map(({ call }) => call) };
}

const save = exchange('POST /api/orders', 10);
const page = exchange('GET /orders', 10, { type: 'document', isPage: true });
const poll = (times, fields) => times.map((at) => exchange(`GET /api/inbox?since=${at}`, at, fields));

test.each([
  ['a page and what it loads', [page, exchange('GET /api/me', 50, { isUnprompted: true })]],
  ['a request of an earlier step', [exchange('POST /api/login', -500)]],
  ['a poll', poll([100, 900, 1700])],
  ['a poll that was failing already', poll([-700, 100, 900, 1700], { status: 500 })],
  ['analytics', [exchange('POST /_vercel/insights/view', 10), exchange('POST /api/track', 20)]],
])('%s is not shown', (_, exchanges) => {
  expect(rank(exchanges, 'failed').shown).toBeUndefined();
  const withSave = [
    ...exchanges.filter(({ startedAt }) => startedAt < ACTED_AT),
    save,
    ...exchanges.filter(({ startedAt }) => startedAt >= ACTED_AT),
  ];
  expect(rank(withSave, 'failed').shown).toBe(save.call);
});

test('a write is likelier than the read that follows it', () => {
  expect(rank([save, exchange('GET /api/orders', 60)], 'failed').shown).toBe(save.call);
});

test('before a missing target, a 200 is only searched for in the logs, and an error is shown', () => {
  expect(rank([save], 'broken')).toEqual({ shown: undefined, searched: [save.call] });
  const refused = exchange('POST /api/pay', 50, { status: 500 });
  expect(rank([save, refused], 'broken', [refused]).shown).toBe(refused.call);
});

test('the logs are searched for a page load and a new poll, but not for a poll from before the step', () => {
  expect(rank([page, ...poll([100, 1700])], 'failed').searched).toHaveLength(3);
  expect(rank(poll([-700, 100, 1700]), 'failed').searched).toEqual([]);
});
