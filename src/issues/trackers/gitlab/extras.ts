// The optional parts of a new issue: its screenshot and assignees. If one fails, the issue is opened without it.
import * as z from 'zod';
import type { Screenshot } from '../../../results/document.ts';
import { messageOf } from '../../../shared/errors.ts';
import type { TrackerContext } from '../../tracker.ts';
import { gitlabClient } from './client.ts';
import type { GitLabSettings } from './definition.ts';

export interface GitLabExtras {
  /** Markdown to end a description with, or an empty text. */
  picture(screenshot: Screenshot | undefined): Promise<string>;
  assigneeIds(): Promise<number[]>;
}

const uploadSchema = z.object({ url: z.string().regex(/^\/[\w./-]+$/) });

export function gitlabExtras(settings: GitLabSettings, { signal, warn }: TrackerContext): GitLabExtras {
  // A separate client, so that hitting the rate limit for uploads or users does not block the calls for issues.
  const { api, project } = gitlabClient(settings, signal);
  let ids: Promise<number[]> | undefined;

  async function upload({ name, bytes }: Screenshot): Promise<string> {
    const content = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
    const uploaded = uploadSchema.safeParse(
      await api.Projects.uploadForReference(project, { content, filename: name }),
    );
    if (!uploaded.success) throw new Error('GitLab did not say where it is');
    return `\n\n### Screenshot\n\n![The page when it failed](${uploaded.data.url})`;
  }

  async function lookUpAssignees(): Promise<number[]> {
    const found: number[] = [];
    for (const username of settings.assignees) {
      try {
        const users = await api.Users.all({ username, page: 1 });
        found.push(...users.filter((user) => isSameName(user.username, username)).map(({ id }) => id));
      } catch (error) {
        signal.throwIfAborted();
        warn(`could not look up ${username}: ${messageOf(error)}`);
      }
    }
    return found;
  }

  return {
    async picture(screenshot) {
      try {
        return screenshot ? await upload(screenshot) : '';
      } catch (error) {
        signal.throwIfAborted();
        warn(`could not attach the screenshot: ${messageOf(error)}`);
        return '';
      }
    },
    assigneeIds() {
      ids ??= lookUpAssignees();
      return ids;
    },
  };
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
