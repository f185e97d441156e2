import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-Z2OU4GAX.js";

// src/issues/settings.ts
var TRACKER_NAMES = ["local", "github"];
function trackerSettings(list, state, env) {
  const typed = list.split(",").map((name) => name.trim().toLowerCase());
  const names = [...new Set(typed.filter(Boolean).map((name) => name === "tripwire" ? "local" : name))];
  if (names.length === 1 && names[0] === "none") return [];
  if (names.length === 0 || !names.every((name) => TRACKER_NAMES.includes(name))) {
    throw new UsageError(
      `file-issues is '${list}'; expected one or more of ${TRACKER_NAMES.join(", ")} with commas between them, or none alone`
    );
  }
  return names.map((name) => name === "local" ? { name, state } : githubSettings(env));
}
function githubSettings(env) {
  return {
    name: "github",
    token: githubToken(env),
    ...githubRepository(env),
    apiUrl: githubApiUrl(env),
    pauseMs: 1e3,
    requestTimeoutMs: 3e4
  };
}
function githubToken(env) {
  const token = env.GITHUB_TOKEN?.trim();
  if (token && /^[!-~]+$/.test(token)) return token;
  const problem = token ? "has white space or a character outside ASCII in it" : "is not set";
  throw new UsageError(`GITHUB_TOKEN ${problem}; filing on GitHub needs a token that may write issues`);
}
function githubRepository(env) {
  const variable = env.GITHUB_REPO ? "GITHUB_REPO" : "GITHUB_REPOSITORY";
  const text = env[variable];
  if (!text) throw new UsageError("GITHUB_REPO is not set; filing on GitHub needs it as owner/name, such as acme/shop");
  const [, owner, repo] = /^([\w-]+)\/(?!\.\.?$)([\w.-]+)$/.exec(text.trim()) ?? [];
  if (owner && repo) return { owner, repo };
  throw new UsageError(`${variable} is '${withoutCredentials(text)}'; expected owner/name, such as acme/shop`);
}
function githubApiUrl(env) {
  const text = env.GITHUB_API_URL?.trim() || "https://api.github.com";
  if (/^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text)) return text.replace(/\/+$/, "");
  throw new UsageError(
    `GITHUB_API_URL is '${withoutCredentials(text)}'; expected an address such as https://github.example.com/api/v3`
  );
}
function withoutCredentials(address) {
  return address.replace(/\/\/.*@/s, "//***@");
}

// src/settings.ts
var DEFAULT_STATE = ".tracewire";
function resolveSettings(options, env) {
  const state = options.state ?? DEFAULT_STATE;
  if (options.model && options.model !== "none") throw new UsageError(`model is '${options.model}'; expected none`);
  return {
    baseUrl: options.baseUrl === void 0 ? void 0 : httpUrl("base-url", options.baseUrl),
    trackers: trackerSettings(options.fileIssues ?? (env.FILE_ISSUES || "local"), state, env),
    out: options.out ?? "artifacts",
    state,
    timeoutMs: seconds("timeout", options.timeout ?? "10") * 1e3,
    retries: wholeNumber("retries", options.retries ?? "1", 0, 10),
    workers: 1,
    headed: options.headed ?? false,
    ci: ciRun(env),
    secrets: [env.GITHUB_TOKEN].filter((secret) => Boolean(secret)),
    env
  };
}
function isHttpUrl(text) {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}
function httpUrl(name, text) {
  if (isHttpUrl(text)) return text;
  throw new UsageError(`${name} is '${text}'; expected an address such as https://preview.example.com`);
}
function seconds(name, text) {
  const value = Number(text);
  if (value > 0 && value <= 3600) return value;
  throw new UsageError(`${name} is '${text}'; expected a number of seconds above 0 and up to 3600`);
}
function wholeNumber(name, text, least, most) {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new UsageError(`${name} is '${text}'; expected a whole number from ${least} to ${most}`);
}
function ciRun(env) {
  const githubRun = env.GITHUB_RUN_ID && `${env.GITHUB_SERVER_URL || "https://github.com"}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  return {
    url: env.CI_RUN_URL || githubRun || env.CI_JOB_URL || null,
    commit: env.GIT_SHA || env.GITHUB_SHA || env.CI_COMMIT_SHA || null,
    branch: env.GIT_BRANCH || env.GITHUB_HEAD_REF || env.GITHUB_REF_NAME || env.CI_COMMIT_REF_NAME || null
  };
}

export {
  DEFAULT_STATE,
  resolveSettings,
  isHttpUrl
};
