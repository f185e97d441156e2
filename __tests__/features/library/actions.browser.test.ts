import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { AMPLE, failure, useLibrary } from '../../support/library.ts';

const { smartClick, browser, page, routes, show, redesign, acted, memory, proposals, state } = await useLibrary(
  (on, selector) => smartClick(on, selector),
);

const SOON = { timeout: 100 };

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
      return Object.keys(memory()).map((file) => fs.statSync(path.join(state(), 'memory', file)).mtimeMs);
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
      fs.writeFileSync(path.join(state(), 'memory', file), planted);
      await smartClick(page, '#go');
      expect(memory()[file]).toBe(left);
    }
    expect(console.warn.mock.calls.join()).toMatch(/is damaged.*later release/s);
  });

  test('wrong arguments and settings are named', async () => {
    await expect(smartClick(page.locator('a'), '#go')).rejects.toThrow(
      /actions\.browser\.test\.ts:\d+: the first argument/,
    );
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
