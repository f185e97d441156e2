import fs from 'node:fs/promises';
import path from 'node:path';
import { ACCOUNT, type Program } from '../app.ts';
import { copyApp, fromDebianWithDependencies, librariesIn } from '../debian.ts';
import { freePort, LOOPBACK } from '../http.ts';
import { cleanEnv, run, startServer } from '../process.ts';
import { factsOf } from './redmine-facts.ts';

const SITE = path.resolve(import.meta.dirname, '../redmine-site');
const SETTINGS = 'additional_environment.rb';
const PACKAGES = [
  'redmine',
  'redmine-sqlite',
  'ruby3.1',
  'libruby3.1',
  'ruby-webrick',
  'libjs-jquery',
  'libjs-jquery-ui',
];

/** Debian's Ruby looks under /usr, so each of its search paths is given again inside the unpacked root. */
function rubyEnv(root: string): NodeJS.ProcessEnv {
  const native = librariesIn(root);
  const [ruby, gems] = [path.join(root, 'usr/lib/ruby'), path.join(root, 'usr/share/rubygems-integration')];
  const libraries = [
    `${ruby}/vendor_ruby`,
    `${native}/ruby/vendor_ruby/3.1.0`,
    `${ruby}/3.1.0`,
    `${native}/ruby/3.1.0`,
  ];
  return {
    LD_LIBRARY_PATH: native,
    RUBYLIB: libraries.join(':'),
    GEM_HOME: `${ruby}/gems/3.1.0`,
    GEM_PATH: [`${gems}/all`, `${gems}/3.1.0`, `${native}/rubygems-integration/3.1.0`].join(':'),
  };
}

export default {
  versions: ['5.0'],
  async start(version, dataDir) {
    const root = await fromDebianWithDependencies(`redmine-${version}`, PACKAGES);
    const app = path.join(dataDir, 'redmine');
    const instance = path.join(app, 'instances/default');
    await copyApp(path.join(root, 'usr/share/redmine'), app);
    for (const folder of ['config', 'log', 'tmp']) await fs.mkdir(path.join(instance, folder), { recursive: true });
    const database = { production: { adapter: 'sqlite3', database: path.join(dataDir, 'redmine.db'), timeout: 5000 } };
    await fs.writeFile(path.join(instance, 'config/database.yml'), JSON.stringify(database));
    await fs.writeFile(path.join(instance, 'config/secret_key.txt'), crypto.randomUUID());
    await fs.writeFile(path.join(app, 'Gemfile.local'), "gem 'sqlite3'\ngem 'webrick'\n");
    await fs.copyFile(path.join(SITE, SETTINGS), path.join(app, 'config', SETTINGS));
    const ruby = path.join(root, 'usr/bin/ruby3.1');
    const options = { cwd: app, env: cleanEnv({ ...rubyEnv(root), HOME: dataDir, RAILS_ENV: 'production' }) };
    const port = await freePort();
    const url = `http://${LOOPBACK}:${port}/`;
    await run(ruby, [path.join(SITE, 'seed.rb'), ACCOUNT.name, ACCOUNT.password, ACCOUNT.email], options);
    const stop = await startServer(ruby, [path.join(SITE, 'serve.rb'), LOOPBACK, `${port}`], options, url);
    const state = (): Promise<string> => run(ruby, [path.join(SITE, 'state.rb')], options);
    return { sites: [{ url }], facts: async () => factsOf(JSON.parse(await state())), stop };
  },
} satisfies Program;
