import fs from 'node:fs/promises';
import path from 'node:path';
import { type Fact, fact, type Program } from '../app.ts';
import { listen, sendFile, urlOf } from '../http.ts';
import { fromNpm } from '../install.ts';
import { petApi } from './swagger-api.ts';

const SITE = path.resolve(import.meta.dirname, '../swagger-site');
const RELEASES: Record<string, string> = { '3.0': '3.0.21', '5': '5.36.0' };

export default {
  versions: ['3.0', '5'],
  async start(version) {
    const dist = await fromNpm('swagger-ui-dist', RELEASES[version] ?? version);
    const page = await pageFor(dist);
    const calls: string[] = [];
    const api = petApi(calls);
    const { url, stop } = await listen((request, response) => {
      const { pathname } = urlOf(request);
      if (pathname === '/') return response.writeHead(200, { 'content-type': 'text/html' }).end(page);
      if (pathname.startsWith('/api/')) return api(request, response);
      if (pathname.startsWith('/dist/')) return sendFile(response, dist, pathname.slice('/dist'.length));
      return sendFile(response, SITE, pathname);
    });
    return { sites: [{ url: `${url}/` }], facts: async () => factsOf(calls), stop };
  },
} satisfies Program;

/** 3.0 keeps its icons in its own page rather than in the bundle. */
async function pageFor(dist: string): Promise<string> {
  const icons = /<svg[\s\S]*<\/svg>/.exec(await fs.readFile(path.join(dist, 'index.html'), 'utf8'))?.[0] ?? '';
  return (await fs.readFile(path.join(SITE, 'index.html'), 'utf8')).replace('<!-- icons -->', () => icons);
}

function factsOf(calls: string[]): Fact[] {
  const callOfCase = {
    list: 'GET /api/pets?status=sold&limit=5',
    find: 'GET /api/pets/3',
    add: 'POST /api/pets {"name":"Clover"}',
    delete: 'DELETE /api/pets/1',
    authorize: 'GET /api/inventory',
  };
  const strays = calls.filter((call) => !Object.values(callOfCase).includes(call));
  const times = (call: string): number => calls.filter((made) => made === call).length;
  return [
    ...Object.entries(callOfCase).map(([id, call]) => fact(`the calls of ${call}`, [id], times(call), 1)),
    fact('the calls that no case asks for', [], strays, []),
  ];
}
