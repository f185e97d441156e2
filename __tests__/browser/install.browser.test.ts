import { expect, onTestFinished, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';

test('the bundle can start a download, and names the other ways when it fails', async () => {
  const emptyMirror = await serve({});
  onTestFinished(emptyMirror.close);
  const dir = workspace();
  const env = { PLAYWRIGHT_DOWNLOAD_HOST: emptyMirror.url, PLAYWRIGHT_BROWSERS_PATH: dir };
  const { code, stderr } = await tracewire(dir, ['install-browser'], { env });
  expect(emptyMirror.requests[0].url).toMatch(/chrom.*\.zip$/);
  expect(code).toBe(3);
  expect(stderr).toContain('apt-get install -y chromium');
});
