import { execFile } from 'node:child_process';
import type { RunInfo } from '../results/report.ts';
import type { Environment } from '../shared/environment.ts';

/** How one commit relates to another: it contains the other, is an ancestor of it, or neither. */
export type Relation = 'contains' | 'before' | 'apart';

/** Answers questions about the git repository. An unknown answer is undefined. */
export interface History {
  relation(commit: string, other: string): Promise<Relation | undefined>;
  branches(): Promise<string[] | undefined>;
}

const GIT_TIMEOUT_MS = 15_000;

export function isOnDefaultBranch({ branch, default_branch }: RunInfo): boolean {
  return isDefaultBranch(branch, default_branch);
}

export function isDefaultBranch(name: string | null, given: string | null | undefined): boolean {
  return given ? name === given : name === 'main' || name === 'master';
}

/** Asks the checkout in the working directory, and its `origin`. */
export function gitHistory(env: Environment): History {
  const git = (...args: string[]): Promise<{ code: unknown; output: string }> =>
    new Promise((resolve) => {
      const options = { env: { ...env, GIT_TERMINAL_PROMPT: '0' }, timeout: GIT_TIMEOUT_MS, maxBuffer: 2 ** 26 };
      execFile('git', args, options, (error, output) => resolve({ code: error ? error.code : 0, output }));
    });
  return {
    async relation(commit, other) {
      const forwards = await git('merge-base', '--is-ancestor', other, commit);
      if (forwards.code !== 1) return forwards.code === 0 ? 'contains' : undefined;
      if ((await git('merge-base', '--is-ancestor', commit, other)).code === 0) return 'before';
      // In a shallow clone, related commits look apart.
      return (await git('rev-parse', '--is-shallow-repository')).output.trim() === 'false' ? 'apart' : undefined;
    },
    async branches() {
      const { code, output } = await git('ls-remote', '--heads', 'origin');
      return code === 0 ? (output.match(/(?<=\trefs\/heads\/).*/g) ?? []) : undefined;
    },
  };
}

/** Combines sources: the first that has an answer wins, and answers are cached. */
export function firstOf(sources: History[]): History {
  const answers = new Map<string, Promise<unknown>>();
  function ask<T>(key: string, question: (source: History) => Promise<T | undefined>): Promise<T | undefined> {
    const inTurn = async (): Promise<T | undefined> => {
      for (const source of sources) {
        const answer = await question(source).catch(() => undefined);
        if (answer !== undefined) return answer;
      }
      return undefined;
    };
    if (!answers.has(key)) answers.set(key, inTurn());
    return answers.get(key) as Promise<T | undefined>;
  }
  return {
    // The ids are validated, because anyone who can edit an issue can change the commit in its marker.
    relation: async (commit, other) =>
      [commit, other].every((id) => /^[\da-f]{7,64}$/i.test(id))
        ? ask(`${commit} ${other}`, (source) => source.relation(commit, other))
        : undefined,
    branches: () => ask('branches', (source) => source.branches()),
  };
}
