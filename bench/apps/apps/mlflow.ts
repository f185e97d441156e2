import path from 'node:path';
import type { Program } from '../app.ts';
import { freePort, LOOPBACK } from '../http.ts';
import { fromPyPI } from '../install.ts';
import { cleanEnv, run, startServer } from '../process.ts';
import { factsOf } from './mlflow-facts.ts';

const SEED = path.resolve(import.meta.dirname, '../mlflow-site/seed.py');

export default {
  versions: ['3.19.0'],
  async start(version, dataDir) {
    const bin = await fromPyPI('mlflow', version);
    const python = path.join(bin, 'python');
    const store = `sqlite:///${path.join(dataDir, 'mlflow.db')}`;
    const env = cleanEnv({
      PATH: bin,
      HOME: dataDir,
      TMPDIR: dataDir,
      GIT_PYTHON_REFRESH: 'quiet',
      DO_NOT_TRACK: 'true',
      MLFLOW_DISABLE_TELEMETRY: 'true',
      MLFLOW_MODEL_CATALOG_URI: '',
      MLFLOW_SERVER_ENABLE_JOB_EXECUTION: 'false',
      // The settings that `mlflow server` gives to its workers.
      _MLFLOW_SERVER_FILE_STORE: store,
      _MLFLOW_SERVER_REGISTRY_STORE: store,
      _MLFLOW_SERVER_ARTIFACT_ROOT: path.join(dataDir, 'mlruns'),
    });
    const options = { cwd: dataDir, env };
    await run(python, [SEED, store], options);
    const port = await freePort();
    const url = `http://${LOOPBACK}:${port}/`;
    // The Flask app alone: `mlflow server` also starts an assistant, which calls Docker and the machine's coding agents.
    const server = ['-m', 'flask', '--app', 'mlflow.server:app', 'run', '--host', LOOPBACK, '--port', `${port}`];
    const stop = await startServer(python, server, options, `${url}health`);
    return { sites: [{ url }], facts: () => factsOf(url), stop };
  },
} satisfies Program;
