import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { glob } from 'tinyglobby';
import { ACCOUNT, type Fact, fact, type Program } from '../app.ts';
import { fromDebian } from '../install.ts';
import { phpIn } from '../php.ts';

const LIBRARIES = ['libphp-simplepie', 'php-geshi', 'php-phpseclib', 'php-random-compat'];
const SCRIPTS = ['libjs-jquery', 'libjs-jquery-cookie', 'libjs-jquery-ui'];

const PAGES = {
  start: `====== Team handbook ======\n\nStart with [[holidays]], [[expenses]] or the [[old_notes|old notes]]. The [[kitchen]] has no page yet.\n`,
  holidays: `====== Holidays ======\n\n===== Allowance =====\n\nEveryone has 25 days.\n\n===== Booking =====\n\nAsk your manager.\n\n===== Sickness =====\n\nCall before ten.\n`,
  expenses: `====== Expenses ======\n\nKeep every receipt.\n\n^ Item ^ Limit ^\n| Lunch | 15 |\n| Hotel | 120 |\n`,
  old_notes: `====== Old notes ======\n\nThe fax machine is upstairs.\n`,
};

export default {
  versions: ['2022-07-31'],
  async start(version, dataDir) {
    const root = await fromDebian(`dokuwiki-${version}`, ['dokuwiki', ...LIBRARIES, ...SCRIPTS]);
    const wiki = path.join(dataDir, 'wiki');
    await assemble(root, wiki);
    await seed(wiki);
    const php = await phpIn(dataDir);
    await php.run(path.join(wiki, 'bin/indexer.php'));
    const { url, stop } = await php.serve(wiki);
    return { sites: [{ url }], facts: () => factsOf(wiki), stop };
  },
} satisfies Program;

/** Debian spreads DokuWiki over /usr, /etc and /var. This puts it back into one folder, as its makers ship it. */
async function assemble(root: string, wiki: string): Promise<void> {
  const parts = { 'usr/share/dokuwiki': '', 'var/lib/dokuwiki': '', 'etc/dokuwiki': 'conf' };
  const filter = async (file: string): Promise<boolean> => !(await fs.lstat(file)).isSymbolicLink();
  for (const [from, to] of Object.entries(parts))
    await fs.cp(path.join(root, from), path.join(wiki, to), { recursive: true, filter });
  await fs.rm(path.join(wiki, 'inc/preload.php'));
  for (const file of await glob(['lib/exe/*.php', 'vendor/composer/*.php'], { cwd: wiki, absolute: true }))
    await fs.writeFile(file, (await fs.readFile(file, 'utf8')).replaceAll("'/usr/share/", `'${root}/usr/share/`));
}

async function seed(wiki: string): Promise<void> {
  const hash = createHash('md5').update(ACCOUNT.password).digest('hex');
  const settings = {
    title: 'Handbook',
    savedir: './data',
    useacl: 1,
    superuser: '@admin',
    updatecheck: 0,
    dnslookups: 0,
    license: '',
  };
  const files = {
    'conf/local.php': `<?php\n${Object.entries(settings)
      .map(([key, value]) => `$conf['${key}'] = '${value}';\n`)
      .join('')}`,
    'conf/acl.auth.php': '*\t@ALL\t1\n*\t@user\t8\n',
    'conf/users.auth.php': [
      `${ACCOUNT.name}:${hash}:Test User:${ACCOUNT.email}:admin,user\n`,
      ...['ada', 'ben', 'cleo'].map((name) => `${name}:${hash}:${name.toUpperCase()} Smith:${name}@example.com:user\n`),
    ].join(''),
    ...Object.fromEntries(Object.entries(PAGES).map(([name, text]) => [`data/pages/${name}.txt`, text])),
  };
  for (const [file, text] of Object.entries(files)) await fs.writeFile(path.join(wiki, file), text);
}

async function factsOf(wiki: string): Promise<Fact[]> {
  const read = (file: string): Promise<string> => fs.readFile(path.join(wiki, file), 'utf8').catch(() => '');
  const page = async (name: string): Promise<string> => (await read(`data/pages/${name}.txt`)).trim();
  /** The kind of a page's last change (C for created, e for a minor edit), and its summary. */
  const lastChange = async (name: string): Promise<unknown[]> => {
    const fields = (await read(`data/meta/${name}.changes`)).trim().split('\n').at(-1)?.split('\t');
    return [fields?.[2], fields?.[5]];
  };
  const users = (await read('conf/users.auth.php')).split('\n').map((line) => line.split(':'));
  const user = (name: string): string[] | undefined => users.find(([login]) => login === name)?.slice(2, 4);
  const settings = await read('conf/local.php');
  const setting = (key: string): string | undefined => new RegExp(`'${key}'] = '?([^';]*)`).exec(settings)?.[1];
  const holidays = await page('holidays');
  const sections = ['25 days', 'your manager', 'Use the calendar', 'before ten'].map((text) => holidays.includes(text));
  return [
    fact(
      'the new page',
      ['create-page'],
      [await page('kitchen'), await lastChange('kitchen')],
      ['Wash your own cup', ['C', 'First rule']],
    ),
    fact(
      'the changed section',
      ['edit-section'],
      [sections, await lastChange('holidays')],
      [
        [true, false, true, true],
        ['e', '[Booking] '],
      ],
    ),
    fact(
      'the other pages',
      [],
      [await page('start'), await page('expenses')],
      [PAGES.start.trim(), PAGES.expenses.trim()],
    ),
    fact('the new user', ['add-user'], user('dora'), ['Dora Maar', 'dora@example.com']),
    fact('the deleted user', ['delete-user'], user('ben'), undefined),
    fact('the other users', [], [user('ada')?.[0], user('cleo')?.[0]], ['ADA Smith', 'CLEO Smith']),
    fact('the profile', ['profile'], user(ACCOUNT.name), ['Tess Tester', ACCOUNT.email]),
    fact('the settings', ['configure'], [setting('title'), setting('toptoclevel')], ['Staff handbook', '2']),
  ];
}
