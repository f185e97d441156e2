import fs from 'node:fs';
import readline from 'node:readline';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startShop } from '../../../examples/shop/shop.ts';
import { start, tracewire, workspace } from '../../support/cli.ts';
import { serve } from '../../support/site.ts';
import { PASSING } from '../../support/suite.ts';
import { freeUrl } from '../../support/web-server.ts';

const PAGE = `<h1>Order form</h1>
<label>Age <input type=number min=18></label><label>Password <input type=password></label>
<label>Country <select><option value="">Choose…<option>Germany<option>Peru</select></label>
<label><input type=radio> Express</label><label>Photo <input type=file></label>
<button disabled>Export</button><button onclick="confirm('Sure?')">Delete</button>
<iframe title=Pay srcdoc="<button>Pay now</button>"></iframe>
<div id=host></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '<button>Inside</button>'</script>
<table><tr style="cursor: pointer" onclick="out.textContent = 'Opened'"><td>INV-1<td>Acme</table><p id=out></p>`;
const LONG = `<table>${Array.from({ length: 150 }, (_, at) => `<tr><td>INV-${at}<td><button>Edit</button>`).join('')}`;
const SECRET = 'kettle-9-secret';

let shop = {};
let site = {};
beforeAll(async () => {
  shop = await startShop({ port: 0, bug: false, log: () => undefined });
  site = await serve({ '/': PAGE, '/long': LONG });
});
afterAll(() => Promise.all([shop.close(), site.close()]));

function piped(dir, args, lines) {
  const { child, finished } = start(dir, ['try', ...args]);
  child.stdin.end(lines);
  return finished;
}

test('sentences are answered in JSON, and what was saved passes, also after a case that stops', async () => {
  const dir = workspace({
    'me.png': 'x',
    'tracewire.config.yaml': `base_url: ${site.url}\nplugins: [plugin.mjs]`,
    'plugin.mjs': "export default { sentences: { 'Say hello': () => console.log('hello') } };",
    'old/a.yaml': 'cases:\n  - id: a\n    steps:\n      - Click INV-1 and click Exprss\n      - Click Delete\n',
  });
  const env = { PIN: SECRET };
  // A miss that waited for this time-out would outlast the test.
  const { child, finished } = start(dir, ['try', '--json', '--timeout', '900'], { env });
  const answers = readline.createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const say = async (line) => {
    child.stdin.write(`${line}\r\n\r\n`);
    return JSON.parse((await answers.next()).value);
  };

  const { controls } = await say('\ufeff?');
  const names = ['Age', 'Password', 'Country', 'Express', 'Photo', 'Delete', 'Inside', 'INV-1', 'Pay now'];
  expect(controls.map(({ name }) => name)).toEqual(names);
  expect(controls[2].sentence).toBe("Select 'Peru' from 'Country'");
  for (const { role, name, sentence } of controls)
    expect(await say(sentence), sentence).toMatchObject({ status: 'passed', elements: [{ role, name }] });

  for (const [line, status, hint] of [
    ['Click Delet', 'broken', "Click 'Delete'"],
    ['Click Export', 'broken', 'These work on this page:\n  '],
    ['Select Germny from Country', 'broken', "Select 'Germany' from 'Country'"],
    ['somehow get that expres thing going', 'broken', "Click 'Express'"],
    ['Say helo', 'broken', "Did you mean 'Say hello'"],
    ["Expect 'Order from'", 'failed', "Expect 'Order form'"],
    ['Click Inside and click Pay later', 'broken', "Click 'Pay now'"],
    ['Dismiss the dialog', 'broken', 'and dismiss the dialog'],
  ])
    expect(await say(line), line).toMatchObject({ status, hint: expect.stringContaining(hint) });

  for (const line of ['Say hello', 'Type ${PIN} into Password', 'Reload', ':undo', ':save tests/a.tripwire.yaml'])
    expect(await say(line), line).toMatchObject({ status: 'passed' });
  expect(await say(':sve')).toMatchObject({ status: 'broken', observed: expect.stringContaining("mean ':save'") });
  await say('Open /long');
  expect(await say('?')).toMatchObject({ cut: true });
  expect(await say('? inv-149')).toEqual({
    controls: [{ role: 'button', name: 'Edit', sentence: "Click 'Edit' in the row for 'INV-149'" }],
  });
  child.stdin.end();
  expect((await answers.next()).done).toBe(true);
  const { code, stdout, stderr } = await finished;
  const saved = fs.readFileSync(`${dir}/tests/a.tripwire.yaml`, 'utf8');
  expect(code).toBe(0);
  expect(stdout + stderr + saved).not.toContain(SECRET);
  expect(saved).toMatch(
    /'Pay now'\n +- Click Inside\n +- Say hello\n +- .*\$\{PIN\} into Password\n( +secret: true\n)?$/,
  );

  const lines = "Click Express\nExpect 'Opened'\n:save tests/b.tripwire.yaml";
  const mended = await piped(dir, ['--after', 'old/a.yaml:a'], lines);
  expect(mended.stdout).toContain("The case 'a' stops at old/a.yaml:4: Click INV-1 and click Exprss");
  const run = await tracewire(dir, ['run', 'tests', ...PASSING], { env });
  expect(run.report.totals, run.stdout).toMatchObject({ passed: 2, failed: 0, broken: 0 });
});

test("the manual's session goes as it is printed", async () => {
  const [, ...shown] = /```text\n(.*?)\n```/s.exec(fs.readFileSync('docs/try.md', 'utf8'))[1].split('\n');
  const typed = shown.filter((line) => line.startsWith('> '));
  const { stdout } = await piped(workspace(), [shop.url], typed.map((line) => line.slice(2)).join('\n'));
  expect(stdout.split('\n').filter((line) => shown.includes(line))).toEqual(
    shown.filter((line) => !typed.includes(line)),
  );
});

test('a bad address and an app that is down end with a reason', async () => {
  const down = await freeUrl();
  const [bad, refused] = await Promise.all(['shop', down].map((url) => piped(workspace(), [url, '--json'], '?')));
  expect(bad).toMatchObject({ code: 3, stdout: '', stderr: expect.stringContaining("'shop' is not an address") });
  expect(refused).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(down) });
});
