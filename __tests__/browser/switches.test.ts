import fs from 'node:fs';
import { expect, test } from 'vitest';
import { launchSwitches } from '../../src/browser/switches.ts';

test('every feature that Playwright disables stays disabled', () => {
  const [list] = /(?<= disabledFeatures = \[).*?\]\.filter/s.exec(
    fs.readFileSync('node_modules/playwright-core/lib/coreBundle.js', 'utf8'),
  );
  const features = list.match(/(?<=^ +")\w+/gm);
  expect(features.length).toBeGreaterThan(5);
  expect(launchSwitches(false)[0].split(/[=,]/)).toEqual(expect.arrayContaining(features));
});
