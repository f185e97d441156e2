import { addComment, editIssue, getComments, getCurrentUser, getProject } from 'jira.js/cloud';
import * as z from 'zod';
import { messageOf } from '../../../shared/errors.ts';
import type { Marker } from '../../marker.ts';
import { Conflict, type Issue, type IssueStatus, isKnown, type Tracker, type TrackerContext } from '../../tracker.ts';
import { adfSchema, renderAdf, textOf, withOccurrences } from './adf.ts';
import { jiraClient } from './client.ts';
import { jiraCreator } from './create.ts';
import type { JiraSettings } from './definition.ts';
import {
  asIssue,
  duplicatedKeys,
  issueAt,
  type JiraIssue,
  labelledIssues,
  read,
  statusOf,
  storeMarker,
} from './issues.ts';
import { canReopen, moveTo } from './workflow.ts';

const commentsSchema = z.object({ comments: z.array(z.object({ body: adfSchema.nullish() })) });

export function jiraTracker(settings: JiraSettings, context: TrackerContext): Tracker {
  const { project, siteUrl } = settings;
  const client = jiraClient(settings, context.signal);
  let tokenCheck: Promise<unknown> | undefined;
  let projectNow: Promise<{ key: string }> | undefined;

  /** After a project's key is renamed, Jira still accepts the old one. Its issues must not then be taken for moved. */
  async function isInProject({ key }: JiraIssue): Promise<boolean> {
    if (key.startsWith(`${project}-`)) return true;
    projectNow ??= client.ask(
      'read',
      (sdk) => getProject(sdk, { projectIdOrKey: project }),
      z.object({ key: z.string() }),
    );
    return key.startsWith(`${(await projectNow).key}-`);
  }

  /** Treats a fixed issue that cannot be reopened as locked, so that a regression gets a new issue. */
  async function lockedIfFinal<T extends Issue>(issue: T): Promise<T> {
    if (issue.status !== 'closed' || (await canReopen(client, issue.id))) return issue;
    // Another run may just have reopened it, and then those were the transitions of an open issue.
    const now = await issueAt(client, issue.id);
    return now && statusOf(now) === 'open' ? { ...issue, status: 'open' } : { ...issue, lost: 'locked' };
  }

  /** Jira has no conditional write, so what is replaced whole is read at the last moment. */
  async function beforeWriting(issue: Issue): Promise<JiraIssue> {
    await client.waitToWrite();
    const current = await issueAt(client, issue.id);
    if (current?.key !== issue.id) throw new Conflict(issue);
    return current;
  }

  function markerOf(issue: JiraIssue): Marker {
    const listed = read(issue, siteUrl);
    if (!isKnown(listed)) throw new Conflict(asIssue(issue, siteUrl));
    return listed.marker;
  }

  /** False if the issue needed no transition. */
  async function setStatus(issue: JiraIssue, status: IssueStatus): Promise<boolean> {
    const isThere = (now: JiraIssue): boolean => (statusOf(now) === 'open') === (status === 'open');
    if (isThere(issue)) return false;
    await moveTo(client, issue.key, status).catch(async (error: unknown) => {
      // Another run may have been quicker, or only the answer was lost.
      const now = await issueAt(client, issue.key).catch(() => undefined);
      if (!now || !isThere(now)) throw error;
    });
    return true;
  }

  async function updateOccurrences(issue: Issue): Promise<void> {
    const current = await beforeWriting(issue);
    const description = current.fields.description && withOccurrences(current.fields.description, markerOf(current));
    if (description)
      await client.tell('replace', (sdk) => editIssue(sdk, { issueIdOrKey: issue.id, fields: { description } }));
  }

  return {
    // Jira's search usually lags by seconds, and at times by minutes. This waits for two minutes.
    lag: { tries: 25, pauseMs: 5 * settings.pauseMs },

    async list() {
      // The token is checked first, because a search with a wrong one runs anonymously and finds nothing.
      tokenCheck ??= client.ask('read', (sdk) => getCurrentUser(sdk), z.object({ accountId: z.string() }));
      await tokenCheck;
      const issues = await labelledIssues(client, project);
      return issues.map((issue) => read(issue, siteUrl)).filter((issue) => issue !== 'detached');
    },

    async refresh(issue) {
      const current = await issueAt(client, issue.id);
      if (!current) return { ...issue, status: 'closed', lost: 'deleted' };
      const hasMoved = current.key !== issue.id || !(await isInProject(current));
      if (hasMoved) return { ...issue, status: 'closed', lost: 'moved' };
      const fresh = read(current, siteUrl);
      return isKnown(fresh) ? lockedIfFinal(fresh) : fresh;
    },

    async originalOf(issue) {
      const duplicate = await issueAt(client, issue.id);
      for (const key of duplicate ? duplicatedKeys(duplicate) : []) {
        const original = await issueAt(client, key);
        if (original && (await isInProject(original))) return lockedIfFinal(asIssue(original, siteUrl));
      }
      return undefined;
    },

    create: jiraCreator(client, settings, context),

    async recentComments({ id }) {
      const request = { issueIdOrKey: id, orderBy: '-created', maxResults: 50 } as const;
      const { comments } = await client.ask('read', (sdk) => getComments(sdk, request), commentsSchema);
      return comments.map(({ body }) => (body ? textOf(body) : '')).reverse();
    },

    async comment({ id }, blocks) {
      const request = { issueIdOrKey: id, body: renderAdf(blocks) };
      await client.ask('add', (sdk) => addComment(sdk, request), z.object({ id: z.string() }));
    },

    async update(issue, { marker: change, status }) {
      let current = await beforeWriting(issue);
      // Tried before the transition, so that a change that throws writes nothing.
      let marker = change?.(markerOf(current));
      if (status && (await setStatus(current, status)) && change) {
        current = await beforeWriting(issue);
        try {
          marker = change(markerOf(current));
        } catch (error) {
          // Another run has recorded a failure meanwhile, which must not be left in a closed issue.
          if (status === 'closed') await setStatus(current, 'open');
          throw error;
        }
      }
      if (!marker) return;
      await storeMarker(client, issue.id, marker);
      if (!current.fields.description || !withOccurrences(current.fields.description, marker)) return;
      await updateOccurrences(issue).catch((error: unknown) =>
        context.warn(`could not update the count in the description of ${issue.url}: ${messageOf(error)}`),
      );
    },
  };
}
