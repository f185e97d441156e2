import type { RestEndpointMethodTypes } from '@octokit/rest';
import { renderMarkdown, renderTitle } from '../../../results/markdown.ts';
import { markerIn, renderBody, withMarker } from '../../body.ts';
import {
  Conflict,
  type Issue,
  type IssueStatus,
  isKnown,
  LABEL,
  type ListedIssue,
  type Tracker,
  type TrackerContext,
} from '../../tracker.ts';
import { Refusal, unless } from '../calls.ts';
import { deletionCheck } from '../deletion.ts';
import { githubClient } from './client.ts';
import type { GitHubSettings } from './definition.ts';
import { githubHistory } from './history.ts';

type GitHubIssue = RestEndpointMethodTypes['issues']['get']['response']['data'];
type GitHubComment = RestEndpointMethodTypes['issues']['listComments']['response']['data'][number];

const TITLE_LIMIT = 256;
const COMMENT_LIMIT = 30_000;
/** Past this many, GitHub refuses comments for good. */
const MOST_COMMENTS = 2500;
const STATES = {
  open: { state: 'open', state_reason: 'reopened' },
  closed: { state: 'closed', state_reason: 'completed' },
  duplicate: { state: 'closed', state_reason: 'duplicate' },
  not_planned: { state: 'closed', state_reason: 'not_planned' },
} as const;
/** The REST API does not say which issue a duplicate duplicates. */
const DUPLICATE_QUERY = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { duplicateOf { number url } } } }`;

export function githubTracker(settings: GitHubSettings, { signal, warn }: TrackerContext): Tracker {
  const client = githubClient(settings, signal, 'issues: write');
  const { octokit, repository } = client;
  const { issues } = octokit.rest;
  // GitHub's list has been seen to lag by about four seconds, and at times longer.
  const lag = { tries: 6, pauseMs: 3 * settings.pauseMs };
  const deletions = deletionCheck({ lag, list }, signal);
  let labelProblem: Error | undefined;

  function addressOf(id: string | number): { owner: string; repo: string; issue_number: number } {
    return { ...repository, issue_number: Number(id) };
  }

  async function list(): Promise<ListedIssue[]> {
    // Sorted by creation, so that an update to an issue cannot shift the pages while they are read.
    const query = { labels: LABEL, state: 'all', sort: 'created', direction: 'asc', per_page: 100 } as const;
    const listed = await octokit.paginate(issues.listForRepo, { ...repository, ...query });
    if (!listed.every((issue) => Number.isInteger(issue.number))) {
      throw new Error(`${settings.apiUrl} did not answer with a list of issues`);
    }
    return listed
      .sort((a, b) => a.number - b.number)
      .map(read)
      .filter((issue) => issue !== 'detached');
  }

  /** Undefined for a 404. Only a 410 says that it was deleted. */
  async function get(id: string): Promise<GitHubIssue | 'deleted' | undefined> {
    try {
      return (await issues.get(addressOf(id))).data;
    } catch (error) {
      return error instanceof Refusal && error.httpStatus === 410 ? 'deleted' : unless(404)(error);
    }
  }

  /** Without its label an issue would never be found again, and every run would leave one more open. */
  async function ensureLabel(issue: GitHubIssue): Promise<void> {
    if (hasLabel(issue.labels)) return;
    const address = addressOf(issue.number);
    const added = await issues.addLabels({ ...address, labels: [LABEL] }).catch(() => undefined);
    if (added && hasLabel(added.data)) return;
    const closed = await issues.update({ ...address, ...STATES.not_planned }).catch(() => undefined);
    labelProblem = new Error(
      `GitHub dropped the label '${LABEL}' from ${issue.html_url}, so it cannot be tracked${closed ? ' and was closed' : ''}; ` +
        'use a token with write access to the repository',
    );
    throw labelProblem;
  }

  /** They come oldest first, so the latest are on the last pages. */
  async function latestComments({ id }: Issue): Promise<GitHubComment[]> {
    const pageOf = (page: number): ReturnType<typeof issues.listComments> =>
      issues.listComments({ ...addressOf(id), per_page: 100, page });
    const { data, headers } = await pageOf(1);
    const last = Number(/[?&]page=(\d+)[^>]*>; rel="last"/.exec(headers.link ?? '')?.[1] ?? 1);
    return last === 1 ? data : [...(last === 2 ? data : (await pageOf(last - 1)).data), ...(await pageOf(last)).data];
  }

  async function originalNumber(issue: Issue): Promise<number | undefined> {
    type Reply = { repository?: { issue?: { duplicateOf?: { number: number; url: string } | null } } };
    const reply = await octokit
      .graphql<Reply>(DUPLICATE_QUERY, { ...repository, number: Number(issue.id) })
      .catch(unlessGraphqlRefused);
    const named = reply?.repository?.issue?.duplicateOf;
    if (named) return isSibling(named.url, issue.url) ? named.number : undefined;
    const byTeam = (await latestComments(issue)).filter((comment) =>
      /^(OWNER|MEMBER|COLLABORATOR)$/.test(comment.author_association),
    );
    return byTeam.map(({ body }) => Number(/^Duplicate of #(\d+)/im.exec(body ?? '')?.[1])).findLast(Boolean);
  }

  return {
    lag,
    history: githubHistory(client),
    list,

    async refresh(issue) {
      const current = await deletions.read(issue, () => get(issue.id));
      if (current === 'deleted') return { ...issue, status: 'closed', lost: 'deleted' };
      // A transferred issue answers from its new repository.
      return current.html_url === issue.url ? read(current) : { ...issue, status: 'closed', lost: 'moved' };
    },

    async originalOf(issue) {
      const number = await originalNumber(issue);
      const answer = number ? await issues.get(addressOf(number)).catch(unless(404, 410)) : undefined;
      return answer && !answer.data.pull_request && isSibling(answer.data.html_url, issue.url)
        ? asIssue(answer.data)
        : undefined;
    },

    async create({ title, blocks, severity }, marker) {
      if (labelProblem) throw labelProblem;
      const fields = {
        ...repository,
        title: renderTitle(title, TITLE_LIMIT),
        body: renderBody(blocks, marker),
        labels: [LABEL, `severity:${severity}`, ...settings.labels],
      };
      const { assignees } = settings;
      const assigned =
        assignees.length > 0 ? await issues.create({ ...fields, assignees }).catch(unless(422)) : undefined;
      const { status, data } = assigned ?? (await issues.create(fields));
      requireCreated(status);
      deletions.noteCreated(data.html_url);
      await ensureLabel(data);
      if ((data.assignees?.length ?? 0) < assignees.length) warn(`could not assign ${assignees.join(', ')}`);
      return { ...asIssue(data), marker };
    },

    async recentComments(issue) {
      return (await latestComments(issue)).map(({ body }) => body ?? '');
    },

    async comment(issue, blocks) {
      const body = renderMarkdown(blocks, COMMENT_LIMIT);
      requireCreated((await issues.createComment({ ...addressOf(issue.id), body })).status);
    },

    async update(issue, change) {
      const edit: ReturnType<typeof addressOf> & { body?: string } = addressOf(issue.id);
      if (change.marker) {
        // A body is replaced whole, so it is read at the last moment.
        await client.waitToWrite();
        const { data } = await issues.get(edit);
        const current = read(data);
        if (!isKnown(current) || current.url !== issue.url) throw new Conflict(issue);
        edit.body = withMarker(data.body ?? '', change.marker(current.marker));
      }
      await issues.update({ ...edit, ...(change.status && STATES[change.status]) }).catch((error: unknown) => {
        // An older Enterprise Server may not know that reason.
        if (change.status !== 'duplicate') throw error;
        unless(422)(error);
        return issues.update({ ...edit, ...STATES.not_planned });
      });
    },
  };
}

/**
 * Ignores the error of a token or a server without GraphQL. A rate limit is rethrown, as a
 * later attempt may succeed.
 */
function unlessGraphqlRefused(error: unknown): undefined {
  const { errors = [] } = error as { errors?: { type?: string }[] };
  if (errors.some(({ type }) => type?.startsWith('RATE_LIMIT'))) throw error;
  return error instanceof Refusal && !error.isRateLimit ? undefined : unless('GraphqlResponseError')(error);
}

function isSibling(url: string, other: string): boolean {
  return url.replace(/\d+$/, '') === other.replace(/\d+$/, '');
}

/** The label is required: anyone can open an issue with a marker in it, but only collaborators can label it. */
function read(issue: GitHubIssue): ListedIssue | 'detached' {
  const reading = issue.pull_request || !hasLabel(issue.labels) ? 'none' : markerIn(issue.body ?? '');
  if (reading === 'none') return 'detached';
  return 'marker' in reading ? { ...asIssue(issue), ...reading } : { url: issue.html_url, ...reading };
}

function asIssue(issue: GitHubIssue): Issue {
  const lost = issue.locked || issue.comments >= MOST_COMMENTS ? 'locked' : undefined;
  return { id: String(issue.number), url: issue.html_url, status: statusOf(issue), lost };
}

function statusOf({ state, state_reason: reason }: GitHubIssue): IssueStatus {
  if (state === 'open') return 'open';
  return reason === 'not_planned' || reason === 'duplicate' ? reason : 'closed';
}

function hasLabel(labels: GitHubIssue['labels']): boolean {
  return labels.some((label) => (typeof label === 'string' ? label : label.name)?.toLowerCase() === LABEL);
}

/** A redirected POST is sent again as a GET, which succeeds and writes nothing. */
function requireCreated(status: number): void {
  if (status !== 201)
    throw new Error(`GitHub answered ${status} and created nothing; has the repository been renamed?`);
}
