import { once } from 'node:events';
import type { Driver } from '../../browser/driver.ts';
import { Stop } from '../../browser/stop.ts';
import { asPlugin, describeThrow } from '../../shared/plugin-errors.ts';
import { unlessSlow } from '../../shared/time.ts';

/** Lets a wait of Playwright's time out first, since its error says what it was waiting for. */
const GRACE_MS = 500;

/** A plug-in threw, hung, or returned what it must not. */
export class PluginStop extends Stop {}

interface Purpose {
  plugin: string;
  expected: string;
  /** What a throw makes of the case. A hang always breaks it. */
  status?: Stop['status'];
}

/** Runs a plug-in's code for as long as the step may take. */
export async function callPlugin<T>(
  driver: Driver,
  { plugin, expected, status = 'broken' }: Purpose,
  work: () => Promise<T>,
): Promise<T> {
  const { timeoutMs, redact, signal } = driver.settings;
  const finished = asPlugin(plugin, work).then(
    (value) => ({ value }),
    (error: unknown) => {
      throw new PluginStop(status, { expected, observed: describeThrow(plugin, error, redact) });
    },
  );
  const over = new AbortController();
  const interrupted = signal ? [once(signal, 'abort', { signal: over.signal }).then(() => undefined)] : [];
  const result = await driver.watchdog
    .pauseDuring(unlessSlow(timeoutMs + GRACE_MS, Promise.race([finished, ...interrupted])))
    .finally(() => over.abort());
  if (result) return result.value;
  driver.hasAbandonedCode = true;
  const observed = `the plug-in ${plugin} did not finish within ${Number((timeoutMs / 1000).toFixed(1))} s`;
  throw new PluginStop('broken', { expected, observed });
}

/** For a value that a plug-in must not return. Only its type is named, since it may be a secret. */
export function wrongReturn(plugin: string, expected: string, value: unknown, place = ''): PluginStop {
  const type = Array.isArray(value) ? 'a list' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
  const shown = value === undefined || value === null || typeof value === 'boolean' ? String(value) : type;
  const observed = `the plug-in ${plugin} returned ${shown}${place}`;
  return new PluginStop('broken', { expected, observed, notFiled: 'suite_mistake' });
}
