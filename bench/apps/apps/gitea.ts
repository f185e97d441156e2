import fs from 'node:fs/promises';
import path from 'node:path';
import { ACCOUNT, type Program } from '../app.ts';
import { freePort, LOOPBACK } from '../http.ts';
import { fromCondaForge } from '../install.ts';
import { cleanEnv, run, startServer } from '../process.ts';
import { giteaConfig } from './gitea-config.ts';
import { apiAt, factsOf, seed } from './gitea-data.ts';

const NOBODY = 65534;

export default {
  versions: ['1.25'],
  async start(version, dataDir) {
    const bin = path.join(await fromCondaForge('gitea', version), 'bin');
    const port = await freePort();
    const url = `http://${LOOPBACK}:${port}/`;
    const config = path.join(dataDir, 'app.ini');
    await fs.writeFile(config, giteaConfig(port));
    // Gitea must not run as root, which a container's user often is.
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
    if (user) for (const file of [dataDir, config]) await fs.chown(file, user.uid, user.gid);
    const env = cleanEnv({ HOME: dataDir, PATH: [bin, '/usr/bin', '/bin'].join(path.delimiter) });
    const options = { ...user, cwd: dataDir, env };
    const place = ['--work-path', dataDir, '--config', config];
    const account = ['--username', ACCOUNT.name, '--password', ACCOUNT.password, '--email', ACCOUNT.email];
    await run('gitea', [...place, 'migrate'], options);
    await run('gitea', [...place, 'admin', 'user', 'create', ...account, '--must-change-password=false'], options);
    const stop = await startServer('gitea', [...place, 'web'], options, `${url}api/healthz`);
    const api = apiAt(url);
    await seed(api).catch(async (error: unknown) => {
      await stop();
      throw error;
    });
    return { sites: [{ url }], facts: () => factsOf(api), stop };
  },
} satisfies Program;
