import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startShop } from '../examples/shop/shop.ts';
import { tracewire, USUAL_BROWSER, workspace } from './support/cli.ts';

const SUITE = path.resolve('examples/shop/checkout.tripwire.yaml');
const FINGERPRINT = 'tw:checkout:pay:no-dollars:mismatch';

/** Each shop stays up until the test ends, so no two share a port. */
async function testPreview(dir, { bug }) {
  const log = [];
  const env = { ...USUAL_BROWSER, LOG_BACKEND: 'file', LOG_FILE: path.join(dir, 'shop.log') };
  const write = (line) => {
    log.push(line);
    fs.appendFileSync(env.LOG_FILE, `${line}\n`);
  };
  const shop = await startShop({ port: 0, bug, log: write });
  onTestFinished(shop.close);
  return { log, ...(await tracewire(dir, ['run', SUITE, '--base-url', shop.url, '--timeout', '5'], { env })) };
}

const board = async (dir) => JSON.parse((await tracewire(dir, ['issues', '--json'])).stdout);

test('one bug on two previews is one issue with one comment, and the fix closes it', async () => {
  const dir = workspace();

  const first = await testPreview(dir, { bug: true });
  expect(first.code).toBe(1);
  expect(first.stdout).toContain('::tripwire-output:: passed=1 failed=1 broken=0 skipped=1');
  expect(first.log.join()).toContain('GeoLookupError');
  expect(first.cases.pay.failures).toMatchObject([
    {
      fingerprint: FINGERPRINT,
      confirmed: true,
      observed: expect.stringContaining('USD'),
      request: { method: 'POST', url: expect.stringContaining('/api/checkout'), status: 200 },
      diagnosis: {
        server_error: "GeoLookupError: no region for country code 'DE'",
        frame: { file: expect.stringContaining('geo.ts') },
      },
      issues: [{ tracker: 'local', action: 'opened' }],
    },
  ]);
  const { url } = first.cases.pay.failures[0].issues[0];

  const second = await testPreview(dir, { bug: true });
  expect(second.code).toBe(1);
  expect(second.cases.pay.failures).toMatchObject([
    { fingerprint: FINGERPRINT, issues: [{ action: 'commented', url }] },
  ]);
  expect(await board(dir)).toMatchObject([{ fingerprint: FINGERPRINT, status: 'open', occurrences: 2 }]);
  expect(fs.readFileSync(path.resolve(dir, url), 'utf8').match(/↻ Reproduced again/g)).toHaveLength(1);

  const fixed = await testPreview(dir, { bug: false });
  expect(fixed.code).toBe(0);
  expect(fixed.report).toMatchObject({ model_calls: 0, totals: { passed: 3, flaky: 0 } });
  expect(fixed.cases.history.steps.at(-1).text).toBe("Expect 'A-1001'");
  expect(fixed.log).toEqual([]);
  expect(await board(dir)).toMatchObject([{ status: 'closed' }]);
}, 240_000);
