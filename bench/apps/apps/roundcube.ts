import fs from 'node:fs/promises';
import path from 'node:path';
import { ACCOUNT, type Program } from '../app.ts';
import { copyApp, fromDebianWithDependencies, librariesIn } from '../debian.ts';
import { freePort, LOOPBACK } from '../http.ts';
import { fromPyPI } from '../install.ts';
import { cleanEnv, launch, run, startServer } from '../process.ts';
import { factsOf } from './roundcube-facts.ts';

const SITE = path.resolve(import.meta.dirname, '../roundcube-site');
const PHP = ['cli', 'common', 'intl', 'mbstring', 'sqlite3', 'xml'].map((name) => `php8.2-${name}`);
const PACKAGES = ['roundcube-core', 'roundcube-sqlite3', 'libjs-jquery', 'libjs-jquery-ui', 'libjs-bootstrap4', ...PHP];
const EXTENSIONS = ['ctype', 'dom', 'fileinfo', 'iconv', 'intl', 'mbstring', 'pdo', 'pdo_sqlite', 'xml'];

function phpFlags(root: string, app: string): string[] {
  const settings = [
    `extension_dir=${path.join(root, 'usr/lib/php/20220829')}`,
    ...EXTENSIONS.map((name) => `extension=${name}`),
    `include_path=.:${path.join(root, 'usr/share/php')}`,
    `auto_prepend_file=${path.join(SITE, 'install-path.php')}`,
    `sys_temp_dir=${path.join(app, 'temp')}`,
    'allow_url_fopen=0',
    'display_errors=0',
  ];
  return ['-n', ...settings.flatMap((setting) => ['-d', setting])];
}

export default {
  versions: ['1.6'],
  async start(version, dataDir) {
    const root = await fromDebianWithDependencies(`roundcube-${version}`, PACKAGES);
    const bin = await fromPyPI('pymap', '0.36.7');
    const app = path.join(dataDir, 'roundcube');
    await copyApp(path.join(root, 'usr/share/roundcube'), app);
    await copyApp(path.join(root, 'etc/roundcube'), path.join(app, 'config'));
    await fs.copyFile(path.join(SITE, 'config.inc.php'), path.join(app, 'config/config.inc.php'));
    for (const folder of ['logs', 'temp']) await fs.mkdir(path.join(app, folder));

    const [imapPort, smtpPort] = [`${await freePort()}`, `${await freePort()}`];
    const env = cleanEnv({
      LD_LIBRARY_PATH: librariesIn(root),
      MAIL_HOST: LOOPBACK,
      IMAP_PORT: imapPort,
      SMTP_PORT: smtpPort,
      MAIL_USER: ACCOUNT.name,
      MAIL_PASSWORD: ACCOUNT.password,
    });
    const options = { cwd: app, env };
    const python = path.join(bin, 'python');
    const script = (name: string): Promise<string> => run(python, ['-B', path.join(SITE, name)], options);
    const user = ['--demo-user', ACCOUNT.name, '--demo-password', ACCOUNT.password];
    const address = ['--host', LOOPBACK, '--port', imapPort, '--no-tls', '--no-service', 'managesieve'];
    const mail = [
      launch(python, [path.join(bin, 'pymap'), ...address, 'dict', ...user], options),
      launch(python, [path.join(SITE, 'smtp.py')], options),
    ];
    await script('seed.py');

    const web = `${LOOPBACK}:${await freePort()}`;
    const url = `http://${web}/`;
    const php = path.join(root, 'usr/bin/php8.2');
    const stopWeb = await startServer(php, [...phpFlags(root, app), '-S', web, '-t', app], options, url);
    return {
      sites: [{ url }],
      facts: async () => factsOf(JSON.parse(await script('state.py'))),
      async stop() {
        for (const { child } of mail) child.kill('SIGKILL');
        await Promise.all([stopWeb(), ...mail.map(({ ended }) => ended)]);
      },
    };
  },
} satisfies Program;
