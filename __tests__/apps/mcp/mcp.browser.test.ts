import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { parse } from 'yaml';
import { start, tracewire, workspace } from '../../support/cli.ts';
import { connect } from '../../support/mcp.ts';
import { serve } from '../../support/site.ts';
import { APP, freeUrl, livingIn, pidsIn } from '../../support/web-server.ts';

const read = (dir, file) => fs.readFileSync(path.join(dir, file), 'utf8');
const worked = (text) => ({ isError: false, text: expect.stringContaining(text) });
const refused = (text) => ({ isError: true, text: expect.stringContaining(text) });

describe('one agent in one project', () => {
  const PIN = 'violet-anchor-4821';
  const OLD = `env:
  PIN: \${PIN}
cases:
  - id: greet
    steps:
      - Open / # the start
      - Click 'Enrol'
      - Expect 'Joined'
`;
  let [site, other, allowed, dir, outside, agent] = [];
  const call = (name, input) => agent.call(name, input);
  const act = (sentence) => call('do', { sentence });

  beforeAll(async () => {
    other = await serve({ '/': 'Elsewhere' });
    allowed = await serve({ '/': 'Partner' });
    site = await serve({
      '/': `<title>Club</title><p id=out></p><label>Code <input oninput="out.textContent = 'Got ' + value"></label>
        <script>if (localStorage.joined) document.write('Member'); else document.write('Guest')</script>
        <button onclick="localStorage.joined = 1; out.textContent = 'Joined'">Join</button>
        <label>Photo <input type=file></label> <a href="${other.url}">Away</a> <a href="/hop">Hop</a>
        <a href="${other.url}" target=_blank>Popup</a> <a href="${allowed.url}">Partner</a>`,
      '/framed': `Framed <iframe src="${other.url}"></iframe>`,
      '/hop': (_, response) => response.writeHead(302, { location: other.url }).end(),
    });
    outside = workspace({ 'a.tripwire.yaml': 'cases: [{ id: a, steps: [Open /] }]' });
    dir = workspace({ 'tests/old.tripwire.yaml': `base_url: ${site.url}\n${OLD}`, 'photo.txt': 'x', '.env': 'A=1' });
    fs.symlinkSync(outside, path.join(dir, 'link'));
    agent = await connect(dir, ['--allow-origin', allowed.url, '--timeout', '3'], {
      PIN,
      UNDECLARED: 'not-for-agents',
    });
  });
  afterAll(async () => {
    await agent?.client.close();
    for (const server of [site, other, allowed]) server.close();
  });

  test('saves only what worked, as cases that pass together, and mends a step in place', async () => {
    const { tools } = await agent.client.listTools();
    expect(tools.map(({ name }) => name).join(' ')).toBe('open controls do screenshot save_case check run');
    expect(await act('Click Join')).toMatchObject(refused('call open first'));
    expect(await call('open', { url: 'about:blank' })).toMatchObject(refused('expected an http or https address'));

    const file = 'tests/new.tripwire.yaml';
    const [opened, miss, joined] = await Promise.all([
      call('open', { url: site.url }),
      act('Click Joim'),
      act('Click Join'),
    ]);
    expect(opened.text).toMatch(/<page-data-\w+>.*title: Club.*button: Click 'Join'.*<\/page-data-\w+>$/s);
    expect(miss).toMatchObject(refused("Click 'Join'"));
    expect(joined).toMatchObject(worked('new text:\n  Joined'));
    expect(await call('save_case', { file, title: 'Join' })).toMatchObject(worked(`Saved ${file}:join with 2 steps`));

    await call('open', { url: '/' });
    await act("Expect 'Guest'");
    expect(await act('Type ${PIN} into Code')).toMatchObject(worked('Got [redacted]'));
    expect(await act('Type ${UNDECLARED} into Code')).toMatchObject(refused('${UNDECLARED} has no value'));
    expect((await call('controls', { filter: 'photo' })).text).toMatch(/\n {2}\w+: Upload .*Photo.*\n<\//);
    await act("Upload 'photo.txt' to Photo");
    expect((await call('screenshot')).image).toMatchObject({ type: 'image', data: expect.stringMatching(/^iVBOR/) });
    await call('save_case', { file, title: 'Guest' });
    expect(parse(read(dir, file)).cases.map(({ steps }) => steps)).toEqual([
      ['Open /', 'Click Join'],
      ['Open /', "Expect 'Guest'", 'Type ${PIN} into Code', "Upload '../photo.txt' to Photo"],
    ]);

    const old = 'tests/old.tripwire.yaml';
    expect(await call('open', { after: `${old}:greet` })).toMatchObject(worked("stopped at line 8: Click 'Enrol'"));
    await act("Click 'Join'");
    expect(await call('save_case', { file: old, title: 'greet', replace: true })).toMatchObject(worked('step 2'));
    expect(read(dir, old)).toBe(`base_url: ${site.url}\n${OLD.replace('Enrol', 'Join')}`);
    expect(await call('check', { suites: file })).toMatchObject(worked('valid, 2 cases, none needs a model'));
    expect(await call('run')).toMatchObject(worked('3 passed, 0 failed, 0 broken'));
  });

  test('keeps the browser on the allowed origins, and the session usable', async () => {
    expect(await call('open', { url: `${site.url}/framed` })).toMatchObject(worked(`blocked: a frame at ${other.url}`));
    await act('Open /');
    expect(await call('open', { url: other.url })).toMatchObject(refused('is not an allowed origin'));
    expect(await call('open', { url: '/hop' })).toMatchObject(refused(`blocked: a page at ${other.url}`));
    for (const sentence of [
      `Open ${other.url}`,
      'Click Away',
      'Click Hop',
      'Click Popup',
      '{ request: { url: /hop } }',
    ])
      expect(await act(sentence), sentence).toMatchObject(refused(`at ${other.url}, which is not an allowed origin`));
    for (const file of [path.join(outside, 'a.tripwire.yaml'), 'link/a.tripwire.yaml', '.env'])
      expect(await act(`Upload '${file}' to Photo`), file).toMatchObject(refused('outside the working directory'));
    expect(await act('Click Partner')).toMatchObject(worked(`page: ${allowed.url}`));
    expect(await act("Expect 'Partner'")).toMatchObject(worked('3 steps kept'));

    const later = `base_url: ${site.url}\norigins: [${other.url}]\ncases: [{ id: a, steps: [Open /hop] }]`;
    fs.writeFileSync(path.join(dir, 'later.tripwire.yaml'), later);
    const ran = await call('run', { suites: ['later.tripwire.yaml'] });
    expect(ran).toMatchObject(refused(`blocked: a page at ${other.url}`));
    expect(ran.text).toMatch(/broken: later.tripwire.yaml:a\n {2}step at line 3: Open \/hop\n.*\n {2}observed: /);
    expect(other.requests).toEqual([]);
    expect(fs.existsSync(path.join(dir, '.tracewire'))).toBe(false);
  });

  test('reads and writes only suites under the working directory, and only declared variables', async () => {
    fs.symlinkSync(path.join(outside, 'none.tripwire.yaml'), path.join(dir, 'dangling.tripwire.yaml'));
    const beside = path.relative(dir, outside);
    for (const file of [`${beside}/b`, `${outside}/b`, 'link/b', 'dangling'].map((name) => `${name}.tripwire.yaml`))
      expect(await call('save_case', { file, title: 'B' }), file).toMatchObject(refused('under the working directory'));
    for (const file of ['photo.txt', 'compose.yaml', '.github/workflows/b.tripwire.yaml'])
      expect(await call('save_case', { file, title: 'B' }), file).toMatchObject(refused('use a name such as'));
    expect(fs.readdirSync(outside)).toEqual(['a.tripwire.yaml']);

    const cases = `base_url: ${site.url}\ncases: [{ id: a, steps: [Open /] }]`;
    fs.writeFileSync(path.join(dir, 'setup.yaml'), `setup: link/a.tripwire.yaml\n${cases}`);
    fs.writeFileSync(path.join(dir, 'vars.yaml'), `vars: { a: "\${UNDECLARED}" }\n${cases}`);
    for (const suites of [outside, 'link', `${beside}/*.yaml`, '*/a.tripwire.yaml', 'setup.yaml', '.env'])
      expect(await call('check', { suites }), suites).toMatchObject(refused('under the working directory'));
    expect(await call('open', { after: 'link/a.tripwire.yaml:a' })).toMatchObject(
      refused('under the working directory'),
    );
    expect(await call('run', { suites: 'vars.yaml' })).toMatchObject(refused('declared when the server started'));
  });
});

test("uses the project's app, sentences and plug-ins, and ends the app with the client", async () => {
  const url = await freeUrl();
  const dir = workspace({
    'app.cjs': APP,
    'tracewire.config.yaml': `web_server: { command: node app.cjs ${url}, url: ${url} }\nplugins: [p.mjs]\nuse: [own.yaml]`,
    'own.yaml': "define:\n  See the start:\n    - Shout\n    - Expect 'Started'",
    'p.mjs':
      "console.log('loaded'); export default { sentences: { Shout: () => { process.stdout.write('shouted'); } } };",
  });
  const { client, call, output } = await connect(dir);
  expect(await call('open')).toMatchObject(worked('Started'));
  expect(await call('do', { sentence: 'See the start' })).toMatchObject(worked('passed'));
  await client.close();
  expect(output).toEqual({ stderr: 'loaded\nshouted', errors: [] });
  expect(pidsIn(dir)).toHaveLength(3);
  await expect.poll(() => livingIn(dir)).toEqual([]);
});

test('answers a client of the 2024 protocol, and exits when its input ends', async () => {
  const { child, finished } = start(workspace(), ['mcp']);
  const params = { protocolVersion: '2024-11-05', capabilities: {}, clientInfo: { name: 'old', version: '1' } };
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`);
  await once(child.stdout, 'data');
  child.stdin.end();
  const { code, stdout } = await finished;
  expect(JSON.parse(stdout).result).toMatchObject({ protocolVersion: '2024-11-05', instructions: expect.any(String) });
  expect(code).toBe(0);
});

test('the notices cover the SDK and the packages inside it', () => {
  const notices = read(inject('home'), 'dist/THIRD-PARTY-NOTICES.txt');
  for (const name of ['@modelcontextprotocol/server', 'ajv-formats', 'fast-uri'])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
});

test('init --mcp adds to what the editors have, once, and writes nothing if a file is broken', async () => {
  const theirs = '"db": { "command": "db" } // ours\n  }\n}\n';
  const dir = workspace({
    '.vscode/mcp.json': `{\n  // Team\n  "servers": {\n    ${theirs}`,
    'AGENTS.md': '# Rules\n',
  });
  await tracewire(dir, ['init', '--mcp']);
  expect(JSON.parse(read(dir, '.mcp.json')).mcpServers.tracewire.args).toEqual(['--no-install', 'tracewire', 'mcp']);
  expect(read(dir, '.vscode/mcp.json')).toMatch(/\/\/ Team.*"tracewire": .*"db": .*"command": "db".*\/\/ ours/s);
  expect(read(dir, 'AGENTS.md')).toMatch(/^# Rules\n\n## Browser tests with Tracewire/);
  expect(fs.readdirSync(dir).sort()).toEqual(['.mcp.json', '.vscode', 'AGENTS.md']);
  expect((await tracewire(dir, ['init', '--mcp'])).stdout.match(/^Kept/gm)).toHaveLength(3);

  const broken = workspace({ '.cursor/mcp.json': '{\n"mcpServers": {' });
  expect(await tracewire(broken, ['init', '--mcp'])).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('.cursor/mcp.json:2:'),
  });
  expect(fs.readdirSync(broken)).toEqual(['.cursor']);
});
