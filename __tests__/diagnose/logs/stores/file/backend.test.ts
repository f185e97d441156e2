import fs from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { MOST_CHARACTERS } from '../../../../../src/diagnose/logs/matched-entries.ts';
import { STACKS, TRACE } from '../../../../support/fakes/logs/samples.ts';
import { ask, between, line, readFile, start } from '../../../../support/log-queries.ts';
import { skipPauses } from '../../../../support/pauses.ts';

const BLOCK = 256 * 1024;
const FILLER_LINE = '\nINFO filler '.padEnd(200, 'x');
const filler = (length) => `${FILLER_LINE.repeat(length / FILLER_LINE.length - 1).padEnd(length - 1, 'x')}\n`;

beforeEach(skipPauses);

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
