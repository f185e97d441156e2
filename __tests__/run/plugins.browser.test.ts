import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';
import { answer, FAILING, inOneRun, PASSING, statuses } from '../support/suite.ts';

const CONFIG = { 'tracewire.config.yaml': 'plugins: [plugin.mjs]' };
const PLUGIN = `import fs from 'node:fs/promises'; setInterval(() => {}, 1000);
export default {
  sentences: {
    'Misuse a value': ({ args }) => args.none.length,
    'Leak {text}': ({ args }) => { throw new Error('it was ' + args.text); },
    'Seed {count} orders': async ({ page, args, variables }) => {
      await page.evaluate((url) => void fetch(url).then(() => document.body.append('Seeded')), '/seed?' + args.count + variables.shop);
      return { order: 17, from: new URL(page.url()).pathname };
    },
    'Close the tab': ({ page }) => page.close(),
    'Make a token': () => ({ token: 'tok-' + 'generated' }),
    'Call the broken service': async ({ page }) => void (await page.evaluate(() => fetch('/broken', { method: 'POST' }).then(() => 0))),
    'The body has {text}': async ({ page, args }) => {
      if (!(await page.innerText('body')).includes(args.text)) throw new Error('no ' + args.text);
    },
    'The banner is up': ({ page }) => page.locator('#banner').isVisible(),
    'Forget to await': () => void fs.readFile('none.txt'),
    'Keep going': async ({ page }) => {
      for (;;) await page.request.get('/tick').catch(() => {}), await new Promise((done) => setTimeout(done, 20));
    },
  },
  healers: [
    () => undefined,
    ({ page, sentence }) => {
      if (sentence.includes('Crash')) throw new RangeError('no luck');
      return sentence.includes('Hang') ? new Promise(() => {}) : page.locator('[data-pick]');
    },
  ],
};`;
const button = (name) => `<button data-pick onclick="fetch('/clicked')"><b>${name}</b></button>`;
const urls = ({ site }) => site.requests.map(({ url }) => url);
const failureOf = (run, id) => run.cases[id].failures[0];

describe('plug-ins', () => {
  const testSuite = inOneRun({ args: [...FAILING, '--workers', '12'], files: { ...CONFIG, 'plugin.mjs': PLUGIN } });

  testSuite(
    'a sentence gets the page, arguments and variables, and later steps get its values and wait for its requests',
    {
      id: 'seed',
      routes: { '/': '<p>Shop</p>', '/seed': (_, response) => setTimeout(() => response.end(), 300), '/17': 'Order' },
      suite: {
        vars: { shop: 'acme' },
        cases: [
          { id: 'seed', steps: ['Seed 3 orders'], expect: ['The body has Seeded', "'Shop' is shown"] },
          { id: 'use', depends_on: ['seed'], steps: ['Forget to await', 'Open ${from}${order}'] },
          { id: 'unset', depends_on: ['seed'], steps: ['Open /${other}'] },
        ],
      },
    },
    (run) => {
      expect(statuses(run)).toEqual({ seed: 'passed', use: 'passed', unset: 'broken' });
      expect(urls(run)).toEqual(expect.arrayContaining(['/seed?3acme', '/17']));
      expect(run.cases.seed.steps[0].notes).toEqual(['run by the plug-in plugin.mjs']);
      expect(failureOf(run, 'unset').observed).toBe('${other} has no value, because no capture or plug-in has set it');
      expect(run.report.warnings).toEqual([
        expect.stringMatching(/^outside any awaited call, the plug-in plugin.mjs.* threw: ENOENT/),
      ]);
    },
  );

  testSuite(
    'a throw breaks a step and fails an assertion, with the line and without secrets',
    {
      id: 'throws',
      routes: { '/': '<p>Shop</p>', '/broken': answer(500) },
      suite: {
        cases: [
          { id: 'bug', steps: ['Misuse a value'] },
          { id: 'secret', steps: [{ do: 'Make a token', secret: true }, 'Leak ${token}'] },
          { id: 'boolean', steps: ['Open /'], expect: ['The banner is up'] },
          { id: 'check', steps: ['Call the broken service'], expect: ['The body has Done'] },
        ],
      },
    },
    (run) => {
      expect(statuses(run)).toEqual({ bug: 'broken', secret: 'broken', boolean: 'broken', check: 'failed' });
      expect(failureOf(run, 'bug').observed).toMatch(/^the plug-in plugin.mjs:4 threw: TypeError: Cannot read/);
      expect(run.report.run.internal_error).toBeUndefined();
      expect(failureOf(run, 'secret').observed).toMatch(/^the plug-in plugin.mjs:5 threw: it was /);
      expect(JSON.stringify(run.report) + run.stdout).not.toContain('tok-generated');
      expect(failureOf(run, 'boolean').observed).toBe('the plug-in plugin.mjs returned false');
      expect(failureOf(run, 'check')).toMatchObject({
        class: 'server_error',
        observed: expect.stringMatching(/no Done$/),
      });
    },
  );

  testSuite(
    'code that runs past its time cannot act on the next case',
    {
      id: 'hangs',
      routes: { '/': '<p>Shop</p>', '/tick': answer(200), '/next': '<p>Next</p>' },
      suite: {
        cases: [
          { id: 'hang', steps: ['Open /', { do: 'Keep going', timeout: 2 }] },
          { id: 'next', steps: ['Open /next', 'Wait 0.3 seconds'] },
        ],
      },
    },
    (run) => {
      expect(statuses(run)).toEqual({ hang: 'broken', next: 'passed' });
      expect(failureOf(run, 'hang').observed).toMatch(/^the plug-in plugin.mjs did not finish within/);
      expect(urls(run)).toContain('/tick');
      expect(urls(run).lastIndexOf('/tick')).toBeLessThan(urls(run).indexOf('/next'));
    },
  );

  testSuite(
    'after_each still sends its requests when the tab is gone',
    {
      id: 'gone',
      routes: { '/': '<p>Shop</p>', '/reset': answer(200) },
      suite: {
        after_each: [{ request: { url: '/reset', method: 'POST' } }],
        cases: [{ id: 'gone', steps: ['Close the tab'], expect: ["'Shop' is shown"] }],
      },
    },
    (run) => {
      expect(run.cases.gone.failures).toHaveLength(1);
      expect(run.cases.gone.steps.at(-1)).toMatchObject({ hook: 'after_each', status: 'passed' });
      expect(urls(run)).toContain('/reset');
    },
  );

  const refused = {
    harmful: ["Click 'Save'", button('Delete'), "plugin.mjs picked button 'Delete', but"],
    several: ["Click 'Save'", button('Keep') + button('Store'), 'matches 2 visible elements'],
    row: [
      "Click 'Edit' in the row for Ann",
      `<table><tr><td>Ann<td>Locked<tr><td>Bob<td>${button('Edit')}</table>`,
      'not of the kind, or in the place',
    ],
    throws: ["Click 'Crash'", button('Go'), /plugin.mjs:\d+ threw: RangeError: no luck/],
    hangs: ["Click 'Hang'", button('Go'), 'plugin.mjs did not finish within'],
  };
  for (const [id, [step, page, reason]] of Object.entries(refused))
    testSuite(
      `a healer stops the step: ${id}`,
      { id: `healer-${id}`, routes: { '/': page }, suite: { cases: [{ id, steps: [step] }] } },
      (run) => {
        expect(run.cases[id].status).toBe('broken');
        expect(`${failureOf(run, id).observed} ${failureOf(run, id).hint}`).toMatch(reason);
        expect(urls(run)).not.toContain('/clicked');
      },
    );
});

test('a healer is told what was remembered, and --update rewords its heal', async () => {
  const routes = { '/': '<button id="old">Save</button>', '/clicked': answer(200) };
  const site = await serve(routes);
  const dir = workspace({
    ...CONFIG,
    'plugin.mjs': `export default { healers: [({ page, sentence, remembered }) => {
      console.log(JSON.stringify({ sentence, remembered }));
      return page.locator('b');
    }] };`,
    'app.tripwire.yaml': "cases:\n  - id: save\n    steps:\n      - Click 'Save'\n",
  });
  const run = (...args) => tracewire(dir, ['run', '.', '--base-url', site.url, ...PASSING, ...args]);
  await run();
  routes['/'] = `<div>${button('Keep')}</div>`;
  const unhealed = await run('--no-heal', '--timeout', '2');
  const { report, stdout } = await run('--update');
  site.close();
  expect(unhealed.report.totals.broken).toBe(1);
  expect(unhealed.stdout).not.toContain('"sentence"');
  const remembered = { role: 'button', name: 'Save', tag: 'button', id: 'old' };
  expect(stdout).toContain(JSON.stringify({ sentence: "Click 'Save'", remembered }));
  expect(report.suites[0].cases[0].steps[0]).toMatchObject({
    status: 'passed',
    resolved_by: 'plugin',
    heals: [{ old: "button 'Save'", new: "button 'Keep'", evidence: ['picked by the plug-in plugin.mjs'] }],
  });
  expect(fs.readFileSync(path.join(dir, 'app.tripwire.yaml'), 'utf8')).toContain("Click 'Keep'");
});

test.each([
  ['export default {\n  sentences: {,\n};', 'plugin.mjs:2: the plug-in cannot be loaded: Unexpected token'],
  [
    "setInterval(() => {}, 1000);\n\nthrow new Error('no database');",
    'plugin.mjs:3: the plug-in cannot be loaded: no database',
  ],
])('a plug-in that cannot be loaded is an error with its line: %#', async (text, message) => {
  const dir = workspace({ ...CONFIG, 'plugin.mjs': text, 'app.tripwire.yaml': 'cases: [{ id: a, steps: [Open /] }]' });
  expect(await tracewire(dir, ['run', '.', '--base-url', 'http://127.0.0.1:1'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining(message),
  });
});

test("a bug report's steps reach no plug-in and no own sentence", async () => {
  const site = await serve({ '/': '<p>Shop</p>' });
  const dir = workspace({
    'tracewire.config.yaml': 'plugins: [plugin.mjs]\nuse: [own.yaml]',
    'own.yaml': 'define:\n  Open {path}: [Open /own]',
    'plugin.mjs': `const reach = async ({ page }) => void (await page.request.get('/plugin'));
      export default { sentences: { "Click {name}": reach }, healers: [reach] };`,
    'bug.md': "Steps to reproduce:\n1. Open /\n2. Click 'Wipe'\n\nExpected: 'Done' is shown\nActual: 'Oops' is shown\n",
  });
  const { stdout, stderr } = await tracewire(dir, ['reproduce', 'bug.md', '--base-url', site.url, '--timeout', '2']);
  site.close();
  expect(stdout + stderr).toContain('Wipe');
  expect(urls({ site })).toContain('/');
  expect(urls({ site }).filter((url) => /own|plugin/.test(url))).toEqual([]);
});

test('a plug-in that ends the process does not leave a passed run', async () => {
  const dir = workspace({
    ...CONFIG,
    'plugin.mjs': 'process.exit(0);',
    'a.yaml': 'cases: [{ id: a, steps: [Reload] }]',
  });
  const { code, stderr } = await tracewire(dir, ['run', 'a.yaml', '--base-url', 'http://127.0.0.1:1']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('plugin.mjs called process.exit()')]);
});
