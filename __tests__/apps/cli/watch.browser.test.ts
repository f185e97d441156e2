import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { start, tracewire, workspace } from '../../support/cli.ts';
import { serve } from '../../support/site.ts';

const SUITE = `use: [../shared/common.yaml]
cases:
  - { id: one, steps: [Visit the first page] }
  - { id: two, steps: [Open /two] }
`;
const common = (address) => `define:\n  Visit the first page: [Open ${address}]`;

test('--watch reruns what changed, and goes on after a mistake', async () => {
  const dir = workspace({
    'tests/a.tripwire.yaml': SUITE,
    'shared/common.yaml': common('/one'),
    'tracewire.config.yaml': 'timeout: 5',
  });
  const save = (name, content) => {
    const file = path.join(dir, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(`${file}~`, content);
    fs.renameSync(`${file}~`, file);
  };
  const site = await serve({
    '/one': 'One',
    '/two': 'Two',
    '/three': 'Three',
    '/saves': (_, response) => {
      save('tests/more/b.tripwire.yaml', 'cases: [{ id: new, steps: [Open /missing] }]');
      response.writeHead(200, { 'content-type': 'text/html' }).end('Saved');
    },
  });
  const { child, output, finished } = start(dir, ['run', 'tests', '--watch', '--base-url', site.url, '--retries', '0']);
  onTestFinished(() => {
    child.kill();
    site.close();
  });
  /** The pages that were opened until the output had these words and waited again. */
  const until = async (words) => {
    await vi.waitFor(() => expect(output.stdout.split(words)[1]).toContain('Watching tests'), { timeout: 20_000 });
    output.stdout = '';
    const pages = site.requests.splice(0).map(({ url }) => url);
    return pages.filter((url) => url !== '/favicon.ico' && url !== '/');
  };

  expect(await until('2 passed')).toEqual(['/one', '/two']);
  save('tests/a.tripwire.yaml', 'cases: [');
  expect(await until('tests/a.tripwire.yaml:1: not valid YAML')).toEqual([]);
  save('tests/a.tripwire.yaml', `# Moved down\n${SUITE}`);
  expect(await until('No case has changed')).toEqual([]);
  save('shared/common.yaml', common('/three'));
  save('shared/common.yaml', common('/saves'));
  expect(await until('Not passing: b:new')).toEqual(['/saves', '/missing']);
  fs.rmSync(path.join(dir, 'tests/more'), { recursive: true });
  save('shared/common.yaml', common('/three'));
  save('tracewire.config.yaml', 'timeout: 6');
  expect(await until('tracewire.config.yaml has changed')).toEqual(['/three']);
  child.stdin.write('\n');
  expect(await until('Running all cases')).toEqual(['/three', '/two']);

  child.kill('SIGINT');
  expect(await finished).toMatchObject({ code: 0, stderr: '' });
  expect(fs.readdirSync(path.join(dir, '.tracewire'))).not.toContain('issues');
}, 90_000);

test.each([['--update'], ['--shard', '1/2']])('--watch refuses %s', async (...flag) => {
  const { code, stderr } = await tracewire(workspace(), ['run', '.', '--watch', ...flag]);
  expect([code, stderr]).toEqual([3, expect.stringContaining(`--watch cannot be used with ${flag[0]}`)]);
});
