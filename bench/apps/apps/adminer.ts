import path from 'node:path';
import { ACCOUNT, type Fact, fact, type Program } from '../app.ts';
import { fromDebian } from '../install.ts';
import { phpIn } from '../php.ts';

const SITE = path.resolve(import.meta.dirname, '../adminer-site');

/** What adminer-site/dump.php prints. */
type Dump = Record<string, { columns: string[]; rows: unknown[][] } | undefined>;

export default {
  versions: ['4.8'],
  async start(version, dataDir) {
    const root = await fromDebian(`adminer-${version}`, ['adminer']);
    const php = await phpIn(dataDir, {
      ADMINER: path.join(root, 'usr/share/adminer/adminer.php'),
      APP_PASSWORD: ACCOUNT.password,
      DATA_DIR: dataDir,
    });
    await php.run(path.join(SITE, 'seed.php'));
    const { url, stop } = await php.serve(SITE);
    return {
      sites: [{ url }],
      facts: async () => factsOf(JSON.parse(await php.run(path.join(SITE, 'dump.php')))),
      stop,
    };
  },
} satisfies Program;

function factsOf(tables: Dump): Fact[] {
  const row = (table: string, name: string): unknown[] | undefined =>
    tables[table]?.rows.find((cells) => cells[1] === name)?.slice(2);
  const others = [
    row('customers', 'Ada Byron'),
    row('customers', 'Ben Okri'),
    row('customers', 'Cleo Laine'),
    row('products', 'Mug'),
    row('products', 'Spoon'),
  ];
  return [
    fact('the new customer', ['insert'], row('customers', 'Eva Hesse'), ['Hamburg', 30]),
    fact('the changed price', ['edit'], row('products', 'Teapot'), [26.5, 6]),
    fact('the deleted customer', ['delete'], row('customers', 'Dag Solstad'), undefined),
    fact('the new column', ['add-column'], tables.notes?.columns, ['id integer', 'body text', 'author text']),
    fact('the changed stock', ['query'], row('products', 'Tray'), [15, 12]),
    fact('the dropped table', ['drop'], tables.scratch, undefined),
    fact('the other rows', [], others, [
      ['London', 100],
      ['Lagos', 250],
      ['London', 75],
      [8.5, 40],
      [2, 300],
    ]),
    fact('the notes', [], tables.notes?.rows.length, 2),
  ];
}
