import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { freePort, LOOPBACK } from '../../bench/apps/http.ts';
import { fromCondaForge } from '../../bench/apps/install.ts';
import { cleanEnv, run, startServer } from '../../bench/apps/process.ts';

const NOBODY = 65534;

/** One node on loopback, with its data in a folder that `stop` deletes. */
export async function startOpenSearch(): Promise<{ url: string; stop: () => Promise<void> }> {
  const prefix = await fromCondaForge('opensearch', '3.5');
  const home = path.join(prefix, 'libexec/opensearch');
  const dir = await fs.mkdtemp(path.join(os.tmpdir(), 'tracewire-opensearch-'));
  const remove = (): Promise<void> => fs.rm(dir, { recursive: true, force: true });
  const config = path.join(dir, 'config');
  await fs.cp(path.join(home, 'config'), config, { recursive: true });
  // The usual options write a log of garbage collection into the installation.
  const jvmOptions = path.join(config, 'jvm.options');
  await fs.writeFile(jvmOptions, (await fs.readFile(jvmOptions, 'utf8')).replace(/^.*logs\/.*$/gm, ''));
  // It wants this folder, which the package leaves out since it is empty.
  await fs.mkdir(path.join(home, 'plugins'), { recursive: true });

  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) await run('chown', ['-R', `${NOBODY}:${NOBODY}`, dir]);

  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const settings = {
    'discovery.type': 'single-node',
    'network.host': LOOPBACK,
    'http.port': port,
    'transport.port': await freePort(),
    'path.data': path.join(dir, 'data'),
    'path.logs': path.join(dir, 'logs'),
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const env = cleanEnv({
    HOME: dir,
    OPENSEARCH_JAVA_HOME: path.join(prefix, 'lib/jvm'),
    OPENSEARCH_PATH_CONF: config,
    OPENSEARCH_TMPDIR: dir,
    // Starting fast matters more here than running fast.
    OPENSEARCH_JAVA_OPTS: '-Xms512m -Xmx512m -XX:TieredStopAtLevel=1',
  });
  const flags = Object.entries(settings).map(([name, value]) => `-E${name}=${value}`);
  try {
    const readyUrl = `${url}/_cluster/health?wait_for_status=yellow&timeout=1s`;
    const stop = await startServer(path.join(home, 'bin/opensearch'), flags, { ...user, cwd: dir, env }, readyUrl);
    return { url, stop: () => stop().then(remove) };
  } catch (error) {
    await remove();
    throw error;
  }
}
