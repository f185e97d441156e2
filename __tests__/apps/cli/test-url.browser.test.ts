import { expect, onTestFinished, test } from 'vitest';
import { tracewire, workspace } from '../../support/cli.ts';
import { serve } from '../../support/site.ts';

async function testUrl(sentences) {
  const site = await serve({
    '/form': '<input aria-label="Note" oninput="out.textContent = this.value"><p id="out"></p>',
  });
  onTestFinished(site.close);
  const run = await tracewire(workspace(), [
    'test-url',
    `${site.url}/form`,
    sentences,
    '--timeout',
    '4',
    '--retries',
    '0',
  ]);
  return Object.values(run.cases)[0];
}

test('test-url runs sentences, split outside quotes, and gives the same fingerprint on another port', async () => {
  const sentences = "Type 'a; then b' into Note, then expect 'a; then b'; Expect 'c'";
  const [first, second] = await Promise.all([testUrl(sentences), testUrl(sentences)]);
  expect(first.steps.map((step) => step.status)).toEqual(['passed', 'passed', 'failed']);
  expect(second.failures[0].fingerprint).toBe(first.failures[0].fingerprint);
});
