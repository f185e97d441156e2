import fs from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fetchLogs } from '../../src/diagnose/logs/fetch.ts';
import { MOST_CHARACTERS, MOST_ENTRIES } from '../../src/diagnose/logs/matched-entries.ts';
import { logSettings } from '../../src/diagnose/logs/settings.ts';
import { idPrefilter } from '../../src/diagnose/logs/stores/file/id-prefilter.ts';
import { serverErrorIn } from '../../src/diagnose/stacks/server-error.ts';
import { UsageError } from '../../src/shared/errors.ts';
import { isSafeId } from '../../src/shared/trace-ids.ts';
import { datadog } from '../support/fakes/logs/datadog.ts';
import { JSON_FORMATS, OTHER, STACKS, TRACE } from '../support/fakes/logs/samples.ts';
import { KEY, startService } from '../support/fakes/logs/service.ts';
import { fakeLogs, SERVERS } from '../support/fakes/logs.ts';

const DECIMAL = BigInt(`0x${TRACE.slice(16)}`).toString();
const SEARCHED = ['loki', 'datadog', 'elasticsearch'];
const opened = [];

// Pauses take no time, and move the clock on instead.
const pauses = vi.hoisted(() => []);
vi.mock('node:timers/promises', () => ({
  async setTimeout(ms, _value, { signal }) {
    signal.throwIfAborted();
    pauses.push(ms);
  },
}));
vi.spyOn(performance, 'now').mockImplementation(() => pauses.reduce((sum, ms) => sum + ms, 0));

afterEach(() => {
  pauses.length = 0;
  for (const logs of opened.splice(0)) logs.close();
});

async function start(backend, options) {
  opened.push(await fakeLogs(backend, options));
  return opened.at(-1);
}

const line = (message, fields = {}) => JSON.stringify({ level: 'error', message, trace_id: TRACE, ...fields });

async function ask(logs, { ids = [TRACE], env, wait = 0, deadlineMs = 30_000, isEnough, signal } = {}) {
  const settings = { ...logSettings({ ...logs.env, LOG_WAIT: `${wait}`, ...env }), deadlineMs };
  const query = { ids, from: new Date(), to: new Date(), isEnough: isEnough ?? ((found) => found.size > 0) };
  const result = await fetchLogs(settings, query, signal ?? new AbortController().signal);
  return { ...result, texts: result.found.get(ids[0])?.map(({ text }) => text) ?? [] };
}

async function readFile(content, options) {
  const logs = await start('file');
  fs.writeFileSync(logs.file, content);
  return ask(logs, options);
}

/** Runs one of the steps after each poll, and has enough when none is left. */
const between = (...steps) => ({ wait: 100, isEnough: (found) => steps.length === 0 || void steps.shift()(found) });

describe('settings', () => {
  const loki = { LOG_BACKEND: 'loki', LOKI_URL: 'https://loki.test', LOKI_SELECTOR: '{app="shop"}' };
  const datadog = { LOG_BACKEND: 'datadog', DD_API_KEY: 'hunter2', DD_APP_KEY: 'app-key' };
  const search = { LOG_BACKEND: 'opensearch', ELASTICSEARCH_URL: 'https://search.test' };

  test.each([undefined, '', ' None '])('%j is no backend', (LOG_BACKEND) => {
    expect(logSettings({ LOG_BACKEND, LOG_WAIT: 'soon' })).toBeUndefined();
  });

  test.each([
    ['LOG_BACKEND', { LOG_BACKEND: 'splunk' }],
    ['LOG_FILE', { LOG_BACKEND: 'file' }],
    ['LOG_WAIT', { ...loki, LOG_WAIT: '-1' }],
    ['LOKI_URL', { ...loki, LOKI_URL: 'me:hunter2@loki.test' }],
    ['LOKI_SELECTOR', { ...loki, LOKI_SELECTOR: '' }],
    ['LOKI_SELECTOR', { ...loki, LOKI_SELECTOR: 'app="shop"' }],
    ['LOKI_SELECTOR', { ...loki, LOKI_SELECTOR: '{app=~".*"}' }],
    ['LOKI_TOKEN', { ...loki, LOKI_TOKEN: 'hunter2\nmore' }],
    ['LOKI_USERNAME', { ...loki, LOKI_PASSWORD: 'hunter2' }],
    ['DD_APP_KEY', { ...datadog, DD_APP_KEY: ' ' }],
    ['DD_SITE', { ...datadog, DD_SITE: 'hunter2@datadoghq.com' }],
    ['ELASTICSEARCH_INDEX', { ...search, ELASTICSEARCH_INDEX: 'logs/_doc' }],
    ['ELASTICSEARCH_PASSWORD', { ...search, ELASTICSEARCH_USERNAME: 'me' }],
    ['LOG_HTTP_URL', { LOG_BACKEND: 'http', LOG_HTTP_URL: 'https://logs.test/?token=hunter2' }],
    ['LOG_HTTP_URL', { LOG_BACKEND: 'http', LOG_HTTP_URL: 'https://{trace_id}/logs' }],
  ])('a wrong %s is named, and no credential is quoted: %j', (variable, env) => {
    expect(() => logSettings(env)).toThrow(UsageError);
    expect(() => logSettings(env)).toThrow(variable);
    expect(() => logSettings(env)).not.toThrow('hunter2');
  });

  test('credentials are listed as secrets, those in an address too', () => {
    expect(logSettings(datadog)).toMatchObject({ waitMs: 10_000, secrets: ['hunter2', 'app-key'] });
    const inAddress = logSettings({ ...search, ELASTICSEARCH_URL: 'https://me:p%40ss@search.test/' });
    expect(inAddress).toMatchObject({ url: 'https://search.test', secrets: ['p@ss', btoa('me:p@ss')] });
    const LOG_HTTP_URL = 'https://logs.test/?id={trace_id}&env=staging&api_key=hunter2';
    expect(logSettings({ LOG_BACKEND: 'http', LOG_HTTP_URL }).secrets).toEqual(['hunter2']);
  });

  test('addresses are taken as people paste them', () => {
    expect(logSettings({ ...datadog, DD_SITE: 'https://app.datadoghq.eu/' }).url).toBe('https://api.datadoghq.eu');
    expect(logSettings({ ...loki, LOKI_URL: 'https://loki.test/loki/api/v1/push' }).url).toBe('https://loki.test');
  });
});

test('only ids of plain characters are safe', () => {
  expect([TRACE, 'fra1::iad1::x7k2p-1712345678901-0a1b', '8f1c2d3e4a5b6c7d-FRA'].every(isSafeId)).toBe(true);
  const unsafe = [
    'short',
    'a'.repeat(129),
    'abcdefgh"',
    'abcdefgh`',
    'abcd efgh',
    'abcdefgh\n',
    '../../ab',
    '........',
  ];
  expect(unsafe.filter(isSafeId)).toEqual([]);
});

test('the sieve finds an id wherever it stands, and not a part of one', () => {
  const ids = fc.array(fc.stringMatching(/^[g-z][\w.:-]{7,40}$/), { minLength: 1 });
  const padding = fc.string({ unit: fc.constantFrom(' ', 'é', '"'), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(ids, padding, padding, (ids, before, after) => {
      const mayHaveId = idPrefilter(ids);
      expect(ids.every((id) => mayHaveId(before + id.toUpperCase() + after))).toBe(true);
      expect(mayHaveId(before + ids[0].slice(0, 7) + after)).toBe(false);
    }),
  );
});

describe.each([...Object.keys(SERVERS), 'file'])('%s', (backend) => {
  test("finds each id's entries, and no others", async () => {
    const logs = await start(backend);
    const opaque = 'fra1::x7k2p-17123.45678';
    logs.write(line('started', { level: 'info' }));
    logs.write(line('unrelated', { trace_id: OTHER }));
    logs.write(line('a longer id', { trace_id: `${TRACE}ff` }));
    logs.write(line(`a longer id ${TRACE}-2`, { trace_id: OTHER }));
    logs.write(line('failed', { stack: 'Error: no\n    at pay (pay.js:1:2)' }));
    logs.write(`WARN slow request=${opaque}`);
    expect(await ask(logs, { ids: [TRACE, opaque, 'never-logged'] })).toMatchObject({
      found: new Map([
        [
          TRACE,
          [
            { level: 'info', text: 'started' },
            { level: 'error', text: 'failed\nError: no\n    at pay (pay.js:1:2)' },
          ],
        ],
        [opaque, [{ level: 'warn', text: `WARN slow request=${opaque}` }]],
      ]),
    });
  });

  test('nothing logged is no trouble', async () => {
    const logs = await start(backend);
    logs.write(line('unrelated', { trace_id: OTHER }));
    expect(await ask(logs, { wait: 0.1 })).toEqual({ found: new Map(), texts: [] });
  });

  test('waits for late logs, and lists each entry once', async () => {
    const logs = await start(backend);
    logs.write(line('early'));
    const { texts, problem } = await ask(
      logs,
      between(() => logs.write(line('late'))),
    );
    expect([texts, problem]).toEqual([['early', 'late'], undefined]);
  });

  test('stops asking once it has enough', async () => {
    const logs = await start(backend);
    logs.write(line('found'));
    expect([(await ask(logs, { wait: 10 })).texts, pauses]).toEqual([['found'], []]);
  });

  test('keeps an error that comes after much chatter', async () => {
    const logs = await start(backend);
    const time = Date.now() - 5000;
    for (let n = 0; n < 2100; n++) logs.write(line(`chatter ${n}`, { level: 'info' }), { time: time + n });
    logs.write(line('the error'));
    const { texts, problem } = await ask(logs);
    expect([texts.length, texts[0], texts.at(-1), problem]).toEqual([
      MOST_ENTRIES,
      'chatter 0',
      'the error',
      undefined,
    ]);
  });
});

describe.each(Object.keys(SERVERS))('the server of %s', (backend) => {
  test('is not asked for unsafe ids', async () => {
    const logs = await start(backend);
    expect(await ask(logs, { ids: ['" OR * OR "abc'] })).toEqual({ found: new Map(), texts: [] });
    expect(logs.requests).toEqual([]);
  });

  test('is asked again while it lags or is down', async () => {
    const logs = await start(backend, { lag: 2 });
    logs.write(line('late'));
    logs.fail({ status: 502, times: 1 });
    expect(await ask(logs, { wait: 10 })).toEqual({ found: expect.any(Map), texts: ['late'] });
    expect(pauses.length).toBeGreaterThan(0);
  });

  test('refuses a wrong key, and is not asked again', async () => {
    const logs = await start(backend);
    const [variable] = Object.entries(logs.env).find(([, value]) => value === KEY);
    const { problem } = await ask(logs, { wait: 100, env: { [variable]: 'a-wrong-key' } });
    expect(problem).toMatch(`the log backend ${backend} denied access (HTTP 401`);
    expect(problem).toContain(variable);
    expect(problem).not.toContain('a-wrong-key');
    expect(logs.requests).toHaveLength(1);
  });

  test('is asked again after a brief 429, but not after one that outlasts the wait', async () => {
    const logs = await start(backend);
    logs.write(line('found'));
    logs.fail({ status: 429, times: 1, headers: { 'retry-after': '7' } });
    expect(await ask(logs, { wait: 100 })).toEqual({ found: expect.any(Map), texts: ['found'] });
    expect(pauses).toEqual([7000]);
    logs.requests.length = 0;
    logs.fail({ status: 429, headers: { [backend === 'datadog' ? 'x-ratelimit-reset' : 'retry-after']: '3000' } });
    expect((await ask(logs, { wait: 100 })).problem).toMatch('is rate limited (HTTP 429: Trouble)');
    expect(logs.requests).toHaveLength(1);
  });

  test.each([
    [{ status: 503 }, 'is not available (HTTP 503: Trouble)'],
    [{ status: 'drop' }, 'cannot be reached'],
    [{ status: 200, body: '<!DOCTYPE html><p>Sign in' }, /not a reply of its API|a web page/],
    [{ status: 307, headers: { location: '/again' } }, 'redirects without end'],
  ])('%j is trouble', async (fault, says) => {
    const logs = await start(backend);
    logs.fail(fault);
    expect((await ask(logs)).problem).toMatch(says);
  });

  test('is given up on when it hangs', async () => {
    const logs = await start(backend);
    logs.fail({ status: 'hang' });
    expect((await ask(logs, { deadlineMs: 50 })).problem).toMatch('did not answer within 0.05 s');
  });

  test('leaves what was found when it then fails', async () => {
    const logs = await start(backend);
    logs.write(line('found'));
    const result = await ask(
      logs,
      between(() => logs.fail({ status: 403 })),
    );
    expect(result).toMatchObject({ texts: ['found'], problem: expect.stringContaining('HTTP 403') });
  });

  test('cannot redirect the key to another origin', async () => {
    const [logs, other] = [await start(backend), await start(backend)];
    logs.fail({ status: 307, headers: { location: other.url } });
    expect((await ask(logs)).problem).toMatch(`redirects to ${other.url}`);
    expect(other.requests).toEqual([]);
  });
});

describe.each(SEARCHED)('the search of %s', (backend) => {
  test('asks for many ids in few requests', async () => {
    const logs = await start(backend);
    const ids = Array.from({ length: 200 }, (_, n) => `${TRACE.slice(0, 29)}${100 + n}`);
    ids.push(...Array.from({ length: 10 }, (_, n) => `${n}${'.:a'.repeat(42)}`));
    for (const id of ids) logs.write(line(id.slice(-3), { trace_id: id }));
    const { found, problem } = await ask(logs, { ids });
    expect([found.size, problem]).toEqual([ids.length, undefined]);
    expect(logs.requests.length).toBeLessThan(ids.length / 5);
  });

  test('allows for clock skew, and gives the oldest first', async () => {
    const logs = await start(backend);
    const at = (minutes, pod) => ({ time: Date.now() + minutes * 60_000, labels: { app: 'shop', pod } });
    logs.write(line('ahead'), at(2, 'a'));
    logs.write(line('behind'), at(-2, 'b'));
    logs.write(line('yesterday'), at(-1440, 'a'));
    expect((await ask(logs)).texts).toEqual(['behind', 'ahead']);
  });

  test("finds the decimal form of Datadog's tracers", async () => {
    const logs = await start(backend);
    logs.write(line('decimal', { trace_id: undefined, dd: { trace_id: DECIMAL } }));
    expect((await ask(logs)).texts).toEqual(['decimal']);
  });

  test('says when there was more than it read', async () => {
    const logs = await start(backend);
    for (let n = 0; n < 5100; n++) logs.write(line(`entry ${n}`), { time: Date.now() - 10_000 + n });
    expect((await ask(logs)).problem).toMatch('only the first 5000 entries');
  });
});

test.each([
  ['loki', 'warning', 'maximum of series'],
  ['datadog', 'warning', 'indexes are missing'],
  ['datadog', 'timeout', 'timed out'],
  ['opensearch', 'timeout', 'timed out'],
  ['elasticsearch', 'shards', '1 of 3 shards failed: circuit breaker'],
])('a partial reply of %s (%s) is used, and is trouble', async (backend, partial, says) => {
  const logs = await start(backend, { partial });
  logs.write(line('found'));
  expect(await ask(logs)).toMatchObject({ texts: ['found'], problem: expect.stringContaining(says) });
});

test.each([
  ['loki', { LOKI_TOKEN: '', LOKI_USERNAME: 'reader', LOKI_PASSWORD: KEY }],
  ['loki', { LOKI_USERNAME: 'reader' }],
  ['elasticsearch', { ELASTICSEARCH_API_KEY: '', ELASTICSEARCH_USERNAME: 'reader', ELASTICSEARCH_PASSWORD: KEY }],
])('%s takes a user and a password', async (backend, env) => {
  const logs = await start(backend);
  logs.write(line('found'));
  expect((await ask(logs, { env })).texts).toEqual(['found']);
});

test("the usual wait costs four of Datadog's searches", async () => {
  const logs = await start('datadog');
  await ask(logs, { wait: 10, ids: [TRACE, OTHER] });
  expect([logs.requests.length, pauses]).toEqual([4, [2000, 4000, 4000]]);
});

test('an interruption ends the wait', async () => {
  const logs = await start('loki');
  const controller = new AbortController();
  const { problem } = await ask(logs, { wait: 3600, isEnough: () => controller.abort(), signal: controller.signal });
  expect(problem).toMatch('interrupted');
});

describe('loki', () => {
  test('reads the id, the level and the error from structured metadata', async () => {
    const logs = await start('loki');
    const metadata = { trace_id: TRACE, severity_text: 'ERROR', exception_type: 'Geo', exception_message: 'no region' };
    logs.write('lookup failed', { metadata });
    expect((await ask(logs)).found.get(TRACE)).toEqual([{ level: 'error', text: 'lookup failed\nGeo: no region' }]);
  });

  test.each(['node', 'python', 'java', 'go'])('puts a split stack together from its own stream: %s', async (kind) => {
    const stack = STACKS[kind];
    const logs = await start('loki');
    const time = Date.now();
    for (const part of [...stack.split('\n'), 'INFO the next request']) {
      logs.write(part, { time });
      logs.write('    at elsewhere (other.js:1:1)', { time, labels: { app: 'shop', pod: 'other' } });
    }
    expect((await ask(logs)).texts).toEqual([stack]);
  });
});

describe('elasticsearch', () => {
  test('knows the usual names of the id and the time', async () => {
    const logs = await start('elasticsearch');
    const forms = [{ trace: { id: TRACE } }, { 'trace.id': TRACE }, { traceId: TRACE }, { TraceId: TRACE }];
    for (const [n, form] of forms.entries())
      logs.write(JSON.stringify({ msg: `${n}`, time: Date.now() - n * 1000, ...form }));
    expect((await ask(logs)).texts).toEqual(['3', '2', '1', '0']);
  });

  test.each(['typo', 'typo-*'])('an index %s that does not exist is trouble', async (ELASTICSEARCH_INDEX) => {
    const { problem } = await ask(await start('elasticsearch'), { env: { ELASTICSEARCH_INDEX } });
    expect(problem).toMatch(/index.*typo.*ELASTICSEARCH_INDEX/);
  });
});

test.each(['array', 'lines', 'wrapped'])('an endpoint that sends %s need not repeat the id', async (format) => {
  const logs = await start('http', { format });
  logs.write(line('no id', { trace_id: undefined }), { trace: TRACE });
  logs.write(line('foreign', { trace_id: OTHER }), { trace: TRACE });
  logs.write(`ERROR foreign too trace_id=${OTHER}`, { trace: TRACE });
  logs.write(STACKS.java, { trace: TRACE });
  expect((await ask(logs)).texts).toEqual(['no id', STACKS.java]);
});

describe('a file', () => {
  const BLOCK = 256 * 1024;
  const filler = (length) => `${'\nINFO filler'.repeat(length / 12 - 1).padEnd(length - 1, 'x')}\n`;

  test('may appear late, and is trouble if it never does', async () => {
    const logs = await start('file');
    expect((await ask(logs)).problem).toMatch(/found no file at .*LOG_FILE/);
    expect(
      await ask(
        logs,
        between(() => logs.write(line('late'))),
      ),
    ).toEqual({ found: expect.any(Map), texts: ['late'] });
  });

  test('that is a folder is trouble', async () => {
    const logs = await start('file');
    fs.mkdirSync(logs.file);
    expect((await ask(logs, { wait: 3600 })).problem).toMatch('is not a file');
  });

  test('is read on from where it was left', async () => {
    const logs = await start('file');
    logs.write(line('before'));
    const rewrite = () => fs.writeFileSync(logs.file, `${line('edited')}\n${line('appended')}\n`);
    expect((await ask(logs, between(rewrite))).texts).toEqual(['before', 'appended']);
  });

  test('is read afresh once it is rotated', async () => {
    const logs = await start('file');
    logs.write(line('before the rotation'));
    const rotate = () => fs.writeFileSync(logs.file, line('after'));
    expect((await ask(logs, between(rotate))).texts).toEqual(['before the rotation', 'after']);
  });

  test.each([STACKS.python, line('whole', { more: 'x'.repeat(99) })])('may end inside an entry: %#', async (entry) => {
    const logs = await start('file');
    fs.writeFileSync(logs.file, entry.slice(0, -70));
    const { texts } = await ask(
      logs,
      between(() => logs.write(entry.slice(-70))),
    );
    expect(texts).toEqual((await readFile(entry)).texts);
  });

  test('keeps a stack whole wherever a block ends', async () => {
    const stacks = [STACKS.python, STACKS.go, STACKS['node, with the id last']];
    for (const stack of stacks) {
      for (let cut = 1; cut < stack.length; cut += 23) {
        expect((await readFile(`${filler(BLOCK - cut)}${stack}\n${filler(BLOCK)}`)).texts).toEqual([stack]);
      }
    }
  });

  test.each(['utf8', 'utf16le'])('may have a BOM, CRLF and colours, in %s', async (encoding) => {
    const content = `\uFEFF${line('größe')}\r\n\x1b[31mERROR\x1b[0m \x1b[2m${TRACE}\x1b[0m\r\n    at a (a.js:1:1)\r\n`;
    const { texts } = await readFile(Buffer.from(content, encoding));
    expect(texts).toEqual(['größe', `ERROR ${TRACE}\n    at a (a.js:1:1)`]);
  });

  test('may have a giant line, with the id anywhere in it', async () => {
    const half = 'word '.repeat(500_000);
    const { texts } = await readFile(`ERROR begins ${half}${TRACE} ${half}ends\n${line('next')}\n`);
    expect(texts).toEqual([expect.stringMatching(/^ERROR begins .* ends$/s), 'next']);
    expect(texts[0].length).toBeLessThanOrEqual(MOST_CHARACTERS);
  });

  test.each([
    ['deep JSON', `{"trace_id":"${TRACE}","a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
    ['one endless word', `${TRACE}\n${'Error'.repeat(150_000)} x`],
  ])('is read on past %s', async (_, odd) => {
    expect((await readFile(`${odd}\n${line('next')}\n`)).texts.at(-1)).toBe('next');
  });

  test.each([
    ['docker', (part) => JSON.stringify({ log: `${part}\n`, stream: 'stderr', time: '2031-03-09T10:00:00Z' })],
    ['Kubernetes', (part) => `2031-03-09T10:00:00.123456789Z stderr F ${part}`],
    ['Compose', (part) => `web-1  | ${part}`],
  ])('may come from %s', async (_, wrap) => {
    const lines = [...STACKS.python.split('\n'), line('json')].map(wrap);
    expect((await readFile(lines.join('\n'))).texts).toEqual([STACKS.python, 'json']);
  });
});

describe('plain entries', () => {
  const followers = [
    ...Object.values(STACKS).map((stack) => stack.replaceAll(TRACE, OTHER)),
    'TypeError: unrelated\n    at other (other.js:1:1)',
    'job failed: TypeError: unrelated\n    at other (other.js:1:1)',
    'Traceback (most recent call last):\n  File "other.py", line 1, in run\nKeyError: 1',
    'panic: unrelated\n\ngoroutine 9 [running]:\nmain.other()\n\t/app/other.go:1 +0x1',
    ' INFO a level padded with a space',
    `    indented trace_id=${OTHER}`,
    'listening on port 3000',
  ];

  test.each(Object.entries(STACKS))('%s stays whole, and does not run on', async (_, stack) => {
    for (const follower of followers) {
      expect((await readFile(`${followers[0]}\n${stack}\n${follower}\n`)).texts).toEqual([stack]);
    }
  });

  test.each(['Error: whose?\n    at other (other.js:1:1)', '    at other (other.js:1:1)'])(
    'an info line does not take the stack after it: %j',
    async (stack) => {
      expect((await readFile(`INFO paid ${TRACE}\n${stack}`)).texts).toEqual([`INFO paid ${TRACE}`]);
    },
  );

  test.each([
    [`[2031-03-09 10:00:00] WARNING in app: an ERROR may follow ${TRACE}`, 'warn'],
    [`2031/03/09 10:00:00 [error] 7#7: upstream closed, 00-${TRACE}-00f067aa0ba902b7-01`, 'error'],
    [`2031-03-09T10:00:00.000Z error: failed [${TRACE.toUpperCase()}-00F067AA0BA902B7]`, 'error'],
    [`CRITICAL:root:down trace:${TRACE}.`, 'fatal'],
    [`GET /error 200, no error found, ${TRACE}`, undefined],
  ])('%s has the level %s', async (text, level) => {
    expect((await readFile(text)).found.get(TRACE)).toEqual([{ level, text }]);
  });
});

test.each(Object.entries(JSON_FORMATS))('reads %s', async (_, [logged, text]) => {
  const content = typeof logged === 'string' ? logged : JSON.stringify({ user: 'left out', ...logged });
  expect((await readFile(content)).found.get(TRACE)).toEqual([{ level: 'error', text }]);
});

describe('the error in a log', () => {
  const TIME = '2099-03-09T10:00:00.123Z';
  const NODE = 'TypeError: boom\n    at pay (/app/pay.js:12:9)';
  const PYTHON = 'Traceback (most recent call last):\n  File "/app/pay.py", line 12, in pay\n    f()\nTypeError: boom';
  const JAVA = 'TypeError: boom\n\tat com.acme.Pay.run(Pay.java:12)';
  const GO = 'panic: boom\n\ngoroutine 1 [running]:\nmain.pay()\n\t/app/pay.go:12 +0x1d';
  const errorIn = async (log) => serverErrorIn((await readFile(log)).found.get(TRACE) ?? []);
  const each = (prefix, text) =>
    text
      .split('\n')
      .map((part, n) => prefix.replace('00.123', `00.${123 + n}`) + part)
      .join('\n');

  test.each([
    `${TIME} WARN trace_id=${TRACE} slow query 900ms`,
    `${TRACE} GET /x 200 512ms`,
    `${TRACE} GET /error 200 errors=0 err=<nil>`,
  ])('is not the stack after %s', async (head) => {
    for (const stack of [NODE, PYTHON, GO]) expect((await readFile(`${head}\n${stack}`)).texts).toEqual([head]);
  });

  test.each([
    `WARN ${TRACE} charge failed\n${NODE}`,
    `${TRACE} POST /pay 500 12ms\n${NODE}`,
    `WARN ${TRACE} ${NODE.replace('TypeError', 'Declined')}`,
  ])('is the stack of %j', async (log) => {
    expect((await errorIn(log)).frame.line).toBe(12);
  });

  test.each([
    '0|shop  | ',
    '0|shop  | 2099-03-09T10:00:00: ',
    'Mar  9 10:00:00 host gunicorn[12]: ',
    '2099-03-09T10:00:00+0000 host gunicorn[12]: ',
    '2099-03-09T10:00:00.123456789Z ',
    `${TIME} `,
  ])('is read behind %j', async (prefix) => {
    const logs = [NODE, PYTHON, JAVA, GO].map((stack) => `ERROR trace_id=${TRACE} failed\n${stack}`);
    for (const log of [...logs, line('failed', { stack: NODE })]) {
      const error = await errorIn(each(prefix, `INFO before\n${log}\nERROR ${OTHER} ${NODE.replace('12', '99')}`));
      expect(error).toMatchObject({ message: 'boom', frame: { line: 12 } });
      expect(error.text).not.toContain(':99:');
    }
  });

  test.each([NODE, PYTHON, JAVA])('is read with the id on every line: %j', async (stack) => {
    const prefix = `${TIME} ERROR shop.pay trace_id=${TRACE} `;
    const foreign = each(prefix.replace(TRACE, OTHER), NODE);
    const { texts } = await readFile([foreign, each(prefix, `${stack}`), `${prefix}gave up`, foreign].join('\n'));
    expect(texts).toEqual([prefix + stack, `${prefix}gave up`]);
    expect(serverErrorIn([{ text: texts[0] }])).toMatchObject({ type: 'TypeError', message: 'boom' });
  });

  const frames = [{ class: 'com.acme.Pay', method: 'run', file: 'Pay.java', line: 12 }];
  const listed = { name: 'TypeError', message: 'boom', extendedStackTrace: frames };
  test.each([
    line('failed', { thrown: { ...listed, extendedStackTrace: JAVA } }),
    line('failed', { thrown: listed }),
    line('failed', { thrown: { name: 'WrapError', extendedStackTrace: [], cause: listed } }),
    `error: failed ${JSON.stringify({ trace_id: TRACE, stack: NODE })}\nError: other\n    at o (/app/o.js:1:1)`,
  ])('is read from %s', async (log) => {
    expect(await errorIn(log)).toMatchObject({ type: 'TypeError', message: 'boom', frame: { line: 12 } });
  });

  test.each([
    [`${TIME}\tERROR\tshop\tshop/pay.go:12\tcharge failed\t{"trace_id": "${TRACE}", "error": "no rate"}`, ': no rate'],
    [`2099/03/09 10:00:00 ERROR charge failed trace_id=${TRACE} err="no rate"`, ': no rate'],
    [`4:40AM ERR pay.go:12 > charge failed error="no rate" trace_id=${TRACE}`, ': no rate'],
    [`4:40AM ERR charge failed trace_id=${TRACE}`, ''],
    [`${TIME} ERROR trace_id=${TRACE} charge failed for country=DE`, ' for country=DE'],
  ])('has no raw fields: %s', async (log, rest) => {
    expect((await errorIn(log)).message).toBe(`charge failed${rest}`);
  });

  test('may be one word before the id', async () => {
    expect((await errorIn(`4:40AM ERR declined trace_id=${TRACE} user=ann`)).message).toBe('declined');
  });
});

test.each(['file', 'http'])('%s drops old entries, if their time is certain', async (backend) => {
  const logs = await start(backend, { format: 'lines' });
  const old = new Date(Date.now() - 3_600_000);
  const iso = old.toISOString();
  const dropped = [
    ...[iso, old.getTime(), old.getTime() / 1000].map((time) => line('old', { time })),
    `${iso} ERROR ${TRACE} old\n    at a (a.js:1:1)`,
    `${iso} stderr F ERROR ${TRACE} old`,
    `${iso} ${line('old')}`,
  ];
  const kept = [iso.slice(0, -1), 1200, Date.now() - 60_000].map((time) => line('kept', { time }));
  const zoneless = `${iso.slice(0, -1)} ERROR ${TRACE} kept`;
  for (const entry of [...dropped, ...kept, zoneless]) logs.write(entry, { trace: TRACE });
  expect((await ask(logs)).texts).toEqual(['kept', 'kept', 'kept', zoneless]);
});

describe("Datadog's reply without the trace id", () => {
  async function startWithoutIds() {
    const serve = (...call) =>
      JSON.parse(JSON.stringify(datadog.serve(...call), (key, value) => (key === 'trace_id' ? undefined : value)));
    const logs = await startService({ ...datadog, serve }, {});
    logs.env.LOG_BACKEND = 'datadog';
    opened.push(logs);
    logs.write(line('ours'));
    return logs;
  }

  test('is attributed by a search for each id, once', async () => {
    const logs = await startWithoutIds();
    logs.write(line('theirs', { trace_id: OTHER }));
    const { found, texts, problem } = await ask(logs, { ids: [TRACE, OTHER], ...between(() => {}) });
    expect([texts, found.get(OTHER)[0].text, problem]).toEqual([['ours'], 'theirs', undefined]);
    expect(logs.requests).toHaveLength(4);
  });

  test('is trouble when there are too many ids for that', async () => {
    const ids = [...Array.from({ length: 10 }, (_, n) => `request-${n}`), TRACE];
    expect((await ask(await startWithoutIds(), { ids })).problem).toMatch('did not show a trace id');
  });
});
