import { afterAll, expect, test } from 'vitest';
import { workspace } from '../../support/cli.ts';
import { AMPLE, failure, rows, useLibrary } from '../../support/library.ts';

const { smartClick, page, redesign, acted, proposals } = await useLibrary((on, selector) => smartClick(on, selector));

const home = process.cwd();
process.chdir(
  workspace({
    'tracewire.config.yaml': 'plugins: [plugin.mjs]',
    'plugin.mjs': `export default { healers: [({ page, sentence, remembered }) => {
      if (sentence === '#crash') throw new Error('it was ' + remembered.name);
      return page.locator('.pick');
    }] };`,
  }),
);
afterAll(() => process.chdir(home));

test("a healer of the config file's plug-in heals a selector, and the proposal names it", async () => {
  await redesign('#b1', '<button id="b1">Save</button>', '<button class="pick" data-is="it">Keep</button>');
  await smartClick(page, '#b1', AMPLE);
  expect(await acted()).toEqual(['it']);
  expect(proposals()).toMatchObject([
    { resolved_by: 'plugin', reason: "button 'Save' is now button 'Keep': picked by the plug-in plugin.mjs" },
  ]);
});

const DELETE = '<button class="pick">Delete</button>';
test.each([
  ['#b2', '<button id="b2">Save</button>', DELETE, "plugin.mjs picked button 'Delete'"],
  ['#b3', undefined, DELETE, "plugin.mjs picked button 'Delete', but"],
  [
    '#b4',
    rows(['Al', 'Bo'], (name) => `<button id="${name === 'Al' ? 'b4' : 'c'}">Delete</button>`),
    rows(['Bo'], () => DELETE),
    'another row',
  ],
  ['#crash', '<button id="crash">Save</button>', DELETE, 'the plug-in plugin.mjs:2 threw: it was Save'],
])('%s is not healed', async (selector, before, after, message) => {
  await redesign(selector, before, after);
  expect((await failure(smartClick(page, selector, { timeout: 1000 }))).message).toContain(message);
  expect(await acted()).toEqual([]);
});
