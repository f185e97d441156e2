// Serves one library's pages, and keeps what each task's component reported.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import type { Duplex } from 'node:stream';
import { LOOPBACK, sendFile, urlOf } from '../apps/http.ts';

const WEBSOCKET_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';

export interface Site {
  url: string;
  /** For each task, its component's states in order, the first state included. */
  states: Map<string, unknown[]>;
  stop(): Promise<void>;
}

const html = (styled: boolean): string => `<!doctype html>
<html lang="en-US"><meta charset="utf-8"><title>Widgets</title><link rel="icon" href="data:,">
${styled ? '<link rel="stylesheet" href="/page.css">' : ''}
<body><main style="padding: 24px; max-width: 900px"><div id="root"></div></main>
<script type="module" src="/page.js"></script>`;

/** `/?page=NAME` is a page, `/slow?ms=N` answers late, and `/node_modules/` serves the installed packages. */
export async function serve(bundled: string, modules: string): Promise<Site> {
  const states = new Map<string, unknown[]>();
  const page = html(existsSync(path.join(bundled, 'page.css')));
  const server = http.createServer((request, response) => {
    const { pathname, searchParams } = urlOf(request);
    if (pathname === '/') response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    else if (pathname === '/slow') setTimeout(() => response.end(), Number(searchParams.get('ms')));
    else void sendFile(response, pathname.startsWith('/node_modules/') ? path.dirname(modules) : bundled, pathname);
  });
  // Tracewire takes a request as a sign that the page reacted, so states come by WebSocket, which it does not watch.
  server.on('upgrade', (request, socket) => {
    const task = urlOf(request).searchParams.get('task') ?? '';
    const key = `${request.headers['sec-websocket-key']}${WEBSOCKET_GUID}`;
    const accept = createHash('sha1').update(key).digest('base64');
    const headers = ['Upgrade: websocket', 'Connection: Upgrade', `Sec-WebSocket-Accept: ${accept}`];
    socket.write(`HTTP/1.1 101 Switching Protocols\r\n${headers.join('\r\n')}\r\n\r\n`);
    readMessages(socket, (text) => states.set(task, [...(states.get(task) ?? []), JSON.parse(text)]));
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    states,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Reads a browser's text frames of up to 64 KB, and ends the connection at any other frame. */
function readMessages(socket: Duplex, take: (text: string) => void): void {
  const TEXT_FRAME = 0x81;
  let pending = Buffer.alloc(0);
  socket.on('error', () => socket.destroy()).on('end', () => socket.destroy());
  socket.on('data', (chunk: Buffer) => {
    pending = Buffer.concat([pending, chunk]);
    while (pending.length >= 6) {
      if (pending[0] !== TEXT_FRAME) return void socket.destroy();
      const short = pending.readUInt8(1) & 0x7f;
      const [length, start] = short < 126 ? [short, 6] : [pending.readUInt16BE(2), 8];
      if (pending.length < start + length) return;
      const mask = pending.subarray(start - 4, start);
      const payload = pending.subarray(start, start + length).map((byte, at) => byte ^ mask.readUInt8(at % 4));
      take(Buffer.from(payload).toString());
      pending = pending.subarray(start + length);
    }
  });
}
