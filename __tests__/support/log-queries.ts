import fs from 'node:fs';
import { onTestFinished } from 'vitest';
import { fetchLogs } from '../../src/diagnose/logs/fetch.ts';
import { logSettings } from '../../src/diagnose/logs/settings.ts';
import { TRACE } from './fakes/logs/samples.ts';
import { fakeLogs } from './fakes/logs.ts';

export async function start(backend, options) {
  const logs = await fakeLogs(backend, options);
  onTestFinished(logs.close);
  return logs;
}

export const line = (message, fields = {}) => JSON.stringify({ level: 'error', message, trace_id: TRACE, ...fields });

export async function ask(logs, { ids = [TRACE], env, wait = 0, deadlineMs = 30_000, isEnough, signal } = {}) {
  const settings = { ...logSettings({ ...logs.env, LOG_WAIT: `${wait}`, ...env }), deadlineMs };
  const query = { ids, from: new Date(), to: new Date(), isEnough: isEnough ?? ((found) => found.size > 0) };
  const result = await fetchLogs(settings, query, signal ?? new AbortController().signal);
  return { ...result, texts: result.found.get(ids[0])?.map(({ text }) => text) ?? [] };
}

export async function readFile(content, options) {
  const logs = await start('file');
  fs.writeFileSync(logs.file, content);
  return ask(logs, options);
}

/** Runs one of the steps after each poll, and has enough when none is left. */
export const between = (...steps) => ({
  wait: 100,
  isEnough: (found) => steps.length === 0 || void steps.shift()(found),
});
