import fs from 'node:fs';
import path from 'node:path';
import { serve } from './site.ts';

/** An address on loopback at which nothing listens. */
export async function freeUrl() {
  const site = await serve({});
  await site.close();
  return site.url;
}

/**
 * An app that writes down its environment and its processes. One child is in a process group of its own, and with
 * STUBBORN all of them ignore SIGTERM. With SILENT it never listens.
 */
export const APP = `
const fs = require('node:fs');
if (process.env.STUBBORN) process.on('SIGTERM', () => {});
setTimeout(() => process.exit(), 60000);
fs.appendFileSync('pids', process.pid + '\\n');
const [, , url] = process.argv;
if (url) {
  fs.writeFileSync('env.json', JSON.stringify(process.env));
  console.log('starting with ' + process.env.DB_PASSWORD);
  for (const detached of [false, true]) require('node:child_process').spawn(process.execPath, [__filename], { detached, stdio: 'ignore' });
  const waiting = setInterval(() => {
    if (process.env.SILENT || fs.readFileSync('pids', 'utf8').trim().split('\\n').length < 3) return;
    clearInterval(waiting);
    require('node:http').createServer((_, response) => response.setHeader('content-type', 'text/html').end('<h1>Started</h1>'))
      .listen(new URL(url).port, '127.0.0.1');
  }, 20);
}`;

export function pidsIn(dir) {
  const file = path.join(dir, 'pids');
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim().split('\n') : [];
}

/** A zombie has ended, though it still takes signals where nothing collects it. */
export function livingIn(dir) {
  return pidsIn(dir).filter((pid) => {
    try {
      process.kill(Number(pid), 0);
      return process.platform !== 'linux' || !fs.readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
    } catch {
      return false;
    }
  });
}
