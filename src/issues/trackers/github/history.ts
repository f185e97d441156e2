import type { History, Relation } from '../../history.ts';
import type { GitHubClient } from './client.ts';

const RELATIONS: Record<string, Relation> = {
  ahead: 'contains',
  identical: 'contains',
  behind: 'before',
  diverged: 'apart',
};

/** Asks GitHub about commits and branches, for when the checkout is shallow or missing. */
export function githubHistory({ octokit, repository }: GitHubClient): History {
  const { repos } = octokit.rest;
  return {
    async relation(commit, other) {
      const { data } = await repos.compareCommitsWithBasehead({
        ...repository,
        basehead: `${other}...${commit}`,
        per_page: 1,
      });
      return RELATIONS[data.status];
    },
    async branches() {
      return (await octokit.paginate(repos.listBranches, { ...repository, per_page: 100 })).map(({ name }) => name);
    },
  };
}
