import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { datadog } from './logs/datadog.ts';
import { elasticsearch } from './logs/elasticsearch.ts';
import { endpoint } from './logs/endpoint.ts';
import { loki } from './logs/loki.ts';
import { startService } from './logs/service.ts';

export const SERVERS = { loki, datadog, elasticsearch, http: endpoint };

/**
 * A log backend: `env` points Tracewire at it, `write(line)` logs a line of JSON or text, and `close()` ends it.
 * All but `file` are servers, which can do more: see logs/service.ts.
 */
export async function fakeLogs(backend, options = {}) {
  if (backend === 'file') return logFile();
  const service = await startService(SERVERS[backend === 'opensearch' ? 'elasticsearch' : backend], options);
  service.env.LOG_BACKEND = backend;
  return service;
}

function logFile() {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-logs-'));
  const file = path.join(dir, 'server.log');
  return {
    file,
    env: { LOG_BACKEND: 'file', LOG_FILE: file },
    write: (line) => fs.appendFileSync(file, `${line}\n`),
    close: () => fs.rmSync(dir, { recursive: true, force: true }),
  };
}
