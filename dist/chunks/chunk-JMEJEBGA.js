import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  DEFAULT_TIMING,
  addressIn,
  github,
  tokenIn,
  valueIn
} from "./chunk-PVRBU5F3.js";

// src/issues/trackers/board/definition.ts
var board = {
  displayName: "Board",
  secretVariables: [],
  readSettings: (_env, _extras, state) => ({ name: "local", state })
};

// src/issues/trackers/gitlab/definition.ts
var gitlab = {
  displayName: "GitLab",
  secretVariables: ["GITLAB_TOKEN"],
  readSettings: gitlabSettings
};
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
    ...DEFAULT_TIMING,
    ...extras
  };
}

// src/issues/trackers/jira/definition.ts
var jira = {
  displayName: "Jira",
  secretVariables: ["JIRA_TOKEN"],
  readSettings: jiraSettings
};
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
    ...DEFAULT_TIMING,
    ...extras
  };
}

// src/issues/trackers/table.ts
var TRACKERS = { local: board, github, gitlab, jira };
var TRACKER_NAMES = Object.keys(TRACKERS);
function isTrackerName(name) {
  return Object.hasOwn(TRACKERS, name);
}

export {
  TRACKERS,
  TRACKER_NAMES,
  isTrackerName
};
