import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startShop } from '../examples/shop/shop.ts';
import { tracewire, workspace } from './support/cli.ts';
import { PASSING } from './support/suite.ts';

test("the shop's suite of orders passes, since the shop's bug does not touch French customers", async () => {
  const shop = await startShop({ port: 0, bug: true, log: () => undefined });
  onTestFinished(shop.close);
  const suite = path.resolve('examples/shop/orders.tripwire.yaml');
  const run = await tracewire(workspace(), ['run', suite, '--base-url', shop.url, ...PASSING, '--workers', '2']);
  expect(run.report, run.stdout + run.stderr).toMatchObject({ totals: { passed: 4 }, warnings: [] });
  expect(run.code).toBe(0);
});
