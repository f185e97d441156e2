// A real @playwright/test project, with Tracewire installed from `npm pack`.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { startShop } from '../../../examples/shop/shop.ts';
import { findBrowser } from '../../../src/browser/find.ts';
import { launchSwitches } from '../../../src/browser/switches.ts';
import { quickStart, workspace } from '../../support/cli.ts';
import { filesIn } from '../../support/library.ts';
import { serve } from '../../support/site.ts';

/** PLAYWRIGHT_MODULES names another node_modules folder, to try the oldest supported Playwright. */
const MODULES = path.resolve(process.env.PLAYWRIGHT_MODULES ?? 'node_modules');

// TypeScript that the transform shortens and moves, so that only a mapped stack has the right lines.
const SIGN_UP = `import type { Page } from '@playwright/test';
import { heal, smartClick as click, smartFill } from 'tracewire';

interface Customer {
  email: string;
}

export async function signUp(page: Page, { email }: Customer): Promise<void> {
  await page.goto('/signup');
  await smartFill(page, '#email', email);
  await smartFill(page, '#password', 'correct-horse');
  await (await heal(page, '#country')).selectOption('DE');
  await click(page, 'text=Create account');
}
`;
const CHECKOUT = `import { expect, test } from '@playwright/test';
import { smartClick } from 'tracewire';
import { signUp } from './sign-up';

type Unused = {
  lines: 'that the transform drops';
};

test('a customer pays', async ({ page }) => {
  await signUp(page, { email: \`c\${Date.now()}@example.com\` });
  await smartClick(page, 'li:has-text("Mug") button.add');
  await page.goto('/checkout');
  await smartClick(
    page,
    "#place",
    { timeout: Number(process.env.PATIENCE ?? 0) },
  );
  await expect(page.locator('#total')).toHaveText('12.00 EUR');
});
`;
const FIRST = (html) => html.replaceAll('<button name=', '<button class="add" name=');
const REDESIGNED = (html) =>
  html
    .replace(/(id|for)="(email|country)"/g, '$1="customer-$2"')
    .replace('>Email<', '>Your email address<')
    .replace(/(id="|element\(')place\b/g, '$1pay-now')
    .replace(/(<form|<section) class="card"/g, '$1 class="panel"');
const WITHOUT_BUTTON = (html) => REDESIGNED(html).replace('>Place order<', '>Cancel order<');

let design = FIRST;
const shop = await startShop({ port: 0, bug: false, log: () => undefined });
const proxy = http.createServer((request, response) => {
  const { method, headers } = request;
  const forward = http.request(shop.url + request.url, { method, headers }, async (answer) => {
    const body = design(Buffer.concat(await answer.toArray()).toString());
    response.writeHead(answer.statusCode, answer.headers).end(body);
  });
  request.pipe(forward);
});
await once(proxy.listen(0, '127.0.0.1'), 'listening');
const executablePath = await findBrowser(process.env);
const config = {
  workers: 1,
  reporter: 'line',
  use: {
    baseURL: `http://127.0.0.1:${proxy.address().port}`,
    launchOptions: { executablePath, args: launchSwitches(false) },
  },
};
const dir = workspace({
  'package.json': '{ "private": true }',
  'playwright.config.mjs': `export default ${JSON.stringify(config)};`,
  'cjs/sign-up.ts': SIGN_UP,
  'cjs/checkout.spec.ts': CHECKOUT,
  'esm/package.json': '{ "type": "module" }',
  'esm/sign-up.ts': SIGN_UP,
  'esm/checkout.spec.ts': CHECKOUT.replace('./sign-up', './sign-up.ts'),
});
const env = {
  PATH: process.env.PATH,
  HOME: dir,
  BROWSER: executablePath,
  TRACEWIRE_HEAL_AFTER: '0',
  npm_config_update_notifier: 'false',
};

function run(program, args, more = {}, cwd = dir) {
  return new Promise((resolve) =>
    execFile(program, args, { cwd, env: { ...env, ...more } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ),
  );
}
const node = (args, more) => run(process.execPath, [...quickStart(), ...args], more);
const playwright = (more, ...filters) =>
  node([path.join(MODULES, '@playwright/test/cli.js'), 'test', ...filters], more);
const tracewire = (args, more) => node(['node_modules/.bin/tracewire', ...args], more);
const read = (file) => fs.readFileSync(path.join(dir, file), 'utf8');
const write = (file, text) => fs.writeFileSync(path.join(dir, file), text);
function succeeded({ code, output }) {
  expect(code, output).toBe(0);
  return output;
}

beforeAll(async () => {
  succeeded(await run('npm', ['pack', '--pack-destination', dir], {}, inject('home')));
  const tarball = fs.readdirSync(dir).find((name) => name.endsWith('.tgz'));
  succeeded(await run('npm', ['install', '--offline', '--no-audit', `./${tarball}`]));
  for (const name of ['@playwright', 'playwright-core'])
    fs.symlinkSync(path.join(MODULES, name), path.join(dir, 'node_modules', name), 'junction');
  // The library must not lean on the CLI's Playwright.
  fs.rmSync(path.join(dir, 'node_modules/tracewire/dist/playwright-core'), { recursive: true });
});
afterAll(() => {
  proxy.close().closeAllConnections();
  shop.close();
});

test('ESM and CommonJS tests survive a redesign, fail without the button, and pass unhealed after --apply', async () => {
  expect(succeeded(await playwright())).not.toContain('healed');
  expect(JSON.stringify(filesIn(path.join(dir, '.tracewire')))).not.toMatch(/correct-horse|example\.com|127\.0\.0\.1/);

  design = WITHOUT_BUTTON;
  const gone = await playwright({ PATIENCE: '1000' }, 'cjs/');
  expect([gone.code, gone.output]).toEqual([1, expect.stringContaining('1 failed')]);
  expect(gone.output).toMatch(/used to find button 'Place order'.*button 'Cancel order': it does something else/s);
  expect(succeeded(await tracewire(['proposals']))).not.toContain('#place');

  design = REDESIGNED;
  const healed = succeeded(await playwright());
  for (const folder of ['cjs', 'esm']) {
    expect(healed).toContain(`healed #email at ${folder}/sign-up.ts:10 `);
    expect(healed).toContain(`healed #place at ${folder}/checkout.spec.ts:13 `);
  }
  expect(succeeded(await tracewire(['proposals']))).toMatch(
    /--- a\/cjs\/checkout.spec.ts.*@@ -15 \+15 @@ .*confidence 0\.\d+\)\n- {4}"#place",\n\+ {4}"role=button\[name=\\"Place order\\"\]",/s,
  );
  expect(read('cjs/checkout.spec.ts')).toBe(CHECKOUT);

  expect(succeeded(await tracewire(['proposals', '--apply']))).toContain('Applied 8 edits');
  expect(succeeded(await playwright({ TRACEWIRE_STATE: 'fresh' }))).not.toContain('healed');
});

test('the package exports three functions, with types for both module systems', async () => {
  const use = `import type { Page } from 'playwright-core';
    import { type ClickOptions, heal, smartClick, smartFill } from 'tracewire';
    export async function use(page: Page, options: ClickOptions): Promise<string> {
      await smartClick(page, '#a', options);
      // @ts-expect-error
      await smartFill(page, '#a', 'text', { button: 'left' });
      return (await heal(page, '#a')).innerText();
    }
    export const plugin: import('tracewire').Plugin = {
      sentences: {
        'Seed {n}': async ({ page, args }) => (args.n ? { id: await page.title() } : undefined),
        'Go home': ({ page }) => page.click('a'),
        // @ts-expect-error
        'It shows': ({ page }) => page.isVisible('p'),
      },
      healers: [({ page, remembered }) => remembered && page.getByText(remembered.name)],
    };`;
  for (const file of ['use.mts', 'use.cts']) write(file, use);
  const tsc = [
    path.resolve('node_modules/typescript/bin/tsc'),
    '--ignoreConfig',
    '--noEmit',
    '--strict',
    '--types',
    'node',
    '--typeRoots',
    path.resolve('node_modules/@types'),
  ];
  // Old Playwright's own declarations are too old for this compiler.
  if (process.env.PLAYWRIGHT_MODULES) tsc.push('--skipLibCheck');
  succeeded(await node([...tsc, '--module', 'node16', 'use.mts', 'use.cts']));
  succeeded(await node([...tsc, '--module', 'preserve', '--moduleResolution', 'bundler', 'use.mts']));
  const script = `require('tracewire/package.json'); require('tracewire/dist/suite.schema.json');
    import('tracewire').then((esm) => console.log(Object.keys(esm).join(), Object.keys(require('tracewire')).join()))`;
  expect(succeeded(await node(['-e', script]))).toBe('heal,smartClick,smartFill heal,smartClick,smartFill\n');
});

describe('in plain scripts', () => {
  const script = (body) => `const { chromium } = require('playwright-core');
const { smartClick } = require('tracewire');
chromium.launch({ executablePath: process.env.BROWSER }).then(async (browser) => {
  const page = await browser.newPage();
  const open = (route) => page.goto(process.env.SITE + route);
${body}
  await browser.close();
});
`;

  test('processes that write one memory file at once lose nothing', async () => {
    const [workers, letters] = [['a', 'b', 'c'], [...'uvwxyz']];
    const waiting = [];
    // Each page is answered to all at once, so that their writes meet.
    const together = (_, response) => {
      if (waiting.push(response) < workers.length) return;
      for (const held of waiting.splice(0))
        held.setHeader('content-type', 'text/html').end('<button id="go">Go</button>');
    };
    const routes = workers.flatMap((worker) => letters.map((letter) => `/${worker}${letter}`));
    const site = await serve(Object.fromEntries(routes.map((route) => [route, together])));
    write(
      'parallel.cjs',
      script(
        `for (const letter of '${letters.join('')}') { await open('/' + process.argv[2] + letter); await smartClick(page, '#go'); }`,
      ),
    );
    const more = { SITE: site.url, TRACEWIRE_STATE: 'parallel' };
    const results = await Promise.all(workers.map((worker) => node(['parallel.cjs', worker], more)));
    site.close();
    expect(results.map(succeeded)).toEqual(['', '', '']);
    expect(
      Object.values(filesIn(path.join(dir, 'parallel'))).map((text) => Object.keys(JSON.parse(text).steps)),
    ).toEqual([routes]);
  });

  test('--apply changes only the selectors that healed, and reports those that it cannot', async () => {
    const odd = 'Say "it\'s" `${1}` \\ >> x';
    const buttons = `<button id="oddOne">${odd}</button><button>Save</button><button>Print</button><button>Share</button>`;
    const site = await serve({
      '/': `${buttons}<button>Next</button>`,
      '/old': '<button id="save">Save</button><button id="next">Next</button>',
    });
    const lines = (single, template, save) => [
      "  const PRINT = '#print';",
      "  const next = () => smartClick(page, '#next');",
      "  await open('/old');",
      "  await next(); await smartClick(page, '#save');",
      "  await open('/');",
      `  await smartClick(page, ${single}); await smartClick(page, ${template}); // smartClick(page, '#save')`,
      `  await smartClick(page, ${save});`,
      '  await smartClick(page, PRINT);',
      "  await smartClick(page, '#sh' + 'are');",
      '  await next();',
    ];
    const source = (top, ...selectors) =>
      `\ufeff${top}${script(lines(...selectors).join('\n'))}`.replaceAll('\n', '\r\n');
    const before = ["'#odd-one'", '`#odd-one`', "'#save'"];
    const more = { SITE: site.url, TRACEWIRE_STATE: 'edits' };
    write('my (é) script.cjs', source('', ...before));
    succeeded(await node(['my (é) script.cjs'], more));
    write('my (é) script.cjs', source('// moved\n\n', ...before));
    write('edits/proposals/broken.json', '{');

    const { code, output } = await tracewire(['proposals', '--apply'], more);
    expect([code, output]).toEqual([2, expect.stringContaining('broken.json is damaged')]);
    expect(output).toContain('Applied 3 edits, 3 to make by hand');
    expect(output).toContain('script.cjs:13: edit by hand, as the selector is held in a variable');
    expect(output).toContain('also runs on /old');
    const after = source(
      '// moved\n\n',
      String.raw`'role=button[name="Say \\"it\'s\\" ~#{1}~ \\\\ >> x"]'`.replaceAll('~', '`').replace('#', '$'),
      String.raw`~role=button[name="Say \\"it's\\" \~\#{1}\~ \\\\ >> x"]~`.replaceAll('~', '`').replace('#', '$'),
      `'role=button[name="Save"]'`,
    );
    expect(read('my (é) script.cjs')).toBe(after);
    expect((await tracewire(['proposals', '--apply'], more)).output).toContain('Applied 0 edits');
    expect(read('my (é) script.cjs')).toBe(after);
    expect(succeeded(await node(['my (é) script.cjs'], more)).match(/healed \S+/g)).toEqual([
      'healed #print',
      'healed #share',
      'healed #next',
    ]);
    site.close();
  });
});
