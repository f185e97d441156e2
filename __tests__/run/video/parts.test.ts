import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { encode, findFfmpeg } from '../../../src/run/video/ffmpeg.ts';
import { ShownTexts } from '../../../src/run/video/shown-texts.ts';
import { Timeline } from '../../../src/run/video/timeline.ts';
import { Redactor } from '../../../src/shared/redact.ts';
import { workspace } from '../../support/cli.ts';

const picture = (mark, bytes = 1) => ({ jpeg: Buffer.alloc(bytes, mark), width: 320, height: 240 });
const marksOf = (frames) => frames.map(({ jpeg }) => String.fromCharCode(jpeg[0])).join('');

describe('a timeline', () => {
  test('gives each picture its own time, and holds the last', () => {
    const timeline = new Timeline();
    timeline.add(picture('a'), 1000);
    timeline.add(picture('b'), 1500);
    expect(marksOf(timeline.frames(1700))).toBe('a'.repeat(5) + 'b'.repeat(22));
  });

  test('keeps the last minute', () => {
    const timeline = new Timeline();
    for (const [at, mark] of [...'abc'].entries()) timeline.add(picture(mark), at * 100_000);
    expect(marksOf(timeline.frames(210_000))).toBe('b'.repeat(500) + 'c'.repeat(120));
  });

  test('drops the earliest pictures when they take too much memory', () => {
    const timeline = new Timeline();
    for (const [at, mark] of [...'abc'].entries()) timeline.add(picture(mark, 12 * 2 ** 20), at * 100);
    expect(marksOf(timeline.frames(200))).toMatch(/^bc+$/);
  });
});

describe('the texts of a video', () => {
  function objectionTo(reports, secrets = ['test-1234']) {
    const [texts, redactor] = [new ShownTexts(), new Redactor()];
    for (const report of reports) texts.add(report);
    for (const secret of secrets) redactor.add(secret);
    return texts.copy().objection(redactor);
  }

  test('hold a secret if a field has cut it short, or it is spread over elements', () => {
    expect(objectionTo([{ typed: 'test-1' }])).toContain('a secret was');
    expect(objectionTo([{ texts: ['Code\n4\n7\n1\n1\nCopy'] }], ['4711'])).toContain('a secret was');
  });

  test('hold none if another value only starts as one does', () => {
    expect(objectionTo([{ typed: 'test' }, { typed: 'tester' }])).toBeUndefined();
  });

  test.each([{ isIncomplete: true }, { texts: ['x'.repeat(2_000_001)] }, { texts: [7] }])(
    'must be complete if the run has secrets: %#',
    (report) => {
      expect(objectionTo([report])).toContain('could be checked');
      expect(objectionTo([report], [])).toBeUndefined();
    },
  );
});

describe('ffmpeg', () => {
  function folderWith(script) {
    const dir = workspace({ ffmpeg: `#!/bin/sh\n${script}\n` });
    fs.chmodSync(path.join(dir, 'ffmpeg'), 0o755);
    return dir;
  }

  test('is found on the PATH, once', async () => {
    const dir = folderWith('');
    const found = await findFfmpeg({ PATH: [workspace(), dir, dir].join(path.delimiter) });
    expect(found.filter((program) => program.endsWith('/ffmpeg'))).toEqual([path.join(dir, 'ffmpeg')]);
  });

  test.each([
    ['exit 3', 'the code 3', 30_000],
    ['exit 0', 'wrote no video', 30_000],
    ['exec sleep 600', 'aborted', 100],
  ])('that does `%s` gives an error', async (script, message, ms) => {
    const dir = folderWith(script);
    const options = { env: { PATH: process.env.PATH }, signal: AbortSignal.timeout(ms) };
    const encoding = encode(path.join(dir, 'ffmpeg'), [picture('a', 2 ** 20)], path.join(dir, 'out.webm'), options);
    await expect(encoding).rejects.toThrow(message);
  });
});
