import fs from 'node:fs';
import path from 'node:path';
import { tracewire } from './cli.ts';
import { serve } from './site.ts';
import { FAILING } from './suite.ts';

export const button = (name, attributes = '', event = name) =>
  `<button ${attributes} onclick="did(\`${event}\`)">${name}</button>`;

export const field = (label, name) => `<label>${label} <input name="${name}" onchange="did('${name}')"></label>`;

const REPORTER = `<script>function did(event) { const r = new XMLHttpRequest(); r.open('POST', '/did', false); r.send(location.pathname + ' ' + event); }</script>`;

/** Runs the suite in `dir` against one version of a site, on a port of its own, and gives what each page saw. */
export async function runVersion(dir, pages, { args = [], env } = {}) {
  const events = [];
  const routes = Object.fromEntries(Object.entries(pages).map(([address, page]) => [address, REPORTER + page]));
  const site = await serve({
    ...routes,
    '/did': async (request, response) => {
      events.push(Buffer.concat(await request.toArray()).toString());
      response.end();
    },
  });
  const flags = ['--base-url', site.url, ...FAILING, ...args];
  const run = await tracewire(dir, ['run', 'app.yaml', ...flags], { env });
  site.close();
  const seenOn = (address) =>
    events.filter((event) => event.startsWith(`${address} `)).map((event) => event.slice(address.length + 1));
  return { ...run, events, seenOn };
}

export function memoryIn(dir) {
  const folder = path.join(dir, '.tracewire/memory/app');
  return Object.fromEntries(
    (fs.existsSync(folder) ? fs.readdirSync(folder) : []).map((file) => [
      file,
      fs.readFileSync(path.join(folder, file), 'utf8'),
    ]),
  );
}
