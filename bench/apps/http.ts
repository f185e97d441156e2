import { once } from 'node:events';
import fs from 'node:fs/promises';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';

export const LOOPBACK = '127.0.0.1';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

export interface Listener {
  port: number;
  url: string;
  stop(): Promise<void>;
}

export async function listen(handler?: http.RequestListener): Promise<Listener> {
  const server = http.createServer(handler).listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    url: `http://${LOOPBACK}:${port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export async function freePort(): Promise<number> {
  const { port, stop } = await listen();
  await stop();
  return port;
}

export function urlOf(request: http.IncomingMessage): URL {
  return new URL(`http://${LOOPBACK}${request.url}`);
}

/** `pathname` comes from a parsed URL, which has no `..` left in it. */
export async function sendFile(response: http.ServerResponse, root: string, pathname: string): Promise<void> {
  const file = path.join(root, pathname.endsWith('/') ? `${pathname}index.html` : pathname);
  const content = await fs.readFile(file).catch(() => undefined);
  if (!content) response.writeHead(404).end();
  else response.writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' }).end(content);
}
