import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-NXEYHQYW.js";

// src/issues/settings.ts
import path from "node:path";
var REMOTES = { github: githubSettings, gitlab: gitlabSettings, jira: jiraSettings };
var TRACKER_NAMES = ["local", ...Object.keys(REMOTES)];
var PACE = { pauseMs: 1e3, requestTimeoutMs: 3e4 };
var NO_EXTRAS = { labels: [], assignees: [] };
function boardFolder(state) {
  return path.join(state, "issues");
}
function trackerSettings(list, state, env, extras = NO_EXTRAS) {
  const typed = list.split(",").map((name) => name.trim().toLowerCase());
  const names = [...new Set(typed.filter(Boolean).map((name) => name === "tripwire" ? "local" : name))];
  if (names.length === 1 && names[0] === "none") return [];
  if (names.length === 0 || !names.every((name) => TRACKER_NAMES.includes(name))) {
    throw new UsageError(
      `file-issues is '${list}'; expected one or more of ${TRACKER_NAMES.join(", ")} with commas between them, or none alone`
    );
  }
  const tooLong = extras.labels.find((label) => label.length > 50);
  if (tooLong) throw new UsageError(`the label '${tooLong}' is longer than 50 characters`);
  return names.map((name) => {
    if (name === "local") return { name, state };
    const assignees = extras.assignees.flatMap((given) => {
      const [, only = name, who = ""] = /^(?:(github|gitlab|jira):)?@?(.*)$/.exec(given) ?? [];
      return only === name ? [who] : [];
    });
    return REMOTES[name](env, { labels: extras.labels, assignees });
  });
}
function githubSettings(env, extras = NO_EXTRAS) {
  const token = tokenIn(env, "GITHUB_TOKEN", "filing on GitHub needs a token that may write issues");
  const variable = env.GITHUB_REPO || !env.GITHUB_REPOSITORY ? "GITHUB_REPO" : "GITHUB_REPOSITORY";
  const [owner = "", repo = ""] = valueIn(
    env,
    variable,
    /^[\w-]+\/(?!\.\.?$)[\w.-]+$/,
    "owner/name, such as acme/shop"
  ).split("/");
  const apiUrl = addressIn(env, "GITHUB_API_URL", "https://github.example.com/api/v3", "https://api.github.com");
  return { name: "github", token, owner, repo, apiUrl, ...PACE, ...extras };
}
function gitlabSettings(env, extras) {
  const token = tokenIn(
    env,
    "GITLAB_TOKEN",
    "filing on GitLab needs a token with the scope 'api', which CI_JOB_TOKEN lacks"
  );
  const variable = env.GITLAB_PROJECT || !env.CI_PROJECT_ID ? "GITLAB_PROJECT" : "CI_PROJECT_ID";
  const project = valueIn(
    env,
    variable,
    /^(\d+|\w[\w.-]*((\/|%2F)\w[\w.-]*)+)$/i,
    "an id or a path, such as acme/shop"
  );
  const server = addressIn(env, "GITLAB_URL", "https://gitlab.example.com", env.CI_SERVER_URL || "https://gitlab.com");
  return {
    name: "gitlab",
    token,
    project: decodeURIComponent(project),
    apiUrl: server.replace(/\/api\/v4$/, ""),
    ...PACE,
    ...extras
  };
}
function jiraSettings(env, extras) {
  const siteUrl = addressIn(env, "JIRA_BASE", "https://acme.atlassian.net");
  return {
    name: "jira",
    siteUrl,
    apiUrl: addressIn(env, "JIRA_API_URL", "https://api.atlassian.com/ex/jira/CLOUD-ID", siteUrl),
    email: valueIn(env, "JIRA_EMAIL", /^[^\s:]+@[^\s:]+$/, "the address of the token's owner"),
    token: tokenIn(env, "JIRA_TOKEN", "filing in Jira needs an API token"),
    project: valueIn(env, "JIRA_PROJECT", /^[a-z]\w*$/i, "a project's key, such as SHOP").toUpperCase(),
    issueType: env.JIRA_ISSUE_TYPE?.trim() || "Bug",
    ...PACE,
    ...extras
  };
}
function tokenIn(env, variable, need) {
  const token = env[variable]?.trim();
  if (token && /^[!-~]+$/.test(token)) return token;
  throw new UsageError(
    `${variable} ${token ? "has white space or a character outside ASCII in it" : "is not set"}; ${need}`
  );
}
function valueIn(env, variable, form, expected, usual = "") {
  const text = env[variable]?.trim() || usual;
  if (form.test(text)) return text;
  const shown = text.replace(/\/\/.*@/s, "//***@");
  throw new UsageError(`${variable} is ${text ? `'${shown}'` : "not set"}; expected ${expected}`);
}
function addressIn(env, variable, example, usual) {
  const form = { test: (text) => /^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text) };
  return valueIn(env, variable, form, `an address such as ${example}`, usual).replace(/\/+$/, "");
}

export {
  boardFolder,
  trackerSettings,
  githubSettings
};
