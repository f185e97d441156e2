import { describe, expect, test } from 'vitest';
import {
  failure,
  file,
  holdCreates,
  onBoard,
  onGitHub,
  report,
  step,
  testCase,
} from '../../../support/issues/filing.ts';

const count = (github, call) => github.calls.filter((made) => made === call).length;
const twoCases = () => report({ cases: [testCase([failure('a1')]), testCase([failure('b1')], { id: 'refund' })] });

describe('looking up', () => {
  test('finds an issue on the last page, at one call for each page', async () => {
    const { github, file } = await onGitHub();
    for (let made = 0; made < 250; made++) github.add({ labels: ['tracewire'] });
    await file();
    github.calls.length = 0;

    expect((await file()).actions).toEqual(['commented']);
    expect(github.calls).toEqual(['list', 'list', 'list', 'get', 'comments', 'comment', 'get', 'update', 'get']);
  });

  test.each([
    ["a stranger's unlabelled copy", () => ({ labels: [] })],
    ['a pull request', () => ({ pull_request: {} })],
    ['a marker in a quotation', (body) => ({ body: `> ${body}` })],
    ['a marker in a code fence', (body) => ({ body: `\`\`\`\`\n\`\`\`\n${body}\n\`\`\`\`` })],
    ['a transferred issue', () => ({ movedTo: 'acme/other' })],
  ])('%s does not swallow a failure, even while the list lags', async (_, change) => {
    const { github, file } = await onGitHub();
    await file();
    github.lag = 1;
    github.edit(github.issues[0], change(github.issues[0].body));

    expect((await file()).actions).toEqual(['opened']);
    expect(github.issues.map(({ comments }) => comments)).toEqual([[], []]);
  });

  test("a person's decision counts before the list shows it", async () => {
    const { github, file, setStatus } = await onGitHub();
    await file();
    github.lag = 5;
    setStatus(1, 'not_planned');

    expect((await file()).outcomes).toMatchObject([{ action: 'skipped', reason: 'closed as not planned' }]);
  });

  test.each([
    ['a 500', { status: 500 }],
    ['a 409', { status: 409 }],
    ['a dropped connection', { status: 'drop' }],
    ['an empty answer', { status: 200, body: '' }],
    ['half an answer', { status: 200, body: '[{"number":' }],
    ['something other than a list', { status: 200, body: { message: 'Welcome' } }],
    ['a long rate limit', { status: 429, headers: { 'retry-after': '3600' } }],
    ['a failed second page', { status: 502, skip: 1 }],
  ])('%s is not taken for "no issue"', async (_, fault) => {
    const { github, file } = await onGitHub();
    for (let made = 0; made < 101; made++) github.add({ labels: ['tracewire'] });
    github.fail('list', { times: Infinity, ...fault });
    const { actions, warnings } = await file();

    expect(actions).toEqual(['error']);
    expect(warnings).toEqual([expect.stringMatching(/^github: could not file 1 failure: /)]);
    expect(count(github, 'create')).toBe(0);
  });

  test('a passing fault and a short rate limit are waited out', async () => {
    const { github, file } = await onGitHub();
    github.fail('list', { status: 503 });
    github.fail('create', { status: 403, headers: { 'retry-after': '0' } });

    expect(await file()).toMatchObject({ actions: ['opened'], warnings: [] });
    expect(github.issues).toHaveLength(1);
  });
});

describe('creating', () => {
  test('a create that was lost is sent again after another look', async () => {
    const { github, file } = await onGitHub();
    github.fail('create', { status: 502 });

    expect((await file()).actions).toEqual(['opened']);
    expect(github.calls.join(' ')).toMatch(/^list create( list)+ create list/);
  });

  test('it gives up after two creates', async () => {
    const { github, file } = await onGitHub();
    github.fail('create', { status: 502, times: Infinity });

    expect((await file()).actions).toEqual(['error']);
    expect(count(github, 'create')).toBe(2);
  });

  test('it is not sent again when the second look fails', async () => {
    const { github, file } = await onGitHub();
    github.fail('create', { status: 502, served: true });
    github.fail('list', { status: 500, skip: 1, times: Infinity });

    expect((await file()).actions).toEqual(['error']);
    expect(count(github, 'create')).toBe(1);
  });

  test('a run waits until the list shows its issue, so that the next run finds it', async () => {
    const { github, file } = await onGitHub({ lag: 4 });
    await file();

    expect((await file()).actions).toEqual(['commented']);
    expect(github.issues).toHaveLength(1);
  });

  test('twins that a very slow list caused are tidied by the next run', async () => {
    const { github, file } = await onGitHub({ lag: Infinity });
    expect([(await file()).actions, (await file()).actions]).toEqual([['opened'], ['opened']]);
    github.catchUp();
    await file();

    expect(github.issues.map(({ state }) => state)).toEqual(['open', 'closed']);
  });

  test.each([
    ['duplicate', undefined],
    ['not_planned', ['completed', 'not_planned', 'reopened']],
  ])('runs that race close the younger twins as %s', async (reason, closeReasons) => {
    const { github, file, setStatus } = await onGitHub({ lag: 2, ...(closeReasons && { closeReasons }) });
    holdCreates(github, 3);
    const results = await Promise.all([file(), file(), file()]);

    expect(github.issues.map((issue) => issue.state_reason)).toEqual([null, reason, reason]);
    expect(results.map(({ outcomes }) => outcomes[0].url.split('/').at(-1))).toEqual(['1', '1', '1']);
    setStatus(1, 'closed');
    expect((await file()).actions).toEqual(['reopened']);
  });

  test('an issue whose label does not stick is closed, and no more are made', async () => {
    const { github, file } = await onGitHub({ access: 'author' });
    const { actions, warnings } = await file(twoCases());

    expect(actions).toEqual(['error', 'error']);
    expect(warnings).toEqual([
      expect.stringContaining("could not file 2 failures: GitHub dropped the label 'tracewire'"),
    ]);
    expect(github.issues).toMatchObject([{ state: 'closed' }]);
  });

  test('a dropped label is added again', async () => {
    const { github, file } = await onGitHub({ access: 'author' });
    github.before = (call) => call === 'label' && Object.assign(github, { access: 'write' });

    expect((await file()).actions).toEqual(['opened']);
    expect(github.issues).toMatchObject([{ state: 'open', labels: ['tracewire'] }]);
  });

  test('a redirected create is not taken for a new issue', async () => {
    const { github, file } = await onGitHub();
    github.fail('create', { status: 301, headers: { location: `${github.url}/repos/acme/shop/issues` } });

    expect((await file()).outcomes).toMatchObject([{ action: 'error', reason: expect.stringContaining('renamed') }]);
  });

  test('a huge case fits the limits, and keeps its sections and fingerprints', async () => {
    const { github, file } = await onGitHub();
    const huge = '😀 `@x` '.repeat(2000);
    const failures = Array.from({ length: 30 }, (_, index) => failure(`a${index}`, { observed: huge }));
    const steps = Array.from({ length: 300 }, () => step(huge));
    const cases = [testCase(failures, { title: huge, steps })];

    expect((await file(report({ cases }))).actions).toEqual(failures.map(() => 'opened'));
    expect((await file(report({ cases }))).actions).toEqual(failures.map(() => 'commented'));
    expect(github.issues[0].body).toContain('### Steps to reproduce');
  });
});

describe('updating', () => {
  test('keeps what people wrote, up to the last moment', async () => {
    const { github, file } = await onGitHub();
    await file();
    const [issue] = github.issues;
    const body = `Seen in production too.\n\n${issue.body}\n\nIt costs $& more.`.replaceAll('\n', '\r\n');
    github.edit(issue, { title: 'Wrong currency', labels: ['tracewire', 'payments'], body });
    github.before = (call) => call === 'comment' && github.edit(issue, { body: `${issue.body} Urgent.` });

    expect((await file()).actions).toEqual(['commented']);
    expect(issue).toMatchObject({ title: 'Wrong currency', labels: ['tracewire', 'payments'] });
    expect(issue.body).toMatch(/^Seen in production too\.\r\n.*Seen 2 times.*It costs \$& more\. Urgent\.$/s);
  });

  test("a team member's comment can name the original, and an issue at the cap on comments is replaced", async () => {
    const { github, file, addForeign, setStatus } = await onGitHub();
    await file();
    addForeign();
    setStatus(1, 'duplicate');
    github.issues[0].comments.push(...Array(250).fill('Me too'), 'Duplicate of #2');
    expect((await file()).outcomes).toMatchObject([{ action: 'commented', url: expect.stringMatching(/2$/) }]);

    github.issues[1].comments.push(...Array(2499).fill('Me too'));
    expect((await file()).actions).toEqual(['opened']);
  });

  test.each([
    [{ status: 401 }, 'commented'],
    [{ status: 403 }, 'commented'],
    [{ status: 200, body: { errors: [{ type: 'FORBIDDEN', message: 'No' }] } }, 'commented'],
    [{ status: 200, body: { errors: [{ type: 'RATE_LIMITED', message: 'Later' }] } }, 'error'],
    [{ status: 403, body: { message: 'API rate limit exceeded' }, headers: { 'retry-after': '3600' } }, 'error'],
  ])('a duplicate named in a comment, when GraphQL answers %j, is %s', async (fault, action) => {
    const { github, file, addForeign, setStatus } = await onGitHub();
    await file();
    addForeign();
    setStatus(1, 'duplicate');
    github.issues[0].comments.push('Duplicate of #2');
    github.fail('graphql', { ...fault, times: Infinity });

    expect((await file()).actions).toEqual([action]);
  });

  test('a 410 is believed while the list still shows the issue', async () => {
    const { github, file, remove } = await onGitHub();
    await file();
    github.lag = Infinity;
    remove(1);

    expect((await file()).actions).toEqual(['opened']);
  });

  test('an issue that refuses comments does not stop the other failures', async () => {
    const { github, file } = await onGitHub();
    await file();
    github.fail('comment', { status: 403, body: { message: 'The issue is locked' }, times: Infinity });

    expect(await file(twoCases())).toMatchObject({
      actions: ['error', 'opened'],
      warnings: [expect.stringContaining('locked')],
    });
  });
});

describe('trouble', () => {
  test('a wrong token is a warning, and the board is still written', async () => {
    const { trackers } = await onGitHub();
    const { outcomes, warnings } = await file([{ ...trackers[0], token: 'wrong' }, ...onBoard().trackers]);

    expect(outcomes).toMatchObject([
      { tracker: 'github', action: 'error' },
      { tracker: 'local', action: 'opened' },
    ]);
    expect(warnings).toEqual([
      'github: could not file 1 failure: GitHub answered 401 (Bad credentials); check GITHUB_TOKEN',
    ]);
  });

  test('a read-only token names the permission', async () => {
    const { file } = await onGitHub({ access: 'read' });
    expect((await file()).warnings).toEqual([expect.stringContaining("'issues: write'")]);
  });

  test('a token that the server repeats is not shown', async () => {
    const { github, file } = await onGitHub();
    github.fail('list', { status: 400, body: { message: `Rejected ${github.env.GITHUB_TOKEN}` } });
    const { filed, warnings } = await file();

    expect(warnings).toEqual([expect.stringContaining('Rejected [redacted]')]);
    expect(JSON.stringify(filed)).not.toContain(github.env.GITHUB_TOKEN);
  });

  test('a server that never answers is given up on', async () => {
    const { github, trackers } = await onGitHub();
    github.fail('list', { status: 'hang', times: Infinity });

    expect((await file([{ ...trackers[0], requestTimeoutMs: 50 }])).warnings).toEqual([
      expect.stringContaining('timed out'),
    ]);
  });

  test('an interruption ends a call in flight, and starts no other', async () => {
    const { github, file } = await onGitHub();
    const interruption = new AbortController();
    github.fail('create', { status: 'hang' });
    github.before = (call) => call === 'create' && interruption.abort();

    expect((await file(twoCases(), { signal: interruption.signal })).warnings).toEqual([
      'github: could not file 2 failures: filing was interrupted',
    ]);
    expect(github.calls).toEqual(['list', 'create']);
  });
});
