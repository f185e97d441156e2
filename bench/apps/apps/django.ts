import path from 'node:path';
import { ACCOUNT, type Fact, fact, type Program } from '../app.ts';
import { freePort, LOOPBACK } from '../http.ts';
import { fromCondaForge, fromDebian } from '../install.ts';
import { cleanEnv, run, startServer } from '../process.ts';

const SITE = path.resolve(import.meta.dirname, '../django-site');

/** What django-site/dump.py prints. */
type Dump = Record<'books' | 'users', Record<string, unknown[]>>;

export default {
  versions: ['3.2', '6.0'],
  async start(version, dataDir) {
    const { python, libraries } = await install(version);
    const env = cleanEnv({
      PYTHONPATH: [SITE, ...libraries].join(path.delimiter),
      PYTHONDONTWRITEBYTECODE: '1',
      DJANGO_SETTINGS_MODULE: 'settings',
      DATABASE_FILE: path.join(dataDir, 'db.sqlite3'),
    });
    const options = { cwd: SITE, env };
    const installed = (await run(python, ['-m', 'django', '--version'], options)).trim();
    if (!installed.startsWith(`${version}.`)) throw new Error(`Expected Django ${version}, but got ${installed}`);
    await run(python, ['seed.py', ACCOUNT.name, ACCOUNT.email, ACCOUNT.password], options);
    const address = `${LOOPBACK}:${await freePort()}`;
    const url = `http://${address}/admin/`;
    return {
      sites: [{ url }],
      facts: async () => factsOf(JSON.parse(await run(python, ['dump.py'], options))),
      stop: await startServer(python, ['-m', 'django', 'runserver', '--noreload', address], options, url),
    };
  },
} satisfies Program;

async function install(version: string): Promise<{ python: string; libraries: string[] }> {
  if (version !== '3.2') {
    return { python: path.join(await fromCondaForge('django', version), 'bin/python'), libraries: [] };
  }
  // Debian 12 has 3.2, and links the admin's jQuery to a package of its own.
  const packages = ['python3-django', 'python3-asgiref', 'python3-sqlparse', 'python3-tz', 'libjs-jquery'];
  const root = await fromDebian('django-3.2', packages);
  return { python: '/usr/bin/python3', libraries: [path.join(root, 'usr/lib/python3/dist-packages')] };
}

function factsOf({ books, users }: Dump): Fact[] {
  const added = ['Mary Shelley', 'paperback', '12.50', '2031-03-09', true, 'A plague empties the world'];
  const otherPrices = ['Emma', 'Frankenstein', 'Moby-Dick'].map((title) => books[title]?.[2]);
  return [
    fact('the new book', ['add-book'], books['The Last Man'], added),
    fact('the changed price', ['edit-price'], books.Dracula?.[2], '11.25'),
    fact('the deleted book', ['bulk-delete'], books.Persuasion, undefined),
    fact('the prices of the other books', [], otherPrices, ['8.00', '4.00', '21.00']),
    fact('the new user', ['add-user'], users.editor, ['', '', false, false, []]),
    fact('the changed user', ['edit-user'], users.reader, ['Test', 'test.user@example.com', true, false, ['Editors']]),
    fact('the administrator', [], users[ACCOUNT.name], ['', ACCOUNT.email, true, true, []]),
  ];
}
