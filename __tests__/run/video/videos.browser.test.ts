import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { tracewire, workspace } from '../../support/cli.ts';
import { startDashboard, useBrowser } from '../../support/dashboard.ts';
import { failure, report, testCase } from '../../support/issues/filing.ts';
import { serve } from '../../support/site.ts';
import { answer, FAILING } from '../../support/suite.ts';

const open = useBrowser();
const SECRET = 'k7Qz-9731-xw42';
const LATE = 'late-5521-Zp90';
const SIZE = { width: 320, height: 240 };

const page = (colour, body = '') => `<body style="background: ${colour}">${body}`;
const FORM = `<label>Password <input type="password" id="pw"></label> <label>Note <input id="note"></label> <p id="out"></p>`;
/** Each shows the secret in another way, and most do so only for a moment. */
const GLIMPSES = {
  text: 'out.textContent = pw.value; setTimeout(() => out.remove(), 50)',
  value: "note.value = pw.value; setTimeout(() => { note.value = '' }, 50)",
  revealed: "pw.type = 'text'; setTimeout(() => pw.remove(), 50)",
  shadow: "out.attachShadow({ mode: 'closed' }).textContent = pw.value; setTimeout(() => out.remove(), 50)",
  popup: "open('').document.write(pw.value)",
  written:
    "const { contentDocument } = out.appendChild(document.createElement('iframe')); contentDocument.write(pw.value); setTimeout(() => out.remove(), 50)",
  frame: 'out.innerHTML = \'<iframe src=/secret onload="setTimeout(() => out.remove(), 50)"></iframe>\'',
};
const routes = {
  '/blue': page('blue'),
  '/red': page('red', '<a href="/lime" target="_blank">Next</a>'),
  '/lime': page('lime'),
  '/api/code': answer(200, JSON.stringify({ code: LATE })),
  '/secret': `<p>${SECRET}</p>`,
  '/late': `<p>Code: ${LATE}</p>`,
  '/form': `${FORM}<script>const glimpses = { ${Object.entries(GLIMPSES).map(([id, code]) => `${id}() { ${code} }`)} }</script>
    ${Object.keys(GLIMPSES)
      .map((id) => `<button onclick="glimpses.${id}()">${id}</button>`)
      .join('')}`,
};

/** It fails without waiting for the time-out. */
const FAIL = { request: { url: '/missing' } };
const TYPE = ['Open /form', 'Type ${TOKEN} into Password'];
const suite = (cases, more) =>
  JSON.stringify({
    viewport: `${SIZE.width}x${SIZE.height}`,
    env: { TOKEN: '${TOKEN}' },
    cases: Object.entries(cases).map(([id, steps]) => ({ id, steps })),
    ...more,
  });
const files = {
  'shared.tripwire.yaml': suite({
    passes: ['Open /blue', 'Wait 0.3 seconds'],
    tabs: ['Open /red', 'Wait 1 second', 'Click Next', 'Wait 0.3 seconds', FAIL],
  }),
  'masked.tripwire.yaml': suite(
    {
      password: [...TYPE, 'Wait 0.3 seconds', FAIL],
      twin: ['Open /form', `Type '${'o'.repeat(SECRET.length)}' into Password`, 'Wait 0.3 seconds', FAIL],
    },
    { isolation: 'case' },
  ),
  'shown.tripwire.yaml': suite(
    {
      plain: ['Open /form', 'Type ${TOKEN} into Note', 'Open /blue', FAIL],
      echoed: ['Open /secret', 'Open /blue', FAIL],
      ...Object.fromEntries(
        Object.keys(GLIMPSES).map((id) => [id, [...TYPE, `Click '${id}'`, 'Wait 0.3 seconds', FAIL]]),
      ),
    },
    { isolation: 'case' },
  ),
  'late.tripwire.yaml': suite({
    early: ['Open /late', FAIL],
    learns: [{ request: { url: '/api/code' }, capture: { name: 'code', json: 'code' }, secret: true }],
  }),
  'artifacts/videos/stale.webm': 'old',
  'artifacts/videos/mine.webm': 'not of a report',
};

/** Every frame as RGB bytes. */
function framesOf(file) {
  const args = ['-loglevel', 'error', '-i', file, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'];
  const all = execFileSync('ffmpeg', args, { maxBuffer: 2 ** 30 });
  const length = SIZE.width * SIZE.height * 3;
  return Array.from({ length: all.length / length }, (_, index) => all.subarray(index * length, (index + 1) * length));
}

function colourOf(frame) {
  const at = (200 * SIZE.width + 160) * 3;
  const bits = [...frame.subarray(at, at + 3)].map((value) => Number(value > 128)).join('');
  return { '100': 'red', '010': 'lime', '001': 'blue', '111': 'white' }[bits];
}

let run = {};
let site = {};
const videoOf = (id) => path.join(run.dir, 'artifacts', run.cases[id].evidence.video);

beforeAll(async () => {
  site = await serve(routes);
  const evidence = { requests: [], console_errors: [], page_errors: [], video: 'videos/stale.webm' };
  const dir = workspace({
    ...files,
    'artifacts/report.json': JSON.stringify(report({ cases: [testCase([failure()], { evidence })] })),
  });
  run = await tracewire(
    dir,
    ['run', '.', '--base-url', site.url, '--video', ...FAILING, '--timeout', '15', '--workers', '3'],
    { env: { TOKEN: SECRET } },
  );
  expect(run.stderr).toBe('');
  return site.close;
});

test('a video shows the failing case alone, in its own time, through a new tab, and holds its last frame', () => {
  const colours = framesOf(videoOf('tabs')).map(colourOf);
  const count = (colour) => colours.filter((other) => other === colour).length;

  expect(run.cases.passes.evidence).toBeUndefined();
  expect([...new Set(colours)].filter((colour) => colour !== 'white')).toEqual(['red', 'lime']);
  expect(count('red')).toBeGreaterThanOrEqual(5);
  expect(count('lime')).toBeGreaterThanOrEqual(20);
  expect(run.stdout).toContain(run.cases.tabs.evidence.video);
});

test('a masked password looks in every frame as any other password does', () => {
  const differing = (one, other) => one.filter((value, at) => Math.abs(value - other[at]) > 100).length / 3;
  const [frames, twins] = ['password', 'twin'].map((id) => framesOf(videoOf(id)));
  const blank = Buffer.alloc(frames[0].length, 255);

  expect(differing(frames.at(-1), blank)).toBeGreaterThan(500);
  // The caret is all that may differ. The secret in letters would be several times as many pixels.
  for (const frame of frames.slice(-25)) expect(differing(frame, twins.at(-1))).toBeLessThan(40);
});

test.each([...['plain', 'echoed', ...Object.keys(GLIMPSES)].map((id) => `shown:${id}`), 'late:early'])(
  'a secret that could be seen leaves no video, and a reason: %s',
  (name) => {
    expect(run.cases[name.split(':')[1]].evidence.video).toBeUndefined();
    expect(run.report.warnings).toContainEqual(expect.stringContaining(`no video of ${name} is kept: a secret was`));
  },
);

test("the output folder has this run's videos, and none of the report that it replaced", () => {
  const kept = ['tabs', 'password', 'twin'].map((id) => path.basename(videoOf(id)));
  expect(fs.readdirSync(path.join(run.dir, 'artifacts/videos')).sort()).toEqual([...kept, 'mine.webm'].sort());
});

async function expectToPlay(page) {
  const video = page.locator('video').first();
  await video.evaluate((element) => element.play());
  await expect.poll(() => video.evaluate((element) => element.currentTime), { timeout: 10_000 }).toBeGreaterThan(0);
  expect(await video.evaluate((element) => element.seekable.end(0))).toBeGreaterThan(1);
}

test('report.html plays a video on its own, also after a merge, and so does the dashboard', async () => {
  const { get, url } = await startDashboard(run.dir);
  const merged = workspace();
  await tracewire(merged, ['file', path.join(run.dir, 'artifacts'), '--file-issues', 'none']);
  const alone = workspace({ 'report.html': fs.readFileSync(path.join(merged, 'artifacts/report.html')) });
  const { runs } = await get('runs');

  for (const address of [pathToFileURL(path.join(alone, 'report.html')).href, `${url}/#/runs/${runs[0].id}`]) {
    const { page, errors } = await open(address);
    await page
      .locator('.case', { hasText: 'tabs' })
      .first()
      .evaluate((row) => Object.assign(row, { open: true }).id);
    await expectToPlay(page);
    expect(errors).toEqual([]);
  }
});

test('a reproduced bug report keeps a video, and a broken ffmpeg is passed over', async () => {
  const dir = workspace({
    'bug.md':
      "# No code\n## Steps to reproduce\n1. Go to /late\n## Expected\nThe page shows 'Welcome'\n## Actual\nThe page shows 'Code:'\n",
    'bin/ffmpeg': '#!/bin/sh\nexit 1\n',
  });
  fs.chmodSync(path.join(dir, 'bin/ffmpeg'), 0o755);
  const env = { PATH: `${path.join(dir, 'bin')}${path.delimiter}${process.env.PATH}` };
  await tracewire(dir, ['reproduce', 'bug.md', '--base-url', site.url, '--video', '--timeout', '1'], { env });
  const { verdict, evidence, warnings } = JSON.parse(fs.readFileSync(path.join(dir, 'artifacts/reproduction.json')));

  expect({ verdict, warnings }).toEqual({ verdict: 'reproduced', warnings: [] });
  expect(framesOf(path.join(dir, 'artifacts', evidence.video)).length).toBeGreaterThan(0);
});
