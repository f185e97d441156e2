import { describe, expect, test } from 'vitest';
import { serverErrorIn } from '../../../src/diagnose/stacks/server-error.ts';
import { JSON_FORMATS, OTHER, STACKS, TRACE } from '../../support/fakes/logs/samples.ts';
import { line, readFile } from '../../support/log-queries.ts';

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
