import path from 'node:path';
import { type Fact, fact, type Program } from '../app.ts';
import { freePort, LOOPBACK } from '../http.ts';
import { fromPyPI } from '../install.ts';
import { cleanEnv, startServer } from '../process.ts';
import { readRecords } from '../records.ts';

const SCRIPT = path.resolve(import.meta.dirname, '../streamlit-site/app.py');

export default {
  versions: ['1.69.0'],
  async start(version, dataDir) {
    const command = path.join(await fromPyPI('streamlit', version), 'streamlit');
    const port = await freePort();
    const url = `http://${LOOPBACK}:${port}/`;
    const records = path.join(dataDir, 'records.jsonl');
    // With its address given, Streamlit does not look up the machine's public one.
    const flags = [
      `--server.address=${LOOPBACK}`,
      `--browser.serverAddress=${LOOPBACK}`,
      `--server.port=${port}`,
      '--server.headless=true',
      '--server.fileWatcherType=none',
      '--browser.gatherUsageStats=false',
    ];
    const options = { cwd: dataDir, env: cleanEnv({ HOME: dataDir, RECORDS: records }) };
    const stop = await startServer(command, ['run', SCRIPT, ...flags], options, `${url}_stcore/health`);
    return { sites: [{ url }], facts: async () => factsOf(await readRecords(records)), stop };
  },
} satisfies Program;

function factsOf(saved: (kind: string) => unknown[][]): Fact[] {
  return [
    fact('the claims', ['claim'], saved('claim'), [
      ['Train to Leeds', 'Travel', 48.5, '2031-03-09', 'Own money', true],
    ]),
    fact('the approvals', ['approve'], saved('approved'), [['Team lunch']]),
    fact('the rejections', ['reject'], saved('rejected'), [['Keyboard', 'Ask IT']]),
    fact('the settings', ['settings'], saved('settings'), [[['Design', 'Sales'], 120, true, 2]]),
    // Streamlit counts stars from zero.
    fact('the questions', ['question'], saved('question'), [['When is payday?', 3]]),
  ];
}
