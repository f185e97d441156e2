// Opening an issue in a project whose create screen may lack any field.
import { setTimeout as sleep } from 'node:timers/promises';
import { addAttachment, addComment, createIssue, editIssue, findAssignableUsers } from 'jira.js/cloud';
import * as z from 'zod';
import { type Attachment, oneLine, paragraph } from '../../../results/document.ts';
import type { Severity } from '../../../results/report.ts';
import { messageOf } from '../../../shared/errors.ts';
import { clip } from '../../../shared/text.ts';
import { describeOccurrences } from '../../describe-events.ts';
import { type Marker, packed } from '../../marker.ts';
import { LABEL, type Tracker, type TrackerContext } from '../../tracker.ts';
import { attachVideo } from '../video.ts';
import { renderAdf } from './adf.ts';
import { type JiraClient, refusedFields } from './client.ts';
import type { JiraSettings } from './definition.ts';
import { hasLabel, issueAt, type JiraIssue, MARKER_PROPERTY, read, storeMarker, urlOf } from './issues.ts';
import { moveTo } from './workflow.ts';

const SUMMARY_LIMIT = 255;
const PRIORITIES: Record<Severity, string> = { critical: 'Highest', high: 'High', medium: 'Medium' };
const OPTIONAL_FIELDS = ['priority', 'assignee'];
const MOST_READS = 6;

const usersSchema = z.array(z.object({ accountId: z.string(), emailAddress: z.string().nullish() }));

export function jiraCreator(
  client: JiraClient,
  settings: JiraSettings,
  { signal, warn }: TrackerContext,
): Tracker['create'] {
  const { project, siteUrl } = settings;
  const [assignee] = settings.assignees;
  let accountId: Promise<string | undefined> | undefined;
  /** Once set, no more issues are opened, since no later run could find them. */
  let trackingProblem: Error | undefined;

  /** A handler for `catch` that turns the failure of an optional step into a warning. */
  function warnThat(problem: string): (error: unknown) => undefined {
    return (error) => {
      signal.throwIfAborted();
      warn(`${problem}: ${messageOf(error)}`);
    };
  }

  async function findAssignee(): Promise<string | undefined> {
    if (!assignee?.includes('@')) return assignee;
    const users = await client.ask(
      'read',
      (sdk) => findAssignableUsers(sdk, { project, query: assignee }),
      usersSchema,
    );
    // The search matches by prefix, and most profiles hide their address.
    const exact = users.find(({ emailAddress }) => emailAddress?.toLowerCase() === assignee.toLowerCase());
    const user = exact ?? (users.length === 1 && !users[0]?.emailAddress ? users[0] : undefined);
    if (!user) throw new Error(`no one assignable user of ${project} has that address`);
    return user.accountId;
  }

  /** A refused create has made nothing, so it is safe to send again with fewer fields. */
  async function send(fields: Record<string, unknown>, marker: Marker): Promise<string> {
    const properties = [{ key: MARKER_PROPERTY, value: packed(marker) }];
    try {
      return (await client.ask('add', (sdk) => createIssue(sdk, { fields, properties }), z.object({ key: z.string() })))
        .key;
    } catch (error) {
      const refused = refusedFields(error);
      const dropped = OPTIONAL_FIELDS.filter((name) => fields[name] && refused.includes(name));
      if (dropped.length === 0) throw error;
      if (dropped.includes('assignee')) warnThat(`could not assign ${assignee}`)(error);
      return send(Object.fromEntries(Object.entries(fields).filter(([name]) => !dropped.includes(name))), marker);
    }
  }

  /** Retries, because a replica may not have the new issue yet. */
  async function newIssueAt(key: string): Promise<JiraIssue | undefined> {
    for (let attempt = 1; ; attempt++) {
      const issue = await issueAt(client, key);
      if (issue || attempt === MOST_READS) return issue;
      await sleep(attempt * settings.pauseMs, undefined, { signal });
    }
  }

  /** Reads a new issue back, as Jira may silently drop its label or marker, and tries to add what is missing. */
  async function whyUntrackable(key: string, marker: Marker): Promise<string | undefined> {
    let issue = await newIssueAt(key);
    if (issue && !hasLabel(issue)) {
      const update = { labels: [{ add: LABEL }] };
      await client.tell('replace', (sdk) => editIssue(sdk, { issueIdOrKey: key, update })).catch(() => undefined);
      issue = await newIssueAt(key);
    }
    if (issue && hasLabel(issue) && read(issue, siteUrl) === 'detached') {
      await storeMarker(client, key, marker).catch(() => undefined);
      issue = await newIssueAt(key);
    }
    if (!issue) return `the account may create issues in ${project} but not see them`;
    if (!hasLabel(issue))
      return `Jira dropped the label '${LABEL}'; check the Labels field and the automation of ${project}`;
    return read(issue, siteUrl) === 'detached' ? `Jira dropped the issue property '${MARKER_PROPERTY}'` : undefined;
  }

  async function requireTrackable(key: string, marker: Marker): Promise<void> {
    const url = urlOf(key, siteUrl);
    const reason = await whyUntrackable(key, marker).catch(warnThat(`could not check the label of ${url}`));
    if (!reason) return;
    const closing = await moveTo(client, key, 'not_planned').then(
      () => ' and was closed',
      () => '',
    );
    trackingProblem = new Error(`${url} cannot be tracked${closing}: ${reason}`);
    throw trackingProblem;
  }

  function attach(key: string, { name, bytes }: Attachment): Promise<void> {
    const attachments = { filename: name, content: bytes };
    return client.tell('add', (sdk) => addAttachment(sdk, { issueIdOrKey: key, attachments }));
  }

  async function addVideo(key: string, video: Attachment): Promise<void> {
    const outcome = await attachVideo(video, () => attach(key, video), { signal, warn });
    if ('sent' in outcome) return;
    await client
      .tell('add', (sdk) => addComment(sdk, { issueIdOrKey: key, body: renderAdf([paragraph(outcome.note)]) }))
      .catch(warnThat(`could not say in ${urlOf(key, siteUrl)} that its video is not attached`));
  }

  return async ({ title, blocks, severity, screenshot, video }, marker) => {
    if (trackingProblem) throw trackingProblem;
    accountId ??= findAssignee().catch(warnThat(`could not assign ${assignee}`));
    const assigneeId = await accountId;
    const fields = {
      project: { key: project },
      issuetype: { name: settings.issueType },
      summary: renderSummary(title),
      description: renderAdf([describeOccurrences(marker), ...blocks]),
      labels: [...new Set([LABEL, `severity-${severity}`, ...settings.labels.map(asLabel).filter(Boolean)])],
      priority: { name: PRIORITIES[severity] },
      assignee: assigneeId ? { accountId: assigneeId } : undefined,
    };
    const key = await send(fields, marker);
    await requireTrackable(key, marker);
    if (screenshot)
      await attach(key, screenshot).catch(warnThat(`could not attach the screenshot to ${urlOf(key, siteUrl)}`));
    if (video) await addVideo(key, video);
    return { id: key, url: urlOf(key, siteUrl), status: 'open', marker };
  };
}

export function renderSummary(title: string): string {
  return clip(oneLine(title).trim(), SUMMARY_LIMIT);
}

/** Jira refuses a label with a space in it. */
function asLabel(text: string): string {
  return oneLine(text).trim().replaceAll(' ', '-');
}
