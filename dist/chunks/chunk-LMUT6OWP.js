import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/issues/trackers/github/history.ts
var RELATIONS = {
  ahead: "contains",
  identical: "contains",
  behind: "before",
  diverged: "apart"
};
function githubHistory({ octokit, repository }) {
  const { repos } = octokit.rest;
  return {
    async relation(commit, other) {
      const { data } = await repos.compareCommitsWithBasehead({
        ...repository,
        basehead: `${other}...${commit}`,
        per_page: 1
      });
      return RELATIONS[data.status];
    },
    async branches() {
      return (await octokit.paginate(repos.listBranches, { ...repository, per_page: 100 })).map(({ name }) => name);
    }
  };
}

export {
  githubHistory
};
