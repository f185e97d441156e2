// Issues and their markers, as Jira stores them.
import { getIssue, getIssueProperty, searchAndReconsileIssuesUsingJqlPost, setIssueProperty } from 'jira.js/cloud';
import * as z from 'zod';
import { type Marker, packed, readMarker } from '../../marker.ts';
import { type Issue, type IssueStatus, LABEL, type ListedIssue } from '../../tracker.ts';
import { unless } from '../calls.ts';
import { adfSchema } from './adf.ts';
import type { JiraClient } from './client.ts';

/** The issue property that holds the marker. Jira's editor cannot reach it, and a clone does not copy it. */
export const MARKER_PROPERTY = 'tracewire';
export const NOT_PLANNED = /^won['’]t (do|fix)$/i;
export const DUPLICATE = /^duplicate$/i;

const LISTED_FIELDS = ['labels', 'status', 'resolution'];
const MOST_PAGES = 1000;

export const statusSchema = z.object({ name: z.string(), statusCategory: z.object({ key: z.string() }) });

const linkSchema = z.object({
  type: z.object({ name: z.string(), outward: z.string() }),
  outwardIssue: z.object({ key: z.string() }).optional(),
});

const issueSchema = z.object({
  key: z.string(),
  fields: z.object({
    status: statusSchema,
    labels: z.array(z.string()).nullish(),
    resolution: z.object({ name: z.string() }).nullish(),
    description: adfSchema.nullish(),
    issuelinks: z.array(linkSchema).nullish(),
  }),
  properties: z.record(z.string(), z.unknown()).nullish(),
});

const pageSchema = z.object({
  issues: z.array(issueSchema),
  isLast: z.boolean().optional(),
  nextPageToken: z.string().nullish(),
  warnings: z.array(z.object({ message: z.string().optional() })).nullish(),
});

const propertySchema = z.object({ key: z.string(), value: z.unknown().optional() });

export type JiraIssue = z.infer<typeof issueSchema>;

/**
 * `reconcileIssues` is not used: it would show this run's new issue at once, while an older
 * duplicate was still missing.
 */
export async function labelledIssues(client: JiraClient, project: string): Promise<JiraIssue[]> {
  const query = {
    jql: `project = "${project}" AND labels = "${LABEL}" ORDER BY created ASC`,
    fields: LISTED_FIELDS,
    properties: [MARKER_PROPERTY],
    maxResults: 100,
  };
  const issues = new Map<string, JiraIssue>();
  const tokens: string[] = [];
  while (tokens.length < MOST_PAGES) {
    const request = { ...query, nextPageToken: tokens.at(-1) };
    const page = await client.ask('read', (sdk) => searchAndReconsileIssuesUsingJqlPost(sdk, request), pageSchema);
    const [warning] = page.warnings ?? [];
    if (warning) throw new Error(`Jira's list of issues may be incomplete (${warning.message ?? 'it gave a warning'})`);
    for (const issue of page.issues) issues.set(issue.key, await withProperty(client, issue));
    if (page.isLast ?? !page.nextPageToken) return [...issues.values()];
    if (!page.nextPageToken || tokens.includes(page.nextPageToken)) break;
    tokens.push(page.nextPageToken);
  }
  throw new Error("Jira's list of issues never reached its last page");
}

/** Unlike a search, this is never out of date. A moved issue answers under its new key, and a deleted one not at all. */
export async function issueAt(client: JiraClient, key: string): Promise<JiraIssue | undefined> {
  const fields = [...LISTED_FIELDS, 'description', 'issuelinks'];
  const request = { issueIdOrKey: key, fields, properties: [MARKER_PROPERTY] };
  const issue = await client.ask('read', (sdk) => getIssue(sdk, request), issueSchema).catch(unless(404));
  return issue && withProperty(client, issue);
}

/**
 * Jira may leave out a requested property, so the property is fetched by itself before the
 * marker is taken to be absent.
 */
async function withProperty(client: JiraClient, issue: JiraIssue): Promise<JiraIssue> {
  if (!hasLabel(issue) || issue.properties?.[MARKER_PROPERTY] !== undefined) return issue;
  const request = { issueIdOrKey: issue.key, propertyKey: MARKER_PROPERTY };
  const found = await client.ask('read', (sdk) => getIssueProperty(sdk, request), propertySchema).catch(unless(404));
  return { ...issue, properties: { [MARKER_PROPERTY]: found?.value } };
}

export function storeMarker(client: JiraClient, key: string, marker: Marker): Promise<void> {
  const request = { issueIdOrKey: key, propertyKey: MARKER_PROPERTY, body: { ...packed(marker) } };
  return client.tell('replace', (sdk) => setIssueProperty(sdk, request));
}

export function read(issue: JiraIssue, siteUrl: string): ListedIssue | 'detached' {
  const stored = issue.properties?.[MARKER_PROPERTY];
  if (stored === undefined || !hasLabel(issue)) return 'detached';
  const reading = readMarker(stored);
  return 'marker' in reading
    ? { ...asIssue(issue, siteUrl), ...reading }
    : { url: urlOf(issue.key, siteUrl), ...reading };
}

export function asIssue(issue: JiraIssue, siteUrl: string): Issue {
  return { id: issue.key, url: urlOf(issue.key, siteUrl), status: statusOf(issue) };
}

export function urlOf(key: string, siteUrl: string): string {
  return `${siteUrl}/browse/${key}`;
}

export function hasLabel({ fields }: JiraIssue): boolean {
  return (fields.labels ?? []).some((label) => label.toLowerCase() === LABEL);
}

export function statusOf({ fields: { status, resolution } }: JiraIssue): IssueStatus {
  if (status.statusCategory.key !== 'done') return 'open';
  // A team-managed project resolves everything as Done, so there the status gives the reason.
  const reasons = [resolution?.name ?? '', status.name];
  if (reasons.some((reason) => NOT_PLANNED.test(reason))) return 'not_planned';
  return reasons.some((reason) => DUPLICATE.test(reason)) ? 'duplicate' : 'closed';
}

/** The outward end of such a link is the original. The inward one "is duplicated by". */
export function duplicatedKeys({ fields }: JiraIssue): string[] {
  return (fields.issuelinks ?? [])
    .filter(({ type }) => DUPLICATE.test(type.name) || /^duplicates$/i.test(type.outward))
    .flatMap(({ outwardIssue }) => outwardIssue?.key ?? []);
}
