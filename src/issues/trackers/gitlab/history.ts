import * as z from 'zod';
import type { History } from '../../history.ts';
import type { GitLabClient } from './client.ts';
import { readPages } from './pages.ts';

const branchSchema = z.object({ name: z.string() });

/** For a checkout that is shallow, as GitLab's are by default, or missing. */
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
