// The optional parts of a new issue: its screenshot, video and assignees. If one fails, the issue is opened without it.
import * as z from 'zod';
import type { Attachment } from '../../../results/document.ts';
import { messageOf } from '../../../shared/errors.ts';
import type { TrackerContext } from '../../tracker.ts';
import { attachVideo } from '../video.ts';
import { gitlabClient } from './client.ts';
import type { GitLabSettings } from './definition.ts';

export interface GitLabExtras {
  /** Markdown to end a description with, or an empty text. */
  picture(screenshot: Attachment | undefined): Promise<string>;
  video(video: Attachment | undefined): Promise<string>;
  assigneeIds(): Promise<number[]>;
}

const uploadSchema = z.object({ url: z.string().regex(/^\/[\w./-]+$/) });

export function gitlabExtras(settings: GitLabSettings, { signal, warn }: TrackerContext): GitLabExtras {
  // A separate client, so that hitting the rate limit for uploads or users does not block the calls for issues.
  const { api, project } = gitlabClient(settings, signal);
  let ids: Promise<number[]> | undefined;

  async function upload({ name, bytes }: Attachment, type: string): Promise<string> {
    const content = new Blob([new Uint8Array(bytes)], { type });
    const uploaded = uploadSchema.safeParse(
      await api.Projects.uploadForReference(project, { content, filename: name }),
    );
    if (!uploaded.success) throw new Error('GitLab did not say where it is');
    return uploaded.data.url;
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
        return screenshot
          ? `\n\n### Screenshot\n\n![The page when it failed](${await upload(screenshot, 'image/png')})`
          : '';
      } catch (error) {
        signal.throwIfAborted();
        warn(`could not attach the screenshot: ${messageOf(error)}`);
        return '';
      }
    },
    async video(video) {
      if (!video) return '';
      const outcome = await attachVideo(video, () => upload(video, 'video/webm'), { signal, warn });
      // GitLab shows a player for an image link to a video.
      return `\n\n### Video\n\n${'note' in outcome ? outcome.note : `![The case until it failed](${outcome.sent})`}`;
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
