import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';

const SECRET = 'swordfish-4711-swordfish-4711';
const page = (isChanged) => `<style>
  button { background: ${isChanged ? '#1d4ed8' : '#2563eb'}; color: white; border: 0 } a:hover { background: gold }
  .turning { width: 20px; height: 20px; background: teal; animation: turn 1s linear infinite } @keyframes turn { to { rotate: 1turn } }
  </style>
  <header style="height: ${isChanged ? 60 : 40}px">Shop</header>
  <nav><a href="#" style="margin-left: ${isChanged ? 8 : 0}px">Help</a></nav>
  <main><label>Note <input></label> <div class="turning"></div> <p><span class="date">${isChanged ? '28 September' : '1 May'}</span></p></main>
  <footer><button>Pay</button></footer>`;

let isChanged = false;
const site = await serve({
  '/': (_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html>${page(isChanged)}`),
  '/long': `<div style="height: 900px"></div><p style="color: red; width: 20px; white-space: nowrap">${SECRET}</p>
      <img loading="lazy" data-src="/green.svg" width="9" height="9" style="margin-top: 400px"><script>
      new IntersectionObserver(([{ isIntersecting, target }]) => isIntersecting && (target.src = target.dataset.src)).observe(document.images[0])</script>`,
  '/green.svg': (_, response) =>
    setTimeout(() => {
      response.writeHead(200, { 'content-type': 'image/svg+xml' });
      response.end('<svg xmlns="http://www.w3.org/2000/svg" style="background: #0f0"/>');
    }, 200),
});
afterAll(() => site.close());

const shot = (id, fields, steps = 'Open /') =>
  `  - { id: ${id}, steps: [${steps}], expect: [{ check: { kind: screenshot, ${fields} } }] }\n`;
const suite = (...cases) => `viewport: 400x300\nenv: { TOKEN: "\${TOKEN}" }\ncases:\n${cases.join('')}`;
const named = (name) => `tests/shop.screenshots/${name}-chromium-${process.platform}.png`;
const hasColour = (file, hex) =>
  PNG.sync.read(fs.readFileSync(file)).data.toString('hex').match(/.{8}/g).includes(`${hex}ff`);

test('baselines are written on request, and later runs are compared with them', async () => {
  const dir = workspace({ 'tests/shop.tripwire.yaml': '' });
  const run = (cases, ...flags) => {
    fs.writeFileSync(path.join(dir, 'tests/shop.tripwire.yaml'), suite(...cases));
    return tracewire(dir, ['run', 'tests', '--base-url', site.url, '--timeout', '0.7', ...flags], {
      env: { TOKEN: SECRET },
    });
  };
  const masked = shot('masked', 'name: ../../main, selector_hint: main, mask: [the date]', 'Open /, Click Note');
  const sized = `  - { id: sized, steps: [Open /, "The header looks like the screenshot 'top'"] }\n`;
  const colour = shot('colour', 'name: pay, selector_hint: the Pay button');
  const moved = shot('moved', 'name: nav, selector_hint: nav');

  const first = await run(
    [
      masked,
      sized,
      colour,
      moved,
      shot('clicked', 'name: nav, selector_hint: nav', 'Open /, Click Help'),
      shot('hovered', 'name: nav, selector_hint: nav', 'Open /, Hover over Help'),
      shot('long', 'name: long', 'Open /long'),
    ],
    '--update-screenshots',
  );
  expect(Object.values(first.cases).filter(({ status }) => status !== 'passed')).toMatchObject([
    {
      id: 'hovered',
      status: 'broken',
      failures: [{ observed: expect.stringContaining('already taken another picture') }],
    },
  ]);
  expect(first.report.warnings).toEqual(
    ['main', 'top', 'pay', 'nav', 'long'].map((name) => `wrote the new baseline ${named(name)}`),
  );
  expect(hasColour(path.join(dir, named('long')), '00ff00')).toBe(true);
  const { data } = PNG.sync.read(fs.readFileSync(path.join(dir, named('long'))));
  expect(data.some((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 100 && data[at + 2] < 100)).toBe(false);

  isChanged = true;
  fs.writeFileSync(path.join(dir, named('damaged')), 'version https://git-lfs');
  const { cases, code } = await run(
    [
      masked,
      sized,
      colour,
      moved,
      shot('missing', 'name: new'),
      shot('damaged', 'name: damaged'),
      shot('no-mask', 'name: nav, selector_hint: nav, mask: .gone'),
      shot('no-element', 'name: nav, selector_hint: aside'),
    ],
    '--retries',
    '0',
  );
  expect(code).toBe(2);
  expect(Object.values(cases).map(({ status, failures }) => `${status} ${failures[0]?.observed}`)).toEqual([
    'passed undefined',
    'failed the size has changed from 384×40 to 384×60 pixels',
    expect.stringMatching(/^failed \d+ pixels differ/),
    expect.stringMatching(/^failed \d+ pixels differ/),
    `broken there is no baseline ${named('new')}`,
    `broken the baseline ${named('damaged')} is damaged: it is not a PNG file`,
    'broken the mask .gone matches nothing',
    'failed aside is not on the page',
  ]);
  expect(cases.missing.failures[0]).toMatchObject({
    not_filed: 'suite_mistake',
    hint: expect.stringContaining('--update-screenshots'),
  });
  expect(fs.existsSync(path.join(dir, named('new')))).toBe(false);

  await tracewire(dir, ['file', 'artifacts/report.json', '--out', 'merged', '--file-issues', 'none']);
  expect(fs.existsSync(path.join(dir, 'merged/baselines', named('new')))).toBe(true);
  const { baseline, actual, difference } = cases.colour.failures[0].comparison;
  const html = fs.readFileSync(path.join(dir, 'merged/report.html'), 'utf8');
  for (const [file, hex] of [
    [baseline, '2563eb'],
    [actual, '1d4ed8'],
    [difference, 'ff0000'],
  ]) {
    expect(hasColour(path.join(dir, 'merged', file), hex)).toBe(true);
    expect(html).toContain(fs.readFileSync(path.join(dir, 'merged', file), 'base64'));
  }
});
