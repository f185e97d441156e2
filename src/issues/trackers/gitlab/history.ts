import * as z from 'zod';
import type { History } from '../../history.ts';
import type { GitLabClient } from './client.ts';
import { readPages } from './pages.ts';

const branchSchema = z.object({ name: z.string() });

/**
 * Asks GitLab about commits and branches, for when the checkout is missing or shallow, as it
 * is by default in GitLab CI.
 */
export function gitlabHistory({ api, project }: GitLabClient): History {
  return {
    async relation(commit, other) {
      const { id } = await api.Repositories.mergeBase(project, [commit, other]);
      if (id.startsWith(other.toLowerCase())) return 'contains';
      return id.startsWith(commit.toLowerCase()) ? 'before' : 'apart';
    },
    async branches() {
      const branches = await readPages('branches', branchSchema, (paging) => api.Branches.all(project, paging));
      return branches.map(({ name }) => name);
    },
  };
}
