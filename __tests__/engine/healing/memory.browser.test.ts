import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tracewire, workspace } from '../../support/cli.ts';
import { serve } from '../../support/site.ts';
import { PASSING } from '../../support/suite.ts';
import { memoryIn, runVersion } from '../../support/versions.ts';

test('memory holds no host, value or secret, is the same after each run, and is only a warning when damaged', async () => {
  const suite = {
    fixtures: { name: { gen: 'unique_name' } },
    env: { KEY: '${KEY}' },
    cases: ['damaged', 'newer'].map((id) => ({ id, steps: ['Open /?${name}', "Click 'Greet ${name}'"] })),
  };
  const page = `<h1>key-71abc</h1><script>document.write('<a href="' + location.origin + '/#who">Greet ' + location.search.slice(1) + '</a> <a href="#k">' + location.host + '</a>')</script>`;
  const dir = workspace({ 'app.yaml': JSON.stringify(suite) });
  const run = () => runVersion(dir, { '/': page }, { args: PASSING, env: { KEY: 'key-71abc' } });
  await run();
  const first = memoryIn(dir)['damaged.json'];
  expect(first).toContain('Greet ${name}');
  expect(first).not.toMatch(/127\.0|Tester|key-71abc/);

  fs.writeFileSync(path.join(dir, '.tracewire/memory/app/damaged.json'), `<<<<<<< HEAD\n${first}`);
  fs.writeFileSync(path.join(dir, '.tracewire/memory/app/newer.json'), '{"version": 2}');
  const { code, stdout } = await run();
  expect(code).toBe(0);
  expect(stdout).toMatch(/warning: .*damaged\.json is damaged/);
  expect(stdout).toMatch(/newer\.json is from a later release/);
  expect(memoryIn(dir)).toEqual({ 'damaged.json': first, 'newer.json': '{"version": 2}' });
});

test('a memory file of version 1 heals, and the Action annotates the heal', async () => {
  const target = {
    action: 'click',
    words: 'Save',
    found_as: 'Save',
    element: { tag: 'button', role: 'button', name: 'Save', id: 'keep' },
    shared: [],
    others: [],
  };
  const dir = workspace({
    'app.yaml': 'cases:\n  - id: a\n    steps: [Click Save]\n',
    '.tracewire/memory/app/a.json': JSON.stringify({ version: 1, steps: { 'click-save': { targets: [target] } } }),
  });
  const site = await serve({ '/': '<button id="keep">Store</button>' });
  const env = { INPUT_SUITE: 'app.yaml', 'INPUT_BASE-URL': site.url, 'INPUT_FILE-ISSUES': 'none' };
  const run = await tracewire(dir, [], { entry: 'action', env });
  site.close();
  expect(run.stdout).toContain("::notice title=Healed step,file=app.yaml,line=3::button 'Save' is now button 'Store'");
});
