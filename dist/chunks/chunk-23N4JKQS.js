import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/issues/history.ts
import { execFile } from "node:child_process";
var GIT_TIMEOUT_MS = 15e3;
function isOnDefaultBranch({ branch, default_branch }) {
  return isDefaultBranch(branch, default_branch);
}
function isDefaultBranch(name, given) {
  return given ? name === given : name === "main" || name === "master";
}
function gitHistory(env) {
  const git = (...args) => new Promise((resolve) => {
    const options = { env: { ...env, GIT_TERMINAL_PROMPT: "0" }, timeout: GIT_TIMEOUT_MS, maxBuffer: 2 ** 26 };
    execFile("git", args, options, (error, output) => resolve({ code: error ? error.code : 0, output }));
  });
  return {
    async relation(commit, other) {
      const forwards = await git("merge-base", "--is-ancestor", other, commit);
      if (forwards.code !== 1) return forwards.code === 0 ? "contains" : void 0;
      if ((await git("merge-base", "--is-ancestor", commit, other)).code === 0) return "before";
      return (await git("rev-parse", "--is-shallow-repository")).output.trim() === "false" ? "apart" : void 0;
    },
    async branches() {
      const { code, output } = await git("ls-remote", "--heads", "origin");
      return code === 0 ? output.match(/(?<=\trefs\/heads\/).*/g) ?? [] : void 0;
    }
  };
}
function firstOf(sources) {
  const answers = /* @__PURE__ */ new Map();
  function ask(key, question) {
    const inTurn = async () => {
      for (const source of sources) {
        const answer = await question(source).catch(() => void 0);
        if (answer !== void 0) return answer;
      }
      return void 0;
    };
    if (!answers.has(key)) answers.set(key, inTurn());
    return answers.get(key);
  }
  return {
    // The ids are validated, because anyone who can edit an issue can change the commit in its marker.
    relation: async (commit, other) => [commit, other].every((id) => /^[\da-f]{7,64}$/i.test(id)) ? ask(`${commit} ${other}`, (source) => source.relation(commit, other)) : void 0,
    branches: () => ask("branches", (source) => source.branches())
  };
}

export {
  isOnDefaultBranch,
  isDefaultBranch,
  gitHistory,
  firstOf
};
