import { describe, expect, test } from 'vitest';
import { workspace } from '../../support/cli.ts';
import { failure, onGitHub, report, testCase } from '../../support/issues/filing.ts';
import { onGitLab } from '../../support/issues/on-gitlab.ts';
import { onJira } from '../../support/issues/on-jira.ts';

const webm = Buffer.from('1a45dfa300ff', 'hex');

async function fileWithVideo(tracker, bytes = webm, video = 'videos/pay.webm') {
  const out = workspace({ [video]: bytes });
  const evidence = { video, console_errors: [], page_errors: [], requests: [] };
  const filed = await tracker.file(report({ cases: [testCase([failure()], { evidence })] }), { out });
  const [{ body, comments = [] }] = tracker.issues();
  return { ...filed, text: [body, ...comments].join('\n') };
}

describe.each([
  ['GitLab', onGitLab, 'upload', (server) => server.uploads],
  ['Jira', onJira, 'attach', (server) => server.issues[0].attachments],
])('%s', (name, on, call, attached) => {
  test('gets the video', async () => {
    const tracker = await on();
    const { text, ...filed } = await fileWithVideo(tracker);

    expect(filed).toMatchObject({ actions: ['opened'], warnings: [] });
    expect(attached(tracker.server)).toMatchObject([{ name: 'failure.webm', bytes: webm }]);
    if (name === 'GitLab') expect(text).toContain(`![The case until it failed](${tracker.server.uploads[0].url})`);
  });

  test.each([
    ['the server', 4, webm],
    ['Tracewire', Infinity, Buffer.alloc(10 * 2 ** 20 + 1)],
  ])('says that it is too large for %s', async (_, largestUpload, bytes) => {
    const tracker = await on();
    tracker.server.largestUpload = largestUpload;

    expect(await fileWithVideo(tracker, bytes)).toMatchObject({
      actions: ['opened'],
      warnings: [],
      text: expect.stringContaining('is too large to attach'),
    });
    expect(attached(tracker.server)).toEqual([]);
  });

  test('says that its upload failed', async () => {
    const tracker = await on();
    tracker.server.fail(call, { status: 502 });

    expect(await fileWithVideo(tracker)).toMatchObject({
      actions: ['opened'],
      warnings: [expect.stringContaining('could not attach the video')],
      text: expect.stringContaining('could not be attached'),
    });
  });

  test('gets no file from outside the folder of videos', async () => {
    const tracker = await on();
    await fileWithVideo(tracker, webm, 'private/pay.webm');
    expect(attached(tracker.server)).toEqual([]);
  });
});

test("GitHub's issue says where the video is", async () => {
  const { text } = await fileWithVideo(await onGitHub());
  expect(text).toMatch(/Video:.*`videos\/pay\.webm` beside the run.*s report/);
});
