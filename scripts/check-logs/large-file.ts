import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { build } from 'esbuild';
import { run } from '../../bench/apps/process.ts';

const BYTES = 2 ** 30;
const MOST_MB = 256;

const idOf = (seed: string): string => createHash('md5').update(seed).digest('hex');
const TRACE = idOf('the failing request');
const ERROR = `2031-03-09T10:00:00Z ERROR trace_id=${TRACE} lookup failed
GeoLookupError: no region
    at lookUpRegion (/app/geo.js:31:22)`;

const requestLine = (id: string): string =>
  `{"time":"2031-03-09T10:00:00Z","level":"info","trace_id":"${id}","message":"GET /products answered 200 in 12 ms"}\n`;
const REQUESTS = Array.from({ length: 8000 }, (_, n) => requestLine(idOf(`request ${n}`))).join('');

const FILES = [
  { name: 'JSON lines, 1 id', block: REQUESTS, ids: 1 },
  { name: 'JSON lines, 200 ids', block: REQUESTS, ids: 200 },
  { name: 'JSON lines, the id in every megabyte', block: REQUESTS + requestLine(TRACE), ids: 1 },
  { name: 'one line, the id in every megabyte', block: `${'word '.repeat(200_000)}${TRACE} `, ids: 1 },
];

function* contentOf(block: string): Generator<Buffer | string> {
  const bytes = Buffer.from(block);
  for (let written = 0; written < BYTES; written += bytes.length) yield bytes;
  yield `\n${ERROR}\n`;
}

export async function checkLargeFiles(scratch: string): Promise<void> {
  const file = path.join(scratch, 'server.log');
  const reader = path.join(scratch, 'reader.mjs');
  // Bundled, so that a TypeScript loader's memory is not counted.
  const entryPoints = [path.join(import.meta.dirname, 'read-file.ts')];
  await build({ entryPoints, outfile: reader, bundle: true, platform: 'node', format: 'esm' });

  for (const { name, block, ids } of FILES) {
    await fs.writeFile(file, contentOf(block));
    const absent = Array.from({ length: ids - 1 }, (_, n) => idOf(`absent ${n}`));
    const output = await run(process.execPath, [reader, file, TRACE, ...absent], { env: {} });
    const { found, problem, seconds, peakMb } = JSON.parse(output);
    console.log(`1 GB, ${name}: ${seconds.toFixed(1)} s, peak RSS ${Math.round(peakMb)} MB`);
    assert.equal(problem, undefined);
    assert.deepEqual(Object.keys(found), [TRACE]);
    assert.deepEqual(found[TRACE].at(-1), { level: 'error', text: ERROR });
    assert.ok(peakMb < MOST_MB, `reading it took over ${MOST_MB} MB`);
  }
}
