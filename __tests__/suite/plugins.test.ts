import path from 'node:path';
import { expect, test } from 'vitest';
import { loadPlugins } from '../../src/suite/plugins.ts';
import { workspace } from '../support/cli.ts';

const fileWith = (text) => path.join(workspace({ 'plugin.mjs': text }), 'plugin.mjs');

test('a plug-in that is named twice is loaded once, under its relative path', async () => {
  const file = fileWith('export default { healers: [() => undefined] };');
  const name = path.relative('.', file).replaceAll(path.sep, '/');
  expect(await loadPlugins([file, name])).toEqual([{ name, sentences: {}, healers: [expect.any(Function)] }]);
});

test.each([
  ['export const sentences = {};', 'default export must be an object'],
  ['export default () => ({});', 'default export must be an object'],
  ['export default { healer: [] };', "no 'healer'; did you mean 'healers'?"],
  ['export default { sentences: [] };', "'sentences' must be an object"],
  ["export default { sentences: { Seed: 'Open /' } };", "the sentence 'Seed' must be a function"],
  ['export default { healers() {} };', "'healers' must be a list"],
  ['export default { healers: [() => {}, null] };', "entry 2 of 'healers' must be a function"],
])('%s is refused', async (text, message) => {
  await expect(loadPlugins([fileWith(text)])).rejects.toThrow(message);
});

test('a missing file and an import that hangs are refused', async () => {
  await expect(loadPlugins(['no-such.mjs'])).rejects.toThrow('no-such.mjs:1: there is no such plug-in file');
  await expect(loadPlugins([fileWith('await new Promise(() => {});')], 50)).rejects.toThrow(
    'plugin.mjs:1: the plug-in did not finish loading within 0.05 s',
  );
});
