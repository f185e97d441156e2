// The library on a page of its caller's, in this process. library-project.test.ts has the real test runner.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium, errors } from 'playwright-core';
import { afterAll, afterEach, beforeEach, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { findBrowser } from '../../../src/browser/find.ts';
import { workspace } from '../../support/cli.ts';
import { fakeModel } from '../../support/fakes/models.ts';
import { filesIn } from '../../support/library.ts';
import { serve } from '../../support/site.ts';

const SOON = { timeout: 100 };
const AMPLE = { timeout: 20_000 };
const RECORDER = `<script>
  window.acted = [];
  addEventListener('click', (event) => { event.preventDefault(); acted.push(event.target.closest('[data-is]')?.dataset.is ?? 'other'); });
</script>`;

// Through Node's own loader, for which the test runner's would otherwise stand in.
const { smartClick, smartFill, heal } = createRequire(import.meta.url)(path.join(inject('home'), 'dist/index.cjs'));
const routes = {};
const site = await serve(routes);
const browser = await chromium.launch({ executablePath: await findBrowser(process.env) });
const page = await browser.newPage();
let state = '';

afterAll(async () => {
  await browser.close();
  site.close();
});
beforeEach(() => {
  state = workspace();
  vi.stubEnv('TRACEWIRE_STATE', state);
  vi.stubEnv('TRACEWIRE_MODEL', 'none');
  vi.stubEnv('TRACEWIRE_HEAL_AFTER', '0');
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function show(html, route = '/', on = page) {
  routes[route] = RECORDER + html;
  await on.goto(site.url + route);
}
const acted = () => page.evaluate('acted');
const memory = () => filesIn(path.join(state, 'memory'));
const proposals = () => Object.values(filesIn(path.join(state, 'proposals'))).map((text) => JSON.parse(text));
const failure = (work) =>
  work.then(
    () => expect.unreachable('it did not fail'),
    (error) => error,
  );
const rows = (names, button) =>
  `<table>${names.map((name) => `<tr><td>${name}</td><td>${button(name)}</td></tr>`).join('')}</table>`;

const member = (name) =>
  `<div role="group" aria-label="${name}" data-user="${name}"><span>${name}</span><button>Remove</button></div>`;

/** Has the selector work on one version of a page, and shows the next. */
async function redesign(selector, before, after) {
  if (before) {
    await show(before);
    await smartClick(page, selector);
  }
  await show(after);
}

describe('while the selector works', () => {
  test('options are passed on', async () => {
    await show('<button id="go" oncontextmenu="acted.push(event.shiftKey)">Go</button>');
    await smartClick(page, '#go', { button: 'right', modifiers: ['Shift'] });
    await smartClick(page, '#go', { trial: true });
    expect(await acted()).toEqual([true]);
  });

  test.each([
    ['several matches', '<button class="go">Go</button><button class="go">Go</button>', '.go', AMPLE],
    ['a disabled match', '<button class="go" disabled>Go</button><button>Go</button>', '.go', SOON],
    ['a hidden match', '<button class="go" hidden>Go</button><button>Go</button>', '.go', SOON],
    ['a covered match', '<button class="go">Go</button><div style="position:fixed;inset:0"></div>', '.go', SOON],
    ['a malformed selector', '<button>Go</button>', 'button[[', AMPLE],
  ])("%s gives Playwright's error", async (_, html, selector, options) => {
    await show(html);
    const [theirs, ours] = [
      await failure(page.locator(selector).click(options)),
      await failure(smartClick(page, selector, options)),
    ];
    expect([ours.constructor, ours.message.split('\n')[0]]).toEqual([
      theirs.constructor,
      theirs.message.split('\n')[0],
    ]);
    expect([await acted(), memory()]).toEqual([[], {}]);
  });

  test('memory is not written again for the same pages, in any order', async () => {
    const pages = ['<a href="/in">Sign in</a>', '<a href="/out">Sign out</a>'].map(
      (link) => `${link}<button id="go">Go</button>`,
    );
    const visit = async (order) => {
      for (const html of order) await redesign('#go', html, '');
      return Object.keys(memory()).map((file) => fs.statSync(path.join(state, 'memory', file)).mtimeMs);
    };
    const written = await visit(pages);
    expect(written).toHaveLength(1);
    expect(await visit(pages.toReversed())).toEqual(written);
  });

  test('damaged memory is a warning and is written anew, and a later release’s is left alone', async () => {
    await redesign('#go', '<button id="go">Go</button>', '<button id="go">Go</button>');
    const [[file, text]] = Object.entries(memory());
    for (const [planted, left] of [
      ['{', text],
      ['{"version":2}', '{"version":2}'],
    ]) {
      fs.writeFileSync(path.join(state, 'memory', file), planted);
      await smartClick(page, '#go');
      expect(memory()[file]).toBe(left);
    }
    expect(console.warn.mock.calls.join()).toMatch(/is damaged.*later release/s);
  });

  test('wrong arguments and settings are named', async () => {
    await expect(smartClick(page.locator('a'), '#go')).rejects.toThrow(/library\.test\.ts:\d+: the first argument/);
    vi.stubEnv('TRACEWIRE_HEAL_AFTER', 'soon');
    await expect(smartClick(page, '#nothing')).rejects.toThrow("TRACEWIRE_HEAL_AFTER is 'soon'");
  });
});

describe('an element that is on its way', () => {
  const add = `document.body.insertAdjacentHTML('beforeend', '<button id="save" data-is="late">Save</button>')`;
  const lookAlike = '<button data-is="look-alike">Save</button>';
  routes['/slow'] = (_, response) => setTimeout(() => response.end(), 1300);

  test.each([
    ['a timer within the delay', '30', `<script>setTimeout(() => ${add}, 1300)</script>`],
    ['a request', '0', `<script>fetch('/slow').then(() => ${add})</script>`],
    ['a spinner', '0', `<progress></progress><script>setTimeout(() => ${add}, 1300)</script>`],
  ])('is awaited behind %s', async (_, delay, html) => {
    vi.stubEnv('TRACEWIRE_HEAL_AFTER', delay);
    await redesign('#save', '<button id="save">Save</button>', lookAlike + html);
    await smartClick(page, '#save');
    expect([await acted(), proposals()]).toEqual([['late'], []]);
  });

  test('is awaited behind a request from before the first call', async () => {
    const fresh = await browser.newPage();
    await show(`${lookAlike}<script>fetch('/slow').then(() => ${add})</script>`, '/', fresh);
    await smartClick(fresh, '#save');
    expect(await fresh.evaluate('acted')).toEqual(['late']);
    expect(Object.values(memory()).join()).toContain('"name": "Save"');
    await fresh.close();
  });
});

describe('healing', () => {
  test.each([
    [
      'a new id',
      '#b1',
      '<button id="b1">Save</button>',
      '<button data-is="it">Save</button>',
      'memory',
      'role=button[name="Save"]',
    ],
    [
      'new words under a test id',
      'text=Place order',
      '<button data-testid="pay"><b>Place order</b></button>',
      '<button data-testid="pay" data-is="it">Complete purchase</button>',
      'memory',
      '[data-testid="pay"]',
    ],
    [
      'a row',
      '#x-Bob',
      rows(['Al', 'Bob'], (name) => `<button id="x-${name}">Delete</button>`),
      rows(['Bob', 'Al'], (name) => `<button data-is="${name === 'Bob' ? 'it' : name}">Delete</button>`),
      'memory',
      'tr:has(:text-is("Bob")) >> role=button[name="Delete"]',
    ],
    [
      'an XPath',
      '//div[@class="bar"]/button[text()="Save"]',
      '<div class="bar"><button>Save</button></div>',
      '<p><button data-is="it">Save</button></p>',
      'memory',
      'role=button[name="Save"]',
    ],
    [
      'a row that has lost its key',
      'tr[data-id="2"] button',
      '<table><tr data-id="1"><td>Al<td><button>Delete</button><tr data-id="2"><td>Bob<td><button>Delete</button></table>',
      rows(['Bob', 'Al'], (name) => `<button data-is="${name === 'Bob' ? 'it' : name}">Delete</button>`),
      'memory',
      'tr:has(:text-is("Bob")) >> role=button[name="Delete"]',
    ],
    [
      'the words of an id',
      '#place-order-btn',
      '',
      '<button>Back</button><button data-is="it">Place order</button>',
      'words',
      'role=button[name="Place order"]',
    ],
    [
      'the words of a text',
      'text=Place order',
      '',
      '<button data-testid="placeOrder" data-is="it">Buy now</button>',
      'words',
      '[data-testid="placeOrder"]',
    ],
    [
      'the words of a role',
      'role=button[name="Log in"]',
      '',
      '<a href="/in">Login</a><button data-is="it">Login</button>',
      'words',
      'role=button[name="Login"]',
    ],
    [
      'the words of a test id, in their place',
      'main [data-testid=save]',
      '',
      '<nav><button>Save</button></nav><main><button data-is="it">Save</button></main>',
      'words',
      'main >> role=button[name="Save"]',
    ],
  ])('follows %s', async (_, selector, before, after, rung, locator) => {
    await redesign(selector, before, after);
    await smartClick(page, selector, AMPLE);
    expect(await acted()).toEqual(['it']);
    expect(proposals()).toMatchObject([
      { file: '__tests__/features/library/library.browser.test.ts', selector, locator, resolved_by: rung },
    ]);
  });

  test.each([
    [
      'a removed control',
      '#save',
      '<button id="save">Save</button><button>Print</button>',
      '<button>Print</button>',
      "button 'Print'",
    ],
    [
      'a replaced control',
      '.x1',
      '<button class="x1" id="primary-action">Send</button>',
      '<button id="primary-action">Donate</button>',
      "button 'Donate'",
    ],
    [
      'an opposite',
      '.x1',
      '<button class="x1" data-testid="save">Save</button>',
      '<button data-testid="save">Discard</button>',
      'it does something else',
    ],
    [
      'an opposite that bears the words',
      '#save',
      '',
      '<button id="save-btn">Discard</button>',
      'it does something else',
    ],
    [
      "another row's control",
      '#x-Bob',
      rows(['Al', 'Bob'], (name) => `<button id="x-${name}">Delete</button>`),
      rows(['Al'], () => '<button>Delete</button>'),
      'another row',
    ],
    [
      "a row's control for the toolbar's",
      '#delete',
      `<button id="delete">Delete</button>${rows(['Al'], () => '<button>Delete</button>')}`,
      rows(['Al'], () => '<button>Delete</button>'),
      'belongs to a row',
    ],
    ['a row that nothing names', '.delete', '', rows(['Al'], () => '<button>Delete</button>'), 'which row'],
    [
      'a row other than the one named',
      'tr:has-text("Bob") >> text=Delete',
      '',
      rows(['Al'], () => '<button>Delete</button>'),
      "'Delete' in 'Al'",
    ],
    [
      'a control that was there already',
      '#submit',
      '<button id="submit">Send</button><button>Submit</button>',
      '<button>Submit</button>',
      'already on the page',
    ],
    [
      'a namesake that was there already',
      '#save',
      '<button id="save">Save</button><button>Save</button>',
      '<button>Save</button>',
      'had that name too',
    ],
    [
      'a field for a button',
      '#search',
      '<button id="search">Search</button>',
      '<input aria-label="Search">',
      'another kind',
    ],
    [
      "another box's control",
      'p:has-text("Bob") button',
      '<p>Bob <button>Delete</button>',
      '<p>Al <button>Delete</button>',
      "button 'Delete'",
    ],
    ...['role=group[name="Bob"] >> role=button', '[data-user=Bob] button'].map((selector) => [
      `another item's control, by ${selector}`,
      selector,
      member('Bob'),
      member('Al'),
      "button 'Remove'",
    ]),
    ...['//div[span="Bob"]/button', 'span:text-is("Bob") + button'].map((selector) => [
      `another item's control, by ${selector}`,
      selector,
      member('Bob'),
      member('Al'),
      'a text or key',
    ]),
    [
      'a row that differs only in its time',
      'tr:has-text("10:00") >> text=Book',
      rows(['10:00'], () => '<button>Book</button>'),
      rows(['09:00'], () => '<button>Book</button>'),
      "button 'Book'",
    ],
    [
      'one of rows that read alike',
      '#c100000002',
      rows(['100000001', '100000002'], (number) => `<button id="c${number}">Cancel</button>`),
      rows(['100000001'], () => '<button>Cancel</button>'),
      'read the same as the next',
    ],
    [
      'a namesake in another spelling',
      '#go',
      '<a href="/in">Login</a><button id="go">Log in</button>',
      '<a href="/in">Login</a>',
      'had that name too',
    ],
    [
      "a dialog's opener",
      'dialog .yes',
      '<dialog open><h2>Sure?</h2><button class="yes">Delete</button></dialog>',
      '<button>Delete</button>',
      'not in the same dialog',
    ],
    ...['.alert-success button', '[class*="success"] button', '//p[contains(@class, "success")]/button'].map(
      (selector) => [
        `a box in another state than ${selector}`,
        selector,
        '<p class="alert-success"><button>OK</button>',
        '<p class="alert-danger"><button>OK</button>',
        'asks for a state',
      ],
    ),
    ['one of two', '#save', '', '<button>Save</button><button>Save</button>', '2 elements'],
    [
      'a disabled stand-in',
      '#save',
      '<button id="save">Save</button>',
      '<button disabled>Save</button>',
      'it is disabled',
    ],
    [
      'an element that lacks the state asked for',
      '#go.ready',
      '<button id="go" class="ready">Go</button>',
      '<button id="go">Go</button>',
      'asks for a state',
    ],
  ])('refuses %s', async (_, selector, before, after, cause) => {
    await redesign(selector, before, after);
    const kept = memory();
    const error = await failure(smartClick(page, selector, { timeout: 300 }));
    expect(error).toBeInstanceOf(errors.TimeoutError);
    expect(error.message).toContain('Candidates for review');
    expect(error.message).toContain(cause);
    expect([await acted(), proposals(), memory()]).toEqual([[], [], kept]);
  });

  test('keeps apart the selectors of one call, and the pages of one selector', async () => {
    const press = (number) => smartClick(page, `#b${number}`, AMPLE);
    const pages = { '/users/17': ['Save', 'Print'], '/orders': ['Print', 'Save'] };
    for (const isOld of [true, false]) {
      for (const [route, names] of Object.entries(pages)) {
        const buttons = names.map(
          (name, at) => `<button data-is="${name}" ${isOld ? `id="b${at}"` : ''}>${name}</button>`,
        );
        await show(buttons.join(''), isOld ? route : route.replace('17', '42'));
        for (const number of [0, 1]) await press(number);
        expect(await acted()).toEqual(names);
      }
    }
    expect(proposals().map(({ manual }) => manual)).toEqual(
      Array(4).fill(expect.stringContaining('built at run time')),
    );
  });

  test('refuses a selector that has meant several rows', async () => {
    for (const name of ['Al', 'Bob'])
      await redesign(
        '.x1',
        rows([name], () => '<button class="x1">Delete</button>'),
        rows(['Al'], () => '<button>Delete</button>'),
      );
    await expect(smartClick(page, '.x1', { timeout: 300 })).rejects.toThrow('several rows');
  });

  test('follows its words to a renamed route, but not to another page', async () => {
    await show('<h1>Profile</h1><label>Email <input id="email"></label>', '/profile');
    await smartClick(page, '#email');
    await show('<h1>Session expired</h1><label>Email <input></label>', '/login');
    await expect(smartClick(page, '#email', { timeout: 300 })).rejects.toThrow('only worked on other pages');
    await show('<h1>Profile</h1><label>Email <input data-is="it"></label>', '/account');
    await smartClick(page, '#email', AMPLE);
    expect(await acted()).toEqual(['it']);
  });

  test('a typed word does not hide what a name means, and is not stored when typed through heal', async () => {
    const own = await browser.newPage();
    const confirm = async (button) => {
      await show(`<input id="word" aria-label="Word">${button}`, '/', own);
      await (await heal(own, '#word')).fill('DELETE');
      await own.evaluate('word.remove()');
      await smartClick(own, '.x1', button.includes('x1') ? AMPLE : { timeout: 300 });
    };
    await confirm('<button class="x1" id="confirm">Delete account</button>');
    expect(Object.values(memory()).join()).toContain('"name": "${typed_a} account"');
    await expect(confirm('<button id="confirm">Export account</button>')).rejects.toThrow('it does something else');
    await own.close();
  });

  test('keeps each way in which one call healed', async () => {
    for (const name of ['Save', 'Speichern']) {
      await redesign(
        '#b1',
        `<h1>${name}</h1><button id="b1">${name}</button>`,
        `<h1>${name}</h1><button>${name}</button>`,
      );
      await smartClick(page, '#b1', AMPLE);
    }
    expect(proposals()).toHaveLength(2);
  });

  test('keeps no fix whose action failed', async () => {
    await show('<label>Email <input readonly></label>');
    await expect(smartFill(page, '[name=email]', 'a@example.com', { timeout: 400 })).rejects.toThrow('locator.fill');
    expect([proposals(), memory()]).toEqual([[], {}]);
  });

  test("keeps heal's fix once its locator has acted, and drops it when the selector is back", async () => {
    const find = () => heal(page, '#terms', AMPLE);
    routes['/'] = '<label><input type="checkbox"> Terms</label>';
    await page.goto(site.url);
    const locator = await find();
    await locator.check({ trial: true });
    expect([proposals(), memory()]).toMatchObject([[{ manual: expect.stringContaining('no action') }], {}]);
    expect(Object.keys(memory())).toEqual([]);
    await locator.check();
    expect([proposals()[0].manual, Object.keys(memory()).length, await page.isChecked('input')]).toEqual([
      undefined,
      1,
      true,
    ]);
    await show('<input type="checkbox" id="terms">');
    await find();
    expect(proposals()).toEqual([]);
  });
});

describe('with a model', () => {
  async function picking(words) {
    const model = await fakeModel('openai', ({ prompt }) => ({
      reason: 'it is the same',
      confidence: 0.9,
      element: Number.parseInt(
        prompt.split('\n').find((line) => /^\d+\. /.test(line) && line.includes(words)),
        10,
      ),
    }));
    for (const [name, value] of Object.entries({ ...model.env, TRACEWIRE_MODEL: model.flag })) vi.stubEnv(name, value);
    onTestFinished(model.close);
    return model;
  }

  test('its pick is remembered, and no typed value, secret or host is sent or stored', async () => {
    const model = await picking('Complete purchase');
    vi.stubEnv('SHOP_TOKEN', 'tok-from-env');
    const own = await browser.newPage();
    const shown = `<h1>hunter-two aHVudGVyLXR3bw== typed-plainly tok-from-env ${site.url}</h1><a href="/me?p=hunter-two">hunter-two</a>`;
    const fields = '<input id="pw" type="password" aria-label="Password"><input id="note" aria-label="Note">';
    for (const button of [
      '<button id="b1">Place order</button>',
      ...Array(2).fill('<button data-is="it">Complete purchase</button>'),
    ]) {
      await show(shown + fields + button, '/', own);
      await own.fill('#note', 'typed-plainly');
      await smartFill(own, '#pw', 'hunter-two');
      await smartClick(own, '#b1', AMPLE);
    }
    expect(await own.evaluate('acted')).toEqual(['it']);
    expect(model.questions).toHaveLength(2);
    expect(proposals()).toMatchObject([{ resolved_by: 'memory' }]);
    const everything = JSON.stringify([model.questions, filesIn(state), console.warn.mock.calls]);
    expect(everything).toContain('${SHOP_TOKEN}');
    expect(everything).not.toMatch(/hunter-two|aHVudGVy|typed-plainly|tok-from-env|127\.0\.0\.1/);
    await own.close();
  });

  test('the vetoes bind its pick', async () => {
    const model = await picking('Discard');
    await redesign('#b1', '<button id="b1">Save</button>', '<button>Discard</button>');
    await expect(smartClick(page, '#b1', { timeout: 300 })).rejects.toThrow("not taken to be button 'Discard'");
    expect([await acted(), model.questions.length]).toEqual([[], 1]);
  });
});
