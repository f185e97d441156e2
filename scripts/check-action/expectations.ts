import assert from 'node:assert/strict';
import { Octokit } from '@octokit/rest';
import { type Emulator, REPOSITORY, TOKEN } from './tools.ts';

export interface Pull {
  number: number;
  sha: string;
}

const [owner = '', repo = ''] = REPOSITORY.split('/');
const repository = { owner, repo };

function apiOf({ url }: Emulator): Octokit['rest'] {
  return new Octokit({ baseUrl: url, auth: TOKEN }).rest;
}

export async function openPullRequest(github: Emulator): Promise<Pull> {
  const { data } = await apiOf(github).pulls.create({ ...repository, title: 'Prices', head: 'prices', base: 'main' });
  return { number: data.number, sha: data.head.sha };
}

/** What two failing runs on the pull request's head leave behind. */
export async function expectResults(github: Emulator, pull: Pull): Promise<void> {
  const api = apiOf(github);
  const commentsOn = async (issue_number: number): Promise<string[]> =>
    (await api.issues.listComments({ ...repository, issue_number })).data.map(({ body = '' }) => body);

  const listed = await api.issues.listForRepo({ ...repository, state: 'all' });
  const [issue, ...otherIssues] = listed.data.filter(({ number }) => number !== pull.number);
  assert.ok(issue && otherIssues.length === 0, 'there should be one issue');
  assert.match(issue.body ?? '', /tw:checkout:pay:no-dollars:mismatch/);
  const [repeat = '', ...otherRepeats] = await commentsOn(issue.number);
  assert.match(repeat, /↻ Reproduced again.*prices/s);

  const [comment = '', ...otherComments] = await commentsOn(pull.number);
  assert.deepEqual([otherRepeats, otherComments], [[], []]);
  assert.match(comment, /2 passed, 1 failed.*deployment_status.*\*\*New\*\*.*reproduced again/s);

  const { data: checks } = await api.checks.listForRef({ ...repository, ref: pull.sha, filter: 'all' });
  assert.equal(checks.check_runs.length, 2);
  for (const { id, name, conclusion } of checks.check_runs) {
    assert.deepEqual([name, conclusion], ['Tracewire', 'failure']);
    const { data } = await api.checks.listAnnotations({ ...repository, check_run_id: id });
    // GitHub answers with the bare list, and the emulator wraps it.
    const { check_annotations: annotations } = data as unknown as { check_annotations: typeof data };
    assert.deepEqual(
      annotations.map(({ path, annotation_level }) => [path, annotation_level]),
      [['tests/checkout.tripwire.yaml', 'failure']],
    );
  }
  console.log(`\n${comment}`);
}
