import fs from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { build } from 'esbuild';
import { type Fact, fact, type Program } from '../app.ts';
import { listen, sendFile, urlOf } from '../http.ts';
import { fromNpmWithDependencies } from '../install.ts';

const ENTRY = path.resolve(import.meta.dirname, '../react-admin-site/admin.jsx');
const PAGE =
  '<!doctype html><html lang="en"><title>Magazine</title><body style="margin:0"><div id="root"></div><script src="admin.js"></script>';
const TITLES = [
  'Autumn soups',
  'Baltic ferries',
  'City gardens',
  'Desert trains',
  'Early jazz',
  'Fjord walks',
  'Greek bread',
  'Harbour songs',
  'Island markets',
  'Jam making',
  'Kite festivals',
  'Lake swimming',
];

type Row = Record<string, unknown>;
type DataProvider = Record<string, (resource: string, params: object) => Promise<{ data: Row[] }>>;

export default {
  versions: ['5.15.7'],
  async start(version, dataDir) {
    const packages = [`react-admin@${version}`, 'ra-data-fakerest@5.15.5', 'react@19.2.0', 'react-dom@19.2.0'];
    const modules = await fromNpmWithDependencies(`react-admin-${version}`, packages);
    await fs.writeFile(path.join(dataDir, 'index.html'), PAGE);
    await build({
      // Read from its own folder, the entry would get this project's copy of React.
      stdin: { contents: await fs.readFile(ENTRY, 'utf8'), loader: 'jsx', resolveDir: path.dirname(modules) },
      outfile: path.join(dataDir, 'admin.js'),
      bundle: true,
      minify: true,
      jsx: 'automatic',
      tsconfigRaw: {},
      logLevel: 'error',
    });
    // The data stays on the server, where the bench can read it.
    const store: DataProvider = createRequire(`${modules}/`)('ra-data-fakerest')(seed());
    const { url, stop } = await listen(async (request, response) => {
      const { pathname } = urlOf(request);
      const method = store[pathname.replace('/api/', '')];
      if (!method) return sendFile(response, dataDir, pathname);
      const [resource, params] = (await json(request)) as [string, object];
      const answer = await method(resource, params).catch(() => undefined);
      response.writeHead(answer ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
    });
    const all = async (resource: string): Promise<Row[]> =>
      (await store.getList?.(resource, { pagination: { page: 1, perPage: 100 }, sort: { field: 'id', order: 'ASC' } }))
        ?.data ?? [];
    return { sites: [{ url: `${url}/` }], facts: async () => factsOf(await all('posts'), await all('authors')), stop };
  },
} satisfies Program;

function seed(): Record<'posts' | 'authors', Row[]> {
  return {
    posts: TITLES.map((title, index) => ({
      id: index + 1,
      title,
      author_id: (index % 3) + 1,
      status: ['Published', 'Draft', 'Published', 'Review'][index % 4],
      due: `2031-01-${10 + index}`,
      featured: false,
      tags: [],
      views: ((index * 7) % 12) * 10,
    })),
    authors: ['Ada Byron', 'Ben Okri', 'Cleo Laine', 'Dag Solstad'].map((name, index) => ({
      id: index + 1,
      name,
      contract: 'Staff',
      phones: [],
    })),
  };
}

function factsOf(posts: Row[], authors: Row[]): Fact[] {
  const post = (title: string, ...fields: string[]): unknown[] | undefined => {
    const found = posts.find((candidate) => candidate.title === title);
    return found && fields.map((field) => found[field]);
  };
  const author = (name: string): Row | undefined => authors.find((candidate) => candidate.name === name);
  const changed = ['Baltic ferries', 'City gardens', 'Jam making', 'Night buses'];
  const others = (all: Row[]): Row[] => all.filter(({ title }) => !changed.includes(String(title)));
  return [
    fact('the new post', ['create'], post('Night buses', 'author_id', 'status', 'due'), [3, 'Draft', '2031-03-09']),
    fact('the promoted post', ['promote'], post('City gardens', 'featured', 'tags', 'views'), [
      true,
      ['Food', 'Travel'],
      500,
    ]),
    fact('the deleted posts', ['bulk-delete'], [post('Baltic ferries'), post('Jam making')], [undefined, undefined]),
    fact('the other posts', [], others(posts), others(seed().posts)),
    fact('the changed author', ['author'], author('Ben Okri'), {
      id: 2,
      name: 'Ben Okri',
      contract: 'Freelance',
      phones: [{ number: '555-0142' }],
    }),
    fact('the deleted author', ['delete-author'], author('Dag Solstad'), undefined),
  ];
}
