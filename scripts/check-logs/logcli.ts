import assert from 'node:assert/strict';
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import path from 'node:path';
import { fromCondaForge } from '../../bench/apps/install.ts';
import { idQueries, streamQuery } from '../../src/diagnose/logs/stores/loki/backend.ts';

const TRACE = '4bf92f3577b34da6a3ce929d0e0e4736';
const DECIMAL = '11803532876627986230';
const OPAQUE = 'fra1::x7k2p-17123.45678';
const SELECTORS = ['{app="shop"}', '{namespace=~"preview-.+", container!="proxy"}', '{app="shop"} | json'];
const ID_SETS = [
  [TRACE],
  [TRACE, OPAQUE, '00f067aa0ba902b7', '8f1c2d3e4a5b6c7d-FRA', '--_._:a:'],
  Array.from({ length: 40 }, (_, n) => `${TRACE.slice(2)}${n + 10}`),
  Array.from({ length: 7 }, (_, n) => `${n}`.padEnd(128, '.')),
];
const STREAMS: Record<string, string>[] = [
  { app: 'shop' },
  { app: 'shop', filename: 'C:\\logs\\"größe" `1`.log', note: 'a\nb\u001b 🛒', empty: '' },
];

/** Loki's own parser and pipeline, on lines from standard input. It applies every stage but the selector. */
export async function checkLogQl(): Promise<void> {
  const logcli = path.join(await fromCondaForge('loki-logcli', '3.5.8'), 'bin/logcli');
  const query = (text: string, lines: string[] = []): SpawnSyncReturns<string> =>
    spawnSync(logcli, ['--stdin', '--quiet', 'query', '--output=raw', '--forward', text], {
      input: lines.map((line) => `${line}\n`).join(''),
      encoding: 'utf8',
      env: {},
    });

  const queries = [
    ...SELECTORS.flatMap((selector) => ID_SETS.flatMap((ids) => idQueries(selector, ids))),
    ...STREAMS.map(streamQuery),
  ];
  for (const text of queries) {
    const { status, stderr } = query(text);
    assert.equal(status, 0, `logcli refused ${text}\n${stderr}`);
  }
  const bad = ['{app="shop"} |~ `(`', '{app="shop"} | trace_id=~', '{app=~".*"}'];
  for (const text of bad) assert.match(query(text).stderr, /parse error/, `logcli accepted ${text}`);

  // The json stage makes labels, which a filter treats as it does structured metadata.
  const wanted = [{ trace_id: TRACE }, { traceId: DECIMAL }, { traceID: OPAQUE }].map((line) => JSON.stringify(line));
  const unwanted = [JSON.stringify({ trace_id: OPAQUE.replace('.', 'x') }), '{"message":"no id"}'];
  for (const text of idQueries('{app="shop"} | json', [TRACE, OPAQUE])) {
    const selected = query(text, [...unwanted, ...wanted]).stdout;
    assert.deepEqual(selected.trim().split('\n').sort(), wanted.toSorted(), text);
  }
  console.log(
    `logcli accepted ${queries.length} queries, refused ${bad.length} bad ones, and selected the right lines`,
  );
}
