import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findBrowser } from '../../src/browser/find.ts';
import { UsageError } from '../../src/shared/errors.ts';
import { workspace } from '../support/cli.ts';

test('TRACEWIRE_BROWSER_PATH wins over an installed browser', async () => {
  const dir = workspace({ mine: '', chromium: '' });
  expect(await findBrowser({ TRACEWIRE_BROWSER_PATH: path.join(dir, 'mine'), PATH: dir })).toBe(path.join(dir, 'mine'));
});

test.each(['missing', '.'])('TRACEWIRE_BROWSER_PATH must be a file, not %s', async (name) => {
  await expect(findBrowser({ TRACEWIRE_BROWSER_PATH: path.join(workspace(), name) })).rejects.toThrow(UsageError);
});

test.runIf(process.platform === 'linux' && !fs.existsSync('/opt/google/chrome/chrome'))(
  'on the PATH, Chrome comes before Chromium',
  async () => {
    const [first, second] = [workspace({ chromium: '' }), workspace({ 'google-chrome': '' })];
    expect(await findBrowser({ PATH: `${first}:${second}` })).toBe(path.join(second, 'google-chrome'));
  },
);
