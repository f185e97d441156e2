import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../shared/errors.ts';

const POLL_MS = 100;
const CONNECT_TIMEOUT_MS = 2000;

/** A server that is still compiling gives no answer yet, but it holds the port. */
export async function isListening(url: string): Promise<boolean> {
  const { hostname, port, protocol } = new URL(url);
  const socket = net.connect(Number(port) || (protocol === 'https:' ? 443 : 80), hostname.replace(/^\[|\]$/g, ''));
  return once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) })
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Asks until the app answers. If the signal aborts first, gives what the last request came to. */
export async function untilAnswering(url: string, signal: AbortSignal): Promise<string | undefined> {
  let problem = 'no answer';
  while (!signal.aborted) {
    try {
      const status = await statusOf(url, signal);
      // These mean "not yet". Any other error is the app's own, and is for the tests to find.
      if (status < 502 || status > 504) return undefined;
      problem = `status ${status}`;
    } catch (error) {
      if (!signal.aborted) problem = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    }
    await sleep(POLL_MS);
  }
  return problem;
}

function statusOf(url: string, signal: AbortSignal): Promise<number> {
  const { get } = new URL(url).protocol === 'https:' ? https : http;
  return new Promise((resolve, reject) => {
    // Only the status is read, so a development server's own certificate will do.
    get(url, { signal, agent: false, rejectUnauthorized: false }, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    }).on('error', reject);
  });
}
