import type { RestEndpointMethodTypes } from '@octokit/rest';
import { markerIn, markerLine, renderDescription, withMarker, withSightings } from '../body.ts';
import type { Block, IssueDocument } from '../document.ts';
import { renderMarkdown, renderTitle } from '../markdown.ts';
import type { Marker } from '../marker.ts';
import type { GitHubSettings } from '../settings.ts';
import {
  type IssueChange,
  type IssueStatus,
  isKnown,
  type KnownIssue,
  type ListedIssue,
  type Tracker,
} from '../tracker.ts';
import { githubClient, Refusal } from './github-client.ts';

type GitHubIssue = RestEndpointMethodTypes['issues']['get']['response']['data'];

const LABEL = 'tracewire';
const TITLE_LIMIT = 256;
const COMMENT_LIMIT = 30_000;

export function githubTracker(settings: GitHubSettings, signal: AbortSignal): Tracker {
  const octokit = githubClient(settings, signal);
  const { issues } = octokit.rest;
  const repository = { owner: settings.owner, repo: settings.repo };
  let labelProblem: Error | undefined;

  function addressOf(id: string | number): { owner: string; repo: string; issue_number: number } {
    return { ...repository, issue_number: Number(id) };
  }

  /** Without its label an issue would never be found again, and every run would leave one more open. */
  async function ensureLabel(issue: GitHubIssue): Promise<void> {
    if (hasLabel(issue.labels)) return;
    const address = addressOf(issue.number);
    const added = await issues.addLabels({ ...address, labels: [LABEL] }).catch(() => undefined);
    if (added && hasLabel(added.data)) return;
    const closed = await issues
      .update({ ...address, state: 'closed', state_reason: 'not_planned' })
      .catch(() => undefined);
    labelProblem = new Error(
      `GitHub dropped the label '${LABEL}' from ${issue.html_url}, so it cannot be tracked${closed ? ' and was closed' : ''}; ` +
        'use a token with write access to the repository',
    );
    throw labelProblem;
  }

  return {
    // The list has been seen to run some four seconds behind, and at times longer.
    lag: { looks: 6, pauseMs: 3 * settings.pauseMs },

    async list(): Promise<ListedIssue[]> {
      // By creation, so that an update elsewhere cannot shift the pages while they are read.
      const query = { labels: LABEL, state: 'all', sort: 'created', direction: 'asc', per_page: 100 } as const;
      const listed = await octokit.paginate(issues.listForRepo, { ...repository, ...query });
      if (!listed.every((issue) => Number.isInteger(issue.number))) {
        throw new Error(`${settings.apiUrl} did not answer with a list of issues`);
      }
      return listed
        .sort((a, b) => a.number - b.number)
        .map(read)
        .filter((issue) => issue !== 'detached');
    },

    async refresh(issue: KnownIssue): Promise<ListedIssue | 'detached'> {
      try {
        const { data } = await issues.get(addressOf(issue.id));
        // A transferred issue answers from its new repository.
        return data.html_url === issue.url ? read(data) : 'detached';
      } catch (error) {
        if (error instanceof Refusal && error.httpStatus === 410) return 'detached';
        throw error;
      }
    },

    async create({ title, blocks }: IssueDocument, marker: Marker): Promise<KnownIssue> {
      if (labelProblem) throw labelProblem;
      const { status, data } = await issues.create({
        ...repository,
        title: renderTitle(title, TITLE_LIMIT),
        body: `${markerLine(marker)}\n\n${renderDescription(blocks, marker)}`,
        labels: [LABEL],
      });
      requireCreated(status);
      await ensureLabel(data);
      return { id: String(data.number), url: data.html_url, status: 'open', marker };
    },

    async comment(issue: KnownIssue, blocks: Block[]): Promise<void> {
      const body = renderMarkdown(blocks, COMMENT_LIMIT);
      requireCreated((await issues.createComment({ ...addressOf(issue.id), body })).status);
    },

    async update(issue: KnownIssue, change: IssueChange): Promise<void> {
      const address = addressOf(issue.id);
      // A body is replaced whole, so it is read at the last moment.
      const { data } = await issues.get(address);
      const current = read(data);
      if (current === 'detached' || !isKnown(current))
        throw new Error(`${issue.url} was changed while it was being filed`);
      const marker = change.marker(current.marker);
      const edit = { ...address, body: withSightings(withMarker(data.body ?? '', marker), marker) };
      if (change.status !== 'duplicate') {
        await issues.update(change.status ? { ...edit, state: 'open', state_reason: 'reopened' } : edit);
        return;
      }
      await issues.update({ ...edit, state: 'closed', state_reason: 'duplicate' }).catch((error: unknown) => {
        // An older Enterprise Server may not know that reason.
        if (!(error instanceof Refusal && error.httpStatus === 422)) throw error;
        return issues.update({ ...edit, state: 'closed', state_reason: 'not_planned' });
      });
    },
  };
}

/** Anyone can open an issue that holds a marker, but only the repository's own people can label it. */
function read(issue: GitHubIssue): ListedIssue | 'detached' {
  const reading = issue.pull_request || !hasLabel(issue.labels) ? 'none' : markerIn(issue.body ?? '');
  if (reading === 'none') return 'detached';
  const url = issue.html_url;
  return 'marker' in reading
    ? { id: String(issue.number), url, status: statusOf(issue), ...reading }
    : { url, ...reading };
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
